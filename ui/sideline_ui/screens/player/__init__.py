"""One player's page."""
