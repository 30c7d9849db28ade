"""The acting suit: its move, its attacks with their odds, and the suits that it could hit."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.attacks import Aim
from sideline.rules.tlachtli.contact import Contact
from sideline.rules.tlachtli.referee import Act
from sideline.rules.wording import hexes, percent
from sideline_ui.sports.tlachtli.court.pilot import AttackButton, aim_words
from sideline_ui.widgets import status
from sideline_ui.widgets.basics import Chip, Elided, Label, RowButton, Rows, allow, button, column, row, tip


class ContactButton(RowButton):
    act: Act

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.name, self.odds = Elided(look="error"), Label(look="bold")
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
        self.name, self.state, self.facts = Elided(look="title"), Chip(), Elided(look="muted")
        self.moving = AttackButton()
        self.moving.clicked.connect(lambda: self.armed.emit(""))
        self.attacks, self.contacts = Rows(self._make_attack), Rows(self._make_contact)
        self.words, self.go = Label(look="muted", wraps=True), button("", look="primary")
        self.hint = button("Hint", look="small", why="What the computer would do, and why (H)")
        self.end = button(
            "End turn", lambda: self.acted.emit(Act("end")), "small", "Give up the actions that are left (E)"
        )
        for each in (self.moving, self.go, self.hint, self.end):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # the keyboard stays on the board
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
        made = AttackButton()
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        made.clicked.connect(lambda: self.armed.emit(made.name.whole))
        return made

    def _make_contact(self) -> ContactButton:
        made = ContactButton()
        made.clicked.connect(lambda: self.acted.emit(made.act))
        return made

    def show_turn(self, arena: Arena, aims: list[Aim], armed: Aim | None, *, is_the_tables: bool) -> None:
        me = arena.match.acting
        sheet, suit, rules = arena.sheets[me], arena.suit(me), arena.rules
        left = arena.match.tally.left(sheet.player, rules)
        self.name.setText(sheet.player.numbered_name)
        self.state.say(*status.state_tag(sheet))
        base = f" of {sheet.player.base('REF')}" if sheet.penalty("REF") else ""
        blocks = f" · blocks {'●' * left}{'○' * (rules.challenges - left)}" * rules.blocks
        self.facts.setText(f"REF {sheet.current('REF')}{base} · frame {arena.frame_left(me)} of {suit.frame}{blocks}")
        self.facts.setToolTip(tip(f"{suit.name}\n{sheet.explain('REF')}"))
        self.moving.name.setText("Move")
        self.moving.setAccessibleName("Move")
        self.moving.figures.setText(f"up to {hexes(suit.ma)}")
        self.moving.setChecked(armed is None)
        legal = {aim.attack.name: [each for each in arena.contacts(aim) if not each.why_not()] for aim in aims}
        for made, aim in zip(self.attacks.take(len(aims)), aims, strict=True):
            made.show_aim(aim, is_armed=aim is armed, has_a_suit_in_reach=bool(legal[aim.attack.name]))
        contacts = legal[armed.attack.name] if armed else []
        for each, contact in zip(self.contacts.take(len(contacts)), contacts, strict=True):
            each.show_contact(contact, arena.frame_left(contact.piece.player_id))
        words, text, why_not = (
            aim_words(armed)
            if armed
            else ("Click a lit hex to move, or pick an attack.", "Try for goal", "Pick an attack first.")
        )
        if armed and armed.attack.is_close and not armed.why_not() and (blockers := arena.blockers()):
            words += f" {arena.sheets[blockers[0]].player.name} could block."
        self.words.setText(words if is_the_tables else "The computer is playing this suit.")
        self.go.setText(text)
        waiting = None if is_the_tables else "It is the computer's turn."
        allow(self.go, waiting or why_not)
        for control in (self.hint, self.end):
            control.setEnabled(is_the_tables)
            control.setToolTip(tip(waiting or f"{control.text()} ({control.text()[0]})"))
