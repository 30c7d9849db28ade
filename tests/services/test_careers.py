"""Careers and the off-season, on real campaigns."""

import json
import shutil
from collections import Counter
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from helpers import dump, id_of, import_text, injure, table
from sideline.rules.careers.steps import STEPS
from sideline.rules.refusal import Refusal
from sideline.services.calendar import days
from sideline.services.calendar.off_season import commands
from sideline.services.calendar.off_season.commands import (
    Draft,
    FinishOffSeason,
    RollGrowth,
    RollRetirements,
    SetRatings,
    SignFreeAgents,
)
from sideline.services.calendar.seasons import NextSeason
from sideline.services.engine.runner import OpenRoll
from sideline.services.files import checking
from sideline.services.league import results
from sideline.services.league.careers import GiveNotice, SetAge, SetBirthDate, SpendPoints, StartCareers
from sideline.services.league.players import EditPlayer, Release, SetRank
from sideline.services.league.settings import AddAttribute, SetHouseRule
from sideline.services.league.transactions import squad
from sideline.services.reports import off_season
from sideline.services.reports.careers import career_status
from sideline.services.sports.baseball import clubs
from sideline.services.sports.baseball.plans import SavePlan
from sideline.services.sports.depth_chart import ArrangeSquad
from sideline.services.sports.registry import plugin_for
from sideline_ui.cli.main import main

ROSA = "Rosa Pinwheel"
FORMATS = Path(__file__).parents[1] / "store" / "formats"


def play_out(runner):
    list(days.advance(runner, days.days_to_the_end(runner.store), as_suggested=True, plays="all"))


def test_an_age_turns_on_the_birthday_and_gives_the_stage(herons):
    herons.run(SetBirthDate(1, date(2001, 2, 26)))
    assert career_status(herons.store, 1)[2:4] == (26, "Veteran")
    herons.run(SetBirthDate(1, date(2001, 2, 25)))
    assert career_status(herons.store, 1)[2:4] == (27, "Prime")
    with pytest.raises(Refusal, match="still to come"):
        herons.run(SetBirthDate(1, date(2028, 2, 26)))


def test_a_roster_gives_a_birth_date_or_an_age_and_a_bad_one_is_left_out(herons):
    rows = f"Team,Name,Born,Age\nHerons,{ROSA},3 Mar 2000,\nHerons,Dell Oxbow,,35\nHerons,Inés Hayloft,Ohio,\n"
    said = import_text(herons, rows).said
    assert any("row 4 (“Ohio”)" in line for line in said)
    assert [row["age"] for row in table(herons, "players")][:2] == [27, 35]
    assert table(herons)[0]["born"] == "2000-03-03"
    before = herons.store.players.all()
    import_text(herons, rows)
    import_text(herons, json.dumps(table(herons)), "roster.json")
    assert herons.store.players.all() == before


def test_a_campaigns_own_attribute_called_age_keeps_its_column(herons):
    herons.run(AddAttribute("AGE"))
    born = herons.store.players.get(1).born
    import_text(herons, f"Team,Name,AGE\nHerons,{ROSA},7\n")
    assert (herons.store.players.get(1).base("AGE"), herons.store.players.get(1).born) == (7, born)


def test_notice_sets_the_rating_and_earns_points_that_buy_ranks(herons):
    herons.run(EditPlayer(1, "played_by", "Sam"))
    herons.run(GiveNotice(1, 190, "Saved the mascot"))
    assert career_status(herons.store, 1).parts == (("The GM: Saved the mascot", 190),)
    assert career_status(herons.store, 2).next_threshold.text == "80 to become a Star next season"
    herons.run(commands.EarnPoints())
    status = career_status(herons.store, 1)
    assert (status.rating, status.points) == ("Superstar", 9)
    herons.run(SpendPoints(1, "stealing"))
    herons.run(SpendPoints(1, "AGY"))
    rosa = herons.store.players.get(1)
    assert (rosa.rank("Base Stealing"), rosa.base("AGY"), rosa.points) == (3, 14, 0)
    with pytest.raises(Refusal, match="Base Stealing 4 costs 4 points"):
        herons.run(SpendPoints(1, "Base Stealing"))


