"""Making an END check, with its odds shown first."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFormLayout, QWidget

from sideline.rules import injuries
from sideline.rules.players import Sheet
from sideline.services.league.injuries import CheckEnd
from sideline.services.reports import choices
from sideline_ui import theme
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Label, Notice, allow, button, column, field_label
from sideline_ui.widgets.fields import Picker, TextBox


class FacesBar(QWidget):
    """The d20's faces, coloured by what each would do."""

    def __init__(self) -> None:
        super().__init__()
        self.end = 0
        self.setFixedHeight(12)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        width = self.width() / 20
        if not self.end:
            return
        fills = {"unhurt": colours.accent, "nagging": colours.nagging_bar, "serious": colours.serious_bar}
        with QPainter(self) as painter:
            for face in range(1, 21):
                area = QRectF((face - 1) * width, 0, width - 2, self.height())
                painter.fillRect(area, QColor(fills[injuries.result_of(face, self.end)]))


class EndCheckPanel(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.sheets: dict[int, Sheet] = {}
        self.player = Picker("Player")
        self.attribute = Picker("Attribute at risk")
        self.trait = Picker("Trait used")
        self.cause = TextBox("What happened", "Optional")
        self.bar = FacesBar()
        self.odds = Label(look="muted", wraps=True)
        self.notice = Notice()
        self.go = button("Make the END check", self._check, "primary")
        self.player.picked.connect(self._show_odds)
        self.cause.returnPressed.connect(self.go.click)
        fields = QFormLayout()
        fields.setSpacing(6)
        fields.addRow(field_label("Player"), self.player)
        fields.addRow(field_label("At risk"), self.attribute)
        fields.addRow(field_label("Trait"), self.trait)
        fields.addRow(field_label("Cause"), self.cause)
        self.setLayout(column(fields, self.bar, self.odds, self.notice, self.go))

    def offer(self, sheets: list[Sheet], team_names: dict[int, str]) -> None:
        """Lists these players, each with their team if `team_names` has it."""
        self.sheets = {sheet.player.id: sheet for sheet in sheets}
        players = [sheet.player for sheet in sheets]
        self.player.offer(
            (player.id, choices.player_label(player, team_names.get(player.team_id or 0, ""))) for player in players
        )
        self._show_odds()

    def choose(self, player_id: int) -> None:
        self.player.show_value(player_id)
        self._show_odds()

    def _show_odds(self) -> None:
        sheet = self.sheets.get(self.player.value)
        for control in (self.player, self.attribute, self.trait, self.cause, self.go):
            allow(control, None if sheet else "There are no players yet. Add some on the Roster screen.")
        end = sheet.current("END") if sheet else 0
        self.bar.end = end
        self.bar.update()
        self.odds.setText(f"END {end}: {injuries.describe_check(end)}" if sheet else "")
        if sheet:
            self.attribute.offer((name, f"{name} (now {sheet.current(name)})") for name in sheet.ratings.attributes)
            traits = [(trait.name, trait.name) for trait in sheet.player.traits]
            self.trait.offer([("", "None"), *traits])

    def _check(self) -> None:
        command = CheckEnd(self.player.value, self.attribute.value, self.trait.value, self.cause.text())
        self.notice.say()
        self._bridge.send(command, lambda _: self.cause.clear(), self.notice.say)
