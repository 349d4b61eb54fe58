"""The Paul and Carol bots, behind one interface and one registry, and the matches they play."""
