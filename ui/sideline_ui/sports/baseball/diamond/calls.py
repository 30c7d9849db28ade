"""The open play, and the challenges that can be called now, each with its odds and the cost of losing."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from sideline.rules.baseball import narration, table_options
from sideline.rules.baseball.ballpark import Ballpark
from sideline.rules.baseball.calls import Call, CallKind
from sideline.rules.baseball.names import short_names
from sideline.rules.baseball.plays import Play
from sideline.rules.challenges import describe_odds, describe_pool
from sideline.rules.wording import count, percent
from sideline.services.sports.baseball import scoring
from sideline_ui.bridge import Bridge
from sideline_ui.sports.baseball.diamond.fielders import FieldersBox
from sideline_ui.widgets.basics import (
    Elided,
    Label,
    RowButton,
    Rows,
    button,
    caption,
    column,
    frame,
    literal,
    menu_button,
    note,
    offer,
    row,
    tip,
)
from sideline_ui.widgets.dice import DiceRow, dice_of
from sideline_ui.widgets.rolls import RollsView

_KEYS: dict[CallKind, str] = {
    "catch": "C",
    "lead_runner": "L",
    "relay": "R",
    "infield_hit": "I",
    "stretch": "T",
    "steal": "T",  # by a second runner, on a steal that is still open
    "pick_off": "P",
}
_STEAL_KEYS = {1: "B", 2: "N", 3: "M"}  # by the runner's base
_PITCH_OUT_KEY = "U"


def _key_of(call: Call, *, is_new_play: bool) -> str:
    if call.kind == "steal" and is_new_play:
        return _STEAL_KEYS[call.start]
    if call.kind == "pick_off" and call.fielder == "C":
        return _PITCH_OUT_KEY
    return _KEYS[call.kind]


class CallButton(RowButton):
    command: scoring.CallChallenge
    letter: str

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.key = Label(look="key")
        self.title = Label(look="bold")
        self.who = Elided(look="muted")
        self.odds = Label(look="bold")
        self.cost = Elided(look="muted")
        self.hold(
            column(row(self.key, self.title, self.who, self.odds, spacing=6, grows=self.who), self.cost, spacing=1),
            pad=5,
        )

    def show_call(self, park: Ballpark, call: Call, *, is_new_play: bool) -> None:
        self.command = scoring.CallChallenge(call, is_new_play)
        preview = table_options.preview(park, call)
        contest = preview.contest
        self.letter = _key_of(call, is_new_play=is_new_play)
        self.title.setText(contest.title)
        circles = "★ Bennie" if contest.hands[0].is_by_bennie else "●" * preview.challenges_left
        name = short_names(park.game.names)[preview.challenger.id] if preview.challenger else ""
        self.who.setText(f"{name} {circles}" if name else "")
        worst = percent(preview.worst_odds)
        best = percent(preview.best_odds)
        self.odds.setText(worst if worst == best else f"{worst}–{best}")
        self.cost.setText(f"If it fails: {contest.if_lost}")
        self.cost.setVisible(not is_new_play)
        facts = [f"If it wins: {contest.if_won}", self.cost.whole]
        if call.fielder:
            facts += [f"{hand.name}: {describe_pool(hand)}" for hand in contest.hands]
            facts.append(describe_odds(contest))
        else:
            facts.append("The odds depend on who fielded the ball.")
        self.setToolTip(tip("\n".join(facts)))
        self.setAccessibleName(f"{contest.title}, {self.odds.text()}. {self.cost.whole}")


class LastChallenge(QWidget):
    """How a play's last challenge came out. It takes no room if there was none."""

    def __init__(self) -> None:
        super().__init__()
        self.verdict = Label(wraps=True)
        self.dice = DiceRow(26)
        self.setLayout(column(self.verdict, self.dice, spacing=4))

    def show_play(self, play: Play | None) -> None:
        self.setVisible(bool(play and play.contests))
        if play and play.contests:
            contest = play.contests[-1]
            first, second = contest.hands
            winner = first if contest.is_won else second
            tie = ", a tie" if contest.lead == 0 else ""
            self.verdict.setText(f"{contest.title}: {contest.score}{tie}. {winner.name} wins it.")
            self.dice.show_dice(*(dice_of(hand.pool, hand.dice, len(hand.spent)) for hand in contest.hands))


