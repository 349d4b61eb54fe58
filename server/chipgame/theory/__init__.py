"""The bounds and potentials of the papers."""
