"""The off-season, as a guided sequence."""
