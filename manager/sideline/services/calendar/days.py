"""Starting the next day, or many."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from random import Random
from typing import Literal

from sideline.rules.chance import Choice, ChoiceAsk, DieAsk
from sideline.rules.dates import check_date
from sideline.rules.healing import healed_by_rest
from sideline.rules.refusal import Refusal, check_range
from sideline.rules.season.fixtures import Fixture, first_day_with_room, has_doubleheader
from sideline.rules.wording import count, listed, long_date, nagging_injuries, short_date
from sideline.services.engine.answers import AppsOwn
from sideline.services.engine.command import Action, Command, Store
from sideline.services.engine.runner import Done, Runner
from sideline.services.league import cards, fixtures, results
from sideline.services.league.injuries import heal
from sideline.services.league.sheets import hurt, sheet, teams

MOST_DAYS = 3660
LONG_ADVANCE = 7
_MOST_SEEDS = 999_999_999


@dataclass(frozen=True)
class NextDay(Command):
    asked: tuple[int, ...] | None = None  # the teams whose card is asked for; None is those at the table
    as_suggested: bool = False  # whether managers at the table leave the choice of who heals to the app
    ticked: tuple[int, ...] = ()  # the manager's choice for a card that is still unused
    plays_own: bool = False  # whether the table's own games are auto-played without asking

    command_key = "season.days.NextDay"
    undo_name = "next day"

    def run(self, action: Action) -> None:
        if action.store.games.is_unfinished():
            choices = (Choice("suspend", "Start the next day anyway"),)
            action.chance.ask(ChoiceAsk("A game is still being played", "It will wait where it is.", choices))
        _settle_unused_healing(action, self.ticked)
        played = _settle_games(action, plays_own=self.plays_own)
        action.save_campaign(replace(action.campaign, today=check_date(action.today + timedelta(days=1))))
        back = _welcome_back(action)
        for team in teams(action.store):
            is_asked = team.at_table if self.asked is None else team.id in self.asked
            chance = action.chance if is_asked else AppsOwn(action.chance, is_seen=False)
            cards.turn_cards(action, team, chance, as_suggested=self.as_suggested or not team.at_table)
        if action.campaign.house_rules.rest_days:
            for hurt_sheet in hurt(action.store):
                if injury := healed_by_rest(hurt_sheet, action.campaign.house_rules):
                    heal(action, injury, "rest")
        from sideline.services.league.cover import make_computers_moves  # here, to keep start-up quick

        make_computers_moves(action)
        action.result = [*played, *_news(action, back)]


def own_games_due(store: Store) -> list[Fixture]:
    """Returns the due games of the teams that are managed at the table."""
    at_table = {team.id for team in store.teams.all() if team.at_table}
    return [fixture for fixture in store.fixtures.due(store.campaign.today) if at_table & set(fixture.teams)]


def _settle_games(action: Action, *, plays_own: bool) -> list[str]:
    """Auto-plays or puts off the games that are left of the day, and returns the news of the table's teams."""
    store = action.store
    due = store.fixtures.due(action.today)
    if not due:
        return []
    from sideline.services.calendar import auto_games  # here, to keep start-up quick

    put_off = [fixture for fixture in due if any(store.games.is_unfinished(team_id) for team_id in fixture.teams)]
    if not plays_own:
        for fixture in own_games_due(store):
            can_be_played = fixture not in put_off and not fixtures.why_not_today(store, fixture)
            if can_be_played and _table_puts_off(action, fixture):
                put_off.append(fixture)
    # The command runs again after each card that is asked for, and must play the same games each time.
    seed = DieAsk(f"The auto-play of {count(len(due) - len(put_off), 'game')}", "", _MOST_SEEDS)
    action.luck = Random(action.chance.ask_the_app(seed, is_seen=False))
    said_before = len(action.said)
    playing = results.at_the_table(store)
    tomorrow = check_date(action.today + timedelta(days=1))
    for fixture in due:
        if fixture == playing:
            _carry_over(action, replace(fixture, day=tomorrow))
        elif fixture in put_off or fixtures.why_not_today(store, fixture):
            _put_off(action, fixture, tomorrow)
        else:
            auto_games.play(action, fixture)
    # Dated, because they are told when the next day has begun.
    news = [f"{short_date(action.today)}: {line}" for line in action.said[said_before:]]
    action.said[said_before:] = news
    return news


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
        _put_off(action, in_the_way[-1], playing.day + timedelta(days=1))
    store.fixtures.put(playing)


