"""The campaign's suit designs and the presets, on the Club screen."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from sideline.rules.suit_costs import cost_parts
from sideline.rules.suits import Suit
from sideline.rules.wording import count
from sideline.services.engine.runner import Done, OpenRoll
from sideline.services.league import crests, suit_designs
from sideline.services.league.suit_designs import DeleteDesign, SaveDesign
from sideline.services.sports.tlachtli import workshop
from sideline_ui.bridge import Bridge
from sideline_ui.sports.tlachtli.suit_art import suit_picture
from sideline_ui.sports.tlachtli.workshop.give_form import GiveForm
from sideline_ui.widgets.basics import Elided, Label, allow, button, caption, card, column, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.drawing import Drawing
from sideline_ui.widgets.suit_form import SuitForm, describe_suit
from sideline_ui.widgets.table import Cell, Column, Table

_COLUMNS = (
    Column("Design", 14, 1),
    Column("Cost", 4.5, is_figure=True),
    Column("Pilots", 4.5, tip="How many wear it, in the whole league", is_figure=True),
)
_MOST_LISTED = 5  # attacks, under the picture
_PRESET = "A preset stays as it is. Copy it, and change the copy."


def cost_cell(suit: Suit, cost: int, over_cap: int) -> Cell:
    lines = [f"{part.label}: {part.value}" for part in cost_parts(suit)]
    if not over_cap:
        return Cell(str(cost), tip="\n".join(lines))
    lines.append(f"It is {over_cap} over the cap. It can stay, but be made no dearer.")
    return Cell(f"↑{cost}", "hurt", tip="\n".join(lines))


class WorkshopCard(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._store = bridge.store
        self._team_id = 0
        self._rows: dict[int, workshop.DesignRow] = {}  # by the design's id, or a number below 0 for a preset
        self.cap = Label(look="muted")
        self.table = Table("Suit designs", sorts=False)
        self.table.chosen.connect(self._show_chosen)
        self.table.opened.connect(self._open)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.table.setMinimumWidth(18 * self.fontMetrics().height())
        self.picture = Drawing(84)
        self.figures = Elided(look="small")
        self.figures.setFixedWidth(self.picture.width())
        self.figures.setMinimumHeight(1)  # a small window cuts the list, rather than growing for it
        self._controls: dict[str, tuple[QWidget, QAction]] = {}
        commands = (
            ("Give to…", self._give, ""),
            ("Edit…", self._edit, "F2"),
            ("Copy…", self._copy, ""),
            ("Delete", self._delete, "Del"),
        )
        for text, chosen, key in commands:
            action = QAction(text, self.table)
            action.setShortcut(QKeySequence(key))
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            action.triggered.connect(chosen)
            self.table.addAction(action)
            self._controls[text] = (button(text, chosen, "small"), action)
        head = row(caption("Workshop"), self.cap, None, button("New design…", self._new, "small"))
        middle = row(self.table, column(self.picture, self.figures, None, spacing=4), grows=self.table)
        foot = row(*(control for control, _ in self._controls.values()), None, spacing=5)
        self.setLayout(row(card("", head, middle, foot, grows=middle)))

    @property
    def _chosen(self) -> workshop.DesignRow:
        return self._rows[self.table.key or next(iter(self._rows))]

    def show_team(self, team_id: int) -> None:
        self._team_id = team_id
        cap = self._store.campaign.house_rules.suit_cap
        self.cap.setText(f"Cap {cap}" if cap else "")
        designs = workshop.design_rows(self._store)
        self._rows = {design.design_id or place - len(designs): design for place, design in enumerate(designs)}
        self.table.fill(_COLUMNS, [(key, _cells(design)) for key, design in self._rows.items()])
        self._show_chosen()

    def _show_chosen(self) -> None:
        if self.table.key is None:
            self.table.select(self.table.keys[0])
        suit = self._chosen.suit
        self.picture.show_svg(suit_picture(suit, crests.look_of(self._store, self._team_id)), f"The {suit.name} suit")
        attacks = [f"{attack.name} {attack.kills}" for attack in suit.attacks]
        if len(attacks) > _MOST_LISTED:
            attacks = [count(len(attacks), "attack")]
        self.figures.setText("\n".join((*suit.figures.split(" · "), *attacks)))
        for text in ("Edit…", "Delete"):
            for control in self._controls[text]:
                allow(control, None if self._chosen.design_id else _PRESET)

    def _design(self, title: str, suit: Suit, design_id: int | None = None) -> SuitForm:
        form = SuitForm(self.window(), self._store, self._team_id, suit, partial(self._save, design_id), title)
        form.offer_starts(workshop.starting_points(self._store, self._team_id))
        return form

    def _save(self, design_id: int | None, form: Form, suit: Suit) -> None:
        form.send(self._bridge, SaveDesign(suit, design_id), self._select_saved)

    def _select_saved(self, outcome: Done | OpenRoll) -> None:
        if isinstance(outcome, Done) and isinstance(outcome.result, int):
            self.show_team(self._team_id)  # the screen has not read again yet
            self.table.select(outcome.result)
            self._show_chosen()

    def _new(self) -> None:
        self._design("New suit design", workshop.BARE_SUIT).open()

    def _copy(self) -> None:
        suit = self._chosen.suit
        self._design("New suit design", workshop.copy_of(suit, suit_designs.free_name(self._store, suit.name))).open()

    def _edit(self) -> None:
        suit = self._chosen.suit
        form = self._design("Edit a suit design", suit, self._chosen.design_id)
        form.add("", Label(workshop.reach_of_a_change(self._store, suit), "bold", wraps=True))
        form.open()

    def _open(self) -> None:
        if self._chosen.design_id:
            self._edit()
        else:
            self._copy()

    def _delete(self) -> None:
        if design_id := self._chosen.design_id:
            self._bridge.send(DeleteDesign(design_id))

    def _give(self) -> None:
        GiveForm(self.window(), self._bridge, self._chosen.suit, self._team_id).open()


def _cells(design: workshop.DesignRow) -> list[Cell]:
    suit = design.suit
    if design.design_id:
        name = Cell(suit.name, "bold", tip=f"{suit.name}\n{describe_suit(suit)}")
    else:
        name = Cell(suit.name, tip=describe_suit(suit), marks=[("preset", "plain")])
    return [name, cost_cell(suit, design.cost, design.over_cap), Cell(str(design.wearers))]
