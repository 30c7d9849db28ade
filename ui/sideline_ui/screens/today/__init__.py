"""Today: the daily card, who is out, and the next game."""
