"""Playing a Tlachtli match."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from random import Random
from typing import Literal

from sideline.computer.tlachtli import pilots
from sideline.computer.tlachtli.planner import Plan
from sideline.rules.chance import Ask, Chance, T
from sideline.rules.players import Sheet
from sideline.rules.refusal import Refusal, check_range
from sideline.rules.tlachtli import free_for_all, referee
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.court import Hex
from sideline.rules.tlachtli.deeds import Deed
from sideline.rules.tlachtli.match import Match
from sideline.rules.tlachtli.referee import Act
from sideline.rules.wording import listed
from sideline.services.engine.answers import AppsOwn, Unasked
from sideline.services.engine.command import Action, Command
from sideline.services.league import fixtures
from sideline.services.league.sheets import sheet, sheets_for_a_game
from sideline.services.league.traits import refill
from sideline.services.sports.tlachtli import arena, assembly, courts

Manager = Literal["table", "expert", "computer", "simple"]
DEFAULT_LEVEL: Manager = "expert"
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
    controllers: tuple[tuple[int, Manager], ...] = ()  # the pilots whom somebody else flies


@dataclass(frozen=True)
class StartMatch(Command):
    court: str
    sides: tuple[TeamPilots, TeamPilots]
    is_free_for_all: bool = False  # between two teams' pilots, as format 1 had it; see StartFreeForAll
    asks_initiative: bool = False  # the table rolls its own, instead of leaving it to the app
    fixture_id: int | None = None  # the scheduled game that it was set up for; None takes any that is due

    command_key = "tlachtli.match.StartMatch"
    undo_name = "match start"

    def run(self, action: Action) -> None:
        store = action.store
        rules = action.campaign.house_rules
        _check_sport(action)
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
        match.controllers = {
            player_id: controller
            for side in self.sides
            for player_id, controller in side.controllers
            if player_id in side.pilots
        }
        _refill(action, squads.values())
        if self.is_free_for_all:
            kind = "A free-for-all"
        else:
            match.fixture_id = fixtures.bring_to_the_table(action, team_ids, self.fixture_id)
            match.needs_winner = bool(match.fixture_id and store.fixtures.get(match.fixture_id).is_playoff)
            kind = "A league match" if match.fixture_id else "A friendly match"
        action.log("court", f"{kind} on {match.court.name}: {first.name} and {second.name}.")
        _bring_on(action, match, *team_ids)


@dataclass(frozen=True)
class StartFreeForAll(Command):
    court: str
    pilots: tuple[tuple[int, Manager], ...]  # each with who flies them
    asks_initiative: bool = False

    command_key = "tlachtli.match.StartFreeForAll"
    undo_name = "match start"

    def run(self, action: Action) -> None:
        store = action.store
        _check_sport(action)
        entrants = [sheet(store, player_id) for player_id, _ in self.pilots]
        court = courts.court_map(store, self.court)
        match = free_for_all.begin(action.today, court, entrants, action.campaign.house_rules)
        match.controllers = dict(self.pilots)
        match.asks_initiative = self.asks_initiative
        _refill(action, entrants)
        names = listed(entrant.player.name for entrant in entrants)
        action.log("court", f"A free-for-all on {court.name}: {names}.")
        _bring_on(action, match, match.entered_teams[0], match.entered_teams[-1])


def _check_sport(action: Action) -> None:
    if action.campaign.sport_key != "tlachtli":
        raise Refusal("Only a Tlachtli campaign has a court.")


def _refill(action: Action, sheets: Iterable[Sheet]) -> None:
    """A pilot who is in an unfinished match gets nothing back, or starting another would be a way to refill."""
    if action.campaign.house_rules.refill_every_game:
        busy = {player_id for match in arena.unfinished(action.store) for player_id in match.figures}
        refill(action, (pilot.player for pilot in sheets if pilot.player.id not in busy))


def _bring_on(action: Action, match: Match, first_id: int, second_id: int) -> None:
    """Saves a new match, whose first line is in the log, as the one on the court."""
    match.log_from = action.store.log.newest(1)[0].id
    arena.clear_the_court(action.store)
    action.store.games.add(match, action.today, first_id, second_id)


class Umpire:
    """A match, for one command. It asks the table's questions, so the tray can say what led to each."""

    def __init__(self, action: Action, match_id: int) -> None:
        self.action = action
        self.arena = arena.load(action.store, match_id)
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
        self.arena.controllers["table"] = self.computers[DEFAULT_LEVEL]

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
class MatchCommand(Command):
    match_id: int = field(default=0, kw_only=True)  # 0 is the match on the court

    screen = "court"


@dataclass(frozen=True)
class MatchStep(MatchCommand):
    """A command that loads its match, takes one step in it, and saves it."""

    @abstractmethod
    def step(self, umpire: Umpire) -> None: ...

    def run(self, action: Action) -> None:
        umpire = Umpire(action, self.match_id)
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
        if self.act.kind not in ("ball", "suit"):
            umpire.action.step_name = "end of turn" if self.act.kind == "end" else self.act.kind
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
        if umpire.match.is_set_aside:  # so that its report is shown, and its lines follow no other match's
            arena.clear_the_court(umpire.action.store)
            umpire.match.is_set_aside = False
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
        match = umpire.match
        match.managers[check_range("The side", self.side, 0, 1)] = self.manager
        for player_id in match.squads[self.side]:
            match.controllers.pop(player_id, None)
        umpire.action.log("court", f"{match.teams[self.side]}: now run by {MANAGERS[self.manager].lower()}.")


@dataclass(frozen=True)
class HandOverPilot(MatchStep):
    player_id: int
    manager: Manager

    command_key = "tlachtli.match.HandOverPilot"
    undo_name = "hand-over"

    def step(self, umpire: Umpire) -> None:
        match = umpire.match
        if not any(self.player_id in squad for squad in match.squads):
            raise Refusal("That pilot is not in the match.")
        match.controllers[self.player_id] = self.manager
        name = match.figures[self.player_id].name
        umpire.action.log("court", f"{name}: now flown by {MANAGERS[self.manager].lower()}.")


@dataclass(frozen=True)
class SetAside(MatchCommand):
    """Frees the court. The match waits where it is."""

    command_key = "tlachtli.match.SetAside"
    undo_name = "setting aside"

    def run(self, action: Action) -> None:
        match = arena.named(action.store, self.match_id)
        match.is_set_aside = True
        arena.put(action.store, match)
        action.said.append(f"{match.title} is set aside, and will wait where it is.")


@dataclass(frozen=True)
class Resume(MatchCommand):
    """Brings a match back to the court. As a step of its own, it has Undo return to a match before changing it."""

    command_key = "tlachtli.match.Resume"
    undo_name = "change of match"

    def run(self, action: Action) -> None:
        match = arena.named(action.store, self.match_id)
        if not match.is_set_aside:
            return
        arena.clear_the_court(action.store)
        action.log("court", f"{match.title} goes on in round {max(1, match.round)}: {match.score}.")
        match.is_set_aside = False
        match.log_from = action.store.log.newest(1)[0].id  # the lines before it may be another match's
        arena.put(action.store, match)


@dataclass(frozen=True)
class CallOff(MatchCommand):
    """Strike out an unfinished match. Its injuries and spent points stay."""

    command_key = "tlachtli.match.CallOff"
    undo_name = "calling off"

    def run(self, action: Action) -> None:
        match = arena.named(action.store, self.match_id)
        action.store.games.remove(match.id)
        action.log("court", f"The match is called off in round {max(1, match.round)}: {match.score}.")
