"""The parts of the form that makes a character: the portrait, the ratings and the suit."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from sideline.rules.campaign import Campaign
from sideline.rules.players import Player, Sheet
from sideline.rules.refusal import Refusal
from sideline.rules.sports import MAX_RANK, highest
from sideline.rules.suit_costs import check_cap
from sideline.rules.suits import Suit, parse_suit
from sideline.services.engine.command import Store
from sideline.services.league.portraits import Face, another
from sideline_ui.widgets.basics import Elided, Label, Notice, button, caption, column, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.fields import NumberBox, Picker, mark_wrong
from sideline_ui.widgets.pictures import ask_for_picture
from sideline_ui.widgets.portrait import Portrait
from sideline_ui.widgets.suit_form import SuitForm, describe_suit, suit_choices


def _is_in_range(box: NumberBox) -> bool:
    low, high = box.limits
    return low <= box.value() <= high


class FaceChooser(QWidget):
    def __init__(self, face: Face) -> None:
        super().__init__()
        self.portrait = Portrait(92)
        self.notice = Notice()
        self.another = button("&Another", lambda: self._show(another(self.face)), "small")
        self.own = button("Use &my picture…", self._use_picture, "small")
        buttons = column(None, self.another, self.own, None, spacing=6)
        self.setLayout(column(row(self.portrait, buttons, None, spacing=10), self.notice))
        self._show(face)

    def _show(self, face: Face) -> None:
        self.face = face
        self.portrait.show_face(face)
        self.notice.say()

    def _use_picture(self) -> None:
        try:
            if png := ask_for_picture(self.window(), "Choose a portrait"):
                self._show(Face(self.face.seed, png))
        except Refusal as refusal:
            self.notice.say(str(refusal))


class RatingsEditor(QWidget):
    """Attributes and skills, with each skill's dice as they are typed."""

    changed = Signal()

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign = campaign
        self._typed: set[NumberBox] = set()  # those that the user has changed
        ratings = campaign.ratings
        self.attributes = {name: NumberBox(name, 1, highest(name), 1) for name in ratings.attributes}
        self.skills = {skill.name: NumberBox(skill.name, 0, MAX_RANK) for skill in ratings.skills}
        self.rolls = {skill.name: Label(look="bold") for skill in ratings.skills}
        self.notices = {"attributes": Notice(), "skills": Notice()}
        for box in (*self.attributes.values(), *self.skills.values()):
            box.setKeyboardTracking(True)
            box.valueChanged.connect(partial(self._on_change, box))
        attributes = column(self._attribute_grid(), self.notices["attributes"])
        self.setLayout(column(attributes, self._skill_grid(), self.notices["skills"], spacing=10))

    def _attribute_grid(self) -> QGridLayout:
        grid = QGridLayout()
        for index, (name, box) in enumerate(self.attributes.items()):
            grid.addLayout(column(Elided(name, "caption"), row(box, None), spacing=2), index // 4, index % 4)
        return grid

    def _skill_grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setVerticalSpacing(4)
        grid.setColumnStretch(0, 1)
        grid.setColumnMinimumWidth(0, self.fontMetrics().horizontalAdvance("0" * 14))
        grid.setColumnMinimumWidth(3, self.fontMetrics().horizontalAdvance("11 dice at 20") + 12)
        for line, skill in enumerate(self._campaign.ratings.skills):
            parts = (Elided(skill.name), Label(skill.attribute, "small"), self.skills[skill.name])
            for place, part in enumerate((*parts, self.rolls[skill.name])):
                grid.addWidget(part, line, place)
        return grid

    @property
    def player(self) -> Player:
        attributes = {name: box.value() for name, box in self.attributes.items()}
        skills = {name: box.value() for name, box in self.skills.items()}
        return Player(None, "", attributes=attributes, skills=skills)

    def start_from(self, player: Player, *, keeps_typing: bool) -> None:
        kept = set(self._typed) if keeps_typing else set()
        for boxes, value_of in ((self.attributes, player.base), (self.skills, player.rank)):
            for name, box in boxes.items():
                if box not in kept:
                    box.setValue(value_of(name))
        self._typed = kept

    def _on_change(self, box: NumberBox, _: int) -> None:
        self._typed.add(box)
        mark_wrong(box, not _is_in_range(box))
        sheet = Sheet(self.player, self._campaign.ratings, self._campaign.today)
        for skill in sheet.ratings.skills:
            is_legal = _is_in_range(self.skills[skill.name]) and _is_in_range(self.attributes[skill.attribute])
            self.rolls[skill.name].setText(sheet.roll(skill) if is_legal else "–")
        self.changed.emit()


class SuitChooser(QWidget):
    def __init__(self, store: Store, team_id: int) -> None:
        super().__init__()
        self._store = store
        self._team_id = team_id
        self._is_chosen = False
        self.picker = Picker("Suit", suit_choices(store), 9)
        self.picker.picked.connect(self._choose)
        self.figures = Label(look="muted", wraps=True)
        edit = button("Edit suit…", self._edit, "small")
        self.setLayout(column(row(caption("Suit"), self.picker, edit, grows=self.picker), self.figures, spacing=4))
        self._show(self.suit)

    @property
    def suit(self) -> Suit:
        suit: Suit = self.picker.value
        return suit

    def start_from(self, player: Player, *, keeps_typing: bool) -> None:
        if player.suit and not (keeps_typing and self._is_chosen):
            self._show(player.suit)

    def _show(self, suit: Suit) -> None:
        self.picker.show_value(suit)
        self.figures.setText(describe_suit(suit))

    def _choose(self, suit: Suit) -> None:
        self._is_chosen = True
        self._show(suit)

    def _edit(self) -> None:
        SuitForm(self.window(), self._store, self._team_id, self.suit, self._keep_edited).open()

    def _keep_edited(self, form: Form, typed: Suit) -> None:
        edited = check_cap(parse_suit(typed), self._store.campaign.house_rules.suit_cap)
        choices = suit_choices(self._store)
        if edited not in dict(choices):
            choices.append((edited, f"{edited.name} (edited)"))
        self.picker.offer(choices)
        self._choose(edited)
        form.accept()
