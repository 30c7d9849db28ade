"""Type for paper: its styles, widths and line breaks. Lengths are in points."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtGui import QFont, QGuiApplication, QTextLayout, QTextOption

from sideline.rules.direction import left_to_right

BLACK = "#000000"
GREY = "#4a4a4a"
RULE = "#b4b4b4"
WASH = "#e8e8e8"
WHITE = "#ffffff"
# Qt's font sizes are whole pixels, so everything is drawn this much larger and scaled down.
FINE = 10


class Style(NamedTuple):
    size: float = 9.5
    bold: bool = False
    colour: str = BLACK

    @property
    def leading(self) -> float:
        return self.size * 1.28


PLAIN = Style()
BOLD = Style(bold=True)
FIGURE = Style(8.5)
QUIET = Style(8.5, colour=GREY)
SMALL = Style(7.5, colour=GREY)
CARD_PLAIN = Style(7.5)
CARD_BOLD = Style(7.5, bold=True)
CARD_QUIET = Style(7, colour=GREY)


class Shaped(NamedTuple):
    layout: QTextLayout
    width: float
    ascent: float


@cache
def _font(size: float, bold: bool) -> QFont:
    font = QFont(QGuiApplication.font().family())
    font.setPixelSize(max(1, round(size * FINE)))
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # A ligature would make “Griffin” impossible to search for in the PDF.
    for feature in ("liga", "calt"):
        font.setFeature(QFont.Tag(feature), 0)
    return font


@lru_cache(maxsize=3000)
def shape(text: str, size: float, bold: bool) -> Shaped:
    """Returns one line, ready to draw. Most words come again on the next sheet, and shaping them is the slow part."""
    layout = QTextLayout(left_to_right(text), _font(size, bold))
    layout.setCacheEnabled(True)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    return Shaped(layout, line.naturalTextWidth() / FINE, line.ascent() / FINE)


def width_of(text: str, style: Style) -> float:
    return shape(text, style.size, style.bold).width


def fitted(text: str, style: Style, width: float, smallest: float) -> Style:
    """Returns the style, made smaller if that keeps the text on one line."""
    natural = width_of(text, style)
    if natural <= width:
        return style
    half_points = int(style.size * width / natural * 2)
    return style._replace(size=max(smallest, half_points / 2))


@lru_cache(maxsize=3000)
def wrap(text: str, style: Style, width: float) -> tuple[str, ...]:
    lines = []
    for paragraph in text.replace("\t", "    ").split("\n"):
        if len(paragraph) < 300 and width_of(paragraph, style) <= width:
            lines.append(paragraph)
            continue
        layout = QTextLayout(paragraph, _font(style.size, style.bold))
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.beginLayout()
        units = paragraph.encode("utf-16-le")  # Qt counts in these
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width * FINE)
            start = 2 * line.textStart()
            lines.append(units[start : start + 2 * line.textLength()].decode("utf-16-le").rstrip())
        layout.endLayout()
    return tuple(lines)


@cache
def _has_glyph(letter: str) -> bool:
    if not letter.isprintable():
        return True
    # Glyph 0 is the empty box, which Qt draws once every fallback font has failed.
    runs = shape(letter, 10, bold=False).layout.glyphRuns()
    return all(0 not in run.glyphIndexes() for run in runs)


def warn_of_missing(letters: Iterable[str]) -> str:
    """Returns a sentence that names the letters that no installed font has, or "" if there are none."""
    missing = sorted(letter for letter in set(letters) if not letter.isascii() and not _has_glyph(letter))
    if not missing:
        return ""
    named = ", ".join(f"{letter} (U+{ord(letter):04X})" for letter in missing[:12])
    more = f" and {len(missing) - 12} more" if len(missing) > 12 else ""
    return f"No installed font has {named}{more}, so a box is printed instead. Install a font that does, such as Noto."
