import csv
import io
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import HERONS, everything, import_text, injure, table
from sideline.exchange import cells, grid
from sideline.rules.refusal import Refusal
from sideline.rules.traits import Trait
from sideline.services.calendar.joining import AddTeam
from sideline.services.files import exporting
from sideline.services.league import players, settings
from sideline.services.league.traits import SpendTrait


def resaved(delimiter):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(csv.reader(io.StringIO(HERONS)))
    return out.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        resaved(";").encode("cp1252"),
        resaved("\t").encode("utf-16"),
        ("sep=;\n" + resaved(";")).encode("utf-8-sig"),
        ("Spring roster\n\n" + HERONS + ",,,\n").encode(),
        HERONS.replace("\n", "\r").encode(),
        HERONS.replace("é", "e\u0301").encode(),
        HERONS.replace("Name,Number,Position", " PLAYER ,#,pos").replace("AGY", "Agility").encode(),
        HERONS.replace(",13,12,2,2,", ",13.0,12,+2,2,").replace("Calm 4; Loyal 2;", "Calm (4) / Loyal:2 /").encode(),
    ],
    ids=range(8),
)
def test_the_same_roster_however_it_was_saved(herons, new, data):
    import_text(other := new(), data)
    assert table(other) == table(herons)


def test_importing_twice_changes_nothing(herons):
    text = "Name,Nagging,Out until\nRosa Pinwheel,AGY; AGY,2028-03-09\nNew Face,,season\n"
    import_text(herons, text)
    before = everything(herons)
    assert import_text(herons, text).said == ("roster.csv: 2 players (2 unchanged).",)
    assert everything(herons) == before


def test_empty_cells_leave_values_alone_and_none_clears(herons):
    injure(herons, "Rosa Pinwheel", "AGY")
    injure(herons, "Dell Oxbow", "AGY")
    import_text(herons, "Name,STR,AGY,Nagging\nRosa Pinwheel,,15,\nDell Oxbow,,,none\n")
    rosa, dell, _ = table(herons)
    assert (rosa["attributes"]["STR"], rosa["current"]["AGY"], dell["nagging"]) == (10, 14, [])


def test_every_bad_row_is_named_with_its_column_and_nothing_is_imported(new):
    runner = new()
    before = everything(runner)
    text = (
        "Name,END,Traits,Out until\nA,nine,,\nB,9,,\n\nC,21,Calm 4; Shy 4,\n,9,,\nB,9,,\nD,9,,3/4/2028\nE,9,,,stray\n"
    )
    with pytest.raises(Refusal) as refusal:
        import_text(runner, text)
    named = [line.split(":")[0] for line in str(refusal.value).splitlines()[1:]]
    assert named == ["Row 2, END", "Row 5, END", "Row 5, Traits", "Row 6, Name", "Row 7", "Row 8, Out until", "Row 9"]
    assert everything(runner) == before


def test_what_is_left_out_is_generated_the_same_each_time_and_reported(new):
    first = new()
    second = new()
    said = import_text(first, "First name,Surname,Pos,Shoe\nAbe,Inkwell,P,9\nBea,Inkwell,SS,8\n", team="Owls").said
    import_text(second, "Name,Pos\nBea Inkwell,SS\nAbe Inkwell,P\n", team="Owls")
    assert table(first) == table(second)[::-1]
    assert table(first)[0]["skills"]["Pitching"] > table(first)[1]["skills"]["Pitching"]
    assert "traits for 2 players" in said[-2]
    assert said[-1] == "Unknown columns, left out: Shoe."


def test_a_header_adds_a_skill(herons):
    import_text(herons, "Name,Bunting (COOR)\nDell Oxbow,4\n")
    assert [player["skills"]["Bunting"] for player in table(herons)] == [0, 4, 0]


def test_namesakes_are_told_apart_by_number(herons):
    import_text(herons, "Name,No,STR\nRosa Pinwheel,12,4\nRosa Pinwheel,13,5\n")
    values = [
        (player["number"], player["attributes"]["STR"]) for player in table(herons) if player["name"] == "Rosa Pinwheel"
    ]
    assert values == [("12", 4), ("13", 5)]
    with pytest.raises(Refusal, match="Give the number"):
        import_text(herons, "Name,STR\nRosa Pinwheel,6\n")


def test_traits_without_points_are_refused_with_the_whole_rule(herons):
    with pytest.raises(Refusal, match=r"“Stoic, Loud” has no points. Share 7 among 3 or more traits.*leave the cell"):
        import_text(herons, 'Name,Traits\nAbe Inkwell,"Stoic, Loud"\n')


