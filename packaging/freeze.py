"""Build dist/sideline, a folder that runs with no Python installed, and smoke-test it."""

import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer
from smoke import smoke_test

from sideline_resources import resource

ROOT = Path(__file__).resolve().parent.parent


def draw_icons(folder: Path) -> None:
    """Writes the icon in the formats that Windows and macOS want."""
    folder.mkdir(exist_ok=True)
    for ending, size in (("ico", 256), ("icns", 512)):
        image = QImage(size, size, QImage.Format.Format_ARGB32)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            QSvgRenderer(str(resource("icons", "sideline.svg"))).render(painter)
        if not image.save(str(folder / f"sideline.{ending}")):
            sys.exit(f"Qt could not write an .{ending} icon.")


if __name__ == "__main__":
    draw_icons(ROOT / "build")
    spec = ROOT / "packaging" / "sideline.spec"
    subprocess.run([sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", spec], cwd=ROOT, check=True)
    folder = ROOT / "dist" / "sideline"
    size = sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir())
    print(f"{folder} takes {size / 1e6:.0f} MB.")
    smoke_test(folder / ("sideline.exe" if sys.platform == "win32" else "sideline"))
