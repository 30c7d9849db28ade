"""A challenge as it unfolds: both pools, the odds, and each trait point beside its risk."""

from collections.abc import Sequence
from fractions import Fraction

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from sideline.rules import challenges, injuries, traits
from sideline.rules.challenges import STAND, Contest, Hand, HandAsk, Offer, TraitAsk, TraitDieAsk
from sideline.rules.story_cards import BENNIE_BUYS
from sideline.rules.wording import count, percent
from sideline.services.engine.runner import OpenRoll
from sideline.services.league.portraits import face_of
from sideline_ui import theme
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Elided, Label, RowButton, Rows, button, column, frame, row, tip
from sideline_ui.widgets.dice import DiceRow, dice_of
from sideline_ui.widgets.portrait import Portrait


def contest_in(roll: OpenRoll | None) -> Contest | None:
    """Returns the contest that the open roll asks about, if it is about one."""
    if roll and isinstance(roll.ask, HandAsk | TraitAsk | TraitDieAsk):
        return roll.ask.contest
    return None


def _risk(hand: Hand) -> str:
    odds = injuries.odds(hand.end)
    nagging = percent(odds.get("nagging", Fraction(0)))
    return f"Each trait risks {nagging} nagging ({hand.attribute} −1) and {percent(odds['serious'])} sidelined."


