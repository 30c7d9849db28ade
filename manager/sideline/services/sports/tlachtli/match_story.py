"""A match as a sports page tells it, in rows for the screen and for paper."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sideline.rules.crest_drawing import TeamLook
from sideline.rules.statistics import Statistic, select
from sideline.rules.tlachtli.art.kits import SIGNS, Kit, pilot_kit, side_kits
from sideline.rules.tlachtli.art.rows import Token
from sideline.rules.tlachtli.art.svg import GOLD
from sideline.rules.tlachtli.match import Figures, Match, Step
from sideline.rules.tlachtli.statistics import STATISTICS
from sideline.rules.tlachtli.worn import worn_of
from sideline.rules.wording import count, long_date
from sideline.services.engine.command import Store
from sideline.services.league import crests
from sideline.services.sports.tlachtli import arena
from sideline.services.sports.tlachtli.edits import CHANGED

_BUILD_UP = 3  # the steps that are shown before a goal
_ON_THE_BALL = ("goals", "attempts", "strikes", "shots", "ball_hits", "blocks", "blocks_tried", "hexes", "trait_uses")
_COMPARED = ("attempts", "ball_hits", "blocks", "damage_dealt", "knockouts")
MEANINGS = {
    "Attempts": "Attempts at goal",
    "Strikes": "Close attacks on the ball",
    "Gunfire": "Shots from a gun at the ball, which cannot score",
    "Hexes": "Hexes moved",
    "Traits": "Trait points spent",
    "At suits": "Attacks on suits",
    "Kills dealt": "Kills of damage dealt to suits",
}
# A match counts these, and a season does not.
_MANEUVERS: tuple[Statistic[Figures], ...] = (
    Statistic("rams", "Rams", lambda pilot: pilot.rams),
    Statistic("throws", "Throws", lambda pilot: pilot.throws),
    Statistic("trips", "Trips", lambda pilot: pilot.trips),
    Statistic("aims", "Aims", lambda pilot: pilot.aims),
    Statistic("guards", "Guards", lambda pilot: pilot.guards),
)


class Goal(NamedTuple):
    at: int  # the index of its step
    build_up: int  # and of the step from which to watch it
    round: int
    player_id: int
    scorer: str
    side: int
    score: str  # just after it. In a free-for-all, the scorer's own


class PilotLine(NamedTuple):
    player_id: int
    name: str
    number: str
    side: int
    figures: tuple[int, ...]


class FigureTable(NamedTuple):
    title: str
    columns: tuple[str, ...]
    lines: tuple[PilotLine, ...]

    def totals(self, side: int) -> list[int]:
        figures = [line.figures for line in self.lines if line.side == side]
        return [sum(line[place] for line in figures) for place in range(len(self.columns))]


class Comparison(NamedTuple):
    title: str
    totals: tuple[int, int]


class MatchStory(NamedTuple):
    match: Match
    steps: Sequence[Step]
    headline: str
    occasion: str
    colours: tuple[str, str]
    looks: tuple[TeamLook, TeamLook] | None  # a free-for-all has none, and no comparisons
    comparisons: tuple[Comparison, ...]
    goals: tuple[Goal, ...]
    injuries: tuple[str, ...]
    changes: tuple[str, ...]  # the edits that were made in mid-match
    tables: tuple[FigureTable, FigureTable]
    tokens: dict[int, Token]

    def colour_of(self, player_id: int) -> str:
        kit = self.tokens[player_id].kit
        return kit.main if kit else self.colours[self.match.side_of(player_id)]

    def tokens_at(self, at: int) -> dict[int, Token]:
        damage = self.steps[at].damage
        return {player_id: token._replace(damage=damage.get(player_id, 0)) for player_id, token in self.tokens.items()}

    def goal_after(self, at: int) -> Goal:
        """Returns the next goal whose build-up has not begun. After the last comes the first."""
        return next((goal for goal in self.goals if goal.build_up > at), self.goals[0])

    def goal_before(self, at: int) -> Goal:
        return next((goal for goal in reversed(self.goals) if goal.at < at), self.goals[-1])

    def scorers_by(self, at: int) -> str:
        """Lists who has scored so far, with the most first."""
        scored = Counter(goal.player_id for goal in self.goals if goal.at <= at)
        return ", ".join(f"{self.match.figures[pilot].name} {goals}" for pilot, goals in scored.most_common())


def story_of(store: Store, match: Match, steps: Sequence[Step]) -> MatchStory:
    sides = crests.sides(store, match.board.teams, home=1, names=match.teams)
    goal_notes = {f"Round {step.round}: {step.text}" for step in steps if step.is_goal}
    changes = tuple(note for note in match.notes if note.partition(": ")[2].startswith(f"{CHANGED}: "))
    off_the_ball = [statistic for statistic in STATISTICS if statistic.key not in _ON_THE_BALL]
    return MatchStory(
        match,
        steps,
        match.result if match.is_over else f"In play: {match.summary}",
        f"{long_date(match.day)} · {match.court.name} · {count(match.round, 'round')}",
        sides.colours,
        None if match.is_free_for_all else sides.looks,
        () if match.is_free_for_all else _comparisons(match),
        _goals(match, steps),
        tuple(note for note in match.notes if note not in goal_notes and note not in changes),
        changes,
        (
            _table("On the ball", match, select(STATISTICS, _ON_THE_BALL)),
            _table("Contact and maneuvers", match, [*off_the_ball, *_MANEUVERS]),
        ),
        _tokens(store, match),
    )


def newest(store: Store, most: int, team_id: int | None) -> list[MatchStory]:
    """Returns the last matches at the table, the newest first."""
    stories: list[MatchStory] = []
    for back, match in enumerate(arena.matches(store, len(store.games.ids()))):
        if len(stories) < most and team_id in (None, *match.board.teams, *match.entered_teams):
            stories.append(story_of(store, match, arena.replay(store, back)))
    return stories


def sign_of(match: Match, player_id: int) -> str:
    return SIGNS[match.colour_index(player_id) % len(SIGNS)]


def kits_of(sides: crests.Sides) -> tuple[Kit, Kit]:
    if not sides.looks:
        return side_kits(sides.colours)
    # A side that changed for a clash leaves its own trim at home too.
    worn = zip(sides.looks, sides.colours, strict=True)
    return side_kits(sides.colours, [look.design.trim if look.colour == main else GOLD for look, main in worn])


def own_kits(match: Match) -> dict[int, Kit]:
    """Returns what each pilot wears in a free-for-all. In any other match they wear their side's."""
    if not match.is_free_for_all:
        return {}
    return {player_id: pilot_kit(match.colour_index(player_id)) for player_id in match.figures}


