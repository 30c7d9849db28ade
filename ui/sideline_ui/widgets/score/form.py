"""The form for a score, the injuries and, if they are wanted, the players' lines."""

from datetime import timedelta

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QWidget

from sideline.rules.injuries import SIDELINE_TABLE, Injury
from sideline.rules.season.fixtures import Fixture
from sideline.rules.wording import count, listed
from sideline.services.calendar.scores import EnterScore, ResetGame
from sideline.services.reports import choices, typed_lines
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Elided, Label, Rows, allow, button, column, frame, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.double_click import ignore_double_clicks
from sideline_ui.widgets.fields import NumberBox, Picker
from sideline_ui.widgets.score.lines_pane import LinesPane

_BESIDE_THE_LINES = 56  # the dialog's margins, and the scroll bar that substitutes may bring
_AROUND_THE_CURSOR = 70  # pixels that are kept in sight, so that the totals show under a table's last line


class InjuryLine(QWidget):
    def __init__(self, bridge: Bridge, fixture: Fixture) -> None:
        super().__init__()
        store = bridge.store
        self._day = fixture.day
        self.player = Picker("Who was hurt", [(None, "Nobody"), *choices.players_in(store, fixture)], 26)
        # Each kind's value is the attribute that it lowers, and the days out.
        nagging = [((name, None), f"▲ {name} −1") for name in store.campaign.ratings.attributes]
        serious = [(("", days), f"✚ {days} days") for _, days in SIDELINE_TABLE]
        whole_season = (("", None), "✚ The season")
        self.kind = Picker("The injury", [*nagging, *serious, whole_season], 10)
        self.setLayout(row(self.player, self.kind, grows=self.player))

    @property
    def injury(self) -> Injury:
        attribute, days = self.kind.value
        back_on = self._day + timedelta(days) if days else None
        return Injury(self.player.value, "nagging" if attribute else "serious", self._day, attribute, back_on)


