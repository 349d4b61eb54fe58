"""The master algorithms, fast enough for long tables."""
