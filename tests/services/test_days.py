import sqlite3
import sys
from contextlib import closing

import pytest

from diamond import start
from helpers import everything, id_of, injure, sheet_of, table
from sideline.rules.refusal import Refusal
from sideline.services import samples
from sideline.services.calendar import days
from sideline.services.calendar.days import NextDay
from sideline.services.calendar.joining import AddTeam
from sideline.services.files import campaigns
from sideline.services.league import cards, players, results, sheets
from sideline.services.league.settings import SetHouseRule
from sideline.services.league.traits import SpendTrait
from sideline.services.reports.championship import championship
from sideline.store.packing import unpack

ROSA, DELL, INES = "Rosa Pinwheel", "Dell Oxbow", "Ines Hayloft"


def nagging(runner):
    return [len(player["nagging"]) for player in table(runner)]


def turn(runner, *answers):
    outcome = runner.run(NextDay())
    for answer in answers:
        outcome = runner.answer(answer)
    return outcome


@pytest.mark.parametrize(("card", "healed"), [("6d", 3), ("7d", 0), ("6h", 0), ("qd", 5)])
def test_five_nagging_injuries_and_a_card(herons, card, healed):
    for name in (ROSA, DELL, INES, ROSA, DELL):
        injure(herons, name, "AGY")
    list(days.advance(herons, 1, as_suggested=True, card=card, team_id=1))
    assert sum(nagging(herons)) == 5 - healed


def test_the_manager_chooses_who_heals_up_to_the_cards_worth(herons):
    for name in (INES, ROSA):
        injure(herons, name, "AGY")
    turn(herons, "2d")
    (choice,) = cards.waiting(herons.store)
    assert [each.player_id for each in choice.suggested] == [id_of(herons, ROSA)]
    with pytest.raises(Refusal, match="can heal 1 nagging injury, and 2 are chosen"):
        herons.run(cards.Heal(choice.draw.id, (1, 2)))
    herons.run(cards.Heal(choice.draw.id, (1,)))
    assert (nagging(herons), cards.waiting(herons.store)) == ([1, 0, 0], [])
    assert table(herons, "injuries")[0]["cure"] == "2♦"


@pytest.mark.parametrize(("answer", "left"), [("heal", 1), ("lose", 2)])
def test_unused_healing_is_asked_about_and_then_lost(herons, answer, left):
    for name in (INES, ROSA):
        injure(herons, name, "AGY")
    turn(herons, "2d")
    turn(herons, answer, "3d")
    assert (sum(nagging(herons)), cards.waiting(herons.store)) == (left, [])


def test_a_card_does_nothing_for_an_injury_later_that_day(herons):
    turn(herons, "qd")
    injure(herons, ROSA, "AGY")
    assert cards.waiting(herons.store) == []


def test_cards_never_shorten_a_serious_injury_and_the_return_is_reported(herons):
    injure(herons, ROSA, "AGY")
    injure(herons, ROSA, "AGY", 20, 3)
    turn(herons, "qd")
    assert (nagging(herons)[0], table(herons)[0]["out_until"]) == (0, "2028-03-03")
    said = [day.said for day in days.advance(herons, 6, as_suggested=True)]
    assert [f"{ROSA} is back from injury." in lines for lines in said] == [False] * 5 + [True]


def test_each_team_deals_its_own_deck_to_the_end_and_then_shuffles(herons):
    herons.run(AddTeam("Foxes"))
    list(days.advance(herons, 53, as_suggested=True))
    for team in herons.store.teams.all():
        assert len(set([draw.card for draw in herons.store.draws.all() if draw.team_id == team.id][:52])) == 52
        assert len(cards.deck(herons.store, team).left) == 51


def test_a_typed_card_from_the_discards_reshuffles(herons):
    for card in ("8d", "9d", "8d"):
        list(days.advance(herons, 1, as_suggested=True, card=card, team_id=1))
    assert len(cards.deck(herons.store, herons.store.teams.get(1)).left) == 51


def test_many_days_stop_at_a_choice_say_why_and_undo_as_one(herons):
    for _ in range(7):
        injure(herons, ROSA, "AGY")
    before = everything(herons)
    gone = len(list(days.advance(herons, 52, as_suggested=False)))
    assert 1 < gone < 52
    assert "of the 7 nagging injuries on Herons. Choose who heals." in days.why_stop(herons.store)
    with pytest.raises(Refusal, match="Today is not finished"):
        list(days.advance(herons, 5, as_suggested=False))
    herons.undo()
    assert everything(herons) == before


