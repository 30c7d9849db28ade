"""A finished game in brief: the result, the decisions, its stars, its turning point and who was hurt."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from sideline.rules.baseball import narration, notation, official, scorecard
from sideline.rules.baseball.game import HOME_SIDE, NOBODY, Game
from sideline.services.sports.baseball import win_chance
from sideline.services.sports.baseball.dugout import earned_runs_of, hitters_day, pitchers_day
from sideline.services.sports.news import capital

_STARS = 3


class Mention(NamedTuple):
    mark: str  # W, L or SV; a star's share, such as +31%; or an injury's sign
    player_id: int
    name: str
    team: str
    text: str


@dataclass(frozen=True)
class Summary:
    """A game from before every play was kept has only its headline."""

    headline: str
    decisions: tuple[Mention, ...] = ()
    stars: tuple[Mention, ...] = ()
    turning_point: str = ""
    injuries: tuple[Mention, ...] = ()


def summarise(game: Game) -> Summary:
    if not game.has_every_play:
        return Summary(_headline(game))
    return Summary(_headline(game), _decisions(game), _stars(game), _turning_point(game), _injuries(game))


def _mention(game: Game, mark: str, player_id: int, text: str) -> Mention:
    return Mention(mark, player_id, game.names[player_id], game.sides[game.side_of(player_id)].name, text)


def _headline(game: Game) -> str:
    if game.fate:
        return game.summary
    winner, loser = sorted(game.sides, key=lambda side: -side.runs)
    score = f"{winner.runs}–{loser.runs}"
    if winner.runs == loser.runs:
        text = f"{winner.name} and {loser.name} tie {score}"
    else:
        text = f"{winner.name} beat {loser.name} {score}"
    if game.was_called:
        return f"{text}, called {narration.when_called(game)}"
    if game.half == HOME_SIDE and game.outs < 3:
        text += " on a walk-off"
    if game.inning > game.innings:
        text += f" in {game.inning} innings"
    return text


def _decisions(game: Game) -> tuple[Mention, ...]:
    scoring = official.score_game(game).final
    mentions = []
    for mark, pitcher in (("W", scoring.win), ("L", scoring.loss), ("SV", scoring.save)):
        if pitcher != NOBODY:
            line = game.sides[game.side_of(pitcher)].pitching[pitcher]
            day = pitchers_day(line, scoring.earned_runs[pitcher])
            mentions.append(_mention(game, mark, pitcher, day))
    return tuple(mentions)


def _stars(played: Game) -> tuple[Mention, ...]:
    """Returns those who added most to their side's chance. A play counts for its hitter or runner, and its pitcher."""
    card = scorecard.scorecard_of(played)
    course = win_chance.course(card)
    added: dict[int, float] = defaultdict(float)
    for index, (game, entry) in enumerate(scorecard.walk_through(card)):
        if not entry.play:
            continue
        gain = course[index + 1] - course[index]
        if game.half != HOME_SIDE:
            gain = -gain
        moved = [move for move in entry.play.moves if move.out or move.end > move.start]
        if chief := entry.play.hitter or next(iter(moved), None):
            added[chief.runner] += gain
            added[game.fielding.field_at["P"]] -= gain
    earned_runs = earned_runs_of(played)
    stars = []
    for player_id in sorted(added, key=lambda player_id: -added[player_id])[:_STARS]:
        side = played.sides[played.side_of(player_id)]
        day = hitters_day(side.batting[player_id], in_full=True)
        if player_id in side.pitching:
            day = pitchers_day(side.pitching[player_id], earned_runs[player_id])
        if round(added[player_id], 2) > 0:
            stars.append(_mention(played, f"{added[player_id]:+.0%}", player_id, day))
    return tuple(stars)


def _turning_point(played: Game) -> str:
    turning = win_chance.turning_play(played)
    if not turning:
        return ""
    when = capital(turning.game.when)
    story = narration.describe_next(turning.game, turning.play)
    return f"{when}: {story} The chance for {turning.gainer} went from {turning.before} to {turning.after}."


def _injuries(game: Game) -> tuple[Mention, ...]:
    mentions = []
    for play in (entry.play for entry in game.entries if entry.play):
        for use, check in zip(play.uses, play.checks, strict=False):
            if check.result != "unhurt":
                harm = f"{narration.harm_done(use, check)}, after {use.trait}"
                mentions.append(_mention(game, notation.injury_mark(check), use.player_id, harm))
    return tuple(mentions)
