"""The table of players, and what can be done to a team."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QSizePolicy

from sideline.rules.players import Sheet, shirt_order
from sideline.rules.wording import count, fold
from sideline.services.engine.runner import Done, OpenRoll
from sideline.services.league import sheets
from sideline.services.league.moves import RemovePlayers
from sideline.services.league.teams import GeneratePlayers, RemoveTeam
from sideline.services.reports import roster
from sideline.services.reports.links import to_team
from sideline.services.reports.season_so_far import SeasonSoFar
from sideline_ui import theme
from sideline_ui.bridge import Bridge
from sideline_ui.screens.roster.editor import SheetEditor
from sideline_ui.screens.roster.moves_menu import offer_moves
from sideline_ui.settings import Settings
from sideline_ui.sports.registry import find_plugin
from sideline_ui.widgets import player_cells, team_forms
from sideline_ui.widgets.basics import (
    Elided,
    Label,
    Notice,
    allow,
    button,
    card,
    column,
    frame,
    live_menu,
    menu_button,
    offer,
    row,
    scrolled,
)
from sideline_ui.widgets.exports import export_button
from sideline_ui.widgets.fields import Picker, TextBox
from sideline_ui.widgets.moves import opening
from sideline_ui.widgets.screen import BaseScreen
from sideline_ui.widgets.table import Cell, Column, LazyCells, Row, Table

_VIEWS: dict[roster.View, str] = {
    "team": "This team",
    "lineup": "Lineup",
    "bench": "Bench",
    "injured": "Injured list",
    "reserve": "Reserves",
    "league": "All teams",
    "released": "Free agents",
}
_FIGURES = (("ratings", "Ratings"), ("statistics", "Statistics"))
_NUMBER, _NAME, _POSITION, _FIRST_ATTRIBUTE = range(4)  # the table's columns; the last is the status or the team


class RosterScreen(BaseScreen):
    tables = frozenset({"campaign", "team", "player", "injury", "story", "box"})

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self._sheets: dict[int, Sheet] = {}
        self._rows: dict[int, Row] = {}
        self.title = Elided(look="title")
        self.tally = Elided(look="muted")
        self.tally.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)  # the name comes first
        self.search = TextBox("Find a player", "Find by name, number, position or trait")
        self.search.setObjectName("find-player")
        self.search.setClearButtonEnabled(True)
        self.search.textChanged.connect(self._fill)
        self.view = Picker("Show", _VIEWS.items())
        self.view.picked.connect(self.refresh)
        self.figures = Picker("Columns", _FIGURES)
        self.figures.show_value(Settings().text("roster_columns"))
        self.figures.picked.connect(lambda choice: Settings().keep("roster_columns", choice))
        self.figures.picked.connect(self.refresh)
        self.season_line = Label(look="muted", wraps=True)
        self.season_line.setContentsMargins(12, 4, 12, 4)
        bridge.team_shown.connect(self.search.clear)
        self.add = button("Make a character…", self._make_character)
        self.notice = Notice()
        self.generate = menu_button("Generate", self._offer_generation)
        self.import_roster = button(
            "Import…", bridge.import_wanted.emit, why="An Excel, CSV, JSON or Retrosheet roster"
        )
        self.paste = button(
            "Paste…", bridge.paste_wanted.emit, why="Rows from a spreadsheet, or a list of names (Ctrl+V)"
        )
        self.export = export_button(bridge, "roster", "template")
        self.team = menu_button("Team", self._offer_team)
        self.table = Table("Players", names_select=True)
        self.table.allow_many()
        self.table.chosen.connect(self._show_chosen)
        self.selection = menu_button("", self._offer_moves, "primary")
        self.context_menu = live_menu(self.table, self._offer_moves)
        self.context_menu.aboutToShow.connect(lambda: self.table.offer_links(self.context_menu))
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.table.customContextMenuRequested.connect(self._open_context_menu)
        delete = QShortcut("Del", self.table)  # the standard Delete includes Ctrl+D, which is Next day
        delete.setContext(Qt.ShortcutContext.WidgetShortcut)
        delete.setAutoRepeat(False)  # or a key held down would go on to the next player
        delete.activated.connect(self._remove_selected)
        self.search.returnPressed.connect(self.table.setFocus)
        self.editor = SheetEditor(bridge)
        self.table.opened.connect(self.editor.texts["name"].setFocus)
        listing = card(
            "",
            row(self.title, self.tally, self.selection, self.export, self.team, grows=self.tally),
            row(self.search, self.view, self.figures, grows=self.search),
            self.table,
            self.notice,
            row(self.add, self.generate, self.import_roster, self.paste, None, spacing=6),
            grows=self.table,
        )
        sheet = scrolled(self.editor)
        self._sheet_card = frame(column(sheet, self.season_line, spacing=0, grows=sheet), "card", (1, 4))
        self.arrange(row(listing, self._sheet_card, spacing=12, grows=listing))

    def resizeEvent(self, event: object) -> None:
        letter = theme.letter_width(self)
        is_wide = self.width() >= 135 * letter
        self._sheet_card.setFixedWidth((62 if is_wide else 55) * letter)

    def take_focus(self) -> None:
        self.table.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.paste.click()
        else:
            super().keyPressEvent(event)

    def show_player(self, player_id: int) -> None:
        player = self.store.players.get(player_id)
        self.view.show_value("released" if player.released else "team")
        self.bridge.show_team(player.team_id)
        self.search.clear()
        self.refresh()
        self.table.select(player_id)
        self._show_chosen()

    def prepare(self) -> Iterator[None]:
        self.editor.make_boxes_for(self.store.campaign.ratings)
        yield

    def refresh(self) -> None:
        team_id = self.bridge.team_id
        views = roster.views(self.store, team_id)
        self.view.offer([(view, _VIEWS[view]) for view in views])
        listed = roster.listed(self.store, self.view.value, team_id)
        self._sheets = {sheet.player.id: sheet for sheet in listed}
        self._rows = {player_id: (player_id, LazyCells(self._cell, sheet)) for player_id, sheet in self._sheets.items()}
        self._player_search = roster.PlayerSearch([sheet.player for sheet in listed])
        self._shared_numbers = roster.shared_numbers(
            self.store.players.of(None if self.view.value == "league" else team_id)
        )
        self._so_far = SeasonSoFar.of(self.store)
        self._teams = sheets.team_names(self.store)
        self._attributes = self.store.campaign.sport.ratings.attributes
        self._is_league = self.view.value in roster.LEAGUE_VIEWS
        if self._is_league:
            self.title.setText(self.view.currentText())
        else:
            self.title.setText(self._teams.get(team_id or 0, "No teams yet"))
        no_team = None if team_id else "Add a team first, or import a roster."
        allow(self.add, no_team)
        allow(self.generate, no_team)
        self._fill()

    def _fill(self) -> None:
        campaign = self.store.campaign
        typed = self.search.text()
        rows = [self._rows[player_id] for player_id in self._player_search.matching(typed)]
        columns = [
            Column("#", 4.4 if self._shared_numbers else 2.6),
            Column("Name", 15.5, 3),
            Column("Pos", find_plugin(campaign.sport.key).position_width),
        ]
        if self.figures.value == "statistics":
            columns += [Column("G", 3, tip="Games played", gives_way=1), Column("This season", 33, 2)]
        else:
            columns += [Column(name, max(3.2, len(name) + 0.3)) for name in self._attributes]
            columns.append(Column("Team" if self._is_league else "Status", 9.5, 2))
        line_before = self.table.keys.index(self.table.key) if self.table.key else 0
        self.table.fill(columns, rows, self._why_empty())
        if self.table.key is None and rows:
            line = min(line_before, len(rows) - 1) if self._was_listed() else 0
            self.table.select(self.table.keys[line])
        everyone = count(len(self._rows), "player")
        if roster.search_words(typed):
            self.tally.setText(f"{len(rows):,} of {everyone}")
        else:
            starters = sum(sheet.player.starter for sheet in self._sheets.values())
            has_shared = self._shared_numbers.keys() & self._sheets.keys()
            self.tally.setText(f"{everyone}, ⚠ shared numbers" if has_shared else f"{everyone}, {starters:,} starting")
        self._show_chosen()

    def unsaved_typing(self) -> list[str]:
        sheet = self.editor.sheet
        return [f"{sheet.player.name}, {line}" for line in super().unsaved_typing()] if sheet else []

    def _was_listed(self) -> bool:
        """Says whether the player on show has just left this team's list, so that the next should be selected."""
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
            "released": "There are no free agents. Team ▸ Free agents can generate one.",
            "lineup": "Tick “Starter” on a player's sheet.",
            "bench": "The bench is empty.",
        }
        return nobody.get(self.view.value, "No players yet. Make, generate or import some below.")

    def _cell(self, sheet: Sheet, column: int) -> Cell:
        player = sheet.player
        if column == _NUMBER:
            if shared := self._shared_numbers.get(player.id):
                return Cell(f"{player.number} ⚠", "hurt", order=shirt_order(player.number), tip=shared)
            return Cell(player.number, "muted", order=shirt_order(player.number))
        if column == _NAME:
            return player_cells.name_cell(player)
        if column == _POSITION:
            return Cell(player.position, "muted", order=fold(player.position))
        if self.figures.value == "statistics":
            return self._season_cell(sheet, is_games=column == _FIRST_ATTRIBUTE)
        if column - _FIRST_ATTRIBUTE < len(self._attributes):
            return player_cells.attribute_cell(sheet, self._attributes[column - _FIRST_ATTRIBUTE])
        if self._is_league and not player.released:
            team = self._teams[player.team_id or 0]
            chips = [("✚", "serious")] if sheet.serious else []
            return Cell(team, "muted", order=fold(team), chips=chips, links=to_team(player.team_id, team))
        return player_cells.status_cell(sheet)

    def _season_cell(self, sheet: Sheet, *, is_games: bool) -> Cell:
        lines = self._so_far.lines(sheet.player)
        if not is_games:
            return player_cells.season_cell(lines)
        if not lines:
            return Cell("0", "muted", order=0, group=1)
        return Cell(str(lines[0].games), order=lines[0].games)

    def _show_chosen(self) -> None:
        sheet = self._sheets.get(self.table.key or 0)
        self.editor.show_sheet(sheet)
        selected = len(self.table.selected_keys)
        self.selection.setText(f"Move {count(selected, 'player')}")
        self.selection.setVisible(selected > 1)
        self.tally.setVisible(selected <= 1)
        lines = self._so_far.lines(sheet.player, is_alone=True) if sheet else []
        self.season_line.setText("\n".join(line.in_full for line in lines))
        self.season_line.setVisible(bool(lines))

    def _offer_moves(self, menu: QMenu) -> None:
        if players := [self._sheets[player_id].player for player_id in self.table.selected_keys]:
            offer_moves(menu, self, self.bridge, players)

    def _open_context_menu(self, point: QPoint) -> None:
        if self.table.key:
            self.context_menu.popup(self.table.viewport().mapToGlobal(point))

    def _remove_selected(self) -> None:
        self.bridge.send(RemovePlayers(tuple(self.table.selected_keys)))

    def _select_new(self, outcome: Done | OpenRoll) -> None:
        if isinstance(outcome, Done) and isinstance(outcome.result, int):
            self.show_player(outcome.result)

    def _make_character(self) -> None:
        from sideline_ui.screens.roster.character_form import CharacterForm  # here, to keep start-up quick

        self.notice.say()
        form = CharacterForm(self.window(), self.bridge, self.bridge.team_id or 0)
        form.made.connect(self.show_player)
        # Queued, so that the roster shows the new player behind the print dialog.
        form.sheet_wanted.connect(self._print_sheet, Qt.ConnectionType.QueuedConnection)
        form.open()

    def _print_sheet(self, player_id: int) -> None:
        from sideline_ui.paper import job, kit  # here, to keep start-up quick
        from sideline_ui.paper.print_buttons import Printing  # here, to keep start-up quick

        sheet = kit.sheet_of(self.store, player_id)
        chosen = job.job_of(sheet.title, [sheet], Settings().text("paper", job.usual_paper()))
        Printing(self.bridge, lambda: chosen, self.notice).print()

    def _add_extra(self) -> None:
        self.bridge.send(GeneratePlayers(self.bridge.team_id or 0), self._select_new)

    def _offer_generation(self, menu: QMenu) -> None:
        offer(menu, "One extra, at a position that the team lacks", self._add_extra)
        squad = len(self.store.campaign.sport.squad)
        for how_many in (3, squad):
            command = GeneratePlayers(self.bridge.team_id or 0, how_many)
            text = count(how_many, "player")
            if how_many == squad:
                text += " (a whole squad)"
            offer(menu, text, partial(self.bridge.send, command, self._select_new))

    def _offer_team(self, menu: QMenu) -> None:
        team_id = self.bridge.team_id or 0
        no_team = None if team_id else "There is no team yet."
        offer(menu, "New team…", lambda: team_forms.add_team(self.window(), self.bridge))
        offer(
            menu, "Name, crest and manager…", lambda: team_forms.edit_team(self.window(), self.bridge, team_id), no_team
        )
        menu.addSeparator()
        offer(menu, "Trade…", partial(opening.open_trade, self, self.bridge, team_id), opening.why_no_trade(self.store))
        offer(menu, "Free agents…", partial(opening.open_free_agents, self, self.bridge, team_id), no_team)
        offer(menu, "Transactions", partial(opening.open_transactions, self, self.bridge, team_id))
        menu.addSeparator()
        offer(menu, "Remove this team and its players", lambda: self.bridge.send(RemoveTeam(team_id)), no_team)
