"""An import, shown before it is made: how the roster was read, and what each row would do."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import cast, get_args

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QCheckBox, QPlainTextEdit, QWidget

from sideline.rules.dates import DateOrder
from sideline.rules.refusal import Refusal
from sideline.rules.wording import count
from sideline.services.engine.runner import Done, OpenRoll
from sideline.services.files import importing
from sideline.services.files.importing import Heading, ImportRoster, Outcome, Source
from sideline.services.league import sheets
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import (
    Chip,
    Elided,
    Label,
    Notice,
    Rows,
    allow,
    button,
    caption,
    card,
    column,
    frame,
    row,
    scrolled,
)
from sideline_ui.widgets.dialogs import Dialog, progress
from sideline_ui.widgets.fields import Picker
from sideline_ui.widgets.table import Cell, Column, Table

_COLUMNS = (
    Column("Row", 4.5),
    Column("Name", 14, 2),
    Column("Team", 9, 1),
    Column("Result", 12),
    Column("Details", 20, 6),
)
_FATES = {
    "wrong": ("✗ wrong", "serious"),
    "added": ("+ new", "good"),
    "updated": ("✎ changed", "nagging"),
    "unchanged": ("= unchanged", "plain"),
}
_MOST_LISTED = 120  # columns; any after these are read as Sideline would
_STEPS = 1000


class ColumnLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.title, self.example, self.meaning = Elided(look="bold"), Elided(look="muted"), Picker("")
        self.meaning.setFixedWidth(140)
        words = column(self.title, self.example, spacing=0)
        self.setLayout(row(words, self.meaning, grows=words))

    def show_heading(self, heading: Heading, known: list[str]) -> None:
        self.title.setText(heading.title)
        self.example.setText(heading.example or "empty")
        self.meaning.setAccessibleName(f"Read {heading.title} as")
        titles = dict.fromkeys(filter(None, (*known, heading.read_as)))
        self.meaning.offer([("", "– Leave out"), *((title, title) for title in titles)])
        self.meaning.show_value(heading.read_as)


class ImportDialog(Dialog):
    """With no path, it takes pasted rows."""

    def __init__(self, parent: QWidget, bridge: Bridge, path: Path | None) -> None:
        super().__init__(parent, "Import a roster")
        self._bridge, self._source = bridge, Source(str(path or ""))
        self._headings: list[Heading] = []
        self._outcomes: dict[int, Outcome] = {}
        self._trouble = ""

        self.pasted, self._pause = QPlainTextEdit(), QTimer(self, singleShot=True, interval=250)
        self.pasted.setAccessibleName("Pasted rows")
        self.pasted.setPlaceholderText("Paste rows from a spreadsheet here, or type names, one to a line.")
        self.pasted.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.pasted.setTabChangesFocus(True)
        self.pasted.setFixedHeight(96)
        self.pasted.setPlainText("" if path else QApplication.clipboard().text())
        self.pasted.textChanged.connect(self._pause.start)
        self._pause.timeout.connect(self._read)

        self.sheet = Picker("Sheet", letters=14)
        self.encoding = Picker("Encoding", [(None, "Automatic"), *importing.ENCODINGS.items()], 18)
        self.dates = Picker(
            "Dates", [(None, "Automatic"), *((way, way.capitalize()) for way in get_args(DateOrder))], 9
        )
        names = list(sheets.team_names(bridge.store).values())
        new = [] if not path or path.stem in names else [(Path(self._source.name).stem, f"New team: {path.stem}")]
        self.team = Picker("Team for rows that name none", [(None, "Automatic"), *((n, n) for n in names), *new], 16)
        self._has_chosen_team = False
        self._labelled = {
            picker: frame(column(caption(picker.accessibleName()), picker, spacing=3))
            for picker in (self.sheet, self.encoding, self.dates, self.team)
        }
        for picker in (self.sheet, self.encoding):
            picker.picked.connect(self._read)
        self.dates.picked.connect(self._rehearse)
        self.team.picked.connect(self._on_team)

        self.columns, self.table = Rows(self._make_line, spacing=6), Table("What each row would do")
        self.table.chosen.connect(self._show_whole)
        self.tallies = {fate: Chip() for fate in _FATES}
        self.whole, self.notes, self.notice = Label(wraps=True), Label(look="muted", wraps=True), Notice()
        self.skip, self.ok = QCheckBox(), button("Import", self._import, "primary")
        self.skip.toggled.connect(self._allow)
        self.ok.setDefault(True)

        self.columns.setContentsMargins(0, 0, 6, 0)
        left = card("Columns", listing := scrolled(self.columns), grows=listing)
        left.setFixedWidth(310)
        right = card("", row(caption("Rows"), None, *self.tallies.values()), self.table, self.whole, grows=self.table)
        title = Elided(self._source.name if path else "Pasted rows", "title")
        middle = row(left, right, spacing=12, grows=right)
        foot = row(self.skip, None, button("Cancel", self.reject), self.ok)
        top = row(title, *self._labelled.values(), spacing=12, grows=title)
        self.arrange(column(top, self.pasted, middle, self.notes, self.notice, foot, spacing=10, grows=middle))
        self.pasted.setVisible(not path)
        self.resize(parent.size() * 0.86)
        self._offer_sheets()

    def open(self) -> None:
        super().open()
        self._read()
        (self.ok if self._source.path else self.pasted).setFocus()

    def _offer_sheets(self) -> None:
        try:
            names = importing.sheet_names(self._source)
        except Refusal:
            names = []  # reading it will say why
        self.sheet.offer([(None, "Automatic"), *((name, name) for name in names)])
        self._labelled[self.sheet].setVisible(bool(names))
        self._labelled[self.encoding].setVisible(bool(self._source.path) and not names)

    def _make_line(self) -> ColumnLine:
        line = ColumnLine()
        line.meaning.picked.connect(lambda: self._on_column(line))
        return line

    def _on_column(self, changed: ColumnLine) -> None:
        """Only one column can hold each thing, so the one that did gives way."""
        for line in self.columns.shown:
            if line is not changed and line.meaning.value == changed.meaning.value:
                line.meaning.show_value("")
        self._rehearse()

    def _on_team(self) -> None:
        self._has_chosen_team = True
        self._rehearse()

    def _read(self) -> None:
        store, was = self._bridge.store, self._headings
        self._pause.stop()
        self._source = Source(self._source.path, self.pasted.toPlainText(), self.sheet.value, self.encoding.value)
        try:
            self._headings = importing.headings(store, self._source)
        except Refusal as refusal:
            self._headings = []
            self.columns.take(0)
            self._show(None, str(refusal))
            return
        known, lines = importing.known_titles(store.campaign.sport, store.campaign.ratings), self.columns.shown
        is_same = [each[:2] for each in was] == [each[:2] for each in self._headings]
        chosen = [line.meaning.value for line in lines] if is_same else []
        for line, heading in zip(
            self.columns.take(min(_MOST_LISTED, len(self._headings))), self._headings, strict=False
        ):
            line.show_heading(heading, known)
        for line, meaning in zip(lines, chosen, strict=False):
            line.meaning.show_value(meaning)
        if not self._has_chosen_team and (team_id := self._bridge.team_id):
            has_teams = any(each.read_as == "Team" and each.example for each in self._headings)
            self.team.show_value(None if has_teams else store.teams.get(team_id).name)
        self._rehearse()

    def _command(self, *, skips_wrong: bool) -> ImportRoster:
        listed = [line.meaning.value for line in self.columns.shown]
        titles = (*listed, *(each.read_as for each in self._headings[len(listed) :]))
        return ImportRoster(replace(self._source, titles=titles, dates=self.dates.value), self.team.value, skips_wrong)

    @contextmanager
    def _working(self, doing: str) -> Iterator[None]:
        with (
            progress(self, doing, _STEPS) as on_progress,
            self._bridge.reporting_progress(lambda share: on_progress(int(share * _STEPS))),
        ):
            yield

    def _rehearse(self) -> None:
        if not self._headings:
            return
        try:
            with self._working("Reading the roster…"):
                self._show(self._bridge.runner.rehearse(self._command(skips_wrong=True)))
        except Refusal as refusal:
            self._show(None, str(refusal))

    def _show(self, done: Done | None, trouble: str = "") -> None:
        outcomes = cast(list[Outcome], done.result) if done else []
        self._outcomes, self._trouble = {each.row: each for each in outcomes}, trouble
        rows = [
            (
                each.row,
                [
                    Cell(str(each.row), "muted", each.row),
                    Cell(each.name, "bold"),
                    Cell(each.team, "muted"),
                    Cell(chips=[_FATES[each.fate]]),
                    Cell(each.detail, "" if each.fate == "wrong" else "muted"),
                ],
            )
            for each in sorted(outcomes, key=lambda each: each.fate != "wrong")
        ]
        self.table.fill(_COLUMNS, rows, "What each row would do shows here.")
        for fate, (text, tone) in _FATES.items():
            many = sum(each.fate == fate for each in outcomes)
            self.tallies[fate].say(text.replace(" ", f" {many:,} ") if many else "", tone)
        notes = [line for line in (done.said[1:] if done else ()) if not line.startswith(("Row ", "…"))]
        self.notes.setText(" ".join(notes)[:700])
        self.notes.setVisible(bool(notes))
        self.notice.say(trouble if self._source.path or self._source.pasted.strip() else "")
        self._show_whole()
        self._allow()

    def _show_whole(self) -> None:
        chosen = self._outcomes.get(self.table.key or 0)
        self.whole.setText(f"Row {chosen.row}. {chosen.detail}"[:500] if chosen and chosen.detail else "")
        self.whole.setVisible(bool(self.whole.text()))

    def _allow(self) -> None:
        wrong = sum(each.fate == "wrong" for each in self._outcomes.values())
        good = len(self._outcomes) - wrong
        self.skip.setText(f"Skip the {count(wrong, 'wrong row')}")
        self.skip.setVisible(bool(wrong and good))
        why_not = "No row can be imported." if not good else "Mend the wrong rows, or tick the box to skip them."
        allow(self.ok, self._trouble or (why_not if not good or (wrong and not self.skip.isChecked()) else None))
        self.ok.setText(f"Import {count(good, 'player')}" if good else "Import")

    def _import(self) -> None:
        def close(outcome: Done | OpenRoll) -> None:
            self.accept()
            self._bridge.show_team(next(each.team_id for each in cast(list[Outcome], outcome.result) if each.team_id))
            self._bridge.screen_wanted.emit("roster", None)

        if self._pause.isActive():  # what was typed last has not been shown yet
            self._read()
            return
        with self._working("Importing…"):
            self._bridge.send(self._command(skips_wrong=self.skip.isChecked()), close, self.notice.say)
