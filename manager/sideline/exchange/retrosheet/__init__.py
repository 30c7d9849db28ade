"""Retrosheet's event, roster and team files, in and out."""
