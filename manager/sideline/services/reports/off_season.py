"""The off-season: how far it has come, and what each step will do or did. Each list has the table's players first."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from typing import Literal, NamedTuple, TypeVar

from sideline.rules.careers import steps
from sideline.rules.careers.events import CareerEvent, Kind
from sideline.rules.careers.steps import Step
from sideline.rules.moves import key_skills
from sideline.rules.players import RATING_TITLES, RATINGS, Part, Player, Sheet
from sideline.rules.wording import fold
from sideline.services.calendar.off_season import clubs, commands, players
from sideline.services.calendar.schedule import games_each
from sideline.services.calendar.seasons import suggested_start
from sideline.services.engine.command import Store
from sideline.services.league.sheets import team_names
from sideline.services.reports.careers import age_of, stage_name


class StepRow(NamedTuple):
    step: Step
    title: str
    state: Literal["done", "next", "later"]


class Progress(NamedTuple):
    steps: tuple[StepRow, ...]  # with careers off, only the awards and the new schedule
    next_step: Step
    has_begun: bool
    why_not: str | None  # no step can be taken now
    unplayed_games: int  # the new season drops them
    start: date  # suggested for the next season
    games: int  # the same, for each team


def progress(store: Store) -> Progress:
    campaign = store.campaign
    has_characters = any(player.played_by for player in players.still_playing(store))
    next_step = steps.next_step(campaign, has_characters=has_characters)
    rows = []
    for step in steps.steps_of(campaign, has_characters=has_characters):
        if steps.is_done(campaign, step):
            rows.append(StepRow(step, steps.TITLES[step], "done"))
        else:
            rows.append(StepRow(step, steps.TITLES[step], "next" if step == next_step else "later"))
    return Progress(
        steps=tuple(rows),
        next_step=next_step,
        has_begun=campaign.season.off_season_steps > 0,
        why_not=commands.why_not_now(store),
        unplayed_games=store.fixtures.count_unplayed(campaign.season.number),
        start=suggested_start(store),
        games=games_each(store),
    )


class Who(NamedTuple):
    player: Player
    team_id: int | None
    team: str  # empty for a free agent
    age: int | None
    stage: str
    is_own: bool  # a player character, or on one of the table's clubs
    skills: str  # what the position lives by: "Hitting 4 dice at 11, Power 3 dice at 9"


class _League:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.campaign = store.campaign
        self.names = team_names(store)
        self.own_ids = players.table_team_ids(store)

    def who(self, player: Player, team_id: int | None = None) -> Who:
        """Describes a player with their team, or with another."""
        campaign = self.campaign
        if team_id is None and not player.released:
            team_id = player.team_id
        sheet = Sheet(player, campaign.ratings, campaign.today)
        skills = ", ".join(f"{skill.name} {sheet.roll(skill)}" for skill in key_skills(campaign.sport, sheet))
        is_own = bool(player.played_by) or team_id in self.own_ids
        team = self.names.get(team_id or 0, "")
        return Who(player, team_id, team, age_of(campaign, player), stage_name(campaign, player), is_own, skills)

    def who_of(self, event: CareerEvent) -> Who:
        return self.who(self._store.players.get(event.player_id), event.team_id)

    def events(self, *kinds: Kind) -> list[CareerEvent]:
        return self._store.career_events.of_season(self.campaign.season.number, *kinds)

    def is_done(self, step: Step) -> bool:
        return steps.is_done(self.campaign, step)


class RatingRow(NamedTuple):
    who: Who
    notice: int
    parts: tuple[Part, ...]
    old: str  # "Star"
    new: str


class GrowthRow(NamedTuple):
    who: Who
    odds: str  # "1–12 gains a rank"
    had_long_injury: bool
    roll: int | None  # None until it is rolled, and for a player character who was left out
    outcome: str  # "Hitting 3 → 4", "AGY 9 → 8, COOR 12 → 11" or "No change"
    kind: str = ""  # "growth", "decline" or "steady", once it is rolled


class PointsRow(NamedTuple):
    who: Who
    earned: int
    parts: tuple[Part, ...]
    unspent: int  # it includes `earned` once the step is done


class RetirementRow(NamedTuple):
    who: Who
    needed: int | None  # the lowest d20 that retires. None for a player character, who retires by choice
    roll: int | None
    has_retired: bool


class MarketRow(NamedTuple):
    who: Who | None  # None for a player who will be made up
    kind: Literal["released", "signed", "retired"]
    team: str
    position: str
    is_own: bool


Row = TypeVar("Row", RatingRow, GrowthRow, PointsRow, RetirementRow)


def _own_first(rows: Iterable[Row]) -> list[Row]:
    def place(row: Row) -> tuple[bool, bool, bool, str]:
        return not row.who.player.played_by, not row.who.is_own, not row.who.team, fold(row.who.team)

    return sorted(rows, key=place)


def ratings(store: Store) -> list[RatingRow]:
    """Returns the table's players, and everyone who is or will be a Star or better."""
    league = _League(store)
    is_done = league.is_done("ratings")
    was = {event.player_id: RATINGS[event.old] for event in league.events("rating")}
    rows = []
    for player, noticed, rating in sorted(players.new_ratings(store), key=lambda each: -each.noticed.total):
        old = was.get(player.id, player.rating)
        new = player.rating if is_done else rating
        if {old, new} != {"standard"} or players.is_the_tables(player, league.own_ids):
            rows.append(
                RatingRow(league.who(player), noticed.total, noticed.parts, RATING_TITLES[old], RATING_TITLES[new])
            )
    return _own_first(rows)