def test_the_table_rolls_its_own_dice_and_a_long_injury_widens_the_loss(herons):
    for player_id, age in ((1, 22), (2, 31), (3, 31)):
        herons.run(SetAge(player_id, age))
    herons.run(SetRank(1, "Hitting", 0))
    injure(herons, "Dell Oxbow", "AGY", 20, 6)
    herons.run(SetRatings())
    asked = herons.run(RollGrowth(own_dice=True))
    assert isinstance(asked, OpenRoll)
    assert (asked.ask.title, asked.ask.detail) == (f"{ROSA}: growth and decline", "1–12 gains a rank.")
    herons.answer("12 7 10")
    rows = off_season.growth(herons.store)
    assert [(row.odds, row.roll) for row in rows[1:]] == [("7–20 loses attributes", 7), ("11–20 loses attributes", 10)]
    kinds = [herons.store.career_events.of_player(player_id)[0].kind for player_id in (1, 2, 3)]
    assert kinds == ["growth", "decline", "steady"]
    (gain,) = herons.store.career_events.of_player(1)
    assert herons.store.players.get(1).rank(gain.what) == gain.new == gain.old + 1


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_each_step_does_what_it_said_survives_a_restart_and_undoes(new, reopen, sport):
    runner = new(sport, teams=2, games=1)
    play_out(runner)
    store = runner.store
    worst = results.table(store)[-1].team_id
    assert (
        off_season.ratings(store)[0].notice == career_status(store, off_season.ratings(store)[0].who.player.id).notice
    )
    assert off_season.ratings(store)[0].notice > 0
    reports = {
        "ratings": lambda: [(row.who.player.id, row.old, row.new) for row in off_season.ratings(store)],
        "growth": lambda: {row.who.player.id for row in off_season.growth(store)},
        "draft": lambda: [(row.number, row.who.team_id, row.who.player.id) for row in off_season.draft(store).picks],
        "free_agents": lambda: Counter(row[1:] for row in off_season.free_agents(store)),
    }
    for step in (step for step in STEPS if step != "points"):  # there are no player characters
        assert off_season.progress(reopen(store.path).store).next_step == step
        report = reports.get(step, list)
        promised = report()
        before = dump(runner)
        runner.run(commands.AS_SUGGESTED[step])
        assert report() == promised
        assert promised or step not in reports
        if step == "draft":
            assert promised[0][:2] == (1, worst)
        runner.undo()
        assert dump(runner) == before
        runner.redo()
    assert off_season.progress(store)[1:3] == ("awards", False)
    assert (store.campaign.today, len(store.fixtures.of(2))) == (date(2029, 2, 25), 1)
    assert checking.problems(store) == []


