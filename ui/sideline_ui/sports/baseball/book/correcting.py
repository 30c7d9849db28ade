"""Correcting a game's plays: the book as it would become, the chosen line's fields, and what saving would change."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from sideline.rules.baseball.drafts import Draft
from sideline.rules.baseball.edits import Line, Position, State, Substitution, WayOn
from sideline.rules.baseball.plays import BASES
from sideline.rules.refusal import Refusal, require
from sideline.rules.wording import count, listed
from sideline.services.sports.baseball.correction_in_hand import Correction
from sideline.services.sports.baseball.corrections import Book, CorrectPlays, open_book
from sideline.services.sports.baseball.kept_games import GameRef
from sideline_ui.bridge import Bridge
from sideline_ui.sports.baseball.book.entry_editors import PlayEditor, SubstitutionEditor
from sideline_ui.widgets.basics import (
    Elided,
    Label,
    Notice,
    allow,
    button,
    card,
    column,
    frame,
    order_tabs,
    restyle,
    row,
)
from sideline_ui.widgets.dialogs import Dialog, Report
from sideline_ui.widgets.double_click import ignore_double_clicks
from sideline_ui.widgets.table import Cell, Column, Table

_TITLE = "Correct the plays"
_COLUMNS = (Column("Inning", 7), Column("Out", 3), Column("Play", 20, 1))
_CHIPS: dict[State, tuple[str, str]] = {
    "corrected": ("Corrected", "good"),
    "added": ("Added", "good"),
    "adjusted": ("Adjusted", "nagging"),
    "removed": ("Removed", "plain"),
    "stopped": ("Stops here", "serious"),
}
_WAYS_ON: dict[WayOn, tuple[str, str]] = {
    "follow_the_order": ("Follow the &order", "From here on, this team's results go to whoever is due up."),
    "keep_the_hitter": ("&Keep the hitter", "The hitter bats out of turn, and the order goes on from there."),
    "remove": ("Remove &that play", "Only the play at which the correction stops is removed."),
    "drop_the_rest": ("&Drop it and all after it", "The book ends just before that play."),
    "call_the_game": ("&Call the game there", "The game ends as it stands, level or not, and counts."),
}
_HINT = "Press a result's key, as on the Diamond, and Enter to save. Page Up and Page Down choose another play."
_WARNING = "This correction is not saved. Press Cancel or Esc again to throw it away."


def open_correction(parent: QWidget, bridge: Bridge, ref: GameRef, index: int | None = None) -> None:
    """Opens a game's book at one of its entries, or else at the last. Says why, if it cannot be corrected."""
    try:
        book = open_book(bridge.store, ref)
        roll = bridge.runner.open_roll
        # Said now, since the tray cannot be reached from the dialog and the edits would be lost.
        require(not (roll and roll.entries), "The dice tray is in the middle of a roll. Finish or cancel it first.")
    except Refusal as refusal:
        Report(parent, _TITLE, str(refusal)).open()
    else:
        CorrectionDialog(parent, bridge, ref, book, index).open()


