"""Court: the Tlachtli hex board, in free play."""
