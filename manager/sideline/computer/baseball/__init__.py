"""The computer as a baseball manager."""
