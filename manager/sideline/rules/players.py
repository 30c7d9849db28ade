"""A player as written down, and as the injuries leave them on a given day."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from fractions import Fraction
from typing import Literal, NamedTuple

from sideline.rules.injuries import Injury
from sideline.rules.pools import Pool
from sideline.rules.refusal import Refusal, check_range, parse_line, parse_text
from sideline.rules.sports import AVERAGE_ATTRIBUTE, MAX_RANK, Ratings, Skill, Sport, highest
from sideline.rules.story_cards import StoryCard
from sideline.rules.suits import Suit
from sideline.rules.traits import Traits, spend
from sideline.rules.wording import long_date, short_date, signed

TextField = Literal["name", "number", "position", "played_by", "bats", "throws", "notes"]
OutUntil = date | Literal["season"] | None
SquadList = Literal["active", "injured", "reserve"]
Status = Literal["active", "injured", "reserve", "free_agent", "retired"]
Rating = Literal["standard", "star", "superstar"]
RATINGS: tuple[Rating, ...] = ("standard", "star", "superstar")
RATING_TITLES: dict[Rating, str] = {"standard": "Standard", "star": "Star", "superstar": "Superstar"}
HANDS = {"R": "Right", "L": "Left", "B": "Both"}


class Spell(NamedTuple):
    """A player's time with one team, which ended with a trade or a signing."""

    team_id: int | None
    number: str
    season: int  # in which it ended
    last_day: date


@dataclass(frozen=True)
class Player:
    team_id: int | None  # for a free agent, the last team, or None if there is none
    name: str
    number: str = ""  # text, because 00 is not 0
    position: str = ""
    attributes: dict[str, int] = field(default_factory=dict)
    skills: dict[str, int] = field(default_factory=dict)
    traits: Traits = ()
    suit: Suit | None = None
    notes: str = ""
    played_by: str = ""
    bats: str = ""
    throws: str = ""
    starter: bool = False
    resting_since: date | None = None
    released: bool = False  # a free agent, or retired
    retired: bool = False  # and so released too
    retrosheet_id: str = ""  # for a player who came from an event file
    spells: tuple[Spell, ...] = ()  # those that are over, the oldest first
    squad_list: SquadList = "active"  # which of the team's lists the player is on, unless released
    born: date | None = None
    rating: Rating = "standard"
    points: int = 0  # improvement points, unspent
    trait_threshold: int = 0  # on the court, no trait is offered whose chance is below this percentage
    id: int = 0

    @property
    def status(self) -> Status:
        if self.released:
            return "retired" if self.retired else "free_agent"
        return self.squad_list

    @property
    def is_active(self) -> bool:
        return self.status == "active"

    @property
    def least_trait_chance(self) -> Fraction:
        return Fraction(self.trait_threshold, 100)

    def base(self, attribute: str) -> int:
        return self.attributes.get(attribute, AVERAGE_ATTRIBUTE)

    def rank(self, skill: str) -> int:
        return self.skills.get(skill, 0)

    @property
    def name_among_namesakes(self) -> str:
        return f"{self.name} ({self.number})" if self.number else self.name

    @property
    def numbered_name(self) -> str:
        return f"{self.number} · {self.name}" if self.number else self.name

    def spell_on(self, season: int, day: date) -> Spell | None:
        """Returns the spell in which a day of a season began, unless it is the present one."""
        return next((spell for spell in self.spells if (spell.season, spell.last_day) >= (season, day)), None)

    def number_for(self, team_id: int | None, season: int | None, day: date = date.max) -> str:
        """Returns the number worn for a team on a day, or else last in a season, or with no season last of all.

        For a past season, `number` must be the one that the player had as it ended.
        """
        spells = [spell for spell in self.spells if season is None or (spell.season, spell.last_day) < (season, day)]
        later = self.spells[len(spells) :]
        for spell in later:
            if (spell.season, spell.team_id) == (season, team_id):
                return spell.number
        with_the_team = [spell for spell in spells if spell.team_id == team_id]
        last_team_id = later[0].team_id if later else self.team_id
        if with_the_team and team_id != last_team_id:
            return with_the_team[-1].number
        return self.number

    def with_attribute(self, attribute: str, value: int) -> "Player":
        return replace(self, attributes={**self.attributes, attribute: check_attribute(attribute, value)})

    def with_rank(self, skill: str, rank: int) -> "Player":
        return replace(self, skills={**self.skills, skill: check_rank(skill, rank)})


def shirt_order(number: str) -> tuple[bool, int, int, str]:
    """Returns a sort key that gives 00, 0, 1, 9, 10, and then anything that is not a number."""
    if number.isdecimal():
        return False, int(number), -len(number), number
    return True, 0, 0, number


def check_attribute(attribute: str, value: int) -> int:
    return check_range(attribute, value, 1, highest(attribute))


def check_trait_threshold(percent: int) -> int:
    return check_range("The chance below which no trait is offered", percent, 0, 100)


def check_rank(skill: str, rank: int) -> int:
    return check_range(skill, rank, 0, MAX_RANK)


