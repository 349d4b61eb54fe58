"""Rooms, their members and their votes."""
