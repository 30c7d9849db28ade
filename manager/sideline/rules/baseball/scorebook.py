"""Writing lineups, substitutions and accepted plays into the book. Every game goes through here."""

from copy import deepcopy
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
from sideline.rules.baseball.plays import HITS, HOME, Move, Play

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
    if play.kind in ("double", "triple") and wins_it(game, play):
        # A winning hit is only as long as the winning run had to come.
        length = min(HITS[play.kind], HOME - runs[-1].start)
        play.kind = _HIT_OF_LENGTH[length]
    for player_id in play.blamed:
        fielding.batting[player_id].errors += 1
    if hitter:
        game.charged[hitter.runner] = pitcher
        _credit_hitter(batting.batting[hitter.runner], pitching, play, runs)
        batting.up = (batting.up + 1) % HITTERS
    elif play.kind == "steal":
        _credit_steals(batting, play)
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
    is_late = game.inning >= game.innings
    home_lead = game.sides[1].runs - game.sides[0].runs
    is_walk_off = is_late and game.half == HOME_SIDE and home_lead > 0
    if game.outs < 3 and not is_walk_off:
        for move in play.moves:
            if not move.out and move.end != HOME:
                game.bases[move.end - 1] = move.runner
        return runs
    batting.left_on_base += len(play.moves) - outs - len(runs)
    game.charged = {}
    if is_late and (home_lead > 0 or (game.half == HOME_SIDE and home_lead < 0)):
        game.is_over = True
    else:
        _change_sides(game)
    return runs


def _change_sides(game: Game) -> None:
    if game.half == HOME_SIDE:
        game.inning += 1
    game.half = 1 - game.half
    game.outs = 0
    game.batting.line.append(0)


def as_it_stands(game: Game) -> Game:
    """Returns a copy in which the open play has been accepted."""
    copy = deepcopy(replace(game, entries=[]))
    copy.entries = list(game.entries)  # an entry does not change once it is written
    if copy.play:
        write(copy, copy.play)
    return copy


def is_double_play(play: Play) -> bool:
    return play.kind == "ground_out" and play.outs >= 2


def usual_batted_in(play: Play, runs: list[Move]) -> int:
    if play.kind in ("error", "strikeout") or not play.hitter or is_double_play(play):
        return 0
    return sum([not move.on_error for move in runs])


def _credit_hitter(line: Batting, pitching: Pitching, play: Play, runs: list[Move]) -> None:
    kind = play.kind
    batted_in = 0
    line.appearances += 1
    pitching.faced += 1
    if runs:
        batted_in = usual_batted_in(play, runs) if play.batted_in is None else min(play.batted_in, len(runs))
        line.batted_in += batted_in
    if kind == "walk":
        line.walks += 1
        pitching.walks += 1
    elif kind == "hit_by_pitch":
        line.hit_by_pitch += 1
    elif kind == "sacrifice":
        line.sacrifices += 1
    elif kind == "fly_out" and batted_in:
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


def _credit_steals(side: Side, play: Play) -> None:
    tried = {start for kind, start in play.tried if kind == "steal"}
    for move in play.moves:
        if move.start in tried or (play.is_written and move.end > move.start):
            if move.out:
                side.batting[move.runner].caught_stealing += 1
            # Nobody is credited with a base on a double steal that costs an out.
            if not play.outs:
                side.batting[move.runner].steals += 1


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
    must_agree = {
        "hitters": (came_up, side.runs + side.left_on_base + outs + on_base, sum(line.faced for line in pitchers)),
        "runs": (side.runs, sum(side.line), sum(line.runs for line in hitters), sum(line.runs for line in pitchers)),
        "hits": (side.hits, sum(line.hits for line in pitchers)),
        "outs": (outs, outs_due),
    }
    return [f"{side.name}: {what} {figures}" for what, figures in must_agree.items() if len(set(figures)) > 1]
