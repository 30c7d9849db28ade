"""What the off-season does to each club: the draft, and the free agents."""

from typing import NamedTuple

from sideline.rules.careers.squads import Market, Pick, Scout
from sideline.rules.naming import player_name
from sideline.rules.players import Player
from sideline.rules.refusal import Refusal
from sideline.rules.wording import count, ordinal
from sideline.services.calendar.off_season.players import development, retire, table_team_ids
from sideline.services.engine.command import Action, Store
from sideline.services.league import bundled, results, teams
from sideline.services.league.careers import record
from sideline.services.league.starters import mark_starters
from sideline.services.league.transactions import Transaction, has_room, squad


def squads_worst_first(store: Store) -> dict[int, list[Player]]:
    """Returns each team's players. A team that had no games comes before the worst."""
    ranked = [row.team_id for row in reversed(results.table(store))]
    newcomers = [team.id for team in store.teams.all() if team.id not in ranked]
    return {team_id: squad(store, team_id) for team_id in (*newcomers, *ranked)}


def drafted_ids(store: Store) -> set[int]:
    return {event.player_id for event in store.career_events.of_season(store.campaign.season.number, "drafted")}


def rookies_left(store: Store) -> list[Player]:
    entered = {event.player_id for event in store.career_events.of_season(store.campaign.season.number, "rookie")}
    return [player for player in store.players.among(entered - drafted_ids(store)) if player.status == "free_agent"]


def make_rookies(action: Action) -> None:
    store = action.store
    sport = action.campaign.sport
    rules = development(store)
    squads = squads_worst_first(store)
    in_league = {player.name for player in store.players.all()}
    positions = Scout(rules).class_positions(action.luck, squads.values()) if squads else []
    for position in positions:
        name = player_name(action.luck, bundled.names(sport.key), in_league)
        in_league.add(name)
        blank = Player(None, name, str(action.luck.randint(1, sport.highest_number)), position, released=True)
        record(action, store.players.add(rules.rookie(action.luck, blank)), "rookie")
    action.log("campaign", f"{count(len(positions), 'rookie')} entered the draft.")


class DraftPlan(NamedTuple):
    """The picks that remain, as Sideline would make them."""

    picks: list[Pick]
    tables_turn: Pick | None  # the first of them that is the table's
    choices: list[Player]  # the rookies who are left by then, the suggested one first


def draft_plan(store: Store) -> DraftPlan:
    scout = Scout(development(store))
    squads = squads_worst_first(store)
    rookies = rookies_left(store)
    drafted = drafted_ids(store)
    picks = scout.draft(squads, [rookie for rookie in rookies if not rookie.played_by], drafted)
    team_ids = table_team_ids(store)
    turn = next((pick for pick in picks if pick.team_id in team_ids), None)
    if not turn:
        return DraftPlan(picks, None, [])
    gone = [pick.player for pick in picks if pick.number <= turn.number]
    others = scout.ranked_for(squads[turn.team_id], (rookie for rookie in rookies if rookie not in gone), drafted)
    return DraftPlan(picks, turn, [turn.player, *others])


def pick_for_the_table(action: Action, player_id: int) -> None:
    """Makes the computer's picks up to the table's turn, and then the table's."""
    picks, turn, choices = draft_plan(action.store)
    player = action.store.players.get(player_id)
    if not turn:
        raise Refusal("The table has no pick left in this draft.")
    if player not in choices:
        raise Refusal(f"{player.name} is not among the rookies who are left at the {ordinal(turn.number)} pick.")
    for pick in picks[: picks.index(turn)]:
        _draft(action, pick)
    _draft(action, turn._replace(player=player))


def finish_draft(action: Action) -> None:
    for pick in draft_plan(action.store).picks:
        _draft(action, pick)
    action.log("campaign", f"The draft is over, after {count(len(drafted_ids(action.store)), 'pick')}.")


def _draft(action: Action, pick: Pick) -> None:
    store = action.store
    team = store.teams.get(pick.team_id)
    Transaction(action, quietly=True).bring(pick.player, team.id)
    player = store.players.get(pick.player.id)
    record(action, player, "drafted", amount=pick.number)
    text = f"With the {ordinal(pick.number)} pick, {team.name} draft {player.name} ({player.position})."
    action.log("roster", text, player, quietly=not team.at_table)


def market_plan(store: Store, *, own_clubs: bool = True) -> Market:
    """Returns the releases and signings that make each club whole. Without `own_clubs`, the table's make none."""
    team_ids = table_team_ids(store)
    everyone = squads_worst_first(store)
    squads = {team_id: players for team_id, players in everyone.items() if own_clubs or team_id not in team_ids}
    scout = Scout(development(store))
    return scout.market(squads, store.players.free_agents(), drafted_ids(store), team_ids, len(everyone))


def sign_free_agents(action: Action, *, own_clubs: bool = True) -> None:
    store = action.store
    team_ids = table_team_ids(store)
    market = market_plan(store, own_clubs=own_clubs)
    for player in market.released:
        Transaction(action, quietly=player.team_id not in team_ids).release(player)
    for team_id, position, found in market.signings:
        if found:
            player = store.players.get(found.id)
        else:
            player = teams.generate_free_agent(action, position, squad(store, team_id))
        Transaction(action, quietly=team_id not in team_ids).bring(player, team_id)
    for player in market.giving_up:
        retire(action, store.players.get(player.id))
    scout = Scout(development(store))
    for team in store.teams.all():
        if not team.at_table:
            _clear_the_lists(action, scout, team.id)
        if own_clubs or not team.at_table:
            _name_starters(store, scout, team.id, keeps_own=team.at_table)
    text = f"The clubs released {count(len(market.released), 'player')} and signed {len(market.signings)}."
    if market.giving_up:
        text += f" {count(len(market.giving_up), 'free agent')} found no club, and retired."
    action.log("campaign", text)


def _clear_the_lists(action: Action, scout: Scout, team_id: int) -> None:
    """Makes a computer club's players active. Whoever is still hurt when the season starts is replaced afresh."""
    for player in scout.best_first(squad(action.store, team_id)):
        if not player.is_active and not player.played_by:
            to_active = has_room(action.store, team_id)
            Transaction(action, quietly=True).change_list(player, "active" if to_active else "reserve")


def _name_starters(store: Store, scout: Scout, team_id: int, *, keeps_own: bool) -> None:
    players = squad(store, team_id)
    staying = [player for player in players if player.starter and (keeps_own or player.played_by)]
    mark_starters(store, team_id, scout.starters(players, staying))
