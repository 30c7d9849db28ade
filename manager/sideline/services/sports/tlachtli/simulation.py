"""Tlachtli matches between generated teams, played in memory, to see what a set of house rules does."""

from collections import Counter
from fractions import Fraction

from sideline.rules.harm import Checked
from sideline.rules.house_rules import HouseRules
from sideline.rules.players import Sheet
from sideline.rules.refusal import check_range
from sideline.rules.sports import Ratings
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.court import CourtMap
from sideline.rules.tlachtli.sport import SPORT
from sideline.rules.wording import rounded
from sideline.services.sports.mirrored_teams import DAY, MOST_GAMES, QuickLuck, mirrored_squads
from sideline.services.sports.tlachtli import assembly, bundled_courts

_PER_MATCH = ("goals", "rounds", "strikes", "shots", "blocks", "contact", "knockouts", "attempts")
_MANEUVERS = ("rams", "throws", "trips", "aims", "guards")  # also per match
_SHARES_OF_MATCHES = ("at_limit", "stalled")
_PER_TEAM_PER_MATCH = ("challenges", "trait_uses", "injuries")
_FIGURES = {*_PER_MATCH, *_MANEUVERS, "blocks_tried", "trait_uses"} - {"rounds"}  # those that each pilot counts
# The command line's names for the levels, where they differ from those that a match keeps.
_LEVELS = {"computer": "expert", "medium": "computer"}
_STALLED_BEYOND = 6  # hexes from every hoop
_STALLED_ROUNDS = 5


def set_up(sheets: dict[int, Sheet], court: CourtMap, rules: HouseRules) -> Arena:
    """Returns a new match between the first pilots of teams 1 and 2."""
    sides = []
    for team_id, name in ((1, "First"), (2, "Second")):
        squad = [player_id for player_id, sheet in sheets.items() if sheet.player.team_id == team_id]
        sides.append(assembly.MatchSide(team_id, name, squad[: rules.suits_a_side]))
    return assembly.new_match(DAY, court, sides, dict(sheets), rules)


def has_stalled(arena: Arena) -> bool:
    """Returns whether five rounds running began with the ball far from every hoop."""
    court = arena.court
    running = 0
    for moment in arena.moments:
        if moment.deed.kind == "round":
            is_far = all(court.distance(hoop, moment.board.ball) > _STALLED_BEYOND for hoop in court.hoops)
            running = running + 1 if is_far else 0
            if running == _STALLED_ROUNDS:
                return True
    return False


def simulate(games: int, seed: int | None, opponent: str, rules: HouseRules, ratings: Ratings) -> dict[str, float]:
    """Plays so many matches, and returns their rates. The keys are public: see docs/command-line.md."""
    check_range("The number of games", games, 1, MOST_GAMES)
    luck = QuickLuck(seed)
    totals = Counter[str]()
    for _ in range(games):
        arena = set_up(mirrored_squads(luck, SPORT, ratings), bundled_courts.court_map(bundled_courts.COURTS[0]), rules)
        match = assembly.play_out(arena, luck, ("expert", _LEVELS.get(opponent, opponent)))
        first, second = match.board.score
        if first > second:
            totals["first_side_wins"] += 1
        elif second > first:
            totals["second_side_wins"] += 1
        else:
            totals["draws"] += 1
        totals["rounds"] += match.round
        if match.standing[0].goals < match.goals_to_win:
            totals["at_limit"] += 1
        if has_stalled(arena):
            totals["stalled"] += 1
        totals["injuries"] += sum(1 for event in arena.events if isinstance(event, Checked) and event.injury)
        for figures in match.figures.values():
            totals.update({key: getattr(figures, key) for key in _FIGURES})
    totals["challenges"] = totals["blocks_tried"]
    return {
        "games": games,
        **{key: totals[key] for key in ("first_side_wins", "second_side_wins", "draws")},
        **{key: rounded(Fraction(totals[key], games), 4) for key in (*_PER_MATCH, *_MANEUVERS, *_SHARES_OF_MATCHES)},
        **{key: rounded(Fraction(totals[key], 2 * games), 4) for key in _PER_TEAM_PER_MATCH},
    }
