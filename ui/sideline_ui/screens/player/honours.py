"""What a player has won. The card takes no room until there is something."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from sideline.services.reports.player_page import HonourLine
from sideline_ui.widgets.basics import Label, caption, column, frame, scrolled, tip

WIDTH = 280
_MOST_LINES_IN_SIGHT = 7


class HonoursCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")
        self.text = Label(wraps=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._area = scrolled(frame(column(self.text)))
        self._area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._area.setAccessibleName("Honours")
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        layout = column(caption("Honours"), self._area, spacing=4)
        layout.setContentsMargins(12, 8, 8, 8)
        self.setLayout(layout)

    def show_lines(self, lines: Sequence[HonourLine]) -> None:
        self.setVisible(bool(lines))
        self.text.setText("\n".join(f"★ {line.title} · {line.when}" for line in lines))
        self.text.setToolTip(tip("\n\n".join(f"{line.title}\n{line.detail}" for line in lines)))
        needed = max(0, self.text.heightForWidth(WIDTH - 34))  # it is -1 with no text
        self._area.setFixedHeight(min(needed, _MOST_LINES_IN_SIGHT * self.fontMetrics().lineSpacing()))
