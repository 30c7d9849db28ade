"""A finished match on the Court screen: its result, its goals and its replay."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from sideline.rules.tlachtli.match import Match
from sideline.rules.wording import long_date
from sideline.services.sports.tlachtli import arena
from sideline.services.sports.tlachtli.match_story import MatchStory, story_of
from sideline_ui.bridge import Bridge
from sideline_ui.sports.tlachtli.court.report import MatchReport, Summary
from sideline_ui.sports.tlachtli.court.stepper import Stepper
from sideline_ui.widgets.basics import Label, button, card, column, row, scrolled
from sideline_ui.widgets.fields import Picker

MOST_EARLIER = 200


class ReplayPane(QWidget):
    left = Signal()
    another = Signal()

    _story: MatchStory

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._store = bridge.store
        self._matches: list[Match] = []  # newest first
        self.stepper = Stepper(bridge, button("Free play", self.left.emit, "small"))
        self.card = self.stepper.card
        self.which = Picker("Match")
        self.result = Label(look="title", wraps=True)
        self.summary = Summary()
        self.which.picked.connect(self._show_match)
        self.summary.watched.connect(self.stepper.watch)
        summary = scrolled(self.summary)
        buttons = row(button("Full report…", self._open_report), button("New match…", self.another.emit, "primary"))
        side = card("", self.which, self.result, summary, buttons, grows=summary)
        side.setFixedWidth(350)
        board = column(self.card, self.stepper, grows=self.card)
        self.setLayout(row(board, side, spacing=10, grows=board))

    def refresh(self) -> None:
        matches = arena.matches(self._store, MOST_EARLIER)
        if matches != self._matches:
            self._matches = matches
            self.which.offer((back, f"{long_date(match.day)}: {match.summary}") for back, match in enumerate(matches))
            self.which.show_value(0)
            self._show_match(0)
        else:
            self._story = story_of(self._store, self._story.match, self._story.steps)  # a crest may have changed
            self.summary.show_story(self._story)
            self.stepper.show_story(self._story, self.stepper.slider.value())

    def _show_match(self, back: int) -> None:
        self._story = story_of(self._store, self._matches[back], arena.replay(self._store, back))
        self.result.setText(self._story.headline)
        self.summary.show_story(self._story)
        self.stepper.show_story(self._story, at=len(self._story.steps) - 1)

    def _open_report(self) -> None:
        self.stepper.pause()
        report = MatchReport(self.window(), self._bridge, self._story)
        report.page.summary.watched.connect(self.stepper.watch)
        report.open()
