"""The computer as a Tlachtli pilot."""
