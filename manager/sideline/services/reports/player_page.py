"""A player's page: who they are, their ratings beside the league's, their traits' record and their season's course."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from sideline.rules.campaign import Campaign
from sideline.rules.crest_drawing import TeamLook
from sideline.rules.injuries import Injury, days_missed
from sideline.rules.player_extras import TraitUsage
from sideline.rules.players import HANDS, Player, Sheet
from sideline.rules.refusal import require
from sideline.rules.sports import Skill
from sideline.rules.stat_tables import Measure, StatTable, Value
from sideline.rules.statistics import Figures
from sideline.rules.traits import BENNIE
from sideline.rules.wording import count, decimal
from sideline.services.engine.command import Store
from sideline.services.league import crests, portraits, sheets
from sideline.services.reports.careers import CareerStatus, career_status
from sideline.services.reports.honours import Honour, honours
from sideline.services.reports.player_history import stretches
from sideline.services.reports.statistics import appearances, league_total

_TRAIT_USES = "trait_uses"  # the statistic that counts them, without saying which trait


class Profile(NamedTuple):
    sheet: Sheet
    face: portraits.Face
    team: TeamLook | None  # None for a free agent, and for the retired
    line: str  # "Shortstop, Harbor Herons · 26, Prime · bats right, throws right"
    status: CareerStatus


def profile(store: Store, player_id: int) -> Profile:
    sheet = sheets.sheet(store, player_id)
    player = sheet.player
    status = career_status(store, player_id)
    look = crests.look_of(store, player.team_id) if player.team_id else None
    team = ""
    if look:
        team = f"last with {look.name}" if player.released else look.name
    position = store.campaign.sport.positions.get(player.position, player.position)
    age = "" if status.age is None else f"age {status.age}"
    hands = (("bats", player.bats), ("throws", player.throws))
    groups = (
        (position, team),
        (age, status.stage if status.is_on and not player.retired else ""),
        [f"{verb} {HANDS[hand].lower()}" for verb, hand in hands if hand],
        [player.suit.name] if player.suit else [],
    )
    line = " · ".join(text for group in groups if (text := ", ".join(filter(None, group))))
    face = portraits.face_of(store, player_id)
    return Profile(sheet, face, None if player.released else look, line[:1].upper() + line[1:], status)


def first_player(store: Store, team_id: int | None, number: str | None) -> Player:
    """Returns whose page to show when nobody is named: a player character, if there is one."""
    players = [player for player in store.players.of(team_id) if number in (None, player.number)]
    require(players, "There is no such player to show.")
    return min(players, key=lambda player: (player.released, not player.played_by))


def season_names(campaign: Campaign) -> dict[int, str]:
    """Calls each season by its year, unless two share one."""
    years = {season.number: str(season.start.year) for season in campaign.seasons}
    return years if len(set(years.values())) == len(years) else {number: str(number) for number in years}


class AttributeRow(NamedTuple):
    name: str
    current: int
    base: int
    league: str  # the mean, or empty if there is nobody to compare with
    explanation: str


class SkillRow(NamedTuple):
    name: str
    roll: str
    is_lowered: bool
    standing: Fraction | None  # the share of the others that the player is better than, with ties as half
    explanation: str


class RatingsReport(NamedTuple):
    attributes: tuple[AttributeRow, ...]
    skills: tuple[SkillRow, ...]  # those with a rank first


def _worth(sheet: Sheet, skill: Skill) -> int:
    """Returns a figure that rises with a skill's usual roll."""
    rank = sheet.player.rank(skill.name)
    attribute = sheet.current(skill.attribute)
    return attribute + rank if skill.is_check else (rank + 1) * attribute


class _League(NamedTuple):
    """Everyone on a roster, when fit. Each figure is by player."""

    attributes: dict[str, dict[int, int]]
    worths: dict[str, dict[int, int]]  # of those who have the skill


def league_ratings(store: Store) -> _League:
    return store.remembered("league's ratings", {"campaign", "player"}, lambda: _league(store))


def _league(store: Store) -> _League:
    campaign = store.campaign
    fit = [Sheet(player, campaign.ratings, campaign.today) for player in store.players.signed()]
    return _League(
        {name: {other.player.id: other.current(name) for other in fit} for name in campaign.ratings.attributes},
        {
            skill.name: {other.player.id: _worth(other, skill) for other in fit if other.player.rank(skill.name)}
            for skill in campaign.ratings.skills
        },
    )


def ratings(store: Store, sheet: Sheet) -> RatingsReport:
    """Compares a player as they are today with everyone else on a roster, when fit."""
    league = league_ratings(store)

    def others(by_player: dict[int, int]) -> list[int]:
        figures = dict(by_player)
        figures.pop(sheet.player.id, None)
        return list(figures.values())

    attributes = []
    for name in sheet.ratings.attributes:
        figures = others(league.attributes[name])
        mean = decimal(Fraction(sum(figures), len(figures)), 1) if figures else ""
        attributes.append(AttributeRow(name, sheet.current(name), sheet.player.base(name), mean, sheet.explain(name)))
    skills = [_skill_row(sheet, skill, others(league.worths[skill.name])) for skill in sheet.ratings.skills]
    skills.sort(key=lambda row: not sheet.player.rank(row.name))
    return RatingsReport(tuple(attributes), tuple(skills))


