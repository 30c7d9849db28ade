"""How each line was read, or how the last round went, beside the orders."""

import html
from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QTextBrowser

from sideline.rules.direction import left_to_right
from sideline.rules.tlachtli.match import Match
from sideline.services.sports.tlachtli.post import chat, report
from sideline.services.sports.tlachtli.post.order_book import Line
from sideline.services.sports.tlachtli.post.report import ReportLine
from sideline_ui import theme

_LONGEST_QUOTE = 110


def _text(words: str, colour: str = "", style: str = "") -> str:
    return f'<span style="color:{colour or theme.colours().ink};{style}">{html.escape(left_to_right(words))}</span>'


def _padded(words: str, *, above: int = 0, left: int = 4) -> str:
    return f'<tr><td style="padding:{above}px 4px 2px {left}px">{words}</td></tr>'


def _quote(words: str) -> str:
    return words if len(words) <= _LONGEST_QUOTE else f"{words[: _LONGEST_QUOTE - 1]}…"


class Sheet(QTextBrowser):
    line_chosen = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setOpenLinks(False)
        self.setTabChangesFocus(True)
        self.anchorClicked.connect(self._on_link)
        colours = theme.colours()
        self.setStyleSheet(
            f"QTextBrowser {{ background: {colours.card}; border: 1px solid {colours.line}; border-radius: 6px; }}"
        )

    def show_words(self, words: str) -> None:
        self._show([f"<tr><td>{_text(paragraph, theme.colours().muted)}</td></tr>" for paragraph in words.split("\n")])

    def show_reading(self, match: Match, lines: Sequence[Line]) -> None:
        rows = []
        for is_chat, group in groupby(lines, lambda line: line.kind == "chat" and not line.note):
            run = list(group)
            rows += [self._chat_row(run)] if is_chat else [self._row(match, line) for line in run]
        self._show(rows)

    def show_report(self, lines: Sequence[ReportLine]) -> None:
        colours = theme.colours()
        rows = []
        for line in lines:
            if line.kind == "step":
                rows.append(_padded(_text(line.text), left=20))
            elif line.kind == "round":
                rows.append(_padded(_text(line.text, colours.muted), above=8))
            elif line.kind == "goal":
                words = _text(f"★ {line.text}", colours.good, "font-weight:bold")
                rows.append(f'<tr><td bgcolor="{colours.good_wash}">{words}</td></tr>')
            else:
                colour = colours.nagging if line.kind == "trouble" else colours.muted
                words = _text(line.text, colour)
                name = _text(line.pilot, style="font-weight:bold")
                rows.append(_padded(f"{name}&nbsp; {words}", above=6) if line.pilot else _padded(words, left=20))
        self._show(rows)

    def show_the_end(self) -> None:
        self.moveCursor(QTextCursor.MoveOperation.End)

    def _show(self, rows: Sequence[str]) -> None:
        place = self.verticalScrollBar().value()
        self.setHtml(f'<table width="100%" cellspacing="0" cellpadding="4">{"".join(rows)}</table>')
        self.verticalScrollBar().setValue(place)

    def _chat_row(self, run: Sequence[Line]) -> str:
        """Every line is shown, since any of them may be an order that was not noticed."""
        said = [f"“{_quote(words)}”" for line in run if (words := chat.said_in(line.text))]
        if not said:
            return ""
        words = f"Taken as chat: {' '.join(said)}"
        return self._numbered(run[0], "", _text(words, theme.colours().faint))

    def _row(self, match: Match, line: Line) -> str:
        colours = theme.colours()
        if line.kind == "heading":
            return self._numbered(line, "", _text(line.meaning, colours.muted))
        if line.kind == "chat":
            words = f"{_text(f'Taken as chat: “{_quote(line.text)}”')}<br>{_text(line.note, colours.nagging)}"
            return self._numbered(line, _text("?", colours.nagging), words)
        if line.kind == "refused":
            words = f"{_text(_quote(line.text))}<br>{_text(line.meaning, colours.serious)}"
            return self._numbered(line, _text("✕", colours.serious), words, colours.serious_wash)
        name = report.pilot_name(match, line.player_id)
        if line.kind == "replaced":
            old = _text(f"{name}: {line.meaning}", colours.faint, "text-decoration:line-through")
            return self._numbered(line, "", f"{old} {_text(line.note, colours.muted)}")
        words = f"{_text(name, style='font-weight:bold')}&nbsp; {_text(line.meaning)}"
        if line.struck:
            words += f"&nbsp; {_text(line.struck, colours.faint, 'text-decoration:line-through')}"
        if line.replaces:
            words += f"<br>{_text(line.replaces, colours.nagging, 'font-weight:bold')}"
        if line.note:
            words += f"<br>{_text(line.note, colours.nagging)}"
        if line.replaces:
            return self._numbered(line, _text("⚠", colours.nagging), words, colours.nagging_wash)
        return self._numbered(line, _text("✓", colours.good), words)

    def _numbered(self, line: Line, sign: str, words: str, wash: str = "") -> str:
        link = f'<a href="line:{line.number}">{_text(f"line {line.number}", theme.colours().muted)}</a>'
        row = f'<tr bgcolor="{wash}">' if wash else "<tr>"
        return f'{row}<td style="white-space:nowrap">{link}</td><td>{sign}</td><td width="100%">{words}</td></tr>'

    def _on_link(self, link: QUrl) -> None:
        self.line_chosen.emit(int(link.path()))
