"""Comings and goings, and honours."""

from collections import defaultdict
from collections.abc import Iterator

from sideline.rules.moves import Kind, Move
from sideline.services.reports.links import Link, to_player
from sideline.services.reports.recap.desk import Desk, a_few, item
from sideline.services.reports.recap.items import NewsItem
from sideline.services.sports.news import some

_MOST_NAMED = 3
_MOST_TOLD = 4
# The other kinds are paperwork: the infirmary tells of the injury behind them.
_DEEDS: dict[Kind, str] = {
    "retired": "{who} retired from {team}",
    "signed": "{team} signed {who}",
    "joined": "{team} added {who}",
    "released": "{team} released {who}",
    "called_up": "{team} called up {who}",
}


def move_news(desk: Desk) -> Iterator[NewsItem]:
    seasons = range(max(1, desk.campaign.season_on(desk.scope.first).number - 1), desk.season.number + 1)
    moves = [
        move
        for season in seasons
        for move in desk.store.moves.of(season)
        if desk.is_news(move.day, "roster") and desk.covers(move.from_id, move.to_id)
    ]
    yield from _trades(desk, [move for move in moves if move.kind == "traded"])
    grouped = defaultdict(list)
    for move in moves:
        team_id = move.from_id or move.to_id
        if move.kind in _DEEDS and desk.follows(team_id):
            grouped[team_id, move.kind].append(move)
    for (team_id, kind), same in grouped.items():
        text = _DEEDS[kind].format(team=same[0].from_name or same[0].to_name, who=_names(same))
        weight = {"retired": 58, "called_up": 32}.get(kind, 47)
        headline = "" if kind == "called_up" else f"Changes at {desk.teams[team_id or 0]}"
        yield item("moves", weight, text, [*_links(same), *desk.team_links(team_id)], headline)
    if retired := [
        move for move in moves if move.kind == "retired" and move.from_id and not desk.follows(move.from_id)
    ]:
        text = f"Elsewhere, {_names(retired)} retired"
        if len(retired) > _MOST_NAMED + 1:
            text = f"Elsewhere, {some(len(retired), 'player')} retired"
        yield item("moves", 30, text, _links(retired))


def _names(moves: list[Move]) -> str:
    names = (f"{move.name} ({move.position})" if move.position else move.name for move in moves)
    return a_few(list(dict.fromkeys(names)), _MOST_NAMED)


def _links(moves: list[Move]) -> list[Link]:
    return [Link("player", move.player_id, move.name) for move in moves]


def _trades(desk: Desk, moves: list[Move]) -> Iterator[NewsItem]:
    by_transaction = defaultdict(list)
    for move in moves:
        by_transaction[move.transaction_id].append(move)
    trades = sorted(by_transaction.values(), key=lambda trade: desk.follows(trade[0].from_id, trade[0].to_id))
    for trade in trades[-_MOST_TOLD:]:
        first = trade[0]
        given = [move for move in trade if move.from_id == first.from_id]
        received = [move for move in trade if move not in given]
        text = desk.words.pick(
            "{team} traded {who} to {other}",
            "{team} sent {who} to {other}",
            team=first.from_name,
            who=_names(given),
            other=first.to_name,
        )
        if received:
            text += f" for {_names(received)}"
        links = [*_links(trade), *desk.team_links(first.from_id, first.to_id)]
        weight = 74 if desk.follows(first.from_id, first.to_id) else 54
        yield item("moves", weight, text, links, f"{first.name} joins {first.to_name}")


def honour_news(desk: Desk) -> Iterator[NewsItem]:
    """An award keeps no day, so the log dates it. One that has been taken back is not told."""
    store = desk.store
    awards = {
        award.id: award
        for entry in desk.logged("honour")
        for award in store.awards.of_player(entry.player_id or 0)
        if award.title.casefold() in entry.text.casefold() and f"season {award.season}" in entry.text
    }
    latest = max((award.season for award in awards.values()), default=0)
    titles = defaultdict(list)
    for award in awards.values():
        if award.season == latest and desk.covers(award.team_id):
            titles[award.player_id, award.team_id].append(
                f"“{award.title}”" if award.title[1:] != award.title[1:].lower() else award.title.lower()
            )
    inducted = [
        entry.player_id for entry in store.inductions.all() if desk.is_news(entry.day, "honour", entry.player_id)
    ]
    players = desk.players([*(player_id for player_id, _ in titles), *inducted])
    for place, ((player_id, team_id), won) in enumerate(titles.items()):
        player = players[player_id]
        text = desk.words.pick(
            "{who} was named {titles}",
            "The award for {titles} went to {who}" if len(won) == 1 else "The awards for {titles} went to {who}",
            who=desk.with_team(player.name, team_id),
            titles=a_few(won, _MOST_NAMED),
        )
        if player.played_by:
            weight = 80
        elif desk.follows(team_id):
            weight = 66
        else:
            weight = 55
        yield item(
            "honours",
            weight - place,
            text,
            [to_player(player), *desk.team_links(team_id)],
            f"Honours for {player.name}",
        )
    if famous := [players[player_id] for player_id in inducted if desk.covers(players[player_id].team_id)]:
        names = a_few([player.name for player in famous], _MOST_NAMED)
        headline = f"{famous[0].name} enters the hall of fame"
        yield item("honours", 67, f"{names} entered the hall of fame", map(to_player, famous), headline)
