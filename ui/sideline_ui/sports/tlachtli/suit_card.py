"""A pilot's suit and its rolls, on their page."""

from PySide6.QtWidgets import QFrame

from sideline.rules.suit_costs import cost_of
from sideline.services.reports.player_page import Profile
from sideline.services.sports.tlachtli import suit_rolls
from sideline_ui.bridge import Bridge
from sideline_ui.sports.tlachtli.suit_art import suit_picture
from sideline_ui.widgets.basics import Elided, Label, Rows, column, frame, row, tip
from sideline_ui.widgets.drawing import Drawing
from sideline_ui.widgets.player_card import PlayerCard


class _RollLine(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("ruled")
        self.name = Elided(look="small")
        self.roll = Label(look="bold")
        layout = row(self.name, self.roll, spacing=2, grows=self.name)
        layout.setContentsMargins(0, 2, 0, 2)
        self.setLayout(layout)


class SuitCard(PlayerCard):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self.picture = Drawing(52)
        self.name = Elided(look="title")
        self.figures = Label(look="small", wraps=True)
        self.halves = (Rows(_RollLine), Rows(_RollLine))
        words = column(None, self.name, self.figures, None, spacing=0)
        rolls = row(spacing=10)
        for half in self.halves:
            rolls.addWidget(half, 1)
        head = row(self.picture, words, grows=words)
        self.setLayout(row(frame(column(head, rolls, spacing=4), "card", (12, 8))))

    def show_profile(self, profile: Profile) -> None:
        sheet = profile.sheet
        suit = sheet.player.suit
        self.setVisible(suit is not None)
        if not suit:
            return
        self.picture.show_svg(suit_picture(suit, profile.team), f"The {suit.name} suit")
        self.name.setText(suit.name)
        self.figures.setText(f"{suit.figures}\nCost {cost_of(suit)}")
        rolls = suit_rolls.all_rolls(sheet, suit, self.store.campaign.house_rules)
        left, right = self.halves
        lines = [*left.take(len(rolls) - len(rolls) // 2), *right.take(len(rolls) // 2)]
        for line, roll in zip(lines, rolls, strict=True):
            line.name.setText(roll.name)
            line.roll.setText(roll.roll)
            line.setToolTip(tip(f"{roll.name}: {roll.effect}\n{roll.working}"))
