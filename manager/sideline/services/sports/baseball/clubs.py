"""Reading a club: its players, its plan and its recent games."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import date, timedelta
from functools import lru_cache

from sideline.computer.baseball import club_manager
from sideline.rules.baseball import plan_edits, rotation
from sideline.rules.baseball.game import Game
from sideline.rules.baseball.plan import Arrangement, Club, Plan, Tonight
from sideline.rules.baseball.suggestion import suggest_plan
from sideline.rules.baseball.workload import DAYS_KEPT, Outing, Workload
from sideline.rules.house_rules import HouseRules
from sideline.rules.players import Sheet
from sideline.services.engine.command import Store
from sideline.services.league import results
from sideline.services.league.sheets import SHEET_TABLES, sheets
from sideline.services.league.upcoming import unplayed_by
from sideline.store.plans import RecentGame

_CLUB_TABLES = SHEET_TABLES | {"team", "plan", "fixture", "box", "game"}


def arrangement(store: Store, team_id: int) -> Arrangement:
    return store.plans.get(team_id, Arrangement) or Arrangement()


def club(store: Store, team_id: int, day: date | None = None) -> Club:
    """Returns a club today or on another day. For a later one, the rotation is followed through the games between."""
    day = day or store.campaign.today
    return store.remembered(("club", team_id, day), _CLUB_TABLES, lambda: _read_club(store, team_id, day))


def _read_club(store: Store, team_id: int, day: date) -> Club:
    campaign = store.campaign
    known_day = min(day, campaign.today)
    squad = {sheet.player.id: sheet for sheet in sheets(store, team_id, day=known_day)}
    saved = arrangement(store, team_id)
    tonight = saved.tonight or Tonight(date.min)
    plan = saved.plan or _unsaved_plan(saved, squad, campaign.house_rules)
    is_saved = bool(saved.plan or saved.carried_order)
    found = Club(
        known_day,
        squad,
        plan,
        tonight,
        _workload(store, team_id, squad, known_day),
        is_saved=is_saved,
        is_computer=not (is_saved or tonight.day == day or store.teams.get(team_id).at_table),
        gone=_gone(store, plan, squad) if is_saved else {},
        chosen_starts=saved.chosen_starts,
    )
    if day > known_day:
        between = [game_day for game_day in game_days(store, team_id) if game_day < day]
        if games := starts_ahead(store, team_id, found, between):
            _, found = games[-1]
        found = found.on(day)
    if found.is_computer:
        unchanged = replace(found, tonight=Tonight(day))
        return replace(found, tonight=club_manager.tonight(unchanged, campaign.house_rules.designated_hitter))
    return found


def game_under_way(store: Store, team_id: int) -> Game | None:
    """Returns a team's next scheduled game, if it has begun."""
    row_id = results.begun_by(store, team_id)
    return store.games.get(row_id, Game) if row_id else None


def starts_ahead(store: Store, team_id: int, team: Club, days: Sequence[date]) -> list[tuple[int, Club]]:
    """Does as `rotation.project`, but a game that is under way has had its starter already."""
    campaign = store.campaign
    game = game_under_way(store, team_id) if days and team.day == campaign.today else None
    if not game:
        return rotation.project(team, days, campaign.house_rules)
    starter = game.side_for(team_id).starter
    after = replace(team, workload=team.workload.with_start(starter, team.day))
    if (game.day, starter) in team.chosen_starts:
        after = replace(after, chosen_starts=(*team.chosen_starts, (team.day, starter)))
    return [(starter, after), *rotation.project(after, days[1:], campaign.house_rules)]


def carry_over_choices(store: Store, game: Game, day: date) -> None:
    """A game that was left overnight counts on its last day. A starter who was chosen still takes nobody's turn."""
    for side in game.sides:
        saved = arrangement(store, side.team_id)
        if day != game.day and (game.day, side.starter) in saved.chosen_starts:
            choices = (*saved.earlier_choices, (day, side.starter))
            store.plans.put(side.team_id, replace(saved, earlier_choices=choices))


def _unsaved_plan(saved: Arrangement, squad: Mapping[int, Sheet], rules: HouseRules) -> Plan:
    plan = suggest_plan(squad.values(), rules)
    if order := saved.carried_order:
        return plan_edits.with_order(plan, order, any(spot.position == "DH" for spot in order))
    return plan


def game_days(store: Store, team_id: int) -> list[date]:
    """Returns the day of each game that a team has yet to play. One that is overdue is today's."""
    today = store.campaign.today
    return [max(today, fixture.day) for fixture in unplayed_by(store, team_id)]


def _gone(store: Store, plan: Plan, squad: Collection[int]) -> dict[int, str]:
    named = {*(spot.player_id for spot in (*plan.with_dh, *plan.without_dh)), *plan.rotation}
    missing = [player_id for player_id in named if player_id > 0 and player_id not in squad]
    return {player.id: player.name for player in store.players.among(missing)} if missing else {}


def _workload(store: Store, team_id: int, squad: Mapping[int, Sheet], day: date) -> Workload:
    campaign = store.campaign
    first = day - timedelta(DAYS_KEPT)
    games = []
    outings = defaultdict(list)
    # Other teams' games matter only after a trade, which leaves a player no less tired.
    has_newcomer = any(sheet.player.spells and sheet.player.spells[-1].last_day >= first for sheet in squad.values())
    scheduled = store.plans.scheduled_games(team_id, first, day, of_everyone=has_newcomer)
    for is_own, recent in scheduled:
        game_day, in_game = _outings(recent)
        if is_own:
            games.append(game_day)
        for player_id in in_game.keys() & squad.keys():
            outings[player_id].append(in_game[player_id])
    for game in store.plans.friendlies(team_id, first, day, Game):
        games.append(game.day)
        for side in game.sides:
            for player_id in side.batting.keys() & squad:
                pitching = side.pitching.get(player_id)
                batters = pitching.faced if pitching else None
                outings[player_id].append(Outing(game.day, batters, player_id == side.starter))
                outings[player_id].sort(key=lambda outing: outing.day)
    workload = Workload(tuple(sorted(games)), {player_id: tuple(own) for player_id, own in outings.items()})
    if games and not any(workload.last_start(player_id) for player_id in outings):
        return replace(workload, earlier_games=store.plans.games_before(team_id, campaign.season.number, first))
    return workload


@lru_cache(400)  # each game is asked for by both its teams, day after day
def _outings(game: RecentGame) -> tuple[date, dict[int, Outing]]:
    day, starters, lines = game.read()
    did_not_pitch = Outing(day)
    outings = {player_id: Outing(day, 0, started=True) for player_id in starters}
    for player_id, _, figures in lines:
        started = player_id in starters
        batters = _batters_faced(figures, started=started)
        outings[player_id] = did_not_pitch if batters is None else Outing(day, batters, started)
    return day, outings


def _batters_faced(figures: dict[str, int], *, started: bool) -> int | None:
    if "pitching_faced" in figures:
        return figures["pitching_faced"]
    if started or "pitching_games" in figures or "pitching_outs" in figures:
        # A typed line may leave the batters out.
        return sum(figures.get(key, 0) for key in ("pitching_outs", "pitching_hits", "pitching_walks"))
    return None
