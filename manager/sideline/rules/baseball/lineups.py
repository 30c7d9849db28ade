"""Who starts, and who comes in."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from functools import cache

from sideline.rules.baseball import scorebook
from sideline.rules.baseball.game import FIELD, HITTERS, OUTFIELD, Game, Side, Spot
from sideline.rules.baseball.names import told_apart
from sideline.rules.house_rules import HouseRules
from sideline.rules.players import Player, Sheet
from sideline.rules.sports import Ratings
from sideline.rules.wording import count, listed, short_date

PITCHERS = ("P", "SP", "RP")
STAND_IN = -1_000_000  # and downwards; far from the negative numbers that stand for teams in a tally
# The hardest to fill come first.
PICKING_ORDER = ("P", "C", "SS", "2B", "CF", "3B", "RF", "LF", "1B", "DH")
# How close a player's listed position is to one in the field.
_OWN_POSITION = 3
_NEAR_POSITION = 2
_OTHER_POSITION = 1
_OUT_OF_PLACE = 0


def stand_in(player_id: int, team_id: int, ratings: Ratings, day: date) -> Sheet:
    """Returns a player for when the bench is empty: average attributes, every skill at 1, and no traits."""
    skills = dict.fromkeys((skill.name for skill in ratings.skills), 1)
    return Sheet(Player(team_id, "Stand-in", skills=skills, id=player_id), ratings, day)


def why_not_start(sheet: Sheet, last_start: date | None, rules: HouseRules) -> str | None:
    """Says why this pitcher cannot start today, or returns None."""
    if last_start and rules.starter_rest and (sheet.day - last_start).days <= rules.starter_rest:
        rest = count(rules.starter_rest, "day")
        return f"{sheet.player.name} started on {short_date(last_start)}, and needs {rest} of rest."
    return None


def expected(sheet: Sheet, skill: str) -> int:
    """Returns the successes to expect from a skill, in twentieths."""
    dice, target = sheet.pool(sheet.ratings.parse_skill(skill))
    return dice * target


def main_skill(position: str) -> str:
    return "Pitching" if position == "P" else "Hitting"


def is_position_player(player: Player) -> bool:
    return bool(player.position) and player.position not in PITCHERS


def fitness_for(sheet: Sheet, position: str) -> tuple[int, bool, int]:
    """Returns a sort key for how well a player suits a position. Higher is better."""
    return _closeness(sheet.player.position, position), sheet.player.starter, expected(sheet, main_skill(position))


def best_at(position: str, squad: Iterable[Sheet]) -> Sheet | None:
    return max(squad, key=lambda sheet: fitness_for(sheet, position), default=None)


def is_near(listed_at: str, position: str) -> bool:
    """Says whether a listed position is this one, or one that covers it."""
    return _closeness(listed_at, position) >= _NEAR_POSITION


@cache
def _closeness(listed_at: str, position: str) -> int:
    if position == "P":
        if listed_at == "RP":
            return _NEAR_POSITION
        return _OWN_POSITION if listed_at in PITCHERS else _OUT_OF_PLACE
    if listed_at in PITCHERS:
        return _OUT_OF_PLACE
    if listed_at == position:
        return _OWN_POSITION
    if position in OUTFIELD:
        is_near = listed_at == "OF" or listed_at in OUTFIELD
    elif position in ("1B", "2B", "3B", "SS"):
        is_near = listed_at == "IF"
    else:
        is_near = listed_at == "PH"
    return _NEAR_POSITION if is_near else _OTHER_POSITION


def suggest(squad: Sequence[Sheet], has_dh: bool) -> tuple[Spot, ...]:
    """Returns the best lineup of those who can play."""
    positions = [position for position in PICKING_ORDER if has_dh or position != "DH"]
    chosen = _fill_positions(positions, squad)

    def batting_order(position: str) -> tuple[bool, int]:
        hitting = expected(chosen[position], "Hitting") if position in chosen else 0
        return position == "P", -hitting

    positions.sort(key=batting_order)
    return tuple(
        Spot(chosen[position].player.id if position in chosen else STAND_IN, position) for position in positions
    )


def _place_characters(positions: Sequence[str], squad: Sequence[Sheet]) -> dict[str, Sheet]:
    """Gives a position to each player character who starts, so that no substitute is put before them."""
    starters = [sheet for sheet in squad if sheet.player.starter]
    waiting = [sheet for sheet in starters if sheet.player.played_by and sheet.player.position not in PITCHERS]
    held = {sheet.player.position for sheet in starters}
    # Those that no other starter has come first, and then the easiest.
    vacant = sorted(positions, key=lambda position: (position in held, -positions.index(position)))
    chosen = {}
    for closeness in (_OWN_POSITION, _NEAR_POSITION, _OTHER_POSITION):
        for sheet in list(waiting):
            if suitable := [place for place in vacant if _closeness(sheet.player.position, place) >= closeness]:
                chosen[suitable[0]] = sheet
                vacant.remove(suitable[0])
                waiting.remove(sheet)
    return chosen


def _fill_positions(positions: Sequence[str], squad: Sequence[Sheet]) -> dict[str, Sheet]:
    free = {sheet.player.id: sheet for sheet in squad if not sheet.why_unavailable()}
    chosen = _place_characters(positions, list(free.values()))
    for sheet in chosen.values():
        del free[sheet.player.id]
    # Everyone who can have their own position gets it, before anyone is played out of it.
    for closeness in (_OWN_POSITION, _NEAR_POSITION, _OUT_OF_PLACE):
        for position in positions:
            if position in chosen:
                continue
            best = best_at(position, free.values())
            # A reliever may start in the first round already.
            needed = min(closeness, _NEAR_POSITION) if position == "P" else closeness
            if best and _closeness(best.player.position, position) >= needed:
                chosen[position] = free.pop(best.player.id)
    return chosen


def problems(
    lineup: Sequence[Spot], squad: Mapping[int, Sheet], has_dh: bool, tired: Mapping[int, str]
) -> dict[int, str]:
    """Says what is wrong with a starting lineup, by place in the order."""
    wanted = (*FIELD, "DH") if has_dh else FIELD
    if len(lineup) != len(wanted):
        return {0: f"A lineup has {len(wanted)} players here, not {len(lineup)}."}
    faults = {}
    filled = {spot.position for spot in lineup}
    missing = listed((position for position in wanted if position not in filled), "or")
    for place, (player_id, position) in enumerate(lineup):
        sheet = squad.get(player_id)
        earlier = lineup[:place]
        if position not in wanted or position in (spot.position for spot in earlier):
            faults[place] = f"{position or 'No position'} is one too many, and nobody plays {missing}."
        elif has_dh and (position == "P") != (place == HITTERS):
            faults[place] = "With a designated hitter the pitcher does not bat."
        elif player_id <= STAND_IN:
            continue
        elif sheet is None:
            faults[place] = (
                f"Nobody is at {position}." if not player_id else f"The player at {position} has left the team."
            )
        elif player_id in (spot.player_id for spot in earlier):
            faults[place] = f"{sheet.player.name} is in the lineup twice."
        elif reason := sheet.why_unavailable():
            faults[place] = reason
        elif position == "P" and tired.get(player_id):
            faults[place] = tired[player_id]
    return faults


def positions_for(place: int, has_dh: bool) -> tuple[str, ...]:
    """Returns the positions that the player at a place in a starting lineup can have."""
    if place == HITTERS:
        return ("P",)
    return (*FIELD[1:], "DH") if has_dh else FIELD


def with_player(lineup: Sequence[Spot], place: int, player_id: int) -> tuple[Spot, ...]:
    """Puts a player at a place. One who is in the order already swaps places, and both keep their positions."""
    spots = list(lineup)
    other = next((index for index, spot in enumerate(spots) if spot.player_id == player_id), None)
    if player_id > 0 and other is not None and HITTERS not in (place, other):
        spots[place], spots[other] = spots[other], spots[place]
    else:
        spots[place] = spots[place]._replace(player_id=player_id)
    return tuple(spots)


def with_position(lineup: Sequence[Spot], place: int, position: str) -> tuple[Spot, ...]:
    """Gives a position to the player at a place. Whoever had it takes that player's old one."""
    old = lineup[place].position
    swap = {position: old, old: position}
    return tuple(spot._replace(position=swap.get(spot.position, spot.position)) for spot in lineup)


