"""The one way in which pages are laid out: a column that wraps its text, and goes on to a new page when it is full."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sideline import pulse
from sideline_ui.paper.page import SHIFT, Align, Page
from sideline_ui.paper.typography import BLACK, GREY, PLAIN, Style, width_of, wrap

_GAP = 5
_TITLES = Style(7.5, bold=True, colour=GREY)
_HEADING = Style(8, bold=True)


class Cell(NamedTuple):
    text: str
    share: float  # of the row's width
    style: Style = PLAIN
    align: Align = "left"


class _WrappedCell(NamedTuple):
    x: float
    lines: tuple[str, ...]
    style: Style
    align: Align


@dataclass
class Flow:
    pages: list[Page]
    left: float
    width: float
    top: float  # where it starts on the later pages
    bottom: float
    y: float
    index: int = 0  # of the page that it is on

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
        """Goes on to a new page if this much does not fit, and returns whether it did."""
        pulse.beat()
        if self.y + height <= self.bottom or self.y <= self.top:
            return False
        self.index += 1
        self.y = self.top
        if self.index == len(self.pages):
            self.pages.append(Page(self.pages[0].width, self.pages[0].height))
        return True

    def column(self, start: float, end: float) -> "Flow":
        """Returns a part of this flow's width, from here down. Call `join` when the columns are done."""
        return replace(self, left=self.left + start * self.width, width=(end - start) * self.width)

    def halves(self) -> tuple["Flow", "Flow"]:
        """Returns two equal columns, with a gutter between them."""
        return self.column(0, 0.485), self.column(0.515, 1)

    def join(self, *columns: "Flow") -> None:
        """Moves down to the end of the longest column."""
        self.index, self.y = max((flow.index, flow.y) for flow in (self, *columns))

    def _wrapped(self, cells: Sequence[Cell]) -> list[_WrappedCell]:
        wrapped = []
        x = self.left
        last = len(cells) - 1
        for index, (text, share, style, align) in enumerate(cells):
            room = share * self.width - (0 if index == last else _GAP)
            wrapped.append(_WrappedCell(x + SHIFT[align] * room, wrap(text, style, room), style, align))
            x += share * self.width
        return wrapped

    def height_of(self, cells: Sequence[Cell]) -> float:
        line_count = max(len(cell.lines) for cell in self._wrapped(cells))
        return line_count * max(cell.style for cell in cells).leading

    def row(self, cells: Sequence[Cell], *, pad: float = 0, ruled: bool = False) -> None:
        """Writes cells side by side. Each wraps, and only a row of more than four lines is split between pages."""
        wrapped = self._wrapped(cells)
        line_count = max([len(cell.lines) for cell in wrapped])
        tallest = max([cell.style for cell in cells])
        leading = tallest.leading
        kept_together = line_count if line_count <= 4 else 2
        self.need(kept_together * leading + 2 * pad)
        self.y += pad
        for number in range(line_count):
            if number:
                self.need(leading)
            page = self.page
            baseline = self.y + tallest.size
            for x, lines, style, align in wrapped:
                if number < len(lines):
                    page.text(x, baseline - style.size, lines[number], style, align)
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
        """Writes a heading, kept on one page with the first `then` points of what follows."""
        self.need(24 + then)
        self.y += 10
        self.paragraph(text.upper(), _HEADING)
        self.y += 2
        self.rule(heavy=True)

    def table(
        self, columns: Sequence[Cell], rows: Iterable[Sequence[str]], *, pad: float = 2, bold_last: bool = False
    ) -> None:
        """Each column gives its title, its share in any unit, and its cells' style. The titles head every page."""
        columns = self._shared_out(columns)
        rows = list(rows)
        blank_row = [""] * len(columns)
        for number, texts in enumerate(rows or [blank_row]):
            cells = [column._replace(text=text) for column, text in zip(columns, texts, strict=True)]
            if bold_last and number == len(rows) - 1:
                cells = [cell._replace(style=cell.style._replace(bold=True)) for cell in cells]
            is_first = number == 0
            titles_height = 16 if is_first else 0
            is_new_page = self.need(min(100, self.height_of(cells)) + 2 * pad + titles_height)
            if is_first or is_new_page:
                self.row([column._replace(style=_TITLES) for column in columns], pad=2.5, ruled=True)
            self.row(cells, pad=pad, ruled=True)

    def _shared_out(self, columns: Sequence[Cell]) -> list[Cell]:
        """Makes the shares add up to 1, with no column too narrow for a word of its title. The widest gives way."""
        total = sum(column.share for column in columns)
        shares = []
        for column in columns:
            longest_word = max((width_of(word, _TITLES) for word in column.text.split()), default=0)
            shares.append(max(column.share / total, (longest_word + _GAP + 0.5) / self.width))
        widest = shares.index(max(shares))
        shares[widest] -= sum(shares) - 1
        return [column._replace(share=share) for column, share in zip(columns, shares, strict=True)]

    def pencil_lines(self, most: int, spacing: float = 16) -> None:
        """Draws ruled lines to write on. They never start a new page."""
        for _ in range(min(most, int(self.room // spacing))):
            self.y += spacing
            self.rule()


def squeezed(lay_out: Callable[[float, float], list[Page]], width: float, height: float, least: float) -> list[Page]:
    """Lays pages out ever smaller, until one page is enough or the scale would go below `least`."""
    scale = 1.0
    pages = lay_out(width, height)
    while len(pages) > 1 and scale - 0.04 >= least:
        scale -= 0.04
        pages = lay_out(width / scale, height / scale)
    smaller = [Page(width, height) for _ in pages]
    for page, large in zip(smaller, pages, strict=True):
        page.place(large, 0, 0, scale)
    return smaller
