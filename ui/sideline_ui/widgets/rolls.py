"""Rolls other than challenges, drawn with their odds: END checks, and the pools and tables of an at-bat."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from sideline.rules.d20_tables import PoolRoll, Roll, TableRoll
from sideline.rules.injuries import EndAsk
from sideline.rules.wording import count, percent
from sideline.services.engine.runner import Done, OpenRoll
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Elided, Label, Rows, column, row, tip
from sideline_ui.widgets.dice import D20Strip, DiceRow, Die, dice_of

_MOST_CHECKS = 2
_SMALL_DIE = 22


def is_end_check(roll: Roll) -> bool:
    return isinstance(roll.ask, EndAsk)


class TableView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.title = Label(look="bold", wraps=True)
        self.outcome = Label(look="muted")
        self.strip = D20Strip()
        self.setLayout(column(row(self.title, self.outcome, grows=self.title), self.strip, spacing=2))

    def show_roll(self, roll: TableRoll) -> None:
        ask = roll.ask
        self.title.setText(ask.title)
        if roll.face:
            self.outcome.setText(f"{roll.face}: {ask.band_of(roll.face).outcome}")
        else:
            self.outcome.setText(ask.against if isinstance(ask, EndAsk) else "")
        self.strip.show_roll(roll)


class _PoolLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.skill = Label(look="muted")
        self.skill.setFixedWidth(self.fontMetrics().horizontalAdvance("Pitching") + 4)
        self.dice = DiceRow(_SMALL_DIE)
        self.setLayout(row(self.skill, self.dice, spacing=4, grows=self.dice))

    def show_roll(self, roll: PoolRoll) -> None:
        self.skill.setText(roll.ask.title.rpartition(": ")[2])
        self.dice.show_dice(dice_of(roll.ask.pool, roll.dice))
        words = f"{roll.ask.title}, {roll.ask.detail}"
        if roll.dice:
            words += f": {count(roll.dice.successes, 'success', 'successes')}"
        self.setAccessibleName(words)
        for part in (self, self.dice):
            part.setToolTip(tip(words))


class _FaceLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.die = DiceRow(_SMALL_DIE)
        self.die.setFixedWidth(_SMALL_DIE + 4)
        self.outcome = Elided()
        self.outcome.setFixedWidth(104)
        self.setLayout(row(self.die, self.outcome, spacing=2))

    def show_face(self, roll: TableRoll, face: int) -> None:
        band = roll.ask.band_of(face)
        self.die.show_dice([Die(str(face))])
        self.outcome.setText(f"{band.outcome} {percent(band.chance)}")
        for part in (self, self.die):
            part.setToolTip(tip(f"{roll.ask.title}\n{roll.ask.detail}"))


class RollsView(QWidget):
    """Pools on the left, the d20s that they led to on the right, and below them the whole of a table that waits."""

    def __init__(self) -> None:
        super().__init__()
        self.pools = Rows(_PoolLine, 3)
        self.faces = Rows(_FaceLine, 3)
        self.waiting = TableView()
        self.setLayout(column(row(self.pools, self.faces, grows=self.pools), self.waiting))

    def show_rolls(self, rolls: Sequence[Roll]) -> None:
        pools = [roll for roll in rolls if isinstance(roll, PoolRoll)]
        tables = [roll for roll in rolls if isinstance(roll, TableRoll)]
        read = [(roll, roll.face) for roll in tables if roll.face]
        for pool_line, pool in zip(self.pools.take(len(pools)), pools, strict=True):
            pool_line.show_roll(pool)
        for face_line, (roll, face) in zip(self.faces.take(len(read)), read, strict=True):
            face_line.show_face(roll, face)
        is_waiting = len(read) < len(tables)
        if is_waiting:
            self.waiting.show_roll(tables[-1])
        self.waiting.setVisible(is_waiting)
        self.setVisible(bool(rolls))


class EndChecks(Rows[TableView]):
    """The END checks that the table is making, or has just made on this screen. It takes no room otherwise."""

    changed = Signal()

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(TableView, 8)
        self._bridge = bridge
        bridge.asked.connect(self._on_asked)
        bridge.finished.connect(self._on_finished)
        self._on_asked(bridge.runner.open_roll)

    def clear(self) -> None:
        """Drops the checks that are over."""
        self._on_asked(self._bridge.runner.open_roll)

    def _on_asked(self, roll: OpenRoll | None) -> None:
        self._show(roll.rolls if roll else ())

    def _on_finished(self, done: Done) -> None:
        holder = self.parentWidget()
        if holder and holder.isVisible() and not self._bridge.runner.open_roll:
            self._show(done.rolls)

    def _show(self, rolls: Sequence[Roll]) -> None:
        checks = [roll for roll in rolls if isinstance(roll, TableRoll) and is_end_check(roll)][-_MOST_CHECKS:]
        for view, check in zip(self.take(len(checks)), checks, strict=True):
            view.show_roll(check)
        self.setHidden(not checks)
        self.changed.emit()
