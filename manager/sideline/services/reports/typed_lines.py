"""What the form for a paper game offers, what its lines open with, and who can be named in them."""

from collections.abc import Sequence
from typing import NamedTuple

from sideline.rules.season.fixtures import Fixture
from sideline.rules.typed_lines import TypedLines, TypedRow
from sideline.rules.wording import fold
from sideline.services.calendar.scores import why_not_level, why_not_reset
from sideline.services.engine.command import Store
from sideline.services.league import archives, results, typed_games
from sideline.services.sports.registry import plugin_for


class Candidate(NamedTuple):
    player_id: int
    name: str
    number: str = ""
    detail: str = ""  # a position, or for a player who is not on the side, where they are
    is_on_the_side: bool = True


class ScoreOptions(NamedTuple):
    has_lines: bool
    has_plays: bool
    how_to_keep_plays: str
    level_needs_calling: bool  # the sport has no draws, so a level game must have been called early
    why_not_level: str
    why_not_reset: str
    why_winner_stands: str
    teams: dict[int, str]  # as they were called then
    hurt: list[str]  # each player's name, with the injury


def score_options(store: Store, fixture: Fixture) -> ScoreOptions:
    sport = store.campaign.sport
    injuries = store.injuries.from_game(fixture.id)
    players = archives.players_in(store, fixture.season, (injury.player_id for injury in injuries))
    return ScoreOptions(
        has_lines=store.boxes.of_fixture(fixture.id) is not None,
        has_plays=typed_games.has_kept_plays(store, fixture),
        how_to_keep_plays=typed_games.form_of(sport).how_to_keep_plays,
        level_needs_calling=not sport.allows_draws,
        why_not_level=why_not_level(sport, fixture),
        why_not_reset=why_not_reset(store, fixture),
        why_winner_stands=results.why_winner_stands(store, fixture),
        teams=archives.team_names_in(store, fixture.season),
        hurt=[f"{players[injury.player_id].name} ({injury.title})" for injury in injuries],
    )


def opening_lines(store: Store, fixture: Fixture) -> TypedLines:
    """Returns the game's own lines. Each table that has none holds the planned lineup, with no figures."""
    sport = store.campaign.sport
    saved = typed_games.saved_lines(store, fixture)
    team_then = {player.id: player.team_id for player in archives.players_on_the_day(store, fixture)}
    rows = []
    for team_id in (fixture.away_id, fixture.home_id):
        places = plugin_for(sport).suggest_lineup(store, team_id, fixture.day).places
        for place, section in enumerate(typed_games.form_of(sport).sections):
            own = [row for row in saved.rows if row.team_id == team_id and row.section == place]
            planned = [places[index][1] for index in section.planned([position for position, _ in places])]
            there = [sheet.player.id for sheet in planned if sheet and team_then.get(sheet.player.id) == team_id]
            rows += own or [TypedRow(team_id, place, player_id, {}) for player_id in there]
    return TypedLines(tuple(rows), saved.not_kept)


def candidates(store: Store, fixture: Fixture, team_id: int) -> list[Candidate]:
    """Returns everyone who could have a line for a side, as they were on the day of the game."""
    teams = archives.team_names_in(store, fixture.season)
    found = {}
    for player in sorted(archives.players_on_the_day(store, fixture), key=lambda player: fold(player.name)):
        is_on_the_side = player.team_id == team_id and not player.released
        if is_on_the_side:
            detail = player.position
        elif player.released or player.team_id is None:
            detail = "no team"
        else:
            detail = teams.get(player.team_id, "no team")
        found[player.id] = Candidate(player.id, player.name, player.number, detail, is_on_the_side)
    saved = typed_games.saved_lines(store, fixture)
    names = typed_games.player_names(store, fixture, saved)
    for row in saved.rows:
        if row.team_id == team_id:
            found.setdefault(row.player_id, Candidate(row.player_id, names[row.player_id]))
    return list(found.values())


def matching(everyone: Sequence[Candidate], typed: str) -> list[Candidate]:
    """Returns the side's players with this number, or with a name that starts so, and failing those anyone else's."""
    wanted = fold(typed.strip())
    if not wanted:
        return []
    own = [player for player in everyone if player.is_on_the_side]
    numbered = [player for player in own if fold(player.number).startswith(wanted)]
    numbered.sort(key=lambda player: fold(player.number) != wanted)
    named = [player for player in everyone if f" {wanted}" in f" {fold(player.name)}"]
    return numbered or [player for player in named if player.is_on_the_side] or named
