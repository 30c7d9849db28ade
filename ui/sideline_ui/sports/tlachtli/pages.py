"""Tlachtli's part of the print kit."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from sideline.rules.checks import d10_plus
from sideline.rules.crest_drawing import TeamLook
from sideline.rules.house_rules import HouseRules
from sideline.rules.players import Sheet
from sideline.rules.suit_costs import cost_of
from sideline.rules.suits import Attack, Suit
from sideline.rules.tlachtli.attacks import CLOSE_DIFFICULTY, attack_parts
from sideline.rules.tlachtli.court import parse_court
from sideline.rules.tlachtli.maneuver_table import MANEUVER_TABLE
from sideline.rules.tlachtli.maneuvers import AIM_BONUS
from sideline.rules.wording import count, signed
from sideline.services.engine.command import Store
from sideline.services.reports.game_day import Plan
from sideline.services.sports.tlachtli import courts, free_play, home_courts, match_story, suit_rolls
from sideline_ui.paper.flow import Cell, Flow
from sideline_ui.paper.handout import Document, number_and_name, points
from sideline_ui.paper.sport_pages import ExtraKind, SportPages
from sideline_ui.paper.typography import BOLD, CARD_BOLD, CARD_PLAIN, CARD_QUIET, FIGURE, PLAIN, QUIET, SMALL
from sideline_ui.sports.tlachtli.counters import counters_for
from sideline_ui.sports.tlachtli.court_map import CourtPage, TiledCourt
from sideline_ui.sports.tlachtli.match_report import BlankMatchReport, FilledMatchReport
from sideline_ui.sports.tlachtli.suit_art import suit_picture

_PICTURE = 72


class TlachtliPages(SportPages):
    record_name = "match report"
    extras_name = "The court"

    def blank_record(self, store: Store, team_id: int | None) -> Document:
        return BlankMatchReport(store.campaign, store, team_id)

    def filled_records(self, store: Store, team_id: int | None, most: int) -> list[Document]:
        return [FilledMatchReport(store.campaign, story) for story in match_story.newest(store, most, team_id)]

    def extra_kinds(self) -> dict[str, ExtraKind]:
        return {
            "court": ExtraKind("Court, on one page", "a court", partial(_courts, CourtPage)),
            "tiled court": ExtraKind("Court, for miniatures", "a court", partial(_courts, TiledCourt)),
            "counters": ExtraKind("Suit and ball counters", "suit and ball counters", counters_for, "teams"),
        }

    def pack_extras(self, store: Store, team_ids: Iterable[int]) -> list[Document]:
        """Returns the courts of these teams' next matches, or with none to come, the one in use."""
        coming = (store.fixtures.next_for(team_id) for team_id in team_ids)
        maps = dict.fromkeys(home_courts.court_of(store, fixture) for fixture in coming if fixture)
        if not maps:
            court_in_use = next(_courts(CourtPage, store))
            return [court_in_use]
        return [CourtPage(store.campaign, parse_court(drawn)) for drawn in maps]

    def fill_lineup_card(self, flow: Flow, plan: Plan, challenge_boxes: str) -> None:
        columns = (
            Cell("No.", 5, QUIET),
            Cell("Pilot", 26, BOLD),
            Cell("Suit", 30, FIGURE),
            Cell("Traits", 27, FIGURE),
            Cell("Challenges", 12, PLAIN, "right"),
        )
        starters = [sheet for _, sheet in plan.lineup if sheet]
        for heading, pilots in (("On the court", starters), ("Bench", plan.bench)):
            rows = [
                (*number_and_name(sheet), _summary(sheet.player.suit), points(sheet), challenge_boxes)
                for sheet in pilots
            ]
            flow.heading(heading, then=50)
            flow.table(columns, rows, pad=5)

    def add_to_character_sheet(self, flow: Flow, sheet: Sheet, rules: HouseRules, look: TeamLook | None) -> None:
        flow.heading("Suit", then=_PICTURE)
        suit = sheet.player.suit
        if not suit:
            _blank_suit(flow)
            return
        flow.page.drawing(flow.left, flow.y + 4, _PICTURE, suit_picture(suit, look))
        beside = flow.column((_PICTURE + 8) / flow.width, 1)
        flow.y += _PICTURE + 4
        if rules.maneuvers:
            below = flow.column(0, _PICTURE / flow.width)
            below.paragraph(f"Aim: {signed(AIM_BONUS)} on the next attack, unless it moves.", SMALL, pad=4)
            flow.join(below)
        figures = f"{suit.figures} · cost {cost_of(suit)}"
        beside.row([Cell(suit.name, 0.45, BOLD), Cell(figures, 0.55, PLAIN, "right")], pad=2, ruled=True)
        for roll in suit_rolls.all_rolls(sheet, suit, rules):
            beside.row(_roll_cells(roll), pad=0.8, ruled=True)
        flow.join(beside)

    def add_to_player_card(self, flow: Flow, sheet: Sheet) -> None:
        suit = sheet.player.suit
        if not suit:
            return
        flow.divider()
        flow.paragraph(f"{suit.name}: {suit.figures}", CARD_QUIET)
        for attack in suit.attacks:
            what = f"{attack.name}: {count(attack.kills, 'kill')}{_range_note(attack)}"
            flow.row([Cell(what, 0.72, CARD_PLAIN), Cell(_roll(sheet, attack), 0.28, CARD_BOLD, "right")])

    def fills_a_side_of_the_reference(self, rules: HouseRules) -> bool:
        return rules.maneuvers

    def add_to_reference(self, flow: Flow, rules: HouseRules) -> None:
        if not rules.maneuvers:
            return
        columns = (
            Cell("Maneuver", 21, FIGURE._replace(bold=True)),
            Cell("Costs", 22, FIGURE),
            Cell("On a suit", 30, FIGURE),
            Cell(f"On the ball, against {CLOSE_DIFFICULTY}", 27, FIGURE),
        )
        flow.heading("Maneuvers (house rulings)", then=50)
        flow.table(columns, MANEUVER_TABLE, pad=3)


