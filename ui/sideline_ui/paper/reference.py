"""The rules on one sheet of paper, as this campaign plays them."""

from collections.abc import Sequence

from sideline.rules.options import SHARED_TOPICS, Topic
from sideline.rules.rulebook import CHANGED, KEY, as_played, topics
from sideline_ui.paper.flow import Cell, Flow, squeezed
from sideline_ui.paper.handout import Handout, new_flow
from sideline_ui.paper.page import Page
from sideline_ui.paper.sport_pages import SportPages
from sideline_ui.paper.typography import GREY, SMALL, Style
from sideline_ui.sports.registry import find_plugin

_TEXT = Style(8)
_CHANGED = Style(8, bold=True)


class RulesReference(Handout):
    title = "Rules reference"

    def pages(self, width: float, height: float) -> list[Page]:
        if self._has_two_sides:
            return super().pages(width, height)
        return squeezed(super().pages, width, height, 0.6)

    @property
    def _sport_pages(self) -> SportPages:
        return find_plugin(self.campaign.sport.key).pages()

    @property
    def _has_two_sides(self) -> bool:
        return self._sport_pages.fills_a_side_of_the_reference(self.campaign.house_rules)

    def fill(self, flow: Flow) -> None:
        self.head(flow, f"{self.campaign.sport.title}: the rules at this table")
        flow.paragraph(KEY, SMALL)
        every_topic = topics(self.campaign.sport)
        on_the_back = [topic for topic in every_topic if self._has_two_sides and topic in SHARED_TOPICS]
        self._columns(flow, [topic for topic in every_topic if topic not in on_the_back])
        self._sport_pages.add_to_reference(flow, self.campaign.house_rules)
        if on_the_back:
            flow.need(flow.page.height)
            self._columns(flow, on_the_back)

    def _columns(self, flow: Flow, page_topics: Sequence[Topic]) -> None:
        left_topics, right_topics = self._split_evenly(flow, page_topics)
        left, right = flow.halves()
        for topic in left_topics:
            self._topic(left, topic)
        for topic in right_topics:
            self._topic(right, topic)
        flow.join(left, right)

    def _split_evenly(self, flow: Flow, all_topics: Sequence[Topic]) -> tuple[Sequence[Topic], Sequence[Topic]]:
        """Splits the topics in two, so that the taller column is as short as it can be."""
        splits = [(all_topics[:index], all_topics[index:]) for index in range(1, len(all_topics))]
        return min(splits, key=lambda split: max(self._height(flow, column) for column in split))

    def _height(self, flow: Flow, column_topics: Sequence[Topic]) -> float:
        trial, _ = new_flow(flow.page.width, 10_000).halves()
        for topic in column_topics:
            self._topic(trial, topic)
        return trial.y

    def _topic(self, flow: Flow, topic: Topic) -> None:
        flow.heading(topic)
        flow.y += 2
        for sign, text in as_played(topic, self.campaign.house_rules):
            style = _CHANGED if sign == CHANGED else _TEXT
            flow.row([Cell(sign, 0.06, Style(7, colour=GREY)), Cell(text, 0.94, style)], pad=0.6)
