"""Puts a recap together."""

from datetime import date, timedelta

from sideline.rules.season.fixtures import Fixture
from sideline.rules.wording import MONTHS, long_date, weekday_date
from sideline.services.engine.command import Store
from sideline.services.reports.recap import health, league, players, race, records, results
from sideline.services.reports.recap.desk import Desk, background
from sideline.services.reports.recap.items import HEADINGS, NewsItem, Recap, Scoreline
from sideline.services.reports.recap.scopes import Scope, of_game

_MOST_SCORES = 8


def recap(store: Store, scope: Scope, team_id: int | None = None, *, reader_id: int | None = None) -> Recap:
    """Returns the news of a game, an evening or some days, for one team or for the league.

    The league's news leads with the team that `reader_id` names, or else with those that are managed at the table.
    The same campaign always gives the same words. No roster note, journal note or GM's reason is ever read.
    """
    desk = Desk(store, scope, store.teams.get(team_id).id if team_id else None, reader_id)
    items = [*results.game_news(desk), *race.unfinished_news(desk), *players.player_news(desk)]
    items += [*health.health_news(desk), *records.record_news(desk)]
    if not scope.is_one_game:
        winter = Desk(store, _with_the_off_season(desk), team_id, reader_id)
        items += [*league.move_news(winter), *league.honour_news(winter)]
    items += [*race.race_news(desk), *race.next_news(desk)]
    if not desk.games and not desk.under_way and (not items or store.fixtures.team_ids(desk.season.number)):
        items.insert(0, _no_games(desk, has_other_news=bool(items)))
    order = list(HEADINGS)
    items.sort(key=lambda news: (order.index(news.section), -news.weight if news.section == "lead" else 0))
    top = max((news for news in items if news.headline), key=lambda news: news.weight, default=None)
    headline = top.headline if top else desk.words.pick("All quiet", "A quiet spell")
    about = desk.followed[0] if len(desk.followed) == 1 else None
    table = race.table_rows(desk)
    return Recap(headline, _dateline(desk), tuple(items), _scores(desk), about, table)


def game_report(store: Store, fixture: Fixture) -> list[NewsItem]:
    """Returns how a game went and who did what. It is much quicker than a recap, which ranks the league."""
    desk = Desk(store, of_game(fixture), None)
    return [*results.game_news(desk), *players.player_news(desk)]


def _with_the_off_season(desk: Desk) -> Scope:
    """The off-season's moves are dated at the old season's end, months before the opening day when they are news."""
    scope = desk.scope
    season = desk.season
    if season.number == 1 or scope.after_log_id or not scope.holds(season.start):
        return scope
    days = (fixture.day for fixture in desk.store.fixtures.of(season.number - 1) if fixture.is_played)
    return scope._replace(first=min(scope.first, max(days, default=scope.first)))


def _no_games(desk: Desk, *, has_other_news: bool) -> NewsItem:
    text = f"{desk.teams[desk.team_id]} had no games" if desk.team_id else "No games were played"
    if not has_other_news:
        text += ", and nobody was hurt"
    return background("lead", 50, text, desk.team_links(desk.team_id))


def _dateline(desk: Desk) -> str:
    whose = desk.teams[desk.team_id] if desk.team_id else desk.campaign.name
    last = desk.scope.last
    if desk.scope.is_last_day_uncounted:
        last -= timedelta(1)
    return f"{whose} · {_days(desk.scope.first, last)}"


def _days(first: date, last: date) -> str:
    if first == last:
        return weekday_date(last)
    if first.year != last.year:
        return f"{long_date(first)} to {long_date(last)}"
    if first.month != last.month:
        return f"{first.day} {MONTHS[first.month - 1]} to {long_date(last)}"
    return f"{first.day}–{long_date(last)}"


def _scores(desk: Desk) -> tuple[Scoreline, ...]:
    games = [game for game in desk.games if not game.verdict]
    ours = [game for game in games if desk.follows(*game.team_ids)]
    return tuple(
        Scoreline(
            game.day,
            (game.team_ids[0], game.team_ids[1]),
            game.teams,
            game.scores,
            game.fixture.id if game.fixture else None,
        )
        for game in (ours or games)[-_MOST_SCORES:]
    )
