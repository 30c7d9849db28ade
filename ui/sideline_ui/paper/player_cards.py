"""Players at the size of baseball cards, nine to a page."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from sideline.rules.players import Sheet
from sideline.rules.tlachtli.attacks import attack_parts
from sideline.rules.tlachtli.checks import d10_plus
from sideline.rules.wording import count, long_date
from sideline_ui.paper.flow import Cell, Flow, squeezed
from sideline_ui.paper.handout import Document, current, state_of
from sideline_ui.paper.page import Page
from sideline_ui.paper.typography import BLACK, GREY, WASH, Style, fitted

WIDTH, HEIGHT, ACROSS = 180, 252, 3  # 2.5 by 3.5 inches
_INSIDE = 11
_PLAIN, _BOLD, _QUIET, _TINY = Style(7.5), Style(7.5, True), Style(7, colour=GREY), Style(5.5, colour=GREY)


@dataclass(frozen=True)
class PlayerCards(Document):
    team: str
    sheets: Sequence[Sheet]

    @property
    def title(self) -> str:
        return f"Cards: {self.team if self.sheets[1:] else self.sheets[0].player.name}"

    def pages(self, width: float, height: float) -> list[Page]:
        cards = [card for each in self.sheets for card in squeezed(partial(self._card, each), WIDTH, HEIGHT, 0.66)]
        left, top, pages = (width - ACROSS * WIDTH) / 2, (height - ACROSS * HEIGHT) / 2, []
        for index, card in enumerate(cards):
            if (place := index % ACROSS**2) == 0:
                pages.append(_with_cut_marks(Page(width, height), left, top))
            pages[-1].place(card, left + place % ACROSS * WIDTH, top + place // ACROSS * HEIGHT)
        return pages

    def _card(self, sheet: Sheet, width: float, height: float) -> list[Page]:
        flow = Flow([Page(width, height)], _INSIDE, width - 2 * _INSIDE, _INSIDE, height - _INSIDE - 8, _INSIDE - 1)
        player = sheet.player
        name = fitted(player.name, Style(12, True), flow.width * 0.84 - 5, 8.5)
        number = fitted(player.number, name, flow.width * 0.16, 4)
        flow.row([Cell(player.name, 0.84, name), Cell(player.number, 0.16, number, "right")])
        flow.paragraph(" · ".join(filter(None, (self.team, player.position))), _QUIET)
        _attributes(flow, sheet)
        for skill in sheet.ratings.skills:
            hurt = " ▲" * bool(sheet.penalty(skill.attribute))
            flow.row([Cell(skill.name + hurt, 0.6, _PLAIN), Cell(sheet.roll(skill), 0.4, _BOLD, "right")], pad=0.3)
        if suit := player.suit:
            _divide(flow)
            flow.paragraph(f"{suit.name}: {suit.figures}", _QUIET)
            for attack in suit.attacks:
                roll = d10_plus(sum(part.value for part in attack_parts(sheet, attack)))
                reach = "" if attack.is_close else f", range {attack.range}"
                what = f"{attack.name}: {count(attack.kills, 'kill')}{reach}"
                flow.row([Cell(what, 0.72, _PLAIN), Cell(roll, 0.28, _BOLD, "right")])
        _divide(flow)
        for trait in player.traits:
            circles = "○" * trait.left + "⊘" * trait.spent
            flow.row([Cell(trait.name, 0.72, _PLAIN), Cell(circles, 0.28, Style(8.5), "right")])
        if state := state_of(sheet):
            flow.paragraph(state, _BOLD, pad=1)
        for index, page in enumerate(flow.pages):
            page.box(5, 5, width - 10, height - 10, 7, weight=1)
            boxes = "Challenges " + "☐ " * self.campaign.house_rules.challenges
            page.text(
                _INSIDE, height - _INSIDE - 7, f"{player.name.split()[-1][:12]}, continued" if index else boxes, _QUIET
            )
            page.text(width - _INSIDE, height - _INSIDE - 5.5, long_date(sheet.day), _TINY, "right")
        return flow.pages


def _divide(flow: Flow) -> None:
    flow.y += 2
    flow.rule()
    flow.y += 1.5


def _attributes(flow: Flow, sheet: Sheet) -> None:
    names, width = sheet.ratings.attributes, (flow.width - 9) / 4
    for start in range(0, len(names), 4):
        flow.need(30)
        for place, name in enumerate(names[start : start + 4]):
            x, y = flow.left + place * (width + 3), flow.y + 3
            flow.page.box(x, y, width, 24, 3, WASH if sheet.penalty(name) else None, 0.5)
            flow.page.text(x + width / 2, y + 1, name, fitted(name, Style(6, True), width - 3, 2), "centre")
            flow.page.text(x + width / 2, y + 8.5, current(sheet, name), Style(11.5, True), "centre")
        flow.y += 29


def _with_cut_marks(page: Page, left: float, top: float) -> Page:
    right, bottom = left + ACROSS * WIDTH, top + ACROSS * HEIGHT
    for line in range(ACROSS + 1):
        x, y = left + line * WIDTH, top + line * HEIGHT
        # They reach in between the cards, because a printer cannot print as far out as Letter's margin.
        for start, end in ((top - 14, top + 4), (bottom - 4, bottom + 14)):
            page.line(x, start, x, end, BLACK, 0.4)
        for start, end in ((left - 14, left + 4), (right - 4, right + 14)):
            page.line(start, y, end, y, BLACK, 0.4)
    return page
