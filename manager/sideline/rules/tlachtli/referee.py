"""The course of a match: placing, initiative, turns, restarts and the end."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Literal, NamedTuple

from sideline.rules.chance import Chance, Choice, ChoiceAsk, DieAsk
from sideline.rules.house_rules import HouseRules
from sideline.rules.players import Player, Sheet
from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.board import Piece, set_up
from sideline.rules.tlachtli.checks import d10_plus
from sideline.rules.tlachtli.court import CourtMap, Hex, parse_court
from sideline.rules.tlachtli.match import ACTIONS, EXTRA_ROUNDS, Figures, Match
from sideline.rules.wording import count

_MOST_OFFERED = 9


class Act(NamedTuple):
    """One action of the acting suit."""

    kind: Literal["move", "ball", "suit", "end"]
    hex: Hex = Hex(0, 0)  # where to, or where the target is
    attack: str = ""


class Leaver(NamedTuple):
    player_id: int
    reason: str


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
        for key in squad:
            if key not in sheets or sheets[key].player.team_id != team_id:
                raise Refusal(f"Choose pilots of {name}.")
            if reason := sheets[key].why_unavailable() or (
                squad.count(key) > 1 and f"{sheets[key].player.name} is chosen twice."
            ):
                raise Refusal(reason)
    board = set_up(drawn.name, court, (teams[0][0], teams[1][0]), squads)
    figures = {key: _figures(sheets[key].player, side) for side, squad in enumerate(squads) for key in squad}
    names = (teams[0][1], teams[1][1])
    return Match(day, drawn, names, board, [list(squad) for squad in squads], figures, rules.goals_to_win, rules.rounds)


def why_not_place(arena: Arena, player_id: int, spot: Hex) -> str | None:
    if not arena.match.is_placing:
        return "Suits are placed before play, and again after each goal."
    if spot not in arena.court.zones[arena.match.side_of(player_id)]:
        return f"{spot} is not in the starting zone of {arena.match.teams[arena.match.side_of(player_id)]}."
    other = arena.match.board.piece_at(spot)
    return f"There is already a suit in {spot}." if other and other.player_id != player_id else None


def place(arena: Arena, player_id: int, spot: Hex) -> None:
    piece = arena.piece(player_id)
    if reason := why_not_place(arena, player_id, spot):
        raise Refusal(reason)
    arena.put(replace(piece, hex=spot))


def start_play(arena: Arena, dice: Sequence[Chance]) -> None:
    match = arena.match
    if not match.is_placing or match.is_over:
        raise Refusal("The suits are not being placed.")
    match.is_placing, match.placed = False, {piece.player_id: piece.hex for piece in match.board.pieces}
    _next_round(arena, dice)


def act(arena: Arena, action: Act, dice: Sequence[Chance]) -> None:
    """Do it, make its END checks, and move the match on. `dice` rolls each side's initiative."""
    match = arena.match
    if not match.acting:
        raise Refusal("The match is over." if match.is_over else "Place the suits and start play first.")
    if leaving := must_leave(arena):
        raise Refusal(f"{leaving[0][1]} Bring on a substitute first.")
    is_goal = False
    if action.kind == "move":
        arena.move(action.hex)
    elif action.kind == "ball":
        is_goal = arena.attack_ball(action.attack, action.hex)
    elif action.kind == "suit":
        target = match.board.piece_at(action.hex)
        arena.attack_suit(action.attack, target.player_id if target else 0)
    match.actions = 0 if action.kind == "end" else match.actions - 1
    arena.make_end_checks()
    settle(arena, dice, is_goal=is_goal)


def must_leave(arena: Arena) -> list[Leaver]:
    """Returns the pilots in the match who can no longer play, each with the reason."""
    leavers = []
    for squad, team_id in zip(arena.match.squads, arena.match.board.teams, strict=True):
        for player_id in squad:
            sheet = arena.sheets[player_id]
            if sheet.player.team_id != team_id:
                leavers.append(Leaver(player_id, f"{sheet.player.name} has been traded."))
            elif reason := sheet.why_unavailable():
                leavers.append(Leaver(player_id, reason))
    return leavers


def settle(arena: Arena, dice: Sequence[Chance], *, is_goal: bool = False) -> None:
    """Replace whoever cannot go on, and then find whose move it is."""
    match = arena.match
    if not (is_goal and _is_decided(match)):
        for key, _ in must_leave(arena):
            _substitute(arena, key)
    if is_goal or _concedes(arena):
        _restart(arena)
    elif not match.is_placing:
        while match.turn < len(match.order) and not (match.actions and match.board.piece(match.order[match.turn])):
            match.turn, match.actions = match.turn + 1, ACTIONS
        if match.turn == len(match.order):
            _next_round(arena, dice)


