"""Carrying a kept play or substitution onto a position that a correction has changed, as a scorer would.

`old` is the game as it stood before the entry, and `new` the corrected game at the same point. Whatever no longer
makes sense is refused, in words for the scorer.
"""

from dataclasses import replace
from itertools import pairwise

from sideline.rules.baseball import scorebook
from sideline.rules.baseball.game import HITTERS, PINCH, Change, Game, Side, Spot
from sideline.rules.baseball.plays import BASES, HITS, HOME, Move, Play, check_runners_order, usual_play
from sideline.rules.refusal import Refusal, require


def carry_play(play: Play, old: Game, new: Game, hitter: int, came_from: dict[int, int]) -> Play:
    """Returns the play as it goes now. `came_from` gives, for a base that is taken now, the one that its runner had."""
    carried = replace(play, moves=[])
    now_on = {0: 0} | {was: base for base, was in came_from.items()}
    is_unmoved = all(now_on.get(base) == base for base in _taken(old)) and _taken(old) == _taken(new)
    if is_unmoved and old.outs == new.outs:
        runners = (hitter, *new.bases)
        carried.moves = [replace(move, runner=runners[move.start] or move.runner) for move in play.moves]
        is_in_the_game = all(move.runner in new.batting.batting for move in carried.moves)
        require(is_in_the_game, "The runner who starts the inning on base is no longer in the game.")
    else:
        require(play.kind != "placed_runner", "The inning has begun already, so no runner can start it on base.")
        _check_nobody_is_missed(play, old, now_on)
        _move_runners(carried, play, old, new, hitter, came_from)
        _renumber_bases(carried, now_on)
    _carry_players(carried, old, new)
    _score_again(carried, play, old, new)
    return carried


def _taken(game: Game) -> list[int]:
    return [base for base in (3, 2, 1) if game.bases[base - 1]]


def _check_nobody_is_missed(play: Play, old: Game, now_on: dict[int, int]) -> None:
    """Refuses a play that was about a runner who has gone, or a steal from a base that its runner no longer has."""
    for move in play.moves:
        name = old.names[move.runner]
        is_stealing = play.cause_of(move) in ("steal", "caught_stealing")
        if move.start not in now_on:
            is_the_point = move.out and not (play.hitter and (play.hitter.out or play.kind in HITS))
            is_thrown_at = ("pick_off", move.start) in play.tried
            require(not (is_stealing or is_the_point or is_thrown_at), f"{name} is no longer on base.")
        elif is_stealing and now_on[move.start] != move.start:
            raise Refusal(f"{name} is now on {BASES[now_on[move.start]]}, and not on {BASES[move.start]}.")


def _move_runners(carried: Play, play: Play, old: Game, new: Game, hitter: int, came_from: dict[int, int]) -> None:
    was_usual = usual_play(play.kind, 0, old.bases)
    usual = usual_play(play.kind, hitter, new.bases)
    as_recorded = set()
    for move in usual.moves:
        if move.start and move.start not in came_from:
            carried.moves.append(move)
            continue
        was = play.move_from(came_from.get(move.start, 0))
        now = replace(was, runner=move.runner, start=move.start)
        if was.out:
            now.end = _base_of_the_out(play, was, usual, move, new.names[move.runner])
        elif was.end == was_usual.move_from(was.start).end:
            now.end = move.end
        else:
            now.end = min(HOME, move.start + was.end - was.start)
        if (now.start, now.end) != (was.start, was.end):
            now.mark = ""
        elif now.start:
            as_recorded.add(now.start)
        carried.moves.append(now)
    for order, move in enumerate(sorted((move for move in carried.moves if move.out), key=lambda move: move.out), 1):
        move.out = order
    for move in carried.moves:
        if carried.is_force_out(move) and not play.is_force_out(play.move_from(came_from.get(move.start, 0))):
            move.is_tagged = True
    outs = new.outs + carried.outs
    require(outs <= 3, f"That now makes {outs} outs in the inning.")
    if outs < 3:
        _keep_runners_apart(carried, as_recorded)
        check_runners_order(carried, new.outs)
    has_moved_one_up = any(0 < move.start < move.end and not move.out for move in carried.moves)
    if play.kind == "sacrifice":
        require(new.outs < 2, "There are now two out, so it cannot be a sacrifice.")
        require(has_moved_one_up, "There is now no runner for the sacrifice to move up.")
    elif not play.hitter and any(move.end != move.start for move in play.moves):
        require(has_moved_one_up or carried.outs > 0, "There is now no runner to move.")


def _base_of_the_out(play: Play, was: Move, usual: Play, move: Move, name: str) -> int:
    """Returns where a runner who was put out is put out now. `move` is that runner's in the usual play."""
    if play.is_force_out(was):
        require(usual.is_forced(move), f"{name} is now on {BASES[move.start]}, and is not forced to run.")
        return move.start + 1
    if was.end == was.start:  # picked off, or doubled off
        return move.start
    require(move.start < was.end, f"{name} is now on {BASES[move.start]}, and so cannot be out at {BASES[was.end]}.")
    return was.end


