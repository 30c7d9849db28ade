"""The sample leagues: a short first season and the first weeks of a second, played through a table's own commands.

The window copies ones that are bundled ready played. See `campaigns.bundled_sample`.
"""

from datetime import date, timedelta
from pathlib import Path

from sideline.rules.campaign import Team
from sideline.rules.dates import check_date
from sideline.services.calendar.days import NextDay
from sideline.services.calendar.joining import AddTeam
from sideline.services.calendar.off_season.commands import FinishOffSeason
from sideline.services.calendar.schedule import MakeSchedule
from sideline.services.calendar.seasons import StartPlayoffs
from sideline.services.engine.runner import Runner
from sideline.services.files import campaigns
from sideline.services.league import bundled, cards
from sideline.services.league.bundled import Sample
from sideline.services.league.injuries import CheckEnd
from sideline.services.league.players import EditPlayer
from sideline.services.league.sheets import sheets
from sideline.services.sports.registry import plugin_for

START = date(2028, 4, 1)
DAYS_PAST_THE_START = 43  # public: see docs/command-line.md
SEED = 7
DAYS = 15  # that are played of the second season
LAST_CARD = "6♦"
_PLAYOFF_TEAMS = 4
_REGULARS = 12  # a scripted injury goes to one of the first so many players


def create_sample(
    path: Path, sport: str, *, start: date | None = None, seed: int | None = None, card_to_use: bool = False
) -> None:
    """Makes a league in mid-season. With `card_to_use`, today's card waits for the manager to choose who heals."""
    league = bundled.sample(sport)
    opening_day = check_date(check_date(start or START) + timedelta(DAYS_PAST_THE_START - DAYS))
    with campaigns.making(
        path, sport, league.name, opening_day - timedelta(weeks=52), SEED if seed is None else seed
    ) as runner:
        store = runner.store
        for name in league.teams:
            runner.run_at_once(AddTeam(name, len(store.campaign.sport.squad)))
        runner.run_at_once(MakeSchedule(league.past_games))
        _play_out(runner)
        runner.run_at_once(StartPlayoffs(min(_PLAYOFF_TEAMS, len(league.teams)), league.past_best_of))
        _play_out(runner)
        runner.run_at_once(FinishOffSeason(opening_day, league.games))
        team = store.teams.all()[0]
        for days_left in range(DAYS, 0, -1):
            _play_a_day(runner, league, team, days_left, card_to_use=card_to_use)
        _hand_out_characters(runner, league, team)
        plugin_for(store.campaign.sport).finish_sample(runner)


def _hand_out_characters(runner: Runner, league: Sample, team: Team) -> None:
    """Makes player characters of some who can play today, so that a newcomer can try them."""
    fit = [sheet.player for sheet in sheets(runner.store, team.id) if not sheet.why_unavailable()]
    for player in fit:
        if player.starter and player.position in league.characters:
            runner.run_at_once(EditPlayer(player.id, "played_by", league.characters[player.position]))


def _play_out(runner: Runner) -> None:
    while runner.store.fixtures.any_unplayed():
        runner.run_at_once(NextDay((), as_suggested=True, plays_own=True))


def _play_a_day(runner: Runner, league: Sample, team: Team, days_left: int, *, card_to_use: bool) -> None:
    # Luck alone might leave a newcomer with nobody to heal and nobody to wait for.
    if days_left == 11:
        _hurt_somebody(runner, league, team, "20", "7")
    if days_left <= 4:
        _hurt_somebody(runner, league, team, str(runner.luck.randint(18, 19)))
    if days_left == 14:
        runner.run_at_once(cards.Shuffle(team.id))
    deck = cards.deck(runner.store, runner.store.teams.get(team.id))
    allowed = [card for card in deck.left if str(card) != LAST_CARD]
    if days_left <= 4:
        allowed = [card for card in allowed if card.suit != "d"]
    card = LAST_CARD if days_left == 1 and card_to_use else str(runner.luck.choice(allowed))
    runner.run_at_once(NextDay((team.id,), as_suggested=card != LAST_CARD, plays_own=True), (card,))


def _hurt_somebody(runner: Runner, league: Sample, team: Team, *dice: str) -> None:
    """Gives one of the least hurt regulars an END check with these dice."""
    fit = [sheet for sheet in sheets(runner.store, team.id) if not sheet.why_unavailable()][:_REGULARS]
    # Only those who would make such plays: a pitcher is not hurt swinging for the fence.
    skilled = [sheet for sheet in fit if sum(sheet.player.rank(skill) for skill, _ in league.plays) > len(league.plays)]
    fit = skilled or fit
    if not fit:
        return
    fewest = min(len(sheet.nagging) for sheet in fit)
    chosen = runner.luck.choice([sheet for sheet in fit if len(sheet.nagging) == fewest])
    skill, cause = runner.luck.choice(league.plays)
    trait = runner.luck.choice(chosen.player.traits).name
    attribute = chosen.ratings.parse_skill(skill).attribute
    runner.run_at_once(CheckEnd(chosen.player.id, attribute, trait, cause), dice)
