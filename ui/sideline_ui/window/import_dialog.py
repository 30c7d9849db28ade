"""An import, shown before it is made: how the roster was read, and what each row would do."""

from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import cast, get_args

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QCheckBox, QPlainTextEdit, QWidget

from sideline import pulse
from sideline.rules.dates import DateOrder
from sideline.rules.refusal import Refusal
from sideline.rules.wording import count
from sideline.services.engine.runner import Done, OpenRoll
from sideline.services.files import importing
from sideline.services.files.importing import Heading, ImportRoster, Outcome, Source
from sideline.services.league import sheets
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.background import long_work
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
    literal,
    order_tabs,
    restyle,
    row,
    scrolled,
    tip,
)
from sideline_ui.widgets.dialogs import Dialog
from sideline_ui.widgets.fields import Picker
from sideline_ui.widgets.table import Cell, Column, Table
from sideline_ui.window.row_mender import RowMender

_COLUMNS = (
    Column("Row", 3.5),
    Column("Name", 14, 2),
    Column("Team", 9, 1, gives_way=1),
    Column("Result", 11),
    Column("Details", 14, 6),
)
_FATES = {  # each one's text and tone
    "wrong": ("✗ wrong", "serious"),
    "added": ("+ new", "good"),
    "updated": ("✎ changed", "nagging"),
    "unchanged": ("= unchanged", "plain"),
}
_DATE_TITLES = ("Born", "Out until")
_MOST_LISTED = 120  # columns; any after these are read as Sideline would
_TAB_LETTERS = 18  # so that a name stays in its column
_LEAST_SIZE = QSize(940, 490)
_READING = "Reading the roster…"


