"""The off-season's steps in a row, the page of one of them, and the button that goes on."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget, QWidget

from sideline.rules.careers.steps import STEPS, TITLES, Step
from sideline.rules.refusal import Refusal
from sideline.rules.wording import count
from sideline.services.calendar.off_season.commands import FinishOffSeason
from sideline.services.engine.command import Command
from sideline.services.reports import off_season
from sideline_ui.bridge import Bridge
from sideline_ui.screens.season.off_season import club_steps, new_season, player_steps
from sideline_ui.screens.season.off_season.step import StepPage
from sideline_ui.widgets.background import long_work
from sideline_ui.widgets.basics import Elided, Label, Notice, allow, button, card, column, order_tabs, restyle, row
from sideline_ui.widgets.double_click import ignore_double_clicks

_PAGES: dict[Step, type[StepPage]] = {
    "awards": player_steps.AwardsStep,
    "ratings": player_steps.RatingsStep,
    "growth": player_steps.GrowthStep,
    "points": player_steps.PointsStep,
    "retirements": player_steps.RetirementsStep,
    "draft": club_steps.DraftStep,
    "free_agents": club_steps.FreeAgentsStep,
    "schedule": new_season.ScheduleStep,
}
_SHORT_TITLES: dict[Step, str] = {
    **TITLES,
    "ratings": "Ratings",
    "growth": "Growth",
    "points": "Points",
    "draft": "Draft",
    "schedule": "Schedule",
}
_ALL_AS_SUGGESTED = "Takes every step that remains, and starts the next season. One Undo takes it back."


class OffSeasonPage(QWidget):
    """It serves one season, so that a tick is never carried into the next."""

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.pages: dict[Step, StepPage] = {}
        self._next_step = self.shown = off_season.progress(bridge.store).next_step
        self.steps = {step: button("", partial(self._show, step)) for step in STEPS}
        for step_button in self.steps.values():
            step_button.setCheckable(True)
        self.place = Elided(look="caption")
        self.title = Label(look="title")
        self.advice = Label(look="muted", wraps=True)
        self.warning = Label(look="verdict", wraps=True)
        self.notice = Notice()
        self.go_on = button("", self._go_on, "primary")
        self.do_all = button("Do it all as suggested", lambda: self._send(FinishOffSeason()))
        ignore_double_clicks(self.go_on, self.do_all)
        self._stack = QStackedWidget()
        self._options = QStackedWidget()
        heading = column(self.place, self.title, spacing=2)
        buttons = (self.warning, self.notice, self.go_on, self.do_all)
        side = card("", heading, self.advice, self._options, *buttons, grows=self._options)
        side.setFixedWidth(280)
        body = row(self._stack, side, spacing=10, grows=self._stack)
        self.setLayout(column(row(*self.steps.values(), spacing=4), body, spacing=10, grows=body))

    def refresh(self) -> None:
        progress = off_season.progress(self._bridge.store)
        order = [step for step, _, _ in progress.steps]
        self._follow(progress.next_step, order)
        is_done = self.shown != progress.next_step
        page = self._page_of(self.shown)
        page.refresh(is_done=is_done)
        self._stack.setCurrentWidget(page)
        self._options.setCurrentWidget(page.options)
        for step, step_button in self.steps.items():
            step_button.setVisible(step in order)
        self._show_steps(progress)
        place = f"STEP {order.index(self.shown) + 1} OF {len(order)}"
        self.place.setText(f"{place} · DONE" if is_done else place)
        self.title.setText(TITLES[self.shown])
        self.advice.setText(page.advice)
        warning = progress.why_not or ""
        if progress.unplayed_games and not warning:
            warning = (
                f"The season is not over. The new one will drop {count(progress.unplayed_games, 'unplayed game')}."
            )
        self.warning.setText(warning)
        self.warning.setVisible(bool(warning))
        self.go_on.setText(f"Next: {TITLES[progress.next_step]}" if is_done else page.verb)
        is_picking = self.shown == "draft" and not is_done  # the page has the main button
        restyle(self.go_on, "look", "" if is_picking else "primary")
        allow(self.go_on, None if is_done else progress.why_not)
        is_last = progress.next_step == "schedule"
        allow(self.do_all, "Only the schedule is left." if is_last else progress.why_not, _ALL_AS_SUGGESTED)
        order_tabs(self)

    def _follow(self, next_step: Step, order: list[Step]) -> None:
        """Moves with a step that was taken or undone. One that has just been taken stays, if it has a result to see."""
        if self.shown not in order:  # the last player character has gone
            self.shown = next_step
        if next_step == self._next_step:
            return
        was_just_taken = order.index(next_step) == order.index(self.shown) + 1 and self.shown == self._next_step
        if not (was_just_taken and self._page_of(self.shown).has_result):
            self.shown = next_step
        self._next_step = next_step
        self.notice.say()

    def _page_of(self, step: Step) -> StepPage:
        if step not in self.pages:
            page = self.pages[step] = _PAGES[step](self._bridge)
            self._stack.addWidget(page)
            self._options.addWidget(page.options)
        return self.pages[step]

    def _show_steps(self, progress: off_season.Progress) -> None:
        for number, (step, title, state) in enumerate(progress.steps, 1):
            step_button = self.steps[step]
            mark = {"done": "✓", "next": "▸", "later": str(number)}[state]
            step_button.setText(f"{mark}  {_SHORT_TITLES[step]}")
            step_button.setAccessibleName(f"Step {number}, {title}: {state}")
            step_button.setChecked(step == self.shown)
            allow(step_button, f"“{TITLES[progress.next_step]}” comes first." if state == "later" else None, title)

    def _show(self, step: Step) -> None:
        self.shown = step
        self.notice.say()
        with long_work(self, "Reading the season…"):
            self.refresh()

    def _go_on(self) -> None:
        if self.shown != self._next_step:
            self._show(self._next_step)
            return
        try:
            command = self.pages[self.shown].command()
        except Refusal as refusal:
            self.notice.say(str(refusal))
        else:
            self._send(command)

    def _send(self, command: Command) -> None:
        self.notice.say()
        with long_work(self, "Working through the off-season…"):
            self._bridge.send(command, on_refusal=self.notice.say)
