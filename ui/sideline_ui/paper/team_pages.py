"""A team's roster, its injury report and its lineup card."""

from collections.abc import Sequence
from dataclasses import dataclass

from sideline.rules import healing
from sideline.rules.baseball.game import HITTERS
from sideline.rules.baseball.lineups import PITCHERS
from sideline.rules.players import Sheet
from sideline.rules.season.fixtures import Fixture
from sideline.rules.wording import count, long_date, nagging_injuries, short_date
from sideline.services.engine.command import Store
from sideline.services.league import cards, sheets
from sideline.services.reports import game_day
from sideline_ui.paper.flow import Cell, Flow
from sideline_ui.paper.handout import Handout, current, points, state_of
from sideline_ui.paper.typography import BOLD, PLAIN, QUIET, SMALL, Style

_FIGURE, _NAME = Style(8.5), Style(9, bold=True)


@dataclass(frozen=True)
class TeamPage(Handout):
    store: Store
    team_id: int

    @property
    def team(self) -> str:
        return self.store.teams.get(self.team_id).name


class TeamRoster(TeamPage):
    @property
    def title(self) -> str:
        return f"Roster: {self.team}"

    def fill(self, flow: Flow) -> None:
        squad, names = sheets.sheets(self.store, self.team_id), self.campaign.sport.ratings.attributes
        out = sum(bool(each.why_unavailable()) for each in squad)
        self.head(flow, self.team, f"Roster · {count(len(squad), 'player')}, {len(squad) - out} can play")
        columns = (
            Cell("No.", 5, QUIET),
            Cell("Name", 25, _NAME),
            Cell("Pos", 8.5 if self.campaign.sport.has_suits else 6, QUIET),
            *(Cell(name, 6.4, _FIGURE, "centre") for name in names),
            Cell("Traits and injuries", 42, Style(7.5)),
        )
        for heading, is_starter in (("Starters", True), ("Bench", False)):
            rows = [
                (
                    *(each.player.number, _with_owner(each), each.player.position),
                    *(current(each, name) for name in names),
                    "\n".join(filter(None, (points(each), state_of(each)))),
                )
                for each in squad
                if each.player.starter == is_starter
            ]
            if rows:
                flow.heading(heading, then=40)
                flow.table(columns, rows, pad=1)
        flow.paragraph("Attributes are as they stand today. ▲ lowered by a nagging injury. ✚ sidelined.", SMALL, pad=4)


def _with_owner(sheet: Sheet) -> str:
    return sheet.player.name + (f" ({sheet.player.played_by})" if sheet.player.played_by else "")


class InjuryReport(TeamPage):
    @property
    def title(self) -> str:
        return f"Injury report: {self.team}"

    def fill(self, flow: Flow) -> None:
        squad, rules, today = sheets.sheets(self.store, self.team_id), self.campaign.house_rules, self.campaign.today
        serious, nagging = [], []
        for each in squad:
            who = (each.player.number, each.player.name)
            for hurt in each.serious:
                back = hurt.back_on and f"{long_date(hurt.back_on)}, in {count((hurt.back_on - today).days, 'day')}"
                serious.append((*who, short_date(hurt.day), hurt.story, back or "Next season"))
            for number, hurt in enumerate(each.nagging):
                who = ("", "") if number else who
                now = f"▲ {hurt.title}, now {each.current(hurt.attribute)}"
                nagging.append((*who, short_date(hurt.day), hurt.story, now, "☐"))
        out = sum(bool(each.serious) for each in squad)
        self.head(flow, self.team, f"Injury report · {out} sidelined, {nagging_injuries(len(nagging))}")
        first = (Cell("No.", 5, QUIET), Cell("Name", 25, _NAME), Cell("Since", 8, QUIET), Cell("Cause", 32, QUIET))
        for heading, rows, last in (
            ("✚ Sidelined", serious, (Cell("Back", 30, _FIGURE),)),
            ("▲ Nagging", nagging, (Cell("Injury", 22, _FIGURE), Cell("Healed", 8, PLAIN, "centre"))),
        ):
            flow.heading(heading, then=40)
            if rows:
                flow.table((*first, *last), rows)
            else:
                flow.paragraph("Nobody.", QUIET, pad=3)
        if resting := [each.player.name for each in squad if each.player.resting_since]:
            flow.heading("Resting")
            flow.paragraph(", ".join(resting), pad=3)
        deck = healing.next_deck(cards.deck(self.store, self.store.teams.get(self.team_id)), rules)
        flow.heading("Tomorrow's card", then=36)
        flow.paragraph(f"{healing.describe_deck(deck, rules)}.", pad=3)
        worth = (f"{card} heals {healing.heals(card, rules)}" for card in healing.healing_cards(deck, rules))
        flow.paragraph(" · ".join(worth), QUIET)
        if flow.room > 60:
            flow.heading("New injuries")
            flow.pencil_lines(8, 20)


