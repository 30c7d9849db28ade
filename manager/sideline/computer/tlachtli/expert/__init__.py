"""The computer at its best: it plays the rest of the round through before each action."""
