"""Past seasons' totals."""

from sideline.rules.season.totals import Stamp, Summary, Total
from sideline.store.errors import SQLITE_ERRORS, damaged
from sideline.store.repositories import Repository
from sideline.store.tables import SummaryRow, TotalRow

_BOXES_OF_A_SEASON = "FROM fixture JOIN box ON box.fixture_id = fixture.id WHERE season = ?"
_STAMP = "SELECT count(*), coalesce(sum(box.id), 0)"


class Totals(Repository[Total]):
    def of(self, season: int, *, playoffs: bool) -> list[Total]:
        return self._prepared("of", lambda: [TotalRow.season == 0, TotalRow.playoffs == 0], season, playoffs)

    def bare_counts(self, season: int, keys: tuple[str, ...]) -> list[tuple[int, tuple[int, ...]]]:
        """Returns each player's sums of a few statistics in a regular season, far more quickly than whole rows."""
        sums = "".join(", total(json_extract(part.value, ?))" for _ in keys)
        sql = (
            f"SELECT player_id{sums} FROM total, json_each(counts) AS part WHERE season = ? AND NOT playoffs GROUP BY 1"
        )
        try:
            rows = self._database.execute_sql(sql, (*(f"$[1].{key}" for key in keys), season)).fetchall()
        except SQLITE_ERRORS as error:
            raise damaged("a season's totals", error) from error
        return [(player_id, tuple(map(int, counts))) for player_id, *counts in rows]

    def of_player(self, player_id: int) -> list[Total]:
        return self._prepared("of player", lambda: [TotalRow.player_id == 0], player_id)


class Summaries(Repository[Summary]):
    """A box score never changes under one id, and a new one has the highest yet. So any change alters a stamp."""

    def of(self, season: int, *, playoffs: bool) -> Summary | None:
        found = self._prepared("of", lambda: [SummaryRow.season == 0, SummaryRow.playoffs == 0], season, playoffs)
        return found[0] if found else None

    def stamp_of(self, season: int, *, playoffs: bool) -> Stamp:
        """Returns how the box scores of a regular season, or of its playoffs, stand now."""
        sql = f"{_STAMP} {_BOXES_OF_A_SEASON} AND (series IS NOT NULL) = ?"
        boxes, ids = self._database.execute_sql(sql, (season, playoffs)).fetchone()
        return boxes, ids

    def stamp_without(self, season: int) -> Stamp:
        """Returns one stamp for every other season. It subtracts, which reads less than a join of them all would."""
        boxes, ids = self._database.execute_sql(f"{_STAMP} FROM box").fetchone()
        its_boxes, its_ids = self._database.execute_sql(f"{_STAMP} {_BOXES_OF_A_SEASON}", (season,)).fetchone()
        return boxes - its_boxes, ids - its_ids
