"""The window's screens. None imports another."""

TITLES = {
    "today": "Today",
    "roster": "Roster",
    "infirmary": "Infirmary",
    "diamond": "Diamond",
    "court": "Court",
    "challenge": "Challenge",
    "season": "Season",
    "print": "Print",
    "log": "Log",
    "house-rules": "House rules",
}
ONLY_IN = {"diamond": "baseball", "court": "tlachtli"}
