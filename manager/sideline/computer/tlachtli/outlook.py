"""How the computer judges a Tlachtli position: what the ball is worth in each hex, in goals, to one pilot."""

from dataclasses import dataclass

from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.attacks import GOAL_DIFFICULTY, Aim
from sideline.rules.tlachtli.checks import chance_of
from sideline.rules.tlachtli.court import Hex
from sideline.rules.tlachtli.suits import Attack

# What it is worth to have the ball so many hexes from the hoop, whoever plays it next.
_NEAR = (0.4, 0.33, 0.26, 0.2, 0.15, 0.11, 0.08, 0.06, 0.045, 0.03, 0.02)
_SURE = 0.8  # how far to trust that the next suit in reach will indeed be the one to play it


def near(distance: int) -> float:
    return _NEAR[distance] if distance < len(_NEAR) else 0.02 - 0.003 * (distance - 10)


@dataclass(frozen=True)
class Reckoning:
    """One pilot's odds, as plain numbers."""

    ma: int
    close: tuple[tuple[Attack, float], ...]  # each with its chance to hit the ball
    guns: tuple[tuple[Attack, float], ...]
    goal: tuple[tuple[float, Attack | None], ...]  # the best attempt from each range
    kills: int  # of the longest close attack
    hit: float


def reckon(arena: Arena, player_id: int) -> Reckoning:
    sheet, suit, rules = arena.sheets[player_id], arena.suit(player_id), arena.rules
    aims = [Aim(arena.court, arena.match.board, sheet, attack, rules) for attack in suit.attacks]
    odds = [(aim.attack, float(aim.check.odds(rules))) for aim in aims]
    close = tuple(each for each in odds if each[0].is_close)
    athletics = sum(part.value for part in sheet.parts(sheet.ratings.parse_skill("Athletics")))
    goal = []
    for away, difficulty in enumerate(GOAL_DIFFICULTY):
        attack, hit = max(
            (each for each in close if each[0].kills >= away), key=lambda each: each[1], default=(None, 0)
        )
        goal.append((hit * float(chance_of(athletics, difficulty, rules)), attack))
    kills, hit = max(((attack.kills, hit) for attack, hit in close), default=(0, 0))
    return Reckoning(suit.ma, close, tuple(each for each in odds if each[0].kind == "ranged"), tuple(goal), kills, hit)


class Outlook:
    """The position as one pilot sees it, once the acting suit's turn is over."""

    def __init__(self, arena: Arena, player_id: int, reckonings: dict[int, Reckoning]) -> None:
        match, court = arena.match, arena.court
        side = match.side_of(player_id)
        self.to_mine, self.to_theirs = (court.distances(court.hoops[each]) for each in (side, 1 - side))
        self._is_shared = court.hoops[0] == court.hoops[1]
        self._known: dict[Hex, float] = {}
        self.coming = []
        for key in (*match.order[match.turn + 1 :], *match.order[: match.turn + 1]):
            if piece := match.board.piece(key):
                sign = -1 if match.are_opponents(player_id, key) else 1
                self.coming.append((key, sign, piece.side == side, court.distances(piece.hex), reckonings[key]))

    def lie(self, mine: int, theirs: int) -> float:
        return 0 if self._is_shared else near(mine) - near(theirs)

    def play(self, pilot: Reckoning, mine: int, theirs: int) -> float:
        """What one action at the ball is worth to a pilot whose hoop is `mine` away."""
        forward = min(mine, pilot.kills)
        now = self.lie(mine, theirs)
        best = now + pilot.hit * (self.lie(mine - forward, theirs + forward) - now)
        if mine < len(pilot.goal):
            scores = pilot.goal[mine][0]
            return max(best, scores + (1 - scores) * 0.3 * self.lie(0, theirs + mine))
        return best

    def who_is_next(self, spot: Hex) -> int:
        return next((key for key, _, _, away, pilot in self.coming if away[spot] <= pilot.ma + 1), 0)

    def worth(self, spot: Hex) -> float:
        if spot not in self._known:
            mine, theirs = self.to_mine[spot], self.to_theirs[spot]
            worth = self.lie(mine, theirs)
            for _, sign, shares_hoop, away, pilot in self.coming:
                if away[spot] <= pilot.ma + 1:
                    played = self.play(pilot, mine, theirs) if shares_hoop else self.play(pilot, theirs, mine)
                    # A suit that is there already has two actions for the ball.
                    worth += _SURE * (sign * (played + 0.08 * (away[spot] <= 1) + 0.02) - worth)
                    break
            self._known[spot] = worth
        return self._known[spot]
