"""Keeps past seasons' totals in step with their box scores, whichever command has changed those."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from sideline.rules.season.totals import Total
from sideline.services.engine.command import Store
from sideline.services.reports import marks, statistics
from sideline.services.reports.leaders import leaders


def bring_up_to_date(store: Store) -> None:
    current = store.campaign.season.number
    for season in range(1, current):
        for playoffs in (False, True):
            if not statistics.fresh_summary(store, season, playoffs=playoffs):
                _keep(store, season, playoffs=playoffs)


def _keep(store: Store, season: int, *, playoffs: bool) -> None:
    """Writes only the rows that differ, so that a correction stays a small undo step."""
    summary, totals = statistics.add_up(store, season, playoffs=playoffs)
    if stale := store.summaries.of(season, playoffs=playoffs):
        store.summaries.remove(stale.id)
    old_rows = {(row.player_id, row.team_id): row for row in store.totals.of(season, playoffs=playoffs)}
    for total in _with_titles(store, totals):
        old = old_rows.pop((total.player_id, total.team_id), None)
        if not old:
            store.totals.add(total)
        elif replace(total, id=old.id) != old:
            store.totals.put(replace(total, id=old.id))
    for old in old_rows.values():
        store.totals.remove(old.id)
    store.summaries.add(summary)


def _with_titles(store: Store, totals: list[Total]) -> list[Total]:
    if not totals or totals[0].playoffs:
        return totals
    titles = leaders(store, totals[0].season).titles
    return [replace(total, led=titles.get(total.player_id, ())) for total in totals]


def faults(store: Store) -> Iterator[str]:
    """Adds up each past season again. Totals that are only out of date are no fault, since nothing reads them."""
    for season in range(1, store.campaign.season.number):
        for playoffs in (False, True):
            kept = statistics.fresh_summary(store, season, playoffs=playoffs)
            if not kept:
                continue
            summary, totals = statistics.add_up(store, season, playoffs=playoffs)
            is_same = _figures(store.totals.of(season, playoffs=playoffs)) == _figures(_with_titles(store, totals))
            if not is_same or replace(kept, id=0) != summary:
                yield f"The totals that are kept for season {season} do not match its box scores."
    if sums := marks.kept_careers(store):
        careers = marks.add_up_past_careers(store)
        if sums.counts != careers.counts or sums.seasons != careers.seasons:
            yield "The sums that are kept for the career records do not match the seasons' totals."


def _figures(totals: list[Total]) -> list[Total]:
    """Leaves out what a game's new date would change."""
    rows = []
    for total in sorted(totals, key=lambda total: (total.player_id, total.team_id)):
        steps = {key: tuple(sorted(games)) for key, games in total.steps.items()}
        rows.append(replace(total, id=0, first_day=date.min, steps=steps))
    return rows
