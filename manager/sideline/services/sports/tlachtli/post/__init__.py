"""Tlachtli by post."""
