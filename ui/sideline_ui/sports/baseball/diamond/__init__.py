"""Diamond: a baseball game, from the lineups to the box score."""
