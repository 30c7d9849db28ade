"""What the player characters did, and who else stood out."""

from collections import defaultdict
from collections.abc import Iterator

from sideline.rules.players import Player
from sideline.rules.statistics import GAMES, Figures
from sideline.services.reports.links import to_player
from sideline.services.reports.recap.desk import Desk, Played, item
from sideline.services.reports.recap.items import NewsItem
from sideline.services.sports.news import spelled
from sideline.services.sports.registry import plugin_for

_MOST_GAMES_READ = 250  # a fortnight of 30 teams. Beyond it only the followed teams' games are read
_MOST_CHARACTERS = 8
_STANDOUTS = 2
_Stint = tuple[int, int]  # a player and their team


def player_news(desk: Desk) -> Iterator[NewsItem]:
    games = desk.games
    if len(games) > _MOST_GAMES_READ:
        games = [game for game in games if desk.follows(*game.team_ids)]
    lines: dict[_Stint, list[tuple[Played, Figures]]] = defaultdict(list)
    for game in games:
        for (player_id, team_id), figures in desk.figures(game).items():
            if desk.covers(team_id) or desk.scope.is_one_game:
                lines[player_id, team_id].append((game, figures))
    players = desk.players(player_id for player_id, _ in lines)
    totals = {stint: Figures.sum(figures for _, figures in own) for stint, own in lines.items() if stint[0] in players}
    merits = {stint: desk.sport.history.merit(figures) for stint, figures in totals.items()}
    ranked = sorted(totals, key=lambda stint: -merits[stint])
    characters = [stint for stint in ranked if players[stint[0]].played_by][:_MOST_CHARACTERS]
    for place, stint in enumerate(characters):
        yield from _line(desk, players[stint[0]], stint[1], totals[stint], 84 - place, lines[stint][0][0])
    others = [stint for stint in ranked if stint not in characters and merits[stint] > 0]
    followed = [stint for stint in others if desk.follows(stint[1])]
    standouts = _of_each_kind(desk, followed or others, totals)
    if desk.scope.is_one_game:
        told = {team_id for _, team_id in (*characters, *standouts)}
        standouts += [stint for stint in others if stint[1] not in told][:1]  # the losers' best
    for place, stint in enumerate(standouts):
        yield from _line(desk, players[stint[0]], stint[1], totals[stint], 56 - 6 * place, lines[stint][0][0])
    days = [(stint, game, figures) for stint in others if stint not in standouts for game, figures in lines[stint]]
    if days and len(games) > 1:
        stint, game, figures = max(days, key=lambda day: desk.sport.history.merit(day[2]))
        yield from _line(desk, players[stint[0]], stint[1], figures, 38, game)


def _of_each_kind(desk: Desk, ranked: list[_Stint], totals: dict[_Stint, Figures]) -> list[_Stint]:
    """Returns the best at each of the sport's jobs, such as a hitter and a pitcher, or the best two at its one job."""
    history = desk.sport.history
    if len(history.merits) == 1:
        return ranked[:_STANDOUTS]
    best: dict[str, _Stint] = {}
    for stint in ranked:
        best.setdefault(history.main_merit(totals[stint]).table.key, stint)
        if len(best) == len(history.merits):
            break
    return list(best.values())


def _line(desk: Desk, player: Player, team_id: int, figures: Figures, weight: int, game: Played) -> Iterator[NewsItem]:
    """`game` is the one that the figures are from, if they are from one."""
    did = plugin_for(desk.sport).tell_figures(figures)
    if did is None:
        line = desk.sport.history.main_merit(figures).table.line(figures)
        did = f"had {line}" if line else ""
    if not did and not player.played_by:
        return
    who = desk.with_team(player.name, team_id)
    text = f"{who} {did or 'played, with nothing to show in the box score'}"
    links = [to_player(player), *desk.team_links(team_id)]
    if figures[GAMES] > 1:
        text = desk.words.pick(
            "In {games} games, {text}", "Over {games} games, {text}", games=spelled(figures[GAMES]), text=text
        )
    elif not _is_the_main_game(desk, game) and not game.verdict and team_id in game.team_ids:
        opponent = game.teams[1 - game.team_ids.index(team_id)]
        text = f"Against {opponent}{desk.on(game.day)}, {text}"
        links += game.links()[:2]
    yield item("players", weight, text, links)


def _is_the_main_game(desk: Desk, game: Played) -> bool:
    """Says whether readers will take a line to be from this game, without being told."""
    return desk.games == [game] or [other for other in desk.games if desk.follows(*other.team_ids)] == [game]
