import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from driver import Key
from helpers import everything, sheet_of, tiny_png
from sideline.rules.refusal import Refusal
from sideline.rules.traits import Trait
from sideline.services.league import bundled, portraits
from sideline.services.league.settings import SetHouseRule
from sideline.services.reports.careers import age_of
from sideline.services.sports.characters import MakeCharacter

ABE = "Abe Inkwell"
TRAITS = (Trait("Hot-Tempered", 3), Trait("Stubborn", 2), Trait("Sleepy", 2))


def open_form(open_window, runner):
    app = open_window(runner)
    app.go("roster")
    app.click("Make a character…")
    return app, app.dialog


def type_keys(app, text):
    for letter in text:
        app.qtbot.keyClick(QApplication.focusWidget(), Key.Key_Tab if letter == "\t" else letter)


def test_a_character_is_made_by_keyboard_alone_in_one_undo_step(herons, open_window):
    before = everything(herons)
    app, form = open_form(open_window, herons)
    type_keys(app, f"{ABE}\t00\tSam\tss\tl\tr\t27")
    assert (form.stage.text(), form.ratings.rolls["Fielding"].text()) == ("Prime", "4 dice at 13")
    app.key(Key.Key_G, Qt.KeyboardModifier.AltModifier)
    type_keys(app, "\t\t15")
    assert form.ratings.rolls["Fielding"].text() == "4 dice at 15"
    app.key(Key.Key_T, Qt.KeyboardModifier.AltModifier)
    type_keys(app, "hot\t3\tstub\t2\tSleepy")
    assert form.traits.total.text() == "✗ 6 of 7 points"
    type_keys(app, "\t2")
    face = form.faces.face
    app.key(Key.Key_Return)
    abe = app.screens["roster"].editor.sheet.player
    assert (abe.name, abe.number, abe.played_by, abe.position, abe.bats, abe.throws) == (
        ABE,
        "00",
        "Sam",
        "SS",
        "L",
        "R",
    )
    assert (abe.traits, abe.base("AGY"), abe.rank("Arm Accuracy"), abe.rank("Pitching")) == (TRAITS, 15, 4, 0)
    assert (age_of(herons.store.campaign, abe), portraits.face_of(herons.store, abe.id)) == (27, face)
    app.click("Undo new character")
    assert everything(herons) == before


def test_each_fault_is_beside_its_field_and_nothing_is_lost(herons, open_window):
    app, form = open_form(open_window, herons)
    assert not any(notice.isVisible() for notice in form.notices.values())
    for name, text in (("Number", "12"), ("AGY", "25"), ("Arm", "11"), ("Age", "0")):
        app.fill(name, text)
    app.click("Save")
    assert {key: notice.text() for key, notice in form.notices.items() if notice.isVisible()} == {
        "name": "A name cannot be empty.",
        "age": "An age runs from 1 to 120, so it cannot be 0.",
        "attributes": "AGY runs from 1 to 20, so it cannot be 25.",
        "skills": "Arm runs from 0 to 10, so it cannot be 11.",
        "traits": "Traits must add up to 7 points, and these have 0. A character needs at least 3 traits, not 0.",
    }
    assert form.shared_number.text() == "⚠ Number 12 is also worn by Rosa Pinwheel."
    assert (form.texts["name"].hasFocus(), form.ratings.rolls["Fielding"].text()) == (True, "–")
    app.fill("Name", "rosa pinwheel")
    assert "already has" in form.notices["name"].text()
    app.fill("Position", "P" * 41)
    app.click("&Roll")
    assert form.notices["position"].isVisible() and len(herons.store.players.all()) == 3


def test_a_position_keeps_what_was_typed_and_the_buttons_start_again(herons, open_window):
    app, form = open_form(open_window, herons)
    app.fill("STR", "17")
    app.fill("Position", "catcher")
    assert (app.field("STR").value(), app.field("END").value()) == (17, 14)
    app.click("&Blank")
    assert (set(form.ratings.player.attributes.values()), set(form.ratings.player.skills.values())) == ({10}, {0})
    app.click("&Roll")
    rolled = form.traits.typed
    app.click("&Roll")
    assert form.traits.typed != rolled and form.traits.total.text() == "✓ 7 of 7 points"
    app.fill("Trait 1", "Sleepy")
    app.click("&Roll")
    assert form.traits.typed[0].name == "Sleepy"
    app.click("&Usual")
    assert app.field("STR").value() == 12


def test_a_pilot_with_an_edited_suit_and_a_picture_is_saved_and_printed(jaguars, open_window, tmp_path):
    jaguars.run(SetHouseRule("careers", False))
    app, form = open_form(open_window, jaguars)
    assert not form.age.isVisible()
    app.fill("Name", ABE)
    app.fill("Position", "gunner")
    app.click("&Roll")
    app.click("Edit suit…")
    app.fill("Frame", "33", then=Key.Key_Return)
    picture = tmp_path / "abe.png"
    for data, complaint in ((b"words", "abe.png is not a PNG, JPEG, GIF, WebP or BMP picture."), (tiny_png(1), "")):
        picture.write_bytes(data)
        app.activate(form)
        app.will_choose_file(picture)
        app.click(form.faces.own)
        assert form.faces.notice.text() == complaint
    app.will_print_to(tmp_path / "out.pdf")
    app.click(form.print)
    abe = sheet_of(jaguars, ABE).player
    assert (abe.suit.name, abe.suit.frame, abe.born) == ("Heron", 33, None)
    assert portraits.face_of(jaguars.store, abe.id).picture
    (page,) = PdfReader(tmp_path / "out.pdf").pages
    assert ABE in " ".join(page.extract_text().split())


@pytest.mark.parametrize(
    ("fields", "words"),
    [({"skills": {"Juggling": 1}}, "no skill"), ({"suit": bundled.suits()[0]}, "no suits"), ({"bats": "x"}, "a hand")],
)
def test_the_command_refuses_what_the_form_cannot_offer(herons, fields, words):
    with pytest.raises(Refusal, match=words):
        herons.run(MakeCharacter(1, ABE, TRAITS, **fields))
