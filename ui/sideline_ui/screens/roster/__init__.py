"""Roster: the table of players beside the sheet of the chosen one."""
