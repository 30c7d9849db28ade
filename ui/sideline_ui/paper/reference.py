"""The rules on one page, as this campaign plays them."""

from collections.abc import Sequence

from sideline.rules import injuries
from sideline.rules.house_rules import Topic
from sideline.rules.rulebook import CHANGED, KEY, as_played, topics
from sideline.services.league import bundled
from sideline_ui.paper.flow import Cell, Flow, squeezed
from sideline_ui.paper.handout import Handout, new_flow
from sideline_ui.paper.page import Page
from sideline_ui.paper.typography import GREY, SMALL, Style

_TEXT, _CHANGED = Style(8), Style(8, bold=True)


class RulesReference(Handout):
    title = "Rules reference"

    def pages(self, width: float, height: float) -> list[Page]:
        return squeezed(super().pages, width, height, 0.6)

    def fill(self, flow: Flow) -> None:
        self.head(flow, f"{self.campaign.sport.title}: the rules at this table")
        flow.paragraph(KEY, SMALL)
        every = topics(self.campaign.sport)
        half = min(
            range(1, len(every)), key=lambda at: max(self._height(flow, every[:at]), self._height(flow, every[at:]))
        )
        columns = (flow.column(0, 0.485), flow.column(0.515, 1))
        for column, own in zip(columns, (every[:half], every[half:]), strict=True):
            for topic in own:
                self._topic(column, topic)
        flow.join(*columns)
        if not self.campaign.sport.has_suits:
            _at_bat_tables(flow)

    def _height(self, flow: Flow, own: Sequence[Topic]) -> float:
        trial = new_flow(flow.page.width, 10_000).column(0, 0.485)
        for topic in own:
            self._topic(trial, topic)
        return trial.y

    def _topic(self, flow: Flow, topic: Topic) -> None:
        flow.heading(topic)
        flow.y += 2
        for sign, text in as_played(topic, self.campaign.house_rules):
            style = _CHANGED if sign == CHANGED else _TEXT
            flow.row([Cell(sign, 0.06, Style(7, colour=GREY)), Cell(text, 0.94, style)], pad=0.6)


def _at_bat_tables(flow: Flow) -> None:
    tables = bundled.at_bat_tables()
    left, right = flow.column(0, 0.485), flow.column(0.515, 1)
    for column, heading, by, rows, titles in (
        (
            left,
            "At-bat: Hitting less Pitching successes, then a d20",
            "Margin",
            tables.result,
            {"strikeout": "K", "ground_out": "Ground", "fly_out": "Fly", "walk": "Walk", "single": "Hit"},
        ),
        (
            right,
            "A hit: Power successes, then a d20",
            "Power",
            tables.distance,
            {"single": "Single", "double": "Double", "triple": "Triple", "home_run": "Homer"},
        ),
    ):
        lines = []
        for key, shares in rows.items():
            spans, last = dict[str, str](), 0
            for kind, many in shares.items():
                spans[kind], last = injuries.span(last + 1, last + many), last + many
            beyond = " or more" if key == max(rows) else " or less" if key == min(rows) < 0 else ""
            lines.append([f"{key}{beyond}".replace("-", "−"), *(spans.get(kind, "") for kind in titles)])
        column.heading(heading, then=100)
        column.table(
            [Cell(by, 1.5, _TEXT), *(Cell(title, 1, _TEXT, "centre") for title in titles.values())], lines, pad=0.4
        )
    tiring = (
        f"A pitcher loses a die after {tables.stamina} + END batters, and another after each {tables.tires_every} more."
    )
    right.paragraph(tiring, _TEXT, pad=3)
    flow.join(left, right)
