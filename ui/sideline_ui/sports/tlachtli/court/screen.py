"""Which the court shows: free play, a match, or a finished match."""

from collections.abc import Iterator
from functools import cached_property

from PySide6.QtCore import QRect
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

_USUAL_OPTIONS = 6  # three attacks and three maneuvers


class CourtScreen(BaseScreen):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self.free = FreePlay(bridge)
        self.pane: FreePlay | MatchPane | ReplayPane = self.free
        self.set_aside = UnfinishedMatches(bridge, only_set_aside=True)
        self._unfinished_ids: set[int] = set()  # as the screen last saw them
        self._panes = QStackedWidget()
        self._panes.addWidget(self.free)
        self.free.match_wanted.connect(self._new_match)
        self.free.replay_wanted.connect(lambda: self._show(self.replay))
        bridge.game_wanted.connect(self._new_match)
        self.arrange(column(self.set_aside, self._panes, spacing=6, grows=self._panes))

    @cached_property
    def match(self) -> MatchPane:
        pane = MatchPane(self.bridge)
        self._panes.addWidget(pane)
        return pane

    @cached_property
    def replay(self) -> ReplayPane:
        pane = ReplayPane(self.bridge)
        pane.another.connect(self._new_match)
        pane.left.connect(lambda: self._show(self.free))
        self._panes.addWidget(pane)
        return pane

    def take_focus(self) -> None:
        if isinstance(self.pane, ReplayPane):
            self.pane.stepper.slider.setFocus()
        else:
            self.pane.card.view.setFocus()

    def prepare(self) -> Iterator[None]:
        """Draws the board that it would open on, at the size that it will have."""
        pane = self._pane_to_play_on()
        if pane.view.scene():  # it has been opened already
            return
        yield
        pane.view.viewport()  # PySide is slow over the first such call, while it makes its own classes
        yield
        pane.panel.options.take(_USUAL_OPTIONS)
        yield
        for step in (pane.show_board, pane.refresh):
            if self.isVisible() or pane is not self._pane_to_play_on():  # as the user may act between two steps
                return
            self.set_aside.refresh()
            self._panes.setCurrentWidget(pane)
            step()
            yield
        self.grab(QRect(0, 0, 1, 1))  # Qt lays out a hidden widget only to draw it
        yield
        yield from pane.view.prepare()

    def _pane_to_play_on(self) -> FreePlay | MatchPane:
        matches = arena.matches(self.store)
        return self.match if matches and not matches[0].is_over else self.free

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
            self._show(self.pane if last and not isinstance(self.pane, MatchPane) else self.free)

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
