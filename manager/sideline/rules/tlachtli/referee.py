"""The course of a match: placing, initiative, turns, restarts and the end."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from sideline.rules.chance import Chance, Choice, ChoiceAsk, DieAsk
from sideline.rules.checks import d10_plus
from sideline.rules.house_rules import HouseRules
from sideline.rules.players import Player, Sheet
from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli import actions
from sideline.rules.tlachtli.acts import Act as Act
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.board import Piece, set_up
from sideline.rules.tlachtli.court import CourtMap, Hex, parse_court
from sideline.rules.tlachtli.deeds import Deed, InitiativeRoll
from sideline.rules.tlachtli.match import Figures, Match
from sideline.rules.tlachtli.shoot_out import shoot_out
from sideline.rules.tlachtli.worn import worn_of
from sideline.rules.wording import count

_MOST_OFFERED = 9


class Leaver(NamedTuple):
    player_id: int
    reason: str


class _Initiative(NamedTuple):
    """The highest acts first. A tie goes to the higher bonus, and then to each side in turn."""

    total: int
    bonus: int
    side_priority: int


def _figures(player: Player, side: int) -> Figures:
    return Figures(player.name, player.number, side)


def begin(
    day: date,
    drawn: CourtMap,
    teams: Sequence[tuple[int, str]],
    squads: Sequence[Sequence[int]],
    sheets: Mapping[int, Sheet],
    rules: HouseRules,
) -> Match:
    court = parse_court(drawn)
    for (team_id, name), squad, zone in zip(teams, squads, court.zones, strict=True):
        if not 1 <= len(squad) <= rules.suits_a_side:
            raise Refusal(f"{name} need from 1 to {count(rules.suits_a_side, 'suit')}, not {len(squad)}.")
        if len(squad) > len(zone):
            raise Refusal(f"The starting zone of {name} has room for only {count(len(zone), 'suit')}.")
        for player_id in squad:
            if player_id not in sheets or sheets[player_id].player.team_id != team_id:
                raise Refusal(f"Choose pilots of {name}.")
            if reason := sheets[player_id].why_unavailable():
                raise Refusal(reason)
            if squad.count(player_id) > 1:
                raise Refusal(f"{sheets[player_id].player.name} is chosen twice.")
    (first_id, first_name), (second_id, second_name) = teams
    board = set_up(drawn.name, court, (first_id, second_id), squads)
    figures = {
        player_id: _figures(sheets[player_id].player, side) for side, squad in enumerate(squads) for player_id in squad
    }
    names = (first_name, second_name)
    return Match(day, drawn, names, board, [list(squad) for squad in squads], figures, rules.goals_to_win, rules.rounds)


def why_not_place(arena: Arena, player_id: int, spot: Hex) -> str | None:
    if not arena.match.is_placing:
        return "Suits are placed before play, and again after each goal."
    side = arena.match.side_of(player_id)
    if spot not in arena.court.zones[side]:
        match = arena.match
        owner = match.figures[player_id].name if match.is_free_for_all else match.teams[side]
        return f"{spot} is not in the starting zone of {owner}."
    other = arena.match.board.piece_at(spot)
    if other and other.player_id != player_id:
        return f"There is already a suit in {spot}."
    return None


def place(arena: Arena, player_id: int, spot: Hex) -> None:
    piece = arena.piece(player_id)
    if reason := why_not_place(arena, player_id, spot):
        raise Refusal(reason)
    arena.put(replace(piece, hex=spot))


def start_play(arena: Arena, dice: Sequence[Chance]) -> None:
    match = arena.match
    if not match.is_placing or match.is_over:
        raise Refusal("The suits are not being placed.")
    match.is_placing = False
    match.placed = {piece.player_id: piece.hex for piece in match.board.pieces}
    _next_round(arena, dice)


def act(arena: Arena, action: Act, dice: Sequence[Chance]) -> None:
    """Takes the action, makes its END checks, and moves the match on. `dice` rolls each side's initiative."""
    match = arena.match
    if not match.acting:
        raise Refusal("The match is over." if match.is_over else "Place the suits and start play first.")
    if leaving := must_leave(arena):
        raise Refusal(f"{leaving[0].reason} Bring on a substitute first.")
    is_goal = actions.take(arena, action)
    settle(arena, dice, is_goal=is_goal)


def must_leave(arena: Arena) -> list[Leaver]:
    """Returns the pilots in the match who can no longer play, each with the reason."""
    leavers = []
    for squad, team_id in zip(arena.match.squads, arena.match.board.teams, strict=True):
        for player_id in squad:
            sheet = arena.sheets[player_id]
            if team_id and sheet.player.team_id != team_id:
                leavers.append(Leaver(player_id, f"{sheet.player.name} has been traded."))
            elif reason := sheet.why_unavailable():
                leavers.append(Leaver(player_id, reason))
    return leavers


def settle(arena: Arena, dice: Sequence[Chance], *, is_goal: bool = False) -> None:
    """Replaces whoever cannot go on, and then finds whose move it is."""
    match = arena.match
    if not (is_goal and _is_decided(match)):
        for leaver in must_leave(arena):
            _substitute(arena, leaver.player_id)
    if is_goal or _award_walkover(arena):
        _restart(arena)
    elif not match.is_placing:
        while match.turn < len(match.order) and not _can_act(match):
            match.turn += 1
            arena.begin_turn()
        if match.turn == len(match.order):
            _next_round(arena, dice)


