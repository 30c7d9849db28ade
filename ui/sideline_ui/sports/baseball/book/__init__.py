"""Reading a game: its box score, scoresheet and play-by-play."""
