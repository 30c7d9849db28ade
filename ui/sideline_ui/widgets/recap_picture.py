"""A recap as a picture for a chat: a masthead in the team's colour, the report, and the scores under their crests."""

from html import escape

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QTextDocument
from PySide6.QtWidgets import QApplication

from sideline.rules.colours import ink_on, readable_on
from sideline.rules.direction import left_to_right
from sideline.rules.wording import short_date
from sideline.services.engine.command import Store
from sideline.services.league.crests import look_of
from sideline.services.reports.links import spans
from sideline.services.reports.recap import chat
from sideline.services.reports.recap.items import NewsItem, Passage, Recap, Scoreline
from sideline_ui.theme import LIGHT  # whatever the window's theme, since others will read it
from sideline_ui.widgets.basics import shortened
from sideline_ui.widgets.crest import draw_crest

WIDTH = 1080
_MARGIN = 40
_GAP = 24
_PAD = 28  # inside a card
_SIDE_WIDTH = 330
_CREST = 120  # on the masthead
_SCOREBOARD = 170  # its height
_SCORE_HEIGHT = 98
_ROW_HEIGHT = 42
_CAPTION_HEIGHT = 56
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_CENTRE = Qt.AlignmentFlag.AlignCenter


def recap_picture(store: Store, recap: Recap) -> QImage:
    """Returns the same news as the chat's text has."""
    return _Poster(store, chat.fitted(recap, "text")).draw()


def _font(pixels: int, *, bold: bool = False) -> QFont:
    font = QApplication.font()
    font.setPixelSize(pixels)
    font.setBold(bold)
    return font


def _document(markup: str, width: int) -> QTextDocument:
    document = QTextDocument()
    document.setDefaultFont(_font(21))
    document.setDocumentMargin(0)
    document.setHtml(markup)
    document.setTextWidth(width)
    return document


def _plain(text: str) -> str:
    return escape(left_to_right(text)).replace(" −", "&nbsp;−")


def _marked(news: NewsItem) -> str:
    """Returns an item with its players and scores in bold."""
    parts = []
    done = 0
    for start, end, link in spans(news.text, news.links):
        if link.kind != "team":
            parts += [_plain(news.text[done:start]), f"<b>{_plain(news.text[start:end])}</b>"]
            done = end
    return "".join(parts) + _plain(news.text[done:])


