"""Attacks on the ball: what is legal, its odds, and how it comes out."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from sideline.rules import traits
from sideline.rules.chance import Chance, Choice, ChoiceAsk
from sideline.rules.checks import Check, Roll, roll_check
from sideline.rules.house_rules import HouseRules
from sideline.rules.injuries import chance_of_harm
from sideline.rules.players import Part, Sheet
from sideline.rules.refusal import Refusal
from sideline.rules.suits import SKILL_OF, Attack
from sideline.rules.tlachtli import maneuvers, sight
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.ball import Flight, fly, landings, nearest_to, within
from sideline.rules.tlachtli.board import Board, Piece
from sideline.rules.tlachtli.court import Court, Hex
from sideline.rules.tlachtli.maneuvers import Maneuver
from sideline.rules.wording import count, hexes, percent

CLOSE_DIFFICULTY = 15
RANGED_DIFFICULTY = 20
GOAL_DIFFICULTY = (15, 20, 25, 30)  # by range in hexes


def attack_parts(sheet: Sheet, attack: Attack, skill_name: str = "") -> tuple[Part, ...]:
    """Returns what is added to the die. The skill is shown even when it is 0."""
    attribute, *skill = sheet.parts(sheet.ratings.parse_skill(skill_name or SKILL_OF[attack.kind]))
    suit = sheet.player.suit
    parts = [attribute]
    if suit and suit.maneuver:
        parts.append(Part("suit", suit.maneuver))
    parts += skill
    if attack.accuracy:
        parts.append(Part("accuracy", attack.accuracy))
    return tuple(parts)


@dataclass(frozen=True)
class Aim:
    """One suit's attack or maneuver, before any die is rolled. The board shows what this says, and obeys it."""

    court: Court
    board: Board  # for a ram, as it is after the run
    sheet: Sheet
    attack: Attack
    rules: HouseRules
    maneuver: Maneuver | None = None  # the one that `attack` stands for
    run: tuple[Hex, ...] = ()  # a rammer's, from where it stands
    hindrance: str | None = None  # a reason against it that the board does not show

    @property
    def piece(self) -> Piece:
        if piece := self.board.piece(self.sheet.player.id):
            return piece
        raise Refusal(f"{self.sheet.player.name} is not on the court.")

    @property
    def hoop(self) -> Hex:
        return self.court.hoops[self.piece.side]

    @property
    def shots_left(self) -> int | None:
        if self.attack.shots is None:
            return None
        piece = self.board.piece(self.sheet.player.id)
        fired = piece.fired.count(self.attack.name) if piece else 0
        return max(0, self.attack.shots - fired)

    @property
    def piece_afterwards(self) -> Piece:
        """The suit once it has attacked, without that shot or the aim that it had taken."""
        piece = self.piece
        if self.attack.shots is not None:
            piece = replace(piece, fired=(*piece.fired, self.attack.name))
        return replace(piece, aiming=False) if piece.aiming else piece

    @property
    def run_length(self) -> int:
        return max(0, len(self.run) - 1)

    @property
    def can_be_blocked(self) -> bool:
        return self.attack.is_close and self.maneuver != "throw"

    @property
    def skill(self) -> str:
        return maneuvers.RAM_SKILL if self.maneuver == "ram" else SKILL_OF[self.attack.kind]

    @property
    def parts(self) -> tuple[Part, ...]:
        parts = attack_parts(self.sheet, self.attack, self.skill)
        piece = self.board.piece(self.sheet.player.id)
        if piece and piece.aiming:
            return (*parts, Part("aim", maneuvers.AIM_BONUS))
        return parts

    @property
    def check(self) -> Check:
        """The roll to hit the ball."""
        parts = self.parts
        difficulty = CLOSE_DIFFICULTY if self.attack.is_close else RANGED_DIFFICULTY
        return Check(f"{self.attack.name} at the ball", parts[0].label, parts, difficulty)

    def act(self, target: Hex) -> Act:
        """Returns the action of making it on the ball."""
        if self.maneuver:
            return Act(self.maneuver, to=target)
        return Act("ball", target, self.attack.name)

    def can_see(self, spot: Hex) -> bool:
        if self.attack.is_close or not self.rules.line_of_sight:
            return True
        return sight.can_see(self.court, self.piece.hex, spot)

    def why_not_at_all(self) -> str | None:
        """Returns why it cannot be made, however near its target is."""
        if reason := self.sheet.why_unavailable():
            return reason
        if not self.board.piece(self.sheet.player.id):
            return f"{self.sheet.player.name} is not on the court."
        if self.shots_left == 0:
            return f"{self.attack.name} has no shots left."
        return self.hindrance

    def why_not(self) -> str | None:
        """Returns why it cannot be made on the ball from here."""
        if self.attack.kind == "missile":
            return "Missiles cannot target the ball."
        if reason := self.why_not_at_all():
            return reason
        away = self.court.distance(self.board.ball, self.piece.hex)
        if away <= self.attack.range:
            return None if self.can_see(self.board.ball) else "A wall is in the line of sight to the ball."
        if self.attack.is_close:
            return f"The ball is {hexes(away)} away. The suit must be in its hex or next to it."
        return f"The ball is {hexes(away)} away, and the range is {self.attack.range}."

    @property
    def goal_range(self) -> int:
        return self.court.distance(self.hoop, self.piece.hex if self.rules.range_from_suit else self.board.ball)

    def why_no_goal(self) -> str | None:
        if reason := self.why_not():
            return reason
        if not self.attack.is_close:
            return "Only a strike or fight attack can score."
        away = self.court.distance(self.hoop, self.board.ball)
        if away > self.attack.kills:
            return f"The ball is {hexes(away)} from the hoop, and {self._kills_in_words}."
        if self.goal_range >= len(GOAL_DIFFICULTY):
            return f"The range is {hexes(self.goal_range)}, and no goal attempt is allowed from more than 3."
        return None

    @property
    def goal_check(self) -> Check:
        parts = self.sheet.parts(self.sheet.ratings.parse_skill("Athletics"))
        return Check("A hit. Now through the hoop", parts[0].label, parts, GOAL_DIFFICULTY[self.goal_range])

    @property
    def goal_odds(self) -> Fraction:
        return self.check.odds(self.rules) * self.goal_check.odds(self.rules)

    @property
    def usual_target(self) -> Hex:
        """A close attack tries for goal, and a shot is fired at the ball."""
        return self.hoop if self.attack.is_close else self.board.ball

    def is_goal_attempt(self, target: Hex) -> bool:
        return self.why_no_goal() is None and target == self.hoop

    def landings(self, aimed: Hex) -> dict[Hex, Fraction]:
        """Returns where a shot may leave the ball, if the firer always places it nearest to one hex."""
        hit = self.check.odds(self.rules)
        choose = nearest_to(self.court, aimed)
        return landings(self.court, self.board.ball, self.attack.kills, hit, self.rules, choose)

    def targets(self) -> frozenset[Hex]:
        """Returns the hexes that a close attack may send the ball to, or the ball's own hex for a shot."""
        if self.why_not():
            return frozenset()
        if not self.attack.is_close:
            return frozenset({self.board.ball})
        reach = within(self.court, self.board.ball, self.attack.kills)
        return reach | {self.hoop} if self.is_goal_attempt(self.hoop) else reach

    def why_not_at(self, target: Hex) -> str | None:
        if target in self.targets():
            return None
        if reason := self.why_not():
            return reason
        if target not in self.court.hexes:
            return "That is off the court."
        if not self.attack.is_close:
            return "A shot is aimed at the ball. The flight roll then says where it can go."
        if target == self.board.ball:
            return "The ball is there already."
        away = self.court.distance(self.board.ball, target)
        return f"{target} is {hexes(away)} from the ball, and {self._kills_in_words}."

    @property
    def needs(self) -> str:
        """The roll to hit the ball and its odds, in a few words."""
        check = self.check
        return f"needs {check.difficulty} · {percent(check.odds(self.rules))}{self.sheet.story_note(self.skill)}"

    def describe(self, target: Hex) -> str:
        """Returns what aiming here would mean, with its odds, or why it cannot be done."""
        if reason := self.why_not_at(target):
            return reason
        hit = self.needs
        if not self.attack.is_close:
            return f"Fire at the ball: {hit}"
        if self.is_goal_attempt(target):
            needs = f"{self.check.difficulty}, then {self.goal_check.difficulty}"
            story = self.sheet.story_note(self.skill, "Athletics")
            return f"Goal from {hexes(self.goal_range)}: {needs} · {percent(self.goal_odds)}{story}"
        if target == self.hoop:
            return f"To {target}: {hit}. {self.why_no_goal()}"
        if target in self.court.hoops:
            return f"To {target}: {hit}. This is the other side's hoop, so it cannot score."
        return f"To {target}: {hit}"

    @property
    def _kills_in_words(self) -> str:
        if self.maneuver:
            return f"this {self.maneuver} sends it up to {self.attack.kills}"
        return f"{self.attack.name} has {count(self.attack.kills, 'kill')}"