@dataclass(frozen=True)
class LineupCard(TeamPage):
    fixture: Fixture | None = None  # by default, the team's next

    @property
    def title(self) -> str:
        return f"Lineup card: {self.team}"

    def fill(self, flow: Flow) -> None:
        plan = game_day.plan(self.store, self.team_id, self.fixture)
        self.head(flow, self.team, f"Lineup card · {plan.occasion}")
        (self._suits if self.campaign.sport.has_suits else self._order)(flow, plan)
        if out := [each for each in plan.others if each.why_unavailable()]:
            flow.heading("Cannot play")
            flow.paragraph("; ".join(f"{each.player.numbered_name} ({state_of(each)})" for each in out), QUIET, pad=3)
        if flow.room > 60:
            flow.heading("Substitutions")
            flow.pencil_lines(6, 20)

    def _boxes(self) -> str:
        return " ".join("☐" * self.campaign.house_rules.challenges)

    def _order(self, flow: Flow, plan: game_day.Plan) -> None:
        skills, rows = ("Hitting", "Power", "Base Running", "Arm"), []
        for place, (position, sheet) in enumerate(plan.lineup[:HITTERS], 1):
            rows.append((str(place), *_who(sheet), position, *_pools(sheet, skills), self._boxes()))
        pools = [Cell(skill.replace("Base ", ""), 9, _FIGURE, "centre") for skill in skills]
        who, boxes = (
            (Cell("No.", 5, QUIET), Cell("Name", 34, BOLD), Cell("Pos", 6)),
            Cell("Challenges", 12, PLAIN, "right"),
        )
        flow.heading("Batting order")
        flow.table((Cell("", 4, Style(12, True)), *who, *pools, boxes), rows, pad=3.5)
        flow.paragraph("3@9 is 3 dice at 9, with today's injuries counted.", SMALL, pad=2)
        pitcher = next((sheet for position, sheet in plan.lineup if position == "P"), None)
        able = plan.bench
        pen = [each for each in able if each.player.position in PITCHERS]
        left, right = flow.column(0, 0.485), flow.column(0.515, 1)
        for side, heading, skill, listed in (
            (left, "Pitchers", "Pitching", [pitcher, *pen]),
            (right, "Bench", "Hitting", [each for each in able if each not in pen]),
        ):
            side.heading(heading, then=40)
            notes = {**dict.fromkeys(plan.tired, "tired"), pitcher.player.id if pitcher else 0: "starts"}
            lines = [
                (*_who(each), notes.get(each.player.id, each.player.position) if each else "", *_pools(each, (skill,)))
                for each in listed
            ]
            side.table(
                (
                    Cell("No.", 10, QUIET),
                    Cell("Name", 56, _FIGURE),
                    Cell("", 16, QUIET),
                    Cell(skill, 18, _FIGURE, "right"),
                ),
                lines,
                pad=1.5,
            )
        flow.join(left, right)

    def _suits(self, flow: Flow, plan: game_day.Plan) -> None:
        columns = (
            *(Cell("No.", 5, QUIET), Cell("Pilot", 26, BOLD), Cell("Suit", 30, _FIGURE)),
            *(Cell("Traits", 27, _FIGURE), Cell("Challenges", 12, PLAIN, "right")),
        )
        for heading, listed in (("On the court", [sheet for _, sheet in plan.lineup if sheet]), ("Bench", plan.bench)):
            flow.heading(heading, then=50)
            rows = []
            for each in listed:
                suit = each.player.suit
                attacks = ", ".join(f"{one.name} {one.kills}" for one in suit.attacks) if suit else ""
                about = f"{suit.name}\n{suit.figures}\nKills: {attacks}" if suit else ""
                rows.append((*_who(each), about, points(each), self._boxes()))
            flow.table(columns, rows, pad=5)


def _who(sheet: Sheet | None) -> tuple[str, str]:
    return (sheet.player.number, sheet.player.name + " ▲" * bool(sheet.nagging)) if sheet else ("", "")


def _pools(sheet: Sheet | None, skills: Sequence[str]) -> list[str]:
    return ["{}@{}".format(*sheet.pool(sheet.ratings.parse_skill(skill))) if sheet else "" for skill in skills]
