"""The open play, and the challenges that can be called now, each with its odds and the cost of losing."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from sideline.rules.baseball import at_bat, narration, scorebook
from sideline.rules.baseball.ballpark import Ballpark
from sideline.rules.baseball.calls import TERMS, Call, CallKind
from sideline.rules.baseball.game import OUTFIELD
from sideline.rules.baseball.plays import TITLES
from sideline.rules.challenges import describe_dice, describe_odds
from sideline.rules.wording import count, percent
from sideline.services.sports.baseball import scoring
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import (
    Elided,
    Label,
    RowButton,
    Rows,
    button,
    caption,
    column,
    literal,
    menu_button,
    note,
    offer,
    row,
    tip,
)

KEYS: dict[CallKind, str] = {
    "catch": "C",
    "lead_runner": "L",
    "relay": "R",
    "infield_hit": "I",
    "stretch": "T",
    "steal": "B",
    "pick_off": "P",
}


class CallButton(RowButton):
    command: scoring.CallChallenge

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.key, self.title, self.who = Label(look="key"), Label(look="bold"), Elided(look="muted")
        self.odds, self.cost = Label(look="bold"), Elided(look="muted")
        self.hold(
            column(row(self.key, self.title, self.who, self.odds, spacing=6, grows=self.who), self.cost, spacing=1),
            pad=4,
        )

    def show_call(self, park: Ballpark, call: Call, *, is_new_play: bool) -> None:
        self.command = scoring.CallChallenge(call, is_new_play)
        able = park.with_each_fielder(call)
        contests = [park.contest(each) for each in [one for one in able if one.fielder in OUTFIELD] or able]
        wins, first = sorted(each.odds.win for each in contests), contests[0]
        self.key.setText(KEYS[call.kind])
        self.title.setText(first.title)
        challenger = park.sheet(first.hands[0].player_id).player
        is_known = call.fielder or not TERMS[call.kind].by_fielder
        self.who.setText(f"{challenger.name} {'●' * park.game.tally.left(challenger, park.rules)}" if is_known else "")
        self.odds.setText("–".join(dict.fromkeys(map(percent, (wins[0], wins[-1])))))
        self.cost.setText(f"If it fails: {first.if_lost}")
        pools = (f"{hand.name}: {' · '.join((str(hand.pool), *hand.parts))}" for hand in first.hands)
        facts = (*pools, describe_odds(first)) if call.fielder else ("The odds depend on who fielded the ball.",)
        self.setToolTip(tip("\n".join((f"If it wins: {first.if_won}", *facts))))
        self.setAccessibleName(f"{first.title}, {self.odds.text()}. {self.cost.whole}")


class CallsPanel(QWidget):
    _park: Ballpark

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.heading, self.words, self.dice = (
            Label(look="caption"),
            Label(look="bold", wraps=True),
            Label(look="muted", wraps=True),
        )
        self.on_play, self.before_pitch = Rows(self._make_call), Rows(self._make_call)
        self._before = caption("Before the next pitch")
        self.boost = menu_button("Trait on the at-bat", self._offer_boosts, "small")
        self.accept = button(
            "Accept  ⏎", lambda: bridge.send(scoring.AcceptPlay()), "small", "Entering the next result accepts it too."
        )
        for each in (self.boost, self.accept):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        head = row(self.heading, None, self.boost, self.accept, spacing=6)
        self.setLayout(column(head, self.words, self.dice, self.on_play, self._before, self.before_pitch, spacing=5))

    def _make_call(self) -> CallButton:
        made = CallButton()
        made.clicked.connect(lambda: self._bridge.send(made.command))
        return made

    def press(self, key: str) -> bool:
        """Call the challenge that has this key, or ask which where several have it. False if none has."""
        found = [each for each in (*self.on_play.shown, *self.before_pitch.shown) if each.key.text() == key]
        if found[1:]:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            for number, each in enumerate(found, 1):
                offer(menu, f"&{number}  {each.title.text()}\t{each.odds.text()}", each.click)
            menu.popup(found[0].mapToGlobal(found[0].rect().topLeft()))
        elif found:
            found[0].click()
        return bool(found)

    def show_calls(self, park: Ballpark, after: Ballpark) -> None:
        self._park, game, play = park, park.game, park.game.play
        can_go_on = not after.game.is_over and not park.must_leave()
        for rows, own, is_open in ((self.on_play, park, play is not None), (self.before_pitch, after, can_go_on)):
            calls = [call for call in own.legal_calls() if _is_the_tables(own, call)] if is_open else []
            for made, call in zip(rows.take(len(calls)), calls, strict=True):
                made.show_call(own, call, is_new_play=own is after)
        self._before.setVisible(bool(self.before_pitch.shown and play))
        self.heading.setText("THIS PLAY" if play else "BEFORE THE PITCH")
        self.accept.setVisible(play is not None)
        self.boost.setVisible(bool(self._boosts()))
        notes = []
        if play:
            runs, is_third = scorebook.runs_on(game, play), game.outs + play.outs == 3
            self.words.setText(narration.describe(play, runs, game.names, ends_inning=is_third))
            notes = [
                narration.dice_of(play),
                *(f"{each.title}: {describe_dice(each)}. {each.verdict}" for each in play.contests[-1:]),
            ]
            notes += [f"Accepting it brings {count(len(play.uses), 'END check')}."] if play.uses else []
            notes += (
                ["Accepting it ends the game."]
                if after.game.is_over
                else ["That is the third out."]
                if is_third
                else []
            )
        else:
            self.words.setText(f"{game.names[game.batting.hitter]} is up.")
            notes = [] if self.before_pitch.shown else ["Press a result's key, or Space to have the at-bat rolled."]
        self.dice.setText("\n".join(filter(None, notes)))
        self.dice.setVisible(bool(self.dice.text()))

    def _boosts(self) -> list[str]:
        park = self._park
        own = (
            skill for skill in park.at_bat_pools() if not park.automatic[park.game.side_of(park.at_bat_player(skill))]
        )
        return [
            skill for skill in own if any(trait.left for trait in park.sheet(park.at_bat_player(skill)).player.traits)
        ]

    def _offer_boosts(self, menu: QMenu) -> None:
        park, play = self._park, self._park.game.play
        if not play or not play.at_bat:
            return
        for skill in self._boosts():
            hand, becomes = (
                park.hand(park.at_bat_player(skill), skill),
                at_bat.with_a_success(play.at_bat, park.tables, skill),
            )
            effect = f"a success ({5 * hand.pool.target}%) makes it a {becomes}"
            note(
                menu,
                f"{hand.name[:40]}, {skill}: "
                + ("one die cannot change this" if becomes == TITLES[play.kind].lower() else effect),
            )
            for trait in (each for each in hand.traits if each.left):
                text = f"{literal(trait.name)} {trait.circles}\thurt {percent(hand.harm(trait.name))}"
                offer(menu, text, partial(self._bridge.send, scoring.BoostAtBat(skill, trait.name)))


def _is_the_tables(park: Ballpark, call: Call) -> bool:
    return not park.automatic[1 - park.game.half if TERMS[call.kind].by_fielder else park.game.half]
