"""The date, Undo and Redo, and the two clocks that the table moves: the play session and the day."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QToolButton

from sideline.rules.wording import long_date, weekday_date
from sideline.services.calendar import days
from sideline.services.calendar.due_games import own_games_due
from sideline.services.engine.runner import Done
from sideline.services.league import cards, sheets
from sideline_ui import theme
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import (
    Elided,
    Label,
    allow,
    button,
    live_menu,
    menu_button,
    offer,
    restyle,
    row,
    tip,
)
from sideline_ui.widgets.double_click import ignore_double_clicks
from sideline_ui.widgets.fields import finish_typing
from sideline_ui.widgets.icons import SPACED_SIZE, icon, spaced_icon
from sideline_ui.window.navigator import Navigator

if TYPE_CHECKING:
    from sideline_ui.window.advancing import Advancer


class TopBar(QFrame):
    def __init__(
        self,
        bridge: Bridge,
        navigator: Navigator,
        open_finder: Callable[[], None],
        offer_screens: Callable[[QMenu], None],
    ) -> None:
        super().__init__()
        self._bridge = bridge
        self._navigator = navigator
        self._unsaved: list[str] = []
        self.setObjectName("topbar")
        self.back = button("", navigator.back, "icon")
        self.forward = button("", navigator.forward, "icon")
        self.finder = button("", open_finder, "icon", "Go to a player, team, game or screen (Ctrl+K)")
        self.back.setAccessibleName("Back")
        self.forward.setAccessibleName("Forward")
        self.finder.setAccessibleName("Go to")
        self.date = Elided(look="title")
        self.day = Label(look="muted")
        self.saved = Label()
        self.screens = menu_button("", offer_screens)
        self.screens.hide()
        self.undo = button("", bridge.undo)
        self.redo = button("", bridge.redo)
        self._held_width = 0  # Redo's, while the pointer is on it or on Undo
        self.undo.installEventFilter(self)
        self.redo.installEventFilter(self)
        self.share = menu_button("Share", self.offer_sharing)
        self.share.setAccessibleName("Share")
        for named in (self.undo, self.redo, self.share):
            named.setObjectName("spaced")
            named.setIconSize(SPACED_SIZE)
        self.share.setToolTip(tip("Share a recap for the group chat, or the league's site"))
        why = "A new evening at the table: every trait point comes back."
        self.play_session = button("Start play session", self.start_play_session, why=why)
        self.next_day = QToolButton()
        self.next_day.setText("Next day")
        self.next_day.setProperty("look", "primary")
        self.next_day.setToolTip(tip("Start the next day and turn its card (Ctrl+D)"))
        steps = (self.back, self.forward, self.finder, self.undo, self.redo)
        for control in (*steps, self.share, self.play_session, self.next_day):
            # A click leaves the keyboard with the screen, whose own keys must go on working.
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            control.pressed.connect(finish_typing)
        self.next_day.setPopupMode(QToolButton.ToolButtonPopupMode.MenuButtonPopup)
        self.next_day.setMenu(live_menu(self.next_day, self.offer_many_days))
        self.next_day.clicked.connect(self.start_next_day)
        ignore_double_clicks(self.next_day)
        layout = row(
            self.screens,
            row(self.back, self.forward, self.finder, spacing=0),
            self.date,
            self.day,
            None,
            self.saved,
            self.undo,
            self.redo,
            self.share,
            self.play_session,
            self.next_day,
            spacing=10,
        )
        layout.setContentsMargins(10, 9, 14, 9)
        self.setLayout(layout)
        self._row = layout
        self.setMinimumWidth(1)  # or a long name in Undo would widen the window before it could be shortened
        self._today = bridge.store.campaign.today
        bridge.asked.connect(self._refresh)
        navigator.moved.connect(self._refresh_back_and_forward)
        bridge.file_changed.connect(self._refresh_saved)
        bridge.finished.connect(self._on_finished)
        bridge.advance_wanted.connect(self._advance)
        self._refresh()

    def start_next_day(self) -> None:
        finish_typing()
        self._bridge.next_day()

    def start_play_session(self) -> None:
        from sideline.services.league import story_cards, traits  # here, to keep start-up quick
        from sideline_ui.widgets.story.dialogs import DealDialog

        finish_typing()
        if story_cards.characters(self._bridge.store):
            DealDialog(self.window(), self._bridge).open()
        else:
            self._bridge.send(traits.StartPlaySession())

    def end_play_session(self) -> None:
        from sideline.services.league.traits import EndPlaySession  # here, to keep start-up quick

        self._bridge.send(EndPlaySession())

    def offer_sharing(self, menu: QMenu) -> None:
        from sideline_ui.window import sharing  # here, to keep start-up quick

        sharing.fill_menu(menu, self.window(), self._bridge)

    def offer_many_days(self, menu: QMenu) -> None:
        """Fills a menu with the ways to advance several days."""
        has_opponents = len(self._bridge.store.teams.all()) > 1
        if has_opponents:
            why_not = None if own_games_due(self._bridge.store) else "None of your games is due."
            offer(menu, "Auto-play my game, and start the next day", partial(self._bridge.next_day, "play"), why_not)
            offer(menu, "Put my game off, and start the next day", partial(self._bridge.next_day, "wait"), why_not)
            menu.addSeparator()
        for how_many in (3, 7, 30):
            offer(menu, f"Advance {how_many} days", partial(self._advance, how_many))
        self._offer_first_return(menu)
        if has_opponents:
            self._offer_next_game(menu)
            self._offer_season_end(menu)
        offer(menu, "Advance to a date…", lambda: self._advancer.ask_for_date())

    def _offer_first_return(self, menu: QMenu) -> None:
        store = self._bridge.store
        returns = (sheet.out_until for sheet in sheets.sheets(store, self._bridge.team_id))
        first_return = min((day for day in returns if day and day != "season"), default=None)
        text = "Advance until someone is back"
        how_many = 0
        why_not = None
        if first_return:
            text += f" ({long_date(first_return)})"
            how_many = (first_return - store.campaign.today).days
        else:
            why_not = "Nobody on this team has a return date."
        offer(menu, text, partial(self._advance, how_many), why_not)

    def _offer_next_game(self, menu: QMenu) -> None:
        store = self._bridge.store
        team_id = self._bridge.team_id
        fixture = store.fixtures.next_for(team_id) if team_id else None
        how_many = (fixture.day - store.campaign.today).days if fixture else 0
        why_not = None
        if not fixture:
            why_not = "This team has no game to come."
        elif how_many <= 0:
            why_not = "Its next game is due now."
        offer(menu, "Advance to the next game", partial(self._advance, how_many), why_not)

    def _offer_season_end(self, menu: QMenu) -> None:
        store = self._bridge.store
        last_day = store.fixtures.last_day(store.campaign.season.number)
        days_left = days.days_to_the_end(store) if last_day else 0
        why_not = None
        if not last_day:
            why_not = "There is no schedule."
        elif not days_left:
            why_not = "The regular season is over."
        offer(menu, "Advance to the season's end, stopping for my games", partial(self._advance, days_left), why_not)
        offer(menu, "Auto-play to the season's end", partial(self._advance, days_left, decides=True), why_not)
        if store.campaign.season.seeds and store.fixtures.any_unplayed():
            offer(menu, "Auto-play the playoffs", lambda: self._advancer.play_the_playoffs())

    @cached_property
    def _advancer(self) -> "Advancer":
        from sideline_ui.window.advancing import Advancer  # here, to keep start-up quick

        return Advancer(self.window(), self._bridge)

    def _advance(self, how_many: int, *, decides: bool = False) -> None:
        self._advancer.start(how_many, decides=decides)

    def _on_finished(self, done: Done) -> None:
        """Goes to Today when a new day has begun, showing the first team whose card leaves a choice to make."""
        day_before = self._today
        self._today = self._bridge.store.campaign.today
        if self._today > day_before:
            if choices := cards.waiting(self._bridge.store):
                self._bridge.show_team(choices[0].draw.team_id)
            self._bridge.screen_wanted.emit("today", None)

    def _refresh(self) -> None:
        self._refresh_saved()
        self._refresh_date()
        self._refresh_undo_and_redo()
        self._refresh_back_and_forward()

    def _refresh_back_and_forward(self) -> None:
        colours = theme.colours()
        for control, name in ((self.back, "arrow-left"), (self.forward, "arrow-right"), (self.finder, "search")):
            control.setIcon(icon(name, colours.ink, colours.edge))
        self.share.setIcon(spaced_icon("share-2", colours.ink, colours.faint))
        before = self._navigator.title_at(-1)
        after = self._navigator.title_at(1)
        allow(self.back, None if before else "There is nothing to go back to.", f"Back to {before} (Alt+←)")
        allow(self.forward, None if after else "There is nothing to go forward to.", f"Forward to {after} (Alt+→)")

    def show_screen_title(self, title: str) -> None:
        self.screens.setText(f"☰ {title}")
        self._fit_titles()

    def show_unsaved(self, entries: list[str]) -> None:
        """Takes what was typed and refused, and is still in its box."""
        self._unsaved = entries
        self._refresh_saved()

    def _refresh_saved(self) -> None:
        store = self._bridge.store
        why_read_only = store.describe_file_change() or store.why_read_only
        if self._unsaved and not why_read_only:
            self.saved.setText(f"{len(self._unsaved)} not saved")
            self.saved.setToolTip(tip("\n".join(("Everything is saved but this:", *self._unsaved))))
            restyle(self.saved, "look", "hurt")
            return
        if store.file_change:
            self.saved.setText("File gone" if store.file_change == "gone" else "File changed")
        else:
            self.saved.setText("Viewing only" if why_read_only else "All saved")
        self.saved.setToolTip(tip(why_read_only or f"Every action is saved at once, to {store.path}"))
        restyle(self.saved, "look", "hurt" if why_read_only else "muted")

    def _refresh_date(self) -> None:
        campaign = self._bridge.store.campaign
        self._today = min(self._today, campaign.today)  # reopening a day's card goes back a day
        self.date.setText(weekday_date(campaign.today))
        text = f"Day {campaign.day_number}"
        last_day = self._bridge.store.fixtures.last_day(campaign.season.number)
        if last_day and last_day >= campaign.today:
            season_length = (last_day - campaign.season.start).days + 1
            text += f" of {season_length}"
        self.day.setText(text)

    def _refresh_undo_and_redo(self) -> None:
        undo = self._bridge.runner.step_name(redo=False)
        redo = self._bridge.runner.step_name(redo=True)
        colours = theme.colours()
        self.undo.setIcon(spaced_icon("undo-2", colours.ink, colours.faint))
        self.redo.setIcon(spaced_icon("redo-2", colours.ink, colours.faint))
        self._undo_title = f"Undo {undo or ''}".strip()
        self._redo_title = f"Redo {redo}" if redo else ""
        self.undo.setAccessibleName(self._undo_title)
        self.redo.setAccessibleName(self._redo_title or "Redo")
        allow(self.undo, None if undo else "There is nothing to undo.", self._undo_title)
        allow(self.redo, None if redo else "There is nothing to redo.", self._redo_title)
        self._fit_titles()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Holds Redo's width under the pointer, so that a second click in one place never lands on the other button."""
        if event.type() in (QEvent.Type.Enter, QEvent.Type.Leave):
            self._held_width = self.redo.width() if event.type() == QEvent.Type.Enter else 0
            self.redo.setMinimumWidth(self._held_width)
            self._fit_titles()
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_titles()

    def _fit_titles(self) -> None:
        """Where the date would be cut short, Redo and then Share give up their words, and at last Undo its name."""
        for undo, redo, share in (
            (self._undo_title, self._redo_title, "Share"),
            (self._undo_title, "", "Share"),
            (self._undo_title, "", ""),
            ("Undo", "", "Share"),
            ("Undo", "", ""),
        ):
            self.undo.setText(undo)
            self.redo.setText(redo)
            if 0 < self._held_width < self.redo.sizeHint().width():
                self.redo.setText("")
            self.share.setText(share)
            if self._row.sizeHint().width() <= self.width():
                return
