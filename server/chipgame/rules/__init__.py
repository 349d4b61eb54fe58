"""Chips, positions, weights and the three games. Imports nothing else of ours."""
