"""The hall of fame, and who is suggested for it."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from sideline.services.league import crests
from sideline.services.league.hall_of_fame import Induct, RemoveFromHall
from sideline.services.league.portraits import face_of
from sideline.services.reports import hall_of_fame
from sideline.services.reports.hall_of_fame import Plaque
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Elided, Label, Rows, allow, button, caption, card, column, row, scrolled
from sideline_ui.widgets.crest import Crest
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.fields import Picker
from sideline_ui.widgets.links import LinkLabel
from sideline_ui.widgets.portrait import Portrait


class PlaqueLine(QFrame):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.setObjectName("ruled")
        self._bridge = bridge
        self.portrait = Portrait(72)
        self.name = LinkLabel(look="title")
        self.crest = Crest(20)
        self.standing = Elided(look="muted")
        self.teams = Elided(look="muted")
        self.line = Elided()
        self.honours = Label(look="bold", wraps=True)
        self.change = button("", self._change, "small")
        top = row(self.name, self.crest, None, self.change, spacing=6)
        words = column(top, self.standing, self.teams, self.line, self.honours, spacing=1)
        layout = row(self.portrait, words, spacing=12, grows=words)
        layout.setContentsMargins(0, 8, 0, 8)
        self.setLayout(layout)

    def show_plaque(self, plaque: Plaque) -> None:
        store = self._bridge.store
        player = plaque.player
        self._plaque = plaque
        self.portrait.show_face(face_of(store, player.id), player.name)
        self.name.show_name("player", player.name, player.id)
        self.crest.show_look(crests.look_of(store, plaque.team_id) if plaque.team_id else None)
        self.standing.setText(plaque.standing)
        self.teams.setText(plaque.teams)
        self.line.setText(plaque.line)
        self.honours.setText(plaque.honours)
        self.honours.setVisible(bool(plaque.honours))
        self.change.setText("Remove" if plaque.inducted else "Induct")
        self.change.setAccessibleName(f"{self.change.text()} {player.name}")

    def _change(self) -> None:
        player_id = self._plaque.player.id
        self._bridge.send(RemoveFromHall(player_id) if self._plaque.inducted else Induct(player_id))


class HallPage(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.members = Rows(partial(PlaqueLine, bridge))
        self.suggested = Rows(partial(PlaqueLine, bridge))
        self.empty = Label(
            "Nobody is in it yet. The great players will be, once they have retired.", "muted", wraps=True
        )
        self.rule = Label(look="muted", wraps=True)
        self.induct = button("Induct anyone…", self._ask_whom)
        members = scrolled(self.members)
        suggested = scrolled(self.suggested)
        layout = row(
            card("", row(caption("The hall of fame"), None, self.induct), self.empty, members, grows=members),
            card("Suggested", self.rule, suggested, grows=suggested),
            spacing=12,
        )
        layout.setStretch(0, 6)
        layout.setStretch(1, 5)
        self.setLayout(layout)

    def refresh(self) -> None:
        store = self._bridge.store
        members = hall_of_fame.members(store)
        suggested = hall_of_fame.suggested(store)
        self.empty.setVisible(not members)
        self.rule.setText(hall_of_fame.rule(store) + ("" if suggested else " There is nobody now."))
        allow(self.induct, None if len(store.players.all()) > len(members) else "There is nobody to induct.")
        for lines, plaques in ((self.members, members), (self.suggested, suggested)):
            for line, plaque in zip(lines.take(len(plaques)), plaques, strict=True):
                line.show_plaque(plaque)

    def _ask_whom(self) -> None:
        player = Picker("Player", hall_of_fame.choices(self._bridge.store), 40)
        form = Form(self.window(), "Hall of fame", "Induct", lambda: form.send(self._bridge, Induct(player.value)))
        form.add("Player", player)
        form.open()
