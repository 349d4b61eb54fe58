"""Hints, graded reviews, puzzles and worst cases."""
