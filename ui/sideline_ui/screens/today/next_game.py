"""The team's next game, or else what to do so as to have one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from sideline.rules.season.standings import bracket
from sideline.rules.wording import count, short_date
from sideline_ui.bridge import Bridge
from sideline_ui.widgets import team_forms
from sideline_ui.widgets.basics import Elided, Label, button, card, row
from sideline_ui.widgets.fixtures import SettleButtons, make_schedule


class NextGame(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.bridge, self.store = bridge, bridge.store
        self.game, self.when, self.settle = Elided(look="title"), Elided(look="caption"), SettleButtons(bridge)
        self.state, self.season = (
            Label(look="bold", wraps=True),
            button("", lambda: self._next_step(), "primary"),
        )
        self.pack = button(
            "Print pack…", self._print_pack, "small", "Tonight's pack: all that the next game needs on paper"
        )
        self.setLayout(
            row(
                card(
                    "",
                    row(self.when, None, self.pack),
                    self.game,
                    self.settle,
                    row(self.state, self.season, grows=self.state),
                )
            )
        )

    def _print_pack(self) -> None:
        self.bridge.screen_wanted.emit("print", None)
        self.bridge.pack_wanted.emit()

    def show_team(self, team_id: int) -> None:
        has_own = any(each.at_table for each in self.store.teams.all())
        fixture, today = self.store.fixtures.next_for(team_id), self.store.campaign.today
        fixture = fixture if has_own or self.store.campaign.day_number > 1 else None
        for part in (self.game, self.settle, self.state, self.season):
            part.setVisible((part in (self.game, self.settle)) == (fixture is not None))
        if not fixture:
            self.when.setText(f"SEASON {self.store.campaign.season.number}")
            self._offer_next_step(team_id, has_own=has_own)
        else:
            days = (fixture.day - today).days
            when = (
                "today"
                if days == 0
                else "overdue"
                if days < 0
                else f"{short_date(fixture.day)}, in {count(days, 'day')}"
            )
            title = "Next game"
            if fixture.series is not None:
                series = bracket(self.store.campaign.season, self.store.fixtures.of(fixture.season))[fixture.series]
                title = "{}, {}–{}".format(series.title, *series.wins[:: 1 if series.teams[0] == team_id else -1])
            self.when.setText(f"{title} · {when}".upper())
            other = self.store.teams.get(fixture.seen_by(team_id)[2]).name
            self.game.setText(f"Home to {other}" if fixture.home_id == team_id else f"Away at {other}")
            self.settle.show_fixture(fixture)

    def _offer_next_step(self, team_id: int, *, has_own: bool) -> None:
        from sideline.services.calendar import seasons  # a usual start does not need it

        state, step = seasons.state(self.store, team_id), "Season"
        self._next_step: Callable[[], object] = partial(self.bridge.screen_wanted.emit, "season", None)
        if not has_own:
            state, step, self._next_step = "Your own team is missing.", "Import it…", self.bridge.import_wanted.emit
        elif len(self.store.teams.all()) < 2:
            state, step = "There is nobody to play yet.", "Add an opponent…"
            self._next_step = partial(team_forms.add_team, self.window(), self.bridge, then_show_it=False)
        elif not seasons.is_scheduled(self.store, team_id) and not self.store.campaign.season.seeds:
            step, self._next_step = "Make a schedule…", partial(make_schedule, self.window(), self.bridge)
        self.state.setText(state)
        self.season.setText(step)
