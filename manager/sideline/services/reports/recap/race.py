"""The standings and the playoffs as they stood when a recap's days ended, and the next game."""

from collections.abc import Iterator
from datetime import date

from sideline.rules.season import standings as rules
from sideline.rules.season.fixtures import Fixture
from sideline.rules.season.standings import Record, Series
from sideline.rules.wording import WEEKDAYS, listed
from sideline.services.league.archives import season_teams, team_names_in
from sideline.services.league.results import is_at_the_table
from sideline.services.league.upcoming import games_of
from sideline.services.reports.links import Link
from sideline.services.reports.recap.desk import Desk, a_few, background, item
from sideline.services.reports.recap.items import NewsItem, Section, TableRow
from sideline.services.reports.recap.results import playoff_game
from sideline.services.sports.news import sentence, some, spelled, spelled_ordinal
from sideline.services.sports.registry import plugin_for

_MOST_SERIES = 4
_MOST_ROWS = 6


def race_news(desk: Desk) -> Iterator[NewsItem]:
    if desk.scope.row_id:
        return
    first_season = desk.campaign.season_on(desk.scope.first).number
    if first_season < desk.season.number and not desk.scope.is_one_game:
        yield from _playoffs(desk, desk.season.number - 1, only_the_final=True)
    if desk.season.number > 1 and desk.scope.holds(desk.season.start) and not desk.scope.is_one_game:
        number = desk.season.number
        text = f"Season {number} began{desk.on(desk.season.start)}"
        if desk.games:
            yield item("standings", 57, text)
        else:
            yield item("lead", 82, text, (), f"Season {number} begins")
    played = _played(desk, desk.season.number)
    if any(fixture.is_playoff for fixture in played):
        yield from _playoffs(desk, desk.season.number)
    elif played:
        yield from _draw(desk)
        yield from _standings(desk, played)


def _played(desk: Desk, season: int) -> list[Fixture]:
    scope = desk.scope
    played = [fixture for fixture in games_of(desk.store, season) if fixture.is_played and fixture.day <= scope.last]
    if not scope.fixture_id:
        return played
    # The second game of a doubleheader had not been played yet.
    game = desk.store.fixtures.get(scope.fixture_id)
    return [
        fixture
        for fixture in played
        if not (fixture.day == game.day and fixture.id > game.id and set(fixture.teams) & set(game.teams))
    ]


def _ranked(desk: Desk, played: list[Fixture]) -> list[Record]:
    results = [(game.home_id, game.away_id, game.home_score or 0, game.away_score or 0) for game in played]
    names = season_teams(desk.store, desk.season.number)
    return rules.standings(names, results, counts_draws=desk.sport.allows_draws)


def _tables(desk: Desk, played: list[Fixture]) -> dict[str, list[Record]]:
    """Returns each division's table. One with no name is the league's."""
    records = _ranked(desk, played)
    tables = {name: [record for record in records if record.team_id in ids] for name, ids in desk.season.divisions}
    return {name: table for name, table in tables.items() if table} or {"": records}


def table_rows(desk: Desk) -> tuple[TableRow, ...]:
    """Returns the top of the first followed team's table, and that team wherever it stands."""
    played = [] if desk.scope.row_id else _played(desk, desk.season.number)
    if not played or any(fixture.is_playoff for fixture in played):
        return ()
    tables = _tables(desk, played).values()
    ours = (table for table in tables if desk.follows(*(record.team_id for record in table)))
    table = next(ours, None) or _ranked(desk, played)
    rows = [
        TableRow(place, record.team_id, desk.teams[record.team_id], record.text, desk.follows(record.team_id))
        for place, record in enumerate(table, 1)
    ]
    return tuple(sorted(sorted(rows, key=lambda row: not row.is_followed)[:_MOST_ROWS]))


def _games(number: float) -> str:
    whole = int(number)
    if number == whole:
        return some(whole, "game")
    return f"{whole}½ games" if whole else "half a game"


def _standings(desk: Desk, played: list[Fixture]) -> Iterator[NewsItem]:
    tables = _tables(desk, played)
    earlier = [fixture for fixture in played if fixture.day < desk.scope.first]
    tables_before = _tables(desk, earlier) if earlier and not desk.scope.is_one_game else {}
    is_over = len(played) == sum(not fixture.is_playoff for fixture in games_of(desk.store, desk.season.number))
    if played[-1].how == "imported":
        is_over = False  # event files bring no games to come, however many there are
    others = []
    for division, table in tables.items():
        where = f" in {division}" if division else ""
        ours = [record for record in table if desk.follows(record.team_id)]
        links = desk.team_links(*(record.team_id for record in table))
        if ours or len(tables) == 1:
            sentences = [_top(desk, table, where, is_over=is_over)]
            before = [record.team_id for record in tables_before.get(division, ())]
            below = [record for record in ours if record is not table[0] and (is_over or record.text != table[0].text)]
            sentences += [_place(desk, table, record, before, is_over=is_over) for record in below]
            yield item("standings", 65, " ".join(sentences), links)
        else:
            others.append((division, table[0]))
    if others and not desk.team_id and not desk.scope.is_one_game:
        leaders = listed(f"{desk.teams[record.team_id]} ({division}, {record.text})" for division, record in others[:8])
        opening = "Top of the other divisions" if len(others) < len(tables) else "Top of the divisions"
        links = desk.team_links(*(record.team_id for _, record in others))
        yield item("standings", 35 if desk.followed else 65, f"{opening}: {leaders}", links)


