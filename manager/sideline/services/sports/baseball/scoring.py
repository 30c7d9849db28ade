"""Scoring a baseball game, play by play."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Literal

from sideline.computer.baseball import autoplay
from sideline.computer.baseball.format_1_manager import Format1Manager
from sideline.computer.baseball.managers import Computer, Simple
from sideline.rules.baseball import fielders, narration, scorebook
from sideline.rules.baseball.ballpark import Ballpark
from sideline.rules.baseball.calls import TERMS, Call, note_errors
from sideline.rules.baseball.game import AWAY, Spot
from sideline.rules.baseball.plays import TITLES, Kind, Place, written_play
from sideline.rules.chance import Ask, Chance, T
from sideline.rules.refusal import Refusal, check_range, parse_line
from sideline.rules.traits import BENNIE
from sideline.services.engine.answers import AppsOwn
from sideline.services.engine.command import Action, Command
from sideline.services.sports.baseball import ballpark

Span = Literal["at_bat", "half_inning", "inning", "game"]


class Scorer:
    """The game in progress, for one command. It asks the table's questions, so the tray can say what led to each."""

    def __init__(self, action: Action) -> None:
        self.action = action
        self.park = ballpark.load(action.store)
        self.game = self.park.game
        self.app = AppsOwn(action.chance)
        self._told = ""  # the last sentence about the open play, which a newer one replaces
        self.seat(self.park.automatic)

    def seat(self, automatic: list[bool]) -> None:
        """Gives a computer manager to each side that is automatic."""
        self.park.automatic = automatic
        kind = Computer if self.game.has_every_play else Format1Manager
        self.managers: list[Simple | None] = [
            kind(self.park, side, self.app) if is_automatic else None for side, is_automatic in enumerate(automatic)
        ]
        self.park.chances = [manager or self for manager in self.managers]

    def ask(self, ask: Ask[T]) -> T:
        self._tell_the_play(is_final=False)
        self.action.result = self.game
        return self.action.chance.ask(ask)

    def _tell_the_play(self, *, is_final: bool) -> None:
        ballpark.write_events(self.action, self.park)
        said = self.action.said
        if self._told in said:
            said.remove(self._told)
        play = self.game.play
        if play and (is_final or play.hitter):
            self._told = narration.describe_next(self.game, play)
            said.append(self._told)

    def close_the_play(self) -> bool:
        """Accepts the open play, unless the computer challenges it first, and says whether the game can go on."""
        if self.game.play and autoplay.call_challenges(self.park, self.managers, self, table_has_passed=True):
            return False
        self.park.accept()
        if not self.game.is_over:
            autoplay.replace_the_hurt(self.park, self.managers)
        return not self.game.is_over

    def move_on(self, *, to_a_pitch: bool) -> bool:
        """Gets ready for a new play, and says whether it can be made. A challenge or a substitution may come first."""
        had_play = self.game.play is not None
        is_ready = self.close_the_play()
        if is_ready and (leaving := self.park.must_leave()):
            if not had_play:
                _, _, reason = leaving[0]
                raise Refusal(f"{reason} Make a substitution first.")
            is_ready = False
        if is_ready and to_a_pitch:
            is_ready = not autoplay.before_the_pitch(self.park, self.managers, self)
        if not is_ready and not self.game.is_over:
            ballpark.write_events(self.action, self.park)
            first = "A substitution comes first" if self.park.must_leave() else "The computer challenged first"
            self.action.said.insert(0, f"{first}, so your new play was not entered.")
        return is_ready

    def after_a_result(self) -> None:
        autoplay.call_challenges(self.park, self.managers, self)
        play = self.game.play
        # The END checks come as soon as nothing more can be done on the play.
        if play and play.uses and not self.park.legal_calls() and not self.park.at_bat_pools():
            self.close_the_play()
        else:
            self._tell_the_play(is_final=True)


@dataclass(frozen=True)
class GameStep(Command):
    """A command that loads the game in progress, takes one step in it, and saves it."""

    screen = "diamond"

    @abstractmethod
    def step(self, scorer: Scorer) -> None: ...

    def run(self, action: Action) -> None:
        scorer = Scorer(action)
        self.step(scorer)
        ballpark.save(action, scorer.park)


