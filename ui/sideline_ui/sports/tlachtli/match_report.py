"""A Tlachtli match's report, blank or filled in, and the figures of any auto-played game."""

from dataclasses import dataclass

from sideline.rules.season.fixtures import Fixture
from sideline.rules.tlachtli.match import EXTRA_ROUNDS, FIGURES, Match
from sideline.rules.wording import count, long_date
from sideline.services.engine.command import Store
from sideline.services.reports import game_day, statistics
from sideline_ui.paper.flow import Cell, Flow
from sideline_ui.paper.handout import Handout
from sideline_ui.paper.typography import BOLD, GREY, QUIET, Style

_FIGURE = Style(8.5)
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
        rules = self.campaign.house_rules
        fixture = self.store.fixtures.next_for(self.team_id) if self.team_id else None
        self.head(
            flow, "Match report", f"{long_date(fixture.day) if fixture else 'On ' + '_' * 22} · court: {'_' * 30}"
        )
        flow.heading(
            f"Rounds · first to {count(rules.goals_to_win, 'goal')}, and a tie plays on for up to {EXTRA_ROUNDS}"
        )
        width = flow.width / _ROUNDS_ACROSS
        for start in range(0, rules.rounds, _ROUNDS_ACROSS):
            for place, number in enumerate(range(start + 1, min(rules.rounds, start + _ROUNDS_ACROSS) + 1)):
                flow.page.box(flow.left + place * width, flow.y + 5, width, 20, weight=0.5)
                flow.page.text(flow.left + (place + 0.5) * width, flow.y + 9, str(number), QUIET, "centre")
            flow.y += 24
        for team_id in (fixture.away_id, fixture.home_id) if fixture else (self.team_id, None):
            self._side(flow, team_id, fixture)
        flow.heading("Goals, traits used and injuries")
        flow.pencil_lines(99, 18)

    def _side(self, flow: Flow, team_id: int | None, fixture: Fixture | None) -> None:
        rules, rows = self.campaign.house_rules, []
        flow.need(110)
        flow.y += 16
        name = self.store.teams.get(team_id).name if team_id else f"Team: {'_' * 32}"
        goals = Cell("Goals " + " ".join("☐" * rules.goals_to_win), 0.35, Style(12), "right")
        flow.row([Cell(name, 0.65, Style(13, bold=True)), goals], pad=2)
        flow.rule(heavy=True)
        challenges = " ".join("☐" * rules.challenges)
        for _, sheet in game_day.plan(self.store, team_id, fixture).lineup if team_id else ():
            if sheet and (suit := sheet.player.suit):
                shots = "\n".join(f"{each.name} {_boxes(each.shots)}" for each in suit.attacks if each.shots)
                rows.append((sheet.player.numbered_name, "", _boxes(suit.frame), shots, challenges))
        rows += [("", "", "", "", challenges)] * (rules.suits_a_side + 1 - len(rows))
        titles = {"Initiative": 12, "Frame": 24, "Shots": 26}
        columns = (Cell("Pilot", 26, BOLD), *(Cell(title, share, _FIGURE) for title, share in titles.items()))
        flow.table((*columns, Cell("Challenges", 12, align="right")), rows, pad=6)


def _boxes(many: int) -> str:
    return " ".join("☐" * min(5, many - start) for start in range(0, many, 5))


@dataclass(frozen=True)
class FilledMatchReport(Handout):
    match: Match

    @property
    def title(self) -> str:
        return f"{long_date(self.match.day)}: {self.match.score}"

    def fill(self, flow: Flow) -> None:
        match = self.match
        facts = f"Match report · {long_date(match.day)} · {match.court.name} · {count(match.round, 'round')}"
        self.head(flow, match.result if match.is_over else f"In play: {match.score}", facts)
        columns = (
            Cell("Pilot", 40, _FIGURE),
            *(Cell(title, 4, _FIGURE, "right") for title in FIGURES),
        )
        for side, team in enumerate(match.teams):
            flow.need(80)
            flow.y += 12
            flow.row(
                [Cell(team, 0.85, Style(13, True)), Cell(str(match.board.score[side]), 0.15, Style(13, True), "right")]
            )
            flow.rule(heavy=True)
            pilots = [each for each in match.figures.values() if each.side == side]
            rows = [
                [f"{each.number} {each.name}".strip(), *(str(getattr(each, key)) for key in FIGURES.values())]
                for each in pilots
            ]
            totals = (str(sum(getattr(each, key) for each in pilots)) for key in FIGURES.values())
            flow.table(columns, [*rows, ["Total", *totals]], bold_last=True)
        flow.heading("Goals and injuries")
        for note in match.notes or ["None."]:
            flow.row([Cell(note, 1)], pad=2, ruled=True)


@dataclass(frozen=True)
class GameFigures(Handout):
    store: Store
    fixture: Fixture

    @property
    def title(self) -> str:
        game = self.fixture
        away, home = (self.store.teams.get(team_id).name for team_id in (game.away_id, game.home_id))
        return f"{long_date(game.day)}: {away} {game.away_score}, {home} {game.home_score}"

    def fill(self, flow: Flow) -> None:
        day, _, score = self.title.partition(": ")
        self.head(flow, score, f"Auto-played on {day}, so only its figures were kept")
        shown = statistics.figures_of_a_game(self.campaign.sport_key)
        lines = self.store.boxes.of_game(self.fixture.id)
        names = {each.id: each.name for each in self.store.players.among(line.player_id for line in lines)}
        columns = (
            Cell("Player", 24, _FIGURE),
            *(Cell(title, 4.4, _FIGURE, "right") for title in shown),
        )
        for team_id in (self.fixture.away_id, self.fixture.home_id):
            flow.heading(self.store.teams.get(team_id).name, then=40)
            rows = (
                [names.get(line.player_id, "Stand-in"), *(str(line.figures.get(key, 0)) for key in shown.values())]
                for line in lines
                if line.team_id == team_id
            )
            flow.table(columns, rows)
        hurt = self.store.injuries.from_game(self.fixture.id)
        told = ", ".join(f"{names.get(each.player_id, 'Somebody')} ({each.title})" for each in hurt)
        flow.paragraph(f"Hurt: {told or 'nobody'}.", Style(colour=GREY), pad=6)
