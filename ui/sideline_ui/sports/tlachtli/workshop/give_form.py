"""Giving one suit to many pilots."""

from PySide6.QtWidgets import QWidget

from sideline.rules.suit_costs import cost_of
from sideline.rules.suits import Suit
from sideline.rules.wording import count
from sideline.services.league.suit_designs import GiveSuit
from sideline.services.sports.tlachtli import workshop
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Label, allow, button, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.fields import Picker
from sideline_ui.widgets.suit_form import describe_suit
from sideline_ui.widgets.table import Cell, Column, Table

_COLUMNS = (
    Column("Pilot", 20, 2),
    Column("Team", 16, 1),
    Column("Position", 9),
    Column("Suit now", 20, 1),
    Column("Cost", 5, is_figure=True),
)


class GiveForm(Form):
    def __init__(self, parent: QWidget, bridge: Bridge, suit: Suit, team_id: int) -> None:
        super().__init__(parent, f"Give {suit.name} to pilots", "Give", self._give)
        self._bridge = bridge
        self._suit = suit
        self._pilots = workshop.pilot_rows(bridge.store, suit, team_id)
        teams = dict.fromkeys(pilot.team for pilot in self._pilots)
        self.team = Picker("Team", [(None, "Every team"), *((team, team) for team in teams)], 20)
        self.team.picked.connect(self._list_pilots)
        self.table = Table("Pilots to give it to", names_select=True)
        self.table.allow_many()
        self.table.setMinimumHeight(320)
        self.table.chosen.connect(self._show_choice)
        self.table.opened.connect(self.ok.click)
        self.warning = Label(look="hurt", wraps=True)
        self.add("", Label(describe_suit(suit), "muted", wraps=True))
        choose_all = button("Choose all", self.table.selectAll, "small")
        self.add("", row(self.team, choose_all, None, Label("Ctrl or Shift chooses several", "muted")))
        self.add("", self.table)
        self.add("", self.warning)
        self.setMinimumWidth(720)
        self._list_pilots()

    def _list_pilots(self) -> None:
        listed = [pilot for pilot in self._pilots if self.team.value in (None, pilot.team)]
        rows = [(pilot.player.id, _cells(pilot)) for pilot in listed]
        self.table.fill(_COLUMNS, rows, "There are no pilots yet. Add some on the Roster screen.")
        self._show_choice()

    def _show_choice(self) -> None:
        keys = set(self.table.selected_keys)
        changing = [pilot.player for pilot in self._pilots if pilot.player.id in keys and not pilot.wears_it]
        self.ok.setText(f"Give to {count(len(changing), 'pilot')}" if changing else "Give")
        allow(self.ok, None if changing else "Choose a pilot who does not wear it yet.")
        self.warning.setText(workshop.mid_match_warning(self._bridge.store, changing))
        self.warning.setVisible(bool(self.warning.text()))
        self.notice.say()

    def open(self) -> None:
        super().open()
        self.table.setFocus()

    def _give(self) -> None:
        self.send(self._bridge, GiveSuit(self._suit, tuple(self.table.selected_keys)))


def _cells(pilot: workshop.PilotRow) -> list[Cell]:
    player = pilot.player
    played_by = [(player.played_by, "plain")] if player.played_by else []
    who = [Cell(player.name, marks=played_by), Cell(pilot.team), Cell(player.position)]
    if not player.suit:
        return [*who, Cell("No suit", "muted"), Cell(order=0)]
    marks = []
    if pilot.wears_it:
        marks.append(("wears it", "good"))
    elif pilot.why_not:
        marks.append(("too dear", "serious"))
    cost = cost_of(player.suit)
    suit_now = Cell(player.suit.name, tip=pilot.why_not or describe_suit(player.suit), marks=marks)
    return [*who, suit_now, Cell(str(cost), order=cost)]
