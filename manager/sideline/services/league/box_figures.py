"""Figures straight from box scores, for commands. Reports read the totals in `reports/statistics.py`."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from sideline import pulse
from sideline.rules.season.fixtures import Box
from sideline.rules.sports import Sport
from sideline.rules.statistics import GAMES, Figures
from sideline.services.engine.command import Store


class Played(NamedTuple):
    team_id: int  # the last that the player had a line for
    figures: Figures


def completed(box: Box, starters: tuple[int, ...], sport: Sport) -> Box:
    """Returns a box from format 1 with whatever can be worked out filled in, and any other as it is."""
    if box.unknown is not None:
        return box
    work_out = {statistic.key: statistic.worked_out for statistic in sport.statistics if statistic.worked_out}
    lines = []
    for line in box.lines:
        started = line.player_id in starters
        gained = {key: value for key, work in work_out.items() if (value := work(line.figures, started))}
        lines.append(line._replace(figures=line.figures | gained))
    unknown = tuple(key for key in box.unknown_of(sport.statistics) if key not in work_out)
    return replace(box, lines=tuple(lines), unknown=unknown)


def read_boxes(store: Store, box_ids: Iterable[int]) -> Iterator[Box]:
    sport = store.campaign.sport
    return (completed(box, starters, sport) for box, starters in store.boxes.with_starters(box_ids))


def figures_in(store: Store, box_ids: Iterable[int]) -> dict[int, Played]:
    """Adds up each player's lines in these box scores. Stand-ins are left out."""
    parts = defaultdict(list)
    team_ids = {}
    for box in read_boxes(store, box_ids):
        unknown = frozenset(box.unknown or ())
        for player_id, team_id, figures in box.lines:
            if player_id > 0:
                parts[player_id].append((unknown, {**figures, GAMES: 1}))
                team_ids[player_id] = team_id
    played = {}
    for player_id, games in parts.items():
        pulse.beat()
        played[player_id] = Played(team_ids[player_id], Figures(games))
    return played
