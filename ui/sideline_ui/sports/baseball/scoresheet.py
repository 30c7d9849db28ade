"""Baseball's scoresheet: a page for each team, blank or filled in."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from sideline.rules.baseball import box_score
from sideline.rules.baseball.game import HITTERS, Game, Side, Turn
from sideline.rules.baseball.plays import HOME
from sideline.rules.wording import long_date
from sideline.services.engine.command import Store
from sideline.services.reports import game_day
from sideline_ui.paper.flow import Cell, Flow
from sideline_ui.paper.handout import Handout
from sideline_ui.paper.page import Page
from sideline_ui.paper.typography import BLACK, BOLD, GREY, QUIET, RULE, SMALL, WHITE, Style, fitted

_NAMES, _COLUMNS = 0.27, 11
_FIGURE = Style(8.5)
_KEY = (
    "1B 2B 3B HR hits · BB walk · K strikeout · G6 grounded to short · F8 flied to centre · FC fielder's choice · "
    "DP double play. A heavy line is the runner's way, a full diamond a run, and a ringed number the out."
)


@dataclass(frozen=True)
class BlankScoresheet(Handout):
    """With a team, its likely lineup and its opponent's are written in."""

    store: Store
    team_id: int | None = None

    @property
    def title(self) -> str:
        return "Scoresheet for the next game" if self.team_id else "Blank scoresheet"

    def fill(self, flow: Flow) -> None:
        fixture = self.store.fixtures.next_for(self.team_id) if self.team_id else None
        teams = (fixture.away_id, fixture.home_id) if fixture else (None, self.team_id)
        rules = self.campaign.house_rules
        for role, team_id in zip(("Away", "Home"), teams, strict=True):
            if role == "Home":
                flow.need(flow.page.height)
            plan = game_day.plan(self.store, team_id, fixture) if team_id else None
            name = self.store.teams.get(team_id).name if team_id else f"{role} team: {'_' * 28}"
            when = f"against {'_' * 36} on {'_' * 22}"
            self.head(flow, name, f"Scoresheet · {plan.occasion if plan and plan.fixture else when}")
            spots = [(at, sheet.player) if sheet else ("", None) for at, sheet in (plan.lineup if plan else ())]
            lineup = [f"{who.name}\n{' · '.join(filter(None, (at, who.number)))}" if who else "" for at, who in spots]
            lineup += [""] * HITTERS
            innings = [(inning, 0) for inning in range(1, max(_COLUMNS, rules.innings) + 1)]
            _grid(flow, lineup[:HITTERS], innings, (), (), height=45, challenges=rules.challenges)
            flow.heading("Pitchers", then=60)
            starter = next((who.name for at, who in spots if who and at == "P"), "")
            flow.table(
                _pitching_columns(),
                [[name, *[""] * len(box_score.PITCHING_TITLES)] for name in (starter, "", "")],
                pad=3,
            )
            if flow.room > 44:
                flow.heading("Traits used, END checks and injuries")
                flow.pencil_lines(9)


@dataclass(frozen=True)
class FilledScoresheet(Handout):
    game: Game

    @property
    def title(self) -> str:
        return f"{long_date(self.game.day)}: {self.game.score}"

    def fill(self, flow: Flow) -> None:
        game = self.game
        for side, role in zip(game.sides, ("away", "home"), strict=True):
            if role == "home":
                flow.need(flow.page.height)
            state = "final" if game.is_over else f"in the {game.when}"
            self.head(flow, side.name, f"Scoresheet, {role} · {self.title}, {state}")
            hitters = box_score.hitters(side)
            names = [" / ".join(game.names[key] for key, line in hitters if line.place == at) for at in range(HITTERS)]
            columns = _columns(side, game.innings)
            for start in range(0, len(columns), _COLUMNS + 2):
                _grid(flow, names, columns[start : start + _COLUMNS + 2], side.turns, side.line, height=31)
            flow.paragraph(_KEY, Style(6.5, colour=GREY), pad=2)
            rows = [
                [game.names[key], line.positions, *map(str, box_score.batting_figures(line))] for key, line in hitters
            ]
            rows.append(["Total", "", *map(str, box_score.batting_figures(*side.batting.values()))])
            figures = (Cell(title, 5.4, _FIGURE, "right") for title in box_score.BATTING_TITLES)
            flow.table((Cell("Hitter", 28, _FIGURE), Cell("Pos", 7, QUIET), *figures), rows, pad=0.7, bold_last=True)
            flow.paragraph(box_score.notes(game, side), SMALL, pad=2)
            lines = [[game.names[key], *box_score.pitching_figures(line)] for key, line in side.pitching.items()]
            flow.table(_pitching_columns(), lines, pad=0.7)


