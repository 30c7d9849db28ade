"""Players at the size of baseball cards, nine to a page."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from sideline.rules.players import Player, Sheet
from sideline.rules.wording import long_date
from sideline.services.reports.biographies import Biographies
from sideline_ui.paper.flow import Cell, Flow, squeezed
from sideline_ui.paper.handout import Document, circles, current, state_of
from sideline_ui.paper.page import Page
from sideline_ui.paper.typography import BLACK, CARD_BOLD, CARD_PLAIN, CARD_QUIET, FIGURE, GREY, WASH, Style, fitted
from sideline_ui.sports.registry import find_plugin

WIDTH = 180  # 2.5 inches
HEIGHT = 252  # 3.5 inches
ACROSS = 3  # and as many down
_INSIDE = 11
_PORTRAIT = 30
_CREST = 17
_TINY = Style(5.5, colour=GREY)


@dataclass(frozen=True)
class PlayerCards(Document):
    team: str
    sheets: Sequence[Sheet]
    biographies: Biographies

    @property
    def title(self) -> str:
        whose = self.team if len(self.sheets) > 1 else self.sheets[0].player.name
        return f"Cards: {whose}"

    def pages(self, width: float, height: float) -> list[Page]:
        cards = []
        for sheet in self.sheets:
            cards += squeezed(partial(self._card, sheet), WIDTH, HEIGHT, 0.66)
        left = (width - ACROSS * WIDTH) / 2
        top = (height - ACROSS * HEIGHT) / 2
        pages = []
        for index, card in enumerate(cards):
            place = index % ACROSS**2
            if place == 0:
                pages.append(_with_cut_marks(Page(width, height), left, top))
            row, column = divmod(place, ACROSS)
            pages[-1].place(card, left + column * WIDTH, top + row * HEIGHT)
        return pages

    def _card(self, sheet: Sheet, width: float, height: float) -> list[Page]:
        """Returns a player's card, and more cards if one cannot hold everything."""
        flow = Flow([Page(width, height)], _INSIDE, width - 2 * _INSIDE, _INSIDE, height - _INSIDE - 8, _INSIDE - 1)
        self._head(flow, sheet.player)
        _attributes(flow, sheet)
        _skills(flow, sheet)
        find_plugin(self.campaign.sport.key).pages().add_to_player_card(flow, sheet)
        flow.divider()
        for trait in sheet.player.traits:
            flow.row([Cell(trait.name, 0.72, CARD_PLAIN), Cell(circles(trait), 0.28, FIGURE, "right")])
        if state := state_of(sheet):
            flow.paragraph(state, CARD_BOLD, pad=1)
        self._add_borders_and_footers(flow.pages, sheet)
        return flow.pages

    def _head(self, flow: Flow, player: Player) -> None:
        top = flow.y
        face = self.biographies.face(player)
        words = flow.column((_PORTRAIT + 4) / flow.width if face else 0, 1 - (_CREST + 2) / flow.width)
        words.paragraph(player.name, fitted(player.name, Style(12, bold=True), words.width, 8))
        below = " · ".join(filter(None, (self.team, player.position)))
        words.paragraph(below, fitted(below, CARD_QUIET, words.width, 6))
        if face:
            flow.page.portrait(flow.left, top, _PORTRAIT, face)
            flow.page.circle(flow.left + _PORTRAIT / 2, top + _PORTRAIT / 2, _PORTRAIT / 2, weight=0.5)
        if look := self.biographies.look(player):
            flow.page.crest(flow.right - _CREST, top, _CREST, look)
        number = fitted(player.number, Style(10, bold=True), _CREST + 2, 3)
        flow.page.text(flow.right - _CREST / 2, top + _CREST + 1, player.number, number, "centre")
        flow.y += _PORTRAIT
        flow.join(words)

    def _add_borders_and_footers(self, cards: list[Page], sheet: Sheet) -> None:
        for index, card in enumerate(cards):
            card.box(5, 5, card.width - 10, card.height - 10, 7, weight=1)
            if index == 0:
                footer = "Challenges " + "☐ " * self.campaign.house_rules.challenges
            else:
                surname = sheet.player.name.split()[-1]
                footer = f"{surname[:12]}, continued"
            card.text(_INSIDE, card.height - _INSIDE - 7, footer, CARD_QUIET)
            card.text(card.width - _INSIDE, card.height - _INSIDE - 5.5, long_date(sheet.day), _TINY, "right")


def _attributes(flow: Flow, sheet: Sheet) -> None:
    names = sheet.ratings.attributes
    width = (flow.width - 9) / 4
    for start in range(0, len(names), 4):
        flow.need(30)
        y = flow.y + 3
        for place, name in enumerate(names[start : start + 4]):
            x = flow.left + place * (width + 3)
            flow.page.box(x, y, width, 24, 3, WASH if sheet.penalty(name) else None, 0.5)
            flow.page.text(x + width / 2, y + 1, name, fitted(name, Style(6, bold=True), width - 3, 2), "centre")
            flow.page.text(x + width / 2, y + 8.5, current(sheet, name), Style(11.5, bold=True), "centre")
        flow.y += 29


def _skills(flow: Flow, sheet: Sheet) -> None:
    for skill in sheet.ratings.skills:
        mark = " ▲" if sheet.penalty(skill.attribute) else ""
        flow.row([Cell(skill.name + mark, 0.6, CARD_PLAIN), Cell(sheet.roll(skill), 0.4, CARD_BOLD, "right")], pad=0.3)


def _with_cut_marks(page: Page, left: float, top: float) -> Page:
    right = left + ACROSS * WIDTH
    bottom = top + ACROSS * HEIGHT
    for line in range(ACROSS + 1):
        x = left + line * WIDTH
        y = top + line * HEIGHT
        # They reach in between the cards, because a printer cannot print as far out as Letter's margin.
        for start, end in ((top - 14, top + 4), (bottom - 4, bottom + 14)):
            page.line(x, start, x, end, BLACK, 0.4)
        for start, end in ((left - 14, left + 4), (right - 4, right + 14)):
            page.line(start, y, end, y, BLACK, 0.4)
    return page
