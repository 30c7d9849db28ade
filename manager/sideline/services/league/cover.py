"""Replacing a player who has a long injury, and putting them back. The table is asked; the computer just does it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from sideline.rules import moves
from sideline.rules.players import Player, Sheet
from sideline.rules.refusal import Refusal
from sideline.services.engine.command import Action, Command, Store
from sideline.services.league import sheets
from sideline.services.league.transactions import Transaction, has_room, squad


def replacements(store: Store, hurt: Player) -> list[Sheet]:
    """Returns those who could take a player's place: the team's reserves, and then free agents, each best first."""
    sport = store.campaign.sport
    reserves = [sheet for sheet in sheets.sheets(store, hurt.team_id) if sheet.player.status == "reserve"]
    return [*moves.replacements(sport, hurt, reserves), *moves.replacements(sport, hurt, sheets.free_agents(store))]


def cover_for(store: Store, regular: Player) -> Player | None:
    """Returns whoever came in for a player on the injured list, unless either of them has moved since."""
    came_in = store.moves.last_covering(regular.id)
    went_out = store.moves.last_of(regular.id)
    if not came_in or not went_out or came_in.id < went_out.id:
        return None
    if store.moves.last_of(came_in.player_id) != came_in:
        return None
    return store.players.get(came_in.player_id)


def was_signed(store: Store, cover: Player) -> bool:
    """Says whether a replacement came from the free agents, and not from the reserves."""
    last = store.moves.last_of(cover.id)
    return last is not None and last.kind == "signed"


def _sidelined(store: Store, player_id: int) -> Sheet:
    hurt = sheets.sheet(store, player_id)
    if not hurt.serious:
        raise Refusal(f"{hurt.player.name} is not sidelined.")
    return hurt


def _bring_in(action: Action, transaction: Transaction, hurt: Player, replacement: Player | None) -> None:
    """With no replacement, a new free agent is made up and signed."""
    from sideline.services.league.teams import generate_free_agent  # here, to keep start-up quick

    assert hurt.team_id
    if replacement is None:
        replacement = generate_free_agent(action, hurt.position, squad(action.store, hurt.team_id))
    if replacement.status == "free_agent":
        transaction.bring(replacement, hurt.team_id, covers=hurt)
    elif replacement.status == "reserve" and replacement.team_id == hurt.team_id:
        transaction.change_list(replacement, "active", covers=hurt)
    else:
        raise Refusal(f"{replacement.name} is neither a free agent nor in this team's reserves.")


def _stand_down(store: Store, transaction: Transaction, cover: Player) -> None:
    """Sends a replacement back to where they came from."""
    if was_signed(store, cover):
        transaction.release(cover)
    else:
        transaction.change_list(cover, "reserve")


@dataclass(frozen=True)
class ReplaceInjured(Command):
    """A sidelined player goes on the injured list, and a reserve or a free agent takes their place."""

    player_id: int
    replacement_id: int | None = None  # None makes up a free agent

    command_key = "league.cover.ReplaceInjured"
    undo_name = "replacement"

    def run(self, action: Action) -> None:
        hurt = _sidelined(action.store, self.player_id)
        transaction = Transaction(action)
        transaction.change_list(hurt.player, "injured")
        replacement = action.store.players.get(self.replacement_id) if self.replacement_id else None
        _bring_in(action, transaction, hurt.player, replacement)


@dataclass(frozen=True)
class DeclineCover(Command):
    """No replacement is offered for a player any more, until they have another long injury."""

    player_id: int

    command_key = "league.cover.DeclineCover"
    undo_name = "“No replacement”"

    def run(self, action: Action) -> None:
        hurt = _sidelined(action.store, self.player_id)
        for injury in hurt.serious:
            action.store.injuries.put(replace(injury, needs_no_cover=True))
        action.said.append(f"Nobody is brought in for {hurt.player.name}.")


@dataclass(frozen=True)
class Activate(Command):
    """A player comes off the injured list, and unless `keeps_cover` their replacement goes back."""

    player_id: int
    keeps_cover: bool = False

    command_key = "league.cover.Activate"
    undo_name = "activation"

    def run(self, action: Action) -> None:
        player = action.store.players.get(self.player_id)
        if player.status != "injured":
            raise Refusal(f"{player.name} is not on the injured list.")
        transaction = Transaction(action)
        cover = cover_for(action.store, player)
        if cover and not self.keeps_cover:
            _stand_down(action.store, transaction, cover)
        transaction.change_list(player, "active")


def make_computers_moves(action: Action) -> None:
    """Has each club that is left to Sideline look after its lists. It never moves a player character."""
    store = action.store
    rules = action.campaign.house_rules
    if not rules.computer_moves:
        return
    club_ids = {team.id for team in store.teams.all() if not team.at_table}

    def is_its_own(player: Player) -> bool:
        return player.team_id in club_ids and not player.played_by and not store.games.holds_up(player.team_id)

    sidelined = {sheet.player.id: sheet for sheet in sheets.sidelined(store)}
    for player in store.players.on_injured_list():
        if player.id not in sidelined and is_its_own(player):
            _put_back(action, player)
    for sheet in sidelined.values():
        if sheet.player.is_active and moves.has_long_injury(sheet) and is_its_own(sheet.player):
            _replace(action, store.players.get(sheet.player.id))
    if rules.active_limit:
        for team_id in sorted(club_ids & store.players.teams_with_more_active(rules.active_limit)):
            active = [player for player in squad(store, team_id) if player.is_active]
            spare = [player for player in reversed(active) if is_its_own(player)]
            spare.sort(key=lambda player: player.starter)
            transaction = Transaction(action, quietly=True)
            for player in spare[: len(active) - rules.active_limit]:
                transaction.change_list(player, "reserve")


def activate_for_the_table(action: Action, players: Iterable[Player]) -> None:
    """Takes any of these who can play off a table team's injured list. A replacement stays, if there is room."""
    store = action.store
    team_ids = {team.id for team in store.teams.all() if team.at_table}
    for player in players:
        if player.status != "injured" or player.team_id not in team_ids or sheets.sheet(store, player.id).serious:
            continue
        if store.games.holds_up(player.team_id):
            continue
        if has_room(store, player.team_id):
            Transaction(action).change_list(player, "active")
        else:
            _put_back(action, player, quietly=False)


