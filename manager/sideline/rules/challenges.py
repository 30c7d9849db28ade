"""A challenge: two pools, and the trait points that are thrown after them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from sideline.rules import pools, traits
from sideline.rules.chance import Ask, Chance, Choice, ChoiceAsk, DieAsk, Luck
from sideline.rules.house_rules import HouseRules
from sideline.rules.injuries import chance_of_harm
from sideline.rules.players import Player, Sheet
from sideline.rules.pools import Dice, Odds, Pool
from sideline.rules.refusal import Refusal
from sideline.rules.sports import Skill
from sideline.rules.traits import BENNIE, Trait, Traits
from sideline.rules.wording import count, percent, signed

CHALLENGER = 0
DEFENDER = 1
STAND = "stand"


@dataclass
class Tally:
    """Who has started how many challenges in this game, and how many there have been on this play."""

    started: dict[int, int] = field(default_factory=dict)
    on_play: int = 0
    bennies: dict[int, int] = field(default_factory=dict)  # who has spent one, and the id of its story card

    def has_bennie(self, sheet: Sheet) -> bool:
        story = sheet.story
        return story is not None and story.has_bennie and self.bennies.get(story.player_id) != story.id

    def spend_bennie(self, sheet: Sheet) -> None:
        if not sheet.story or not self.has_bennie(sheet):
            raise Refusal(f"{sheet.player.name} has no bennie to spend in this game.")
        self.bennies[sheet.player.id] = sheet.story.id

    def can_start(self, sheet: Sheet, rules: HouseRules) -> bool:
        return self.left(sheet.player, rules) > 0 or self.has_bennie(sheet)

    def as_challenger(self, hand: "Hand", sheet: Sheet, rules: HouseRules) -> "Hand":
        """Returns the hand that would start the next challenge. With none left, the bennie buys it."""
        hand = after_earlier_ones(hand, self.on_play)
        if not self.has_bennie(sheet) or self.left(sheet.player, rules):
            return hand
        parts = (*hand.parts, f"{BENNIE}: one more challenge")
        return replace(hand, parts=parts, traits=traits.without_bennie(hand.traits), is_by_bennie=True)

    def start_with(self, hand: "Hand", sheet: Sheet | None, rules: HouseRules) -> None:
        """Counts the challenge of a hand from `as_challenger`. A typed pool has no sheet."""
        if sheet and hand.is_by_bennie:
            self.spend_bennie(sheet)
            self.on_play += 1
        else:
            self.start(sheet.player if sheet else None, rules)

    def left(self, player: Player, rules: HouseRules) -> int:
        return max(0, rules.challenges - self.started.get(self._holder(player, rules), 0))

    def why_not(self, player: Player, rules: HouseRules) -> str | None:
        if self.left(player, rules):
            return None
        who = player.name if self._holder(player, rules) == player.id else f"The rest of {player.name}'s team"
        return f"{who} has started {count(rules.challenges, 'challenge')} this game, and has none left."

    def start(self, player: Player | None, rules: HouseRules) -> None:
        if player:
            if reason := self.why_not(player, rules):
                raise Refusal(reason)
            holder = self._holder(player, rules)
            self.started[holder] = self.started.get(holder, 0) + 1
        self.on_play += 1

    def give_back(self, player_id: int, team_id: int, number: int) -> None:
        """Returns challenges to whoever's allowance they came from."""
        holder = player_id if player_id in self.started else -team_id
        if holder in self.started:
            self.started[holder] = max(0, self.started[holder] - number)

    @staticmethod
    def _holder(player: Player, rules: HouseRules) -> int:
        """Returns whose allowance the player uses: their own id, or their team's id made negative."""
        if rules.shared_challenges and player.team_id and not player.played_by:
            return -player.team_id
        return player.id


@dataclass(frozen=True)
class Hand:
    """One side of a challenge."""

    name: str
    pool: Pool
    parts: tuple[str, ...] = ()  # what made the pool, in words
    player_id: int = 0  # 0 for a typed pool
    attribute: str = ""
    end: int = 0
    traits: Traits = ()  # the points that can still be spent
    owed: tuple[str, ...] = ()  # traits that this play has used already, whose check is not made twice
    can_err: bool = False
    dice: Dice | None = None
    spent: tuple[str, ...] = ()
    is_by_bennie: bool = False  # the bennie bought this challenge

    @property
    def helped_by(self) -> tuple[str, ...]:
        return (f"{BENNIE} challenge", *self.spent) if self.is_by_bennie else self.spent

    @property
    def successes(self) -> int:
        return self.dice.successes if self.dice else 0

    @property
    def to_roll(self) -> Pool:
        return Pool(0 if self.dice else self.pool.dice, self.pool.target)

    def harm(self, trait: str) -> Fraction:
        """Returns the chance that a point of this trait brings an injury."""
        if trait == BENNIE or trait in self.owed or trait in self.spent:
            return Fraction(0)
        return chance_of_harm(self.end)

    def facts(self) -> "Hand":
        """Returns the hand without what was needed only to ask about it."""
        return Hand(
            self.name,
            self.pool,
            player_id=self.player_id,
            attribute=self.attribute,
            can_err=self.can_err,
            dice=self.dice,
            spent=self.spent,
            is_by_bennie=self.is_by_bennie,
        )

    def with_point(self, trait: str) -> "Hand":
        name = traits.find(self.traits, trait).name
        return replace(
            self, pool=self.pool.changed(1), traits=traits.spend(self.traits, name), spent=(*self.spent, name)
        )


