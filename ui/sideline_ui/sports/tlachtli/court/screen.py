"""Which the court shows: free play, a match, or a finished match."""

from PySide6.QtWidgets import QStackedWidget

from sideline.rules.season.fixtures import Fixture
from sideline.services.sports.tlachtli import arena, match, match_setup, waiting
from sideline_ui.bridge import Bridge
from sideline_ui.sports.tlachtli.court.free_play import FreePlay
from sideline_ui.sports.tlachtli.court.match_pane import MatchPane
from sideline_ui.sports.tlachtli.court.new_match import NewMatchForm
from sideline_ui.sports.tlachtli.court.replay import ReplayPane
from sideline_ui.sports.tlachtli.unfinished import UnfinishedMatches
from sideline_ui.widgets.basics import column
from sideline_ui.widgets.screen import BaseScreen


class CourtScreen(BaseScreen):
    holds_still = True

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self.free = FreePlay(bridge)
        self.match = MatchPane(bridge)
        self.replay = ReplayPane(bridge)
        self.pane: FreePlay | MatchPane | ReplayPane = self.free
        self.set_aside = UnfinishedMatches(bridge, only_set_aside=True)
        self._unfinished_ids: set[int] = set()  # as the screen last saw them
        self._panes = QStackedWidget()
        for pane in (self.free, self.match, self.replay):
            self._panes.addWidget(pane)
        self.free.match_wanted.connect(self._new_match)
        self.free.replay_wanted.connect(lambda: self._show(self.replay))
        self.replay.another.connect(self._new_match)
        self.replay.left.connect(lambda: self._show(self.free))
        bridge.game_wanted.connect(self._new_match)
        self.arrange(column(self.set_aside, self._panes, spacing=6, grows=self._panes))

    def take_focus(self) -> None:
        if self.pane is self.replay:
            self.replay.stepper.slider.setFocus()
        else:
            self.pane.card.view.setFocus()

    def refresh(self) -> None:
        matches = arena.matches(self.store)
        last = matches[0] if matches else None
        has_just_ended = last is not None and last.id in self._unfinished_ids
        self._unfinished_ids = {game.row_id for game in self.store.games.unfinished()}
        self.set_aside.refresh()
        if last and not last.is_over:
            self._show(self.match)
        elif has_just_ended:
            self._show(self.replay)
        else:
            self._show(self.pane if last and self.pane is not self.match else self.free)

    def _show(self, pane: FreePlay | MatchPane | ReplayPane) -> None:
        is_new = pane is not self.pane
        self.pane = pane
        pane.refresh()
        self._panes.setCurrentWidget(pane)
        if is_new:
            self.take_focus()

    def _new_match(self, fixture: Fixture | None = None) -> None:
        if fixture and (match_id := waiting.match_for(self.store, fixture)):
            self.bridge.send(match.Resume(match_id=match_id))
            return
        if reason := match_setup.why_no_match(self.store):
            self.bridge.refused.emit(reason)
            return
        NewMatchForm(self.window(), self.bridge, fixture).open()
