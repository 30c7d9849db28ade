"""Opening a game from its score."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from sideline.services.reports.schedule import ScheduledGame
from sideline_ui.bridge import Bridge
from sideline_ui.sports.registry import find_plugin
from sideline_ui.widgets.basics import literal, menu_button, note, offer


def open_game(parent: QWidget, bridge: Bridge, fixture_id: int) -> None:
    """Opens a scheduled game that has a result, in the viewer that its sport has for it."""
    plugin = find_plugin(bridge.store.campaign.sport.key)
    plugin.game_viewer(parent.window(), bridge, bridge.store.fixtures.get(fixture_id)).open()


def games_button(text: str, bridge: Bridge, find_games: Callable[[], Sequence[ScheduledGame]]) -> QPushButton:
    """Returns a button whose menu lists some scores, each of which opens its game."""

    def fill(menu: QMenu) -> None:
        games = find_games()
        for game in games:
            offer(menu, literal(game.in_words, 90), partial(open_game, widget, bridge, game.fixture.id))
        if not games:
            note(menu, "No game has a result yet.")

    widget = menu_button(text, fill, "small")
    return widget
