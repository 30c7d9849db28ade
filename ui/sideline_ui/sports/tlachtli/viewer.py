"""Any kept match, to read, replay and print."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget, QWidget

from sideline.rules.refusal import Refusal
from sideline.rules.season.fixtures import Fixture
from sideline.services.reports.recap.scopes import Scope, of_game
from sideline.services.sports.tlachtli import kept_matches
from sideline.services.sports.tlachtli.match_story import MatchStory, story_of
from sideline_ui.bridge import Bridge
from sideline_ui.paper.handout import Document
from sideline_ui.sports.tlachtli.court.report import ReportPage
from sideline_ui.sports.tlachtli.court.stepper import Stepper
from sideline_ui.sports.tlachtli.match_report import FilledMatchReport
from sideline_ui.sports.viewer import GameViewer, PlainViewer
from sideline_ui.widgets.basics import Label, button, column, frame, row
from sideline_ui.widgets.table import Cell, Column, Table

_TABS = ("Box score", "Play-by-play", "Replay")


class MatchViewer(GameViewer):
    def __init__(self, parent: QWidget, bridge: Bridge, fixture: Fixture) -> None:
        super().__init__(parent, bridge)
        self._fixture_id = fixture.id
        self._story: MatchStory | None = None
        self.page = ReportPage()
        self.plays = Table("Play-by-play")
        self.stepper = Stepper(bridge)
        self.plays.opened.connect(self._show_play)
        self.page.summary.watched.connect(self._watch)
        hint = Label("Double-click a line, or press Enter, to see it on the board.", "muted")
        self._views = QStackedWidget()
        self._views.addWidget(self.page)
        self._views.addWidget(frame(column(self.plays, hint, grows=self.plays)))
        self._views.addWidget(frame(column(self.stepper.card, self.stepper, grows=self.stepper.card)))
        self.tabs = [button(title, partial(self.show_tab, title)) for title in _TABS]
        for tab in self.tabs:
            tab.setCheckable(True)
        self.hold(column(row(*self.tabs, None, spacing=6), self._views, grows=self._views))
        self.resize(1240, 720)
        self.show_tab("Box score")

    def show_tab(self, title: str) -> None:
        self._views.setCurrentIndex(_TABS.index(title))
        for tab in self.tabs:
            tab.setChecked(tab.text() == title)
        if title == "Replay":
            self.stepper.slider.setFocus()

    def show_game(self) -> None:
        store = self.bridge.store
        kept = kept_matches.find(store, store.fixtures.get(self._fixture_id))
        if kept is None:
            raise Refusal("The moves of this match are no longer kept.")
        story = story_of(store, kept.match, kept.steps)
        self.score.setText(story.headline)
        self.occasion.setText(story.occasion)
        if story == self._story:
            return
        self._story = story
        self.page.show_story(story)
        rows = []
        for at, step in enumerate(story.steps):
            words = Cell(step.text, "bold" if step.is_goal else "", order=at)
            rows.append((at, [Cell(str(step.round), "muted", order=at), words, Cell(step.dice, "muted", order=at)]))
        self.plays.fill((Column("Round", 7), Column("What happened", 60, 1), Column("Dice", 18)), rows)
        self.stepper.show_story(story, at=0)

    def _show_play(self) -> None:
        self.stepper.slider.setValue(self.plays.key or 0)
        self.show_tab("Replay")

    def _watch(self, at: int) -> None:
        self.show_tab("Replay")
        self.stepper.watch(at)

    def scope(self) -> Scope:
        return of_game(self.bridge.store.fixtures.get(self._fixture_id))

    def document(self) -> Document:
        assert self._story  # printing is off without it
        return FilledMatchReport(self.bridge.store.campaign, self._story)


def viewer_for(parent: QWidget, bridge: Bridge, fixture: Fixture) -> GameViewer:
    try:
        is_kept = kept_matches.find(bridge.store, fixture) is not None
    except Refusal as refusal:  # its moves are damaged, but its figures can still be read
        plain = PlainViewer(parent, bridge, fixture)
        plain.notice.say(str(refusal))
        return plain
    return MatchViewer(parent, bridge, fixture) if is_kept else PlainViewer(parent, bridge, fixture)
