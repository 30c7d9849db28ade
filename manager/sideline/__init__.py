"""Sideline without its window: the rules, the campaign file and the services over them."""