def _courts(page_class: type[CourtPage], store: Store, team_ids: Sequence[int] = ()) -> Iterator[Document]:
    """Yields every court, starting with the one in use. They are the same for any team."""
    _, board = free_play.position(store)
    for key in sorted(courts.maps(store), key=lambda key: key != board.court):
        yield page_class(store.campaign, courts.court(store, key))


def _summary(suit: Suit | None) -> str:
    if not suit:
        return ""
    attacks = ", ".join(f"{attack.name} {attack.kills}" for attack in suit.attacks)
    return f"{suit.name}\n{suit.figures}\nKills: {attacks}"


def _blank_suit(flow: Flow) -> None:
    figures = ("MA", "Maneuver", "Frame", "Initiative", "Defence")
    flow.table([Cell("Name", 5), *(Cell(title, 3) for title in figures)], [], pad=4)
    titles = ("Kind", "Kills", "Accuracy", "Range", "Shots", "d10 +")
    columns = [Cell("Attack", 2), *(Cell(title, 1) for title in titles)]
    blank_row = [""] * len(columns)
    flow.table(columns, [blank_row] * 4, pad=4)


def _roll_cells(roll: suit_rolls.SuitRoll) -> list[Cell]:
    return [
        Cell(roll.name, 0.15),
        Cell(roll.effect, 0.38, FIGURE),
        Cell(roll.working, 0.36, SMALL),
        Cell(roll.roll, 0.11, BOLD, "right"),
    ]


def _range_note(attack: Attack) -> str:
    return "" if attack.is_close else f", range {attack.range}"


def _roll(sheet: Sheet, attack: Attack) -> str:
    return d10_plus(sum(part.value for part in attack_parts(sheet, attack)))