def _news(action: Action, back: list[str]) -> list[str]:
    """Returns who is back and who has healed today, which the table would not want to miss in a long advance."""
    store = action.store
    healed = []
    for team in store.teams.all():
        if team.at_table:
            for injury in store.injuries.not_over_before(action.today, team.id):
                if injury.healed_on:
                    healed.append(f"{store.players.get(injury.player_id).name} ({injury.attribute})")
    news = []
    if back:
        news.append(f"Back on {short_date(action.today)}: {listed(back)}.")
    if healed:
        news.append(f"Healed on {short_date(action.today)}: {listed(healed)}.")
    return news


def _settle_unused_healing(action: Action, ticked: tuple[int, ...]) -> None:
    for choice in cards.waiting(action.store):
        team = action.store.teams.get(choice.draw.team_id)
        chosen = tuple(injury for injury in choice.candidates if injury.id in ticked)[: choice.draw.left]
        question = ChoiceAsk(
            f"{team.name}: {choice.draw.card} can still heal {nagging_injuries(len(choice.suggested))}",
            "Healing that is not used today is lost.",
            (
                Choice("heal", f"Heal the {len(chosen)} ticked" if chosen else "Heal as suggested"),
                Choice("lose", "Let it go"),
            ),
        )
        if action.chance.ask(question) == "heal":
            cards.use(action, choice.draw, chosen or choice.suggested)


def _welcome_back(action: Action) -> list[str]:
    """Logs the players whose last serious injury ends today, and returns their names."""
    injuries = action.store.injuries.not_over_before(action.today, None)
    due_back = [injury.player_id for injury in injuries if injury.back_on == action.today and not injury.healed_on]
    back = []
    for player_id in dict.fromkeys(due_back):
        now = sheet(action.store, player_id)
        if not now.serious and not now.player.released:
            action.log("healing", f"{now.player.name} is back from injury.", now.player)
            back.append(now.player.name)
    return back


Plays = Literal["none", "others", "all"]  # which scheduled games an advance auto-plays


def why_stop(store: Store, *, as_suggested: bool = False, plays: Plays = "others") -> str | None:
    """Returns the decision, if there is one, that the table must make before more days go by."""
    if store.games.is_unfinished():
        return "A game is still being played. Finish it, or call it off."
    if not as_suggested and (waiting := cards.waiting(store)):
        choice = waiting[0]
        team = store.teams.get(choice.draw.team_id)
        injuries = nagging_injuries(len(choice.candidates))
        return (
            f"{choice.draw.card} can heal {len(choice.suggested)} of the {injuries} on {team.name}. Choose who heals."
        )
    if plays == "all":
        return None
    due = own_games_due(store) if plays == "others" else store.fixtures.due(store.campaign.today)
    return f"{results.title(store, due[0])} is due, and has not been played." if due else None


def days_to_the_end(store: Store) -> int:
    """Returns the number of days to the day after the regular season's last game."""
    campaign = store.campaign
    if not (last := store.fixtures.last_day(campaign.season.number)):
        raise Refusal("There is no schedule, so the season has no end to advance to.")
    return max(0, (last - campaign.today).days + 1)


def advance(
    runner: Runner,
    days: int,
    *,
    as_suggested: bool,
    plays: Plays = "others",
    card: str | None = None,
    team_id: int | None = None,
) -> Iterator[Done]:
    """Starts day after day, until `why_stop` has a reason. Each is saved whole, and all are one undo step.

    `card` is the first day's card for the team `team_id`.
    """
    check_range("The number of days", days, 1, MOST_DAYS)
    check_date(runner.store.campaign.today + timedelta(days=days))
    if days >= LONG_ADVANCE:
        runner.backup_maker.back_up("before an advance")
    for day in range(days):
        if reason := why_stop(runner.store, as_suggested=as_suggested, plays=plays):
            if day == 0 and plays != "none":
                raise Refusal(f"Today is not finished: {reason}")
            return
        asked: tuple[int, ...] = ()
        typed: tuple[str, ...] = ()
        if day == 0 and card is not None and team_id is not None:
            asked = (team_id,)
            typed = (card,)
        try:
            done = runner.run_at_once(NextDay(asked, as_suggested, plays_own=True), typed, join_last=day > 0)
        except Refusal as refusal:
            if day == 0:
                raise
            saved = f"The days up to {long_date(runner.store.campaign.today)} are saved, but the next could not start."
            raise type(refusal)(f"{saved} {str(refusal).replace('nothing was', 'nothing more was')}") from refusal
        yield done
