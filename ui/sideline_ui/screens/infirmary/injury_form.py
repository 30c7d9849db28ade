"""The form in which the GM adds an injury, or changes one."""

from dataclasses import replace
from datetime import timedelta

from PySide6.QtWidgets import QCheckBox, QWidget

from sideline.rules.injuries import Injury
from sideline.rules.players import Player
from sideline.rules.wording import count
from sideline.services.league.injuries import SaveInjury
from sideline.services.reports import choices
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Label, allow, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.fields import DateBox, Picker, TextBox


class InjuryForm(Form):
    def __init__(self, parent: QWidget, bridge: Bridge, injury: Injury, players: list[Player]) -> None:
        title = "Edit the injury" if injury.id else "Add an injury"
        super().__init__(parent, title, "Save", lambda: self.send(bridge, SaveInjury(self._edited(injury))))
        campaign = bridge.store.campaign
        self.player = Picker("Player", choices.players_for_an_injury(players))
        self.player.show_value(injury.player_id)
        nagging = [(name, f"▲ Nagging: {name} −1") for name in campaign.ratings.attributes]
        self.kind = Picker("Injury", [*nagging, ("", "✚ Serious: sidelined")])
        self.kind.show_value(injury.attribute)
        self.day = DateBox("Hurt on", injury.day)
        self.back_on = DateBox("Back on", injury.back_on or injury.day + timedelta(days=7))
        self.season = QCheckBox("Rest of the season")
        self.length = Label(look="muted")
        self.season.setChecked(injury.kind == "serious" and injury.back_on is None)
        self.trait = TextBox("Trait", text=injury.trait)
        self.cause = TextBox("Cause", text=injury.cause)
        self.is_healed = QCheckBox("Healed on")
        self.healed_on = DateBox("Healed on", injury.healed_on or campaign.today)
        self.is_healed.setChecked(injury.healed_on is not None)
        self.cure = TextBox("Cure", "the GM", injury.cure)
        self.add("Player", self.player)
        self.add("Injury", self.kind)
        self.add("Hurt on", row(self.day, None))
        self.add("Back on", row(self.back_on, self.season, self.length, None))
        self.add("Trait", self.trait)
        self.add("Cause", self.cause)
        self.add("Cure", row(self.is_healed, self.healed_on, Label("by"), self.cure))
        for signal in (
            self.kind.picked,
            self.season.toggled,
            self.is_healed.toggled,
            self.day.changed,
            self.back_on.changed,
        ):
            signal.connect(self._enable_fields)
        self._enable_fields()

    def _enable_fields(self) -> None:
        nagging = "A nagging injury lasts until it is healed." if self.kind.value else None
        whole_season = "Out for the rest of the season." if self.season.isChecked() else None
        allow(self.season, nagging)
        allow(self.back_on, nagging or whole_season)
        days = (self.back_on.last_day - self.day.last_day).days
        self.length.setText(count(days, "day") if self.back_on.isEnabled() and days > 0 else "")
        for field in (self.healed_on, self.cure):
            allow(field, None if self.is_healed.isChecked() else "Tick “Healed on” first.")

    def _edited(self, injury: Injury) -> Injury:
        return replace(
            injury,
            player_id=self.player.value,
            kind="nagging" if self.kind.value else "serious",
            attribute=self.kind.value,
            day=self.day.day,
            back_on=self.back_on.day if self.back_on.isEnabled() else None,
            trait=self.trait.text(),
            cause=self.cause.text(),
            healed_on=self.healed_on.day if self.is_healed.isChecked() else None,
            cure=self.cure.text(),
        )
