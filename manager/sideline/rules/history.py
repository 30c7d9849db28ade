"""How a sport declares its awards, its records and its hall of fame."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from sideline.rules.stat_tables import Measure, StatTable
from sideline.rules.statistics import Figures

Span = Literal["game", "season", "career"]
SPAN_WORDS = {"game": "single-game", "season": "season", "career": "career"}
MOST_VALUABLE = "Most valuable player"
ROOKIE = "Rookie of the year"
PLAYOFF_STAR = "Star of the playoffs"


class Merit(NamedTuple):
    """What the figures in one table are worth to a team, as one number. It only ever puts players in order."""

    table: StatTable
    needs: tuple[str, ...]  # a game that never recorded these is left out
    worth: Callable[[Figures], float]
    game_phrases: tuple[
        tuple[str, str, str], ...
    ]  # for one game: a measure's key, and the words after 1 and after more

    def of(self, figures: Figures) -> float:
        return self.worth(figures.recorded(self.needs))


class AwardKind(NamedTuple):
    title: str
    merit: Merit | None = None  # None for all that a player did
    among: Literal["everyone", "rookies", "champions"] = "everyone"  # the champions go by their playoff games


@dataclass(frozen=True)
class RecordKind:
    title: str
    table: StatTable
    measure_key: str
    spans: tuple[Span, ...] = ("game", "season", "career")  # a rate can only be a season's

    @property
    def key(self) -> str:
        return f"{self.table.key}.{self.measure_key}"

    @cached_property
    def measure(self) -> Measure:
        return self.table.measure(self.measure_key)

    @property
    def in_a_sentence(self) -> str:
        return self.title if self.title.isupper() else self.title.lower()

    @property
    def statistic(self) -> str:
        """The key of the stored statistic, for a count."""
        return self.measure.needs[0]


@dataclass(frozen=True)
class HistoryFacts:
    merits: tuple[Merit, ...]
    awards: tuple[AwardKind, ...]
    records: tuple[RecordKind, ...]
    score_words: str  # "runs"
    merit_words: str  # how players are ranked: "the runs that they made or saved"
    hall_seasons: float = 3  # a career for the hall of fame is worth this many of the league's best seasons
    trial_title: str = ""  # for winning a game in which everyone plays for themselves

    def merit(self, figures: Figures) -> float:
        return sum(merit.of(figures) for merit in self.merits if merit.table.lists(figures))

    def main_merit(self, figures: Figures) -> Merit:
        """Returns the merit for a player's main work."""
        return max(self.merits, key=lambda merit: merit.table.workload(figures))

    def records_of(self, span: Span) -> list[RecordKind]:
        return [kind for kind in self.records if span in kind.spans]


def plain_history(tables: tuple[StatTable, ...], scored: str) -> HistoryFacts:
    """A sport that declares nothing ranks players by what they score, and has a record for each leader board."""
    records = []
    for table in tables:
        for title, key in table.boards:
            kind = RecordKind(title, table, key)
            records.append(replace(kind, spans=("season",)) if kind.measure.rate else kind)
    first = tables[0]
    words = first.measure(first.sorted_by).title.lower()
    return HistoryFacts(
        merits=(Merit(first, (scored,), lambda figures: figures[scored], ((first.sorted_by, words, words),)),),
        awards=(
            AwardKind(MOST_VALUABLE),
            AwardKind(ROOKIE, among="rookies"),
            AwardKind(PLAYOFF_STAR, among="champions"),
        ),
        records=tuple(records),
        score_words=scored.replace("_", " "),
        merit_words="what they scored",
    )