def parse_field(name: TextField, text: str, sport: Sport) -> str:
    match name:
        case "name":
            return parse_line("A name", text, required=True)
        case "number":
            return parse_line("A number", text, limit=8)
        case "position":
            return sport.parse_position(text)
        case "played_by":
            return parse_line("“Played by”", text)
        case "notes":
            return parse_text("A note", text)
        case "bats" | "throws":
            return _parse_hand(text)


def _parse_hand(text: str) -> str:
    known = {"": "", "s": "B", "switch": "B"} | {word.lower(): key for key in HANDS for word in (key, HANDS[key])}
    hand = known.get(text.strip().lower())
    if hand is None:
        raise Refusal(f"“{text}” is not a hand. Use R, L or B (both).")
    return hand


class Part(NamedTuple):
    """One named part of a total."""

    label: str
    value: int


@dataclass(frozen=True)
class Sheet:
    """A player with the injuries that are active on one day. Every roll takes its numbers from here."""

    player: Player
    ratings: Ratings
    day: date
    injuries: tuple[Injury, ...] = ()
    story: StoryCard | None = None  # in play, and this player's

    @property
    def nagging(self) -> tuple[Injury, ...]:
        return tuple(injury for injury in self.injuries if injury.kind == "nagging")

    @property
    def serious(self) -> tuple[Injury, ...]:
        return tuple(injury for injury in self.injuries if injury.kind == "serious")

    def penalty(self, attribute: str) -> int:
        return sum(injury.attribute == attribute for injury in self.nagging) if self.injuries else 0

    def current(self, attribute: str) -> int:
        value = self.player.base(attribute)
        if self.injuries:
            value -= self.penalty(attribute)
        return value if value > 1 else 1

    def explain(self, attribute: str) -> str:
        lines = [f"{attribute} {self.current(attribute)}: base {self.player.base(attribute)}"]
        for injury in self.nagging:
            if injury.attribute == attribute:
                lines.append(f"−1 since {short_date(injury.day)}" + (f" ({injury.story})" if injury.story else ""))
        if self.penalty(attribute) >= self.player.base(attribute):
            lines.append("An attribute never falls below 1.")
        return "\n".join(lines)

    @property
    def out_until(self) -> OutUntil:
        """The day that the player is available again. Serious injuries run side by side."""
        if not self.injuries:
            return None
        returns = [injury.back_on for injury in self.serious]
        if None in returns:
            return "season"
        return max((day for day in returns if day), default=None)

    def why_unavailable(self) -> str | None:
        name = self.player.name
        until = self.out_until if self.injuries else None
        if self.player.released:
            return f"{name} has {'retired' if self.player.retired else 'been released'}."
        if until == "season":
            return f"{name} is sidelined for the rest of the season."
        if until:
            return f"{name} is sidelined until {long_date(until)}."
        if self.player.squad_list == "injured":
            return f"{name} is on the injured list."
        if self.player.squad_list == "reserve":
            return f"{name} is in the reserves."
        return f"{name} is resting." if self.player.resting_since else None

    def story_part(self, skill: Skill) -> Part | None:
        if self.story and self.story.skill == skill.name:
            return Part(self.story.label, self.story.modifier)
        return None

    def parts(self, skill: Skill) -> tuple[Part, ...]:
        """Returns what a check adds to its die: the attribute, the rank and any story card."""
        parts = Part(skill.attribute, self.current(skill.attribute)), Part(skill.name, self.player.rank(skill.name))
        story = self.story_part(skill)
        return (*parts, story) if story else parts

    def bonus(self, skill: Skill) -> int:
        return sum(part.value for part in self.parts(skill))

    def with_point_spent(self, trait: str) -> "Sheet":
        return replace(self, player=replace(self.player, traits=spend(self.player.traits, trait)))

    def pool(self, skill: Skill) -> Pool:
        target = self.current(skill.attribute)
        if self.story and (story := self.story_part(skill)):
            target = max(1, min(20, target + story.value))
        return Pool(self.player.rank(skill.name) + 1, target)

    def roll(self, skill: Skill) -> str:
        """Says what to roll for a skill: `3 dice at 9` or `d10 + 14`, and then any story card that is in it."""
        roll = f"d10 + {self.bonus(skill)}" if skill.is_check else str(self.pool(skill))
        return roll + self.story_mark(skill.name)

    def story_note(self, *skills: str) -> str:
        """Returns ` · story card 7♠: Arm −1` if a story card changes the roll of any of these skills."""
        story = self.story
        if story and story.skill in skills:
            return f" · {story.label}: {story.skill} {signed(story.modifier)}"
        return ""

    def story_mark(self, skill: str) -> str:
        """Returns ` (7♠)` if a story card changes this skill's roll."""
        return f" ({self.story.card})" if self.story and self.story.skill == skill else ""


def first_choice(squad: Iterable[Sheet], how_many: int) -> list[Sheet]:
    """Returns the starters who can play, with the bench filling any gap."""
    available = [sheet for sheet in squad if not sheet.why_unavailable()]
    available.sort(key=lambda sheet: not sheet.player.starter)
    return available[:how_many]
