"""Starting the next day, or many."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import count
from random import Random
from typing import Literal

from sideline.rules.chance import Choice, ChoiceAsk, DieAsk
from sideline.rules.dates import check_date
from sideline.rules.healing import healed_by_rest
from sideline.rules.refusal import Refusal, check_range
from sideline.rules.season.fixtures import Fixture, has_doubleheader
from sideline.rules.wording import listed, long_date, nagging_injuries, short_date
from sideline.services.engine.answers import AppsOwn
from sideline.services.engine.command import Action, Command, Store
from sideline.services.engine.runner import Done, Runner
from sideline.services.league import cards, results
from sideline.services.league.injuries import heal
from sideline.services.league.sheets import hurt, sheet, teams

MOST_DAYS = 3660
LONG_ADVANCE = 7
_SEED = DieAsk("The day's games", "", 999_999_999)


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
            chance = action.chance if is_asked else AppsOwn(action.chance)
            cards.turn_cards(action, team, chance, as_suggested=self.as_suggested or not team.at_table)
        if action.campaign.house_rules.rest_days:
            for each in hurt(action.store):
                if injury := healed_by_rest(each, action.campaign.house_rules):
                    heal(action, injury, "rest")
        action.result = [*played, *_news(action, back)]


def own_games_due(store: Store) -> list[Fixture]:
    own = {team.id for team in store.teams.all() if team.at_table}
    return [each for each in store.fixtures.due(store.campaign.today) if own & set(each.teams)]


def _settle_games(action: Action, *, plays_own: bool) -> list[str]:
    """Auto-play or put off what is left of the day, and return the news of the table's teams."""
    store, due = action.store, action.store.fixtures.due(action.today)
    if not due:
        return []
    from sideline.services.calendar import auto_games  # here, to keep start-up quick

    put_off = [each for each in due if any(map(store.games.is_unfinished, each.teams))]
    for fixture in [] if plays_own else own_games_due(store):
        choices = (Choice("play", "Auto-play it"), Choice("wait", "Put it off a day"))
        question = ChoiceAsk(
            f"{results.title(store, fixture)} has not been played", "Cancel to play it at the table.", choices
        )
        put_off += [fixture] if fixture not in put_off and action.chance.ask(question) == "wait" else []
    # The command runs again after each card that is asked for, and must play the same games each time.
    action.luck, told = Random(action.chance.ask_the_app(_SEED)), len(action.said)
    for fixture in due:
        if fixture in put_off:
            store.fixtures.put(replace(fixture, day=_next_day_with_room(store, fixture, action.today)))
        else:
            auto_games.play(action, fixture)
    # Dated, because they are told when the next day has begun.
    action.said[told:] = [f"{short_date(action.today)}: {line}" for line in action.said[told:]]
    return action.said[told:]


def _next_day_with_room(store: Store, fixture: Fixture, today: date) -> date:
    games, later = store.fixtures.of(fixture.season), (today + timedelta(days) for days in count(1))
    return next(day for day in later if not has_doubleheader(games, replace(fixture, day=day)))


def _news(action: Action, back: list[str]) -> list[str]:
    """What the table would not want to miss when many days go by."""
    store, when = action.store, short_date(action.today)
    own = (team.id for team in store.teams.all() if team.at_table)
    ended = (each for team_id in own for each in store.injuries.not_over_before(action.today, team_id))
    healed = [f"{store.players.get(each.player_id).name} ({each.attribute})" for each in ended if each.healed_on]
    return [f"{what} on {when}: {listed(who)}." for what, who in (("Back", back), ("Healed", healed)) if who]


def _settle_unused_healing(action: Action, ticked: tuple[int, ...]) -> None:
    for choice in cards.waiting(action.store):
        team = action.store.teams.get(choice.draw.team_id)
        chosen = tuple(each for each in choice.candidates if each.id in ticked)[: choice.draw.left]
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
    back = []
    due = action.store.injuries.not_over_before(action.today, None)
    for player_id in dict.fromkeys(
        each.player_id for each in due if each.back_on == action.today and not each.healed_on
    ):
        now = sheet(action.store, player_id)
        if not now.serious and not now.player.released:
            action.log("healing", f"{now.player.name} is back from injury.", now.player)
            back.append(now.player.name)
    return back


Plays = Literal["none", "others", "all"]  # which scheduled games an advance auto-plays


def why_stop(store: Store, *, as_suggested: bool = False, plays: Plays = "others") -> str | None:
    """The decision, if there is one, that the table must make before more days go by."""
    if store.games.is_unfinished():
        return "A game is still being played. Finish it, or call it off."
    for choice in [] if as_suggested else cards.waiting(store):
        name, draw = store.teams.get(choice.draw.team_id).name, choice.draw
        hurt = nagging_injuries(len(choice.candidates))
        return f"{draw.card} can heal {len(choice.suggested)} of the {hurt} on {name}. Choose who heals."
    due = (
        []
        if plays == "all"
        else own_games_due(store)
        if plays == "others"
        else store.fixtures.due(store.campaign.today)
    )
    return f"{results.title(store, due[0])} is due, and has not been played." if due else None


def days_to_the_end(store: Store) -> int:
    """To the day after the regular season's last game."""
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
    """Start day after day, each saved whole, and all of them one undo step. It ends early for `why_stop`."""
    check_range("The number of days", days, 1, MOST_DAYS)
    check_date(runner.store.campaign.today + timedelta(days=days))
    if days >= LONG_ADVANCE:
        runner.backup_maker.back_up("before an advance")
    for day in range(days):
        if reason := why_stop(runner.store, as_suggested=as_suggested, plays=plays):
            if day == 0 and plays != "none":
                raise Refusal(f"Today is not finished: {reason}")
            return
        asked, typed = ((team_id,), (card,)) if day == 0 and card is not None and team_id is not None else ((), ())
        try:
            done = runner.run_at_once(NextDay(asked, as_suggested, plays_own=True), typed, join_last=day > 0)
        except Refusal as refusal:
            if not day:
                raise
            saved = f"The days up to {long_date(runner.store.campaign.today)} are saved, but the next could not start."
            raise type(refusal)(f"{saved} {str(refusal).replace('nothing was', 'nothing more was')}") from refusal
        yield done
