"""What the lab calculates: the chart of bounds, the arena and the noise demonstration."""
