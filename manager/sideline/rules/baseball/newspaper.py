"""The box score as a newspaper prints it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sideline.rules.baseball import box_score, narration, notation, official, scorebook, statistics
from sideline.rules.baseball.game import HITTERS, Batting, Game, Side
from sideline.rules.baseball.official import Scoring
from sideline.rules.statistics import select

UNKNOWN = "–"
_COLUMNS = select(statistics.BATTING, ("at_bats", "runs", "hits", "batted_in", "walks", "strikeouts"))
_NOTES = select(
    statistics.BATTING,
    (
        *("doubles", "triples", "home_runs", "steals", "caught_stealing"),
        *("sacrifices", "sacrifice_flies", "double_plays", "hit_by_pitch", "errors"),
    ),
)
BATTING_TITLES = tuple(statistic.title for statistic in _COLUMNS)
PITCHING_TITLES = ("IP", "H", "R", "ER", "BB", "SO", "HR")
MEANINGS = {
    "AB": "At-bats",
    "R": "Runs",
    "H": "Hits",
    "RBI": "Runs batted in",
    "BB": "Walks",
    "SO": "Strikeouts",
    "IP": "Innings pitched: 6.1 is six innings and one out",
    "ER": "Earned runs",
    "HR": "Home runs",
    "E": "Errors",
}
_FROM_FORMAT_1 = (
    "This game was begun before Sideline kept every play. "
    f"Its earned runs ({UNKNOWN}), decisions, wild pitches and balks were never recorded. The Log has its injuries."
)


class Line(NamedTuple):
    player_id: int
    name: str
    note: str  # a hitter's positions, or a pitcher's decision: W, L or S
    figures: tuple[str, ...]
    is_substitute: bool = False


class Note(NamedTuple):
    title: str
    text: str

    @property
    def sentence(self) -> str:
        return f"{self.text.removesuffix('.')}."  # a name may end in Jr.


class TeamBox(NamedTuple):
    name: str
    hitters: tuple[Line, ...]
    totals: tuple[str, ...]
    pitchers: tuple[Line, ...]
    notes: tuple[Note, ...]


class BoxScore(NamedTuple):
    line_score: tuple[tuple[str, ...], ...]  # its headings, and a row for each team
    teams: tuple[TeamBox, ...]
    remark: str  # about the whole game, if there is anything to say


def newspaper_box(played: Game) -> BoxScore:
    """Returns the box score, with the open play as it stands. Decisions wait for the end of the game."""
    game = scorebook.as_it_stands(played) if played.play else played
    scoring = official.score_game(game).final if game.has_every_play else None
    decisions = {scoring.win: "W", scoring.loss: "L", scoring.save: "S"} if scoring and played.is_over else {}
    teams = []
    for side in game.sides:
        pitchers = _pitchers(game, side, scoring, decisions)
        totals = _batting_figures(*side.batting.values())
        teams.append(TeamBox(side.name, _hitters(game, side), totals, pitchers, _notes(game, side)))
    remark = f"The game was called {narration.when_called(game)}." if game.was_called else ""
    if not game.has_every_play:
        remark = f"{remark} {_FROM_FORMAT_1}".strip()
    return BoxScore(tuple(map(tuple, box_score.line_score(played))), tuple(teams), remark)


def _batting_figures(*lines: Batting) -> tuple[str, ...]:
    return tuple(str(sum(map(statistic.read, lines))) for statistic in _COLUMNS)


def _hitters(game: Game, side: Side) -> tuple[Line, ...]:
    starters = {spot.player_id for spot in side.opening[:HITTERS]}  # a pitcher who had a DH bats only as a substitute
    return tuple(
        Line(player_id, game.names[player_id], line.positions, _batting_figures(line), player_id not in starters)
        for player_id, line in box_score.hitters(side)
    )


def _pitchers(game: Game, side: Side, scoring: Scoring | None, decisions: Mapping[int, str]) -> tuple[Line, ...]:
    lines = []
    for player_id, line in side.pitching.items():
        innings, outs = divmod(line.outs, 3)
        earned = scoring.earned_runs[player_id] if scoring else UNKNOWN
        figures = (f"{innings}.{outs}", line.hits, line.runs, earned, line.walks, line.strikeouts, line.home_runs)
        lines.append(Line(player_id, game.names[player_id], decisions.get(player_id, ""), tuple(map(str, figures))))
    return tuple(lines)


def _notes(game: Game, side: Side) -> tuple[Note, ...]:
    names = game.names
    texts = {}
    for statistic in _NOTES:
        texts[statistic.title] = _counted((names[key], statistic.read(line)) for key, line in side.batting.items())
    if unnamed := side.errors - sum(line.errors for line in side.batting.values()):
        texts["E"] = ", ".join(filter(None, (texts["E"], f"{unnamed} with no fielder given")))
    texts["LOB"] = str(side.left_on_base)
    if game.has_every_play:
        texts["WP"] = _counted((names[key], line.wild_pitches) for key, line in side.pitching.items())
        texts["Balk"] = _counted((names[key], line.balks) for key, line in side.pitching.items())
    texts["Challenges"] = ", ".join(
        f"{names[player_id]} won {line.challenges_won} of {line.challenges_won + line.challenges_lost}"
        for player_id, line in side.batting.items()
        if line.challenges_won or line.challenges_lost
    )
    texts["Traits"] = _traits(game, side)
    texts["Injuries"] = _injuries(game, side)
    return tuple(Note(title, text) for title, text in texts.items() if text)


def _counted(counts: Iterable[tuple[str, int]]) -> str:
    """Returns "Holt, Sato 2", leaving out those with none."""
    return ", ".join(name if times == 1 else f"{name} {times}" for name, times in counts if times)


def _traits(game: Game, side: Side) -> str:
    if not game.has_every_play:
        return _counted((game.names[player_id], line.trait_uses) for player_id, line in side.batting.items())
    uses = [use for entry in game.entries if entry.play for use in entry.play.uses if use.player_id in side.batting]
    return _counted(Counter(f"{game.names[use.player_id]} ({use.trait})" for use in uses).items())


def _injuries(game: Game, side: Side) -> str:
    return ", ".join(
        f"{notation.injury_mark(check)}\xa0{game.names[use.player_id]} ({narration.harm_done(use, check)})"
        for entry in game.entries
        if entry.play
        for use, check in zip(entry.play.uses, entry.play.checks, strict=False)
        if use.player_id in side.batting and check.result != "unhurt"
    )
