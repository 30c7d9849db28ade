"""Undo that reopens a roll, dice that are thrown away, and edits in mid-game."""

from dataclasses import replace

import pytest

from diamond import start
from helpers import dump, import_text, start_a_game, table
from sideline.rules.suits import Attack
from sideline.services.calendar.days import NextDay
from sideline.services.league import players
from sideline.services.league.injuries import CheckEnd
from sideline.services.league.settings import RenameCampaign, SetHouseRule
from sideline.services.league.traits import Refill, SpendTrait
from sideline.services.sports.baseball import scoring
from sideline.services.sports.tlachtli import arena, match
from sideline.services.sports.tlachtli.match_story import story_of


def thrown_away(runner):
    return [entry["dice"] for entry in table(runner, "log") if entry["kind"] == "dice"]


def will_roll(runner, *faces):
    left = list(faces)
    runner.luck.randint = lambda low, high: left.pop(0)


def end_check(runner, *faces):
    """Starts an END check, and has Sideline roll these faces."""
    runner.run(CheckEnd(1, "AGY"))
    will_roll(runner, *faces)
    for _ in faces:
        runner.roll()


def test_undo_steps_back_through_a_finished_roll_and_redo_comes_forward(herons, reopen):
    before = dump(herons)
    herons.run(CheckEnd(1, "AGY"))
    herons.answer("20 3")
    after = dump(herons)
    runner = reopen(herons.store.path)
    assert runner.step_name(redo=False) == "last die"
    assert runner.undo(by_die=True).answers == ("20",)
    assert dump(runner) == before
    assert runner.undo(by_die=True).answers == ()
    runner.undo(by_die=True)
    assert (runner.open_roll, thrown_away(runner)) == (None, [])
    assert [runner.redo(by_die=True).answers for _ in range(2)] == [(), ("20",)]
    runner.redo(by_die=True)
    assert (dump(runner), runner.step_name(redo=False)) == (after, "last die")


def test_a_corrected_die_leaves_no_line(herons):
    end_check(herons, 20)
    herons.answer("3")
    herons.undo(by_die=True)
    herons.answer("4")
    assert ([injury["dice"] for injury in table(herons, "injuries")], thrown_away(herons)) == (["20 4"], [])


def test_cancelling_logs_the_dice_and_costs_no_undo_or_redo(herons, reopen):
    herons.run(players.SetResting(2, True))
    herons.undo()
    end_check(herons, 20)
    runner = reopen(herons.store.path)
    assert "thrown away: 20 (" in runner.cancel().said[-1]
    assert runner.redo().said == ("Redone: rest.",)
    runner.undo()
    assert thrown_away(runner) == ["20"]


def test_rolling_a_reopened_die_again_is_logged_even_after_a_restart(herons, reopen):
    end_check(herons, 20, 7)
    herons.undo(by_die=True)
    assert thrown_away(herons) == []
    runner = reopen(herons.store.path)
    runner.answer("1")
    assert thrown_away(runner) == ["7"]


@pytest.mark.parametrize("way", ["run", "run_at_once"])
def test_a_command_that_displaces_the_roll_logs_its_dice(herons, way):
    end_check(herons, 19)
    herons.undo(by_die=True)
    getattr(herons, way)(players.SetResting(2, True))
    assert thrown_away(herons) == ["19"]


@pytest.mark.parametrize("undos", [2, 3, 4])
def test_the_line_goes_when_redo_brings_the_dice_back(herons, undos):
    herons.run(players.SetResting(2, True))
    end_check(herons, 19)
    log = table(herons, "log")
    for _ in range(undos):
        herons.undo(by_die=True)
    assert thrown_away(herons) == ["19"]
    while herons.step_name(redo=True):
        herons.redo(by_die=True)
    assert table(herons, "log") == log


def test_an_edit_beside_a_reopened_roll_keeps_its_dice(herons):
    end_check(herons, 20, 7)
    herons.undo(by_die=True)
    herons.run(RenameCampaign("Marsh League"))
    herons.redo(by_die=True)
    assert ([injury["dice"] for injury in table(herons, "injuries")], thrown_away(herons)) == (["20 7"], [])


