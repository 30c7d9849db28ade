"""The rarer entries in the book: other plays and free-form challenges."""

from PySide6.QtWidgets import QCheckBox, QWidget

from sideline.rules import challenges
from sideline.rules.baseball import narration, scorebook, table_options
from sideline.rules.baseball.ballpark import Ballpark
from sideline.rules.baseball.game import FIELD
from sideline.rules.baseball.plays import TITLES, Kind, Move, usual_play, written_play
from sideline.rules.refusal import Refusal
from sideline.services.sports.baseball import scoring
from sideline_ui.bridge import Bridge
from sideline_ui.sports.baseball.book.runner_line import RunnerLine
from sideline_ui.widgets.basics import Label, Rows, allow, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.fields import NumberBox, Picker, TextBox

_KINDS: tuple[Kind, ...] = (*list(TITLES)[8:], *list(TITLES)[:8])  # those without a key come first


class OtherPlayForm(Form):
    def __init__(self, parent: QWidget, bridge: Bridge, park: Ballpark) -> None:
        super().__init__(parent, "Other play", "Enter the play", lambda: self.send(bridge, self._command))
        self._now = park.game
        self._next = scorebook.as_it_stands(park.game)
        self.kind = Picker("What happened", [(kind, TITLES[kind]) for kind in _KINDS])
        self.runners = Rows(self._make_line, 4)
        self.amends = QCheckBox("Change the open play, instead of entering a new one")
        self.words = Label(look="good", wraps=True)
        self.errors = NumberBox("Errors", 0, 4)
        self.batted_in = NumberBox("Runs batted in", 0, 4)
        self.blamed = Picker("Error by", [("", "by whom?"), *((position, f"by {position}") for position in FIELD)])
        self.words.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        if park.game.play:
            self.add("", self.amends)
            self.amends.setChecked(self._next.is_over or table_options.awaits_a_ruling(park))
            allow(self.amends, "The open play ends the game, so there is no next one." if self._next.is_over else None)
        self.add("What happened", self.kind)
        self.add("", self.runners)
        self.add("Errors", row(self.errors, self.blamed, Label("Runs batted in"), self.batted_in, None))
        self.add("", self.words)
        self.kind.picked.connect(self._show_usual)
        self.amends.clicked.connect(self._start)
        self.setMinimumWidth(480)
        self._start()

    @property
    def _command(self) -> scoring.OtherPlay:
        places = tuple(line.place.value for line in self.runners.shown)
        return scoring.OtherPlay(
            self.kind.value,
            places,
            self.errors.value(),
            self.batted_in.value(),
            self.blamed.value,
            self.amends.isChecked(),
        )

    def open(self) -> None:
        super().open()
        self.kind.setFocus()

    def _make_line(self) -> RunnerLine:
        line = RunnerLine()
        line.place.picked.connect(self._describe)
        return line

    def _start(self) -> None:
        self._game = self._now if self.amends.isChecked() else self._next
        if play := self._game.play:
            self.kind.show_value(play.kind)
            self._show(play.moves, play.errors)
        else:
            self._show_usual()

    def _show_usual(self) -> None:
        play = usual_play(self.kind.value, self._game.batting.hitter, self._game.bases)
        self._show(play.moves, play.errors)

    def _show(self, moves: list[Move], errors: int) -> None:
        for line, move in zip(self.runners.take(len(moves)), moves, strict=True):
            line.show_move(move, self._game.names[move.runner])
        self.errors.setValue(errors)
        self._describe()

    def _describe(self) -> None:
        game = self._game
        try:
            play = written_play(self.kind.value, game.batting.hitter, game.bases, game.outs, self._command.places)
        except Refusal as refusal:
            self.words.setText("")
            self.notice.say(str(refusal))
            return
        runs = scorebook.runs_on(game, play)
        self.notice.say()
        self.batted_in.setValue(scorebook.usual_batted_in(play, runs))
        self.words.setText(narration.describe_next(game, play))


class FreeChallengeForm(Form):
    def __init__(self, parent: QWidget, bridge: Bridge, park: Ballpark, after: Ballpark) -> None:
        super().__init__(parent, "Free-form challenge", "Challenge", lambda: self.send(bridge, self._command))
        self._now = park
        self._next = after
        game = park.game
        self.is_new = QCheckBox("It is a new play, not part of the open one")
        if game.play and not after.game.is_over:
            self.add("", self.is_new)
        players = [
            (spot.player_id, f"{game.names[spot.player_id]}, {side.name} {spot.position}")
            for side in game.sides
            for spot in side.lineup
        ]
        skills = [(skill.name, skill.name) for skill in park.ratings.skills if not skill.is_check]
        self.pickers: list[tuple[Picker, Picker]] = []
        for role, player_id, skill in (
            ("Challenger", game.batting.hitter, "Hitting"),
            ("Defender", game.fielding.field_at["P"], "Pitching"),
        ):
            who = Picker(role, players, 24)
            what = Picker(f"{role}'s skill", skills, 11)
            for picker, value in ((who, player_id), (what, skill)):
                picker.show_value(value)
                picker.picked.connect(self._show_odds)
            self.pickers.append((who, what))
            self.add(role, row(who, what))
        self.title = TextBox("What is at stake", "Optional")
        self.odds = Label(look="good", wraps=True)
        self.odds.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        self.add("At stake", self.title)
        self.add("", self.odds)
        self.is_new.clicked.connect(self._show_odds)
        self._show_odds()

    @property
    def _command(self) -> scoring.FreeChallenge:
        first, second = ((who.value, what.value) for who, what in self.pickers)
        return scoring.FreeChallenge(first, second, self.title.text(), self.is_new.isChecked())

    def _show_odds(self) -> None:
        command = self._command
        park = self._next if command.is_new_play else self._now
        try:
            contest = park.free_contest(command.challenger, command.defender, "")
        except Refusal as refusal:
            self.odds.setText("")
            self.notice.say(str(refusal))
            return
        self.notice.say()
        pools = (challenges.describe_pool(hand) for hand in contest.hands)
        self.odds.setText("\n".join((*pools, challenges.describe_odds(contest))))
