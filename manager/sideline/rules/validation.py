"""The limits that hold for a value that is typed, held against one that is read from a file."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from sideline.rules import traits
from sideline.rules.campaign import Campaign, Team
from sideline.rules.cards import FULL_DECK
from sideline.rules.dates import check_date
from sideline.rules.healing import Draw
from sideline.rules.house_rules import OPTIONS
from sideline.rules.injuries import Injury
from sideline.rules.players import HANDS, Player, check_attribute, check_rank
from sideline.rules.refusal import Refusal, check_range, parse_line, parse_text
from sideline.rules.season.fixtures import Fixture
from sideline.rules.sports import MOST_ATTRIBUTES, MOST_SKILLS
from sideline.rules.tlachtli.court import parse_court
from sideline.rules.tlachtli.suits import parse_suit

if TYPE_CHECKING:
    from sideline.rules.baseball.game import Game
    from sideline.rules.tlachtli.board import Board
    from sideline.rules.tlachtli.match import Match

_CARDS = frozenset(FULL_DECK)


def check(value: object) -> None:
    """Refuses a value that no command could have made."""
    # By name, so that a start need not import both games.
    if own := _CHECKS.get(type(value).__name__):
        own(value)


def _must(holds: object, otherwise: str) -> None:
    if not holds:
        raise Refusal(otherwise)


def _campaign(campaign: Campaign) -> None:
    parse_line("A campaign's name", campaign.name, required=True)
    numbers, ratings, stock = [each.number for each in campaign.seasons], campaign.ratings, campaign.sport.ratings
    _must(numbers and numbers == list(range(1, len(numbers) + 1)), "The seasons are not numbered from 1.")
    _must(check_date(campaign.season.start) <= check_date(campaign.today), "Today is before the season's start.")
    for season in campaign.seasons:
        _must(len(set(season.seeds)) == len(season.seeds) in (0, 2, 4, 8, 16), "Playoffs take 2, 4, 8 or 16 teams.")
        check_range("The length of a series", season.best_of, 1, 7)
    check_range("The number of attributes", len(ratings.attributes), 1, MOST_ATTRIBUTES)
    check_range("The number of skills", len(ratings.skills), 1, MOST_SKILLS)
    has_stock = {*stock.attributes} <= {*ratings.attributes} and all(ratings.find_skill(s.name) for s in stock.skills)
    _must(has_stock, "One of the game's own attributes or skills is missing.")
    _must(all(each.attribute in ratings.attributes for each in ratings.skills), "A skill has no attribute.")
    for key, option in OPTIONS.items():
        if (value := getattr(campaign.house_rules, key)) != option.default:
            campaign.house_rules.changed(key, value)


def _team(team: Team) -> None:
    parse_line("A team's name", team.name, required=True)


def _player(player: Player) -> None:
    parse_line("A name", player.name, required=True)
    try:
        parse_line("A number", player.number, limit=8)
        parse_line("A position", player.position, limit=40)
        parse_line("“Played by”", player.played_by)
        parse_text("A note", player.notes)
        _must({player.bats, player.throws} <= {"", *HANDS}, "A hand is R, L or B.")
        for name, value in player.attributes.items():
            check_attribute(name, value)
        for name, rank in player.skills.items():
            check_rank(name, rank)
        _must(not (problems := traits.problems(player.traits)), " ".join(problems))
        for trait in player.traits:
            check_range("The points spent of a trait", trait.spent, 0, trait.points)
        if player.suit:
            parse_suit(player.suit)
    except Refusal as refusal:
        raise Refusal(f"{player.name}: {refusal}") from refusal


def _injury(injury: Injury) -> None:
    _must(bool(injury.attribute) == (injury.kind == "nagging"), "Only a nagging injury lowers an attribute.")
    _must(check_date(injury.day) <= (injury.ends or injury.day), "It ends before it happened.")
    for face in injury.dice:
        check_range("A d20", face, 1, 20)


def _draw(draw: Draw) -> None:
    _must(draw.card in _CARDS, "Its card is not in the deck.")
    check_range("What a card has healed", draw.used, 0, check_range("What a card heals", draw.heals, 0, 99))


def _fixture(fixture: Fixture) -> None:
    check_date(fixture.day)
    _must(fixture.home_id != fixture.away_id, "A team cannot be on both sides.")
    _must(fixture.is_played == (fixture.away_score is not None) == bool(fixture.how), "Its result is incomplete.")
    for score in (fixture.home_score, fixture.away_score):
        check_range("A score", score or 0, 0, 999)


def _game(game: "Game") -> None:
    check_range("The half-inning", game.half, 0, 1)
    check_range("The number of outs", game.outs, 0, 3)
    check_range("The number of innings", game.innings, 1, 12)
    check_range("The inning", game.inning, 1, 999)
    _must(len(game.bases) == 3 and {*game.bases} <= {0, *game.batting.batting}, "A runner is not in the game.")
    for side in game.sides:
        check_range("The place in the order", side.up, 0, 8)
        playing = {*(spot.player_id for spot in side.lineup), *side.field_at.values(), *side.pitching}
        _must(len(side.lineup) in (9, 10) and len(side.field_at) >= 9, f"The lineup of {side.name} has a hole.")
        _must(playing <= {*side.batting} <= {*game.names}, f"A player of {side.name} is not in the box score.")


def _board(board: "Board") -> None:
    _must(all(piece.side in (0, 1) for piece in board.pieces), "A suit is on neither side.")
    _must(len({piece.hex for piece in board.pieces}) == len(board.pieces), "Two suits share a hex.")
    for goals in board.score:
        check_range("A score", goals, 0, 9999)


def _match(match: "Match") -> None:
    board, hexes = match.board, parse_court(match.court).hexes
    _board(board)
    _must(hexes >= {board.ball, *(piece.hex for piece in board.pieces)}, "The ball or a suit is off the court.")
    _must(len(match.squads) == len(match.managers) == 2, "A match has two sides.")
    _must({*match.managers} <= {"table", "computer", "simple"}, "A side has no manager.")
    playing = {*match.order, *match.squads[0], *match.squads[1], *(piece.player_id for piece in board.pieces)}
    _must(
        playing <= {*match.figures} and {each.side for each in match.figures.values()} <= {0, 1},
        "A pilot is on neither side.",
    )
    _must(match.is_placing or match.is_over or 0 <= match.turn < len(match.order), "It is nobody's turn.")


_CHECKS: dict[str, Callable[[Any], object]] = {
    "Campaign": _campaign,
    "Team": _team,
    "Player": _player,
    "Injury": _injury,
    "Draw": _draw,
    "Fixture": _fixture,
    "CourtMap": parse_court,
    "Game": _game,
    "Board": _board,
    "Match": _match,
}
