"""Challenges for a GM who runs the game on paper: any player against any player, or against a typed pool."""

from dataclasses import dataclass, field, replace
from fractions import Fraction

from sideline.rules import challenge_text, challenges, traits
from sideline.rules.challenges import Contest, Hand, Tally
from sideline.rules.players import Player, Sheet
from sideline.rules.pools import Pool, check_pool
from sideline.rules.refusal import Refusal, parse_line
from sideline.services.engine.command import Action, Command, Store
from sideline.services.league.injuries import make_end_check
from sideline.services.league.sheets import sheet
from sideline.services.league.trait_usage import count_challenges
from sideline.services.league.traits import refill


@dataclass
class Counters:
    """What the Challenge screen counts in the current game, and in the current play."""

    tally: Tally = field(default_factory=Tally)
    checked: list[tuple[int, str]] = field(default_factory=list)  # each player and trait checked on this play
    hurt: list[int] = field(default_factory=list)  # this play's injuries, which count only from the next
    last: Contest | None = None


@dataclass(frozen=True)
class Entrant:
    """A player and a skill, or else a pool."""

    player_id: int = 0
    skill: str = ""
    pool: Pool | None = None


def counters(store: Store) -> Counters:
    return store.tally.get(Counters) or Counters()


def _before_the_play(store: Store, player_id: int, state: Counters) -> Sheet:
    now = sheet(store, player_id)
    return replace(now, injuries=tuple(injury for injury in now.injuries if injury.id not in state.hurt))


def _hand(store: Store, entrant: Entrant, name: str, state: Counters) -> Hand:
    if entrant.pool:
        return Hand(name, check_pool(entrant.pool))
    before = _before_the_play(store, entrant.player_id, state)
    skill = before.ratings.parse_skill(entrant.skill)
    if skill.is_check:
        raise Refusal(f"{skill.name} is a d10 check, and a challenge needs a pool.")
    if reason := before.why_unavailable():
        raise Refusal(reason)
    owed = tuple(trait for player_id, trait in state.checked if player_id == entrant.player_id)
    hand = challenges.hand_of(before, skill)
    if before != sheet(store, entrant.player_id):
        hand = replace(hand, parts=(*hand.parts, "this play's injury counts from the next"))
    if state.tally.has_bennie(before):
        hand = replace(hand, traits=traits.with_bennie(hand.traits))
    return replace(hand, owed=owed)


def contest_for(store: Store, challenger: Entrant, defender: Entrant, title: str = "") -> Contest:
    """Returns the challenge as it would be rolled now, or refuses one that cannot be."""
    state = counters(store)
    if not challenger.pool and not defender.pool and challenger.player_id == defender.player_id:
        raise Refusal("A challenge needs two different players.")
    first = _hand(store, challenger, "Challenger", state)
    second = _hand(store, defender, "Defender", state)
    if first.player_id:
        rules = store.campaign.house_rules
        starter = sheet(store, first.player_id)
        first = state.tally.as_challenger(first, starter, rules)
        if not first.is_by_bennie and (reason := state.tally.why_not(starter.player, rules)):
            raise Refusal(reason)
    else:
        first = challenges.after_earlier_ones(first, state.tally.on_play)
    title = parse_line("What is at stake", title) or "Challenge"
    return Contest(title, (first, second), f"{first.name} wins.", f"{second.name} holds.")


def chance_for(store: Store, entrant: Entrant, other: Entrant, *, is_challenger: bool) -> Fraction | None:
    """Returns an entrant's chance to win, or as the defender to hold. It is None if they cannot roll."""
    try:
        if is_challenger:
            return contest_for(store, entrant, other).odds.win
        return 1 - contest_for(store, other, entrant).odds.win
    except Refusal:
        return None


@dataclass(frozen=True)
class Challenge(Command):
    challenger: Entrant
    defender: Entrant
    title: str = ""

    command_key = "squads.challenges.Challenge"
    undo_name = "challenge"
    screen = "challenge"

    def run(self, action: Action) -> None:
        store = action.store
        state = counters(store)
        contest = contest_for(store, self.challenger, self.defender, self.title)
        players = [store.players.get(hand.player_id) if hand.player_id else None for hand in contest.hands]
        starter = sheet(store, players[0].id) if players[0] else None
        state.tally.start_with(contest.hands[0], starter, action.campaign.house_rules)
        contest = challenges.play_out(contest, (action.chance, action.chance))
        count_challenges(store, [contest])
        state.last = contest
        action.result = contest
        dice = challenge_text.describe_dice(contest)
        action.log("challenge", challenge_text.describe(contest), players[0] or players[1], dice=dice)
        for hand, player, entrant in zip(contest.hands, players, (self.challenger, self.defender), strict=True):
            if player and hand.spent:
                cause = contest.title if self.title.strip() else f"{entrant.skill} challenge"
                _pay_for_traits(action, player, hand, cause, state)
        store.tally.put(state)


def _pay_for_traits(action: Action, player: Player, hand: Hand, cause: str, state: Counters) -> None:
    """Marks off the points that a hand spent, and makes an END check for each trait that is new on this play."""
    store = action.store
    store.players.put(replace(player, traits=traits.without_bennie(hand.traits)))
    before = _before_the_play(store, player.id, state)
    injuries_before = len(store.injuries.of_player(player.id))
    for trait in dict.fromkeys(hand.spent):
        if trait == traits.BENNIE:
            state.tally.spend_bennie(before)
        elif trait not in hand.owed:
            make_end_check(action, before, hand.attribute, trait=trait, cause=cause)
            state.checked.append((player.id, trait))
    state.hurt += [injury.id for injury in store.injuries.of_player(player.id)[injuries_before:]]


@dataclass(frozen=True)
class NextPlay(Command):
    command_key = "squads.challenges.NextPlay"
    undo_name = "next play"

    def run(self, action: Action) -> None:
        action.store.tally.put(Counters(replace(counters(action.store).tally, on_play=0)))
        action.said.append("A new play: the next challenger rolls a full pool.")


@dataclass(frozen=True)
class NewGame(Command):
    command_key = "squads.challenges.NewGame"
    undo_name = "new game"

    def run(self, action: Action) -> None:
        action.store.tally.put(None)
        refills = action.campaign.house_rules.refill_every_game
        if refills:
            refill(action, action.store.players.all())
        what = "challenges and trait points" if refills else "challenges"
        action.log("challenge", f"A new game: everyone has their {what} back.")
