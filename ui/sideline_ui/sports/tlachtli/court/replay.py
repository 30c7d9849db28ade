"""A finished match: its report, and its moves one by one."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QSlider, QWidget

from sideline.rules.statistics import Statistic, select
from sideline.rules.tlachtli.court import parse_court
from sideline.rules.tlachtli.match import Figures, Match, Step
from sideline.rules.tlachtli.statistics import STATISTICS, SUMMARY_COLUMNS
from sideline.rules.wording import long_date
from sideline.services.reports.links import Link
from sideline.services.sports.tlachtli import arena
from sideline_ui.bridge import Bridge
from sideline_ui.sports.tlachtli.court.board_card import SIGNS, BoardCard
from sideline_ui.sports.tlachtli.court.scene import Token
from sideline_ui.widgets.basics import Label, allow, button, card, column, frame, row
from sideline_ui.widgets.dialogs import Dialog
from sideline_ui.widgets.fields import Picker
from sideline_ui.widgets.table import Cell, Column, Table

MOST_EARLIER = 200
_MOST_NOTES = 14


def recap(match: Match, steps: Sequence[Step]) -> str:
    """Returns what has happened and where everyone stands, for a group that plays by post."""
    position = steps[-1] if steps and match.is_over else match
    board = position.board
    lines = [f"{match.teams[0]} {board.score[0]} : {board.score[1]} {match.teams[1]}, on {match.court.name}", ""]
    if match.is_friendly:
        lines[0] += " (a friendly)"
    if match.fate:
        lines.insert(1, f"{match.summary}.")
    lines += [step.text for step in steps]
    lines += ["", f"The ball: {board.ball}"]
    for piece in board.pieces:
        pilot = match.figures[piece.player_id]
        line = f"{SIGNS[piece.side]} {pilot.number} {pilot.name}: {piece.hex}"
        if damage := position.damage.get(piece.player_id):
            line += f", frame −{damage}"
        lines.append(line)
    if match.acting:
        lines.append(f"{match.figures[match.acting].name} is to act.")
    return "\n".join(lines)


def fill_figures(table: Table, match: Match, statistics: Sequence[Statistic[Figures]]) -> None:
    rows = []
    for player_id in sorted(match.figures, key=match.side_of):
        pilot = match.figures[player_id]
        values = [statistic.read(pilot) for statistic in statistics]
        figures = [Cell(str(value), "" if value else "muted", order=value) for value in values]
        name = Cell(f"{SIGNS[pilot.side]} {pilot.number} {pilot.name}", links=[Link("player", player_id, pilot.name)])
        rows.append((player_id, [name, *figures]))
    figure_columns = [Column(statistic.title, len(statistic.title) * 0.85 + 1) for statistic in statistics]
    table.fill((Column("Pilot", 14, 1), *figure_columns), rows)


class MatchReport(Dialog):
    def __init__(self, parent: QWidget, match: Match) -> None:
        super().__init__(parent, "Match report")
        self.table = Table("Each pilot's figures")
        self.table.setMinimumHeight(140)  # or long notes would squeeze it to one row
        fill_figures(self.table, match, STATISTICS)
        facts = Label(
            f"{long_date(match.day)}, {match.court.name}, {match.round} rounds.",
            "muted",
            wraps=True,
        )
        latest_notes = match.notes[-_MOST_NOTES:]
        notes = Label("\n".join(latest_notes), wraps=True)
        close = row(None, button("Close", self.accept, "primary"))
        self.arrange(
            column(Label(match.result, "title", wraps=True), facts, self.table, notes, close, grows=self.table)
        )
        self.resize(1080, 200 + 28 * min(8, len(match.figures)) + 16 * len(latest_notes))


class Stepper(QFrame):
    """The controls that step through a match, and the board that they move, which the caller lays out as `card`."""

    _match: Match

    def __init__(self, bridge: Bridge, *tools: QWidget) -> None:
        super().__init__()
        self._steps: Sequence[Step] = []
        self.card = BoardCard(bridge, lambda: recap(self._match, self._steps[: self.slider.value() + 1]), *tools)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.words = Label(wraps=True)
        self.count = Label(look="muted")
        self.slider.setAccessibleName("Step through the match")
        self.slider.valueChanged.connect(self.show_step)
        self.words.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.words.setFixedHeight(4 * self.fontMetrics().lineSpacing())
        self.back = button("‹ Back", partial(self._step_by, -1), "small")
        self.on = button("On ›", partial(self._step_by, 1), "small")
        self.goal = button("Next goal", self._go_to_a_goal, "small")
        buttons = row(self.back, self.on, None, self.count, None, self.goal, spacing=5)
        self.setLayout(column(card("Move by move", self.slider, buttons, self.words)))

    def show_match(self, match: Match, steps: Sequence[Step], at: int) -> None:
        self._match = match
        self._steps = steps
        allow(self.goal, None if any(step.is_goal for step in steps) else "Nobody scored.")
        self.slider.setRange(0, len(steps) - 1)
        self.slider.setValue(at)
        self.show_step()

    def _step_by(self, steps: int) -> None:
        self.slider.setValue(self.slider.value() + steps)

    def _go_to_a_goal(self) -> None:
        goals = [index for index, step in enumerate(self._steps) if step.is_goal]
        self.slider.setValue(next((index for index in goals if index > self.slider.value()), goals[0]))

    def show_step(self) -> None:
        at = self.slider.value()
        match = self._match
        step = self._steps[at]
        tokens = {
            player_id: Token(pilot.number, pilot.name, damage=step.damage.get(player_id, 0))
            for player_id, pilot in match.figures.items()
        }
        self.card.view.show_position(parse_court(match.court), step.board, tokens, step.player_id)
        self.card.view.court.show_aim(step.flight)
        self.card.view.fly(step.flight or [step.board.ball], lingers=step.is_goal)
        when = f"Friendly · Round {step.round}" if match.is_friendly else f"Round {step.round}"
        self.card.show_match(match, step.board, when)
        self.words.setText(step.text + (f"\nDice: {step.dice}" if step.dice else ""))
        self.count.setText(f"{at + 1} of {len(self._steps)}")
        allow(self.back, None if at else "This is the start.")
        allow(self.on, None if at < self.slider.maximum() else "This is the end.")


class ReplayPane(QWidget):
    left = Signal()
    another = Signal()

    _match: Match

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._store = bridge.store
        self._matches: list[Match] = []  # newest first
        self.stepper = Stepper(bridge, button("Free play", self.left.emit, "small"))
        self.card = self.stepper.card
        self.which = Picker("Match")
        self.result = Label(look="title", wraps=True)
        self.figures = Table("Goals and blocks")
        self.which.picked.connect(self._show_match)
        report = button("Full report…", lambda: MatchReport(self.window(), self._match).open())
        ending = card(
            "",
            self.which,
            self.result,
            self.figures,
            row(report, button("New match…", self.another.emit, "primary")),
            grows=self.figures,
        )
        side = frame(column(ending, self.stepper, spacing=8, grows=ending))
        side.setFixedWidth(350)
        self.setLayout(row(self.card, side, spacing=10, grows=self.card))

    def refresh(self) -> None:
        matches = arena.matches(self._store, MOST_EARLIER)
        if matches != self._matches:
            self._matches = matches
            self.which.offer((back, f"{long_date(match.day)}: {match.summary}") for back, match in enumerate(matches))
            self.which.show_value(0)
            self._show_match(0)
        else:
            self.stepper.show_step()

    def _show_match(self, back: int) -> None:
        self._match = self._matches[back]
        steps = arena.replay(self._store, back)
        self.result.setText(self._match.result)
        fill_figures(self.figures, self._match, select(STATISTICS, SUMMARY_COLUMNS))
        self.stepper.show_match(self._match, steps, at=len(steps) - 1)
