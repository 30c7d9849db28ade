"""Puts a baseball game together, for the table, auto-play and simulation alike, and takes its result. No store."""

from datetime import date
from functools import cache
from random import Random

from sideline.computer.baseball import autoplay, managers
from sideline.rules.baseball import lineups, official
from sideline.rules.baseball.at_bat import Tables
from sideline.rules.baseball.ballpark import Ballpark
from sideline.rules.baseball.game import Game, Side
from sideline.rules.baseball.statistics import BATTING, NEED_EVERY_PLAY, OFFICIAL, PITCHING, Credit
from sideline.rules.house_rules import HouseRules
from sideline.rules.players import Sheet
from sideline.rules.season.fixtures import Line
from sideline.rules.sports import Ratings
from sideline.rules.statistics import figures_of
from sideline.services.engine.answers import Unasked
from sideline.services.league import bundled
from sideline.services.league.results import GameResult


@cache
def at_bat_tables(is_full: bool = True) -> Tables:
    return bundled.read(Tables, "baseball", "at-bat.json" if is_full else "plain-at-bat.json")


def new_game(
    day: date, away: Side, home: Side, sheets: dict[int, Sheet], ratings: Ratings, rules: HouseRules
) -> Ballpark:
    game = lineups.begin(day, (away, home), sheets, rules.innings)
    return resume_game(game, sheets, ratings, rules)


def resume_game(game: Game, sheets: dict[int, Sheet], ratings: Ratings, rules: HouseRules) -> Ballpark:
    automatic = [side.is_computer for side in game.sides]
    return Ballpark(game, sheets, ratings, rules, at_bat_tables(rules.full_at_bats), automatic=automatic)


def play_out(
    park: Ballpark,
    luck: Random,
    levels: tuple[str, str] = ("computer", "computer"),
) -> Game:
    """Plays the rest of the game in memory. `levels` names the away and the home manager."""
    dice = Unasked(luck)
    both: list[managers.Simple] = []
    for side, level in enumerate(levels):
        if level == "random":
            both.append(managers.Random(park, side, dice, luck=luck))
        elif level == "simple":
            both.append(managers.Simple(park, side, dice))
        else:
            both.append(managers.Computer(park, side, dice))
    park.chances = list(both)
    while not park.game.is_over:
        autoplay.play_one(park, both, dice)
    park.chances = []  # the managers refer to the park, which could then not be freed at once
    return park.game


def result_of(game: Game, story: official.Story | None = None) -> GameResult:
    scoring = official.score_game(game, story).final if game.has_every_play else None
    lines = []
    for side in game.sides:
        for player_id, batting in side.batting.items():
            figures = figures_of(batting, BATTING)
            if player_id in side.pitching:
                pitching = figures_of(side.pitching[player_id], PITCHING)
                credit = _credit(player_id, side, scoring)
                if pitching or any(credit) or player_id not in game.rulings.only_announced:
                    figures |= pitching | figures_of(credit, OFFICIAL)
            lines.append(Line(player_id, side.team_id, figures))
    scores = {side.team_id: side.runs for side in game.sides}
    starters = tuple(side.starter for side in game.sides)
    return GameResult(scores, tuple(lines), starters, unknown=() if scoring else NEED_EVERY_PLAY)


def _credit(pitcher: int, side: Side, scoring: official.Scoring | None) -> Credit:
    if scoring is None:
        return Credit(int(pitcher == side.starter))
    return Credit(
        int(pitcher in scoring.starters),
        earned_runs=scoring.earned_runs[pitcher],
        wins=int(pitcher == scoring.win),
        losses=int(pitcher == scoring.loss),
        saves=int(pitcher == scoring.save),
    )
