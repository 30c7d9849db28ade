"""A Tlachtli match's report, blank or filled in."""

from dataclasses import dataclass

from sideline.rules.season.fixtures import Fixture
from sideline.rules.tlachtli.match import EXTRA_ROUNDS, Match
from sideline.rules.tlachtli.statistics import STATISTICS
from sideline.rules.wording import count, long_date
from sideline.services.engine.command import Store
from sideline.services.reports import game_day
from sideline_ui.paper.flow import Cell, Flow
from sideline_ui.paper.handout import Handout
from sideline_ui.paper.typography import BOLD, QUIET, Style

_FIGURE = Style(8.5)
_TEAM = Style(13, bold=True)
_ROUNDS_ACROSS = 20


@dataclass(frozen=True)
class BlankMatchReport(Handout):
    """With a team, its likely pilots and its opponent's are written in."""

    store: Store
    team_id: int | None = None

    @property
    def title(self) -> str:
        return "Report for the next match" if self.team_id else "Blank match report"

    def fill(self, flow: Flow) -> None:
        fixture = self.store.fixtures.next_for(self.team_id) if self.team_id else None
        when = long_date(fixture.day) if fixture else f"On {'_' * 22}"
        self.head(flow, "Match report", f"{when} · court: {'_' * 30}")
        self._rounds(flow)
        teams = (fixture.away_id, fixture.home_id) if fixture else (self.team_id, None)
        for team_id in teams:
            self._side(flow, team_id, fixture)
        flow.heading("Goals, traits used and injuries")
        flow.pencil_lines(99, 18)

    def _rounds(self, flow: Flow) -> None:
        """Draws a numbered box for each round."""
        rules = self.campaign.house_rules
        flow.heading(
            f"Rounds · first to {count(rules.goals_to_win, 'goal')}, and a tie plays on for up to {EXTRA_ROUNDS}"
        )
        width = flow.width / _ROUNDS_ACROSS
        numbers = range(1, rules.rounds + 1)
        for start in range(0, rules.rounds, _ROUNDS_ACROSS):
            for place, number in enumerate(numbers[start : start + _ROUNDS_ACROSS]):
                flow.page.box(flow.left + place * width, flow.y + 5, width, 20, weight=0.5)
                flow.page.text(flow.left + (place + 0.5) * width, flow.y + 9, str(number), QUIET, "centre")
            flow.y += 24

    def _side(self, flow: Flow, team_id: int | None, fixture: Fixture | None) -> None:
        rules = self.campaign.house_rules
        flow.need(110)
        flow.y += 16
        name = self.store.teams.get(team_id).name if team_id else f"Team: {'_' * 32}"
        goals = Cell("Goals " + " ".join("☐" * rules.goals_to_win), 0.35, Style(12), "right")
        flow.row([Cell(name, 0.65, _TEAM), goals], pad=2)
        flow.rule(heavy=True)
        challenges = " ".join("☐" * rules.challenges)
        lineup = game_day.plan(self.store, team_id, fixture).lineup if team_id else []
        rows = []
        for _, sheet in lineup:
            if sheet and sheet.player.suit:
                suit = sheet.player.suit
                shots = "\n".join(f"{attack.name} {_boxes(attack.shots)}" for attack in suit.attacks if attack.shots)
                rows.append((sheet.player.numbered_name, "", _boxes(suit.frame), shots, challenges))
        blank_rows = rules.suits_a_side + 1 - len(rows)  # with one for a substitute
        rows += [("", "", "", "", challenges)] * blank_rows
        columns = (
            Cell("Pilot", 26, BOLD),
            Cell("Initiative", 12, _FIGURE),
            Cell("Frame", 24, _FIGURE),
            Cell("Shots", 26, _FIGURE),
            Cell("Challenges", 12, align="right"),
        )
        flow.table(columns, rows, pad=6)


def _boxes(number: int) -> str:
    """Returns so many boxes to tick, in groups of five."""
    return " ".join("☐" * min(5, number - start) for start in range(0, number, 5))


@dataclass(frozen=True)
class FilledMatchReport(Handout):
    match: Match

    @property
    def title(self) -> str:
        return f"{long_date(self.match.day)}: {self.match.summary}"

    def fill(self, flow: Flow) -> None:
        match = self.match
        facts = f"Match report · {long_date(match.day)} · {match.court.name} · {count(match.round, 'round')}"
        self.head(flow, match.result if match.is_over else f"In play: {match.summary}", facts)
        for side in range(len(match.teams)):
            self._side(flow, side)
        flow.heading("Goals and injuries")
        for note in match.notes or ["None."]:
            flow.row([Cell(note, 1)], pad=2, ruled=True)

    def _side(self, flow: Flow, side: int) -> None:
        match = self.match
        flow.need(80)
        flow.y += 12
        flow.row([Cell(match.teams[side], 0.85, _TEAM), Cell(str(match.board.score[side]), 0.15, _TEAM, "right")])
        flow.rule(heavy=True)
        pilots = [pilot for pilot in match.figures.values() if pilot.side == side]
        rows = []
        for pilot in pilots:
            figures = [str(statistic.read(pilot)) for statistic in STATISTICS]
            rows.append([f"{pilot.number} {pilot.name}".strip(), *figures])
        totals = [str(sum(map(statistic.read, pilots))) for statistic in STATISTICS]
        figure_columns = [Cell(statistic.title, 4, _FIGURE, "right") for statistic in STATISTICS]
        flow.table((Cell("Pilot", 40, _FIGURE), *figure_columns), [*rows, ["Total", *totals]], bold_last=True)
