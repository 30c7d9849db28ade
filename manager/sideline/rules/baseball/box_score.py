"""A game as a scorer sets it out: the line score, the box score, and a mark for each turn at bat."""

from sideline.rules.baseball import scorebook, statistics
from sideline.rules.baseball.game import HITTERS, Batting, Game, Pitching, Side
from sideline.rules.statistics import select

_COLUMNS = select(statistics.BATTING, statistics.BOX_SCORE_COLUMNS)
_NOTES = select(statistics.BATTING, statistics.BOX_SCORE_NOTES)
# A pitcher's outs are written as innings pitched.
_PITCHING_COUNTS = [statistic for statistic in statistics.PITCHING if statistic.key != "pitching_outs"]
BATTING_TITLES = tuple(statistic.title for statistic in _COLUMNS)
PITCHING_TITLES = ("IP", *(statistic.title for statistic in _PITCHING_COUNTS))


def hitters(side: Side) -> list[tuple[int, Batting]]:
    """Returns each hitter's id and line, in order, with each substitute after the one who was replaced."""
    in_order = sorted(side.batting.items(), key=lambda item: item[1].place)
    return [(player_id, line) for player_id, line in in_order if line.place < HITTERS]


def batting_figures(*lines: Batting) -> list[int]:
    """Returns a figure for each of BATTING_TITLES, added up over these lines."""
    return [sum(map(statistic.read, lines)) for statistic in _COLUMNS]


def pitching_figures(line: Pitching) -> list[str]:
    """Returns a figure for each of PITCHING_TITLES."""
    innings, outs = divmod(line.outs, 3)
    return [f"{innings}.{outs}", *(str(statistic.read(line)) for statistic in _PITCHING_COUNTS)]


def notes(game: Game, side: Side) -> str:
    """Returns the sentences under a team's hitters, which list the rarer plays."""
    sentences = []
    for statistic in _NOTES:
        names = []
        for player_id, line in side.batting.items():
            times = statistic.read(line)
            if times == 1:
                names.append(game.names[player_id])
            elif times:
                names.append(f"{game.names[player_id]} {times}")
        if names:
            sentences.append(f"{statistic.title}: {', '.join(names)}.")
    sentences.append(f"Left on base: {side.left_on_base}. Won and Lost count challenges.")
    return " ".join(sentences)


def line_score(game: Game) -> list[list[str]]:
    """Returns the line score as text: its headings, the away team's row and the home team's."""
    game = _with_open_play(game)
    innings = max(game.innings, game.inning)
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
