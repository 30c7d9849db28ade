"""The unfinished matches, each with what can be done about it."""

from PySide6.QtWidgets import QWidget

from sideline.services.sports.tlachtli import match
from sideline.services.sports.tlachtli.waiting import WaitingMatch, waiting_matches
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Elided, Rows, button, caption, column, frame, row, scrolled
from sideline_ui.widgets.double_click import ignore_double_clicks
from sideline_ui.widgets.screen import UnfinishedGames

_SPACING = 3


def play_to_the_end(bridge: Bridge, match_id: int) -> None:
    bridge.screen_wanted.emit("court", None)  # which shows the report of a match that it sees end
    bridge.send(match.PlayToTheEnd(match_id=match_id))


class MatchLine(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._match_id = 0
        self.title = Elided(look="bold")
        self.state = Elided(look="muted")
        self.resume = button("Resume", self._resume, "small")
        self.auto = button("Auto-play", self._auto_play, "small", "The computer plays it to the end")
        self.call_off = button("Call off", self._call_off, "small", "Its injuries and spent points stay")
        ignore_double_clicks(self.resume, self.auto, self.call_off)
        layout = row(self.title, self.state, self.resume, self.auto, self.call_off, spacing=6)
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_match(self, waiting: WaitingMatch) -> None:
        self._match_id = waiting.match_id
        self.title.setText(waiting.title)
        self.state.setText(waiting.state)
        for control in (self.resume, self.auto, self.call_off):
            control.setAccessibleName(f"{control.text()}: {waiting.title}, {waiting.state}")

    def _resume(self) -> None:
        self._bridge.send(match.Resume(match_id=self._match_id), lambda _: self._go_to_the_court())

    def _auto_play(self) -> None:
        play_to_the_end(self._bridge, self._match_id)

    def _call_off(self) -> None:
        self._bridge.send(match.CallOff(match_id=self._match_id))

    def _go_to_the_court(self) -> None:
        self._bridge.screen_wanted.emit("court", None)


class UnfinishedMatches(UnfinishedGames):
    def __init__(self, bridge: Bridge, *, only_set_aside: bool = False) -> None:
        super().__init__()
        self._store = bridge.store
        self._only_set_aside = only_set_aside
        self._most_in_view = 2 if only_set_aside else 3  # the board needs the room
        self.lines = Rows(lambda: MatchLine(bridge), spacing=_SPACING)
        self._area = scrolled(self.lines)
        self._area.setAccessibleName("Unfinished matches")
        if only_set_aside:
            inside = row(caption("Set aside"), self._area, spacing=14, grows=self._area)
            self.setLayout(row(frame(inside, "card", (12, 4))))
        else:
            self.setLayout(row(frame(column(caption("Unfinished matches"), self._area, spacing=4), "card", (14, 8))))

    def refresh(self) -> None:
        waiting = [match for match in waiting_matches(self._store) if match.is_set_aside or not self._only_set_aside]
        lines = self.lines.take(len(waiting))
        for line, each in zip(lines, waiting, strict=True):
            line.show_match(each)
        self.setVisible(bool(waiting))
        heights = [line.sizeHint().height() + _SPACING for line in lines[: self._most_in_view]]
        self._area.setFixedHeight(sum(heights))
