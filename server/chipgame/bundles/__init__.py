"""Joining the files of static/: a script with all that it imports, or a style sheet with all of its."""
