"""Editing a suit and its attacks."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from sideline.rules.suits import LIMITS, MOST_ATTACKS, SKILL_OF, Attack, Suit
from sideline.rules.wording import count
from sideline.services.league import bundled
from sideline_ui.widgets.basics import Label, Rows, allow, button, caption, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.fields import NumberBox, Picker, TextBox

_WIDTHS = {"Kind": 160, "Kills": 60, "Accuracy": 72, "Range": 60, "Shots": 72, "": 32}  # by each column's title


def describe_suit(suit: Suit) -> str:
    attacks = ", ".join(f"{attack.name} ({count(attack.kills, 'kill')})" for attack in suit.attacks)
    return f"{suit.figures}\n{attacks}"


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
    def __init__(self, parent: QWidget, suit: Suit, save: Callable[[Form, Suit], object]) -> None:
        super().__init__(parent, "Suit", "Save", lambda: save(self, self._suit))
        self.name = TextBox("Suit name")
        presets = [(preset, preset.name) for preset in bundled.suits()]
        self.preset = Picker("Preset", [(None, "Start from a preset…"), *presets], 18)
        self.preset.picked.connect(lambda preset: self._show(preset or suit))
        self.figures = {name: NumberBox(name, *LIMITS[name]) for name in ("MA", "Maneuver", "Frame")}
        self.lines = Rows(self._make_line, spacing=4)
        self.add_attack = button("Add an attack", self._add_attack, "small")
        heads = [caption(title) for title in _WIDTHS]
        for head, width in zip(heads, _WIDTHS.values(), strict=True):
            head.setFixedWidth(width)
        self.add("", row(self.name, self.preset, grows=self.name))
        figures: list[QWidget] = []
        for name, box in self.figures.items():
            figures += [Label(name), box]
        self.add("", row(*figures, None))
        name_head = caption("Attack")
        self.add("", row(name_head, *heads, spacing=6, grows=name_head))
        self.add("", self.lines)
        self.add("", row(self.add_attack, None))
        self.setMinimumWidth(700)
        self._show(suit)

    @property
    def _attacks(self) -> tuple[Attack, ...]:
        return tuple(line.attack for line in self.lines.shown)

    @property
    def _suit(self) -> Suit:
        ma, maneuver, frame = (box.value() for box in self.figures.values())
        return Suit(self.name.text(), ma, maneuver, frame, self._attacks)

    def _make_line(self) -> AttackLine:
        line = AttackLine()
        line.remove.clicked.connect(lambda: self._remove_attack(line))
        return line

    def _add_attack(self) -> None:
        self._show_attacks((*self._attacks, Attack("", "strike", 2)))

    def _remove_attack(self, removed: AttackLine) -> None:
        self._show_attacks(tuple(line.attack for line in self.lines.shown if line is not removed))

    def _show(self, suit: Suit) -> None:
        self.name.setText(suit.name)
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