@dataclass(frozen=True)
class Attempt:
    """A check, with every roll of it that trait points bought."""

    rolls: tuple[Roll, ...]
    traits: tuple[str, ...]

    @property
    def best(self) -> Roll:
        return max(self.rolls, key=lambda roll: roll.total)


@dataclass(frozen=True)
class Outcome:
    board: Board
    traits: traits.Traits  # the attacker's, less the points spent
    hit: Attempt
    path: tuple[Hex, ...] = ()
    flight: Flight | None = None
    goal: Attempt | None = None
    is_blocked: bool = False
    is_contested: bool = False  # whether anybody tried to block

    @property
    def scored(self) -> bool:
        return self.goal is not None and self.goal.best.succeeds

    @property
    def attempts(self) -> tuple[Attempt, ...]:
        return (self.hit, self.goal) if self.goal else (self.hit,)


class Blocking(NamedTuple):
    """What came of the chance to block a hit."""

    points: traits.Traits  # that the striker has left
    is_tried: bool = False
    is_won: bool = False


Block = Callable[[Attempt, traits.Traits], Blocking]


def resolve(chance: Chance, aim: Aim, target: Hex, block: Block | None = None) -> Outcome:
    """Makes the attack on the ball. The caller pays for the traits of the outcome's `attempts`.

    After a close hit, `block` is given that hit and the striker's points.
    """
    if reason := aim.why_not_at(target):
        raise Refusal(reason)
    court = aim.court
    board = aim.board
    ball = aim.board.ball
    if aim.piece_afterwards != aim.piece:
        board = board.with_piece(court, aim.piece_afterwards)
    hit, points = attempt_check(chance, aim.sheet, aim.attack.name, aim.check, aim.sheet.player.traits, aim.rules)
    if not hit.best.succeeds:
        return Outcome(board, points, hit)
    if not aim.attack.is_close:
        flight = fly(chance, court, ball, aim.attack.kills, aim.rules)
        if flight.path:
            board = replace(board, ball=flight.path[-1])
        return Outcome(board, points, hit, flight.path, flight)
    blocking = block(hit, points) if block else Blocking(points)
    points = blocking.points
    if blocking.is_won:
        return Outcome(board, points, hit, is_blocked=True, is_contested=True)
    board = replace(board, ball=target)
    goal = None
    if aim.is_goal_attempt(target):
        goal, points = attempt_check(
            chance, aim.sheet, "try for goal", aim.goal_check, points, aim.rules, is_for_goal=True
        )
        if goal.best.succeeds:
            board = replace(board.with_goal(aim.piece.side), ball=court.centre)
    return Outcome(board, points, hit, court.route(ball, target), goal=goal, is_contested=blocking.is_tried)


