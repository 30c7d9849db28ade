"""The left of a player's page: attributes and skills beside the league's, and each trait's record."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from sideline.rules.wording import percent
from sideline.services.reports.player_page import AttributeRow, RatingsReport, SkillRow, TraitRow, TraitsReport
from sideline_ui.widgets.basics import Elided, Label, Rows, caption, column, frame, restyle, row, scrolled, tip
from sideline_ui.widgets.contest import ShareBar

_TILES_ACROSS = 4


class AttributeTile(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("day")
        self.name = Elided(look="caption")
        self.value = Label(look="headline")
        self.league = Label(look="small")
        for label in (self.name, self.value, self.league):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = column(self.name, self.value, self.league, spacing=0)
        layout.setContentsMargins(1, 4, 1, 4)
        self.setLayout(layout)

    def show_attribute(self, attribute: AttributeRow) -> None:
        is_lowered = attribute.current < attribute.base
        self.name.setText(attribute.name)
        self.value.setText(f"{attribute.current}{'▲' if is_lowered else ''}")
        restyle(self.value, "is_hurt", is_lowered)
        mean = f"avg {attribute.league}" if attribute.league else ""
        self.league.setText(f"base {attribute.base}" if is_lowered else mean)
        league = f"\nThe league's average is {attribute.league}." if attribute.league else ""
        self.setToolTip(tip(attribute.explanation + league))


class SkillLine(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("ruled")
        self.name = Elided()
        self.bar = ShareBar()
        self.bar.setFixedWidth(72)
        self.roll = Label(look="bold")
        self.roll.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.roll.setMinimumWidth(self.fontMetrics().horizontalAdvance("▲ 0 dice at 00") + 8)
        layout = row(self.name, self.bar, self.roll, spacing=4, grows=self.name)
        layout.setContentsMargins(0, 3, 0, 3)
        self.setLayout(layout)

    def show_skill(self, skill: SkillRow) -> None:
        self.name.setText(skill.name)
        self.roll.setText(f"▲ {skill.roll}" if skill.is_lowered else skill.roll)
        restyle(self.roll, "look", "hurt" if skill.is_lowered else "bold")
        self.bar.setVisible(skill.standing is not None)
        if skill.standing is not None:
            self.bar.show_shares((skill.standing, "nagging_bar" if skill.is_lowered else "accent"))
            self.bar.setAccessibleName(f"Better than {percent(skill.standing)} of those with {skill.name}")
        self.setToolTip(tip(skill.explanation))


class TraitLine(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("ruled")
        self.name = Elided(look="bold")
        self.unused = Label(look="small")
        self.circles = Label(look="good")
        self.record = Label(look="small", wraps=True)
        layout = column(row(self.name, self.unused, None, self.circles), self.record, spacing=0)
        layout.setContentsMargins(0, 3, 0, 3)
        self.setLayout(layout)

    def show_trait(self, trait: TraitRow) -> None:
        self.name.setText(trait.name)
        self.circles.setText(trait.holding)
        self.unused.setText("" if trait.text else "no recorded use")
        self.record.setText(trait.text)
        self.record.setVisible(bool(trait.text))


class RatingsColumn(QWidget):
    def __init__(self, sport_card: QWidget | None) -> None:
        super().__init__()
        self.tiles: list[AttributeTile] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(6)
        self.skills = Rows(SkillLine)
        self.traits = Rows(TraitLine)
        self.caveat = Label(look="small", wraps=True)
        heading = row(caption("Skills"), None, Label("bar: rank in the league", "small"))
        ratings = frame(column(self._grid, heading, self.skills, spacing=5), "card", (12, 10))
        traits = frame(column(caption("Traits"), self.traits, self.caveat, None, spacing=4), "card", (12, 8))
        cards = column(ratings, traits, spacing=10, grows=traits)
        if sport_card:
            cards.insertWidget(1, sport_card)
        self.area = scrolled(frame(cards))
        self.area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.area.setAccessibleName("Ratings and traits")
        self.setLayout(column(self.area))

    def show_reports(self, ratings: RatingsReport, traits: TraitsReport) -> None:
        while len(self.tiles) < len(ratings.attributes):
            line, place = divmod(len(self.tiles), _TILES_ACROSS)
            self.tiles.append(AttributeTile())
            self._grid.addWidget(self.tiles[-1], line, place)
        for index, tile in enumerate(self.tiles):
            tile.setVisible(index < len(ratings.attributes))
        for tile, attribute in zip(self.tiles, ratings.attributes, strict=False):
            tile.show_attribute(attribute)
        for skill_line, skill in zip(self.skills.take(len(ratings.skills)), ratings.skills, strict=True):
            skill_line.show_skill(skill)
        for trait_line, trait in zip(self.traits.take(len(traits.rows)), traits.rows, strict=True):
            trait_line.show_trait(trait)
        self.caveat.setText(traits.caveat)
        self.caveat.setVisible(bool(traits.caveat))
