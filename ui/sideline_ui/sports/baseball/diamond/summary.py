"""The final screen of a game."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from sideline.rules.baseball.game import Game
from sideline.services.reports.links import Link
from sideline.services.sports.baseball.summary import Mention, summarise
from sideline_ui.widgets.basics import Elided, Label, Rows, caption, column, row, tip
from sideline_ui.widgets.links import LinkLabel


class _MentionLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.mark = Label(look="good")
        self.mark.setFixedWidth(self.fontMetrics().horizontalAdvance("+100%"))
        self.name = LinkLabel(look="bold")
        self.team = Elided(look="muted")
        self.text = Elided()
        self.setLayout(row(self.mark, column(row(self.name, self.team, None), self.text, spacing=0)))
        self.mark.setAlignment(Qt.AlignmentFlag.AlignTop)


class _Mentions(QWidget):
    def __init__(self, title: str, explanation: str = "") -> None:
        super().__init__()
        self.lines = Rows(_MentionLine, 4)
        self.setToolTip(tip(explanation))
        self.setLayout(column(caption(title), self.lines, spacing=4))

    def show_mentions(self, mentions: Sequence[Mention]) -> None:
        for line, mention in zip(self.lines.take(len(mentions)), mentions, strict=True):
            line.mark.setText(mention.mark)
            line.name.show_link(Link("player", mention.player_id, mention.name))
            line.team.setText(mention.team)
            line.text.setText(mention.text)
        self.setVisible(bool(mentions))


class SummaryView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.headline = Label(look="headline", wraps=True)
        self.decisions = _Mentions("Pitchers of record", "W is the win, L the loss and SV the save.")
        self.stars = _Mentions("Stars of the game", "Those whose plays added most to their side's chance of winning")
        self._turned = caption("Turning point")
        self.turning_point = Label(wraps=True)
        self.injuries = _Mentions("Injuries")
        turning = column(self._turned, self.turning_point, spacing=4)
        layout = column(self.headline, self.decisions, self.stars, turning, self.injuries, None, spacing=11)
        layout.setContentsMargins(2, 8, 2, 4)
        self.setLayout(layout)

    def show_game(self, game: Game) -> None:
        summary = summarise(game)
        self.headline.setText(summary.headline)
        self.decisions.show_mentions(summary.decisions)
        self.stars.show_mentions(summary.stars)
        self.turning_point.setText(summary.turning_point)
        self._turned.setVisible(bool(summary.turning_point))
        self.injuries.show_mentions(summary.injuries)
