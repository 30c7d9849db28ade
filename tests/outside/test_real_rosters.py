"""Checks against files that are not part of the project. SIDELINE_OUTSIDE_DATA names their folder."""

import os
from pathlib import Path

import pytest
from pypdf import PdfReader

from helpers import sheet_of, table
from sideline.rules.refusal import Refusal
from sideline.services.files.importing import ImportRoster, Source
from sideline_ui.cli.main import main

DATA = Path(os.environ.get("SIDELINE_OUTSIDE_DATA", ""))
NATIONALS = DATA / "data" / "WAS2019.ROS"
pytestmark = pytest.mark.skipif("SIDELINE_OUTSIDE_DATA" not in os.environ, reason="SIDELINE_OUTSIDE_DATA is not set")


def imported(runner, name):
    runner.run(ImportRoster(Source(str(DATA / "rosters" / name))))
    return table(runner)


def check_the_day(runner, pdf):
    assert (sheet_of(runner, "Trea Turner").nagging, table(runner, "injuries")[0]["cure"]) == ((), "2♦")
    assert str(sheet_of(runner, "Juan Soto").out_until) == "2028-03-03"
    assert len(PdfReader(pdf).pages) == len(table(runner)) == 50


def test_a_day_with_the_nationals_on_the_command_line(tmp_path, reopen, qapp):
    file = tmp_path / "nats.sideline"
    pdf = tmp_path / "nats.pdf"
    for command, *rest in (
        ("new", "--sport", "baseball", "--start", "2028-02-25"),
        ("import", NATIONALS),
        ("injure", "--player", "Trea Turner", "--attribute", "AGY", "--roll", 19),
        ("injure", "--player", "Juan Soto", "--attribute", "AGY", "--roll", 20, 3),
        ("advance", "--card", "2d"),
        ("print", "sheets", "-o", pdf),
    ):
        assert main([command, str(file), *map(str, rest)]) == 0
    check_the_day(reopen(file), pdf)


def test_a_day_with_the_nationals_by_clicks(new, open_window, tmp_path):
    app = open_window(runner := new())
    app.will_choose_file(NATIONALS)
    app.click("Import a roster…")
    app.click(app.dialog.ok)
    for name, dice in (("turner", "19"), ("soto", "20 3")):
        app.fill("Find a player", name)
        app.choose(app.screens["roster"].editor.end_check, "AGY")
        app.dice(dice)
    app.click("Next day")
    app.dice("2d")
    app.select(app.go("print").kinds, "Character sheets")
    app.will_choose_file(tmp_path / "nats.pdf")
    app.click("Save as PDF…")
    check_the_day(runner, tmp_path / "nats.pdf")


@pytest.mark.parametrize(
    "name", ["same-european-excel.csv", "same-title-and-gaps.csv", "same-typed-by-hand.csv", "same-unicode-text.txt"]
)
def test_rosters_as_people_save_them(new, name):
    clean = imported(new(), "clean.csv")
    assert [(player["name"], player["number"]) for player in clean][::2] == [("José Peña", "00"), ("Zoë Müller", "21")]
    assert imported(new(), name) == clean


def test_two_bad_rows(new):
    with pytest.raises(Refusal, match=r"Row 2, END: “nine”.*\nRow 4, Traits: .* have 8"):
        imported(new(), "refused-two-bad-rows.csv")


def test_awkward_names(new):
    roster = imported(new(), "awkward-names.csv")
    assert [player["name"] for player in roster][:2] == ["=1+1", "<b>Bold</b> & Co"]
    assert ({player["team"] for player in roster}, len(roster)) == ({"Wolf & Blake <B/2>"}, 7)
