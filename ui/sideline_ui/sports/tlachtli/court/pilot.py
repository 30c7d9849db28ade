"""A pilot's card: who they are, how their suit is holding up, and what it carries."""

from fractions import Fraction
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from sideline.rules.tlachtli.match import ACTIONS
from sideline.services.reports.links import Link
from sideline.services.sports.tlachtli.pilot_card import AttackLine, PilotCard
from sideline.services.sports.tlachtli.trait_offers import SetTraitThreshold
from sideline_ui.bridge import Bridge
from sideline_ui.widgets import status
from sideline_ui.widgets.basics import (
    Chip,
    Elided,
    Label,
    Rows,
    button,
    column,
    frame,
    menu_button,
    note,
    offer,
    row,
    scrolled,
    tip,
)
from sideline_ui.widgets.contest import ShareBar
from sideline_ui.widgets.links import LinkLabel
from sideline_ui.widgets.portrait import Portrait

_THRESHOLDS = (0, 5, 10, 15, 20, 25, 30, 40, 50, 75)  # per cent
_UNBROKEN = str.maketrans({" ": "\u00a0", "-": "\u2011"})  # so that a line breaks only between traits
_LOW_FRAME = Fraction(1, 3)


class PilotHead(QWidget):
    shown: PilotCard

    def __init__(self, bridge: Bridge, *corner: QWidget) -> None:
        super().__init__()
        self._bridge = bridge
        self.portrait = Portrait(52)
        self.name = LinkLabel(look="title")
        self.flown_by = Chip()
        self.suit = Elided(look="muted")
        self.bar = ShareBar()
        self.frame = Label()
        self.actions_left = Label(look="bold")
        self.blocks = Label(look="small")
        self.injury = Chip()
        self.states = Chip()
        self.traits = Label(look="small", wraps=True)
        self.threshold = menu_button("", self._offer_thresholds, "link")
        self.threshold.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # the keyboard stays on the board
        self.threshold.setToolTip(tip("Offer no trait whose chance of helping is below this"))
        facts = column(
            row(self.name, *corner, spacing=4, grows=self.name),
            self.suit,
            row(self.bar, self.frame, self.flown_by, grows=self.bar),
            spacing=0,
        )
        self.setLayout(
            column(
                row(self.portrait, facts, grows=facts),
                row(self.actions_left, self.blocks, None, self.states, self.injury, spacing=6),
                row(self.traits, self.threshold, spacing=4, grows=self.traits),
                spacing=2,
            )
        )

    def show_card(self, card: PilotCard) -> None:
        self.shown = card
        badge = card.badge
        self.portrait.show_face(badge.face, badge.name)
        self.name.setText(card.title)
        self.name.lead_to(Link("player", badge.player_id, badge.name))
        self.flown_by.say(badge.flown_by if len(badge.flown_by) <= 10 else badge.flown_by[:9] + "…")
        self.flown_by.setToolTip(tip(f"Flown by: {badge.flown_by}"))
        self.suit.setText(card.suit)
        share = Fraction(card.frame_left, card.frame)
        self.bar.show_shares((share, "accent" if share > _LOW_FRAME else "serious_bar"))
        self.frame.setText(f"frame {card.frame_left} of {card.frame}")
        self.setToolTip(tip(card.defence))
        self._show_state(card)
        self.traits.setText("   ".join(trait.translate(_UNBROKEN) for trait in card.traits) or "No traits")
        self.threshold.setVisible(card.trait_threshold is not None)
        self.threshold.setText(f"Offer from {card.trait_threshold}%" if card.trait_threshold else "Offer all")
        self.threshold.setAccessibleName(f"Traits: {self.threshold.text()}")

    def _show_state(self, card: PilotCard) -> None:
        left = card.actions or 0
        self.actions_left.setVisible(card.actions is not None)
        self.actions_left.setText(f"Actions {'●' * left}{'○' * (ACTIONS - left)}")
        self.actions_left.setAccessibleName(f"{left} of {ACTIONS} actions left")
        self.blocks.setText(card.blocks)
        self.states.say(", ".join(card.states).capitalize(), "good" if card.states != ("tripped",) else "serious")
        tags = [status.injury_tag(injury) for injury in card.injuries]
        if len(tags) > 1:
            self.injury.say(f"▲ {len(tags)} injuries", "nagging")
        elif tags:
            self.injury.say(*tags[0])
        else:
            self.injury.say()
        self.injury.setToolTip(tip("\n".join(text for text, _ in tags)))

    def _offer_thresholds(self, menu: QMenu) -> None:
        card = self.shown
        note(menu, "When a trait could buy another roll or die")
        for percent in sorted({*_THRESHOLDS, card.trait_threshold or 0}):
            text = f"Offer no trait below {percent}%" if percent else "Offer every trait"
            action = offer(menu, text, partial(self._bridge.send, SetTraitThreshold(card.badge.player_id, percent)))
            action.setCheckable(True)
            action.setChecked(percent == card.trait_threshold)


class AttackRow(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("ruled")
        self.name = Elided(look="bold")
        self.figures = Label(look="small")
        self.roll = Label()
        layout = row(self.name, self.figures, self.roll, grows=self.name)
        layout.setContentsMargins(0, 3, 0, 2)
        self.setLayout(layout)

    def show_line(self, line: AttackLine) -> None:
        self.name.setText(line.name)
        self.figures.setText(line.figures)
        self.roll.setText(line.roll)


class SuitCard(QFrame):
    """Any suit's whole card, laid over the log until it is closed. There it hides no hex."""

    changed = Signal()

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.setObjectName("floating")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.shut = button("✕", self.put_away, "link", "Close (Esc)")
        self.shut.setAccessibleName("Close the card")
        self.shut.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.head = PilotHead(bridge, self.shut)
        self.defence = Label(look="small", wraps=True)
        self.attacks = Rows(AttackRow)
        inside = frame(column(self.head, self.defence, self.attacks, None, spacing=4), margins=(10, 3))
        layout = row(scrolled(inside))
        layout.setContentsMargins(2, 4, 2, 4)
        self.setLayout(layout)

    def lay_over(self, log: QWidget) -> None:
        """Keeps it exactly over the log, so that it covers nothing else. What does not fit scrolls."""
        self._log = log
        self.setParent(log.parentWidget())
        self.hide()
        log.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move):
            self._place()
        return False

    def _place(self) -> None:
        self.setGeometry(self._log.geometry())

    @property
    def player_id(self) -> int | None:
        return None if self.isHidden() else self.head.shown.badge.player_id

    def show_card(self, card: PilotCard) -> None:
        self.head.show_card(card)
        injuries = ", ".join(injury.title for injury in card.injuries)
        self.defence.setText(f"{card.defence}\nInjuries: {injuries}" if len(card.injuries) > 1 else card.defence)
        for attack_row, line in zip(self.attacks.take(len(card.attacks)), card.attacks, strict=True):
            attack_row.show_line(line)
        self.show()
        self._place()
        self.raise_()
        self.changed.emit()

    def put_away(self) -> None:
        if not self.isHidden():
            self.hide()
            self.changed.emit()
