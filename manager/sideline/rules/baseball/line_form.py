"""A baseball box score as it is typed in from paper."""

from collections.abc import Iterator, Sequence

from sideline.rules.typed_lines import Column, Limit, LineForm, Mismatch, Scoresheet, Section, Side

BATTING = 0
PITCHING = 1
_WINS = "pitching_wins"
_LOSSES = "pitching_losses"
_SAVES = "pitching_saves"
_FACED = "pitching_faced"
_OUTS = "pitching_outs"
_ENDS_AN_APPEARANCE = ("at_bats", "walks", "hit_by_pitch", "sacrifices", "sacrifice_flies")
# What the pitchers allowed, and the same thing as the other side's batters have it.
_SEEN_FROM_BOTH_SIDES = {
    "pitching_hits": "hits",
    "pitching_walks": "walks",
    "pitching_strikeouts": "strikeouts",
    "pitching_home_runs": "home_runs",
    _FACED: "appearances",
}


def _batters(positions: Sequence[str]) -> list[int]:
    return [place for place, position in enumerate(positions) if position != "P" or "DH" not in positions]


def _starting_pitcher(positions: Sequence[str]) -> list[int]:
    return [positions.index("P")]


_BATTING = Section(
    "Batting",
    "batters",
    (
        Column("at_bats", "AB", "at-bats"),
        Column("runs", "R", "runs"),
        Column("hits", "H", "hits"),
        Column("batted_in", "RBI", "runs batted in"),
        Column("walks", "BB", "walks"),
        Column("strikeouts", "SO", "strikeouts"),
        # A newspaper's notes, which name only those who had one.
        Column("doubles", "2B", "doubles", "notes"),
        Column("triples", "3B", "triples", "notes"),
        Column("home_runs", "HR", "home runs", "notes"),
        Column("steals", "SB", "stolen bases", "notes"),
        Column("caught_stealing", "CS", "times caught stealing", "notes"),
        Column("hit_by_pitch", "HBP", "times hit by a pitch", "notes"),
        Column("sacrifices", "SH", "sacrifice bunts", "notes"),
        Column("sacrifice_flies", "SF", "sacrifice flies", "notes"),
        Column("double_plays", "GIDP", "double plays grounded into", "notes"),
        Column("errors", "E", "errors", "notes"),
        Column("challenges_won", "Won", "challenges won", "challenges"),
        Column("challenges_lost", "Lost", "challenges lost", "challenges"),
        Column("trait_uses", "Traits", "traits used"),
    ),
    limits=(
        Limit(("hits", "strikeouts", "double_plays"), ("at_bats",)),
        Limit(("doubles", "triples", "home_runs"), ("hits",)),
        Limit(("home_runs",), ("runs",)),
        Limit(("home_runs",), ("batted_in",)),
    ),
    scored="runs",
    planned=_batters,
)
_PITCHING = Section(
    "Pitching",
    "pitchers",
    (
        Column(_OUTS, "IP", "innings pitched", in_thirds=True),
        Column("pitching_hits", "H", "hits", "hits allowed"),
        Column("pitching_runs", "R", "runs"),
        Column("pitching_earned_runs", "ER", "earned runs"),
        Column("pitching_walks", "BB", "walks"),
        Column("pitching_strikeouts", "SO", "strikeouts"),
        Column("pitching_home_runs", "HR", "home runs", "hits allowed"),
        Column(_FACED, "BF", "batters faced", digits=2),
        Column(_WINS, "W", "wins", "decisions", letter="W"),
        Column(_LOSSES, "L", "losses", "decisions", letter="L"),
        Column(_SAVES, "SV", "saves", "decisions", letter="S"),
    ),
    limits=(
        Limit(("pitching_earned_runs",), ("pitching_runs",)),
        Limit(("pitching_home_runs",), ("pitching_hits",)),
        Limit(("pitching_home_runs",), ("pitching_runs",)),
    ),
    allowed="pitching_runs",
    marker="pitching_games",
    first_needs_rest=True,
    planned=_starting_pitcher,
)


def _derive(sheet: Scoresheet) -> None:
    if sheet.known.issuperset(_ENDS_AN_APPEARANCE):
        sheet.known.add("appearances")
        for side in sheet.sides:
            for row in sheet.rows(side, BATTING):
                row.figures["appearances"] = sum(row.figures.get(key, 0) for key in _ENDS_AN_APPEARANCE)
    staffs = [side for side in sheet.sides if sheet.rows(side, PITCHING)]
    if not staffs:
        return
    sheet.known.add("pitching_starts")
    for side in staffs:
        sheet.rows(side, PITCHING)[0].figures["pitching_starts"] = 1
        _derive_batters_faced(sheet, side)
    if _FACED not in sheet.not_kept and not any(_lacks_batters_faced(sheet, side) for side in staffs):
        sheet.known.add(_FACED)
    if sheet.sides[0].score == sheet.sides[1].score:
        sheet.known.update((_WINS, _LOSSES, _SAVES))  # nobody has one


