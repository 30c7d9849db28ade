"""Tlachtli's part of the print kit."""

from collections.abc import Iterator
from functools import partial

from sideline.rules.checks import d10_plus
from sideline.rules.players import Sheet
from sideline.rules.suits import Attack, Suit
from sideline.rules.tlachtli.attacks import CLOSE_DIFFICULTY, RANGED_DIFFICULTY, attack_parts
from sideline.rules.tlachtli.match import Match
from sideline.rules.wording import count, signed
from sideline.services.engine.command import Store
from sideline.services.league import table_games
from sideline.services.reports.game_day import Plan
from sideline.services.sports.tlachtli import courts, free_play
from sideline_ui.paper.flow import Cell, Flow
from sideline_ui.paper.handout import Document, number_and_name, points
from sideline_ui.paper.sport_pages import ExtraKind, SportPages
from sideline_ui.paper.typography import BOLD, CARD_BOLD, CARD_PLAIN, CARD_QUIET, FIGURE, PLAIN, QUIET
from sideline_ui.sports.tlachtli.court_map import CourtPage, TiledCourt
from sideline_ui.sports.tlachtli.match_report import BlankMatchReport, FilledMatchReport


class TlachtliPages(SportPages):
    record_name = "match report"
    extras_name = "The court"

    def blank_record(self, store: Store, team_id: int | None) -> Document:
        return BlankMatchReport(store.campaign, store, team_id)

    def filled_records(self, store: Store, team_id: int | None, most: int) -> list[Document]:
        matches = table_games.newest(store, Match, most, team_id=team_id)
        return [FilledMatchReport(store.campaign, match) for match in matches]

    def extra_kinds(self) -> dict[str, ExtraKind]:
        return {
            "court": ExtraKind("Court, on one page", "a court", partial(_courts, CourtPage)),
            "tiled court": ExtraKind("Court, for miniatures", "a court", partial(_courts, TiledCourt)),
        }

    def pack_extras(self, store: Store) -> list[Document]:
        court_in_use = next(_courts(CourtPage, store))
        return [court_in_use]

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

    def add_to_character_sheet(self, flow: Flow, sheet: Sheet) -> None:
        flow.heading("Suit", then=50)
        suit = sheet.player.suit
        if not suit:
            _blank_suit(flow)
            return
        flow.row([Cell(suit.name, 0.5, BOLD), Cell(suit.figures, 0.5, PLAIN, "right")], pad=2, ruled=True)
        for attack in suit.attacks:
            flow.row(_attack_cells(sheet, attack), pad=1.5, ruled=True)

    def add_to_player_card(self, flow: Flow, sheet: Sheet) -> None:
        suit = sheet.player.suit
        if not suit:
            return
        flow.divider()
        flow.paragraph(f"{suit.name}: {suit.figures}", CARD_QUIET)
        for attack in suit.attacks:
            what = f"{attack.name}: {count(attack.kills, 'kill')}{_range_note(attack)}"
            flow.row([Cell(what, 0.72, CARD_PLAIN), Cell(_roll(sheet, attack), 0.28, CARD_BOLD, "right")])


def _courts(page_class: type[CourtPage], store: Store) -> Iterator[Document]:
    """Yields every court, starting with the one in use."""
    _, board = free_play.position(store)
    for key in sorted(courts.maps(store), key=lambda key: key != board.court):
        yield page_class(store.campaign, courts.court(store, key))


def _summary(suit: Suit | None) -> str:
    if not suit:
        return ""
    attacks = ", ".join(f"{attack.name} {attack.kills}" for attack in suit.attacks)
    return f"{suit.name}\n{suit.figures}\nKills: {attacks}"


def _blank_suit(flow: Flow) -> None:
    flow.row([Cell(title, 0.25, QUIET) for title in ("Name", "MA", "Maneuver", "Frame")], pad=4, ruled=True)
    titles = ("Kind", "Kills", "Accuracy", "Range", "Shots", "d10 +")
    columns = [Cell("Attack", 2), *(Cell(title, 1) for title in titles)]
    blank_row = [""] * len(columns)
    flow.table(columns, [blank_row] * 3)


def _attack_cells(sheet: Sheet, attack: Attack) -> list[Cell]:
    shots = "" if attack.shots is None else f", {count(attack.shots, 'shot')}"
    difficulty = CLOSE_DIFFICULTY if attack.is_close else RANGED_DIFFICULTY
    return [
        Cell(attack.name, 0.2),
        Cell(count(attack.kills, "kill"), 0.09),
        Cell(attack.kind + _range_note(attack) + shots, 0.29, QUIET),
        Cell(f"accuracy {signed(attack.accuracy)}", 0.14, QUIET),
        Cell("not the ball" if attack.kind == "missile" else f"ball: {difficulty}", 0.14, QUIET),
        Cell(_roll(sheet, attack), 0.14, BOLD, "right"),
    ]


def _range_note(attack: Attack) -> str:
    return "" if attack.is_close else f", range {attack.range}"


def _roll(sheet: Sheet, attack: Attack) -> str:
    return d10_plus(sum(part.value for part in attack_parts(sheet, attack)))
