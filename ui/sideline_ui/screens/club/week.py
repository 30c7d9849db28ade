"""The next seven days: each one's game, its probable starter, and who comes back."""

from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from sideline.rules.wording import listed, percent, weekday_date
from sideline.services.reports.links import Link
from sideline.services.reports.week import WeekDay, WeekGame, week_ahead
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Elided, card, column, restyle, row, tip
from sideline_ui.widgets.crest import Crest
from sideline_ui.widgets.links import LinkLabel


class DayBox(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("day")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.date = Elided(look="muted")
        self.crest = Crest(18)
        self.game = LinkLabel(look="bold")
        self.detail = LinkLabel()
        self.news = Elided()
        layout = column(
            self.date, row(self.crest, self.game, spacing=5, grows=self.game), self.detail, self.news, spacing=1
        )
        layout.setContentsMargins(8, 5, 6, 5)
        self.setLayout(layout)

    def show_day(self, day: WeekDay, *, is_today: bool) -> None:
        restyle(self, "look", "today" if is_today else "")
        self.date.setText("Today" if is_today else f"{weekday_date(day.day)[:3]} {day.day.day}")
        self.crest.show_look(day.games[0].look if day.games else None)
        opponents = [_against(game, in_full=False) for game in day.games]
        if len(opponents) > 1 and len(set(opponents)) == 1:
            opponents = [f"{opponents[0]} ×{len(opponents)}"]
        no_game = "Not set yet" if day.is_undecided else "Day off"
        self.game.setText(", ".join(opponents) or no_game)
        restyle(self.game, "look", "bold" if day.games else "muted")
        self.detail.setText(", ".join((*(game.result for game in day.games if game.result), *day.starters)))
        self._link(day)
        news = [f"{listed(name.split()[-1] for name in day.back)} back"] if day.back else []
        if day.chance_of_a_cure is not None:
            news.append(f"{percent(day.chance_of_a_cure)} for a cure by now")
        self.news.setText(" · ".join(news))
        restyle(self.news, "look", "good" if day.back else "muted")
        lines = [weekday_date(day.day), *(_against(game, in_full=True) for game in day.games), *news]
        if day.starters:
            lines.append(f"Probable starter: {listed(day.starters)}")
        self.setToolTip(tip("\n".join(lines)))
        self.setAccessibleName(". ".join(lines))

    def _link(self, day: WeekDay) -> None:
        """The first game's opponent leads to their club, and its result to the game."""
        self.game.lead_to(None)
        self.detail.lead_to(None)
        for game in day.games[:1]:
            fixture = game.fixture
            self.game.lead_to(Link("team", fixture.away_id if game.is_home else fixture.home_id, game.opponent))
            self.detail.lead_to(Link("game", fixture.id, game.result) if game.result else None)


def _against(game: WeekGame, *, in_full: bool) -> str:
    return f"{'v' if game.is_home else 'at'} {game.opponent if in_full else game.opponent.split()[-1]}"


class WeekAhead(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._store = bridge.store
        self.days = [DayBox() for _ in range(7)]
        self.setLayout(row(card("The week ahead", row(*self.days))))

    def show_team(self, team_id: int) -> None:
        for box, day in zip(self.days, week_ahead(self._store, team_id), strict=True):
            box.show_day(day, is_today=box is self.days[0])
