"""The box score of a scheduled game, in either sport."""

from PySide6.QtWidgets import QWidget

from sideline.rules.wording import listed
from sideline.services.reports.box_score import BoxLine, BoxScore
from sideline_ui.widgets.basics import Label, button, column, row
from sideline_ui.widgets.dialogs import Dialog
from sideline_ui.widgets.table import Cell, Column, Table


class BoxScoreDialog(Dialog):
    def __init__(self, parent: QWidget, box: BoxScore) -> None:
        super().__init__(parent, "The game's figures")
        figure_columns = [Column(title, len(title) + 1.5) for title in box.titles]
        self.table = Table("Figures")
        self.table.fill(
            (Column("Player", 15, 1), Column("Team", 12, 1), *figure_columns),
            [(line.player_id, _cells(line)) for line in box.lines],
        )
        score = Label(box.score, "title", wraps=True)
        hurt = Label(f"Hurt: {listed(box.hurt) or 'nobody'}.", wraps=True)
        foot = row(None, button("Close", self.accept))
        self.arrange(column(score, self.table, hurt, foot, grows=self.table))
        self.resize(940, 600)


def _cells(line: BoxLine) -> list[Cell]:
    figures = [Cell(str(value), "" if value else "muted", order=-value) for value in line.figures]
    return [Cell(line.name), Cell(line.team, "muted"), *figures]
