"""Finding a free agent, and signing them."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from sideline.services.engine.runner import Done, OpenRoll
from sideline.services.league.moves import GenerateFreeAgent, SignPlayers
from sideline.services.reports import roster
from sideline.services.reports.squad import list_counts
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Label, Notice, allow, button, column, literal, menu_button, offer, row
from sideline_ui.widgets.dialogs import Dialog
from sideline_ui.widgets.double_click import ignore_double_clicks
from sideline_ui.widgets.fields import TextBox
from sideline_ui.widgets.moves.player_table import PlayerTable


class FreeAgentsDialog(Dialog):
    def __init__(self, parent: QWidget, bridge: Bridge, team_id: int) -> None:
        super().__init__(parent, "Free agents")
        self._bridge = bridge
        self._team_id = team_id
        self.search = TextBox("Find a free agent", "Find by name, position or trait")
        self.search.setClearButtonEnabled(True)
        self.search.textChanged.connect(self._fill)
        self.table = PlayerTable("Free agents", bridge.store)
        self.table.allow_many()
        self.table.chosen.connect(self._show_chosen)
        self.table.opened.connect(self._sign)
        self.search.returnPressed.connect(self.table.setFocus)
        self.generate = menu_button("Generate one", self._offer_positions)
        self.news = Label(wraps=True)
        self.notice = Notice()
        self.counts = Label(look="muted")
        self.sign = button(literal(f"Sign for {bridge.store.teams.get(team_id).name}"), self._sign, "primary")
        ignore_double_clicks(self.sign)
        buttons = row(self.counts, None, button("Close", self.accept), self.sign)
        top = row(self.search, self.generate, grows=self.search)
        self.arrange(column(top, self.table, self.news, self.notice, buttons, grows=self.table))
        self.resize(1280, 560)
        self._read()

    def _read(self) -> None:
        self._sheets = {sheet.player.id: sheet for sheet in roster.free_agents(self._bridge.store)}
        self._player_search = roster.PlayerSearch([sheet.player for sheet in self._sheets.values()])
        self.counts.setText(list_counts(self._bridge.store, self._team_id))
        self._fill()

    def _fill(self) -> None:
        found = [self._sheets[player_id] for player_id in self._player_search.matching(self.search.text())]
        empty = "Nobody matches." if self._sheets else "There are no free agents."
        self.table.show_sheets(found, f"{empty} “Generate one” makes one up, at any position.")
        if found and self.table.key is None:
            self.table.select(self.table.keys[0])
        self._show_chosen()

    def _show_chosen(self) -> None:
        allow(self.sign, None if self.table.key else "Choose a free agent first.")

    def _offer_positions(self, menu: QMenu) -> None:
        sport = self._bridge.store.campaign.sport
        for position in dict.fromkeys(sport.squad):
            command = GenerateFreeAgent(position)
            offer(menu, sport.positions[position], partial(self._bridge.send, command, self._show_new, self.notice.say))

    def _show_new(self, outcome: Done | OpenRoll) -> None:
        self.search.clear()
        self._show_outcome(outcome)
        if isinstance(outcome, Done) and isinstance(outcome.result, int):
            self.table.select(outcome.result)

    def _sign(self) -> None:
        command = SignPlayers(self._team_id, tuple(self.table.selected_keys))
        self._bridge.send(command, self._show_outcome, self.notice.say)

    def _show_outcome(self, outcome: Done | OpenRoll) -> None:
        self.notice.say()
        if isinstance(outcome, Done):
            self.news.setText(" ".join(outcome.said))
        self._read()
