"""The columns of a roster file, under all the names that people give them."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from sideline.rules.refusal import Refusal
from sideline.rules.sports import Ratings, Sport, plain_name

# Each field's titles: first the one that an export writes, then the others that people use.
FIELDS = {
    "team": ("Team", "Team name", "Club"),
    "name": ("Name", "Player", "Player name", "Full name", "Character", "Pilot", "Names", "Players"),
    "first": ("First name", "First", "Given name", "Forename"),
    "last": ("Last name", "Last", "Surname", "Family name"),
    "number": ("Number", "No", "Num", "Nr", "Jersey", "Jersey number", "Shirt number"),
    "position": ("Position", "Pos"),
    "traits": ("Traits", "Trait"),
    "points_left": ("Trait points left", "Points left"),
    "nagging": ("Nagging", "Nagging injuries"),
    "out_until": ("Out until", "Back on"),
    "notes": ("Notes", "Note", "Comments", "Comment"),
    "played_by": ("Played by",),
    "starter": ("Starter",),
    "resting": ("Resting",),
    "bats": ("Bats",),
    "throws": ("Throws",),
    "suit": ("Suit",),
    "ma": ("MA", "Movement allowance"),
    "maneuver": ("Maneuver", "Maneuver value", "Manoeuvre", "MV"),
    "frame": ("Frame",),
    "attacks": ("Attacks",),
    "born": ("Born", "Birth date", "Date of birth", "DOB"),
    "age": ("Age",),
}
# Format 1 ignored these columns. So a campaign's own rating of that name comes first, and a bad cell is left out.
AGE_FIELDS = ("born", "age")
SHORT_TITLES = {"B": "bats", "T": "throws"}  # too short to be sure of without a look at the cells
SUIT_FIELDS = ("suit", "ma", "maneuver", "frame", "attacks")
NEW_ATTRIBUTE = "attribute"
_FIELD_OF = {plain_name(name): key for key, names in FIELDS.items() for name in names if key not in AGE_FIELDS}
_AGE_FIELD_OF = {plain_name(name): key for key in AGE_FIELDS for name in FIELDS[key]}


class Column(NamedTuple):
    kind: Literal["field", "attribute", "skill"]
    key: str


@dataclass
class Header:
    ratings: Ratings  # the campaign's, with those that the header adds or changes
    columns: dict[int, Column] = field(default_factory=dict)
    titles: dict[Column, str] = field(default_factory=dict)


def field_of(title: str) -> str | None:
    if title.strip() in ("#", "№"):
        return "number"
    return _FIELD_OF.get(plain_name(title))


def check_not_a_column(name: str) -> str:
    if field_of(name) or plain_name(name) == NEW_ATTRIBUTE:
        raise Refusal(f"“{name.strip()}” already has a meaning in roster files. Choose another name.")
    return name


def header_score(cells: list[str], ratings: Ratings) -> int:
    """Returns the number of known titles in a row, or 0 if none of them gives a player's name."""
    cells = [cell for cell in cells[:200] if len(cell) < 200]
    fields = [field_of(cell) for cell in cells]
    if "name" not in fields and "last" not in fields:
        return 0
    return sum(1 for key, cell in zip(fields, cells, strict=True) if key or ratings.find_attribute(cell))


def parse_header(cells: list[str], sport: Sport, ratings: Ratings) -> Header:
    header = Header(_with_new_ratings(cells, ratings))
    for index, title in enumerate(cell.strip() for cell in cells):
        column = _column(title, sport, header.ratings)
        if column is None:
            continue
        if column in header.titles:
            raise Refusal(f"The columns “{header.titles[column]}” and “{title}” mean the same. Keep one of them.")
        header.columns[index] = column
        header.titles[column] = title
    return header


def known_titles(sport: Sport, ratings: Ratings) -> list[str]:
    """Returns everything that a column can be read as."""
    fields = [names[0] for key, names in FIELDS.items() if _is_used(key, sport)]
    skills = [skill.name for skill in ratings.skills]
    split = fields.index("Traits")
    return [*fields[:split], *ratings.attributes, *skills, *fields[split:]]


def read_as(title: str, titles: list[str], sport: Sport, ratings: Ratings) -> str:
    """Returns the known title that this one stands for, the title itself if it adds a rating, or else nothing."""
    bracketed_name, _ = _split_brackets(title)
    try:
        column = _column(title.strip(), sport, _with_new_ratings(titles, ratings))
    except Refusal:  # some title adds a rating that is not allowed, which the import will report
        return title.strip() if bracketed_name else read_as(title, [], sport, ratings)
    if column is None:
        return ""
    if column.kind == "field":
        return FIELDS[column.key][0]
    return title.strip() if bracketed_name else column.key


def _split_brackets(title: str) -> tuple[str, str]:
    """Splits `Bunting (COOR)` into its name and its note. Any other title gives two empty strings."""
    match = re.fullmatch(r"([^()]+)\(([^()]+)\)", title.strip())
    if not match or field_of(match[1]):
        return "", ""
    return match[1].strip(), match[2].strip()


def _with_new_ratings(cells: list[str], ratings: Ratings) -> Ratings:
    pairs = [(name, note) for name, note in map(_split_brackets, cells) if name]
    for name, note in pairs:
        if plain_name(note) == NEW_ATTRIBUTE and not ratings.find_attribute(name):
            ratings = ratings.with_attribute(name)
    for name, note in pairs:
        if not ratings.find_attribute(note) or ratings.find_attribute(name):
            continue
        ratings = ratings.with_skill_on(name, note) if ratings.find_skill(name) else ratings.with_skill(name, note)
    return ratings


def _is_used(key: str, sport: Sport) -> bool:
    return "suit" in sport.player_fields or key not in SUIT_FIELDS


def _column(title: str, sport: Sport, ratings: Ratings) -> Column | None:
    if key := field_of(title):
        return Column("field", key) if _is_used(key, sport) else None
    name, note = _split_brackets(title)
    if not (plain_name(note) == NEW_ATTRIBUTE or ratings.find_attribute(note)):
        name = title
    if attribute := ratings.find_attribute(name):
        return Column("attribute", attribute)
    if skill := ratings.find_skill(name):
        return Column("skill", skill.name)
    key = _AGE_FIELD_OF.get(plain_name(title))
    return Column("field", key) if key else None
