"""The method for `randomized`: a table of bounds on the loss, lowered until they are exact."""
