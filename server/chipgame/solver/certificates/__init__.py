"""Both halves of a value as a file, and a checker that does not trust the solver."""
