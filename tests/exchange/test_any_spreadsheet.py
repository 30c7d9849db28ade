"""One roster, saved in every way that people save one."""

import csv
import json
from datetime import date

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from helpers import everything, import_text, table
from sideline.exchange import encodings
from sideline.rules.dates import parse_date
from sideline.rules.refusal import Refusal
from sideline.services.files import importing
from sideline.services.files.importing import ImportRoster, Source
from spreadsheets import ROWS, TITLES, as_text, as_workbook, read_back

DATES = ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%y", "%d.%m.%Y", "%d-%b-%y", "%A, %B %dst, %Y", "%Y-%m-%dT00:00:00Z", "%Y%m%d"]
SHARED_FILES = settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=80)


@st.composite
def saved_somehow(draw):
    case = draw(st.sampled_from([str, str.upper, str.lower]))
    pad = draw(st.sampled_from(["", " ", "\xa0"]))
    figure = draw(st.sampled_from(["{}", "{},0", "{}.00", "+{}", None]))
    day = draw(st.sampled_from([*DATES, None]))
    order = draw(st.permutations(range(len(TITLES))))

    def spell(cell):
        if isinstance(cell, date):
            return cell.strftime(day) if day else cell
        if isinstance(cell, int):
            return figure.format(cell) if figure else cell
        return f"{pad}{cell}{pad}"

    titles = [spell(case(TITLES[at])) for at in order]
    rows = [[spell(row[at]) for at in order] for row in ROWS]
    form = draw(st.sampled_from(["text", "text", "xlsx", "json", "pasted"]))
    if form == "json":
        text = json.dumps([dict(zip(titles, row, strict=True)) for row in rows], default=str, ensure_ascii=False)
        return text.encode(draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))), "roster.json"
    before = draw(st.sampled_from([[], [["Spring 2028"], []], [["Players"], ["Kept by the GM", "", "March"]]]))
    between = draw(st.sampled_from([[], [[]], [[""] * 10], [["Pitchers"]], [titles]]))
    after = draw(st.sampled_from([[], [[], ["Total", 31]]]))
    margin = [""] * draw(st.integers(0, 1))
    rows = [margin + row for row in (*before, titles, *rows[:2], *between, rows[2], *after)]
    if form == "xlsx":
        return as_workbook(rows), "roster.xlsx"
    end = draw(st.sampled_from(["\n", "\r\n", "\r"]))
    quoting = draw(st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]))
    if form == "pasted":
        return as_text(rows, "\t", end), None
    unmarked = ["utf-16-le", "utf-16-be"]
    if pad == "\xa0":  # so many no-break spaces can make chardet mistake the byte order
        unmarked = []
    encoding = draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", *unmarked, "cp1252", "mac_roman"]))
    return as_text(rows, draw(st.sampled_from(",;\t|")), end, quoting).encode(encoding), "roster.csv"


@pytest.fixture
def empty(new):
    return new()


@pytest.fixture
def clean(empty):
    return read_back(empty, as_text([TITLES, *ROWS]))


@SHARED_FILES
@given(saved_somehow())
def test_every_way_of_saving_gives_the_clean_roster(empty, clean, saved):
    assert read_back(empty, *saved) == clean
    assert [clean[1][key] for key in ("name", "number", "out_until")] == ["José Peñasco", "00", "2028-03-31"]


SOUND = [
    as_text([TITLES, *ROWS]).encode(),
    as_workbook([TITLES, *ROWS]),
    b'[{"name": "A", "traits": [], "suit": null}]',
]


@st.composite
def spoiled(draw):
    data = bytearray(draw(st.sampled_from(SOUND)))
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(data)))
        data[at : at + draw(st.integers(0, 9))] = draw(st.binary(max_size=4) | st.sampled_from([b'"', b",", b"\n"]))
    return bytes(data)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["name", "traits", "points", "suit", "skills", "AGY", "nagging"]), inner)
    ),
)


