"""Announces a record as it falls, and keeps past seasons' best marks in step with their box scores."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import NamedTuple
from weakref import WeakKeyDictionary

from sideline.rules.history import SPAN_WORDS, RecordKind
from sideline.rules.honours import CareerSums, SeasonBests
from sideline.rules.season.fixtures import Box, Fixture
from sideline.rules.season.team_records import (
    HIGHEST_SCORE,
    WIDEST_WIN,
    TeamBest,
    TeamRecordKind,
    season_highs,
    team_bests,
)
from sideline.services.engine.command import Action, Store
from sideline.services.league.box_figures import read_boxes
from sideline.services.reports import marks

# In a league's first weeks everything is a record, and in its second season so is every career.
QUIET_DAYS = 28
QUIET_GAMES = 20
FIRST_SEASON_FOR_CAREERS = 3
MUCH_LONGER = 1.5  # a season this many times as long as any before it breaks every season's record
_BOXES_IN_A_TICK = 50  # the first game after opening has the whole season's to read


def keep_past_marks(store: Store) -> None:
    for season in range(1, store.campaign.season.number):
        if marks.kept_marks(store, season) is None:
            if stale := store.bests.of(season):
                store.bests.remove(stale.id)
            store.bests.add(SeasonBests(season, marks.stamp_of(store, season), marks.find_marks(store, season)))
    if not marks.kept_careers(store):
        _keep_careers(store)


def _keep_careers(store: Store) -> None:
    current = store.campaign.season.number
    careers = marks.add_up_past_careers(store)
    counts = {key: dict(by_player) for key, by_player in careers.counts.items()}
    sums = CareerSums(store.summaries.stamp_without(current), counts, careers.seasons)
    for kept in store.bests.all():
        if kept.season == current - 1:
            store.bests.put(replace(kept, careers=sums))
        elif kept.careers:
            store.bests.put(replace(kept, careers=None))


class _Fallen(NamedTuple):
    kind: RecordKind
    span: str
    player_id: int
    value: int
    old_value: int


@dataclass
class _ToBeat:
    """The figures to beat. It outlasts a command, so it takes in only games that have been saved for good."""

    state: object  # of the past seasons
    game: Counter[str]  # by a record's key
    past_season: Counter[str]
    season: dict[str, Counter[int]]  # by key, and then by player
    career: dict[str, Counter[int]]
    past_teams: dict[TeamRecordKind, TeamBest]
    longest_season: float  # in games for each team
    box_ids: set[int] = field(default_factory=set)

    def trial(self) -> "_ToBeat":
        return replace(
            self,
            game=self.game.copy(),
            season={key: counts.copy() for key, counts in self.season.items()},
            career={key: counts.copy() for key, counts in self.career.items()},
        )

    def catch_up(self, box: Box, kinds: tuple[RecordKind, ...], *, is_regular: bool) -> None:
        """Does as `add`, for a game that is no longer news."""
        for kind in kinds:
            key = kind.key
            if "game" in kind.spans:
                most, _ = marks.best_lines(box, kind)
                self.game[key] = max(self.game[key], most)
            for counts in (self.season, self.career):
                if is_regular and key in counts:
                    counts[key].update(_gains(box, kind))

    def add(self, box: Box, kinds: tuple[RecordKind, ...], *, is_regular: bool) -> list[_Fallen]:
        fallen = []
        for kind in kinds:
            key = kind.key
            if "game" in kind.spans:
                most, holders = marks.best_lines(box, kind)
                if most > self.game[key]:
                    fallen += [_Fallen(kind, "game", player_id, most, self.game[key]) for player_id, _ in holders]
                    self.game[key] = most
            gains = _gains(box, kind) if is_regular and (key in self.season or key in self.career) else {}
            if key in self.season:
                fallen += _add_gains(self.season[key], gains, kind, "season", self.past_season[key])
            if key in self.career:
                fallen += _add_gains(self.career[key], gains, kind, "career", 0)
        return fallen


def _gains(box: Box, kind: RecordKind) -> dict[int, int]:
    statistic = kind.statistic
    lines = [] if statistic in (box.unknown or ()) else [line for line in box.lines if line.player_id > 0]
    return {line.player_id: line.figures[statistic] for line in lines if statistic in line.figures}


def _add_gains(counts: Counter[int], gains: dict[int, int], kind: RecordKind, span: str, floor: int) -> list[_Fallen]:
    """Adds a game to a count, and returns whoever has just gone past both the floor and everybody else."""
    standing = floor
    if any(counts[player_id] + gain > floor for player_id, gain in gains.items()):
        standing = max(floor, max(counts.values(), default=0))
    fallen = []
    for player_id, gain in gains.items():
        before = counts[player_id]
        counts[player_id] += gain
        if before + gain > standing:
            others = max((count for other, count in counts.items() if other != player_id), default=0)
            if before <= max(floor, others) < before + gain:
                fallen.append(_Fallen(kind, span, player_id, before + gain, max(floor, others)))
    return fallen


_KEPT: WeakKeyDictionary[Store, _ToBeat] = WeakKeyDictionary()


def _from_the_past(action: Action, state: object) -> _ToBeat:
    store = action.store
    campaign = store.campaign
    past = marks.past(store)
    best = {"game": Counter[str](), "season": Counter[str]()}
    for its_marks in past.marks.values():
        for mark in its_marks:
            best[mark.span][mark.key] = max(best[mark.span][mark.key], mark.value[0])
    counted = [kind.key for kind in campaign.sport.history.records_of("season") if not kind.measure.rate]
    season = {key: Counter[int]() for key in counted if best["season"][key]}
    career = past.careers.copy().counts if campaign.season.number >= FIRST_SEASON_FOR_CAREERS else {}
    teams = marks.best_of_seasons(store, _ticking(action, range(1, campaign.season.number)))
    longest = max((_length(store.fixtures.of(number)) for number in _ticking(action, past.marks)), default=0)
    return _ToBeat(state, best["game"], best["season"], season, career, teams, longest)


def _ticking(action: Action, seasons: Iterable[int]) -> Iterator[int]:
    for season in seasons:
        action.tick(1)
        yield season


def _length(games: list[Fixture]) -> float:
    regular = [fixture for fixture in games if not fixture.is_playoff]
    return 2 * len(regular) / max(1, len({team_id for fixture in regular for team_id in fixture.teams}))


def _to_beat(action: Action, saved_ids: set[int], playoff_ids: set[int]) -> _ToBeat:
    store = action.store
    season = store.campaign.season.number
    state = (marks.state_of_the_past(store), store.bests.score_stamp_before(season), store.outside_changes)
    to_beat = _KEPT.pop(store, None)
    if not to_beat or to_beat.state != state or not to_beat.box_ids <= saved_ids:
        to_beat = _from_the_past(action, state)
    kinds = store.campaign.sport.history.records
    for box in read_boxes(store, saved_ids - to_beat.box_ids):
        to_beat.catch_up(box, kinds, is_regular=box.id not in playoff_ids)
        to_beat.box_ids.add(box.id)
        if len(to_beat.box_ids) % _BOXES_IN_A_TICK == 0:
            action.tick(1)
    _KEPT[store] = to_beat
    return to_beat


def announce(action: Action) -> None:
    """Logs the records that the games which a command has just settled have broken."""
    store = action.store
    campaign = action.campaign
    season = campaign.season.number
    if any(fixture.season != season or fixture.how == "imported" for fixture in action.settled):
        return
    if season == 1 and action.today < campaign.season.start + timedelta(QUIET_DAYS):
        return
    new_ids = store.bests.box_ids_of(fixture.id for fixture in action.settled)
    playoff_ids = store.boxes.ids_of(season, playoffs=True)
    saved_ids = (store.boxes.ids_of(season, playoffs=False) | playoff_ids) - new_ids
    to_beat = _to_beat(action, saved_ids, playoff_ids).trial()

    def tells_of_seasons() -> bool:
        return _length(store.fixtures.of(season)) <= MUCH_LONGER * to_beat.longest_season

    past_boxes, _ = store.summaries.stamp_without(season)
    for box in read_boxes(store, new_ids):
        for fallen in to_beat.add(box, campaign.sport.history.records, is_regular=box.id not in playoff_ids):
            is_hollow = not fallen.old_value or (fallen.span == "season" and not tells_of_seasons())
            if not is_hollow and past_boxes + len(saved_ids) >= QUIET_GAMES:
                _announce_players(action, fallen)
    for kind, team_id, value, old_value in _teams_fallen(action, to_beat):
        if not kind.is_one_game and not tells_of_seasons():
            continue
        title = kind.title.format(campaign.sport.history.score_words).lower()
        subject = f"{store.teams.get(team_id).name} set the record for the {title}:"
        text = f"{subject} {value}. It stood at {old_value}."
        if _is_news(action, text if kind.is_one_game else subject, None):
            action.log("record", text, team_id=team_id)


def _announce_players(action: Action, fallen: _Fallen) -> None:
    player = action.store.players.get(fallen.player_id)
    write = fallen.kind.measure.write
    subject = f"sets the {SPAN_WORDS[fallen.span]} record for {fallen.kind.in_a_sentence}:"
    ending = f"{subject} {write(fallen.value)}. It stood at {write(fallen.old_value)}."
    if _is_news(action, ending if fallen.span == "game" else subject, player.id):
        action.log("record", f"{player.name} {ending}", player)


def _is_news(action: Action, words: str, player_id: int | None) -> bool:
    """Two who keep passing each other are told of once a season, and a game that is typed in again is not news."""
    told = action.store.log.since(action.campaign.season.start, "record")
    return not any(words in entry.text and entry.player_id == player_id for entry in told)


def _team_record_may_fall(action: Action, to_beat: _ToBeat) -> bool:
    """Rules out most days from the bare scores, so that the season's games need not be read."""
    fixtures = action.store.fixtures
    season = action.campaign.season.number
    past = Counter({kind: best.value for kind, best in to_beat.past_teams.items()})
    highest, widest = fixtures.highest_and_widest(season, without=(fixture.id for fixture in action.settled))
    for fixture in action.settled:
        home_score, away_score, _ = fixture.seen_by(fixture.home_id)
        if max(home_score, away_score) > max(highest, past[HIGHEST_SCORE]):
            return True
        if abs(home_score - away_score) > max(widest, past[WIDEST_WIN]):
            return True
    if not past:
        return False
    highs = season_highs(fixtures.results(season), counts_draws=action.campaign.sport.allows_draws)
    return any(value > past[kind] for kind, value in highs.items())