def test_a_new_day_does_not_refill_traits(herons):
    herons.run(SpendTrait(1, "Stubborn", None))
    turn(herons, "qd")
    assert sheet_of(herons, ROSA).player.traits[1].left == 1


def test_one_card_per_hurt_player_heals_only_its_holder(herons):
    herons.run(SetHouseRule("card_per_player", True))
    for name in (ROSA, DELL):
        injure(herons, name, "AGY")
    turn(herons, "ks", "qd")
    assert nagging(herons) == [1, 0, 0]


def test_rest_heals_where_the_table_says_so(herons):
    herons.run(SetHouseRule("rest_days", 2))
    for name in (ROSA, ROSA, DELL):
        injure(herons, name, "AGY")
    herons.run(players.SetResting(1, True))
    seen = []
    for card in ("as", "2s", "3s", "4s"):
        turn(herons, card)
        seen.append(nagging(herons)[:2])
    assert seen == [[2, 1], [1, 1], [1, 1], [0, 1]]


def test_a_house_rule_never_rewrites_a_card_or_an_injury(herons):
    injure(herons, DELL, "AGY", 20, 19)
    for _ in range(3):
        injure(herons, ROSA, "AGY")
    turn(herons, "2d")
    herons.run(SetHouseRule("heals", (9,) * 6))
    herons.run(SetHouseRule("sideline_19", "season"))
    assert cards.waiting(herons.store)[0].draw.left == 1
    assert table(herons)[1]["out_until"] == "2028-05-25"


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_a_sample_has_a_choice_to_make_someone_sidelined_and_nothing_to_undo(tmp_path, reopen, sport):
    samples.create_sample(tmp_path / "sample.sideline", sport, card_to_use=True)
    runner = reopen(tmp_path / "sample.sideline")
    (choice,) = cards.waiting(runner.store)
    assert len(choice.candidates) > choice.draw.left
    assert any(each.serious for each in sheets.sheets(runner.store, choice.draw.team_id))
    assert (runner.store.campaign.day_number, runner.step_name(redo=False)) == (16, None)
    assert runner.store.campaign.season.number == 2
    assert (runner.store.campaign.today - samples.START).days == 43  # as the command line promises
    characters = [player for player in runner.store.players.all() if player.played_by]
    assert len(characters) >= 2
    assert all(player.starter and player.team_id == choice.draw.team_id for player in characters)
    assert championship(runner.store, 1).stars
    assert len(runner.store.awards.of(1)) >= 3
    assert {event.season for event in runner.store.career_events.all()} >= {1}
    if sport == "baseball":
        assert results.due_for(runner.store, choice.draw.team_id)


def contents(path):
    with closing(sqlite3.connect(path)) as database:
        database.create_function("unpack", 1, unpack)
        found = {"schema": sorted(database.execute("SELECT name, sql FROM sqlite_master"))}
        for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'identity'"):
            columns = "box_id, unpack(packed)" if name == "record" else "*"  # zlib's bytes vary with its version
            found[name] = database.execute(f'SELECT {columns} FROM "{name}"').fetchall()
    return found


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_a_bundled_sample_is_what_playing_it_gives_today(tmp_path, reopen, sport):
    samples.create_sample(tmp_path / "played.sideline", sport, card_to_use=True)
    for name in ("one", "another"):
        campaigns.copy_bundled_sample(tmp_path / f"{name}.sideline", sport)
    played = contents(tmp_path / "played.sideline")
    bundled = contents(tmp_path / "one.sideline")
    # Later Pythons add floats differently, which can change a choice of the computer's.
    compared = played if sys.version_info < (3, 12) else ["schema"]
    stale = [part for part in compared if played[part] != bundled.get(part)]
    assert not stale, "Run `python3 packaging/start.py samples`."
    assert reopen(tmp_path / "one.sideline").store.uid != reopen(tmp_path / "another.sideline").store.uid


def test_a_card_that_the_app_has_drawn_and_shown_stands_while_the_table_is_asked(herons):
    herons.run(AddTeam("Foxes"))
    (drawn,) = herons.run(NextDay()).answers
    herons.luck.seed(99)
    herons.answer("2d")
    assert [str(draw.card) for draw in herons.store.draws.all()] == [drawn.removeprefix("~"), "2♦"]


def test_an_unfinished_game_holds_up_the_days(ballclubs):
    assert start(ballclubs).run(NextDay()).ask.title == "A game is still being played"
    with pytest.raises(Refusal, match="still being played"):
        list(days.advance(ballclubs, 3, as_suggested=False))
