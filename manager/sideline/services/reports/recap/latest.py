"""Today's news: the league's recap since a team's last game, as that team would read it."""

from datetime import timedelta

from sideline.services.engine.command import Store
from sideline.services.reports.recap import records, report
from sideline.services.reports.recap.desk import Desk
from sideline.services.reports.recap.items import Recap
from sideline.services.reports.recap.scopes import Scope

_WEEK = timedelta(6)  # for which a record is news, and beyond which a game is not
_URGENT = 60  # the weight of somebody being out or back, which a manager must not have to scroll for


def todays_news(store: Store, team_id: int) -> Recap:
    """Leaves out what Today shows in its own way, such as the card and the next game. It may have no items."""
    today = store.campaign.today
    week = Scope(today - _WEEK, today)
    days = [fixture.day for fixture in store.fixtures.played_since(week.first) if team_id in fixture.teams]
    first = max(days, default=today - timedelta(1))
    news = report.recap(store, Scope(min(first, today), today), reader_id=team_id)
    fallen = records.record_news(Desk(store, week, None, team_id))
    items = [item for item in (*news.items, *fallen) if not item.is_background]
    items = list({item.text: item for item in items}.values())
    items.sort(key=lambda item: item.section != "infirmary" or item.weight < _URGENT)
    return news._replace(items=tuple(items))
