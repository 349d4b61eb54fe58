"""Online algorithms, the tables that they run on, and conversion strategies."""
