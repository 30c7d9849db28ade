"""Games to write out as event files, and ways to compare them with what is read back."""

import random
from collections import Counter
from dataclasses import asdict
from datetime import timedelta

from helpers import DAY
from sideline.computer.baseball import autoplay, managers
from sideline.exchange.retrosheet import reading, writing
from sideline.rules.baseball import lineups, official, scorecard
from sideline.rules.baseball.game import FIELD, Spot
from sideline.rules.baseball.plays import HOME, TITLES, Place, usual_play, written_play
from sideline.rules.baseball.sport import SPORT as BASEBALL
from sideline.rules.house_rules import HouseRules
from sideline.rules.refusal import Refusal
from sideline.services.engine.answers import Unasked
from sideline.services.files.games.matching import name_key
from sideline.services.reports import statistics
from sideline.services.sports.baseball import assembly, simulation

TEAMS = ("HER", "OTT")
TABLES_OWN = ("challenges_won", "challenges_lost", "trait_uses")  # an event file has no place for these


def _ballpark(luck, index):
    rules = HouseRules(designated_hitter=index % 2 == 0)
    sheets = simulation.mirrored_squads(luck, BASEBALL, BASEBALL.ratings)
    squad = [sheet for sheet in sheets.values() if sheet.player.team_id == 1]
    park = simulation.set_up(sheets, lineups.suggest(squad, rules.designated_hitter), rules, first_is_home=False)
    park.game.day = DAY + timedelta(days=index)
    return park


def auto_played(index):
    luck = simulation.QuickLuck(index)
    return assembly.play_out(_ballpark(luck, index), luck)


def with_odd_plays(index):
    """A game in which the GM often writes a play or makes a substitution, at random."""
    luck = simulation.QuickLuck(index)
    choices = random.Random(index)
    park = _ballpark(luck, index)
    dice = Unasked(luck)
    park.automatic = [True, True]
    park.chances = [managers.Random(park, side, dice, luck=luck) for side in (0, 1)]
    while not park.game.is_over:
        try:
            if choices.random() < 0.03:
                _substitute(park, choices)
            elif choices.random() < 0.7:
                _write_a_play(park.game, choices)
        except Refusal:
            continue  # most are impossible
        autoplay.play_one(park, park.chances, dice)
    return park.game


def _substitute(park, choices):
    index = choices.randint(0, 1)
    side = park.game.sides[index]
    bench = [sheet.player.id for sheet in lineups.bench(side, park.sheets)] or [lineups.STAND_IN]
    spot = Spot(choices.choice(bench), choices.choice(side.lineup).position)
    park.substitute(index, choices.randrange(len(side.lineup)), spot)


def _write_a_play(game, choices):
    kind = choices.choice(list(TITLES))
    moves = usual_play(kind, game.batting.hitter, game.bases).moves
    places = [Place(move.start, choices.randint(max(1, move.start), HOME), choices.random() < 0.3) for move in moves]
    play = written_play(kind, game.batting.hitter, game.bases, game.outs, places)
    if kind == "foul_error":
        play.fielder = choices.choice(FIELD)
    if play.moves and choices.random() < 0.1:
        play.errors += 1
        play.blamed = [game.fielding.field_at[choices.choice(FIELD)]] * play.errors
    game.play = play


def ids_of(game):
    ids = {}
    for player_id, name in game.names.items():
        ids[player_id] = writing.new_player_id(name, ids.values())
    return ids


def ids_read(read):
    return {player_id: person.retrosheet_id for player_id, person in read.people.items()}


def written(game, ids, teams=TEAMS, number=0):
    return writing.write_game(scorecard.scorecard_of(game), teams, ids, number)


def read_one(text, **options):
    [read] = reading.read_games(text.encode(), "2028OTT.EVN", **options)
    return read


def figures(game, ids):
    """Every figure of a box score that is not 0, by table, Retrosheet id and name."""
    found = Counter()
    scoring = official.score_game(game).final
    for index, side in enumerate(game.sides):
        found["team", index, "errors"] = side.errors
        found["team", index, "left_on_base"] = side.left_on_base
        for inning, runs in enumerate(side.line, 1):
            found["team", index, inning] = runs
        for player_id, line in side.batting.items():
            counts = {
                name: count for name, count in asdict(line).items() if name not in ("place", "positions", *TABLES_OWN)
            }
            for name, count in (counts | {"games": 1}).items():
                found["batting", ids[player_id], name] = count
        for player_id, line in side.pitching.items():
            credits = {
                "games": 1,
                "starts": int(player_id == side.starter),
                "earned_runs": scoring.earned_runs[player_id],
                "wins": int(player_id == scoring.win),
                "losses": int(player_id == scoring.loss),
                "saves": int(player_id == scoring.save),
            }
            for name, count in (asdict(line) | credits).items():
                found["pitching", ids[player_id], name] = count
    return +found


def differences(ours, theirs):
    return {key: (ours[key], theirs[key]) for key in {*ours, *theirs} if ours[key] != theirs[key]}


def totals_by_name(store):
    """A campaign's first season by team, player and statistic, as far as an event file holds them."""
    found = Counter()
    for stint, counts in statistics.totals(store, 1).items():
        team = name_key(store.teams.get(stint.team_id).name)
        player = store.players.get(stint.player_id).name if stint.player_id > 0 else "Stand-in"
        found.update({(team, player, key): count for key, count in counts.items() if key not in TABLES_OWN})
    return found
