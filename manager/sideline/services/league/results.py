"""Writing a scheduled game's result, however it was settled, and keeping the playoffs in step with it."""

from collections.abc import Iterable, Mapping
from dataclasses import fields, replace
from datetime import timedelta
from typing import Any, Literal

from sideline.rules.season.fixtures import Box, Fixture, Line
from sideline.rules.season.standings import Record, bracket, standings
from sideline.services.engine.command import Action, Store
from sideline.services.league.sheets import team_names


def title(store: Store, fixture: Fixture) -> str:
    return f"{store.teams.get(fixture.away_id).name} at {store.teams.get(fixture.home_id).name}"


def table(store: Store, season: int | None = None) -> list[Record]:
    """The standings of a season, by default the current one."""
    number = season or store.campaign.season.number
    return store.remembered(
        ("standings", number), {"team", "fixture"}, lambda: standings(team_names(store), store.fixtures.results(number))
    )


def due_between(store: Store, teams: Iterable[int]) -> Fixture | None:
    """The scheduled game that one between these teams, played today, would be."""
    both = set(teams)
    return next((each for each in store.fixtures.due(store.campaign.today) if set(each.teams) == both), None)


def due_for(store: Store, team_id: int | None) -> Fixture | None:
    return next((each for each in store.fixtures.due(store.campaign.today) if team_id in each.teams), None)


def is_at_the_table(store: Store, fixture: Fixture) -> bool:
    return not fixture.is_played and all(map(store.games.is_unfinished, fixture.teams))


def figures_of(record: Any, prefix: str = "") -> dict[str, int]:
    """The counts in a dataclass, less those that are 0 or count nothing."""
    values = ((each.name, getattr(record, each.name)) for each in fields(record) if each.name not in ("place", "side"))
    return {prefix + name: value for name, value in values if value and isinstance(value, int)}


def record(
    action: Action,
    fixture: Fixture,
    scores: Mapping[int, int],
    how: Literal["played", "auto-played", "typed"],
    lines: Iterable[Line] = (),
    starters: tuple[int, ...] = (),
) -> None:
    """A result takes the place of any earlier one, so that none is ever counted twice."""
    store, home, away = action.store, scores[fixture.home_id], scores[fixture.away_id]
    day = fixture.day if how == "typed" else action.today
    store.fixtures.put(
        replace(fixture, day=day, home_score=home, away_score=away, how=how, starters=starters or fixture.starters)
    )
    if fixture.is_played:
        store.boxes.remove_of(fixture.id)
    if kept := tuple(lines):
        store.boxes.add(Box(fixture.id, kept))
    teams = [store.teams.get(team_id) for team_id in (fixture.away_id, fixture.home_id)]
    own = next((team.id for team in teams if team.at_table), None)
    text, is_news = (
        f"{teams[0].name} {away}, {teams[1].name} {home} ({how}).",
        how == "typed" or (own and how != "played"),
    )
    action.log("result", text, team_id=own or fixture.home_id, quietly=not is_news)
    if fixture.series is not None:
        schedule_the_playoffs(action)


def schedule_the_playoffs(action: Action) -> None:
    """Each open series has its next game on the calendar, and no other."""
    store, season = action.store, action.campaign.season
    games = [each for each in store.fixtures.of(season.number) if each.series is not None]
    every = bracket(season, games)
    for series in every:
        own, (high, low) = [each for each in games if each.series == series.number], series.teams
        is_open = bool(high and low and not series.winner)
        coming = [each for each in own if not each.is_played]
        kept = [each for each in coming if is_open and set(each.teams) == {high, low}][:1]
        for fixture in (each for each in coming if each not in kept):
            store.fixtures.remove(fixture.id)
        if high and low and is_open and not kept:
            home, away = (low, high) if (len(own) - len(coming)) % 2 else (high, low)
            store.fixtures.add(
                Fixture(season.number, action.today + timedelta(days=1), home, away, series=series.number)
            )
    if champion := every[-1].winner:
        action.log("result", f"{store.teams.get(champion).name} are the champions of season {season.number}.")
