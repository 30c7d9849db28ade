"""Challenges for a GM who runs the game on paper: any player against any player, or against a typed pool."""

from dataclasses import dataclass, field, replace

from sideline.rules import challenges
from sideline.rules.challenges import Contest, Hand, Tally
from sideline.rules.players import Sheet
from sideline.rules.pools import Pool, check_pool
from sideline.rules.refusal import Refusal, parse_line
from sideline.services.engine.command import Action, Command, Store
from sideline.services.league.injuries import make_end_check
from sideline.services.league.sheets import sheet
from sideline.services.league.traits import refill


@dataclass
class Counters:
    """The game and the play that the GM is in."""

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
    return replace(now, injuries=tuple(each for each in now.injuries if each.id not in state.hurt))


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
    later = ("this play's injury counts from the next",) * (before != sheet(store, entrant.player_id))
    return replace(hand, owed=owed, parts=(*hand.parts, *later))


def contest_for(store: Store, challenger: Entrant, defender: Entrant, title: str = "") -> Contest:
    """The challenge as it would be rolled now. Refuses one that cannot be."""
    state = counters(store)
    if not challenger.pool and not defender.pool and challenger.player_id == defender.player_id:
        raise Refusal("A challenge needs two different players.")
    first, second = _hand(store, challenger, "Challenger", state), _hand(store, defender, "Defender", state)
    if first.player_id and (
        reason := state.tally.why_not(store.players.get(first.player_id), store.campaign.house_rules)
    ):
        raise Refusal(reason)
    title = parse_line("What is at stake", title) or "Challenge"
    hands = (challenges.after_earlier_ones(first, state.tally.on_play), second)
    return Contest(title, hands, f"{first.name} wins.", f"{second.name} holds.")


@dataclass(frozen=True)
class Challenge(Command):
    challenger: Entrant
    defender: Entrant
    title: str = ""

    command_key = "squads.challenges.Challenge"
    undo_name = "challenge"
    screen = "challenge"

    def run(self, action: Action) -> None:
        store, state = action.store, counters(action.store)
        contest = contest_for(store, self.challenger, self.defender, self.title)
        players = [store.players.get(hand.player_id) if hand.player_id else None for hand in contest.hands]
        state.tally.start(players[0], action.campaign.house_rules)
        state.last = contest = challenges.play_out(contest, (action.chance, action.chance))
        action.log(
            "challenge", challenges.describe(contest), players[0] or players[1], dice=challenges.describe_dice(contest)
        )
        action.result = contest
        for hand, player, entrant in zip(contest.hands, players, (self.challenger, self.defender), strict=True):
            if not player or not hand.spent:
                continue
            store.players.put(replace(player, traits=hand.traits))
            before, had = _before_the_play(store, player.id, state), len(store.injuries.of_player(player.id))
            for trait in dict.fromkeys(name for name in hand.spent if name not in hand.owed):
                cause = contest.title if self.title.strip() else f"{entrant.skill} challenge"
                make_end_check(action, before, hand.attribute, trait=trait, cause=cause)
                state.checked.append((player.id, trait))
            state.hurt += [each.id for each in store.injuries.of_player(player.id)[had:]]
        store.tally.put(state)


@dataclass(frozen=True)
class NextPlay(Command):
    command_key = "squads.challenges.NextPlay"
    undo_name = "next play"

    def run(self, action: Action) -> None:
        action.store.tally.put(Counters(Tally(counters(action.store).tally.started)))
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
        action.log("challenge", f"A new game: everyone has their challenges{' and trait points' * refills} back.")
