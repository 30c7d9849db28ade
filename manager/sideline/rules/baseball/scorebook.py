"""Writing lineups, substitutions and accepted plays into the book. Every game goes through here."""

import pickle
from dataclasses import replace
from datetime import date

from sideline.rules.baseball.game import (
    AWAY,
    HITTERS,
    HOME_SIDE,
    PINCH,
    Batting,
    BookEntry,
    Change,
    Game,
    Pitching,
    Side,
    Spot,
)
from sideline.rules.baseball.plays import FREE_PASSES, HITS, HOME, Move, Play, Sacrifice

_HIT_OF_LENGTH = {length: kind for kind, length in HITS.items()}


def open_game(day: date, sides: tuple[Side, Side], names: dict[int, str], innings: int) -> Game:
    """Returns a game before its first pitch, with the sides' opening lineups."""
    game = Game(day, sides, innings, names=names, has_every_play=True)
    for side in sides:
        side.lineup = list(side.opening)
        for place, spot in enumerate(side.opening):
            _take_place(side, place, spot)
    sides[0].line.append(0)
    return game


def write_changes(game: Game, changes: tuple[Change, ...]) -> None:
    """Writes a substitution into the book. Whoever replaces a runner takes over the base.

    A side's designated hitter ends when its pitcher is given a place in the order.
    """
    game.entries.append(BookEntry(changes=changes))
    for change in changes:
        side = game.sides[change.side]
        if change.place < HITTERS and side is game.batting:
            _replace_runner(game, side.lineup[change.place].player_id, change.player_id)
        _take_place(side, change.place, Spot(change.player_id, change.position))
        if change.position == "P" and change.place < HITTERS:
            del side.lineup[HITTERS:]
            side.field_at.pop("DH", None)


def _replace_runner(game: Game, old_id: int, new_id: int) -> None:
    if old_id in game.bases:
        game.bases[game.bases.index(old_id)] = new_id
        game.charged[new_id] = game.charged.pop(old_id)


def _take_place(side: Side, place: int, spot: Spot) -> None:
    line = side.batting.setdefault(spot.player_id, Batting(place, spot.position))
    if not line.positions.endswith(f"-{spot.position}") and line.positions != spot.position:
        line.positions += f"-{spot.position}"
    if place < HITTERS:  # a pitcher who is also the designated hitter keeps the hitter's place
        line.place = place
    if spot.position in PINCH and side.lineup[place].position == "DH":
        spot = Spot(spot.player_id, "DH")  # whoever bats or runs for the designated hitter is the new one
    if place < len(side.lineup):
        side.lineup[place] = spot
    else:
        side.lineup.append(spot)
    if spot.position not in PINCH:
        side.field_at[spot.position] = spot.player_id
    if spot.position == "P":
        side.pitching.setdefault(spot.player_id, Pitching())


def call_the_game(game: Game) -> None:
    """Ends the game as it stands, level or not. A half-inning in which nothing has happened is not counted."""
    game.entries.append(BookEntry(calls_the_game=True))
    runners = len([runner for runner in game.bases if runner])
    has_begun = game.outs > 0 or runners > 0 or game.batting.line[-1] > 0
    if not has_begun and (game.inning, game.half) != (1, AWAY):
        game.batting.line.pop()
        if game.half == AWAY:
            game.inning -= 1
        game.half = 1 - game.half
        game.outs = 3
    game.batting.left_on_base += runners
    game.bases = [0, 0, 0]
    game.charged = {}
    game.is_over = True


def runs_on(game: Game, play: Play) -> list[Move]:
    """Returns the runs that count. A game ends on its winning run, unless the ball has left the park."""
    scorers = play.scorers(game.outs)
    if scorers and game.half == HOME_SIDE and game.inning >= game.innings and play.kind != "home_run":
        if play.is_scored:
            return scorers
        return scorers[: game.fielding.runs - game.batting.runs + 1]
    return scorers


def wins_it(game: Game, play: Play) -> bool:
    """Whether the play, as it stands, brings home the run that ends the game."""
    is_last = game.half == HOME_SIDE and game.inning >= game.innings
    return is_last and game.batting.runs + len(play.scorers(game.outs)) > game.fielding.runs


