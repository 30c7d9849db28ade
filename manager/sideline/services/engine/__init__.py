"""Runs commands: their transaction, their dice and their undo step."""
