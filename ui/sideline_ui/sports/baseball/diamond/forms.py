"""The rarer entries in the book: other plays, substitutions and free-form challenges."""

from PySide6.QtWidgets import QCheckBox, QWidget

from sideline.rules import challenges
from sideline.rules.baseball import lineups, narration, scorebook
from sideline.rules.baseball.ballpark import Ballpark
from sideline.rules.baseball.game import FIELD, HITTERS, Spot
from sideline.rules.baseball.plays import BASES, HOME, TITLES, Kind, Move, Place, usual_play, written_play
from sideline.rules.refusal import Refusal
from sideline.services.sports.baseball import scoring
from sideline.services.sports.baseball.lineups import squad
from sideline_ui.bridge import Bridge
from sideline_ui.sports.baseball.diamond.lineups import described
from sideline_ui.widgets.basics import Elided, Label, Rows, allow, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.fields import NumberBox, Picker, TextBox

_KINDS: tuple[Kind, ...] = (*list(TITLES)[8:], *list(TITLES)[:8])  # those without a key come first


class RunnerLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.place = Elided(), Picker("", letters=14)
        self.setLayout(row(self.name, self.place, grows=self.name))

    def show_move(self, move: Move, name: str) -> None:
        self.name.setText(f"{name}, {f'on {BASES[move.start]}' if move.start else 'the hitter'}")
        self.place.setAccessibleName(f"From {BASES[move.start]}")
        ends = range(max(1, move.start), HOME + 1)
        safe = [
            (Place(move.start, end), "Stays" if end == move.start else "Scores" if end == HOME else f"To {BASES[end]}")
            for end in ends
        ]
        out = [
            (Place(move.start, end, True), "Out" if (move.start, end) == (0, 1) else f"Out at {BASES[end]}")
            for end in ends
        ]
        self.place.offer([*safe, *out])
        self.place.show_value(Place(move.start, move.end, move.out > 0))


class OtherPlayForm(Form):
    def __init__(self, parent: QWidget, bridge: Bridge, park: Ballpark) -> None:
        super().__init__(parent, "Other play", "Enter the play", lambda: self.send(bridge, self._command))
        self._now, self._next = park.game, scorebook.as_it_stands(park.game)
        self.kind, self.runners = (
            Picker("What happened", [(kind, TITLES[kind]) for kind in _KINDS]),
            Rows(self._make_line, 4),
        )
        self.amends, self.words = (
            QCheckBox("Change the open play, instead of entering a new one"),
            Label(look="good", wraps=True),
        )
        self.errors, self.batted_in = NumberBox("Errors", 0, 4), NumberBox("Runs batted in", 0, 4)
        self.blamed = Picker("Error by", [("", "by whom?"), *((each, f"by {each}") for each in FIELD)])
        self.words.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        play = park.game.play
        if play:
            self.add("", self.amends)
            self.amends.setChecked(self._next.is_over or (bool(play.contests) and not play.tried))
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
        self.words.setText(narration.describe(play, runs, game.names, ends_inning=game.outs + play.outs == 3))


class SubstitutionForm(Form):
    def __init__(self, parent: QWidget, bridge: Bridge, park: Ballpark, side: int, place: int | None) -> None:
        super().__init__(parent, "Substitution", "Make the change", self._submit_change)
        self._bridge, self._park, self._game = bridge, park, scorebook.as_it_stands(park.game)
        self.side = Picker("Team", [(index, each.name) for index, each in enumerate(park.game.sides)], 24)
        self.place, self.player, self.position = Picker("Going out"), Picker("Coming in"), Picker("Position")
        self.side.show_value(side)
        for picker in (self.side, self.place, self.player, self.position):
            self.add(picker.accessibleName(), picker)
        self.add("", Label("Whoever has the new position moves to the old one.", "muted", wraps=True))
        self.side.picked.connect(lambda: self._show_places(None))
        self.place.picked.connect(self._show_bench)
        self._show_places(place)

    def open(self) -> None:
        super().open()
        self.player.setFocus()

    def _show_places(self, place: int | None) -> None:
        game = self._game
        side, choices = game.sides[self.side.value], []
        for index, (player_id, position) in enumerate(side.lineup):
            doing = f", on {BASES[game.bases.index(player_id) + 1]}" if player_id in game.bases else ""
            doing = ", at bat" if side is game.batting and index == side.up else doing
            hurt = " ✚" * bool(lineups.why_must_leave(side, self._park.sheet(player_id)))
            choices.append(
                (index, f"{f'{index + 1}. ' * (index < HITTERS)}{game.names[player_id]}, {position}{doing}{hurt}")
            )
        self.place.offer(choices)
        pitcher = next(index for index, spot in enumerate(side.lineup) if spot.position == "P")
        self.place.show_value(place if place is not None else side.up if side is game.batting else pitcher)
        self._show_bench()

    def _show_bench(self) -> None:
        side = self._game.sides[self.side.value]
        old, bench = side.lineup[self.place.value], lineups.bench(side, self._park.sheets)
        is_batting = side is self._game.batting and self.place.value == side.up
        wanted = (
            "Base Running"
            if old.player_id in self._game.bases
            else "Pitching"
            if old.position == "P" and not is_batting
            else "Hitting"
        )
        skill, tired = self._park.ratings.parse_skill(wanted), squad(self._bridge.store, side.team_id).tired
        bench.sort(key=lambda each: (each.player.id in tired, -lineups.expected(each, wanted)))
        choices = [
            (
                each.player.id,
                f"{described(each, each.player.name)} · {skill.name} {each.roll(skill)}"
                + " · short of rest" * (each.player.id in tired),
            )
            for each in bench
        ]
        self.player.offer(
            [*(choices or [(lineups.STAND_IN, "A stand-in")]), (old.player_id, "Nobody: only a change of position")]
        )
        best = scoring.suggested_replacement(self._bridge.store, self._park, self.side.value, self.place.value)
        self.player.show_value(
            bench[0].player.id if bench and (is_batting or wanted == "Base Running") else best.player_id
        )
        self.position.offer((each, each) for each in side.field_at)
        self.position.show_value(old.position)

    def _submit_change(self) -> None:
        spot = Spot(self.player.value, self.position.value)
        self.send(self._bridge, scoring.Substitute(self.side.value, self.place.value, spot))


class FreeChallengeForm(Form):
    def __init__(self, parent: QWidget, bridge: Bridge, park: Ballpark, after: Ballpark) -> None:
        super().__init__(parent, "Free-form challenge", "Challenge", lambda: self.send(bridge, self._command))
        self._parks, game = (park, after), park.game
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
            who, what = Picker(role, players, 24), Picker(f"{role}'s skill", skills, 11)
            for picker, value in ((who, player_id), (what, skill)):
                picker.show_value(value)
                picker.picked.connect(self._show_odds)
            self.pickers.append((who, what))
            self.add(role, row(who, what))
        self.title, self.odds = TextBox("What is at stake", "Optional"), Label(look="good", wraps=True)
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
        try:
            contest = self._parks[command.is_new_play].free_contest(command.challenger, command.defender, "")
        except Refusal as refusal:
            self.odds.setText("")
            self.notice.say(str(refusal))
            return
        self.notice.say()
        pools = (" · ".join((str(hand.pool), *hand.parts)) for hand in contest.hands)
        self.odds.setText("\n".join((*pools, challenges.describe_odds(contest))))