@dataclass(frozen=True)
class RerollAsk(ChoiceAsk):
    odds: Fraction
    is_for_goal: bool
    used: tuple[str, ...]  # on this check so far


def attempt_check(
    chance: Chance,
    sheet: Sheet,
    roll_name: str,
    check: Check,
    points: traits.Traits,
    rules: HouseRules,
    *,
    is_for_goal: bool = False,
    first: Roll | None = None,
) -> tuple[Attempt, traits.Traits]:
    """Rolls a check, and offers more rolls for trait points while it fails. Returns the rolls and the points left."""
    whose = f"{sheet.player.name}'s {roll_name}"  # a target is offered traits in another pilot's turn
    attempt = Attempt((first or roll_check(chance, check, rules),), ())
    while not attempt.best.succeeds and check.odds(rules):
        usable = tuple(trait for trait in points if trait.left and (rules.court_traits or trait.name == traits.BENNIE))
        if not usable or check.odds(rules) < sheet.player.least_trait_chance:
            break
        offers = [Choice(f"trait:{trait.name}", f"{trait.name} {trait.circles}") for trait in usable]
        what = traits.what_can_be_spent(usable).capitalize()
        stakes = f"{what} buys another roll: {percent(check.odds(rules))} to make it."
        if traits.without_bennie(usable):
            harm = percent(chance_of_harm(sheet.current("END")))
            stakes += f" Each trait used brings one END check: {harm} to get hurt."
        choices = (Choice("stand", "Let it stand"), *offers)
        title = f"{whose}: {attempt.best} fails"
        answer = chance.ask(RerollAsk(title, stakes, choices, check.odds(rules), is_for_goal, attempt.traits))
        if answer == "stand":
            break
        name = answer.removeprefix("trait:")
        points = traits.spend(points, name)
        again = roll_check(chance, replace(check, title=f"{name}: roll {whose} again"), rules)
        attempt = Attempt((*attempt.rolls, again), (*attempt.traits, name))
    return attempt, points
