"""The one way that a player joins a team, leaves it or changes list, so that each is kept and told."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from sideline.rules.moves import Kind, Move, lowest_free_number, shirt_clashes
from sideline.rules.players import Player, Spell, SquadList
from sideline.rules.refusal import Refusal
from sideline.rules.wording import count
from sideline.services.engine.command import Action, Store
from sideline.services.league import portraits

_CHANGES_OF_LIST: dict[Kind, str] = {
    "injured": "goes on the injured list",
    "sent_down": "goes to the reserves",
    "activated": "comes off the injured list",
    "called_up": "is called up from the reserves",
}


def squad(store: Store, team_id: int) -> list[Player]:
    """Returns the players on any of a team's lists."""
    return [player for player in store.players.of(team_id) if not player.released]


def has_room(store: Store, team_id: int) -> bool:
    """Says whether the house rule lets a team have one more active player."""
    limit = store.campaign.house_rules.active_limit
    return not limit or sum(player.is_active for player in store.players.of(team_id)) < limit


def as_released(player: Player) -> Player:
    return replace(player, released=True, squad_list="active", starter=False, resting_since=None)


class Transaction:
    """Moves that are made together, and listed as one item."""

    def __init__(self, action: Action, *, quietly: bool = False) -> None:
        self._action = action
        self._store = action.store
        self._quietly = quietly
        self._id = action.store.moves.next_transaction_id()

    def change_list(self, player: Player, to: SquadList, *, covers: Player | None = None) -> None:
        if player.released or player.team_id is None:
            raise Refusal(f"{player.name} is on no team, and must be signed first.")
        if player.squad_list == to:
            return
        if to == "active" and not has_room(self._store, player.team_id):
            team = self._store.teams.get(player.team_id)
            limit = count(self._action.campaign.house_rules.active_limit, "active player")
            raise Refusal(
                f"{team.name} may have {limit}, so there is no room for {player.name}. "
                "Send someone to the reserves first."
            )
        kind = _kind_of_change(player.squad_list, to)
        # A regular on the injured list keeps their place, to come back to.
        moved = replace(player, squad_list=to, starter=player.starter and to != "reserve")
        self._save(kind, player, moved, f"{player.name} {_CHANGES_OF_LIST[kind]}.", covers)

    def bring(self, player: Player, team_id: int, *, covers: Player | None = None) -> None:
        """Trades or signs one player."""
        self.exchange([(player, team_id)], covers=covers)

    def exchange(self, going: Sequence[tuple[Player, int]], *, covers: Player | None = None) -> None:
        """Moves players to other teams at once, so that each can take a shirt or a place that another leaves."""
        waiting = {player.id for player, _ in going}
        for player, team_id in going:
            team = self._store.teams.get(team_id)
            mates = [mate for mate in squad(self._store, team_id) if mate.id not in waiting]
            arriving = [other for other, its_team_id in going if its_team_id == team_id]
            moved = replace(player, team_id=team_id, released=False, retired=False, starter=False)
            if player.released:
                sentence = f"{player.name} signs for {team.name}."
            else:
                sentence = f"{player.name} is traded to {team.name}."
            if any(shirt_clashes(player, mate) for mate in mates):
                moved = replace(moved, number=lowest_free_number([*mates, *arriving]))
                reason = f"Number {player.number} is taken" if player.number else "The team has another of that name"
                sentence += f" {reason}, so the new shirt is number {moved.number}."
            if team_id != player.team_id or moved.number != player.number:  # past games keep the old shirt
                spell = Spell(player.team_id, player.number, self._action.campaign.season.number, self._action.today)
                moved = replace(moved, spells=(*player.spells, spell))
            limit = self._action.campaign.house_rules.active_limit
            if moved.is_active and limit and sum(mate.is_active for mate in mates) >= limit:
                moved = replace(moved, squad_list="reserve")
                sentence += f" The limit is {count(limit, 'active player')}, so {player.name} starts in the reserves."
            self._save("signed" if player.released else "traded", player, moved, sentence, covers)
            waiting.remove(player.id)

    def release(self, player: Player, *, retires: bool = False) -> None:
        """The player leaves the team, but keeps a history and can be signed again."""
        gone = replace(as_released(player), retired=retires)
        if gone.status != player.status and not player.retired:
            sentence = f"{player.name} {'retires' if retires else 'is released'}."
            self._save("retired" if retires else "released", player, gone, sentence)

    def remove(self, player: Player) -> None:
        """Takes a player out of the campaign altogether."""
        self.note("removed", player, None)
        self._action.log("roster", f"{player.name} is removed.", player, quietly=self._quietly)
        portraits.let_go(self._store, player.id)
        self._store.players.remove(player.id)

    def note(self, kind: Kind, before: Player | None, after: Player | None, covers: Player | None = None) -> None:
        """Keeps the facts of a move that has been made. None stands for a player who is not in the campaign."""
        player = after or before
        assert player
        from_id, from_name = self._team_of(before)
        to_id, to_name = self._team_of(after)
        move = Move(
            self._id,
            self._action.today,
            self._action.campaign.season.number,
            kind,
            player.id,
            player.name,
            player.number,
            player.position,
            from_id=from_id,
            from_name=from_name,
            to_id=to_id,
            to_name=to_name,
            covers_id=covers.id if covers else None,
        )
        self._store.moves.add(move)

    def _team_of(self, player: Player | None) -> tuple[int | None, str]:
        if not player or player.released or player.team_id is None:
            return None, ""
        return player.team_id, self._store.teams.get(player.team_id).name

    def _save(self, kind: Kind, before: Player, after: Player, sentence: str, covers: Player | None = None) -> None:
        self._store.players.put(after)
        self.note(kind, before, after, covers)
        self._action.log("roster", sentence, after, quietly=self._quietly)


def _kind_of_change(old: SquadList, new: SquadList) -> Kind:
    if new == "active":
        return "activated" if old == "injured" else "called_up"
    return "injured" if new == "injured" else "sent_down"


def note_newcomers(action: Action, team_id: int, new_ids: Collection[int]) -> None:
    """Keeps the joining of players who were just added to a team. Those over the limit start in the reserves."""
    store = action.store
    everyone = squad(store, team_id)
    mates = [player for player in everyone if player.id not in new_ids]
    newcomers = [player for player in everyone if player.id in new_ids]
    limit = action.campaign.house_rules.active_limit
    room = max(0, limit - sum(mate.is_active for mate in mates))
    if limit and (surplus := newcomers[room:]):
        for player in surplus:
            store.players.put(replace(player, squad_list="reserve", starter=False))
        who = f"{surplus[0].name} starts" if len(surplus) == 1 else f"{count(len(surplus), 'new player')} start"
        text = f"The limit is {count(limit, 'active player')}, so {who} in the reserves."
        action.log("roster", text, team_id=team_id)
    if not _is_first_filling(action, mates):
        transaction = Transaction(action)
        for player in newcomers:
            transaction.note("joined", None, player)


def _is_first_filling(action: Action, mates: list[Player]) -> bool:
    """Says whether a team is empty, or is still being typed in on the campaign's first day."""
    campaign = action.campaign
    is_first_day = campaign.today == campaign.seasons[0].start
    return not mates or (is_first_day and len(mates) < len(campaign.sport.squad))
