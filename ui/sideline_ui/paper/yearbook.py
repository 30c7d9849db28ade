"""A season's yearbook: its champion, playoffs, awards, standings, leaders and records."""

from dataclasses import dataclass

from sideline.rules.wording import listed
from sideline.services.engine.command import Store
from sideline.services.league import crests
from sideline.services.league.portraits import face_of
from sideline.services.reports import hall_of_fame
from sideline.services.reports.championship import Championship, Pairing, championship, playoff_tree
from sideline.services.reports.honours import season_awards
from sideline.services.reports.leaders import LeaderBoard, leaders
from sideline.services.reports.league_history import club_year, seasons
from sideline.services.reports.records import SECTIONS, RecordRow, records
from sideline.services.reports.standings import standings
from sideline_ui.paper.flow import Cell, Flow
from sideline_ui.paper.handout import Handout
from sideline_ui.paper.typography import BLACK, BOLD, FIGURE, GREY, PLAIN, QUIET, SMALL, WASH, WHITE, Style, fitted

_LABEL = Style(7.5, bold=True, colour=GREY)
_NAME = Style(11.5, bold=True)
_STRONG = Style(8.5, bold=True)
_ENTRANT = 17  # the height of one team in the tree
_MOST_HOLDERS = 2


@dataclass(frozen=True)
class Yearbook(Handout):
    store: Store
    season: int

    @property
    def title(self) -> str:
        return f"Yearbook, season {self.season} ({self.campaign.seasons[self.season - 1].start.year})"

    def fill(self, flow: Flow) -> None:
        self.head(flow, self.campaign.name, self.title)
        if won := championship(self.store, self.season):
            self._champion(flow, won)
        if rounds := playoff_tree(self.store, self.season):
            self._tree(flow, rounds)
        self._awards(flow)
        self._clubs(flow)
        self._leaders(flow)
        self._hall(flow)
        self._records(flow)
        self._past_champions(flow)

    def _champion(self, flow: Flow, won: Championship) -> None:
        flow.y += 8
        top = flow.y
        flow.page.box(flow.left, top, flow.width, 104, 8, WASH, 1.2)
        flow.page.circle(flow.left + 56, top + 52, 44, WHITE, 0.5)
        flow.page.crest(flow.left + 24, top + 20, 64, crests.look_of(self.store, won.team_id, won.team))
        words = flow.column(116 / flow.width, 0.98)
        words.y += 17
        words.paragraph("CHAMPIONS", Style(10, bold=True, colour=GREY))
        words.paragraph(won.team, fitted(won.team, Style(30, bold=True), words.width, 9))
        words.paragraph(won.summary, Style(10.5))
        flow.y = top + 106
        road, game = flow.halves()
        road.heading("The road to the title")
        for step in won.road:
            road.y += 3
            road.paragraph(f"{step.title}: {step.result}", BOLD)
            road.paragraph("  ·  ".join(score for _, score in step.games), QUIET)
        game.heading(won.decider_when)
        game.paragraph(won.decider_score, fitted(won.decider_score, _NAME, game.width, 8.5), pad=3)
        for star in won.stars:
            self._person(game, star.player_id, 24, [(star.name, BOLD), (star.line, QUIET)])
        flow.join(road, game)

    def _person(self, flow: Flow, player_id: int, side: float, lines: list[tuple[str, Style]]) -> None:
        flow.need(side + 14)
        flow.y += 3
        flow.page.portrait(flow.left, flow.y, side, face_of(self.store, player_id))
        words = flow.column((side + 7) / flow.width, 1)
        for text, style in lines:
            if text:
                words.paragraph(text, style)
        flow.y += side
        flow.join(words)

    def _tree(self, flow: Flow, rounds: list[list[Pairing]]) -> None:
        height = len(rounds[0]) * (2 * _ENTRANT + 10)
        flow.heading("The playoffs", then=height + 18)
        gap = 22 if len(rounds) > 2 else 50
        width = min(230, (flow.width - gap * (len(rounds) - 1)) / len(rounds))
        top = flow.y + 14
        for index, in_round in enumerate(rounds):
            left = flow.left + index * (width + gap)
            flow.page.text(left, flow.y + 5, in_round[0].title.upper(), _LABEL)
            share = height / len(in_round)
            for place, pairing in enumerate(in_round):
                middle = top + share * (place + 0.5)
                self._pairing(flow, pairing, left, middle, width)
                if index < len(rounds) - 1:
                    direction = 1 if place % 2 == 0 else -1
                    end = middle + direction * (share - _ENTRANT) / 2
                    bend = left + width + gap / 2
                    flow.page.line(left + width, middle, bend, middle, BLACK, 0.8)
                    flow.page.line(bend, middle, bend, end, BLACK, 0.8)
                    flow.page.line(bend, end, left + width + gap, end, BLACK, 0.8)
        flow.y = top + height

    def _pairing(self, flow: Flow, pairing: Pairing, left: float, middle: float, width: float) -> None:
        for top, side in zip((middle - _ENTRANT, middle), pairing.sides, strict=True):
            style = _STRONG if side.has_won else FIGURE
            flow.page.box(left, top, width, _ENTRANT, fill=WASH if side.has_won else None, weight=0.6)
            name_style = fitted(side.team, style, width - 46, 1)
            flow.page.text(left + 31, top + (_ENTRANT - name_style.leading) / 2, side.team, name_style)
            if side.team_id:
                flow.page.text(left + 8, top + 3.5, str(side.seed), SMALL, "centre")
                flow.page.crest(left + 15, top + 2, 13, crests.look_of(self.store, side.team_id, side.team))
                flow.page.text(left + width - 5, top + 3, str(side.wins), style, "right")

    def _awards(self, flow: Flow) -> None:
        awards = season_awards(self.store, self.season)
        if awards:
            flow.heading("Awards", then=64)
        for index in range(0, len(awards), 2):
            flow.need(62)
            flow.y += 4
            halves = flow.halves()
            for half, (award, name, team, reason) in zip(halves, awards[index : index + 2], strict=False):
                lines = [(award.title.upper(), _LABEL), (name, _NAME), (team, QUIET), (reason, FIGURE)]
                self._person(half, award.player_id, 46, lines)
            flow.join(*halves)

    def _clubs(self, flow: Flow) -> None:
        table = standings(self.store, self.season)
        columns = [
            Cell("", 4, QUIET),
            Cell("", 4),
            Cell("Club", 24, BOLD),
            Cell("Record", 9, PLAIN, "right"),
            Cell("Pct", 9, PLAIN, "right"),
            Cell("", 2),
            Cell("Playoffs", 23, QUIET),
            Cell("Best player", 40, FIGURE),
        ]
        shares = sum(column.share for column in columns)
        columns = [column._replace(share=column.share / shares) for column in columns]
        titles = [column._replace(style=_LABEL) for column in columns]
        for division, rows in table.divisions:
            flow.heading(division or "The clubs", then=50)
            flow.row(titles, pad=2.5, ruled=True)
            for standing in rows:
                if year := club_year(self.store, self.season, standing.team_id):
                    star = f"{year.star}\n{year.star_line}" if year.star else ""
                    texts = (
                        str(standing.place),
                        "",
                        year.team,
                        year.record.text,
                        year.percentage,
                        "",
                        year.playoffs,
                        star,
                    )
                    cells = [column._replace(text=text) for column, text in zip(columns, texts, strict=True)]
                    if flow.need(flow.height_of(cells) + 5):
                        flow.row(titles, pad=2.5, ruled=True)
                    look = crests.look_of(self.store, standing.team_id, year.team)
                    flow.page.crest(flow.left + 15, flow.y + 1.5, 15, look)
                    flow.row(cells, pad=2.5, ruled=True)

    def _leaders(self, flow: Flow) -> None:
        boards = [board for board in leaders(self.store, self.season).boards() if board.places]
        if boards:
            flow.heading("League leaders", then=90)
        for index in range(0, len(boards), 3):
            flow.need(86)
            thirds = [flow.column(start, start + 0.31) for start in (0, 0.345, 0.69)]
            for third, board in zip(thirds, boards[index : index + 3], strict=False):
                _board(third, board)
            flow.join(*thirds)

    def _hall(self, flow: Flow) -> None:
        new = [plaque for plaque in hall_of_fame.members(self.store) if plaque.inducted == self.season]
        if new:
            flow.heading("New to the hall of fame", then=64)
        for plaque in new:
            lines = [
                (plaque.player.name, _NAME),
                (plaque.teams, QUIET),
                (plaque.line, FIGURE),
                (plaque.honours, _STRONG),
            ]
            self._person(flow, plaque.player.id, 46, lines)

    def _records(self, flow: Flow) -> None:
        book = records(self.store)
        for section, title in SECTIONS.items():
            rows = [self._record(record) for record in book if record.section == section]
            if rows:
                flow.heading(f"The records today: {title}", then=14 * len(rows) + 18)
                columns = [Cell("Record", 24, FIGURE), Cell("Mark", 8, _STRONG, "right"), Cell("", 2)]
                flow.table([*columns, Cell("Held by", 66, FIGURE)], rows, pad=1.3)
        if book:
            flow.paragraph(f"★ Set or equalled in season {self.season}.", SMALL, pad=3)

    def _record(self, record: RecordRow) -> list[str]:
        names = [f"{holder.name} ({holder.when})" for holder in record.holders[:_MOST_HOLDERS]]
        if len(record.holders) > _MOST_HOLDERS:
            names.append(f"{len(record.holders) - _MOST_HOLDERS} more")
        is_this_seasons = record.section != "career" and any(holder.season == self.season for holder in record.holders)
        return [record.title + (" ★" if is_this_seasons else ""), record.text, "", listed(names)]

    def _past_champions(self, flow: Flow) -> None:
        won = [row for row in seasons(self.store) if row.champion_id and row.season <= self.season]
        if len(won) > 1:
            flow.heading("Every champion", then=50)
            columns = [Cell("Season", 10, FIGURE), Cell("Year", 10, QUIET), Cell("Champions", 80, _STRONG)]
            flow.table(columns, [[str(row.season), str(row.year), row.champion] for row in won], pad=1.3)


def _board(flow: Flow, board: LeaderBoard) -> None:
    flow.y += 6
    flow.row([Cell(board.title, 1, _STRONG)], pad=1, ruled=True)
    flow.y += 1
    for place in board.places:
        flow.row(
            [
                Cell(place.rank, 0.12, SMALL),
                Cell(place.name, 0.68, FIGURE),
                Cell(place.entry.text, 0.2, _STRONG, "right"),
            ]
        )