@dataclass(frozen=True)
class EnterResult(GameStep):
    kind: Kind

    command_key = "baseball.scoring.EnterResult"
    undo_name = "play"

    def step(self, scorer: Scorer) -> None:
        if scorer.move_on(to_a_pitch=True):
            scorer.park.enter(self.kind)
            scorer.action.step_name = TITLES[self.kind].lower()
            scorer.after_a_result()


@dataclass(frozen=True)
class RollAtBat(GameStep):
    by_table: bool = False  # the table rolls and types the dice

    command_key = "baseball.scoring.RollAtBat"
    undo_name = "at-bat"

    def step(self, scorer: Scorer) -> None:
        if scorer.move_on(to_a_pitch=True):
            dice: Chance = scorer if self.by_table else scorer.app
            scorer.park.roll_at_bat(dice)
            scorer.after_a_result()


@dataclass(frozen=True)
class BoostAtBat(GameStep):
    skill: str
    trait: str

    command_key = "baseball.scoring.BoostAtBat"
    undo_name = "trait use"

    def step(self, scorer: Scorer) -> None:
        player = scorer.park.sheet(scorer.park.at_bat_player(self.skill)).player
        scorer.park.boost_at_bat(self.skill, self.trait, scorer)
        spent = f"the {BENNIE}" if self.trait == BENNIE else f"a point of {self.trait}"
        scorer.action.log("trait", f"{scorer.game.names[player.id]} spends {spent} on {self.skill}.", player)
        scorer.after_a_result()


@dataclass(frozen=True)
class OtherPlay(GameStep):
    kind: Kind
    places: tuple[Place, ...] = ()
    errors: int | None = None  # None is as many as this kind of play usually has
    batted_in: int | None = None
    blamed: str = ""  # the position that made them
    amends: bool = False  # it takes the open play's place, and keeps that play's challenges

    command_key = "baseball.scoring.OtherPlay"
    undo_name = "play"

    def step(self, scorer: Scorer) -> None:
        game = scorer.game
        old = game.play if self.amends else None
        if not old and not scorer.move_on(to_a_pitch=False):
            return
        play = written_play(self.kind, game.batting.hitter, game.bases, game.outs, self.places)
        if self.errors is not None:
            play.errors = check_range("The number of errors", self.errors, 0, 4)
        note_errors(play, game.bases)
        if self.blamed in game.fielding.field_at:
            play.blamed = [game.fielding.field_at[self.blamed]] * play.errors
        if self.batted_in is not None:
            runs = len(scorebook.runs_on(game, play)) if play.hitter else 0
            play.batted_in = check_range("Runs batted in on this play", self.batted_in, 0, runs)
        if old:
            play.contests = old.contests
            play.uses = old.uses
        game.play = play
        scorer.after_a_result()


@dataclass(frozen=True)
class NameFielders(GameStep):
    """Says who handled the ball on the open play."""

    numbers: str  # as a scorer writes them: 6-3

    command_key = "baseball.scoring.NameFielders"
    undo_name = "fielders"

    def step(self, scorer: Scorer) -> None:
        play = scorer.game.play
        if not play:
            raise Refusal("No play is open.")
        fielders.name_fielders(scorer.game, play, self.numbers)
        scorer.action.said.append(f"{fielders.as_written(play)}: {narration.describe_next(scorer.game, play)}")


@dataclass(frozen=True)
class CallChallenge(GameStep):
    call: Call
    is_new_play: bool = False  # a steal or a pick-off before the next pitch

    command_key = "baseball.scoring.CallChallenge"
    undo_name = "challenge"

    def step(self, scorer: Scorer) -> None:
        park = scorer.park
        if (self.is_new_play or not scorer.game.play) and not scorer.move_on(to_a_pitch=False):
            return
        park.challenge(park.name_fielder(self.call, scorer))
        scorer.action.step_name = TERMS[self.call.kind].title.lower()
        scorer.after_a_result()


