"""Random corrections, made as the dialog makes them."""

from dataclasses import replace

from sideline.rules.baseball import drafts
from sideline.rules.baseball.drafts import Draft
from sideline.rules.baseball.game import FIELD, Spot
from sideline.rules.baseball.plays import TITLES, possible_places
from sideline.services.sports.baseball.correction_in_hand import Correction


def any_correction(book, luck, patience=12):
    """Makes an edit or two, and then tries to get past each stop."""
    correction = Correction(book)
    for _ in range(luck.choice((1, 1, 2))):
        edit(correction, luck.choice([line for line in correction.lines if line.position]), luck)
    for _ in range(patience):
        stop = correction.corrected.stop
        if not stop:
            break
        line = next(line for line in correction.lines if line.state == "stopped")
        if "only" in stop.reason and not correction.why_not_insert(line):
            correction.insert(line, is_a_play=True)
        elif stop.ways_on:
            correction.go_on(luck.choice((stop.ways_on[0], *stop.ways_on)))
        else:
            break
    return correction


def edit(correction, line, luck):
    described = correction.described(line)
    roll = luck.random()
    if roll < 0.15 and not correction.why_not_remove(line):
        correction.remove(line)
    elif roll < 0.35 and not correction.why_not_insert(line):
        number = correction.lines.index(line)
        correction.insert(line, is_a_play=luck.random() < 0.5)
        edit(correction, correction.lines[number], luck)
    elif isinstance(described, Draft):
        correction.describe(line, any_draft(described, line.position, luck))
    elif described:
        side = luck.randrange(2)
        lineup = line.position.lineups[side]
        place = luck.randrange(len(lineup))
        player_id = luck.choice([lineup[place].player_id, *correction.book.bench(line.position, side)])
        spot = Spot(player_id, luck.choice((lineup[place], lineup[place], luck.choice(lineup))).position)
        correction.describe(line, described._replace(side=side, place=place, spot=spot))


def any_draft(draft, position, luck):
    draft = drafts.with_result(draft, luck.choice([*TITLES, *list(TITLES)[:8]]), position.bases)
    draft = replace(draft, places=drafts.every_place(draft, position.bases))
    if draft.places and luck.random() < 0.3:
        moved = luck.choice(possible_places(luck.choice(draft.places).start))
        draft = replace(draft, places=tuple(moved if place.start == moved.start else place for place in draft.places))
    if luck.random() < 0.2:
        draft = replace(draft, fielders=luck.choice(("6", "8", "63", "643")))
    if luck.random() < 0.1:
        draft = replace(draft, errors=1, blamed=luck.choice(FIELD))
    return draft
