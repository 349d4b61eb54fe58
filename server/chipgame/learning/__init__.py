"""Prediction on users' tables, and conversion strategies."""