def _pitching_columns() -> list[Cell]:
    return [Cell("Pitcher", 44, _FIGURE), *(Cell(title, 8, _FIGURE, "right") for title in box_score.PITCHING_TITLES)]


def _columns(side: Side, innings: int) -> list[tuple[int, int]]:
    """Each inning, and another column each time that the team bats around in it."""
    came_up = Counter(turn.inning for turn in side.turns)
    every = range(1, max(innings, len(side.line)) + 1)
    return [(inning, lap) for inning in every for lap in range(max(1, -(-came_up[inning] // HITTERS)))]


def _grid(
    flow: Flow,
    names: Sequence[str],
    columns: Sequence[tuple[int, int]],
    turns: Sequence[Turn],
    runs: Sequence[int],
    *,
    height: float,
    challenges: int = 0,
) -> None:
    left, seen, boxes = flow.left + _NAMES * flow.width, Counter[int](), {}
    width = (flow.right - left) / max(len(columns), 9)
    for turn in turns:
        boxes[turn.place, (turn.inning, seen[turn.inning] // HITTERS)] = turn
        seen[turn.inning] += 1

    def figures(label: str, texts: Sequence[str], tall: float) -> None:
        flow.page.text(left - 6, flow.y + tall / 2 - 6, label, QUIET, "right")
        for index, text in enumerate(texts):
            flow.page.box(left + index * width, flow.y, width, tall, weight=0.5)
            flow.page.text(left + (index + 0.5) * width, flow.y + tall / 2 - 6.5, text, BOLD, "centre")
        flow.y += tall

    flow.need(HITTERS * height + 44)
    flow.y += 6
    figures("Inning", [str(inning) for inning, _ in columns], 15)
    for place, name in enumerate(names):
        words, style = flow.column(0.028, _NAMES - 0.008), Style(8.5 if len(name) < 50 else 6.5)
        tall = max(height, words.height_of([Cell(name, 1, style)]) + 6 + 12 * bool(challenges))
        flow.need(tall + 20)
        words.index, words.y = flow.index, flow.y + 3
        flow.page.box(flow.left, flow.y, left - flow.left, tall, weight=0.5)
        flow.page.text(flow.left + 4, flow.y + 2, str(place + 1), BOLD)
        words.paragraph(name, style)
        flow.page.text(left - 4, flow.y + tall - 13, " ".join("☐" * challenges), QUIET, "right")
        for index, column in enumerate(columns):
            flow.page.box(left + index * width, flow.y, width, tall, weight=0.5)
            _diamond(
                flow.page,
                left + (index + 0.5) * width,
                flow.y + tall / 2,
                min(width, height),
                boxes.get((place, column)),
            )
        flow.y += tall
    figures("Runs", [str(runs[inning - 1]) if not lap and inning <= len(runs) else "" for inning, lap in columns], 18)


def _diamond(page: Page, x: float, y: float, size: float, turn: Turn | None) -> None:
    reach = size * 0.43
    bases = [(x, y + reach), (x + reach, y), (x, y - reach), (x - reach, y), (x, y + reach)]
    has_scored = turn is not None and turn.reached == HOME
    page.polygon(bases[:HOME], BLACK if has_scored else None, RULE)
    if not turn:
        return
    for base in range(turn.reached):
        page.line(*bases[base], *bases[base + 1], BLACK, 1.6)
    style = fitted(turn.mark, Style(8.5, True, WHITE if has_scored else BLACK), 1.4 * reach, 4)
    page.text(x, y - style.size * 0.64, turn.mark, style, "centre")
    if turn.out:
        page.circle(x + reach - 1.5, y + reach - 2.5, 3.8, WHITE, 0.4)
        page.text(x + reach - 1.5, y + reach - 6.2, str(turn.out), Style(5.8), "centre")
