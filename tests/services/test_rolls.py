import pytest

from helpers import everything, id_of, injure, sheet_of, table
from sideline.rules.refusal import Refusal
from sideline.services.engine.runner import Done
from sideline.services.league import players
from sideline.services.league.injuries import CheckEnd
from sideline.services.league.traits import GiveBack, SpendTrait, StartPlaySession

ROSA = "Rosa Pinwheel"


def test_a_half_finished_roll_changes_nothing_and_survives_a_restart(herons, reopen):
    before = everything(herons)
    herons.run(CheckEnd(1, "AGY"))
    herons.answer("20")
    assert everything(herons) == before
    later = reopen(herons.store.path)
    assert [each.dice for each in later.open_roll.shown] == ["20"]
    later.answer("3")
    assert str(sheet_of(later, ROSA).out_until) == "2028-03-03"
    assert reopen(herons.store.path).open_roll is None


def test_typed_and_rolled_dice_mix(herons):
    herons.run(CheckEnd(1, "AGY"))
    herons.answer("20")
    assert isinstance(herons.roll(), Done)
    assert sheet_of(herons, ROSA).serious[0].dice[0] == 20


def test_undo_takes_back_one_entry_of_an_open_roll_and_then_the_whole_finished_roll(herons):
    before = everything(herons)
    herons.run(CheckEnd(1, "AGY"))
    herons.answer("20")
    assert herons.undo().answers == ()
    assert herons.redo().answers == ("20",)
    herons.answer("3")
    herons.undo()
    assert everything(herons) == before


@pytest.mark.parametrize(("typed", "why"), [("21", "1 to 20"), ("15 3", "Nothing follows 15"), ("20 3 4", "4 cannot")])
def test_a_bad_entry_is_refused_and_the_roll_stays_open(herons, typed, why):
    roll = herons.run(CheckEnd(1, "AGY"))
    with pytest.raises(Refusal, match=why):
        herons.answer(typed)
    assert (herons.open_roll, table(herons, "injuries")) == (roll, [])


def test_dice_already_typed_are_not_lost_to_another_command(herons):
    herons.run(CheckEnd(1, "AGY"))
    herons.answer("20")
    with pytest.raises(Refusal, match="Finish or cancel it first"):
        herons.run(players.SetResting(1, True))
    assert herons.open_roll.answers == ("20",)


def test_roll_for_me_asks_nothing(herons):
    herons.roll_for_me = True
    assert "rolls" in herons.run(CheckEnd(1, "AGY")).said[0]


def test_a_trait_on_base_stealing_with_a_15_costs_agility(herons):
    herons.run(SpendTrait(1, "Stubborn", "Base Stealing"))
    herons.answer("15")
    rosa = table(herons)[0]
    assert (rosa["current"]["AGY"], rosa["nagging"], rosa["trait_points_left"]["Stubborn"]) == (12, ["AGY"], 1)
    (injury,) = table(herons, "injuries")
    assert (injury["trait"], injury["cause"], injury["dice"]) == ("Stubborn", "Base Stealing", "15")


def test_an_end_check_uses_current_end(herons):
    injure(herons, ROSA, "END", 13)
    assert "nagging" in injure(herons, ROSA, "END", 12).said[0]
    assert "unhurt" in injure(herons, ROSA, "END", 10).said[0]


def test_points_come_back_with_a_play_session_and_by_the_gm(herons):
    herons.run_at_once(SpendTrait(1, "Hot-Tempered", "Arm", 3), ("1",))
    herons.run(GiveBack(1, "Hot-Tempered"))
    assert sheet_of(herons, ROSA).player.traits[0].left == 1
    assert herons.run(StartPlaySession()).said == ("A play session starts: 2 trait points refilled.",)
    assert sheet_of(herons, ROSA).player.traits[0].left == 3


def test_a_sidelined_player_cannot_spend_a_trait_on_a_roll(herons):
    injure(herons, ROSA, "AGY", 20, 20)
    with pytest.raises(Refusal, match="rest of the season"):
        herons.run(SpendTrait(id_of(herons, ROSA), "Stubborn", "Arm"))
