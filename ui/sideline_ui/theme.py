"""The light and dark looks."""

from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from sideline.rules.colours import readable_on
from sideline_resources import resource

CHOICES = {"system": "Follow the system", "light": "Light", "dark": "Dark"}


@dataclass(frozen=True)
class Colours:
    ground: str = "#f4f2ec"
    card: str = "#ffffff"
    field: str = "#ffffff"
    line: str = "#e2dfd5"
    edge: str = "#c9c6bb"
    ink: str = "#1d2b30"
    muted: str = "#505f65"
    faint: str = "#656f72"
    sidebar: str = "#1d2b30"
    accent: str = "#14796b"
    good: str = "#0f6558"
    good_wash: str = "#dcefe9"
    nagging: str = "#7a4d00"
    nagging_wash: str = "#fdf0d2"
    nagging_bar: str = "#e3a52f"
    serious: str = "#a8281c"
    serious_wash: str = "#fbe1dd"
    serious_bar: str = "#c9463a"
    floor: str = "#efe3c6"
    zone: str = "#e2d2ab"
    grid: str = "#cdbb91"
    hex_number: str = "#63562f"
    lit: str = "#62cdb8"
    first_side: str = "#b04a19"
    second_side: str = "#2758a8"

    def side(self, side: int) -> str:
        return self.second_side if side else self.first_side

    def readable(self, colour: str) -> str:
        """Returns a team's colour for text and thin lines, lighter or darker if it would not show on a card."""
        return readable_on(self.card, colour)

    def tone(self, tone: str) -> tuple[QColor, QColor]:
        """Returns the text colour and the background colour of a chip."""
        ink, wash = {
            "plain": (self.muted, self.ground),
            "good": (self.good, self.good_wash),
            "nagging": (self.nagging, self.nagging_wash),
            "serious": (self.serious, self.serious_wash),
        }[tone]
        return QColor(ink), QColor(wash)


LIGHT = Colours()
DARK = Colours(
    ground="#141c1f",
    card="#1e292d",
    field="#172125",
    line="#2e3c41",
    edge="#46585e",
    ink="#e8eeee",
    muted="#a9b8bc",
    faint="#87979b",
    sidebar="#0d1416",
    accent="#178373",
    good="#7fd9c8",
    good_wash="#1b433e",
    nagging="#f3c969",
    nagging_wash="#463818",
    serious="#ffa69b",
    serious_wash="#4e2623",
    floor="#3d3a30",
    zone="#4b4534",
    grid="#5e5743",
    hex_number="#c4bb9f",
    lit="#1f9c86",
    first_side="#dd7038",
    second_side="#5b8fe0",
)
_FONT_SCALES = {"small": 0.86, "large": 1.25, "huge": 1.6}  # by their names in the style sheet
_applied: Colours | None = None


def colours() -> Colours:
    """Returns the colours that are in use."""
    return _applied or LIGHT


def font(scale: float = 1, *, bold: bool = False) -> QFont:
    scaled = QApplication.font()
    scaled.setPointSizeF(scaled.pointSizeF() * scale)
    scaled.setBold(bold)
    return scaled


def letter_width(widget: QWidget) -> int:
    """Returns the unit that columns and panels are sized in. It is a digit's width, unless those are narrow.

    The digits of Windows's font are, and its letters and the style sheet's padding do not shrink with them.
    """
    return max(widget.fontMetrics().horizontalAdvance("0"), round(0.6 * widget.fontInfo().pixelSize()))


def apply(app: QApplication, choice: str) -> None:
    """Gives the application the colours of the theme that one of CHOICES names. See `style` for the rest."""
    global _applied
    chosen = _colours_for(app, choice)
    if chosen == _applied:
        return
    _applied = chosen
    app.setPalette(_palette(chosen))


def style(window: QWidget) -> None:
    """Gives the style sheet to a window that has no parent. Its widgets and dialogs have it once they are in it.

    If the application had it, Qt would style a widget afresh each time that it was put inside another.
    """
    sheet = _style_sheet(colours(), QApplication.font().pointSizeF())
    if sheet != window.styleSheet():
        window.setStyleSheet(sheet)


def _colours_for(app: QApplication, choice: str) -> Colours:
    if choice == "light":
        return LIGHT
    if choice == "dark" or app.styleHints().colorScheme() == Qt.ColorScheme.Dark:
        return DARK
    return LIGHT


def _palette(chosen: Colours) -> QPalette:
    Role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.card), QColor(chosen.ground))
    for colour, roles in (
        (chosen.ink, (Role.WindowText, Role.Text, Role.ButtonText, Role.HighlightedText)),
        (chosen.card, (Role.Base, Role.Button, Role.AlternateBase)),
        (chosen.good_wash, (Role.Highlight,)),
        (chosen.faint, (Role.PlaceholderText,)),
        (chosen.accent, (Role.Accent, Role.Link)),
    ):
        for role in roles:
            palette.setColor(role, QColor(colour))
    for role in (Role.WindowText, Role.Text, Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(chosen.faint))
    return palette


def _style_sheet(chosen: Colours, point_size: float) -> str:
    sizes = {name: f"{point_size * scale:.1f}pt" for name, scale in _FONT_SCALES.items()}
    template = Template(resource("window.qss").read_text(encoding="utf-8"))
    return template.substitute(asdict(chosen), icons=resource("icons").as_posix(), **sizes)
