"""Past seasons' totals."""

from functools import cache
from typing import Any

import msgspec
from msgspec.structs import astuple

from sideline.rules.season.totals import Counts, Stamp, Summary, Total
from sideline.store.errors import damaged
from sideline.store.repository import Repository
from sideline.store.tables import SummaryRow, TotalRow

_BOXES_OF_A_SEASON = "FROM fixture JOIN box ON box.fixture_id = fixture.id WHERE season = ?"
_STAMP = "SELECT count(*), coalesce(sum(box.id), 0)"


@cache
def _decoder_of(keys: tuple[str, ...]) -> msgspec.json.Decoder[Any]:
    """Returns one that reads only these statistics from a total's counts."""
    counts = msgspec.defstruct("Counts", [(key, int, 0) for key in keys])
    return msgspec.json.Decoder(list[tuple[msgspec.Raw, counts]])  # type: ignore[valid-type]


class Totals(Repository[Total]):
    def of(self, season: int, *, playoffs: bool) -> list[Total]:
        return self._prepared("of", lambda: [TotalRow.season == 0, TotalRow.playoffs == 0], season, playoffs)

    def bare_counts(self, season: int, keys: tuple[str, ...]) -> list[tuple[int, tuple[int, ...]]]:
        """Returns a few statistics from each of a regular season's sums, far more quickly than whole rows."""
        return [(player_id, astuple(counts)) for player_id, (_, counts) in self._decoded(season, _decoder_of(keys))]

    def every_count(self, season: int) -> list[Counts]:
        """Returns a regular season's sums, without reading the rest of each row."""
        return [counts for _, counts in self._decoded(season, msgspec.json.Decoder(list[Counts]))]

    def _decoded(self, season: int, decoder: msgspec.json.Decoder[Any]) -> list[tuple[int, Any]]:
        sql = "SELECT player_id, counts FROM total WHERE season = ? AND NOT playoffs"
        rows = self._database.execute_sql(sql, (season,)).fetchall()
        try:
            return [(player_id, counts) for player_id, text in rows for counts in decoder.decode(text)]
        except (msgspec.DecodeError, TypeError) as error:
            raise damaged("a season's totals", error) from error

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
