"""The newspaper box score on the screen."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QKeyEvent, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QFrame, QTextBrowser, QToolTip

from sideline.rules.baseball.game import Game
from sideline.rules.baseball.newspaper import (
    BATTING_TITLES,
    MEANINGS,
    PITCHING_TITLES,
    BoxScore,
    Line,
    TeamBox,
    newspaper_box,
)
from sideline.rules.direction import left_to_right
from sideline.services.reports.links import Link
from sideline_ui import theme
from sideline_ui.widgets.basics import tip
from sideline_ui.widgets.links import follow_click, pop_up_links

_SIDE_BY_SIDE = 760  # the least width for it
_TABLE = "<table width='100%' cellspacing='0' style='border-collapse:collapse'>{}</table>"
SCROLLING_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class BoxScoreView(QTextBrowser):
    """It scrolls by itself, and its text can be selected and copied."""

    def __init__(self, *, has_line_score: bool = True) -> None:
        super().__init__()
        self.box: BoxScore | None = None
        self._has_line_score = has_line_score
        self._is_wide = False
        self._links: dict[str, Link] = {}  # by their anchors
        self.setAccessibleName("Box score")
        self.setReadOnly(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.document().setDocumentMargin(2)
        self.setOpenLinks(False)
        # Tab passes over its thirty names. The menu key lists them.
        flags = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flags.TextSelectableByMouse | flags.LinksAccessibleByMouse)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.anchorClicked.connect(self._follow)

    def show_game(self, game: Game) -> None:
        self.box = newspaper_box(game)
        self._links = {f"team{index}": Link("team", side.team_id, side.name) for index, side in enumerate(game.sides)}
        for player_id, name in game.names.items():
            self._links[f"player{player_id}"] = Link("player", player_id, name)
        self._fill()

    def _follow(self, anchor: QUrl) -> None:
        follow_click(self, self._links[anchor.toString()])

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if link := self._links.get(self.anchorAt(event.pos())):
            pop_up_links(self, [link], event.globalPos())
        elif event.reason() == QContextMenuEvent.Reason.Keyboard and self.box:
            anchors = [f"player{line.player_id}" for team in self.box.teams for line in (*team.hitters, *team.pitchers)]
            pop_up_links(self, [self._links[anchor] for anchor in dict.fromkeys(anchors)], event.globalPos())
        else:
            super().contextMenuEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in SCROLLING_KEYS or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().keyPressEvent(event)
        else:
            event.ignore()  # it may be a play

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._is_wide != (self.width() >= _SIDE_BY_SIDE):
            self._fill()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._fill()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            cursor = self.cursorForPosition(event.pos())
            cursor.select(QTextCursor.SelectionType.BlockUnderCursor)
            QToolTip.showText(event.globalPos(), tip(MEANINGS.get(cursor.selectedText().strip(), "")), self)
            return True
        return super().viewportEvent(event)

    def _fill(self) -> None:
        self._is_wide = self.width() >= _SIDE_BY_SIDE
        if self.box is None:
            return
        colours = theme.colours()
        pad = 4 if self._is_wide else 2
        self.document().setDefaultStyleSheet(
            f".cell {{ padding: {pad}px 3px; border-bottom: 1px solid {colours.line} }}"
            f".title {{ padding: {pad}px 3px; border-bottom: 1px solid {colours.edge}; font-weight: bold }}"
            f".quiet {{ color: {colours.muted} }}"
            f"a {{ color: {colours.good}; text-decoration: none }}"
            "p { margin: 6px 3px 10px 3px }"
        )
        first, second = (_team(team, index) for index, team in enumerate(self.box.teams))
        teams = f"{first}<br>{second}"
        if self._is_wide:
            cells = f"<td width='48%'>{first}</td><td width='4%'>&nbsp;</td><td width='48%'>{second}</td>"
            teams = _TABLE.format(f"<tr>{cells}</tr>")
        line_score = f"{_line_score(self.box.line_score, self._is_wide)}<p></p>" if self._has_line_score else ""
        remark = f"<p class='quiet'>{_text(self.box.remark)}</p>" if self.box.remark else ""
        scroll = self.verticalScrollBar().value()
        self.setHtml(line_score + teams + remark)
        self.verticalScrollBar().setValue(scroll)


def _text(words: str) -> str:
    return escape(left_to_right(words))


def _row(first: str, figures: Sequence[str], look: str = "cell", width: int = 34) -> str:
    """`first` is markup already."""
    cells = "".join(f"<td class='{look}' align='right' width='{width}'>{figure}</td>" for figure in figures)
    return f"<tr><td class='{look}'>{first}</td>{cells}</tr>"


def _line_score(rows: Sequence[Sequence[str]], is_wide: bool) -> str:
    (state, *titles), *teams = rows
    width = min(30, (560 if is_wide else 330) // len(titles))
    lines = [_row(_text(state), titles, "title", width)]
    for name, *innings, runs, hits, errors in teams:
        lines.append(_row(f"<b>{_text(name)}</b>", [*innings, f"<b>{runs}</b>", hits, errors], width=width))
    return _TABLE.format("".join(lines))


def _player(line: Line, note: str) -> str:
    indent = "&nbsp;" * 4 if line.is_substitute else ""
    figures = [f"<span class='quiet'>{figure}</span>" if figure == "0" else figure for figure in line.figures]
    return _row(f"{indent}<a href='player{line.player_id}'>{_text(line.name)}</a> {note}", figures)


def _team(team: TeamBox, index: int) -> str:
    hitters = [_row(f"<a href='team{index}'>{_text(team.name)}</a>", BATTING_TITLES, "title")]
    hitters += [_player(line, f"<span class='quiet'>{_text(line.note.lower())}</span>") for line in team.hitters]
    hitters.append(_row("Totals", team.totals, "title"))
    pitchers = [_row("Pitching", PITCHING_TITLES, "title")]
    pitchers += [_player(line, f"<b>({line.note})</b>" if line.note else "") for line in team.pitchers]
    notes = " ".join(f"<b>{note.title}:</b>&nbsp;{_text(note.sentence)}" for note in team.notes)
    return f"{_TABLE.format(''.join(hitters))}<p></p>{_TABLE.format(''.join(pitchers))}<p>{notes}</p>"
