"""Today's news. It is read just after the screen is painted, since a game may have to be replayed for it."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame

from sideline.rules.refusal import Refusal
from sideline.services.reports.links import Names
from sideline.services.reports.schedule import latest_results
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.background import is_busy
from sideline_ui.widgets.basics import Rows, caption, column, row, scrolled
from sideline_ui.widgets.links import Sentence
from sideline_ui.widgets.open_game import games_button

_RETRY_MS = 100


class NewsCard(QFrame):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.setObjectName("card")
        self._bridge = bridge
        self._is_stale = False
        self.lines = Rows(Sentence, spacing=6)
        self.results = games_button("Results", bridge, lambda: latest_results(bridge.store, bridge.team_id))
        self._area = scrolled(self.lines)
        layout = column(row(caption("News"), None, self.results), self._area, grows=self._area)
        layout.setContentsMargins(14, 12, 14, 12)
        self.setLayout(layout)

    def go_stale(self) -> None:
        self._is_stale = True
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._is_stale:
            QTimer.singleShot(0, self, self.read)

    def read(self) -> None:
        """Reads the news now, if it is out of date."""
        from sideline.services.reports.recap.latest import todays_news  # here, to keep start-up quick

        if is_busy():
            QTimer.singleShot(_RETRY_MS, self, self.update)
            return
        if not self._is_stale or self._bridge.team_id is None:
            return
        self._is_stale = False
        try:
            news = [(item.text, item.links) for item in todays_news(self._bridge.store, self._bridge.team_id).items]
        except Refusal as refusal:
            news = [(str(refusal), ())]
        news = news or [("Nothing new since yesterday.", ())]
        self._area.verticalScrollBar().setValue(0)  # the latest is at the top
        for label, (text, links) in zip(self.lines.take(len(news)), news, strict=True):
            label.say(text, Names(links))