def _tokens(store: Store, match: Match) -> dict[int, Token]:
    """A match that is unfinished, or from format 1, has kept no suits, so it is drawn in today's."""
    suits = {player.id: player.suit for player in store.players.among(match.figures)}
    kits = own_kits(match)
    tokens = {}
    for player_id, pilot in match.figures.items():
        worn = match.worn.get(player_id) or worn_of(suits.get(player_id))
        tokens[player_id] = Token(
            pilot.number, pilot.name, frame=worn.frame, silhouette=worn.silhouette, kit=kits.get(player_id)
        )
    return tokens


def _goals(match: Match, steps: Sequence[Step]) -> tuple[Goal, ...]:
    goals: list[Goal] = []
    for at, step in enumerate(steps):
        if not step.is_goal:
            continue
        scorer = match.figures[step.player_id]
        if match.is_free_for_all:
            score = count(1 + sum(goal.player_id == step.player_id for goal in goals), "goal")
        else:
            score = f"{step.board.score[0]} : {step.board.score[1]}"
        earliest = goals[-1].at + 1 if goals else 1  # the first step only opens the match
        build_up = min(at, max(earliest, at - _BUILD_UP))
        goals.append(Goal(at, build_up, step.round, step.player_id, scorer.name, scorer.side, score))
    return tuple(goals)


def _comparisons(match: Match) -> tuple[Comparison, ...]:
    def total(statistic: Statistic[Figures], side: int) -> int:
        return sum(statistic.read(pilot) for pilot in match.figures.values() if pilot.side == side)

    compared = select(STATISTICS, _COMPARED)
    return tuple(Comparison(statistic.title, (total(statistic, 0), total(statistic, 1))) for statistic in compared)


def _table(title: str, match: Match, statistics: Sequence[Statistic[Figures]]) -> FigureTable:
    """Lists each side in turn, or a free-for-all's pilots with the most goals first."""

    def rank(player_id: int) -> int:
        pilot = match.figures[player_id]
        return -pilot.goals if match.is_free_for_all else pilot.side

    lines = []
    for player_id in sorted(match.figures, key=rank):
        pilot = match.figures[player_id]
        figures = tuple(statistic.read(pilot) for statistic in statistics)
        lines.append(PilotLine(player_id, pilot.name, pilot.number, pilot.side, figures))
    return FigureTable(title, tuple(statistic.title for statistic in statistics), tuple(lines))
