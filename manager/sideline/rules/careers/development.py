"""How a player grows, declines and retires, and what a club thinks they are worth."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from sideline.rules.careers import ages
from sideline.rules.chance import Luck, pick
from sideline.rules.generation import Recipe, generate
from sideline.rules.house_rules import HouseRules
from sideline.rules.moves import key_skills, strength
from sideline.rules.players import RATINGS, Player, Sheet
from sideline.rules.sports import MAX_RANK, Ratings, Skill, Sport

_PRIME = ages.STAGES.index("Prime")
# In a club's eyes, and in the units of `strength`.
_RANK_TO_COME = 0.5
_YEAR_PAST_PRIME = 0.15
_STEP_OF_RATING = 0.3


class Odds(NamedTuple):
    """What the off-season's d20 does. Where the two would overlap, the loss has the face."""

    gains_up_to: int
    loses_from: int  # 21 for never

    @property
    def text(self) -> str:
        parts = []
        if self.gains_up_to:
            parts.append(f"{_faces(1, self.gains_up_to)} gains a rank")
        if self.loses_from <= 20:
            parts.append(f"{_faces(self.loses_from, 20)} loses attributes")
        return "; ".join(parts) or "No change"

    @property
    def needs_roll(self) -> bool:
        return self.gains_up_to > 0 or self.loses_from <= 20


def _faces(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


class Change(NamedTuple):
    name: str  # of a skill that gains, or an attribute that loses
    old: int
    new: int


class _Middling:
    """Luck that makes the generator's usual player."""

    def randint(self, a: int, b: int) -> int:
        return (a + b) // 2


class Development:
    """The career rules of one campaign on one day."""

    def __init__(self, sport: Sport, rules: HouseRules, ratings: Ratings, recipe: Recipe, today: date) -> None:
        self.sport = sport
        self.rules = rules
        self._ratings = ratings
        self._recipe = recipe
        self._today = today
        self._usual: dict[str, tuple[Player, float]] = {}

    def age(self, player: Player) -> int:
        """Returns the player's age. One with no birth date counts as just in their prime."""
        return ages.age_on(player.born, self._today) if player.born else self.rules.stage_ages[_PRIME - 1]

    def stage(self, player: Player) -> int:
        return ages.stage_of(self.age(player), self.rules)

    def odds(self, player: Player, *, had_long_injury: bool) -> Odds:
        """A player character gains by spending points, so their roll can only lose."""
        stage = self.stage(player)
        losses = min(20, self.rules.loss_faces[stage] + (self.rules.injury_faces if had_long_injury else 0))
        gains = 0 if player.played_by else min(self.rules.gain_faces[stage], 20 - losses)
        return Odds(gains, 21 - losses)

    def rolled(self, luck: Luck, player: Player, odds: Odds, roll: int) -> tuple[Player, list[Change]]:
        if roll >= odds.loses_from:
            return self._declined(luck, player)
        if roll <= odds.gains_up_to:
            return self._grown(luck, player)
        return player, []

    def retires_from(self, player: Player) -> int:
        """Returns the lowest d20 that ends a career, or 21 for none."""
        return 21 - self.rules.retire_faces[self.stage(player)] // (1 + RATINGS.index(player.rating))

    def rookie(self, luck: Luck, blank: Player) -> Player:
        """Returns a generated player who is young, and has ranks yet to gain."""
        born = ages.born_at_age(luck, luck.randint(*self.rules.rookie_ages), self._today)
        player = generate(luck, replace(blank, born=born), self._ratings, self._recipe)
        usual, _ = self._usual_at(player.position)
        for _ in range(self.rules.rookie_ranks):
            name = self._key_skill(luck, player).name
            if player.rank(name) > max(0, usual.rank(name) - self.rules.rank_reach):
                player = player.with_rank(name, player.rank(name) - 1)
        return player

    def ability(self, player: Player) -> float:
        """Returns how much better than usual for the position the player is, when fit."""
        _, usual = self._usual_at(player.position)
        return self._strength(player) - usual

    def worth(self, player: Player) -> float:
        """Returns what a club ranks players by: ability, what the years will bring, and fame."""
        age = self.age(player)
        years_to_prime = range(age, self.rules.stage_ages[_PRIME - 1])
        to_come = sum(self.rules.gain_faces[ages.stage_of(year, self.rules)] for year in years_to_prime) / 20
        past_prime = max(0, age + 1 - self.rules.stage_ages[_PRIME])
        fame = RATINGS.index(player.rating)
        return self.ability(player) + _RANK_TO_COME * to_come - _YEAR_PAST_PRIME * past_prime + _STEP_OF_RATING * fame

    def _grown(self, luck: Luck, player: Player) -> tuple[Player, list[Change]]:
        """The rank goes to a key skill, or if that one can grow no further to any other."""
        usual, _ = self._usual_at(player.position)
        growing = [
            skill
            for skill in self._ratings.skills
            if usual.rank(skill.name) and player.rank(skill.name) < self._ceiling(usual, skill)
        ]
        if not growing:
            return player, []
        skill = self._key_skill(luck, player)
        if skill not in growing:
            skill = pick(luck, growing)
        rank = player.rank(skill.name)
        return player.with_rank(skill.name, rank + 1), [Change(skill.name, rank, rank + 1)]

    def _ceiling(self, usual: Player, skill: Skill) -> int:
        return min(MAX_RANK, usual.rank(skill.name) + self.rules.rank_reach)

    def _declined(self, luck: Luck, player: Player) -> tuple[Player, list[Change]]:
        """Takes a point of an attribute that goes first, and once past the prime one of a key skill's too."""
        first = [name for name in self.sport.careers.first_to_go if name in self._ratings.attributes]
        losing = [pick(luck, first or self._ratings.attributes)]
        if self.stage(player) > _PRIME:
            losing.append(self._key_skill(luck, player).attribute)
        changes = []
        for name in dict.fromkeys(losing):
            old = player.base(name)
            if old > 1:
                player = player.with_attribute(name, old - 1)
                changes.append(Change(name, old, old - 1))
        return player, changes

    def _key_skill(self, luck: Luck, player: Player) -> Skill:
        """Returns the chief skill of the position half the time, or else one of its others."""
        chief, *others = key_skills(self.sport, Sheet(player, self._ratings, self._today))
        return pick(luck, others) if others and luck.randint(0, 1) else chief

    def _strength(self, player: Player) -> float:
        return float(strength(self.sport, Sheet(player, self._ratings, self._today)))

    def _usual_at(self, position: str) -> tuple[Player, float]:
        if position not in self._usual:
            usual = generate(_Middling(), Player(None, "Usual", position=position), self._ratings, self._recipe)
            self._usual[position] = (usual, self._strength(usual))
        return self._usual[position]
