"""What the Club screen lists for a baseball team: its batting order and its pitchers."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from sideline.rules.baseball import plan_edits, stat_tables
from sideline.rules.baseball.game import Spot
from sideline.rules.baseball.lineups import STAND_IN
from sideline.rules.baseball.names import short_names
from sideline.rules.baseball.plan import ROLES, Club, Role
from sideline.rules.players import Sheet
from sideline.rules.stat_tables import StatTable
from sideline.rules.statistics import Figures
from sideline.rules.wording import ordinal, short_date
from sideline.services.engine.command import Store
from sideline.services.sports.baseball import clubs
from sideline.services.sports.baseball.lineups import Squad, squad

DAYS_SHOWN = 5
_GAMES_PROJECTED = 14


def next_game_squad(store: Store, team_id: int) -> Squad:
    """Returns a team on the day of its next game, or today if it has none."""
    fixture = store.fixtures.next_for(team_id)
    today = store.campaign.today
    return squad(store, team_id, max(today, fixture.day) if fixture else today)


class HitterRow(NamedTuple):
    spot: Spot
    name: str
    sheet: Sheet | None
    why_out: str
    hitting: str
    average: str
    next_in: str  # the plan's replacement
    steps_in: str  # who has the position in the next game, if not this player


def hitter_rows(team: Squad, order: tuple[Spot, ...], has_dh: bool, figures: Mapping[int, Figures]) -> list[HitterRow]:
    club = team.club
    names = short_names({player_id: sheet.player.name for player_id, sheet in club.sheets.items()})
    playing = {position: player_id for player_id, position in team.suggestion(has_dh)}
    # One who has a place in this order already cannot step in.
    bench = names.keys() - dict(order)
    next_in = {position: names[named] for position, named in club.plan.replacements.items() if named in bench}
    rows = []
    for spot in order:
        if spot.position == "P":
            rows.append(HitterRow(spot, "The starting pitcher", None, "", "", "", "", ""))
            continue
        sheet = club.sheets.get(spot.player_id)
        tonights = playing[spot.position]
        rows.append(
            HitterRow(
                spot,
                _name(club, spot.player_id),
                sheet,
                (club.why_out(spot.player_id) or "") if spot.player_id > 0 else "",
                _pool(sheet, "Hitting") if sheet else "",
                _figure(stat_tables.BATTING, "average", figures.get(spot.player_id)),
                next_in.get(spot.position, ""),
                "" if tonights == spot.player_id else names.get(tonights, "A stand-in"),
            )
        )
    return rows


def _name(club: Club, player_id: int) -> str:
    if player_id <= STAND_IN:
        return "A stand-in"
    return club.name(player_id) if player_id else "Nobody"


def _pool(sheet: Sheet, skill: str) -> str:
    dice, target = sheet.pool(sheet.ratings.parse_skill(skill))
    return f"{dice} at {target}"


def _figure(table: StatTable, key: str, figures: Figures | None) -> str:
    return table.entry(table.measure(key), figures).text if figures and table.lists(figures) else ""


class PitcherRow(NamedTuple):
    sheet: Sheet
    role: Role | None  # None in the rotation
    title: str  # "2nd", "Closer"
    pitching: str
    record: str
    era: str
    faced: tuple[int | None, ...]  # on each of `days_shown`
    state: str  # for the next game
    tone: str  # of its chip; empty for plain text
    why: str


def days_shown(store: Store, team: Squad) -> list[date]:
    """Returns the last few days, which end today once today's game has been played."""
    today = store.campaign.today
    has_played = today in clubs.club(store, team.team_id).workload.games
    last = today if has_played else today - timedelta(1)
    return [last - timedelta(back) for back in reversed(range(DAYS_SHOWN))]


def pitcher_rows(store: Store, team: Squad, figures: Mapping[int, Figures]) -> list[PitcherRow]:
    club = team.club
    days = days_shown(store, team)
    workload = clubs.club(store, team.team_id).workload
    game_days = clubs.game_days(store, team.team_id)[:_GAMES_PROJECTED] or [club.day]
    next_starts: dict[int, date] = {}
    for starter, after in clubs.starts_ahead(store, team.team_id, club, game_days):
        next_starts.setdefault(starter, after.day)
    rows = []
    for place, (player_id, role) in enumerate(plan_edits.staff(club), 1):
        own = figures.get(player_id)
        wins, losses = (_figure(stat_tables.PITCHING, key, own) for key in ("wins", "losses"))
        rows.append(
            PitcherRow(
                club.sheets[player_id],
                role,
                ROLES[role] if role else ordinal(place),
                _pool(club.sheets[player_id], "Pitching"),
                f"{wins}–{losses}" if wins[:1].isdigit() else "",
                _figure(stat_tables.PITCHING, "era", own),
                tuple(workload.faced_on(player_id, day) for day in days),
                *_state(team, player_id, role, next_starts.get(player_id)),
            )
        )
    return rows


def _state(team: Squad, player_id: int, role: Role | None, next_start: date | None) -> tuple[str, str, str]:
    club = team.club
    if reason := club.why_out(player_id):
        return ("Rests" if player_id in club.changes.resting else "Out"), "plain", reason
    if next_start == club.day:
        return "Starts", "good", ""
    if role is None:
        return (short_date(next_start), "", "The next start") if next_start else ("", "", "")
    if reason := club.workload.why_tired(player_id, club.day, team.rules):
        return "Needs a day", "nagging", f"{club.name(player_id)} {reason}, and would roll a die fewer."
    if reason := team.tired.get(player_id):
        return "Held back", "plain", reason
    return "Ready", "good", ""
