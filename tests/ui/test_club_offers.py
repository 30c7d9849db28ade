"""Turning down an offer, seeing every decision, and a roster that calls the club by another name."""

from dataclasses import replace
from datetime import timedelta

import pytest

from helpers import injure, table
from sideline.rules.injuries import Injury
from sideline.rules.moves import has_long_injury
from sideline.services.league.moves import ReleasePlayers, RemovePlayers
from sideline.services.league.sheets import sheets
from sideline.services.sports.baseball import clubs
from sideline.services.sports.baseball.plans import SavePlan


def test_an_offer_is_dismissed_from_its_menu(herons, open_window):
    injure(herons, "Rosa Pinwheel", "AGY", 20, 11)
    app = open_window(herons)
    app.go("club")
    app.click("Set a lineup anyway")
    offers = app.go("club").decisions.offers
    app.choose(offers.shown[0].others, "No replacement")
    assert offers.shown == []


def test_three_decisions_are_in_view_and_more_are_counted(new, open_window):
    league = new(teams=2, games=6)
    plan = clubs.club(league.store, 1).plan
    league.run(SavePlan(1, plan))
    league.run(ReleasePlayers(tuple(spot.player_id for spot in plan.with_dh[:4])))
    decisions = open_window(league).go("club").decisions
    third = decisions.lines.shown[2]
    assert third.visibleRegion().boundingRect().height() == third.height()
    assert decisions.total.text() == "4 in all"


@pytest.mark.parametrize(("unticks", "team"), [(False, "Herons"), (True, "Harbor Herons")])
def test_a_roster_under_another_name_is_offered_to_the_empty_club(herons, open_window, tmp_path, unticks, team):
    herons.run(RemovePlayers(tuple(player.id for player in herons.store.players.all())))
    (path := tmp_path / "r.csv").write_text("Team,Name\nHarbor Herons,Dell Oxbow\nHarbor Herons,Vi Zephyr\n")
    app = open_window(herons)
    app.will_choose_file(path)
    app.menu("File", "Import a roster")
    if unticks:
        app.click("Put them in Herons, not a new team called Harbor Herons")
    assert app.dialog.notes.text().count("New to the league: Harbor Herons.") == unticks
    app.click("Import 2 players")
    assert [player["team"] for player in table(herons)] == [team, team]


def test_the_league_table_has_room_for_a_name_beside_its_crest(herons, open_window):
    league = open_window(herons).go("today").league
    assert league.columnWidth(0) >= league.fontMetrics().horizontalAdvance("Harbor Herons") + 50


@pytest.mark.parametrize(("days_left", "is_offered"), [(7, True), (3, False)])
def test_no_replacement_is_offered_for_an_injurys_last_days(herons, days_left, is_offered):
    sheet = sheets(herons.store, 1)[0]
    injury = Injury(sheet.player.id, "serious", sheet.day - timedelta(20), back_on=sheet.day + timedelta(days_left))
    assert has_long_injury(replace(sheet, injuries=(injury,))) == is_offered


def test_a_fit_player_on_the_injured_list_has_one_line(new, open_window):
    league = new(teams=2, games=6)
    plan = clubs.club(league.store, 1).plan
    league.run(SavePlan(1, plan))
    with league.store.transaction():
        league.store.players.put(replace(league.store.players.get(plan.with_dh[0].player_id), squad_list="injured"))
    decisions = open_window(league).go("club").decisions
    assert ([line.suggested.text() for line in decisions.offers.shown], decisions.lines.shown) == (["Activate"], [])