def _top(desk: Desk, table: list[Record], where: str, *, is_over: bool) -> str:
    leader = table[0]
    ours_first = sorted(table, key=lambda record: not desk.follows(record.team_id))
    level = [desk.teams[record.team_id] for record in ours_first if record.text == leader.text]
    if len(level) > 1 and not is_over:
        return f"{a_few(level, 3)} share first place{where} at {leader.text}."
    parts = {"team": desk.teams[leader.team_id], "where": where, "record": leader.text}
    if is_over:
        text = desk.words.pick(
            "{team} finished top{where} at {record}", "{team} finished first{where} at {record}", **parts
        )
    else:
        text = desk.words.pick("{team} lead{where} at {record}", "{team} are top{where} at {record}", **parts)
    if len(table) == 1 or desk.follows(table[1].team_id):
        return f"{text}."
    second = desk.teams[table[1].team_id]
    if gap := table[1].games_behind(leader):
        return sentence(f"{text}, {_games(gap)} clear of {second}")
    if table[1].text == leader.text:
        return sentence(f"{text}, level with {second}")
    return f"{text}, with {second} next at {table[1].text}."


def _place(desk: Desk, table: list[Record], record: Record, before: list[int], *, is_over: bool) -> str:
    place = table.index(record) + 1
    old_place = before.index(record.team_id) + 1 if record.team_id in before else place
    verb = "finished" if is_over else "are"
    level_places = [number for number, other in enumerate(table, 1) if other.text == record.text]
    if old_place not in level_places and not is_over:  # a change of tie-break alone is no climb
        verb = "climbed to" if place < old_place else "slipped to"
    text = f"{desk.teams[record.team_id]} {verb} {spelled_ordinal(place)} at {record.text}"
    if gap := record.games_behind(table[0]):
        text += f", {_games(gap)} {desk.words.pick('back', 'behind')}"
        if level := [desk.teams[other.team_id] for other in table if other is not record and other.text == record.text]:
            text += f" and level with {a_few(level, 2)}"
        return sentence(text)
    return f"{text}, behind on the tie-break." if record.share == table[0].share else f"{text}."


def _playoffs(desk: Desk, season: int, *, only_the_final: bool = False) -> Iterator[NewsItem]:
    played = _played(desk, season)
    every_series = rules.bracket(desk.campaign.seasons[season - 1], played)
    if not every_series:
        return
    names = team_names_in(desk.store, season)
    in_the_news = {game.fixture.series for game in desk.games if game.fixture and game.season == season}
    final = every_series[-1]
    last_day = max((fixture.day for fixture in played if fixture.series == final.number), default=None)
    if final.winner and (final.number in in_the_news or not desk.scope.is_one_game):
        is_fresh = desk.scope.holds(last_day)
        if is_fresh or not only_the_final:
            yield _champions(desk, final, names, season, is_fresh=is_fresh)
    told = [
        series
        for series in every_series
        if series.number in in_the_news and not (series is final and final.winner) and not only_the_final
    ]
    told.sort(key=lambda series: desk.follows(*series.teams))
    for series in sorted(told[-_MOST_SERIES:], key=lambda series: series.number):
        yield _series(desk, series, names)


def _sides(series: Series, names: dict[int, str]) -> tuple[Link, Link]:
    """Returns the team that is ahead, and then the other."""
    higher, lower = (Link("team", team_id or 0, names[team_id or 0]) for team_id in series.teams)
    return (higher, lower) if series.wins[0] >= series.wins[1] else (lower, higher)


def _tally(series: Series) -> str:
    """A series of one game has no tally to tell."""
    return f" {max(series.wins)}–{min(series.wins)}" if sum(series.wins) > 1 or not series.winner else ""


def _champions(desk: Desk, final: Series, names: dict[int, str], season: int, *, is_fresh: bool) -> NewsItem:
    winner, loser = _sides(final, names)
    text = f"{winner.name} are the champions of season {season}, after beating {loser.name}{_tally(final)} in the final"
    if desk.scope.is_one_game:  # its result has named the opponents
        text = f"{winner.name} are the champions of season {season}"
        if tally := _tally(final):
            text += f", taking the series{tally}"
    if not is_fresh:
        return item("playoffs", 40, text, (winner, loser))
    headline = desk.words.pick("{team} are the champions", "{team} take the title", team=winner.name)
    if not desk.covers(*final.teams):
        return item("playoffs", 66, text, (winner, loser), headline)
    return item("lead", 100, text, (winner, loser), headline)


