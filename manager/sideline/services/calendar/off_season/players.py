"""What the off-season does to each player: a rating, growth or decline, improvement points, and retirement."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from sideline.rules.careers import notice
from sideline.rules.careers.development import Development, Odds
from sideline.rules.careers.events import CareerEvent
from sideline.rules.chance import DieAsk
from sideline.rules.moves import has_long_injury
from sideline.rules.players import RATINGS, Part, Player, Rating, Sheet
from sideline.rules.refusal import Refusal
from sideline.rules.wording import count
from sideline.services.engine.command import Action, Store
from sideline.services.league import bundled
from sideline.services.league.births import fill_in_ages
from sideline.services.league.careers import record, tell
from sideline.services.league.season_notice import Noticed, final_notice, season_length
from sideline.services.league.transactions import Transaction


def development(store: Store) -> Development:
    campaign = store.campaign
    recipe = bundled.recipe(campaign.sport_key)
    return Development(campaign.sport, campaign.house_rules, campaign.ratings, recipe, campaign.today)


def still_playing(store: Store) -> list[Player]:
    return [player for player in store.players.all() if not player.retired]


def table_team_ids(store: Store) -> set[int]:
    return {team.id for team in store.teams.all() if team.at_table}


def is_the_tables(player: Player, team_ids: Collection[int]) -> bool:
    return bool(player.played_by) or (player.team_id in team_ids and not player.released)


def _check_characters(store: Store, player_ids: Collection[int]) -> None:
    for player_id in player_ids:
        player = store.players.get(player_id)
        if not player.played_by:
            raise Refusal(f"{player.name} is not a player character.")


class NewRating(NamedTuple):
    player: Player
    noticed: Noticed
    rating: Rating


def new_ratings(store: Store) -> list[NewRating]:
    """Returns next season's rating for everyone. A season with no statistics lowers nobody's."""
    campaign = store.campaign
    noticed = final_notice(store)
    has_statistics = any(season.games for season in noticed.values())
    found = []
    for player in still_playing(store):
        own = noticed.get(player.id, Noticed())
        rating = notice.next_rating(player.rating, own.total, campaign.house_rules)
        if not has_statistics:
            rating = max(rating, player.rating, key=RATINGS.index)
        found.append(NewRating(player, own, rating))
    return found


def set_ratings(action: Action) -> None:
    team_ids = table_team_ids(action.store)
    ratings = new_ratings(action.store)
    for player, noticed, rating in ratings:
        if rating != player.rating:
            action.store.players.put(replace(player, rating=rating))
            old = RATINGS.index(player.rating)
            event = record(action, player, "rating", old=old, new=RATINGS.index(rating), amount=noticed.total)
            tell(action, player, event, quietly=not is_the_tables(player, team_ids))
    how_many = Counter(new.rating for new in ratings)
    stars = count(how_many["star"], "Star")
    action.log("campaign", f"The league has {stars} and {count(how_many['superstar'], 'Superstar')}.")


class Prospect(NamedTuple):
    player: Player
    odds: Odds
    had_long_injury: bool


def prospects(store: Store) -> list[Prospect]:
    """Returns what everybody's d20 could do."""
    campaign = store.campaign
    rules = development(store)
    injuries = defaultdict(list)
    for injury in store.injuries.since(campaign.season.start):
        injuries[injury.player_id].append(injury)
    found = []
    for player in still_playing(store):
        was_hurt = has_long_injury(Sheet(player, campaign.ratings, campaign.today, tuple(injuries[player.id])))
        found.append(Prospect(player, rules.odds(player, had_long_injury=was_hurt), was_hurt))
    return found


def roll_growth(action: Action, characters: Collection[int] = (), *, own_dice: bool = False) -> None:
    """Rolls for everyone but the player characters, and for those of them who are named."""
    store = action.store
    _check_characters(store, characters)
    fill_in_ages(action, [player for player in store.players.all() if not player.played_by])
    team_ids = table_team_ids(store)
    rolling = [
        (player, odds)
        for player, odds, _ in prospects(store)
        if odds.needs_roll and (not player.played_by or player.id in characters)
    ]
    # All of the table's dice come first, so that nothing else is done over again for each.
    typed = {
        player.id: action.chance.ask(DieAsk(f"{player.name}: growth and decline", f"{odds.text}.", 20))
        for player, odds in rolling
        if own_dice and is_the_tables(player, team_ids)
    }
    action.has_auto_played = True
    rules = development(store)
    outcomes = Counter[str]()
    for player, odds in rolling:
        roll = typed.get(player.id) or action.luck.randint(1, 20)
        events = _apply_roll(action, rules, player, odds, roll)
        outcomes[events[0].kind] += 1
        if is_the_tables(player, team_ids):
            tell(action, player, *events, quietly=events[0].kind == "steady")
    grown = count(outcomes["growth"], "player")
    action.log("campaign", f"Over the break, {grown} gained a rank and {outcomes['decline']} declined.")


def _apply_roll(action: Action, rules: Development, player: Player, odds: Odds, roll: int) -> list[CareerEvent]:
    changed, changes = rules.rolled(action.luck, player, odds, roll)
    if not changes:
        return [record(action, player, "steady", roll=roll)]
    action.store.players.put(changed)
    if roll >= odds.loses_from:
        return [
            record(action, player, "decline", what=name, old=old, new=new, roll=roll, needed=odds.loses_from)
            for name, old, new in changes
        ]
    name, old, new = changes[0]
    return [record(action, player, "growth", what=name, old=old, new=new, roll=roll, needed=odds.gains_up_to)]


def points_due(store: Store) -> list[tuple[Player, tuple[Part, ...]]]:
    """Returns each player character, with the improvement points that the season has earned them."""
    campaign = store.campaign
    characters = [player for player in still_playing(store) if player.played_by]
    noticed = final_notice(store) if characters else {}
    length = season_length(store, campaign.season.number, played_only=True)
    due: list[tuple[Player, tuple[Part, ...]]] = []
    for player in characters:
        own = noticed.get(player.id, Noticed())
        due.append((player, notice.points_earned(own.total, own.games, length, campaign.house_rules)))
    return due


def earn_points(action: Action) -> None:
    for player, parts in points_due(action.store):
        if earned := sum(part.value for part in parts):
            action.store.players.put(replace(player, points=player.points + earned))
            tell(action, player, record(action, player, "earned", amount=earned))


def retire(action: Action, player: Player, *, roll: int | None = None, needed: int | None = None) -> None:
    age = development(action.store).age(player) if player.born else 0
    record(action, player, "retired", amount=age, roll=roll, needed=needed)
    is_news = is_the_tables(player, table_team_ids(action.store))
    Transaction(action, quietly=not is_news).release(player, retires=True)


def roll_retirements(action: Action, characters: Collection[int] = ()) -> None:
    """Rolls for the old. A player character retires only by being named."""
    _check_characters(action.store, characters)
    action.has_auto_played = True
    rules = development(action.store)
    playing = still_playing(action.store)
    for player in playing:
        if player.id in characters:
            retire(action, player)
        elif not player.played_by:
            needed = rules.retires_from(player)
            roll = action.luck.randint(1, 20)
            if roll >= needed:
                retire(action, player, roll=roll, needed=needed)
    retired = len(playing) - len(still_playing(action.store))
    action.log("campaign", f"{count(retired, 'player')} retired.")
