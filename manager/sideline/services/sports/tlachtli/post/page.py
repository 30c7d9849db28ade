"""The round's page: one file that shows a match as it stands, and writes orders for it."""

import base64
import zlib
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from sideline.exchange import web
from sideline.exchange.file_names import file_stem
from sideline.rules.colours import readable_on
from sideline.rules.crest_drawing import crest_svg
from sideline.rules.direction import left_to_right
from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.art import geometry, pieces, svg
from sideline.rules.tlachtli.art.rows import token_of
from sideline.rules.tlachtli.court import parse_court
from sideline.rules.tlachtli.match import Match, Step
from sideline.services.engine.command import Store
from sideline.services.league import crests
from sideline.services.league.portraits import portrait_file
from sideline.services.sports.tlachtli import arena, match_story, turn_order
from sideline.services.sports.tlachtli.match_story import MatchStory
from sideline.services.sports.tlachtli.pilot_card import pilot_card
from sideline.services.sports.tlachtli.post import page_orders, page_phrases, page_replay, wording
from sideline.services.sports.tlachtli.post.page_board import BoardArt

_LONGEST_TITLE = 36  # in a file's name, so that the round is never cut off
_LIGHT_CARD = "#ffffff"
_DARK_CARD = "#1e292d"


def page_name(match: Match) -> str:
    when = "result" if match.is_over else f"round {wording.round_number(match)}"
    return f"{file_stem(f'{match.title[:_LONGEST_TITLE].strip()} - {when}')}.html"


class PageFacts(NamedTuple):
    """All that a page needs from the campaign, so that it can be drawn on another thread."""

    campaign: str
    story: MatchStory
    steps: list[Step]
    position: Arena | None  # while the match goes on
    art: BoardArt
    badges: dict[int, turn_order.Badge]
    turns: Sequence[turn_order.Turn]


def round_page(store: Store, match_id: int) -> str:
    return drawn(facts_of(store, match_id), lambda _: None)


def facts_of(store: Store, match_id: int) -> PageFacts:
    match = arena.get(store, match_id)
    if not match:
        raise Refusal("That match was called off.")
    steps = store.games.frames(match_id, Step)
    story = match_story.story_of(store, match, steps)
    position = None if match.is_over else arena.load(store, match_id)
    art = _board_art(store, story, position)
    badges = turn_order.badges(store, match)
    return PageFacts(store.campaign.name, story, steps, position, art, badges, turn_order.turn_order(store, match))


def drawn(facts: PageFacts, tick: Callable[[float], None]) -> str:
    """Returns the page. `tick` is often told the share that is done."""
    campaign, story, steps, position, art, badges, turns = facts
    match = story.match
    replay = page_replay.last_round(match, steps, art, badges)
    goals = page_replay.goals_after(match, steps)
    data = {
        "bounds": art.bounds._asdict(),
        "radius": geometry.RADIUS,
        "centres": art.centres(),
        "hoops": _hoops(match),
        "now": art.position(match.board, match.damage, goals),
        "steps": [step.drawn for step in replay],
        **(page_orders.orders_data(position, turns, tick) if position else page_orders.NO_ORDERS),
    }
    data["key"] = _key(campaign, match, data)
    page = web.templates().get_template("post/round.html")
    return page.render(
        match=match,
        when=_when(match),
        story=story,
        data=data,
        sides=art.kits,
        crests=[_data_address(crest_svg(look).encode(), "svg") for look in story.looks or ()],
        pilots={player_id: _pilot(match, art, badge) for player_id, badge in badges.items()},
        turns=turns,
        cards=[pilot_card(position, turn.pilot) for turn in turns] if position else [],
        standing=page_phrases.standing_words(position) if position else {},
        examples=page_orders.examples(position, turns) if position else [],
        replay=replay,
        not_reached=page_replay.not_reached(match, replay),
        news=page_replay.news(replay, badges),
        art=art.drawings(match.board),
        hexagon=svg.polygon(geometry.CORNERS),
        on_light=partial(readable_on, _LIGHT_CARD),
        on_dark=partial(readable_on, _DARK_CARD),
        plain=left_to_right,
    )


def _board_art(store: Store, story: MatchStory, position: Arena | None) -> BoardArt:
    """While the match goes on, its suits bear today's injuries."""
    match = story.match
    tokens = story.tokens
    if position:
        tokens = {pilot: token_of(position.sheets[pilot], kit=token.kit) for pilot, token in tokens.items()}
    kits = match_story.kits_of(crests.sides(store, match.board.teams, home=1))
    return BoardArt(parse_court(match.court), kits, tokens)


def _when(match: Match) -> str:
    if match.is_over:
        return "Final"
    if match.is_placing:
        return f"Lining up for round {wording.round_number(match)} · first to {match.goals_to_win}"
    return match.when


def _key(campaign: str, match: Match, data: dict[str, Any]) -> str:
    """Returns what a browser keeps unsent orders under. It changes with anything that they were worked out from."""
    everything = f"{campaign} {match.day} {data}"
    return f"sideline {match.id} {wording.round_number(match)} {zlib.crc32(everything.encode()):08x}"


def _hoops(match: Match) -> dict[str, str]:
    first, second = parse_court(match.court).hoops
    if first == second or match.is_free_for_all:
        return {str(first): "a hoop", str(second): "a hoop"}
    return {
        str(hoop): f"the hoop that {team} score in" for hoop, team in zip((first, second), match.teams, strict=True)
    }


def _pilot(match: Match, art: BoardArt, badge: turn_order.Badge) -> dict[str, Any]:
    token = art.tokens[badge.player_id]
    kit = token.kit or art.kits[match.side_of(badge.player_id)]
    return {
        "badge": badge,
        "kit": kit,
        "portrait": _data_address(*portrait_file(badge.face)),
        "tag": art.name_tag(badge.player_id, kit),
        "figure": pieces.suit_svg(token.silhouette, kit),
    }


def _data_address(data: bytes, suffix: str) -> str:
    kind = "svg+xml" if suffix == "svg" else suffix
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
