"""The game in progress: the line score, the batting order, the field, one-key results and the play-by-play."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QMenu, QPushButton, QSizePolicy, QWidget

from sideline.rules.baseball import scorebook, table_options
from sideline.rules.baseball.ballpark import Ballpark
from sideline.rules.baseball.game import Game
from sideline.rules.baseball.plays import TITLES, Kind
from sideline.rules.season.fixtures import Fixture
from sideline.services.engine.runner import OpenRoll
from sideline.services.league.portraits import face_of
from sideline.services.reports.season_so_far import season_total
from sideline.services.sports.baseball import ballpark, dugout, kept_games, scoring
from sideline_ui.bridge import Bridge
from sideline_ui.sports.baseball.book.correcting import open_correction
from sideline_ui.sports.baseball.book.play_list import PlayList
from sideline_ui.sports.baseball.book.rulings import open_rulings
from sideline_ui.sports.baseball.book.viewer import EarlierGames
from sideline_ui.sports.baseball.diamond import fielders
from sideline_ui.sports.baseball.diamond.dugout import Dugout, HitterView
from sideline_ui.sports.baseball.diamond.forms import FreeChallengeForm, OtherPlayForm
from sideline_ui.sports.baseball.diamond.keys import KeyButton, KeyListener, key_name
from sideline_ui.sports.baseball.diamond.lineups import GameSetUp
from sideline_ui.sports.baseball.diamond.scoreboard import Inning, LineScore, WinChart, sides_of
from sideline_ui.sports.baseball.diamond.substitution import SubstitutionForm
from sideline_ui.sports.baseball.diamond.this_play import ThisPlay
from sideline_ui.sports.baseball.diamond.views import BOX_SCORE, SCORESHEET, Views
from sideline_ui.widgets import team_forms
from sideline_ui.widgets.basics import (
    Label,
    allow,
    button,
    caption,
    card,
    column,
    frame,
    literal,
    menu_button,
    offer,
    row,
)
from sideline_ui.widgets.double_click import ignore_double_clicks
from sideline_ui.widgets.screen import BaseScreen
from sideline_ui.widgets.tray import DiceTray

# Each key's result, and its button's words when it has room and when it has not.
_RESULTS: dict[str, tuple[Kind, str, str]] = {
    "1": ("single", "Single", "1B"),
    "2": ("double", "Double", "2B"),
    "3": ("triple", "Triple", "3B"),
    "4": ("home_run", "Homer", "HR"),
    "W": ("walk", "Walk", "BB"),
    "K": ("strikeout", "Strikeout", "SO"),
    "G": ("ground_out", "Ground", "GO"),
    "F": ("fly_out", "Fly", "FO"),
}
_TAB_KEYS = {"V": SCORESHEET, "X": BOX_SCORE}
_SPAN_KEYS: dict[str, scoring.Span] = {"A": "at_bat", "H": "half_inning"}
_SPANS: dict[scoring.Span, str] = {
    "at_bat": "This at-bat\tA",
    "half_inning": "This half-inning\tH",
    "inning": "To the end of the inning",
    "game": "The rest of the game",
}
_WIDTH_FOR_FULL_LABELS = 1160
_HEIGHT_FOR_EVERYTHING = 500


def _shared(*parts: tuple[QWidget, int, int]) -> QLayout:
    """Lays widgets side by side, each with its least width and its share, so that no play moves them."""
    layout = row()
    for widget, least_width, share in parts:
        widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        widget.setMinimumWidth(least_width)
        layout.addWidget(widget, share)
    return layout


class DiamondScreen(BaseScreen):
    keeps_selection = False
    _game: Game  # the one on show, with its open play
    _after: Ballpark  # the same, with that play accepted

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self._park: Ballpark | None = None  # None unless a game is in progress
        self._roll_shown: OpenRoll | None = None
        self._is_choosing = False
        self._is_short = False
        self._is_set_up = False
        self._set_up_after: Game | None = None  # lineups are chosen afresh after each game
        self.set_up = GameSetUp(bridge)
        self.set_up.earlier.clicked.connect(self._show_earlier)
        self.keys = self._build_keys()
        self._playing = frame(_shared((frame(self._build_field_side()), 600, 7), (self._build_play_side(), 324, 3)))
        add = button("Add a team…", lambda: team_forms.add_team(self.window(), bridge, then_show_it=False), "primary")
        self._playing.hide()  # until there is a game to show
        self._empty = frame(column(card("", Label("A game needs two teams", "headline"), row(add, None)), None))
        layout = column(self._empty, self.set_up, self._playing)
        self.arrange(layout)
        layout.setContentsMargins(10, 8, 10, 8)
        self._listener = KeyListener(self._playing, self._press)
        bridge.asked.connect(self._on_asked)
        bridge.game_wanted.connect(self._on_game_wanted)

    def _build_keys(self) -> dict[str, KeyButton]:
        send = self.bridge.send
        results = {
            key: KeyButton(TITLES[kind], key, partial(send, scoring.EnterResult(kind)), *words)
            for key, (kind, *words) in _RESULTS.items()
        }
        return results | {
            "O": KeyButton("Other play", "O", self._other_play, "Other"),
            "Q": KeyButton("Free challenge", "Q", self._free_challenge, "Free"),
            "Space": KeyButton("Roll the at-bat", "Space", partial(send, scoring.RollAtBat()), "Roll"),
            "D": KeyButton("Type the at-bat's dice", "D", partial(send, scoring.RollAtBat(by_table=True)), "Type dice"),
            "S": KeyButton("Substitute", "S", self._substitute),
        }

    def _build_field_side(self) -> QLayout:
        self.inning = Inning()
        self.line = LineScore()
        self.chart = WinChart()
        top = frame(row(self.inning, self.line, self.chart, spacing=14, grows=self.line), "card", (14, 5))

        self.dugout = Dugout(self.store, self.keys["S"])
        self.dugout.change_wanted.connect(self._change_player)
        self.auto = menu_button("Auto-play", self._offer_auto_play, "small")
        self.more = menu_button("Game", self._offer_more, "small")
        for control in (self.auto, self.more):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.hitter = HitterView()
        self._rolls = column(self.keys["Space"], self.keys["D"], spacing=3)
        self._next_up = frame(row(self.hitter, self._rolls, grows=self.hitter))
        self.views = Views(self.auto, self.more)
        self.views.turned.connect(self._make_room)
        self._centre = column(self.views, self._next_up, spacing=4, grows=self.views)
        centre = frame(self._centre, "card", (10, 7))
        middle = _shared((self.dugout, 250, 2), (centre, 340, 3))

        buttons = [self.keys[key] for key in (*_RESULTS, "O", "Q")]
        keypad = row(*buttons, spacing=4)
        for index, key_button in enumerate(buttons):
            keypad.setStretch(index, key_button.sizeHint().width())
        self._key_rows = column(keypad, spacing=3)
        self._keypad = frame(self._key_rows, "card", (6, 6))
        self._field_side = column(top, middle, self._keypad, spacing=8, grows=middle)
        return self._field_side

    def _build_play_side(self) -> QWidget:
        self.now = ThisPlay(self.bridge)
        self.now.act.clicked.connect(self._act)
        ignore_double_clicks(self.now.act)
        self.calls = self.now.calls
        self.contest = self.now.contest
        self.calls.fielders.left.connect(self.setFocus)
        self.plays = PlayList()
        self.plays.correct_requested.connect(self._correct)
        listing = frame(column(caption("Play by play"), self.plays, spacing=4, grows=self.plays), "card", (11, 8))
        listing.setMinimumHeight(90)
        return frame(column(self.now, listing, grows=listing))

    def resizeEvent(self, event: object) -> None:
        is_narrow = self.width() < _WIDTH_FOR_FULL_LABELS
        for key_button in self.keys.values():
            key_button.shorten(is_narrow)
        self.views.shorten(is_narrow)
        self.dugout.shorten(is_narrow)
        self.auto.setText("Auto" if is_narrow else "Auto-play")
        self.chart.setFixedWidth(140 if is_narrow else 200)
        is_short = self.height() < _HEIGHT_FOR_EVERYTHING
        if is_short != self._is_short:
            self._flatten(is_short)

    def _flatten(self, is_short: bool) -> None:
        """In a short window the field gets the height, and the hitter is one line above the keys."""
        self._is_short = is_short
        self.line.flatten(is_short)
        self._field_side.setSpacing(5 if is_short else 8)
        self.hitter.flatten(is_short)
        if is_short:
            self._rolls.setDirection(QBoxLayout.Direction.LeftToRight)
            self._key_rows.insertWidget(0, self._next_up)
        else:
            self._rolls.setDirection(QBoxLayout.Direction.TopToBottom)
            self._centre.addWidget(self._next_up)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._listener.listen()

    def _make_room(self) -> None:
        """The scoresheet and the box score take the batting order's room, since they hold it too."""
        self.dugout.setVisible(self.views.tab not in _TAB_KEYS.values())

    def take_focus(self) -> None:
        if self.set_up.isVisible():
            self.set_up.go.setFocus()
        else:
            self.setFocus()

    def prepare(self) -> Iterator[None]:
        yield from self.set_up.make_lines()

    def refresh(self) -> None:
        game = ballpark.last_game(self.store)
        self._park = ballpark.with_squads(self.store, game) if game and not game.is_over else None
        self._is_choosing = self._is_choosing and not self._park
        is_playing = (
            game is not None and not self._is_choosing and (not game.is_over or ballpark.is_todays(self.store, game))
        )
        has_teams = len(self.store.teams.all()) > 1
        was_choosing = self.set_up.isVisible()
        self._playing.setVisible(is_playing)
        self.set_up.setVisible(not is_playing and has_teams)
        self._empty.setVisible(not is_playing and not has_teams)
        if game and is_playing:
            self._show_game(self._park or ballpark.with_squads(self.store, game))
            if was_choosing:
                self.setFocus()
            return
        allow(self.set_up.earlier, None if game else "No game has been played at the table yet. Season has the others.")
        if self._is_set_up and game == self._set_up_after and not self.set_up.is_stale:
            self.set_up.refresh()
        else:
            self._is_set_up = True
            self._set_up_after = game
            self.set_up.start_again()

    def _show_game(self, park: Ballpark) -> None:
        game = self._game = park.game
        after = self._after = replace(park, game=scorebook.as_it_stands(game))
        for view in (self.line, self.chart, self.views.field):
            view.sides = sides_of(self.store, game)
        self.views.show_game(game)
        self.plays.show_game(game)
        self.dugout.show_park(after)
        self.now.show_park(park, after)
        self._next_up.setVisible(not game.is_over)
        self.hitter.setVisible(not after.game.is_over)
        if not after.game.is_over:
            hitter = dugout.hitter_card(after, season_total(self.store, after.game.batting.hitter))
            self.hitter.show_card(hitter, face_of(self.store, hitter.player_id), is_next=game.play is not None)
        for part in (self._keypad, self.keys["S"]):
            part.setVisible(not game.is_over)
        allow(self.auto, "The game is over." if game.is_over else None)
        self._show_roll()

    @property
    def _roll(self) -> OpenRoll | None:
        """The open roll, if it is this game's."""
        roll = self.bridge.runner.open_roll
        return roll if roll and isinstance(roll.command, scoring.GameStep) else None

    def _show_roll(self) -> None:
        roll = self._roll
        self._roll_shown = roll
        # In mid-roll the field shows the play that is being rolled, which is not in the book yet.
        game = roll.result if roll and isinstance(roll.result, Game) else self._game
        for view in (self.inning, self.line, self.chart):
            view.show_game(game)
        numbers = {player_id: sheet.player.number for player_id, sheet in self._after.sheets.items()}
        self.views.field.show_game(game, numbers)
        self.now.show_roll(roll, replace(self._after, game=game))
        for key, key_button in self.keys.items():
            why_not = None
            if roll:
                why_not = "Finish or cancel the roll in the dice tray first."
            elif key != "S" and not game.play:
                why_not = self.now.banner.text()  # empty unless the game is over or somebody has to be replaced
            allow(key_button, why_not, key_button.accessibleName())

    def _on_game_wanted(self, fixture: Fixture) -> None:
        if not self._park:
            self._act()
            self.set_up.choose(fixture)

    def _on_asked(self) -> None:
        if self._roll is not self._roll_shown and not self._playing.isHidden():
            self._show_roll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) == "Enter" and self.set_up.isVisible() and not event.isAutoRepeat():
            self.set_up.go.click()
        else:
            super().keyPressEvent(event)

    def _press(self, event: QKeyEvent) -> bool:
        """Acts on a key, and returns whether it was one of the game's."""
        key = key_name(event)
        tray = self.window().findChild(DiceTray)
        if tray and self.bridge.runner.open_roll and tray.isAncestorOf(self.window().focusWidget() or self):
            return False
        if tray and self._roll and key.isdecimal():
            tray.take_key(event)
            return True
        if not key.isalnum() and key != fielders.KEY:
            return False
        if not event.isAutoRepeat():  # a key that is held down must not score a whole inning
            if not self._roll:
                self.setFocus()
            self._act_on(key)
        return True

    def _act_on(self, key: str) -> None:
        target: QPushButton | None = self.keys.get(key)
        if key == "Enter":
            target = self.calls.accept if self.calls.accept.isVisible() else self.now.act
        if self.calls.isVisible() and self.calls.press(key):
            return
        if key in _TAB_KEYS:
            self.views.toggle(_TAB_KEYS[key])
        elif key == "E":
            self._correct()
        elif not self._park:
            if key == "Enter":
                self._act()
        elif key.isdecimal() and self._park.table_owes_a_check and not self.bridge.runner.roll_for_me:
            # Or the 1 of a typed 15 would be a single.
            self.bridge.refused.emit("An END check is due. Press Enter to accept the play, and then type the die.")
        elif key == fielders.KEY and self.calls.fielders.isVisible():
            self.calls.fielders.begin()
        elif key in _SPAN_KEYS:
            self.bridge.send(scoring.AutoPlay(_SPAN_KEYS[key]))
        elif target and (key != "Enter" or target.isVisible()):
            target.click()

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
        if self._park:
            self._change_player(*table_options.likely_substitution(self._park))

    def _change_player(self, side: int, place: int) -> None:
        if self._park and not self._roll:
            SubstitutionForm(self.window(), self.bridge, self._park, side, place).open()

    def _show_earlier(self) -> None:
        EarlierGames(self.window(), self.bridge).open()

    def _offer_auto_play(self, menu: QMenu) -> None:
        for span, text in _SPANS.items():
            offer(menu, text, partial(self.bridge.send, scoring.AutoPlay(span)))

    @property
    def _ref(self) -> kept_games.GameRef:
        return kept_games.at_the_table(self.store)[0]

    def _correct(self, entry: int | None = None) -> None:
        open_correction(self, self.bridge, self._ref, entry)

    def _offer_more(self, menu: QMenu) -> None:
        over = None if self._park else "The game is over."
        for index, side in enumerate(self._game.sides):
            command = scoring.HandOver(index, not side.is_computer)
            action = offer(menu, f"The computer runs {literal(side.name)}", partial(self.bridge.send, command), over)
            action.setCheckable(True)
            action.setChecked(side.is_computer)
        menu.addSeparator()
        offer(menu, "Correct a play…\tE", self._correct)
        offer(menu, "Scorer's rulings…", lambda: open_rulings(self, self.bridge, self._ref))
        has_earlier = any(game.is_over for game in self.store.games.newest(Game, 2))
        offer(menu, "Earlier games…", self._show_earlier, None if has_earlier else "No game has been finished yet.")
        menu.addSeparator()
        away, home = self._after.game.sides
        counts_as = "a tie" if away.runs == home.runs else "it stands"
        offer(menu, f"End the game here: it counts as {counts_as}", partial(self.bridge.send, scoring.EndGame()), over)
        offer(menu, "Call the game off: it does not count", partial(self.bridge.send, scoring.CallOff()), over)
