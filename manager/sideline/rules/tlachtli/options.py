"""What the acting suit can do, with the exact odds of each thing or why not, in a match or in free play."""

from dataclasses import dataclass
from fractions import Fraction

from sideline.rules.tlachtli import blocks, maneuvers
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.attacks import Aim
from sideline.rules.tlachtli.contact import Contact
from sideline.rules.tlachtli.court import Hex
from sideline.rules.tlachtli.maneuvers import MANEUVERS, Maneuver
from sideline.rules.wording import count, hexes

MOVE = ""  # the key of the option to move
BALL = 0  # in place of a pilot's id, as a target


@dataclass(frozen=True)
class Target:
    """The ball or an opponent, as one option finds it. Odds are with no trait spent, and 0 where there is a reason."""

    player_id: int
    name: str
    hex: Hex
    why_not: str | None
    odds: Fraction = Fraction(0)  # to hit
    words: str = ""  # the roll, its odds and what a hit does
    act: Act | None = None  # if nothing more has to be chosen
    places: frozenset[Hex] = frozenset()  # or else, where it can be sent
    goal_odds: Fraction | None = None  # to hit and score, if a goal can be tried and nobody blocks
    past_blocks: Fraction = Fraction(1)  # that a hit stands, if everyone who can block tries


@dataclass(frozen=True)
class Option:
    key: str  # what arms it: see `key_of`
    name: str
    effect: str  # in a few words
    why_not: str | None  # None if it can be made on anything at all
    act: Act | None = None  # if it has no target, and so is taken at once
    ball: Target | None = None
    suits: tuple[Target, ...] = ()  # every opponent on the court, the nearest first
    aim: Aim | None = None  # the rules' own view of `ball`
    contacts: tuple[Contact, ...] = ()  # and of `suits`

    @property
    def legal_suits(self) -> list[Target]:
        return [target for target in self.suits if not target.why_not]

    def target(self, player_id: int | None) -> Target | None:
        """Returns the ball or a suit, if this option can be made on it."""
        targets = (self.ball, *self.suits)
        return next(
            (target for target in targets if target and target.player_id == player_id and not target.why_not), None
        )


def attack_key(name: str) -> str:
    return f"attack:{name}"  # a suit may have an attack called "ram"


def key_of(act: Act) -> str:
    """Returns the key of the option that an action is an instance of."""
    if act.kind in ("ball", "suit"):
        return attack_key(act.attack)
    return MOVE if act.kind in ("move", "end") else act.kind


def options(arena: Arena) -> list[Option]:
    """Returns the acting suit's move (in a match), its attacks, and the maneuvers if the house rules have them."""
    if not arena.match.acting:
        return []
    found = [] if arena.is_free_play else [_move(arena)]
    found += [_attack(arena, aim) for aim in arena.aims()]
    if arena.rules.maneuvers:
        found += [_maneuver(arena, maneuver) for maneuver in MANEUVERS]
        aiming = f"+{maneuvers.AIM_BONUS} on the next attack"
        found.append(Option("aim", "Aim", aiming, arena.why_not_aim(), Act("aim")))
        guarding = f"parry at +{maneuvers.GUARD_BONUS}, block with +{count(maneuvers.GUARD_BLOCK_DICE, 'die', 'dice')}"
        found.append(Option("guard", "Guard", guarding, arena.why_not_guard(), Act("guard")))
    return found


def find(found: list[Option], key: str) -> Option | None:
    """Returns the option that a key arms. A move needs no arming, so it is None."""
    return next((option for option in found if key and option.key == key), None)


def legal_acts(arena: Arena) -> list[Act]:
    """Returns every attack and maneuver that the acting suit could make, on each target and to each hex."""
    acts = []
    for option in options(arena):
        if option.act and not option.why_not:
            acts.append(option.act)
        if option.aim:
            acts += [option.aim.act(spot) for spot in sorted(option.aim.targets())]
        for contact in option.contacts:
            if not contact.why_not():
                acts += [contact.act(spot) for spot in sorted(contact.places())] or [contact.act()]
    return acts


def _move(arena: Arena) -> Option:
    why_not = None if arena.moves() else "There is no free hex to move to."
    return Option(MOVE, "Move", f"up to {hexes(arena.suit(arena.match.acting).ma)}", why_not)


def _attack(arena: Arena, aim: Aim) -> Option:
    effect = count(aim.attack.kills, "kill")
    if aim.shots_left is not None:
        effect += f" · {aim.shots_left} left"
    return _with_targets(arena, attack_key(aim.attack.name), effect, aim, arena.contacts(aim))


def _maneuver(arena: Arena, maneuver: Maneuver) -> Option:
    effects = {
        "ram": f"2 actions, a run of {maneuvers.RAM_SHORTEST_RUN}+",
        "throw": f"{hexes(maneuvers.THROW_BALL_HEXES)}, no block",
        "trip": "costs a suit an action",
    }
    contacts = [arena.maneuver_on_suit(maneuver, piece) for piece in arena.opponents()]
    return _with_targets(arena, maneuver, effects[maneuver], arena.maneuver_on_ball(maneuver), contacts)


def _with_targets(arena: Arena, key: str, effect: str, aim: Aim, contacts: list[Contact]) -> Option:
    if me := arena.match.board.piece(arena.match.acting):
        # Measured from the opponents, who stand still while a round's page tries the suit in every hex.
        contacts = sorted(contacts, key=lambda contact: arena.court.distance(contact.piece.hex, me.hex))
    ball = _ball(arena, aim)
    suits = tuple(_suit(arena, contact) for contact in contacts)
    why_not = ball.why_not
    if any(not suit.why_not for suit in suits):
        why_not = None
    elif aim.attack.kind == "missile" and suits:
        why_not = suits[0].why_not
    return Option(key, aim.attack.name, effect, why_not, None, ball, suits, aim, tuple(contacts))


def _ball(arena: Arena, aim: Aim) -> Target:
    spot = aim.board.ball
    if reason := aim.why_not():
        return Target(BALL, "The ball", spot, reason, words=reason)
    odds = aim.check.odds(aim.rules)
    if not aim.attack.is_close:
        return Target(BALL, "The ball", spot, None, odds, aim.describe(spot), aim.act(spot))
    return Target(
        BALL,
        "The ball",
        spot,
        None,
        odds,
        f"{aim.attack.name} the ball up to {hexes(aim.attack.kills)}: {aim.needs}"
        if aim.maneuver
        else f"Hit the ball up to {hexes(aim.attack.kills)}: {aim.needs}",
        places=aim.targets(),
        goal_odds=None if aim.why_no_goal() else aim.goal_odds,
        past_blocks=blocks.chance_to_pass(arena, aim),
    )


def _suit(arena: Arena, contact: Contact) -> Target:
    player = contact.target.player
    spot = contact.piece.hex
    if reason := contact.why_not():
        return Target(player.id, player.numbered_name, spot, reason, words=reason)
    words = contact.describe(arena.frame_left(player.id))
    places = contact.places()
    return Target(
        player.id, player.numbered_name, spot, None, contact.odds, words, None if places else contact.act(), places
    )
