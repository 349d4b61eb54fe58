"""Homework: the builder, the teacher's view of a set, and the student's."""
