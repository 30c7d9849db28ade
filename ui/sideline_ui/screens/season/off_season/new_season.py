"""The next season's first day and length: as the off-season's last step, or as one form that skips it."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QWidget

from sideline.rules.season.schedule import MOST_GAMES
from sideline.rules.wording import count, listed, short_date, tallied
from sideline.services.calendar import seasons
from sideline.services.calendar.off_season.commands import FinishOffSeason
from sideline.services.engine.command import Command
from sideline.services.league.careers import StartCareers
from sideline.services.reports import season_end
from sideline_ui.bridge import Bridge
from sideline_ui.screens.season.off_season.step import StepPage
from sideline_ui.widgets.background import long_work
from sideline_ui.widgets.basics import Label, button, card, field_label, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.fields import DateBox, NumberBox

_MOST_NAMES = 12


class NewSeasonFields:
    def __init__(self, bridge: Bridge, add_row: Callable[[str, QWidget], object], *, has_off_season: bool) -> None:
        self._bridge = bridge
        self._has_off_season = has_off_season
        self.start = DateBox("It starts on", seasons.suggested_start(bridge.store))
        games = season_end.regular_games(bridge.store, bridge.team_id)
        self.games = NumberBox("Games for each team", 0, MOST_GAMES, games)
        self.preview = Label(wraps=True)
        self.preview.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.start.changed.connect(lambda: self.show_preview())
        add_row("It starts on", self.start)
        if has_off_season or len(bridge.store.teams.all()) > 1:
            add_row("Games for each team", self.games)
        add_row("", self.preview)

    def show_preview(self) -> None:
        store = self._bridge.store
        over_the_break = season_end.off_season(store, self._bridge.team_id, self.start.last_day)
        self.preview.setText(_describe(over_the_break, has_off_season=self._has_off_season))


def _describe(off_season: season_end.OffSeason, *, has_off_season: bool) -> str:
    healed = tallied(f"{name} ({injury})" for name, injury in off_season.healed_on_team)
    out = [f"{name} (back {short_date(day)})" for name, day in off_season.still_out]
    lines = [
        f"Heals: {count(off_season.healed_in_league, 'injury', 'injuries')} in the league.",
        f"On this team: {listed(healed[:_MOST_NAMES]) or 'none'}.",
        f"Carries over: {listed(out[:_MOST_NAMES]) or 'no injury'}.",
        "Traits are refilled, and every deck is shuffled.",
    ]
    if not has_off_season:
        lines.append("Rosters and ratings stay.")
    if off_season.dropped_games:
        ending = ", with no champion." if off_season.has_playoffs else "."
        lines.append(f"{count(off_season.dropped_games, 'unplayed game')} will be dropped{ending}")
    return "\n".join(lines)


class ScheduleStep(StepPage):
    advice = "Choose the first day and the length. With 0 games, the schedule can be made later."

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        number = self.store.campaign.season.number + 1
        self.verb = f"Start season {number}"
        layout = QFormLayout()
        layout.setSpacing(12)

        def add(label: str, field: QWidget) -> None:
            layout.addRow(field_label(label), field)

        self.fields = NewSeasonFields(bridge, add, has_off_season=True)
        self.fields.games.setFixedWidth(self.fields.start.width())
        self.arrange(card("", Label(f"Season {number}", "headline"), layout, None))

    def refresh(self, *, is_done: bool) -> None:
        self.fields.show_preview()

    def command(self) -> Command:
        return FinishOffSeason(self.fields.start.day, self.fields.games.value())


def ask_for_next_season(parent: QWidget, bridge: Bridge, show_off_season: Callable[[], object]) -> None:
    """Opens the form of a campaign with no careers, or with only one team. It offers the off-season instead."""

    def submit() -> None:
        with long_work(form, "Starting the next season…"):
            form.send(bridge, seasons.NextSeason(fields.start.day, fields.games.value()))

    def go_to_off_season() -> None:
        form.accept()
        show_off_season()

    def switch_on_careers() -> None:
        form.send(bridge, StartCareers(), lambda _: show_off_season())

    form = Form(parent, "The next season", "Start it", submit)
    fields = NewSeasonFields(bridge, form.add, has_off_season=False)
    fields.show_preview()
    if bridge.store.campaign.house_rules.careers:
        offer = Label("In the off-season, players can grow, decline and retire first.", "muted", wraps=True)
        instead = button("Go to the off-season", go_to_off_season, "small")
    else:
        offer = Label("With careers, players age, grow and retire between seasons.", "muted", wraps=True)
        instead = button("Switch on careers", switch_on_careers, "small")
    form.add("", row(offer, instead, grows=offer))
    form.setMinimumWidth(560)
    form.open()
