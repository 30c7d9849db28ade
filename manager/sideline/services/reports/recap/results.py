"""The games: how each followed team fared, the pick of the rest, and the turning points."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, takewhile

from sideline.rules.season.fixtures import Fixture
from sideline.rules.season.standings import Record, bracket
from sideline.rules.wording import listed
from sideline.services.reports.links import Link
from sideline.services.reports.recap.desk import Desk, Played, item
from sideline.services.reports.recap.items import NewsItem
from sideline.services.sports.news import GameStory, capital, spelled
from sideline.services.sports.registry import plugin_for

_MOST_REPLAYED = 3
_MOST_GAMES_IN_A_RUN = 7
_MOST_RUNS_LISTED = 5  # of a team's games against one opponent
_MOST_ELSEWHERE = 15  # a day of a 30-team league
_LONG_STREAK = 3
_COMEBACK = 2


def _by_interest(desk: Desk) -> list[Played]:
    """Returns the games with the one most worth telling first. It goes by scores, so nothing is replayed."""

    def interest(game: Played) -> tuple[object, ...]:
        occasion = (game.is_at_table, game.is_playoff, desk.follows(*game.team_ids), game.fixture is not None)
        has_plays = game.fixture is None or game.fixture.has_box_score
        if game.is_playoff or game.verdict:
            return occasion, has_plays, (), game.day
        is_won = game.margin > 0 and desk.follows(game.team_ids[game.winner])
        closeness = -game.margin if game.margin else -2
        return occasion, has_plays, (is_won, closeness, sum(game.scores)), game.day

    return sorted(desk.games, key=interest, reverse=True)


def game_news(desk: Desk) -> Iterator[NewsItem]:
    ranked = _by_interest(desk)
    listed_games: set[int] = set()  # by fixture: those that a followed team's results have told
    by_team = {
        team_id: [game for game in desk.games if game.fixture and team_id in game.team_ids] for team_id in desk.followed
    }
    best_first = sorted(by_team, key=lambda team_id: -_record(team_id, by_team[team_id]).lead)
    for place, team_id in enumerate(best_first):
        own = by_team[team_id]
        if len(own) > 1:
            yield _form(desk, team_id, own, 90 - place)
            yield from _runs_of_games(desk, team_id, [game for game in own if game.fixture_id not in listed_games])
            listed_games.update(game.fixture_id for game in own)
    others = [game for game in desk.games if game.fixture_id not in listed_games]
    featured = ranked[:1] + [game for game in ranked[1:_MOST_REPLAYED] if game.is_at_table]
    for game in sorted(featured, key=desk.games.index):
        story = _story(desk, game)
        links = _links(game, story)
        is_lead = game is ranked[0] and not listed_games
        if is_lead:
            yield item("lead", 90, _result(desk, game, story), links, _headline(desk, game, story))
        if story.feat:
            yield _feat(desk, game, story, is_lead=is_lead)
        if is_lead and story.turning_point:
            # Among other results it stays beside its own.
            is_alone = not any(other.is_at_table or desk.follows(*other.team_ids) for other in ranked[1:])
            is_alone = is_alone and not desk.leads_with_unfinished
            yield item("turning point" if is_alone else "lead", 78, story.turning_point, links)
        elif story.turning_point:
            text = f"{_result(desk, game, story)}. {story.turning_point}"
            yield item("turning point", 78 if game is ranked[0] else 60, text, links)
        if is_lead or story.turning_point:
            others = [other for other in others if other is not game]
    yield from _the_rest(desk, others)


def _feat(desk: Desk, game: Played, story: GameStory, *, is_lead: bool) -> NewsItem:
    """It follows the lead, unless that is another game's or a whole week's, when it comes first."""
    links = _links(game, story)
    if is_lead:
        return item("lead", 89, story.feat, links)
    text = f"{story.feat} against {game.teams[1 - game.winner]}{desk.on(game.day)}"
    return item("lead", 93, text if game.fixture else f"In a friendly, {text}", links, story.feat_headline)


def _story(desk: Desk, game: Played) -> GameStory:
    if game.fixture and not game.fixture.has_box_score:
        return GameStory()
    return plugin_for(desk.sport).tell_game(desk.store, game.source, desk.words)


def _links(game: Played, story: GameStory) -> list[Link]:
    return [*game.links(), *(Link("player", player_id, name) for player_id, name in story.names)]


def _is_rout(game: Played) -> bool:
    return game.margin >= 5 and max(game.scores) >= 2 * min(game.scores)


def _headline(desk: Desk, game: Played, story: GameStory) -> str:
    if game.verdict:
        return game.verdict
    if story.feat:
        return story.feat_headline
    parts = {"winner": game.teams[game.winner], "loser": game.teams[1 - game.winner]}
    pick = desk.words.pick
    if not game.margin:
        return pick("Nothing between {winner} and {loser}", "{winner} and {loser} finish level", **parts)
    if story.deficit >= _COMEBACK:
        return pick("{winner} rally past {loser}", "{winner} come back to beat {loser}", **parts)
    if _is_rout(game):
        return pick("{winner} rout {loser}", "{winner} run away from {loser}", "{winner} overwhelm {loser}", **parts)
    if not min(game.scores):
        return pick("{winner} shut out {loser}", "{winner} blank {loser}", **parts)
    if game.margin == 1:
        return pick("{winner} edge {loser}", "{winner} squeeze past {loser}", "{winner} pip {loser}", **parts)
    return pick("{winner} see off {loser}", "{winner} too strong for {loser}", "{winner} down {loser}", **parts)


def _result(desk: Desk, game: Played, story: GameStory) -> str:
    """Returns a game's result as a sentence without its full stop."""
    when = desk.on(game.day)
    if game.verdict:
        return f"{capital(when.strip())}, {game.verdict}" if when else game.verdict
    winner = game.teams[game.winner]
    loser = game.teams[1 - game.winner]
    if not game.margin:
        text = f"{winner} and {loser} {'drew' if desk.sport.allows_draws else 'tied'} {game.score}"
    elif story.deficit >= _COMEBACK:
        text = f"{winner} came from {spelled(story.deficit)} down to beat {loser} {game.score}"
    else:
        text = f"{winner} {_verb(desk, game)} {loser} {game.score}"
    if story.ending:
        text += f" {story.ending}"
    if game.fixture and game.is_playoff:
        text += f"{',' if story.ending else ''} in {playoff_game(desk, game.fixture)}"
    elif game.margin and game.fixture and not story.ending:
        text += " at home" if game.winner else desk.words.pick(" on the road", " away from home")
    if not game.fixture:
        return f"In a friendly{when}, {text}"
    return f"{capital(when.strip())}, {text}" if when else text


