"""The limits on tables and on the noise demonstration, apart so that the server can know them without NumPy."""

MAX_BYTES = 100 * 2**20
TOO_LARGE = "A table can be at most 100 MB."
MAX_NOISE = 3
