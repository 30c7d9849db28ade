"""A team's colours and the design of its crest."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from sideline.rules.colours import parse_colour
from sideline.rules.refusal import parse_line

Shape = Literal["shield", "roundel", "banner", "hexagon", "square"]
Pattern = Literal["star", "chevron", "bars", "stripes", "dots", "diamonds", "plain"]
SHAPES: tuple[Shape, ...] = get_args(Shape)
PATTERNS: tuple[Pattern, ...] = get_args(Pattern)
MOST_INITIALS = 3


class Colours(NamedTuple):
    name: str
    main: str
    trim: str


# A team from format 1 takes its design from its place in these three lists, so none of them may ever change.
USUAL_COLOURS = (
    Colours("Blue and gold", "#1f5fa8", "#f2c14e"),
    Colours("Rust and cream", "#b8480f", "#f7e3b5"),
    Colours("Green and lemon", "#2f7d32", "#f3e37c"),
    Colours("Purple and gold", "#7a3aa8", "#f4c95d"),
    Colours("Charcoal and amber", "#33373d", "#f5a623"),
    Colours("Rose and white", "#c2256e", "#ffffff"),
    Colours("Teal and coral", "#0b7c85", "#ffc9b5"),
    Colours("Gold and navy", "#e5ac1f", "#1c2f57"),
    Colours("Red and silver", "#c1202b", "#dfe3e8"),
    Colours("Sky and navy", "#6db7e8", "#16325c"),
    Colours("Brown and orange", "#65432a", "#ffa552"),
    Colours("Navy and red", "#1c2f57", "#ff7a70"),
    Colours("Lime and forest", "#9bc53d", "#1d4428"),
    Colours("Maroon and sky", "#7a1f3d", "#a8d8f0"),
    Colours("Orange and black", "#f2822c", "#22252a"),
    Colours("Forest and cream", "#17503a", "#efe6c8"),
    Colours("Indigo and mint", "#4a47c4", "#a5f0d3"),
    Colours("Silver and red", "#b9c0c9", "#a31621"),
    Colours("Olive and sand", "#6b6b1f", "#f1dca7"),
    Colours("Pink and plum", "#f09ab8", "#57204d"),
    Colours("Slate and lime", "#4c6275", "#cdea6b"),
    Colours("Mint and charcoal", "#62cfae", "#263238"),
    Colours("Plum and pink", "#57204d", "#f7b2cf"),
    Colours("Sand and brown", "#d9b982", "#55351c"),
    Colours("Royal and white", "#1463e0", "#ffffff"),
    Colours("Crimson and gold", "#961420", "#f2c14e"),
    Colours("Lilac and indigo", "#b39ae6", "#2f2a78"),
    Colours("Emerald and white", "#00845a", "#ffffff"),
    Colours("Lemon and green", "#f0dc4a", "#1f5e2c"),
    Colours("Petrol and orange", "#12485c", "#ff9f45"),
    Colours("Coral and navy", "#f4796b", "#1c2f57"),
    Colours("Black and silver", "#17181b", "#c9ced6"),
)


@dataclass(frozen=True)
class CrestDesign:
    main: str
    trim: str
    shape: Shape
    pattern: Pattern
    initials: str = ""  # if empty, they follow the team's name


def parse_design(design: CrestDesign) -> CrestDesign:
    initials = parse_line("The box for initials", design.initials, limit=MOST_INITIALS)
    return CrestDesign(parse_colour(design.main), parse_colour(design.trim), design.shape, design.pattern, initials)


def usual_design(team_id: int) -> CrestDesign:
    """Returns the design of a team that has none stored. An id is never reused, so it never changes."""
    place = team_id - 1
    colours = USUAL_COLOURS[place % len(USUAL_COLOURS)]
    return CrestDesign(colours.main, colours.trim, SHAPES[place % len(SHAPES)], PATTERNS[place % len(PATTERNS)])


def new_design(team_id: int, others: Iterable[CrestDesign]) -> CrestDesign:
    """Returns a new team's usual design, or the next whose colour fewer teams wear."""
    taken = set(others)
    wearers = Counter(design.main for design in taken)
    designs = (usual_design(team_id + step) for step in range(2 * len(USUAL_COLOURS)))
    return min(designs, key=lambda design: (design in taken, wearers[design.main]))


def initials_of(name: str) -> str:
    """Returns the first letters of a name's first and last words: HH for Harbor Herons, J for The Jaguars."""
    words: list[str] = re.findall(r"[^\W_]\S*", name)
    if len(words) > 1 and words[0].casefold() == "the":
        del words[0]
    if not words:
        return name[:1]
    letters = words[0][0] if len(words) == 1 else words[0][0] + words[-1][0]
    return letters.upper()[:MOST_INITIALS]
