"""Two plain baseball teams, in memory or in a campaign file."""

from helpers import DAY, TRAITS, Scripted, import_text
from sideline.rules.baseball import lineups
from sideline.rules.baseball.calls import Call
from sideline.rules.baseball.game import FIELD, Side, Spot
from sideline.rules.baseball.sport import SPORT as BASEBALL
from sideline.rules.house_rules import HouseRules
from sideline.rules.players import Player, Sheet
from sideline.services.sports.baseball import assembly
from sideline.services.sports.baseball.lineups import StartGame, TeamLineup

ORDER = (*FIELD[1:], "DH", "P")
BENCH = ("OF", "P")
SKILLS = [skill.name for skill in BASEBALL.ratings.skills]


def lineup(team):
    """Team 1's ids are 1 to 12, and team 2's are 13 to 24."""
    return tuple(Spot(12 * (team - 1) + place, position) for place, position in enumerate(ORDER, 1))


def park(bases=(), outs=0, *, has_traits=False, **rules):
    """The top of the first. Everyone rolls 3 dice at 10, and the runner on each base has that base's number + 5."""
    sheets = {}
    for key in range(1, 25):
        team_id = 1 if key <= 12 else 2
        traits = TRAITS if has_traits else ()
        player = Player(team_id, f"P{key}", skills=dict.fromkeys(SKILLS, 2), traits=traits, id=key)
        sheets[key] = Sheet(player, BASEBALL.ratings, DAY)
    game = lineups.begin(DAY, (Side(1, "Owls", lineup(1)), Side(2, "Foxes", lineup(2))), sheets, 9)
    made = assembly.resume_game(game, sheets, BASEBALL.ratings, HouseRules(**rules))
    for _ in range(outs):
        play(made, "strikeout")
    for base in bases:
        game.bases[base - 1] = base + 5
        game.charged[base + 5] = 22
    return made


def play(made, *kinds):
    for kind in kinds:
        made.enter(kind)
        made.accept()


def call(made, kind, start, fielder, *answers):
    chance = Scripted(*answers)
    made.chances = [chance, chance]
    contest = made.challenge(Call(kind, start, fielder))
    assert not chance.left
    return contest


def two_teams(runner):
    """The same teams in a campaign. Their names are Owl One, Fox Twelve and so on."""
    words = "One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve".split()  # noqa: SIM905
    rows = [f"Team,Name,Position,STR,COOR,AGY,END,{','.join(SKILLS)},Traits"]
    for team, one in (("Owls", "Owl"), ("Foxes", "Fox")):
        for word, position in zip(words, (*ORDER, *BENCH), strict=True):
            rows.append(f"{team},{one} {word},{position},10,10,10,10,{'2,' * len(SKILLS)}Calm 4; Loyal 2; Proud 1")
    import_text(runner, "\n".join(rows))
    return runner


def start(runner, computer=(False, False)):
    runner.run(StartGame(TeamLineup(1, lineup(1), computer[0]), TeamLineup(2, lineup(2), computer[1]), True))
    return runner
