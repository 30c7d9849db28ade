"""What a sport's plug-in does for the shared services. Its plain facts are in `rules.sports.Sport`."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from random import Random
from typing import NamedTuple, Protocol

from sideline.rules.challenges import Contest
from sideline.rules.harm import Checked
from sideline.rules.house_rules import HouseRules
from sideline.rules.log import LogEntry
from sideline.rules.players import Player, Sheet
from sideline.rules.season.fixtures import Fixture
from sideline.rules.sports import Ratings
from sideline.rules.statistics import Figures
from sideline.services.engine.command import Action, Command, Store
from sideline.services.engine.runner import Runner
from sideline.services.league.results import GameResult
from sideline.services.sports.news import Friendly, GameStory, Phrasebook, SoFar

TOO_HURT = 2  # with this many nagging injuries a player sits out, if somebody else can play


class Squad(NamedTuple):
    team_id: int
    name: str
    sheets: list[Sheet]
    is_arranged: bool = False  # a user has saved its plan, which is then followed to the letter
    club: object = None  # the plan and the workload, in the sport's own terms

    def fit_players(self, needed: int) -> list[Sheet]:
        """Returns those who can play, less the badly hurt if enough others are left and no plan says otherwise."""
        able = [sheet for sheet in self.sheets if not sheet.why_unavailable()]
        fresh = [sheet for sheet in able if len(sheet.injuries) < TOO_HURT]
        return fresh if len(fresh) >= needed and not self.is_arranged else able


class Matchup(NamedTuple):
    """All that is needed to auto-play a game. It holds no store, so another process could play it."""

    day: date
    ratings: Ratings
    rules: HouseRules
    squads: tuple[Squad, Squad]  # away, then home
    is_playoff: bool = False

    def sheets_by_id(self) -> dict[int, Sheet]:
        return {sheet.player.id: sheet for squad in self.squads for sheet in squad.sheets}


class AutoPlayed(NamedTuple):
    result: GameResult
    end_checks: list[Checked]
    contests: tuple[Contest, ...] = ()


class Remedy(NamedTuple):
    title: str
    command: Command


class Note(NamedTuple):
    """A departure from the plan, or something about it that the manager should know."""

    tone: str  # serious, nagging or plain
    text: str
    player_id: int | None = None  # whose place in the plan is in question; 0 for an empty place
    remedy: Remedy | None = None


class Lineup(NamedTuple):
    places: list[tuple[str, Sheet | None]]  # each place's position and player
    notes: tuple[Note, ...] = ()
    starters: tuple[str, ...] = ()  # who would start each of that day's games, in a sport with a rotation
    labels: Mapping[int, str] = {}  # what some of the others are there for, the first choices first


class SportPlugin(Protocol):
    """Each sport has one, as `PLUGIN` in `services/sports/<key>/plugin.py`."""

    def squad_for(self, store: Store, team_id: int) -> Squad:
        """Returns a team as it stands today, with its plan."""

    def play_fixture(self, matchup: Matchup, luck: Random) -> AutoPlayed:
        """Plays a whole game in memory, with the computer on both sides."""

    def suggest_lineup(self, store: Store, team_id: int, day: date) -> Lineup:
        """Returns who would start for a team on that day, by its plan."""

    def hand_over_place(self, store: Store, team_id: int, old_id: int, new_id: int) -> None:
        """Gives one player's place to a newcomer, if the team has a saved plan."""

    def players_in_game(self, store: Store) -> list[int]:
        """Returns everyone who has taken part in any game in progress."""

    def note_edit(self, action: Action, what: str, old: Player | None) -> None:
        """Writes an edit into the story of each game in progress that it changes.

        `old` is the edited player, as they were.
        """

    def follow_names(self, store: Store) -> None:
        """Gives the teams and players of each game in progress the names that they have now."""

    def check_games(self, store: Store) -> Iterator[str]:
        """Yields a sentence for each fault in the games that the campaign keeps."""

    def simulate(
        self, games: int, seed: int | None, opponent: str, rules: HouseRules, ratings: Ratings
    ) -> dict[str, float]:
        """Plays games between generated teams, and returns their rates. The keys are public."""

    def friendlies(self, store: Store, first: date, last: date) -> Iterable[Friendly]:
        """Returns the games of these days that were played at the table, off the schedule."""

    def injury_lines(self, store: Store, friendly: Friendly) -> list[LogEntry]:
        """Returns the log's lines for the injuries of a friendly, on whatever days it was played."""

    def tell_game(self, store: Store, which: Fixture | Friendly, words: Phrasebook) -> GameStory:
        """Replays a finished game, and tells how it was decided."""

    def game_so_far(self, store: Store, row_id: int) -> SoFar | None:
        """Says how an unfinished game at the table stands."""

    def tell_figures(self, figures: Figures) -> str | None:
        """Says what a player did in one game or several: "went 2 for 4". None leaves it to the sport's tables."""

    def finish_sample(self, runner: Runner) -> None:
        """Sets up whatever a newcomer should find on the sport's own screen of the sample league."""
