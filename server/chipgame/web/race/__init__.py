"""The race against nature."""
