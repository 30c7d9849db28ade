"""A player's page. It is not in the sidebar: a name leads to it."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from sideline.rules.players import Player
from sideline.services.league.sheets import sheets
from sideline.services.reports import player_page
from sideline_ui import theme
from sideline_ui.bridge import EVERYTHING, Bridge
from sideline_ui.screens.player.banner import Banner
from sideline_ui.screens.player.figures import FiguresColumn
from sideline_ui.screens.player.honours import WIDTH, HonoursCard
from sideline_ui.screens.player.ratings import RatingsColumn
from sideline_ui.screens.player.story import StoryCard
from sideline_ui.settings import Settings
from sideline_ui.sports.registry import find_plugin
from sideline_ui.widgets.basics import Label, Notice, column, frame, offer, row
from sideline_ui.widgets.screen import BaseScreen


class PlayerScreen(BaseScreen):
    tables = EVERYTHING | {"portrait", "picture", "note", "usage", "career", "move", "award", "induction"}
    least_height = 560

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self.player_id: int | None = None
        self.notice = Notice()
        self.banner = Banner(bridge, self._offer_printing, self.notice.say)
        self.sport_card = find_plugin(self.store.campaign.sport.key).player_card(bridge)
        self.ratings = RatingsColumn(self.sport_card)
        self.figures = FiguresColumn(bridge)
        self.honours = HonoursCard()
        self.story = StoryCard(bridge)
        self.ratings.setFixedWidth(306)
        life = frame(column(self.honours, self.story, spacing=10, grows=self.story))
        life.setFixedWidth(WIDTH)
        columns = row(self.ratings, self.figures, life, spacing=10, grows=self.figures)
        self._body = frame(column(self.banner, self.notice, columns, spacing=10, grows=columns))
        self.nobody = Label("This player is not in the campaign.", "muted")
        self.nobody.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.arrange(column(self._body, self.nobody))

    def prepare(self) -> Iterator[None]:
        """Fills each part for any player, which makes its rows. They are used again for the player who is opened."""
        squad = sheets(self.store, self.bridge.team_id) if self.bridge.team_id else []
        if self.player_id or not squad:
            return
        for _ in self._fill(squad[0].player):
            self.figures.forget_player()
            yield
            if self.player_id:  # one has been opened meanwhile
                return
        self.nobody.hide()
        self.grab()  # which lays it out
        yield

    def show_player(self, player_id: int) -> None:
        self.player_id = player_id
        self._read_again()

    def refresh(self) -> None:
        player = self.store.players.find(self.player_id) if self.player_id else None
        self.notice.say()
        self._body.setVisible(player is not None)
        self.nobody.setVisible(player is None)
        if player:
            list(self._fill(player))

    def _fill(self, player: Player) -> Iterator[None]:
        """Yields after each part."""
        profile = player_page.profile(self.store, player.id)
        self.banner.show_profile(profile)
        if self.sport_card:
            self.sport_card.show_profile(profile)
        yield
        self.ratings.show_reports(
            player_page.ratings(self.store, profile.sheet), player_page.traits(self.store, player)
        )
        yield
        self.figures.show_player(player.id, profile.team.colour if profile.team else theme.colours().accent)
        yield
        self.honours.show_lines(player_page.honour_lines(self.store, player.id))
        self.story.show_player(player)
        yield

    def _offer_printing(self, menu: QMenu) -> None:
        from sideline_ui.paper import job, kit  # here, to keep start-up quick
        from sideline_ui.paper.print_buttons import Printing  # here, to keep start-up quick

        def make_job() -> job.Job:
            sheet = kit.sheet_of(self.store, self.player_id or 0)
            return job.job_of(sheet.title, [sheet], Settings().text("paper", job.usual_paper()))

        printing = Printing(self.bridge, make_job, self.notice)
        offer(menu, "Print the character sheet…", printing.print)
        offer(menu, "Save it as a PDF…", printing.save_as_pdf)