def _can_act(match: Match) -> bool:
    """Returns whether the suit whose turn it is has an action left, and is on the court."""
    return match.actions != 0 and match.board.piece(match.order[match.turn]) is not None


def _substitute(arena: Arena, player_id: int) -> None:
    match = arena.match
    side = match.side_of(player_id)
    bench = _bench(arena, player_id)
    was_on_court = match.board.piece(player_id) is not None
    match.board = match.board.without(player_id)
    match.squads[side].remove(player_id)
    if not bench:
        arena.note(Deed("leave", player_id))
        return
    substitute = _choose_substitute(arena, player_id, bench)
    match.squads[side].append(substitute.id)
    match.figures[substitute.id] = _figures(substitute, side)
    if player_id in match.controllers:
        match.controllers[substitute.id] = match.controllers[player_id]
    if was_on_court:
        arena.put(Piece(substitute.id, side, match.board.starting_hex(arena.court, side)))
    arena.note(Deed("leave", player_id, substitute.id))


def _bench(arena: Arena, player_id: int) -> list[Player]:
    """Returns the fit team-mates who have not played yet, with those of this pilot's position first."""
    match = arena.match
    if match.is_free_for_all:
        return []
    team_id = match.board.teams[match.side_of(player_id)]
    position = arena.sheets[player_id].player.position
    team = [sheet for sheet in arena.sheets.values() if sheet.player.team_id == team_id]
    bench = [sheet.player for sheet in team if not sheet.why_unavailable() and sheet.player.id not in match.figures]
    return sorted(bench, key=lambda player: player.position != position)


def _choose_substitute(arena: Arena, leaver_id: int, bench: Sequence[Player]) -> Player:
    if len(bench) == 1:
        return bench[0]
    choices = tuple(
        Choice(f"pilot:{player.id}", f"{player.name} ({arena.suit(player.id).name})")
        for player in bench[:_MOST_OFFERED]
    )
    leaver_name = arena.match.figures[leaver_id].name
    ask = ChoiceAsk(f"Who replaces {leaver_name}?", "The substitute enters in the starting zone.", choices)
    answer = arena.chance(leaver_id).ask(ask)
    return arena.sheets[int(answer.removeprefix("pilot:"))].player


def _award_walkover(arena: Arena) -> bool:
    """Gives a goal to a side that has no opponent left on the court. Returns whether play must restart."""
    match = arena.match
    pieces = match.board.pieces
    if any(match.are_opponents(pieces[0].player_id, piece.player_id) for piece in pieces):
        return False
    if pieces:
        match.board = match.board.with_goal(pieces[0].side)
        arena.note(Deed("walkover", pieces[0].player_id))
    return True


def _is_decided(match: Match) -> bool:
    is_late = match.round >= match.rounds
    return (
        match.standing[0].goals >= match.goals_to_win
        or (is_late and match.has_leader)
        or match.round >= match.last_round
    )


def _restart(arena: Arena) -> None:
    """Ends the match or lines the suits up again after a goal, which ends the round."""
    match = arena.match
    if _is_decided(match) or not any(match.squads):
        _finish(arena)
        return
    board = replace(match.board, ball=arena.court.centre, pieces=())
    everyone = [player_id for squad in match.squads for player_id in squad]
    # Substitutes go last, so that they take nobody's old hex.
    for player_id in sorted(everyone, key=lambda player_id: player_id not in match.placed):
        side = match.side_of(player_id)
        spot = match.placed.get(player_id)
        if not spot or spot not in arena.court.zones[side] or board.piece_at(spot):
            spot = board.starting_hex(arena.court, side)
        piece = match.board.piece(player_id)
        fired = piece.fired if piece else match.fired.get(player_id, ())
        board = board.with_piece(arena.court, Piece(player_id, side, spot, fired))
    match.board = board
    match.damage = {}
    match.is_placing = True
    if _award_walkover(arena):
        _restart(arena)


def _next_round(arena: Arena, dice: Sequence[Chance]) -> None:
    match = arena.match
    if _is_decided(match):
        _finish(arena)
        return
    match.round += 1
    pieces = sorted(match.board.pieces, key=lambda piece: piece.side)
    rolls = {piece.player_id: _roll_initiative(arena, piece, dice[piece.side]) for piece in pieces}
    match.order = sorted(rolls, key=lambda player_id: rolls[player_id], reverse=True)
    match.turn = 0
    arena.begin_turn()
    initiative = []
    for player_id in match.order:
        roll = rolls[player_id]
        initiative.append(InitiativeRoll(player_id, roll.total - roll.bonus, roll.total))
    arena.note(Deed("round", initiative=tuple(initiative)))


def _roll_initiative(arena: Arena, piece: Piece, dice: Chance) -> _Initiative:
    match = arena.match
    sheet = arena.sheets[piece.player_id]
    bonus = sheet.current("REF") + arena.suit(piece.player_id).maneuver
    ask = DieAsk(
        f"Round {match.round}: initiative for {sheet.player.name}", f"{d10_plus(bonus)} (REF and maneuver)", 10
    )
    roller = arena.chance(piece.player_id) if match.asks_initiative else dice
    return _Initiative(roller.ask(ask) + bonus, bonus, (piece.side + match.round) % 2)


def _finish(arena: Arena) -> None:
    if arena.match.needs_winner and not arena.match.has_leader:
        shoot_out(arena)
    arena.match.is_over = True
    for player_id in arena.match.figures:
        if sheet := arena.sheets.get(player_id):
            arena.match.worn[player_id] = worn_of(sheet.player.suit)
    arena.note(Deed("end"))
