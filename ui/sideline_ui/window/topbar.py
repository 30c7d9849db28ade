"""The date, Undo and Redo, and the two clocks that the table moves: the play session and the day."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QMenu, QToolButton

from sideline.rules.refusal import Refusal
from sideline.rules.wording import long_date, short_date, weekday_date
from sideline.services.calendar import days
from sideline.services.engine.runner import Done
from sideline.services.league import cards, sheets
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import (
    Elided,
    Label,
    allow,
    button,
    live_menu,
    menu_button,
    note,
    offer,
    restyle,
    row,
    tip,
)
from sideline_ui.widgets.dialogs import Form, Report, progress
from sideline_ui.widgets.fields import DateBox, finish_typing

_FITS_THE_TRAY = 3
_LONGEST_PLAYOFFS = 120


class TopBar(QFrame):
    def __init__(self, bridge: Bridge, offer_screens: Callable[[QMenu], None]) -> None:
        super().__init__()
        self._bridge = bridge
        self.setObjectName("topbar")
        self.date, self.day, self.saved = Elided(look="title"), Label(look="muted"), Label()
        self.screens = menu_button("", offer_screens)
        self.screens.hide()
        self.undo, self.redo = button("", bridge.undo), button("↷", bridge.redo)
        why = "A new evening at the table: every trait point comes back."
        self.play_session = button("Start play session", self.start_play_session, why=why)
        self.next_day = QToolButton()
        self.next_day.setText("Next day")
        self.next_day.setProperty("look", "primary")
        self.next_day.setToolTip(tip("Start the next day and turn its card (Ctrl+D)"))
        for each in (self.undo, self.redo, self.play_session, self.next_day):
            # A click leaves the keyboard with the screen, whose own keys must go on working.
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            each.pressed.connect(finish_typing)
        self.next_day.setPopupMode(QToolButton.ToolButtonPopupMode.MenuButtonPopup)
        self.next_day.setMenu(live_menu(self.next_day, self.offer_many_days))
        self.next_day.clicked.connect(self.start_next_day)
        layout = row(
            self.screens,
            self.date,
            self.day,
            None,
            self.saved,
            self.undo,
            self.redo,
            self.play_session,
            self.next_day,
            spacing=10,
        )
        layout.setContentsMargins(16, 9, 14, 9)
        self.setLayout(layout)
        self._today = bridge.store.campaign.today
        bridge.asked.connect(self._refresh)
        bridge.finished.connect(self._on_finished)
        self._refresh()

    def start_next_day(self) -> None:
        finish_typing()
        self._bridge.next_day()

    def start_play_session(self) -> None:
        from sideline.services.league.traits import StartPlaySession  # a start does not need it

        finish_typing()
        self._bridge.send(StartPlaySession())

    def offer_many_days(self, menu: QMenu) -> None:
        store = self._bridge.store
        note(menu, "Sideline draws the cards, and stops for your games and your healing.")
        for how_many in (3, 7, 30):
            offer(menu, f"Advance {how_many} days", partial(self._advance, how_many, offers=True))
        returns = (each.out_until for each in sheets.sheets(store, self._bridge.team_id))
        first = min((day for day in returns if day and day != "season"), default=None)
        wait = (first - store.campaign.today).days if first else 0
        when = f" ({long_date(first)})" if first else ""
        nobody = None if first else "Nobody on this team has a return date."
        offer(menu, f"Advance until someone is back{when}", partial(self._advance, wait), nobody)
        today, team_id = store.campaign.today, self._bridge.team_id
        coming = store.fixtures.next_for(team_id) if team_id else None
        why_not = (
            "This team has no game to come."
            if not coming
            else "Its next game is due now."
            if coming.day <= today
            else None
        )
        offer(
            menu,
            "Advance to the next game",
            partial(self._advance, (coming.day - today).days if coming else 0),
            why_not,
        )
        has_end = store.fixtures.last_day(store.campaign.season.number)
        left = days.days_to_the_end(store) if has_end else 0
        why_not = None if left else "The regular season is over." if has_end else "There is no schedule."
        offer(menu, "Advance to the season's end, stopping for my games", partial(self._advance, left), why_not)
        offer(menu, "Auto-play to the season's end", partial(self._advance, left, decides=True), why_not)
        if store.campaign.season.seeds and store.fixtures.any_unplayed():
            offer(
                menu,
                "Auto-play the playoffs",
                partial(self._advance, _LONGEST_PLAYOFFS, decides=True, to_the_last_game=True),
            )
        offer(menu, "Advance to a date…", self._ask_for_date)

    def _advance(
        self,
        how_many: int,
        form: Form | None = None,
        *,
        decides: bool = False,
        offers: bool = False,
        to_the_last_game: bool = False,
    ) -> None:
        """With `offers`, a stop for the table's game or healing comes with the choice to leave that to the app."""
        store = self._bridge.store
        goal = store.campaign.today + timedelta(min(how_many, days.MOST_DAYS))

        def tell(lines: Sequence[str], otherwise: Callable[[str], object] | None = None) -> None:
            left = (goal - store.campaign.today).days
            can_go_on = offers and left > 0 and bool(days.why_stop(store)) and not store.games.is_unfinished()
            if form and (can_go_on or not otherwise):
                form.accept()
            if can_go_on or len(lines) > _FITS_THE_TRAY:
                report = Report(
                    self.window(), "While the days went by" if not otherwise else "Today comes first", "\n".join(lines)
                )
                if can_go_on:
                    report.offer(
                        f"Auto-play and heal for me, to {short_date(goal)}", partial(self._advance, left, decides=True)
                    )
                report.open()
            elif otherwise:
                otherwise(lines[0])

        finish_typing()
        with progress(self.window(), "Playing the days…", how_many) as on_progress:
            self._bridge.advance(
                how_many,
                lambda gone: on_progress(gone) and (not to_the_last_game or store.fixtures.any_unplayed()),
                lambda outcome: tell(outcome.said),
                lambda why: tell([why], form.notice.say if form else self._bridge.refused.emit),
                decides=decides,
            )

    def _ask_for_date(self) -> None:
        today = self._bridge.store.campaign.today
        until = DateBox("Advance to", today + timedelta(days=14))

        def submit() -> None:
            if until.day <= today:
                raise Refusal(f"Choose a day after today, {long_date(today)}. Undo goes back.")
            self._advance((until.day - today).days, form, offers=True)

        form = Form(self.window(), "Advance to a date", "Advance", submit)
        form.add("Advance to", until)
        form.add(
            "", Label("Sideline draws the cards, and stops early for your games and your healing.", "muted", wraps=True)
        )
        form.open()

    def _on_finished(self, done: Done) -> None:
        """A new day shows its card, and first any that leaves a choice to make."""
        was, self._today = self._today, self._bridge.store.campaign.today
        if self._today > was:
            if choices := cards.waiting(self._bridge.store):
                self._bridge.show_team(choices[0].draw.team_id)
            self._bridge.screen_wanted.emit("today", None)

    def _refresh(self) -> None:
        campaign, runner = self._bridge.store.campaign, self._bridge.runner
        why = self._bridge.store.why_read_only
        self.saved.setText("Viewing only" if why else "All saved")
        self.saved.setToolTip(tip(why or f"Every action is saved at once, to {self._bridge.store.path}"))
        restyle(self.saved, "look", "hurt" if why else "muted")
        self.date.setText(weekday_date(campaign.today))
        last = self._bridge.store.fixtures.last_day(campaign.season.number)
        of = f" of {(last - campaign.season.start).days + 1}" if last and last >= campaign.today else ""
        self.day.setText(f"Day {campaign.day_number}{of}")
        undo, redo = runner.step_name(redo=False), runner.step_name(redo=True)
        self.undo.setText(f"↶ Undo {undo or ''}".strip())
        self.redo.setText(f"↷ Redo {redo}" if redo else "↷")
        self.redo.setAccessibleName(f"Redo {redo or ''}".strip())
        allow(self.undo, None if undo else "There is nothing to undo.")
        allow(self.redo, None if redo else "There is nothing to redo.")
