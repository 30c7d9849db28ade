from PySide6.QtCore import QPoint

from driver import LEFT, Key
from helpers import injure, sheet_of, table

ROSA = "Rosa Pinwheel"


def names(screen):
    return [cells[1] for cells in screen.table.lines]


def test_search_ignores_accents_and_columns_sort(herons, open_window, qtbot):
    app = open_window(herons)
    app.shortcut(Key.Key_F)
    screen = app.screens["roster"]
    assert screen.search.hasFocus()
    app.fill(screen.search, "INES")
    assert names(screen) == ["Inés Hayloft"]
    app.fill(screen.search, "")
    header = screen.table.horizontalHeader()
    qtbot.mouseClick(header.viewport(), LEFT, pos=QPoint(header.sectionViewportPosition(5) + 10, 8))
    assert [cells[5] for cells in screen.table.lines] == ["8", "13", "14"]


def test_a_wrong_rating_is_explained_kept_in_its_box_and_not_saved(herons, open_window):
    app = open_window(herons)
    editor = app.go("roster").editor
    app.fill("AGY", "25")
    assert editor.notices["attributes"].text() == "AGY runs from 1 to 20, so it cannot be 25. Not saved."
    app.fill("STR", "11")
    assert (app.field("AGY").value(), sheet_of(herons, ROSA).player.base("AGY")) == (25, 13)
    app.fill("AGY", "15")
    assert (editor.notices["attributes"].isVisible(), editor.skills["Base Stealing"][1].text()) == (
        False,
        "3 dice at 15",
    )
    app.shortcut(Key.Key_Z)
    assert app.field("AGY").value() == 13


def test_what_is_being_typed_goes_to_the_right_player_and_survives_quitting(herons, open_window):
    app = open_window(herons)
    screen = app.go("roster")
    app.fill("Notes", "Leads off", then=None)
    app.select(screen.table, "Dell")
    app.fill("Played by", "The GM", then=None)
    app.quit()
    assert [(player["notes"], player["played_by"]) for player in table(herons)[:2]] == [
        ("Leads off", ""),
        ("", "The GM"),
    ]


def test_the_trait_editor_shows_the_rule_as_you_type(herons, open_window):
    app = open_window(herons)
    app.go("roster")
    app.click("Edit traits…")
    form = app.dialog
    app.fill("Trait 5", "Sleepy", then=None)
    assert (form.editor.total.text(), form.ok.isEnabled()) == ("✗ 8 of 7 points", False)
    app.fill("Points in trait 1", "2", then=None)
    assert form.editor.total.text() == "✓ 7 of 7 points"
    app.click("Save")
    assert table(herons)[0]["traits"][::4] == [{"name": "Hot-Tempered", "points": 2}, {"name": "Sleepy", "points": 1}]


def test_a_spent_trait_brings_an_end_check_that_shows_at_once(herons, open_window):
    app = open_window(herons)
    screen = app.go("roster")
    stubborn = screen.editor.traits.lines.shown[1]
    app.choose(stubborn.spend, "Base Stealing")
    app.dice("15")
    assert (stubborn.circles.text(), screen.table.lines[0][5]) == ("●○", "12▲")
    assert screen.editor.skills["Base Stealing"][1].text() == "3 dice at 12"
    app.click(stubborn.give_back)
    assert "is full" in stubborn.give_back.toolTip()
    app.choose(stubborn.spend, "Only mark")
    app.click("Start play session")
    assert stubborn.circles.text() == "●●"


def test_adding_generating_resting_releasing_and_signing(herons, open_window):
    app = open_window(herons)
    screen = app.go("roster")
    app.choose(screen.generate, "One extra")
    assert screen.editor.sheet.player.id == 4
    app.click("Resting")
    assert table(herons)[-1]["resting"]
    app.choose(screen.editor.more, "Release")
    app.choose(screen.generate, "3 players")
    assert len(names(screen)) == 6
    app.pick(screen.view, "Free agents")
    app.choose(screen.editor.more, "Sign for", "Herons")
    assert len(table(herons)) == 7


def test_a_new_team_is_shown_and_its_removal_undone(herons, open_window):
    app = open_window(herons)
    screen = app.go("roster")
    app.choose(screen.team, "New team")
    app.fill("Name", "Foxes", then=Key.Key_Return)
    assert (app.sidebar.team.whole, len(names(screen))) == ("Foxes", 25)
    app.choose(screen.team, "Remove")
    assert app.sidebar.team.whole == "Herons"
    app.click("Undo team removal")
    app.choose(app.sidebar.switcher, "Foxes")
    assert len(names(screen)) == 25


def test_a_suit_is_edited_and_a_wrong_figure_named(jaguars, open_window):
    app = open_window(jaguars)
    app.go("roster")
    app.click("Edit suit…")
    app.click("Add an attack")
    app.fill(app.dialog.lines.shown[-1].name, "Club")
    app.fill("MA", "9")
    app.click("Save")
    assert app.dialog.notice.text() == "MA runs from 2 to 8, so it cannot be 9."
    app.fill("MA", "8")
    app.click("Save")
    suit = sheet_of(jaguars, "Izel Twinhoop").player.suit
    assert (suit.ma, [attack.name for attack in suit.attacks]) == (8, ["Kick", "Gun", "Rockets", "Club"])


def test_a_number_explains_itself(herons, open_window):
    injure(herons, ROSA, "AGY")
    app = open_window(herons)
    app.go("roster")
    assert "AGY 12: base 13\n−1 since 25 Feb" in app.field("AGY").toolTip()
