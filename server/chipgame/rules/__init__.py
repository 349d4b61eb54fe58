"""Chips, positions, weights and the games. Imports nothing else of ours."""
