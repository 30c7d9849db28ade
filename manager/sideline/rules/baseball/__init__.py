"""Baseball: lineups, plays, the challenges on them, and the scorebook."""
