from datetime import timedelta

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressDialog

from driver import Key
from helpers import DAY, injure
from sideline.services.league.players import EditPlayer, SetResting
from sideline_ui.cli.main import main


def turned(runner):
    return [str(draw.card) for draw in runner.store.draws.all() if draw.team_id == 1]


def test_a_week_of_cards_is_checked_as_it_is_typed_and_comes_back_after_undo(herons, open_window):
    app = open_window(herons)
    app.choose(app.topbar.next_day, "Advance 3 days")
    (team,) = app.dialog.teams
    app.fill(team.box, "4d x 4d 2c", then=Key.Key_Return)
    assert [day.effect for day in team.strip.days] == ["Heals 2", "Not a card", "Already turned", "Too many"]
    assert (team.box.selectedText(), turned(herons)) == ("x", [])
    app.fill(team.box, "4d 4d", then=None)
    app.click("Reshuffle and use 4♦")
    app.key(Key.Key_Return)
    assert turned(herons)[:2] == ["4♦", "4♦"]
    assert f"discards should now be 4♦ {turned(herons)[2]}" in app.tray.news.whole
    app.click(app.topbar.undo)
    app.choose(app.topbar.next_day, "Advance 7 days")
    assert app.field("Cards for Herons").text() == "4♦ / 4♦"


def test_the_cards_after_a_choice_of_healing_wait_for_the_next_advance(herons, open_window):
    for _ in range(3):
        injure(herons, "Rosa Pinwheel", "AGY")
    app = open_window(herons)
    app.choose(app.topbar.next_day, "Advance 3 days")
    app.fill("Cards for Herons", "2d 9h kc", then=Key.Key_Return)
    app.click("Close")
    app.click("Heal this one")
    app.choose(app.topbar.next_day, "Advance 3 days")
    app.key(Key.Key_Return)
    assert turned(herons)[:3] == ["2♦", "9♥", "K♣"]


def test_a_stop_offers_to_go_on_with_the_cards_that_are_left(herons, open_window):
    for _ in range(3):
        injure(herons, "Rosa Pinwheel", "AGY")
    app = open_window(herons)
    app.choose(app.topbar.next_day, "Advance 3 days")
    app.fill("Cards for Herons", "2d 9h kc", then=Key.Key_Return)
    app.click("Auto-play and heal for me, to 28 Feb")
    assert turned(herons) == ["2♦", "9♥", "K♣"]


@pytest.mark.parametrize(("choice", "how"), [("Auto-play my game", "auto-played"), ("Put my game off", "")])
def test_a_game_day_is_skipped_in_one_step(new, open_window, choice, how):
    runner = new("tlachtli", teams=2, games=2)
    app = open_window(runner)
    app.click("Roll for me")
    app.choose(app.topbar.next_day, choice)
    assert (runner.store.campaign.today, runner.store.fixtures.get(1).how) == (DAY + timedelta(1), how)
    assert app.screens["today"].skip.isVisible() == (not how)


def test_divisions_are_assigned_in_the_schedule_form_and_head_the_standings(new, open_window):
    app = open_window(new(teams=4, players=0))
    screen = app.go("season")
    app.choose(screen.more, "Make a schedule")
    app.pick("Divisions", "2")
    app.fill("Division 2", "Marsh & Fen")
    pickers = app.dialog.editor.pickers
    app.pick(pickers[1], "Marsh")
    app.click("Make it")
    assert "East has 1 team" in app.dialog.notice.text()
    app.pick(pickers[4], "East")
    app.click("Make it")
    assert [set(ids) for _, ids in app.bridge.store.campaign.season.divisions] == [{2, 4}, {1, 3}]
    app.click("Standings")
    assert [screen.standings.table.lines[line][0] for line in (0, 3)] == ["East", "Marsh & Fen"]


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_the_pack_has_a_benched_characters_sheet_and_the_command_follows_the_ticks(new, open_window, tmp_path, sport):
    runner = new(sport, teams=2, games=2)
    player = runner.store.players.of(1)[-1]
    runner.run(EditPlayer(player.id, "played_by", "Wren"))
    runner.run(SetResting(player.id, True))
    app = open_window(runner)
    parts = app.go("print").parts

    def printed():
        team = runner.store.teams.get(1).name
        assert main(["print", str(runner.store.path), "pack", "--team", team, "-o", str(tmp_path / "pack.pdf")]) == 0
        return [page.extract_text() for page in PdfReader(tmp_path / "pack.pdf").pages]

    def counted():
        app.qtbot.waitUntil(lambda: "…" not in parts.total.text(), timeout=20_000)
        return parts.total.text()

    assert (counted(), len(pages := printed())) == ("In all: 5 pages", 5)
    assert sum("Wren" in page for page in pages) == 1
    app.click("Injury report")
    assert (counted(), len(printed())) == ("In all: 6 pages", 6)
    app.click(app.topbar.undo)
    assert counted() == "In all: 5 pages"


@pytest.mark.parametrize(("is_advance", "days_saved"), [(False, 0), (True, 1)])
def test_the_window_answers_stop_during_a_days_games(new, open_window, monkeypatch, is_advance, days_saved):
    monkeypatch.setattr("sideline_ui.widgets.background._SECONDS_BETWEEN_TURNS", 0)
    app = open_window(new(teams=4, games=6))
    bridge = app.window.workspace.bridge
    bridge.runner.roll_for_me = True
    QTimer.singleShot(0, lambda: app.window.findChild(QProgressDialog).cancel())
    if is_advance:
        app.topbar._advance(7, decides=True)
    else:
        bridge.next_day("play")
    assert bridge.store.campaign.today == DAY + timedelta(days_saved)
    assert len(bridge.store.boxes.all()) == 2 * days_saved