@settings(SHARED_FILES, max_examples=250)
@given(st.binary() | spoiled() | JSON.map(lambda value: json.dumps([value]).encode()))
def test_any_bytes_give_a_roster_or_a_refusal_that_changes_nothing(empty, data):
    before = everything(empty)
    try:
        assert all(player["name"] for player in read_back(empty, data))
    except Refusal as refusal:
        assert str(refusal).encode(errors="replace").rstrip().endswith((b".", b"?"))
    assert everything(empty) == before


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("José Peña, Zoë O’Brien, François Müller", "cp1252"),
        ("José Peña, Inés López", "mac_roman"),
        ("José Peña, Inés López", "utf-16-le"),
        ("José Peña, Inés López", "utf-16-be"),
        ("김민준, 이서연, 박지훈", "euc_kr"),
        ("Иван Петров, Ольга Смирнова", "cp1251"),
        ("Νίκος Παππάς, Ελένη Σπύρου", "cp1253"),
        ("さくら ヤマダ, 鈴木 ゆき", "cp932"),
    ],
)
def test_a_guessed_encoding_is_named(names, encoding):
    text, note = encodings.decode(f"Name\n{names}\n".encode(encoding), "roster.csv")
    assert text == f"Name\n{names}\n"
    assert encodings.ENCODINGS[encoding] in note


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Petr Čech", "cp1250"),
        ("Ayşe Demir", "cp1254"),
        ("Inés Müller", "cp850"),
        ("王小明", "gb2312"),
        ("Zoë", "latin-1"),
    ],
)
def test_any_other_encoding_comes_with_a_word_to_check_and_can_be_chosen(empty, name, encoding):
    data = f"Name\n{name}\n".encode(encoding)
    assert read_back(empty, data, encoding=encoding)[0]["name"] == name
    assert "If that is wrong, choose another encoding." in import_text(empty, data).said[-1]


def test_an_accent_far_down_a_file_still_decides_its_encoding():
    text = "Name\n" + "Abe Inkwell\n" * 30_000 + "José Peña\n"
    assert encodings.decode(text.encode(), "roster.csv") == (text, "")


def test_json_may_wrap_its_list_and_hold_any_colon(empty):
    text = '{"players": [{"name": "Abe", "notes": "a: b\\u003A c"}]}'
    assert read_back(empty, text, "a.json")[0]["notes"] == "a: b: c"


@pytest.mark.parametrize("text", ["03/04/2028", "3-4-28", "27-Mar-28"])
def test_a_date_with_two_readings_is_refused(text):
    with pytest.raises(Refusal, match="either of two dates"):
        parse_date(text, 2028)


def test_the_order_of_dates_can_be_chosen(empty):
    text = "Name,Out until\nAbe,03/04/2028\n"
    assert read_back(empty, text, dates="day first")[0]["out_until"] == "2028-04-03"
    assert read_back(empty, text, dates="month first")[0]["out_until"] == "2028-03-04"


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Abe Inkwell\n\n Bob Smith, Jr. \n", ["Abe Inkwell", "Bob Smith, Jr."]),
        ("1. Abe Inkwell\r\n2. Vi Zephyr", ["Abe Inkwell", "Vi Zephyr"]),
        ('"Lefty" Inkwell\nVi "Zip" Zephyr', ['"Lefty" Inkwell', 'Vi "Zip" Zephyr']),
        ('Name,Pos\n"Abe Inkwell" ,P\n', ["Abe Inkwell"]),
    ],
)
def test_a_pasted_list(empty, text, names):
    assert [player["name"] for player in read_back(empty, text, None)] == names