def hand_of(sheet: Sheet, skill: Skill) -> Hand:
    player = sheet.player
    pool = sheet.pool(skill)
    parts = [f"{skill.name} {signed(player.rank(skill.name))} at {skill.attribute} {sheet.current(skill.attribute)}"]
    if penalty := sheet.penalty(skill.attribute):
        parts.append(f"▲ {skill.attribute} −{penalty}")
    if story := sheet.story_part(skill):
        parts.append(f"{story.label} {signed(story.value)}")
    return Hand(player.name, pool, tuple(parts), player.id, skill.attribute, sheet.current("END"), player.traits)


def after_earlier_ones(challenger: Hand, earlier: int) -> Hand:
    """Returns the challenger's hand, with a die fewer for each challenge that the play has had."""
    if not earlier:
        return challenger
    pool = challenger.pool.changed(-earlier)
    lost = challenger.pool.dice - pool.dice
    effect = f"−{count(lost, 'die', 'dice')}" if lost else "never below one die"
    why = f"challenge {earlier + 1} of the play: {effect}"
    return replace(challenger, pool=pool, parts=(*challenger.parts, why))


class Offer(NamedTuple):
    """A trait point that could be spent now."""

    trait: Trait
    without: Fraction  # this side's chance of winning as things stand
    win: Fraction
    harm: Fraction
    points: int  # how many it takes before `win` applies

    @property
    def key(self) -> str:
        return f"trait:{self.trait.name}"

    @property
    def odds(self) -> str:
        with_points = f" with {self.points} points" if self.points > 1 else ""
        return f"win {percent(self.win)}{with_points} · {self.risk}"

    @property
    def risk(self) -> str:
        if self.harm:
            return f"hurt {percent(self.harm)}"
        return "no risk" if self.trait.name == BENNIE else "no more risk"


@dataclass(frozen=True)
class Contest:
    title: str
    hands: tuple[Hand, Hand]
    if_won: str = "The challenge succeeds."
    if_lost: str = "The challenge fails."
    has_error: bool = False

    def facts(self) -> "Contest":
        """Returns what the scorebook keeps of a finished challenge: who rolled what, and the traits that were spent."""
        return Contest(self.title, (self.hands[CHALLENGER].facts(), self.hands[DEFENDER].facts()))

    @property
    def lead(self) -> int:
        return self.hands[CHALLENGER].successes - self.hands[DEFENDER].successes

    @property
    def is_rolled(self) -> bool:
        return all(hand.dice for hand in self.hands)

    @property
    def is_won(self) -> bool:
        return self.lead > 0

    @property
    def behind(self) -> int:
        return DEFENDER if self.is_won else CHALLENGER

    @property
    def odds(self) -> Odds:
        """The challenger's odds, over the dice that are still to be rolled."""
        return pools.odds(self.hands[CHALLENGER].to_roll, self.hands[DEFENDER].to_roll, self.lead)

    @property
    def score(self) -> str:
        return f"{self.hands[CHALLENGER].successes}–{self.hands[DEFENDER].successes}"

    @property
    def verdict(self) -> str:
        tie = ", a tie" if self.lead == 0 else ""
        outcome = self.if_won if self.is_won else self.if_lost
        return f"{self.score}{tie}: {outcome}"

    def with_hand(self, side: int, hand: Hand) -> "Contest":
        hands = (hand, self.hands[DEFENDER]) if side == CHALLENGER else (self.hands[CHALLENGER], hand)
        return Contest(self.title, hands, self.if_won, self.if_lost, self.has_error)

    def offers(self, side: int) -> tuple[Offer, ...]:
        """Returns an offer for each trait of this side that has a point left."""
        hand = self.hands[side]
        open_traits = [trait for trait in hand.traits if trait.left]
        if not open_traits:
            return ()
        points = min(self._points_needed(side), sum(trait.left for trait in open_traits))
        to_roll = [self.hands[CHALLENGER].to_roll, self.hands[DEFENDER].to_roll]
        to_roll[side] = Pool(to_roll[side].dice + points, hand.pool.target)
        without = Fraction(self.is_won) if self.is_rolled else self.odds.win
        win = pools.odds(to_roll[CHALLENGER], to_roll[DEFENDER], self.lead).win
        if side == DEFENDER:
            without = 1 - without
            win = 1 - win
        return tuple(Offer(trait, without, win, hand.harm(trait.name), points) for trait in open_traits)

    def _points_needed(self, side: int) -> int:
        if not self.is_rolled:
            return 1
        # The challenger must get ahead, and the defender only level.
        return 1 - self.lead if side == CHALLENGER else self.lead