def begin(day: date, sides: tuple[Side, Side], sheets: Mapping[int, Sheet], innings: int) -> Game:
    """Returns a new game with the sides' opening lineups, in which each stand-in is given an id."""
    names: dict[int, str] = {}
    for side in sides:
        side.opening = tuple(Spot(register(names, spot.player_id, sheets), spot.position) for spot in side.opening)
    return scorebook.open_game(day, sides, names, innings)


def bench(side: Side, sheets: Mapping[int, Sheet]) -> list[Sheet]:
    """Returns the players who could come in. Nobody returns to a game that they have left."""
    unused = [sheet for player_id, sheet in sheets.items() if player_id > 0 and player_id not in side.batting]
    return [sheet for sheet in unused if sheet.player.team_id == side.team_id and not sheet.why_unavailable()]


def why_must_leave(side: Side, sheet: Sheet) -> str | None:
    if sheet.player.team_id != side.team_id:
        return f"{sheet.player.name} has been traded."
    return sheet.why_unavailable()


def usual_place_to_change(game: Game, side: Side) -> int:
    """Returns the hitter's place in the order for the batting side, and the pitcher's for the other."""
    return side.up if side is game.batting else side.pitchers_place


def register(names: dict[int, str], player_id: int, sheets: Mapping[int, Sheet]) -> int:
    """Notes the name of a player who is coming into the game, and returns their id, which is new for a stand-in."""
    if player_id <= STAND_IN:
        player_id = min((STAND_IN, *names)) - 1
        number = STAND_IN - player_id
        names[player_id] = "Stand-in" if number == 1 else f"Stand-in ({number})"
    else:
        player = sheets[player_id].player
        namesakes = [sheet.player for sheet in sheets.values() if sheet.player.name == player.name]
        names[player_id] = told_apart(player, namesakes)
    return player_id
