"""Reading people's CSV and xlsx files."""
