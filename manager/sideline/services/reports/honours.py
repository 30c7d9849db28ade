"""A season's awards, and all that one player has won."""

from typing import Literal, NamedTuple

from sideline.rules.history import SPAN_WORDS
from sideline.rules.honours import Award, Mark
from sideline.rules.players import Player
from sideline.rules.wording import fold, listed, short_date
from sideline.services.engine.command import Store
from sideline.services.league import archives
from sideline.services.league.awards import Ballot, award_line, kind_of
from sideline.services.reports import marks, records
from sideline.services.reports.championship import champions
from sideline.services.reports.player_history import career
from sideline.services.reports.statistics import totals

HonourKind = Literal["hall of fame", "championship", "award", "trial", "record", "title"]
_MOST_SHARERS = 3  # a record that more have is no honour


class AwardRow(NamedTuple):
    award: Award
    name: str  # the player's, that season
    team: str
    reason: str


class Honour(NamedTuple):
    kind: HonourKind
    title: str  # "Most valuable player", "Champion", "Led the league: home runs"
    season: int
    detail: str  # "12", or the team, or the reason


def season_awards(store: Store, season: int) -> list[AwardRow]:
    """Returns the awards that have been given: the sport's own in their order, and then the GM's."""
    return _rows(store, season, store.awards.of(season))


def awards_and_suggestions(store: Store, season: int) -> list[AwardRow]:
    """Once a regular season is over, each award that nobody has is suggested. A suggestion's `award` has no id."""
    awards = store.awards.of(season)
    given = {award.title for award in awards}
    if records.is_over(store, season):
        reads = {"campaign", "box", "fixture"}
        suggestions = store.remembered(("ballot", season), reads, lambda: Ballot(store, season).suggestions())
        for title, best in suggestions.items():
            if title not in given:
                awards.append(Award(season, title, best.player.id, best.team_id))
    return _rows(store, season, awards)


def award_advice(store: Store, season: int, rows: list[AwardRow]) -> str:
    facts = store.campaign.sport.history
    if any(not row.award.id for row in rows):
        return f"The suggestions rank players by {facts.merit_words}. Nothing is given until you say so."
    if not records.is_over(store, season):
        titles = listed(kind.title.lower() for kind in facts.awards)
        return f"When the regular season is over, its statistics will suggest a {titles}."
    return "" if rows else "This season has no statistics to suggest awards from. You can add them by hand."


def award_choices(store: Store, season: int, title: str) -> list[tuple[int, str]]:
    """Returns everyone's id and words for a list: the best candidates first, with their figures."""
    kind = kind_of(store, title)
    best = Ballot(store, season).candidates(kind) if kind else []
    choices = {candidate.player.id: f"{candidate.player.name}: {candidate.reason}" for candidate in best}
    teams = archives.team_names_in(store, None)
    for player in sorted(store.players.all(), key=lambda player: (player.retired, fold(player.name))):
        choices.setdefault(player.id, with_team(player, teams))
    return list(choices.items())


def with_team(player: Player, teams: dict[int, str]) -> str:
    if player.released:
        return f"{player.name}, {'retired' if player.retired else 'free agent'}"
    return f"{player.name}, {teams[player.team_id or 0]}"


def _rows(store: Store, season: int, awards: list[Award]) -> list[AwardRow]:
    order = [kind.title for kind in store.campaign.sport.history.awards]
    awards.sort(key=lambda award: order.index(award.title) if award.title in order else len(order))
    players = archives.players_in(store, season, (award.player_id for award in awards))
    teams = archives.team_names_in(store, season)
    return [
        AwardRow(award, players[award.player_id].name, teams.get(award.team_id or 0, ""), _reason(store, award))
        for award in awards
    ]


def _reason(store: Store, award: Award) -> str:
    if award.reason:
        return award.reason
    kind = kind_of(store, award.title)
    is_for_playoffs = kind is not None and kind.among == "champions"
    figures = career(store, award.player_id, "playoffs" if is_for_playoffs else "regular", season=award.season).total
    return award_line(store, kind, figures)


