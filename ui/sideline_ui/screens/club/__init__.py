"""The Club screen: the week ahead, the plan, and the squad."""
