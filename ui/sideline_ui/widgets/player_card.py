"""A sport's own card on a player's page."""

from PySide6.QtWidgets import QWidget

from sideline.services.reports.player_page import Profile
from sideline_ui.bridge import Bridge


class PlayerCard(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.store = bridge.store

    def show_profile(self, profile: Profile) -> None:
        raise NotImplementedError
