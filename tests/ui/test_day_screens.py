from driver import Key
from helpers import injure, table
from sideline.services.calendar.joining import AddTeam
from sideline.services.league.players import AddPlayer, EditPlayer
from sideline_ui.screens.today.next_game import NextGame

ROSA = "Rosa Pinwheel"
DELL = "Dell Oxbow"


def test_a_bad_entry_says_why_and_stays_in_the_box(herons, open_window):
    app = open_window(herons)
    app.shortcut(Key.Key_D)
    app.dice("14d")
    assert (app.tray.entry.text(), "is not a card" in app.tray.detail.text()) == ("14d", True)
    app.key(Key.Key_Escape)
    assert (app.runner.open_roll, app.topbar.day.text()) == (None, "Day 1")


def test_a_discarded_card_offers_a_reshuffle(herons, open_window):
    app = open_window(herons)
    for _ in range(2):
        app.click("Next day")
        app.dice("8d")
    assert app.tray.title.whole.startswith("8♦ is already in the discard pile")
    app.key(Key.Key_1)
    assert (app.topbar.day.text(), app.screens["today"].odds.text()) == (
        "Day 3",
        "51 cards left, 5 of them heal: 10% tomorrow",
    )


def test_draw_and_roll_for_me(herons, open_window):
    app = open_window(herons)
    app.click("Next day")
    app.click("Draw")
    app.click("Roll for me")
    app.click("Next day")
    assert app.topbar.day.text() == "Day 3"
    assert app.screens["today"].card.card == herons.store.draws.all()[-1].card


def test_many_days_stop_at_the_choice_and_bring_it_forward(herons, open_window):
    for _ in range(7):
        injure(herons, ROSA, "AGY")
    app = open_window(herons)
    app.go("log")
    app.choose(app.topbar.next_day, "Advance to a date")
    app.fill("Advance to", "1 May 2028", then=Key.Key_Return)
    assert "of 66 days" in app.tray.news.whole
    assert "Choose who heals" in app.tray.news.whole
    assert app.screens["today"].heal.isVisible()


def test_advancing_until_someone_is_back_reports_it(herons, open_window):
    injure(herons, DELL, "AGY", 20, 3)
    app = open_window(herons)
    assert app.screens["today"].out.lines == [[DELL, "✚ back 3 Mar · 7 days"]]
    app.choose(app.topbar.next_day, "Advance until someone is back")
    app.key(Key.Key_Return)
    drawn = " ".join(str(draw.card) for draw in herons.store.draws.all())
    deck = f"Sideline drew {drawn} for Herons. Take those out of your deck."
    assert app.tray.news.whole == f"Advanced 7 days.\n{deck}  Back on 3 Mar: {DELL}."
    (line,) = app.screens["today"].news.lines.shown
    assert line.text().startswith(DELL) and "Friday" in line.text() and "seven days" in line.text()


def test_the_gm_adds_edits_and_clears_in_the_infirmary(herons, open_window):
    app = open_window(herons)
    screen = app.go("infirmary")
    app.click("Add…")
    app.fill("Cause", "Stairs", then=Key.Key_Return)
    app.select(screen.table, "Stairs")
    app.click("Edit…")
    app.pick("Injury", "Serious")
    app.click("Rest of the season")
    app.click("Save")
    assert (table(herons)[1]["out_until"], screen.fit.text()) == ("season", "2 of 3 players fit")
    app.click("Heal now")
    assert screen.table.lines == []
    app.click("Healed too")
    app.select(screen.table, "Healed 25 Feb by the GM")
    app.click("Delete")
    assert table(herons, "injuries") == []


def test_the_log_filters_by_kind_and_player(herons, open_window):
    injure(herons, ROSA, "AGY", 4)
    injure(herons, DELL, "AGY", 20, 20)
    app = open_window(herons)
    screen = app.go("log")
    app.pick("Kind", "Injury")
    assert [cells[3] for cells in screen.table.lines] == ["20 20", "4"]
    app.pick("Player", ROSA)
    assert [cells[2] for cells in screen.table.lines] == [f"{ROSA} rolls 4 against END 12: unhurt."]


def test_the_log_hides_routine_lines_until_they_are_asked_for(herons, open_window):
    injure(herons, ROSA, "AGY", 18)
    app = open_window(herons)
    app.click("Next day")
    app.dice("3s")
    screen = app.go("log")

    def kinds():
        return {cells[1] for cells in screen.table.lines} & {"Card", "Injury"}

    assert kinds() == {"Injury"}
    app.fill(screen.search, "heals nothing")
    assert kinds() == {"Card"}
    app.fill(screen.search, "")
    app.pick("Kind", "Everything")
    assert kinds() == {"Card", "Injury"}


def test_the_deck_takes_room_only_when_someone_can_be_healed(herons, open_window):
    app = open_window(herons)
    assert not app.screens["today"].deck.isVisible()
    injure(herons, ROSA, "AGY", 18)
    app.screens["today"].go_stale()
    assert app.screens["today"].deck.isVisible()


