"""A scheduled game's lines as they are typed in from paper, or reopened to be mended."""

from collections.abc import Collection, Iterable, Iterator

from sideline.rules.refusal import Refusal, check_range, require
from sideline.rules.season.fixtures import Fixture, Line
from sideline.rules.sports import Sport
from sideline.rules.typed_lines import MOST, LineForm, Scoresheet, Section, Side, TypedLines, TypedRow, plain_form
from sideline.services.engine.command import Store
from sideline.services.league.archives import players_in, team_names_in
from sideline.services.league.results import GameResult


def form_of(sport: Sport) -> LineForm:
    if sport.load_line_form:
        return sport.load_line_form()
    return plain_form(sport.statistics, sport.score_statistic)


def saved_lines(store: Store, fixture: Fixture) -> TypedLines:
    """Returns the lines that a game has, however it was settled. They have no rows if it has none."""
    box = store.boxes.of_fixture(fixture.id)
    if box is None:
        return TypedLines()
    sport = store.campaign.sport
    return _as_typed(form_of(sport), box.lines, box.unknown_of(sport.statistics), fixture.starters)


def _as_typed(form: LineForm, lines: Iterable[Line], unknown: Collection[str], starters: Collection[int]) -> TypedLines:
    """Returns stored lines as they would be typed, so that they can be mended or proved."""
    rows = []
    for line in lines:
        places = [place for place, section in enumerate(form.sections) if _is_listed_in(section, line)]
        for place in places or [0]:
            known = [column for column in form.sections[place].columns if column.key not in unknown]
            figures = {column.key: line.figures.get(column.key, 0) for column in known}
            rows.append(TypedRow(line.team_id, place, line.player_id, figures))

    def order(row: TypedRow) -> tuple[int, bool]:
        is_starter = form.sections[row.section].first_needs_rest and row.player_id in starters
        return row.section, not is_starter

    columns = [column for section in form.sections for column in section.columns]
    known_groups = {column.group for column in columns if column.key not in unknown} - {""}
    not_kept = tuple(column.key for column in columns if column.key in unknown and column.group in known_groups)
    return TypedLines(tuple(sorted(rows, key=order)), not_kept)


def _is_listed_in(section: Section, line: Line) -> bool:
    return section.marker in line.figures or any(column.key in line.figures for column in section.columns)


def has_kept_plays(store: Store, fixture: Fixture) -> bool:
    return fixture.how == "played" or store.records.is_kept(fixture.id)


def player_names(store: Store, fixture: Fixture, typed: TypedLines) -> dict[int, str]:
    player_ids = {row.player_id for row in typed.rows if row.player_id}
    names = {player_id: "Stand-in" if player_id < 0 else "Former player" for player_id in player_ids}
    return names | {player.id: player.name for player in players_in(store, fixture.season, player_ids).values()}


def scoresheet(store: Store, fixture: Fixture, typed: TypedLines, home: int, away: int) -> Scoresheet:
    """Returns these lines beside this score, with the away side first."""
    teams = team_names_in(store, fixture.season)
    sides = (Side(fixture.away_id, teams[fixture.away_id], away), Side(fixture.home_id, teams[fixture.home_id], home))
    return Scoresheet(form_of(store.campaign.sport), typed, sides, player_names(store, fixture, typed))


def mismatches(sheet: Scoresheet) -> Iterator[str]:
    """Yields a sentence for each, which says whose lines it is in."""
    teams = {side.team_id: side.name for side in sheet.sides}
    for mismatch in sheet.mismatches():
        yield f"{teams[mismatch.team_id]}: {mismatch.text}"


def result_of(store: Store, fixture: Fixture, typed: TypedLines, home: int, away: int) -> GameResult:
    """Returns what these lines come to, and refuses any that disagree with the score or with each other."""
    _validate(store, fixture, typed)
    sheet = scoresheet(store, fixture, typed, home, away)
    if mismatch := next(mismatches(sheet), None):
        raise Refusal(mismatch)
    unknown = tuple(statistic.key for statistic in store.campaign.sport.statistics if statistic.key not in sheet.known)
    scores = {side.team_id: side.score for side in sheet.sides}
    return GameResult(scores, _lines(sheet), _starters(store, fixture, sheet), unknown=unknown)


def _lines(sheet: Scoresheet) -> tuple[Line, ...]:
    """Returns one line for each player, as it is stored."""
    by_player: dict[int, Line] = {}
    for row in sheet.all_rows:
        line = by_player.setdefault(row.player_id, Line(row.player_id, row.team_id, {}))
        line.figures.update((key, value) for key, value in row.figures.items() if value and key in sheet.known)
    return tuple(by_player.values())


def _validate(store: Store, fixture: Fixture, typed: TypedLines) -> None:
    sections = form_of(store.campaign.sport).sections
    # A stand-in, or a player whom format 1 removed, can stay in lines that are mended.
    already_listed = {line.player_id for line in store.boxes.of_game(fixture.id)}
    for row in typed.rows:
        require(row.team_id in fixture.teams, "A line is for a team that did not play in this game.")
        require(0 <= row.section < len(sections), "A line is of a kind that this sport does not have.")
        if row.player_id and row.player_id not in already_listed:
            store.players.get(row.player_id)
        columns = {column.key: column for column in sections[row.section].columns}
        for key, value in row.figures.items():
            require(key in columns, f"“{key}” cannot be typed on that line.")
            check_range(columns[key].title, value, 0, MOST)


def _starters(store: Store, fixture: Fixture, sheet: Scoresheet) -> tuple[int, ...]:
    """Returns the starters who were typed. A side with none keeps the one that the game was played with."""
    played_with = [] if fixture.how == "typed" else store.boxes.of_game(fixture.id)
    starters = []
    for side in sheet.sides:
        if starter := sheet.starter(side):
            starters.append(starter)
        else:
            own = [line.player_id for line in played_with if line.team_id == side.team_id]
            starters += [player_id for player_id in own if player_id in fixture.starters]
    return tuple(starters)
