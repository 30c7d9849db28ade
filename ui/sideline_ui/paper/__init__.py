"""Printed pages: black on white, in real text."""
