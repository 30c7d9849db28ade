"""The Tlachtli court: free play, matches, and matches in memory."""
