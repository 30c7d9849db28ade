"""House rules: the games' own rules beside our rulings, and the settings that a campaign can change."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from sideline.rules import healing, rulebook
from sideline.rules.house_rules import OPTIONS
from sideline.rules.options import Option, Setting, Topic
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
    button,
    card,
    column,
    frame,
    row,
    scrolled,
    tip,
)
from sideline_ui.widgets.fields import Picker, TextBox, mark_wrong
from sideline_ui.widgets.screen import BaseScreen

_HOUSE_RULING = "Our ruling where the game is silent. A change never rewrites a past result."


def _tagged(is_core: bool, *parts: QWidget) -> QHBoxLayout:
    """Returns a row of these parts, after a chip that says Core or House."""
    chip = frame(column(Chip("◆ Core", "good") if is_core else Chip("⌂ House"), None))
    chip.setFixedWidth(68)
    return row(chip, *parts, grows=parts[0])


class OptionLine(QFrame):
    def __init__(self, bridge: Bridge, option: Option) -> None:
        super().__init__()
        self._bridge = bridge
        self._option = option
        self.notice = Notice()
        self.box = Picker(option.name, option.choices) if option.choices else TextBox(option.name)
        if isinstance(self.box, Picker):
            self.box.picked.connect(self._set)
        else:
            self.box.committed.connect(self._set_typed)
        self.reset = button("Reset", partial(self._set, option.default), "small")
        self.default = Elided(f"Default: {option.label(option.default)}", "muted")
        name = Label(option.name, "bold", wraps=True)
        words = frame(column(name, Label(option.why, "muted", wraps=True), self.notice, None, spacing=2))
        self._changed = frame(row(self.default, self.reset, grows=self.default))
        self._changed.hide()
        setting = frame(column(self.box, self._changed, None, spacing=4))
        setting.setFixedWidth(250)
        layout = _tagged(option.core, words, setting)
        layout.setContentsMargins(0, 8, 0, 0)
        self.setLayout(layout)
        self.setObjectName("ruled")

    def refresh(self) -> None:
        value = getattr(self._bridge.store.campaign.house_rules, self._option.key)
        self.box.show_value(value if self._option.choices else self._option.label(value))
        is_default = value == self._option.default and not self.box.property("wrong")
        if is_default and self.reset.hasFocus():
            self.box.setFocus()
        self._changed.setVisible(not is_default)

    def _set(self, value: Setting) -> None:
        self._bridge.send(
            settings.SetHouseRule(self._option.key, value), lambda _: self._show_error(""), self._show_error
        )

    def _set_typed(self, text: str) -> None:
        try:
            self._set(self._option.parse(text))
        except Refusal as refusal:
            self._show_error(str(refusal))

    def _show_error(self, why: str) -> None:
        self.notice.say(why)
        mark_wrong(self.box, bool(why) and not self._option.choices)
        self.refresh()


class RatingLine(QWidget):
    def __init__(self, bridge: Bridge, notice: Notice) -> None:
        super().__init__()
        self.name = Elided()
        self.attribute = Picker("Attribute", letters=5)
        self.remove = button("✕", look="small")

        def send(command: settings.MoveSkill | settings.RemoveRating) -> None:
            bridge.send(command, lambda _: notice.say(), notice.say)

        self.attribute.picked.connect(lambda attribute: send(settings.MoveSkill(self.name.whole, attribute)))
        self.remove.clicked.connect(lambda: send(settings.RemoveRating(self.name.whole)))
        self.setLayout(row(self.name, self.remove, self.attribute, spacing=6, grows=self.name))

    def show_rating(self, rating: Skill | str, attributes: tuple[str, ...], is_stock: bool) -> None:
        name = rating.name if isinstance(rating, Skill) else rating
        self.name.setText(name)
        self.attribute.setVisible(isinstance(rating, Skill))
        if isinstance(rating, Skill):
            self.attribute.offer((attribute, attribute) for attribute in attributes)
            self.attribute.show_value(rating.attribute)
            self.attribute.setAccessibleName(f"The attribute of {name}")
        self.remove.setAccessibleName(f"Remove {name}")
        self.remove.setToolTip(tip(f"Remove {name}"))
        self.remove.setVisible(not is_stock)


class HouseRulesScreen(BaseScreen):
    tables = frozenset({"campaign"})

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self.options: dict[str, OptionLine] = {}
        self.rate = Label(look="good", wraps=True)
        rules = self._rules_pane()
        ratings = self._ratings_pane()
        self.arrange(row(rules, ratings, spacing=6, grows=rules))

    def _rules_pane(self) -> QWidget:
        sport = self.store.campaign.sport
        notes = [_HOUSE_RULING, *find_plugin(sport.key).house_rule_notes]
        legend = [_tagged(True, Label("The game's own rule.", wraps=True))]
        legend += [_tagged(False, Label(note, wraps=True)) for note in notes]
        self._topics_to_add = sorted(rulebook.topics(sport), key=lambda topic: topic not in sport.rule_topics)
        self._cards: dict[Topic, QFrame] = {}
        self.jump = Picker(
            "Go to a topic", [(None, "Go to a topic…"), *((topic, topic) for topic in self._topics_to_add)], 14
        )
        self.jump.picked.connect(self._go_to)
        self._topics = column(spacing=12)
        self.rules = scrolled(frame(column(card("", *legend), self._topics, None, spacing=12)))
        self.rules.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.rules.setAccessibleName("The rules")
        return self.rules

    def _go_to(self, topic: Topic | None) -> None:
        self.rules.verticalScrollBar().setValue(self._cards[topic].y() if topic else 0)

    def _ratings_pane(self) -> QWidget:
        self.notice = Notice()
        self.ratings = Rows(lambda: RatingLine(self.bridge, self.notice), spacing=4)
        self.new_name = TextBox("New skill or attribute", "A new skill or attribute")
        self.new_kind = Picker("What it is")
        self.new_name.returnPressed.connect(self._add)
        self.add = button("Add", self._add)
        listing = scrolled(self.ratings)
        adding = (self.new_name, row(self.new_kind, self.add, grows=self.new_kind), self.notice)
        skills = card("Skills and their attributes", listing, *adding, grows=listing)
        side = frame(column(self.jump, skills, grows=skills))
        side.setFixedWidth(290)
        return side

    def _topic(self, topic: Topic) -> QFrame:
        lines = {key: OptionLine(self.bridge, option) for key, option in OPTIONS.items() if option.topic == topic}
        self.options |= lines
        fixed_rules = [_tagged(rule.core, Label(rule.text, wraps=True)) for rule in RULES[topic]]
        settable: list[QWidget] = list(lines.values())
        if "heals" in lines:
            settable.append(self.rate)
        return card("", Label(topic, "title"), *fixed_rules, *settable)

    def prepare(self) -> Iterator[None]:
        while self._topics_to_add:
            self._add_a_topic()
            yield
        self.refresh()
        yield
        self.grab()  # which lays out its thousand widgets
        yield

    def _add_a_topic(self) -> None:
        topic = self._topics_to_add.pop(0)
        self._cards[topic] = self._topic(topic)
        self._topics.addWidget(self._cards[topic])
        self._cards[topic].show()

    def refresh(self) -> None:
        while self._topics_to_add:
            self._add_a_topic()
        for line in self.options.values():
            line.refresh()
        self._show_healing_rate()
        self._show_ratings()

    def _show_healing_rate(self) -> None:
        rules = self.store.campaign.house_rules
        most = healing.healed_by_a_deck(rules)
        who = "hurt player" if rules.card_per_player else "team"
        self.rate.setText(
            f"Healing rate: 52 cards heal at most {most} injuries, or {most / 52:.2f} a day for each {who}."
        )

    def _show_ratings(self) -> None:
        ratings = self.store.campaign.ratings
        sport = self.store.campaign.sport
        added_attributes = [name for name in ratings.attributes if not sport.is_stock(name)]
        listed: list[Skill | str] = [*ratings.skills, *added_attributes]
        for line, rating in zip(self.ratings.take(len(listed)), listed, strict=True):
            is_stock = isinstance(rating, Skill) and sport.is_stock(rating.name)
            line.show_rating(rating, ratings.attributes, is_stock)
        self.new_kind.offer([*((name, f"A skill on {name}") for name in ratings.attributes), (None, "An attribute")])

    def _add(self) -> None:
        name = self.new_name.text()
        attribute = self.new_kind.value
        command = settings.AddSkill(name, attribute) if attribute else settings.AddAttribute(name)
        self.notice.say()
        self.bridge.send(command, lambda _: self.new_name.clear(), self.notice.say)
