"""Changing a lineup at the table: what is allowed, and who else has to move."""

from collections.abc import Mapping

from sideline.rules.baseball import scorebook
from sideline.rules.baseball.game import AWAY, HITTERS, HOME_SIDE, PINCH, Change, Game, Side, Spot
from sideline.rules.baseball.lineups import STAND_IN, bench, is_position_player, register
from sideline.rules.players import Sheet
from sideline.rules.refusal import Refusal
from sideline.rules.wording import ordinal

_NO_MORE_DH = " The team has no designated hitter for the rest of the game."


def substitute(game: Game, side: Side, place: int, spot: Spot, sheets: Mapping[int, Sheet]) -> str:
    """Puts a player at a place in the order, and says what happened. Whoever had the position takes the old one.

    The side loses its designated hitter when that player takes the field, when the pitcher bats or moves, and when a
    fielder pitches.
    """
    if not 0 <= place < len(side.lineup) or spot.position not in (*side.field_at, *PINCH):
        raise Refusal("The lineup has no such place.")
    old = Spot(side.lineup[place].player_id, side.position_at(place))
    position = old.position if spot.position in PINCH else spot.position
    player_ids = [player_id for player_id, _ in side.lineup]
    if Spot(spot.player_id, position) == side.lineup[place]:
        raise Refusal(f"{game.names[old.player_id]} is at {old.position} already.")
    if position == "DH" and old.position not in ("DH", "P"):
        raise Refusal("A fielder cannot become the designated hitter.")
    if place == HITTERS and position == "P" and spot.player_id in player_ids:
        return _bring_in_from_the_field(game, side, player_ids.index(spot.player_id))
    if spot.player_id == old.player_id:
        return f"{game.names[old.player_id]} moves to {position}.{_move(game, side, place, old.player_id, position)}"
    _check_can_come_in(game, side, spot.player_id, sheets)
    new_id = register(game.names, spot.player_id, sheets)
    is_on_base = old.player_id in game.bases
    is_at_bat = side is game.batting and place == side.up
    if not is_on_base and not is_at_bat:
        moved = _move(game, side, place, new_id, position)
        return f"{game.names[new_id]} replaces {game.names[old.player_id]} at {position}.{moved}"
    _write(game, side, {place: Spot(new_id, "PR" if is_on_base else "PH")})
    moved = "" if position == old.position else _move(game, side, place, new_id, position)
    role = "runs for" if is_on_base else "pinch-hits for"
    return f"{game.names[new_id]} {role} {game.names[old.player_id]}.{moved}"


def double_switch(game: Game, side: Side, place: int, pitcher: int, fielder: int, sheets: Mapping[int, Sheet]) -> str:
    """Replaces the pitcher and the fielder at a place. The two who come in take each other's places in the order."""
    if reason := why_no_double_switch(game, side):
        raise Refusal(reason)
    pitchers_place = side.pitchers_place
    if not 0 <= place < HITTERS or place == pitchers_place:
        raise Refusal("Choose a fielder to go out with the pitcher.")
    if pitcher == fielder and pitcher > STAND_IN:
        raise Refusal("A double switch brings in two different players.")
    others = {player_id: sheet for player_id, sheet in sheets.items() if player_id not in (pitcher, fielder)}
    for player_id in (pitcher, fielder):
        _check_can_come_in(game, side, player_id, others if player_id <= STAND_IN else sheets)
    position = side.position_at(place)
    old_pitcher = game.names[side.lineup[pitchers_place].player_id]
    old_fielder = game.names[side.lineup[place].player_id]
    pitcher = register(game.names, pitcher, sheets)
    fielder = register(game.names, fielder, sheets)
    _write(game, side, {place: Spot(pitcher, "P"), pitchers_place: Spot(fielder, position)})
    return (
        f"Double switch: {game.names[pitcher]} replaces {old_pitcher} at P, and bats {ordinal(place + 1)}. "
        f"{game.names[fielder]} replaces {old_fielder} at {position}, and bats {ordinal(pitchers_place + 1)}."
    )


