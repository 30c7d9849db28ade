"""Who starts on the mound, today and on the days to come, and who is ready behind them."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from sideline.rules.baseball import lineups
from sideline.rules.baseball.game import NOBODY
from sideline.rules.baseball.plan import ROLES, Bullpen, Club, Reliever
from sideline.rules.house_rules import HouseRules


def why_not_start(club: Club, player_id: int, rules: HouseRules) -> str | None:
    if reason := club.why_out(player_id):
        return reason
    return lineups.why_not_start(club.sheets[player_id], club.workload.last_start(player_id), rules)


def short_of_rest(club: Club, rules: HouseRules) -> dict[int, str]:
    """Returns the pitchers who started too lately to start again, each with the reason. See `most_rested`."""
    reasons = {}
    for player_id, sheet in club.sheets.items():
        if reason := lineups.why_not_start(sheet, club.workload.last_start(player_id), rules):
            reasons[player_id] = reason
    reasons.pop(most_rested(club, rules), None)
    return reasons


def most_rested(club: Club, rules: HouseRules) -> int:
    """Returns the pitcher who may start short of rest because every fit pitcher is short of it, or else nobody."""
    fit = []
    for pitcher in (*club.plan.rotation, *dict(relievers(club))):
        if not why_not_start(club, pitcher, rules):
            return NOBODY
        if not club.why_out(pitcher):
            fit.append(pitcher)
    return min(fit, key=lambda pitcher: club.workload.last_start(pitcher) or date.min, default=NOBODY)


def in_turn(club: Club) -> tuple[int, ...]:
    """Returns the rotation, beginning with the pitcher whose turn it is."""
    rotation = club.plan.rotation
    if not rotation:
        return ()
    workload = club.workload
    starts = [(day, place) for place, pitcher in enumerate(rotation) if (day := _last_turn(club, pitcher))]
    last_day = date.min
    if starts:
        last_day, place = max(starts)
        # A game that is only a score took somebody's turn too.
        turn = place + 1 + workload.games_with_no_starter(after=last_day)
    else:
        turn = workload.earlier_games + workload.games_with_no_starter(after=date.min)
    turn %= len(rotation)
    turns = (*rotation[turn:], *rotation[:turn])
    # Whoever was chosen to start since then has had their turn early.
    return tuple(sorted(turns, key=lambda pitcher: max(workload.last_start(pitcher) or date.min, last_day)))


def _last_turn(club: Club, pitcher: int) -> date | None:
    """Returns the day of a pitcher's last start, other than those that the manager chose."""
    for outing in reversed(club.workload.outings.get(pitcher, ())):
        if outing.started and (outing.day, pitcher) not in club.chosen_starts:
            return outing.day
    return None


def relievers(club: Club) -> list[Reliever]:
    """Returns the plan's relievers who are on the team. A pitcher whom it does not name is in middle relief."""
    plan = club.plan
    named = {*plan.rotation, *(reliever.player_id for reliever in plan.bullpen)}
    bullpen = [reliever for reliever in plan.bullpen if reliever.player_id in club.sheets]
    for player_id, sheet in club.sheets.items():
        if player_id not in named and sheet.player.position in lineups.PITCHERS:
            bullpen.append(Reliever(player_id, "middle"))
    return bullpen


def spot_starters(club: Club, rules: HouseRules) -> list[int]:
    """Returns the relievers in the order in which they would start: the fresh first, and long relief first."""

    def reluctance(reliever: Reliever) -> tuple[bool, int]:
        is_tired = club.workload.why_tired(reliever.player_id, club.day, rules) is not None
        return is_tired, -list(ROLES).index(reliever.role)

    return [reliever.player_id for reliever in sorted(relievers(club), key=reluctance)]


def choose_starter(club: Club, rules: HouseRules, has_dh: bool) -> int:
    """Returns tonight's choice, the next who can in the rotation, a reliever, the most rested, or anyone at all."""
    chosen = club.changes.starter
    if chosen <= lineups.STAND_IN:
        return lineups.STAND_IN

    def first_able(pitchers: Iterable[int]) -> int:
        return next((pitcher for pitcher in pitchers if not why_not_start(club, pitcher, rules)), NOBODY)

    if pitcher := first_able((chosen, *in_turn(club))) or first_able(spot_starters(club, rules)):
        return pitcher
    if pitcher := most_rested(club, rules):
        return pitcher
    batting = {spot.player_id for spot in club.order(has_dh)}
    bench = [player_id for player_id in club.sheets if player_id not in batting]
    bench.sort(key=lambda player_id: -lineups.expected(club.sheets[player_id], "Pitching"))
    return first_able(bench) or lineups.STAND_IN


def bullpen_behind(club: Club, starter: int, rules: HouseRules) -> Bullpen:
    roles = {
        player_id: role for player_id, role in relievers(club) if player_id != starter and not club.why_out(player_id)
    }
    tired = {}
    for player_id in club.workload.batters_faced:
        if player_id != starter and (reason := club.workload.why_tired(player_id, club.day, rules)):
            tired[player_id] = reason
    held_back = {*club.plan.rotation, *club.changes.resting, *short_of_rest(club, rules)} - {starter}
    return Bullpen(roles, tired, frozenset(held_back), club.plan.replacements, club.workload)


def project(club: Club, game_days: Iterable[date], rules: HouseRules) -> list[tuple[int, Club]]:
    """Follows the rotation through games to come. Returns each one's starter, and the club as it stands after it."""
    games = []
    for day in game_days:
        club = club.on(day)
        starter = choose_starter(club, rules, rules.designated_hitter)
        club = replace(club, workload=club.workload.with_start(starter, day))
        games.append((starter, club))
    return games
