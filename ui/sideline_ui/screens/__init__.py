"""The window's screens. None imports another."""

from collections.abc import Iterable

from sideline_ui.sports.protocol import SportPlugin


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
        "season": "Season",
        "print": "Print",
        "log": "Log",
        "house-rules": "House rules",
    }
