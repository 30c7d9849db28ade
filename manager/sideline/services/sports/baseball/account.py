"""A baseball game for the league site: the newspaper's box score, the scoring plays and the play-by-play."""

from collections.abc import Iterable

from sideline.rules.baseball import newspaper, play_by_play
from sideline.rules.baseball.game import Game
from sideline.rules.baseball.scorecard import scorecard_of
from sideline.rules.season.fixtures import Fixture
from sideline.services.engine.command import Store
from sideline.services.sports.accounts import Account, AccountLine, AccountTable, Chapter, Heading, Moment, SideAccount
from sideline.services.sports.baseball import kept_games, win_chance

_MEANINGS = newspaper.MEANINGS | {
    "2B": "Doubles",
    "3B": "Triples",
    "SB": "Stolen bases",
    "CS": "Caught stealing",
    "SH": "Sacrifice bunts",
    "SF": "Sacrifice flies",
    "GDP": "Grounded into a double play",
    "HBP": "Hit by pitch",
    "LOB": "Left on base",
    "WP": "Wild pitches",
}


def account_of(store: Store, fixture: Fixture, *, with_every_play: bool) -> Account | None:
    game = kept_games.find(store, kept_games.GameRef(fixture.id))
    if game is None:
        return None
    box = newspaper.newspaper_box(game)
    headings, *line_scores = box.line_score
    sides = [
        SideAccount(side.team_id, _tables(team), _notes(team), line_score[1:])
        for side, team, line_score in zip(game.sides, box.teams, line_scores, strict=True)
    ]
    account = Account(game.names, sides, _headings(headings[1:]), "Scoring plays", _scoring(game), remark=box.remark)
    if not with_every_play:
        return account
    chances = win_chance.course(scorecard_of(game)) if game.has_every_play else ()
    return account._replace(chapters=_chapters(game), chances=chances)


def _headings(titles: Iterable[str]) -> list[Heading]:
    return [(title, _MEANINGS.get(title, "")) for title in titles]


def _tables(team: newspaper.TeamBox) -> list[AccountTable]:
    hitters = [AccountLine(*line) for line in team.hitters]
    pitchers = [AccountLine(*line) for line in team.pitchers]
    return [
        AccountTable("Batting", _headings(newspaper.BATTING_TITLES), hitters, team.totals),
        AccountTable("Pitching", _headings(newspaper.PITCHING_TITLES), pitchers),
    ]


def _notes(team: newspaper.TeamBox) -> list[tuple[Heading, str]]:
    return [((note.title, _MEANINGS.get(note.title, "")), note.sentence) for note in team.notes]


def _scoring(game: Game) -> list[Moment]:
    return [Moment(play.text, play.when, play.score, play.team_id) for play in play_by_play.scoring_plays(game)]


def _chapters(game: Game) -> list[Chapter]:
    return [Chapter(half.title, [_moment(row) for row in half.rows]) for half in play_by_play.half_innings(game)]


def _moment(row: play_by_play.PlayRow) -> Moment:
    return Moment(row.text, row.mark, row.score, details=tuple(detail.in_words for detail in row.details))
