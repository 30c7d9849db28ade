"""Tlachtli players. Each chooses among the rules' own legal actions, and answers its side's questions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from sideline.computer.tlachtli.outlook import Outlook, Reckoning, reckon
from sideline.rules.challenges import STAND, TraitAsk
from sideline.rules.chance import Ask, Chance, ChoiceAsk, Luck, pick
from sideline.rules.injuries import chance_of_harm
from sideline.rules.tlachtli import ball, referee
from sideline.rules.tlachtli.arena import Arena, BlockAsk
from sideline.rules.tlachtli.attacks import Aim, RerollAsk
from sideline.rules.tlachtli.ball import HexAsk
from sideline.rules.tlachtli.court import DIRECTIONS, Hex
from sideline.rules.tlachtli.referee import Act
from sideline.rules.tlachtli.suits import Attack
from sideline.rules.wording import hexes

T = TypeVar("T")
# All in goals.
COST_OF_AN_INJURY, DEARER_PER_INJURY = 1.0, 0.25
WORTH_A_BLOCK, USUAL_BLOCK = 0.1, 0.4
WORTH_OF_A_KNOCKOUT = 0.3
WORTH_OF_A_HEX = 0.006


class Plan(NamedTuple):
    gain: float
    act: Act
    why: str


_END = Plan(0, Act("end"), "Nothing would improve the position, so end the turn.")


@dataclass
class Simple:
    """Runs to the ball, hits it towards its hoop, and tries for goal whenever it can."""

    arena: Arena
    dice: Chance

    def ask(self, ask: Ask[T]) -> T:
        answer: Any = self.decide(ask) if ask.is_decision else self.dice.ask(ask)
        return answer  # type: ignore[no-any-return]

    def decide(self, ask: Ask[Any]) -> object:
        if isinstance(ask, HexAsk):
            return ball.nearest_to(self.arena.court, self.arena.aims()[0].hoop)(ask.legal)
        assert isinstance(ask, ChoiceAsk)
        return ask.choices[0].key

    def plan(self) -> Plan:
        arena = self.arena
        if able := [aim for aim in arena.aims() if aim.attack.is_close and not aim.why_not()]:
            if attempts := [aim for aim in able if not aim.why_no_goal()]:
                aim = max(attempts, key=lambda each: each.goal_odds)
                return Plan(0, Act("ball", aim.hoop, aim.attack.name), "Try for goal.")
            aim = max(able, key=lambda each: each.attack.kills)
            return Plan(
                0,
                Act("ball", ball.nearest_to(arena.court, aim.hoop)(aim.targets()), aim.attack.name),
                "Hit it forward.",
            )
        return self.run_to(arena.match.board.ball)

    def run_to(self, spot: Hex) -> Plan:
        moves = frozenset(self.arena.moves())
        return Plan(0, Act("move", ball.nearest_to(self.arena.court, spot)(moves)), "Run.") if moves else _END


class Brawler(Simple):
    """Only ever attacks suits: a yardstick, to show that playing the ball is better."""

    def plan(self) -> Plan:
        arena = self.arena
        contacts = [each for aim in arena.aims() for each in arena.contacts(aim)]
        if legal := [each for each in contacts if not each.why_not()]:
            best = max(
                legal, key=lambda each: each.odds * each.aim.attack.kills / arena.frame_left(each.piece.player_id)
            )
            return Plan(0, Act("suit", best.piece.hex, best.aim.attack.name), "Attack.")
        away = arena.court.distances(arena.piece(arena.match.acting).hex)
        return self.run_to(min((each.piece.hex for each in contacts), key=away.__getitem__))


@dataclass(kw_only=True)
class Random(Simple):
    """Takes any kind of legal action, and then any target for it."""

    luck: Luck

    def decide(self, ask: Ask[Any]) -> object:
        if isinstance(ask, HexAsk):
            return pick(self.luck, sorted(ask.legal))
        assert isinstance(ask, ChoiceAsk)
        return pick(self.luck, ask.choices).key if self.luck.randint(1, 3) == 1 else ask.choices[0].key

    def plan(self) -> Plan:
        arena = self.arena
        kinds = [[Act("move", spot) for spot in sorted(arena.moves())]]
        for aim in arena.aims():
            kinds.append([Act("ball", spot, aim.attack.name) for spot in sorted(aim.targets())])
            kinds.append(
                [Act("suit", each.piece.hex, aim.attack.name) for each in arena.contacts(aim) if not each.why_not()]
            )
        return Plan(0, pick(self.luck, pick(self.luck, [each for each in kinds if each] or [[_END.act]])), "At random.")


@dataclass
class Computer(Simple):
    """Weighs each action by its exact odds, and by who would play the ball next."""

    _reckoned: dict[tuple[int, int], Reckoning] = field(default_factory=dict)
    _from_me: dict[Hex, int] = field(default_factory=dict)

    def outlook(self, player_id: int) -> Outlook:
        return Outlook(
            self.arena,
            player_id,
            {piece.player_id: self._of(piece.player_id) for piece in self.arena.match.board.pieces},
        )

    def _of(self, player_id: int) -> Reckoning:
        if (key := (player_id, len(self.arena.sheets[player_id].injuries))) not in self._reckoned:
            self._reckoned[key] = reckon(self.arena, player_id)
        return self._reckoned[key]

    def plan(self) -> Plan:
        me = self.arena.match.acting
        outlook, self._from_me = self.outlook(me), self.arena.court.distances(self.arena.piece(me).hex)
        at_the_ball = (*self._strikes(outlook), *self._shots(outlook))
        best = max((_END, *at_the_ball, *self._moves(outlook)), key=lambda plan: plan.gain)
        return (
            max((best, *self._contact()), key=lambda plan: plan.gain) if best.gain < WORTH_OF_A_KNOCKOUT / 2 else best
        )

    def _aim(self, attack: Attack) -> Aim:
        arena = self.arena
        return Aim(arena.court, arena.match.board, arena.sheets[arena.match.acting], attack, arena.rules)

    def _then(self, outlook: Outlook, spot: Hex) -> float:
        """The ball's worth in a hex, counting a second action at it if there is one."""
        match = self.arena.match
        if match.actions > 1 and self._from_me[spot] <= 1:
            again = outlook.play(self._of(match.acting), outlook.to_mine[spot], outlook.to_theirs[spot])
            return max(again, outlook.worth(spot))
        return outlook.worth(spot)

    def _strikes(self, outlook: Outlook) -> Iterator[Plan]:
        arena, match = self.arena, self.arena.match
        at, me = match.board.ball, self._of(match.acting)
        if self._from_me[at] > 1:
            return
        now, missed, longest = outlook.worth(at), self._then(outlook, at), 0
        for attack, hit in sorted(me.close, key=lambda each: -each[1]):
            aim = self._aim(attack)
            if attack.kills <= longest or aim.why_not():
                continue
            longest, can_score = attack.kills, outlook.to_mine[at] <= attack.kills and not aim.why_no_goal()
            if can_score:
                scores, failed = float(aim.goal_odds), self._then(outlook, aim.hoop)
                gain = scores + (hit - scores) * failed + (1 - hit) * missed - now
                yield Plan(
                    gain,
                    Act("ball", aim.hoop, attack.name),
                    f"Try for goal: {scores:.0%} now is better than working it closer.",
                )
            targets = sorted(
                spot for spot in ball.within(arena.court, at, attack.kills) if not (can_score and spot == aim.hoop)
            )
            if targets:
                spot = max(targets, key=lambda each: self._then(outlook, each))
                gain = hit * self._then(outlook, spot) + (1 - hit) * missed - now
                yield Plan(gain, Act("ball", spot, attack.name), self._why_there(outlook, spot))

    def _why_there(self, outlook: Outlook, spot: Hex) -> str:
        match, at = self.arena.match, self.arena.match.board.ball
        if match.actions > 1 and self._from_me[spot] <= 1:
            return f"Tap it to {spot}, {hexes(outlook.to_mine[spot])} from the hoop, and play it again."
        after = outlook.who_is_next(spot)
        if after and after != match.acting and not match.are_opponents(match.acting, after):
            return f"Send it to {spot}, where {match.figures[after].name} can play it before any opponent."
        if outlook.to_theirs[at] <= 3 < outlook.to_mine[at]:
            return f"Clear it to {spot}, {hexes(outlook.to_theirs[spot])} from their hoop."
        return f"Send it to {spot}: {hexes(outlook.to_mine[spot])} from the hoop, where the reply is weakest."

    def _shots(self, outlook: Outlook) -> Iterator[Plan]:
        arena, match = self.arena, self.arena.match
        at = match.board.ball
        for attack, hit in self._of(match.acting).guns:
            if not 1 < self._from_me[at] <= attack.range or self._aim(attack).why_not():
                continue
            kills, half = attack.kills, ball.half_kills(attack.kills, arena.rules)
            placed = [max(map(outlook.worth, ball.exactly(arena.court, at, away))) for away in (kills, half)]
            ends = ((at, *ball.scatter(arena.court, at, way, kills, arena.rules)[0])[-1] for way in DIRECTIONS)
            worth = 0.4 * placed[0] + 0.3 * placed[1] + 0.05 * sum(map(outlook.worth, ends))
            # A miss with the first action leaves the second.
            gain = hit * (worth - outlook.worth(at)) * (2 - hit if match.actions > 1 else 1)
            yield Plan(
                gain,
                Act("ball", at, attack.name),
                f"Fire: {hit:.0%} to hit, and most flights leave the ball in a better place.",
            )

    def _moves(self, outlook: Outlook) -> Iterator[Plan]:
        arena, match = self.arena, self.arena.match
        at, me = match.board.ball, self._of(match.acting)
        away, now = arena.court.distances(at), self._from_me[at]
        if now <= 1 or not (moves := arena.moves()):
            return
        # Beside the ball, on the side of the hoop, so that a tap can be followed up.
        spot = min(moves, key=lambda each: (max(1, away[each]), outlook.to_mine[each], each))
        gain = WORTH_OF_A_HEX * (now - max(1, away[spot])) + 0.03 * (away[spot] <= 1)
        why = (
            "Close on the ball, to block there and to be first to it."
            if away[spot] <= 1
            else f"The ball is out of reach, so close to {hexes(away[spot])} from it."
        )
        if away[spot] <= 1 and match.actions > 1 and me.close:
            gain += max(0.05, outlook.play(me, outlook.to_mine[at], outlook.to_theirs[at]) - outlook.worth(at))
            why = "Go to the ball, and play it with the second action."
        yield Plan(gain, Act("move", spot), why)

    def _contact(self) -> Iterator[Plan]:
        arena, match = self.arena, self.arena.match
        closest = min(
            self._from_me[each.hex] for each in match.board.pieces if match.are_opponents(match.acting, each.player_id)
        )
        for attack in arena.suit(match.acting).attacks:
            if closest > attack.range or (attack.kind == "ranged" and arena.rules.contact != "guns"):
                continue
            for each in arena.contacts(self._aim(attack)):
                if not each.why_not():
                    share = min(1, attack.kills / arena.frame_left(each.piece.player_id))
                    gain = float(each.odds) * WORTH_OF_A_KNOCKOUT * (share if share == 1 else share / 2)
                    aim = "knock out" if share == 1 else "wear down"
                    name = each.target.player.name
                    why = f"There is little to gain at the ball, so {aim} {name}: {float(each.odds):.0%}."
                    yield Plan(gain, Act("suit", each.piece.hex, attack.name), why)

    def decide(self, ask: Ask[Any]) -> object:
        arena, match = self.arena, self.arena.match
        if isinstance(ask, HexAsk):
            return max(sorted(ask.legal), key=self.outlook(match.acting).worth)
        if isinstance(ask, BlockAsk):
            return "block" if float(ask.contest.odds.win) * self._saved_by_a_block(ask) > WORTH_A_BLOCK else "no"
        if isinstance(ask, TraitAsk):
            offer = min(ask.offers, key=lambda each: each.harm)
            is_worth_it = float(offer.win) * USUAL_BLOCK > self._cost(
                ask.contest.hands[ask.side].player_id, float(offer.harm)
            )
            return offer.key if is_worth_it else STAND
        if isinstance(ask, RerollAsk) and ask.is_for_goal:
            again = [each.key for each in ask.choices if each.key.removeprefix("trait:") in ask.used]
            harm = 0 if again else float(chance_of_harm(arena.sheets[match.acting].current("END")))
            return (*again, ask.choices[1].key)[0] if float(ask.odds) > self._cost(match.acting, harm) else STAND
        return super().decide(ask)

    def _saved_by_a_block(self, ask: BlockAsk) -> float:
        match, outlook = self.arena.match, self.outlook(ask.contest.hands[0].player_id)
        saved = max(float(ask.goal_odds), outlook.worth(match.board.ball) - outlook.worth(ask.target))
        return saved / match.actions  # with an action left, the striker tries again

    def _cost(self, player_id: int, harm: float) -> float:
        team_id = self.arena.sheets[player_id].player.team_id
        hurt = sum(len(each.injuries) for each in self.arena.sheets.values() if each.player.team_id == team_id)
        return harm * COST_OF_AN_INJURY * (1 + DEARER_PER_INJURY * hurt)


LEVELS: dict[str, type[Simple]] = {"computer": Computer, "simple": Simple, "brawler": Brawler}


def take_a_step(arena: Arena, players: Sequence[Simple | None], dice: Sequence[Chance]) -> bool:
    """The computer's next action, if the next is the computer's. With nobody at the table it also starts play."""
    match = arena.match
    if match.is_placing and all(players):
        referee.start_play(arena, dice)
    elif match.acting and (player := players[match.side_of(match.acting)]):
        referee.act(arena, player.plan().act, dice)
    else:
        return False
    return True
