"""Whole games, in from event files and out to them."""
