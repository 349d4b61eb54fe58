"""What every layer shares: refusals, typed numbers, messages and CSV export."""
