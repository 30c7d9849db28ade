"""Entering the score of a game that was played on paper, and its players' lines."""
