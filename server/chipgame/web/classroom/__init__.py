"""Live rooms: the wall and the phones."""
