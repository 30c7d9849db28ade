"""A player character gets a game, and the table keeps its best players."""

from dataclasses import replace

import pytest

from sideline.rules.careers.squads import Scout
from sideline.services.calendar.off_season.players import development
from sideline.services.league.players import EditPlayer
from sideline.services.sports.baseball.plans import SuggestPlan
from sideline.services.sports.characters import MakeCharacter
from sideline.services.sports.depth_chart import ArrangeSquad, in_order
from sideline.services.sports.registry import plugin_for


def make(runner, name="Abe Inkwell", played_by="The GM", **fields):
    traits = runner.store.players.of(1)[0].traits
    return runner.run(MakeCharacter(1, name, traits, played_by=played_by, **fields))


def lineup(runner):
    campaign = runner.store.campaign
    return plugin_for(campaign.sport).suggest_lineup(runner.store, 1, campaign.today)


def playing(runner):
    return {sheet.player.name: position for position, sheet in lineup(runner).places}


@pytest.fixture
def otters(new):
    return new(own=["Otters"], fills_own=True)


@pytest.mark.parametrize("has_saved_plan", [False, True])
@pytest.mark.parametrize(("position", "places"), [("SS", {"SS"}), ("OF", {"LF", "CF", "RF"}), ("SP", {"P"})])
def test_a_new_character_starts_however_weak(otters, has_saved_plan, position, places):
    if has_saved_plan:
        otters.run(SuggestPlan(1))
    before = playing(otters)
    done = make(otters, position=position)
    after = playing(otters)
    (benched,) = before.keys() - after.keys()
    assert after["Abe Inkwell"] in places
    assert done.said[-1] == f"Abe Inkwell starts, and {benched} goes to the bench."
    assert {player.name for player in otters.store.players.of(1) if player.starter} == after.keys()
    otters.undo()
    assert playing(otters) == before


def test_a_character_never_takes_the_place_of_another_and_the_club_offers_one(otters):
    make(otters, position="SS")
    done = make(otters, "Bea Inkwell", position="SS")
    assert done.said[-1].startswith("Bea Inkwell is not a starter yet.")
    (note,) = lineup(otters).notes
    assert (note.text, note.remedy.title) == ("Bea Inkwell, a player character, is on the bench.", "Play at DH")
    otters.run(note.remedy.command)
    assert (playing(otters)["Abe Inkwell"], playing(otters)["Bea Inkwell"], lineup(otters).notes) == ("SS", "DH", ())


def test_a_substitute_who_becomes_a_character_is_offered_their_position(otters):
    catcher = next(player for player in otters.store.players.of(1) if player.position == "C" and not player.starter)
    otters.run(EditPlayer(catcher.id, "played_by", "The GM"))
    assert [note.remedy.title for note in lineup(otters).notes] == ["Play at C"]


def test_a_player_whom_nobody_plays_waits_on_the_bench(otters):
    before = playing(otters)
    make(otters, played_by="", position="SS")
    assert playing(otters) == before


def test_a_new_pilot_takes_a_starting_suit(new):
    ocelots = new("tlachtli", own=["Ocelots"], fills_own=True)
    squad = in_order(ocelots.store, 1)
    ocelots.run(ArrangeSquad(1, tuple(sheet.player.id for sheet in squad)))
    make(ocelots, position=squad[0].player.position, suit=squad[0].player.suit)
    assert list(playing(ocelots)) == ["Abe Inkwell", squad[1].player.name, squad[2].player.name]
    assert in_order(ocelots.store, 1)[-1].player.id == squad[0].player.id


@pytest.mark.parametrize(("rating", "is_kept"), [("standard", False), ("star", True)])
def test_the_table_is_not_told_to_release_a_star(otters, rating, is_kept):
    squad = otters.store.players.of(1)
    hitter = next(player for player in squad if player.position == "DH")
    spare = replace(hitter, id=900, starter=False, rating=rating)
    rookie = replace(next(player for player in squad if player.position == "RP"), id=901)
    fewer = [player for player in squad if player.name != rookie.name]
    market = Scout(development(otters.store)).market({1: [*fewer, spare, rookie]}, [], {901}, {1}, 1)
    assert market.released == ([] if is_kept else [spare])
