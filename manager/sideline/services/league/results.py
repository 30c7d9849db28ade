"""Writing a scheduled game's result, however it was settled, and keeping the playoffs in step with it."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date, timedelta
from typing import Literal, NamedTuple

from sideline.rules.refusal import Refusal
from sideline.rules.season.fixtures import Box, Fixture, Line, first_day_with_room
from sideline.rules.season.standings import Record, Series, bracket, standings
from sideline.services.engine.command import Action, Store
from sideline.services.league.archives import add_latecomers, season_teams, team_names_in


class GameResult(NamedTuple):
    """What a game comes to, in any sport."""

    scores: Mapping[int, int]  # by team
    lines: tuple[Line, ...] = ()
    starters: tuple[int, ...] = ()  # the players who then need rest
    record: object = None  # every play, for a game that the table's own games do not hold
    unknown: tuple[str, ...] = ()  # the keys of the statistics that the lines lack, which are not to be read as 0


def title(store: Store, fixture: Fixture) -> str:
    names = team_names_in(store, fixture.season)
    if not names.keys() >= set(fixture.teams):
        raise Refusal("That team is no longer in the campaign.")
    return f"{names[fixture.away_id]} at {names[fixture.home_id]}"


def table(store: Store, season: int | None = None) -> list[Record]:
    """Returns the standings of a season, by default the current one."""
    current = store.campaign.season.number
    number = season or current
    return store.remembered(
        ("standings", number, current),
        {"team", "fixture", "archive"},
        lambda: standings(
            season_teams(store, number), store.fixtures.results(number), counts_draws=store.campaign.sport.allows_draws
        ),
    )


def champion_of(store: Store, season: int) -> int | None:
    """Returns the team that won a season's playoffs, if they are over."""
    played = store.campaign.seasons[season - 1]
    return bracket(played, store.fixtures.playoffs_of(season))[-1].winner if played.seeds else None


def due_for(store: Store, team_id: int | None) -> Fixture | None:
    return next((fixture for fixture in store.fixtures.due(store.campaign.today) if team_id in fixture.teams), None)


def at_the_table(store: Store) -> dict[int, Fixture]:
    """Returns the scheduled games that are being played at the table, each by its row among the table's games."""
    playing: dict[int, Fixture] = {}
    for game in store.games.unfinished():
        if game.fixture_id is None:
            continue
        fixture = store.fixtures.unplayed(game.fixture_id)
        if not fixture or set(fixture.teams) != game.team_ids:
            # Format 1 could remake the schedule in mid-game. The same teams' game that is due is then the one.
            due = store.fixtures.due(store.campaign.today)
            fixture = next((other for other in due if set(other.teams) == game.team_ids), None)
        if fixture:
            playing[game.row_id] = fixture
    return playing


def how_to_go_on(store: Store) -> str:
    """Says how to clear away the games that hold up the league."""
    if not store.campaign.sport.sets_games_aside:
        return "Finish it, or call it off."
    league_game = next(iter(at_the_table(store).values()), None)
    if league_game:
        return f"Finish {title(store, league_game)}, or call it off."  # it may be one of several that wait
    return "Finish it, set it aside, or call it off."


def is_at_the_table(store: Store, fixture: Fixture) -> bool:
    return any(playing.id == fixture.id for playing in at_the_table(store).values())


def begun_by(store: Store, team_id: int) -> int | None:
    """Returns the row, among the table's games, of a team's next scheduled game if that is under way."""
    if not store.games.is_unfinished(team_id):
        return None
    coming = store.fixtures.next_for(team_id)
    return next((row_id for row_id, fixture in at_the_table(store).items() if fixture == coming), None)


def check_not_at_the_table(store: Store, fixture: Fixture) -> None:
    if is_at_the_table(store, fixture):
        raise Refusal(f"{title(store, fixture)} is being played at the table. Finish it or call it off first.")


