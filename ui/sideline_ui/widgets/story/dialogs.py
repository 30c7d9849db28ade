"""Dealing the story card, and reading and editing it once it is turned."""

from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QWidget

from sideline.rules.story_cards import MOST_MODIFIER, bennie_buys
from sideline.rules.wording import count, nagging_injuries, signed
from sideline.services.league import sheets, story_cards
from sideline.services.league.traits import StartPlaySession
from sideline.services.reports.story_cards import StoryCardRow, in_play
from sideline_ui.bridge import Bridge
from sideline_ui.widgets import status
from sideline_ui.widgets.basics import Chip, Label, Notice, Part, button, caption, column, literal, order_tabs, row
from sideline_ui.widgets.dialogs import Dialog, Form
from sideline_ui.widgets.double_click import ignore_double_clicks
from sideline_ui.widgets.fields import Picker, TextBox, mark_wrong
from sideline_ui.widgets.story.drawing import StoryCardView, tone_of

_CARD_HEIGHT = 308
_WIDTH = 680
_MODIFIERS = range(MOST_MODIFIER, -MOST_MODIFIER - 1, -1)


class DealDialog(Dialog):
    """The card lies face down until the table has said who takes it."""

    def __init__(self, parent: QWidget, bridge: Bridge) -> None:
        super().__init__(parent, "Start play session")
        self._bridge = bridge
        self._parent = parent
        players = story_cards.characters(bridge.store)
        names = sheets.told_apart(players)
        volunteers = [(player.id, f"{names[player.id]} ({player.played_by})") for player in players]
        self.volunteer = Picker("Who takes it", [(0, "Nobody: it falls at random"), *volunteers])
        self.card = TextBox("A real card", "Type it, such as 8d, or let Sideline draw")
        self.shuffle = QCheckBox("Shuffle first")
        self.notice = Notice()
        self.card.textEdited.connect(lambda: self._refuse(""))
        self.shuffle.toggled.connect(lambda: self._refuse(""))
        self.turn = button("Turn the card", self._turn, "primary")
        self.turn.setDefault(True)
        self.skip = button("Start without a card", self._skip)
        ignore_double_clicks(self.turn, self.skip)
        left = len(story_cards.deck(bridge.store).left)
        deck = f"{count(left, 'card')} left in the story deck" if left else "The deck has run out, and is shuffled"
        words = column(
            Label("Who will take it unseen?", "headline"),
            Label(f"A volunteer earns a bennie. {bennie_buys(bridge.store.campaign.ratings)}", "muted", wraps=True),
            self.volunteer,
            None,
            caption("Then turn a real card, or Sideline's"),
            self.card,
            self.notice,
            row(self.shuffle, None, Label(deck, "muted")),
            None,
            Label("♠ the media  ♥ family and romance  ♣ the team  ♦ health", "muted", wraps=True),
            Label("Even is good, odd is bad, and higher matters more.", "muted", wraps=True),
        )
        body = row(StoryCardView(_CARD_HEIGHT), words, spacing=22, grows=words)
        self.arrange(column(body, row(self.skip, None, button("Cancel", self.reject), self.turn)))
        self.setMinimumWidth(_WIDTH)
        order_tabs(self)
        self.volunteer.setFocus()

    def _turn(self) -> None:
        command = story_cards.DealStoryCard(self.volunteer.value or None, self.card.text(), self.shuffle.isChecked())
        self._bridge.send(command, self._show_it, self._refuse)

    def _show_it(self, _: object) -> None:
        self.accept()
        show_story_card(self._parent, self._bridge)

    def _skip(self) -> None:
        self._bridge.send(StartPlaySession(), lambda _: self.accept(), self._refuse)

    def _refuse(self, reason: str) -> None:
        self.notice.say(reason)
        mark_wrong(self.card, bool(reason and self.card.text()))


class TurnedDialog(Dialog):
    def __init__(self, parent: QWidget, bridge: Bridge, dealt: StoryCardRow) -> None:
        super().__init__(parent, "The story card")
        self._bridge = bridge
        self._parent = parent
        story = dealt.story
        card = StoryCardView(_CARD_HEIGHT)
        card.turn(story)
        self.prompt = Label(story.prompt, "headline", wraps=True)
        self.effect = Chip(story.effect, tone_of(story))
        parts: list[Part] = [Label(dealt.headline, "bold", wraps=True), self.prompt, None, row(self.effect, None)]
        if story.modifier:
            parts.append(Label(f"On every {story.skill} roll, until this play session ends.", "muted", wraps=True))
        if story.has_bennie:
            buys = bennie_buys(bridge.store.campaign.ratings)
            parts += [row(Chip("★ Bennie", "good"), None), Label(buys, "muted", wraps=True)]
        words = column(*parts)
        self.edit = button("Edit…", self._edit, why="Change the prompt or its effect")
        self.play_on = button("Play on", self.accept, "primary")
        self.play_on.setDefault(True)
        ignore_double_clicks(self.play_on)
        self.arrange(column(row(card, words, spacing=22, grows=words), row(self.edit, None, self.play_on)))
        self.setMinimumWidth(_WIDTH)
        self.play_on.setFocus()

    def _edit(self) -> None:
        self.accept()
        if dealt := in_play(self._bridge.store):
            EditForm(self._parent, self._bridge, dealt).open()


class EditForm(Form):
    def __init__(self, parent: QWidget, bridge: Bridge, dealt: StoryCardRow) -> None:
        story = dealt.story
        super().__init__(parent, f"Edit the {story.label}", "Save", self._save)
        self._bridge = bridge
        self._parent = parent
        self.prompt = QPlainTextEdit(story.prompt)
        self.prompt.setAccessibleName("Prompt")
        self.prompt.setTabChangesFocus(True)
        self.prompt.setFixedHeight(4 * self.fontMetrics().lineSpacing())
        self.modifier = Picker("Effect", [(by, signed(by) if by else "None") for by in _MODIFIERS])
        self.skill = Picker("Skill", [(skill.name, skill.name) for skill in bridge.store.campaign.ratings.skills])
        self.modifier.show_value(story.modifier)
        if story.skill:
            self.skill.show_value(story.skill)
        self.add("Prompt", self.prompt)
        self.add("Effect", row(self.modifier, Label("on"), self.skill, grows=self.skill))
        self.ticks: dict[int, QCheckBox] = {}
        injuries = story_cards.could_heal(bridge.store, story)
        if len(injuries) > story.heals:
            for injury in injuries:
                self.ticks[injury.id] = QCheckBox(literal(f"{injury.title} · {status.since(injury)}"))
                self.ticks[injury.id].setChecked(injury.id in story.healed_ids)
            self.add("Heals", column(Label(f"Up to {nagging_injuries(story.heals)}", "muted"), *self.ticks.values()))
        self.setMinimumWidth(560)

    def _save(self) -> None:
        ticked = tuple(injury_id for injury_id, tick in self.ticks.items() if tick.isChecked())
        command = story_cards.EditStoryCard(
            self.prompt.toPlainText(), self.skill.value, self.modifier.value, ticked if self.ticks else None
        )
        self.send(self._bridge, command, lambda _: show_story_card(self._parent, self._bridge))


def show_story_card(parent: QWidget, bridge: Bridge) -> None:
    if dealt := in_play(bridge.store):
        TurnedDialog(parent, bridge, dealt).open()
