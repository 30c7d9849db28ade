"""Playing a Tlachtli match."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from sideline.computer.tlachtli import pilots
from sideline.computer.tlachtli.planner import Plan
from sideline.rules.chance import Ask, Chance, T
from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli import referee
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.court import Hex
from sideline.rules.tlachtli.deeds import Deed
from sideline.rules.tlachtli.referee import Act
from sideline.services.engine.answers import AppsOwn, Unasked
from sideline.services.engine.command import Action, Command
from sideline.services.league import fixtures
from sideline.services.league.sheets import sheets_for_a_game
from sideline.services.league.traits import refill
from sideline.services.sports.tlachtli import arena, assembly, courts

Manager = Literal["table", "expert", "computer", "simple"]
MANAGERS: dict[Manager, str] = {
    "table": "The table",
    "expert": "The computer, hard",
    "computer": "The computer, medium",  # the first release's, which the matches that it began still name
    "simple": "The computer, easy",
}


def hint(position: Arena) -> Plan:
    """Returns what the computer would do with the acting suit, and why."""
    return pilots.Expert(position, Unasked(Random())).plan()


@dataclass(frozen=True)
class TeamPilots:
    team_id: int
    pilots: tuple[int, ...]
    manager: Manager = "table"


@dataclass(frozen=True)
class StartMatch(Command):
    court: str
    sides: tuple[TeamPilots, TeamPilots]
    is_free_for_all: bool = False
    asks_initiative: bool = False  # the table rolls its own, instead of leaving it to the app
    fixture_id: int | None = None  # the scheduled game that it was set up for; None takes any that is due

    command_key = "tlachtli.match.StartMatch"
    undo_name = "match start"

    def run(self, action: Action) -> None:
        store = action.store
        rules = action.campaign.house_rules
        if action.campaign.sport_key != "tlachtli":
            raise Refusal("Only a Tlachtli campaign has a court.")
        if arena.match_in_progress(store):
            raise Refusal("A match is still being played. Finish it or call it off first.")
        first, second = (
            assembly.MatchSide(side.team_id, store.teams.get(side.team_id).name, side.pilots, side.manager)
            for side in self.sides
        )
        team_ids = (first.team_id, second.team_id)
        squads = sheets_for_a_game(store, team_ids, ())
        court = courts.court_map(store, self.court)
        match = assembly.new_match(action.today, court, (first, second), squads, rules).match
        match.is_free_for_all = self.is_free_for_all
        match.asks_initiative = self.asks_initiative
        if rules.refill_every_game:
            refill(action, (sheet.player for sheet in squads.values()))
        if self.is_free_for_all:
            kind = "A free-for-all"
        else:
            match.fixture_id = fixtures.bring_to_the_table(action, team_ids, self.fixture_id)
            kind = "A league match" if match.fixture_id else "A friendly match"
        action.log("court", f"{kind} on {match.court.name}: {first.name} and {second.name}.")
        match.log_from = store.log.newest(1)[0].id
        store.games.add(match, action.today, *team_ids)


class Umpire:
    """The match in progress, for one command. It asks the table's questions, so the tray can say what led to each."""

    def __init__(self, action: Action) -> None:
        self.action = action
        self.arena = arena.load(action.store)
        self.app = AppsOwn(action.chance)
        self.match = self.arena.match
        self.computers: dict[str, Chance] = {
            level: pilots.LEVELS[level](self.arena, self.app) for level in MANAGERS if level != "table"
        }
        self.arena.controllers = {"table": self, **self.computers}
        self.initiative: list[Chance] = [self.app, self.app]

    def take_over(self) -> None:
        """Gives the table's pilots to the computer, for this command."""
        self.arena.is_auto_played = True
        self.arena.controllers["table"] = self.computers["expert"]

    def let_the_computer_act(self) -> None:
        """Takes the acting suit's next action. With no suit for the table to place, it starts play."""
        match = self.match
        if match.is_placing and all(self.arena.is_automatic(piece.player_id) for piece in match.board.pieces):
            referee.start_play(self.arena, self.initiative)
        elif match.acting and isinstance(computer := self.arena.chance(match.acting), pilots.Simple):
            referee.act(self.arena, computer.plan().act, self.initiative)
        else:
            raise Refusal("It is the table's turn.")

    def ask(self, ask: Ask[T]) -> T:
        arena.write_events(self.action, self.arena)
        return self.action.chance.ask(ask)


