"""The cards beside the field: the batting order, the pitcher and the next hitter."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from sideline.rules.baseball.ballpark import Ballpark
from sideline.rules.wording import count
from sideline.services.engine.command import Store
from sideline.services.league.portraits import Face, face_of
from sideline.services.reports.links import Link, to_player
from sideline.services.sports.baseball import dugout
from sideline.services.sports.baseball.dugout import HitterCard, OrderRow, PitcherCard
from sideline_ui.widgets import status
from sideline_ui.widgets.basics import Elided, Label, button, caption, column, frame, literal, row, tip
from sideline_ui.widgets.contest import ShareBar
from sideline_ui.widgets.links import LinkLabel
from sideline_ui.widgets.portrait import Portrait
from sideline_ui.widgets.table import Cell, Column, Table

_PORTRAIT = 44
_COLUMNS = (Column("", 2), Column("Hitter", 5, 1), Column("", 2.6), Column("Today", 8.6), Column("Left", 3.6))
_POSITION = 2  # the column that a narrow window leaves out
_TODAY = 3  # and the one that a small window leaves out too
_HEIGHT_FOR_EVERYTHING = 380  # with less, headings give their room to the hitters


def _cells(line: OrderRow, challenges: int) -> list[Cell]:
    look = "bold" if line.is_up else ""
    state, tone = status.state_tag(line.sheet)
    chips = [(state[0], tone)] if line.sheet.injuries else []
    if line.has_bennie:
        chips.append(("★", "good"))
        state = f"{state}\n★ Has a bennie to spend".strip()
    left = line.challenges_left
    circles = "●" * left + "○" * (challenges - left) if challenges <= 3 else str(left)
    return [
        Cell(f"{line.place + 1}{'▸' if line.is_up else ''}", look or "muted"),
        Cell(
            line.name, look, tip=f"{line.full_name}\n{state}".strip(), chips=chips, links=[to_player(line.sheet.player)]
        ),
        Cell(line.position, "muted"),
        Cell(line.day, look, tip="Hits and at-bats today, and the best of the rest"),
        Cell(circles, "muted", tip=f"{count(left, 'challenge')} left"),
    ]


class PitcherView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name = LinkLabel(look="bold")
        self.pool = Label(look="muted")
        self.line = Elided(look="muted")
        self.bar = ShareBar()
        self.tiring = Label()
        name = row(self.name, self.pool, grows=self.name)
        self.portrait = Portrait(_PORTRAIT)
        words = column(name, self.line, row(self.bar, self.tiring, grows=self.bar), spacing=1)
        self.setLayout(row(self.portrait, words, spacing=6, grows=words))

    def show_card(self, pitcher: PitcherCard, face: Face) -> None:
        self.portrait.show_face(face, pitcher.name)
        self.name.show_link(Link("player", pitcher.player_id, pitcher.name))
        self.pool.setText(pitcher.pool)
        self.line.setText(pitcher.line)
        self.tiring.setText(pitcher.tiring)
        colour = "nagging_bar" if pitcher.stamina_used > 0.75 else "accent"
        self.bar.show_shares((pitcher.stamina_used, "serious_bar" if pitcher.is_tired else colour))
        self.setToolTip(tip(pitcher.explanation))


class HitterView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name = LinkLabel(look="bold")
        self.pool = Label(look="muted")
        self.season = Elided(look="muted")
        self.today = Elided(look="muted")
        self.portrait = Portrait(_PORTRAIT)
        self._picture = frame(row(self.portrait))  # a portrait shows itself whenever it is given a face
        words = column(row(self.name, self.pool, None), self.season, self.today, spacing=1)
        self.setLayout(row(self._picture, words, grows=words))

    def flatten(self, is_flat: bool) -> None:
        """Leaves only the name and the dice, on one line."""
        for part in (self._picture, self.season, self.today):
            part.setVisible(not is_flat)
        self.setContentsMargins(6 if is_flat else 0, 0, 0, 0)

    def show_card(self, hitter: HitterCard, face: Face, *, is_next: bool) -> None:
        self.portrait.show_face(face, hitter.name)
        self.name.setText(f"{'Next up' if is_next else 'At bat'}: {hitter.name}")
        self.name.lead_to(Link("player", hitter.player_id, hitter.name))
        self.pool.setText(hitter.pool)
        self.season.setText(hitter.season)
        self.today.setText(hitter.today)


class Dugout(QWidget):
    """One side's order, and the pitcher who faces it. It turns to the batting side at each change of sides."""

    change_wanted = Signal(int, int)  # a side, and a place in its order
    _park: Ballpark

    def __init__(self, store: Store, substitute: QWidget) -> None:
        super().__init__()
        self._store = store
        self.side = 0
        self._is_narrow = False
        self._has_room = True
        self._half: tuple[int, int] | None = None
        self.teams = [button("", partial(self._show_side, side), "small") for side in range(2)]
        for team in self.teams:
            team.setCheckable(True)
            team.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.order = Table("Batting order", sorts=False)
        self.order.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.order.verticalHeader().setMinimumSectionSize(1)
        self.order.opened.connect(lambda: self.change_wanted.emit(self.side, self.order.key or 0))
        self.note = Elided(look="muted")
        self.pitcher = PitcherView()
        self._pitching = LinkLabel(look="caption")
        head = row(caption("Batting order"), None, substitute)
        parts = column(head, row(*self.teams, spacing=5), self.order, self.note, spacing=4, grows=self.order)
        order = frame(parts, "card", (12, 7))
        pitching = frame(column(self._pitching, self.pitcher, spacing=3), "card", (12, 8))
        self.setLayout(column(order, pitching, grows=order))

    def show_park(self, park: Ballpark) -> None:
        self._park = park
        game = park.game
        for team, side in zip(self.teams, game.sides, strict=True):
            team.setText(literal(side.name, 17))
            team.setToolTip(tip(f"The batting order of {side.name}"))
        if self._half != (game.inning, game.half):
            self._half = (game.inning, game.half)
            self.side = game.half
        self._show_side(self.side)

    def resizeEvent(self, event: QResizeEvent) -> None:
        has_room = self.height() >= _HEIGHT_FOR_EVERYTHING
        for part in (self.order.horizontalHeader(), self.note, self._pitching):
            part.setVisible(has_room)
        padding = 10 if has_room else 5
        self.order.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + padding)
        has_changed = has_room != self._has_room
        self._has_room = has_room
        if has_changed and self._half:
            self._show_side(self.side)
        QTimer.singleShot(0, self, self._scroll_to_the_hitter)  # once the table has its new size

    def _scroll_to_the_hitter(self) -> None:
        self.order.scrollTo(self.order.currentIndex())

    def shorten(self, is_narrow: bool) -> None:
        has_changed = is_narrow != self._is_narrow
        self._is_narrow = is_narrow
        if has_changed and self._half:
            self._show_side(self.side)

    def _show_side(self, side: int) -> None:
        self.side = side
        for index, team in enumerate(self.teams):
            team.setChecked(index == side)
        order = dugout.batting_order(self._park, side)
        columns = list(_COLUMNS)
        rows = [(line.place, _cells(line, order.challenges)) for line in order.rows]
        if self._is_narrow:
            left_out = slice(_POSITION, _TODAY if self._has_room else _TODAY + 1)
            del columns[left_out]
            for _, cells in rows:
                del cells[left_out]
        self.order.fill(columns, rows)
        self.order.select(next((line.place for line in order.rows if line.is_up), None))
        self.note.setText(order.note)
        fielding = self._park.game.sides[1 - side]
        self._pitching.setText(f"Pitching for {fielding.name}".upper())
        self._pitching.lead_to(Link("team", fielding.team_id, fielding.name))
        pitcher = dugout.pitcher_card(self._park, 1 - side)
        self.pitcher.show_card(pitcher, face_of(self._store, pitcher.player_id))
