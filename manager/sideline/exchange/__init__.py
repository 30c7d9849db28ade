"""Roster files in, tables out."""
