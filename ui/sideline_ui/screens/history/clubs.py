"""Each club, year by year."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from sideline.services.league import crests
from sideline.services.league.portraits import face_of
from sideline.services.reports.league_history import ClubYear, all_time, club_years
from sideline.services.reports.links import to_team
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Chip, Elided, Label, Rows, card, column, frame, row, scrolled
from sideline_ui.widgets.crest import Crest
from sideline_ui.widgets.links import LinkLabel
from sideline_ui.widgets.portrait import Portrait
from sideline_ui.widgets.table import Cell, Column, Table

_CLUBS = (Column("Club", 12, 1), Column("All time", 8.5, is_figure=True), Column("Titles", 4.6, is_figure=True))


class YearLine(QFrame):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.setObjectName("ruled")
        self._bridge = bridge
        self.season = Elided(look="bold")
        self.year = Elided(look="muted")
        self.old_name = Elided(look="muted")
        self.record = Elided(look="bold")
        self.place = Elided(look="muted")
        self.playoffs = Chip()
        self.portrait = Portrait(38)
        self.star = LinkLabel(look="bold")
        self.star_line = Elided(look="muted")
        parts = (
            frame(column(self.season, self.year, spacing=0)),
            frame(column(self.record, self.place, spacing=0)),
        )
        for part, width in zip(parts, (80, 115), strict=True):
            part.setFixedWidth(width)
        star = column(self.star, self.star_line, spacing=0)
        layout = column(row(*parts, self.portrait, star, self.playoffs, grows=star), self.old_name, spacing=0)
        layout.setContentsMargins(0, 6, 0, 6)
        self.setLayout(layout)

    def show_year(self, year: ClubYear, name_today: str) -> None:
        self.season.setText(f"Season {year.season}")
        self.year.setText(str(year.year))
        self.old_name.setText(f"as {year.team}")
        self.old_name.setVisible(year.team != name_today)
        has_played = year.record.percentage is not None
        self.record.setText(f"{year.record.text}  {year.percentage}" if has_played else year.record.text)
        self.place.setText(year.place if has_played else "No games yet")
        self.playoffs.say(
            f"★ {year.playoffs}" if year.is_champion else year.playoffs, "nagging" if year.is_champion else "plain"
        )
        self.portrait.show_face(face_of(self._bridge.store, year.star_id) if year.star_id else None, year.star)
        self.star.show_name("player", year.star, year.star_id)
        self.star_line.setText(year.star_line)


class ClubsPage(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.clubs = Table("Clubs of all time", sorts=False, names_select=True)
        self.clubs.chosen.connect(self.refresh)
        self.crest = Crest(56)
        self.name = LinkLabel(look="headline")
        self.summary = Label(look="muted", wraps=True)
        self.years = Rows(partial(YearLine, bridge))
        clubs = card("", self.clubs, grows=self.clubs)
        clubs.setFixedWidth(320)
        words = column(self.name, self.summary, spacing=0)
        listing = scrolled(self.years)
        club = card("", row(self.crest, words, spacing=12, grows=words), listing, grows=listing)
        self.setLayout(row(clubs, club, spacing=12, grows=club))

    def refresh(self) -> None:
        store = self._bridge.store
        clubs = {club.team_id: club for club in all_time(store)}
        rows = [
            (
                key,
                [
                    Cell(club.team, crest=crests.look_of(store, key), links=to_team(key, club.team)),
                    Cell(club.record.text),
                    Cell(str(len(club.titles))),
                ],
            )
            for key, club in clubs.items()
        ]
        self.clubs.fill(_CLUBS, rows, "There are no teams yet.")
        if self.clubs.key is None:
            self.clubs.select(self._bridge.team_id)
        club = clubs.get(self.clubs.key or 0)
        self.crest.show_look(crests.look_of(store, club.team_id) if club else None)
        self.name.show_name("team", club.team if club else "", club.team_id if club else None)
        self.summary.setText(club.summary if club else "Each club's seasons will be listed here, with its best player.")
        years = club_years(store, club.team_id) if club else []
        for line, year in zip(self.years.take(len(years)), years, strict=True):
            line.show_year(year, self.name.whole)
