"""The workshop, in which suits are designed and given out."""