def test_a_retrosheet_roster(new):
    import_text(
        runner := new(), "inkwa001,Inkwell,Abe,B,R,OWL,1B\r\nzephv001,Zephyr,Vi,?,L,OWL,P\r\n\x1a", "OWL2028.ROS"
    )
    values = [[player[key] for key in ("team", "name", "bats", "throws", "position")] for player in table(runner)]
    assert values == [["OWL", "Abe Inkwell", "B", "R", "1B"], ["OWL", "Vi Zephyr", "", "L", "P"]]


def test_rows_without_a_team_need_one_when_there_are_several(herons):
    herons.run(AddTeam("Foxes"))
    with pytest.raises(Refusal, match="Row 2, Team"):
        import_text(herons, "Name\nAbe Inkwell\n")


@pytest.mark.parametrize("form", exporting.FORMATS)
@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_a_roster_comes_back_whole(new, sport, form):
    runner = new(sport, teams=2, players=3)
    odd = (Trait('Says "no"; often', 4), Trait("Catch 22", 2), Trait("=Shy", 1))
    for command in (
        settings.AddAttribute("LUCK"),
        settings.AddSkill("Taunting", "LUCK"),
        settings.MoveSkill("Arm" if sport == "baseball" else "Blocking", "COOR"),
        players.EditPlayer(1, "name", "=1+1"),
        players.EditPlayer(1, "number", "00"),
        players.EditPlayer(1, "notes", '\'-one,\n"two";\tthree'),
        players.EditPlayer(1, "played_by", "@table"),
        players.SetRank(1, "Taunting", 4),
        players.SetTraits(1, odd),
        SpendTrait(1, "Catch 22", None),
        players.SetResting(2, True),
        players.SetStarter(3, False),
    ):
        runner.run(command)
    for dice in ((19,), (19,), (20, 7)):
        injure(runner, "=1+1", "LUCK", *dice)
    import_text(other := new(sport), exporting.export(runner.store, "roster", form), f"roster.{form}")
    assert table(other) == table(runner)
    assert other.store.campaign.ratings == runner.store.campaign.ratings


@pytest.mark.parametrize("name", ["roster", "injuries", "log"])
def test_no_exported_cell_is_a_formula(herons, name):
    herons.run(players.EditPlayer(1, "name", "=1+1"))
    injure(herons, "=1+1", "AGY")
    values = [
        cell for row in csv.reader(io.StringIO(exporting.export(herons.store, name, "csv").decode())) for cell in row
    ]
    assert "'=1+1" in values
    assert not [cell for cell in values if cell.startswith(("=", "+", "-", "@"))]


@given(st.text("'=+-@a \t"))
def test_the_formula_guard_always_comes_off(text):
    assert cells.unguard(cells.guard(text)) == text


@given(st.lists(st.tuples(st.text('aé 1-;,/:()"', min_size=1), st.integers(0, 4))))
def test_any_trait_name_is_read_back(points):
    assert cells.parse_points(cells.spell_points(points)) == points


@pytest.mark.parametrize(
    "text", ["2028-03-31", "31.03.2028", "3/31/2028", "31 Mar 2028", "March 31, 2028", "2028-03-31 00:00:00"]
)
def test_a_date_with_one_reading_is_read(text):
    assert cells.parse_out_until(text, 2028) == date(2028, 3, 31)


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "is empty"),
        (b"Name\n", "no players"),
        (b"Shoe,Hat\n9,7\n", "no header row"),
        (b"Name,Player\nA,B\n", "mean the same"),
        (b'Name\nAbe\n"Bea\nCal\n', "Row 3 cannot be read"),
        (b"PK\x03\x04", "not an xlsx, xls or ods workbook"),
        (b"Name,No\nAbe Inkwell\0,1\n", "not text"),
        (b"\x89PNG\0\0\x81", "not text"),
        (b'[{"name": 4}]', "Row 1"),
        (b"[{", "not a JSON list"),
        (b"[" + b"{}," * grid.MOST_ROWS + b"{}]", "100,000 rows"),
        (b"Name\n" + b"A\n" * (grid.MOST_ROWS + 1), "100,000 rows"),
        (b"A" * (grid.MOST_BYTES + 1), "20 MB"),
    ],
    ids=range(13),
)
def test_a_file_that_is_no_roster_is_refused_with_the_cause(new, data, why):
    with pytest.raises(Refusal, match=why):
        import_text(new(), data)


def test_json_figures_are_read_as_cells_are(herons):
    traits = '[{"name": "A", "points": 4.0}, {"name": "B", "points": "2"}, {"name": "C", "points": 1}]'
    import_text(herons, f'[{{"name": "Dell Oxbow", "attributes": {{"STR": null, "AGY": 9.0}}, "traits": {traits}}}]')
    dell = table(herons)[1]
    assert (dell["attributes"]["STR"], dell["attributes"]["AGY"], dell["traits"][0]["points"]) == (13, 9, 4)