def test_an_at_bat_that_is_undone_and_rolled_again_is_logged(ballclubs):
    runner = start(ballclubs)
    runner.run(scoring.RollAtBat())
    runner.undo(by_die=True)
    assert thrown_away(runner) == []
    runner.run(scoring.RollAtBat())
    assert len(thrown_away(runner)) == 1


def test_only_the_tables_own_card_counts_as_seen_and_a_correction_changes_no_other(new):
    runner = new(teams=4, games=2)
    runner.run(NextDay((2,), plays_own=True))
    runner.cancel()
    runner.run(NextDay((2,), plays_own=True))
    runner.answer("8d")
    others = [draw.card for draw in runner.store.draws.all() if draw.team_id != 2]
    assert runner.step_name(redo=False) == "last card"
    runner.undo(by_die=True)
    runner.answer("9d")
    assert [draw.card for draw in runner.store.draws.all() if draw.team_id != 2] == others
    assert thrown_away(runner) == []
    runner.undo(by_die=True)
    runner.roll()
    runner.undo(by_die=True)
    runner.cancel()
    assert len(thrown_away(runner)) == 1


def mid_game(runner):
    return [entry["text"] for entry in table(runner, "log") if entry["text"].startswith("Changed in mid-")]


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_an_edit_that_changes_the_game_in_progress_says_so(new, sport):
    runner = new(sport, teams=3)
    start_a_game(runner)
    player = next(player for player in runner.store.players.of(1) if player.starter)
    trait = player.traits[0].name
    runner.run(players.SetAttribute(runner.store.players.of(3)[0].id, "END", 2))
    runner.run(players.EditPlayer(player.id, "notes", "Likes rain"))
    runner.run(SpendTrait(player.id, trait, None))
    assert mid_game(runner) == []
    before = dump(runner)
    runner.run(players.SetAttribute(player.id, "END", 2))
    runner.undo()
    assert dump(runner) == before
    runner.redo()
    runner.run(Refill(player.id))
    runner.run(SetHouseRule("refill_every_game", not runner.store.campaign.house_rules.refill_every_game))
    team = runner.store.teams.get(1).name
    import_text(runner, f"Team,Name,Number,END\n{team},{player.name},{player.number},3\n")
    rating, points, rule, imported = mid_game(runner)
    assert f"{player.name}'s END {player.base('END')} → 2" in rating
    assert (f"{trait} points left" in points, "house rule" in rule, "END 2 → 3" in imported) == (True, True, True)


def test_an_edited_suit_keeps_its_spent_shots_and_damage(jaguars):
    gun = Attack("Gun", "ranged", 2, range=8, shots=1)
    suit = replace(jaguars.store.players.get(1).suit, frame=9, attacks=(gun,))
    jaguars.run(players.SetSuit(1, suit))
    jaguars.run(match.StartMatch("temple", (match.TeamPilots(1, (1,)), match.TeamPilots(2, (3,)))))
    now = arena.match_in_progress(jaguars.store)
    first, second = now.board.pieces
    now.board = replace(now.board, pieces=(replace(first, fired=("Gun",)), second))
    now.damage[1] = 4
    jaguars.store.games.put_last(now)
    jaguars.run(players.SetSuit(1, replace(suit, frame=3, attacks=(replace(gun, name="Cannon"),))))
    now = arena.match_in_progress(jaguars.store)
    assert (now.board.piece(1).fired, now.damage) == (("Cannon",), {1: 4})
    (line,) = mid_game(jaguars)
    assert "frame 9 → 3" in line and "the next hit knocks it out" in line
    assert (now.notes, arena.replay(jaguars.store)[-1].text) == ([f"Round 1: {line}"], line)
    story = story_of(jaguars.store, now, arena.replay(jaguars.store))
    assert (story.injuries, story.changes) == ((), (f"Round 1: {line}",))
