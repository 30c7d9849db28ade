"""Who is in the hall of fame, and which retired players have the career for it."""

from collections import Counter, defaultdict
from typing import NamedTuple

from sideline.rules.players import Player
from sideline.rules.wording import count, fold, listed
from sideline.services.engine.command import Store
from sideline.services.league.awards import award_line
from sideline.services.league.sheets import team_names
from sideline.services.reports import marks
from sideline.services.reports.honours import honours, with_team
from sideline.services.reports.player_history import career
from sideline.services.reports.records import is_over, seasons_text
from sideline.services.reports.statistics import by_player, totals

MOST_SUGGESTED = 10


class Plaque(NamedTuple):
    player: Player
    team_id: int | None  # the team that they played most for
    teams: str  # "Seasons 1–9 with Harbor Herons and Mill Foxes"
    line: str  # of the whole career
    honours: str  # "Champion ×2, Best hitter"
    inducted: int | None  # the season; None for one who is only suggested
    worth: float  # in seasons of the league's best

    @property
    def standing(self) -> str:
        why = f"inducted in season {self.inducted}" if self.inducted else f"worth {self.worth:.1f} best seasons"
        return f"{self.player.position}, {why}" if self.player.position else why.capitalize()


def members(store: Store) -> list[Plaque]:
    """Returns them in the order that they came in."""
    return [_plaque(store, store.players.get(entry.player_id), entry.season) for entry in store.inductions.all()]


def suggested(store: Store) -> list[Plaque]:
    """Returns the retired players outside the hall whose careers reach the sport's mark, the best first."""
    needed = store.campaign.sport.history.hall_seasons
    inside = {entry.player_id for entry in store.inductions.all()}
    worths = career_worths(store)
    players = store.players.among(key for key, worth in worths.items() if worth >= needed and key not in inside)
    retired = sorted((player for player in players if player.retired), key=lambda player: -worths[player.id])
    return [_plaque(store, player, None) for player in retired[:MOST_SUGGESTED]]


def choices(store: Store) -> list[tuple[int, str]]:
    """Returns the id and words of everyone outside the hall, the retired first."""
    inside = {entry.player_id for entry in store.inductions.all()}
    teams = team_names(store)
    players = sorted(store.players.all(), key=lambda player: (not player.retired, fold(player.name)))
    return [(player.id, with_team(player, teams)) for player in players if player.id not in inside]


def rule(store: Store) -> str:
    facts = store.campaign.sport.history
    return (
        f"A retired player is suggested whose career is worth {facts.hall_seasons:g} of the league's best seasons, "
        f"going by {facts.merit_words}."
    )


def career_worths(store: Store) -> dict[int, float]:
    """A season is worth 1 to the best hitter, say, or the best pitcher, and a share of that to each of the others."""
    current = store.campaign.season.number
    key = ("career worths", marks.state_of_the_past(store))
    worths = store.remembered(key, set(), lambda: _worths(store, range(1, current)))
    if not is_over(store, current):
        return worths
    last = store.remembered(("season worths", current), {"box"}, lambda: _worths(store, range(current, current + 1)))
    return {player_id: worths.get(player_id, 0) + last.get(player_id, 0) for player_id in worths | last}


def _worths(store: Store, seasons: range) -> dict[int, float]:
    facts = store.campaign.sport.history
    worths: dict[int, float] = defaultdict(float)
    for season in seasons:
        by_table: dict[str, dict[int, float]] = defaultdict(dict)
        for player_id, figures in by_player(totals(store, season, "regular")).items():
            if player_id > 0 and (merit := facts.merit(figures)) > 0:
                by_table[facts.main_merit(figures).table.key][player_id] = merit
        for merits in by_table.values():
            best = max(merits.values())
            for player_id, merit in merits.items():
                worths[player_id] += merit / best
    return dict(worths)


def _plaque(store: Store, player: Player, inducted: int | None) -> Plaque:
    played = career(store, player.id)
    stints = [row for row in played.rows if row.team_id]
    games = Counter[int | None]()
    for row in stints:
        games[row.team_id] += row.figures["games"]
    teams = "Played no games"
    if stints:
        names = {row.team_id: row.team for row in stints}
        teams = f"{seasons_text(stints[0].season, stints[-1].season)} with {listed(names.values())}"
    won = honours(store, player.id)
    times = Counter(honour.title for honour in won if honour.kind in ("championship", "award"))
    said = [title if number == 1 else f"{title} ×{number}" for title, number in times.items()]
    for kind, noun in (("title", "league lead"), ("record", "record")):
        if number := sum(honour.kind == kind for honour in won):
            said.append(count(number, noun))
    team_id = max(games, key=lambda key: games[key], default=player.team_id)
    line = award_line(store, None, played.total)
    return Plaque(player, team_id, teams, line, ", ".join(said), inducted, career_worths(store).get(player.id, 0))
