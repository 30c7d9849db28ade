"""A season's playoffs as a tree, and the story of its champion."""

from datetime import date
from itertools import groupby
from typing import NamedTuple

from sideline.rules.history import Merit
from sideline.rules.season import standings
from sideline.rules.season.fixtures import Fixture
from sideline.rules.statistics import Figures
from sideline.rules.wording import long_date, ordinal
from sideline.services.engine.command import Store
from sideline.services.league import archives, results
from sideline.services.league.box_figures import figures_in
from sideline.services.league.results import champion_of

STARS = 3


class Entrant(NamedTuple):
    team_id: int | None  # None until it is known
    team: str
    seed: int | None
    wins: int
    has_won: bool


class Pairing(NamedTuple):
    title: str  # its round
    sides: tuple[Entrant, Entrant]  # the one that comes from the upper branch first
    games: tuple[Fixture, ...]  # those that have been played


def playoff_tree(store: Store, season: int) -> list[list[Pairing]]:
    """Returns each round's series from top to bottom, so that each two lead to one in the next round."""
    played = store.campaign.seasons[season - 1]
    games = store.fixtures.playoffs_of(season)
    names = archives.team_names_in(store, season)
    rounds: list[list[Pairing]] = []
    for title, in_round in groupby(standings.bracket(played, games), key=lambda series: series.title):
        pairings = []
        for place, series in enumerate(in_round):
            upper, lower = (
                Entrant(team_id, names[team_id], played.seeds.index(team_id) + 1, wins, team_id == series.winner)
                if team_id
                else Entrant(None, "To be decided", None, 0, has_won=False)
                for team_id, wins in zip(series.teams, series.wins, strict=True)
            )
            if rounds and upper.team_id in (side.team_id for side in rounds[-1][2 * place + 1].sides):
                upper, lower = lower, upper
            its_games = tuple(game for game in games if game.series == series.number and game.is_played)
            pairings.append(Pairing(title, (upper, lower), its_games))
        rounds.append(pairings)
    return rounds


class Crowned(NamedTuple):
    team_id: int
    day: date


def champions(store: Store) -> dict[int, Crowned]:
    """Returns each season's champion, for those that have one."""
    current = store.campaign.season.number
    stamp = store.remembered(("score stamp", current), {"fixture"}, lambda: store.bests.score_stamp_before(current))
    key = ("champions", current, stamp)
    return store.remembered(key, set(), lambda: _champions(store, 1, current)) | _champions(store, current, current + 1)


def _champions(store: Store, start: int, stop: int) -> dict[int, Crowned]:
    return {
        season: Crowned(team_id, max(game.day for game in store.fixtures.playoffs_of(season)))
        for season in range(start, stop)
        if (team_id := champion_of(store, season))
    }


class Step(NamedTuple):
    """One series on the road to the title."""

    title: str
    opponent_id: int
    opponent: str
    result: str  # "beat Mill Foxes 3–1"
    games: tuple[tuple[int, str], ...]  # each fixture's id, and "W 5–3"


class Star(NamedTuple):
    player_id: int
    name: str
    line: str  # "3 hits, 1 HR, 4 RBI"


class Championship(NamedTuple):
    season: int
    team_id: int
    team: str
    summary: str  # "Their 2nd title. They finished 1st, at 25–15."
    road: tuple[Step, ...]
    decider: Fixture
    decider_score: str  # "Harbor Herons 5, Mill Foxes 3"
    decider_when: str  # "Game 4 of the final, 3 June 2028"
    stars: tuple[Star, ...]  # of the deciding game


def championship(store: Store, season: int) -> Championship | None:
    """Returns None unless a season's playoffs have been won."""
    crowned = champions(store)
    if season not in crowned:
        return None
    team_id = crowned[season].team_id
    names = archives.team_names_in(store, season)
    won = [
        pairing
        for in_round in playoff_tree(store, season)
        for pairing in in_round
        if team_id in (side.team_id for side in pairing.sides)
    ]
    decider = won[-1].games[-1]
    scored, allowed, opponent_id = decider.seen_by(team_id)
    which = f"Game {len(won[-1].games)} of the final" if len(won[-1].games) > 1 else "The final"
    titles = sum(other.team_id == team_id for number, other in crowned.items() if number <= season)
    return Championship(
        season=season,
        team_id=team_id,
        team=names[team_id],
        summary=f"Their {'first' if titles == 1 else ordinal(titles)} title. {_finish(store, season, team_id)}",
        road=tuple(_step(pairing, team_id) for pairing in won),
        decider=decider,
        decider_score=f"{names[team_id]} {scored}, {names[opponent_id]} {allowed}",
        decider_when=f"{which}, {long_date(decider.day)}",
        stars=_stars(store, decider, team_id),
    )


def why_no_champion(store: Store, season: int) -> str:
    has_playoffs = bool(store.campaign.seasons[season - 1].seeds)
    if season < store.campaign.season.number:
        return "These playoffs were never finished." if has_playoffs else "This season had no playoffs."
    to_come = "The champions will stand here, with their road to the title and the stars of the deciding game."
    if has_playoffs:
        return f"The playoffs go on. {to_come}"
    return f"{to_come} Start the playoffs on the Season screen, once every game has been played."


def _finish(store: Store, season: int, team_id: int) -> str:
    for place, record in enumerate(results.table(store, season), 1):
        if record.team_id == team_id:
            return f"They finished {ordinal(place)} in the league, at {record.text}."
    return ""


def _step(pairing: Pairing, team_id: int) -> Step:
    own, other = sorted(pairing.sides, key=lambda side: side.team_id != team_id)
    games = []
    for game in pairing.games:
        scored, allowed, _ = game.seen_by(team_id)
        letter = {team_id: "W", None: "D"}.get(game.winner_id, "L")
        games.append((game.id, f"{letter} {scored}–{allowed}"))
    tally = f" {own.wins}–{other.wins}" if len(games) > 1 else ""
    return Step(pairing.title, other.team_id or 0, other.team, f"beat {other.team}{tally}", tuple(games))


def _stars(store: Store, game: Fixture, team_id: int) -> tuple[Star, ...]:
    facts = store.campaign.sport.history
    played = figures_in(store, store.bests.box_ids_of([game.id]))
    merits = {key: facts.merit(line.figures) for key, line in played.items() if line.team_id == team_id}
    players = archives.players_in(store, game.season, (key for key in merits if merits[key] > 0))
    stars = []
    for player in sorted(players.values(), key=lambda player: -merits[player.id])[:STARS]:
        figures = played[player.id].figures
        stars.append(Star(player.id, player.name, _game_line(facts.main_merit(figures), figures)))
    return tuple(stars)


def _game_line(merit: Merit, figures: Figures) -> str:
    said = []
    for key, one, many in merit.game_phrases:
        entry = merit.table.entry(merit.table.measure(key), figures)
        if entry.value:
            said.append(f"{entry.text} {one if entry.value == 1 else many}")
    return ", ".join(said)
