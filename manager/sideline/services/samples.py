"""The sample leagues: the first weeks of a season, played through the same commands that a table uses."""

from collections.abc import Callable
from datetime import date

from sideline.rules.campaign import Team
from sideline.rules.tlachtli.court import Hex
from sideline.services.calendar.days import NextDay
from sideline.services.calendar.schedule import MakeSchedule
from sideline.services.engine.runner import Runner
from sideline.services.league import cards
from sideline.services.league.bundled import Sample
from sideline.services.league.injuries import CheckEnd
from sideline.services.league.sheets import sheets
from sideline.services.league.teams import AddTeam
from sideline.services.sports.tlachtli import free_play

START = date(2028, 4, 1)
SEED = 7
DAYS = 43
LAST_CARD = "6♦"
SPOTS = ((Hex(15, 5), Hex(11, 7), Hex(19, 10)), (Hex(12, 4), Hex(18, 5), Hex(10, 10)))
BALL = Hex(14, 4)


def play(runner: Runner, league: Sample, *, card_to_use: bool, each_day: Callable[[], object]) -> None:
    store, luck = runner.store, runner.luck
    for name in league.teams:
        runner.run_at_once(AddTeam(name, len(store.campaign.sport.squad)))
    own = store.teams.all()[0]
    runner.run_at_once(MakeSchedule(league.games))
    for days_left in range(DAYS, 0, -1):
        each_day()
        # Luck alone might leave a newcomer with nobody to heal and nobody to wait for.
        if days_left == 11:
            _lean_on_a_trait(runner, league, own, "20", "7")
        if days_left <= 4:
            _lean_on_a_trait(runner, league, own, str(luck.randint(18, 19)))
        if days_left == 14:
            runner.run_at_once(cards.Shuffle(own.id))
        left = cards.deck(store, store.teams.get(own.id)).left
        deck = [str(card) for card in left if str(card) != LAST_CARD and (days_left > 4 or card.suit != "d")]
        card = LAST_CARD if days_left == 1 and card_to_use else luck.choice(deck)
        runner.run_at_once(NextDay((own.id,), as_suggested=card != LAST_CARD, plays_own=True), (card,))
    if store.campaign.sport.has_suits:
        _threaten_the_hoop(runner)


def _threaten_the_hoop(runner: Runner) -> None:
    """A position from which the first side can try for goal."""
    _, board = free_play.position(runner.store)
    for side, spots in enumerate(SPOTS):
        for piece, spot in zip((each for each in board.pieces if each.side == side), spots, strict=False):
            runner.run_at_once(free_play.MoveSuit(piece.player_id, spot))
    runner.run_at_once(free_play.MoveBall(BALL))


def _lean_on_a_trait(runner: Runner, league: Sample, team: Team, *dice: str) -> None:
    fit = [each for each in sheets(runner.store, team.id) if not each.why_unavailable()]
    if not fit:
        return
    fewest = min(len(each.nagging) for each in fit[:12])
    chosen = runner.luck.choice([each for each in fit[:12] if len(each.nagging) == fewest])
    skill, cause = runner.luck.choice(league.plays)
    trait, attribute = runner.luck.choice(chosen.player.traits).name, chosen.ratings.parse_skill(skill).attribute
    runner.run_at_once(CheckEnd(chosen.player.id, attribute, trait, cause), dice)
