"""The story card in play, as Today shows it."""

from PySide6.QtWidgets import QFrame

from sideline.rules.story_cards import bennie_buys
from sideline.services.league.traits import EndPlaySession
from sideline.services.reports.story_cards import StoryCardRow
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Chip, Elided, button, column, row, tip
from sideline_ui.widgets.story.dialogs import show_story_card
from sideline_ui.widgets.story.drawing import StoryCardView, tone_of


class StoryStrip(QFrame):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.card = StoryCardView(66)
        self.headline = Elided(look="bold")
        self.prompt = Elided()
        self.effect = Chip()
        self.bennie = Chip("★ Bennie", "good")
        self.bennie.setToolTip(tip(bennie_buys(bridge.store.campaign.ratings)))
        self.open = button(
            "Story card…", lambda: show_story_card(self.window(), bridge), "small", "Read it, or edit it"
        )
        why = "The story card's effect and the bennie end."
        self.end = button("End play session", lambda: bridge.send(EndPlaySession()), "small", why)
        foot = row(self.effect, self.bennie, None, self.open, self.end, spacing=6)
        words = column(self.headline, self.prompt, foot, spacing=2)
        self.setLayout(row(self.card, words, spacing=14, grows=words))

    def show_card(self, dealt: StoryCardRow) -> None:
        story = dealt.story
        self.card.turn(story)
        self.headline.setText(dealt.headline)
        self.prompt.setText(story.prompt)
        self.effect.say(story.effect, tone_of(story))
        self.bennie.setVisible(story.has_bennie)
