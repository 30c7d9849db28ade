"""A finished match: its report, and its moves one by one."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSlider, QWidget

from sideline.rules.tlachtli.court import parse_court
from sideline.rules.tlachtli.match import FIGURES, Match, Step
from sideline.rules.wording import short_date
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
    """For a group that plays by post: what has happened, and where everyone stands."""
    board = steps[-1].board if steps and match.is_over else match.board
    head = f"{match.teams[0]} {board.score[0]} : {board.score[1]} {match.teams[1]}, on {match.court.name}"
    damage, where = steps[-1].damage if steps and match.is_over else match.damage, []
    for piece in board.pieces:
        pilot, lost = match.figures[piece.player_id], damage.get(piece.player_id)
        where.append(
            f"{SIGNS[piece.side]} {pilot.number} {pilot.name}: {piece.hex}" + (f", frame −{lost}" if lost else "")
        )
    turn = [f"{match.figures[match.acting].name} is to act."] if match.acting else []
    return "\n".join((head, "", *(step.text for step in steps), "", f"The ball: {board.ball}", *where, *turn))


def fill_figures(table: Table, match: Match, titles: Sequence[str]) -> None:
    rows = []
    for key, each in sorted(match.figures.items(), key=lambda one: one[1].side):
        values = (getattr(each, FIGURES[title]) for title in titles)
        rows.append(
            (
                key,
                [
                    Cell(f"{SIGNS[each.side]} {each.number} {each.name}"),
                    *(Cell(str(value), "" if value else "muted", value) for value in values),
                ],
            )
        )
    table.fill((Column("Pilot", 14, 1), *(Column(title, len(title) * 0.85 + 1) for title in titles)), rows)


class MatchReport(Dialog):
    def __init__(self, parent: QWidget, match: Match) -> None:
        super().__init__(parent, "Match report")
        self.table = Table("Each pilot's figures")
        fill_figures(self.table, match, list(FIGURES))
        facts = Label(
            f"{short_date(match.day)}, {match.court.name}, {match.round} rounds.",
            "muted",
            wraps=True,
        )
        notes = Label("\n".join(match.notes[-_MOST_NOTES:]), wraps=True)
        close = row(None, button("Close", self.accept, "primary"))
        self.arrange(
            column(Label(match.result, "title", wraps=True), facts, self.table, notes, close, grows=self.table)
        )
        self.resize(1080, 200 + 28 * min(8, len(match.figures)) + 16 * len(match.notes[-_MOST_NOTES:]))


class ReplayPane(QWidget):
    left = Signal()
    another = Signal()

    _match: Match

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._store, self._steps, self._matches = bridge.store, list[Step](), list[Match]()
        leave = button("Free play", self.left.emit, "small")
        self.card = BoardCard(bridge, lambda: recap(self._match, self._steps[: self.slider.value() + 1]), leave)
        self.which, self.result, self.figures = (
            Picker("Match"),
            Label(look="title", wraps=True),
            Table("Goals and blocks"),
        )
        self.which.picked.connect(self._show_match)
        self.slider, self.words, self.count = QSlider(Qt.Orientation.Horizontal), Label(wraps=True), Label(look="muted")
        self.slider.setAccessibleName("Step through the match")
        self.slider.valueChanged.connect(self._show_step)
        self.words.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.words.setFixedHeight(4 * self.fontMetrics().lineSpacing())
        self.back, self.on = (
            button("‹ Back", partial(self._step_by, -1), "small"),
            button("On ›", partial(self._step_by, 1), "small"),
        )
        self.goal = button("Next goal", self._go_to_a_goal, "small")
        report = button("Full report…", lambda: MatchReport(self.window(), self._match).open())
        ending = card(
            "",
            self.which,
            self.result,
            self.figures,
            row(report, button("New match…", self.another.emit, "primary")),
            grows=self.figures,
        )
        steps = card(
            "Move by move",
            self.slider,
            row(self.back, self.on, None, self.count, None, self.goal, spacing=5),
            self.words,
        )
        (side := frame(column(ending, steps, spacing=8, grows=ending))).setFixedWidth(350)
        self.setLayout(row(self.card, side, spacing=10, grows=self.card))

    def refresh(self) -> None:
        if (found := arena.matches(self._store, MOST_EARLIER)) != self._matches:
            self._matches = found
            self.which.offer((back, f"{short_date(each.day)}: {each.score}") for back, each in enumerate(found))
            self.which.show_value(0)
            self._show_match(0)
        else:
            self._show_step()

    def _step_by(self, steps: int) -> None:
        self.slider.setValue(self.slider.value() + steps)

    def _go_to_a_goal(self) -> None:
        goals = [index for index, step in enumerate(self._steps) if step.is_goal]
        self.slider.setValue(next((index for index in goals if index > self.slider.value()), goals[0]))

    def _show_match(self, back: int) -> None:
        self._match, self._steps = self._matches[back], arena.replay(self._store, back)
        self.result.setText(self._match.result)
        allow(self.goal, None if any(step.is_goal for step in self._steps) else "Nobody scored.")
        fill_figures(self.figures, self._match, ("Goals", "Shots", "Blocks"))
        self.slider.setRange(0, len(self._steps) - 1)
        self.slider.setValue(self.slider.maximum())
        self._show_step()

    def _show_step(self) -> None:
        at, match = self.slider.value(), self._match
        step = self._steps[at]
        tokens = {
            key: Token(each.number, each.name, damage=step.damage.get(key, 0)) for key, each in match.figures.items()
        }
        self.card.view.show_position(parse_court(match.court), step.board, tokens, step.player_id)
        self.card.view.court.show_aim(step.flight)
        self.card.view.fly(step.flight or [step.board.ball], lingers=step.is_goal)
        self.card.show_match(match, step.board, f"Round {step.round}")
        self.words.setText(step.text + (f"\nDice: {step.dice}" if step.dice else ""))
        self.count.setText(f"{at + 1} of {len(self._steps)}")
        allow(self.back, None if at else "This is the start.")
        allow(self.on, None if at < self.slider.maximum() else "This is the end.")