@dataclass(frozen=True)
class HandAsk(Ask[Dice | str]):
    """One side's pool. The answer may be a trait instead, which adds a die before the roll."""

    contest: Contest
    side: int

    takes_more = True

    @property
    def _pool_ask(self) -> pools.PoolAsk:
        return pools.PoolAsk(self.title, self.detail, self.contest.hands[self.side].pool)

    @property
    def hint(self) -> str:
        return self._pool_ask.hint

    def entries(self, text: str) -> tuple[str, ...]:
        return (text,) if text.startswith("trait:") else self._pool_ask.entries(text)

    def parse(self, text: str) -> Dice | str:
        if any(offer.key == text for offer in self.contest.offers(self.side)):
            return text
        return self._pool_ask.parse(text)

    def unasked(self, luck: Luck) -> Dice:
        return pools.roll(luck, self.contest.hands[self.side].pool)


@dataclass(frozen=True)
class TraitAsk(ChoiceAsk):
    """Whether the side that is behind spends a point."""

    contest: Contest
    side: int
    offers: tuple[Offer, ...]


@dataclass(frozen=True)
class TraitDieAsk(DieAsk):
    contest: Contest


def play_out(contest: Contest, chances: tuple[Chance, Chance], least: Sequence[Fraction | int] = (0, 0)) -> Contest:
    """Rolls both pools, and lets whoever is behind add trait dice until they stop. The caller owes the END checks.

    `least` is each side's chance below which it is not asked.
    """
    for side, chance in enumerate(chances):
        contest = _roll_hand(contest, side, chance)
    while offers := contest.offers(contest.behind):
        if offers[0].win < least[contest.behind]:
            break
        chance = chances[contest.behind]
        answer = chance.ask(_trait_ask(contest, offers))
        if answer == STAND:
            break
        contest = _add_trait_die(contest, answer.removeprefix("trait:"), chance)
    loser = contest.behind
    return replace(contest, has_error=True) if _errs(contest.hands[loser], chances[loser]) else contest


def _roll_hand(contest: Contest, side: int, chance: Chance) -> Contest:
    """Rolls one side's pool, after any trait points that it spends first."""
    hand = contest.hands[side]
    while hand.dice is None:
        detail = f"{describe_pool(hand)}. {describe_odds(contest)}"
        answer = chance.ask(HandAsk(f"{contest.title}: {hand.name} rolls", detail, contest, side))
        if isinstance(answer, str):
            trait = answer.removeprefix("trait:")
            hand = hand.with_point(trait)
        else:
            hand = replace(hand, dice=answer)
        contest = contest.with_hand(side, hand)
    return contest


def _trait_ask(contest: Contest, offers: tuple[Offer, ...]) -> TraitAsk:
    side = contest.behind
    choices = [Choice(STAND, "Let it stand")]
    choices += [Choice(offer.key, f"{offer.trait.name} {offer.trait.circles}") for offer in offers]
    worst = max(offers, key=lambda offer: offer.harm)
    hand = contest.hands[side]
    detail = f"{hand.name} can spend {traits.what_can_be_spent(hand.traits)} for one more die: {worst.odds}."
    return TraitAsk(contest.verdict, detail, tuple(choices), contest, side, offers)


def _add_trait_die(contest: Contest, trait: str, chance: Chance) -> Contest:
    side = contest.behind
    hand = contest.hands[side].with_point(trait)
    needs = f"One more d20. A success is {hand.pool.target} or under."
    face = chance.ask(TraitDieAsk(f"{hand.name}: the {hand.spent[-1]} die", needs, 20, contest))
    dice = (hand.dice or Dice(0)).with_die(face, hand.pool.target)
    return contest.with_hand(side, replace(hand, dice=dice))


def _errs(loser: Hand, chance: Chance) -> bool:
    """A fielder who loses with no successes and a 20 makes an error."""
    if not loser.can_err or loser.dice is None or loser.successes:
        return False
    if 20 in loser.dice.faces:
        return True
    if not loser.dice.unseen:
        return False
    choices = (Choice("no", "No 20"), Choice("yes", "Yes: an error"))
    question = ChoiceAsk("Any 20?", f"{loser.name} lost with no successes, so a 20 is an error.", choices)
    return chance.ask(question) == "yes"


def describe_pool(hand: Hand) -> str:
    return " · ".join((str(hand.pool), *hand.parts))


def describe_odds(contest: Contest) -> str:
    challenger, defender = contest.hands
    return f"{challenger.name}: {_odds_in_words(challenger.to_roll, defender.to_roll, contest.lead)}"


@lru_cache(maxsize=8192)
def _odds_in_words(challenger: Pool, defender: Pool, lead: int) -> str:
    odds = pools.odds(challenger, defender, lead)
    return f"win {percent(odds.win)}, tie {percent(odds.tie)}, lose {percent(odds.lose)}"
