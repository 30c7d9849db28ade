"""The computer's choices, made from the rules' own legal actions and odds."""
