from driver import Key
from helpers import HERONS, table


def test_an_imported_team_is_the_tables_own_and_joins_the_schedule(new, open_window, tmp_path):
    app = open_window(new())
    app.click("New…")
    app.fill("Generated opponents", "3")
    app.fill("Games for each team", "6", then=Key.Key_Return)
    (roster := tmp_path / "ours.csv").write_text(HERONS, encoding="utf-8")
    app.will_choose_file(roster)
    app.click("Import it…")
    app.click("Import 3 players")
    assert [team.name for team in app.bridge.store.teams.all() if team.at_table] == ["Herons"]
    assert sum("Herons" in (game["home"], game["away"]) for game in table(app.runner, "schedule")) == 6

    app.choose(app.topbar.next_day, "Advance 7 days")
    app.click("Advance")
    assert "Herons" in app.dialog.notice.text()
    app.click("Auto-play my games")
    app.click("Choose who heals for me")
    app.click("Advance")
    assert app.bridge.store.campaign.day_number == 8


def test_today_leads_a_lone_team_to_its_first_game(herons, open_window):
    app = open_window(herons)
    app.click("Add an opponent…")
    app.click("Add team")
    app.click("Make a schedule…")
    app.click("Make it")
    assert (app.sidebar.team.whole, app.screens["today"].next_game.settle.play.isEnabled()) == ("Herons", True)
