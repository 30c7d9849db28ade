"""The box score."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from sideline.rules.baseball import box_score
from sideline.rules.baseball.game import Game, Side
from sideline.rules.wording import short_date
from sideline.services.engine.command import Store
from sideline_ui.sports.baseball.diamond.field import LineScore
from sideline_ui.widgets.basics import Elided, Label, button, column, row, scrolled
from sideline_ui.widgets.dialogs import Dialog
from sideline_ui.widgets.fields import Picker
from sideline_ui.widgets.table import Cell, Column, Row, Table

MOST_EARLIER = 200


def _figures(values: Sequence[int | str], look: str = "") -> list[Cell]:
    look_of_zero = look or "muted"
    return [Cell(text, look_of_zero if text == "0" else look) for text in map(str, values)]


class SideBox(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name = Elided(look="title")
        self.notes = Label(look="muted", wraps=True)
        self.batting = Table("Batting", sorts=False)
        self.pitching = Table("Pitching", sorts=False)
        for table in (self.batting, self.pitching):
            table.verticalHeader().setMinimumSectionSize(1)
            table.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        self.setLayout(column(self.name, self.batting, self.notes, self.pitching, spacing=4))

    def show_side(self, game: Game, side: Side) -> None:
        self.name.setText(side.name)
        starters = {spot.player_id for spot in side.opening}
        rows: list[Row] = []
        for player_id, line in box_score.hitters(side):
            indent = "" if player_id in starters else "   "
            name = Cell(indent + game.names[player_id])
            rows.append((player_id, [name, Cell(line.positions, "muted"), *_figures(box_score.batting_figures(line))]))
        totals = box_score.batting_figures(*side.batting.values())
        rows.append((0, [Cell("Total", "bold"), Cell(), *_figures(totals, "bold")]))
        figures = (Column(title, 4 if title in ("Won", "Lost") else 3) for title in box_score.BATTING_TITLES)
        self.batting.fill((Column("Hitter", 12, 1), Column("Pos", 4.5), *figures), rows)
        self.notes.setText(box_score.notes(game, side))
        rows = [
            (player_id, [Cell(game.names[player_id]), *_figures(box_score.pitching_figures(line))])
            for player_id, line in side.pitching.items()
        ]
        self.pitching.fill((Column("Pitcher", 12, 1), *(Column(title, 4) for title in box_score.PITCHING_TITLES)), rows)
        for table in (self.batting, self.pitching):
            table.show_every_row()


class BoxScore(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.sides = (SideBox(), SideBox())
        self.setLayout(column(*self.sides, None, spacing=16))

    def show_game(self, game: Game) -> None:
        for box, side in zip(self.sides, game.sides, strict=True):
            box.show_side(game, side)


class EarlierGames(Dialog):
    def __init__(self, parent: QWidget, store: Store) -> None:
        super().__init__(parent, "Earlier games")
        self._games = [game for game in store.games.newest(Game, MOST_EARLIER) if game.is_over]
        self.game = Picker(
            "Game", [(index, f"{short_date(game.day)}: {game.summary}") for index, game in enumerate(self._games)]
        )
        self.line = LineScore()
        self.box = BoxScore()
        self.game.picked.connect(self._show)
        area = scrolled(self.box)
        self.arrange(column(self.game, self.line, area, row(None, button("Close", self.accept)), grows=area))
        self.resize(780, 640)
        self._show(0)

    def _show(self, index: int) -> None:
        self.line.show_game(self._games[index])
        self.box.show_game(self._games[index])
