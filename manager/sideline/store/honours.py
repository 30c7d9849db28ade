"""Awards, and past seasons' best marks."""

from sideline.rules.honours import Award, SeasonBests
from sideline.rules.season.totals import Stamp
from sideline.store.repositories import Repository
from sideline.store.tables import AwardRow


class Awards(Repository[Award]):
    def of(self, season: int) -> list[Award]:
        return self._prepared("of", lambda: [AwardRow.season == 0], season)

    def of_player(self, player_id: int) -> list[Award]:
        return self._prepared("of player", lambda: [AwardRow.player == 0], player_id)


class Bests(Repository[SeasonBests]):
    def box_stamp(self, season: int) -> Stamp:
        """Returns how a season's box scores now stand. A box never changes under one id."""
        sql = "SELECT count(*), total(box.id) FROM fixture JOIN box ON box.fixture_id = fixture.id WHERE season = ?"
        boxes, ids = self._database.execute_sql(sql, (season,)).fetchone()
        return boxes, int(ids)

    def whole_box_stamp(self) -> Stamp:
        boxes, ids = self._database.execute_sql("SELECT count(*), total(id) FROM box").fetchone()
        return boxes, int(ids)

    def score_stamp_before(self, season: int) -> tuple[float, ...]:
        """Returns numbers that change when an earlier season's score does."""
        sql = "SELECT count(home_score), total(id * home_score), total(id * away_score) FROM fixture WHERE season < ?"
        return tuple(self._database.execute_sql(sql, (season,)).fetchone())
