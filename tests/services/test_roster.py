from dataclasses import replace
from datetime import timedelta

import pytest

from helpers import DAY, everything, id_of, injure, sheet_of, table
from sideline.rules import traits
from sideline.rules.injuries import Injury
from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli.court import Hex
from sideline.services.calendar.joining import AddTeam
from sideline.services.league import injuries, players, settings, sheets
from sideline.services.sports.tlachtli import free_play

ROSA = "Rosa Pinwheel"


@pytest.mark.parametrize(("sport", "starters"), [("baseball", 10), ("tlachtli", 3)])
def test_generated_teams_are_legal_and_have_a_lineup(new, sport, starters):
    store = new(sport, teams=3, players=40).store
    for team in store.teams.all():
        squad = store.players.of(team.id)
        assert len({each.name for each in squad}) == len({each.number for each in squad}) == 40
        assert sum(each.starter for each in squad) == starters
        assert not any(traits.problems(each.traits) for each in squad)
        assert all((each.suit is not None) == (sport == "tlachtli") for each in squad)


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (players.SetAttribute(1, "AGY", 21), "AGY runs from 1 to 20"),
        (players.SetRank(1, "Arm", -1), "Arm runs from 0 to 10"),
        (players.EditPlayer(1, "name", "  "), "cannot be empty"),
        (players.EditPlayer(1, "name", "x" * 201), "200 characters"),
        (players.EditPlayer(1, "notes", "a\0b"), "not text"),
        (players.AddPlayer(1, "rosa pinwheel", "12"), "already has"),
        (players.SetResting(99, True), "no longer in the campaign"),
        (AddTeam("HERONS"), "already a team"),
        (settings.AddSkill("Notes", "AGY"), "already has a meaning"),
        (settings.AddSkill("advance", "AGY"), "already has"),
        (settings.RemoveRating("END"), "part of the game"),
        (injuries.SaveInjury(Injury(1, "serious", DAY, back_on=DAY)), "must come after"),
        (injuries.SaveInjury(Injury(1, "nagging", DAY + timedelta(1), "AGY")), "after today"),
        (free_play.MoveBall(Hex(1, 1)), "Only a Tlachtli campaign"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(herons, command, why):
    before = everything(herons)
    with pytest.raises(Refusal, match=why):
        herons.run(command)
    assert everything(herons) == before


def test_injuries_follow_a_player_through_release_and_signing(herons):
    injure(herons, ROSA, "AGY")
    foxes = herons.run(AddTeam("Foxes")).result
    herons.run(players.Release(1))
    assert ROSA not in [each["name"] for each in table(herons)]
    herons.run(players.MoveToTeam(1, foxes))
    assert [(each["team"], each["nagging"]) for each in table(herons) if each["name"] == ROSA] == [("Foxes", ["AGY"])]


def test_the_gm_adds_edits_clears_and_deletes_an_injury(herons):
    added = herons.run(injuries.SaveInjury(Injury(1, "nagging", DAY, "Agility", cause="Stairs"))).result
    herons.run(injuries.SaveInjury(replace(herons.store.injuries.get(added), kind="serious")))
    assert (sheet_of(herons, ROSA).out_until, sheet_of(herons, ROSA).current("AGY")) == ("season", 13)
    herons.run(injuries.ClearInjury(added))
    assert [(each["active"], each["cause"], each["cure"]) for each in table(herons, "injuries")] == [
        (False, "Stairs", "the GM")
    ]
    herons.run(injuries.DeleteInjury(added))
    assert table(herons, "injuries") == []


def test_a_campaign_adds_an_attribute_and_moves_a_skill_to_it(herons):
    herons.run(settings.AddAttribute("LUCK"))
    herons.run(settings.MoveSkill("Base Stealing", "LUCK"))
    injure(herons, ROSA, "luck")
    rosa = sheet_of(herons, ROSA)
    assert rosa.roll(rosa.ratings.parse_skill("Base Stealing")) == "3 dice at 9"
    with pytest.raises(Refusal, match="nagging injury to LUCK"):
        herons.run(settings.RemoveRating("LUCK"))


def test_a_shared_name_must_be_narrowed(herons):
    second = herons.run(players.AddPlayer(1, ROSA, "5")).result
    with pytest.raises(Refusal, match="number 12 of Herons or number 5 of Herons"):
        sheets.find_player(herons.store, ROSA)
    assert sheets.find_player(herons.store, ROSA, "herons", "5").id == second


def test_the_log_is_searched_without_accents_or_wildcards(herons):
    injure(herons, "Inés Hayloft", "AGY")
    assert len(herons.store.log.newest(9, words="INES rolls")) == 1
    assert herons.store.log.newest(9, words="%") == []


def test_one_suit_to_a_hex_and_a_released_pilot_leaves_the_court(jaguars):
    jaguars.run(free_play.MoveSuit(1, Hex(14, 8)))
    with pytest.raises(Refusal, match="already a suit in 1408"):
        jaguars.run(free_play.MoveSuit(2, Hex(14, 8)))
    jaguars.run(players.Release(1))
    assert [piece.player_id for piece in free_play.position(jaguars.store)[1].pieces] == [2, 3]


def test_limited_shots_run_out_and_lining_up_again_does_not_reload(jaguars):
    jaguars.run(free_play.MoveSuit(1, Hex(14, 9)))
    for _ in range(2):
        jaguars.run_at_once(free_play.AttackBall(1, "Gun", Hex(14, 8)), ("2",))
    jaguars.run(free_play.SetUpCourt("temple", (1, 2), keep_score=True))
    with pytest.raises(Refusal, match="no shots left"):
        jaguars.run(free_play.AttackBall(1, "Gun", Hex(14, 8)))


def test_two_traits_on_one_play_are_each_checked_against_end_as_it_was(jaguars):
    izel = id_of(jaguars, "Izel Twinhoop")
    jaguars.run(settings.MoveSkill("Fighting", "END"))
    jaguars.run(free_play.MoveSuit(izel, Hex(14, 8)))
    jaguars.run(free_play.AttackBall(izel, "Kick", Hex(14, 7)))
    for answer in ("1 9", "trait:Calm", "1 9", "trait:Proud", "5", "13", "12"):
        jaguars.answer(answer)
    assert [(each["trait"], each["attribute"]) for each in table(jaguars, "injuries")] == [("Calm", "END")]