def test_the_table_makes_its_own_picks(new):
    runner = new(teams=2)
    runner.run(RollRetirements())
    with pytest.raises(Refusal, match="Finish the off-season"):
        runner.run(NextSeason(date(2029, 1, 1)))
    with pytest.raises(Refusal, match="is done"):
        runner.run(SetRatings())
    with pytest.raises(Refusal, match="not among the rookies"):
        runner.run(Draft(1))
    chosen = []
    while off_season.progress(runner.store).next_step == "draft":
        chosen.append(off_season.draft(runner.store).choices[-1].player.id)
        runner.run(Draft(chosen[-1]))
    picks = off_season.draft(runner.store).picks
    assert (len(picks), [pick.who.player.id for pick in picks if pick.who.is_own]) == (6, chosen)
    own = squad(runner.store, 1)
    runner.run(SignFreeAgents(own_clubs=False))
    assert squad(runner.store, 1) == own


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_years_of_one_click_keep_clubs_whole_and_never_touch_a_player_character(new, sport):
    runner = new(sport, teams=2)
    store = runner.store
    usual = store.campaign.sport.squad
    if sport == "baseball":
        runner.run(SavePlan(1, clubs.club(store, 1).plan))
    else:
        runner.run(ArrangeSquad(1, tuple(player.id for player in squad(store, 1))))
    characters = (2, len(usual) + 1, len(usual) + 2)  # at the table's club, at the computer's, and a free agent
    for player_id in characters:
        runner.run(EditPlayer(player_id, "played_by", "Sam"))
        runner.run(SetAge(player_id, 45))
        runner.run(SetRank(player_id, store.campaign.ratings.skills[0].name, 0))
    runner.run(Release(characters[-1]))
    before = store.players.among(characters)
    for _ in range(5):
        runner.run(FinishOffSeason())
        assert store.players.among(characters) == before
        assert len(squad(store, 2)) == len(usual)
        assert 0 <= len(squad(store, 1)) - len(usual) <= 1  # the table's club keeps both a starter and a rookie
        assert len(store.players.free_agents()) <= 7
        for team_id in (1, 2):
            lineup = plugin_for(store.campaign.sport).suggest_lineup(store, team_id, store.campaign.today)
            assert lineup.places
            assert all(sheet for _, sheet in lineup.places)
    assert checking.problems(store) == []
    runner.run(RollGrowth(characters=(2,)))
    assert sum(store.players.get(2).attributes.values()) < sum(before[0].attributes.values())
    runner.run(RollRetirements((2,)))
    assert [player.retired for player in store.players.among(characters)] == [True, False, False]


def test_an_upgraded_campaign_has_no_careers_until_it_accepts_them(tmp_path, reopen):
    path = Path(shutil.copy(next(FORMATS.rglob("baseball*.sideline")), tmp_path))
    runner = reopen(path)
    store = runner.store
    runner.cancel()  # it was saved in the middle of a roll
    assert [row.step for row in off_season.progress(store).steps] == ["awards", "schedule"]
    with pytest.raises(Refusal, match="Careers are off"):
        runner.run(GiveNotice(1, 5))
    before = store.players.all()
    assert not any(player.born for player in before)
    runner.run(StartCareers())
    assert [replace(player, born=None) for player in store.players.all()] == before
    assert all(22 <= row["age"] <= 40 for row in table(runner, "players") if row["status"] != "retired")


def test_with_careers_off_a_new_season_changes_nobody(new):
    runner = new("tlachtli", teams=2)
    runner.run(SetHouseRule("careers", False))
    before = runner.store.players.all()
    runner.run(FinishOffSeason())
    assert (runner.store.campaign.season.number, runner.store.players.all()) == (2, before)


def test_a_row_of_numbers_is_checked(herons):
    for value, why in (((1, 2), "Type 6 numbers"), ((30, 20, 31, 32, 33, 34), "lower than the one before")):
        with pytest.raises(Refusal, match=why):
            herons.run(SetHouseRule("stage_ages", value))
    herons.run(SetAge(id_of(herons, ROSA), 20))
    herons.run(SetHouseRule("stage_ages", (15, 16, 17, 18, 19, 20)))
    assert career_status(herons.store, 1).stage == "Ancient"


def test_the_command_line_repeats_with_a_seed_and_refuses_a_past_day(tmp_path, capsys):
    rosters = []
    for name in ("one", "two"):
        path = str(tmp_path / f"{name}.sideline")
        main(
            ["new", path, "--sport", "tlachtli", "--teams", "2", "--games", "2", "--start", "2028-04-01", "--seed", "1"]
        )
        assert main(["next-season", path, "--start", "2028-03-01"]) == 1
        assert main(["next-season", path, "--games", "4", "--seed", "5"]) == 0
        assert "Scheduled 4 games" in capsys.readouterr().out
        main(["export", path, "players"])
        rosters.append(capsys.readouterr().out)
    assert rosters[0] == rosters[1]