def _put_back(action: Action, player: Player, *, quietly: bool = True) -> None:
    store = action.store
    assert player.team_id
    transaction = Transaction(action, quietly=quietly)
    cover = cover_for(store, player)
    if cover and not cover.played_by:
        _stand_down(store, transaction, cover)
    transaction.change_list(player, "active" if has_room(store, player.team_id) else "reserve")


def _replace(action: Action, hurt: Player) -> None:
    store = action.store
    assert hurt.team_id
    team_id = hurt.team_id
    if not hurt.is_active or not store.fixtures.next_for(team_id):
        return
    transaction = Transaction(action, quietly=True)
    if regular := _covered_by(store, hurt):
        # A hurt replacement is replaced in turn, so that the club is its old size once the regular is back.
        _stand_down(store, transaction, hurt)
        hurt = regular
    else:
        transaction.change_list(hurt, "injured")
    if has_room(store, team_id):
        able = (sheet.player for sheet in replacements(store, hurt) if not sheet.player.played_by)
        _bring_in(action, transaction, hurt, next(able, None))


def _covered_by(store: Store, player: Player) -> Player | None:
    """Returns the player on the injured list whose place this one has."""
    last = store.moves.last_of(player.id)
    if not last or not last.covers_id:
        return None
    regulars = (regular for regular in store.players.among([last.covers_id]) if regular.status == "injured")
    return next((regular for regular in regulars if cover_for(store, regular) == player), None)
