"""Checking a campaign: SQLite's own checks, each row, and then the rules that hold between rows."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from sideline import pulse
from sideline.rules.refusal import Refusal
from sideline.rules.season.fixtures import Fixture, Line
from sideline.rules.wording import count, first_of, long_date
from sideline.services.engine.command import Store
from sideline.services.files import past_totals
from sideline.services.league import archives, cards, results, typed_games
from sideline.services.league.challenges import Counters
from sideline.services.reports import statistics
from sideline.services.sports.registry import plugin_for
from sideline.store.file import SavedRoll

_MOST_TOLD = 50
_SHARE_BEFORE_REPLAYS = 0.2  # of the time. A sport reports its own progress through the games


def problems(store: Store) -> list[str]:
    """Returns a sentence for each fault. It stops after a stage that fails, since the next would trip on the same."""
    if faults := store.file_faults():
        return faults
    with pulse.stoppable("The check was stopped."), store.snapshot() as snapshot:
        return _problems_in(snapshot)


def _problems_in(store: Store) -> list[str]:
    stages: Sequence[Sequence[Callable[[], list[str]]]] = (
        [store.faults],
        [repository.faults for repository in store.repositories],
        [partial(_faults_found_by, check, store) for check in _CHECKS_BETWEEN_ROWS],
    )
    for stages_done, checks in enumerate(stages):
        faults = []
        for checks_done, check in enumerate(checks):
            pulse.beat(_SHARE_BEFORE_REPLAYS * (stages_done + checks_done / len(checks)) / len(stages))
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
        elif is_level and not campaign.sport.allows_draws and fixture.is_playoff and fixture.how == "typed":
            yield f"{_game(store, fixture)} ended level, which a playoff game cannot."


def _box_scores(store: Store) -> Iterator[str]:
    player_ids = {player.id for player in store.players.all()}
    last_in_format_1 = store.players.last_id_in_format_1()  # it could remove a player who had lines
    for season in store.campaign.seasons:
        lines_by_game = {box.fixture_id: box.lines for box in store.boxes.of(season.number)}
        for fixture in store.fixtures.of(season.number):
            lines = lines_by_game.get(fixture.id, ())
            if any(line.team_id not in fixture.teams for line in lines):
                yield f"{_game(store, fixture)} has figures for a team that did not play in it."
            if any(line.player_id > last_in_format_1 and line.player_id not in player_ids for line in lines):
                yield f"{_game(store, fixture)} has figures for a player who is not in the campaign."
            if fixture.how == "typed" and lines:
                yield from _typed_lines(store, fixture)
            elif lines or fixture.has_box_score:
                yield from _game_totals(store, fixture, lines)


def _typed_lines(store: Store, fixture: Fixture) -> Iterator[str]:
    """Lines from paper may be one side's only, or lack some columns, so they are proved as they were when typed."""
    saved = typed_games.saved_lines(store, fixture)
    sheet = typed_games.scoresheet(store, fixture, saved, fixture.home_score or 0, fixture.away_score or 0)
    for mismatch in typed_games.mismatches(sheet):
        yield f"{_game(store, fixture)} has typed lines that do not add up. {mismatch}"


def _game_totals(store: Store, fixture: Fixture, lines: Sequence[Line]) -> Iterator[str]:
    figure = store.campaign.sport.score_statistic
    for team_id in fixture.teams:
        credited = sum(line.figures.get(figure, 0) for line in lines if line.team_id == team_id)
        if credited != fixture.seen_by(team_id).scored:
            yield f"{_game(store, fixture)} has players' {figure} that do not add up to its score."


def _season_totals(store: Store) -> Iterator[str]:
    """Compares the totals that the reports show with each team's scores, or for a typed game with its lines."""
    figure = store.campaign.sport.score_statistic
    for season in store.campaign.seasons:
        scored = Counter[int]()
        for fixture in store.fixtures.of(season.number):
            if fixture.has_box_score:
                scored.update({team_id: fixture.seen_by(team_id).scored for team_id in fixture.teams})
            elif fixture.is_played:
                for line in store.boxes.of_game(fixture.id):
                    scored[line.team_id] += line.figures.get(figure, 0)
        credited = Counter[int]()
        for stint, figures in statistics.totals(store, season.number).items():
            credited[stint.team_id] += figures[figure]
        for team_id, name in archives.team_names_in(store, season.number).items():
            if credited[team_id] != scored[team_id]:
                yield (
                    f"In season {season.number}, the players of {name} have {credited[team_id]} {figure}, "
                    f"but the team has {scored[team_id]}."
                )


def _archives(store: Store) -> Iterator[str]:
    for season in store.campaign.seasons[:-1]:
        if not store.fixtures.team_ids(season.number) <= archives.season_teams(store, season.number).keys():
            yield f"A team that played in season {season.number} is missing from its standings."


def _game(store: Store, fixture: Fixture) -> str:
    return f"{results.title(store, fixture)} on {long_date(fixture.day)}"


def _games(store: Store) -> Iterator[str]:
    return plugin_for(store.campaign.sport).check_games(store)


def _documents(store: Store) -> Iterator[str]:
    # Reading these is their check.
    store.tally.get(Counters)
    store.roll.get(SavedRoll)
    yield from store.journal.faults()


_CHECKS_BETWEEN_ROWS = (
    _squads,
    _injuries,
    _decks,
    _schedule,
    _box_scores,
    _season_totals,
    past_totals.faults,
    _archives,
    _games,
    _documents,
)
