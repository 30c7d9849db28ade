"""A player as one JSON object, and that object as a spreadsheet row. JSON is imported by way of the row."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

import msgspec

from sideline.exchange import cells
from sideline.exchange.columns import FIELDS, NEW_ATTRIBUTE, SUIT_FIELDS
from sideline.rules.players import Sheet
from sideline.rules.sports import Ratings, Sport
from sideline.rules.suits import Attack, Suit

Figure = int | float | str  # checked as a cell is, so 9.0 and "9" are read too


@dataclass(frozen=True)
class Points:
    name: str
    points: Figure


@dataclass(frozen=True)
class SuitFigures:
    """A roster has no pictures, so no silhouette."""

    name: str
    ma: int
    maneuver: int
    frame: int
    attacks: tuple[Attack, ...]


@dataclass(frozen=True)
class Record:
    """These names are the keys of a roster export, which other programs rely on."""

    team: str | None = None
    name: str | None = None
    number: str | int | None = None
    position: str | None = None
    attributes: dict[str, Figure | None] = field(default_factory=dict)
    current: object = None
    skills: dict[str, Figure | None] = field(default_factory=dict)
    traits: list[Points] = field(default_factory=list)
    nagging: list[str] | None = None
    out_until: str | msgspec.UnsetType | None = msgspec.UNSET
    notes: str | None = None
    played_by: str | None = None
    starter: bool | None = None
    resting: bool | None = None
    trait_points_left: dict[str, Figure] = field(default_factory=dict)
    bats: str | None = None
    throws: str | None = None
    suit: SuitFigures | None = None
    skill_attributes: dict[str, str] = field(default_factory=dict)  # of the skills that the campaign added or moved
    born: str | None = None


def record_of(sheet: Sheet, team: str, sport: Sport) -> Record:
    player = sheet.player
    ratings = sheet.ratings
    until = sheet.out_until
    return Record(
        team=team,
        name=player.name,
        number=player.number,
        position=player.position,
        attributes={name: player.base(name) for name in ratings.attributes},
        current={name: sheet.current(name) for name in ratings.attributes},
        skills={skill.name: player.rank(skill.name) for skill in ratings.skills},
        traits=[Points(trait.name, trait.points) for trait in player.traits],
        nagging=[injury.attribute for injury in sheet.nagging],
        out_until=until.isoformat() if isinstance(until, date) else until,
        notes=player.notes,
        played_by=player.played_by,
        starter=player.starter,
        resting=player.resting_since is not None,
        trait_points_left={trait.name: trait.left for trait in player.traits},
        bats=player.bats,
        throws=player.throws,
        suit=_figures_of(player.suit) if player.suit else None,
        born=player.born.isoformat() if player.born else None,
        skill_attributes=_moved_skills(sport, ratings),
    )


def _figures_of(suit: Suit) -> SuitFigures:
    return SuitFigures(suit.name, suit.ma, suit.maneuver, suit.frame, suit.attacks)


def blank_record(sport: Sport, ratings: Ratings) -> Record:
    """Returns an empty record with every attribute and skill of the campaign."""
    return Record(
        attributes=dict.fromkeys(ratings.attributes),
        skills=dict.fromkeys(skill.name for skill in ratings.skills),
        skill_attributes=_moved_skills(sport, ratings),
    )


def _moved_skills(sport: Sport, ratings: Ratings) -> dict[str, str]:
    return {skill.name: skill.attribute for skill in ratings.skills if skill not in sport.ratings.skills}


def row_of(record: Record, sport: Sport, *, say_none: bool = False) -> dict[str, object]:
    """Returns the record's cells, by column title.

    An empty cell changes nothing on import, so `say_none` writes “none” where the record says that there is no injury.
    """
    identity = {"team": record.team, "name": record.name, "number": record.number, "position": record.position}
    return _by_title(identity) | _rating_cells(record, sport) | _by_title(_detail_cells(record, sport, say_none))


def _by_title(cell_of_field: Mapping[str, object]) -> dict[str, object]:
    return {FIELDS[key][0]: cell for key, cell in cell_of_field.items()}


def _rating_cells(record: Record, sport: Sport) -> dict[str, object]:
    """Returns the attributes and skills. The title of one that the campaign added says what it is."""
    row: dict[str, object] = {}
    for name, value in record.attributes.items():
        title = name if sport.ratings.find_attribute(name) else f"{name} ({NEW_ATTRIBUTE})"
        row[title] = value
    for name, rank in record.skills.items():
        title = f"{name} ({record.skill_attributes[name]})" if name in record.skill_attributes else name
        row[title] = rank
    return row


def _detail_cells(record: Record, sport: Sport, say_none: bool) -> dict[str, object]:
    no_injury = cells.NONE if say_none else ""
    yes_no = {True: "yes", False: "no", None: ""}
    row: dict[str, object] = {
        "traits": cells.spell_points((trait.name, trait.points) for trait in record.traits),
        "nagging": "" if record.nagging is None else ("; ".join(record.nagging) or no_injury),
        "out_until": "" if record.out_until is msgspec.UNSET else (record.out_until or no_injury),
        "notes": record.notes,
        "played_by": record.played_by,
        "starter": yes_no[record.starter],
        "resting": yes_no[record.resting],
        "points_left": cells.spell_points(record.trait_points_left.items()),
    }
    if "bats" in sport.player_fields or record.bats or record.throws:
        row |= {"bats": record.bats, "throws": record.throws}
    if "suit" in sport.player_fields:
        row |= dict.fromkeys(SUIT_FIELDS)
    if suit := record.suit:
        attacks = "; ".join(cells.spell_attack(**msgspec.to_builtins(attack)) for attack in suit.attacks)
        row |= {"suit": suit.name, "ma": suit.ma, "maneuver": suit.maneuver, "frame": suit.frame, "attacks": attacks}
    return row | {"born": record.born}
