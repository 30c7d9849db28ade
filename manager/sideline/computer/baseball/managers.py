"""Baseball managers. Each answers its side's questions, so each is also a `Chance`."""

from dataclasses import dataclass
from typing import Any, TypeVar

from sideline.computer.baseball import run_value
from sideline.rules.baseball import lineups
from sideline.rules.baseball.ballpark import Ballpark
from sideline.rules.baseball.calls import TERMS, Call
from sideline.rules.baseball.game import HITTERS, Spot
from sideline.rules.challenges import STAND, TraitAsk
from sideline.rules.chance import Ask, Chance, Luck, pick
from sideline.rules.pools import Pool

T = TypeVar("T")
# In runs, scaled by urgency. A challenge that could cost something must gain more than this, and one that costs
# nothing but itself is kept for the moments that matter.
WORTH_A_RISK = 0.05
WORTH_A_FREE_TRY = 0.55
COST_OF_AN_INJURY = 2.8
DEARER_PER_INJURY = 0.25  # for each that the team is carrying
RELIEF_STINT = 6  # batters
KNOCKED_OUT = 7  # runs against a starter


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
        park = self.park
        side = self.park.game.fielding
        pitcher = side.field_at["P"]
        line = side.pitching.get(pitcher)
        if pitcher == side.starter:
            is_done = line is not None and (line.runs >= KNOCKED_OUT or park.dice_lost_to_tiring() > 0)
        elif line and line.faced:
            is_done = line.faced >= RELIEF_STINT and (not any(park.game.bases) or line.faced >= 2 * RELIEF_STINT)
        else:
            is_done = park.sheet(pitcher).player.position not in lineups.PITCHERS
        if is_done:
            place = side.pitchers_place
            relief = self.replacement(place)
            if relief.player_id > 0 and park.sheet(relief.player_id).player.position in lineups.PITCHERS:
                park.substitute(self.side, place, relief)

    def pinch_hit(self) -> None:
        """Pinch-hits only for a pitcher, late, when the side is not ahead and has another pitcher to bring in."""
        park = self.park
        game = self.park.game
        side = game.batting
        if len(side.lineup) > HITTERS or side.lineup[side.up].position != "P":
            return
        if game.inning * 3 < game.innings * 2:  # less than two thirds of the way through
            return
        if side.runs <= game.fielding.runs and park.sheet(side.hitter).player.position in lineups.PITCHERS:
            bench = lineups.bench(side, park.sheets)
            hitters = [sheet for sheet in bench if sheet.player.position not in lineups.PITCHERS]
            if hitters and len(hitters) < len(bench):
                best = max(hitters, key=lambda sheet: lineups.expected(sheet, "Hitting"))
                park.substitute(self.side, side.up, Spot(best.player.id, "P"))


def best_for(park: Ballpark, side: int, place: int, rested: frozenset[int] = frozenset()) -> Spot:
    """Returns the bench's best player for a place in the order, or a stand-in."""
    team = park.game.sides[side]
    position = team.position_at(place)
    bench = lineups.bench(team, park.sheets)
    if position == "P":
        bench = [sheet for sheet in bench if sheet.player.position in lineups.PITCHERS] or bench
        # The bullpen is those who are not in the rotation.
        best = min(
            bench,
            key=lambda sheet: (sheet.player.id in rested, sheet.player.position == "SP", -sheet.player.id),
            default=None,
        )
    else:
        best = max(bench, key=lambda sheet: lineups.fitness_for(sheet, position), default=None)
    return Spot(best.player.id if best else lineups.STAND_IN, position)


@dataclass
class Computer(Simple):
    """Challenges, and spends traits, when the odds and the score make it worth the risk."""

    def choose(self, calls: list[Call]) -> Call | None:
        urgency = run_value.urgency(self.park.game)
        best = None
        best_gain = 0.0
        for call in calls:
            won, lost = run_value.swing(self.park.game, call)
            needed = WORTH_A_RISK if lost < 0 or call.kind == "relay" else WORTH_A_FREE_TRY
            if urgency * won > needed:
                odds = self._odds(call)
                gain = urgency * (odds * won + (1 - odds) * lost) - needed
                if gain > best_gain and self.park.with_each_fielder(call):
                    best = call
                    best_gain = gain
        return best

    def trait(self, ask: TraitAsk) -> str:
        offer = min(ask.offers, key=lambda offer: (offer.harm, -offer.trait.left))
        team_id = self.park.game.sides[self.side].team_id
        injuries = sum(len(sheet.injuries) for sheet in self.park.sheets.values() if sheet.player.team_id == team_id)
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
            second = park.pool(defender, terms.fielder_skill)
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
