"""One player's sheet. Each field is saved as it is left."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLayout, QMenu, QWidget

from sideline.rules import injuries
from sideline.rules.players import HANDS, Sheet, TextField
from sideline.rules.sports import MAX_RANK, Ratings, highest
from sideline.rules.suits import Suit
from sideline.rules.wording import percent
from sideline.services.engine.command import Command
from sideline.services.league import players, portraits
from sideline.services.league.injuries import CheckEnd
from sideline.services.reports import roster
from sideline_ui.bridge import Bridge
from sideline_ui.screens.roster.moves_menu import offer_moves
from sideline_ui.screens.roster.traits import TraitsPanel
from sideline_ui.widgets import status
from sideline_ui.widgets.basics import (
    Chip,
    Elided,
    Label,
    Notice,
    allow,
    button,
    caption,
    column,
    frame,
    menu_button,
    note,
    offer,
    restyle,
    row,
    tip,
)
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.fields import NotesBox, NumberBox, Picker, TextBox, mark_wrong
from sideline_ui.widgets.moves.opening import open_transactions
from sideline_ui.widgets.portrait import PortraitButton, offer_faces
from sideline_ui.widgets.suit_form import SuitForm, describe_suit

_HEAD: tuple[TextField, ...] = ("number", "name", "position")


class SheetEditor(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._sport = bridge.store.campaign.sport
        self.sheet: Sheet | None = None
        self._ratings: Ratings | None = None
        self.notices = {part: Notice() for part in ("head", "attributes", "skills", "notes")}
        # For each box that was not saved: where to say so, and why.
        self._refused: dict[QWidget, tuple[Notice, str]] = {}
        self.texts = self._make_text_boxes()
        self.hands = self._make_hand_pickers()
        self.portrait = PortraitButton(36, self._offer_faces)
        self.page = button("Page", lambda: bridge.screen_wanted.emit("player", self._id), why="Career and story")
        self.starter = QCheckBox("Starter")
        self.resting = QCheckBox("Resting")
        self.state = Chip()
        self.shared_number = Label(look="hurt", wraps=True)
        self.starter.clicked.connect(lambda is_on: self._send(players.SetStarter(self._id, is_on)))
        self.resting.clicked.connect(lambda is_on: self._send(players.SetResting(self._id, is_on)))
        self.end_check = menu_button("END check", self._offer_end_check, "small")
        self.more = menu_button("More", self._offer_more, "small")
        self.attributes: dict[str, tuple[NumberBox, Label]] = {}
        self.skills: dict[str, tuple[NumberBox, Label]] = {}
        self._attribute_grid = QGridLayout()
        self._skill_grid = QGridLayout()
        self.traits = TraitsPanel(bridge)
        self.hurts = Label(look="muted", wraps=True)
        self.suit_name = Elided(look="bold")
        self.suit = Label(look="muted", wraps=True)
        self.edit_suit = button("Edit suit…", self._edit_suit, "small")
        self._body = self._lay_out_sheet()
        self._nobody = Label("Choose a player to see their sheet.", "muted")
        self._nobody.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(self._body, self._nobody))

    def _make_text_boxes(self) -> dict[TextField, TextBox | NotesBox]:
        boxes: dict[TextField, TextBox | NotesBox] = {
            "number": TextBox("Number", "No."),
            "name": TextBox("Name"),
            "position": TextBox("Position", "Position", suggestions=self._sport.positions),
            "played_by": TextBox("Played by", "Played by (if a player character)"),
            "notes": NotesBox(),
        }
        for field, box in boxes.items():
            notice = self.notices["notes" if field == "notes" else "head"]
            box.committed.connect(partial(self._save_text, field, box, notice))
        boxes["number"].setFixedWidth(52)
        boxes["position"].setFixedWidth(72)
        boxes["number"].setProperty("look", "title")
        boxes["name"].setProperty("look", "title")
        return boxes

    def _make_hand_pickers(self) -> dict[TextField, Picker]:
        pickers: dict[TextField, Picker] = {}
        hand_names = {"": "?", **HANDS}
        for field in ("bats", "throws"):
            if field in self._sport.player_fields:
                hands = [(hand, f"{field.title()} {name.lower()}") for hand, name in hand_names.items()]
                picker = Picker(field.title(), hands)
                picker.picked.connect(partial(self._save_text, field, picker, self.notices["head"]))
                pickers[field] = picker
        return pickers

    def _lay_out_sheet(self) -> QWidget:
        suit = frame(column(row(caption("Suit"), self.suit_name, None, self.edit_suit), self.suit, spacing=2))
        body = frame(
            column(
                row(self.portrait, *(self.texts[key] for key in _HEAD), self.page, spacing=5),
                row(self.texts["played_by"], *self.hands.values(), spacing=6, grows=self.texts["played_by"]),
                self.notices["head"],
                self.shared_number,
                row(self.starter, self.resting, self.state, None, self.end_check, self.more),
                self._attribute_grid,
                self.notices["attributes"],
                self.hurts,
                self.traits,
                caption("Skills"),
                self._skill_grid,
                self.notices["skills"],
                suit,
                caption("Notes"),
                self.texts["notes"],
                self.notices["notes"],
                None,
            ),
            margins=(13, 8),
        )
        suit.setVisible("suit" in self._sport.player_fields)
        return body

    @property
    def _id(self) -> int:
        return self.sheet.player.id if self.sheet else 0

    def show_sheet(self, sheet: Sheet | None) -> None:
        if not sheet or sheet.player.id != self._id or sheet.ratings != self._ratings:
            for box, (_, why) in list(self._refused.items()):
                self._bridge.refused.emit(f"{box.accessibleName()} was not saved. {why}")
                self._unmark(box)
        self.sheet = sheet
        self._body.setVisible(sheet is not None)
        self._nobody.setVisible(sheet is None)
        if sheet is None:
            return
        player = sheet.player
        self.make_boxes_for(sheet.ratings)
        for key, field in (self.texts | self.hands).items():
            field.show_value(getattr(player, key))
        self.portrait.show_face(portraits.face_of(self._bridge.store, player.id), player.name)
        self.starter.setChecked(player.starter)
        self.resting.setChecked(player.resting_since is not None)
        for control in (self.starter, self.resting, self.end_check):
            allow(control, f"{player.name} has been released." if player.released else None)
        if not player.released:
            self.starter.setToolTip(
                tip("Starters are healed first, and play first unless a saved batting order says otherwise.")
            )
        if sheet.serious or not player.is_active:
            text, tone = status.absence_tags(sheet)[0]
            self.state.say(text, tone)
        else:
            self.state.say()
        shared = roster.shared_numbers(self._bridge.store.players.of(player.team_id)).get(player.id)
        self.shared_number.setText(f"⚠ {shared}" if shared else "")
        self.shared_number.setVisible(bool(shared))
        self._show_ratings(sheet)
        self.hurts.setText("\n".join(_describe(injury) for injury in sheet.injuries))
        self.hurts.setVisible(bool(sheet.injuries))
        self.traits.show_sheet(sheet)
        if suit := player.suit:
            self.suit_name.setText(suit.name)
            self.suit.setText(describe_suit(suit))

    def _offer_faces(self, menu: QMenu) -> None:
        def keep(face: portraits.Face) -> None:
            self._send(portraits.SetPortrait(self._id, face.seed, face.picture))

        face = portraits.face_of(self._bridge.store, self._id)
        offer_faces(menu, self.window(), face, keep, self._bridge.refused.emit)

    def _show_ratings(self, sheet: Sheet) -> None:
        player = sheet.player
        for name, (box, now) in self.attributes.items():
            box.show_value(player.base(name))
            now.setText(f"▲ now {sheet.current(name)}" if sheet.penalty(name) else "")
            for part in (box, now):
                part.setToolTip(tip(sheet.explain(name)))
        for skill in sheet.ratings.skills:
            box, roll = self.skills[skill.name]
            box.show_value(player.rank(skill.name))
            roll.setText(sheet.roll(skill))
            restyle(roll, "look", "hurt" if sheet.penalty(skill.attribute) else "muted")
            roll.setToolTip(tip(f"{skill.name} rank {player.rank(skill.name)}\n{sheet.explain(skill.attribute)}"))

    def make_boxes_for(self, ratings: Ratings) -> None:
        if ratings == self._ratings:
            return
        self._ratings = ratings
        self.attributes = {}
        self.skills = {}
        for grid in (self._attribute_grid, self._skill_grid):
            _empty(grid)
        for index, name in enumerate(ratings.attributes):
            box = NumberBox(name, 1, highest(name))
            now = Label(look="hurt")
            self.attributes[name] = (box, now)
            now.setMinimumHeight(self.fontMetrics().height())
            box.valueChanged.connect(partial(self._save_number, players.SetAttribute, name, box, "attributes"))
            tile = frame(column(row(Elided(name, "caption"), now, None, spacing=4), row(box, None), spacing=2))
            self._attribute_grid.addWidget(tile, index // 4, index % 4)
            self._attribute_grid.setColumnStretch(index % 4, 1)
        self._skill_grid.setVerticalSpacing(4)
        for index, skill in enumerate(ratings.skills):
            box = NumberBox(skill.name, 0, MAX_RANK)
            roll = Label(look="muted", wraps=True)  # a story card lengthens it
            self.skills[skill.name] = (box, roll)
            box.valueChanged.connect(partial(self._save_number, players.SetRank, skill.name, box, "skills"))
            words = column(Elided(skill.name), roll, spacing=0)
            self._skill_grid.addWidget(frame(row(box, words, spacing=6, grows=words)), index // 3, index % 3)
            self._skill_grid.setColumnStretch(index % 3, 1)

    def _save_text(self, key: TextField, box: QWidget, notice: Notice, text: str) -> None:
        if self.sheet and (text != getattr(self.sheet.player, key) or box in self._refused):
            self._save(players.EditPlayer(self._id, key, text), box, notice)

    def _save_number(
        self, make: Callable[[int, str, int], Command], name: str, box: QWidget, part: str, value: int
    ) -> None:
        self._save(make(self._id, name, value), box, self.notices[part])

    def _save(self, command: Command, box: QWidget, notice: Notice) -> None:
        self._bridge.send(command, lambda _: self._unmark(box), lambda why: self._mark_refused(box, notice, why))

    def _mark_refused(self, box: QWidget, notice: Notice, why: str) -> None:
        self._refused.pop(box, None)  # so that the newest reason comes last
        self._refused[box] = (notice, why)
        mark_wrong(box, True)
        self._show_refusals()

    def _unmark(self, box: QWidget) -> None:
        self._refused.pop(box, None)
        mark_wrong(box, False)
        self._show_refusals()

    def _show_refusals(self) -> None:
        for notice in self.notices.values():
            reasons = [why for beside, why in self._refused.values() if beside is notice]
            notice.say(" ".join(f"{why} Not saved." for why in reasons))

    def _send(self, command: Command) -> None:
        self._bridge.send(command, on_refusal=self._on_refusal)

    def _on_refusal(self, why: str) -> None:
        self.show_sheet(self.sheet)  # a tick that was refused goes back
        self._bridge.refused.emit(why)

    def _offer_end_check(self, menu: QMenu) -> None:
        if self.sheet:
            harm = percent(injuries.chance_of_harm(self.sheet.current("END")))
            note(menu, f"{harm} to get hurt. A nagging injury would lower:")
            for name in self.sheet.ratings.attributes:
                offer(menu, name, partial(self._send, CheckEnd(self._id, name)))

    def _offer_more(self, menu: QMenu) -> None:
        if not self.sheet:
            return
        player = self.sheet.player
        go_to_screen = self._bridge.screen_wanted.emit
        released = f"{player.name} has been released." if player.released else None
        offer(menu, "Print this sheet…", partial(go_to_screen, "print", player.id), released)
        offer(menu, "Injuries", partial(go_to_screen, "infirmary", player.id), released)
        offer(menu, "History", partial(go_to_screen, "log", player.id))
        offer(menu, "Transactions", partial(open_transactions, self, self._bridge, None, player.id))
        menu.addSeparator()
        offer_moves(menu, self, self._bridge, [player])

    def _edit_suit(self) -> None:
        player_id = self._id

        def save(form: Form, suit: Suit) -> None:
            form.send(self._bridge, players.SetSuit(player_id, suit))

        if self.sheet and self.sheet.player.suit:
            player = self.sheet.player
            form = SuitForm(self.window(), self._bridge.store, player.team_id, self.sheet.player.suit, save)
            reach = f"This changes only {player.name}'s suit. Designs for many pilots are made on the Club screen."
            form.add("", Label(reach, "muted", wraps=True))
            form.open()


def _describe(injury: injuries.Injury) -> str:
    title, _ = status.injury_tag(injury)
    return f"{title}  {status.since(injury)}"


def _empty(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
