"""Suit designs, their costs, and the league's cap."""

from dataclasses import replace

import pytest

from helpers import dump, id_of, import_text, start_a_game, table
from sideline.rules.house_rules import OPTIONS
from sideline.rules.refusal import Refusal
from sideline.rules.suit_costs import cost_of, cost_parts
from sideline.rules.suits import Attack, Suit
from sideline.rules.traits import Trait
from sideline.services.files import checking
from sideline.services.league import bundled, players, suit_designs
from sideline.services.league.settings import SetHouseRule
from sideline.services.league.suit_designs import DeleteDesign, GiveSuit, SaveDesign
from sideline.services.sports.characters import MakeCharacter
from sideline.services.sports.tlachtli import match_story
from sideline.services.sports.tlachtli.match import PlayToTheEnd

OCELOT = bundled.suits()[0]
MOTH = replace(OCELOT, name="Moth", frame=7, silhouette="heron")
TANK = replace(OCELOT, name="Tank", frame=20)  # costs 124


def suit_of(runner, player_id):
    return runner.store.players.get(player_id).suit


def test_a_cost_is_the_sum_of_its_labelled_parts():
    assert cost_parts(OCELOT) == (
        ("MA 6", 30),
        ("Maneuver −1", 27),
        ("Frame 8", 16),
        ("Kick", 6),
        ("Punch", 3),
        ("Beam gun", 14),
        ("Rockets", 4),
    )
    assert cost_of(OCELOT) == 100
    assert cost_of(Suit("Least", 2, -10, 1, (Attack("Flail", "fight", 1, -5),))) == 13


def test_the_presets_are_near_each_other_and_fit_every_cap():
    """New players and rookies get presets, so this is what keeps them under the cap."""
    costs = [cost_of(suit) for suit in bundled.suits()]
    assert min(costs) >= 0.9 * max(costs)
    assert max(costs) <= min(cap for cap, _ in OPTIONS["suit_cap"].choices if cap)


def test_a_change_reaches_those_who_wear_the_design_and_is_undone_whole(jaguars):
    jaguars.run(SaveDesign(MOTH))
    jaguars.run(GiveSuit(MOTH, (1, 2, 3)))
    jaguars.run(players.SetSuit(2, replace(MOTH, ma=4)))
    jaguars.run(players.Release(3, retires=True))
    before = dump(jaguars)
    changed = replace(MOTH, name="Hawk moth", frame=9)
    jaguars.run(SaveDesign(changed, 1))
    assert [suit_of(jaguars, player_id) for player_id in (1, 2, 3)] == [changed, replace(MOTH, ma=4), MOTH]
    assert checking.problems(jaguars.store) == []
    jaguars.undo()
    assert dump(jaguars) == before


def test_a_deleted_design_stays_on_its_pilots(jaguars):
    jaguars.run(SaveDesign(MOTH))
    jaguars.run(GiveSuit(MOTH, (1,)))
    jaguars.run(DeleteDesign(1))
    assert suit_designs.designs(jaguars.store) == []
    assert suit_of(jaguars, 1) == MOTH


def test_names_are_kept_apart(jaguars):
    jaguars.run(SaveDesign(MOTH))
    jaguars.run(SaveDesign(replace(MOTH, name="Moth 2")))
    for name, taken in (("moth", "design called Moth"), ("HERON", "preset called Heron")):
        with pytest.raises(Refusal, match=taken):
            jaguars.run(SaveDesign(replace(MOTH, name=name), 2))
    jaguars.run(SaveDesign(replace(MOTH, name="MOTH"), 1))
    names = [suit_designs.free_name(jaguars.store, name) for name in ("Moth 2", "Ocelot", "Wasp")]
    assert names == ["Moth 3", "Ocelot 2", "Wasp"]


def test_baseball_has_no_designs(herons):
    for command in (SaveDesign(MOTH), GiveSuit(MOTH, (1,))):
        with pytest.raises(Refusal, match="Baseball players have no suits"):
            herons.run(command)


