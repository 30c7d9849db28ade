"""A game's box score for a chat: columns narrow enough for a phone, or Markdown's tables."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sideline.rules.wording import long_date
from sideline.services.engine.command import Store
from sideline.services.league.sheets import told_apart
from sideline.services.reports.recap.chat import LIMIT, Form, escaped, length, unmentioned
from sideline.services.reports.recap.desk import Desk, Played
from sideline.services.reports.recap.scopes import Scope
from sideline.services.sports.accounts import Account, account_of

_NAME_WIDTH = 15
_FENCE = "```"  # chats show what is between two of these in letters of one width
Grid = list[Sequence[str]]  # the headings first. Each row starts with a name


class _Box(NamedTuple):
    grids: list[Grid]
    notes: list[str]


def box_message(store: Store, scope: Scope, form: Form) -> str:
    """Returns one game's box score. Notes are dropped to make it fit one message, but no player's line is."""
    desk = Desk(store, scope, None)
    (game,) = desk.games
    account = account_of(store, game.fixture, with_every_play=False) if game.fixture else None
    box = _as_told(desk, account) if account and account.line_score else _from_figures(desk, game)
    score = ", ".join(f"{team} {score}" for team, score in zip(game.teams, game.scores, strict=True))
    title = f"{game.verdict or score} · {long_date(game.day)}"
    if form == "markdown":
        blocks = [f"**{escaped(title)}**", *map(_markdown_table, box.grids)]
    elif box.grids:
        blocks = [_unfenced(title), "\n".join((_FENCE, "\n\n".join(map(_aligned, box.grids)), _FENCE))]
    else:
        blocks = [_unfenced(title)]
    text = unmentioned("\n\n".join(blocks))
    for note in box.notes:
        longer = f"{text}\n\n{unmentioned(escaped(note) if form == 'markdown' else _unfenced(note))}"
        if length(longer) < LIMIT:
            text = longer
    return text


def _as_told(desk: Desk, account: Account) -> _Box:
    line_score: Grid = [["", *(title for title, _ in account.line_score)]]
    grids = [line_score]
    notes = []
    for side in account.sides:
        team = desk.teams[side.team_id]
        line_score.append([team, *side.line_score])
        for table in side.tables:
            grid: Grid = [
                [table.title if table is not side.tables[0] else team, *(title for title, _ in table.columns)]
            ]
            grid += [[line.name, *line.figures] for line in table.lines]
            if table.totals:
                grid.append(["Totals", *table.totals])
            grids.append(grid)
        decisions = [f"{line.note}: {line.name}." for table in side.tables[1:] for line in table.lines if line.note]
        told = [f"{title}: {text}" for (title, _), text in side.notes]
        notes.append(" ".join([f"{team}.", *decisions, *told]))
    return _Box(grids, notes)


def _from_figures(desk: Desk, game: Played) -> _Box:
    figures = desk.figures(game)
    players = desk.players(player_id for player_id, _ in figures)
    names = told_apart(
        replace(players[player_id], team_id=team_id) for player_id, team_id in figures if player_id in players
    )
    grids = []
    for team_id in dict.fromkeys(team_id for _, team_id in figures):
        for table in desk.sport.tables:
            measures = [measure for measure in table.measures(table.game_keys) if not measure.rate]
            rows = [
                [
                    names.get(player_id, "Stand-in" if player_id < 0 else "Former player"),
                    *(table.entry(measure, own).text for measure in measures),
                ]
                for (player_id, side_id), own in figures.items()
                if side_id == team_id and table.lists(own)
            ]
            title = desk.teams.get(team_id, "") if table is desk.sport.tables[0] else table.title
            if rows:
                grids.append([[title, *(measure.title for measure in measures)], *rows])
    injuries = desk.store.injuries.from_game(game.fixture.id) if game.fixture else []
    hurt = desk.players(injury.player_id for injury in injuries)
    notes = [] if grids else ["Only the score of this game was kept."]
    if injuries:
        notes.append(f"Hurt: {', '.join(f'{hurt[injury.player_id].name} ({injury.title})' for injury in injuries)}.")
    return _Box([list(grid) for grid in grids], notes)


def _width(text: str) -> int:
    """Returns the columns that text takes: two for a Chinese letter or an emoji, and none for an accent."""
    letters = [letter for letter in text if not unicodedata.combining(letter)]
    return len(letters) + sum(unicodedata.east_asian_width(letter) in "WF" for letter in letters)


def _shortened(name: str) -> str:
    """Gives an initial for the first word of a name that is too long, and then cuts it. A number in brackets stays."""
    plain, bracket, mark = name.partition(" (")
    ending = bracket + mark if _width(mark) < _NAME_WIDTH // 2 else ""
    first, _, rest = plain.partition(" ")
    if _width(plain + ending) > _NAME_WIDTH and first and rest:
        plain = f"{first[0]}. {rest}"
    while _width(plain + ending) > _NAME_WIDTH:
        plain = plain.removesuffix("…")[:-1] + "…"
    return plain + ending


def _unfenced(text: str) -> str:
    return text.replace("`", "'")


def _aligned(grid: Grid) -> str:
    widths = [max(map(len, column)) for column in zip(*grid, strict=True)][1:]
    lines = []
    for name, *figures in grid:
        short = _unfenced(_shortened(name))
        cells = (figure.rjust(width) for figure, width in zip(figures, widths, strict=True))
        lines.append(" ".join([short + " " * (_NAME_WIDTH - _width(short)), *cells]))
    return "\n".join(lines)


def _markdown_table(grid: Grid) -> str:
    headings, *rows = (f"|{'|'.join(escaped(cell) or ' ' for cell in row)}|" for row in grid)
    return "\n".join([headings, "|:-" + "|-:" * (len(grid[0]) - 1) + "|", *rows])
