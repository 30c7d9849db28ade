"""Every per-campaign setting, declared once. The House rules screen is built from these declarations."""

from dataclasses import dataclass, fields, replace
from typing import Any, Literal

from sideline.rules.options import Limits, Option, Setting, choices_from, new_ruling, option, typed_numbers
from sideline.rules.refusal import Refusal
from sideline.rules.wording import listed


@dataclass(frozen=True)
class HouseRules:
    active_limit: int = option(
        0,
        "Players",
        "Active players a team",
        "With a limit, a newcomer to a full team starts in the reserves.",
        {0: "No limit"} | {most: str(most) for most in (*range(3, 11), 12, 15, 20, *range(22, 31), 40)},
    )
    computer_moves: bool = new_ruling(
        "Players",
        "The computer's long injuries",
        "Its clubs use the injured list and a replacement, so that injuries never leave one short.",
        {True: "It brings in a replacement", False: "It plays short"},
    )
    challenges: int = option(
        2,
        "Challenges",
        "Challenges a game",
        "The game gives two. Fewer make a quicker game, and more a wilder one.",
        {number: str(number) for number in range(1, 7)},
    )
    shared_challenges: bool = option(
        False,
        "Challenges",
        "Whose challenges",
        "The game says “each player”, which could mean each character or each person at the table.",
        {False: "Every character's own", True: "Player characters'; the rest share"},
    )
    refill_every_game: bool = option(
        False,
        "Traits",
        "Refilling traits",
        "For groups that play several games in an evening.",
        {False: "Each play session", True: "Every game too"},
    )
    computer_spends_pcs: bool = option(
        False,
        "Traits",
        "The computer and player characters",
        "A trait can get a character hurt, which is usually its player's risk to take.",
        {False: "It never spends their traits", True: "It may spend them"},
    )
    give_back: bool = option(
        True,
        "Traits",
        "Giving a point back",
        "The GM returns a point when a trait is played to the character's disadvantage.",
        {True: "On", False: "Off"},
        core=True,
    )
    sideline_19: Literal["90", "120", "season", "again"] = option(
        "90",
        "Injuries",
        "A 19 on the sideline roll",
        "The game's table goes from 18 to 20 and has no 19.",
        {"90": "90 days", "120": "120 days", "season": "The rest of the season", "again": "Roll again"},
    )
    heals: tuple[int, ...] = option(
        (1, 2, 3, 4, 5, 6),
        "The daily card",
        "Injuries healed by 2♦ 4♦ 6♦ 8♦ 10♦ Q♦",
        "The game says only that higher even diamonds heal more.",
        {},
    )
    card_per_player: bool = option(
        False,
        "The daily card",
        "Who gets a card",
        "One card a team is quick. One for each hurt player heals a battered team faster.",
        {False: "One card per team", True: "One card per hurt player"},
    )
    shuffle_daily: bool = option(
        False,
        "The daily card",
        "Shuffling",
        "A deck that is dealt to the end evens out the luck.",
        {False: "When the deck runs out", True: "Every day"},
    )
    all_suits: bool = option(
        False,
        "The daily card",
        "Suits that heal",
        "Four times the healing, for groups that lean on their traits.",
        {False: "Diamonds only", True: "All suits count as diamonds"},
    )
    rest_days: int = option(
        0,
        "The daily card",
        "Rest heals",
        "Gives a manager something in return for sitting a hurt player out.",
        {0: "Off", 1: "One injury a day"} | {days: f"One injury per {days} days" for days in (*range(2, 15), 21, 30)},
    )
    story_card: bool = new_ruling(
        "The story card",
        "A story card each play session",
        "It brings life off the field to one player character. A table with no player characters never meets it.",
        {True: "Offered", False: "Off"},
    )
    plain_d10: bool = option(
        False,
        "Checks",
        "The d10",
        "An open-ended die gives a long shot its chance and a sure thing its risk.",
        {False: "10 adds a roll, 1 subtracts one", True: "A plain d10"},
    )
    court_traits: bool = option(
        True,
        "Checks",
        "Traits on the court",
        "Traits are the baseball game's. Lending them to Tlachtli is what fills its infirmary.",
        {True: "Offered after a failed check", False: "No traits on the court"},
    )
    half_kills_down: bool = option(
        False,
        "The ball",
        "Half kills",
        "The game does not say how to halve an odd number. Rounding up lets a 1-kill gun move the ball.",
        {False: "Round up", True: "Round down"},
    )
    stop_at_wall: bool = option(
        False,
        "The ball",
        "At a wall",
        "The game says that the ball rebounds, but not how far.",
        {False: "It turns straight back", True: "It stops at the wall"},
    )
    range_from_suit: bool = option(
        False,
        "Goals",
        "Range to the hoop",
        "The game does not say where a goal attempt's range is measured from.",
        {False: "From the ball", True: "From the suit"},
    )
    suits_a_side: int = option(
        3,
        "The match",
        "Suits a side",
        "Three gives a pass and a block without a crowd.",
        {number: str(number) for number in range(1, 7)},
    )
    goals_to_win: int = option(
        3, "The match", "Goals to win", "Three fits an evening.", {number: str(number) for number in range(1, 10)}
    )
    rounds: int = option(
        20,
        "The match",
        "Rounds",
        "After these the leader wins. A tie plays on to the next goal, for at most 10 more.",
        {number: str(number) for number in (5, 10, 15, 20, 25, 30, 40)},
    )
    contact: Literal["close", "guns", "none"] = option(
        "close",
        "The match",
        "Attacks on suits",
        "Where guns may fire at suits, shooting them tends to beat playing the ball.",
        {"close": "Close attacks and missiles", "guns": "Guns too", "none": "No contact"},
    )
    maneuvers: bool = new_ruling(
        "The match",
        "Maneuvers",
        "Whatever can be done to a suit can be done to the ball. Attacks alone are quicker to learn.",
        {True: "Ram, throw, trip, aim and guard", False: "Attacks only"},
    )
    line_of_sight: bool = new_ruling(
        "The match",
        "Shots and missiles",
        "A wall gives cover only if nothing can be fired round it.",
        {True: "Need a line of sight", False: "Need only the range"},
    )
    blocks: bool = option(
        True,
        "The match",
        "Blocks",
        "A block gives the side without the ball something to do.",
        {True: "On", False: "Off"},
    )
    suit_cap: int = option(
        0,
        "The match",
        "A cap on a suit's cost",
        "Every preset fits any cap. A suit that is over it already stays, but can be made no dearer.",
        {0: "No cap"} | {cap: str(cap) for cap in (100, 105, 110, 115, 120, 130, 140, 150, 175, 200)},
    )
    innings: int = option(
        9,
        "Baseball",
        "Innings",
        "A shorter game fits a shorter evening.",
        {number: str(number) for number in range(1, 13)},
    )
    designated_hitter: bool = option(
        True,
        "Baseball",
        "Designated hitter",
        "The usual choice for a new game. The at-bat tables are tuned with one.",
        {True: "Yes", False: "The pitcher bats"},
    )
    starter_rest: int = option(
        4,
        "Baseball",
        "A starting pitcher's rest",
        "Without it a team's best pitcher would start every game.",
        {0: "None", 1: "1 day"} | {days: f"{days} days" for days in range(2, 7)},
    )
    reliever_days: int = new_ruling(
        "Baseball",
        "A reliever's days running",
        "After so many a reliever needs a day off. Used anyway, they roll a die fewer.",
        {0: "No limit"} | {days: f"{days} days" for days in range(2, 5)},
        on=2,
    )
    reliever_batters: int = new_ruling(
        "Baseball",
        "A reliever's long outing",
        "After facing so many a reliever needs a day off. Used anyway, they roll a die fewer.",
        {0: "No limit"} | {batters: f"{batters} batters" for batters in (6, 9, 12, 15)},
        on=9,
    )
    full_at_bats: bool = new_ruling(
        "Baseball",
        "The at-bat tables",
        "The full tables add hit batters, sacrifice flies and errors, and keep batting averages nearer to real ones.",
        {True: "Full", False: "Plain"},
    )
    full_running: bool = new_ruling(
        "Baseball",
        "Base running",
        "The full rulings let a runner go on a ground out, make home hard to steal, and punish a wild pick-off.",
        {True: "Full", False: "Plain"},
    )
    series: bool = new_ruling(
        "Baseball",
        "A new schedule",
        "Series are how baseball is played. Single games let a short season visit more teams.",
        {True: "Series of two to four games", False: "A different opponent each day"},
    )
    tie_keeps_out: bool = option(
        False,
        "Baseball",
        "A tie on the lead runner",
        "The game makes everyone safe when the throw fails, but lets the first result stand on other ties.",
        {False: "Everyone is safe", True: "The hitter's out stands"},
    )
    careers: bool = new_ruling(
        "Careers",
        "Careers",
        "Players age, grow, decline and retire between seasons. Switching this on gives everyone an age.",
        {True: "On", False: "Off"},
    )
    stage_ages: tuple[int, ...] = typed_numbers(
        (25, 27, 30, 33, 36, 39),
        "Careers",
        "First age of each stage after Rookie",
        "The stages are Rookie, Veteran, Prime, Aging, Declining, Over-the-hill and Ancient.",
        Limits(10, 99, rises=True),
    )
    rookie_ages: tuple[int, ...] = typed_numbers(
        (22, 24), "Careers", "A rookie's age, from and to", "On the day of the draft.", Limits(10, 60, rises=True)
    )
    rating_notice: tuple[int, ...] = typed_numbers(
        (65, 80, 90, 110),
        "Careers",
        "Notice to keep and win Star, then Superstar",
        "A rating is easier to keep than to win.",
        Limits(1, 9999, rises=True),
    )
    gain_faces: tuple[int, ...] = typed_numbers(
        (12, 10, 2, 0, 0, 0, 0),
        "Careers",
        "Chances in 20 of a gain, by stage",
        "The lowest faces of the off-season's d20 gain a rank.",
        Limits(0, 20),
    )
    loss_faces: tuple[int, ...] = typed_numbers(
        (0, 0, 1, 10, 15, 18, 20),
        "Careers",
        "Chances in 20 of a loss, by stage",
        "The highest faces of the same d20 lose attributes.",
        Limits(0, 20),
    )
    injury_faces: int = option(
        4,
        "Careers",
        "More chances of a loss after a long injury",
        "One of 14 days or more, that season.",
        choices_from(0, 10),
    )
    retire_faces: tuple[int, ...] = typed_numbers(
        (0, 0, 0, 1, 4, 10, 17),
        "Careers",
        "Chances in 20 of retiring, by stage",
        "A Star has half as many, and a Superstar a third.",
        Limits(0, 20),
    )
    rookie_ranks: int = option(
        5,
        "Careers",
        "Tries at lowering a rookie's key ranks",
        "With fewer, a league grows stronger each year.",
        choices_from(0, 10),
    )
    rank_reach: int = option(
        1,
        "Careers",
        "Ranks from the position's usual",
        "Growth stops so many above it, and a rookie starts at most so many below.",
        choices_from(1, 10),
    )
    places_a_round: int = option(
        8, "Careers", "Places in a squad for each round of the draft", "There is always one round.", choices_from(3, 30)
    )
    notice_a_point: int = option(
        20,
        "Careers",
        "Notice for an improvement point",
        "Only player characters earn these points.",
        {notice: str(notice) for notice in (5, 10, 15, 20, 25, 30, 40, 50, 100)},
    )
    points_a_season: int = option(
        4,
        "Careers",
        "Improvement points for playing every game",
        "Fewer games earn a share of them.",
        choices_from(0, 12),
    )
    rank_cost: int = option(
        1,
        "Careers",
        "A rank costs",
        "In improvement points.",
        {1: "Its new value"} | {times: f"{times} times its new value" for times in range(2, 6)},
    )
    attribute_cost: int = option(
        6, "Careers", "An attribute point costs", "In improvement points.", choices_from(1, 20)
    )
    baseball_feats: tuple[int, ...] = typed_numbers(
        (1, 3, 1, 1, 6, 4, 1),
        "Baseball",
        "Notice for a hit, home run, steal, challenge won, win, save, strikeout",
        "With careers on. The pitcher has the last three.",
        Limits(0, 99),
    )
    tlachtli_feats: tuple[int, ...] = typed_numbers(
        (3, 1, 2, 1),
        "The match",
        "Notice for a goal, four hits on the ball, a block, a knockout",
        "With careers on.",
        Limits(0, 99),
    )

    def changed(self, key: str, value: Setting) -> "HouseRules":
        option = OPTIONS[key]
        if isinstance(value, tuple) and not option.choices:
            option.check(value)
        elif value not in dict(option.choices):
            raise Refusal(f"{option.name} can be {listed((label for _, label in option.choices), 'or')}.")
        change: dict[str, Any] = {key: value}
        return replace(self, **change)


OPTIONS = {
    setting.name: Option(setting.name, **{"default": getattr(HouseRules, setting.name), **setting.metadata})
    for setting in fields(HouseRules)
}


def rules_for_a_new_campaign() -> HouseRules:
    defaults: dict[str, Any] = {key: option.default for key, option in OPTIONS.items()}
    return HouseRules(**defaults)
