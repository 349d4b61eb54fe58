"""Saving a position, a game or a chart as a file."""
