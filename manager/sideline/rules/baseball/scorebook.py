"""Writing an accepted play into the book."""

from copy import deepcopy

from sideline.rules.baseball.game import HITTERS, HOME_SIDE, Batting, Game, Pitching, Side
from sideline.rules.baseball.plays import HITS, HOME, Move, Play


def runs_on(game: Game, play: Play) -> list[Move]:
    """The runs that count. A game ends on its winning run, unless the ball has left the park."""
    scorers = play.scorers(game.outs)
    if scorers and game.half == HOME_SIDE and game.inning >= game.innings and play.kind != "home_run":
        return scorers[: game.fielding.runs - game.batting.runs + 1]
    return scorers


def wins_it(game: Game, play: Play) -> bool:
    """Whether the play, as it stands, brings home the run that ends the game."""
    is_last = game.half == HOME_SIDE and game.inning >= game.innings
    return is_last and game.batting.runs + len(play.scorers(game.outs)) > game.fielding.runs


def write(game: Game, play: Play) -> list[Move]:
    """Move the game on, and return the runs."""
    batting, fielding = game.batting, game.fielding
    pitcher = fielding.field_at["P"]
    pitching = fielding.pitching.get(pitcher) or fielding.pitching.setdefault(pitcher, Pitching())
    runs, outs, hitter = runs_on(game, play), play.outs, play.hitter
    if play.kind in ("double", "triple") and wins_it(game, play):
        # A winning hit is only as long as the winning run had to come.
        play.kind = list(HITS)[min(HITS[play.kind], HOME - runs[-1].start) - 1]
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
    game.bases, game.play, game.tally.on_play, game.after_a_hitter = [0, 0, 0], None, 0, hitter is not None
    is_late, home_lead = game.inning >= game.innings, game.sides[1].runs - game.sides[0].runs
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
        game.inning, game.half, game.outs = game.inning + game.half, 1 - game.half, 0
        game.batting.line.append(0)
    return runs


def as_it_stands(game: Game) -> Game:
    """A copy in which the open play has been accepted."""
    copy = deepcopy(game)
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
    kind, earned = play.kind, 0
    line.appearances += 1
    pitching.faced += 1
    if runs:
        earned = usual_batted_in(play, runs) if play.batted_in is None else min(play.batted_in, len(runs))
        line.batted_in += earned
    if kind == "walk":
        line.walks += 1
        pitching.walks += 1
    elif kind == "hit_by_pitch":
        line.hit_by_pitch += 1
    elif kind == "sacrifice":
        line.sacrifices += 1
    elif kind == "fly_out" and earned:
        line.sacrifice_flies += 1
    elif kind != "interference":
        line.at_bats += 1
    if kind in HITS:
        line.hits += 1
        line.doubles += kind == "double"
        line.triples += kind == "triple"
        line.home_runs += kind == "home_run"
        pitching.hits += 1
        pitching.home_runs += kind == "home_run"
    elif kind == "strikeout":
        line.strikeouts += 1
        pitching.strikeouts += 1
    elif is_double_play(play):
        line.double_plays += 1


def _credit_steals(side: Side, play: Play) -> None:
    tried = {start for kind, start in play.tried if kind == "steal"}
    for move in play.moves:
        if move.start in tried or (play.is_written and move.end > move.start):
            side.batting[move.runner].caught_stealing += bool(move.out)
            # Nobody is credited with a base on a double steal that costs an out.
            side.batting[move.runner].steals += not play.outs


def imbalance(game: Game) -> list[str]:
    """Each way in which the box score fails its proof. Empty for every game that the rules can produce."""
    found = []
    for side, other in (game.sides, game.sides[::-1]):
        lines, against = side.batting.values(), other.pitching.values()
        came_up, outs = sum(each.appearances for each in lines), sum(each.outs for each in against)
        on_base = sum(map(bool, game.bases)) if side is game.batting else 0
        proofs = {
            "hitters": (came_up, side.runs + side.left_on_base + outs + on_base, sum(each.faced for each in against)),
            "runs": (side.runs, sum(side.line), sum(each.runs for each in lines), sum(each.runs for each in against)),
            "hits": (side.hits, sum(each.hits for each in against)),
            "outs": (outs, 3 * len(side.line) - (3 - game.outs if side is game.batting else 0)),
        }
        found += [f"{side.name}: {what} {figures}" for what, figures in proofs.items() if len(set(figures)) > 1]
    return found
