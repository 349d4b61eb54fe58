"""The method for `ulam` and `prediction`: a search for plans that waste little."""
