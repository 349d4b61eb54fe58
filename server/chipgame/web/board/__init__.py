"""What any board asks while a move is being made."""
