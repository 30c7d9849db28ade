"""Who starts, and who comes in."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date

from sideline.rules.baseball.game import FIELD, HITTERS, OUTFIELD, Batting, Game, Side, Spot
from sideline.rules.house_rules import HouseRules
from sideline.rules.players import Player, Sheet
from sideline.rules.refusal import Refusal
from sideline.rules.sports import Ratings
from sideline.rules.wording import count, listed, short_date

PITCHERS = ("P", "SP", "RP")
STAND_IN = -1_000_000  # and downwards; far from the negative numbers that stand for teams in a tally
# The hardest to fill come first.
_PICKING_ORDER = ("P", "C", "SS", "2B", "CF", "3B", "RF", "LF", "1B", "DH")


def stand_in(player_id: int, team_id: int, ratings: Ratings, day: date) -> Sheet:
    """Somebody from the stands, for when the bench is empty: average attributes, every skill at 1, and no traits."""
    skills = dict.fromkeys((skill.name for skill in ratings.skills), 1)
    return Sheet(Player(team_id, "Stand-in", skills=skills, id=player_id), ratings, day)


def why_not_start(sheet: Sheet, last_start: date | None, rules: HouseRules) -> str | None:
    """Why this pitcher cannot start today."""
    if last_start and rules.starter_rest and (sheet.day - last_start).days <= rules.starter_rest:
        rest = count(rules.starter_rest, "day")
        return f"{sheet.player.name} started on {short_date(last_start)}, and needs {rest} of rest."
    return None


def expected(sheet: Sheet, skill: str) -> int:
    """Successes to expect from a skill, in twentieths."""
    pool = sheet.pool(sheet.ratings.parse_skill(skill))
    return pool.dice * pool.target


def fitness_for(sheet: Sheet, position: str) -> tuple[int, bool, int]:
    """How well a player suits a position. Higher is better."""
    own = sheet.player.position
    if position == "P":
        return (own in PITCHERS) + (own in ("P", "SP")), sheet.player.starter, expected(sheet, "Pitching")
    group = "OF" if position in OUTFIELD else "IF" if position in ("1B", "2B", "3B", "SS") else "PH"
    is_near = own == group or (own in OUTFIELD and position in OUTFIELD)
    closeness = 0 if own in PITCHERS else 3 if own == position else 2 if is_near else 1
    return closeness, sheet.player.starter, expected(sheet, "Hitting")


def suggest(
    squad: Sequence[Sheet], has_dh: bool, tired: Collection[int], last: Sequence[Spot] = ()
) -> tuple[Spot, ...]:
    """The best lineup of those who can play. Whoever had a place in the `last` one keeps it if they still can."""
    free = {each.player.id: each for each in squad if not each.why_unavailable()}
    positions, chosen = _PICKING_ORDER[: HITTERS + has_dh], dict[str, Sheet]()
    for player_id, position in last:
        if position in positions and player_id in free and not (position == "P" and player_id in tired):
            chosen[position] = free.pop(player_id)
    # Everyone who can have their own position gets it, before anyone is played out of it.
    for least in (3, 2, 0):
        for position in (each for each in positions if each not in chosen):
            able = (each for each in free.values() if position != "P" or each.player.id not in tired)
            best = max(able, key=lambda each: fitness_for(each, position), default=None)
            if best and fitness_for(best, position)[0] >= (min(least, 1) if position == "P" else least):
                chosen[position] = free.pop(best.player.id)
    was = [spot.position for spot in last]

    def place(position: str) -> tuple[bool, int, bool, int]:
        hitting = expected(chosen[position], "Hitting") if position in chosen else 0
        return has_dh and position == "P", was.index(position) if position in was else 99, position == "P", -hitting

    return tuple(
        Spot(chosen[each].player.id if each in chosen else STAND_IN, each) for each in sorted(positions, key=place)
    )


def problems(
    lineup: Sequence[Spot], squad: Mapping[int, Sheet], has_dh: bool, tired: Mapping[int, str]
) -> dict[int, str]:
    """What is wrong with each place in a starting lineup."""
    wanted = (*FIELD, "DH")[: HITTERS + has_dh]
    if len(lineup) != len(wanted):
        return {0: f"A lineup has {len(wanted)} players here, not {len(lineup)}."}
    found = {}
    missing = listed((each for each in wanted if each not in (spot.position for spot in lineup)), "or")
    for place, (player_id, position) in enumerate(lineup):
        sheet, earlier = squad.get(player_id), lineup[:place]
        if position not in wanted or position in (spot.position for spot in earlier):
            found[place] = f"{position or 'No position'} is one too many, and nobody plays {missing}."
        elif has_dh and (position == "P") != (place == HITTERS):
            found[place] = "With a designated hitter the pitcher does not bat."
        elif player_id <= STAND_IN:
            continue
        elif sheet is None:
            found[place] = (
                f"Nobody is at {position}." if not player_id else f"The player at {position} has left the team."
            )
        elif player_id in (spot.player_id for spot in earlier):
            found[place] = f"{sheet.player.name} is in the lineup twice."
        elif reason := sheet.why_unavailable() or (tired.get(player_id) if position == "P" else None):
            found[place] = reason
    return found


def begin(day: date, sides: tuple[Side, Side], sheets: Mapping[int, Sheet], innings: int) -> Game:
    game = Game(day, sides, innings)
    for side in sides:
        side.lineup = list(side.opening)
        for place, (player_id, position) in enumerate(side.opening):
            _enter(game, side, place, Spot(player_id, position), sheets)
        side.opening = tuple(side.lineup)  # now that each stand-in has an id
    sides[0].line.append(0)
    return game


def bench(side: Side, sheets: Mapping[int, Sheet]) -> list[Sheet]:
    """Those who could come in. Nobody returns to a game that they have left."""
    own = (each for each in sheets.values() if each.player.team_id == side.team_id and each.player.id > 0)
    return [each for each in own if each.player.id not in side.batting and not each.why_unavailable()]


def why_must_leave(side: Side, sheet: Sheet) -> str | None:
    if sheet.player.team_id != side.team_id:
        return f"{sheet.player.name} has been traded."
    return sheet.why_unavailable()


def substitute(game: Game, side: Side, place: int, spot: Spot, sheets: Mapping[int, Sheet]) -> str:
    """Put a player at a place in the order, and say what happened. Whoever had the position takes the old one."""
    if not 0 <= place < len(side.lineup) or spot.position not in side.field_at:
        raise Refusal("The lineup has no such place.")
    old, others = side.lineup[place], [each.player_id for each in side.lineup]
    if spot == old:
        raise Refusal(f"{game.names[old.player_id]} is at {old.position} already.")
    holder = others.index(side.field_at[spot.position])
    if holder != place and HITTERS in (holder, place):
        raise Refusal("With a designated hitter, a new pitcher comes from the bench.")
    if spot.player_id != old.player_id:
        _check_can_come_in(game, side, spot.player_id, sheets)
    moved = ""
    if holder != place:
        _enter(game, side, holder, Spot(others[holder], old.position), sheets)
        moved = f" {game.names[others[holder]]} moves to {old.position}."
    role = "pinch-hits for" if side is game.batting and place == side.up else "replaces"
    new = _enter(game, side, place, spot, sheets, is_new=spot.player_id != old.player_id)
    if new == old.player_id:
        return f"{game.names[new]} moves to {spot.position}.{moved}"
    if old.player_id in game.bases:
        game.bases[game.bases.index(old.player_id)], role = new, "runs for"
        game.charged[new] = game.charged.pop(old.player_id)
    at = f" at {spot.position}" if role == "replaces" else ""
    return f"{game.names[new]} {role} {game.names[old.player_id]}{at}.{moved}"


def _check_can_come_in(game: Game, side: Side, player_id: int, sheets: Mapping[int, Sheet]) -> None:
    if player_id <= STAND_IN:
        if bench(side, sheets):
            raise Refusal("A stand-in plays only when the bench is empty.")
    elif player_id not in sheets or sheets[player_id].player.team_id != side.team_id:
        raise Refusal(f"Choose a player of {side.name}.")
    elif player_id in game.names:
        raise Refusal(f"{game.names[player_id]} has been in this game already, and cannot come in again.")
    elif reason := sheets[player_id].why_unavailable():
        raise Refusal(reason)


def _enter(game: Game, side: Side, place: int, spot: Spot, sheets: Mapping[int, Sheet], *, is_new: bool = False) -> int:
    player_id, position = spot
    if player_id <= STAND_IN and (is_new or player_id == STAND_IN):
        player_id = min((STAND_IN, *game.names)) - 1
    game.names.setdefault(player_id, sheets[player_id].player.name if player_id > 0 else "Stand-in")
    line = side.batting.setdefault(player_id, Batting(place, position))
    if not line.positions.endswith(position):
        line.positions += f"-{position}"
    side.lineup[place], side.field_at[position] = Spot(player_id, position), player_id
    return player_id
