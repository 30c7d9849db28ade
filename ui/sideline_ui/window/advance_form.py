"""The form before an advance of several days: how far, what Sideline may decide, and the cards from real decks."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from PySide6.QtWidgets import QCheckBox, QWidget

from sideline.rules.campaign import Team
from sideline.rules.refusal import Refusal
from sideline.rules.season.card_row import BLANK, SHUFFLE, Slot, TypedCard
from sideline.rules.wording import long_date
from sideline.services.engine.command import Store
from sideline.services.reports import card_rows
from sideline_ui.widgets.basics import Elided, Label, Notice, button, column, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.fields import DateBox, TextBox, mark_wrong
from sideline_ui.window.card_strip import CardStrip

_LONGEST_ROW = 2000  # letters, which is a year of cards


class Advance(NamedTuple):
    days: int
    plays_own: bool = False
    as_suggested: bool = False
    to_the_last_game: bool = False  # `days` is then only a limit


class TeamCards(QWidget):
    """One team's field, and the days that it fills."""

    def __init__(self, store: Store, team: Team, kept: Sequence[TypedCard]) -> None:
        super().__init__()
        self._store = store
        self.team = team
        self._days = 0
        self.box = TextBox(f"Cards for {team.name}", "3s 9h 2d", " ".join(map(str, kept)))
        self.box.setMaxLength(_LONGEST_ROW)
        self.box.textChanged.connect(lambda: self.show_days(self._days))
        self.strip = CardStrip()
        self.notice = Notice()
        self.reshuffle = button("", self._reshuffle, "small")
        name = Elided(team.name, "bold")
        name.setMaximumWidth(220)
        mending = row(self.notice, self.reshuffle, grows=self.notice)
        self.setLayout(column(row(name, self.box, grows=self.box), self.strip, mending, spacing=6))

    def show_days(self, days: int) -> None:
        self._days = days
        self.strip.show_days(
            card_rows.card_row(self._store, self.team.id, self.box.text(), days, self.strip.days_in_a_row)
        )
        wrong = self.first_wrong
        fault = wrong.fault if wrong else None
        self.notice.say(fault.reason if fault else "")
        mark_wrong(self.box, fault is not None)
        self.reshuffle.setVisible(bool(fault and fault.shuffle_mends))
        if wrong:
            self.reshuffle.setText(f"Reshuffle and use {wrong.typed.card}")

    @property
    def _slots(self) -> list[Slot]:
        return [day.slot for day in self.strip.days if day.slot]

    @property
    def cards(self) -> list[TypedCard]:
        return [slot.typed for slot in self._slots]

    @property
    def first_wrong(self) -> Slot | None:
        return next((slot for slot in self._slots if slot.fault), None)

    def select_wrong_card(self) -> None:
        if wrong := self.first_wrong:
            self.box.setFocus()
            self.box.setSelection(wrong.start, len(wrong.text))

    def _reshuffle(self) -> None:
        if wrong := self.first_wrong:
            self.box.setFocus()
            self.box.setCursorPosition(wrong.start)
            self.box.insert(f"{SHUFFLE} ")
            self.box.end(False)


class AdvanceForm(Form):
    def __init__(
        self,
        parent: QWidget,
        store: Store,
        wanted: Advance,
        kept: Mapping[Team, Sequence[TypedCard]],
        go: Callable[[Advance, dict[int, list[TypedCard]]], object],
    ) -> None:
        """`kept` has the teams whose cards can be typed, each with those that an earlier advance did not reach."""
        super().__init__(parent, "Advance", "Advance", self._advance)
        self._store = store
        self._today = store.campaign.today
        self._wanted = wanted
        self._go = go
        self.until = DateBox("Advance to", self._today + timedelta(wanted.days))
        self.plays_own = QCheckBox("Auto-play my games")
        self.as_suggested = QCheckBox("Choose who heals for me")
        self.plays_own.setChecked(wanted.plays_own)
        self.as_suggested.setChecked(wanted.as_suggested)
        self.stop = Label(look="bold", wraps=True)
        self.teams = [TeamCards(store, team, cards) for team, cards in kept.items()]
        self._lay_out()
        self.until.changed.connect(self._show_days)
        self.plays_own.toggled.connect(self._show_days)
        self._show_days()

    def _lay_out(self) -> None:
        if self._wanted.to_the_last_game:
            self.add("", row(Label("Auto-play to the last game.", "bold"), self.as_suggested, None, spacing=16))
        else:
            self.add("Advance to", row(self.until, self.plays_own, self.as_suggested, None, spacing=16))
        self.add("", self.stop)
        if self.teams:
            each = "hurt player, day by day" if self._store.campaign.house_rules.card_per_player else "day"
            hint = (
                f"With a real deck, type or paste a card for each {each}. Sideline draws the rest, and tells you "
                f"which they were. Type {BLANK} to leave one to Sideline, and {SHUFFLE} where you shuffled."
            )
            self.add("", Label(hint, "muted", wraps=True))
        for team in self.teams:
            self.add("", team)
        self.setMinimumWidth(620)

    def open_on_cards(self) -> None:
        self.open()
        self.teams[0].box.setFocus()
        self.teams[0].box.end(False)

    def _show_days(self) -> None:
        goal = self.until.last_day
        for team in self.teams:
            team.show_days(max(0, (goal - self._today).days))
        stop = card_rows.early_stop(self._store, goal, plays_own=self.plays_own.isChecked())
        self.stop.setText(stop)
        self.fields.setRowVisible(self.stop, bool(stop))

    def _advance(self) -> None:
        goal: date = self.until.day
        if goal <= self._today:
            raise Refusal(f"Choose a day after today, {long_date(self._today)}. Undo goes back.")
        self._show_days()
        for team in self.teams:
            if team.first_wrong:
                team.select_wrong_card()
                self.scroll_to(team)
                return
        wanted = self._wanted._replace(
            days=(goal - self._today).days,
            plays_own=self.plays_own.isChecked(),
            as_suggested=self.as_suggested.isChecked(),
        )
        self._go(wanted, {team.team.id: team.cards for team in self.teams})
