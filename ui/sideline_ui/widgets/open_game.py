"""Opening a game from its score."""

from PySide6.QtWidgets import QWidget

from sideline_ui.bridge import Bridge
from sideline_ui.sports.registry import find_plugin


def open_game(parent: QWidget, bridge: Bridge, fixture_id: int) -> None:
    """Opens a scheduled game that has a result, in the viewer that its sport has for it."""
    plugin = find_plugin(bridge.store.campaign.sport.key)
    plugin.game_viewer(parent.window(), bridge, bridge.store.fixtures.get(fixture_id)).open()
