"""A game on paper: the newspaper box score, and the play-by-play."""

from collections.abc import Sequence
from dataclasses import dataclass

from sideline.rules.baseball.game import Game
from sideline.rules.baseball.newspaper import BATTING_TITLES, PITCHING_TITLES, TeamBox, newspaper_box
from sideline.rules.baseball.play_by_play import half_innings
from sideline.rules.wording import long_date
from sideline_ui.paper.flow import Cell, Flow
from sideline_ui.paper.handout import Handout
from sideline_ui.paper.typography import BOLD, FIGURE, PLAIN, QUIET, SMALL, Style

_INNINGS_IN_A_ROW = 15
_STRONG = Style(8.5, bold=True)


@dataclass(frozen=True)
class GamePages(Handout):
    game: Game

    @property
    def title(self) -> str:
        return f"{long_date(self.game.day)}: {self.game.summary}"

    @property
    def state(self) -> str:
        return "final" if self.game.is_over else f"in the {self.game.when}"


class NewspaperPage(GamePages):
    def fill(self, flow: Flow) -> None:
        box = newspaper_box(self.game)
        self.head(flow, self.game.summary, f"Box score · {long_date(self.game.day)}, {self.state}")
        flow.y += 6
        _line_score(flow, box.line_score)
        for fill_part in (fill_hitters, fill_pitchers):
            columns = flow.halves()
            for column, team in zip(columns, box.teams, strict=True):
                fill_part(column, team)
            flow.join(*columns)
        flow.paragraph(box.remark, QUIET, pad=6)


class PlayByPlayPages(GamePages):
    def fill(self, flow: Flow) -> None:
        self.head(flow, self.game.summary, f"Play-by-play · {long_date(self.game.day)}, {self.state}")
        for half in half_innings(self.game):
            flow.heading(f"{half.title} · {half.score}")
            for play in half.rows:
                text = Cell(play.text, 0.83, FIGURE if play.mark else QUIET)
                flow.row([Cell(play.mark, 0.11, _STRONG), text, Cell(play.score, 0.06, _STRONG, "right")], pad=1)
                for detail in play.details:
                    flow.row([Cell("", 0.11, SMALL), Cell(detail.in_words, 0.89, SMALL)])


def _line_score(flow: Flow, rows: Sequence[Sequence[str]]) -> None:
    """A very long game's innings go on in a second table, and the totals end the last."""
    titles = rows[0]
    totals_from = len(titles) - 3
    for start in range(1, totals_from, _INNINGS_IN_A_ROW):
        end = start + _INNINGS_IN_A_ROW
        if end >= totals_from:
            end = len(titles)
        figures = [Cell(title, 4, BOLD if title == "R" else PLAIN, "right") for title in titles[start:end]]
        names = Cell("", 100 - 4 * len(figures), BOLD)
        flow.table([names, *figures], [[team[0], *team[start:end]] for team in rows[1:]])


def fill_hitters(flow: Flow, team: TeamBox) -> None:
    flow.heading(team.name, then=60)
    rows = []
    for line in team.hitters:
        indent = "\xa0" * 4 if line.is_substitute else ""
        rows.append([f"{indent}{line.name} {line.note.lower()}", *line.figures])
    columns = [Cell("Hitter", 52, FIGURE), *(Cell(title, 8, FIGURE, "right") for title in BATTING_TITLES)]
    flow.table(columns, [*rows, ["Totals", *team.totals]], pad=0.7, bold_last=True)


def fill_pitchers(flow: Flow, team: TeamBox) -> None:
    """Lays out a team's pitchers, and then its notes."""
    flow.heading("Pitching and notes", then=40)
    rows = [[f"{line.name} ({line.note})" if line.note else line.name, *line.figures] for line in team.pitchers]
    innings, *others = PITCHING_TITLES
    figures = [Cell(innings, 10, FIGURE, "right"), *(Cell(title, 7.5, FIGURE, "right") for title in others)]
    flow.table([Cell("Pitcher", 45, FIGURE), *figures], rows, pad=0.7)
    flow.paragraph(" ".join(f"{note.title}:\xa0{note.sentence}" for note in team.notes), Style(8), pad=4)
