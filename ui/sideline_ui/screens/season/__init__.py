"""Season: the calendar, standings, playoffs, statistics and outlook."""
