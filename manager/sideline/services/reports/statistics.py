"""Players' figures, added up from their games."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from sideline.rules.injuries import Injury
from sideline.rules.players import Player
from sideline.rules.season.fixtures import Fixture, Line
from sideline.services.engine.command import Store

_FEW = 12
# For each sport: a figure's short title, and its key in the statistics. The keys are public.
FIGURES = {
    "baseball": {
        **{
            "G": "games",
            "AB": "at_bats",
            "R": "runs",
            "H": "hits",
            "2B": "doubles",
            "3B": "triples",
            "HR": "home_runs",
        },
        **{"RBI": "batted_in", "BB": "walks", "SO": "strikeouts", "SB": "steals", "Chall": "challenges_won"},
        **{"Outs": "pitching_outs", "K": "pitching_strikeouts", "RA": "pitching_runs", "Traits": "trait_uses"},
    },
    "tlachtli": {
        **{"G": "games", "Goals": "goals", "Tries": "attempts", "Strikes": "strikes", "Shots": "shots"},
        **{"Hits": "ball_hits", "Blocks": "blocks", "KOs": "knockouts", "Traits": "trait_uses"},
    },
}


def figures_of_a_game(sport_key: str) -> dict[str, str]:
    return {title: key for title, key in FIGURES[sport_key].items() if key != "games"}


@dataclass
class _Ledger:
    """A season so far. A game's figures never change under one id, so only new games need adding."""

    boxes: set[int] = field(default_factory=set)
    totals: dict[int, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))


def _add(found: dict[int, Counter[str]], lines: Iterable[Line]) -> None:
    for player_id, _, figures in lines:
        own = found[player_id]
        own["games"] += 1
        for key, value in figures.items():
            own[key] += value


def totals(store: Store, season: int | None) -> Mapping[int, Counter[str]]:
    """Each player's figures in a season, playoffs included, or with no season in a career."""
    if season is None:
        careers: dict[int, Counter[str]] = defaultdict(Counter)
        for each in store.campaign.seasons:
            for player_id, figures in totals(store, each.number).items():
                careers[player_id].update(figures)
        return careers
    ledger, boxes = store.remembered(("ledger", season), set(), _Ledger), store.boxes.ids_of(season)
    lines = list(store.boxes.lines_of(boxes - ledger.boxes if ledger.boxes <= boxes else boxes))
    if not ledger.boxes <= boxes:
        ledger.totals.clear()
    _add(ledger.totals, lines)
    ledger.boxes = boxes
    return dict(ledger.totals)


def game_log(store: Store, player_id: int, season: int | None) -> list[tuple[Fixture, int, dict[str, int]]]:
    """A player's games in a season or a career, with the team that they played for."""
    found = [
        (store.fixtures.get(box.fixture_id), line.team_id, line.figures)
        for box in store.boxes.of(season, player_id)
        for line in box.lines
        if line.player_id == player_id
    ]
    return sorted(found, key=lambda each: each[0].day)


def average(figures: Mapping[str, int]) -> str:
    """A batting average as it is written: .275."""
    return f"{figures.get('hits', 0) / figures['at_bats']:.3f}".removeprefix("0") if figures.get("at_bats") else "–"


class SeasonSoFar:
    """Players' figures and injuries, for their sheets. A few are looked up singly, and many all at once."""

    def __init__(self, store: Store) -> None:
        self._store, self._season, self._asked = store, store.campaign.season, 0

    def figures(self, player: Player) -> Counter[str]:
        self._asked += 1
        if self._asked > _FEW:
            return self._everyone.get(player.id) or Counter()
        own = Counter[str]()
        for _, _, figures in game_log(self._store, player.id, self._season.number):
            own.update(figures, games=1)
        return own

    def injuries(self, player: Player) -> list[Injury]:
        return self._hurt.get(player.id, [])

    @cached_property
    def _everyone(self) -> Mapping[int, Counter[str]]:
        return totals(self._store, self._season.number)

    @cached_property
    def _hurt(self) -> dict[int, list[Injury]]:
        found = defaultdict(list)
        for injury in self._store.injuries.since(self._season.start):
            found[injury.player_id].append(injury)
        return found
