"""A team's home court, on the Club screen."""

from PySide6.QtWidgets import QWidget

from sideline.services.sports.tlachtli import courts, home_courts
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Label, caption, frame, row
from sideline_ui.widgets.fields import Picker


class HomeCourt(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._team_id = 0
        self.court = Picker("Home court", letters=22)
        self.words = Label(look="muted", wraps=True)
        self.court.picked.connect(self._choose)
        line = row(caption("Home court"), self.court, self.words, grows=self.words)
        self.setLayout(row(frame(line, "card", (14, 6))))

    def show_team(self, team_id: int) -> None:
        store = self._bridge.store
        self._team_id = team_id
        self.court.offer([("", "None"), *((key, drawn.name) for key, drawn in courts.maps(store).items())])
        self.court.show_value(store.teams.get(team_id).home_court)
        venue = home_courts.venue(store, team_id)
        self.words.setText(venue.why_not_home or f"Its home matches are auto-played on {venue.court.name}.")

    def _choose(self, key: str) -> None:
        self._bridge.send(home_courts.SetHomeCourt(self._team_id, key))
        self.show_team(self._team_id)  # a refusal leaves the old court