def honours(store: Store, player_id: int) -> list[Honour]:
    """Returns the hall of fame, championships, awards, trials won, records held and titles, in that order."""
    player = store.players.get(player_id)
    found = []
    if induction := store.inductions.of_player(player_id):
        found.append(Honour("hall of fame", "Hall of fame", induction.season, ""))
    found += _championships(store, player)
    for award in sorted(store.awards.of_player(player_id), key=lambda award: award.season):
        found.append(Honour("award", award.title, award.season, _reason(store, award)))
    return [*found, *_trials_won(store, player_id), *_records_held(store, player_id), *_titles(store, player_id)]


def perhaps_honoured(store: Store) -> set[int]:
    """Returns everyone who has an honour, and a few more. It is much quicker than asking about each player."""
    found = {award.player_id for award in store.awards.all()}
    found |= store.games.champion_ids()
    found |= {induction.player_id for induction in store.inductions.all()}
    for its_marks in _marks_of_finished_seasons(store).values():
        found |= {mark.player_id for mark in its_marks}
    if records.is_over(store, 1):
        found |= {mark.player_id for _, _, holders in records.standing_records(store) for _, mark in holders}
    players = store.players.all()
    for season, (team_id, _) in champions(store).items():
        found |= {stint.player_id for stint in totals(store, season, "playoffs") if stint.team_id == team_id}
        archive = store.archives.of(season)
        for player in players:
            teams_since = (player.team_id, *(spell.team_id for spell in player.spells if spell.season >= season))
            if team_id in teams_since and (not archive or player.id in archive.players):
                found.add(player.id)
    return found


def _trials_won(store: Store, player_id: int) -> list[Honour]:
    campaign = store.campaign
    return [
        Honour("trial", campaign.sport.history.trial_title, campaign.season_on(day).number, short_date(day))
        for day in store.games.days_won_by(player_id)
    ]


def _championships(store: Store, player: Player) -> list[Honour]:
    """A champion played for the team in its playoffs, or was on its books as it won."""
    crowned = champions(store)
    if not crowned:
        return []
    in_playoffs = {(row.season, row.team_id) for row in career(store, player.id, "playoffs").rows}
    moves = [move for move in store.moves.alongside(player.id) if move.player_id == player.id]
    found = []
    for season, (team_id, day) in crowned.items():
        team_then = None if player.released else player.team_id
        if later := [move for move in moves if (move.season, move.day) >= (season, day)]:
            team_then = later[0].from_id
        if (season, team_id) in in_playoffs or (
            team_then == team_id and _may_have_been(store, player, season, team_id)
        ):
            found.append(Honour("championship", "Champion", season, archives.team_names_in(store, season)[team_id]))
    return found


def _may_have_been(store: Store, player: Player, season: int, team_id: int) -> bool:
    """Format 1 kept no moves, so the season's games and names must not say otherwise."""
    archive = store.archives.of(season)
    if archive and player.id not in archive.players:
        return False
    played_for = {row.team_id for row in career(store, player.id, season=season).rows}
    return not played_for or team_id in played_for


def _records_held(store: Store, player_id: int) -> list[Honour]:
    """Until a first season has been played out, everything is a record, and so nothing is."""
    if not records.is_over(store, 1):
        return []
    found = []
    for section, kind, holders in records.standing_records(store):
        own = [(season, mark) for season, mark in holders if mark.player_id == player_id]
        sharers = len({mark.player_id for _, mark in holders})
        if own and sharers <= _MOST_SHARERS:
            season, mark = own[0]
            title = f"{SPAN_WORDS[section].capitalize()} record: {kind.in_a_sentence}"
            found.append(Honour("record", title, season, mark.text + (", shared" if sharers > 1 else "")))
    return found


def _marks_of_finished_seasons(store: Store) -> dict[int, tuple[Mark, ...]]:
    current = store.campaign.season.number
    by_season = dict(marks.past(store).marks)
    if records.is_over(store, current):
        by_season[current] = marks.find_marks(store, current)
    return by_season


def _titles(store: Store, player_id: int) -> list[Honour]:
    by_season = _marks_of_finished_seasons(store)
    kinds = {kind.key: kind for kind in marks.title_kinds(store.campaign.sport)}
    return [
        Honour("title", f"Led the league: {kinds[mark.key].in_a_sentence}", season, mark.text)
        for season, its_marks in by_season.items()
        for mark in its_marks
        if mark.player_id == player_id and mark.span == "season" and mark.key in kinds
    ]
