"""Calculations, done in other processes so that the server only ever waits for them."""
