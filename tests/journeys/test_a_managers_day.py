"""From first use to the next morning, by mouse and keyboard alone."""

from pypdf import PdfReader

from helpers import everything, sheet_of
from sideline.services.sports.tlachtli import free_play

NEWCOMERS = "Name,Number,Position,AGY,END\nPip Quickstep,30,Striker,13,12\nNed Sixpence,31,Guard,11,12\n"


def test_a_managers_day(open_window, tmp_path):
    app = open_window()
    today = app.screens["today"]
    assert (app.sidebar.campaign.whole, today.headline.text()) == ("Temple Circuit", "Heals 3 nagging injuries")
    app.click("Heal these 3")
    assert today.headline.text() == "Healed 3 nagging injuries"

    (roster := tmp_path / "newcomers.csv").write_text(NEWCOMERS)
    app.will_choose_file(roster)
    app.menu("File", "Import a roster")
    app.click("Import 2 players")
    assert "2 added" in app.tray.news.whole

    app.go("infirmary")
    for name, dice in (("Pip", ["19"]), ("Ned", ["20", "3"])):
        app.pick("Player", name)
        app.pick("Attribute at risk", "AGY")
        app.click("Make the END check")
        app.dice(*dice)
    assert "back 21 May 2028" in app.tray.news.whole
    assert sheet_of(app.runner, "Pip Quickstep").current("AGY") == 12

    app.click("Next day")
    app.dice("2d")
    if app.runner.open_roll:
        app.click(app.tray.choices[0])
    *others, pip = today.injuries.shown
    app.click(pip.tick)
    assert today.heal.text() == "Untick 1"
    app.click(others[0].tick)
    app.click("Heal this one")
    assert sheet_of(app.runner, "Pip Quickstep").current("AGY") == 13

    screen = app.go("court").free
    app.drag("1505", "1504")
    app.click(screen.panel.options.shown[0])
    assert app.hover_hex("1403").startswith("Goal from 1 hex: 15, then 20")
    app.click_hex("1403")
    app.dice("8", "9")
    assert (free_play.position(app.bridge.store)[1].score, screen.card.score.text().strip()) == ((1, 0), "1 : 0")

    app.select(app.go("print").kinds, "Character sheets")
    app.will_choose_file(tmp_path / "team.pdf")
    app.click("Save as PDF…")
    assert len(PdfReader(tmp_path / "team.pdf").pages) == 8

    saved = everything(app.runner)
    app.quit()
    tomorrow = open_window()
    assert everything(tomorrow.runner) == saved
    tomorrow.click("Undo last die")
    assert tomorrow.go("court").free.card.score.text().strip() == "0 : 0"
