"""Any kept game, to read and to print."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QWidget

from sideline.rules.baseball.game import Game
from sideline.rules.refusal import Refusal
from sideline.rules.season.fixtures import Fixture
from sideline.rules.wording import long_date
from sideline.services.reports.recap.scopes import Scope, of_game, of_table_game
from sideline.services.sports.baseball import kept_games
from sideline.services.sports.baseball.kept_games import GameRef
from sideline_ui.bridge import Bridge
from sideline_ui.paper.handout import Document
from sideline_ui.sports.baseball.book.box_score_view import BoxScoreView
from sideline_ui.sports.baseball.book.correcting import open_correction
from sideline_ui.sports.baseball.book.pages import GamePages, NewspaperPage, PlayByPlayPages
from sideline_ui.sports.baseball.book.play_list import PlayList
from sideline_ui.sports.baseball.book.rulings import open_rulings
from sideline_ui.sports.baseball.book.scoresheet_pages import FilledScoresheet
from sideline_ui.sports.baseball.book.scoresheet_view import ScoresheetView
from sideline_ui.sports.viewer import GameViewer, PlainViewer
from sideline_ui.widgets.basics import button, column, row
from sideline_ui.widgets.fields import Picker

MOST_EARLIER = 200
_PAGES: dict[str, type[GamePages]] = {
    "Box score": NewspaperPage,
    "Scoresheet": FilledScoresheet,
    "Play-by-play": PlayByPlayPages,
}


class BaseballViewer(GameViewer):
    game: Game

    def __init__(self, parent: QWidget, bridge: Bridge, ref: GameRef) -> None:
        super().__init__(parent, bridge)
        self.ref = ref
        self.box = BoxScoreView()
        self.sheet = ScoresheetView()
        self.plays = PlayList(is_live=False)
        self._views = QStackedWidget()
        for view in (self.box, self.sheet, self.plays):
            self._views.addWidget(view)
        self.tabs = [button(title, partial(self.show_tab, index)) for index, title in enumerate(_PAGES)]
        for tab in self.tabs:
            tab.setCheckable(True)
        self.tab_row = row(*self.tabs, None, spacing=6)
        self.plays.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.plays.correct_requested.connect(self._correct)
        self.controls.addWidget(button("Correct a play…", self._correct))
        self.controls.addWidget(button("Scorer's rulings…", lambda: open_rulings(self, bridge, self.ref)))
        self.hold(column(self.tab_row, self._views, grows=self._views))
        self.show_tab(0)

    def _correct(self, entry: int = 0) -> None:
        open_correction(self, self.bridge, self.ref, entry)

    def show_tab(self, index: int) -> None:
        self._views.setCurrentIndex(index)
        for number, tab in enumerate(self.tabs):
            tab.setChecked(number == index)

    def show_game(self) -> None:
        game = kept_games.find(self.bridge.store, self.ref)
        if game is None:
            raise Refusal(
                "The plays of this game are no longer kept. If you have just undone them, Redo brings them back."
            )
        self.game = game
        self.score.setText(game.summary)
        self.occasion.setText(long_date(game.day))
        for view in (self.box, self.sheet, self.plays):
            view.show_game(game)

    def scope(self) -> Scope:
        store = self.bridge.store
        if self.ref.fixture_id:
            return of_game(store.fixtures.get(self.ref.fixture_id))
        if not self.game.is_over:
            raise Refusal("The game is not over yet.")
        return of_table_game(store, self.ref.row_id or 0, self.game.day, self.game.fixture_id)

    def document(self) -> Document:
        page_class = list(_PAGES.values())[self._views.currentIndex()]
        return page_class(self.bridge.store.campaign, self.game)


class EarlierGames(BaseballViewer):
    """The games that were played at the table, friendlies among them. There must be one that is over."""

    def __init__(self, parent: QWidget, bridge: Bridge) -> None:
        games = {
            ref: kept_games.find(bridge.store, ref) for ref in kept_games.at_the_table(bridge.store)[:MOST_EARLIER]
        }
        titles = {ref: f"{long_date(game.day)}: {game.summary}" for ref, game in games.items() if game and game.is_over}
        self._refs = list(titles)
        super().__init__(parent, bridge, self._refs[0])
        self.which = Picker("Game", list(enumerate(titles.values())), 40)
        self.which.picked.connect(self._show_another)
        self.tab_row.addWidget(self.which)

    def _show_another(self, index: int) -> None:
        self.ref = self._refs[index]
        self.refresh()


def viewer_for(parent: QWidget, bridge: Bridge, fixture: Fixture) -> GameViewer:
    ref = GameRef(fixture.id)
    try:
        is_kept = kept_games.find(bridge.store, ref) is not None
    except Refusal as refusal:  # its plays are damaged, but its figures can still be read
        plain = PlainViewer(parent, bridge, fixture)
        plain.notice.say(str(refusal))
        return plain
    return BaseballViewer(parent, bridge, ref) if is_kept else PlainViewer(parent, bridge, fixture)
