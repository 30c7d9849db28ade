import pytest

from diamond import lineup, start
from helpers import everything, id_of, injure, sheet_of, table
from sideline.rules.baseball import scorebook
from sideline.rules.baseball.calls import Call
from sideline.rules.baseball.game import Spot
from sideline.rules.baseball.plays import Place
from sideline.rules.pools import Pool
from sideline.rules.refusal import Refusal
from sideline.services.calendar import days
from sideline.services.engine.runner import OpenRoll
from sideline.services.league import challenges, players
from sideline.services.league.challenges import Challenge, Entrant
from sideline.services.league.settings import SetHouseRule
from sideline.services.league.teams import RemoveTeam
from sideline.services.league.traits import SpendTrait
from sideline.services.sports.baseball import ballpark, lineups, scoring
from sideline.services.sports.baseball.scoring import (
    AcceptPlay,
    AutoPlay,
    CallChallenge,
    EnterResult,
    OtherPlay,
    Substitute,
)

ROSA = Entrant(1, "Base Running")
TYPED = Entrant(pool=Pool(4, 8))


def answer(runner, command, *answers):
    outcome = runner.run(command)
    for text in answers:
        outcome = runner.answer(text)
    return outcome


def game(runner):
    return ballpark.last_game(runner.store)


def test_a_challenge_with_its_trait_and_injury_is_one_undo(herons):
    before = everything(herons)
    answer(herons, Challenge(ROSA, TYPED, "stretching a single"), "3 9 17 / 2 8 11 15", "trait:Stubborn", "4", "20 3")
    (injury,) = table(herons, "injuries")
    assert (injury["trait"], injury["cause"], injury["back_on"]) == ("Stubborn", "stretching a single", "2028-03-03")
    assert table(herons)[0]["trait_points_left"]["Stubborn"] == 1
    herons.undo()
    assert everything(herons) == before


def test_one_play_checks_a_trait_once_and_its_injury_counts_from_the_next_play(herons):
    answer(herons, Challenge(ROSA, TYPED), "1s 1s", "trait:Stubborn", "1", "19")
    assert challenges.contest_for(herons.store, ROSA, TYPED).hands[0].pool == Pool(2, 12)
    assert not isinstance(answer(herons, Challenge(ROSA, TYPED), "1s 1s", "trait:Stubborn", "1"), OpenRoll)
    with pytest.raises(Refusal, match="none left"):
        herons.run(Challenge(ROSA, TYPED))
    herons.run(challenges.NextPlay())
    assert challenges.contest_for(herons.store, TYPED, ROSA).hands[1].pool == Pool(3, 11)
    herons.run(challenges.NewGame())
    assert challenges.contest_for(herons.store, ROSA, TYPED).hands[0].pool == Pool(3, 11)


def test_a_block_in_tlachtli_and_no_challenge_with_a_d10_skill(jaguars):
    done = answer(jaguars, Challenge(Entrant(1, "Blocking"), Entrant(3, "Ball Control")), "1s 0s", "stand")
    assert "1–0: Izel Twinhoop wins." in done.said[0]
    with pytest.raises(Refusal, match="d10 check"):
        jaguars.run(Challenge(Entrant(1, "Athletics"), TYPED))


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({2: Spot(0, "2B")}, "Nobody is at 2B"),
        ({2: Spot(1, "2B")}, "twice"),
        ({2: Spot(3, "C")}, "nobody plays 2B"),
        ({}, "sidelined"),
    ],
)
def test_a_bad_lineup_is_refused(ballclubs, change, why):
    injure(ballclubs, "Owl Nine", "AGY", 20, 1)
    spots = tuple(change.get(place, spot) for place, spot in enumerate(lineup(1)))
    with pytest.raises(Refusal, match=why):
        ballclubs.run(lineups.StartGame(lineups.TeamLineup(1, spots), lineups.TeamLineup(2, lineup(2)), True))
    assert game(ballclubs) is None


def test_the_plan_is_followed_less_the_sidelined_and_the_resting_starter(ballclubs):
    ballclubs.run(SetHouseRule("innings", 1))
    start(ballclubs)
    for kind in ("home_run", *["strikeout"] * 6):
        ballclubs.run(EnterResult(kind))
    assert ballclubs.run(AcceptPlay()).said[-1] == "Final: Owls 1, Foxes 0 (a friendly)."
    injure(ballclubs, "Owl Six", "AGY", 20, 20)
    tired = []
    for _ in range(6):
        team = lineups.squad(ballclubs.store, 1)
        suggested = team.suggestion(True)
        tired.append(list(team.tired))
        list(days.advance(ballclubs, 1, as_suggested=True))
    assert sorted(spot.player_id for spot in suggested) == [1, 2, 3, 4, 5, 7, 8, 9, 11, 12]
    assert tired == [[10]] * 5 + [[]]