def record(
    action: Action, fixture: Fixture, result: GameResult, how: Literal["played", "auto-played", "typed", "imported"]
) -> None:
    """Saves a game's result in place of any earlier one, so that none is ever counted twice."""
    store = action.store
    home_score = result.scores[fixture.home_id]
    away_score = result.scores[fixture.away_id]
    day = fixture.day if how in ("typed", "imported") else action.today
    settled = replace(fixture, day=day, home_score=home_score, away_score=away_score, how=how, starters=result.starters)
    action.settled.append(store.fixtures.put(settled))
    _save_lines(store, fixture, result)
    away = store.teams.get(fixture.away_id)
    home = store.teams.get(fixture.home_id)
    is_news = how == "typed" or (how == "auto-played" and (away.at_table or home.at_table))
    text = f"{away.name} {away_score}, {home.name} {home_score} ({how})."
    team_id = away.id if away.at_table else home.id
    action.log("result", text, team_id=team_id, fixture_id=fixture.id, quietly=not is_news)
    if fixture.series is not None:
        schedule_the_playoffs(action)


def correct(action: Action, fixture: Fixture, result: GameResult) -> None:
    """Replaces a played game's score and lines. Its day, and how it was settled, stay as they were."""
    corrected = replace(
        fixture,
        home_score=result.scores[fixture.home_id],
        away_score=result.scores[fixture.away_id],
        starters=result.starters,
    )
    changes_a_series = fixture.is_playoff and corrected.winner_id != fixture.winner_id
    if changes_a_series and (reason := why_winner_stands(action.store, fixture)):
        raise Refusal(reason)
    action.store.fixtures.put(corrected)
    _save_lines(action.store, fixture, result)
    if changes_a_series:
        schedule_the_playoffs(action)


def _save_lines(store: Store, fixture: Fixture, result: GameResult) -> None:
    """A box never changes under one id, so the old one makes way for a new one."""
    if fixture.is_played:
        store.boxes.remove_of(fixture.id)
    if result.lines:
        box = store.boxes.add(Box(fixture.id, result.lines, result.unknown))
        add_latecomers(store, fixture.season, (line.player_id for line in result.lines))
        if result.record:
            store.records.add(box.id, result.record)


def why_winner_stands(store: Store, fixture: Fixture) -> str:
    """Returns why a playoff game's winner can no longer change, if that is so. Its score still can."""
    if not fixture.is_playoff:
        return ""
    if fixture.season != store.campaign.season.number:
        return "The playoffs of a past season are closed, so this game's winner must stay the same."
    for other in store.fixtures.of(fixture.season):
        is_later = other.is_playoff and other.id > fixture.id
        if is_later and other.is_played and set(other.teams) & set(fixture.teams):
            return "Later playoff games depend on who won this one. Reset those first."
    return ""


def schedule_the_playoffs(action: Action) -> None:
    """Puts the next game of each open series on the calendar, and takes off any that is no longer needed."""
    store = action.store
    season = action.campaign.season
    games = [fixture for fixture in store.fixtures.of(season.number) if fixture.series is not None]
    all_series = bracket(season, games)
    for series in all_series:
        _schedule_series(action, series, [fixture for fixture in games if fixture.series == series.number])
    if champion := all_series[-1].winner:
        action.log("result", f"{store.teams.get(champion).name} are the champions of season {season.number}.")


def _schedule_series(action: Action, series: Series, games: list[Fixture]) -> None:
    higher, lower = series.teams
    unplayed = [fixture for fixture in games if not fixture.is_played]
    next_game = None
    if not series.winner:
        next_game = next((fixture for fixture in unplayed if set(fixture.teams) == {higher, lower}), None)
    for fixture in unplayed:
        if fixture != next_game:
            check_not_at_the_table(action.store, fixture)
            action.store.fixtures.remove(fixture.id)
    if higher and lower and not series.winner and not next_game:
        played = len(games) - len(unplayed)
        home, away = (higher, lower) if played % 2 == 0 else (lower, higher)
        game = Fixture(action.campaign.season.number, action.today, home, away, series=series.number)
        action.store.fixtures.add(replace(game, day=_first_rested_day(action, game)))


def _first_rested_day(action: Action, game: Fixture) -> date:
    """Returns the first day after today that is the league's usual days after each team's last game."""
    season = action.store.fixtures.of(game.season)
    rest = timedelta(days=action.campaign.sport.days_between_games)
    rested = [other.day + rest for other in season if other.is_played and set(other.teams) & set(game.teams)]
    tomorrow = action.today + timedelta(days=1)
    return first_day_with_room(season, game, max([tomorrow, *rested]))
