"""What a player gathers beside their sheet: a portrait, the group's notes, and the record of each trait."""

from dataclasses import dataclass
from datetime import date

from sideline.rules.dates import check_date
from sideline.rules.refusal import check_range, parse_text, require

MOST_SEED = 2**31


@dataclass(frozen=True)
class PortraitChoice:
    """A player who has none has the face that their id gives."""

    player_id: int
    seed: int
    picture_id: int | None = None  # the user's picture, which takes the place of the drawn face
    id: int = 0


@dataclass(frozen=True)
class Note:
    player_id: int
    day: date
    text: str
    is_gm_only: bool = False  # kept off the table display, paper and whatever is shared
    id: int = 0


@dataclass(frozen=True)
class TraitUsage:
    player_id: int
    trait: str
    uses: int = 0
    challenges: int = 0  # in which a point of it was spent
    won: int = 0  # of those
    id: int = 0


def validate_portrait(choice: PortraitChoice) -> None:
    check_range("A portrait's seed", choice.seed, 0, MOST_SEED)


def validate_note(note: Note) -> None:
    check_date(note.day)
    require(bool(parse_text("A note", note.text).strip()), "A note needs some words.")


def validate_usage(usage: TraitUsage) -> None:
    require(usage.uses >= 0 and 0 <= usage.won <= usage.challenges, "A trait's counts do not add up.")