def _series(desk: Desk, series: Series, names: dict[int, str]) -> NewsItem:
    ahead, behind = _sides(series, names)
    title = series.title.lower()
    weight = 88 if desk.follows(*series.teams) else 63
    if series.winner:
        text = f"{ahead.name} knocked out {behind.name}{_tally(series)} in the {title}"
        if desk.scope.is_one_game and not _tally(series):
            text = f"{ahead.name} go through, and {behind.name} are out"
        weight += 5 if series.title == "Semi-final" else 4
        return item("playoffs", weight, text, (ahead, behind), f"{ahead.name} knock out {behind.name}")
    if series.wins[0] == series.wins[1]:
        state = f"{ahead.name} and {behind.name} are level at{_tally(series)} in the {title}"
    else:
        state = f"{ahead.name} lead {behind.name}{_tally(series)} in the {title}"
    text = f"{state}, a best of {spelled(desk.season.best_of)}"
    if desk.scope.is_one_game:
        return item("playoffs", weight, text, (ahead, behind))
    return item("playoffs", weight + 3, text, (ahead, behind), state)  # a series matters more than a team's form


def _draw(desk: Desk) -> Iterator[NewsItem]:
    """Tells who meets whom, between the seeding and the first playoff game."""
    if desk.scope.is_one_game or desk.scope.last != desk.campaign.today:
        return
    drawn = [series for series in rules.bracket(desk.season, []) if all(series.teams)]
    drawn.sort(key=lambda series: not desk.follows(*series.teams))
    if drawn:
        pairs = [" v ".join(desk.teams[team_id or 0] for team_id in series.teams) for series in drawn]
        links = desk.team_links(*(team_id for series in drawn for team_id in series.teams))
        text = f"The playoffs open with {a_few(pairs, _MOST_SERIES)}"
        yield item("playoffs", 91, text, links, "The playoffs are set")


def unfinished_news(desk: Desk) -> Iterator[NewsItem]:
    """An evening often ends in the middle of a game."""
    weight = 95 if desk.leads_with_unfinished else 85
    # After another game's result, it would seem to own that game's turning point and scorers.
    section: Section = "next" if desk.games and not desk.leads_with_unfinished else "lead"
    for row_id, fixture in desk.under_way.items():
        so_far = plugin_for(desk.sport).game_so_far(desk.store, row_id)
        if not so_far:
            continue
        ahead, behind = sorted((fixture.away_id, fixture.home_id), key=lambda team_id: -so_far.scores[team_id])
        score = f"{so_far.scores[ahead]}–{so_far.scores[behind]}"
        if so_far.scores[ahead] == so_far.scores[behind]:
            state = f"{desk.teams[ahead]} and {desk.teams[behind]} are level"
            text = f"{state} at {score}"
        else:
            state = f"{desk.teams[ahead]} lead {desk.teams[behind]}"
            text = f"{state} {score}"
        text = f"Still to be finished: {text} in {so_far.when}. {so_far.scorers}".strip()
        links = [*desk.team_links(*fixture.teams), *(Link("player", key, name) for key, name in so_far.names)]
        yield item(section, weight, text, links, state)


def next_news(desk: Desk) -> Iterator[NewsItem]:
    """A recap of days gone by has no next game, since that has been played."""
    store = desk.store
    if not _is_up_to_date(desk):
        return
    team_ids = desk.followed
    if desk.scope.is_one_game:
        team_ids = [team.id for team in store.teams.all() if team.at_table and desk.follows(team.id)] or team_ids
    coming = dict.fromkeys(filter(None, map(store.fixtures.next_for, team_ids)))
    for place, fixture in enumerate(coming):
        if is_at_the_table(store, fixture):
            continue
        parts = {
            "home": desk.teams[fixture.home_id],
            "away": desk.teams[fixture.away_id],
            "day": _day(desk, fixture.day),
        }
        if fixture.home_id in team_ids:
            text = desk.words.pick("{home} host {away} on {day}", "{home} are at home to {away} on {day}", **parts)
        else:
            text = desk.words.pick("{away} visit {home} on {day}", "{away} travel to {home} on {day}", **parts)
        if fixture.is_playoff:
            text += f", in {playoff_game(desk, fixture)}"
        yield background("next", 69 - 15 * place, text, desk.team_links(*fixture.teams))


def _day(desk: Desk, day: date) -> str:
    day = max(day, desk.campaign.today)  # an overdue game is played today
    return f"{WEEKDAYS[day.weekday()]} {desk.date_of(day)}"


def _is_up_to_date(desk: Desk) -> bool:
    last = desk.scope.last
    if last == desk.campaign.today:
        return True
    if not desk.scope.is_one_game or desk.season.number < desk.campaign.season.number:
        return False
    return not any(game.day > last and desk.follows(*game.teams) for game in desk.store.fixtures.played_since(last))