class CorrectionDialog(Dialog):
    def __init__(self, parent: QWidget, bridge: Bridge, ref: GameRef, book: Book, index: int | None) -> None:
        super().__init__(parent, f"{_TITLE}: {book.title}")
        self._bridge = bridge
        self._ref = ref
        self._correction = Correction(book)
        self._has_warned = False
        self.lines = Table("Plays", sorts=False)
        self.lines.setMinimumSize(360, 200)
        self.lines.chosen.connect(self._show_line)
        self.lines.opened.connect(self._focus_editor)
        self.lines.installEventFilter(self)
        self.save = button("Save the correction", self._save, "primary")
        self.save.setDefault(True)
        cancel = button("Cancel", self.reject)
        ignore_double_clicks(self.save, cancel)
        self.hint = Elided(_HINT, "muted")
        foot = row(self.hint, cancel, self.save, grows=self.hint)
        body = row(self.lines, self._build_editors(book), spacing=16, grows=self.lines)
        self.arrange(column(body, self._build_preview(), foot, grows=body))
        self.resize(1080, 640)
        for key, step in ((Qt.Key.Key_PageUp, -1), (Qt.Key.Key_PageDown, 1)):
            QShortcut(QKeySequence(key), self, partial(self._step, step))
        self._show_book()
        last = len(self._correction.lines) - 2
        self._choose(last if index is None else min(index, last))

    def _build_editors(self, book: Book) -> QWidget:
        self.when = Elided(look="bold")
        self.position = Label(look="muted", wraps=True)
        self.words = Label(look="good", wraps=True)
        self.was = Label(look="muted", wraps=True)
        self.play = PlayEditor()
        self.substitution = SubstitutionEditor(book)
        self.play.edited.connect(self._describe)
        self.substitution.edited.connect(self._describe)
        self.remove = button("&Remove", self._remove, "small")
        self.put_back = button("Put &back", self._put_back, "small")
        self.add_play = button("&Add a play", self._add_play, "small")
        self.add_substitution = button("Add a &substitution", self._add_substitution, "small")
        actions = row(self.remove, self.put_back, None, self.add_play, self.add_substitution, spacing=6)
        parts = (self.when, self.position, self.play, self.substitution, self.words, self.was)
        editors = frame(column(*parts, None, actions, spacing=6))
        editors.setFixedWidth(440)
        return editors

    def _build_preview(self) -> QWidget:
        self.changes = Label(wraps=True)
        self.notice = Notice()
        self.ways_on = {
            way: button(text, partial(self._go_on, way), "small", why) for way, (text, why) in _WAYS_ON.items()
        }
        self.show_stop = button("&Go to it", self._choose_the_stop, "small")
        ways = row(self.show_stop, *self.ways_on.values(), None, spacing=6)
        preview = card("What changes", self.changes, self.notice, ways, None)
        preview.setMinimumHeight(6 * self.fontMetrics().lineSpacing())
        return preview

    def open(self) -> None:
        super().open()
        self._choose(self.lines.key or 0)  # only now can the list scroll
        self._focus_editor()

    def reject(self) -> None:
        """Esc, Cancel and the close box all come here."""
        if self._correction.is_changed and not self._has_warned:
            self._warn(True)
        else:
            super().reject()

    def _warn(self, warns: bool) -> None:
        self._has_warned = warns
        self.hint.setText(_WARNING if warns else _HINT)
        restyle(self.hint, "look", "hurt" if warns else "muted")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A result's key works straight after a click in the list."""
        is_key = event.type() == QEvent.Type.KeyPress and watched is self.lines and self.play.isVisible()
        if is_key and isinstance(event, QKeyEvent) and self.play.kind.press(event):
            self._focus_editor()
            return True
        return super().eventFilter(watched, event)

    def focusNextPrevChild(self, is_next: bool) -> bool:
        order_tabs(self)
        return super().focusNextPrevChild(is_next)

    @property
    def _line(self) -> Line:
        return self._correction.lines[self.lines.key or 0]

    def _show_book(self) -> None:
        correction = self._correction
        stop = correction.corrected.stop
        self.lines.fill(_COLUMNS, [(number, _cells(line)) for number, line in enumerate(correction.lines)])
        self.changes.setText(" ".join(correction.changes()))
        self.changes.setVisible(not stop)
        self.notice.say(stop.reason if stop else "")
        self.show_stop.setVisible(stop is not None)
        for way, way_button in self.ways_on.items():
            way_button.setVisible(stop is not None and way in stop.ways_on)
        allow(self.save, correction.why_not_save())
        self._warn(False)

    def _choose(self, number: int) -> None:
        number = max(0, min(number, len(self._correction.lines) - 1))
        self.lines.select(number)
        self.lines.scrollTo(self.lines.model().index(number, 0), Table.ScrollHint.PositionAtCenter)
        self._show_line()

    def _step(self, step: int) -> None:
        self._choose((self.lines.key or 0) + step)
        self._focus_editor()

    def _choose_the_stop(self) -> None:
        self._choose([line.state for line in self._correction.lines].index("stopped"))
        self._focus_editor()

    def _show_line(self) -> None:
        line = self._line
        position = line.position
        names = self._correction.names
        described = self._correction.described(line)
        self.play.setVisible(isinstance(described, Draft))
        self.substitution.setVisible(isinstance(described, Substitution))
        if position is None:
            self.when.setText("The correction does not get this far")
            self.position.setText("Settle the play at which it stops, or an earlier one.")
        else:
            self.when.setText(f"{position.when.capitalize()}, {count(position.outs, 'out')} · {position.score}")
            self.position.setText(_describe_position(position, names))
            if isinstance(described, Draft):
                original = line.shown if isinstance(line.shown, Draft) else None
                self.play.show_play(described, original, position, names)
            elif described:
                self.substitution.show_substitution(described, position, names)
        self._show_outcome()

    def _show_outcome(self) -> None:
        correction = self._correction
        line = self._line
        is_in_the_book = line.state not in ("removed", "stopped", "not_reached")
        self.words.setText(line.text if is_in_the_book else "")
        self.was.setText(f"It was: {line.was}" if line.was and line.was != self.words.text() else "")
        allow(self.remove, correction.why_not_remove(line), "Strikes this line from the book.")
        allow(
            self.put_back, None if correction.edits_of(line) else "This line is as it was.", "Undoes this line's edits."
        )
        for add in (self.add_play, self.add_substitution):
            allow(add, correction.why_not_insert(line), "It goes just before this line.")

    def _focus_editor(self) -> None:
        shown = [editor for editor in (self.play, self.substitution) if editor.isVisible()]
        (shown[0] if shown else self.lines).setFocus()

    def _describe(self, described: Draft | Substitution) -> None:
        self._correction.describe(self._line, described)
        self._show_book()
        self._show_outcome()

    def _show_again(self) -> None:
        number = self.lines.key or 0
        self._show_book()
        self._choose(number)
        self._focus_editor()

    def _remove(self) -> None:
        self._correction.remove(self._line)
        self._show_again()

    def _put_back(self) -> None:
        self._correction.put_back(self._line)
        self._show_again()

    def _add_play(self) -> None:
        self._correction.insert(self._line, is_a_play=True)
        self._show_again()

    def _add_substitution(self) -> None:
        self._correction.insert(self._line, is_a_play=False)
        self._show_again()

    def _go_on(self, way: WayOn) -> None:
        self._correction.go_on(way)
        self._show_again()

    def _save(self) -> None:
        command = CorrectPlays(self._ref, self._correction.edits)
        self._bridge.send(command, lambda _: self.accept(), self.notice.say)


def _cells(line: Line) -> list[Cell]:
    look = "muted" if line.state in ("removed", "not_reached", "end") else ""
    chips = [_CHIPS[line.state]] if line.state in _CHIPS else []
    outs = str(line.position.outs) if line.position and line.state not in ("removed", "stopped", "end") else ""
    return [Cell(line.inning, "muted"), Cell(outs, "muted"), Cell(line.text, look, chips=chips)]


def _describe_position(position: Position, names: dict[int, str]) -> str:
    if position.is_over:
        return "The game is over."
    runners = [f"{names[runner]} on {BASES[base]}" for base, runner in enumerate(position.bases, 1) if runner]
    pitcher = names[position.field_at["P"]]
    return f"{names[position.hitter]} is up against {pitcher}, with {listed(runners) if runners else 'nobody on'}."
