"""The rules that have no setting, in a line each, so that users can tell a game's own rule from our ruling."""

from typing import NamedTuple

from sideline.rules.house_rules import OPTIONS, HouseRules, rules_for_a_new_campaign
from sideline.rules.injuries import sideline_rows
from sideline.rules.options import SHARED_TOPICS, Option, Topic
from sideline.rules.sports import Sport

CORE = "◆"
HOUSE = "⌂"
CHANGED = "★"
KEY = f"{CORE} the game's own rule · {HOUSE} a house ruling · {CHANGED} a setting that this campaign has changed"


class Rule(NamedTuple):
    core: bool
    text: str
    settings: tuple[str, ...]  # it holds only while these are at their defaults


def _core(text: str, *settings: str) -> Rule:
    return Rule(True, text, settings)


def _house(text: str, *settings: str) -> Rule:
    return Rule(False, text, settings)


RULES: dict[Topic, tuple[Rule, ...]] = {
    "Players": (
        _core("A skill rolls its rank + 1 d20s. Each die at or under the attribute is a success."),
        _house("Attributes run from 1 to 20, and ranks from 0 to 10."),
        _house("Every roll uses the current attribute: the base less nagging injuries, never below 1."),
        _house("Only active players play. The injured list and the reserves are healed by their team's card too."),
    ),
    "Challenges": (
        _core("Two pools are rolled, and the challenger needs more successes. On a tie the challenge fails."),
        _core("Each player may start two challenges a game.", "challenges", "shared_challenges"),
        _core("On one play the second challenge rolls one die fewer, the third two fewer, and so on."),
        _house("A challenge is spent win or lose, and is not refilled when a game runs long. Defending is free."),
        _house("Both teams' challenges count towards the lost dice. Only the challenger loses them, never below one."),
    ),
    "Baseball": (
        _core("Steal: Base Stealing against the catcher's Arm. The runner takes the base, or is out."),
        _core("Stretch: the hitter's Base Running against the fielder's Arm, for one more base."),
        _core("Spectacular catch: a fielder turns a hit, even a home run, into an out."),
        _core("Infield hit: Base Stealing against Arm Accuracy, to be safe at first."),
        _core("Pick-off, lead runner and relay: Arm Accuracy against Advancing."),
        _house("A rolled at-bat is Hitting against Pitching. The margin picks a d20 table, and Power the distance."),
        _house("Runners move as many bases as the hit, but a single scores a runner from second."),
        _house("Any runner may stretch or tag up, and is out on a loss or a tie. A catch rolls Fielding."),
        _house("The order is catch, lead runner, relay, infield hit, then stretches from the front runner back."),
        _house("A fielder who loses with no successes and a 20 makes an error: every runner takes one more base."),
        _house(
            "A rolled at-bat can also hit the batter, score a runner from third on a deep fly, or be an error.",
            "full_at_bats",
        ),
        _house("On a ground out, a runner who is not forced may try for the next base, as a stretch.", "full_running"),
        _house("Against a steal of home the catcher rolls two more dice.", "full_running"),
        _house(
            "A pick-off that loses with no successes lets the runner take the next base, if it is free.", "full_running"
        ),
        _house("A pitcher loses dice once past a number of batters that END sets."),
    ),
    "Traits": (
        _core("A character has exactly 7 points, in at least 3 traits, with at most 4 in one."),
        _core("A point adds a die, even after the roll, if the GM agrees that the trait fits."),
        _core("All points come back at the start of each play session."),
        _house(
            "Whoever is behind, the defender too, may add dice until they stop. So may either side before the roll."
        ),
        _house("The computer spends from a full set of points of its own each game, and leaves the table's alone."),
        _house("A point given back never takes a trait above its rating.", "give_back"),
    ),
    "Injuries": (
        _core("Using a trait brings an END check on one d20, right after the play."),
        _core("Over END is a nagging injury: −1 to the attribute of the roll that the trait helped."),
        _core("A 20 is a serious injury. A second d20 gives 7, 14, 30, 60 or 90 days out, or the season."),
        _core("A manager may rest a hurt player."),
        _house("One check per trait used on a play, however many points, against END as it was before the play."),
        _house("Days are calendar days, and two serious injuries run side by side."),
    ),
    "The daily card": (
        _core("A card is turned each day, and may heal nagging injuries."),
        _core("Only an even diamond heals, and higher ones heal more.", "all_suits"),
        _house("Each team has its own 52-card deck. The queen counts as 12."),
        _house("The manager chooses who heals. The suggestion is starters first, then the oldest injury."),
        _house("Unused healing is lost, and cards never shorten a serious injury."),
    ),
    "The story card": (
        _core(
            "Before a play session one card is dealt face down, and falls on a player character at random.",
            "story_card",
        ),
        _core(
            "A volunteer who takes it unseen earns a bennie: one more challenge, or one more die, in each game.",
            "story_card",
        ),
        _core(
            "♠ is the media, ♥ family and romance, ♣ the team and ♦ health. Even is good, and odd is bad.", "story_card"
        ),
        _core("Its effect and the bennie last for that play session. Healing stays.", "story_card"),
        _house(
            "An even diamond heals that character. Other cards give one skill ±1 from 6 up, and ±2 from 10 up.",
            "story_card",
        ),
        _house(
            "That moves a pool's target number, or adds to a d10 check. A bennie brings no END check.", "story_card"
        ),
    ),
    "Checks": (
        _house("A check is d10 + bonus, and equalling the difficulty succeeds."),
        _house("A trait point buys another roll of a check, and the better one counts.", "court_traits"),
        _house("REF runs from 1 to 10."),
        _house("An attack's bonus is REF + the suit's maneuver value + skill + the attack's accuracy."),
    ),
    "The ball": (
        _core("A strike or fight attack needs 15, and moves the ball up to its kills in any direction."),
        _core("A ranged attack needs 20. Missiles cannot target the ball."),
        _core("Flight d10: 1–4 exactly kills, 5–7 exactly half, 8–9 kills by the d6, 10 twice kills by the d6."),
        _core("A ball that random movement takes off the court rebounds onto it.", "stop_at_wall"),
        _house("A close attack is made from the ball's hex or next to it, and a shot from within the weapon's range."),
        _house("Distance is counted over court hexes. Suits do not block the ball, and a miss leaves it where it is."),
    ),
    "Goals": (
        _core("Only a strike or fight attack scores. It must hit with enough kills to reach the hoop."),
        _core("Then REF + Athletics needs 15, 20, 25 or 30, from 0, 1, 2 or 3 hexes. Farther is no attempt."),
        _house("After a failed check the ball lies in the hoop's hex. After a goal it returns to the centre."),
    ),
    "The match": (
        _house("Each round, suits act in order of d10 + REF + maneuver. A turn is two actions: move or attack."),
        _house("A move is up to MA hexes. A hex holds one suit, and suits do not move through opponents."),
        _house("An attack on a suit must beat its d10 + REF + maneuver + Piloting, and takes its kills off the frame."),
        _house("A close hit pushes the suit one hex. At frame 0 it is out until the next goal, with an END check."),
        _house(
            "An opponent in or next to the ball's hex may block a close hit: Blocking against Ball Control.", "blocks"
        ),
        _house("A suit may also ram, throw or trip a suit or the ball, take aim, or stand guard.", "maneuvers"),
        _house("A shot or missile needs a line of sight that crosses no wall.", "line_of_sight"),
        _house("After a goal all is set up again, with frames repaired. A side with no suit on court concedes one."),
        _house("A tie plays on until the next goal, for up to 10 rounds, and is then a draw."),
        _house("In a playoff or free-for-all it is 20 rounds, then a shoot-out: the highest d10 + REF + Athletics."),
    ),
    "Careers": (
        _house("Feats earn Notice, scaled to the season's length. It sets next season's rating.", "careers"),
        _house("Between seasons a d20 may gain a rank or lose attributes, and another may end a career.", "careers"),
        _house("A player character earns improvement points instead, and changes only when the table says.", "careers"),
        _house("Rookies are drafted, the worst team first. The rest are free agents.", "careers"),
    ),
}


