"""Attacks and maneuvers on suits: what is legal, and its odds."""

from dataclasses import dataclass
from fractions import Fraction

from sideline.rules.checks import Check, chance_to_beat, d10_plus
from sideline.rules.players import Part, Sheet
from sideline.rules.tlachtli import maneuvers
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.attacks import Aim
from sideline.rules.tlachtli.ball import within
from sideline.rules.tlachtli.board import Piece
from sideline.rules.tlachtli.court import Hex, direction_to
from sideline.rules.wording import count, hexes, percent


def defence_skill(sheet: Sheet, *, is_guarding: bool) -> str:
    """A suit dodges with Piloting. On guard it parries, with Melee if that is better."""
    if is_guarding and _total(sheet, "Melee") > _total(sheet, "Piloting"):
        return "Melee"
    return "Piloting"


def _total(sheet: Sheet, skill: str) -> int:
    return sum(part.value for part in sheet.parts(sheet.ratings.parse_skill(skill)))


def dodge_parts(sheet: Sheet, *, is_guarding: bool = False) -> tuple[Part, ...]:
    attribute, *skill = sheet.parts(sheet.ratings.parse_skill(defence_skill(sheet, is_guarding=is_guarding)))
    parts = [attribute]
    if sheet.player.suit and sheet.player.suit.maneuver:
        parts.append(Part("suit", sheet.player.suit.maneuver))
    parts += skill
    if is_guarding:
        parts.append(Part("guard", maneuvers.GUARD_BONUS))
    return tuple(parts)


@dataclass(frozen=True)
class Contact:
    """One suit's attack or maneuver on another, before any die is rolled."""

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
        if reason := aim.why_not_at_all():
            return reason
        name = self.target.player.name
        away = aim.court.distance(aim.piece.hex, self.piece.hex)
        if away > attack.range:
            reach = "a close attack needs the next hex" if attack.is_close else f"the range is {attack.range}"
            return f"{name} is {hexes(away)} away, and {reach}."
        if not aim.can_see(self.piece.hex):
            return f"A wall is in the line of sight to {name}."
        if aim.maneuver == "trip" and self.piece.tripped:
            return f"{name} is down already."
        if aim.maneuver == "throw" and not self.places():
            return f"There is no free hex to set {name} down in."
        return None

    def places(self) -> frozenset[Hex]:
        """Returns where a throw can set the target down. Nothing else has a choice."""
        aim = self.aim
        if aim.maneuver != "throw":
            return frozenset()
        return within(aim.court, self.piece.hex, maneuvers.THROW_SUIT_HEXES) - {piece.hex for piece in aim.board.pieces}

    def why_not_to(self, spot: Hex | None) -> str | None:
        """Returns why it cannot be made with this hex to set the target down in."""
        if reason := self.why_not():
            return reason
        if self.aim.maneuver != "throw" or spot in self.places():
            return None
        name = self.target.player.name
        if spot is None:
            return f"Choose where to set {name} down."
        if spot not in self.aim.court.hexes:
            return "That is off the court."
        if self.aim.board.piece_at(spot):
            return f"There is already a suit in {spot}."
        away = hexes(self.aim.court.distance(self.piece.hex, spot))
        return f"{spot} is {away} from {name}, and a throw goes up to {maneuvers.THROW_SUIT_HEXES}."

    def act(self, to: Hex | None = None) -> Act:
        if self.aim.maneuver:
            return Act(self.aim.maneuver, self.piece.hex, to=to)
        return Act("suit", self.piece.hex, self.aim.attack.name)

    @property
    def defence(self) -> str:
        return "parry" if self.piece.guarding else "dodge"

    def check(self, dodged: int) -> Check:
        """Returns the attacker's check against a dodge that came to so much."""
        parts = self.aim.parts
        title = f"{self.aim.attack.name} at {self.target.player.name}, whose {self.defence} came to {dodged}"
        return Check(title, parts[0].label, parts, dodged + 1, must_beat=True)

    def dodge(self, difficulty: int) -> Check:
        parts = dodge_parts(self.target, is_guarding=self.piece.guarding)
        verb = "parries" if self.piece.guarding else "dodges"
        title = f"{self.target.player.name} {verb} {self.aim.sheet.player.name}'s {self.aim.attack.name}"
        return Check(title, parts[0].label, parts, difficulty)

    @property
    def odds(self) -> Fraction:
        return chance_to_beat(self.check(0).bonus - self.dodge(0).bonus, self.aim.rules.plain_d10)

    @property
    def pushed_to(self) -> Hex | None:
        """Where a hit pushes the target: straight away, until a wall or a suit stops it. None if it stays."""
        aim = self.aim
        direction = direction_to(aim.piece.hex, self.piece.hex)
        if not direction or not aim.attack.is_close or aim.maneuver in ("throw", "trip"):
            return None
        spot = self.piece.hex
        for _ in range(maneuvers.RAM_PUSH if aim.maneuver == "ram" else 1):
            beyond = spot.step(direction)
            if beyond not in aim.court.hexes or aim.board.piece_at(beyond):
                break
            spot = beyond
        return spot if spot != self.piece.hex else None

    def describe(self, frame: int, to: Hex | None = None) -> str:
        if reason := self.why_not():
            return reason
        verb = self.aim.attack.name if self.aim.maneuver else "Hit"
        rolls = f"{d10_plus(self.check(0).bonus)} must beat {d10_plus(self.dodge(0).bonus)}"
        story = self.aim.sheet.story_note(self.aim.skill)
        story += self.target.story_note(defence_skill(self.target, is_guarding=self.piece.guarding))
        return f"{verb} {self.target.player.name}: {rolls} · {percent(self.odds)} {self.effect(frame, to)}{story}"

    def effect(self, frame: int, to: Hex | None = None) -> str:
        """Returns what a hit does, in words that follow its odds."""
        if self.aim.maneuver == "trip":
            return "to cost it an action"
        if self.aim.maneuver == "throw":
            where = f"in {to}" if to else f"up to {hexes(maneuvers.THROW_SUIT_HEXES)} away"
            return f"to set it down {where}"
        kills = self.aim.attack.kills
        words = "for a knockout" if kills >= frame else f"for {count(kills, 'kill')} off a frame of {frame}"
        if self.aim.maneuver == "ram":
            words += f", and the rammer takes {maneuvers.RAM_RECOIL}"
        return words
