"""The map of the levels, and the page of each."""
