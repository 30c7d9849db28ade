"""Trades, free agents, transactions and injury offers, for every screen that has them."""
