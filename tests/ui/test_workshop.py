"""The workshop, the suit on a sheet and a page, and the counters."""

from dataclasses import replace

from pypdf import PdfReader

from driver import Key
from helpers import injure, sheet_of, start_a_game
from sideline.rules.tlachtli.court import parse_court
from sideline.rules.tlachtli.match import EXTRA_ROUNDS, SUDDEN_DEATH_ROUNDS
from sideline.services.calendar.scores import AutoPlayGames
from sideline.services.calendar.seasons import StartPlayoffs
from sideline.services.league import bundled, suit_designs
from sideline.services.league.settings import SetHouseRule
from sideline.services.league.suit_designs import GiveSuit, SaveDesign
from sideline.services.sports.tlachtli import bundled_courts, home_courts
from sideline_ui.cli.main import main
from sideline_ui.sports.tlachtli import court_map

IZEL = "Izel Twinhoop"
MOTH = replace(bundled.suits()[0], name="<b>Moth & co", frame=7, silhouette="heron")


def open_workshop(open_window, runner):
    app = open_window(runner)
    return app, app.go("club").panel.workshop


def names(runner):
    return [design.suit.name for design in suit_designs.designs(runner.store)]


def test_a_design_is_costed_as_it_is_typed_kept_and_given_to_two_teams(jaguars, open_window):
    jaguars.run(SetHouseRule("suit_cap", 110))
    app, workshop = open_workshop(open_window, jaguars)
    app.click("New design…")
    form = app.dialog
    app.fill("Suit name", "Moth")
    bare = form.picture.svg
    app.pick("Start from", "Ocelot")
    assert (form.name.text(), form.cost.total.text(), form.silhouette.value) == ("Moth", "100", "ocelot")
    assert form.picture.svg != bare
    app.fill("Frame", "20", then=None)
    assert form.cost.against_cap.text() == "14 over the cap of 110"
    app.click("Save")
    assert form.notice.text() == "Moth costs 124, and the league's cap is 110."
    app.fill("Frame", "9")
    app.click("Save")
    assert workshop.table.key == 1
    app.click("Give to…")
    assert not app.dialog.ok.isEnabled()
    app.click("Choose all")
    app.click(app.dialog.ok)
    pilots = jaguars.store.players.all()
    assert {player.suit.name for player in pilots} == {"Moth"}
    assert workshop.table.lines[0] == ["Moth", "102", str(len(pilots))]


def test_an_edit_says_whom_it_changes_first(new, open_window):
    runner = new("tlachtli", teams=2, games=2)
    runner.run(SaveDesign(MOTH))
    runner.run(GiveSuit(MOTH, tuple(player.id for player in runner.store.players.all())))
    start_a_game(runner)
    app, _ = open_workshop(open_window, runner)
    app.click("Edit…")
    warning = app.dialog.fields.itemAt(app.dialog.fields.count() - 1).widget().text()
    assert f"Saving changes the suit of {len(runner.store.players.all())} pilots" in warning
    assert "In an unfinished match" in warning
    app.fill("MA", "5", then=Key.Key_Return)
    assert {player.suit.ma for player in runner.store.players.all()} == {5}


def test_a_preset_is_copied_and_the_copy_renamed_and_deleted_by_key(jaguars, open_window):
    app, workshop = open_workshop(open_window, jaguars)
    app.select(workshop.table, "Caiman")
    caiman = workshop.picture.svg
    app.key(Key.Key_Delete)
    app.click("Copy…")
    app.click("Save")
    assert names(jaguars) == ["Caiman 2"]
    workshop.table.setFocus()
    app.key(Key.Key_F2)
    app.fill("Suit name", "Log", then=Key.Key_Return)
    assert (names(jaguars), workshop.picture.svg) == (["Log"], caiman)
    workshop.table.setFocus()
    app.key(Key.Key_Delete)
    assert names(jaguars) == []
    app.shortcut(Key.Key_Z)
    assert workshop.table.lines[0][0] == "Log"


