"""The game in progress: line score, field, one-key results, challenges and play by play."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QMenu, QPushButton, QStackedWidget, QWidget

from sideline.rules.baseball import lineups, scorebook, table_options
from sideline.rules.baseball.ballpark import Ballpark
from sideline.rules.baseball.game import Game
from sideline.rules.baseball.plays import TITLES, Kind
from sideline.rules.season.fixtures import Fixture
from sideline.services.sports.baseball import ballpark, scoring
from sideline_ui.bridge import Bridge
from sideline_ui.sports.baseball.diamond.box_score import BoxScore, EarlierGames
from sideline_ui.sports.baseball.diamond.calls import CallsPanel
from sideline_ui.sports.baseball.diamond.field import Field, LineScore
from sideline_ui.sports.baseball.diamond.forms import FreeChallengeForm, OtherPlayForm, SubstitutionForm
from sideline_ui.sports.baseball.diamond.lineups import GameSetUp
from sideline_ui.widgets import team_forms
from sideline_ui.widgets.basics import (
    Elided,
    Label,
    RowButton,
    allow,
    button,
    card,
    column,
    frame,
    literal,
    menu_button,
    offer,
    row,
    scrolled,
)
from sideline_ui.widgets.contest import ContestPanel, contest_in
from sideline_ui.widgets.double_click import ignore_double_clicks
from sideline_ui.widgets.play_by_play import PlayByPlay
from sideline_ui.widgets.screen import BaseScreen

_RESULTS: dict[str, Kind] = {
    "1": "single",
    "2": "double",
    "3": "triple",
    "4": "home_run",
    "W": "walk",
    "K": "strikeout",
    "G": "ground_out",
    "F": "fly_out",
}
_SHORT_LABELS = {
    "Single": "1B",
    "Double": "2B",
    "Triple": "3B",
    "Home run": "HR",
    "Walk": "BB",
    "Strikeout": "SO",
    "Ground out": "GO",
    "Fly out": "FO",
    "Roll at-bat": "Roll",
    "Type its dice": "Type",
    "Other play": "Other",
    "Substitute": "Sub",
    "Free challenge": "Free",
}
_WIDTH_FOR_FULL_LABELS = 1120
_SPANS: dict[scoring.Span, str] = {
    "at_bat": "This at-bat\tA",
    "half_inning": "This half-inning\tH",
    "inning": "To the end of the inning",
    "game": "The rest of the game",
}


class KeyButton(RowButton):
    def __init__(self, text: str, key: str, pressed: Callable[[], object]) -> None:
        super().__init__()
        self._words = text
        self._label = Label(text)
        inside = row(self._label, Label(key, "key"), spacing=4)
        self.hold(inside)
        inside.setContentsMargins(2, 6, 2, 6)
        inside.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setProperty("look", "")
        self.setAccessibleName(text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: pressed())

    def shorten(self, is_narrow: bool) -> None:
        self._label.setText(_SHORT_LABELS.get(self._words, self._words) if is_narrow else self._words)


class DiamondScreen(BaseScreen):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self._park: Ballpark | None = None
        self._is_choosing = False
        self._was_playing = False
        self._is_set_up = False
        self._set_up_after: Game | None = None  # lineups are chosen afresh after each game
        self.set_up = GameSetUp(bridge)
        self.set_up.earlier.clicked.connect(self._show_earlier)
        both = row(self._build_field_side(), self._build_calls_side(), spacing=10)
        both.setStretch(0, 9)
        both.setStretch(1, 5)
        self._playing = frame(both)
        for control in (self.shows_box, self.auto, self.more, self.act):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        add = button("Add a team…", lambda: team_forms.add_team(self.window(), bridge, then_show_it=False), "primary")
        self._empty = frame(column(card("", Label("A game needs two teams", "headline"), row(add, None)), None))
        self.arrange(column(self._empty, self.set_up, self._playing))
        bridge.asked.connect(self._on_asked)
        bridge.game_wanted.connect(self._on_game_wanted)

    def _build_field_side(self) -> QLayout:
        self.line = LineScore()
        self.field = Field()
        self.box = BoxScore()
        self._views = QStackedWidget()
        self._box_area = scrolled(self.box)
        self._views.addWidget(self.field)
        self._views.addWidget(self._box_area)
        self.matchup = Elided(look="muted")
        self.shows_box = button("Box score", self._show_view, "small", "Switch between the field and the box score (X)")
        self.shows_box.setCheckable(True)
        self.auto = menu_button("Auto-play", self._offer_auto_play, "small")
        self.more = menu_button("Game", self._offer_more, "small")
        self._keypad = self._build_keypad()
        head = row(self.matchup, self.shows_box, self.auto, self.more, spacing=6, grows=self.matchup)
        middle = frame(column(head, self._views, spacing=4), "card", (12, 8))
        return column(frame(row(self.line), "card", (14, 6)), middle, self._keypad, spacing=10, grows=middle)

    def _build_keypad(self) -> QWidget:
        send = self.bridge.send
        results = {
            key: KeyButton(TITLES[kind], key, partial(send, scoring.EnterResult(kind)))
            for key, kind in _RESULTS.items()
        }
        others = {
            "Space": KeyButton("Roll at-bat", "Space", partial(send, scoring.RollAtBat())),
            "D": KeyButton("Type its dice", "D", partial(send, scoring.RollAtBat(by_table=True))),
            "O": KeyButton("Other play", "O", self._other_play),
            "S": KeyButton("Substitute", "S", self._substitute),
            "Q": KeyButton("Free challenge", "Q", self._free_challenge),
        }
        self.keys = results | others
        lines = []
        for buttons in (results.values(), others.values()):
            line = row(*buttons, spacing=4)
            for index, key_button in enumerate(buttons):
                line.setStretch(index, key_button.sizeHint().width())
            lines.append(line)
        return frame(column(*lines, spacing=5), "card", (8, 8))

    def _build_calls_side(self) -> QWidget:
        self.calls = CallsPanel(self.bridge)
        self.contest = ContestPanel(self.bridge)
        self.plays = PlayByPlay("game", "injury")
        self.banner = Label(look="verdict", wraps=True)
        self.act = button("", self._act, "primary")
        ignore_double_clicks(self.act)
        self.so_far = Label(wraps=True)
        doing = column(self.banner, row(self.act, None), self.so_far, self.contest, self.calls, None)
        self._doing = scrolled(frame(doing, margins=(13, 6)))
        cards = column(frame(row(self._doing), "card", (1, 4)), self.plays.in_card(), spacing=10)
        cards.setStretch(0, 2)
        cards.setStretch(1, 1)
        side = frame(cards)
        side.setMinimumWidth(370)
        return side

    def resizeEvent(self, event: object) -> None:
        for key_button in self.keys.values():
            key_button.shorten(self.width() < _WIDTH_FOR_FULL_LABELS)

    def take_focus(self) -> None:
        if self.set_up.isVisible():
            self.set_up.go.setFocus()
        else:
            self.setFocus()

    def refresh(self) -> None:
        game = ballpark.last_game(self.store)
        self._park = ballpark.load(self.store) if game and not game.is_over else None
        self._is_choosing = self._is_choosing and not self._park
        is_playing = (
            game is not None and not self._is_choosing and (not game.is_over or game.day == self.store.campaign.today)
        )
        has_teams = len(self.store.teams.all()) > 1
        was_choosing = self.set_up.isVisible()
        self._playing.setVisible(is_playing)
        self.set_up.setVisible(not is_playing and has_teams)
        self._empty.setVisible(not is_playing and not has_teams)
        if game and is_playing:
            self._show_game(game)
            if was_choosing:
                self.setFocus()
            return
        allow(self.set_up.earlier, None if game else "No game has been played yet.")
        if self._is_set_up and game == self._set_up_after and not self.set_up.is_stale:
            self.set_up.refresh()
        else:
            self._is_set_up = True
            self._set_up_after = game
            self.set_up.start_again()

    def _show_game(self, game: Game) -> None:
        park = self._park
        self._shown = scorebook.as_it_stands(game)
        if self._was_playing != (park is not None) or not park:
            self.shows_box.setChecked(park is None)
            self._box_area.verticalScrollBar().setValue(0)
        self._was_playing = park is not None
        self._show_view()
        self.plays.refresh(self.store, game.log_from)
        self._keypad.setVisible(park is not None)
        allow(self.auto, None if park else "The game is over.")
        if not park:
            self.banner.setText(game.final)
        elif leaving := park.must_leave():
            _, _, reason = leaving[0]
            self.banner.setText(f"{reason} Bring someone in.")
        else:
            self.banner.setText("")
        self.act.setText("Substitute…" if park else "New game")
        for part in (self.banner, self.act):
            part.setVisible(bool(self.banner.text()))
        self.matchup.setText(game.title)
        if park:
            self._after = replace(park, game=self._shown)
            self.calls.show_calls(park, self._after)
            self._show_matchup(self._after)
        self._game = game
        self._show_roll()

    def _show_matchup(self, park: Ballpark) -> None:
        if park.game.is_over:
            return
        hitting = park.at_bat_ask("Hitting")
        pitching = park.at_bat_ask("Pitching")
        hitter = park.sheet(park.at_bat_player("Hitting")).player
        pitcher = park.sheet(park.at_bat_player("Pitching")).player
        odd = " (not a pitcher)" if lineups.is_position_player(pitcher) else ""
        up = "Next" if self._park and self._park.game.play else "Up"
        self.matchup.setText(f"{up}: {hitter.name}, {hitting.detail}\nPitching: {pitcher.name}{odd}, {pitching.detail}")

    def _show_roll(self) -> None:
        roll = self.bridge.runner.open_roll
        is_ours = roll is not None and isinstance(roll.command, scoring.GameStep)
        contest = contest_in(roll) if is_ours else None
        # In mid-roll the field shows the play that is being rolled, which is not in the book yet.
        game = roll.result if roll and is_ours and isinstance(roll.result, Game) else self._game
        self.line.show_game(game)
        sheets = self._park.sheets if self._park else {}
        self.field.show_game(game, {player_id: sheet.player.number for player_id, sheet in sheets.items()})
        self.contest.setVisible(contest is not None)
        lines = []
        if roll and is_ours and not contest:
            for answer in roll.shown:
                successes = f" · {answer.successes}" if answer.successes else ""
                lines.append(f"{answer.asked}\n    {answer.dice}{successes}")
            lines.append(f"{roll.ask.title}\n    ?")
        self.so_far.setText("\n".join(lines))
        self.so_far.setVisible(bool(self.so_far.text()))
        self.calls.setVisible(self._park is not None and not is_ours and (not self.banner.text() or bool(game.play)))
        if contest:
            self.contest.show_contest(contest)
        self._allow_keys(is_rolling=is_ours, has_open_play=game.play is not None)

    def _allow_keys(self, *, is_rolling: bool, has_open_play: bool) -> None:
        for key, key_button in self.keys.items():
            why_not = None
            if is_rolling:
                why_not = "Finish or cancel the roll in the dice tray first."
            elif key != "S" and not has_open_play:
                why_not = self.banner.text()  # empty unless the game is over or somebody has to be replaced
            allow(key_button, why_not, key_button.accessibleName())

    def _show_view(self) -> None:
        self._views.setCurrentWidget(self._box_area if self.shows_box.isChecked() else self.field)
        if self.shows_box.isChecked():
            self.box.show_game(self._shown)

    def _on_game_wanted(self, fixture: Fixture) -> None:
        if not self._park:
            self._act()
            self.set_up.choose(fixture)

    def _on_asked(self) -> None:
        if self._playing.isVisible():
            self._show_roll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = "Space" if event.key() == Qt.Key.Key_Space else event.text().upper()
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        target: QPushButton | None = self.keys.get(key)
        if self.calls.isVisible() and not event.isAutoRepeat() and self.calls.press(key):
            return
        if is_enter:
            target = next(
                (control for control in (self.calls.accept, self.act, self.set_up.go) if control.isVisible()), None
            )
        if key == "X":
            target = self.shows_box
        if event.isAutoRepeat() and target:
            return  # a key that is held down must not score a whole inning
        if key.isdecimal() and self._park and self._park.table_owes_a_check and not self.bridge.runner.roll_for_me:
            # Or the 1 of a typed 15 would be a single.
            self.bridge.refused.emit("An END check is due. Press Enter to accept the play, and then type the die.")
        elif target and target.isVisible():
            target.click()
        elif key in ("A", "H") and self._park:
            self.bridge.send(scoring.AutoPlay("at_bat" if key == "A" else "half_inning"))
        else:
            super().keyPressEvent(event)

    def _act(self) -> None:
        if self._park:
            self._substitute()
        else:
            self._is_choosing = True
            self.refresh()
            self.take_focus()

    def _other_play(self) -> None:
        if self._park:
            OtherPlayForm(self.window(), self.bridge, self._park).open()

    def _free_challenge(self) -> None:
        if self._park:
            FreeChallengeForm(self.window(), self.bridge, self._park, self._after).open()

    def _substitute(self) -> None:
        if park := self._park:
            side, place = table_options.likely_substitution(park)
            SubstitutionForm(self.window(), self.bridge, park, side, place).open()

    def _show_earlier(self) -> None:
        EarlierGames(self.window(), self.store).open()

    def _offer_auto_play(self, menu: QMenu) -> None:
        for span, text in _SPANS.items():
            offer(menu, text, partial(self.bridge.send, scoring.AutoPlay(span)))

    def _offer_more(self, menu: QMenu) -> None:
        over = None if self._park else "The game is over."
        for index, side in enumerate(self._shown.sides):
            command = scoring.HandOver(index, not side.is_computer)
            action = offer(menu, f"The computer runs {literal(side.name)}", partial(self.bridge.send, command), over)
            action.setCheckable(True)
            action.setChecked(side.is_computer)
        menu.addSeparator()
        has_earlier = any(game.is_over for game in self.store.games.newest(Game, 2))
        offer(menu, "Earlier games…", self._show_earlier, None if has_earlier else "No game has been finished yet.")
        offer(menu, "Call the game off", partial(self.bridge.send, scoring.CallOff()), over)
