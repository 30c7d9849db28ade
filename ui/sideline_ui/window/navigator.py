"""Going from screen to screen: links, Back and Forward."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QDialog, QWidget

from sideline.services.reports.links import Link, why_gone
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.fields import finish_typing
from sideline_ui.widgets.screen import BaseScreen

_MOST_PLACES = 100


class Display(Protocol):
    def __call__(self, key: str, player_id: int | None = None) -> BaseScreen: ...


@dataclass
class _Place:
    screen: str
    title: str
    subject: Link | None = None  # the player whose page it is, or the club that is being visited
    team_id: int | None = None  # the team on show, as the place was left
    restore: Callable[[], object] | None = None  # its tab and selection
    dialogs: Sequence[QDialog] = ()  # those that stepped aside for a link, the topmost first


class Navigator(QObject):
    moved = Signal()

    def __init__(self, parent: QWidget, bridge: Bridge, titles: dict[str, str], display: Display) -> None:
        super().__init__(parent)
        self._parent = parent
        self._bridge = bridge
        self._titles = titles
        self._display = display
        self._places: list[_Place] = []
        self._at = -1
        self._screen: BaseScreen | None = None
        bridge.link_followed.connect(self.follow)
        bridge.about_to_run.connect(self._close_dialogs)

    def show_screen(self, key: str, player_id: int | None = None) -> None:
        if key == "player" and player_id and (player := self._bridge.store.players.find(player_id)):
            self._go(_Place(key, player.name, Link("player", player_id, player.name)), player_id)
        else:
            self._go(_Place(key, self._titles.get(key, key.title())), player_id)

    def follow(self, link: Link, dialogs: Sequence[QDialog] = ()) -> None:
        """Goes where a link leads. The dialogs that it was in are hidden, and come again with Back."""
        if reason := why_gone(self._bridge.store, link):
            self._bridge.told.emit(reason)
            return
        if link.kind == "game" and self._bridge.store.fixtures.get(link.id).is_played:
            from sideline_ui.widgets.open_game import open_game  # here, to keep start-up quick

            open_game(dialogs[0] if dialogs else self._parent, self._bridge, link.id)
            return
        self._close_dialogs()
        self._places[self._at].dialogs = dialogs
        for dialog in dialogs:
            dialog.hide()
        if link.kind == "player":
            self.show_screen("player", link.id)
        elif link.kind == "game":
            self._go(_Place("season", self._titles["season"])).show_game(link.id)
        elif link.id == self._bridge.team_id:
            self.show_screen("club")
        else:
            self._go(_Place("club", link.name, link))

    def title_at(self, step: int) -> str | None:
        """Names the place that Back (-1) or Forward (1) would go to."""
        index = self._next(step)
        return None if index is None else self._places[index].title

    def back(self) -> None:
        self._step(-1)

    def forward(self) -> None:
        self._step(1)

    def _go(self, place: _Place, player_id: int | None = None) -> BaseScreen:
        finish_typing()
        here = self._places[self._at] if self._places else None
        if not here or here.dialogs or (here.screen, here.subject) != (place.screen, place.subject):
            self._leave()
            self._places = [*self._places[: self._at + 1], place][-_MOST_PLACES:]
            self._at = len(self._places) - 1
        return self._show(place, player_id)

    def _leave(self) -> None:
        if self._screen:
            self._places[self._at].team_id = self._bridge.team_id
            self._places[self._at].restore = self._screen.bookmark()

    def _show(self, place: _Place, player_id: int | None) -> BaseScreen:
        subject = place.subject
        self._bridge.visit(subject.id if subject and subject.kind == "team" else None)
        self._screen = self._display(place.screen, player_id)
        self.moved.emit()
        return self._screen

    def _next(self, step: int) -> int | None:
        """Returns the nearest place that way, passing those of removed players and teams, and repeats of this one."""
        index = self._at + step
        while 0 <= index < len(self._places):
            here = self._places[self._at]
            place = self._places[index]
            is_gone = place.subject and why_gone(self._bridge.store, place.subject)
            is_repeat = abs(index - self._at) > 1 and (place.screen, place.subject) == (here.screen, here.subject)
            if not is_gone and not is_repeat:
                return index
            index += step
        return None

    def _step(self, step: int) -> None:
        finish_typing()
        index = self._next(step)
        if index is None or self._bridge.is_working:
            return
        self._leave()
        self._at = index
        place = self._places[index]
        if place.team_id and self._bridge.store.teams.find(place.team_id):
            self._bridge.show_team(place.team_id)
        self._show(place, place.subject.id if place.subject and place.subject.kind == "player" else None)
        if place.restore:
            place.restore()
        for dialog in reversed(place.dialogs):
            QDialog.open(dialog)
        place.dialogs = ()

    def _close_dialogs(self) -> None:
        """Closes the dialogs that stepped aside, since they would be out of date after a change."""
        for place in self._places:
            for dialog in place.dialogs:
                dialog.deleteLater()
            place.dialogs = ()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Takes the mouse's side buttons, before any widget in the window can."""
        side_buttons = (Qt.MouseButton.BackButton, Qt.MouseButton.ForwardButton)
        if not isinstance(event, QMouseEvent) or event.button() not in side_buttons:
            return False
        if event.type() == QEvent.Type.MouseButtonPress:
            self._step(-1 if event.button() == Qt.MouseButton.BackButton else 1)
        return True
