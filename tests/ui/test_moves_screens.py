"""Selecting many players, and the dialogs and offers for moves."""

from PySide6.QtCore import Qt

from helpers import id_of, import_text, injure, sheet_of, table
from sideline.services.calendar.schedule import MakeSchedule
from sideline.services.league.injuries import ClearInjury

Key = Qt.Key
ROSA = "Rosa Pinwheel"
FOXES = "Team,Name,Number,Position\nFoxes,Abe Inkwell,12,SS\nFoxes,Vi Zephyr,00,2B\n"


def test_many_players_are_moved_or_removed_in_one_step(herons, open_window):
    app = open_window(herons)
    screen = app.go("roster")
    assert not screen.selection.isVisible() and screen.view.findText("Reserves") < 0
    app.select(screen.table, ROSA)
    app.key(Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    assert screen.selection.text() == "Move 2 players"
    app.choose(screen.context_menu, "Move to", "Reserves")
    assert [line[-1] for line in screen.table.lines] == ["Bench", "Reserves", "Reserves"]
    assert len(screen.table.selected_keys) == 2
    screen.table.setFocus()
    app.shortcut(Key.Key_A)
    app.key(Key.Key_Delete)
    assert table(herons) == []
    app.shortcut(Key.Key_Z)
    assert len(screen.table.lines) == 3


def test_a_player_character_and_a_shared_number_are_marked(herons, open_window):
    app = open_window(herons)
    screen = app.go("roster")
    app.select(screen.table, "Hayloft")
    app.fill("Played by", "Sam")
    app.fill("Number", "12")
    assert [line[:2] for line in screen.table.lines][:2] == [["12 ⚠", "Inés Hayloft Sam"], ["12 ⚠", ROSA]]
    assert screen.editor.shared_number.text() == "⚠ Number 12 is also worn by Rosa Pinwheel."


def test_a_trade_is_refused_then_made_and_listed(herons, open_window):
    import_text(herons, FOXES)
    app = open_window(herons)
    app.go("club")
    app.click("Trade…")
    app.click("Make the trade")
    dialog = app.dialog
    assert dialog.notice.text() == "Tick at least one player to trade."
    app.select(dialog.first.players, ROSA)
    app.select(dialog.second.players, "Abe")
    app.key(Key.Key_Down)
    app.key(Key.Key_Space)
    assert dialog.second.gives.whole == "send Abe Inkwell and Vi Zephyr"
    app.click("Make the trade")
    assert sheet_of(herons, ROSA).player.team_id == 2
    app.click("Transactions")
    told = "Herons send Rosa Pinwheel (SS) to Foxes for Abe Inkwell (SS) and Vi Zephyr (2B)."
    assert app.dialog.table.lines == [["25 Feb 2028", "Trade", told]]


def test_a_free_agent_is_generated_found_and_signed(jaguars, open_window):
    app = open_window(jaguars)
    app.choose(app.go("roster").team, "Free agents")
    dialog = app.dialog
    assert not dialog.sign.isEnabled()
    for position in ("Guard", "Gunner"):
        app.choose(dialog.generate, position)
    app.fill(dialog.search, "guard", then=None)
    (line,) = dialog.table.lines
    app.click(dialog.sign)
    assert sheet_of(jaguars, line[1]).player.team_id == app.bridge.team_id
    assert dialog.news.text().startswith(f"{line[1]} signs for")


def test_today_offers_a_replacement_and_the_club_the_return(herons, open_window):
    import_text(herons, FOXES)
    herons.run(MakeSchedule(2))
    injure(herons, ROSA, "AGY", 20, 11)
    app = open_window(herons)
    screen = app.go("today")
    (line,) = screen.offers.shown
    assert line.words.whole == "Rosa Pinwheel is out until 26 Mar."
    app.click(line.suggested)
    assert screen.offers.shown == [] and len(table(herons)) == 6
    app.bridge.send(ClearInjury(herons.store.injuries.of_player(id_of(herons, ROSA))[0].id))
    (line,) = app.go("club").decisions.offers.shown
    app.choose(line.others, "Activate, and release")
    assert sheet_of(herons, ROSA).player.is_active and len(table(herons)) == 5
