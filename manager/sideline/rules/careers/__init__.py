"""Careers: ages, Notice, growth and decline, and how clubs renew themselves."""
