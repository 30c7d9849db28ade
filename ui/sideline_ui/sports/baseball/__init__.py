"""Baseball's screen and printed pages."""