def _keep_runners_apart(play: Play, as_recorded: set[int]) -> None:
    """Holds a runner up behind one who went as recorded, and then pushes on whoever is still in the way."""
    safe = [move for move in play.moves if not move.out]
    for ahead, behind in pairwise(safe):
        is_blocked = ahead.start in as_recorded and behind.end >= ahead.end != HOME
        if is_blocked and behind.start and behind.start not in as_recorded:
            behind.end = ahead.end - 1
    if play.hitter:
        for behind, ahead in pairwise(reversed(safe)):
            ahead.end = min(HOME, max(ahead.end, behind.end + 1))


def _renumber_bases(play: Play, now_on: dict[int, int]) -> None:
    """Rewrites whatever names a runner by their base."""
    play.tried = [(kind, now_on[start]) for kind, start in play.tried if start in now_on]
    play.charged_runners = tuple((now_on[base], pitcher) for base, pitcher in play.charged_runners if base in now_on)
    play.misplays = tuple(
        misplay if misplay.start is None else misplay._replace(start=now_on.get(misplay.start))
        for misplay in play.misplays
    )


def _carry_players(play: Play, old: Game, new: Game) -> None:
    """An error stays with its position, and a charge with its player while that player is in the game."""
    now_at = {player_id: new.fielding.field_at.get(position) for position, player_id in old.fielding.field_at.items()}
    blamed = (now_at.get(player_id) or player_id for player_id in play.blamed)
    play.blamed = [player_id for player_id in blamed if player_id in new.fielding.batting]
    pitchers = new.fielding.pitching
    play.charged_runners = tuple((base, pitcher) for base, pitcher in play.charged_runners if pitcher in pitchers)
    if play.charged_pitcher not in pitchers:
        play.charged_pitcher = 0
    if play.charged_hitter:
        replaced = new.batting.batting.get(play.charged_hitter)
        if not replaced or replaced.place != new.batting.batting[play.moves[-1].runner].place:
            play.charged_hitter = 0


def _score_again(carried: Play, play: Play, old: Game, new: Game) -> None:
    """Leaves to the usual rules whatever the scorer said about runs and outs that are no longer the same."""
    if carried.hitter and scorebook.wins_it(new, carried) and old.score != new.score:
        carried.is_scored = False  # so that the game ends on its winning run
    if len(scorebook.runs_on(new, carried)) != len(scorebook.runs_on(old, play)):
        carried.batted_in = None
        if carried.sacrifice != "bunt":
            carried.sacrifice = None
    if carried.outs != play.outs:
        carried.is_grounded_double_play = None


def carry_changes(changes: tuple[Change, ...], old: Game, new: Game) -> tuple[Change, ...]:
    """Returns a substitution as it goes now, which is nothing if it has been made already."""
    carried = tuple(_carry_change(change, old, new) for change in changes)
    if all(_is_made(change, new) for change in carried) and not all(_is_made(change, old) for change in changes):
        return ()
    return carried


def _carry_change(change: Change, old: Game, new: Game) -> Change:
    was = old.sides[change.side]
    side = new.sides[change.side]
    name = old.names[change.player_id]
    places = [place for place, spot in enumerate(was.lineup) if spot.player_id == change.player_id]
    has_same_places = len(side.lineup) == len(was.lineup) or max((change.place, *places)) < len(side.lineup)
    require(has_same_places, f"{side.name} no longer have a designated hitter.")
    if places:  # a move within the lineup is made by whoever has that place now
        return change._replace(player_id=side.lineup[places[0]].player_id)
    if change.place >= len(side.lineup) or side.lineup[change.place].player_id == change.player_id:
        return change
    has_played = change.player_id in side.batting and change.player_id not in was.batting
    require(not has_played, f"{name} has now been in the game already, and cannot come in again.")
    if change.position == "PR" and was.lineup[change.place].player_id in old.bases:
        runner = side.lineup[change.place].player_id
        require(runner in new.bases, f"{new.names[runner]} is no longer on base for {name} to run for.")
    return change


def _is_made(change: Change, game: Game) -> bool:
    lineup = game.sides[change.side].lineup
    if change.position in PINCH:
        return change.place < len(lineup) and lineup[change.place].player_id == change.player_id
    return lineup[change.place : change.place + 1] == [Spot(change.player_id, change.position)]


def check_positions(side: Side) -> None:
    """Refuses a lineup in which a carried substitution has left two players at one position."""
    positions = [spot.position for spot in side.lineup if spot.position not in PINCH]
    for position in positions:
        require(positions.count(position) == 1, f"{side.name} would now have two players at {position}.")
    require(len(side.lineup) > HITTERS or "DH" not in positions, f"{side.name} no longer have a designated hitter.")
