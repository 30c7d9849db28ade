"""Baseball managers. Each answers its side's questions, so each is also a `Chance`."""

from dataclasses import dataclass
from typing import Any, TypeVar

from sideline.computer.baseball import bench, pitching_changes, run_value
from sideline.rules.baseball.ballpark import Ballpark
from sideline.rules.baseball.calls import TERMS, Call, extra_dice
from sideline.rules.baseball.game import Spot
from sideline.rules.challenges import STAND, TraitAsk
from sideline.rules.chance import Ask, Chance, Luck, pick
from sideline.rules.pools import Pool

T = TypeVar("T")
# In runs, scaled by urgency. A challenge that could cost something must gain more than this, and one that costs
# nothing but itself is kept for the moments that matter.
WORTH_A_RISK = 0.05
WORTH_A_FREE_TRY = 0.7
COST_OF_AN_INJURY = 2.8
DEARER_PER_INJURY = 0.25  # for each that the team is carrying
# How often a runner gets a good enough jump to think of stealing, by the base that they are on.
GOOD_JUMPS = {1: 0.24, 2: 0.06, 3: 0.02}
_BEST_JUMP = max(GOOD_JUMPS.values())
THROWS_OVER = 0.2  # how often the fielding side thinks of a pick-off
_SCATTER = 0.6180339887  # the golden ratio, whose multiples spread evenly between 0 and 1
_BEST_ODDS = 0.95  # a challenge that would need better is not worked out


@dataclass
class Simple:
    """Fills the lineup and changes tired pitchers, but never challenges and never spends a point."""

    park: Ballpark
    side: int
    dice: Chance

    def ask(self, ask: Ask[T]) -> T:
        answer: Any = self.trait(ask) if isinstance(ask, TraitAsk) else self.dice.ask(ask)
        return answer  # type: ignore[no-any-return]

    def trait(self, ask: TraitAsk) -> str:
        return STAND

    def choose(self, calls: list[Call]) -> Call | None:
        return None

    def minds_the_runners(self) -> bool:
        """Says whether it might call a steal or a pick-off before this pitch."""
        return False

    def replacement(self, place: int) -> Spot:
        return bench.best_for(self.park, self.side, place)

    def change_pitcher(self) -> None:
        if relief := pitching_changes.change(self.park):
            self.park.substitute(self.side, self.park.game.fielding.pitchers_place, Spot(relief.player.id, "P"))

    def pinch_hit(self) -> None:
        if hitter := bench.pinch_hitter(self.park):
            self.park.substitute(self.side, self.park.game.batting.up, hitter)


def _gain_needed(call: Call, lost: float) -> float:
    if call.kind == "steal":  # a good jump is too rare to waste
        return 0
    return WORTH_A_RISK if lost < 0 or call.kind == "relay" else WORTH_A_FREE_TRY


@dataclass
class Computer(Simple):
    """Challenges, and spends traits, when the odds and the score make it worth the risk."""

    def choose(self, calls: list[Call]) -> Call | None:
        park = self.park
        game = park.game
        if not game.play and not self.minds_the_runners():
            return None
        if not game.play or game.play.kind == "steal":
            calls = [call for call in calls if call.kind != "steal" or self._gets_a_jump(call.start)]
        urgency = run_value.urgency(game)
        best = None
        best_gain = 0.0
        for call, (won, lost) in zip(calls, run_value.swings(game, calls), strict=True):
            needed = _gain_needed(call, lost)
            if urgency * won * _BEST_ODDS <= needed:
                continue
            odds = self._odds(call)
            gain = urgency * (odds * won + (1 - odds) * lost) - needed
            if call.kind == "pick_off":
                gain -= urgency * self._risk_of_a_pick_off(call)
            if gain > best_gain and park.with_each_fielder(call):
                best = call
                best_gain = gain
        return best

    def minds_the_runners(self) -> bool:
        if self.side != self.park.game.half:
            return self._moment() > 1 - THROWS_OVER
        return self._moment() < _BEST_JUMP

    def _gets_a_jump(self, base: int) -> bool:
        return self._moment() < GOOD_JUMPS[base]

    def _moment(self) -> float:
        """Returns a number from 0 to 1 for this pitch, so that a fast runner goes often, but not every time.

        It follows from the game and not from a die, so a half-finished roll always resumes with the same choice.
        """
        game = self.park.game
        return (len(game.entries) + game.day.toordinal()) * _SCATTER % 1

    def _risk_of_a_pick_off(self, call: Call) -> float:
        """Returns the runs that it is expected to cost, when a throw with no successes gives up a base."""
        park = self.park
        if not park.rules.full_running or any(park.game.bases[call.start : call.start + 1]):
            return 0
        pool = park.pool(park.game.fielding.field_at[call.fielder], TERMS[call.kind].fielder_skill)
        base_given, _ = run_value.swing(park.game, Call("steal", call.start, "C"))
        return base_given * (1 - pool.target / 20) ** pool.dice

    def trait(self, ask: TraitAsk) -> str:
        offer = min(ask.offers, key=lambda offer: (offer.harm, -offer.trait.left))
        team_id = self.park.game.sides[self.side].team_id
        hurt = [sheet for sheet in self.park.sheets.values() if sheet.injuries]
        injuries = sum(len(sheet.injuries) for sheet in hurt if sheet.player.team_id == team_id)
        cost = float(offer.harm) * COST_OF_AN_INJURY * (1 + DEARER_PER_INJURY * injuries)
        won, lost = run_value.swing(self.park.game, self.park.calling) if self.park.calling else (0.5, 0)
        gain = float(offer.win) * (won - lost) * run_value.urgency(self.park.game)
        return offer.key if gain > cost else STAND

    def _odds(self, call: Call) -> float:
        park = self.park
        terms = TERMS[call.kind]
        play = self.park.game.play
        if not call.fielder:
            likely = park.likely_calls(call)
            return sum(map(self._odds, likely)) / max(1, len(likely))
        challenger, defender = park.parties(call)
        if terms.by_fielder:
            first = park.pool(challenger, terms.fielder_skill)
            second = park.pool(defender, terms.runner_skill)
        else:
            first = park.pool(challenger, terms.runner_skill)
            second = park.pool(defender, terms.fielder_skill).changed(extra_dice(call, park.rules))
        first = first.changed(-park.game.tally.on_play)
        if call.kind == "catch" and play and play.at_bat:
            return run_value.chance_to_win(first, Pool(0, 1), -play.at_bat.pools["Hitting"].successes)
        return run_value.chance_to_win(first, second, 0)


@dataclass(kw_only=True)
class Random(Simple):
    """Makes any legal choice: a yardstick for the computer, and a way to try the rules' odd corners."""

    luck: Luck

    def choose(self, calls: list[Call]) -> Call | None:
        legal = [call for call in calls if self.park.with_each_fielder(call)]
        return pick(self.luck, legal) if legal and self.luck.randint(1, 4) == 1 else None

    def minds_the_runners(self) -> bool:
        return True

    def trait(self, ask: TraitAsk) -> str:
        return pick(self.luck, ask.choices).key if self.luck.randint(1, 4) == 1 else STAND
