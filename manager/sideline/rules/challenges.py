"""A challenge: two pools, and the trait points that are thrown after them."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import NamedTuple

from sideline.rules import pools, traits
from sideline.rules.chance import Ask, Chance, Choice, ChoiceAsk, DieAsk, Luck
from sideline.rules.house_rules import HouseRules
from sideline.rules.injuries import chance_of_harm
from sideline.rules.players import Player, Sheet
from sideline.rules.pools import Dice, Odds, Pool
from sideline.rules.refusal import Refusal
from sideline.rules.sports import Skill
from sideline.rules.traits import Trait, Traits
from sideline.rules.wording import count, percent, signed

CHALLENGER, DEFENDER = 0, 1
STAND = "stand"


@dataclass
class Tally:
    """Who has started how many challenges in this game, and how many there have been on this play."""

    started: dict[int, int] = field(default_factory=dict)
    on_play: int = 0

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

    @staticmethod
    def _holder(player: Player, rules: HouseRules) -> int:
        return player.id if player.played_by or not rules.shared_challenges else -player.team_id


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

    @property
    def successes(self) -> int:
        return self.dice.successes if self.dice else 0

    @property
    def to_roll(self) -> Pool:
        return Pool(0 if self.dice else self.pool.dice, self.pool.target)

    def harm(self, trait: str) -> Fraction:
        """The chance that a point of this trait brings an injury."""
        return Fraction(0) if trait in self.owed or trait in self.spent else chance_of_harm(self.end)

    def with_point(self, trait: str) -> "Hand":
        name = traits.find(self.traits, trait).name
        return replace(
            self, pool=self.pool.changed(1), traits=traits.spend(self.traits, name), spent=(*self.spent, name)
        )


def hand_of(sheet: Sheet, skill: Skill) -> Hand:
    player, hurt = sheet.player, sheet.penalty(skill.attribute)
    pool = sheet.pool(skill)
    parts = (f"{skill.name} {signed(player.rank(skill.name))} at {skill.attribute} {pool.target}",)
    injured = (f"▲ {skill.attribute} −{hurt}",) if hurt else ()
    return Hand(player.name, pool, (*parts, *injured), player.id, skill.attribute, sheet.current("END"), player.traits)


def after_earlier_ones(challenger: Hand, earlier: int) -> Hand:
    """The challenger rolls a die fewer for each challenge that the play has had."""
    if not earlier:
        return challenger
    pool = challenger.pool.changed(-earlier)
    lost = challenger.pool.dice - pool.dice
    why = f"challenge {earlier + 1} of the play: " + (
        f"−{count(lost, 'die', 'dice')}" if lost else "never below one die"
    )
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
        return f"win {percent(self.win)}{with_points} · " + (
            f"hurt {percent(self.harm)}" if self.harm else "no more risk"
        )


@dataclass(frozen=True)
class Contest:
    title: str
    hands: tuple[Hand, Hand]
    if_won: str = "The challenge succeeds."
    if_lost: str = "The challenge fails."
    has_error: bool = False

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
        """The challenger's, over the dice that are still to be rolled."""
        return pools.odds(self.hands[CHALLENGER].to_roll, self.hands[DEFENDER].to_roll, self.lead)

    @property
    def score(self) -> str:
        return f"{self.hands[CHALLENGER].successes}–{self.hands[DEFENDER].successes}"

    @property
    def verdict(self) -> str:
        return f"{self.score}{', a tie' if self.lead == 0 else ''}: {self.if_won if self.is_won else self.if_lost}"

    def with_hand(self, side: int, hand: Hand) -> "Contest":
        return replace(self, hands=(self.hands[0], hand) if side else (hand, self.hands[1]))

    def offers(self, side: int) -> tuple[Offer, ...]:
        hand, left = self.hands[side], [each.to_roll for each in self.hands]
        if not (open_traits := [trait for trait in hand.traits if trait.left]):
            return ()
        # The challenger must get ahead, and the defender only level.
        points = (1 - self.lead if side == CHALLENGER else self.lead) if self.is_rolled else 1
        can_have = min(points, sum(trait.left for trait in open_traits))
        now = Fraction(self.is_won) if self.is_rolled else self.odds.win
        without = now if side == CHALLENGER else 1 - now
        left[side] = Pool(left[side].dice + can_have, hand.pool.target)
        wins = pools.odds(left[CHALLENGER], left[DEFENDER], self.lead).win
        win = wins if side == CHALLENGER else 1 - wins
        return tuple(Offer(trait, without, win, hand.harm(trait.name), can_have) for trait in open_traits)


