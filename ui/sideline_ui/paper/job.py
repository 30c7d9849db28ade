"""Choosing pages, and sending them to a PDF or a printer."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QLocale, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPageSize, QPainter, QPdfWriter

from sideline.rules.injuries import Injury
from sideline.rules.refusal import Refusal
from sideline.services import sheets
from sideline.services.action import Store
from sideline.services.exporting import replacing
from sideline_ui.paper.page import Page
from sideline_ui.paper.sheet import CharacterSheet

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_LETTER_REGIONS = ("US", "CA", "MX", "PH", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "PR", "SV", "VE")
GoOn = Callable[[int], bool]  # told how many sheets are done; False cancels


def usual_paper() -> str:
    return "letter" if QLocale.territoryToCode(QLocale().territory()) in _LETTER_REGIONS else "a4"


class SheetsJob:
    """The character sheets of a player, a team or the league. Each is laid out only when it is wanted."""

    def __init__(
        self, store: Store, *, team_id: int | None = None, player_id: int | None = None, paper: str | None = None
    ) -> None:
        campaign, names = store.campaign, sheets.team_names(store)
        self.title = f"{campaign.name}: character sheets"
        self.paper = QPageSize(PAPERS[paper or usual_paper()])
        chosen = [sheets.sheet(store, player_id)] if player_id else sheets.by_team(store, team_id)
        history: dict[int, list[Injury]] = defaultdict(list)
        for injury in store.injuries.of(team_id):
            if injury.day >= campaign.season.start:
                history[injury.player_id].append(injury)
        self.sheets = [
            CharacterSheet(campaign, names[each.player.team_id], each, history[each.player.id]) for each in chosen
        ]

    def pages(self, index: int) -> list[Page]:
        size = self.paper.size(QPageSize.Unit.Point)
        return self.sheets[index].pages(size.width(), size.height())


def paint(job: SheetsJob, device: QPagedPaintDevice, go_on: GoOn) -> int:
    """Draw every page on a device whose origin is the paper's corner, and return how many there were."""
    if not job.sheets:
        raise Refusal("There are no players to print. Add or import some first.")
    painter, pages = QPainter(), 0
    if not painter.begin(device):
        raise Refusal("The pages could not be started. Check the printer, or the file's folder.")
    with painter:
        for index in range(len(job.sheets)):
            if not go_on(index):
                raise Refusal("Printing was cancelled.")
            for page in job.pages(index):
                if pages and not device.newPage():
                    raise Refusal(f"Page {pages + 1} could not be written.")
                # Fitted, because the print dialog may have changed the paper.
                page.paint(painter, min(device.width() / page.width, device.height() / page.height))
                pages += 1
    return pages


def save_pdf(job: SheetsJob, path: Path, go_on: GoOn = lambda _: True) -> int:
    with replacing(path) as scratch:
        writer = QPdfWriter(str(scratch))
        writer.setTitle(job.title)
        writer.setCreator("Sideline")
        writer.setPageSize(job.paper)
        writer.setPageMargins(QMarginsF())
        pages = paint(job, writer, go_on)
        # QPdfWriter says nothing when the disk fills.
        if b"%%EOF" not in scratch.read_bytes()[-16:]:
            raise Refusal(f"{path} could not be written to its end. Is the disk full?")
    return pages
