"""What one change of format does."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from peewee import SqliteDatabase


class Step(NamedTuple):
    """Turns a campaign of one format into the next. It names its own tables and columns: today's models move on."""

    apply: Callable[[SqliteDatabase], object]
    # By table, the columns that it adds, each with its value in a row that an older undo step puts back.
    added_columns: Mapping[str, Mapping[str, int | str | None]] = {}
    # Tables that lose a column, or whose rows change their meaning. Undo steps that touch one cannot be kept.
    reshaped: frozenset[str] = frozenset()