def test_the_cap_holds_wherever_a_suit_is_given(jaguars):
    jaguars.run(SetHouseRule("suit_cap", 120))
    traits = (Trait("Calm", 4), Trait("Loyal", 2), Trait("Proud", 1))
    for command in (
        SaveDesign(TANK),
        GiveSuit(TANK, (1, 2)),
        players.SetSuit(1, TANK),
        MakeCharacter(1, "Abe Inkwell", traits, suit=TANK),
    ):
        with pytest.raises(Refusal, match="Tank costs 124, and the league's cap is 120"):
            jaguars.run(command)
    with pytest.raises(Refusal, match="the league's cap is 120"):
        import_text(jaguars, "Team,Name,Suit,Frame\nOwls,Abe Inkwell,Ocelot,20\n")
    jaguars.run(SaveDesign(replace(TANK, frame=18)))


def test_a_suit_that_was_over_the_cap_stays_but_gets_no_dearer(jaguars):
    jaguars.run(SaveDesign(TANK))
    jaguars.run(GiveSuit(TANK, (1,)))
    done = jaguars.run(SetHouseRule("suit_cap", 110))
    assert "Over the cap already: 1 suit" in " ".join(done.said)
    with pytest.raises(Refusal, match="no more than it did: 124"):
        jaguars.run(SaveDesign(replace(TANK, frame=21), 1))
    with pytest.raises(Refusal, match="cannot have it"):
        jaguars.run(GiveSuit(TANK, (2,)))
    jaguars.run(SaveDesign(replace(TANK, frame=19), 1))
    import_text(jaguars, "Team,Name,Suit,Frame\nJaguars,Izel Twinhoop,Tank,19\n")
    assert suit_of(jaguars, 1) == replace(TANK, frame=19)


def test_a_roster_names_a_design_and_exports_no_silhouette(jaguars):
    jaguars.run(SaveDesign(MOTH))
    import_text(jaguars, "Team,Name,Suit\nOwls,Abe Inkwell,Moth\n")
    assert suit_of(jaguars, id_of(jaguars, "Abe Inkwell")) == MOTH
    assert list(table(jaguars)[-1]["suit"]) == ["name", "ma", "maneuver", "frame", "attacks"]


def test_a_finished_match_is_not_rewritten(new):
    runner = new("tlachtli", teams=2, games=2)
    runner.run(SaveDesign(MOTH))
    runner.run(GiveSuit(MOTH, tuple(player.id for player in runner.store.players.all())))
    start_a_game(runner)
    runner.run_at_once(PlayToTheEnd())
    done = runner.run(SaveDesign(replace(MOTH, frame=1, silhouette="caiman"), 1))
    (story,) = match_story.newest(runner.store, 1, None)
    assert {(token.silhouette, token.frame) for token in story.tokens.values()} == {("heron", 7)}
    assert done.tables == {"design", "player", "log"}
    assert checking.problems(runner.store) == []


def test_a_match_in_progress_is_told_of_a_changed_design(new):
    runner = new("tlachtli", teams=2, games=2)
    runner.run(SaveDesign(MOTH))
    runner.run(GiveSuit(MOTH, tuple(player.id for player in runner.store.players.all())))
    start_a_game(runner)
    runner.run(SaveDesign(replace(MOTH, frame=5), 1))
    assert "suit (frame 7 → 5)" in table(runner, "log")[-1]["text"]
    runner.run(SaveDesign(replace(MOTH, frame=5, silhouette="caiman"), 1))
    assert not any("suit ()" in line["text"] for line in table(runner, "log"))
    first, *others = MOTH.attacks
    runner.run(SaveDesign(replace(MOTH, frame=5, attacks=(replace(first, name="Swat"), *others)), 1))
    assert f"suit (attacks: Swat added and {first.name} removed)" in table(runner, "log")[-1]["text"]
