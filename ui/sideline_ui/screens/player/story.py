"""The right of a player's page: the story and the journal."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame

from sideline.rules.players import Player
from sideline.rules.wording import short_date
from sideline.services.reports.links import Names, every_name
from sideline.services.reports.player_story import Kind, StoryEntry, game_of, story
from sideline_ui import theme
from sideline_ui.bridge import Bridge
from sideline_ui.screens.player.forms import ask_for_note
from sideline_ui.widgets.basics import Chip, Label, Rows, button, caption, column, frame, literal, row, scrolled, tip
from sideline_ui.widgets.fields import Picker
from sideline_ui.widgets.icons import icon_pixmap
from sideline_ui.widgets.links import Sentence
from sideline_ui.widgets.open_game import open_game

_ICONS: dict[Kind, tuple[str, str]] = {  # and each one's colour in the theme
    "note": ("notebook-pen", "second_side"),
    "nagging": ("triangle-alert", "nagging"),
    "serious": ("cross", "serious"),
    "move": ("arrow-left-right", "muted"),
    "milestone": ("flag", "good"),
    "growth": ("trending-up", "good"),
    "decline": ("trending-down", "muted"),
    "notice": ("star", "nagging"),
    "honour": ("trophy", "nagging"),
    "card": ("book-open", "second_side"),
}
_FILTERS = (
    (tuple(_ICONS), "All"),
    (("note", "card"), "Journal"),
    (("milestone", "honour"), "Feats"),
    (("move", "growth", "decline", "notice"), "Career"),
    (("nagging", "serious"), "Injuries"),
)
_AT_FIRST = 10  # entries, which fill the card
_MORE = 50
_INDENT = 23  # pixels, for the icon
_AROUND_A_LINK = 18


class StoryLine(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("ruled")
        self._kind: Kind = "note"
        self._follow: Callable[[], object] | None = None
        self.text = Sentence()
        self.day = Label(look="small")
        self.secret = Chip()
        self.link = button("", self._follow_link, "link")
        self.link.setMinimumWidth(1)  # or a long one would push every line out of the card
        self._link_words = ""
        layout = column(self.text, row(self.day, self.secret, self.link, None, spacing=5), spacing=0)
        layout.setContentsMargins(_INDENT, 5, 0, 4)
        self.setLayout(layout)

    def show_entry(
        self, entry: StoryEntry, names: Names, day: str, link: str, follow: Callable[[], object] | None
    ) -> None:
        self._kind = entry.kind
        self._follow = follow
        self.text.say(entry.text, names)
        self.day.setText(day)
        self.secret.say("GM only" if entry.note and entry.note.is_gm_only else "", "serious")
        self._link_words = link
        self._fit_link()
        self.link.setAccessibleName(f"{link}: {entry.text}")
        self.link.setToolTip(tip(link))
        self.link.setVisible(bool(link))
        self.setToolTip(tip(entry.detail))
        self.update()

    def _fit_link(self) -> None:
        self.link.ensurePolished()
        room = self.width() - _INDENT - self.day.sizeHint().width() - _AROUND_A_LINK
        words = self.link.fontMetrics().elidedText(self._link_words, Qt.TextElideMode.ElideRight, room)
        self.link.setText(literal(words))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_link()

    def _follow_link(self) -> None:
        if self._follow:
            self._follow()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        name, colour = _ICONS[self._kind]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(QRect(0, 7, 16, 16), icon_pixmap(name, getattr(theme.colours(), colour), 32))


class StoryCard(QFrame):
    _player: Player

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.setObjectName("card")
        self._bridge = bridge
        self._player_id = 0
        self._entries: list[StoryEntry] = []
        self._most = _AT_FIRST
        self.filter = Picker("What the story shows", _FILTERS, 6)
        self.filter.setProperty("look", "small")
        self.filter.picked.connect(self._show_entries)
        self.add = button("+ Note", lambda: ask_for_note(self.window(), bridge, self._player), "small")
        self.add.setAccessibleName("Add a note")
        self.lines = Rows(StoryLine)
        self.older = button("", self._show_older, "small")
        self.empty = Label("Nothing yet. What happens in play is written here, among your notes.", "muted", wraps=True)
        self._area = scrolled(frame(column(self.lines, self.empty, self.older, None)))
        self._area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._area.setAccessibleName("Story")
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        head = row(caption("Story"), None, self.filter, self.add, spacing=5)
        layout = column(head, self._area, spacing=5, grows=self._area)
        layout.setContentsMargins(12, 7, 8, 7)
        self.setLayout(layout)

    def show_player(self, player: Player) -> None:
        if player.id != self._player_id:
            self._most = _AT_FIRST
            self._area.verticalScrollBar().setValue(0)
        self._player = player
        self._player_id = player.id
        self._entries = story(self._bridge.store, player.id, with_gm_notes=True)
        self._show_entries()

    def _show_older(self) -> None:
        self._most += _MORE
        self._show_entries()

    def _show_entries(self) -> None:
        entries = [entry for entry in self._entries if entry.kind in self.filter.value]
        shown = entries[: self._most]
        year = self._bridge.store.campaign.today.year
        for line, entry in zip(self.lines.take(len(shown)), shown, strict=True):
            day = short_date(entry.day) + ("" if entry.day.year == year else f" {entry.day.year}")
            line.show_entry(entry, every_name(self._bridge.store), day, *self._link_of(entry))
        self.empty.setVisible(not entries)
        self.older.setText(f"Show older ({len(entries) - len(shown)})")
        self.older.setVisible(len(entries) > len(shown))

    def _link_of(self, entry: StoryEntry) -> tuple[str, Callable[[], object] | None]:
        bridge = self._bridge
        if entry.note:
            return "Edit", partial(ask_for_note, self.window(), bridge, self._player, entry.note)
        if entry.fixture_id:
            return game_of(bridge.store, entry), partial(open_game, self, bridge, entry.fixture_id)
        for player_id, name in entry.other_players:
            if bridge.store.players.find(player_id):
                return name, partial(bridge.screen_wanted.emit, "player", player_id)
        return "", None
