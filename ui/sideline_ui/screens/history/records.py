"""The record book."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QMenu, QWidget

from sideline.services.league import crests
from sideline.services.reports import links
from sideline.services.reports.records import SECTIONS, Holder, RecordRow, Section, records
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import (
    Elided,
    Label,
    Rows,
    card,
    column,
    frame,
    literal,
    menu_button,
    note,
    offer,
    row,
    scrolled,
)
from sideline_ui.widgets.crest import Crest
from sideline_ui.widgets.links import LinkLabel, follow

_MOST_HOLDERS = 25
_WIDTH_FOR_TWO_COLUMNS = 1040
_TO_COME: dict[Section, str] = {
    "game": "The best games will be listed here, from the first one that has a box score.",
    "season": "The best seasons will be listed here. A rate counts once its season is over.",
    "career": "The best careers will be listed here.",
    "team": "The highest scores, widest wins and best seasons will be listed here.",
}


class RecordLine(QFrame):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.setObjectName("ruled")
        self.setMinimumHeight(30)
        self._bridge = bridge
        self._holders: tuple[Holder, ...] = ()
        self.title = Elided()
        self.mark = Label(look="bold")
        self.crest = Crest(20)
        self.holder = LinkLabel(look="bold")
        self.others = menu_button("", self._offer_holders, "small")
        self.when = LinkLabel()
        self.mark.setFixedWidth(48)
        self.mark.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(row(self.title, self.mark, self.crest, self.holder, self.others, None, self.when, spacing=7))

    def resizeEvent(self, event: object) -> None:
        self.title.setFixedWidth(min(150, self.width() * 2 // 7))  # so that a narrow card has room for the name

    def show_record(self, record: RecordRow) -> None:
        first, *others = self._holders = record.holders
        self.title.setText(record.title)
        self.mark.setText(record.text)
        self.crest.show_look(crests.look_of(self._bridge.store, first.team_id, first.team) if first.team_id else None)
        if record.section == "team":
            self.holder.show_name("team", first.name, first.team_id)
        else:
            self.holder.show_name("player", first.name, first.player_id)
        self.others.setText(f"+{len(others)}")
        self.others.setAccessibleName(f"{record.title}: equalled {len(others)} times")
        self.others.setVisible(bool(others))
        self.when.show_name("game", first.when, first.fixture.id if first.fixture else None, first.game)
        self.when.setMinimumWidth(self.when.sizeHint().width())  # a long name gives way, and the date stays whole

    def _offer_holders(self, menu: QMenu) -> None:
        for holder in self._holders[:_MOST_HOLDERS]:
            text = literal(", ".join(filter(None, (holder.name, holder.when, holder.game))), 110)
            if holder.fixture:
                link = links.Link("game", holder.fixture.id, holder.game)
            elif holder.player_id:
                link = links.Link("player", holder.player_id, holder.name)
            else:
                link = links.Link("team", holder.team_id or 0, holder.team)
            offer(menu, text, partial(follow, self, link))
        if len(self._holders) > _MOST_HOLDERS:
            note(menu, f"And {len(self._holders) - _MOST_HOLDERS} more. The export has them all.")


class RecordsPage(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._store = bridge.store
        self.lines = {section: Rows(partial(RecordLine, bridge)) for section in SECTIONS}
        self.to_come = {section: Label(_TO_COME[section], "muted", wraps=True) for section in SECTIONS}
        cards = {key: card(title, self.to_come[key], self.lines[key]) for key, title in SECTIONS.items()}
        halves = self._halves = row(
            column(cards["game"], cards["career"], None, spacing=12),
            column(cards["season"], cards["team"], None, spacing=12),
            spacing=12,
        )
        halves.setStretch(0, 1)
        halves.setStretch(1, 1)
        self.setLayout(column(scrolled(frame(halves))))

    def resizeEvent(self, event: object) -> None:
        """In a narrow window the cards stand in one column, so that the names stay whole."""
        is_wide = self.width() >= _WIDTH_FOR_TWO_COLUMNS
        self._halves.setDirection(QBoxLayout.Direction.LeftToRight if is_wide else QBoxLayout.Direction.TopToBottom)

    def refresh(self) -> None:
        book = records(self._store)
        for section, lines in self.lines.items():
            rows = [record for record in book if record.section == section]
            self.to_come[section].setVisible(not rows)
            for line, record in zip(lines.take(len(rows)), rows, strict=True):
                line.show_record(record)