class CallsPanel(QWidget):
    _park: Ballpark

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.words = Label(look="bold", wraps=True)
        self.notes = Label(look="muted", wraps=True)
        self.at_bat = RollsView()
        self.story_card = Label(look="muted", wraps=True)
        self.challenge = LastChallenge()
        self.fielders = FieldersBox(bridge)
        self.on_play = Rows(self._make_call)
        self.before_pitch = Rows(self._make_call)
        self._before = caption("Before the next pitch")
        self.boost = menu_button("Trait", self._offer_boosts, "small")
        self.accept = button(
            "Accept  ⏎", lambda: bridge.send(scoring.AcceptPlay()), "small", "Entering the next result accepts it too."
        )
        self.boost.setToolTip(tip("Spend a trait point, or a bennie, for one more die in the at-bat"))
        for control in (self.boost, self.accept):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._actions = frame(row(self.fielders, None, self.boost, self.accept, spacing=6))
        story = (self.words, self.at_bat, self.story_card, self.challenge, self.notes)
        calls = (self.on_play, self._before, self.before_pitch)
        self.setLayout(column(*story, self._actions, self.fielders.notice, *calls, spacing=5))

    def _make_call(self) -> CallButton:
        call_button = CallButton()
        call_button.clicked.connect(lambda: self._bridge.send(call_button.command))
        return call_button

    def _calls_with(self, letter: str) -> list[CallButton]:
        return [call for call in (*self.on_play.shown, *self.before_pitch.shown) if call.letter == letter]

    def _show_keys(self) -> None:
        """Shows each challenge's letter, and where several have it, the number that is pressed next."""
        for call in (*self.on_play.shown, *self.before_pitch.shown):
            alike = self._calls_with(call.letter)
            call.key.setText(f"{call.letter}{alike.index(call) + 1}" if len(alike) > 1 else call.letter)

    def press(self, key: str) -> bool:
        """Calls the challenge that has this key, or asks which where several have it. Returns False if none has."""
        matches = self._calls_with(key)
        if len(matches) > 1:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            for number, call in enumerate(matches, 1):
                offer(menu, f"&{number}  {call.title.text()}\t{call.odds.text()}", call.click)
            menu.popup(matches[0].mapToGlobal(matches[0].rect().topLeft()))
        elif matches:
            matches[0].click()
        return bool(matches)

    def show_calls(self, park: Ballpark, after: Ballpark) -> None:
        self._park = park
        game = park.game
        play = game.play
        _fill(self.on_play, park, table_options.calls_on_the_play(park), is_new_play=False)
        _fill(self.before_pitch, after, table_options.calls_before_the_pitch(park, after), is_new_play=True)
        self._show_keys()
        self._before.setVisible(bool(self.before_pitch.shown))
        self._actions.setVisible(play is not None)
        self.fielders.show_play(play)
        self.challenge.show_play(play)
        self.at_bat.show_rolls([] if play and play.contests else table_options.at_bat_rolls(park))
        self.story_card.setText(table_options.at_bat_story(park))
        self.story_card.setVisible(bool(self.story_card.text()))
        self.boost.setVisible(bool(table_options.boosts(park)))
        if play:
            self.words.setText(narration.describe_next(game, play))
            self.notes.setText(_notes(play, game.outs, ends_game=after.game.is_over))
        else:
            self.words.setText(f"{game.names[game.batting.hitter]} is up.")
            hint = "Press a result's key, or Space to have the at-bat rolled."
            self.notes.setText("" if self.before_pitch.shown else hint)
        self.notes.setVisible(bool(self.notes.text()))

    def _offer_boosts(self, menu: QMenu) -> None:
        for boost in table_options.boosts(self._park):
            hand = boost.hand
            effect = "one die cannot change this"
            if boost.becomes:
                effect = f"a success ({percent(boost.chance)}) makes it a {boost.becomes}"
            note(menu, f"{hand.name[:40]}, {boost.skill}: {effect}")
            for trait in hand.traits:
                if trait.left:
                    text = f"{literal(trait.name)} {trait.circles}\thurt {percent(hand.harm(trait.name))}"
                    offer(menu, text, partial(self._bridge.send, scoring.BoostAtBat(boost.skill, trait.name)))


def _fill(rows: Rows[CallButton], park: Ballpark, calls: list[Call], *, is_new_play: bool) -> None:
    rows.setVisible(bool(calls))
    for call_button, call in zip(rows.take(len(calls)), calls, strict=True):
        call_button.show_call(park, call, is_new_play=is_new_play)


def _notes(play: Play, outs_before: int, *, ends_game: bool) -> str:
    """Returns the lines under an open play: what accepting it brings."""
    notes = []
    if play.kind == "ground_out" and play.outs == 1 and play.hitter and len(play.hitter.fielders) > 2:
        notes.append("That is one out. For a double play, challenge the lead runner, or press O.")
    if play.uses:
        notes.append(f"Accepting it brings {count(len(play.uses), 'END check')}.")
    if ends_game:
        notes.append("Accepting it ends the game.")
    elif outs_before + play.outs == 3:
        notes.append("That is the third out.")
    return " ".join(notes)
