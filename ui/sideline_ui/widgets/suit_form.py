"""Editing a suit and its attacks."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtWidgets import QLayout, QWidget

from sideline.rules.suit_costs import FORMULA, cost_of
from sideline.rules.suits import LIMITS, MOST_ATTACKS, SKILL_OF, Attack, Suit
from sideline.rules.wording import count
from sideline.services.engine.command import Store
from sideline.services.league import bundled, crests, suit_designs
from sideline_ui.sports.registry import find_plugin
from sideline_ui.widgets.basics import Label, Rows, allow, button, caption, card, column, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.drawing import Drawing
from sideline_ui.widgets.fields import NumberBox, Picker, TextBox
from sideline_ui.widgets.suit_cost import CostPanel

_NO_START = (None, "Start from…")
_WIDTHS = {"Kind": 160, "Kills": 60, "Accuracy": 72, "Range": 60, "Shots": 72, "": 32}  # by each column's title


def describe_suit(suit: Suit) -> str:
    attacks = ", ".join(f"{attack.name} ({count(attack.kills, 'kill')})" for attack in suit.attacks)
    return f"{suit.figures} · cost {cost_of(suit)}\n{attacks}"


def suit_choices(store: Store) -> list[tuple[Suit, str]]:
    """Returns the campaign's designs and then the presets, for a picker."""
    presets = bundled.suits()
    return [(suit, suit.name if suit in presets else f"{suit.name} (design)") for suit in suit_designs.on_offer(store)]


class AttackLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name = TextBox("Attack")
        self.kind = Picker("Kind", [(kind, f"{kind.title()} ({skill})") for kind, skill in SKILL_OF.items()])
        self.kills = NumberBox("Kills", *LIMITS["Kills"])
        self.accuracy = NumberBox("Accuracy", *LIMITS["Accuracy"])
        self.range = NumberBox("Range", *LIMITS["Range"])
        _, most_shots = LIMITS["Shots"]
        self.shots = NumberBox("Shots", 0, most_shots)
        self.shots.setMinimum(0)
        self.shots.setSpecialValueText("any")
        self.remove = button("✕", look="small", why="Remove this attack")
        self.remove.setAccessibleName("Remove this attack")
        parts = (self.kind, self.kills, self.accuracy, self.range, self.shots, self.remove)
        for part, width in zip(parts, _WIDTHS.values(), strict=True):
            part.setFixedWidth(width)
        self.kind.picked.connect(lambda: self.show_attack(self.attack))
        self.setLayout(row(self.name, *parts, spacing=6))

    @property
    def attack(self) -> Attack:
        figures = (self.kills.value(), self.accuracy.value(), self.range.value(), self.shots.value() or None)
        attack = Attack(self.name.text(), self.kind.value, *figures)
        return replace(attack, range=1) if attack.is_close else attack

    def show_attack(self, attack: Attack) -> None:
        self.name.setText(attack.name)
        self.kind.show_value(attack.kind)
        self.kills.setValue(attack.kills)
        self.accuracy.setValue(attack.accuracy)
        self.range.setValue(attack.range)
        self.shots.setValue(attack.shots or 0)
        allow(self.range, "A close attack reaches the next hex." if attack.is_close else None)


