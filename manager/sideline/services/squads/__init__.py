"""Teams and players, and what happens to them in either sport: traits, injuries, cards and challenges."""
