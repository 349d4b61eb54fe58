"""Exact values, best moves and certificates."""
