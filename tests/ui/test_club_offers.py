"""Turning down an offer, seeing every decision, and a roster that calls the club by another name."""

import pytest

from helpers import injure, table
from sideline.services.league.moves import ReleasePlayers, RemovePlayers
from sideline.services.sports.baseball import clubs
from sideline.services.sports.baseball.plans import SavePlan


def test_an_offer_is_dismissed_from_its_menu(herons, open_window):
    injure(herons, "Rosa Pinwheel", "AGY", 20, 11)
    app = open_window(herons)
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
