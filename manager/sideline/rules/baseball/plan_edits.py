"""Changes to a plan, or to tonight's. Each returns a new value."""

from collections.abc import Sequence
from dataclasses import replace

from sideline.rules.baseball import lineups, rotation
from sideline.rules.baseball.game import HITTERS, NOBODY, Spot
from sideline.rules.baseball.lineup_card import resolve
from sideline.rules.baseball.plan import ROLES, Club, Plan, Reliever, Role, Tonight
from sideline.rules.depth_chart import moved
from sideline.rules.house_rules import HouseRules
from sideline.rules.players import Sheet


def order_of(lineup: Sequence[Spot]) -> tuple[Spot, ...]:
    """Returns a game's lineup as a plan holds it, with no pitcher named."""
    return tuple(Spot(NOBODY, "P") if spot.position == "P" else spot for spot in lineup[:HITTERS])


def with_order(plan: Plan, order: Sequence[Spot], has_dh: bool) -> Plan:
    return replace(plan, with_dh=tuple(order)) if has_dh else replace(plan, without_dh=tuple(order))


def with_replacement(plan: Plan, position: str, player_id: int) -> Plan:
    """Names the next player in at a position. NOBODY leaves it to Sideline."""
    replacements = {at: named for at, named in plan.replacements.items() if at != position}
    if player_id:
        replacements[position] = player_id
    return replace(plan, replacements=replacements)


def with_successor(plan: Plan, old_id: int, new_id: int) -> Plan:
    """Gives one player's places to another. One who is traded back keeps any place that the plan still has for them."""

    def successor(player_id: int) -> int:
        return new_id if player_id == old_id else player_id

    for has_dh in (True, False):
        order = plan.order(has_dh)
        if new_id not in (spot.player_id for spot in order):
            plan = with_order(plan, [Spot(successor(spot.player_id), spot.position) for spot in order], has_dh)
    if new_id not in (*plan.rotation, *(reliever.player_id for reliever in plan.bullpen)):
        bullpen = tuple(Reliever(successor(player_id), role) for player_id, role in plan.bullpen)
        plan = replace(plan, rotation=tuple(map(successor, plan.rotation)), bullpen=bullpen)
    return plan


def staff(club: Club) -> list[tuple[int, Role | None]]:
    """Returns the pitchers who are on the team, each with a role, which is None in the rotation."""
    starters = [(player_id, None) for player_id in club.plan.rotation if player_id in club.sheets]
    return [*starters, *_by_role(rotation.relievers(club))]


def _by_role(bullpen: Sequence[Reliever]) -> list[Reliever]:
    return sorted(bullpen, key=lambda reliever: list(ROLES).index(reliever.role))


def _with_staff(plan: Plan, pitchers: Sequence[tuple[int, Role | None]]) -> Plan:
    starters = tuple(player_id for player_id, role in pitchers if role is None)
    bullpen = [Reliever(player_id, role) for player_id, role in pitchers if role is not None]
    return replace(plan, rotation=starters, bullpen=tuple(_by_role(bullpen)))


def with_pitcher_moved(club: Club, old_place: int, new_place: int) -> Plan:
    """Moves a pitcher up or down the staff. The roles stay where they are, and go to whoever is there now."""
    pitchers = staff(club)
    player_ids = moved([player_id for player_id, _ in pitchers], old_place, new_place)
    return _with_staff(club.plan, list(zip(player_ids, (role for _, role in pitchers), strict=True)))


def with_role(club: Club, player_id: int, role: Role | None) -> Plan:
    """Gives a player a role in the bullpen, or with None the last turn in the rotation."""
    others = [pitcher for pitcher in staff(club) if pitcher[0] != player_id]
    return _with_staff(club.plan, [*others, (player_id, role)])


def off_the_staff(club: Club, player_id: int) -> Plan:
    return _with_staff(club.plan, [pitcher for pitcher in staff(club) if pitcher[0] != player_id])


def _spare_starters(club: Club) -> list[int]:
    """Returns who may fill a hole in the rotation: newcomers, starters first, and then long relief."""
    placed = dict(club.plan.bullpen)
    relievers = rotation.relievers(club)
    newcomers = [player_id for player_id, _ in relievers if player_id not in placed]
    newcomers.sort(key=lambda player_id: club.sheets[player_id].player.position != "SP")
    return [*newcomers, *(player_id for player_id, role in relievers if role == "long")]


def mended(club: Club, rules: HouseRules) -> Plan:
    """Returns the plan with every hole filled, and nobody in it twice or after leaving. The hurt keep their places."""
    plan = club.plan
    healthy = {key: Sheet(sheet.player, sheet.ratings, sheet.day) for key, sheet in club.sheets.items()}
    usual = Club(club.day, healthy, plan, Tonight(club.day))
    for has_dh in (True, False):
        order: list[Spot] = []
        filled = order_of(resolve(usual, rules, has_dh).lineup)
        for regular, tonights in zip(plan.order(has_dh), filled, strict=True):
            stays = regular.player_id in healthy and regular.player_id not in dict(order)
            order.append(regular if stays else tonights._replace(player_id=max(NOBODY, tonights.player_id)))
        plan = with_order(plan, order, has_dh)
    spare = iter(_spare_starters(usual))
    turns = [player_id if player_id in healthy else next(spare, NOBODY) for player_id in plan.rotation]
    return replace(
        plan,
        replacements={position: named for position, named in plan.replacements.items() if named in healthy},
        rotation=tuple(player_id for player_id in turns if player_id),
        bullpen=tuple(reliever for reliever in rotation.relievers(usual) if reliever.player_id not in turns),
    )


def tonight_with(club: Club, lineup: Sequence[Spot], rules: HouseRules, has_dh: bool) -> Tonight:
    """Returns the changes that give this lineup. What the plan would give anyway is left to the plan."""
    playing = {spot.player_id for spot in lineup}
    tonight = Tonight(club.day, resting=tuple(key for key in club.changes.resting if key not in playing))
    starter = next(spot.player_id for spot in lineup if spot.position == "P")
    if starter != resolve(replace(club, tonight=tonight), rules, has_dh).starter:
        tonight = replace(tonight, starter=max(starter, lineups.STAND_IN))
    if order_of(lineup) != order_of(resolve(replace(club, tonight=tonight), rules, has_dh).lineup):
        tonight = replace(tonight, order=order_of(lineup))
    return tonight


def tonight_resting(club: Club, player_id: int, *, rests: bool) -> Tonight:
    tonight = club.changes
    others = tuple(resting for resting in tonight.resting if resting != player_id)
    if not rests:
        return replace(tonight, resting=others)
    starter = NOBODY if tonight.starter == player_id else tonight.starter
    return replace(tonight, starter=starter, resting=(*others, player_id))


def tonight_starting(club: Club, player_id: int) -> Tonight:
    return replace(tonight_resting(club, player_id, rests=False), starter=player_id)