def test_rows_with_no_header_need_the_users_word_for_their_columns(empty):
    text = "12\tRosa Pinwheel\tSS\t13\n00\tDell Oxbow\tC\t8\n"
    assert [heading.read_as for heading in importing.headings(empty.store, Source(pasted=text))] == [
        "",
        "Name",
        "Position",
        "",
    ]
    with pytest.raises(Refusal, match="no header row"):
        read_back(empty, text, None)
    dell = read_back(empty, text, None, titles=("Number", "Name", "Position", "AGY"))[1]
    assert (dell["number"], dell["attributes"]["AGY"]) == ("00", 8)


def test_a_row_with_no_team_among_several_is_not_guessed(empty):
    with pytest.raises(Refusal, match="Row 3, Team"):
        import_text(empty, "Team,Name\nHerons,Rosa\n,Dell\nOwls,Abe\n")


def test_cells_under_no_title_are_reported(empty):
    assert "Unknown columns, left out: column B." in import_text(empty, "Name,,Pos\nAbe,9,P\n").said


def test_skipping_a_wrong_namesake_leaves_the_other_alone(herons):
    text = "Name,No,STR\nRosa Pinwheel,12,lots\nRosa Pinwheel,13,5\nDell Oxbow,00,14\n"
    done = herons.run(ImportRoster(Source(pasted=text), skips_wrong=True))
    assert [outcome.fate for outcome in done.result] == ["wrong", "added", "updated"]
    assert done.result[2].detail == "STR 13 → 14"
    assert [(player["number"], player["attributes"]["STR"]) for player in table(herons)[::3]] == [("12", 10), ("13", 5)]


def test_a_stopped_import_changes_nothing(empty):
    before = everything(empty)
    empty.on_progress = lambda share: share < 0.7
    with pytest.raises(Refusal, match="Stopped"):
        import_text(empty, as_text([TITLES, *ROWS]))
    assert everything(empty) == before


@pytest.mark.parametrize(
    "text", ["Name,Surname\nAbe,Inkwell", "First,Name\nAbe,Inkwell", "Name,Last\nAbe Inkwell,Inkwell"]
)
def test_a_name_column_beside_a_part_of_the_name_loses_nothing(empty, text):
    assert read_back(empty, text)[0]["name"] == "Abe Inkwell"


def test_a_short_year_is_never_taken_to_come_first():
    assert parse_date("15-06-28", 2026) == date(2028, 6, 15)
    with pytest.raises(Refusal, match="year in full"):
        parse_date("27/06/15", 2026)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Name,Pos\nOwls,\nAbe,P\nVi,C", "nothing else: row 2 (“Owls”)"),
        ("Name,Pos\nAbe,P\nLast updated 3 May", "Left out as headings or totals: row 3"),
        ("Name,No,Notes\nBob Smith, Jr.,24", "pushed the cells along: row 2 (“Jr.”)"),
        ('Name,Notes\nAbe,"tall\nVi Zephyr,6 ft 2"', "swallowed the next rows: row 2"),
        ("12 Abe Inkwell\nVi Zephyr", "column of its own: row 1"),
    ],
)
def test_a_suspect_row_gets_a_warning(empty, text, said):
    assert said in " ".join(import_text(empty, text).said)


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b'[{"name": "Abe", "number": 1, "name": "Vi"}]', "same key twice"),
        (b'[{"name": "Abe"}] [{"name": "Vi"}]', "trailing characters"),
        (b"Name    Pos\nAbe Inkwell   P", "lined up with spaces"),
        (b"Name,No\nAbe,#REF!", "error #REF!"),
        (b"Spieler;Nummer\nAbe;12", "no header row with a Name"),
    ],
)
def test_what_would_be_misread_is_refused(empty, data, why):
    with pytest.raises(Refusal, match=why):
        import_text(empty, data)


def test_a_name_typed_without_its_accent_updates_that_player(herons):
    assert "Took Ines Hayloft in row 2 to be Inés Hayloft." in import_text(herons, "Name,STR\nInes Hayloft,4").said
    assert [(player["name"], player["attributes"]["STR"]) for player in table(herons)[2:]] == [("Inés Hayloft", 4)]
