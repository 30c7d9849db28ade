"""What is offered when a new match is set up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sideline.rules.players import Sheet, first_choice
from sideline.rules.season.fixtures import Fixture
from sideline.rules.tlachtli.free_for_all import FEWEST_PILOTS, MOST_PILOTS
from sideline.rules.wording import listed
from sideline.services.engine.command import Store
from sideline.services.league import results, sheets
from sideline.services.sports.depth_chart import in_order
from sideline.services.sports.tlachtli import arena, free_play, home_courts
from sideline.services.sports.tlachtli.match import DEFAULT_LEVEL, MANAGERS, Manager


@dataclass(frozen=True)
class SideChoices:
    squad: tuple[Sheet, ...]  # fit starters first, and those who cannot play last
    lineup: tuple[int, ...]  # the suggested pilots


def why_no_match(store: Store) -> str | None:
    if why_no_team_match(store) and len(store.players.all()) < FEWEST_PILOTS:
        return "A match needs two teams, or two pilots for a free-for-all. Add them on the Roster screen."
    return None


def why_no_team_match(store: Store) -> str | None:
    if len(store.teams.all()) < 2:
        return "A match between teams needs two. Add another on the Roster screen."
    return None


def suggested_teams(store: Store, team_id: int, fixture: Fixture | None = None) -> tuple[int, int]:
    """Returns the fixture's teams, or those of this team's game that is due, or else this team and any other."""
    if due := fixture or _due_and_not_begun(store, team_id):
        return due.away_id, due.home_id  # as in auto-play, so that the visitors change for a clash of colours
    return team_id, next(other for other in sheets.team_names(store) if other != team_id)


def _due_and_not_begun(store: Store, team_id: int) -> Fixture | None:
    due = (fixture for fixture in store.fixtures.due(store.campaign.today) if team_id in fixture.teams)
    return next((fixture for fixture in due if not results.is_at_the_table(store, fixture)), None)


def suggested_court(store: Store, host_id: int, *, is_scheduled: bool = False) -> tuple[str, str]:
    """Returns the key of the host's court, and a word on it. A friendly with no home court stays on free play's."""
    host = store.teams.get(host_id)
    if not host.home_court and not is_scheduled:
        _, board = free_play.position(store)
        return board.court, ""
    venue = home_courts.venue(store, host_id)
    if not host.home_court:
        return venue.key, ""
    return venue.key, venue.why_not_home or f"{venue.court.name} is the home court of {host.name}."


def side_choices(store: Store, team_id: int, suits: int) -> SideChoices:
    squad = sorted(in_order(store, team_id), key=lambda sheet: bool(sheet.why_unavailable()))
    lineup = tuple(sheet.player.id for sheet in first_choice(squad, suits))
    return SideChoices(tuple(squad), lineup)


def suggested_controllers(store: Store, pilots: Sequence[Sheet]) -> dict[int, Manager]:
    """Gives player characters to the table. A team that is managed at the table and flies none is the table's too."""
    with_characters = {sheet.player.team_id for sheet in pilots if sheet.player.played_by}
    flown_whole = {team.id for team in store.teams.all() if team.at_table} - with_characters
    return {
        sheet.player.id: "table" if sheet.player.played_by or sheet.player.team_id in flown_whole else DEFAULT_LEVEL
        for sheet in pilots
    }


def entrants(store: Store, team_id: int) -> list[Sheet]:
    """Returns everyone who could enter a free-for-all, this team's first."""
    team_ids = sorted(sheets.team_names(store), key=lambda other: other != team_id)
    everyone = (sheet for other in team_ids for sheet in in_order(store, other))
    return [sheet for sheet in everyone if sheet.player.suit and not sheet.why_unavailable()]


def suggested_entrants(able: Sequence[Sheet], team_id: int) -> list[int]:
    """Returns a team's own trial, with others to make up the number if it has too few."""
    own = sum(sheet.player.team_id == team_id for sheet in able)
    return [sheet.player.id for sheet in able[: min(MOST_PILOTS, max(FEWEST_PILOTS, own))]]


def note_on_busy_pilots(store: Store, player_ids: Iterable[int]) -> str:
    names = {player_id: pilot.name for match in arena.unfinished(store) for player_id, pilot in match.figures.items()}
    busy = [names[player_id] for player_id in dict.fromkeys(player_ids) if player_id in names]
    if not busy:
        return ""
    return f"Also in an unfinished match: {listed(busy)}. Injuries and spent trait points count in both."


def controller_names(played_by: str) -> dict[Manager, str]:
    """Returns who could fly a pilot, with the table under the name of the person who plays them."""
    return MANAGERS | {"table": f"{played_by}, at the table"} if played_by else MANAGERS


def counts_as(fixture: Fixture | None, *, is_free_for_all: bool) -> str:
    if is_free_for_all:
        return "All score in one hoop, and the winner is an iyac. It counts in no standings or statistics."
    if not fixture:
        return "A friendly: it does not count in the standings."
    if fixture.is_playoff:
        return "This match counts in the playoffs. If it is level, it goes to sudden death."
    return "This match counts in the standings."
