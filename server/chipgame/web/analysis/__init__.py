"""The analysis board, and the solver's calls that every board makes."""
