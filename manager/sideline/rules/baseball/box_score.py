"""A game as a scorer sets it out: the line score, the box score, and a mark for each turn at bat."""

from sideline.rules.baseball import scorebook
from sideline.rules.baseball.game import FIELD, HITTERS, Batting, Game, Pitching, Side, Turn
from sideline.rules.baseball.plays import HOME, Kind, Move, Play

BATTING = {
    "AB": "at_bats",
    "R": "runs",
    "H": "hits",
    "2B": "doubles",
    "3B": "triples",
    "HR": "home_runs",
    "RBI": "batted_in",
    "BB": "walks",
    "SO": "strikeouts",
    "SB": "steals",
    "Won": "challenges_won",
    "Lost": "challenges_lost",
}
PITCHING = ("IP", "BF", "H", "R", "BB", "SO", "HR")
MARKS: dict[Kind, str] = {
    "single": "1B",
    "double": "2B",
    "triple": "3B",
    "home_run": "HR",
    "walk": "BB",
    "strikeout": "K",
    "ground_out": "G",
    "fly_out": "F",
    "hit_by_pitch": "HBP",
    "error": "E",
    "sacrifice": "SH",
    "fielders_choice": "FC",
    "interference": "CI",
}
_NOTED = {
    "HBP": "hit_by_pitch",
    "SH": "sacrifices",
    "SF": "sacrifice_flies",
    "GIDP": "double_plays",
    "CS": "caught_stealing",
    "E": "errors",
}


def hitters(side: Side) -> list[tuple[int, Batting]]:
    """In batting order. A pitcher who does not bat is listed only for a challenge."""
    every = sorted(side.batting.items(), key=lambda each: each[1].place)
    return [(key, line) for key, line in every if line.place < HITTERS or line.challenges_won or line.challenges_lost]


def batting_figures(*lines: Batting) -> list[int]:
    return [sum(getattr(line, each) for line in lines) for each in BATTING.values()]


def pitching_figures(line: Pitching) -> list[str]:
    counts = (line.faced, line.hits, line.runs, line.walks, line.strikeouts, line.home_runs)
    return [f"{line.outs // 3}.{line.outs % 3}", *map(str, counts)]


def notes(game: Game, side: Side) -> str:
    found = []
    for title, each in _NOTED.items():
        counts = ((game.names[key], getattr(line, each)) for key, line in side.batting.items())
        if who := [name + f" {many}" * (many > 1) for name, many in counts if many]:
            found.append(f"{title}: {', '.join(who)}.")
    return " ".join((*found, f"Left on base: {side.left_on_base}. Won and Lost count challenges."))


def mark_turns(side: Side, play: Play, runs: list[Move], inning: int, outs_after: int) -> None:
    """Note an accepted play in its hitter's box, and in those of the runners whom it moved."""
    if hitter := play.hitter:
        mark = "DP" if scorebook.is_double_play(play) else "FC" if play.kind == "ground_out" and not hitter.out else ""
        if play.kind in ("ground_out", "fly_out") and play.fielder and not mark:
            mark = f"{MARKS[play.kind]}{FIELD.index(play.fielder) + 1}"
        side.turns.append(Turn(side.batting[hitter.runner].place, inning, mark or MARKS[play.kind]))
    for move in play.moves:
        # By place in the order, so that a pinch runner carries on in the hitter's box.
        place = side.batting[move.runner].place
        if turn := next((each for each in reversed(side.turns) if each.place == place), None):
            is_home = move.end == HOME and move in runs
            safe = move.end - 1 if move.out or (move.end == HOME and not is_home) else move.end
            turn.reached = max(turn.reached, safe if outs_after < 3 or is_home or move.start == 0 else 0)
            turn.out = move.out and outs_after - play.outs + move.out


def line_score(game: Game) -> list[list[str]]:
    """Its three rows as text, counting the open play's runs and outs but staying in its half-inning."""
    if play := game.play:
        now = (game.inning, game.half, game.outs + play.outs)
        game = scorebook.as_it_stands(game)
        if (game.inning, game.half) != now[:2]:
            game.batting.line.pop()
        (game.inning, game.half, game.outs), game.is_over = now, False
    innings = max(game.innings, game.inning)
    state = "Final" if game.is_over else f"{'Bottom' if game.half else 'Top'} {game.inning} · {game.outs} out"
    rows = [[state, *map(str, range(1, innings + 1)), "R", "H", "E"]]
    for side in game.sides:
        runs = [*map(str, side.line), *["X" if game.is_over else ""] * (innings - len(side.line))]
        if side is game.batting and not game.is_over and not side.line[-1]:
            runs[len(side.line) - 1] = "·"
        rows.append([side.name, *runs, str(side.runs), str(side.hits), str(side.errors)])
    return rows