class ScoreForm(Form):
    def __init__(self, parent: QWidget, bridge: Bridge, fixture: Fixture) -> None:
        super().__init__(parent, "Correct the result" if fixture.is_played else "Enter the score", "Save", self._save)
        self._bridge = bridge
        self._fixture = fixture
        self._options = typed_lines.score_options(bridge.store, fixture)
        self._has_warned = False  # that closing would lose what was typed
        self.pane: LinesPane | None = None
        self.away = NumberBox("Away score", 0, 999, fixture.away_score or 0)
        self.home = NumberBox("Home score", 0, 999, fixture.home_score or 0)
        self._add_scores()
        self._pane_layout = column()
        self._pane_holder = frame(self._pane_layout)
        self._pane_holder.hide()
        self.add("", self._pane_holder)
        self._add_what_it_has()
        self.injuries = Rows(lambda: InjuryLine(bridge, fixture), spacing=4)
        self.injuries.hide()
        self.add("", self.injuries)
        self._add_buttons()
        self.help = Elided(look="muted")
        assert isinstance(self._foot, QHBoxLayout)
        self._foot.takeAt(0)  # the stretch, whose room the help takes
        self._foot.insertWidget(0, self.help, 1)
        self.setMinimumWidth(520)
        if self._options.has_lines and not self._options.has_plays:
            self._open_lines()
        self._follow_the_score()

    def _add_scores(self) -> None:
        fixture = self._fixture
        self.called = QCheckBox("It was called early, as a tie")
        self.called.setChecked(fixture.is_played and fixture.winner_id is None)
        allow(self.called, self._options.why_not_level)
        scores = row()
        for box, team_id, role in ((self.away, fixture.away_id, "Away"), (self.home, fixture.home_id, "Home")):
            scores.addLayout(row(Label(role), box, Elided(self._options.teams[team_id], "bold")))
            scores.addSpacing(12)
            box.setKeyboardTracking(True)
            box.valueChanged.connect(self._follow_the_score)
        scores.addStretch()
        self.add("", scores)
        self.add("", self.called)
        if reason := self._options.why_winner_stands:
            self.add("", Label(f"The score can be corrected. {reason}", "muted", wraps=True))

    def _add_what_it_has(self) -> None:
        """Adds the choices about what a played game has already: its lines, its plays and its injuries."""
        options = self._options
        self.drops_lines = QCheckBox("Drop the players' lines" + (" and the plays" if options.has_plays else ""))
        self.drops_plays = QCheckBox("Drop the plays, and keep these lines")
        self.drops_lines.toggled.connect(self._pane_holder.setDisabled)
        self.drops_lines.toggled.connect(self.drops_plays.setDisabled)
        self.drops_plays.hide()
        if options.has_plays:
            warning = "If you change the score or the lines, this game's plays will no longer add up to them."
            self.add("", Label(f"{warning} {options.how_to_keep_plays}".strip(), "muted", wraps=True))
        if options.has_lines:
            self.add("", row(self.drops_plays, self.drops_lines, None, spacing=18))
        self.drops = QCheckBox(f"Strike out the {count(len(options.hurt), 'injury', 'injuries')} from this game")
        if options.hurt:
            self.add("", self.drops)
            self.add("", Label(listed(options.hurt), "muted", wraps=True))

    def _add_buttons(self) -> None:
        verb = "Mend" if self._options.has_lines else "Type"
        self.type_lines = button(f"{verb} the &lines…", self._start_typing, "small", "Each player's figures (Alt+L)")
        self.add_injury = button("Add an injury", self._add_injury, "small")
        buttons = row(self.type_lines, self.add_injury, None)
        if self._fixture.is_played:
            reset = button("Reset to unplayed", self._reset, "small")
            allow(reset, self._options.why_not_reset)
            ignore_double_clicks(reset)
            buttons.addWidget(reset)
        self.add("", buttons)

    def _open_lines(self) -> LinesPane:
        pane = LinesPane(self._bridge.store, self._fixture, self._room().width() - _BESIDE_THE_LINES)
        self.pane = pane
        pane.edited.connect(self._follow_the_cursor)
        pane.left.connect(self._leave_the_lines)
        self._pane_layout.addWidget(pane)
        self._pane_holder.show()
        self.type_lines.hide()
        if self._options.has_plays:
            self.drops_plays.show()
        self.help.setText(pane.help())
        self._follow_the_score()
        self.setMinimumWidth(min(pane.minimumSizeHint().width() + _BESIDE_THE_LINES, self._room().width()))
        return pane

    def _start_typing(self) -> None:
        self.drops_lines.setChecked(False)
        pane = self._open_lines()
        pane.show()
        pane.tables[0].grid.setFocus()

    def _leave_the_lines(self, is_forward: bool) -> None:
        if not is_forward:
            self.home.setFocus()
        elif self._options.has_plays:
            self.drops_plays.setFocus()
        else:
            self.ok.setFocus()

    def _follow_the_score(self) -> None:
        home = self.home.value()
        away = self.away.value()
        # Nearly every form opens at 0–0, so that tie is offered only once it has been refused.
        is_level = home == away and (home > 0 or self.called.isChecked() or self.notice.isVisible())
        self.fields.setRowVisible(self.called, is_level and self._options.level_needs_calling)
        if self.pane:
            self.pane.show_score(home, away)

    def _follow_the_cursor(self) -> None:
        self._has_warned = False
        if self.pane:
            self.help.setText(self.pane.help())
        QTimer.singleShot(0, self, self._scroll_to_the_cursor)  # once the table has its new height

    def _scroll_to_the_cursor(self) -> None:
        if self.pane and (cursor := self.pane.cursor_in(self._body)):
            self._area.ensureVisible(cursor.x(), cursor.y(), _AROUND_THE_CURSOR, _AROUND_THE_CURSOR)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.ok.click()
        elif is_enter and self.type_lines.hasFocus():
            self.type_lines.click()
        else:
            super().keyPressEvent(event)

    def reject(self) -> None:
        """Esc, Cancel and the close box all come here."""
        if self._would_lose_lines() and not self._has_warned:
            self._has_warned = True
            self.help.setText("These lines are not saved.\nPress Cancel or Esc again to throw them away.")
        else:
            super().reject()

    def _would_lose_lines(self) -> bool:
        return self.pane is not None and self.pane.is_changed

    def _refuse(self, reason: str) -> None:
        super()._refuse(reason)
        self._follow_the_score()

    def _add_injury(self) -> None:
        self.injuries.show()
        self.injuries.take(len(self.injuries.shown) + 1)
        self.scroll_to(self.add_injury)

    def _save(self) -> None:
        lines = None
        if self.pane and self.pane.is_changed and not self.drops_lines.isChecked():
            lines = self.pane.lines
        command = EnterScore(
            self._fixture.id,
            self.home.value(),
            self.away.value(),
            injuries=tuple(line.injury for line in self.injuries.shown if line.player.value),
            drops_injuries=self.drops.isChecked(),
            lines=lines,
            drops_lines=self.drops_lines.isChecked(),
            drops_plays=self.drops_plays.isChecked(),
            was_called_level=self.called.isChecked(),
        )
        self.send(self._bridge, command)
        if self.pane and self.notice.isVisible() and not self.drops_lines.isChecked():
            self.pane.go_to_a_mismatch()

    def _reset(self) -> None:
        self.send(self._bridge, ResetGame(self._fixture.id, self.drops.isChecked()))
