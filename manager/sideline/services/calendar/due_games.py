"""The games that are left as a day ends: each is auto-played or put off."""

from dataclasses import replace
from datetime import date, timedelta
from random import Random
from typing import Literal

from sideline.rules.chance import Choice, ChoiceAsk, DieAsk
from sideline.rules.season.fixtures import Fixture, first_day_with_room, has_doubleheader
from sideline.rules.wording import count, long_date, short_date
from sideline.services.engine.command import Action, Store
from sideline.services.league import fixtures, results

OwnGames = Literal["ask", "play", "wait"]  # what becomes of the table's own games
_MOST_SEEDS = 999_999_999


def own_games_due(store: Store) -> list[Fixture]:
    """Returns the due games of the teams that are managed at the table."""
    at_table = {team.id for team in store.teams.all() if team.at_table}
    return [fixture for fixture in store.fixtures.due(store.campaign.today) if at_table & set(fixture.teams)]


class DueGames:
    """Making one asks its questions. The slow part, `settle`, asks none, so it can wait until the cards are in."""

    def __init__(self, action: Action, own_games: OwnGames) -> None:
        store = action.store
        self._action = action
        self._due = store.fixtures.due(action.today)
        self._put_off = [game for game in self._due if any(store.games.holds_up(team) for team in game.teams)]
        self.news: list[str] = []  # of the table's teams
        if own_games != "play":
            for fixture in own_games_due(store):
                can_be_played = fixture not in self._put_off and not fixtures.why_not_today(store, fixture)
                if can_be_played and (own_games == "wait" or _table_puts_off(action, fixture)):
                    self._put_off.append(fixture)
        if self._due:
            # Correcting a card runs the command again, and it must play the same games.
            seed = DieAsk(f"The auto-play of {count(len(self._due) - len(self._put_off), 'game')}", "", _MOST_SEEDS)
            action.luck = Random(action.chance.ask_the_app(seed, is_seen=False))

    def settle(self, team_id: int | None = None) -> None:
        """Auto-plays or puts off one team's games, or all that are left."""
        action = self._action
        chosen = [fixture for fixture in self._due if team_id in (None, *fixture.teams)]
        if not chosen:
            return
        action.tick(0)
        from sideline.services.calendar import auto_games  # here, to keep start-up quick

        action.tick(0)  # the first import takes a while
        said_before = len(action.said)
        playing = list(results.at_the_table(action.store).values())
        tomorrow = action.today + timedelta(days=1)
        is_ordinary_day = not playing and not self._put_off and all(game.day == action.today for game in chosen)
        if is_ordinary_day and auto_games.are_independent(chosen):
            auto_games.play_together(action, chosen)
        else:
            for done, fixture in enumerate(chosen, 1):
                if fixture in playing:
                    _carry_over(action, replace(fixture, day=tomorrow))
                elif fixture in self._put_off or fixtures.why_not_today(action.store, fixture):
                    _put_off(action, fixture, tomorrow)
                else:
                    auto_games.play(action, fixture)
                action.tick(done / len(chosen))
        self._due = [fixture for fixture in self._due if fixture not in chosen]
        # Dated, because they are told when the next day has begun.
        news = [f"{short_date(action.today)}: {line}" for line in action.said[said_before:]]
        action.said[said_before:] = news
        self.news += news


def _table_puts_off(action: Action, fixture: Fixture) -> bool:
    title = f"{results.title(action.store, fixture)} has not been played"
    choices = (Choice("play", "Auto-play it"), Choice("wait", "Put it off a day"))
    return action.chance.ask(ChoiceAsk(title, "Cancel to play it at the table.", choices)) == "wait"


def _put_off(action: Action, fixture: Fixture, earliest: date) -> None:
    store = action.store
    day = first_day_with_room(store.fixtures.of(fixture.season), fixture, earliest)
    store.fixtures.put(replace(fixture, day=day))
    action.log("campaign", f"{results.title(store, fixture)} is put off to {long_date(day)}.")


def _carry_over(action: Action, playing: Fixture) -> None:
    """Saves the game at the table on its new day. It can end at any moment, so it is a third game that gives way."""
    store = action.store
    while team_id := has_doubleheader(store.fixtures.of(playing.season), playing):
        same_day = [fixture for fixture in store.fixtures.of(playing.season) if fixture.day == playing.day]
        in_the_way = [fixture for fixture in same_day if team_id in fixture.teams]
        not_begun = [fixture for fixture in in_the_way if not results.is_at_the_table(store, fixture)]
        _put_off(action, (not_begun or in_the_way)[-1], playing.day + timedelta(days=1))
    store.fixtures.put(playing)
