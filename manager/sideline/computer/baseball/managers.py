"""Baseball managers. Each answers its side's questions, so each is also a `Chance`."""

from dataclasses import dataclass
from typing import Any, TypeVar

from sideline.computer.baseball import run_value
from sideline.rules.baseball import lineups
from sideline.rules.baseball.ballpark import Ballpark
from sideline.rules.baseball.calls import TERMS, Call
from sideline.rules.baseball.game import HITTERS, OUTFIELD, Spot
from sideline.rules.challenges import STAND, TraitAsk
from sideline.rules.chance import Ask, Chance, Luck, pick
from sideline.rules.pools import Pool

T = TypeVar("T")
# In runs, scaled by urgency. A challenge that could cost something must gain more than this, and one that costs
# nothing but itself is kept for the moments that matter.
WORTH_A_RISK, WORTH_A_FREE_TRY = 0.05, 0.55
COST_OF_AN_INJURY = 2.8
DEARER_PER_INJURY = 0.25  # for each that the team is carrying
RELIEF_STINT = 6  # batters


@dataclass
class Simple:
    """Fills the lineup and changes tired pitchers, but never challenges and never spends a point."""

    park: Ballpark
    side: int
    dice: Chance
    rested: frozenset[int] = frozenset()  # starters who are not to be used today

    def ask(self, ask: Ask[T]) -> T:
        answer: Any = self.trait(ask) if isinstance(ask, TraitAsk) else self.dice.ask(ask)
        return answer  # type: ignore[no-any-return]

    def trait(self, ask: TraitAsk) -> str:
        return STAND

    def choose(self, calls: list[Call]) -> Call | None:
        return None

    def replacement(self, place: int) -> Spot:
        return best_for(self.park, self.side, place, self.rested)

    def change_pitcher(self) -> None:
        park, side = self.park, self.park.game.fielding
        pitcher = side.field_at["P"]
        line = side.pitching.get(pitcher)
        if pitcher == side.starter:
            is_done = line is not None and (line.runs >= 7 or park.dice_lost_to_tiring() > 0)
        elif line:
            is_done = line.faced >= RELIEF_STINT and (not any(park.game.bases) or line.faced >= 2 * RELIEF_STINT)
        else:
            is_done = park.sheet(pitcher).player.position not in lineups.PITCHERS
        if is_done:
            place = next(place for place, spot in enumerate(side.lineup) if spot.position == "P")
            relief = self.replacement(place)
            if relief.player_id > 0 and park.sheet(relief.player_id).player.position in lineups.PITCHERS:
                park.substitute(self.side, place, relief)

    def pinch_hit(self) -> None:
        """Only for a pitcher, late, when the side is not ahead and has another pitcher to bring in."""
        park, game = self.park, self.park.game
        side = game.batting
        if len(side.lineup) > HITTERS or side.lineup[side.up].position != "P" or game.inning * 3 < game.innings * 2:
            return
        if side.runs <= game.fielding.runs and park.sheet(side.hitter).player.position in lineups.PITCHERS:
            bench = lineups.bench(side, park.sheets)
            hitters = [each for each in bench if each.player.position not in lineups.PITCHERS]
            if hitters and len(hitters) < len(bench):
                best = max(hitters, key=lambda each: lineups.expected(each, "Hitting"))
                park.substitute(self.side, side.up, Spot(best.player.id, "P"))


def best_for(park: Ballpark, side: int, place: int, rested: frozenset[int] = frozenset()) -> Spot:
    """The bench's best for a place in the order, or a stand-in."""
    own = park.game.sides[side]
    position, bench = own.lineup[place].position, lineups.bench(own, park.sheets)
    if position == "P":
        bench = [each for each in bench if each.player.position in lineups.PITCHERS] or bench
        # The bullpen is those who are not in the rotation.
        best = min(
            bench,
            key=lambda each: (each.player.id in rested, each.player.position == "SP", -each.player.id),
            default=None,
        )
    else:
        best = max(bench, key=lambda each: lineups.fitness_for(each, position), default=None)
    return Spot(best.player.id if best else lineups.STAND_IN, position)


@dataclass
class Computer(Simple):
    """Challenges, and spends traits, when the odds and the score make it worth the risk."""

    def choose(self, calls: list[Call]) -> Call | None:
        urgency, best, most = run_value.urgency(self.park.game), None, 0.0
        for call in calls:
            won, lost = run_value.swing(self.park.game, call)
            needed = WORTH_A_RISK if lost < 0 or call.kind == "relay" else WORTH_A_FREE_TRY
            if urgency * won > needed:
                odds = self._odds(call)
                spare = urgency * (odds * won + (1 - odds) * lost) - needed
                if spare > most and self.park.with_each_fielder(call):
                    best, most = call, spare
        return best

    def trait(self, ask: TraitAsk) -> str:
        offer = min(ask.offers, key=lambda each: (each.harm, -each.trait.left))
        team_id = self.park.game.sides[self.side].team_id
        hurt = sum(len(each.injuries) for each in self.park.sheets.values() if each.player.team_id == team_id)
        cost = float(offer.harm) * COST_OF_AN_INJURY * (1 + DEARER_PER_INJURY * hurt)
        won, lost = run_value.swing(self.park.game, self.park.calling) if self.park.calling else (0.5, 0)
        return offer.key if float(offer.win) * (won - lost) * run_value.urgency(self.park.game) > cost else STAND

    def _odds(self, call: Call) -> float:
        park, terms, play = self.park, TERMS[call.kind], self.park.game.play
        if not call.fielder:
            each = park.with_each_fielder(call)
            likely = [one for one in each if one.fielder in OUTFIELD] or each
            return sum(map(self._odds, likely)) / max(1, len(likely))
        skills = (terms.fielder_skill, terms.runner_skill)[:: 1 if terms.by_fielder else -1]
        first, second = map(park.pool, park.parties(call), skills)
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

    def trait(self, ask: TraitAsk) -> str:
        return pick(self.luck, ask.choices).key if self.luck.randint(1, 4) == 1 else STAND
