"""A Tlachtli match for the league site: its goals, its pilots' figures and its story, round by round."""

from itertools import groupby
from operator import attrgetter

from sideline.rules.season.fixtures import Fixture
from sideline.rules.tlachtli.art.picture import board_svg
from sideline.rules.tlachtli.court import parse_court
from sideline.services.engine.command import Store
from sideline.services.league.crests import Sides
from sideline.services.sports.accounts import Account, AccountLine, AccountTable, Chapter, Moment, SideAccount
from sideline.services.sports.tlachtli import kept_matches
from sideline.services.sports.tlachtli.match_story import MEANINGS, FigureTable, Goal, MatchStory, kits_of, story_of


def account_of(store: Store, fixture: Fixture, *, with_every_play: bool) -> Account | None:
    kept = kept_matches.find(store, fixture)
    if kept is None:
        return None
    story = story_of(store, kept.match, kept.steps)
    team_ids = (fixture.away_id, fixture.home_id)
    if story.match.board.teams[0] == fixture.home_id:
        team_ids = (fixture.home_id, fixture.away_id)
    goals = [
        Moment(goal.scorer, f"Round {goal.round}", goal.score, team_ids[goal.side], [story.steps[goal.at].text])
        for goal in story.goals
    ]
    account = Account(
        players={player_id: pilot.name for player_id, pilot in story.match.figures.items()},
        sides=[
            SideAccount(team_id, [_table(table, side) for table in story.tables])
            for side, team_id in enumerate(team_ids)
        ],
        scoring_title="Goals",
        scoring=goals,
        comparisons=story.comparisons,
        hurt=(*story.injuries, *story.changes),
        remark=story.occasion.partition(" · ")[2],
    )
    if not with_every_play:
        return account
    if story.goals and (fixture.how == "played" or fixture.is_playoff):  # a picture takes 400 kB
        last = story.goals[-1]
        caption = f"Before the last goal, in round {last.round}"
        account = account._replace(picture=_position_before(story, last), caption=caption)
    return account._replace(chapters=_rounds(story))


def _position_before(story: MatchStory, goal: Goal) -> str:
    at = goal.at - 1
    kits = kits_of(Sides(story.colours, story.looks))
    court = parse_court(story.match.court)
    return board_svg(court, story.steps[at].board, story.tokens_at(at), kits, acting=goal.player_id)


def _table(table: FigureTable, side: int) -> AccountTable:
    lines = [
        AccountLine(line.player_id, line.name, line.number, [str(figure) for figure in line.figures])
        for line in table.lines
        if line.side == side
    ]
    columns = [(title, MEANINGS.get(title, "")) for title in table.columns]
    return AccountTable(table.title, columns, lines, [str(total) for total in table.totals(side)])


def _rounds(story: MatchStory) -> list[Chapter]:
    chapters = []
    for number, steps in groupby(story.steps, key=attrgetter("round")):
        moments = []
        for step in steps:
            score = " : ".join(map(str, step.board.score)) if step.is_goal else ""
            moments.append(Moment(step.text, score=score, details=[step.dice] if step.dice else []))
        chapters.append(Chapter(f"Round {number}", moments))
    return chapters
