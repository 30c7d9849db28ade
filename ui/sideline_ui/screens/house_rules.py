"""House rules: the games' own rules beside our rulings, and the settings that a campaign can change."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from sideline.rules import healing, rulebook
from sideline.rules.house_rules import OPTIONS, Option, Setting, Topic, parse_heals
from sideline.rules.refusal import Refusal
from sideline.rules.rulebook import RULES
from sideline.rules.sports import Skill
from sideline.services.league import settings
from sideline_ui.bridge import Bridge
from sideline_ui.sports.registry import find_plugin
from sideline_ui.widgets.basics import (
    Chip,
    Elided,
    Label,
    Notice,
    Rows,
    allow,
    button,
    card,
    column,
    frame,
    row,
    scrolled,
)
from sideline_ui.widgets.fields import Picker, TextBox, mark_wrong
from sideline_ui.widgets.screen import BaseScreen


def _tagged(is_core: bool, *parts: QWidget) -> QHBoxLayout:
    chip = frame(column(Chip("◆ Core", "good") if is_core else Chip("⌂ House"), None))
    chip.setFixedWidth(68)
    return row(chip, *parts, grows=parts[0])


class OptionLine(QFrame):
    def __init__(self, bridge: Bridge, option: Option) -> None:
        super().__init__()
        self._bridge, self._option, self.notice = bridge, option, Notice()
        self.box = Picker(option.name, option.choices) if option.choices else TextBox(option.name)
        self.box.setFixedWidth(250)
        if isinstance(self.box, Picker):
            self.box.picked.connect(self._set)
        else:
            self.box.committed.connect(self._set_typed)
        self.reset = button("Reset", partial(self._set, option.default), "small")
        why = f"{option.why}\nDefault: {option.label(option.default)}"
        words = frame(
            column(Label(option.name, "bold", wraps=True), Label(why, "muted", wraps=True), self.notice, spacing=2)
        )
        layout = _tagged(option.core, words, self.box, self.reset)
        layout.setContentsMargins(0, 8, 0, 0)
        self.setLayout(layout)
        self.setObjectName("ruled")

    def refresh(self) -> None:
        value = getattr(self._bridge.store.campaign.house_rules, self._option.key)
        self.box.show_value(value if self._option.choices else self._option.label(value))
        is_default = value == self._option.default and not self.box.property("wrong")
        allow(self.reset, "This is the default." if is_default else None, "Back to the default")

    def _set(self, value: Setting) -> None:
        self._bridge.send(settings.SetHouseRule(self._option.key, value), lambda _: self._say(""), self._say)

    def _set_typed(self, text: str) -> None:
        try:
            self._set(parse_heals(text))
        except Refusal as refusal:
            self._say(str(refusal))

    def _say(self, why: str) -> None:
        self.notice.say(why)
        mark_wrong(self.box, bool(why) and not self._option.choices)
        self.refresh()


class RatingLine(QWidget):
    def __init__(self, bridge: Bridge, notice: Notice) -> None:
        super().__init__()
        self.name, self.attribute = Elided(), Picker("Attribute", letters=5)
        self.remove = button("✕", look="small")

        def send(command: settings.MoveSkill | settings.RemoveRating) -> None:
            bridge.send(command, lambda _: notice.say(), notice.say)

        self.attribute.picked.connect(lambda attribute: send(settings.MoveSkill(self.name.whole, attribute)))
        self.remove.clicked.connect(lambda: send(settings.RemoveRating(self.name.whole)))
        self.setLayout(row(self.name, self.attribute, self.remove, spacing=6, grows=self.name))

    def show_rating(self, rating: Skill | str, attributes: tuple[str, ...], is_stock: bool) -> None:
        name = rating.name if isinstance(rating, Skill) else rating
        self.name.setText(name)
        self.attribute.setVisible(isinstance(rating, Skill))
        if isinstance(rating, Skill):
            self.attribute.offer((each, each) for each in attributes)
            self.attribute.show_value(rating.attribute)
            self.attribute.setAccessibleName(f"The attribute of {name}")
        self.remove.setAccessibleName(f"Remove {name}")
        allow(self.remove, f"{name} is part of the game." if is_stock else None, f"Remove {name}")


class HouseRulesScreen(BaseScreen):
    tables = frozenset({"campaign"})

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self.options: dict[str, OptionLine] = {}
        self.rate = Label(look="good", wraps=True)
        key = [
            _tagged(True, Label("The game's own rule.", wraps=True)),
            _tagged(
                False, Label("Our ruling where the game is silent. A change never rewrites a past result.", wraps=True)
            ),
        ]
        for note in find_plugin(self.store.campaign.sport.key).house_rule_notes:
            key.append(_tagged(False, Label(note, wraps=True)))
        topics = [self._topic(topic) for topic in rulebook.topics(self.store.campaign.sport)]
        rules = scrolled(frame(column(card("", *key), *topics, None, spacing=12)))
        rules.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        rules.setAccessibleName("The rules")

        self.notice = Notice()
        self.ratings = Rows(lambda: RatingLine(bridge, self.notice), spacing=4)
        self.new_name, self.new_kind = (
            TextBox("New skill or attribute", "A new skill or attribute"),
            Picker("What it is"),
        )
        self.new_name.returnPressed.connect(self._add)
        self.add = button("Add", self._add)
        listing = scrolled(self.ratings)
        adding = (self.new_name, row(self.new_kind, self.add, grows=self.new_kind), self.notice)
        side = card("Skills and their attributes", listing, *adding, grows=listing)
        side.setFixedWidth(290)
        self.arrange(row(rules, side, spacing=6, grows=rules))

    def _topic(self, topic: Topic) -> QFrame:
        own = {key: OptionLine(self.bridge, option) for key, option in OPTIONS.items() if option.topic == topic}
        self.options |= own
        fixed = (_tagged(rule.core, Label(rule.text, wraps=True)) for rule in RULES[topic])
        return card("", Label(topic, "title"), *fixed, *own.values(), *([self.rate] if "heals" in own else []))

    def refresh(self) -> None:
        campaign = self.store.campaign
        for line in self.options.values():
            line.refresh()
        most, each = (
            healing.healed_by_a_deck(campaign.house_rules),
            "hurt player" if campaign.house_rules.card_per_player else "team",
        )
        self.rate.setText(
            f"Healing rate: 52 cards heal at most {most} injuries, or {most / 52:.2f} a day for each {each}."
        )
        ratings, sport = campaign.ratings, campaign.sport
        listed: list[Skill | str] = [
            *ratings.skills,
            *(name for name in ratings.attributes if not sport.is_stock(name)),
        ]
        for each_line, rating in zip(self.ratings.take(len(listed)), listed, strict=True):
            each_line.show_rating(rating, ratings.attributes, isinstance(rating, Skill) and sport.is_stock(rating.name))
        self.new_kind.offer([*((name, f"A skill on {name}") for name in ratings.attributes), (None, "An attribute")])

    def _add(self) -> None:
        name, attribute = self.new_name.text(), self.new_kind.value
        command = settings.AddSkill(name, attribute) if attribute else settings.AddAttribute(name)
        self.notice.say()
        self.bridge.send(command, lambda _: self.new_name.clear(), self.notice.say)