def _derive_batters_faced(sheet: Scoresheet, side: Side) -> None:
    """Gives a side's one pitcher with no BF all the batters that the others did not face."""
    pitchers = sheet.rows(side, PITCHING)
    blank = [row for row in pitchers if _FACED not in row.figures]
    appearances = sheet.total(sheet.other(side), BATTING, "appearances")
    if len(blank) == 1 and appearances is not None:
        faced_by_others = sum(row.figures.get(_FACED, 0) for row in pitchers)
        blank[0].figures[_FACED] = max(0, appearances - faced_by_others)


def _lacks_batters_faced(sheet: Scoresheet, side: Side) -> bool:
    return any(_FACED not in row.figures for row in sheet.rows(side, PITCHING))


def _prove(sheet: Scoresheet) -> Iterator[Mismatch]:
    for side in sheet.sides:
        batted_in = sheet.total(side, BATTING, "batted_in") or 0
        if batted_in > side.score:
            text = f"The runs batted in come to {batted_in}, but {side.name} scored {side.score}."
            yield Mismatch(side.team_id, BATTING, text, ("batted_in",))
        if sheet.rows(side, PITCHING):
            yield from _against_the_batters(sheet, side)
            yield from _decisions(sheet, side)
    yield from _innings(sheet)


def _against_the_batters(sheet: Scoresheet, side: Side) -> Iterator[Mismatch]:
    batters = sheet.other(side)
    if _FACED in sheet.known and _lacks_batters_faced(sheet, side):
        text = "A pitcher has no BF. Type it, or press ? in that column to leave it unknown."
        yield Mismatch(side.team_id, PITCHING, text, (_FACED,))
        return
    for key, batters_key in _SEEN_FROM_BOTH_SIDES.items():
        allowed = sheet.total(side, PITCHING, key)
        made = sheet.total(batters, BATTING, batters_key)
        if allowed is not None and made is not None and allowed != made:
            meaning = sheet.columns[key].meaning
            text = f"The pitchers' {meaning} come to {allowed}, but the batters of {batters.name} have {made}."
            yield Mismatch(side.team_id, PITCHING, text, (key,))


def _decisions(sheet: Scoresheet, side: Side) -> Iterator[Mismatch]:
    lead = side.score - sheet.other(side).score
    if lead > 0:
        outcome = f"{side.name} won"
    elif lead < 0:
        outcome = f"{side.name} lost"
    else:
        outcome = "It was a tie"
    for key, is_due in ((_WINS, lead > 0), (_LOSSES, lead < 0), (_SAVES, lead > 0)):
        given = sheet.total(side, PITCHING, key)
        letter = sheet.columns[key].letter
        if given and not is_due:
            yield Mismatch(side.team_id, PITCHING, f"{outcome}, so no pitcher here gets the {letter}.", (key,))
        elif given and given > 1:
            yield Mismatch(side.team_id, PITCHING, f"Only one pitcher gets the {letter}.", (key,))
        elif given == 0 and is_due and key != _SAVES:
            yield Mismatch(side.team_id, PITCHING, f"{outcome}: press {letter} on one pitcher's line.", (key,))
    for row in sheet.rows(side, PITCHING):
        if row.figures.get(_SAVES) and (row.figures.get(_WINS) or row.figures.get("pitching_starts")):
            text = f"{sheet.name(row)} cannot have the save, which goes to a reliever who is not the winner."
            yield Mismatch(side.team_id, PITCHING, text, (_SAVES,), row.player_id)


def _innings(sheet: Scoresheet) -> Iterator[Mismatch]:
    first, second = sheet.sides
    first_outs = sheet.total(first, PITCHING, _OUTS)
    second_outs = sheet.total(second, PITCHING, _OUTS)
    if first_outs is not None and second_outs is not None and abs(first_outs - second_outs) > 3:
        innings = sheet.columns[_OUTS].text
        text = (
            f"The pitchers' innings come to {innings(second_outs)}, but those of {first.name} to "
            f"{innings(first_outs)}. They can differ by one at most."
        )
        yield Mismatch(second.team_id, PITCHING, text, (_OUTS,))


FORM = LineForm(
    (_BATTING, _PITCHING),
    _derive,
    _prove,
    how_to_keep_plays="To keep them, correct the play itself in the game's play-by-play: the score follows.",
)
