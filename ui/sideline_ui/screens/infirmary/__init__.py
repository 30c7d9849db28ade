"""Infirmary: END checks, and every injury with its cause and cure."""