def write(game: Game, play: Play) -> list[Move]:
    """Writes the play into the book, moves the game on, and returns the runs."""
    batting = game.batting
    fielding = game.fielding
    game.entries.append(BookEntry(play))
    pitcher = fielding.field_at["P"]
    if pitcher not in fielding.pitching:
        fielding.pitching[pitcher] = Pitching()
    pitching = fielding.pitching[pitcher]
    runs = runs_on(game, play)
    outs = play.outs
    hitter = play.hitter
    if play.kind in ("double", "triple") and not play.is_scored and wins_it(game, play):
        # A winning hit is only as long as the winning run had to come.
        length = min(HITS[play.kind], HOME - runs[-1].start)
        play.kind = _HIT_OF_LENGTH[length]
    if play.errors or play.blamed:
        for player_id in blamed_for(play, fielding):
            fielding.batting[player_id].errors += 1
    for base, charged_pitcher in play.charged_runners:
        game.charged[play.move_from(base).runner] = charged_pitcher
        fielding.pitching.setdefault(charged_pitcher, Pitching())
    if hitter:
        _end_turn_at_bat(game, play, hitter, runs)
    elif play.kind == "placed_runner":
        game.charged[play.moves[-1].runner] = pitcher
        batting.placed_runners += 1
    if play.is_written or not hitter:
        _credit_running(batting, pitching, play)
    for move in runs:
        batting.batting[move.runner].runs += 1
        fielding.pitching[game.charged[move.runner]].runs += 1
    batting.runs += len(runs)
    batting.line[-1] += len(runs)
    fielding.errors += play.errors
    pitching.outs += outs
    game.outs += outs
    game.bases = [0, 0, 0]
    game.play = None
    game.tally.on_play = 0
    game.after_a_hitter = hitter is not None
    _move_on(game, play, outs, len(runs))
    return runs


def _end_turn_at_bat(game: Game, play: Play, hitter: Move, runs: list[Move]) -> None:
    """Credits the hitter and their pitcher, and brings up the next hitter."""
    batting = game.batting
    fielding = game.fielding
    pitcher = play.charged_pitcher or fielding.field_at["P"]
    game.charged[hitter.runner] = pitcher
    line = batting.batting[play.charged_hitter or hitter.runner]
    if play.charged_pitcher:
        fielding.pitching.setdefault(pitcher, Pitching())
    _credit_hitter(line, fielding.pitching[pitcher], play, runs)
    if play.is_out_of_turn:
        batting.up = [spot.player_id for spot in batting.lineup].index(hitter.runner)
    batting.up = (batting.up + 1) % HITTERS
    outs = play.outs
    if outs > 1 or (outs and not hitter.out):
        pass_on_charges(game.charged, play)


def _move_on(game: Game, play: Play, outs: int, runs: int) -> None:
    """Puts the runners on their bases, or else ends the half-inning or the game."""
    is_late = game.inning >= game.innings
    home_lead = game.sides[1].runs - game.sides[0].runs
    is_walk_off = is_late and game.half == HOME_SIDE and home_lead > 0
    if game.outs < 3 and not is_walk_off:
        for move in play.moves:
            if not move.out and move.end != HOME:
                game.bases[move.end - 1] = move.runner
        return
    game.batting.left_on_base += len(play.moves) - outs - runs
    game.charged = {}
    if is_late and (home_lead > 0 or (game.half == HOME_SIDE and home_lead < 0)):
        game.is_over = True
    else:
        _change_sides(game)


def _change_sides(game: Game) -> None:
    if game.half == HOME_SIDE:
        game.inning += 1
    game.half = 1 - game.half
    game.outs = 0
    game.batting.line.append(0)


def as_it_stands(game: Game) -> Game:
    """Returns a copy in which the open play has been accepted."""
    copy: Game = pickle.loads(pickle.dumps(replace(game, entries=[])))  # as deepcopy, but several times as quick
    copy.entries = list(game.entries)  # an entry does not change once it is written
    if copy.play:
        write(copy, copy.play)
    return copy


def blamed_for(play: Play, fielding: Side) -> list[int]:
    """Returns who made the play's errors, as far as that is known."""
    if play.blamed or play.is_scored or not play.errors:
        return play.blamed
    if play.kind == "interference":
        return [fielding.field_at["C"]]
    if play.kind in ("error", "foul_error") and play.fielder:
        return [fielding.field_at[play.fielder]]
    return []


