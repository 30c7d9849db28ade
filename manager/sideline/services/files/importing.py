"""Adding and updating players from a roster: all of its rows or none, unless the wrong ones are to be skipped."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, get_args

from sideline.exchange.cells import unguard
from sideline.exchange.columns import known_titles, read_as
from sideline.exchange.encodings import ENCODINGS
from sideline.exchange.grid import Grid, cell_at, letter
from sideline.exchange.reading import Mend, Source, read_grid, sheet_names
from sideline.exchange.roster import Roster, Row, describe_problems, full_titles, read_roster
from sideline.exchange.row_warnings import describe
from sideline.rules.refusal import parse_line
from sideline.rules.wording import count, listed
from sideline.services.engine.command import Action, Command, Store
from sideline.services.files.roster_merge import Fate, Outcome, RosterMerge

__all__ = [
    "ENCODINGS",
    "Heading",
    "ImportRoster",
    "Mend",
    "Outcome",
    "Source",
    "empty_team_meant",
    "headings",
    "known_titles",
    "letter",
    "sheet_names",
]

_MOST_NAMED = 5


class Heading(NamedTuple):
    title: str  # as the file has it
    read_as: str  # empty where it is left out
    example: str


def headings(store: Store, source: Source) -> list[Heading]:
    """Returns how Sideline would read each column, for the user to change."""
    campaign = store.campaign
    grid = read_grid(source, campaign)
    titles = full_titles(grid, campaign)
    columns = []
    for index, title in enumerate(cell.strip() for cell in grid.header):
        shown = title if title and grid.has_header else f"Column {letter(index)}"
        meaning = read_as(titles[index], titles, campaign.sport, campaign.ratings)
        columns.append(Heading(shown, meaning, _example(grid, index)))
    return columns


def empty_team_meant(store: Store, team_id: int | None, named: Collection[str]) -> str | None:
    """Returns the name of this team if it has no players, and a roster names only one team, which is not there."""
    if team_id is None or len(named) != 1 or store.players.of(team_id):
        return None
    (name,) = named
    if not name or name.casefold() in {team.name.casefold() for team in store.teams.all()}:
        return None
    return store.teams.get(team_id).name


def _example(grid: Grid, index: int) -> str:
    """Returns the first thing in a column, on one line."""
    for _, cells in grid.rows[:200]:
        text = cell_at(cells, index)
        if text.strip():
            return " ".join(unguard(text).split())[:80]
    return ""


@dataclass(frozen=True)
class ImportRoster(Command):
    """Imports a roster. Its result is a list with each row's outcome."""

    source: Source
    team: str | None = None  # for the rows that name none
    skips_wrong: bool = False
    command_key = "files.importing.ImportRoster"
    undo_name = "import"
    backup = "before an import"

    def run(self, action: Action) -> None:
        roster = read_roster(self.source, action.campaign, lambda share: action.tick(share / 3))
        merge = RosterMerge(action, len(roster.rows))
        merge.use_ratings(roster.header.ratings)
        for rows in self._group_by_team(action, roster.rows):
            merge.merge_squad(rows)
        if not self.skips_wrong:
            roster.check()
        outcomes = [merge.outcomes.get(row.number) or _wrong_outcome(roster, row) for row in roster.rows]
        action.result = outcomes
        self._report(action, Counter(outcome.fate for outcome in outcomes), merge.generated)
        if 0 < len(merge.new_teams) < len(action.store.teams.all()):
            news = (
                listed(merge.new_teams) if len(merge.new_teams) <= _MOST_NAMED else count(len(merge.new_teams), "team")
            )
            action.said.append(f"New to the league: {news}.")
        action.said += [*roster.notes, *describe(merge.warnings), *describe_problems(roster.rows)]

    def _group_by_team(self, action: Action, rows: list[Row]) -> list[list[Row]]:
        default_team = self._default_team(action, rows)
        squads: dict[str, list[Row]] = defaultdict(list)
        for row in rows:
            team = row.fields.setdefault("team", default_team)
            if team:
                squads[team.casefold()].append(row)
            else:
                why = "The row names no team, and could belong to several. Fill in its Team, or name one with --team."
                row.problems.append(("Team", why))
        return list(squads.values())

    def _default_team(self, action: Action, rows: list[Row]) -> str | None:
        """Returns the team for rows that name none, or None if there are several to choose from."""
        if self.team is not None:
            return parse_line("A team's name", self.team, required=True)
        names = [team.name for team in action.store.teams.all()] + [row.fields.get("team", "") for row in rows]
        teams = {name.casefold(): name for name in names if name}
        if len(teams) > 1:
            return None
        if teams:
            (only_team,) = teams.values()
            return only_team
        return Path(self.source.name).stem if self.source.path else "Our team"

    def _report(self, action: Action, fates: Counter[Fate], generated: Counter[str]) -> None:
        skipped = fates.pop("wrong", 0)
        tally = ", ".join(f"{fates[fate]:,} {fate}" for fate in get_args(Fate) if fates[fate])
        summary = f"{self.source.name}: {count(fates.total(), 'player')}"
        summary += f" ({tally})." if tally else "."
        if skipped:
            summary += f" Skipped {count(skipped, 'wrong row')}."
        if fates["added"] or fates["updated"]:
            action.log("roster", f"Imported {summary}", quietly=True)
        action.said.insert(0, summary)
        if generated:
            parts = (f"{what} for {count(players, 'player')}" for what, players in generated.items())
            action.said.append(f"Generated what was left out: {listed(parts)}.")


def _problem(column: str | None, reason: str) -> str:
    """Names the column, unless the reason begins with it."""
    return f"{column}: {reason}" if column and not reason.startswith(f"{column} ") else reason


def _wrong_outcome(roster: Roster, row: Row) -> Outcome:
    detail = " ".join(_problem(column, reason) for column, reason in row.problems)
    name = row.fields.get("name", "")
    team = row.fields["team"] or ""
    return Outcome(row.number, name, team, "wrong", detail, cells=row.cells, wrong_columns=roster.wrong_columns(row))
