"""What a process is doing when it is killed. Each script is seeded, and yields after each action."""

from dataclasses import replace
from random import Random

from helpers import start_a_game
from sideline.rules.tlachtli.options import legal_acts
from sideline.services.calendar import days
from sideline.services.calendar.off_season.commands import AS_SUGGESTED
from sideline.services.files.importing import ImportRoster, Source
from sideline.services.league import suit_designs
from sideline.services.sports.baseball import scoring
from sideline.services.sports.tlachtli import arena, match
from sideline.services.sports.tlachtli.post import wording
from sideline.services.sports.tlachtli.post.play import PlayRound


def imports(runner):
    for name in ("a", "b"):
        yield runner.run_at_once(ImportRoster(Source(str(runner.store.path.with_name(f"{name}.csv")))))
        yield runner.undo()
        yield runner.redo()


def a_game(runner):
    yield start_a_game(runner, "computer")
    for index in range(30):
        yield runner.run_at_once(
            match.ComputerActs() if runner.store.campaign.sport_key == "tlachtli" else scoring.AutoPlay("at_bat")
        )
        if index % 10 == 9:
            yield runner.undo()


def a_long_advance(runner):
    yield from days.advance(runner, 8, as_suggested=True, plays="all")
    yield runner.undo()


def an_off_season(runner):
    yield from days.advance(runner, 2, as_suggested=True, plays="all")
    for command in AS_SUGGESTED.values():
        yield runner.run_at_once(command)
    yield runner.undo()


def the_workshop(runner):
    store = runner.store
    suit = replace(store.players.get(1).suit, name="Test rig")
    yield runner.run_at_once(suit_designs.SaveDesign(suit))
    (design,) = store.designs.all()
    yield runner.run_at_once(suit_designs.GiveSuit(suit, tuple(player.id for player in store.players.all())))
    yield runner.run_at_once(suit_designs.SaveDesign(replace(suit, frame=suit.frame - 1), design.id))
    yield runner.run_at_once(suit_designs.DeleteDesign(design.id))
    yield runner.undo()


def maneuvers(runner):
    luck = Random(1)
    yield start_a_game(runner)
    yield runner.run_at_once(match.StartPlay())
    for kind in ("aim", "trip", "throw", "guard", "ram"):
        now = arena.load(runner.store)
        # The GM puts the ball where the maneuver can be made on it. A ram needs a run.
        away = now.court.distances(now.piece(now.match.acting).hex)
        spot = min(spot for spot in now.moves() if away[spot] == (3 if kind == "ram" else 1))
        yield runner.run_at_once(match.GmMove(None, spot))
        acts = [act for act in legal_acts(arena.load(runner.store)) if act.kind == kind]
        yield runner.run_at_once(match.TakeAction(luck.choice(acts)))


def two_matches_by_post(runner):
    yield start_a_game(runner)
    yield start_a_game(runner)
    for waiting in arena.unfinished(runner.store):
        orders = "\n".join(wording.line(waiting, pilot, ["go to the ball, shoot"]) for pilot in waiting.figures)
        yield runner.run_at_once(PlayRound(1, orders, match_id=waiting.id))
    yield runner.undo()


IN_EVERY_SPORT = (imports, a_game, a_long_advance, an_off_season)
SCRIPTS = {"baseball": IN_EVERY_SPORT, "tlachtli": (*IN_EVERY_SPORT, the_workshop, maneuvers, two_matches_by_post)}
