"""Baseball's part of the Club screen."""