def playoff_game(desk: Desk, fixture: Fixture) -> str:
    """Returns "game two of the final"."""
    season = desk.campaign.seasons[fixture.season - 1]
    games = [game for game in desk.store.fixtures.playoffs_of(fixture.season) if game.series == fixture.series]
    title = f"the {bracket(season, games)[fixture.series or 0].title.lower()}"
    return f"game {spelled(games.index(fixture) + 1)} of {title}" if season.best_of > 1 else title


def _verb(desk: Desk, game: Played) -> str:
    if _is_rout(game):
        return desk.words.pick("thrashed", "swept aside", "hammered")
    if game.margin == 1:
        return desk.words.pick("beat", "got past", "nosed out")
    return desk.words.pick("beat", "defeated", "got the better of")


def _record(team_id: int, games: list[Played]) -> Record:
    record = Record(team_id)
    for game in games:
        side = game.team_ids.index(team_id)
        record.add_game(game.scores[side], game.scores[1 - side])
    return record


def _tally(desk: Desk, record: Record) -> str:
    """Returns "won four of six games", to follow a team's name."""
    games = record.wins + record.losses + record.draws
    drew = "drew" if desk.sport.allows_draws else "tied"
    counts = {"won": record.wins, drew: record.draws, "lost": record.losses}
    for verb, number in counts.items():
        if number == games:
            return f"{verb} {'both' if games == 2 else 'all ' + spelled(games)} games"
    if record.draws or not record.lead:
        return listed(f"{verb} {spelled(number)}" for verb, number in counts.items() if number)
    verb = "won" if record.lead > 0 else "lost"
    return f"{verb} {spelled(counts[verb])} of {spelled(games)} games"


def _form(desk: Desk, team_id: int, games: list[Played], weight: int) -> NewsItem:
    record = _record(team_id, games)
    team = desk.teams[team_id]
    unit = desk.sport.history.score_words
    scoring = desk.words.pick(
        "scoring {scored} and allowing {allowed}",
        "with {scored} for and {allowed} against",
        scored=f"{spelled(record.scored)} {unit.removesuffix('s') if record.scored == 1 else unit}",
        allowed=spelled(record.allowed) if record.allowed else "none",
    )
    text = f"{team} {_tally(desk, record)}, {scoring}."
    last = games[-1].lead_of(team_id)
    streak = len(list(takewhile(lambda game: game.lead_of(team_id) * last > 0, reversed(games))))
    if _LONG_STREAK <= streak < len(games):
        text += f" They {'won' if last > 0 else 'lost'} the last {spelled(streak)}."
    return item("lead", weight, text, desk.team_links(team_id), _form_headline(desk, team, record))


