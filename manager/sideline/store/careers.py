"""The events of players' careers."""

from sideline.rules.careers.events import CareerEvent, Kind
from sideline.store.repository import Repository
from sideline.store.tables import CareerRow


class CareerEvents(Repository[CareerEvent]):
    def of_player(self, player_id: int) -> list[CareerEvent]:
        return self._prepared("of player", lambda: [CareerRow.player == 0], player_id)

    def of_season(self, season: int, *kinds: Kind) -> list[CareerEvent]:
        return self._where(CareerRow.season == season, CareerRow.kind.in_(kinds))
