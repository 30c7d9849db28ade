"""What every account of a game shares: the line score, and the hitters in order."""

from sideline.rules.baseball import scorebook
from sideline.rules.baseball.game import HITTERS, Batting, Game, Side


def hitters(side: Side) -> list[tuple[int, Batting]]:
    """Returns each hitter's id and line, in order, with each substitute after the one who was replaced."""
    in_order = sorted(side.batting.items(), key=lambda item: item[1].place)
    return [(player_id, line) for player_id, line in in_order if line.place < HITTERS]


def line_score(game: Game) -> list[list[str]]:
    """Returns the line score as text: its headings, the away team's row and the home team's."""
    game = _with_open_play(game)
    innings = game.inning if game.was_called else max(game.innings, game.inning)
    half = "Bottom" if game.half else "Top"
    state = "Final" if game.is_over else f"{half} {game.inning} · {game.outs} out"
    if game.is_friendly:
        state = f"Friendly · {state}"
    rows = [[state, *map(str, range(1, innings + 1)), "R", "H", "E"]]
    for side in game.sides:
        runs = [str(scored) for scored in side.line]
        if side is game.batting and not game.is_over and not side.line[-1]:
            runs[-1] = "·"
        not_batted = "X" if game.is_over else ""
        runs += [not_batted] * (innings - len(runs))
        rows.append([side.name, *runs, str(side.runs), str(side.hits), str(side.errors)])
    return rows


def _with_open_play(game: Game) -> Game:
    """Returns the game with its open play's runs and outs counted, but still in that play's half-inning."""
    if not game.play:
        return game
    after = scorebook.as_it_stands(game)
    if (after.inning, after.half) != (game.inning, game.half):
        after.batting.line.pop()
    after.inning = game.inning
    after.half = game.half
    after.outs = game.outs + game.play.outs
    after.is_over = False
    return after
