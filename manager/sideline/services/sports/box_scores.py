"""A finished game or match as the season's statistics."""

from sideline.rules.baseball.game import Game
from sideline.rules.season.fixtures import Fixture, Line
from sideline.rules.tlachtli.match import Match
from sideline.services.engine.command import Action
from sideline.services.league import results


def record_game(action: Action, fixture: Fixture, game: Game, *, at_table: bool) -> None:
    lines = []
    for side in game.sides:
        for key, batting in side.batting.items():
            pitching = results.figures_of(side.pitching[key], "pitching_") if key in side.pitching else {}
            lines.append(Line(key, side.team_id, results.figures_of(batting) | pitching))
    scores, starters = {side.team_id: side.runs for side in game.sides}, tuple(side.starter for side in game.sides)
    results.record(action, fixture, scores, "played" if at_table else "auto-played", lines, starters)


def record_match(action: Action, fixture: Fixture, match: Match, *, at_table: bool) -> None:
    teams = [team_id or 0 for team_id in match.board.teams]
    lines = [Line(key, teams[each.side], results.figures_of(each)) for key, each in match.figures.items()]
    scores = dict(zip(teams, match.board.score, strict=True))
    results.record(action, fixture, scores, "played" if at_table else "auto-played", lines)
