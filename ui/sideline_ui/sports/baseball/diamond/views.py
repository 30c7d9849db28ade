"""The middle of the Diamond: the field, which gives way to a summary at the end, the scoresheet or the box score."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from sideline.rules.baseball.game import Game
from sideline_ui.sports.baseball.book.box_score_view import BoxScoreView
from sideline_ui.sports.baseball.book.scoresheet_view import ScoresheetView
from sideline_ui.sports.baseball.diamond.field import Field
from sideline_ui.sports.baseball.diamond.summary import SummaryView
from sideline_ui.widgets.basics import button, column, row, scrolled

FIELD, SCORESHEET, BOX_SCORE = range(3)


class Views(QWidget):
    turned = Signal()

    def __init__(self, *menus: QWidget) -> None:
        super().__init__()
        self.tab = FIELD
        self._game: Game | None = None
        self.field = Field()
        self.summary = SummaryView()
        self.sheet = ScoresheetView()
        self.box = BoxScoreView(has_line_score=False)
        self._summary_area = scrolled(self.summary)
        self._stack = QStackedWidget()
        self._stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        for view in (self.field, self._summary_area, self.sheet, self.box):
            self._stack.addWidget(view)
        titles = (("Field", ""), ("Scoresheet", "Key: V"), ("Box score", "Key: X"))
        self.tabs = [button(text, partial(self.turn_to, tab), "small", key) for tab, (text, key) in enumerate(titles)]
        for tab in self.tabs:
            tab.setCheckable(True)
            tab.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        # They keep to the right, and so stay under the pointer when a tab widens the card.
        head = row(self.sheet.controls, None, *self.tabs, *menus, spacing=4)
        head.insertSpacing(2 + len(self.tabs), 10)
        self.setLayout(column(head, self._stack, spacing=4, grows=self._stack))

    def show_game(self, game: Game) -> None:
        has_ended_or_begun = self._game is not None and self._game.is_over != game.is_over
        self._game = game
        self.tabs[FIELD].setText("Summary" if game.is_over else "Field")
        self.turn_to(FIELD if has_ended_or_begun else self.tab)

    def shorten(self, is_narrow: bool) -> None:
        self.tabs[SCORESHEET].setText("Sheet" if is_narrow else "Scoresheet")
        self.tabs[BOX_SCORE].setText("Box" if is_narrow else "Box score")
        self.sheet.shorten(is_narrow)

    def toggle(self, tab: int) -> None:
        self.turn_to(FIELD if tab == self.tab else tab)

    def turn_to(self, tab: int) -> None:
        """Only the tab on show is filled, to keep each play quick."""
        game = self._game
        if game is None:
            return
        self.tab = tab
        for index, tab_button in enumerate(self.tabs):
            tab_button.setChecked(index == tab)
        shown: QWidget = self.field
        if tab == SCORESHEET:
            self.sheet.show_game(game)
            shown = self.sheet
        elif tab == BOX_SCORE:
            self.box.show_game(game)
            shown = self.box
        elif game.is_over:
            self.summary.show_game(game)
            shown = self._summary_area
        self.sheet.controls.setVisible(tab == SCORESHEET)
        self._stack.setCurrentWidget(shown)
        self.turned.emit()
