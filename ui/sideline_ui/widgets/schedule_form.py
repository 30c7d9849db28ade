"""Making a schedule: its length, its dates, its series and its divisions."""

from datetime import timedelta

from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from sideline.rules.campaign import Division
from sideline.rules.house_rules import OPTIONS
from sideline.rules.season.divisions import MOST_DIVISIONS
from sideline.rules.season.schedule import MOST_GAMES
from sideline.rules.season.series import SHORTEST_SEASON
from sideline.services.calendar import schedule
from sideline.services.league.sheets import team_names
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.background import long_work
from sideline_ui.widgets.basics import Elided, Label, allow, column, frame, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.fields import DateBox, NumberBox, Picker, TextBox

_USUAL_NAMES = ("East", "West", "North", "South", "Central", "Coast", "Lakes", "Hills")
_NAMES_IN_A_ROW = 4
_TEAMS_IN_A_ROW = 3


class DivisionsEditor(QWidget):
    """Each division's name, and each team's division."""

    def __init__(self, teams: dict[int, str], divisions: tuple[Division, ...]) -> None:
        super().__init__()
        self._number = 0
        names = [division.name for division in divisions]
        names += [name for name in _USUAL_NAMES if name not in names]
        self.names = [TextBox(f"Division {place + 1}", text=names[place]) for place in range(MOST_DIVISIONS)]
        self.pickers = {team_id: Picker(f"Division of {name}") for team_id, name in teams.items()}
        names_grid = QGridLayout()
        for place, box in enumerate(self.names):
            box.textEdited.connect(self._offer_names)
            names_grid.addWidget(box, *divmod(place, _NAMES_IN_A_ROW))
        teams_grid = QGridLayout()
        teams_grid.setHorizontalSpacing(18)
        for place, (team_id, picker) in enumerate(self.pickers.items()):
            label = Elided(teams[team_id])
            label.setFixedWidth(150)
            teams_grid.addWidget(frame(row(picker, label, None)), *divmod(place, _TEAMS_IN_A_ROW))
        self.setLayout(column(names_grid, teams_grid, spacing=12))
        self.split(len(divisions))
        for place, division in enumerate(divisions):
            for team_id in division.team_ids:
                self.pickers[team_id].show_value(place)

    def split(self, number: int) -> None:
        """Shares the teams out evenly among so many divisions."""
        self._number = number
        for place, box in enumerate(self.names):
            box.setVisible(place < number)
        self._offer_names()
        for place, picker in enumerate(self.pickers.values()):
            picker.show_value(place * number // len(self.pickers))

    def _offer_names(self) -> None:
        for picker in self.pickers.values():
            picker.offer(enumerate(box.text() for box in self.names[: self._number]))

    @property
    def divisions(self) -> tuple[Division, ...]:
        return tuple(
            Division(box.text(), tuple(team_id for team_id, picker in self.pickers.items() if picker.value == place))
            for place, box in enumerate(self.names[: self._number])
        )


class ScheduleForm(Form):
    def __init__(self, parent: QWidget, bridge: Bridge) -> None:
        super().__init__(parent, "Make a schedule", "Make it", self._make)
        self._bridge = bridge
        campaign = bridge.store.campaign
        usual_games = schedule.games_each(bridge.store) or campaign.sport.usual_season_length
        self.games = NumberBox("Games for each team", 1, MOST_GAMES, usual_games)
        self.first = DateBox("From", campaign.today)
        self.has_end = QCheckBox("Ending by")
        self.last = DateBox("Ending by", campaign.today + timedelta(days=180))
        self.last.changed.connect(lambda: self.has_end.setChecked(True))
        self.add("Games for each team", row(self.games, None))
        self.add("From", row(self.first, self.has_end, self.last, None))
        note = "The games are the season's total. Those that have been played stay and count. The rest are replaced."
        self.series: Picker | None = None
        if campaign.sport.plays_series:
            self.series = Picker("Opponents", OPTIONS["series"].choices, 26)
            self.series.show_value(campaign.house_rules.series)
            self.add("Opponents", row(self.series, None))
            note += f" A season of fewer than {SHORTEST_SEASON} games has no series."
        self._add_divisions()
        self.add("", Label(note, "muted", wraps=True))

    def _add_divisions(self) -> None:
        teams = team_names(self._bridge.store)
        divisions = schedule.current_divisions(self._bridge.store)
        numbers = range(2, min(MOST_DIVISIONS, len(teams) // 2) + 1)
        number = Picker("Divisions", [(0, "None"), *((number, str(number)) for number in numbers)])
        number.show_value(len(divisions))
        why = "Teams play their own division more, and its winner has a place in the playoffs."
        allow(number, None if numbers else "Divisions need at least four teams.", why)
        self.editor = DivisionsEditor(teams, divisions)
        self.add("Divisions", row(number, None))
        self.add("", self.editor)
        self.fields.setRowVisible(self.editor, bool(divisions))
        number.picked.connect(self._split)

    def _split(self, number: int) -> None:
        self.editor.split(number)
        self.fields.setRowVisible(self.editor, number > 0)

    def _make(self) -> None:
        first = self.first.day
        last = self.last.day if self.has_end.isChecked() else None
        in_series = self.series.value if self.series else None
        command = schedule.MakeSchedule(self.games.value(), first, last, self.editor.divisions, in_series)
        with long_work(self, "Making the schedule…"):
            self.send(self._bridge, command)
