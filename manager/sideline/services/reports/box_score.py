"""What each player did in one scheduled game, and who was hurt in it."""

from typing import NamedTuple

from sideline.rules.season.fixtures import Fixture
from sideline.services.engine.command import Store
from sideline.services.league.archives import players_in, team_names_in
from sideline.services.reports.statistics import game_headings


class BoxLine(NamedTuple):
    player_id: int
    name: str
    team_id: int
    team: str
    figures: tuple[int | None, ...]  # one under each of the box score's titles; None was never recorded

    @property
    def texts(self) -> list[str]:
        return ["–" if figure is None else str(figure) for figure in self.figures]


class BoxScore(NamedTuple):
    score: str
    titles: tuple[str, ...]
    lines: tuple[BoxLine, ...]
    hurt: tuple[str, ...]  # each player's name, with the injury


def final_score(store: Store, fixture: Fixture) -> str:
    """Returns the score in words, the away team first: "Herons 3, Otters 2"."""
    names = team_names_in(store, fixture.season)
    return f"{names[fixture.away_id]} {fixture.away_score}, {names[fixture.home_id]} {fixture.home_score}"


def box_score(store: Store, fixture: Fixture) -> BoxScore:
    """Returns a played game's box score. One of which only the score was typed has no lines."""
    headings = game_headings(store.campaign.sport)
    teams = team_names_in(store, fixture.season)
    box = store.boxes.of_fixture(fixture.id)
    stored = box.lines if box else ()
    unknown = box.unknown_of(store.campaign.sport.statistics) if box else ()
    injuries = store.injuries.from_game(fixture.id)
    player_ids = [line.player_id for line in stored] + [injury.player_id for injury in injuries]
    names = {player.id: player.name for player in players_in(store, fixture.season, player_ids).values()}
    lines = []
    for line in stored:
        name = names.get(line.player_id, "Stand-in" if line.player_id < 0 else "Former player")
        figures = tuple(None if heading.key in unknown else line.figures.get(heading.key, 0) for heading in headings)
        lines.append(BoxLine(line.player_id, name, line.team_id, teams[line.team_id], figures))
    return BoxScore(
        score=final_score(store, fixture),
        titles=tuple(heading.title for heading in headings),
        lines=tuple(lines),
        hurt=tuple(f"{names[injury.player_id]} ({injury.title})" for injury in injuries),
    )
