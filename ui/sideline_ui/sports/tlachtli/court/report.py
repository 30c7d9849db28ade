"""A match's report on the screen: the score under its crests, the goals in order, and everyone's figures."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QWidget

from sideline.rules.tlachtli.art.kits import SIGNS
from sideline.services.reports.links import Link, Names
from sideline.services.reports.recap.scopes import of_table_game
from sideline.services.sports.tlachtli.match_story import MEANINGS, Comparison, FigureTable, MatchStory, sign_of
from sideline_ui import theme
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Elided, Label, Rows, button, caption, column, frame, row, scrolled
from sideline_ui.widgets.copy_game import copy_game_button
from sideline_ui.widgets.crest import Crest
from sideline_ui.widgets.dialogs import Dialog
from sideline_ui.widgets.links import LinkLabel, Sentence
from sideline_ui.widgets.table import Cell, Column, Table

_WIDTH_FOR_TWO_COLUMNS = 78  # in heights of the text


def _pilot_cell(story: MatchStory, player_id: int) -> Cell:
    pilot = story.match.figures[player_id]
    text = f"{sign_of(story.match, player_id)} {pilot.number} {pilot.name}"
    crest = story.looks[pilot.side] if story.looks else None
    return Cell(text, links=[Link("player", player_id, pilot.name)], crest=crest)


def _fill_figures(table: Table, story: MatchStory, figures: FigureTable) -> None:
    rows = []
    for line in figures.lines:
        cells = [Cell(str(value), "" if value else "muted", order=-value) for value in line.figures]
        rows.append((line.player_id, [_pilot_cell(story, line.player_id), *cells]))
    columns = [
        Column(title, len(title) * 0.8 + 1.2, tip=MEANINGS.get(title, ""), is_figure=True, starts_high=True)
        for title in figures.columns
    ]
    table.fill((Column(figures.title, 19, 1), *columns), rows)
    _fit_height(table, len(rows))


def _fit_height(table: Table, rows: int) -> None:
    table.setFixedHeight((max(2, rows) + 1) * table.verticalHeader().defaultSectionSize() + 4)


class Banner(QWidget):
    """Both teams with the score between them, or a free-for-all's champion."""

    def __init__(self) -> None:
        super().__init__()
        self.crests = (Crest(48), Crest(48))
        self.teams = (LinkLabel(look="headline"), LinkLabel(look="headline"))
        self.score = Label(look="headline")
        parts = (self.teams[0], self.crests[0], self.score, self.crests[1], self.teams[1])
        self.setLayout(row(None, *parts, None, spacing=14))

    def show_story(self, story: MatchStory) -> None:
        match = story.match
        first, second = match.board.score
        self.score.setText("Free-for-all" if match.is_free_for_all else f"{first} : {second}")
        for side, team in enumerate(self.teams):
            self.crests[side].show_look(story.looks[side] if story.looks else None)
            team.show_name("team", match.teams[side], match.board.teams[side])
            team.setStyleSheet(f"QLabel {{ color: {theme.colours().readable(story.colours[side])}; }}")
            team.setVisible(not match.is_free_for_all)


class ComparisonRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.totals = (Label(look="bold"), Label(look="bold"))
        self.title = Label(look="muted")
        self._shares = (QFrame(), QFrame())
        self._bar = row(*self._shares, spacing=2)
        self.setLayout(column(row(self.totals[0], None, self.title, None, self.totals[1]), self._bar, spacing=1))

    def show_comparison(self, comparison: Comparison, colours: tuple[str, str]) -> None:
        first, second = comparison.totals
        self.title.setText(comparison.title)
        self.totals[0].setText(f"{SIGNS[0]} {first}")
        self.totals[1].setText(f"{second} {SIGNS[1]}")
        for side, share in enumerate(self._shares):
            colour = theme.colours().readable(colours[side]) if comparison.totals[side] else theme.colours().line
            share.setStyleSheet(f"QFrame {{ background: {colour}; border-radius: 2px; }}")
            share.setFixedHeight(5)
            self._bar.setStretch(side, comparison.totals[side])


class Summary(QFrame):
    """The goals in order, the two sides compared, and who was hurt."""

    watched = Signal(int)  # the step from which to watch a goal

    def __init__(self) -> None:
        super().__init__()
        self.goals = Table("Goals, in order", sorts=False)
        self.goals.opened.connect(self._watch)
        self._hint = Label("Double-click a goal, or press Enter, to watch it.", "small", wraps=True)
        self.comparisons = Rows(ComparisonRow, spacing=6)
        self.injuries = Sentence()
        self.changes = Sentence()
        self._notes = frame(column(caption("Notes"), self.changes))
        hurt = (caption("Injuries"), self.injuries)
        self.setLayout(column(self.goals, self._hint, self.comparisons, *hurt, self._notes, None))

    def show_story(self, story: MatchStory) -> None:
        rows = []
        for goal in story.goals:
            cells = [Cell(str(goal.round), "muted"), _pilot_cell(story, goal.player_id), Cell(goal.score, "bold")]
            rows.append((goal.build_up, cells))
        self.goals.fill((Column("Round", 6), Column("Scorer", 14, 1), Column("Score", 7)), rows, "Nobody scored.")
        _fit_height(self.goals, len(rows))
        self._hint.setVisible(bool(rows))
        for line, comparison in zip(self.comparisons.take(len(story.comparisons)), story.comparisons, strict=True):
            line.show_comparison(comparison, story.colours)
        pilots = [Link("player", player_id, pilot.name) for player_id, pilot in story.match.figures.items()]
        self.injuries.say("\n".join(story.injuries) or "Nobody was hurt.", Names(pilots))
        self.changes.say("\n".join(story.changes), Names(pilots))
        self._notes.setVisible(bool(story.changes))

    def _watch(self) -> None:
        if self.goals.key is not None:
            self.watched.emit(self.goals.key)


class ReportPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.banner = Banner()
        self.summary = Summary()
        self.tables = (Table("Each pilot's figures on the ball"), Table("Each pilot's contact and maneuvers"))
        self._body = row(self.summary, column(*self.tables, None, spacing=16), spacing=16)
        self._body.setStretch(0, 2)
        self._body.setStretch(1, 5)
        body = scrolled(frame(self._body))
        self.setLayout(column(self.banner, body, grows=body))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow window the figures go below the summary, where all their columns fit."""
        if self.width() < _WIDTH_FOR_TWO_COLUMNS * self.fontMetrics().height():
            self._body.setDirection(QBoxLayout.Direction.TopToBottom)
        else:
            self._body.setDirection(QBoxLayout.Direction.LeftToRight)

    def show_story(self, story: MatchStory) -> None:
        self.banner.show_story(story)
        self.summary.show_story(story)
        for table, figures in zip(self.tables, story.tables, strict=True):
            _fill_figures(table, story, figures)


class MatchReport(Dialog):
    def __init__(self, parent: QWidget, bridge: Bridge, story: MatchStory) -> None:
        super().__init__(parent, "Match report")
        self.page = ReportPage()
        self.page.show_story(story)
        self.page.summary.watched.connect(self.accept)
        headline = Elided(story.headline, "bold")
        close = button("Close", self.accept, "primary")
        match = story.match
        self.copy = copy_game_button(bridge, lambda: of_table_game(bridge.store, match.id, match.day, match.fixture_id))
        foot = row(headline, Label(story.occasion, "muted"), None, self.copy, close)
        self.arrange(column(self.page, foot, grows=self.page))
        close.setFocus()
        self.resize(1240, 680)
