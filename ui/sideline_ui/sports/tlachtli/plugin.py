"""What Tlachtli gives the window and the print kit."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar

from sideline_ui.sports.protocol import GameScreen, MenuItem, SportPlugin
from sideline_ui.sports.tlachtli.post import play_by_post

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


def _screen_class() -> type["BaseScreen"]:
    from sideline_ui.sports.tlachtli.court.screen import CourtScreen  # here, to keep start-up quick

    return CourtScreen


class TlachtliPlugin(SportPlugin):
    icon = "hexagon"
    blurb = "Pilot powersuits on a court of hexes, and put the ball through the hoop."
    game_screen = GameScreen("court", "Court", _screen_class)
    share_menu = (MenuItem("Play by post…", play_by_post),)
    keys: ClassVar[Mapping[str, Mapping[str, str]]] = {
        "On the court": {
            "Arrows": "Move the cursor",
            "Enter": "Click the hex at the cursor, or take the hint",
            "1 to 9": "Start typing a hex number",
            "Space, B": "Pick up or put down the suit, or the ball",
            "A, G": "Next attack; try for goal or fire",
            "R, T, P, I, U": "Ram, throw, trip, aim, guard",
            "N, S, C": "Next target; hit the nearest suit; a suit's card",
            "M, H, E": "In a match: move, hint, end the turn",
            "Y, L": "Replay since your last turn; the whole log",
            "X, F": "Threats; follow the ball",
            "+, −, 0": "Zoom in, out, to fit",
            "Esc": "Put away the card or the attack",
        }
    }
    house_rule_notes = ("Pools, traits, injuries and the daily card are the baseball game's, lent to Tlachtli.",)

    def club_panel_class(self) -> type["ClubPanel"]:
        from sideline_ui.sports.tlachtli.club import SuitsPanel  # here, to keep start-up quick

        return SuitsPanel

    def player_card(self, bridge: "Bridge") -> "PlayerCard":
        from sideline_ui.sports.tlachtli.suit_card import SuitCard  # here, to keep start-up quick

        return SuitCard(bridge)

    def silhouettes(self) -> Mapping[str, str]:
        from sideline.rules.tlachtli.art.silhouettes import SILHOUETTES  # here, to keep start-up quick

        return {name: name.title() for name in SILHOUETTES}

    def suit_picture(self, suit: "Suit", look: "TeamLook | None") -> str:
        from sideline_ui.sports.tlachtli.suit_art import suit_picture  # here, to keep start-up quick

        return suit_picture(suit, look)

    def unfinished_games(self, bridge: "Bridge") -> "UnfinishedGames":
        from sideline_ui.sports.tlachtli.unfinished import UnfinishedMatches  # here, to keep start-up quick

        return UnfinishedMatches(bridge)

    def play_to_the_end(self, bridge: "Bridge", fixture: "Fixture") -> None:
        from sideline.services.sports.tlachtli.waiting import match_for  # here, to keep start-up quick
        from sideline_ui.sports.tlachtli.unfinished import play_to_the_end  # here, to keep start-up quick

        play_to_the_end(bridge, match_for(bridge.store, fixture) or 0)

    def game_view_class(self) -> type["GameView"]:
        from sideline_ui.sports.tlachtli.game_view import TlachtliView  # here, to keep start-up quick

        return TlachtliView

    def game_viewer(self, parent: "QWidget", bridge: "Bridge", fixture: "Fixture") -> "Dialog":
        from sideline_ui.sports.tlachtli.viewer import viewer_for  # here, to keep start-up quick

        return viewer_for(parent, bridge, fixture)

    def pages(self) -> "SportPages":
        from sideline_ui.sports.tlachtli.pages import TlachtliPages  # here, to keep start-up quick

        return TlachtliPages()


PLUGIN = TlachtliPlugin()
