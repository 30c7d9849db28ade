"""The acting suit: its move, its attacks with their odds, and the suits that it could hit."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from sideline.rules.tlachtli import advice
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.attacks import Aim
from sideline.rules.tlachtli.contact import Contact
from sideline.rules.tlachtli.referee import Act
from sideline.rules.wording import hexes, percent
from sideline.services.reports.links import to_player
from sideline_ui.sports.tlachtli.court.pilot import AttackButton
from sideline_ui.widgets import status
from sideline_ui.widgets.basics import Chip, Elided, Label, RowButton, Rows, allow, button, column, row, tip
from sideline_ui.widgets.links import LinkLabel


class ContactButton(RowButton):
    act: Act

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.name = Elided(look="error")
        self.odds = Label(look="bold")
        self.hold(row(self.name, self.odds, grows=self.name), pad=5)

    def show_contact(self, contact: Contact, frame: int) -> None:
        self.act = Act("suit", contact.piece.hex, contact.aim.attack.name)
        self.name.setText(f"Hit {contact.target.player.numbered_name}, frame {frame}")
        self.odds.setText(percent(contact.odds))
        self.setAccessibleName(contact.describe(frame))
        self.setToolTip(tip(contact.describe(frame)))


class TurnPanel(QWidget):
    armed = Signal(str)  # an attack's name, or nothing for a move
    acted = Signal(object)  # Act

    def __init__(self) -> None:
        super().__init__()
        self.name = LinkLabel(look="title")
        self.state = Chip()
        self.facts = Elided(look="muted")
        self.moving = AttackButton()
        self.moving.clicked.connect(lambda: self.armed.emit(""))
        self.attacks = Rows(self._make_attack)
        self.contacts = Rows(self._make_contact)
        self.words = Label(look="muted", wraps=True)
        self.go = button("", look="primary")
        self.hint = button("Hint", look="small", why="What the computer would do, and why (H)")
        self.end = button(
            "End turn", lambda: self.acted.emit(Act("end")), "small", "Give up the actions that are left (E)"
        )
        for control in (self.moving, self.go, self.hint, self.end):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # the keyboard stays on the board
        choices = column(self.moving, self.attacks, spacing=0)
        foot = row(self.hint, self.end, self.go, spacing=5, grows=self.go)
        self.setLayout(
            column(
                row(self.name, self.state, grows=self.name),
                self.facts,
                choices,
                self.contacts,
                foot,
                self.words,
                spacing=5,
            )
        )

    def _make_attack(self) -> AttackButton:
        attack_button = AttackButton()
        attack_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        attack_button.clicked.connect(lambda: self.armed.emit(attack_button.name.whole))
        return attack_button

    def _make_contact(self) -> ContactButton:
        contact_button = ContactButton()
        contact_button.clicked.connect(lambda: self.acted.emit(contact_button.act))
        return contact_button

    def show_turn(self, arena: Arena, aims: list[Aim], armed: Aim | None, *, is_the_tables: bool) -> None:
        self._show_pilot(arena)
        self._show_attacks(arena, aims, armed)
        advised = advice.in_match(arena, armed)
        self.words.setText(advised.words if is_the_tables else "The computer is playing this suit.")
        self.go.setText(advised.action)
        waiting = None if is_the_tables else "It is the computer's turn."
        allow(self.go, waiting or advised.why_not)
        for control, key in ((self.hint, "H"), (self.end, "E")):
            control.setEnabled(is_the_tables)
            control.setToolTip(tip(waiting or f"{control.text()} ({key})"))

    def _show_pilot(self, arena: Arena) -> None:
        acting = arena.match.acting
        sheet = arena.sheets[acting]
        suit = arena.suit(acting)
        self.name.setText(sheet.player.numbered_name)
        self.name.lead_to(to_player(sheet.player))
        self.state.say(*status.state_tag(sheet))
        facts = f"REF {sheet.current('REF')}"
        if sheet.penalty("REF"):
            facts += f" of {sheet.player.base('REF')}"
        facts += f" · frame {arena.frame_left(acting)} of {suit.frame}"
        if arena.rules.blocks:
            left = arena.blocks_left(acting)
            facts += f" · blocks {'●' * left}{'○' * (arena.rules.challenges - left)}"
        if arena.match.tally.has_bennie(sheet):
            facts += " · ★ Bennie"
        self.facts.setText(facts)
        self.facts.setToolTip(tip(f"{suit.name}\n{sheet.explain('REF')}"))

    def _show_attacks(self, arena: Arena, aims: list[Aim], armed: Aim | None) -> None:
        self.moving.name.setText("Move")
        self.moving.setAccessibleName("Move")
        self.moving.figures.setText(f"up to {hexes(arena.suit(arena.match.acting).ma)}")
        self.moving.setChecked(armed is None)
        for attack_button, aim in zip(self.attacks.take(len(aims)), aims, strict=True):
            attack_button.show_aim(aim, is_armed=aim is armed, has_a_suit_in_reach=bool(arena.legal_contacts(aim)))
        contacts = arena.legal_contacts(armed) if armed else []
        for contact_button, contact in zip(self.contacts.take(len(contacts)), contacts, strict=True):
            contact_button.show_contact(contact, arena.frame_left(contact.piece.player_id))