class ShareBar(QWidget):
    """Chances side by side. The figures are always written beside it."""

    def __init__(self) -> None:
        super().__init__()
        self._shares: Sequence[tuple[Fraction, str]] = ()
        self.setFixedHeight(10)
        self.setMinimumWidth(36)

    def show_shares(self, *shares: tuple[Fraction, str]) -> None:
        """Takes each chance with the name of its colour in the theme."""
        self._shares = shares
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        outline = QPainterPath()
        left = 0.0
        outline.addRoundedRect(QRectF(self.rect()), 5, 5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(outline)
            painter.fillRect(self.rect(), QColor(colours.line))
            for share, colour in self._shares:
                width = float(share) * self.width()
                painter.fillRect(QRectF(left, 0, width, 10), QColor(getattr(colours, colour)))
                left += width


class HandView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name = Elided(look="bold")
        self.pool = Label(look="bold")
        self.parts = Label(look="muted", wraps=True)
        self.dice = DiceRow()
        self.successes = Label(look="bold")
        self.portrait = Portrait(26)
        lines = (
            row(self.portrait, self.name, self.pool, grows=self.name),
            self.parts,
            row(self.dice, self.successes, grows=self.dice),
        )
        self.setLayout(column(*lines, spacing=3))

    def show_hand(self, hand: Hand) -> None:
        self.name.setText(hand.name)
        self.pool.setText(str(hand.pool))
        parts = [*hand.parts, *(f"{name} +1 die" for name in hand.spent)]
        self.parts.setText(" · ".join(parts) or "A typed pool")
        self.dice.show_dice(dice_of(hand.pool, hand.dice, len(hand.spent)))
        self.successes.setText(count(hand.successes, "success", "successes") if hand.dice else "")


class OfferButton(RowButton):
    key = ""

    def __init__(self) -> None:
        super().__init__()
        self.name = Elided(look="bold")
        self.win = Label()
        self.hurt = Label()
        self._win_bar = ShareBar()
        self._hurt_bar = ShareBar()
        for label, widest in ((self.win, "Win >99%"), (self.hurt, "Hurt 100%")):
            label.setMinimumWidth(self.fontMetrics().horizontalAdvance(widest))
        for bar in (self._win_bar, self._hurt_bar):
            bar.setFixedWidth(36)
        self.hold(row(self.name, self.win, self._win_bar, self.hurt, self._hurt_bar, spacing=5, grows=self.name), pad=5)

    def show_offer(self, offer: Offer, hand: Hand, *, has_room: bool) -> None:
        self.key = offer.key
        serious = injuries.odds(hand.end)["serious"] if offer.harm else Fraction(0)
        self.name.setText(f"{offer.trait.circles} {offer.trait.name}")
        without = f"{percent(offer.without)}→" if offer.without else ""
        self.win.setText(f"Win {without}{percent(offer.win)}")
        self.hurt.setText(offer.risk.capitalize())
        self._hurt_bar.setVisible(has_room and bool(offer.harm))
        self._win_bar.setVisible(has_room)
        self.hurt.setIndent(0 if has_room else 8)  # with no bar between them, the two figures would run together
        self._win_bar.show_shares((offer.win, "accent"))
        self._hurt_bar.show_shares((offer.harm - serious, "nagging_bar"), (serious, "serious_bar"))
        if offer.trait.name == traits.BENNIE:
            self.setToolTip(tip(BENNIE_BUYS))
        else:
            self.setToolTip(tip(_risk(hand) if offer.harm else "This trait owes its END check already."))
        self.setAccessibleName(f"Spend {offer.trait.name}: {offer.odds}")


class ContestPanel(QWidget):
    def __init__(self, bridge: Bridge, *, has_bars: bool = True) -> None:
        super().__init__()
        self._bridge = bridge
        self._has_bars = has_bars
        self.title = Elided(look="caption")
        self.hands = (HandView(), HandView())
        self.odds = Label(look="bold", wraps=True)
        self._bar = ShareBar()
        self._odds_row = frame(column(self.odds, self._bar, spacing=4))
        self.verdict = Label(look="verdict", wraps=True)
        self.question = Label(look="muted", wraps=True)
        self.offers = Rows(self._make_offer)
        self.stand = button("Let it stand", lambda: bridge.answered.emit(STAND), "primary")
        parts = (
            self.title,
            *self.hands,
            self._odds_row,
            self.verdict,
            self.question,
            self.offers,
            row(None, self.stand),
        )
        self.setLayout(column(*parts, spacing=7))

    def _make_offer(self) -> OfferButton:
        offer_button = OfferButton()
        offer_button.clicked.connect(lambda: self._bridge.answered.emit(offer_button.key))
        return offer_button

    def show_contest(self, contest: Contest) -> None:
        self.title.setText(contest.title.upper())
        for view, hand in zip(self.hands, contest.hands, strict=True):
            view.show_hand(hand)
            view.portrait.show_face(face_of(self._bridge.store, hand.player_id) if hand.player_id else None, hand.name)
        self._odds_row.setVisible(not contest.is_rolled)
        if contest.is_rolled:
            error = f" {contest.hands[contest.behind].name} makes an error." if contest.has_error else ""
            self.verdict.setText(contest.verdict + error)
        else:
            odds = contest.odds
            self.odds.setText(challenges.describe_odds(contest))
            self._bar.show_shares((odds.win, "accent"), (odds.tie, "edge"))
        self.verdict.setVisible(contest.is_rolled)
        self._show_offers(contest)

    def _show_offers(self, contest: Contest) -> None:
        """Shows the trait points that can be spent, if the open roll is asking about this contest."""
        roll = self._bridge.runner.open_roll
        ask = roll.ask if roll and contest_in(roll) is contest else None
        offers: Sequence[Offer] = ()
        hand = contest.hands[0]
        if isinstance(ask, HandAsk | TraitAsk):
            offers = contest.offers(ask.side)
            hand = contest.hands[ask.side]
        for offer_button, offer in zip(self.offers.take(len(offers)), offers, strict=True):
            offer_button.show_offer(offer, hand, has_room=self._has_bars)
        self.stand.setVisible(isinstance(ask, TraitAsk))
        self.question.setVisible(bool(offers))
        if offers:
            when = "one more die" if contest.is_rolled else "a die now, or after the roll"
            takes = f" Winning takes {offers[0].points} points." if offers[0].points > 1 else ""
            what = traits.what_can_be_spent(hand.traits)
            risk = f" {_risk(hand)}" if traits.without_bennie(hand.traits) else ""
            self.question.setText(f"{hand.name} can spend {what} for {when}.{takes}{risk}")