def _skill_row(sheet: Sheet, skill: Skill, rivals: Sequence[int]) -> SkillRow:
    """A skill is ranked among those who have it, or any pitcher would stand above all the hitters."""
    own = _worth(sheet, skill)
    explanation = f"{skill.name} rank {sheet.player.rank(skill.name)}\n{sheet.explain(skill.attribute)}"
    standing = None
    if rivals:
        below = bisect_left(sorted(rivals), own)
        level = rivals.count(own)
        standing = Fraction(2 * below + level, 2 * len(rivals))
        explanation += (
            f"\nBetter than {below}, and level with {level}, of the {count(len(rivals), 'other')} who have it."
        )
    return SkillRow(skill.name, sheet.roll(skill), bool(sheet.penalty(skill.attribute)), standing, explanation)


class TraitRow(NamedTuple):
    name: str
    circles: str  # empty for a trait that the player no longer has
    usage: TraitUsage
    injuries: int
    days_out: int

    @property
    def holding(self) -> str:
        if self.name == BENNIE:
            return "from story cards"
        return self.circles or "no longer has it"

    @property
    def text(self) -> str:
        """Such as "9 uses · won 4 of 6 challenges · hurt 6 times, out 14 days"."""
        parts = []
        if self.usage.uses:
            parts.append(count(self.usage.uses, "use"))
        if self.usage.challenges:
            parts.append(f"won {self.usage.won} of {count(self.usage.challenges, 'challenge')}")
        if self.injuries:
            times = {1: "once", 2: "twice"}.get(self.injuries, f"{self.injuries} times")
            parts.append(f"hurt {times}" + (f", out {count(self.days_out, 'day')}" if self.days_out else ""))
        return " · ".join(parts)


class TraitsReport(NamedTuple):
    rows: tuple[TraitRow, ...]
    caveat: str  # says what older games never recorded, if the player may have had any


def traits(store: Store, player: Player) -> TraitsReport:
    usages = {usage.trait.casefold(): usage for usage in store.usages.of_player(player.id)}
    injuries = [injury for injury in store.injuries.of_player(player.id) if injury.trait]
    circles = {trait.name.casefold(): trait.circles for trait in player.traits}
    names: dict[str, str] = {}
    for name in (
        *(trait.name for trait in player.traits),
        *(usage.trait for usage in usages.values()),
        *(injury.trait for injury in injuries),
    ):
        names.setdefault(name.casefold(), name)
    rows = []
    for key, name in names.items():
        caused = [injury for injury in injuries if injury.trait.casefold() == key]
        usage = usages.get(key, TraitUsage(player.id, name))
        rows.append(TraitRow(name, circles.get(key, ""), usage, len(caused), days_missed(caused, store.campaign.today)))
    caveat = ""
    is_in_box_scores = sum(part.figures[_TRAIT_USES] for part in stretches(store, player.id, "both")) > sum(
        row.usage.uses for row in rows
    )
    if is_in_box_scores or any(row.injuries > row.usage.uses for row in rows):
        caveat = (
            "Games from paper or from an older Sideline did not record each trait's uses and wins, only its injuries."
        )
    return TraitsReport(tuple(rows), caveat)


def honours_of(store: Store, player_id: int) -> list[Honour]:
    """Does as `honours`, once for both the list and the story."""
    reads = {"campaign", "player", "team", "move", "fixture", "box", "award", "induction", "game"}
    return store.remembered(("honours", player_id), reads, lambda: honours(store, player_id))


class HonourLine(NamedTuple):
    title: str  # "2 × Champion"
    when: str  # "2029, 2031", or a record's figure
    detail: str


def honour_lines(store: Store, player_id: int) -> list[HonourLine]:
    """Returns each honour once, however often it was won, the greatest first."""
    names = season_names(store.campaign)
    by_title = defaultdict(list)
    for honour in honours_of(store, player_id):
        by_title[honour.title].append(honour)
    lines = []
    for title, won in by_title.items():
        seasons = ", ".join(dict.fromkeys(names[honour.season] for honour in won))
        detail = "\n".join(f"{names[honour.season]}  {honour.detail}".strip() for honour in won)
        when = won[0].detail if won[0].kind == "record" else seasons
        lines.append(HonourLine(f"{len(won)} × {title}" if len(won) > 1 else title, when, detail))
    return lines


class Course(NamedTuple):
    """How a rate stood after each day of a regular season."""

    title: str
    measure: Measure
    points: tuple[tuple[date, Value], ...]
    league: Value | None
    injuries: tuple[Injury, ...]  # those that touch these days


def course(store: Store, player_id: int, table: StatTable, season: int) -> Course:
    title, key = next((board for board in table.boards if board.key == table.charted), table.boards[0])
    measure = table.measure(key)
    so_far = Figures()
    points = {}
    for game in appearances(store, player_id, season, "regular"):
        so_far = Figures.sum((so_far, game.figures))
        value = table.value(measure, so_far)
        if game.figures[table.games] and value is not None:
            points[game.fixture.day] = value
    if not points:
        return Course(title, measure, (), None, ())
    league = table.value(measure, league_total(store, season)) if measure.rate else None
    first = min(points)
    last = max(points)
    history = store.injuries.of_player(player_id)
    injuries = tuple(injury for injury in history if injury.day < last and (injury.ends or date.max) > first)
    return Course(title, measure, tuple(points.items()), league, injuries)
