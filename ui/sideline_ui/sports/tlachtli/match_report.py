"""A Tlachtli match's report, blank or filled in."""

from dataclasses import dataclass

from sideline.rules.season.fixtures import Fixture
from sideline.rules.tlachtli.match import EXTRA_ROUNDS, SUDDEN_DEATH_ROUNDS
from sideline.rules.wording import count, long_date
from sideline.services.engine.command import Store
from sideline.services.reports import game_day
from sideline.services.sports.tlachtli import home_courts
from sideline.services.sports.tlachtli.match_story import FigureTable, MatchStory, PilotLine
from sideline_ui.paper.flow import Cell, Flow
from sideline_ui.paper.handout import Handout
from sideline_ui.paper.typography import BOLD, QUIET, Style

_FIGURE = Style(8.5)
_TEAM = Style(13, bold=True)
_SCORE = Style(28, bold=True)
_CREST = 46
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
        court = home_courts.court_of(self.store, fixture).name if fixture else "_" * 30
        self.head(flow, "Match report", f"{when} · court: {court}")
        self._rounds(flow, is_playoff=bool(fixture and fixture.is_playoff))
        teams = (fixture.away_id, fixture.home_id) if fixture else (self.team_id, None)
        for team_id in teams:
            self._side(flow, team_id, fixture)
        flow.heading("Goals, traits used and injuries")
        flow.pencil_lines(99, 18)

    def _rounds(self, flow: Flow, *, is_playoff: bool) -> None:
        """Draws a numbered box for each round."""
        rules = self.campaign.house_rules
        if is_playoff:
            tie = f"a tie has sudden death for up to {SUDDEN_DEATH_ROUNDS}, then a shoot-out"
        else:
            tie = f"a tie plays on for up to {EXTRA_ROUNDS}"
        flow.heading(f"Rounds · first to {count(rules.goals_to_win, 'goal')}, and {tie}")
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
    story: MatchStory

    @property
    def title(self) -> str:
        return f"{long_date(self.story.match.day)}: {self.story.match.summary}"

    def fill(self, flow: Flow) -> None:
        story = self.story
        self.head(flow, story.headline, f"Match report · {story.occasion}")
        if story.match.is_free_for_all:
            self._goals(flow)
        else:
            self._banner(flow)
            left, right = flow.column(0, 0.58), flow.column(0.63, 1)
            self._goals(left)
            self._comparisons(right)
            flow.join(left, right)
        for table in story.tables:
            self._figures(flow, table)
        flow.heading("Injuries")
        for injury in story.injuries or ["Nobody was hurt."]:
            flow.row([Cell(injury, 1)], pad=2, ruled=True)
        if story.changes:
            flow.heading("Notes")
        for change in story.changes:
            flow.row([Cell(change, 1)], pad=2, ruled=True)

    def _banner(self, flow: Flow) -> None:
        match = self.story.match
        flow.y += 8
        flow.rule(heavy=True)
        flow.y += 8
        middle = flow.left + flow.width / 2
        flow.page.text(middle, flow.y + 6, f"{match.board.score[0]} : {match.board.score[1]}", _SCORE, "centre")
        if looks := self.story.looks:
            flow.page.crest(middle - 50 - _CREST, flow.y, _CREST, looks[0])
            flow.page.crest(middle + 50, flow.y, _CREST, looks[1])
        first, second = flow.column(0, 0.29), flow.column(0.71, 1)
        first.row([Cell(match.teams[0], 1, _TEAM, "right")], pad=14)
        second.row([Cell(match.teams[1], 1, _TEAM)], pad=14)
        flow.y += _CREST
        flow.join(first, second)

    def _goals(self, flow: Flow) -> None:
        match = self.story.match
        flow.heading("Goals")
        rows = []
        for goal in self.story.goals:
            scorer = goal.scorer if match.is_free_for_all else f"{goal.scorer}, {match.teams[goal.side]}"
            rows.append((str(goal.round), scorer, goal.score))
        if rows:
            flow.table((Cell("Round", 12, _FIGURE), Cell("Scorer", 72), Cell("Score", 16, BOLD, "right")), rows)
        else:
            flow.paragraph("Nobody scored.", pad=2)

    def _comparisons(self, flow: Flow) -> None:
        flow.heading("Side by side")
        teams = self.story.match.teams
        flow.row([Cell(teams[0], 0.5, QUIET), Cell(teams[1], 0.5, QUIET, "right")], pad=2, ruled=True)
        for title, (first, second) in self.story.comparisons:
            cells = [
                Cell(str(first), 0.2, BOLD),
                Cell(title, 0.6, align="centre"),
                Cell(str(second), 0.2, BOLD, "right"),
            ]
            flow.row(cells, pad=2, ruled=True)

    def _figures(self, flow: Flow, table: FigureTable) -> None:
        match = self.story.match
        flow.heading(table.title, then=60)
        figures = [Cell(title, 3 + max(map(len, title.split())), _FIGURE, "right") for title in table.columns]
        if match.is_free_for_all:
            flow.table((Cell("Pilot", 30, _FIGURE), *figures), map(_texts, table.lines))
            return
        for side, team in enumerate(match.teams):
            rows = [_texts(line) for line in table.lines if line.side == side]
            rows.append(["Total", *map(str, table.totals(side))])
            flow.table((Cell(team, 30, _FIGURE), *figures), rows, bold_last=True)
            flow.y += 4


def _texts(line: PilotLine) -> list[str]:
    return [f"{line.number} {line.name}".strip(), *map(str, line.figures)]
