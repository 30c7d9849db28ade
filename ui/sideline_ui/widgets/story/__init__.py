"""The story card in the window."""
