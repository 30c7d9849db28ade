"""Who is expected to start a game, in a sport with a rotation."""

from sideline.rules.season.fixtures import Fixture
from sideline.services.engine.command import Store
from sideline.services.league.upcoming import unplayed_by
from sideline.services.sports.registry import plugin_for


def probable_starters(store: Store, fixture: Fixture) -> str:
    """Returns both teams' starters in words, the away team's first, or nothing."""
    campaign = store.campaign
    if fixture.is_played or fixture.id in store.games.fixtures_in_progress():
        return ""
    day = max(campaign.today, fixture.day)
    names = []
    for team_id in (fixture.away_id, fixture.home_id):
        that_day = [game.id for game in unplayed_by(store, team_id) if max(campaign.today, game.day) == day]
        starters = plugin_for(campaign.sport).suggest_lineup(store, team_id, day).starters
        if not starters:
            return ""
        names.append(starters[that_day.index(fixture.id)])
    return f"Probable: {' v '.join(names)}"
