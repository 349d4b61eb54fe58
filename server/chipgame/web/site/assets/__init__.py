"""static/ as browsers get it: a page's modules in one file, its style sheets in another, each kept for good."""