def test_the_roster_offers_a_design(jaguars, open_window):
    jaguars.run(SaveDesign(MOTH))
    app = open_window(jaguars)
    app.go("roster")
    app.click("Edit suit…")
    app.pick("Start from", "Moth & co (design)")
    app.click("Save")
    assert sheet_of(jaguars, IZEL).player.suit == MOTH


def printed(runner, tmp_path, *words):
    """Returns the text of each page, without its spaces."""
    path = tmp_path / "out.pdf"
    assert main(["print", str(runner.store.path), *words, "-o", str(path)]) == 0
    return ["".join(page.extract_text().split()) for page in PdfReader(path).pages]


def test_the_sheet_and_the_page_show_initiative_and_defence_as_they_are_today(jaguars, open_window, tmp_path):
    jaguars.run(GiveSuit(MOTH, (1,)))
    injure(jaguars, IZEL, "REF")
    sheet = sheet_of(jaguars, IZEL)
    initiative = sheet.player.base("REF") - 1 + MOTH.maneuver
    defence = initiative + sheet.player.rank("Piloting")
    (page,) = printed(jaguars, tmp_path, "sheets", "--player", IZEL, "--paper", "letter")
    assert f"d10+{initiative}Defence" in page
    assert f"d10+{defence}Kick" in page
    app = open_window(jaguars)
    app.bridge.screen_wanted.emit("player", 1)
    lines = app.screens["player"].sport_card.halves[0].shown
    rolls = {line.name.whole: line.roll.text() for line in lines}
    assert (rolls["Initiative"], rolls["Defence"]) == (f"d10 + {initiative}", f"d10 + {defence}")


def test_counters_are_printed_for_the_teams_wanted(jaguars, herons, tmp_path, qapp, capsys):
    (everyone,) = printed(jaguars, tmp_path, "counters")
    (eagles,) = printed(jaguars, tmp_path, "counters", "--team", "Eagles")
    assert "Izel" in everyone and "Yaotl" in everyone
    assert "Izel" not in eagles and "Yaotl" in eagles
    assert main(["print", str(herons.store.path), "counters", "-o", str(tmp_path / "none.pdf")]) == 1
    assert "Only a Tlachtli campaign has suit and ball counters." in capsys.readouterr().err


def test_the_rose_lies_round_the_centre_and_keeps_off_a_hoop():
    court = parse_court(bundled_courts.court_map(bundled_courts.COURTS[0]))
    assert court_map._rose(court) == {court.centre.step(face): face for face in range(1, 7)}
    for key in bundled_courts.COURTS:
        court = parse_court(bundled_courts.court_map(key))
        assert set(court_map._rose(court)) <= court.hexes - set(court.hoops)


def test_the_pack_has_the_next_matchs_court_and_its_rule_for_a_tie(new, tmp_path, qapp):
    runner = new("tlachtli", teams=2, games=1)
    runner.run(SetHouseRule("rounds", 5))
    assert "playsonforupto10" in printed(runner, tmp_path, "pack")[0].lower()
    runner.run(AutoPlayGames())
    runner.run(StartPlayoffs(2, 1))
    runner.run(home_courts.SetHomeCourt(runner.store.fixtures.all()[-1].home_id, "practice"))
    name = bundled_courts.court_map("practice").name.replace(" ", "")
    report, *_, court = printed(runner, tmp_path, "pack")
    assert f"court:{name}" in report
    assert "suddendeathforupto20" in report.lower()
    assert court.startswith(name)


def test_the_maneuvers_are_printed_only_where_they_are_played(jaguars, tmp_path, qapp):
    for is_on in (True, False):
        jaguars.run(SetHouseRule("maneuvers", is_on))
        reference, *back = printed(jaguars, tmp_path, "reference", "--paper", "letter")
        assert len(back) == is_on
        assert f"upto{EXTRA_ROUNDS}rounds" in reference
        assert f"itis{SUDDEN_DEATH_ROUNDS}rounds" in reference
        (sheet,) = printed(jaguars, tmp_path, "sheets", "--player", IZEL)
        assert ("Setdownupto" in reference, "Rambothactions" in sheet) == (is_on, is_on)