@dataclass(frozen=True)
class HandAsk(Ask[Dice | str]):
    """One side's pool. The answer may be a trait instead, which adds a die before the roll."""

    contest: Contest
    side: int

    takes_more = True

    @property
    def _plain(self) -> pools.PoolAsk:
        return pools.PoolAsk(self.title, self.detail, self.contest.hands[self.side].pool)

    @property
    def hint(self) -> str:
        return self._plain.hint

    def entries(self, text: str) -> tuple[str, ...]:
        return (text,) if text.startswith("trait:") else self._plain.entries(text)

    def parse(self, text: str) -> Dice | str:
        return text if text in (offer.key for offer in self.contest.offers(self.side)) else self._plain.parse(text)

    def unasked(self, luck: Luck) -> Dice:
        return self._plain.unasked(luck)


@dataclass(frozen=True)
class TraitAsk(ChoiceAsk):
    """Whether the side that is behind spends a point."""

    contest: Contest
    side: int
    offers: tuple[Offer, ...]


@dataclass(frozen=True)
class TraitDieAsk(DieAsk):
    contest: Contest


def play_out(contest: Contest, chances: tuple[Chance, Chance]) -> Contest:
    """Roll both pools, and let whoever is behind add trait dice until they stop. The caller owes the END checks."""
    for side, chance in enumerate(chances):
        while (hand := contest.hands[side]).dice is None:
            detail = f"{' · '.join((str(hand.pool), *hand.parts))}. {describe_odds(contest)}"
            answer = chance.ask(HandAsk(f"{contest.title}: {hand.name} rolls", detail, contest, side))
            hand = (
                hand.with_point(answer.removeprefix("trait:"))
                if isinstance(answer, str)
                else replace(hand, dice=answer)
            )
            contest = contest.with_hand(side, hand)
    while offers := contest.offers(side := contest.behind):
        hand, chance = contest.hands[side], chances[side]
        choices = (
            Choice(STAND, "Let it stand"),
            *(Choice(each.key, f"{each.trait.name} {each.trait.circles}") for each in offers),
        )
        worst = max(offers, key=lambda offer: offer.harm)
        detail = f"{hand.name} can spend a trait point for one more die: {worst.odds}."
        answer = chance.ask(TraitAsk(contest.verdict, detail, choices, contest, side, offers))
        if answer == STAND:
            break
        hand = hand.with_point(answer.removeprefix("trait:"))
        needs = f"One more d20. A success is {hand.pool.target} or under."
        face = chance.ask(TraitDieAsk(f"{hand.name}: the {hand.spent[-1]} die", needs, 20, contest))
        contest = contest.with_hand(side, replace(hand, dice=(hand.dice or Dice(0)).with_die(face, hand.pool.target)))
    return replace(contest, has_error=_errs(contest.hands[contest.behind], chances[contest.behind]))


def _errs(loser: Hand, chance: Chance) -> bool:
    """A fielder who loses with no successes and a 20 makes an error."""
    if not loser.can_err or loser.dice is None or loser.successes:
        return False
    if 20 in loser.dice.faces or not loser.dice.unseen:
        return 20 in loser.dice.faces
    choices = (Choice("no", "No 20"), Choice("yes", "Yes: an error"))
    return (
        chance.ask(ChoiceAsk("Any 20?", f"{loser.name} lost with no successes, so a 20 is an error.", choices)) == "yes"
    )


def describe_odds(contest: Contest) -> str:
    odds = contest.odds
    return (
        f"{contest.hands[CHALLENGER].name}: win {percent(odds.win)}, tie {percent(odds.tie)}, lose {percent(odds.lose)}"
    )


def describe_dice(contest: Contest) -> str:
    return " against ".join(show_dice(hand.dice) for hand in contest.hands if hand.dice)


def show_dice(dice: Dice) -> str:
    faces = " ".join(map(str, dice.faces))
    return f"{dice.successes}s" + (f" with {faces}" if faces else "") if dice.unseen else faces


def describe(contest: Contest) -> str:
    first, second = (hand.name + (f" ({', '.join(hand.spent)})" if hand.spent else "") for hand in contest.hands)
    error = f" {contest.hands[contest.behind].name} makes an error." if contest.has_error else ""
    return f"{contest.title}: {first} against {second}, {contest.verdict}{error}"
