"""What a printed sheet or card tells of a player beside their ratings: face, crest, career, honours and journal."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from sideline.rules.crest_drawing import TeamLook
from sideline.rules.player_extras import Note
from sideline.rules.players import RATING_TITLES, Player
from sideline.rules.stat_tables import StatTable
from sideline.rules.statistics import Figures
from sideline.rules.wording import count
from sideline.services.engine.command import Store
from sideline.services.league import archives, crests, portraits
from sideline.services.reports import careers, player_history
from sideline.services.reports.honours import Honour, honours, perhaps_honoured
from sideline.services.reports.player_page import season_names
from sideline.services.reports.season_so_far import SeasonSoFar
from sideline.services.reports.statistics import tables_for, totals

MOST_DRAWN_FACES = 100  # a drawn face takes longer to print than all the rest of a sheet
_MOST_READ_SINGLY = 40  # a team
_MOST_SEASONS_NAMED = 3


class Stay(NamedTuple):
    """A player's regular season with one team."""

    season: int
    team: str
    figures: Figures


class CareerLine(NamedTuple):
    seasons: str  # "2028", or "2028–2033"
    team: str  # or "2 teams"
    figures: Figures


class CareerSummary(NamedTuple):
    title: str  # "Career", or in a sport with several tables "Career · Pitching"
    table: StatTable  # the one for the player's main work
    stays: Sequence[Stay]  # oldest first
    season_names: Mapping[int, str]
    is_only_table: bool = True  # no other lists the player

    def lines(self, most: int) -> list[CareerLine]:
        """Returns a line for each season, and then the total. To keep to `most`, the earliest are added together."""
        seasons = list(dict.fromkeys(stay.season for stay in self.stays))
        if len(seasons) == 1 or most < 3:
            return [self._line(seasons)]
        together = max(1, len(seasons) - (most - 2))
        apart = [self._line([season]) for season in seasons[together:]]
        total = CareerLine("Career", count(len(seasons), "season"), self._line(seasons).figures)
        return [self._line(seasons[:together]), *apart, total]

    def _line(self, seasons: Sequence[int]) -> CareerLine:
        stays = [stay for stay in self.stays if stay.season in seasons]
        ends = dict.fromkeys(self.season_names[season] for season in (seasons[0], seasons[-1]))
        teams = {stay.team for stay in stays}
        team = stays[0].team if len(teams) == 1 else f"{len(teams)} teams"
        figures = stays[0].figures if len(stays) == 1 else Figures.sum(stay.figures for stay in stays)
        return CareerLine("–".join(ends), team, figures)


class HonourLine(NamedTuple):
    title: str
    when: str  # "2028, 2030", "5 times", or a record's figure


class Biographies:
    """It is told how many players are wanted, since a few are quickest read singly, and many all at once."""

    def __init__(self, store: Store, how_many: int = 1) -> None:
        self._store = store
        self._campaign = store.campaign
        self._how_many = how_many
        self._season_names = season_names(store.campaign)
        self.so_far = SeasonSoFar(store)

    def face(self, player: Player) -> portraits.Face | None:
        """In a long run, only player characters and those with the user's own picture have one."""
        if self._how_many <= MOST_DRAWN_FACES or player.played_by or player.id in self._pictured:
            return portraits.face_of(self._store, player.id)
        return None

    def look(self, player: Player) -> TeamLook | None:
        return None if player.released else self._looks.get(player.team_id or 0)

    def standing(self, player: Player) -> list[str]:
        """Returns such as "Age 27, Prime" and "★ Star". With careers off there is at most an age."""
        age = careers.age_of(self._campaign, player)
        if not self._campaign.house_rules.careers:
            return [] if age is None else [f"Age {age}"]
        parts = []
        if age is not None:
            stage = "retired" if player.retired else careers.stage_name(self._campaign, player)
            parts.append(f"Age {age}, {stage}")
        rating = RATING_TITLES[player.rating]
        parts.append(f"{rating} rating" if player.rating == "standard" else f"★ {rating}")
        if player.points:
            parts.append(count(player.points, "improvement point"))
        return parts

    def career(self, player: Player) -> CareerSummary | None:
        stays = self._stays(player.id)
        tables = tables_for(self._campaign.sport, Figures.sum(stay.figures for stay in stays))
        if not tables:
            return None
        table = tables[0]
        title = f"Career · {table.title}" if len(self._campaign.sport.tables) > 1 else "Career"
        stays = [stay for stay in stays if stay.figures[table.games]]
        return CareerSummary(title, table, stays, self._season_names, len(tables) == 1)

    def other_lines(self, player: Player, career: CareerSummary | None) -> list[str]:
        """Returns what a career's table leaves out of this season: other work, and the playoffs."""
        if not self._campaign.season.seeds and (not career or career.is_only_table):
            return []
        in_the_table = (career.table.title, "Season") if career else ()
        return [line.in_full for line in self.so_far.lines(player) if line.title not in in_the_table]

    def honours(self, player: Player) -> list[HonourLine]:
        """Returns each honour once, however often it was won, the greatest first."""
        if self._how_many > _MOST_READ_SINGLY and player.id not in self._perhaps_honoured:
            return []
        by_title = defaultdict(list)
        for honour in honours(self._store, player.id):
            by_title[honour.title].append(honour)
        return [HonourLine(title, self._when(won)) for title, won in by_title.items()]

    def journal(self, player: Player) -> list[Note]:
        """Returns the notes that anyone may read, newest first."""
        return self._open_notes.get(player.id, [])

    def _when(self, won: Sequence[Honour]) -> str:
        if won[0].kind == "record":
            return won[0].detail
        if len(won) > _MOST_SEASONS_NAMED:
            return f"{len(won)} times"
        return ", ".join(self._season_names[honour.season] for honour in won)

    def _stays(self, player_id: int) -> list[Stay]:
        if self._how_many > _MOST_READ_SINGLY:
            return self._everyones_stays.get(player_id, [])
        rows = player_history.career(self._store, player_id).rows
        return [Stay(row.season, row.team, row.figures) for row in rows if row.team_id]

    @cached_property
    def _everyones_stays(self) -> dict[int, list[Stay]]:
        by_player = defaultdict(list)
        for season in self._season_names:
            teams = archives.team_names_in(self._store, season)
            for stint, figures in totals(self._store, season, "regular").items():
                by_player[stint.player_id].append(Stay(season, teams[stint.team_id], figures))
        return by_player

    @cached_property
    def _perhaps_honoured(self) -> set[int]:
        return perhaps_honoured(self._store)

    @cached_property
    def _looks(self) -> dict[int, TeamLook]:
        return {team.id: crests.look_of(self._store, team.id) for team in self._store.teams.all()}

    @cached_property
    def _pictured(self) -> set[int]:
        return {choice.player_id for choice in self._store.portraits.all() if choice.picture_id}

    @cached_property
    def _open_notes(self) -> dict[int, list[Note]]:
        by_player = defaultdict(list)
        for note in sorted(self._store.notes.all(), key=lambda note: (note.day, note.id), reverse=True):
            if not note.is_gm_only:
                by_player[note.player_id].append(note)
        return by_player
