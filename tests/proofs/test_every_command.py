"""Every command is undone and redone exactly, and leaves the past alone."""

from collections import Counter
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis.stateful import run_state_machine_as_test

from any_command import COMMANDS
from helpers import IS_LONG, long_size, start_a_game
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.court import Hex
from sideline.services.calendar import days, scores, seasons
from sideline.services.calendar.off_season.commands import AS_SUGGESTED
from sideline.services.files import campaigns
from sideline.services.league.injuries import CheckEnd
from sideline.services.league.notes import AddNote
from sideline.services.league.players import EditPlayer
from sideline.services.league.suit_designs import SaveDesign
from sideline.services.sports.tlachtli import free_play, match
from state_machine import IN_A_GAME, MANEUVERS, Campaign

MOST_TRIES = 300  # of one command. Most need one, and the rarest about 40


def trip_and_damage_a_suit(runner):
    """Random moves would seldom bring two suits together in free play."""
    pieces = free_play.position(runner.store)[1].pieces
    attacker, target = (max(piece.player_id for piece in pieces if piece.side == side) for side in (0, 1))
    spot = Hex(14, 9)
    runner.run(free_play.MoveSuit(attacker, Hex(14, 10)))
    runner.run(free_play.MoveSuit(target, spot))
    for act in (Act("trip", spot), Act("suit", spot, runner.store.players.get(attacker).suit.attacks[0].name)):
        runner.run_at_once(free_play.FreeAction(attacker, act), ("2", "10", "9"))


@pytest.fixture(scope="module")
def starts(tmp_path_factory):
    """In each sport: healing to choose, a game under way, a season that is over, and one that follows another."""
    folder, paths = tmp_path_factory.mktemp("starts"), []
    for sport in ("baseball", "tlachtli"):
        for stage in ("healing", "game", "over", "second"):
            paths.append(path := folder / f"{sport} {stage}.sideline")
            campaigns.create(path, sport, teams=2, games=2, start=date(2028, 4, 1), seed=1)
            with closing((runner := campaigns.open_campaign(path, seed=1)).store):
                runner.run(EditPlayer(2, "played_by", "Someone"))
                runner.run(AddNote(2, date(2028, 4, 1), "Signed on."))
                for player_id in (1, 2, 3):
                    runner.run_at_once(CheckEnd(player_id, "AGY"), ("19",))
                if sport == "tlachtli":
                    trip_and_damage_a_suit(runner)
                    runner.run(SaveDesign(replace(runner.store.players.get(1).suit, name="Test rig")))
                if stage == "game":
                    start_a_game(runner, has_dh=False)  # so that a double switch can be made
                    if sport == "tlachtli":
                        start_a_game(runner)  # which sets the first aside
                        runner.run(match.HandOver(1, "simple"))
                else:
                    runner.run_at_once(days.NextDay((1,), stage != "healing", plays_own=True), ("2d",))
                if stage in ("over", "second"):
                    list(days.advance(runner, 5, as_suggested=True, plays="all"))
                    runner.run(scores.EnterScore(1, 2, 1, drops_lines=True))
                if stage == "second":
                    runner.run(seasons.NextSeason(date(2029, 4, 1), games=2))
                runner.store.journal.clear()
    return paths


def test_undo_restores_the_data_exactly_and_redo_the_same_dice(starts):
    """The machine checks each step. Its draws vary with the modules that are loaded, so the tour sees to coverage."""
    tally = Counter()  # a failure is not shrunk: seeds have no simpler form, and trying takes minutes
    how_hard = settings(
        max_examples=long_size(400) if IS_LONG else 3,
        stateful_step_count=50 if IS_LONG else 6,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],
    )
    run_state_machine_as_test(lambda: Campaign(starts, tally), settings=how_hard)
    never = sorted(name for name in COMMANDS if not tally[name])
    print(f"State machine: {len(COMMANDS) - len(never)} of {len(COMMANDS)} commands done,")
    print({key: tally[key] for key in ("steps", "undos", "redos", "reopenings", "games kept", "seasons kept")}, never)
    print("Maneuvers:", {kind: tally[kind] for kind in MANEUVERS})


def takes_a_step(machine, name, seed):
    """Says whether a command changed the campaign. If so, it is undone and redone. Then everything is undone."""
    machine.lead_up_to(name, seed)
    steps = len(machine.past)
    machine.send(name, seed, at_once=True)
    has_changed = len(machine.past) > steps
    if has_changed:
        machine.undo()
        machine.redo()
    while machine.past[1:]:
        machine.undo()
    return has_changed


def is_worth_trying(name, start):
    sport = name.split(".")[0]
    if name in IN_A_GAME and COMMANDS[name] not in (match.StartMatch, match.StartFreeForAll):
        return start.stem == f"{sport} game"
    return sport not in ("baseball", "tlachtli") or start.stem.startswith(sport)


def test_a_tour_does_every_command_and_undoes_and_redoes_it_exactly(starts):
    """Its seeds are fixed, and the starts take turns. A command that it misses may need a line in LEAD_UPS."""
    tally = Counter()
    machines = {start: Campaign([start], tally) for start in starts}
    for machine in machines.values():
        machine.begin(seed=0)
    missed = []
    for place, name in enumerate(sorted(COMMANDS)):
        suitable = [machine for start, machine in machines.items() if is_worth_trying(name, start)]
        seeds = range(place, place + MOST_TRIES)
        if not any(takes_a_step(suitable[seed % len(suitable)], name, seed) for seed in seeds):
            missed.append(name)
    for machine in machines.values():
        machine.teardown()
    assert missed == []
    assert tally["games kept"] and tally["seasons kept"] and tally["shirts kept"]


OFF_SEASON = [command.command_key for command in AS_SUGGESTED.values()]


@pytest.mark.parametrize(("start", "wanted"), [("tlachtli game", MANEUVERS), ("baseball over", OFF_SEASON)])
def test_maneuvers_and_a_whole_off_season_are_undone_and_redone_exactly(starts, start, wanted):
    tally = Counter()
    machine = Campaign([path for path in starts if path.stem == start], tally)
    machine.begin(seed=0)
    seeds = iter(range(60))
    for name in wanted:
        while not tally[name]:
            if name in MANEUVERS:
                machine.maneuver(seed=next(seeds), at_once=True)
            else:
                machine.send(name, next(seeds), at_once=True)
    machine.reopen(seed=0)
    machine.undo()
    machine.redo()
    machine.teardown()  # which undoes every step
