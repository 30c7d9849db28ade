"""What a sport declares about itself, and the attributes and skills that its players are rated in."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple

from sideline.rules.feats import CareerFacts
from sideline.rules.options import Topic
from sideline.rules.refusal import Refusal, parse_line
from sideline.rules.stat_tables import StatTable
from sideline.rules.statistics import GameLines, Statistic
from sideline.rules.wording import fold, listed

if TYPE_CHECKING:  # to keep start-up quick
    from sideline.rules.history import HistoryFacts
    from sideline.rules.typed_lines import LineForm

MAX_RANK = 10
AVERAGE_ATTRIBUTE = 10
MOST_ATTRIBUTES = 12
MOST_SKILLS = 60
# The rules roll these as d10 checks, whatever attribute a campaign gives them.
_ALWAYS_CHECKS = ("Athletics", "Fighting", "Melee", "Gunnery", "Missiles", "Piloting")
_OTHER_NAMES = {
    "strength": "str",
    "coordination": "coor",
    "coord": "coor",
    "agility": "agy",
    "agi": "agy",
    "endurance": "end",
    "reflexes": "ref",
    "reflex": "ref",
    "advance": "advancing",
    "stealing": "basestealing",
}


def plain_name(name: str) -> str:
    """Returns a rating's or column's name without case, accents, spaces or punctuation, under its usual spelling."""
    plain = re.sub(r"[\W_]+", "", fold(name))
    return _OTHER_NAMES.get(plain, plain)


def highest(attribute: str) -> int:
    return 10 if attribute == "REF" else 20


@dataclass(frozen=True)
class Skill:
    name: str
    attribute: str
    is_check: bool = False  # rolled as d10 + bonus, not as a pool of d20s


@dataclass(frozen=True)
class Ratings:
    """The attributes and skills that a campaign uses."""

    attributes: tuple[str, ...]
    skills: tuple[Skill, ...]

    def find_attribute(self, name: str) -> str | None:
        wanted = plain_name(name)
        return next((attribute for attribute in self.attributes if plain_name(attribute) == wanted), None)

    def find_skill(self, name: str) -> Skill | None:
        for skill in self.skills:
            if skill.name == name:
                return skill
        wanted = plain_name(name)
        return next((skill for skill in self.skills if plain_name(skill.name) == wanted), None)

    def parse_attribute(self, name: str) -> str:
        if found := self.find_attribute(name):
            return found
        raise Refusal(f"“{name}” is not an attribute here. This campaign has {listed(self.attributes)}.")

    def parse_skill(self, name: str) -> Skill:
        if found := self.find_skill(name):
            return found
        raise Refusal(f"This campaign has no skill called “{name}”.")

    def with_attribute(self, name: str) -> "Ratings":
        if len(self.attributes) >= MOST_ATTRIBUTES:
            raise Refusal(f"A campaign can have {MOST_ATTRIBUTES} attributes.")
        return replace(self, attributes=(*self.attributes, self._parse_new("An attribute's name", name, 12)))

    def with_skill(self, name: str, attribute: str) -> "Ratings":
        if len(self.skills) >= MOST_SKILLS:
            raise Refusal(f"A campaign can have {MOST_SKILLS} skills.")
        attribute = self.parse_attribute(attribute)
        skill = Skill(self._parse_new("A skill's name", name, 40), attribute, attribute == "REF")
        return replace(self, skills=(*self.skills, skill))

    def with_skill_on(self, name: str, attribute: str) -> "Ratings":
        """Returns the ratings with a skill moved to another attribute."""
        old = self.parse_skill(name)
        attribute = self.parse_attribute(attribute)
        is_check = attribute == "REF" or (old.is_check and old.name in _ALWAYS_CHECKS)
        new = Skill(old.name, attribute, is_check)
        return replace(self, skills=tuple(new if skill == old else skill for skill in self.skills))

    def without(self, name: str) -> "Ratings":
        if users := [skill.name for skill in self.skills if skill.attribute == name]:
            raise Refusal(f"{name} is the attribute of {listed(users)}. Change that first.")
        return Ratings(
            tuple(attribute for attribute in self.attributes if attribute != name),
            tuple(skill for skill in self.skills if skill.name != name),
        )

    def _parse_new(self, what: str, name: str, limit: int) -> str:
        name = parse_line(what, name, required=True, limit=limit)
        # These names head roster columns and fill its lists, where other punctuation has a meaning.
        if not re.fullmatch(r"[^\W\d_][\w '’-]*", name):
            raise Refusal(f"{what} starts with a letter, and holds only letters, digits, spaces and hyphens.")
        if self.find_attribute(name) or self.find_skill(name):
            raise Refusal(f"This campaign already has {name}.")
        return name


class PositionGroup(NamedTuple):
    """Positions whose players can replace each other."""

    positions: tuple[str, ...]
    skills: tuple[str, ...]  # those that they live by, the chief one first


@dataclass(frozen=True)
class Sport:
    """The facts about a sport. Shared code reads these, and never asks which sport it has."""

    key: str
    title: str
    ratings: Ratings
    positions: dict[str, str]  # as written on a roster: in full
    lineup: tuple[tuple[str, ...], ...]  # each starting place: the positions that fill it, or () for any
    squad: tuple[str, ...]  # the positions of a generated team, in the order they are signed
    player_fields: tuple[str, ...]  # the optional parts of a player that it uses: "bats", "throws" or "suit"
    highest_number: int  # on a generated player's shirt
    rule_topics: tuple[Topic, ...]  # its own parts of the rulebook
    challenge_skills: tuple[str, str]  # those that the Challenge screen opens on
    allows_draws: bool
    days_between_games: int  # in a generated schedule
    usual_season_length: int  # in games for each team
    statistics: tuple[Statistic[Any], ...]  # all that is stored of a player's game
    season_columns: tuple[str, ...]  # the keys of those that the `stats` export has
    tables: tuple[StatTable, ...]  # a season's statistics, as screens, pages and exports show them
    score_statistic: str  # the key of the one that adds up to a team's score
    plays_series: bool = False  # whether teams meet for several days running, where the house rule has it so
    sets_games_aside: bool = False  # whether a game can begin at the table while others are unfinished
    position_groups: tuple[PositionGroup, ...] = ()  # the first one's skills serve for any position that is in none
    load_line_form: Callable[[], "LineForm"] | None = None  # how a paper game is typed in, if not as one plain table
    load_history: Callable[[], "HistoryFacts"] | None = None  # its awards and records, if not the plainest
    game_length: Callable[[GameLines], Fraction] = lambda _: Fraction(1)  # as a share of a full game
    careers: CareerFacts = field(default_factory=CareerFacts)

    @property
    def history(self) -> "HistoryFacts":
        from sideline.rules.history import plain_history  # here, to keep start-up quick

        return self.load_history() if self.load_history else plain_history(self.tables, self.score_statistic)

    def is_stock(self, name: str) -> bool:
        return name in self.ratings.attributes or any(skill.name == name for skill in self.ratings.skills)

    def parse_position(self, text: str) -> str:
        """Returns a known position under its usual spelling. Any other is the user's own and stays as typed."""
        text = parse_line("A position", text, limit=40)
        known = (short for short, full in self.positions.items() if text.casefold() in (short.lower(), full.lower()))
        return next(known, text)

    def has_lineup_room(self, position: str, starters: Iterable[str]) -> bool:
        """Says whether a starting place for this position is left once the starters' positions have theirs."""
        places = list(self.lineup)
        # Specialists first, so that an all-round outfielder takes whichever field is left.
        for taken in sorted(starters, key=self._places_for):
            if fitting := [place for place in places if not place or taken in place]:
                places.remove(fitting[0])
        return any(not place or position in place for place in places)

    def _places_for(self, position: str) -> int:
        return len([place for place in self.lineup if position in place])
