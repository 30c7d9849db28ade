"""Tlachtli players. Each chooses among the rules' own legal actions, and answers its side's questions."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from sideline.computer.tlachtli.evaluation import Evaluation, PilotOdds, pilot_odds
from sideline.computer.tlachtli.expert import getting_ready
from sideline.computer.tlachtli.expert.position import PositionReader
from sideline.computer.tlachtli.expert.turn import best_option
from sideline.computer.tlachtli.planner import END_TURN, Plan, Planner
from sideline.rules.challenges import STAND, TraitAsk
from sideline.rules.chance import Ask, Chance, ChoiceAsk, Luck, pick
from sideline.rules.injuries import chance_of_harm
from sideline.rules.tlachtli import ball, referee
from sideline.rules.tlachtli.arena import Arena, BlockAsk
from sideline.rules.tlachtli.attacks import RerollAsk
from sideline.rules.tlachtli.ball import HexAsk
from sideline.rules.tlachtli.court import Hex
from sideline.rules.tlachtli.maneuvers import MANEUVERS
from sideline.rules.tlachtli.referee import Act
from sideline.rules.traits import BENNIE

T = TypeVar("T")
# All in goals.
COST_OF_AN_INJURY = 1.0
DEARER_PER_INJURY = 0.25
COST_OF_A_BLOCK = 0.1  # what it must be expected to save, to be tried
VALUE_OF_A_WON_BLOCK = 0.4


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
        strikes = [aim for aim in arena.aims() if aim.attack.is_close and not aim.why_not()]
        if not strikes:
            return self.run_to(arena.match.board.ball)
        if attempts := [aim for aim in strikes if not aim.why_no_goal()]:
            best = max(attempts, key=lambda aim: aim.goal_odds)
            return Plan(0, Act("ball", best.hoop, best.attack.name), "Try for goal.")
        longest = max(strikes, key=lambda aim: aim.attack.kills)
        target = ball.nearest_to(arena.court, longest.hoop)(longest.targets())
        return Plan(0, Act("ball", target, longest.attack.name), "Hit it forward.")

    def run_to(self, spot: Hex) -> Plan:
        moves = frozenset(self.arena.moves())
        if not moves:
            return END_TURN
        nearest = ball.nearest_to(self.arena.court, spot)(moves)
        return Plan(0, Act("move", nearest), "Run.")


class Brawler(Simple):
    """Only ever attacks suits: a yardstick, to show that playing the ball is better."""

    def plan(self) -> Plan:
        arena = self.arena
        contacts = [contact for aim in arena.aims() for contact in arena.contacts(aim)]
        if legal := [contact for contact in contacts if not contact.why_not()]:
            best = max(
                legal,
                key=lambda contact: contact.odds * contact.aim.attack.kills / arena.frame_left(contact.piece.player_id),
            )
            return Plan(0, Act("suit", best.piece.hex, best.aim.attack.name), "Attack.")
        away = arena.court.distances(arena.piece(arena.match.acting).hex)
        return self.run_to(min((contact.piece.hex for contact in contacts), key=away.__getitem__))


@dataclass(kw_only=True)
class Random(Simple):
    """Takes any kind of legal action, and then any target for it."""

    luck: Luck

    def decide(self, ask: Ask[Any]) -> object:
        if isinstance(ask, HexAsk):
            return pick(self.luck, sorted(ask.legal))
        assert isinstance(ask, ChoiceAsk)
        if self.luck.randint(1, 3) == 1:
            return pick(self.luck, ask.choices).key
        return ask.choices[0].key

    def plan(self) -> Plan:
        arena = self.arena
        kinds = [[Act("move", spot) for spot in sorted(arena.moves())]]
        for aim in arena.aims():
            kinds.append([Act("ball", spot, aim.attack.name) for spot in sorted(aim.targets())])
            kinds.append([Act("suit", contact.piece.hex, aim.attack.name) for contact in arena.legal_contacts(aim)])
        if arena.rules.maneuvers:
            kinds += self._maneuvers()
        possible = [acts for acts in kinds if acts] or [[END_TURN.act]]
        acts = pick(self.luck, possible)
        return Plan(0, pick(self.luck, acts), "At random.")

    def _maneuvers(self) -> list[list[Act]]:
        arena = self.arena
        kinds = [[Act("guard")], [] if arena.why_not_aim() else [Act("aim")]]
        for maneuver in MANEUVERS:
            aim = arena.maneuver_on_ball(maneuver)
            kinds.append([aim.act(spot) for spot in sorted(aim.targets())])
            contacts = [arena.maneuver_on_suit(maneuver, piece) for piece in arena.opponents()]
            legal = [contact for contact in contacts if not contact.why_not()]
            kinds.append([contact.act(min(contact.places(), default=None)) for contact in legal])
        return kinds


@dataclass
class Computer(Simple):
    """The medium level. It weighs each action by its exact odds, and by who would play the ball next.

    Its choices must never change: a half-finished roll that the first release saved replays them.
    """

    _odds_cache: dict[tuple[int, int], PilotOdds] = field(default_factory=dict)

    def plan(self) -> Plan:
        acting = self.arena.match.acting
        return Planner(self.arena, self._evaluate(acting), self._odds(acting)).best_plan()

    def decide(self, ask: Ask[Any]) -> object:
        if isinstance(ask, HexAsk):
            return max(sorted(ask.legal), key=self._evaluate(self.arena.match.acting).value)
        if isinstance(ask, BlockAsk):
            return self._decide_block(ask)
        if isinstance(ask, TraitAsk):
            return self._decide_trait(ask)
        if isinstance(ask, RerollAsk) and ask.is_for_goal:
            return self._decide_reroll(ask)
        return super().decide(ask)

    def _evaluate(self, player_id: int) -> Evaluation:
        odds = {piece.player_id: self._odds(piece.player_id) for piece in self.arena.match.board.pieces}
        return Evaluation(self.arena, player_id, odds)

    def _odds(self, player_id: int) -> PilotOdds:
        key = (player_id, len(self.arena.sheets[player_id].injuries))  # a new injury changes them
        if key not in self._odds_cache:
            self._odds_cache[key] = pilot_odds(self.arena, player_id)
        return self._odds_cache[key]

    def _decide_block(self, ask: BlockAsk) -> str:
        match = self.arena.match
        evaluation = self._evaluate(ask.contest.hands[0].player_id)
        saved = max(float(ask.goal_odds), evaluation.value(match.board.ball) - evaluation.value(ask.target))
        saved /= match.actions  # with an action left, the striker tries again
        return "block" if float(ask.contest.odds.win) * saved > COST_OF_A_BLOCK else "no"

    def _decide_trait(self, ask: TraitAsk) -> str:
        safest = min(ask.offers, key=lambda offer: offer.harm)
        gain = float(safest.win) * VALUE_OF_A_WON_BLOCK
        cost = self._injury_cost(ask.contest.hands[ask.side].player_id, float(safest.harm))
        return safest.key if gain > cost else STAND

    def _decide_reroll(self, ask: RerollAsk) -> str:
        acting = self.arena.match.acting
        already_used = [choice.key for choice in ask.choices if choice.key.removeprefix("trait:") in ask.used]
        if any(choice.key == f"trait:{BENNIE}" for choice in ask.choices):
            return f"trait:{BENNIE}"
        if already_used:
            trait = already_used[0]
            harm = 0.0  # its END check is owed already
        else:
            trait = ask.choices[1].key  # the first choice is to stand
            harm = float(chance_of_harm(self.arena.sheets[acting].current("END")))
        return trait if float(ask.odds) > self._injury_cost(acting, harm) else STAND

    def _injury_cost(self, player_id: int, harm: float) -> float:
        """Returns the cost of this chance of an injury, which is higher for a team that has some already."""
        sheets = self.arena.sheets
        team_id = sheets[player_id].player.team_id
        injuries = sum(len(sheet.injuries) for sheet in sheets.values() if sheet.player.team_id == team_id)
        return harm * COST_OF_AN_INJURY * (1 + DEARER_PER_INJURY * injuries)


@dataclass
class Expert(Computer):
    """The hard level, and the default. It plans its turn, maneuvers included, by how the round is likely to go."""

    def __post_init__(self) -> None:
        self._reader = PositionReader(self.arena)

    def plan(self) -> Plan:
        best = best_option(self._reader.position(self.arena.match.acting))
        return Plan(best.gain, best.act, best.why())

    def decide(self, ask: Ask[Any]) -> object:
        if not isinstance(ask, HexAsk):
            return super().decide(ask)
        match = self.arena.match
        position = self._reader.position(match.acting)
        value = position.value_with_an_action_left if match.actions > 1 else position.forecast.value
        return max(position.flight_targets(ask.distance), key=value)

    def _decide_block(self, ask: BlockAsk) -> str:
        position = self._reader.position(ask.contest.hands[0].player_id)
        forecast = position.forecast
        scores = float(ask.goal_odds)
        saved = position.now - scores * forecast.goal_against - (1 - scores) * forecast.value(ask.target)
        saved /= self.arena.match.actions  # with an action left, the striker tries again
        return "block" if float(ask.contest.odds.win) * saved > getting_ready.COST_OF_A_BLOCK else "no"


LEVELS: dict[str, type[Simple]] = {"expert": Expert, "computer": Computer, "simple": Simple, "brawler": Brawler}


def take_a_step(arena: Arena, players: Sequence[Simple | None], dice: Sequence[Chance]) -> bool:
    """Takes the next action if it is the computer's, and returns whether it did.

    With nobody at the table it also starts play.
    """
    match = arena.match
    if match.is_placing and all(players):
        referee.start_play(arena, dice)
        return True
    player = players[match.side_of(match.acting)] if match.acting else None
    if not player:
        return False
    referee.act(arena, player.plan().act, dice)
    return True
