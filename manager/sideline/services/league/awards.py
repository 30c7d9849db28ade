"""A season's awards: suggested from its statistics, and given only when the table says so."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from sideline.rules.history import AwardKind
from sideline.rules.honours import Award, parse_reason, parse_title
from sideline.rules.players import Player
from sideline.rules.refusal import Refusal, check_range
from sideline.rules.statistics import Figures
from sideline.rules.wording import fold
from sideline.services.engine.command import Action, Command, Store
from sideline.services.league import archives
from sideline.services.league.box_figures import Played, figures_in
from sideline.services.league.results import champion_of

SHORTLIST = 10


class Candidate(NamedTuple):
    player: Player  # with that season's name
    team_id: int
    reason: str  # ".331 AVG, 12 HR, 40 RBI"


def award_line(store: Store, kind: AwardKind | None, figures: Figures) -> str:
    """Returns the figures that speak for a player."""
    merit = kind.merit if kind and kind.merit else store.campaign.sport.history.main_merit(figures)
    table = merit.table
    if not table.lists(figures):
        return ""
    return table.line(figures) + (" in the playoffs" if kind and kind.among == "champions" else "")


def kind_of(store: Store, title: str) -> AwardKind | None:
    """Returns one of the sport's own awards, or None for one that the GM has added."""
    return next((kind for kind in store.campaign.sport.history.awards if fold(kind.title) == fold(title)), None)


class Ballot:
    """The candidates for one season's awards."""

    def __init__(self, store: Store, season: int) -> None:
        self._store = store
        self._season = check_range("The season", season, 1, store.campaign.season.number)
        self._facts = store.campaign.sport.history

    @cached_property
    def regular(self) -> dict[int, Played]:
        return figures_in(self._store, self._store.boxes.ids_of(self._season, playoffs=False))

    def candidates(self, kind: AwardKind, most: int = SHORTLIST) -> list[Candidate]:
        """Returns the best first. Nobody is suggested who did the team no good."""
        played = self._champions() if kind.among == "champions" else self.regular
        merit_of = kind.merit.of if kind.merit else self._facts.merit
        merits = {player_id: merit_of(figures) for player_id, (_, figures) in played.items()}
        players = archives.players_in(self._store, self._season, (key for key in merits if merits[key] > 0))
        found: list[Candidate] = []
        for player in sorted(players.values(), key=lambda player: (-merits[player.id], player.id)):
            if len(found) == most:
                break
            if kind.among != "rookies" or self._is_rookie(player.id):
                team_id, figures = played[player.id]
                found.append(Candidate(player, team_id, award_line(self._store, kind, figures)))
        return found

    def suggestions(self) -> dict[str, Candidate]:
        """Returns the best candidate for each of the sport's awards that has one, by its title."""
        return {kind.title: best for kind in self._facts.awards for best in self.candidates(kind, 1)}

    def _champions(self) -> dict[int, Played]:
        champion = champion_of(self._store, self._season)
        played = figures_in(self._store, self._store.boxes.ids_of(self._season, playoffs=True))
        return {player_id: games for player_id, games in played.items() if games.team_id == champion}

    def _is_rookie(self, player_id: int) -> bool:
        """A rookie has played in no earlier season. In a league's first, that would be everybody."""
        return bool(self._last_seasons_players) and not (
            player_id in self._last_seasons_players or self._store.awards.has_played_before(player_id, self._season)
        )

    @cached_property
    def _last_seasons_players(self) -> set[int]:
        boxes = self._store.boxes.with_starters(self._store.boxes.ids_of(self._season - 1, playoffs=False))
        return {line.player_id for box, _ in boxes for line in box.lines}


def give_awards(action: Action, season: int) -> list[Award]:
    """Gives each of the sport's awards that nobody has for this season yet to its best candidate, and returns those."""
    given = {award.title for award in action.store.awards.of(season)}
    return [
        _give(action, Award(season, title, best.player.id, best.team_id), best.reason)
        for title, best in Ballot(action.store, season).suggestions().items()
        if title not in given
    ]


def _give(action: Action, award: Award, why: str) -> Award:
    store = action.store
    saved = store.awards.put(award) if award.id else store.awards.add(award)
    archives.add_latecomers(store, award.season, [award.player_id], award.team_id)
    player = store.players.get(award.player_id)
    text = f"{award.title}, season {award.season}: {player.name}"
    action.log("honour", f"{text} ({why})." if why else f"{text}.", player)
    return saved


@dataclass(frozen=True)
class GiveAwards(Command):
    """Accepts the suggestions for a season, past or present."""

    season: int

    command_key = "history.GiveAwards"
    undo_name = "awards"

    def run(self, action: Action) -> None:
        if not give_awards(action, self.season):
            raise Refusal(f"The statistics of season {self.season} suggest no more awards. You can add one by hand.")


@dataclass(frozen=True)
class GiveAward(Command):
    """Gives one award, of the sport's or the GM's own, in place of whoever had it that season."""

    season: int
    title: str
    player_id: int
    reason: str = ""

    command_key = "history.GiveAward"
    undo_name = "award"

    def run(self, action: Action) -> None:
        store = action.store
        title = parse_title(self.title)
        kind = kind_of(store, title)
        player = store.players.get(self.player_id)
        played = Ballot(store, self.season).regular.get(player.id)
        team_id = played.team_id if played else player.team_id
        award = Award(self.season, kind.title if kind else title, player.id, team_id, parse_reason(self.reason))
        for old in store.awards.of(self.season):
            if fold(old.title) == fold(title):
                award = replace(award, id=old.id)
        _give(action, award, award.reason)


@dataclass(frozen=True)
class TakeBackAward(Command):
    award_id: int

    command_key = "history.TakeBackAward"
    undo_name = "award removal"

    def run(self, action: Action) -> None:
        award = action.store.awards.get(self.award_id)
        player = action.store.players.get(award.player_id)
        action.store.awards.remove(award.id)
        action.log("honour", f"{award.title}, season {award.season}, is taken back from {player.name}.", player)
