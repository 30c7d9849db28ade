"""What the Diamond shows beside the field: a batting order, a pitcher and the next hitter."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from sideline.rules.baseball import lineups, notation, official, scorebook, scorecard
from sideline.rules.baseball.ballpark import Ballpark
from sideline.rules.baseball.game import HITTERS, Batting, Game, Pitching
from sideline.rules.baseball.names import short_names
from sideline.rules.players import Sheet
from sideline.rules.statistics import Figures
from sideline.rules.wording import count, decimal


@dataclass(frozen=True)
class OrderRow:
    place: int
    name: str  # as short as tells the player apart
    full_name: str
    position: str
    day: str  # "2–4, 2B"
    challenges_left: int
    has_bennie: bool
    is_up: bool
    sheet: Sheet


@dataclass(frozen=True)
class Order:
    team: str
    rows: tuple[OrderRow, ...]
    challenges: int  # that each player starts with
    note: str


@dataclass(frozen=True)
class PitcherCard:
    player_id: int
    name: str
    pool: str
    line: str  # "6.1 IP, 7 H, 3 ER, 2 BB, 5 K"
    stamina_used: Fraction  # 1 when the first die is lost
    is_tired: bool
    tiring: str  # "tires in 2 batters"
    explanation: str


@dataclass(frozen=True)
class HitterCard:
    player_id: int
    name: str
    pool: str
    season: str  # ".284, 6 HR, 31 RBI this season"
    today: str  # "Today 1B, F7, BB"


def hitters_day(line: Batting, *, in_full: bool = False) -> str:
    """Returns hits and at-bats, and then the best of the rest: "2–4, 2B"."""
    feats = (
        ("HR", line.home_runs),
        ("3B", line.triples),
        ("2B", line.doubles),
        ("RBI", line.batted_in),
        ("SB", line.steals),
        ("BB", line.walks),
        ("HBP", line.hit_by_pitch),
        ("R", line.runs),
    )
    parts = [title if times == 1 else f"{times} {title}" for title, times in feats if times]
    if not in_full:
        parts = parts[:1]
    if line.appearances:
        parts.insert(0, f"{line.hits}–{line.at_bats}")
    return ", ".join(parts)


def pitchers_day(line: Pitching, earned_runs: int | None) -> str:
    """Returns a pitcher's line. Where earned runs are not known, it gives the runs."""
    innings, outs = divmod(line.outs, 3)
    runs = [] if earned_runs == line.runs else [f"{line.runs} R"]
    if earned_runs is not None:
        runs.append(f"{earned_runs} ER")
    return ", ".join((f"{innings}.{outs} IP", f"{line.hits} H", *runs, f"{line.walks} BB", f"{line.strikeouts} K"))


def earned_runs_of(game: Game) -> Mapping[int, int]:
    return official.score_game(game).final.earned_runs if game.has_every_play else {}


def batting_order(park: Ballpark, index: int) -> Order:
    game = park.game
    side = game.sides[index]
    names = short_names(game.names)
    rows = []
    for place, (player_id, position) in enumerate(side.lineup[:HITTERS]):
        sheet = park.sheet(player_id)
        day = hitters_day(side.batting[player_id])
        left = game.tally.left(sheet.player, park.rules)
        is_up = place == side.up and not game.is_over
        has_bennie = game.tally.has_bennie(sheet)
        rows.append(
            OrderRow(place, names[player_id], game.names[player_id], position, day, left, has_bennie, is_up, sheet)
        )
    if game.is_over:
        note = f"Left on base: {side.left_on_base}."
    elif side is game.batting:
        note = f"On deck: {rows[(side.up + 1) % HITTERS].name}."
    else:
        note = f"Leading off next: {rows[side.up].name}."
    note += f" Bench: {len(lineups.bench(side, park.sheets))} fit."
    return Order(side.name, tuple(rows), park.rules.challenges, note)


def pitcher_card(park: Ballpark, index: int) -> PitcherCard:
    game = park.game
    side = game.sides[index]
    pitcher = side.field_at["P"]
    sheet = park.sheet(pitcher)
    line = side.pitching.get(pitcher, Pitching())
    end = sheet.current("END")
    stamina = park.tables.stamina + end
    dice_lost = park.tables.dice_lost(line.faced, end)
    tiring = f"tires in {count(stamina - line.faced, 'batter')}"
    if dice_lost:
        tiring = f"tiring: −{count(dice_lost, 'die', 'dice')}"
    explanation = (
        f"Batters faced: {line.faced}. A pitcher loses a die after {stamina} (END {end} + {park.tables.stamina}), "
        f"and another after every {park.tables.tires_every} more."
    )
    if unrested := park.why_unrested(pitcher):
        explanation += f" This one {unrested}, and so rolls a die fewer all game."
        tiring = f"no rest, tiring: −{dice_lost + 1} dice" if dice_lost else "not rested: −1 die"
    if game.is_over:
        tiring = f"faced {count(line.faced, 'batter')}"
    name = game.names[pitcher]
    if lineups.is_position_player(sheet.player):
        name += " (not a pitcher)"
    return PitcherCard(
        pitcher,
        name,
        str(park.pool(pitcher, "Pitching").changed(-dice_lost)) + sheet.story_mark("Pitching"),
        pitchers_day(line, earned_runs_of(game).get(pitcher)),
        min(Fraction(1), Fraction(line.faced, stamina)),
        dice_lost > 0,
        tiring,
        explanation,
    )


def hitter_card(park: Ballpark, season: Figures) -> HitterCard:
    """Takes the hitter's figures in the regular season, before this game."""
    game = park.game
    hitter = game.batting.hitter
    marks = _marks_today(game, hitter)
    today = f"Today {', '.join(marks)}" if marks else "First time up"
    if not game.has_every_play:
        today = f"Today {hitters_day(game.batting.batting[hitter]) or '0–0'}"
    pool = str(park.pool(hitter, "Hitting")) + park.sheet(hitter).story_mark("Hitting")
    return HitterCard(hitter, game.names[hitter], pool, _season_in_words(season), today)


def _marks_today(played: Game, hitter: int) -> list[str]:
    if not played.has_every_play:
        return []
    marks = []
    for game, entry in scorecard.walk_through(scorecard.scorecard_of(played)):
        play = entry.play
        if play and play.hitter and play.hitter.runner == hitter:
            marks.append(notation.mark(play, scorebook.runs_on(game, play)))
    return marks


def _season_in_words(figures: Figures) -> str:
    if not figures["at_bats"]:
        return "No season average yet"
    average = decimal(Fraction(figures["hits"], figures["at_bats"]), 3).removeprefix("0")
    return f"{average}, {figures['home_runs']} HR, {figures['batted_in']} RBI this season"
