"""Checking a campaign: SQLite's own checks, each row, and then the rules that hold between rows."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from sideline.rules.refusal import Refusal
from sideline.rules.season.fixtures import Fixture
from sideline.rules.wording import count, first_of, long_date
from sideline.services.engine.command import Store
from sideline.services.league import cards, results
from sideline.services.league.challenges import Counters
from sideline.services.sports.registry import plugin_for
from sideline.store.file import SavedRoll

_MOST_TOLD = 50


def problems(store: Store, on_progress: Callable[[float], object] = lambda _: None) -> list[str]:
    """Returns a sentence for each fault. It stops after a stage that fails, since the next would trip on the same."""
    stages: Sequence[Sequence[Callable[[], list[str]]]] = (
        [store.faults],
        [repository.faults for repository in store.repositories],
        [partial(_faults_found_by, check, store) for check in _CHECKS_BETWEEN_ROWS],
    )
    for stages_done, checks in enumerate(stages):
        faults = []
        for checks_done, check in enumerate(checks):
            on_progress((stages_done + checks_done / len(checks)) / len(stages))
            faults += check()
        if faults:
            return first_of(list(dict.fromkeys(faults)), _MOST_TOLD)
    return []


def all_is_well(store: Store) -> str:
    held = f"{count(len(store.teams.all()), 'team')} and {count(len(store.players.all()), 'player')}"
    name = store.path.name if store.path else store.campaign.name
    return f"{name} is sound. SQLite finds no fault, and its {held} keep every rule."


def _faults_found_by(check: Callable[[Store], Iterator[str]], store: Store) -> list[str]:
    try:
        return list(check(store))
    except Refusal as refusal:
        return [str(refusal)]


def _squads(store: Store) -> Iterator[str]:
    sport = store.campaign.sport
    for name, many in Counter(team.name.casefold() for team in store.teams.all()).items():
        if many > 1:
            yield f"Two teams are called {name}."
    needs_suit = "suit" in sport.player_fields
    seen = set()
    for player in store.players.all():
        if needs_suit and not player.suit:
            yield f"{player.name} has no suit."
        if player.suit and not needs_suit:
            yield f"{player.name} has a suit, in a {sport.title.lower()} campaign."
        for attribute in sport.ratings.attributes:
            if attribute not in player.attributes:
                yield f"{player.name} has no {attribute}."
        if not player.released:
            identity = (player.team_id, player.name.casefold(), player.number)
            if identity in seen:
                yield f"Two players of one team are called {player.name}, and have the same number."
            seen.add(identity)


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
    campaign = store.campaign
    team_ids = {team.id for team in store.teams.all()}
    for season in campaign.seasons:
        if not team_ids.issuperset(season.seeds):
            yield f"A playoff team of season {season.number} is missing."
    for fixture in store.fixtures.all():
        is_level = fixture.is_played and fixture.home_score == fixture.away_score
        if not 1 <= fixture.season <= campaign.season.number:
            yield f"{_game(store, fixture)} belongs to no season."
        elif fixture.is_played and fixture.day > campaign.today:
            yield f"{_game(store, fixture)} has a result before it is due."
        elif is_level and not campaign.sport.allows_draws:
            yield f"{_game(store, fixture)} ended level, which {campaign.sport.title.lower()} cannot."


def _box_scores(store: Store) -> Iterator[str]:
    sport = store.campaign.sport
    for season in store.campaign.seasons:
        for box in store.boxes.of(season.number):
            fixture = store.fixtures.get(box.fixture_id)
            for team_id in fixture.teams:
                lines = [line for line in box.lines if line.team_id == team_id]
                credited = sum(line.figures.get(sport.score_statistic, 0) for line in lines)
                scored, _, _ = fixture.seen_by(team_id)
                if credited > scored or (credited < scored and sport.credits_every_score):
                    figure = sport.score_statistic
                    yield f"{_game(store, fixture)} has players' {figure} that do not add up to its score."


def _game(store: Store, fixture: Fixture) -> str:
    return f"{results.title(store, fixture)} on {long_date(fixture.day)}"


def _games(store: Store) -> Iterator[str]:
    return plugin_for(store.campaign.sport).check_games(store)


def _documents(store: Store) -> Iterator[str]:
    # Reading these is their check.
    store.tally.get(Counters)
    store.roll.get(SavedRoll)
    yield from store.journal.faults()


_CHECKS_BETWEEN_ROWS = (_squads, _injuries, _decks, _schedule, _box_scores, _games, _documents)
