"""What the Club screen shows a team that has nobody to play, in place of a plan for its games."""

import zlib

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from sideline_ui.bridge import Bridge
from sideline_ui.settings import Settings
from sideline_ui.widgets import team_forms
from sideline_ui.widgets.basics import Label, button, card, row

_WHY = (
    "This is where a lineup is set for games against other teams. "
    "The roster, the daily card and the sheets need nothing from it."
)


class NoGamesCard(QWidget):
    plan_wanted = Signal()

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._store = bridge.store
        # The window remembers the choice, so that the campaign stays as it is.
        self._settings_key = f"plan wanted/{zlib.crc32(ascii(bridge.store.path).encode())}"
        buttons = row(
            button("Go to the roster", lambda: bridge.screen_wanted.emit("roster", None), "primary"),
            button("Add an opponent…", lambda: team_forms.add_team(self.window(), bridge)),
            button("Set a lineup anyway", self._want_plan, why="For a lineup card, or a game on paper"),
            None,
        )
        self.setLayout(row(card("", Label("No games to plan for", "headline"), Label(_WHY, wraps=True), buttons)))

    @property
    def applies(self) -> bool:
        return len(self._store.teams.all()) == 1 and not Settings().text(self._settings_key)

    def _want_plan(self) -> None:
        Settings().keep(self._settings_key, "yes")
        self.plan_wanted.emit()
