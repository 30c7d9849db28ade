"""Bringing a campaign of an older format up to today's."""
