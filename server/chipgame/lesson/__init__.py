"""The lesson: its outline, the numbers of each step, and its worksheet."""
