"""The window's screens. None imports another."""

from collections.abc import Iterable

from sideline_ui.sports.protocol import SportPlugin

_GROUPS = {
    "": ("today",),
    "The club": ("roster", "club", "infirmary"),
    "The league": ("season", "history", "log", "house-rules"),
}


def screen_titles(plugins: Iterable[SportPlugin]) -> dict[str, str]:
    """Returns each screen's title by its key, in the sidebar's order, with these sports' game screens."""
    game_screens = [plugin.game_screen for plugin in plugins if plugin.game_screen]
    return {
        "today": "Today",
        "roster": "Roster",
        "club": "Club",
        "infirmary": "Infirmary",
        **{screen.key: screen.title for screen in game_screens},
        "challenge": "Challenge",
        "print": "Print",
        "season": "Season",
        "history": "History",
        "log": "Log",
        "house-rules": "House rules",
    }


def group_of(key: str) -> str:
    """Returns the heading that a screen stands under in the sidebar."""
    return next((heading for heading, keys in _GROUPS.items() if key in keys), "The table")


def screen_shortcut(number: int) -> str:
    """Returns the keys for a screen, counting from 1. They follow the row of digits, so the tenth has 0.

    The digits run out before House rules, which has the keys that other programs use for their settings.
    """
    return f"Ctrl+{number % 10}" if number <= 10 else "Ctrl+,"