def _substitute(arena: Arena, key: int) -> None:
    match, side = arena.match, arena.match.side_of(key)
    fit = (
        each
        for each in arena.sheets.values()
        if each.player.team_id == match.board.teams[side] and not each.why_unavailable()
    )
    bench = [] if match.is_free_for_all else [each.player for each in fit if each.player.id not in match.figures]
    bench.sort(key=lambda each: each.position != arena.sheets[key].player.position)
    was_on, gone, match.board = match.board.piece(key), match.figures[key].name, match.board.without(key)
    match.squads[side].remove(key)
    if not bench:
        arena.note(f"{gone} leaves the match, with nobody to come on.", key)
        return
    new = bench[0]
    if bench[1:]:
        choices = tuple(
            Choice(f"pilot:{each.id}", f"{each.name} ({arena.suit(each.id).name})") for each in bench[:_MOST_OFFERED]
        )
        answer = arena.chances[side].ask(
            ChoiceAsk(f"Who replaces {gone}?", "The substitute enters in the starting zone.", choices)
        )
        new = arena.sheets[int(answer.removeprefix("pilot:"))].player
    match.squads[side].append(new.id)
    match.figures[new.id] = _figures(new, side)
    if was_on:
        arena.put(Piece(new.id, side, match.board.starting_hex(arena.court, side)))
    arena.note(f"{new.name} replaces {gone}{'' if was_on else ', from the next goal'}.", new.id)


def _concedes(arena: Arena) -> bool:
    match, pieces = arena.match, arena.match.board.pieces
    if any(match.are_opponents(pieces[0].player_id, each.player_id) for each in pieces):
        return False
    if pieces:
        match.board = match.board.with_goal(pieces[0].side)
        match.figures[pieces[0].player_id].goals += 1
        arena.note(f"With no opponent left on the court, that is a goal: {match.score}.", is_goal=True)
    return True


def _is_decided(match: Match) -> bool:
    is_late = match.round >= match.rounds
    return (
        match.standing[0][1] >= match.goals_to_win
        or (is_late and match.has_leader)
        or match.round >= match.rounds + EXTRA_ROUNDS
    )


def _restart(arena: Arena) -> None:
    """After a goal, which ends the round."""
    match = arena.match
    if _is_decided(match) or not any(match.squads):
        _finish(arena)
        return
    board = replace(match.board, ball=arena.court.centre, pieces=())
    everyone = [(key, side) for side, squad in enumerate(match.squads) for key in squad]
    for key, side in sorted(everyone, key=lambda each: each[0] not in match.placed):
        old, spot = match.board.piece(key), match.placed.get(key)
        spot = (
            spot
            if spot and spot in arena.court.zones[side] and not board.piece_at(spot)
            else board.starting_hex(arena.court, side)
        )
        board = board.with_piece(arena.court, Piece(key, side, spot, old.fired if old else match.fired.get(key, ())))
    match.board, match.damage, match.is_placing = board, {}, True
    if _concedes(arena):
        _restart(arena)


def _next_round(arena: Arena, dice: Sequence[Chance]) -> None:
    match = arena.match
    if _is_decided(match):
        _finish(arena)
        return
    match.round += 1
    totals = {}
    for piece in sorted(match.board.pieces, key=lambda each: each.side):
        sheet = arena.sheets[piece.player_id]
        bonus = sheet.current("REF") + arena.suit(piece.player_id).maneuver
        ask = DieAsk(
            f"Round {match.round}: initiative for {sheet.player.name}", f"{d10_plus(bonus)} (REF and maneuver)", 10
        )
        # A tie goes to the higher bonus, and then to each side in turn.
        totals[piece.player_id] = (dice[piece.side].ask(ask) + bonus, bonus, (piece.side + match.round) % 2)
    match.order, match.turn, match.actions = sorted(totals, key=totals.__getitem__, reverse=True), 0, ACTIONS
    order = ", ".join(f"{match.figures[key].name} {totals[key][0]}" for key in match.order)
    arena.note(f"Round {match.round}. Initiative: {order}.")


def _finish(arena: Arena) -> None:
    arena.match.is_over = True
    arena.note(arena.match.result)
