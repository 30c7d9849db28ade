"""The record book. It is worked out from the games, so it follows every correction and every Undo."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from fractions import Fraction
from typing import Literal, NamedTuple

from sideline.rules.history import RecordKind
from sideline.rules.honours import Mark
from sideline.rules.season.fixtures import Fixture
from sideline.rules.season.team_records import TEAM_RECORDS
from sideline.rules.stat_tables import Value
from sideline.rules.wording import short_date
from sideline.services.engine.command import Store
from sideline.services.league import archives
from sideline.services.reports import marks

Section = Literal["game", "season", "career", "team"]
SECTIONS: dict[Section, str] = {"game": "One game", "season": "One season", "career": "Career", "team": "Teams"}


class Holder(NamedTuple):
    name: str  # a player's, or a team's
    player_id: int | None
    team_id: int | None
    team: str
    season: int  # for a career, its last so far
    when: str  # "12 May 2028", "Season 3" or "Seasons 1–7"
    fixture: Fixture | None = None  # the game, for a record of one game
    game: str = ""  # "9–2 against Mill Foxes"

    @property
    def day(self) -> date | None:
        return self.fixture.day if self.fixture else None


class RecordRow(NamedTuple):
    section: Section
    title: str
    value: Value
    text: str
    holders: tuple[Holder, ...]  # the first to get there first


class Standing(NamedTuple):
    """A players' record, before its holders are looked up."""

    section: Section
    kind: RecordKind
    marks: list[tuple[int, Mark]]  # each with its season


def is_over(store: Store, season: int) -> bool:
    """Says whether a regular season has been played out."""
    if season < store.campaign.season.number:
        return True

    def read() -> bool:
        games = [fixture for fixture in store.fixtures.of(season) if not fixture.is_playoff]
        return bool(games) and all(fixture.is_played for fixture in games)

    return store.remembered(("is over", season), {"fixture"}, read)


def standing_records(store: Store) -> list[Standing]:
    return store.remembered("standing records", {"campaign", "box", "fixture"}, lambda: list(_standing(store)))


def _standing(store: Store) -> Iterator[Standing]:
    campaign = store.campaign
    current = campaign.season.number
    by_record = defaultdict(list)
    for season, its_marks in (marks.past(store).marks | {current: marks.find_marks(store, current)}).items():
        for mark in its_marks:
            by_record[mark.span, mark.key].append((season, mark))
    for span in ("game", "season"):
        for kind in campaign.sport.history.records_of(span):
            found = by_record[span, kind.key]
            if kind.measure.rate and not is_over(store, current):  # a rate can still fall
                found = [(season, mark) for season, mark in found if season != current]
            if values := {mark.value for _, mark in found}:
                best = min(values, key=lambda value: kind.measure.best_first(Fraction(*value)))
                yield Standing(span, kind, [(season, mark) for season, mark in found if mark.value == best])
    careers = marks.careers_today(store)
    for kind in campaign.sport.history.records_of("career"):
        counts = careers.counts[kind.key]
        if most := max(counts.values(), default=0):
            mark = Mark("season", kind.key, (most, 1), kind.measure.write(most), 0, None)
            holders = [player_id for player_id, count in counts.items() if count == most]
            yield Standing("career", kind, [(careers.seasons[key][1], mark._replace(player_id=key)) for key in holders])


def records(store: Store) -> list[RecordRow]:
    reads = {"campaign", "archive", "team", "player", "fixture", "box"}
    return store.remembered("records", reads, lambda: [*_players_records(store), *_teams_records(store)])


def _players_records(store: Store) -> Iterator[RecordRow]:
    for section, kind, found in standing_records(store):
        holders = sorted((holder_of(store, section, season, mark) for season, mark in found), key=_first_there)
        _, mark = found[0]
        value = Fraction(*mark.value) if kind.measure.rate else mark.value[0]
        yield RecordRow(section, kind.title, value, mark.text, tuple(holders))


def _first_there(holder: Holder) -> tuple[int, date, str]:
    return holder.season, holder.day or date.min, holder.name


def holder_of(store: Store, section: Section, season: int, mark: Mark) -> Holder:
    player = archives.players_in(store, None if section == "career" else season, [mark.player_id]).get(mark.player_id)
    name = player.name if player else archives.player_names_in(store, season).get(mark.player_id, "A former player")
    player_id = player.id if player else None
    if section == "career":
        first, last = marks.careers_today(store).seasons[mark.player_id]
        team_id = player.team_id if player else None
        team = archives.team_names_in(store, None).get(team_id or 0, "")
        return Holder(name, player_id, team_id, team, last, seasons_text(first, last))
    team = archives.team_names_in(store, season).get(mark.team_id or 0, "Several teams")
    holder = Holder(name, player_id, mark.team_id, team, season, seasons_text(season, season))
    return _in_game(store, holder, store.fixtures.get(mark.fixture_id)) if mark.fixture_id else holder


def seasons_text(first: int, last: int) -> str:
    return f"Season {first}" if first == last else f"Seasons {first}–{last}"


def _in_game(store: Store, holder: Holder, fixture: Fixture) -> Holder:
    scored, allowed, opponent_id = fixture.seen_by(holder.team_id or 0)
    game = f"{scored}–{allowed} against {archives.team_names_in(store, fixture.season)[opponent_id]}"
    return holder._replace(when=f"{short_date(fixture.day)} {fixture.day.year}", fixture=fixture, game=game)


def _teams_records(store: Store) -> Iterator[RecordRow]:
    campaign = store.campaign
    bests = marks.best_of_seasons(store, range(1, campaign.season.number + 1))
    for kind in TEAM_RECORDS:
        if kind not in bests:
            continue
        holders = []
        for team_id, fixture in bests[kind].holders:
            name = archives.team_names_in(store, fixture.season)[team_id]
            holder = Holder(name, None, team_id, name, fixture.season, seasons_text(fixture.season, fixture.season))
            holders.append(_in_game(store, holder, fixture) if kind.is_one_game else holder)
        value = bests[kind].value
        yield RecordRow(
            "team", kind.title.format(campaign.sport.history.score_words), value, str(value), tuple(holders)
        )
