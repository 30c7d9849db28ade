"""The manager of a game that was begun in format 1, who makes the choices that the first release made.

A half-finished roll is replayed from its dice, so it fits only while the computer chooses as it did then.
"""

from dataclasses import dataclass

from sideline.computer.baseball import run_value
from sideline.computer.baseball.managers import Computer
from sideline.rules.baseball import lineups
from sideline.rules.baseball.calls import Call
from sideline.rules.baseball.game import HITTERS, Spot
from sideline.rules.players import Sheet

_WORTH_A_RISK = 0.05
_WORTH_A_FREE_TRY = 0.55
_RELIEF_STINT = 6  # batters
_KNOCKED_OUT = 7  # runs against a starter


def _is_pitcher(sheet: Sheet) -> bool:
    return sheet.player.position in lineups.PITCHERS


@dataclass
class Format1Manager(Computer):
    def minds_the_runners(self) -> bool:
        return True

    def choose(self, calls: list[Call]) -> Call | None:
        urgency = run_value.urgency(self.park.game)
        best = None
        best_gain = 0.0
        for call in calls:
            won, lost = run_value.swing(self.park.game, call)
            needed = _WORTH_A_RISK if lost < 0 or call.kind == "relay" else _WORTH_A_FREE_TRY
            odds = self._odds(call)
            gain = urgency * (odds * won + (1 - odds) * lost) - needed
            if urgency * won > needed and gain > best_gain and self.park.with_each_fielder(call):
                best = call
                best_gain = gain
        return best

    def replacement(self, place: int) -> Spot:
        side = self.park.game.sides[self.side]
        position = side.position_at(place)
        bench = lineups.bench(side, self.park.sheets)
        if position == "P":
            bench = [sheet for sheet in bench if _is_pitcher(sheet)] or bench
            best = min(bench, key=lambda sheet: (sheet.player.position == "SP", -sheet.player.id), default=None)
        else:
            best = max(bench, key=lambda sheet: lineups.fitness_for(sheet, position), default=None)
        return Spot(best.player.id if best else lineups.STAND_IN, position)

    def change_pitcher(self) -> None:
        park = self.park
        side = park.game.fielding
        pitcher = side.field_at["P"]
        line = side.pitching.get(pitcher)
        if pitcher == side.starter:
            is_done = line is not None and (line.runs >= _KNOCKED_OUT or park.dice_lost_to_tiring() > 0)
        elif line and line.faced:
            is_done = line.faced >= _RELIEF_STINT and (not any(park.game.bases) or line.faced >= 2 * _RELIEF_STINT)
        else:
            is_done = not _is_pitcher(park.sheet(pitcher))
        if is_done:
            relief = self.replacement(side.pitchers_place)
            if relief.player_id > 0 and _is_pitcher(park.sheet(relief.player_id)):
                park.substitute(self.side, side.pitchers_place, relief)

    def pinch_hit(self) -> None:
        """Pinch-hits only for a pitcher, late, when the side is not ahead and has another pitcher to bring in."""
        park = self.park
        game = park.game
        side = game.batting
        pitcher_is_up = len(side.lineup) == HITTERS and side.lineup[side.up].position == "P"
        is_late = game.inning * 3 >= game.innings * 2
        if pitcher_is_up and is_late and side.runs <= game.fielding.runs and _is_pitcher(park.sheet(side.hitter)):
            bench = lineups.bench(side, park.sheets)
            hitters = [sheet for sheet in bench if not _is_pitcher(sheet)]
            if hitters and len(hitters) < len(bench):
                best = max(hitters, key=lambda sheet: lineups.expected(sheet, "Hitting"))
                park.substitute(self.side, side.up, Spot(best.player.id, "P"))
