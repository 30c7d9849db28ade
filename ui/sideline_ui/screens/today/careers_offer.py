"""One line that offers careers to a campaign from before them, until it is answered."""

import zlib

from PySide6.QtWidgets import QFrame

from sideline.services.reports import today
from sideline_ui.bridge import Bridge
from sideline_ui.settings import Settings
from sideline_ui.widgets.basics import Elided, button, row


class CareersOffer(QFrame):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.setObjectName("card")
        self._bridge = bridge
        # The window remembers a refusal, so that the campaign stays as it is.
        self._settings_key = f"careers declined/{zlib.crc32(ascii(bridge.store.path).encode())}"
        words = Elided("New: players can age, grow and retire between seasons.", "muted")
        accept = button("Switch on careers", self._accept, "small", "Everyone gets an age. Undo takes it back.")
        decline = button("No thanks", self._decline, "small", "You can switch them on later, in the House rules.")
        layout = row(words, accept, decline, grows=words)
        layout.setContentsMargins(14, 5, 14, 5)
        self.setLayout(layout)
        self.hide()

    def show_team(self, team_id: int) -> None:
        self.setVisible(today.predates_careers(self._bridge.store, team_id) and not Settings().text(self._settings_key))

    def _accept(self) -> None:
        from sideline.services.league.careers import StartCareers  # here, to keep start-up quick

        self._bridge.send(StartCareers())

    def _decline(self) -> None:
        Settings().keep(self._settings_key, "yes")
        self.hide()