class SuitForm(Form):
    """The suit is drawn in the team's colours, and costed, as it is typed."""

    def __init__(
        self,
        parent: QWidget,
        store: Store,
        team_id: int | None,
        suit: Suit,
        save: Callable[[Form, Suit], object],
        title: str = "Suit",
    ) -> None:
        super().__init__(parent, title, "Save", lambda: save(self, self._suit))
        self._store = store
        self._plugin = find_plugin(store.campaign.sport.key)
        self._look = crests.look_of(store, team_id) if team_id else None
        self._keeps_name = False
        self.name = TextBox("Suit name", "The suit's name")
        self.start = Picker("Start from", [_NO_START, *suit_choices(store)], 18)
        self.start.picked.connect(lambda start: self._start_from(start or suit))
        self.figures = {name: NumberBox(name, *LIMITS[name]) for name in ("MA", "Maneuver", "Frame")}
        self.silhouette = Picker("Silhouette", [("", "Automatic"), *self._plugin.silhouettes().items()], 16)
        self.silhouette.picked.connect(self._show_result)
        self.lines = Rows(self._make_line, spacing=4)
        self.add_attack = button("Add an attack", self._add_attack, "small")
        self.picture = Drawing(150)
        self.cost = CostPanel(store.campaign.house_rules.suit_cap)
        result = card("", row(None, self.picture, None), self.cost, None)
        result.setFixedWidth(220)
        fields = self._fields()
        self.add("", row(fields, result, spacing=14, grows=fields))
        self.setMinimumWidth(940)
        self._follow(self.name, *self.figures.values())
        self._show(suit)

    def offer_starts(self, starts: Sequence[tuple[Suit, str]]) -> None:
        """Gives the starting points for a design. It has a name of its own, so it takes only their figures."""
        self._keeps_name = True
        self.start.offer([_NO_START, *starts])

    def _fields(self) -> QLayout:
        figures: list[QWidget] = []
        for name, box in self.figures.items():
            figures += [Label(name), box]
        heads = [caption(title) for title in _WIDTHS]
        for head, width in zip(heads, _WIDTHS.values(), strict=True):
            head.setFixedWidth(width)
        name_head = caption("Attack")
        return column(
            row(self.name, self.start, grows=self.name),
            row(*figures, None, Label("Silhouette"), self.silhouette),
            row(name_head, *heads, spacing=6, grows=name_head),
            self.lines,
            row(self.add_attack, None),
            None,
            Label(FORMULA, "small", wraps=True),
        )

    def _follow(self, *boxes: TextBox | NumberBox) -> None:
        for box in boxes:
            if isinstance(box, NumberBox):
                box.setKeyboardTracking(True)
            box.textChanged.connect(self._show_result)

    def _show_result(self) -> None:
        suit = self._suit
        self.picture.show_svg(self._plugin.suit_picture(suit, self._look), "The suit")
        self.cost.show_suit(suit)

    def _start_from(self, start: Suit) -> None:
        if self._keeps_name:
            start = replace(start, name=self.name.text())
        self._show(start)

    @property
    def _attacks(self) -> tuple[Attack, ...]:
        return tuple(line.attack for line in self.lines.shown)

    @property
    def _suit(self) -> Suit:
        ma, maneuver, frame = (box.value() for box in self.figures.values())
        return Suit(self.name.text(), ma, maneuver, frame, self._attacks, self.silhouette.value)

    def _make_line(self) -> AttackLine:
        line = AttackLine()
        line.remove.clicked.connect(lambda: self._remove_attack(line))
        line.kind.picked.connect(self._show_result)
        self._follow(line.name, line.kills, line.accuracy, line.range, line.shots)
        return line

    def _add_attack(self) -> None:
        self._show_attacks((*self._attacks, Attack("", "strike", 2)))

    def _remove_attack(self, removed: AttackLine) -> None:
        self._show_attacks(tuple(line.attack for line in self.lines.shown if line is not removed))

    def _show(self, suit: Suit) -> None:
        self.name.setText(suit.name)
        self.silhouette.show_value(suit.silhouette)
        for box, value in zip(self.figures.values(), (suit.ma, suit.maneuver, suit.frame), strict=True):
            box.setValue(value)
        self._show_attacks(suit.attacks)

    def _show_attacks(self, attacks: tuple[Attack, ...]) -> None:
        for line, attack in zip(self.lines.take(len(attacks)), attacks, strict=True):
            line.show_attack(attack)
            allow(line.remove, None if len(attacks) > 1 else "A suit needs at least one attack.", "Remove this attack")
            if not attack.name:
                line.name.setFocus()
        allow(self.add_attack, f"A suit has at most {MOST_ATTACKS} attacks." if len(attacks) >= MOST_ATTACKS else None)
        self._show_result()
