"""Attacks on suits."""

from dataclasses import dataclass
from fractions import Fraction

from sideline.rules.checks import Check, chance_to_beat, d10_plus
from sideline.rules.players import Part, Sheet
from sideline.rules.suits import SKILL_OF
from sideline.rules.tlachtli.attacks import Aim, attack_parts
from sideline.rules.tlachtli.board import Piece
from sideline.rules.tlachtli.court import DIRECTIONS, Hex
from sideline.rules.wording import count, hexes, percent


def dodge_parts(sheet: Sheet) -> tuple[Part, ...]:
    attribute, *skill = sheet.parts(sheet.ratings.parse_skill("Piloting"))
    maneuver = sheet.player.suit.maneuver if sheet.player.suit else 0
    return (attribute, Part("suit", maneuver), *skill) if maneuver else (attribute, *skill)


@dataclass(frozen=True)
class Contact:
    """One suit's attack on another, before any die is rolled."""

    aim: Aim
    target: Sheet
    piece: Piece  # the target's

    def why_not(self) -> str | None:
        aim = self.aim
        attack = self.aim.attack
        if aim.rules.contact == "none":
            return "Attacks on suits are switched off in House rules."
        if attack.kind == "ranged" and aim.rules.contact != "guns":
            return "Guns may target only the ball."
        if aim.shots_left == 0:
            return f"{attack.name} has no shots left."
        away = aim.court.distance(aim.piece.hex, self.piece.hex)
        if away <= attack.range:
            return None
        reach = "a close attack needs the next hex" if attack.is_close else f"the range is {attack.range}"
        return f"{self.target.player.name} is {hexes(away)} away, and {reach}."

    def check(self, difficulty: int) -> Check:
        parts = attack_parts(self.aim.sheet, self.aim.attack)
        title = f"{self.aim.attack.name} at {self.target.player.name}, whose dodge came to {difficulty - 1}"
        return Check(title, parts[0].label, parts, difficulty)

    def dodge(self, difficulty: int) -> Check:
        parts = dodge_parts(self.target)
        return Check(f"{self.target.player.name} dodges", parts[0].label, parts, difficulty)

    @property
    def odds(self) -> Fraction:
        return chance_to_beat(self.check(0).bonus - self.dodge(0).bonus, self.aim.rules.plain_d10)

    @property
    def pushed_to(self) -> Hex | None:
        """The hex straight away from a close attack, if it is free."""
        aim = self.aim
        if not aim.attack.is_close:
            return None
        for direction in DIRECTIONS:
            if aim.piece.hex.step(direction) == self.piece.hex:
                beyond = self.piece.hex.step(direction)
                if beyond in aim.court.hexes and not aim.board.piece_at(beyond):
                    return beyond
        return None

    def describe(self, frame: int) -> str:
        if reason := self.why_not():
            return reason
        kills = self.aim.attack.kills
        rolls = f"{d10_plus(self.check(0).bonus)} must beat {d10_plus(self.dodge(0).bonus)}"
        effect = "a knockout" if kills >= frame else f"{count(kills, 'kill')} off a frame of {frame}"
        story = self.aim.sheet.story_note(SKILL_OF[self.aim.attack.kind]) + self.target.story_note("Piloting")
        return f"Hit {self.target.player.name}: {rolls} · {percent(self.odds)} for {effect}{story}"
