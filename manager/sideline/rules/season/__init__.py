"""A season: its schedule, standings, playoffs, statistics and outlook."""
