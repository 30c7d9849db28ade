"""The light and dark looks."""

from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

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
    wall: str = "#6c624d"
    lit: str = "#62cdb8"
    first_side: str = "#b04a19"
    second_side: str = "#2758a8"

    def side(self, side: int) -> str:
        return (self.first_side, self.second_side)[side]

    def tone(self, tone: str) -> tuple[QColor, QColor]:
        """The ink and the wash of a chip."""
        if tone == "plain":
            return QColor(self.muted), QColor(self.ground)
        return QColor(getattr(self, tone)), QColor(getattr(self, f"{tone}_wash"))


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
    wall="#8d8266",
    lit="#1f9c86",
    first_side="#dd7038",
    second_side="#5b8fe0",
)
_applied: list[Colours] = []


def colours() -> Colours:
    return _applied[-1] if _applied else LIGHT


def font(scale: float = 1, *, bold: bool = False) -> QFont:
    made = QApplication.font()
    made.setPointSizeF(made.pointSizeF() * scale)
    made.setBold(bold)
    return made


def apply(app: QApplication, choice: str) -> None:
    is_dark = choice == "dark" or (choice != "light" and app.styleHints().colorScheme() == Qt.ColorScheme.Dark)
    chosen = DARK if is_dark else LIGHT
    if _applied == [chosen]:
        return
    _applied[:] = [chosen]
    role, palette = QPalette.ColorRole, QPalette(QColor(chosen.card), QColor(chosen.ground))
    for colour, roles in (
        (chosen.ink, (role.WindowText, role.Text, role.ButtonText, role.HighlightedText)),
        (chosen.card, (role.Base, role.Button, role.AlternateBase)),
        (chosen.good_wash, (role.Highlight,)),
        (chosen.faint, (role.PlaceholderText,)),
        (chosen.accent, (role.Accent, role.Link)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(chosen.faint))
    app.setPalette(palette)
    size = app.font().pointSizeF()
    sizes = {name: f"{size * scale:.1f}pt" for name, scale in (("small", 0.86), ("large", 1.25), ("huge", 1.6))}
    sheet = Template(resource("window.qss").read_text(encoding="utf-8"))
    app.setStyleSheet(sheet.substitute(asdict(chosen), icons=resource("icons").as_posix(), **sizes))