def test_today_advances_to_a_game_that_is_days_away(new, open_window):
    app = open_window(new("tlachtli", teams=2, games=2))
    game = app.screens["today"].next_game
    app.click("Auto-play")
    assert not game.settle.isVisible()
    app.click("Advance to the game")
    app.click("Advance")
    assert game.when.whole == "NEXT GAME · TODAY"
    assert (game.settle.play.isVisible(), game.advance.isVisible()) == (True, False)


def test_a_challenge_starts_on_a_player_character(herons, open_window):
    rosa = next(player for player in herons.store.players.of(1) if player.name == ROSA)
    herons.run(EditPlayer(rosa.id, "played_by", "the guest"))
    assert open_window(herons).go("challenge").challenger.player.currentText() == ROSA


def test_the_sports_own_rules_come_first_and_any_topic_is_one_step_away(jaguars, open_window):
    app = open_window(jaguars)
    screen = app.go("house-rules")
    assert screen.jump.itemText(1) == "Checks"
    line = screen.options["heals"]
    assert line.visibleRegion().isEmpty()
    app.pick(screen.jump, "The daily card")
    assert not line.visibleRegion().isEmpty()
    assert not line.reset.isVisible()


def test_house_rules_are_changed_checked_and_reset(herons, open_window):
    app = open_window(herons)
    screen = app.go("house-rules")
    app.pick(screen.options["all_suits"].box, "All suits")
    assert "at most 84 injuries" in screen.rate.text()
    heals = screen.options["heals"]
    app.fill(heals.box, "1 2")
    assert (heals.box.text(), "six numbers" in heals.notice.text()) == ("1 2", True)
    app.click(heals.reset)
    assert heals.box.text() == "1 2 3 4 5 6"
    app.fill(screen.new_name, "Bunting", then=Key.Key_Return)
    assert app.go("roster").editor.skills["Bunting"][1].text() == "1 die at 10"


def test_a_date_is_typed_freely_and_a_bad_one_is_explained(herons, open_window):
    injure(herons, DELL, "AGY", 20, 3)
    app = open_window(herons)
    screen = app.go("infirmary")
    app.fill("Fit on", "2 march")
    assert (screen.day.text(), screen.fit.text()) == ("2 Mar 2028", "2 of 3 players fit")
    screen.day.setFocus()
    app.key(Key.Key_Up)
    assert screen.fit.text() == "3 of 3 players fit"
    app.choose(app.topbar.next_day, "Advance to a date")
    app.fill("Advance to", "30 Feb 2028", then=Key.Key_Return)
    assert app.dialog.notice.text().startswith("“30 Feb 2028” is not a date.")


def test_next_day_heals_what_is_ticked_not_what_was_suggested(herons, open_window):
    for name in (ROSA, DELL):
        injure(herons, name, "AGY")
    app = open_window(herons)
    app.click("Next day")
    app.dice("2d")
    for line in app.screens["today"].injuries.shown:
        app.click(line.tick)
    app.click("Next day")
    app.click("1  Heal the 1 ticked")
    app.dice("3d")
    assert [player["nagging"] for player in table(herons)[:2]] == [["AGY"], []]


def test_a_note_typed_in_mid_roll_is_saved_and_the_roll_stays_open(herons, open_window):
    app = open_window(herons)
    app.go("infirmary")
    app.click("Make the END check")
    app.dice("20")
    screen = app.go("roster")
    app.fill("Notes", "Leads off", then=None)
    app.select(screen.table, DELL)
    assert (table(herons)[0]["notes"], app.runner.open_roll.answers) == ("Leads off", ("20",))
    app.key(Key.Key_Escape)
    assert app.runner.open_roll is None


def test_a_player_is_picked_by_surname_and_namesakes_show_their_numbers(herons, open_window, qtbot):
    herons.run(AddPlayer(1, ROSA, "5"))
    app = open_window(herons)
    screen = app.go("infirmary")
    qtbot.keyClicks(screen.check.player, "pinw")
    app.click("Make the END check")
    app.dice("19")
    assert app.tray.news.whole.startswith(f"{ROSA} (12) rolls 19")
    assert screen.table.lines[0][0] == f"{ROSA} (12)"


def test_the_team_on_show_is_asked_for_its_card_and_is_remembered(herons, open_window):
    herons.run(AddTeam("Foxes"))
    app = open_window(herons)
    app.choose(app.sidebar.switcher, "Foxes")
    app.click("Next day")
    app.dice("4d 9s")
    app.quit()
    assert str(open_window(herons).screens["today"].card.card) == "4♦"


def test_the_probable_starters_follow_once_today_is_painted(new, open_window, qtbot):
    app = open_window(new(teams=2, games=2))
    starters = app.go("today").findChild(NextGame).starters
    qtbot.waitUntil(starters.isVisible)
    pitchers = [player.name for player in app.runner.store.players.all() if player.position == "SP"]
    assert sum(name.split()[-1] in starters.whole for name in pitchers) == 2
