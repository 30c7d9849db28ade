"""The window's screens. None imports another."""

TITLES = {
    "today": "Today",
    "roster": "Roster",
    "infirmary": "Infirmary",
    "court": "Court",
    "print": "Print",
    "log": "Log",
    "house-rules": "House rules",
}
