"""The private link that opens a teacher's sets and rooms on another computer."""
