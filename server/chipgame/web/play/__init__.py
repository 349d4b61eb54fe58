"""Saved games: their pages and socket events."""
