"""What everything in the print kit shares: margins, a title, and the campaign and date at the foot."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from sideline.rules.campaign import Campaign
from sideline.rules.crest_drawing import TeamLook
from sideline.rules.players import Sheet
from sideline.rules.traits import Trait
from sideline.rules.wording import long_date
from sideline_ui.paper.flow import Flow
from sideline_ui.paper.page import Page
from sideline_ui.paper.typography import GREY, QUIET, SMALL, Style, fitted, width_of, wrap

MARGIN = 40
_CREST = 42


@dataclass(frozen=True)
class Document(ABC):
    """Something to print. It is laid out only when its pages are wanted."""

    campaign: Campaign

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def pages(self, width: float, height: float) -> list[Page]: ...


class Handout(Document):
    """A document that runs down the page, and on to the next."""

    @abstractmethod
    def fill(self, flow: Flow) -> None: ...

    def pages(self, width: float, height: float) -> list[Page]:
        flow = new_flow(width, height)
        self.fill(flow)
        self.add_headers_and_footers(flow.pages)
        return flow.pages

    def head(self, flow: Flow, title: str, below: str = "", crest: TeamLook | None = None) -> None:
        words = flow.column((_CREST + 8) / flow.width if crest else 0, 1)
        words.paragraph(title, fitted(title, Style(21, bold=True), words.width, 13))
        if below:
            words.paragraph(below, Style(10.5, colour=GREY), pad=1)
        if crest:
            flow.page.crest(flow.left, flow.y, _CREST, crest)
        flow.join(words)
        flow.y += 2

    def add_headers_and_footers(self, pages: list[Page]) -> None:
        day = f"{long_date(self.campaign.today)} · day {self.campaign.day_number}"
        for number, page in enumerate(pages, 1):
            self._footer(page, f"{day} · page {number} of {len(pages)}" if len(pages) > 1 else day)
            if number > 1:
                self._header(page)

    def _footer(self, page: Page, right_text: str) -> None:
        top = page.height - MARGIN - 8
        page.text(page.width - MARGIN, top, right_text, SMALL, "right")
        room = page.width - 2 * MARGIN - width_of(right_text, SMALL) - 12
        for line, text in enumerate(wrap(self.campaign.name, SMALL, room)):
            page.text(MARGIN, top + line * SMALL.leading, text, SMALL)

    def _header(self, page: Page) -> None:
        words = f"{self.title}, continued"
        width = page.width - 2 * MARGIN
        style = fitted(words, QUIET, 2.5 * width, 3)  # up to three lines, which grow upward
        for line, text in enumerate(reversed(wrap(words, style, width))):
            page.text(MARGIN, MARGIN - line * style.leading, text, style)


def new_flow(width: float, height: float) -> Flow:
    return Flow([Page(width, height)], MARGIN, width - 2 * MARGIN, MARGIN + 16, height - MARGIN - 14, MARGIN)


def state_of(sheet: Sheet) -> str:
    """Says why a player is out, and which attributes are lowered."""
    parts = []
    until = sheet.out_until
    if until == "season":
        parts.append("✚ out for the season")
    elif until:
        parts.append(f"✚ back {long_date(until)}")
    if sheet.player.resting_since:
        parts.append("resting")
    lowered = [f"{name} −{sheet.penalty(name)}" for name in sheet.ratings.attributes if sheet.penalty(name)]
    if lowered:
        parts.append("▲ " + ", ".join(lowered))
    return " · ".join(parts)


def current(sheet: Sheet, attribute: str) -> str:
    """Returns an attribute as it stands today, marked if it is lowered."""
    mark = "▲" if sheet.penalty(attribute) else ""
    return f"{sheet.current(attribute)}{mark}"


def circles(trait: Trait) -> str:
    """Returns a circle for each of a trait's points, crossed off if it is spent."""
    return "○" * trait.left + "⊘" * trait.spent


def points(sheet: Sheet) -> str:
    """Lists a player's traits, each with its circles."""
    return ", ".join(f"{trait.name}\xa0{circles(trait)}" for trait in sheet.player.traits)


def number_and_name(sheet: Sheet | None) -> tuple[str, str]:
    """Returns a lineup's first two cells, which are blank for an empty place."""
    if not sheet:
        return "", ""
    mark = " ▲" if sheet.nagging else ""
    return sheet.player.number, sheet.player.name + mark