def topics(sport: Sport) -> list[Topic]:
    return [topic for topic in RULES if topic in SHARED_TOPICS or topic in sport.rule_topics]


def _is_for_careers(option: Option) -> bool:
    return option.topic == "Careers" or option.key.endswith("_feats")


def as_played(topic: Topic, rules: HouseRules) -> list[tuple[str, str]]:
    """Returns each rule and setting with its sign from `KEY`, less the rules that the settings have replaced."""
    usual = rules_for_a_new_campaign()
    lines = []
    for rule in RULES[topic]:
        if all(getattr(rules, key) == getattr(usual, key) for key in rule.settings):
            lines.append((CORE if rule.core else HOUSE, rule.text))
    if topic == "Injuries":
        rows = (f"{faces}: {length}".replace(" ", "\xa0") for faces, length in sideline_rows(rules))
        lines.append((CORE, f"The second d20. {' · '.join(rows)}."))
    for option in OPTIONS.values():
        if option.topic != topic:
            continue
        value = getattr(rules, option.key)
        if _is_for_careers(option) and value == option.default:
            continue  # a game at the table needs none of them
        sign = CORE if option.core else HOUSE
        if value != option.default:
            sign = CHANGED
        lines.append((sign, f"{option.name}: {option.label(value)}."))
    return lines
