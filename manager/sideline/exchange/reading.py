"""From a roster file, however it was saved, to a header and numbered rows of text."""

import codecs
import csv
import io
import re
from dataclasses import dataclass, fields
from itertools import islice
from pathlib import Path

import msgspec

from sideline.exchange.cells import guard
from sideline.exchange.columns import how_like_a_header
from sideline.exchange.records import Record, row_of
from sideline.rules.campaign import Campaign
from sideline.rules.refusal import Refusal

MOST_BYTES = 20_000_000
MOST_ROWS = 100_000
_HEADER_WITHIN = 50
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_RETROSHEET = ["", "Last name", "First name", "Bats", "Throws", "Team", "Position"]


@dataclass(frozen=True)
class Grid:
    header: list[str]
    rows: list[tuple[int, list[str]]]  # each with the number that a spreadsheet gives it


def read_grid(path: Path, campaign: Campaign) -> Grid:
    text = _decode(_read(path), path.name)
    if not text.strip():
        raise Refusal(f"{path.name} is empty.")
    if path.suffix.lower() == ".json" or re.match(r"\s*\[\s*[{\]]", text):
        grid = _from_json(text, path.name, campaign)
    else:
        grid = _from_table(text, path, campaign)
    if len(grid.rows) > MOST_ROWS:
        raise Refusal(f"{path.name} has more than {MOST_ROWS:,} rows, which is the limit for a roster.")
    return grid


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from error
    if len(data) > MOST_BYTES:
        raise Refusal(f"{path.name} is larger than {MOST_BYTES // 1_000_000} MB, which is the limit for a roster.")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise Refusal(f"{path.name} is a workbook. Save the sheet as CSV, and import that.")
    if data.startswith(b"SQLite format 3"):
        raise Refusal(f"{path.name} is a campaign or another database, not a roster.")
    return data


def _decode(data: bytes, name: str) -> str:
    # No guessing library: they misread short Windows-1252 files, which is what Excel saves.
    encodings = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1] or ["utf-8", "cp1252"]
    if len(encodings) > 1 and b"\0" in data[:2]:
        encodings = ["utf-16-le" if data[0] else "utf-16-be"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.rstrip("\x1a")  # DOS ended its files with this
    raise Refusal(f"{name} is not text that Sideline can read. Save it as CSV UTF-8.")


def _split(text: str, delimiter: str, most: int) -> tuple[list[list[str]], str | None]:
    """The rows as far as they can be read, and what stopped the reading."""
    rows: list[list[str]] = []
    try:
        for row in islice(
            csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True), most
        ):
            rows.append(row)
    except csv.Error as error:
        cause = "a cell is far too long" if "limit" in str(error) else "a quotation mark is unclosed or out of place"
        return rows, f"Row {len(rows) + 1} cannot be read: {cause}."
    return rows, None


def _from_table(text: str, path: Path, campaign: Campaign) -> Grid:
    best, delimiter, header_at = 0, ",", -1
    for candidate in ",;\t|":
        for index, row in enumerate(_split(text, candidate, _HEADER_WITHIN)[0]):
            if (score := how_like_a_header(row, campaign.ratings)) > best:
                best, delimiter, header_at = score, candidate, index
    # Twice the limit leaves room for blank rows without reading an endless file to its end.
    rows, problem = _split(text, delimiter, 2 * MOST_ROWS + _HEADER_WITHIN + 1)
    if problem:
        raise Refusal(problem)
    if len(rows) > 2 * MOST_ROWS + _HEADER_WITHIN:
        raise Refusal(f"{path.name} has more than {MOST_ROWS:,} rows, which is the limit for a roster.")
    filled = [(number, row) for number, row in enumerate(rows, 1) if number > header_at + 1 and "".join(row).strip()]
    if best:
        return Grid(rows[header_at], filled)
    if path.suffix.lower() == ".ros" or (filled and re.fullmatch(r"[a-z'-]{5}\d{3}", filled[0][1][0].strip())):
        return _from_retrosheet(filled)
    raise Refusal(f"{path.name} has no header row with a Name column (or Player, or First name and Last name).")


def _from_retrosheet(rows: list[tuple[int, list[str]]]) -> Grid:
    for number, row in rows:
        if len(row) < len(_RETROSHEET):
            raise Refusal(
                f"Row {number} has {len(row)} of a Retrosheet roster's 7 fields: "
                "id, last name, first name, bats, throws, team and position."
            )
    # Retrosheet marks an unknown hand with a question mark.
    return Grid(
        _RETROSHEET, [(number, ["", *("" if cell == "?" else cell for cell in row[1:])]) for number, row in rows]
    )


def _from_json(text: str, name: str, campaign: Campaign) -> Grid:
    try:
        objects = msgspec.json.decode(text, type=list[dict[str, object]])
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refusal(f"{name} is not a JSON list of players: {error}.") from error
    known, rows = {each.name for each in fields(Record)}, []
    for number, plain in enumerate(objects[: MOST_ROWS + 1], 1):
        try:
            record = msgspec.convert(plain, Record)
        except msgspec.ValidationError as error:
            raise Refusal(f"Row {number}: {error}.") from error
        rows.append(row_of(record, campaign.sport, say_none=True) | {key: "" for key in plain if key not in known})
    header = list(dict.fromkeys(title for row in rows for title in row)) or ["Name"]
    texts = [["" if row.get(title) is None else guard(str(row[title])) for title in header] for row in rows]
    return Grid(header, list(enumerate(texts, 1)))
