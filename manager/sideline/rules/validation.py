"""Validates values read from a file, with the same limits as typed input."""

from typing import Protocol, runtime_checkable

from sideline.rules import traits
from sideline.rules.campaign import Campaign, Team
from sideline.rules.cards import FULL_DECK
from sideline.rules.crests import parse_design
from sideline.rules.dates import check_date
from sideline.rules.healing import Draw
from sideline.rules.house_rules import OPTIONS
from sideline.rules.injuries import Injury
from sideline.rules.moves import Move
from sideline.rules.players import HANDS, Player, check_attribute, check_rank, check_trait_threshold
from sideline.rules.refusal import Refusal, check_range, parse_line, parse_text, require
from sideline.rules.season.divisions import check_divisions
from sideline.rules.season.fixtures import Fixture
from sideline.rules.sports import MOST_ATTRIBUTES, MOST_SKILLS, Ratings
from sideline.rules.suits import parse_suit

_CARDS = frozenset(FULL_DECK)


@runtime_checkable
class SelfValidating(Protocol):
    """A value that is stored whole, such as a sport's game, and is validated whenever it is read."""

    def validate(self) -> None:
        """Refuses a value that no command could have made."""


def validate_campaign(campaign: Campaign) -> None:
    parse_line("A campaign's name", campaign.name, required=True)
    numbers = [season.number for season in campaign.seasons]
    require(numbers and numbers == list(range(1, len(numbers) + 1)), "The seasons are not numbered from 1.")
    require(check_date(campaign.season.start) <= check_date(campaign.today), "Today is before the season's start.")
    for season in campaign.seasons:
        are_distinct = len(set(season.seeds)) == len(season.seeds)
        require(are_distinct and len(season.seeds) in (0, 2, 4, 8, 16), "Playoffs take 2, 4, 8 or 16 teams.")
        check_range("The length of a series", season.best_of, 1, 7)
        require(season.off_season_steps >= 0, "The off-season cannot be at a step below 0.")
        check_divisions(season.divisions, {team_id for _, team_ids in season.divisions for team_id in team_ids})
    _validate_ratings(campaign.ratings, campaign.sport.ratings)
    for key, option in OPTIONS.items():
        value = getattr(campaign.house_rules, key)
        if value != option.default:
            campaign.house_rules.changed(key, value)


def _validate_ratings(ratings: Ratings, usual: Ratings) -> None:
    check_range("The number of attributes", len(ratings.attributes), 1, MOST_ATTRIBUTES)
    check_range("The number of skills", len(ratings.skills), 1, MOST_SKILLS)
    has_attributes = set(usual.attributes) <= set(ratings.attributes)
    has_skills = all(ratings.find_skill(skill.name) for skill in usual.skills)
    require(has_attributes and has_skills, "One of the game's own attributes or skills is missing.")
    require(all(skill.attribute in ratings.attributes for skill in ratings.skills), "A skill has no attribute.")


def validate_team(team: Team) -> None:
    parse_line("A team's name", team.name, required=True)
    parse_line("A Retrosheet id", team.retrosheet_id, limit=20)
    if team.crest:
        require(parse_design(team.crest) == team.crest, "Its colours or initials are not written in the usual way.")


def validate_player(player: Player) -> None:
    parse_line("A name", player.name, required=True)
    try:
        parse_line("A number", player.number, limit=8)
        parse_line("A position", player.position, limit=40)
        parse_line("“Played by”", player.played_by)
        parse_line("A Retrosheet id", player.retrosheet_id, limit=20)
        parse_text("A note", player.notes)
        require({player.bats, player.throws} <= {"", *HANDS}, "A hand is R, L or B.")
        require(player.points >= 0, "Improvement points cannot be below 0.")
        check_trait_threshold(player.trait_threshold)
        for name, value in player.attributes.items():
            check_attribute(name, value)
        for name, rank in player.skills.items():
            check_rank(name, rank)
        if problems := traits.problems(player.traits):
            raise Refusal(" ".join(problems))
        for trait in player.traits:
            check_range("The points spent of a trait", trait.spent, 0, trait.points)
        if player.suit:
            parse_suit(player.suit)
    except Refusal as refusal:
        raise Refusal(f"{player.name}: {refusal}") from refusal


def validate_move(move: Move) -> None:
    check_date(move.day)
    parse_line("A name", move.name, required=True)
    require(move.season >= 1, "It belongs to no season.")


def validate_injury(injury: Injury) -> None:
    require(bool(injury.attribute) == (injury.kind == "nagging"), "Only a nagging injury lowers an attribute.")
    require(check_date(injury.day) <= (injury.ends or injury.day), "It ends before it happened.")
    for face in injury.dice:
        check_range("A d20", face, 1, 20)


def validate_draw(draw: Draw) -> None:
    require(draw.card in _CARDS, "Its card is not in the deck.")
    check_range("What a card heals", draw.heals, 0, 99)
    check_range("What a card has healed", draw.used, 0, draw.heals)


def validate_fixture(fixture: Fixture) -> None:
    check_date(fixture.day)
    require(fixture.home_id != fixture.away_id, "A team cannot be on both sides.")
    require(fixture.is_played == (fixture.away_score is not None) == bool(fixture.how), "Its result is incomplete.")
    for score in (fixture.home_score, fixture.away_score):
        check_range("A score", score or 0, 0, 999)
