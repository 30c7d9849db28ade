"""The league season by season, and each club year by year."""

from typing import NamedTuple

from sideline.rules.season import standings
from sideline.rules.season.standings import Record
from sideline.rules.stat_tables import NO_VALUE, thousandths
from sideline.rules.wording import listed, ordinal
from sideline.services.engine.command import Store
from sideline.services.league import archives, results
from sideline.services.league.awards import award_line
from sideline.services.reports.championship import champions
from sideline.services.reports.records import is_over
from sideline.services.reports.statistics import totals


class SeasonRow(NamedTuple):
    season: int
    year: int
    champion_id: int | None
    champion: str  # or why there is none


def seasons(store: Store) -> list[SeasonRow]:
    """Returns every season, the newest first."""
    crowned = champions(store)
    rows = []
    for season in reversed(store.campaign.seasons):
        number = season.number
        if number in crowned:
            team_id = crowned[number].team_id
            rows.append(SeasonRow(number, season.start.year, team_id, archives.team_names_in(store, number)[team_id]))
        else:
            why = "Still to be won" if season == store.campaign.season else "No champion"
            rows.append(SeasonRow(number, season.start.year, None, why))
    return rows


class AllTime(NamedTuple):
    team_id: int
    team: str
    record: Record  # in regular seasons
    titles: tuple[int, ...]  # the seasons that it won

    @property
    def summary(self) -> str:
        if not self.titles:
            return f"{self.record.text} in all. No title yet."
        noun = "season" if len(self.titles) == 1 else "seasons"
        return f"{self.record.text} in all. Champions of {noun} {listed(map(str, self.titles))}."


def all_time(store: Store) -> list[AllTime]:
    """Returns today's clubs, with the most titles first, and then by record."""
    campaign = store.campaign
    names = archives.team_names_in(store, None)
    scores = [result for season in campaign.seasons for result in store.fixtures.results(season.number)]
    crowned = champions(store)
    clubs = []
    for record in standings.standings(names, scores, counts_draws=campaign.sport.allows_draws):
        titles = tuple(season for season, won in crowned.items() if won.team_id == record.team_id)
        clubs.append(AllTime(record.team_id, names[record.team_id], record, titles))
    return sorted(clubs, key=lambda club: -len(club.titles))


class ClubYear(NamedTuple):
    season: int
    year: int
    team: str  # as it was called then
    record: Record
    place: str  # "2nd of 6", with "so far" while the season goes on
    playoffs: str  # "Champions", or "Lost the semi-final"
    is_champion: bool
    star_id: int | None  # its best player
    star: str
    star_line: str

    @property
    def percentage(self) -> str:
        share = self.record.percentage
        return NO_VALUE if share is None else thousandths(share)


def club_years(store: Store, team_id: int) -> list[ClubYear]:
    """Returns the seasons that a club took part in, the newest first."""
    years = (club_year(store, season.number, team_id) for season in reversed(store.campaign.seasons))
    return [year for year in years if year]


def club_year(store: Store, season: int, team_id: int) -> ClubYear | None:
    table = results.table(store, season)
    places = {record.team_id: place for place, record in enumerate(table)}
    if team_id not in places:
        return None
    record = table[places[team_id]]
    place = f"{ordinal(places[team_id] + 1)} of {len(table)}{'' if is_over(store, season) else ' so far'}"
    playoffs = _playoffs(store, season, team_id)
    return ClubYear(
        season,
        store.campaign.seasons[season - 1].start.year,
        archives.team_names_in(store, season)[team_id],
        record,
        place if record.wins + record.losses + record.draws else NO_VALUE,
        playoffs,
        playoffs == "Champions",
        *_best_players(store, season).get(team_id, (None, "", "")),
    )


def _playoffs(store: Store, season: int, team_id: int) -> str:
    played = store.campaign.seasons[season - 1]
    if team_id not in played.seeds:
        return ""
    last = [series for series in standings.bracket(played, store.fixtures.of(season)) if team_id in series.teams][-1]
    if last.winner == team_id:
        return "Champions"
    return f"{'Lost' if last.winner else 'Reached'} the {last.title.lower()}"


def _best_players(store: Store, season: int) -> dict[int, tuple[int | None, str, str]]:
    """Returns, by team, the id, name and line of the player who did most for it."""

    def work() -> dict[int, tuple[int | None, str, str]]:
        facts = store.campaign.sport.history
        by_stint = totals(store, season, "regular")
        stints = sorted(
            (stint for stint in by_stint if stint.player_id > 0), key=lambda key: facts.merit(by_stint[key])
        )
        best = {stint.team_id: stint for stint in stints}
        players = archives.players_in(store, season, (stint.player_id for stint in best.values()))
        return {
            team_id: (stint.player_id, players[stint.player_id].name, award_line(store, None, by_stint[stint]))
            for team_id, stint in best.items()
            if stint.player_id in players
        }

    is_past = season < store.campaign.season.number
    return store.remembered(
        ("best players", season, is_past), {"archive", "total"} if is_past else {"box", "player"}, work
    )
