"""The card that says what is happening now, and what can be done about it."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtWidgets import QFrame, QSizePolicy

from sideline.rules.baseball import narration, table_options
from sideline.rules.baseball.ballpark import Ballpark
from sideline.rules.baseball.game import Game
from sideline.rules.baseball.play_by_play import half_innings
from sideline.rules.d20_tables import TableAsk
from sideline.rules.injuries import EndAsk
from sideline.rules.pools import PoolAsk
from sideline.rules.refusal import Refusal
from sideline.rules.wording import percent
from sideline.services.engine.runner import OpenRoll
from sideline.services.league.portraits import face_of
from sideline.services.reports.recap.scopes import Scope, of_table_game
from sideline_ui.bridge import Bridge
from sideline_ui.sports.baseball.diamond.calls import CallsPanel, LastChallenge
from sideline_ui.widgets.basics import Label, button, column, frame, restyle, row, scrolled
from sideline_ui.widgets.contest import ContestPanel, contest_in
from sideline_ui.widgets.copy_game import copy_game_button
from sideline_ui.widgets.double_click import ignore_double_clicks
from sideline_ui.widgets.portrait import Portrait
from sideline_ui.widgets.rolls import EndChecks, RollsView, is_end_check

_FRIENDLY = "A friendly does not count in the standings or the statistics."
_COUNTED = "The game is in the standings and the statistics."
_USUAL_HEIGHT = 250  # enough for most plays, so that the play-by-play below it seldom moves


def _waits_for_the_at_bat(roll: OpenRoll) -> bool:
    return isinstance(roll.ask, PoolAsk | TableAsk) and not isinstance(roll.ask, EndAsk)


def _opponents(game: Game) -> tuple[int, int]:
    """Returns the two players of the open play's last challenge, or else the hitter and the pitcher."""
    if game.play and game.play.contests:
        first, second = game.play.contests[-1].hands
        return first.player_id, second.player_id
    return game.batting.hitter, game.fielding.field_at.get("P", 0)


class ThisPlay(QFrame):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.setObjectName("card")
        self._is_over = False
        self.heading = Label(look="caption")
        self._store = bridge.store
        self.faces = (Portrait(30), Portrait(30))
        self.banner = Label(look="verdict", wraps=True)
        self.act = button("", look="primary")
        self.next_day = button("Next day", bridge.next_day)
        self.standings = button("Season", lambda: bridge.screen_wanted.emit("season", None))
        self._game: Game | None = None
        self.copy = copy_game_button(bridge, self._finished_game)
        self.advice = Label(look="muted", wraps=True)
        self.words = Label(look="bold", wraps=True)
        self.challenge = LastChallenge()
        self.checks = EndChecks(bridge)
        self.at_bat = RollsView()
        self.odds = Label(look="muted", wraps=True)
        self.contest = ContestPanel(bridge, has_bars=False)
        self.calls = CallsPanel(bridge)
        for control in (self.act, self.next_day, self.standings, self.copy):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        ignore_double_clicks(self.next_day)
        self._actions = frame(row(self.act, self.next_day, self.standings, None, spacing=6))
        rolling = (self.words, self.challenge, self.checks, self.at_bat, self.odds, self.contest)
        parts = column(
            row(self.heading, None, *self.faces, self.copy, spacing=3),
            self.banner,
            self.advice,
            self._actions,
            *rolling,
            self.calls,
            None,
            spacing=6,
        )
        self._inside = frame(parts, margins=(11, 6))
        self._inside.installEventFilter(self)
        layout = row(scrolled(self._inside))
        layout.setContentsMargins(1, 3, 1, 3)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def _finished_game(self) -> Scope:
        game = self._game
        if not game or not game.is_over:
            raise Refusal("The game is not over yet.")
        return of_table_game(self._store, self._store.games.ids()[-1], game.day, game.fixture_id)

    def sizeHint(self) -> QSize:
        needed = self._inside.heightForWidth(self.width() - 4) + 10
        return QSize(self.width(), needed if self._is_over else max(_USUAL_HEIGHT, needed))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:  # the contents have changed
            self.updateGeometry()
        return False

    def show_park(self, park: Ballpark, after: Ballpark) -> None:
        """In `after`, the open play has been accepted."""
        game = park.game
        self._game = game
        self._is_over = game.is_over
        if game.is_over:
            self.banner.setText(game.final)
            self.advice.setText(_FRIENDLY if game.is_friendly else _COUNTED)
        elif leaving := park.must_leave():
            _, _, reason = leaving[0]
            self.banner.setText(f"{reason} Bring someone in.")
        else:
            self.banner.setText("")
        self.act.setText("New game" if game.is_over else "Substitute…")
        was_scheduled = game.is_over and not game.is_friendly
        restyle(self.act, "look", "" if was_scheduled else "primary")
        restyle(self.next_day, "look", "primary" if was_scheduled else "")
        for part in (self.banner, self._actions):
            part.setVisible(bool(self.banner.text()))
        for ending in (self.advice, self.next_day, self.standings, self.copy):
            ending.setVisible(game.is_over)
        if not game.is_over:
            self.calls.show_calls(park, after)

    def show_roll(self, roll: OpenRoll | None, park: Ballpark) -> None:
        """Shows the game's open roll in place of the calls, if there is one."""
        game = park.game
        contest = contest_in(roll)
        self.contest.setVisible(contest is not None)
        if contest:
            self.contest.show_contest(contest)
        at_bat = [dice for dice in roll.rolls if not is_end_check(dice)] if roll and _waits_for_the_at_bat(roll) else []
        self.at_bat.show_rolls(at_bat)
        odds = table_options.at_bat_odds(park, at_bat) if at_bat else {}
        self.odds.setText(
            " · ".join(f"{result} {percent(chance)}".replace(" ", "\xa0") for result, chance in odds.items())
        )
        self.odds.setVisible(bool(odds))
        words = ""
        checked = None
        if roll and isinstance(roll.ask, EndAsk):  # its play is in the book already
            checked = next(entry.play for entry in reversed(game.entries) if entry.play)
            words = [line.text for half in half_innings(game) for line in half.rows if line.mark][-1]
        elif at_bat:
            words = f"{game.names[game.batting.hitter]} against {game.names[game.fielding.field_at['P']]}"
        elif roll and not contest and game.play:
            words = narration.describe_next(game, game.play)
        self.challenge.show_play(checked)
        self.words.setText(words)
        self.words.setVisible(bool(words))
        self.calls.setVisible(not self._is_over and not roll and (not self.banner.text() or bool(game.play)))
        self.heading.setText("WHAT NEXT" if self._is_over else "THIS PLAY")
        self.heading.setVisible(contest is None)
        for portrait, player_id in zip(self.faces, _opponents(game), strict=True):
            is_shown = contest is None and not game.is_over and player_id in game.names
            portrait.show_face(face_of(self._store, player_id) if is_shown else None, game.names.get(player_id, ""))
