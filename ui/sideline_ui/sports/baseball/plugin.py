"""What baseball gives the window and the print kit."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from sideline_ui.sports.protocol import GameScreen, Importer, MenuItem, SportPlugin

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from sideline.rules.season.fixtures import Fixture
    from sideline_ui.bridge import Bridge
    from sideline_ui.paper.sport_pages import SportPages
    from sideline_ui.widgets.club_panel import ClubPanel
    from sideline_ui.widgets.dialogs import Dialog
    from sideline_ui.widgets.game_view import GameView
    from sideline_ui.widgets.screen import BaseScreen


def _screen_class() -> type["BaseScreen"]:
    from sideline_ui.sports.baseball.diamond.screen import DiamondScreen  # here, to keep start-up quick

    return DiamondScreen


def _import_games(window: "QWidget", bridge: "Bridge") -> None:
    from sideline_ui.sports.baseball import event_files  # here, to keep start-up quick

    event_files.import_games(window, bridge)


def _export_games(window: "QWidget", bridge: "Bridge") -> None:
    from sideline_ui.sports.baseball import event_files  # here, to keep start-up quick

    event_files.export_games(window, bridge)


class BaseballPlugin(SportPlugin):
    icon = "diamond"
    blurb = "Run a ball club, score its games, and challenge the close plays with dice."
    game_screen = GameScreen("diamond", "Diamond", _screen_class)
    keys: ClassVar[Mapping[str, Mapping[str, str]]] = {
        "On the diamond": {
            "1, 2, 3, 4": "Single, double, triple, home run",
            "W, K, G, F": "Walk, strikeout, ground out, fly out",
            "Space, D": "Roll the at-bat, or type its dice",
            "C, L, R, I": "Catch, lead runner, relay, infield hit",
            "T, Q": "Stretch or tag up, free challenge",
            "P, U": "Pick-off, pitch-out",
            "B, N, M": "Steal second, third, home",
            "-": "Type the play's fielders, such as 63 or 8",
            "O, S, E": "Other play, substitute, correct an earlier play",
            "V, X": "Scoresheet, box score",
            "A, H": "Auto-play the at-bat, or the half-inning",
            "Enter": "Accept the play",
        }
    }
    file_menu = (MenuItem("Import &games…", _import_games), MenuItem("E&xport games…", _export_games))
    position_width = 3.2

    def importer_for(self, path: Path) -> Importer | None:
        from sideline_ui.sports.baseball import event_files  # here, to keep start-up quick

        return event_files.import_files if path.match("*.[Ee][Vv]?") else None

    def club_panel_class(self) -> type["ClubPanel"]:
        from sideline_ui.sports.baseball.club.panel import BaseballPanel  # here, to keep start-up quick

        return BaseballPanel

    def game_view_class(self) -> type["GameView"]:
        from sideline_ui.sports.baseball.game_view import BaseballView  # here, to keep start-up quick

        return BaseballView

    def game_viewer(self, parent: "QWidget", bridge: "Bridge", fixture: "Fixture") -> "Dialog":
        from sideline_ui.sports.baseball.book.viewer import viewer_for  # here, to keep start-up quick

        return viewer_for(parent, bridge, fixture)

    def pages(self) -> "SportPages":
        from sideline_ui.sports.baseball.pages import BaseballPages  # here, to keep start-up quick

        return BaseballPages()


PLUGIN = BaseballPlugin()
