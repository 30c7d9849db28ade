"""The one way in which pages are laid out: a column that wraps its text, and goes on to a new page when it is full."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sideline_ui.paper.page import SHIFT, Align, Page
from sideline_ui.paper.typography import BLACK, GREY, PLAIN, Style, width_of, wrap

_GAP = 5
_TITLES, _HEADING = Style(7.5, True, GREY), Style(8, bold=True)


class Cell(NamedTuple):
    text: str
    share: float  # of the row's width
    style: Style = PLAIN
    align: Align = "left"


@dataclass
class Flow:
    pages: list[Page]
    left: float
    width: float
    top: float  # where it starts on the later pages
    bottom: float
    y: float
    index: int = 0

    @property
    def page(self) -> Page:
        return self.pages[self.index]

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def room(self) -> float:
        return self.bottom - self.y

    def need(self, height: float) -> bool:
        """True if that took a new page."""
        if self.y + height <= self.bottom or self.y <= self.top:
            return False
        self.index, self.y = self.index + 1, self.top
        if self.index == len(self.pages):
            self.pages.append(Page(self.pages[0].width, self.pages[0].height))
        return True

    def column(self, start: float, end: float) -> "Flow":
        """A part of this flow's width, from here down. Call `join` when the columns are done."""
        return replace(self, left=self.left + start * self.width, width=(end - start) * self.width)

    def halves(self) -> tuple["Flow", "Flow"]:
        """Returns two equal columns, with a gutter between them."""
        return self.column(0, 0.485), self.column(0.515, 1)

    def join(self, *columns: "Flow") -> None:
        self.index, self.y = max((each.index, each.y) for each in (self, *columns))

    def _wrapped(self, cells: Sequence[Cell]) -> list[tuple[float, tuple[str, ...], Style, Align]]:
        x, found, last = self.left, [], len(cells) - 1
        for index, (text, share, style, align) in enumerate(cells):
            room = share * self.width - (0 if index == last else _GAP)
            found.append((x + SHIFT[align] * room, wrap(text, style, room), style, align))
            x += share * self.width
        return found

    def height_of(self, cells: Sequence[Cell]) -> float:
        return max(len(each[1]) for each in self._wrapped(cells)) * max(cell.style for cell in cells).leading

    def row(self, cells: Sequence[Cell], *, pad: float = 0, ruled: bool = False) -> None:
        """Cells side by side. Each wraps, and only a long one is split between pages."""
        wrapped, tallest = self._wrapped(cells), max([cell.style for cell in cells])
        lines, leading = max([len(each[1]) for each in wrapped]), tallest.leading
        self.need((lines if lines <= 4 else 2) * leading + 2 * pad)
        self.y += pad
        for number in range(lines):
            if number:
                self.need(leading)
            page, base = self.page, self.y + tallest.size
            for x, texts, style, align in wrapped:
                if number < len(texts):
                    page.text(x, base - style.size, texts[number], style, align)
            self.y += leading
        self.y += pad
        if ruled:
            self.rule()

    def rule(self, *, heavy: bool = False) -> None:
        if heavy:
            self.page.line(self.left, self.y, self.right, self.y, BLACK, 0.9)
        else:
            self.page.line(self.left, self.y, self.right, self.y)

    def divider(self) -> None:
        """Draws a light rule, with a little space above and below."""
        self.y += 2
        self.rule()
        self.y += 1.5

    def paragraph(self, text: str, style: Style = PLAIN, pad: float = 0) -> None:
        self.row([Cell(text, 1, style)], pad=pad)

    def heading(self, text: str, then: float = 18) -> None:
        """A heading, kept on one page with the first `then` points of what follows."""
        self.need(24 + then)
        self.y += 10
        self.paragraph(text.upper(), _HEADING)
        self.y += 2
        self.rule(heavy=True)

    def table(
        self, columns: Sequence[Cell], rows: Iterable[Sequence[str]], *, pad: float = 2, bold_last: bool = False
    ) -> None:
        """Each column gives its title, its share in any unit, and its cells' style. The titles head every page."""
        columns, every = self._shared_out(columns), list(rows)
        for number, texts in enumerate(every or [[""] * len(columns)]):
            cells = [each._replace(text=text) for each, text in zip(columns, texts, strict=True)]
            if bold_last and number == len(every) - 1:
                cells = [each._replace(style=each.style._replace(bold=True)) for each in cells]
            if self.need(min(100, self.height_of(cells)) + 2 * pad + (0 if number else 16)) or not number:
                self.row([each._replace(style=_TITLES) for each in columns], pad=2.5, ruled=True)
            self.row(cells, pad=pad, ruled=True)

    def _shared_out(self, columns: Sequence[Cell]) -> list[Cell]:
        """No column is so narrow that it splits a word of its title. The widest gives way."""
        whole = sum(each.share for each in columns)
        least = (
            max((width_of(word, _TITLES) for word in each.text.split()), default=0) + _GAP + 0.5 for each in columns
        )
        shares = [max(each.share / whole, width / self.width) for each, width in zip(columns, least, strict=True)]
        shares[shares.index(max(shares))] -= sum(shares) - 1
        return [each._replace(share=share) for each, share in zip(columns, shares, strict=True)]

    def pencil_lines(self, most: int, spacing: float = 16) -> None:
        """Ruled lines to write on. They never start a new page."""
        for _ in range(min(most, int(self.room // spacing))):
            self.y += spacing
            self.rule()


def squeezed(lay_out: Callable[[float, float], list[Page]], width: float, height: float, least: float) -> list[Page]:
    """Set smaller, down to the `least` scale, if that keeps it to one page."""
    scale = 1.0
    while len(pages := lay_out(width / scale, height / scale)) > 1 and scale - 0.04 >= least:
        scale -= 0.04
    smaller = [Page(width, height) for _ in pages]
    for page, large in zip(smaller, pages, strict=True):
        page.place(large, 0, 0, scale)
    return smaller
