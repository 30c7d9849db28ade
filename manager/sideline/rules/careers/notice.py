"""Notice, the rating that it earns, and a player character's improvement points."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from sideline.rules.careers.events import CareerEvent
from sideline.rules.house_rules import HouseRules
from sideline.rules.players import RATING_TITLES, RATINGS, Part, Player, Rating
from sideline.rules.refusal import Refusal
from sideline.rules.sports import MAX_RANK, Ratings, Sport, highest
from sideline.rules.wording import count


def notice_parts(
    sport: Sport,
    rules: HouseRules,
    regular: Mapping[str, int],
    playoffs: Mapping[str, int],
    season_length: int,
    gifts: Iterable[CareerEvent],
) -> tuple[Part, ...]:
    """Returns a season's Notice in parts that add up to it. Only the regular season is scaled to the usual length."""
    parts = []
    in_playoffs = 0
    for feat, worth in zip(sport.careers.feats, sport.careers.worth(rules), strict=True):
        times = regular.get(feat.statistic, 0)
        parts.append(Part(count(times, feat.one, feat.many), times * worth // feat.per))
        in_playoffs += playoffs.get(feat.statistic, 0) * worth // feat.per
    if season_length:
        earned = sum(part.value for part in parts)
        scaled = round(Fraction(earned * sport.usual_season_length, season_length))
        label = f"A season of {count(season_length, 'game')}, not {sport.usual_season_length}"
        parts.append(Part(label, scaled - earned))
    parts.append(Part("The playoffs", in_playoffs))
    parts += [Part(f"The GM: {gift.what}" if gift.what else "The GM", gift.amount) for gift in gifts]
    return tuple(part for part in parts if part.value)


class Threshold(NamedTuple):
    rating: Rating
    notice: int
    is_held: bool  # the player has this rating or a better one now

    @property
    def text(self) -> str:
        return f"{self.notice} to {'be' if self.is_held else 'become'} a {RATING_TITLES[self.rating]} next season"


def thresholds(rating: Rating, rules: HouseRules) -> tuple[Threshold, Threshold]:
    """Returns the Notice that Star and Superstar take. A rating is easier to keep than to win."""
    keep_star, win_star, keep_superstar, win_superstar = rules.rating_notice
    is_star = rating != "standard"
    is_superstar = rating == "superstar"
    return (
        Threshold("star", keep_star if is_star else win_star, is_star),
        Threshold("superstar", keep_superstar if is_superstar else win_superstar, is_superstar),
    )


def next_rating(rating: Rating, notice: int, rules: HouseRules) -> Rating:
    return RATINGS[sum(notice >= threshold.notice for threshold in thresholds(rating, rules))]


def next_threshold(rating: Rating, notice: int, rules: HouseRules) -> Threshold | None:
    return next((threshold for threshold in thresholds(rating, rules) if notice < threshold.notice), None)


def points_earned(notice: int, games: int, season_length: int, rules: HouseRules) -> tuple[Part, Part]:
    """Returns a season's improvement points: those for Notice, and those for games played."""
    share = Fraction(min(games, season_length), season_length or 1)
    return (
        Part(f"{notice} Notice", max(0, notice) // rules.notice_a_point),
        Part(f"{count(games, 'game')} of {season_length}", round(share * rules.points_a_season)),
    )


class Improvement(NamedTuple):
    """One more in an attribute or a skill."""

    name: str
    is_attribute: bool
    old: int
    cost: int
    why_not: str | None


def improvements(player: Player, ratings: Ratings, rules: HouseRules) -> list[Improvement]:
    """Returns everything that points could buy, the attributes first."""
    found = []
    for name in ratings.attributes:
        value = player.base(name)
        why_not = _why_not(player, name, value, highest(name), rules.attribute_cost)
        found.append(Improvement(name, True, value, rules.attribute_cost, why_not))
    for skill in ratings.skills:
        rank = player.rank(skill.name)
        cost = (rank + 1) * rules.rank_cost
        found.append(Improvement(skill.name, False, rank, cost, _why_not(player, skill.name, rank, MAX_RANK, cost)))
    return found


def _why_not(player: Player, name: str, value: int, most: int, cost: int) -> str | None:
    if value >= most:
        return f"{name} cannot go above {most}."
    if cost > player.points:
        return f"{name} {value + 1} costs {count(cost, 'point')}, and {player.name} has {player.points}."
    return None


def find_improvement(player: Player, name: str, ratings: Ratings, rules: HouseRules) -> Improvement:
    name = ratings.find_attribute(name) or ratings.parse_skill(name).name
    improvement = next(offered for offered in improvements(player, ratings, rules) if offered.name == name)
    if improvement.why_not:
        raise Refusal(improvement.why_not)
    return improvement
