"""The home page and My games."""
