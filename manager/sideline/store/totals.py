"""Past seasons' totals."""

from sideline.rules.season.totals import Stamp, Summary, Total
from sideline.store.repositories import Repository
from sideline.store.tables import TotalRow


class Totals(Repository[Total]):
    def of(self, season: int, *, playoffs: bool) -> list[Total]:
        return self._prepared("of", lambda: [TotalRow.season == 0, TotalRow.playoffs == 0], season, playoffs)

    def of_player(self, player_id: int) -> list[Total]:
        return self._prepared("of player", lambda: [TotalRow.player_id == 0], player_id)


class Summaries(Repository[Summary]):
    def stamps_before(self, season: int) -> dict[tuple[int, bool], Stamp]:
        """Returns how the box scores now stand in each earlier regular season (False) and playoffs (True).

        A box never changes under one id, and a new one has a higher id than any before it.
        """
        sql = (
            "SELECT season, series IS NOT NULL, count(*), sum(box.id) FROM fixture "
            "JOIN box ON box.fixture_id = fixture.id WHERE season < ? GROUP BY 1, 2"
        )
        rows = self._database.execute_sql(sql, (season,))
        return {(number, bool(playoffs)): (boxes, ids) for number, playoffs, boxes, ids in rows}
