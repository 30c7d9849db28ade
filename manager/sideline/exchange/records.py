"""A player as one JSON object, and that object as a spreadsheet row. JSON is imported by way of the row."""

from dataclasses import dataclass, field
from datetime import date

import msgspec

from sideline.exchange import cells
from sideline.exchange.columns import FIELDS, NEW_ATTRIBUTE, SUIT_FIELDS
from sideline.rules.players import Sheet
from sideline.rules.sports import Ratings, Sport
from sideline.rules.suits import Suit

Figure = int | float | str  # checked as a cell is, so 9.0 and "9" are read too


@dataclass(frozen=True)
class Points:
    name: str
    points: Figure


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
    suit: Suit | None = None
    skill_attributes: dict[str, str] = field(default_factory=dict)  # of the skills that the campaign added or moved


def record_of(sheet: Sheet, team: str, sport: Sport) -> Record:
    player, ratings, until = sheet.player, sheet.ratings, sheet.out_until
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
        suit=player.suit,
        skill_attributes=_moved_skills(sport, ratings),
    )


def blank_record(sport: Sport, ratings: Ratings) -> Record:
    """With every key and column that a player of this campaign has."""
    return Record(
        attributes=dict.fromkeys(ratings.attributes),
        skills=dict.fromkeys(skill.name for skill in ratings.skills),
        skill_attributes=_moved_skills(sport, ratings),
    )


def _moved_skills(sport: Sport, ratings: Ratings) -> dict[str, str]:
    return {skill.name: skill.attribute for skill in ratings.skills if skill not in sport.ratings.skills}


def row_of(record: Record, sport: Sport, *, say_none: bool = False) -> dict[str, object]:
    """The record's cells by column title. An empty cell changes nothing, so JSON's “no injury” must `say_none`."""
    nothing = cells.NONE if say_none else ""
    yes_no = {True: "yes", False: "no", None: ""}
    before: dict[str, object] = {key: getattr(record, key) for key in ("team", "name", "number", "position")}
    ratings: dict[str, object] = {
        name if sport.ratings.find_attribute(name) else f"{name} ({NEW_ATTRIBUTE})": value
        for name, value in record.attributes.items()
    }
    for name, rank in record.skills.items():
        ratings[f"{name} ({record.skill_attributes[name]})" if name in record.skill_attributes else name] = rank
    after: dict[str, object] = {
        "traits": cells.spell_points((trait.name, trait.points) for trait in record.traits),
        "nagging": "" if record.nagging is None else "; ".join(record.nagging) or nothing,
        "out_until": "" if record.out_until is msgspec.UNSET else record.out_until or nothing,
        "notes": record.notes,
        "played_by": record.played_by,
        "starter": yes_no[record.starter],
        "resting": yes_no[record.resting],
        "points_left": cells.spell_points(record.trait_points_left.items()),
    }
    if "bats" in sport.player_fields or record.bats or record.throws:
        after |= {"bats": record.bats, "throws": record.throws}
    if "suit" in sport.player_fields:
        after |= dict.fromkeys(SUIT_FIELDS)
    if suit := record.suit:
        attacks = "; ".join(cells.spell_attack(**msgspec.to_builtins(attack)) for attack in suit.attacks)
        after |= {"suit": suit.name, "ma": suit.ma, "maneuver": suit.maneuver, "frame": suit.frame, "attacks": attacks}
    titled = [{FIELDS[key][0]: cell for key, cell in part.items()} for part in (before, after)]
    return titled[0] | ratings | titled[1]
