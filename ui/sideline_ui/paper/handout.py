"""What everything in the print kit shares: margins, a title, and the campaign and date at the foot."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from sideline.rules.campaign import Campaign
from sideline.rules.players import Sheet
from sideline.rules.wording import long_date
from sideline_ui.paper.flow import Flow
from sideline_ui.paper.page import Page
from sideline_ui.paper.typography import GREY, QUIET, SMALL, Style, fitted, width_of, wrap

MARGIN = 40


@dataclass(frozen=True)
class Document(ABC):
    """Laid out only when its pages are wanted."""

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
        self.fill(flow := new_flow(width, height))
        self.sign(flow.pages)
        return flow.pages

    def head(self, flow: Flow, title: str, below: str = "") -> None:
        flow.paragraph(title, fitted(title, Style(21, bold=True), flow.width, 13))
        if below:
            flow.paragraph(below, Style(10.5, colour=GREY), pad=1)
        flow.y += 2

    def sign(self, pages: list[Page]) -> None:
        day = f"{long_date(self.campaign.today)} · day {self.campaign.day_number}"
        for number, page in enumerate(pages, 1):
            right, bottom, across = page.width - MARGIN, page.height - MARGIN - 8, page.width - 2 * MARGIN
            dated = day + (f" · page {number} of {len(pages)}" if pages[1:] else "")
            page.text(right, bottom, dated, SMALL, "right")
            for line, text in enumerate(wrap(self.campaign.name, SMALL, across - width_of(dated, SMALL) - 12)):
                page.text(MARGIN, bottom + line * SMALL.leading, text, SMALL)
            if number > 1:
                words = f"{self.title}, continued"
                style = fitted(words, QUIET, 2.5 * across, 3)
                for line, text in enumerate(reversed(wrap(words, style, across))):
                    page.text(MARGIN, MARGIN - line * style.leading, text, style)


def new_flow(width: float, height: float) -> Flow:
    return Flow([Page(width, height)], MARGIN, width - 2 * MARGIN, MARGIN + 16, height - MARGIN - 14, MARGIN)


def state_of(sheet: Sheet) -> str:
    """Why a player is out, and each attribute that is lowered."""
    until, ratings = sheet.out_until, sheet.ratings
    out = "✚ out for the season" if until == "season" else f"✚ back {long_date(until)}" if until else ""
    lowered = ", ".join(f"{name} −{many}" for name in ratings.attributes if (many := sheet.penalty(name)))
    return " · ".join(filter(None, (out, "resting" * bool(sheet.player.resting_since), lowered and f"▲ {lowered}")))


def current(sheet: Sheet, attribute: str) -> str:
    return f"{sheet.current(attribute)}{'▲' * bool(sheet.penalty(attribute))}"


def points(sheet: Sheet) -> str:
    """A circle for each trait point that is left, to be crossed off."""
    return ", ".join(f"{trait.name}\xa0{'○' * trait.left}{'⊘' * trait.spent}" for trait in sheet.player.traits)
