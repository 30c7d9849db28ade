"""Awards, the hall of fame, and past seasons' best marks."""

from collections.abc import Iterable

from sideline.rules.honours import Award, Induction, SeasonBests
from sideline.store.repository import Repository
from sideline.store.tables import AwardRow, BestRow, InductionRow


class Awards(Repository[Award]):
    def of(self, season: int) -> list[Award]:
        return self._prepared("of", lambda: [AwardRow.season == 0], season)

    def of_player(self, player_id: int) -> list[Award]:
        return self._prepared("of player", lambda: [AwardRow.player == 0], player_id)

    def has_played_before(self, player_id: int, season: int) -> bool:
        sql = "SELECT 1 FROM fixture JOIN box ON box.fixture_id = fixture.id WHERE season < ? AND instr(lines, ?)"
        return self._database.execute_sql(f"{sql} LIMIT 1", (season, f"[{player_id},")).fetchone() is not None


class Inductions(Repository[Induction]):
    def of_player(self, player_id: int) -> Induction | None:
        return next(iter(self._prepared("of player", lambda: [InductionRow.player == 0], player_id)), None)


class Bests(Repository[SeasonBests]):
    def of(self, season: int) -> SeasonBests | None:
        return next(iter(self._prepared("of", lambda: [BestRow.season == 0], season)), None)

    def box_ids_of(self, fixture_ids: Iterable[int]) -> set[int]:
        sql = "SELECT id FROM box WHERE fixture_id IN (SELECT value FROM json_each(?))"
        return {box_id for (box_id,) in self._database.execute_sql(sql, (str(list(fixture_ids)),))}

    def score_stamp_before(self, season: int) -> tuple[float, ...]:
        """Returns numbers that change when an earlier season's score does."""
        sql = "SELECT count(home_score), total(id * home_score), total(id * away_score) FROM fixture WHERE season < ?"
        return tuple(self._database.execute_sql(sql, (season,)).fetchone())
