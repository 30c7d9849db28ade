"""Tlachtli's screen and printed pages."""
