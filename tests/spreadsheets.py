"""A small roster, and the means to save it as people do and to read it back."""

import csv
import io
from datetime import date

import openpyxl

from helpers import import_text, table
from sideline.services.files.importing import ImportRoster, Source

TITLES = ["Team", "Name", "Number", "Position", "AGY", "END", "Traits", "Nagging", "Out until", "Notes"]
ROWS = [
    ["Herons", "Rosa Pinwheel", "12", "SS", 13, 9, "Calm 4; Loyal 2; Vain 1", "AGY; AGY", "", 'Says "hi", often'],
    ["Herons", "José Peñasco", "00", "C", 8, 12, "Calm 3; Loyal 2; Proud 2", "", date(2028, 3, 31), ""],
    ["Owls", "Abe O'Inkwell", "7", "P", 10, 10, "Shy 4; Loyal 2; Vain 1", "END", "season", "Two\nlines"],
]


def as_text(rows, separator=",", end="\n", quoting=csv.QUOTE_MINIMAL):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator="\r\n", quoting=quoting).writerows(rows)
    return out.getvalue().replace("\r\n", end)


def as_workbook(rows, change=lambda sheet: None):
    book = openpyxl.Workbook()
    out = io.BytesIO()
    for row in rows:
        book.active.append([cell if cell != "" else None for cell in row])
    change(book.active)
    book.save(out)
    return out.getvalue()


def read_back(runner, data, name="roster.csv", **reading):
    """The roster that a file gives, with the campaign left as it was."""
    if name:
        import_text(runner, data, name, **reading)
    else:
        runner.run(ImportRoster(Source(pasted=data, **reading)))
    roster = table(runner)
    runner.undo()
    return roster
