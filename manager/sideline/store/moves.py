"""The campaign's transactions, a row for each player who moved."""

from peewee import fn

from sideline.rules.moves import Move
from sideline.store.repository import Repository
from sideline.store.tables import MoveRow


class Moves(Repository[Move]):
    def of(self, season: int | None) -> list[Move]:
        """Returns a season's moves, or every season's, oldest first."""
        return self.all() if season is None else self._where(MoveRow.season == season)

    def last_id(self) -> int:
        (last,) = self._database.execute_sql("SELECT max(id) FROM move").fetchone()
        return int(last or 0)

    def kinds_after(self, move_id: int) -> set[str]:
        rows = self._database.execute_sql("SELECT DISTINCT kind FROM move WHERE id > ?", (move_id,))
        return {kind for (kind,) in rows}

    def alongside(self, player_id: int) -> list[Move]:
        """Returns the moves of every transaction that a player had a part in."""

        def conditions() -> list[object]:
            transactions = MoveRow.select(MoveRow.transaction_id).where(MoveRow.player_id == 0)
            return [MoveRow.transaction_id.in_(transactions)]

        return self._prepared("alongside", conditions, player_id)

    def last_of(self, player_id: int) -> Move | None:
        return next(iter(self._where(MoveRow.player_id == player_id, newest=1)), None)

    def last_covering(self, player_id: int) -> Move | None:
        """Returns the move that last brought someone in to take this player's place."""
        return next(iter(self._where(MoveRow.covers_id == player_id, newest=1)), None)

    def next_transaction_id(self) -> int:
        (last,) = self._database.execute(MoveRow.select(fn.max(MoveRow.transaction_id))).fetchone()
        return last + 1 if isinstance(last, int) else 1
