"""Build the wheel into dist/, install it in a clean environment, and use it. With --git, the same from a git URL."""

import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from smoke import smoke_test

ROOT = Path(__file__).resolve().parent.parent
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def try_installing(source: str) -> None:
    with tempfile.TemporaryDirectory() as name:
        venv.create(name)
        program = Path(name, "Scripts/sideline.exe" if os.name == "nt" else "bin/sideline")
        pins = ["--constraint", str(ROOT / "packaging" / "pins.txt")]
        subprocess.run([*PIP, "--python", name, "install", *pins, source], cwd=name, check=True)
        smoke_test(program)


if __name__ == "__main__":
    subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", ROOT / "dist", ROOT], check=True)
    newest_wheel = max((ROOT / "dist").glob("sideline-*.whl"), key=os.path.getmtime)
    try_installing(str(newest_wheel))
    if "--git" in sys.argv:
        try_installing(f"git+{ROOT.as_uri()}")
