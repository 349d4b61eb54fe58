"""Paul's strategy as a file, and a checker that does not trust the solver."""