class ColumnLine(QWidget):
    """One column of the roster: its title, an example, and a choice of what to read it as."""

    def __init__(self) -> None:
        super().__init__()
        self.title = Elided(look="bold")
        self.example = Elided(look="muted")
        self.meaning = Picker("")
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
    """Previews the import of a file or, with no path, of pasted rows."""

    def __init__(self, parent: QWidget, bridge: Bridge, path: Path | None) -> None:
        super().__init__(parent, "Import a roster")
        self._bridge = bridge
        self._source = Source(str(path or ""))
        self._headings: list[Heading] = []
        self._outcomes: dict[int, Outcome] = {}  # by row number
        self._rows_on_top: set[int] = set()  # those that are wrong, or were until they were mended
        self._error = ""
        self._has_chosen_team = False
        self._empty_team: str | None = None  # on show, and perhaps what the roster calls by another name
        self._make_paste_box(path)
        self._make_pickers(path)
        self._make_preview()
        self.resize((parent.size() * 0.86).expandedTo(_LEAST_SIZE))
        self._lay_out(path)
        self._offer_sheets()

    def _make_paste_box(self, path: Path | None) -> None:
        self.pasted = QPlainTextEdit()
        self._typing_timer = QTimer(self, singleShot=True, interval=250)
        self.pasted.setAccessibleName("Pasted rows")
        self.pasted.setPlaceholderText("Paste rows from a spreadsheet here, or type names, one to a line.")
        self.pasted.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.pasted.setTabChangesFocus(True)
        self.pasted.setTabStopDistance(self.fontMetrics().horizontalAdvance("0" * _TAB_LETTERS))
        self.pasted.setPlainText("" if path else QApplication.clipboard().text())
        self.pasted.textChanged.connect(self._typing_timer.start)
        self._typing_timer.timeout.connect(self._read)

    def _make_pickers(self, path: Path | None) -> None:
        self.sheet = Picker("Sheet", letters=14)
        self.encoding = Picker("Encoding", [(None, "Automatic"), *importing.ENCODINGS.items()], 18)
        orders = [(order, order.capitalize()) for order in get_args(DateOrder)]
        self.dates = Picker("Dates", [(None, "Automatic"), *orders], 9)
        names = list(sheets.team_names(self._bridge.store).values())
        teams = [(name, name) for name in names]
        if path and path.stem not in names:
            teams.append((Path(self._source.name).stem, f"New team: {path.stem}"))
        self.team = Picker("Into the team", [(None, "Automatic"), *teams], 16)
        self.team.setToolTip(tip("For the rows that name no team of their own"))
        self._captioned = {
            picker: frame(column(caption(picker.accessibleName()), picker, spacing=3))
            for picker in (self.sheet, self.encoding, self.dates, self.team)
        }
        for picker in (self.sheet, self.encoding):
            picker.picked.connect(self._read)
        self.dates.picked.connect(self._preview)
        self.team.picked.connect(self._on_team)

    def _make_preview(self) -> None:
        self.columns = Rows(self._make_line, spacing=6)
        self.table = Table("What each row would do")
        self.table.chosen.connect(self._show_detail)
        self.mender = RowMender()
        self.table.opened.connect(self.mender.take_focus)
        self._mending_timer = QTimer(self, singleShot=True, interval=250)
        self._mending_timer.timeout.connect(self._preview)
        self.mender.mended.connect(self._mending_timer.start)
        self.shared_numbers = Chip()
        self.tallies = {fate: Chip() for fate in _FATES}
        self.detail = Label(wraps=True)
        self.notes = Label(look="muted", wraps=True)
        self.notice = Notice()
        self.into_empty_team = QCheckBox()
        self.into_empty_team.setChecked(True)
        self.into_empty_team.hide()
        self.into_empty_team.toggled.connect(self._preview)
        self.skip = QCheckBox()
        self.ok = button("Import", self._import, "primary")
        self.skip.toggled.connect(self._update_buttons)
        self.ok.setDefault(True)

    def _lay_out(self, path: Path | None) -> None:
        self.columns.setContentsMargins(0, 0, 6, 0)
        listing = scrolled(self.columns)
        self._columns_card = card("Read each column as", listing, grows=listing)
        self._columns_card.setFixedWidth(290)
        head = row(caption("What each row will do"), None, self.shared_numbers, *self.tallies.values())
        right = card("", head, self.table, self.mender, self.detail, grows=self.table)
        title = Elided(self._source.name if path else "Type or paste players", "title")
        middle = row(self._columns_card, right, spacing=12, grows=right)
        foot = row(self.into_empty_team, self.skip, None, button("Cancel", self.reject), self.ok)
        top = row(title, *self._captioned.values(), spacing=12, grows=title)
        self.arrange(column(top, self.pasted, middle, self.notes, self.notice, foot, spacing=10, grows=middle))
        self.pasted.setVisible(not path)
        self.pasted.setFixedHeight(max(60, self.height() // 5))
        self._captioned[self.dates].hide()

    def open(self) -> None:
        super().open()
        self._read()
        if not self._source.path:
            self.pasted.setFocus()
        elif self.mender.isVisible():
            self.mender.take_focus()
        else:
            self.ok.setFocus()

    def focusNextPrevChild(self, is_next: bool) -> bool:
        order_tabs(self)
        return super().focusNextPrevChild(is_next)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a cell goes on to the next wrong one, or to Import, and never imports by itself."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or not self.mender.isAncestorOf(self.focusWidget()):
            super().keyPressEvent(event)
            return
        self._preview()
        wrong_rows = [outcome.row for outcome in self._outcomes.values() if outcome.fate == "wrong"]
        if not wrong_rows:
            self.ok.setFocus()
            return
        if self.table.key not in wrong_rows:
            self.table.select(wrong_rows[0])
            self._show_detail()
        self.mender.take_focus()

    def _offer_sheets(self) -> None:
        try:
            with long_work(self, _READING):
                names = importing.sheet_names(self._source)
        except Refusal:
            names = []  # reading it will say why
        self.sheet.offer([(None, "Automatic"), *((name, name) for name in names)])
        self._captioned[self.sheet].setVisible(bool(names))
        self._captioned[self.encoding].setVisible(bool(self._source.path) and not names)

    def _make_line(self) -> ColumnLine:
        line = ColumnLine()
        line.meaning.picked.connect(lambda: self._on_column(line))
        return line

    def _on_column(self, changed: ColumnLine) -> None:
        """Leaves out any other column that was read as the same thing."""
        for line in self.columns.shown:
            if line is not changed and line.meaning.value == changed.meaning.value:
                line.meaning.show_value("")
        self._preview()

    def _on_team(self) -> None:
        self._has_chosen_team = True
        self._preview()

    def _read(self) -> None:
        """Reads the source afresh, and shows its columns and the preview."""
        store = self._bridge.store
        old_headings = self._headings
        self._typing_timer.stop()
        self._source = Source(self._source.path, self.pasted.toPlainText(), self.sheet.value, self.encoding.value)
        try:
            with long_work(self, _READING), pulse.stoppable():
                self._headings = importing.headings(store, self._source)
        except Refusal as refusal:
            self._headings = []
            self.columns.take(0)
            self._show(None, str(refusal))
            return
        self._show_columns(old_headings)
        team_id = self._bridge.team_id
        if team_id and not self._has_chosen_team:
            has_teams = any(heading.read_as == "Team" and heading.example for heading in self._headings)
            self.team.show_value(None if has_teams else store.teams.get(team_id).name)
        self._empty_team = None
        self._preview()
        self._offer_the_empty_team()

    def _offer_the_empty_team(self) -> None:
        named = {outcome.team for outcome in self._outcomes.values() if outcome.fate != "wrong"}
        if "Team" in self._titles():
            self._empty_team = importing.empty_team_meant(self._bridge.store, self._bridge.team_id, named)
        self.into_empty_team.setVisible(bool(self._empty_team))
        if self._empty_team:
            words = f"Put them in {literal(self._empty_team, 30)}, not a new team called {literal(named.pop(), 30)}"
            self.into_empty_team.setText(words)
            self._preview()

    def _show_columns(self, old_headings: list[Heading]) -> None:
        """Lists the columns. If they are the same as before, the user's choices for them stay."""
        campaign = self._bridge.store.campaign
        known = importing.known_titles(campaign.sport, campaign.ratings)
        chosen = []
        if _without_examples(old_headings) == _without_examples(self._headings):
            chosen = [line.meaning.value for line in self.columns.shown]
        lines = self.columns.take(min(_MOST_LISTED, len(self._headings)))
        for line, heading in zip(lines, self._headings, strict=False):
            line.show_heading(heading, known)
        for line, meaning in zip(lines, chosen, strict=False):
            line.meaning.show_value(meaning)

    def _titles(self) -> tuple[str, ...]:
        chosen = [line.meaning.value for line in self.columns.shown]
        unlisted = [heading.read_as for heading in self._headings[len(chosen) :]]
        return (*chosen, *unlisted)

    def _command(self, *, skips_wrong: bool) -> ImportRoster:
        source = replace(self._source, titles=self._titles(), dates=self.dates.value, mends=self.mender.mends)
        if self._empty_team and self.into_empty_team.isChecked():
            titles = tuple("" if title == "Team" else title for title in self._titles())
            return ImportRoster(replace(source, titles=titles), self._empty_team, skips_wrong)
        return ImportRoster(source, self.team.value, skips_wrong)

    def _preview(self) -> None:
        self._mending_timer.stop()
        self._captioned[self.dates].setVisible(any(title in _DATE_TITLES for title in self._titles()))
        if not self._headings:
            return
        try:
            with long_work(self, _READING):
                self._show(self._bridge.runner.rehearse(self._command(skips_wrong=True)))
        except Refusal as refusal:
            self._show(None, str(refusal))

    def _show(self, done: Done | None, error: str = "") -> None:
        outcomes = cast(list[Outcome], done.result) if done else []
        self._outcomes = {outcome.row: outcome for outcome in outcomes}
        self._error = error
        is_only_names = self._titles() in ((), ("Name",))
        self._columns_card.setVisible(not is_only_names)
        # A row that is being mended stays where it is.
        on_top = {mend.row for mend in self.mender.mends if mend.row in self._rows_on_top}
        on_top |= {outcome.row for outcome in outcomes if outcome.fate == "wrong"}
        self._rows_on_top = on_top
        wrong_first = sorted(outcomes, key=lambda outcome: outcome.row not in on_top)
        rows = []
        for outcome in wrong_first:
            pulse.beat()
            rows.append((outcome.row, _cells(outcome)))
        self.table.fill(_COLUMNS, rows, "Nothing changes until you press Import.")
        if self.table.key is None:
            self.table.select(min(on_top, default=None))
        warned = sum(1 for outcome in outcomes if outcome.warning)
        self.shared_numbers.say(f"▲ {count(warned, 'row shares', 'rows share')} a number" if warned else "", "nagging")
        fates = Counter[str](outcome.fate for outcome in outcomes)
        for fate, (text, tone) in _FATES.items():
            self.tallies[fate].say(text.replace(" ", f" {fates[fate]:,} ") if fates[fate] else "", tone)
        # The summary and the wrong rows are in the table already.
        said = done.said[1:] if done else ()
        notes = [line for line in said if not line.startswith(("Row ", "…"))]
        self.notes.setText(" ".join(notes)[:700])
        self.notes.setVisible(bool(notes))
        self.notice.say(error if self._source.path or self._source.pasted.strip() else "")
        self._show_detail()
        self._update_buttons()

    def _show_detail(self) -> None:
        chosen = self._outcomes.get(self.table.key or 0)
        self.mender.show_row(chosen, self._titles())
        self.detail.setVisible(chosen is not None)
        if chosen:
            self.detail.setText(f"Row {chosen.row}. {_details(chosen)}"[:500].strip())
            restyle(self.detail, "look", "error" if chosen.fate == "wrong" else "")

    def _update_buttons(self) -> None:
        wrong = sum(1 for outcome in self._outcomes.values() if outcome.fate == "wrong")
        good = len(self._outcomes) - wrong
        self.skip.setText(f"Skip the {count(wrong, 'wrong row')}")
        self.skip.setVisible(bool(wrong and good))
        why_not = None
        if self._error:
            why_not = self._error
        elif not good:
            why_not = "No row can be imported."
        elif wrong and not self.skip.isChecked():
            why_not = "Mend the wrong rows, or tick the box to skip them."
        allow(self.ok, why_not)
        self.ok.setText(f"Import {count(good, 'player')}" if good else "Import")

    def _import(self) -> None:
        def close(outcome: Done | OpenRoll) -> None:
            self.accept()
            team_ids = [imported.team_id for imported in cast(list[Outcome], outcome.result) if imported.team_id]
            self._bridge.show_team(team_ids[0])
            self._bridge.screen_wanted.emit("roster", None)

        if self._typing_timer.isActive():  # what was typed last has not been shown yet
            self._read()
            return
        with long_work(self, "Importing…"):
            self._bridge.send(self._command(skips_wrong=self.skip.isChecked()), close, self.notice.say)


def _without_examples(headings: list[Heading]) -> list[tuple[str, str]]:
    return [(heading.title, heading.read_as) for heading in headings]


def _details(outcome: Outcome) -> str:
    return f"▲ {outcome.warning} {outcome.detail}".strip() if outcome.warning else outcome.detail


def _cells(outcome: Outcome) -> list[Cell]:
    return [
        Cell(str(outcome.row), "muted", outcome.row),
        Cell(outcome.name, "bold"),
        Cell(outcome.team, "muted"),
        Cell(chips=[_FATES[outcome.fate]]),
        Cell(_details(outcome), "" if outcome.fate == "wrong" or outcome.warning else "muted"),
    ]
