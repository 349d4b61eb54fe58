"""The search for a bot's worst game."""
