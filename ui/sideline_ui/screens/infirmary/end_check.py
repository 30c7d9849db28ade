"""Making an END check, with its odds shown first."""

from PySide6.QtWidgets import QFormLayout, QWidget

from sideline.rules import injuries
from sideline.rules.d20_tables import TableRoll
from sideline.rules.players import Sheet
from sideline.services.league.injuries import CheckEnd
from sideline.services.reports import choices
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Notice, allow, button, column, field_label
from sideline_ui.widgets.fields import Picker, TextBox
from sideline_ui.widgets.rolls import EndChecks, TableView


class EndCheckPanel(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.sheets: dict[int, Sheet] = {}
        self.player = Picker("Player")
        self.attribute = Picker("Attribute at risk")
        self.trait = Picker("Trait used")
        self.cause = TextBox("What happened", "Optional")
        self.odds = TableView()
        self.checks = EndChecks(bridge)
        self.checks.changed.connect(self._show_odds_or_checks)
        self.notice = Notice()
        self.go = button("Make the END check", self._check, "primary")
        self.player.picked.connect(self._show_odds)
        self.player.picked.connect(lambda: self.checks.clear())
        self.cause.returnPressed.connect(self.go.click)
        fields = QFormLayout()
        fields.setSpacing(6)
        fields.addRow(field_label("Player"), self.player)
        fields.addRow(field_label("At risk"), self.attribute)
        fields.addRow(field_label("Trait"), self.trait)
        fields.addRow(field_label("Cause"), self.cause)
        self.setLayout(column(fields, self.odds, self.checks, self.notice, self.go))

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
        self.checks.clear()
        self._show_odds()

    def _show_odds(self) -> None:
        sheet = self.sheets.get(self.player.value)
        for control in (self.player, self.attribute, self.trait, self.cause, self.go):
            allow(control, None if sheet else "There are no players yet. Add some on the Roster screen.")
        self._show_odds_or_checks()
        if sheet:
            self.odds.show_roll(TableRoll(injuries.check_ask(sheet.player.name, sheet.current("END"))))
            self.attribute.offer((name, f"{name} (now {sheet.current(name)})") for name in sheet.ratings.attributes)
            traits = [(trait.name, trait.name) for trait in sheet.player.traits]
            self.trait.offer([("", "None"), *traits])

    def _show_odds_or_checks(self) -> None:
        self.odds.setVisible(self.player.value in self.sheets and not self.checks.shown)

    def _check(self) -> None:
        command = CheckEnd(self.player.value, self.attribute.value, self.trait.value, self.cause.text())
        self.notice.say()
        self._bridge.send(command, lambda _: self.cause.clear(), self.notice.say)
