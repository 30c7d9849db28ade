"""The off-season: its commands, and what its steps do to players and to clubs."""
