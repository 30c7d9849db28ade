"""Starting the next day, or many."""

import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Literal

from sideline.rules.campaign import Team
from sideline.rules.chance import Choice, ChoiceAsk
from sideline.rules.dates import check_date
from sideline.rules.healing import healed_by_rest
from sideline.rules.players import Player
from sideline.rules.refusal import Refusal, check_range
from sideline.rules.season.card_row import TypedCard
from sideline.rules.wording import listed, long_date, nagging_injuries, short_date, tallied
from sideline.services.calendar.dealing import deal
from sideline.services.calendar.due_games import DueGames, OwnGames, own_games_due
from sideline.services.engine.answers import AppsOwn
from sideline.services.engine.command import Action, Command, Store
from sideline.services.engine.runner import Done, Runner
from sideline.services.league import cards, results
from sideline.services.league.injuries import heal
from sideline.services.league.sheets import hurt, sheet, teams

MOST_DAYS = 3660
LONG_ADVANCE = 7


@dataclass(frozen=True)
class NextDay(Command):
    """It runs again after each card that is asked for, so the cards are dealt before the games are played."""

    asked: tuple[int, ...] | None = None  # the teams whose card is asked for; None is those at the table
    as_suggested: bool = False  # whether managers at the table leave the choice of who heals to the app
    ticked: tuple[int, ...] = ()  # the manager's choice for a card that is still unused
    plays_own: bool = False  # whether the table's own games are auto-played without asking
    puts_off_own: bool = False  # or else put off without asking
    typed: tuple[tuple[int, tuple[TypedCard, ...]], ...] = ()  # teams, each with its cards for this day and later ones

    command_key = "season.days.NextDay"
    undo_name = "next day"

    def run(self, action: Action) -> None:
        if action.store.games.holds_up():
            choices = (Choice("suspend", "Start the next day anyway"),)
            outcome = "It will wait where it is, and any other game that its teams have due is put off."
            action.chance.ask(ChoiceAsk("A game is still being played", outcome, choices))
        _settle_unused_healing(action, self.ticked)
        tomorrow = check_date(action.today + timedelta(days=1))
        games = DueGames(action, self._own_games)
        hands = {team.id: self._deal(action, team, tomorrow, games) for team in teams(action.store)}
        games.settle()
        action.save_campaign(replace(action.campaign, today=tomorrow))
        back = _welcome_back(action)
        for team in teams(action.store):
            as_suggested = self.as_suggested or not team.at_table
            cards.turn_cards(action, team, hands[team.id], is_asked=self._is_asked(team), as_suggested=as_suggested)
        if action.campaign.house_rules.rest_days:
            for hurt_sheet in hurt(action.store):
                if injury := healed_by_rest(hurt_sheet, action.campaign.house_rules):
                    heal(action, injury, "rest")
        from sideline.services.league import cover  # here, to keep start-up quick

        if self.as_suggested:
            cover.activate_for_the_table(action, back)
        cover.make_computers_moves(action)
        action.result = [*games.news, *_news(action, back)]

    @property
    def _own_games(self) -> OwnGames:
        if self.plays_own:
            return "play"
        return "wait" if self.puts_off_own else "ask"

    def _is_asked(self, team: Team) -> bool:
        return team.at_table if self.asked is None else team.id in self.asked

    def _deal(self, action: Action, team: Team, day: date, games: DueGames) -> list[cards.Dealt]:
        if action.campaign.house_rules.card_per_player:
            games.settle(team.id)  # its game decides who is hurt, and so who gets a card
        chance = action.chance if self._is_asked(team) else AppsOwn(action.chance, is_seen=False)
        return deal(action, team, day, chance, dict(self.typed).get(team.id, ()))


def _news(action: Action, back: list[Player]) -> list[str]:
    """Returns who is back and who has healed today, which the table would not want to miss in a long advance."""
    store = action.store
    returned = []
    healed = []
    for team in store.teams.all():
        if team.at_table:
            returned += [player.name for player in back if player.team_id == team.id]
            for injury in store.injuries.not_over_before(action.today, team.id):
                if injury.healed_on:
                    healed.append(f"{store.players.get(injury.player_id).name} ({injury.attribute})")
    news = []
    if returned:
        news.append(f"Back on {short_date(action.today)}: {listed(returned)}.")
    if healed:
        news.append(f"Healed on {short_date(action.today)}: {listed(tallied(healed))}.")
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


def _welcome_back(action: Action) -> list[Player]:
    """Logs the players whose last serious injury ends today, and returns them."""
    injuries = action.store.injuries.not_over_before(action.today, None)
    due_back = [injury.player_id for injury in injuries if injury.back_on == action.today and not injury.healed_on]
    back = []
    for player_id in dict.fromkeys(due_back):
        now = sheet(action.store, player_id)
        if not now.serious and not now.player.released:
            action.log("healing", f"{now.player.name} is back from injury.", now.player)
            back.append(now.player)
    return back


Plays = Literal["none", "others", "all"]  # which scheduled games an advance auto-plays


def why_stop(store: Store, *, as_suggested: bool = False, plays: Plays = "others") -> str | None:
    """Returns the decision, if there is one, that the table must make before more days go by."""
    if store.games.holds_up():
        return f"A game is still being played. {results.how_to_go_on(store)}"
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


@contextmanager
def on_every_core(runner: Runner) -> Iterator[None]:
    """Within this block a long advance shares out its games. The main module must be safe to import again."""
    from sideline.services.engine.workers import Workers  # here, to keep start-up quick

    with closing(Workers(os.cpu_count() or 1)) as workers:
        runner.share_out = workers.start
        try:
            yield
        finally:
            runner.share_out = None


def advance(
    runner: Runner,
    days: int,
    *,
    as_suggested: bool,
    plays: Plays = "others",
    card: str | None = None,
    team_id: int | None = None,
    rows: Mapping[int, Sequence[TypedCard]] | None = None,
) -> Iterator[Done]:
    """Starts day after day, until `why_stop` has a reason. Each is saved whole, and all are one undo step.

    `card` is the first day's card for the team `team_id`. `rows` has the cards from some teams' real decks, in order.
    """
    check_range("The number of days", days, 1, MOST_DAYS)
    check_date(runner.store.campaign.today + timedelta(days=days))
    if days >= LONG_ADVANCE:
        runner.backup_maker.back_up("before an advance")
    cards_left = {team: tuple(row) for team, row in (rows or {}).items() if row}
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
        next_day = NextDay(asked, as_suggested, plays_own=True, typed=tuple(cards_left.items()))
        try:
            done = runner.run_at_once(next_day, typed, join_last=day > 0)
        except Refusal as refusal:
            if day == 0:
                raise
            saved = f"The days up to {long_date(runner.store.campaign.today)} are saved, but the next could not start."
            raise type(refusal)(f"{saved} {str(refusal).replace('nothing was', 'nothing more was')}") from refusal
        if cards_left:
            turned = Counter(draw.team_id for draw in runner.store.draws.on(runner.store.campaign.today))
            cards_left = {team: row[turned[team] :] for team, row in cards_left.items()}
        yield done
