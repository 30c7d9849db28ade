"""The off-season in the window."""

import shutil
from pathlib import Path

from PySide6.QtWidgets import QLabel

from driver import Key
from helpers import dump
from sideline.services.calendar import days
from sideline.services.calendar.off_season import commands
from sideline.services.calendar.seasons import StartPlayoffs
from sideline.services.league.careers import GiveNotice, SetAge
from sideline.services.league.players import EditPlayer
from sideline.services.league.settings import SetHouseRule

FORMATS = Path(__file__).parents[1] / "store" / "formats"


def finished(new, sport):
    """A season of one game, whose player 1 is an old player character."""
    runner = new(sport, teams=2, games=1)
    runner.run(EditPlayer(1, "played_by", "Sam"))
    runner.run(SetAge(1, 40))
    list(days.advance(runner, days.days_to_the_end(runner.store), as_suggested=True, plays="all"))
    runner.run(StartPlayoffs(2, 1))
    list(days.advance(runner, 4, as_suggested=True, plays="all"))
    return runner


def from_today(app):
    app.go("today")
    app.click("Off-season")
    return app.screens["season"].off_season


def test_every_step_is_taken_by_hand(new, open_window):
    runner = finished(new, "baseball")
    runner.run(GiveNotice(1, 200))
    app = open_window(runner)
    store = app.bridge.store
    hero = store.players.get(1)
    page = from_today(app)
    assert not page.steps["draft"].isEnabled()
    app.click(page.pages["awards"].awards.lines.shown[0].change)
    app.pick("Winner", hero.name)
    app.click("Give it")
    app.click("Give the awards")
    assert store.awards.of(1)[0].player_id == 1
    assert "Standard → Superstar" in page.pages["ratings"].table.lines[0]
    app.click("Set these ratings")
    app.click("Roll for everyone")
    growth = page.pages["growth"]
    own = growth.table.keys
    assert [line[6] for line in growth.table.lines if hero.name in line[1]] == ["Left out"]
    app.click("Show the whole league")
    assert len(growth.table.keys) > len(own) and growth.table.keys[: len(own)] == own
    app.click("Next: Improvement points")
    app.click("Hand out the points")
    app.click("Spend…")
    app.select(app.dialog.table, "AGY")
    app.click("Buy")
    app.click("Close")
    assert store.players.get(1).base("AGY") == hero.base("AGY") + 1
    app.click("Next: Retirements")
    app.click("Roll the retirements")
    assert not store.players.get(1).retired
    app.click("Next: The draft")
    draft = page.pages["draft"]
    draft.table.setFocus()
    app.key(Key.Key_Down)
    rookie = draft.table.key
    assert rookie != draft.table.keys[0]
    app.click("Draft this rookie")
    assert store.players.get(rookie).team_id == hero.team_id
    app.click("Take the suggested picks")
    assert len(draft.table.lines) == 6
    app.click("Next: Free agents")
    app.click("Make these moves")
    app.fill("It starts on", "1 Jan 2020")
    app.click("Start season 2")
    assert "starts after today" in page.notice.text()
    app.fill("It starts on", "1 Apr 2029")
    app.fill("Games for each team", "2")
    app.click("Start season 2")
    assert (str(store.campaign.today), len(store.fixtures.of(2))) == ("2029-04-01", 2)
    assert app.go("season").calendar.isVisible()


def test_real_dice_survive_a_quit_and_a_character_changes_only_when_ticked(new, open_window):
    runner = finished(new, "tlachtli")
    runner.run(commands.SetRatings())
    app = open_window(runner)
    hero = app.bridge.store.players.get(1)
    from_today(app)
    app.click("Real dice for the table's players")
    app.click(hero.name)
    app.click("Roll for everyone")
    app.dice("20")
    app.quit()
    app = open_window(runner)
    store = app.bridge.store
    page = app.screens["season"].off_season
    assert page.isVisible() and page.shown == "growth"
    assert page.pages["growth"].own_dice.isChecked() and page.pages["growth"].characters.ticked == (1,)
    assert page.pages["growth"].table.horizontalScrollBar().maximum() == 0
    while app.runner.open_roll:
        app.dice("20")
    assert {line[5] for line in page.pages["growth"].table.lines} == {"20"}
    assert store.players.get(1).attributes != hero.attributes
    app.click("Next: Improvement points")
    app.click("Hand out the points")
    app.click("Next: Retirements")
    app.click(hero.name)
    app.click("Roll the retirements")
    assert store.players.get(1).retired
    app.shortcut(Key.Key_Z)
    assert not store.players.get(1).retired and page.go_on.text() == "Roll the retirements"
    app.click("Do it all as suggested")
    assert store.campaign.season.number == 2 and not store.players.get(1).retired
    app.shortcut(Key.Key_Z)
    page = app.go("season").off_season
    assert page.shown == "retirements"
    app.window.resize(960, 510)
    app.settle()
    assert page.pages["retirements"].table.horizontalScrollBar().maximum() == 0


def test_without_careers_the_next_season_is_one_form_which_offers_them(new, open_window):
    runner = finished(new, "tlachtli")
    runner.run(SetHouseRule("careers", False))
    app = open_window(runner)
    players = app.bridge.store.players.all()
    assert not app.go("today").careers_offer.isVisible()
    app.click("Next season…")
    app.click("Start it")
    assert app.bridge.store.campaign.season.number == 2
    assert [player.attributes for player in app.bridge.store.players.all()] == [each.attributes for each in players]
    app.choose(app.go("season").more, "Start the next season")
    app.click("Switch on careers")
    assert "will drop 1 unplayed game" in app.screens["season"].off_season.warning.text()


def test_an_upgraded_campaign_is_offered_careers_once(tmp_path, reopen, open_window):
    old = FORMATS / "tlachtli-1.sideline"
    runner = reopen(Path(shutil.copy(old, tmp_path / "old.sideline")))
    if runner.open_roll:
        runner.cancel()
    app = open_window(runner)
    store = app.bridge.store
    offer = app.go("today").careers_offer
    app.click("Switch on careers")
    assert all(player.born for player in store.players.all()) and not offer.isVisible()
    app.shortcut(Key.Key_Z)
    before = dump(app.runner)
    app.click("No thanks")
    app.bridge.changed.emit(frozenset({"team"}))
    assert not offer.isVisible() and dump(app.runner) == before


def test_a_league_with_no_characters_has_no_points_step(new, open_window):
    runner = finished(new, "tlachtli")
    runner.run(EditPlayer(1, "played_by", ""))
    runner.run(commands.SetRatings())
    app = open_window(runner)
    page = from_today(app)
    assert not page.steps["points"].isVisible()
    app.click("Roll for everyone")
    app.click("Next: Retirements")
    assert page.place.whole == "STEP 4 OF 7"
    app.bridge.send(EditPlayer(1, "played_by", "Sam"))
    app.settle()
    assert (page.shown, page.place.whole) == ("points", "STEP 4 OF 8")
    app.shortcut(Key.Key_Z)
    app.click("Roll the retirements")
    assert page.go_on.text() == "Next: The draft"
    app.shortcut(Key.Key_Z)
    assert page.go_on.text() == "Roll the retirements"
    app.click("Do it all as suggested")
    history = app.go("history")
    app.click("Clubs")
    assert "No games yet" in [label.text() for label in history.findChildren(QLabel) if label.isVisible()]
