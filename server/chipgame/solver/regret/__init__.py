"""The method for `horizon`: a table of every position of a few chips, filled from the last round back."""