class _Poster:
    def __init__(self, store: Store, recap: Recap) -> None:
        self._store = store
        self._recap = recap
        self._look = look_of(store, recap.team_id) if recap.team_id else None
        self._scoreboard = recap.scores[0] if len(recap.scores) == 1 else None
        self._colour = self._look.colour if self._look else LIGHT.sidebar
        if self._scoreboard and not self._look and len(set(self._scoreboard.scores)) > 1:
            winner = self._scoreboard.scores.index(max(self._scoreboard.scores))
            self._colour = look_of(store, self._scoreboard.team_ids[winner]).colour
        self._accent = readable_on(LIGHT.card, self._colour)
        self._scores = () if self._scoreboard else recap.scores
        self._report_width = WIDTH - 2 * _MARGIN
        if self._scores or recap.table:
            self._report_width -= _SIDE_WIDTH + _GAP

    def draw(self) -> QImage:
        title_left = _MARGIN + (_CREST + _PAD if self._look else 0)
        title = _document(self._title(), WIDTH - title_left - _MARGIN)
        report = _document("".join(map(self._passage, self._recap.passages)), self._report_width - 2 * _PAD)
        masthead_height = max(_CREST, title.size().height()) + 2 * _MARGIN
        top = masthead_height + _GAP + (_SCOREBOARD + _GAP if self._scoreboard else 0)
        scores_height = _card_height(len(self._scores), _SCORE_HEIGHT)
        table_top = top + (scores_height + _GAP if self._scores else 0)
        table_height = _card_height(len(self._recap.table), _ROW_HEIGHT)
        bottom = max(top + report.size().height() + _PAD * 1.5, table_top + table_height, top + scores_height)
        image = QImage(WIDTH, round(bottom + _MARGIN), QImage.Format.Format_RGB32)
        image.fill(QColor(LIGHT.ground))
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(QRectF(0, 0, WIDTH, masthead_height), QColor(self._colour))
            if self._look:
                badge = QRectF(_MARGIN, (masthead_height - _CREST) / 2, _CREST, _CREST)
                _card(painter, badge)  # a crest would be lost on its own colour
                draw_crest(painter, badge.adjusted(12, 12, -12, -12), self._look)
            _draw_document(painter, title, title_left, (masthead_height - title.size().height()) / 2)
            if self._scoreboard:
                area = QRectF(_MARGIN, masthead_height + _GAP, WIDTH - 2 * _MARGIN, _SCOREBOARD)
                self._draw_scoreboard(painter, area, self._scoreboard)
            _card(painter, QRectF(_MARGIN, top, self._report_width, bottom - top))
            _draw_document(painter, report, _MARGIN + _PAD, top + _PAD * 0.8)
            side = WIDTH - _MARGIN - _SIDE_WIDTH
            if self._scores:
                self._draw_scores(painter, QRectF(side, top, _SIDE_WIDTH, scores_height))
            if self._recap.table:
                self._draw_table(painter, QRectF(side, table_top, _SIDE_WIDTH, table_height))
        return image

    def _title(self) -> str:
        ink = ink_on(self._colour)
        return (
            f"<p style='margin:0; color:{ink}; font-size:44px; font-weight:bold'>{_plain(self._recap.headline)}</p>"
            f"<p style='margin:8px 0 0 0; color:{ink}; font-size:22px'>{_plain(self._recap.dateline)}</p>"
        )

    def _passage(self, passage: Passage) -> str:
        texts = [_marked(news) for news in passage.items]
        size = 21 if passage.heading else 25
        style = f"margin:5px 0 0 0; line-height:116%; color:{LIGHT.ink}; font-size:{size}px"
        paragraphs = "".join(
            f"<p style='{style}'>{text}</p>" for text in (texts if passage.is_list else [" ".join(texts)])
        )
        if not passage.heading:
            return paragraphs
        style = f"margin:20px 0 0 0; color:{self._accent}; font-size:16px; font-weight:bold; letter-spacing:1px"
        return f"<p style='{style}'>{passage.heading.upper()}</p>{paragraphs}"

    def _draw_team(self, painter: QPainter, square: QRectF, team_id: int, name: str) -> None:
        draw_crest(painter, square, look_of(self._store, team_id, name))

    def _draw_scoreboard(self, painter: QPainter, area: QRectF, game: Scoreline) -> None:
        _card(painter, area)
        middle = area.center().x()
        score = f"{game.scores[0]} – {game.scores[1]}"
        _write(painter, QRectF(middle - 150, area.top(), 300, area.height()), score, _font(64, bold=True), _CENTRE)
        for side, centre in enumerate((middle - 310, middle + 310)):
            square = QRectF(centre - 46, area.top() + 18, 92, 92)
            self._draw_team(painter, square, game.team_ids[side], game.teams[side])
            font = _font(24, bold=game.scores[side] > game.scores[1 - side])
            _write(painter, QRectF(centre - 170, area.top() + 116, 340, 40), game.teams[side], font, _CENTRE)

    def _draw_caption(self, painter: QPainter, area: QRectF, text: str) -> None:
        _card(painter, area)
        line = QRectF(area.left() + 20, area.top() + 16, area.width() - 40, 30)
        _write(painter, line, text.upper(), _font(16, bold=True), _LEFT, self._accent)

    def _draw_scores(self, painter: QPainter, area: QRectF) -> None:
        self._draw_caption(painter, area, "Latest scores")
        left = area.left() + 20
        width = area.width() - 40
        for place, game in enumerate(self._scores):
            top = area.top() + _CAPTION_HEIGHT + place * _SCORE_HEIGHT
            painter.fillRect(QRectF(left, top, width, 1), QColor(LIGHT.line))
            _write(painter, QRectF(left, top + 5, width, 22), short_date(game.day), _font(14), _LEFT, LIGHT.faint)
            for side in (0, 1):
                line = QRectF(left, top + 27 + 32 * side, width, 32)
                is_winner = game.scores[side] > game.scores[1 - side]
                figure = str(game.scores[side])
                self._draw_line(painter, line, game.team_ids[side], game.teams[side], figure, is_bold=is_winner)

    def _draw_table(self, painter: QPainter, area: QRectF) -> None:
        self._draw_caption(painter, area, "Standings")
        for place, row in enumerate(self._recap.table):
            top = area.top() + _CAPTION_HEIGHT + place * _ROW_HEIGHT
            line = QRectF(area.left() + 10, top, area.width() - 20, _ROW_HEIGHT)
            if row.is_followed:
                _card(painter, line, LIGHT.ground, 8)
            _write(painter, QRectF(line.left(), top, 30, _ROW_HEIGHT), str(row.place), _font(16), _CENTRE, LIGHT.faint)
            line.adjust(32, 0, -10, 0)
            self._draw_line(painter, line, row.team_id, row.team, row.record, is_bold=row.is_followed)

    def _draw_line(
        self, painter: QPainter, line: QRectF, team_id: int, team: str, figure: str, *, is_bold: bool
    ) -> None:
        self._draw_team(painter, QRectF(line.left(), line.center().y() - 14, 28, 28), team_id, team)
        font = _font(18, bold=is_bold)
        _write(painter, line, figure, font, _RIGHT)
        figure_width = painter.fontMetrics().horizontalAdvance(figure)
        _write(painter, line.adjusted(36, 0, -figure_width - 8, 0), team, font, _LEFT)


def _card_height(rows: int, row_height: int) -> int:
    return _CAPTION_HEIGHT + rows * row_height + 12 if rows else 0


def _card(painter: QPainter, area: QRectF, colour: str = LIGHT.card, radius: int = 16) -> None:
    painter.setPen(QColor(LIGHT.line))
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(area, radius, radius)


def _write(
    painter: QPainter, area: QRectF, text: str, font: QFont, align: Qt.AlignmentFlag, colour: str = LIGHT.ink
) -> None:
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(area, align, shortened(painter, text, int(area.width())))


def _draw_document(painter: QPainter, document: QTextDocument, left: float, top: float) -> None:
    painter.translate(left, top)
    document.drawContents(painter)
    painter.translate(-left, -top)
