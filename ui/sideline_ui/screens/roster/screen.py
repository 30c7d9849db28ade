"""The table of players, and what can be done to a team."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu

from sideline.rules.players import Player, Sheet
from sideline.rules.wording import count, fold
from sideline.services.engine.runner import Done, OpenRoll
from sideline.services.league import sheets
from sideline.services.league.players import AddPlayer
from sideline.services.league.teams import GeneratePlayers, RemoveTeam
from sideline_ui.bridge import Bridge
from sideline_ui.screens.roster.editor import SheetEditor
from sideline_ui.widgets import status, team_forms
from sideline_ui.widgets.basics import Elided, Label, allow, button, card, frame, menu_button, offer, row, scrolled
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.exports import export_button
from sideline_ui.widgets.fields import Picker, TextBox
from sideline_ui.widgets.screen import BaseScreen
from sideline_ui.widgets.table import Cell, Column, LazyCells, Table

_VIEWS = (
    ("team", "This team"),
    ("lineup", "Lineup"),
    ("bench", "Bench"),
    ("league", "All teams"),
    ("released", "Released"),
)


class RosterScreen(BaseScreen):
    tables = frozenset({"campaign", "team", "player", "injury"})

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self._sheets: dict[int, Sheet] = {}
        self.title, self.tally = Elided(look="title"), Label(look="muted")
        self.search = TextBox("Find a player", "Find by name, number, position or trait")
        self.search.setObjectName("find-player")
        self.search.setClearButtonEnabled(True)
        self.search.textChanged.connect(self._fill)
        self.view = Picker("Show", _VIEWS)
        self.view.picked.connect(self.refresh)
        bridge.team_shown.connect(self.search.clear)
        self.add = button("Add player…", self._add_player)
        self.generate = menu_button("Generate", self._offer_generation)
        self.import_roster = button(
            "Import…", bridge.import_wanted.emit, why="An Excel, CSV, JSON or Retrosheet roster"
        )
        self.paste = button(
            "Paste…", bridge.paste_wanted.emit, why="Rows from a spreadsheet, or a list of names (Ctrl+V)"
        )
        self.export = export_button(bridge, "roster", "template")
        self.team = menu_button("Team", self._offer_team)
        self.table = Table("Players")
        self.table.chosen.connect(self._show_chosen)
        self.search.returnPressed.connect(self.table.setFocus)
        self.editor = SheetEditor(bridge)
        self.table.opened.connect(self.editor.texts["name"].setFocus)
        listing = card(
            "",
            row(self.title, self.tally, None, self.export, self.team),
            row(self.search, self.view, grows=self.search),
            self.table,
            row(self.add, self.generate, self.import_roster, self.paste, None),
            grows=self.table,
        )
        self._sheet_card = frame(row(scrolled(self.editor)), "card", (1, 4))
        self._sheet_card.setFixedWidth(62 * self.fontMetrics().horizontalAdvance("0"))
        self.arrange(row(listing, self._sheet_card, spacing=12, grows=listing))

    def take_focus(self) -> None:
        self.table.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.paste.click()
        else:
            super().keyPressEvent(event)

    def show_player(self, player_id: int) -> None:
        self.view.show_value("team")
        self.bridge.show_team(self.store.players.get(player_id).team_id)
        self.search.clear()
        self.refresh()
        self.table.select(player_id)
        self._show_chosen()

    def refresh(self) -> None:
        team_id, view = self.bridge.team_id, self.view.value
        found = sheets.sheets(
            self.store, None if view in ("league", "released") else team_id, released=view == "released"
        )
        self._sheets = {each.player.id: each for each in found if _is_in(view, each.player)}
        self._teams, self._attributes = sheets.team_names(self.store), self.store.campaign.sport.ratings.attributes
        self._is_league, place = view in ("league", "released"), {key: at for at, key in enumerate(self._teams)}
        listed = sorted(self._sheets.values(), key=lambda each: (place[each.player.team_id], not each.player.starter))
        self._rows = [(each.player.id, LazyCells(self._cell, each)) for each in listed]
        self._searched = [_searched(each.player) for each in listed]
        self.title.setText(
            self.view.currentText() if view in ("league", "released") else self._teams.get(team_id or 0, "No teams yet")
        )
        for control in (self.add, self.generate):
            allow(control, None if team_id else "Add a team first, or import a roster.")
        self._fill()

    def _fill(self) -> None:
        words, campaign = fold(self.search.text()).split(), self.store.campaign
        found: Iterable[int] = range(len(self._rows))
        for word in words:
            found = _matching(self._searched, found, word)
        rows = [self._rows[at] for at in found]
        columns = (
            Column("#", 2.6),
            Column("Name", 13, 3),
            Column("Pos", 6 if campaign.sport.has_suits else 3.2),
            *(Column(name, 4.4) for name in self._attributes),
            Column("Team" if self._is_league else "Status", 14.5, 1),
        )
        before = self.table.keys.index(self.table.key) if self.table.key else 0
        self.table.fill(columns, rows, self._why_empty())
        if self.table.key is None and rows:
            self.table.select(self.table.keys[min(before, len(rows) - 1)] if self._was_listed() else self.table.keys[0])
        whole, starting = count(len(self._rows), "player"), (each.player.starter for each in self._sheets.values())
        self.tally.setText(f"{len(rows):,} of {whole}" if words else f"{whole}, {sum(starting):,} starting")
        self._show_chosen()

    def _was_listed(self) -> bool:
        """Whether the player on show has just left this team, so that the next in line should follow."""
        return (
            self.editor.sheet is not None
            and self.editor.sheet.player.team_id == self.bridge.team_id
            and not self.search.text()
        )

    def _why_empty(self) -> str:
        if self._sheets:
            return "Nobody matches. “All teams” searches the whole league."
        if self.bridge.team_id is None:
            return "Import or paste a roster below, or make a team under Team."
        nobody = {
            "released": "Nobody has been released.",
            "lineup": "Tick “Starter” on a player's sheet.",
            "bench": "The bench is empty.",
        }
        return nobody.get(self.view.value, "No players yet. Add, generate or import some below.")

    def _cell(self, sheet: Sheet, column: int) -> Cell:
        player = sheet.player
        if column == 0:
            return Cell(player.number, "muted", (not player.number.isdecimal(), player.number.rjust(8)))
        if column == 1:
            whole = player.name + (f"\nPlayed by {player.played_by}" if player.played_by else "")
            return Cell(player.name, "bold" if player.starter else "", fold(player.name), whole)
        if column == 2:
            return Cell(player.position, "muted", fold(player.position))
        if column - 3 < len(self._attributes):
            name = self._attributes[column - 3]
            value = sheet.current(name)
            return (
                Cell(f"{value}▲", "hurt", value, sheet.explain(name))
                if sheet.penalty(name)
                else Cell(str(value), order=value)
            )
        if self._is_league:
            team = self._teams[player.team_id]
            return Cell(team, "muted", fold(team), chips=[("✚", "serious")] if sheet.serious else [])
        tags = status.absence_tags(sheet)
        return Cell("" if tags else "Starter" if player.starter else "Bench", "muted", chips=tags)

    def _show_chosen(self) -> None:
        self.editor.show_sheet(self._sheets.get(self.table.key or 0))

    def _select_new(self, outcome: Done | OpenRoll) -> None:
        if isinstance(outcome, Done) and isinstance(outcome.result, int):
            self.show_player(outcome.result)

    def _add_player(self) -> None:
        team_id, positions = self.bridge.team_id or 0, self.store.campaign.sport.positions
        name, number = TextBox("Name"), TextBox("Number")
        position = TextBox("Position", ", ".join(list(positions)[:9]), suggestions=positions)

        def submit() -> None:
            form.send(self.bridge, AddPlayer(team_id, name.text(), number.text(), position.text()), self._select_new)

        form = Form(self.window(), "New player", "Add player", submit)
        for field in (name, number, position):
            form.add(field.accessibleName(), field)
        form.add(
            "",
            Label("Ratings and traits start as usual for the position. Change them on the sheet.", "muted", wraps=True),
        )
        form.open()

    def _offer_generation(self, menu: QMenu) -> None:
        squad = len(self.store.campaign.sport.squad)
        for how_many in (1, 3, squad):
            command = GeneratePlayers(self.bridge.team_id or 0, how_many)
            text = count(how_many, "player") + (" (a whole squad)" if how_many == squad else "")
            offer(menu, text, partial(self.bridge.send, command, self._select_new))

    def _offer_team(self, menu: QMenu) -> None:
        team_id = self.bridge.team_id or 0
        none = None if team_id else "There is no team yet."
        offer(menu, "New team…", lambda: team_forms.add_team(self.window(), self.bridge))
        offer(menu, "Name and manager…", lambda: team_forms.edit_team(self.window(), self.bridge, team_id), none)
        menu.addSeparator()
        offer(menu, "Remove this team and its players", lambda: self.bridge.send(RemoveTeam(team_id)), none)


def _is_in(view: str, player: Player) -> bool:
    return {"lineup": player.starter, "bench": not player.starter, "released": player.released}.get(view, True)


def _searched(player: Player) -> tuple[str, str, str]:
    words = " ".join((player.name, player.played_by, *[trait.name for trait in player.traits]))
    return fold(words), fold(player.number), fold(player.position)


def _matching(searched: list[tuple[str, str, str]], among: Iterable[int], word: str) -> list[int]:
    return [at for at in among if word in (own := searched[at])[0] or word == own[1] or own[2].startswith(word)]
