"""Advancing several days: asking for the real decks' cards, showing progress, and reporting what happened."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from functools import partial

from PySide6.QtWidgets import QWidget

from sideline.rules.campaign import Team
from sideline.rules.season.card_row import TypedCard
from sideline.rules.wording import short_date
from sideline.services.calendar import days
from sideline.services.reports import card_rows
from sideline.services.reports.card_rows import TypedRow
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.background import progress
from sideline_ui.widgets.dialogs import Report
from sideline_ui.widgets.fields import finish_typing
from sideline_ui.window.advance_form import Advance, AdvanceForm

_MOST_TRAY_LINES = 3  # longer news opens in a report
_MOST_TRAY_LETTERS = 130  # after the headline
_LONGEST_PLAYOFFS = 120  # days
_USUAL_DAYS = 14


class Advancer:
    def __init__(self, window: QWidget, bridge: Bridge) -> None:
        self._window = window
        self._bridge = bridge
        self._store = bridge.store
        self._last_rows: dict[int, TypedRow] = {}  # by team, so that a stop or an Undo loses nothing that was typed

    def start(self, how_many: int, *, decides: bool = False) -> None:
        """Advances so many days. With `decides`, Sideline plays the table's games and chooses who heals."""
        self._start(Advance(min(how_many, days.MOST_DAYS), plays_own=decides, as_suggested=decides))

    def play_the_playoffs(self) -> None:
        self._start(Advance(_LONGEST_PLAYOFFS, plays_own=True, as_suggested=True, to_the_last_game=True))

    def ask_for_date(self) -> None:
        self._form(Advance(_USUAL_DAYS)).open()

    def _start(self, wanted: Advance) -> None:
        finish_typing()
        if self._real_decks():
            self._form(wanted).open_on_cards()
        else:
            self._advance(wanted, {})

    def _real_decks(self) -> dict[Team, Sequence[TypedCard]]:
        """Returns the teams whose cards the table turns, each with those that are typed and not yet turned."""
        if self._bridge.runner.roll_for_me:
            return {}
        decks = {}
        for team in self._store.teams.all():
            if team.at_table:
                row = self._last_rows.get(team.id)
                decks[team] = card_rows.cards_not_turned(self._store, row) if row else ()
        return decks

    def _form(self, wanted: Advance) -> AdvanceForm:
        def go(chosen: Advance, cards: Mapping[int, Sequence[TypedCard]]) -> None:
            self._advance(chosen, cards, form)

        form = AdvanceForm(self._window, self._store, wanted, self._real_decks(), go)
        return form

    def _advance(
        self, wanted: Advance, cards: Mapping[int, Sequence[TypedCard]], form: AdvanceForm | None = None
    ) -> None:
        store = self._store
        today = store.campaign.today
        goal = today + timedelta(wanted.days)
        rows = {team_id: TypedRow(team_id, today, typed) for team_id, typed in cards.items()}
        self._last_rows |= rows

        def on_finished(lines: Sequence[str]) -> None:
            if form:
                form.accept()
            is_long = len(lines) > _MOST_TRAY_LINES or len("".join(lines[1:])) > _MOST_TRAY_LETTERS
            can_go_on = not wanted.to_the_last_game and self._waits_for_the_table(goal)
            if is_long or can_go_on:
                self._report("While the days went by", "\n".join(lines), goal if can_go_on else None)

        def on_refusal(reason: str) -> None:
            if form:
                form.notice.say(reason)
                form.scroll_to(form.notice)
            elif self._waits_for_the_table(goal):
                self._report("Today comes first", reason, goal)
            else:
                self._bridge.refused.emit(reason)

        with progress(form or self._window, "Playing the days…", wanted.days) as show_days_done:
            self._bridge.advance(
                wanted.days,
                show_days_done,
                lambda outcome: on_finished(outcome.said),
                on_refusal,
                plays="all" if wanted.plays_own else "others",
                as_suggested=wanted.as_suggested,
                to_the_last_game=wanted.to_the_last_game,
                rows=cards,
                deck_news=lambda: [line for row in rows.values() for line in card_rows.deck_news(store, row)],
            )

    def _waits_for_the_table(self, goal: date) -> bool:
        """Says whether it is a game or a choice of healing that has stopped the days short of the goal."""
        store = self._store
        return store.campaign.today < goal and bool(days.why_stop(store)) and not store.games.holds_up()

    def _report(self, title: str, text: str, goal: date | None) -> None:
        report = Report(self._window, title, text)
        if goal:
            report.offer(f"Auto-play and heal for me, to {short_date(goal)}", partial(self._auto_play_to, goal))
        report.open()

    def _auto_play_to(self, goal: date) -> None:
        wanted = Advance((goal - self._store.campaign.today).days, plays_own=True, as_suggested=True)
        self._advance(wanted, {team.id: cards for team, cards in self._real_decks().items()})
