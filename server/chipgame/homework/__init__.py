"""Homework: sets of questions, each student's work on them, and the gradebook."""
