import pytest
from pypdf import PdfReader
from PySide6.QtGui import QImage

from driver import Key
from helpers import id_of, tamper
from sideline.rules.player_extras import TraitUsage
from sideline.rules.traits import BENNIE
from sideline.services.calendar import days
from sideline.services.league import players, portraits
from sideline.services.league.settings import SetHouseRule
from sideline.services.reports.links import every_name
from sideline.services.reports.player_page import TraitRow
from sideline.services.reports.player_story import StoryEntry


def open_page(app, player_id):
    app.bridge.screen_wanted.emit("player", player_id)
    app.settle()
    return app.screens["player"]


def story(page):
    return [line.text.text() for line in page.story.lines.shown]


def test_a_note_is_added_changed_and_deleted(herons, open_window):
    app = open_window(herons)
    app.go("roster")
    app.click("Page")
    page = app.screens["player"]
    app.click("+ Note")
    app.click("Add")
    assert app.dialog.notice.text() == "A note needs some words."
    app.fill("Note", "<b>Owes</b> a bookie")
    app.fill("Date", "31 Feb")
    app.click("Add")
    assert app.field("Note").toPlainText() == "<b>Owes</b> a bookie"
    app.fill("Date", "1 Mar 2029")
    app.click("GM only: never on the table display or on paper")
    app.click("Add")
    line = page.story.lines.shown[0]
    assert (line.text.text(), line.day.text(), line.secret.text()) == ("<b>Owes</b> a bookie", "1 Mar 2029", "GM only")
    assert not app.bridge.store.log.newest(5, words="bookie")

    app.click(line.link)
    app.fill("Note", "Paid up")
    app.click("Save")
    app.click(line.link)
    app.click("Delete this note")
    assert "Paid up" not in story(page)
    app.shortcut(Key.Key_Z)
    assert story(page)[0] == "Paid up"


def test_another_face_a_picture_and_a_bad_file(herons, open_window, tmp_path):
    app = open_window(herons)
    page = open_page(app, 1)
    portrait = page.banner.portrait
    first = portrait.picture.grab().toImage()
    app.choose(portrait, "Another")
    assert portrait.picture.grab().toImage() != first
    app.shortcut(Key.Key_Z)
    assert portrait.picture.grab().toImage() == first

    (tmp_path / "bad.png").write_text("words")
    app.will_choose_file(tmp_path / "bad.png")
    app.choose(portrait, "Use my picture")
    assert page.notice.text() == "bad.png is not a PNG, JPEG, GIF, WebP or BMP picture."

    photograph = QImage(900, 1200, QImage.Format.Format_RGB32)
    photograph.fill("#ff0000")
    photograph.save(str(tmp_path / "me.png"))
    app.will_choose_file(tmp_path / "me.png")
    app.choose(portrait, "Use my picture")
    assert portrait.picture.grab().toImage().pixelColor(40, 40).name() == "#ff0000"
    assert portraits.portrait_file(portraits.face_of(app.bridge.store, 1)).suffix == "png"
    app.choose(portrait, "Back to a drawn face")
    assert portrait.picture.grab().toImage() == first
    assert app.bridge.store.pictures.all() == []


def test_age_notice_and_points_and_then_careers_off(herons, open_window):
    tamper(herons, "UPDATE player SET points = 7 WHERE id = 1")
    before = herons.store.players.get(1).base("STR")
    app = open_window(herons)
    page = open_page(app, 1)
    app.choose(page.banner.edit, "Birth date")
    app.fill("Birth date or age", "1 May 2040", Key.Key_Return)
    assert "is still to come" in app.dialog.notice.text()
    app.fill("Birth date or age", "27", Key.Key_Return)
    assert "age 27" in page.banner.line.whole
    app.choose(page.banner.edit, "Give Notice")
    app.fill("Notice", "12")
    app.fill("Reason", "A fine speech", Key.Key_Return)
    assert page.banner.notice.text() == "Notice 12"
    assert "+12 Notice from the GM: A fine speech." in story(page)

    app.click("Spend 7 improvement points…")
    app.select(app.dialog.table, "STR")
    app.click("Buy")
    assert app.dialog.points.text() == "1 point to spend"
    assert not app.dialog.buy.isEnabled()
    app.click("Close")
    assert page.ratings.tiles[0].value.text().startswith(str(app.bridge.store.players.get(1).base("STR")))
    assert story(page)[0] == f"Improved: STR {before} → {before + 1}, for 6 improvement points."

    app.bridge.send(SetHouseRule("careers", False))
    assert not page.banner.career.isVisible()


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_games_open_from_the_page_of_a_retired_player_who_can_be_printed(sport, new, open_window, tmp_path):
    runner = new(sport, teams=2, games=2)
    while runner.store.fixtures.any_unplayed():
        list(days.advance(runner, 5, as_suggested=True, plays="all"))
    player = runner.store.players.get(runner.store.boxes.all()[0].lines[0].player_id)
    runner.run_at_once(players.Release(player.id, retires=True))
    app = open_window(runner)
    page = open_page(app, player.id)
    assert (page.banner.state.text(), story(page)[0]) == ("Retired", "Retired.")
    assert page.figures.career.lines[0][:2] == ["2028", runner.store.teams.get(player.team_id).name]
    app.select(page.figures.games, "–")
    assert app.dialog
    app.click("Close")
    app.will_choose_file(tmp_path / "sheet.pdf")
    app.choose(page.banner.print, "Save it as a PDF")
    assert player.name in " ".join(PdfReader(tmp_path / "sheet.pdf").pages[0].extract_text().split())


def test_the_page_of_a_player_whose_signing_is_undone(herons, open_window):
    app = open_window(herons)
    app.bridge.send(players.AddPlayer(1, "Vi Zephyr"))
    page = open_page(app, id_of(app.runner, "Vi Zephyr"))
    app.shortcut(Key.Key_Z)
    assert page.nobody.isVisible()


def test_a_long_link_leaves_the_story_inside_its_card(herons, open_window):
    app = open_window(herons)
    page = open_page(app, 1)
    app.click("+ Note")
    app.fill("Note", "A long evening")
    app.click("Add")
    line = page.story.lines.shown[0]
    entry = StoryEntry(herons.store.campaign.today, "milestone", "First career goal.")
    line.show_entry(entry, every_name(app.bridge.store), "30 Dec 2026", "won 2–0 at Mammoth Meadow Woodworms", None)
    app.settle()
    assert line.width() < page.story.width()
    assert line.link.text().startswith("won 2–0") and line.link.text().endswith("…")


def test_a_bennie_is_not_called_a_lost_trait():
    assert TraitRow(BENNIE, "", TraitUsage(1, BENNIE), 0, 0).holding == "from story cards"
    assert TraitRow("Vain", "", TraitUsage(1, "Vain"), 0, 0).holding == "no longer has it"
