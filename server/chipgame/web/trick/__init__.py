"""The number trick."""
