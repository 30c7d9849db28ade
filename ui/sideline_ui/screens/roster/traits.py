"""A player's traits: spending and regaining points, and the editor that shows the 7-point rule."""

from functools import partial
from itertools import zip_longest

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QFrame, QGridLayout, QMenu, QWidget

from sideline.rules import injuries, traits
from sideline.rules.players import Player, Sheet
from sideline.rules.traits import FEWEST_TRAITS, MOST_IN_ONE, TOTAL_POINTS, Trait
from sideline.rules.wording import count, percent
from sideline.services.league import bundled
from sideline.services.league.players import SetTraits
from sideline.services.league.traits import GiveBack, Refill, SpendTrait
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import (
    Chip,
    Elided,
    Label,
    Rows,
    allow,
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
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.fields import NumberBox


class TraitLine(QFrame):
    sheet: Sheet
    trait: Trait

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.setObjectName("ruled")
        self._bridge = bridge
        self.name = Elided(look="bold")
        self.circles = Label(look="good")
        self.circles.setMinimumWidth(self.fontMetrics().horizontalAdvance("●" * MOST_IN_ONE) + 12)
        self.spend = menu_button("Spend", self._offer_spending, "small")
        self.give_back = button(
            "Give back", lambda: bridge.send(GiveBack(self.sheet.player.id, self.trait.name)), "small"
        )
        layout = row(self.name, self.circles, self.spend, self.give_back, spacing=6, grows=self.name)
        layout.setContentsMargins(0, 3, 0, 3)
        self.setLayout(layout)

    def show_trait(self, sheet: Sheet, trait: Trait) -> None:
        self.sheet = sheet
        self.trait = trait
        self.name.setText(trait.name)
        self.circles.setText(trait.circles)
        self.circles.setToolTip(tip(f"{trait.left} of {count(trait.points, 'point')} left"))
        self.spend.setAccessibleName(f"Spend {trait.name}")
        self.give_back.setAccessibleName(f"Give back {trait.name}")
        allow(self.spend, traits.why_not_spend(trait), "A point adds a die, and an END check follows.")
        why_not = traits.why_not_give_back(trait, self._bridge.store.campaign.house_rules)
        allow(self.give_back, why_not, "The trait was played to the character's disadvantage.")

    def _offer_spending(self, menu: QMenu) -> None:
        harm = percent(injuries.chance_of_harm(self.sheet.current("END")))
        note(menu, f"An END check follows: {harm} to get hurt")
        self._offer_skills(menu, 1)
        menu.addSeparator()
        for points in range(2, self.trait.left + 1):
            self._offer_skills(menu.addMenu(f"{points} points on one roll"), points)
        mark_off = SpendTrait(self.sheet.player.id, self.trait.name, None)
        offer(menu, "Only mark a point off", partial(self._bridge.send, mark_off))

    def _offer_skills(self, menu: QMenu, points: int) -> None:
        menu.setToolTipsVisible(True)
        for skill in self.sheet.ratings.skills:
            command = SpendTrait(self.sheet.player.id, self.trait.name, skill.name, points)
            text = f"{literal(skill.name)}\t{skill.attribute}"
            offer(menu, text, partial(self._bridge.send, command), self.sheet.why_unavailable())


class TraitsPanel(QWidget):
    _player: Player

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.lines = Rows(lambda: TraitLine(bridge))
        self.refill = button("Refill", lambda: bridge.send(Refill(self._player.id)), "small")
        self.edit = button("Edit traits…", lambda: TraitsForm(self.window(), bridge, self._player).open(), "small")
        self.setLayout(column(row(caption("Traits"), None, self.refill, self.edit, spacing=6), self.lines, spacing=4))

    def show_sheet(self, sheet: Sheet) -> None:
        self._player = sheet.player
        player_traits = sheet.player.traits
        for line, trait in zip(self.lines.take(len(player_traits)), player_traits, strict=True):
            line.show_trait(sheet, trait)
        is_full = not any(trait.spent for trait in player_traits)
        allow(self.refill, "No points are spent." if is_full else None, "Give this player every point back.")


class TraitsEditor(QWidget):
    """Seven lines for traits, which count the points as they are typed."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[tuple[QComboBox, NumberBox]] = []
        grid = QGridLayout()
        grid.setColumnStretch(0, 1)
        grid.setVerticalSpacing(4)
        for index in range(TOTAL_POINTS):
            name = QComboBox()
            points = NumberBox(f"Points in trait {index + 1}", 0, MOST_IN_ONE)
            name.setAccessibleName(f"Trait {index + 1}")
            name.setEditable(True)
            name.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
            name.addItems(bundled.trait_names())
            name.setCurrentIndex(-1)
            points.setKeyboardTracking(True)
            name.editTextChanged.connect(partial(self._on_name, points))
            points.valueChanged.connect(self._count)
            grid.addWidget(name, index, 0)
            grid.addWidget(points, index, 1)
            self.lines.append((name, points))
        self.total = Chip()
        self.how_many = Chip()
        self.most = Chip()
        limits = row(self.how_many, self.most, None, spacing=4)
        self.setLayout(column(grid, row(self.total, None), limits, spacing=5))
        self._count()

    @property
    def typed(self) -> traits.Traits:
        typed = (Trait(name.currentText().strip(), points.value()) for name, points in self.lines)
        return tuple(trait for trait in typed if trait.name or trait.points)

    def show_traits(self, shown: traits.Traits) -> None:
        for (name, points), trait in zip_longest(self.lines, shown):
            name.setEditText(trait.name if trait else "")
            points.setValue(trait.points if trait else 0)

    def _on_name(self, points: NumberBox, name: str) -> None:
        if not name.strip():
            points.setValue(0)
        elif not points.value():
            points.setValue(1)
        self._count()

    def _count(self) -> None:
        typed = self.typed
        total = sum(trait.points for trait in typed)
        most = max((trait.points for trait in typed), default=0)
        unmet = "serious" if typed else "plain"  # an empty form has done nothing wrong yet
        for chip, is_met, text in (
            (self.total, total == TOTAL_POINTS, f"{total} of {TOTAL_POINTS} points"),
            (self.how_many, len(typed) >= FEWEST_TRAITS, f"at least {FEWEST_TRAITS} traits"),
            (self.most, most <= MOST_IN_ONE, f"at most {MOST_IN_ONE} in one"),
        ):
            chip.say(f"{'✓' if is_met else '✗'} {text}", "good" if is_met else unmet)
        self.changed.emit()


class TraitsForm(Form):
    def __init__(self, parent: QWidget, bridge: Bridge, player: Player) -> None:
        super().__init__(parent, "Traits", "Save", lambda: self.send(bridge, SetTraits(player.id, self.editor.typed)))
        self.editor = TraitsEditor()
        self.editor.changed.connect(self._check)
        self.add("", Elided(player.name, "title"))
        self.add(
            "", Label("Pick from the list or write your own. Empty a name to drop that trait.", "muted", wraps=True)
        )
        self.add("", self.editor)
        self.notice.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.notice.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setMaximumWidth(640)
        self.resize(480, 0)
        self.editor.show_traits(player.traits)

    def _check(self) -> None:
        problems = " ".join(traits.problems(self.editor.typed))
        self.notice.setText(problems)
        self.notice.show()
        allow(self.ok, problems)