def pass_on_charges(charged: dict[int, int], play: Play) -> None:
    """Keeps a pitcher charged with as many runners as before, when the hitter's ball puts one of them out.

    Each runner behind the one who is out takes over the pitcher of the runner ahead (Official Baseball Rules, 9.16(g)).
    """
    if play.kind not in ("ground_out", "sacrifice", "fielders_choice"):
        return
    retired = [move for move in play.moves if play.is_force_out(move)]
    if play.kind == "fielders_choice" or not retired:
        retired = [move for move in play.moves if move.out]
    for move in reversed(retired):
        pitcher = charged[move.runner]
        for behind in play.moves:
            if behind.start < move.start and not behind.out:
                pitcher, charged[behind.runner] = charged[behind.runner], pitcher


def sacrifice_of(play: Play, batted_in: int) -> Sacrifice:
    if play.sacrifice is not None:
        return play.sacrifice
    if play.kind == "sacrifice":
        return "bunt"
    return "fly" if play.kind == "fly_out" and batted_in else ""


def batted_in_on(play: Play, runs: list[Move]) -> int:
    if play.batted_in is None:
        return usual_batted_in(play, runs)
    return min(play.batted_in, len(runs))


def is_double_play(play: Play) -> bool:
    """Whether the hitter grounded into a double play."""
    if play.is_grounded_double_play is not None:
        return play.is_grounded_double_play
    return play.kind == "ground_out" and len(play.moves) > 1 and play.outs_off_the_bat >= 2


def usual_batted_in(play: Play, runs: list[Move]) -> int:
    if play.kind in ("error", "strikeout") or not play.hitter or is_double_play(play):
        return 0
    if play.kind in FREE_PASSES:  # only the run that it forces in (Official Baseball Rules, 9.04(a)(2))
        return sum([move.start == 3 and play.is_forced(move) for move in runs])
    return sum([not move.on_error for move in runs])


def _credit_hitter(line: Batting, pitching: Pitching, play: Play, runs: list[Move]) -> None:
    kind = play.kind
    batted_in = 0
    line.appearances += 1
    pitching.faced += 1
    if runs:
        batted_in = batted_in_on(play, runs)
        line.batted_in += batted_in
    sacrifice = sacrifice_of(play, batted_in)
    if kind == "walk":
        line.walks += 1
        pitching.walks += 1
        if play.is_intentional:
            line.intentional_walks += 1
            pitching.intentional_walks += 1
    elif kind == "hit_by_pitch":
        line.hit_by_pitch += 1
        pitching.hit_batters += 1
    elif sacrifice == "bunt":
        line.sacrifices += 1
    elif sacrifice == "fly":
        line.sacrifice_flies += 1
    elif kind != "interference":
        line.at_bats += 1
    if kind in HITS:
        line.hits += 1
        pitching.hits += 1
        if kind == "double":
            line.doubles += 1
        elif kind == "triple":
            line.triples += 1
        elif kind == "home_run":
            line.home_runs += 1
            pitching.home_runs += 1
    elif kind == "strikeout":
        line.strikeouts += 1
        pitching.strikeouts += 1
    elif is_double_play(play):
        line.double_plays += 1


def _credit_running(side: Side, pitching: Pitching, play: Play) -> None:
    if "wild_pitch" in (play.kind, play.loose_ball):
        pitching.wild_pitches += 1
    elif play.kind == "balk":
        pitching.balks += 1
    for move in play.moves:
        cause = play.cause_of(move)
        if cause == "steal":
            side.batting[move.runner].steals += 1
        elif cause == "caught_stealing":
            side.batting[move.runner].caught_stealing += 1


def imbalance(game: Game) -> list[str]:
    """Returns each way in which the box score fails its proof. Empty for every game that the rules can produce."""
    away, home = game.sides
    return _side_imbalance(game, away, home) + _side_imbalance(game, home, away)


def _side_imbalance(game: Game, side: Side, opponent: Side) -> list[str]:
    hitters = side.batting.values()
    pitchers = opponent.pitching.values()
    came_up = sum(line.appearances for line in hitters)
    outs = sum(line.outs for line in pitchers)
    on_base = 0
    outs_due = 3 * len(side.line)
    if side is game.batting:
        on_base = len([runner for runner in game.bases if runner])
        outs_due -= 3 - game.outs
    accounted_for = side.runs + side.left_on_base + outs + on_base
    must_agree = {
        "hitters": (came_up, accounted_for - side.placed_runners, sum(line.faced for line in pitchers)),
        "runs": (side.runs, sum(side.line), sum(line.runs for line in hitters), sum(line.runs for line in pitchers)),
        "hits": (side.hits, sum(line.hits for line in pitchers)),
        "outs": (outs, outs_due),
    }
    return [f"{side.name}: {what} {figures}" for what, figures in must_agree.items() if len(set(figures)) > 1]
