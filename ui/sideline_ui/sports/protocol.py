"""What a sport gives the window and the print kit."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, NamedTuple

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from sideline.rules.crest_drawing import TeamLook
    from sideline.rules.season.fixtures import Fixture
    from sideline.rules.suits import Suit
    from sideline_ui.bridge import Bridge
    from sideline_ui.paper.sport_pages import SportPages
    from sideline_ui.widgets.club_panel import ClubPanel
    from sideline_ui.widgets.dialogs import Dialog
    from sideline_ui.widgets.game_view import GameView
    from sideline_ui.widgets.player_card import PlayerCard
    from sideline_ui.widgets.screen import BaseScreen, UnfinishedGames

Importer = Callable[["QWidget", "Bridge", list[Path]], None]  # takes the window


class GameScreen(NamedTuple):
    """The screen on which a game is played at the table."""

    key: str  # public, as the `picture` command takes it; the sport's commands give it as their `screen`
    title: str
    load_class: Callable[[], type["BaseScreen"]]


class MenuItem(NamedTuple):
    text: str
    on_chosen: Callable[["QWidget", "Bridge"], object]  # takes the window


class SportPlugin:
    """A sport's `plugin.py` holds one of these as `PLUGIN`, and overrides only what the sport needs.

    Every command loads that module, so it imports Qt and the sport's rules only inside functions.
    """

    icon: str = "play"  # among the Lucide icons in the resources
    blurb: str = ""  # a sentence about the game, for the choice on first use
    game_screen: GameScreen | None = None  # without one, games are auto-played or their scores typed
    keys: ClassVar[Mapping[str, Mapping[str, str]]] = {}  # for F1: under each heading, what each key does
    house_rule_notes: tuple[str, ...] = ()  # shown above the rules on the House rules screen
    file_menu: tuple[MenuItem, ...] = ()  # its own imports and exports
    share_menu: tuple[MenuItem, ...] = ()  # its own ways to share, after the recap and the site
    position_width: float = 6  # of the Roster screen's column

    def importer_for(self, path: Path) -> Importer | None:
        """Returns what imports a file that was dropped on the window, if it is of the sport's own kind."""
        return None

    def club_panel_class(self) -> type["ClubPanel"]:
        """Returns the middle of the Club screen."""
        from sideline_ui.widgets.club_panel import DepthChartPanel  # here, to keep start-up quick

        return DepthChartPanel

    def player_card(self, bridge: "Bridge") -> "PlayerCard | None":
        """Returns the sport's own card for a player's page."""
        return None

    def silhouettes(self) -> Mapping[str, str]:
        """Returns the title of each way to draw a suit, by its name, in a sport that has suits."""
        return {}

    def suit_picture(self, suit: "Suit", look: "TeamLook | None") -> str:
        """Returns a suit in a team's colours, as SVG text."""
        return ""

    def unfinished_games(self, bridge: "Bridge") -> "UnfinishedGames | None":
        """Returns Today's list of the games that wait at the table, in a sport that can have several."""
        return None

    def play_to_the_end(self, bridge: "Bridge", fixture: "Fixture") -> None:
        """Has the computer finish a scheduled game that is under way, in a sport that sets games aside."""
        raise NotImplementedError

    def game_view_class(self) -> type["GameView"]:
        """Returns what draws the game on the table display."""
        from sideline_ui.widgets.game_view import GameView  # here, to keep start-up quick

        return GameView

    def game_viewer(self, parent: "QWidget", bridge: "Bridge", fixture: "Fixture") -> "Dialog":
        """Returns the window, not yet open, in which a game that has a result is read."""
        from sideline_ui.sports.viewer import PlainViewer  # here, to keep start-up quick

        return PlainViewer(parent, bridge, fixture)

    def pages(self) -> "SportPages":
        """Returns the sport's part of the print kit."""
        from sideline_ui.paper.sport_pages import SportPages  # here, to keep start-up quick

        return SportPages()