def _teams_fallen(action: Action, to_beat: _ToBeat) -> Iterator[tuple[TeamRecordKind, int, int, int]]:
    """Yields each kind of record that has fallen, with its team, and the new and old values."""
    campaign = action.campaign
    if not _team_record_may_fall(action, to_beat):
        return
    games = action.store.fixtures.of(campaign.season.number)
    if campaign.season.number == 1 and sum(fixture.is_played for fixture in games) <= QUIET_GAMES:
        return
    new_ids = {fixture.id for fixture in action.settled}
    for kind, best in team_bests(games, counts_draws=campaign.sport.allows_draws).items():
        past = to_beat.past_teams.get(kind)
        team_id, fixture = best.holders[0]
        if fixture.id not in new_ids or (past and best.value <= past.value) or not (past or kind.is_one_game):
            continue
        old_value = max(past.value if past else 0, _before(action, games, new_ids, kind, team_id))
        if 0 < old_value < best.value:
            yield kind, team_id, best.value, old_value


def _before(action: Action, games: list[Fixture], new_ids: set[int], kind: TeamRecordKind, team_id: int) -> int:
    """Returns the season's best before the new games, unless that was only the same team on its way."""
    earlier = (fixture for fixture in games if fixture.id not in new_ids)
    best = team_bests(earlier, counts_draws=action.campaign.sport.allows_draws).get(kind)
    if not best or (not kind.is_one_game and all(holder == team_id for holder, _ in best.holders)):
        return 0
    return best.value
