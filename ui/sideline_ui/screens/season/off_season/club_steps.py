"""The steps that change clubs: the draft and the free agents."""

from PySide6.QtWidgets import QCheckBox

from sideline.rules.players import Sheet
from sideline.rules.wording import count, ordinal
from sideline.services.calendar.off_season import commands
from sideline.services.engine.command import Command
from sideline.services.league import crests
from sideline.services.league.portraits import face_of
from sideline.services.reports import off_season
from sideline.services.reports.off_season import MarketRow, PickRow, Who
from sideline.services.reports.squad import skills_in_brief
from sideline_ui.bridge import Bridge
from sideline_ui.screens.season.off_season.people import TEAM, PeopleTable, team_cell
from sideline_ui.screens.season.off_season.step import ListStep, StepPage
from sideline_ui.widgets.basics import Chip, Elided, allow, button, card, column, frame, row
from sideline_ui.widgets.double_click import ignore_double_clicks
from sideline_ui.widgets.links import LinkLabel
from sideline_ui.widgets.player_cells import attribute_cell, name_cell
from sideline_ui.widgets.portrait import Portrait
from sideline_ui.widgets.table import Cell, Column, Table

_SKILLS = Column("Skills", 22, 12, "The skills that the position needs most. “4 at 12” is 4 dice at 12.", wraps=True)
_ORDER = (Column("#", 2), Column("", 2.6), Column("Pick", 12, 1))
_MOVES = {"signed": ("+ Signs", "good"), "released": ("− Released", "nagging"), "retired": ("Retires", "plain")}


def _sheet(bridge: Bridge, who: Who) -> Sheet:
    campaign = bridge.store.campaign
    return Sheet(who.player, campaign.ratings, campaign.today)


def _skills_cell(bridge: Bridge, who: Who) -> Cell:
    return Cell(skills_in_brief(bridge.store, _sheet(bridge, who)), tip=who.skills)


class DraftStep(StepPage):
    advice = "The worst team picks first. The rookies who are left become free agents."
    verb = "Take the suggested picks"
    has_result = True

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self._choices: tuple[Who, ...] = ()
        self.turn = Elided(look="bold")
        self.table = PeopleTable("Rookies", bridge, names_select=True)
        self.table.chosen.connect(self._show_chosen)
        self.portrait = Portrait(64)
        self.name = LinkLabel(look="title")
        self.suggested = Chip("Suggested", "good")
        self.facts = Elided(look="muted")
        self.skills = Elided()
        self.pick = button("Draft this rookie", self._pick, "primary")
        ignore_double_clicks(self.pick)
        words = column(None, row(self.name, self.suggested, None), self.facts, self.skills, None, spacing=1)
        self._chosen = frame(row(self.portrait, words, self.pick, spacing=12, grows=words))
        self.order = Table("The order of the draft", sorts=False)
        main = card("", self.turn, self._chosen, self.table, grows=self.table)
        self.arrange(main, self.order, grows=self.order)

    def refresh(self, *, is_done: bool) -> None:
        board = off_season.draft(self.store)
        turn = board.tables_turn
        self._choices = board.choices
        self._chosen.setVisible(turn is not None)
        self.order.setVisible(turn is not None)
        if turn:
            self.turn.setText(f"The {ordinal(turn.number)} pick of {len(board.picks)}: {turn.who.team}")
            self._show_choices()
            self.order.fill(_ORDER, [(pick.number, self._order_cells(pick, turn)) for pick in board.picks])
            self.order.select(turn.number)
        else:
            self.turn.setText("The draft is over" if is_done else "The table has no pick. The draft will go like this")
            lines = [(pick.who, self._pick_cells(pick)) for pick in board.picks]
            self.table.show_people((Column("Pick", 4), TEAM, _SKILLS), lines, "There is nobody to draft.")

    def _show_choices(self) -> None:
        attributes = self.store.campaign.sport.ratings.attributes
        lines = []
        for who in self._choices:
            sheet = _sheet(self.bridge, who)
            lines.append((who, [*(attribute_cell(sheet, name) for name in attributes), _skills_cell(self.bridge, who)]))
        columns = (*(Column(name, len(name) * 1.1 + 0.2) for name in attributes), _SKILLS)
        self.table.show_people(columns, lines, "")
        if self.table.key is None:
            self.table.select(self._choices[0].player.id)
        self._show_chosen()

    def _show_chosen(self) -> None:
        who = next((who for who in self._choices if who.player.id == self.table.key), None)
        allow(self.pick, None if who else "Choose a rookie from the list.")
        if who:
            player = who.player
            self.portrait.show_face(face_of(self.store, player.id), player.name)
            self.name.show_name("player", player.name, player.id)
            self.suggested.setVisible(who is self._choices[0])
            self.facts.setText(f"{player.position} · age {who.age}")
            self.skills.setText(who.skills)

    def _order_cells(self, pick: PickRow, turn: PickRow) -> list[Cell]:
        """A pick before the table's turn is as good as made. The later ones depend on it."""
        who = pick.who
        crest = Cell(tip=who.team, crest=crests.look_of(self.store, who.team_id or 0))
        if pick.number < turn.number:
            name = name_cell(who.player)
        elif pick.number == turn.number:
            name = Cell("Your pick", "bold")
        else:
            name = Cell(who.team, "muted")
        return [Cell(str(pick.number), "muted"), crest, name]

    def _pick_cells(self, pick: PickRow) -> list[Cell]:
        team = team_cell(self.store, pick.who.team_id, pick.who.team)
        team.look = "bold" if pick.who.is_own else ""
        return [Cell(str(pick.number), order=pick.number), team, _skills_cell(self.bridge, pick.who)]

    def _pick(self) -> None:
        self.bridge.send(commands.Draft(self.table.key))

    def command(self) -> Command:
        return commands.Draft()


class FreeAgentsStep(ListStep):
    advice = (
        "Clubs release those they have no place for, and fill their gaps. A player character is never released. "
        "You can also sign and release players yourself, on the Club screen."
    )
    verb = "Make these moves"
    _COLUMNS = (Column("Move", 11), TEAM, _SKILLS._replace(letters=12))

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge, "Free agents")
        self.own_clubs = QCheckBox("The table's clubs make them too")
        self.own_clubs.setChecked(True)
        self.own_clubs.clicked.connect(self.read_again)
        self.arrange(self.listing, self.own_clubs, None)

    def show_rows(self, *, is_done: bool) -> None:
        rows = off_season.free_agents(self.store, own_clubs=self.own_clubs.isChecked())
        self.own_clubs.setVisible(not is_done)
        self.summary.setText(f"{count(len(rows), 'move')} in the league")
        lines = [(move.who, self._cells(move)) for move in rows if self.is_listed(move.is_own)]
        self.table.show_people(self._COLUMNS, lines, "No moves for the table's clubs.")

    def _cells(self, move: MarketRow) -> list[Cell]:
        kind = Cell(chips=[_MOVES[move.kind]])
        if not move.who:
            return [kind, Cell(move.team), Cell(f"No free agent plays {move.position}, so one is made up", "muted")]
        return [kind, team_cell(self.store, move.who.team_id, move.team), _skills_cell(self.bridge, move.who)]

    def command(self) -> Command:
        return commands.SignFreeAgents(self.own_clubs.isChecked())