def why_no_double_switch(game: Game, side: Side) -> str | None:
    if len(side.lineup) > HITTERS:
        return "With a designated hitter the pitcher does not bat, so there is no double switch."
    return "Only the side in the field can make a double switch." if side is game.batting else None


def _move(game: Game, side: Side, place: int, player_id: int, position: str) -> str:
    """Gives a place and a position to a player, and says who else had to move."""
    old_position = side.position_at(place)
    holder = _place_of(side, position)
    if holder == place:
        _write(game, side, {place: Spot(player_id, position)})
        return ""
    holder_id = side.lineup[holder].player_id
    moved = f" {game.names[holder_id]} moves to {old_position}."
    if HITTERS not in (place, holder) and old_position != "DH":
        _write(game, side, {holder: Spot(holder_id, old_position), place: Spot(player_id, position)})
        return moved

    # The designated hitter ends, so one of the ten leaves the game.
    dh_place = _place_of(side, "DH")
    pitcher_id = side.lineup[HITTERS].player_id
    if place == dh_place and holder == HITTERS:
        spots = {place: Spot(player_id, "P")}
        moved = ""
    elif place == dh_place:
        spots = {place: Spot(player_id, position), holder: Spot(pitcher_id, "P")}
        moved = f" {game.names[pitcher_id]} bats in place of {game.names[holder_id]}."
    elif holder == dh_place:
        spots = {dh_place: Spot(player_id, "P")}
        moved = f" {game.names[player_id]} stays on to pitch, and bats in place of {game.names[holder_id]}."
    else:
        to_pitch, to_field = (holder_id, player_id) if place == HITTERS else (player_id, holder_id)
        fielders_place = min(place, holder)
        spots = {dh_place: Spot(to_field, side.position_at(fielders_place)), fielders_place: Spot(to_pitch, "P")}
        moved += f" {game.names[to_field]} bats in place of {game.names[side.lineup[dh_place].player_id]}."
    _write(game, side, spots)
    return moved + _NO_MORE_DH


def _bring_in_from_the_field(game: Game, side: Side, place: int) -> str:
    """A player in the order replaces a pitcher who does not bat, and the designated hitter fills the gap."""
    player_id = side.lineup[place].player_id
    text = f"{game.names[player_id]} replaces {game.names[side.field_at['P']]} at P."
    dh_place = _place_of(side, "DH")
    spots = {}
    if place != dh_place:
        spots[dh_place] = Spot(side.lineup[dh_place].player_id, side.position_at(place))
        text += f" {game.names[spots[dh_place].player_id]} moves to {spots[dh_place].position}."
    spots[place] = Spot(player_id, "P")
    _write(game, side, spots)
    return text + _NO_MORE_DH


def take_the_field(game: Game, sheets: Mapping[int, Sheet]) -> None:
    """Gives the fielding side's pinch hitters and runners the positions that they left open.

    A position player who came in for the pitcher waits, since the manager will want a say in who pitches.
    """
    side = game.fielding
    for place, (player_id, position) in enumerate(side.lineup):
        if position not in PINCH:
            continue
        spot = Spot(player_id, side.position_at(place))
        if spot.position != "P" or player_id not in sheets or not is_position_player(sheets[player_id].player):
            _write(game, side, {place: spot})


def needs_a_pitcher(game: Game) -> bool:
    """Whether the fielding side has yet to say who pitches, after a pinch hitter or runner."""
    side = game.fielding
    return not game.is_over and side.lineup[side.pitchers_place].position in PINCH


def _place_of(side: Side, position: str) -> int:
    return next(place for place in range(len(side.lineup)) if side.position_at(place) == position)


def _write(game: Game, side: Side, spots: Mapping[int, Spot]) -> None:
    index = AWAY if side is game.sides[AWAY] else HOME_SIDE
    scorebook.write_changes(game, tuple(Change(index, place, *spot) for place, spot in spots.items()))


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
