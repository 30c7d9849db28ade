"""Make the pictures in docs/pictures again, from the sample leagues."""

import os
import sys
import tempfile
from collections import Counter
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from sideline.rules.registry import SPORT_KEYS
from sideline.rules.tlachtli.court import Hex
from sideline.services.files import campaigns, folders
from sideline.services.reports.recap import report, scopes
from sideline.services.sports.baseball import lineups, scoring
from sideline_ui import app, system
from sideline_ui.sports.tlachtli.court.screen import CourtScreen
from sideline_ui.widgets.recap_picture import recap_picture
from sideline_ui.window.main import MainWindow

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
RECAP_WIDTH = 540
EXACT_COLOURS = 32  # the backgrounds, whose shades are close


def save(widget: QWidget, path: Path) -> None:
    for _ in range(3):  # one layout pass can ask for another
        app.application().processEvents()
    save_image(widget.grab().toImage(), path)


def palette_of(image: QImage) -> list[int]:
    """Returns the commonest colours, but none that is very like another, so that small things keep theirs."""
    counts = Counter(memoryview(image.constBits()).cast("I"))
    palette: dict[int, int] = {}
    for place, (colour, _) in enumerate(counts.most_common()):
        shade = colour if place < EXACT_COLOURS else colour & 0xF0F0F0
        palette.setdefault(shade, colour)
    return list(palette.values())[:256]


def save_image(image: QImage, path: Path) -> None:
    """Saves it in 256 colours, which makes the file about a third of the size."""
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    if not image.convertToFormat(QImage.Format.Format_Indexed8, palette_of(image)).save(str(path)):
        sys.exit(f"{path} could not be written.")


def save_tlachtli_pictures(window: MainWindow, folder: Path) -> None:
    window.workspace.show_screen("court")
    court = window.workspace.screens["court"]
    assert isinstance(court, CourtScreen)
    court.free.panel.options.shown[0].click()
    app.application().processEvents()
    court.free.view.step_to(Hex(14, 3))
    save(window, folder / "court.png")


def save_baseball_pictures(window: MainWindow, folder: Path) -> None:
    workspace = window.workspace
    runner = workspace.bridge.runner
    store = workspace.bridge.store
    save(window, folder / "today.png")
    recap = report.recap(store, scopes.last_days(store, scopes.USUAL_DAYS), 1)
    poster = recap_picture(store, recap)
    save_image(poster.scaledToWidth(RECAP_WIDTH, Qt.TransformationMode.SmoothTransformation), folder / "recap.png")
    second_hitter = lineups.squad(store, 1).suggestion(True)[1]
    workspace.show_screen("player", second_hitter.player_id)
    save(window, folder / "player.png")
    away, home = (lineups.TeamLineup(key, lineups.squad(store, key).suggestion(True)) for key in (1, 2))
    runner.luck.seed(5)
    for command in (
        lineups.StartGame(away, home, True),
        *[scoring.AutoPlay("inning")] * 5,
        scoring.EnterResult("double"),
    ):
        runner.run_at_once(command)
    workspace.bridge.send(scoring.RollAtBat())
    workspace.show_screen("diamond")
    save(window, folder / "diamond.png")


def main(folder: Path) -> None:
    system.prepare_drawing()
    folder.mkdir(exist_ok=True)
    for sport in SPORT_KEYS:
        path = folders.free_path(sport)
        campaigns.copy_bundled_sample(path, sport)
        window = app.first_window(path)
        window.showNormal()
        window.resize(1366, 768)
        if sport == "tlachtli":
            save_tlachtli_pictures(window, folder)
        else:
            save_baseball_pictures(window, folder)
        window.close()
        window.workspace.bridge.store.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["SIDELINE_HOME"] = home
        os.environ["QT_LOGGING_RULES"] = "default.warning=false"  # Qt warns that there is no window manager
        main(Path(sys.argv[1]) if len(sys.argv) > 1 else PICTURES)