def growth(store: Store) -> list[GrowthRow]:
    """Returns everyone who has a d20 to roll, or rolled one."""
    league = _League(store)
    prospects = {each.player.id: each for each in players.prospects(store) if each.odds.needs_roll}
    rolled = defaultdict(list)
    for event in league.events("growth", "decline", "steady"):
        rolled[event.player_id].append(event)
    rows = []
    for player_id, events in rolled.items():
        prospect = prospects.pop(player_id, None)
        odds = prospect.odds.text if prospect else ""
        was_hurt = prospect.had_long_injury if prospect else False
        outcome = ", ".join(event.text for event in events)
        rows.append(GrowthRow(league.who_of(events[0]), odds, was_hurt, events[0].roll, outcome, events[0].kind))
    for prospect in prospects.values():
        if prospect.player.played_by or not league.is_done("growth"):
            rows.append(GrowthRow(league.who(prospect.player), prospect.odds.text, prospect.had_long_injury, None, ""))
    return _own_first(rows)


def points(store: Store) -> list[PointsRow]:
    """Returns the player characters. `careers.career_status` has what their points could buy."""
    league = _League(store)
    given = {event.player_id: event.amount for event in league.events("earned")}
    rows = []
    for player, parts in players.points_due(store):
        earned = given.get(player.id, 0) if league.is_done("points") else sum(part.value for part in parts)
        rows.append(PointsRow(league.who(player), earned, parts, player.points))
    return _own_first(rows)


def retirements(store: Store) -> list[RetirementRow]:
    """Returns those who retired or, before the step, the player characters and all who might."""
    league = _League(store)
    rows = []
    if league.is_done("retirements"):
        for event in league.events("retired"):
            who = league.who_of(event)
            if event.roll or who.player.played_by:
                rows.append(RetirementRow(who, event.needed, event.roll, has_retired=True))
        return _own_first(rows)
    rules = players.development(store)
    for player in players.still_playing(store):
        needed = None if player.played_by else rules.retires_from(player)
        if needed is None or needed <= 20:
            rows.append(RetirementRow(league.who(player), needed, None, has_retired=False))
    return _own_first(rows)


class PickRow(NamedTuple):
    number: int
    who: Who  # with the team that picks
    is_made: bool  # or else it is what Sideline would do


class DraftBoard(NamedTuple):
    picks: tuple[PickRow, ...]
    tables_turn: PickRow | None
    choices: tuple[Who, ...]  # the rookies left at that turn, the suggested one first


def draft(store: Store) -> DraftBoard:
    """Returns the draft so far and as it would go on. It is empty until the retirements are done."""
    league = _League(store)
    made = [PickRow(event.amount, league.who_of(event), is_made=True) for event in league.events("drafted")]
    if league.is_done("draft"):
        return DraftBoard(tuple(made), None, ())
    plan = clubs.draft_plan(store)
    to_come = {pick.number: PickRow(pick.number, league.who(pick.player, pick.team_id), False) for pick in plan.picks}
    turn = to_come[plan.tables_turn.number] if plan.tables_turn else None
    return DraftBoard((*made, *to_come.values()), turn, tuple(map(league.who, plan.choices)))


def free_agents(store: Store, *, own_clubs: bool = True) -> list[MarketRow]:
    """Returns the releases, the signings and the free agents who give up. It is empty until the draft is done."""
    league = _League(store)

    def row(
        player: Player | None, kind: Literal["released", "signed"], team_id: int | None, position: str
    ) -> MarketRow:
        who = league.who(player, team_id) if player else None
        return MarketRow(who, kind, league.names.get(team_id or 0, ""), position, team_id in league.own_ids)

    rows = []
    giving_up = []
    if league.is_done("free_agents"):
        opened = min((event.day for event in league.events("rookie")), default=date.max)
        drafted = clubs.drafted_ids(store)
        for move in store.moves.of(league.campaign.season.number):
            player = store.players.find(move.player_id)
            if player and move.day >= opened and player.id not in drafted and move.kind in ("released", "signed"):
                rows.append(row(player, move.kind, move.to_id or move.from_id, move.position))
        unrolled = (store.players.get(event.player_id) for event in league.events("retired") if not event.roll)
        giving_up = [player for player in unrolled if not player.played_by]
    elif league.is_done("draft"):
        market = clubs.market_plan(store, own_clubs=own_clubs)
        rows += [row(player, "released", player.team_id, player.position) for player in market.released]
        rows += [row(player, "signed", team_id, position) for team_id, position, player in market.signings]
        giving_up = market.giving_up
    rows.sort(key=lambda row: (not row.is_own, fold(row.team)))
    return rows + [MarketRow(league.who(player), "retired", "", player.position, False) for player in giving_up]