@dataclass(frozen=True)
class MatchStep(Command):
    """A command that loads the match in progress, takes one step in it, and saves it."""

    screen = "court"

    @abstractmethod
    def step(self, umpire: Umpire) -> None: ...

    def run(self, action: Action) -> None:
        umpire = Umpire(action)
        self.step(umpire)
        arena.save(action, umpire.arena)


@dataclass(frozen=True)
class PlaceSuit(MatchStep):
    player_id: int
    hex: Hex

    command_key = "tlachtli.match.PlaceSuit"
    undo_name = "placing"

    def step(self, umpire: Umpire) -> None:
        referee.place(umpire.arena, self.player_id, self.hex)
        umpire.action.said.append(f"{umpire.match.figures[self.player_id].name} starts in {self.hex}.")


@dataclass(frozen=True)
class StartPlay(MatchStep):
    command_key = "tlachtli.match.StartPlay"
    undo_name = "start of play"

    def step(self, umpire: Umpire) -> None:
        referee.start_play(umpire.arena, umpire.initiative)


@dataclass(frozen=True)
class TakeAction(MatchStep):
    act: Act

    command_key = "tlachtli.match.TakeAction"
    undo_name = "attack"

    def step(self, umpire: Umpire) -> None:
        match = umpire.match
        if match.acting and umpire.arena.is_automatic(match.acting):
            raise Refusal("It is the computer's turn.")
        umpire.action.step_name = {"move": "move", "end": "end of turn"}.get(self.act.kind, "")
        referee.act(umpire.arena, self.act, umpire.initiative)


@dataclass(frozen=True)
class ComputerActs(MatchStep):
    command_key = "tlachtli.match.ComputerActs"
    undo_name = "computer's action"

    def step(self, umpire: Umpire) -> None:
        if referee.must_leave(umpire.arena):
            referee.settle(umpire.arena, umpire.initiative)
        else:
            umpire.let_the_computer_act()


@dataclass(frozen=True)
class PlayToTheEnd(MatchStep):
    command_key = "tlachtli.match.PlayToTheEnd"
    undo_name = "auto-play"

    def step(self, umpire: Umpire) -> None:
        umpire.take_over()
        referee.settle(umpire.arena, umpire.initiative)
        while not umpire.match.is_over:
            umpire.let_the_computer_act()
        arena.write_events(umpire.action, umpire.arena)
        umpire.action.said = [umpire.match.result]
        umpire.action.result = None


@dataclass(frozen=True)
class ReplaceUnfit(MatchStep):
    """Replaces a pilot who was hurt, rested or traded on another screen."""

    command_key = "tlachtli.match.ReplaceUnfit"
    undo_name = "substitution"

    def step(self, umpire: Umpire) -> None:
        referee.settle(umpire.arena, umpire.initiative)


@dataclass(frozen=True)
class GmMove(MatchStep):
    player_id: int | None  # None is the ball
    to: Hex

    command_key = "tlachtli.match.GmMove"
    undo_name = "GM move"

    def step(self, umpire: Umpire) -> None:
        match = umpire.match
        before = match.board
        if self.player_id is None:
            match.board = replace(match.board, ball=umpire.arena.court.check(self.to))
        else:
            umpire.arena.put(replace(umpire.arena.piece(self.player_id), hex=self.to))
        if match.board != before:
            umpire.arena.note(Deed("GM move", self.player_id or 0))


@dataclass(frozen=True)
class HandOver(MatchStep):
    side: int
    manager: Manager

    command_key = "tlachtli.match.HandOver"
    undo_name = "hand-over"

    def step(self, umpire: Umpire) -> None:
        umpire.match.managers[self.side] = self.manager
        umpire.action.log("court", f"{umpire.match.teams[self.side]}: now run by {MANAGERS[self.manager].lower()}.")


@dataclass(frozen=True)
class CallOff(Command):
    """Strike out the match in progress. Its injuries and spent points stay."""

    command_key = "tlachtli.match.CallOff"
    undo_name = "calling off"

    def run(self, action: Action) -> None:
        if not (match := arena.match_in_progress(action.store)):
            raise Refusal("No match is in progress.")
        action.store.games.remove_last()
        action.log("court", f"The match is called off in round {max(1, match.round)}: {match.score}.")
