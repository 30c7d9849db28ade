"""A team's roster, its injury report and its lineup card."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from sideline.rules import healing
from sideline.rules.crest_drawing import TeamLook
from sideline.rules.players import Sheet
from sideline.rules.season.fixtures import Fixture
from sideline.rules.wording import count, long_date, nagging_injuries, short_date
from sideline.services.engine.command import Store
from sideline.services.league import cards, crests, sheets
from sideline.services.reports import game_day
from sideline_ui.paper.flow import Cell, Flow
from sideline_ui.paper.handout import Handout, current, points, state_of
from sideline_ui.paper.typography import FIGURE, PLAIN, QUIET, SMALL, Style
from sideline_ui.sports.registry import find_plugin

_NAME = Style(9, bold=True)
_INJURY_COLUMNS = (Cell("No.", 5, QUIET), Cell("Name", 25, _NAME), Cell("Since", 8, QUIET), Cell("Cause", 32, QUIET))


@dataclass(frozen=True)
class TeamPage(Handout):
    store: Store
    team_id: int

    @property
    def team(self) -> str:
        return self.store.teams.get(self.team_id).name

    @property
    def crest(self) -> TeamLook:
        return crests.look_of(self.store, self.team_id)


class TeamRoster(TeamPage):
    @property
    def title(self) -> str:
        return f"Roster: {self.team}"

    def fill(self, flow: Flow) -> None:
        squad = sheets.sheets(self.store, self.team_id)
        able = [sheet for sheet in squad if not sheet.why_unavailable()]
        self.head(flow, self.team, f"Roster · {count(len(squad), 'player')}, {len(able)} can play", self.crest)
        attributes = self.campaign.sport.ratings.attributes
        columns = (
            Cell("No.", 5, QUIET),
            Cell("Name", 25, _NAME),
            Cell("Pos", find_plugin(self.campaign.sport.key).pages().position_share, QUIET),
            *(Cell(name, 6.4, FIGURE, "centre") for name in attributes),
            Cell("Traits and injuries", 42, Style(7.5)),
        )
        for heading, is_starter in (("Starters", True), ("Bench", False)):
            rows = [_roster_row(sheet, attributes) for sheet in squad if sheet.player.starter == is_starter]
            if rows:
                flow.heading(heading, then=40)
                flow.table(columns, rows, pad=1)
        flow.paragraph("Attributes are as they stand today. ▲ lowered by a nagging injury. ✚ sidelined.", SMALL, pad=4)


def _roster_row(sheet: Sheet, attributes: Sequence[str]) -> list[str]:
    player = sheet.player
    name = f"{player.name} ({player.played_by})" if player.played_by else player.name
    ratings = [current(sheet, attribute) for attribute in attributes]
    notes = "\n".join(filter(None, (points(sheet), state_of(sheet))))
    return [player.number, name, player.position, *ratings, notes]


class InjuryReport(TeamPage):
    @property
    def title(self) -> str:
        return f"Injury report: {self.team}"

    def fill(self, flow: Flow) -> None:
        squad = sheets.sheets(self.store, self.team_id)
        sidelined = [sheet for sheet in squad if sheet.serious]
        nagging = _nagging_rows(squad)
        self.head(
            flow, self.team, f"Injury report · {len(sidelined)} sidelined, {nagging_injuries(len(nagging))}", self.crest
        )
        _injury_table(flow, "✚ Sidelined", [Cell("Back", 30, FIGURE)], _serious_rows(squad, self.campaign.today))
        _injury_table(flow, "▲ Nagging", [Cell("Injury", 22, FIGURE), Cell("Healed", 8, PLAIN, "centre")], nagging)
        if resting := [sheet.player.name for sheet in squad if sheet.player.resting_since]:
            flow.heading("Resting")
            flow.paragraph(", ".join(resting), pad=3)
        self._tomorrows_card(flow)
        if flow.room > 60:
            flow.heading("New injuries")
            flow.pencil_lines(8, 20)

    def _tomorrows_card(self, flow: Flow) -> None:
        rules = self.campaign.house_rules
        deck = healing.next_deck(cards.deck(self.store, self.store.teams.get(self.team_id)), rules)
        flow.heading("Tomorrow's card", then=36)
        flow.paragraph(f"{healing.describe_deck(deck, rules)}.", pad=3)
        effects = [f"{card} heals {healing.heals(card, rules)}" for card in healing.healing_cards(deck, rules)]
        flow.paragraph(" · ".join(effects), QUIET)


def _serious_rows(squad: Sequence[Sheet], today: date) -> list[list[str]]:
    rows = []
    for sheet in squad:
        for injury in sheet.serious:
            back = "Next season"
            if injury.back_on:
                back = f"{long_date(injury.back_on)}, in {count((injury.back_on - today).days, 'day')}"
            rows.append([sheet.player.number, sheet.player.name, short_date(injury.day), injury.story, back])
    return rows


def _nagging_rows(squad: Sequence[Sheet]) -> list[list[str]]:
    rows = []
    for sheet in squad:
        who = [sheet.player.number, sheet.player.name]
        for injury in sheet.nagging:
            effect = f"▲ {injury.title}, now {sheet.current(injury.attribute)}"
            rows.append([*who, short_date(injury.day), injury.story, effect, "☐"])
            who = ["", ""]  # a player is named only once
    return rows


def _injury_table(flow: Flow, heading: str, last_columns: list[Cell], rows: list[list[str]]) -> None:
    flow.heading(heading, then=40)
    if rows:
        flow.table((*_INJURY_COLUMNS, *last_columns), rows)
    else:
        flow.paragraph("Nobody.", QUIET, pad=3)


@dataclass(frozen=True)
class LineupCard(TeamPage):
    fixture: Fixture | None = None  # by default, the team's next

    @property
    def title(self) -> str:
        return f"Lineup card: {self.team}"

    def fill(self, flow: Flow) -> None:
        plan = game_day.plan(self.store, self.team_id, self.fixture)
        self.head(flow, self.team, f"Lineup card · {plan.occasion}", self.crest)
        challenge_boxes = " ".join("☐" * self.campaign.house_rules.challenges)
        find_plugin(self.campaign.sport.key).pages().fill_lineup_card(flow, plan, challenge_boxes)
        if out := [sheet for sheet in plan.others if sheet.why_unavailable()]:
            reasons = [f"{sheet.player.numbered_name} ({state_of(sheet)})" for sheet in out]
            flow.heading("Cannot play")
            flow.paragraph("; ".join(reasons), QUIET, pad=3)
        if flow.room > 60:
            flow.heading("Substitutions")
            flow.pencil_lines(6, 20)
