"""The players' figures in a game whose plays were not kept, in any sport."""

from dataclasses import dataclass

from sideline.rules.season.fixtures import Fixture
from sideline.rules.wording import long_date
from sideline.services.engine.command import Store
from sideline.services.league.archives import team_names_in
from sideline.services.reports.box_score import box_score, final_score
from sideline_ui.paper.flow import Cell, Flow
from sideline_ui.paper.handout import Handout
from sideline_ui.paper.typography import GREY, Style

_FIGURE = Style(8.5)


@dataclass(frozen=True)
class BoxScorePage(Handout):
    store: Store
    fixture: Fixture

    @property
    def title(self) -> str:
        return f"{long_date(self.fixture.day)}: {final_score(self.store, self.fixture)}"

    def fill(self, flow: Flow) -> None:
        box = box_score(self.store, self.fixture)
        kept = "figures were" if box.has_lines else "score was"
        self.head(flow, box.score, f"{long_date(self.fixture.day)} · only its {kept} kept")
        team_ids = (self.fixture.away_id, self.fixture.home_id) if box.has_lines else ()
        for team_id in team_ids:
            flow.heading(team_names_in(self.store, self.fixture.season)[team_id], then=40)
            for table in box.tables:
                figures = [Cell(measure.title, 4.4, _FIGURE, "right") for measure in table.measures]
                rows = [[line.name, *line.texts] for line in table.lines if line.team_id == team_id]
                if rows:
                    flow.table((Cell(table.title, 24, _FIGURE), *figures), rows)
        flow.paragraph(f"Hurt: {', '.join(box.hurt) or 'nobody'}.", Style(colour=GREY), pad=6)
