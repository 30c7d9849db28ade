"""A sport's part of the table display."""

from typing import NamedTuple

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QPainter

from sideline.rules.challenges import Tally
from sideline.rules.wording import weekday_date
from sideline.services.league.crests import Sides
from sideline_ui.bridge import Bridge


class Scoreboard(NamedTuple):
    teams: tuple[str, str]
    score: str
    when: str
    last_roll: tuple[str, str] | None = None  # its dice and what came of them, if newer than the log's
    tally: Tally | None = None  # the game's own, if it keeps one


class GameView(QObject):
    """A sport subclasses this to show its game. As it stands it shows the campaign's name and date."""

    moved = Signal()  # it wants to be painted again

    def __init__(self, bridge: Bridge, area: QRectF, parent: QObject) -> None:
        super().__init__(parent)
        self.bridge = bridge
        self.area = area  # a view that shortens it has the display's whole width below
        self.has_game = False
        self.sides = Sides()

    def refresh(self) -> Scoreboard:
        """Reads the game again, sets `has_game` and `sides`, and returns the words that go around it."""
        campaign = self.bridge.store.campaign
        return Scoreboard(("", ""), campaign.name, weekday_date(campaign.today))

    def headline(self, logged: str) -> str:
        """Returns a line of the log as it is shown in large type."""
        return logged

    def paint(self, painter: QPainter) -> None:
        """Draws the game in `area`. It is called only while `has_game` is true."""