@dataclass(frozen=True)
class FreeChallenge(GameStep):
    challenger: tuple[int, str]  # a player and a skill
    defender: tuple[int, str]
    title: str = ""
    is_new_play: bool = False

    command_key = "baseball.scoring.FreeChallenge"
    undo_name = "challenge"

    def step(self, scorer: Scorer) -> None:
        if (self.is_new_play or not scorer.game.play) and not scorer.move_on(to_a_pitch=False):
            return
        title = parse_line("What is at stake", self.title)
        scorer.park.free_challenge(scorer.park.free_contest(self.challenger, self.defender, title))
        ballpark.write_events(scorer.action, scorer.park)
        scorer.action.said.append("Say what follows with “Other play”, or accept the play as it stands.")


@dataclass(frozen=True)
class AcceptPlay(GameStep):
    command_key = "baseball.scoring.AcceptPlay"
    undo_name = "accept"

    def step(self, scorer: Scorer) -> None:
        if not scorer.game.play:
            raise Refusal("No play is open.")
        if scorer.close_the_play() and not scorer.park.must_leave():
            autoplay.before_the_pitch(scorer.park, scorer.managers, scorer)


@dataclass(frozen=True)
class Substitute(GameStep):
    side: int
    place: int  # in the order, from 0
    spot: Spot

    command_key = "baseball.scoring.Substitute"
    undo_name = "substitution"

    def step(self, scorer: Scorer) -> None:
        if scorer.close_the_play():
            self.make(scorer.park)

    def make(self, park: Ballpark) -> None:
        park.substitute(self.side, self.place, self.spot)


@dataclass(frozen=True)
class DoubleSwitch(GameStep):
    side: int
    place: int  # of the fielder who goes out, from 0
    pitcher_id: int
    fielder_id: int

    command_key = "baseball.scoring.DoubleSwitch"
    undo_name = "double switch"

    def step(self, scorer: Scorer) -> None:
        if scorer.close_the_play():
            self.make(scorer.park)

    def make(self, park: Ballpark) -> None:
        park.double_switch(self.side, self.place, self.pitcher_id, self.fielder_id)


@dataclass(frozen=True)
class AutoPlay(GameStep):
    span: Span

    command_key = "baseball.scoring.AutoPlay"
    undo_name = "auto-play"

    def step(self, scorer: Scorer) -> None:
        park = scorer.park
        game = scorer.game
        scorer.seat([True, True])
        # The table has seen the open play and let it be.
        park.accept()
        began = (game.inning, game.half)
        while not game.is_over:
            autoplay.replace_the_hurt(park, scorer.managers)
            autoplay.play_one(park, scorer.managers, scorer.app)
            ended = {
                "at_bat": game.after_a_hitter,
                "half_inning": (game.inning, game.half) != began,
                "inning": game.inning != began[0],
            }
            if ended.get(self.span):
                break
        ballpark.write_events(scorer.action, park)
        if self.span != "at_bat":
            scorer.action.said = [] if game.is_over else [f"Played to the {game.when}: {game.score}."]


@dataclass(frozen=True)
class HandOver(GameStep):
    """Give a side to the computer, or take it back."""

    side: int
    to_computer: bool

    command_key = "baseball.scoring.HandOver"
    undo_name = "hand-over"

    def step(self, scorer: Scorer) -> None:
        side = scorer.game.sides[self.side]
        side.is_computer = self.to_computer
        scorer.action.log("game", f"{side.name}: now run by the {'computer' if self.to_computer else 'table'}.")


@dataclass(frozen=True)
class EndGame(GameStep):
    """Ends the game in progress as it stands, level or not. Unlike one that is called off, it counts."""

    command_key = "baseball.scoring.EndGame"
    undo_name = "ending the game"

    def step(self, scorer: Scorer) -> None:
        game = scorer.game
        scorer.park.accept()
        if game.is_over:
            return
        if not any(line.appearances for line in game.sides[AWAY].batting.values()):
            raise Refusal("Nobody has batted yet. Call the game off instead.")
        ballpark.write_events(scorer.action, scorer.park)
        scorebook.call_the_game(game)
        scorer.action.log("game", f"The game is called {narration.when_called(game)}.")


@dataclass(frozen=True)
class CallOff(Command):
    """Strike out the game in progress. Its injuries and spent points stay."""

    command_key = "baseball.scoring.CallOff"
    undo_name = "calling off"

    def run(self, action: Action) -> None:
        game = ballpark.load(action.store).game
        action.store.games.remove_last()
        action.log("game", f"Called off in the {game.when}: {game.score}.")