def _form_headline(desk: Desk, team: str, record: Record) -> str:
    games = record.wins + record.losses + record.draws
    parts = {"team": team, "games": spelled(games), "wins": spelled(record.wins), "losses": spelled(record.losses)}
    pick = desk.words.pick
    if record.wins == games:
        return pick("{team} win {games} in a row", "{team} make it {games} out of {games}", **parts)
    if record.losses == games:
        return pick("{team} lose {games} in a row", "No joy for {team}", **parts)
    if record.lead > 0:
        return pick("{team} take {wins} of {games}", "{team} win {wins} of {games}", **parts)
    if record.lead < 0:
        return pick("{team} drop {losses} of {games}", "Hard going for {team}", **parts)
    return pick("{team} break even", "Honours even for {team}", "{team} tread water", **parts)


def _runs_of_games(desk: Desk, team_id: int, games: list[Played]) -> Iterator[NewsItem]:
    """Yields a line for each of a team's latest runs of games against one opponent."""
    runs = [list(run) for _, run in groupby(games, key=lambda game: (set(game.team_ids), game.is_playoff))]
    runs = [run[-_MOST_GAMES_IN_A_RUN:] for run in runs[-_MOST_RUNS_LISTED:]]
    for place, run in enumerate(runs):
        links = []
        outcomes = []
        for game in run:
            side = game.team_ids.index(team_id)
            score = f"{game.scores[side]}–{game.scores[1 - side]}"
            lead = game.lead_of(team_id)
            verb = "drew" if desk.sport.allows_draws else "tied"
            if lead:
                verb = "won" if lead > 0 else "lost"
            outcomes.append((verb, score))
            links += game.links(score)
        told = ", ".join(
            f"{verb} {listed(score for _, score in same)}" for verb, same in groupby(outcomes, key=lambda pair: pair[0])
        )
        side = run[0].team_ids.index(team_id)
        is_away = all(game.team_ids[0] == team_id for game in run)
        days = desk.dates_of(run[0].day, run[-1].day)
        who = f"{run[0].teams[side]} " if len(desk.followed) > 1 else ""
        text = f"{days}, {who}{'at' if is_away else 'v'} {run[0].teams[1 - side]}: {told}"
        yield item("results", 66 - 3 * (len(runs) - place), text, links)


def _the_rest(desk: Desk, games: list[Played]) -> Iterator[NewsItem]:
    singled_out = [game for game in games if game.is_at_table or desk.follows(*game.team_ids)][-_MOST_RUNS_LISTED:]
    for game in singled_out:
        yield item("results", 64, _result(desk, game, GameStory()), game.links())
    rest = [game for game in games if game.fixture and game not in singled_out]
    is_one_round = len({game.day for game in rest}) == 1 and len(rest) <= _MOST_ELSEWHERE
    if len(rest) <= 2 and len({game.day for game in rest}) == len(rest):
        for game in rest:
            yield item("elsewhere", 36, _result(desk, game, GameStory()), game.links())
    elif is_one_round or len(rest) <= _MOST_RUNS_LISTED:
        scores = [f"{game.teams[game.winner]} {game.score} {game.teams[1 - game.winner]}" for game in rest]
        yield item(
            "elsewhere", 36, f"Other scores: {'; '.join(scores)}", (link for game in rest for link in game.links())
        )
    else:
        yield from _round_up(desk, rest)


def _round_up(desk: Desk, rest: list[Played]) -> Iterator[NewsItem]:
    """Tells of the best and the worst records, and the widest margin, among too many games to list."""
    by_team = defaultdict(list)
    for game in desk.games:
        for team_id in game.team_ids:
            if game.fixture and team_id in desk.teams and not desk.follows(team_id):
                by_team[team_id].append(game)
    records = [_record(team_id, games) for team_id, games in by_team.items() if len(games) > 1]
    records.sort(key=lambda record: (-record.lead, record.allowed - record.scored, record.team_id))
    if records and records[0].lead > 0:
        best = records[0]
        worst = records[-1]
        text = f"{desk.teams[best.team_id]} {_tally(desk, best)}"
        if worst.lead < 0:
            text += f", while {desk.teams[worst.team_id]} {_tally(desk, worst).removesuffix(' games')}"
        links = desk.team_links(best.team_id, worst.team_id)
        if desk.followed:
            yield item("elsewhere", 46, text, links)
        else:
            yield item("lead", 92, text, links, _form_headline(desk, desk.teams[best.team_id], best))
    widest = max(rest, key=lambda game: (game.margin, game.day))
    if _is_rout(widest):
        yield item("elsewhere", 26, _result(desk, widest, GameStory()), widest.links())
