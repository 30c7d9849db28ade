"""Checking a campaign: SQLite's own checks, each row, and then the rules that hold between rows."""

from collections import Counter
from collections.abc import Callable, Iterator

from sideline.rules.baseball import scorebook
from sideline.rules.baseball.game import Game
from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli.board import Board
from sideline.rules.tlachtli.match import Match, Step
from sideline.rules.wording import count, first_of, long_date
from sideline.services.engine.command import Store
from sideline.services.league import cards, results
from sideline.services.league.challenges import Counters
from sideline.store.file import SavedRoll

_MOST_TOLD = 50
_EVERY = 2**31


def problems(store: Store, tick: Callable[[float], object] = lambda _: None) -> list[str]:
    """In sentences. A later stage is not tried after one that fails, since it would only trip on the same fault."""
    stages = (_file, _rows, _between_rows)
    for done, stage in enumerate(stages):
        found = []
        for part, parts, lines in stage(store):
            tick((done + part / parts) / len(stages))
            found += lines
        if found := list(dict.fromkeys(found)):
            return first_of(found, _MOST_TOLD)
    return []


def all_is_well(store: Store) -> str:
    held = f"{count(len(store.teams.all()), 'team')} and {count(len(store.players.all()), 'player')}"
    name = store.path.name if store.path else store.campaign.name
    return f"{name} is sound. SQLite finds no fault, and its {held} keep every rule."


def _file(store: Store) -> Iterator[tuple[int, int, list[str]]]:
    yield 0, 1, store.faults()


def _rows(store: Store) -> Iterator[tuple[int, int, list[str]]]:
    for index, repository in enumerate(store.repositories):
        yield index, len(store.repositories), repository.faults()


def _between_rows(store: Store) -> Iterator[tuple[int, int, list[str]]]:
    checks = (_squads, _injuries, _decks, _schedule, _games, _kept_whole)
    for index, check in enumerate(checks):
        try:
            yield index, len(checks), list(check(store))
        except Refusal as refusal:
            yield index, len(checks), [str(refusal)]


def _squads(store: Store) -> Iterator[str]:
    teams = Counter(team.name.casefold() for team in store.teams.all())
    yield from (f"Two teams are called {name}." for name, many in teams.items() if many > 1)
    seen, has_suits = set[tuple[int, str, str]](), store.campaign.sport.has_suits
    stock = store.campaign.sport.ratings.attributes
    for player in store.players.all():
        if bool(player.suit) != has_suits:
            yield f"{player.name} has {'no suit' if has_suits else 'a suit, in a baseball campaign'}."
        yield from (f"{player.name} has no {name}." for name in stock if name not in player.attributes)
        if not player.released:
            if (who := (player.team_id, player.name.casefold(), player.number)) in seen:
                yield f"Two players of one team are called {player.name}, and have the same number."
            seen.add(who)


def _injuries(store: Store) -> Iterator[str]:
    campaign = store.campaign
    for injury in store.injuries.all():
        if max(injury.day, injury.healed_on or injury.day) > campaign.today:
            yield f"An injury of {store.players.get(injury.player_id).name} is dated after today."
        elif injury.is_active(campaign.today) and injury.attribute not in ("", *campaign.ratings.attributes):
            yield f"{store.players.get(injury.player_id).name} is hurt in {injury.attribute}, which is no attribute."


def _decks(store: Store) -> Iterator[str]:
    for team in store.teams.all():
        drawn = store.draws.since_shuffle(team)
        if len(drawn) != len(cards.deck(store, team).discards):
            yield f"{team.name} has turned one card twice without shuffling."
        if drawn and drawn[-1].day > store.campaign.today:
            yield f"{team.name} has turned a card for a day that has not come."


def _schedule(store: Store) -> Iterator[str]:
    campaign, teams = store.campaign, {team.id for team in store.teams.all()}
    fixtures, wrong = {each.id: each for each in store.fixtures.all()}, []
    for fixture in fixtures.values():
        if not 1 <= fixture.season <= campaign.season.number:
            wrong.append((fixture, "belongs to no season"))
        elif fixture.is_played and fixture.day > campaign.today:
            wrong.append((fixture, "has a result before it is due"))
        elif fixture.is_played and fixture.home_score == fixture.away_score and not campaign.sport.has_suits:
            wrong.append((fixture, "ended level, which baseball cannot"))
    figure = "goals" if campaign.sport.has_suits else "runs"
    for season in campaign.seasons:
        yield from [f"A playoff team of season {season.number} is missing."] * (not teams >= set(season.seeds))
        for box in store.boxes.of(season.number):
            fixture = fixtures[box.fixture_id]
            for team_id in fixture.teams:
                credited, scored = (
                    sum(each.figures.get(figure, 0) for each in box.lines if each.team_id == team_id),
                    fixture.seen_by(team_id)[0],
                )
                if credited > scored or (credited < scored and not campaign.sport.has_suits):
                    wrong.append((fixture, f"has players' {figure} that do not add up to its score"))
    yield from (f"{results.title(store, each)} on {long_date(each.day)} {what}." for each, what in wrong)


def _games(store: Store) -> Iterator[str]:
    games: list[Game] | list[Match]
    if store.campaign.sport.has_suits:
        games = store.games.newest(Match, _EVERY)
        for back in range(len(games)):
            store.games.frames(Step, back)
    else:
        games = store.games.newest(Game, _EVERY)
        for game in games:
            yield from (
                f"The box score of {long_date(game.day)} does not balance: {each}."
                for each in scorebook.imbalance(game)
            )
    yield from (f"The game of {long_date(each.day)} was never finished." for each in games[1:] if not each.is_over)


def _kept_whole(store: Store) -> Iterator[str]:
    """Reading them is the check."""
    store.board.get(Board)
    store.tally.get(Counters)
    store.roll.get(SavedRoll)
    yield from store.journal.faults()