def test_the_fielder_is_asked_for_only_when_someone_challenges(ballclubs):
    assert not isinstance(start(ballclubs).run(EnterResult("single")), OpenRoll)
    assert ballclubs.run(CallChallenge(Call("stretch", 0, ""))).ask.title == "Who fielded the ball?"
    assert ballclubs.answer("7").ask.contest.hands[1].name == "Fox Six"


def test_a_serious_injury_lets_the_play_stand_and_then_forces_a_substitution(ballclubs):
    start(ballclubs).run(EnterResult("single"))
    answer(ballclubs, CallChallenge(Call("stretch", 0, "")), "7", "1s 1s", "trait:Calm", "2", "stand", "20 3")
    assert game(ballclubs).bases == [0, 1, 0]
    assert table(ballclubs, "injuries")[0]["cause"] == "stretch to second, top of the 1st against Foxes"
    with pytest.raises(Refusal, match=r"Owl One is sidelined until 3 March 2028\. Make a substitution first"):
        ballclubs.run(EnterResult("walk"))
    assert ballclubs.run(Substitute(0, 0, Spot(11, "C"))).said == ("Owl Eleven runs for Owl One.",)
    ballclubs.run(EnterResult("walk"))


def test_the_computers_dice_are_the_same_after_a_restart(ballclubs, reopen):
    start(ballclubs, (False, True)).run(EnterResult("walk"))
    ballclubs.run(CallChallenge(Call("steal", 1, "C"), is_new_play=True))
    shown = ballclubs.answer("0s").ask.contest
    later = reopen(ballclubs.store.path)
    later.luck.seed(99)
    assert later.open_roll.ask.contest == shown
    assert later.undo().answers == ()
    assert later.redo().ask.contest == shown


def test_auto_play_uses_its_own_points_balances_and_undoes_as_one(ballclubs):
    ballclubs.run(SpendTrait(1, "Calm", None, 4))
    start(ballclubs)
    for span, check in (
        ("at_bat", lambda: game(ballclubs).batting.up == 1),
        ("inning", lambda: game(ballclubs).inning == 2),
    ):
        ballclubs.run(AutoPlay(span))
        assert check()
    before = everything(ballclubs)
    ballclubs.run(AutoPlay("game"))
    assert (game(ballclubs).is_over, scorebook.imbalance(game(ballclubs))) == (True, [])
    assert sum(sum(each["trait_points_left"].values()) for each in table(ballclubs)) == 24 * 7 - 4
    ballclubs.undo()
    assert everything(ballclubs) == before


def test_refill_every_game_is_a_house_rule(ballclubs):
    ballclubs.run(SpendTrait(1, "Calm", None))
    ballclubs.run(SetHouseRule("refill_every_game", True))
    assert sheet_of(start(ballclubs), "Owl One").player.traits[0].left == 4


def test_a_free_form_challenge_is_settled_by_changing_the_open_play(ballclubs):
    start(ballclubs).run(EnterResult("strikeout"))
    answer(ballclubs, scoring.FreeChallenge((1, "Base Running"), (13, "Arm"), "Dropped third strike"), "2s 1s", "stand")
    ballclubs.run(OtherPlay("strikeout", (Place(0, 1),), amends=True))
    ballclubs.run(AcceptPlay())
    line = game(ballclubs).sides[0].batting[1]
    assert (game(ballclubs).bases, game(ballclubs).outs, line.strikeouts, line.challenges_won) == ([1, 0, 0], 0, 1, 1)


def test_a_refused_play_leaves_the_open_one_open(ballclubs):
    start(ballclubs).run(EnterResult("single"))
    before = everything(ballclubs)
    for command in (
        OtherPlay("walk", (Place(1, 1),)),
        CallChallenge(Call("relay", 0, "SS")),
        RemoveTeam(2),
        Substitute(0, 0, Spot(13, "C")),
    ):
        with pytest.raises(Refusal):
            ballclubs.run(command)
        assert everything(ballclubs) == before


def test_someone_traded_in_mid_game_must_be_replaced(ballclubs):
    start(ballclubs).run(players.MoveToTeam(id_of(ballclubs, "Owl Two"), 2))
    with pytest.raises(Refusal, match="Owl Two has been traded"):
        ballclubs.run(EnterResult("walk"))
    ballclubs.run(AutoPlay("game"))
    assert scorebook.imbalance(game(ballclubs)) == []


def test_any_fielder_can_be_named_and_the_computer_then_thinks_again(ballclubs):
    for key in (19, 20):
        ballclubs.run(players.SetRank(key, "Fielding", 10))
    ballclubs.run(players.SetRank(18, "Fielding", 0))
    roll = start(ballclubs, (False, True)).run(EnterResult("home_run"))
    assert (roll.said[-1], [each.key for each in roll.ask.choices]) == ("Owl One homers.", ["7", "8", "9"])
    assert ballclubs.answer("7").said == ("Owl One homers to left.",)
