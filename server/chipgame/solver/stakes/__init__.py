"""The method for `hedge`: the random race gives the value, and a search gives the best reply to a stake."""
