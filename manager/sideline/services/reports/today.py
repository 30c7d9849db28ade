"""How a team and the league stand today. The window's first screen draws this, so it imports little."""

from datetime import date
from typing import Literal, NamedTuple

from sideline.rules import healing
from sideline.rules.campaign import Team
from sideline.rules.cards import Deck
from sideline.rules.healing import Draw
from sideline.rules.injuries import Injury
from sideline.rules.players import Sheet
from sideline.rules.season.fixtures import Fixture
from sideline.rules.season.standings import Record, bracket
from sideline.services.calendar import season_state
from sideline.services.engine.command import Store
from sideline.services.league import cards, results, sheets

MOST_LISTED = 200

NextStep = Literal[
    "import a team", "add an opponent", "make a schedule", "see the season", "playoffs", "off-season", "next season"
]


class TeamDay(NamedTuple):
    team: Team
    squad: tuple[Sheet, ...]
    draws: tuple[Draw, ...]  # all its cards today
    main_draw: Draw | None  # the card that waits for a choice, or else the one that did most
    choice: cards.Healing | None
    injuries: tuple[Injury, ...]  # those to choose among; with no choice, those healed today and those that still nag
    next_deck: Deck  # as tomorrow's card will find it

    @property
    def nagging(self) -> int:
        """How many nagging injuries the team has."""
        return sum(len(sheet.nagging) for sheet in self.squad)

    @property
    def absent(self) -> list[Sheet]:
        """Those who cannot play: the soonest back first, then those out for the season, then those resting.

        A fit reserve is not missed.
        """
        expected = (sheet for sheet in self.squad if sheet.serious or sheet.player.status != "reserve")
        return sorted((sheet for sheet in expected if sheet.why_unavailable()), key=_order_of_return)

    @property
    def able(self) -> int:
        """How many can play."""
        return sum(not sheet.why_unavailable() for sheet in self.squad)


def _order_of_return(sheet: Sheet) -> tuple[date, bool]:
    until = sheet.out_until
    return until if isinstance(until, date) else date.max, not until


def team_day(store: Store, team_id: int) -> TeamDay:
    campaign = store.campaign
    team = store.teams.get(team_id)
    squad = tuple(sheets.sheets(store, team_id))
    draws = tuple(draw for draw in store.draws.on(campaign.today) if draw.team_id == team_id)
    choice = next((waiting for waiting in cards.waiting(store) if waiting.draw.team_id == team_id), None)
    main_draw: Draw | None
    if choice:
        main_draw = choice.draw
        injuries = choice.candidates
    else:
        main_draw = max(draws, key=lambda draw: (draw.used, draw.heals), default=None)
        still_nagging = [injury for sheet in squad for injury in sheet.nagging]
        injuries = (*_healed_today(store, team_id, squad), *still_nagging)
    next_deck = healing.next_deck(cards.deck(store, team), campaign.house_rules)
    return TeamDay(team, squad, draws, main_draw, choice, injuries[:MOST_LISTED], next_deck)


def _healed_today(store: Store, team_id: int, squad: tuple[Sheet, ...]) -> list[Injury]:
    today = store.campaign.today
    player_ids = {sheet.player.id for sheet in squad}
    return [
        injury
        for injury in store.injuries.not_over_before(today, team_id)
        if injury.healed_on == today and injury.kind == "nagging" and injury.player_id in player_ids
    ]


class LeagueRow(NamedTuple):
    team: Team
    record: str  # wins and losses, and draws if there are any
    cards: str  # those turned today
    nagging: int  # injuries
    sidelined: int  # players


def league_today(store: Store) -> list[LeagueRow]:
    """Returns every team, in the order of the standings, and then those that are not on the schedule."""
    teams = {team.id: team for team in store.teams.all()}
    hurt = sheets.hurt_by_team(store)
    draws = store.draws.on(store.campaign.today)
    records = {record.team_id: record for record in results.table(store)}
    for team in sheets.teams(store):
        records.setdefault(team.id, Record(team.id))
    rows = []
    for record in records.values():
        turned = " ".join(str(draw.card) for draw in draws if draw.team_id == record.team_id)
        nagging, sidelined = hurt.get(record.team_id, (0, 0))
        rows.append(LeagueRow(teams[record.team_id], record.text, turned, nagging, sidelined))
    return rows


class ComingGame(NamedTuple):
    fixture: Fixture
    days_away: int  # negative when it is overdue
    opponent: str
    is_home: bool
    series: str  # in the playoffs, the round and the games won and lost: "Final, 2–1"
    is_under_way: bool


def next_game(store: Store, team_id: int) -> ComingGame | None:
    """Returns a team's next game. A new league's first day offers none until the user has a team in it."""
    campaign = store.campaign
    fixture = store.fixtures.next_for(team_id)
    if not fixture:
        return None
    if campaign.day_number <= 1 and not _has_team_at_table(store):
        return None
    return ComingGame(
        fixture=fixture,
        days_away=(fixture.day - campaign.today).days,
        opponent=store.teams.get(fixture.seen_by(team_id).opponent_id).name,
        is_home=fixture.home_id == team_id,
        series=_series_so_far(store, fixture, team_id),
        is_under_way=results.is_at_the_table(store, fixture),
    )


def _series_so_far(store: Store, fixture: Fixture, team_id: int) -> str:
    if fixture.series is None:
        return ""
    series = bracket(store.campaign.season, store.fixtures.playoffs_of(fixture.season))[fixture.series]
    won, lost = series.wins
    if series.teams[0] != team_id:
        won, lost = lost, won
    return f"{series.title}, {won}–{lost}"


def next_step(store: Store, team_id: int) -> tuple[str, NextStep]:
    """Returns why a team has no game to come, and what to do about it."""
    if not _has_team_at_table(store):
        return "Your own team is missing.", "import a team"
    if len(store.teams.all()) < 2:
        return "There is nobody to play yet.", "add an opponent"
    state = season_state.state(store, team_id)
    if season_state.is_in_off_season(store):
        if not store.campaign.house_rules.careers:
            return state, "next season"
        return ("The off-season is under way." if store.campaign.season.off_season_steps else state), "off-season"
    if not season_state.is_scheduled(store, team_id) and not store.campaign.season.seeds:
        return state, "make a schedule"
    if not season_state.why_no_playoffs(store):
        return state, "playoffs"
    return state, "see the season"


def predates_careers(store: Store, team_id: int) -> bool:
    """Says whether careers have never been on, since that gives everyone an age."""
    return not store.campaign.house_rules.careers and any(not player.born for player in store.players.of(team_id))


def _has_team_at_table(store: Store) -> bool:
    return any(team.at_table for team in store.teams.all())
