"""The board alone, for a frame on another site."""
