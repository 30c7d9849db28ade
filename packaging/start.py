"""Start Sideline from a checkout, installing it into a private environment the first time.

    python3 packaging/start.py [ARGUMENTS]    open the app, or run a `sideline` command
    python3 packaging/start.py test           run the tests
    python3 packaging/start.py proof          run the long tests of reliability
    python3 packaging/start.py bench [NAMES]  run the benchmarks
    python3 packaging/start.py wheel [--git]  build the wheel, and try it in a clean environment
    python3 packaging/start.py freeze         build and try a folder that needs no Python
    python3 packaging/start.py screenshots    make the pictures in the docs again
    python3 packaging/start.py lint           run ruff, mypy and import-linter
    python3 packaging/start.py tools          install what test and lint need, and run nothing

No annotation here is evaluated, so that a Python that is too old gets as far as saying so.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS = ROOT / "packaging" / "pins.txt"
OLDEST = (3, 11)
# Each task's extra libraries, and Python's arguments.
TASKS = {
    "test": ("test", "-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"),
    "proof": (
        "test",
        "-m",
        "pytest",
        "--numprocesses=2",
        "-rP",
        "-ofaulthandler_timeout=0",
        "--show-capture=stdout",
        "tests/proofs",
        "tests/outside",
        "tests/exchange/test_event_files.py",
    ),
    "bench": ("test", "tests/benchmarks/run.py"),
    "wheel": ("", "packaging/build_wheel.py"),
    "freeze": ("freeze", "packaging/freeze.py"),
    "screenshots": ("", "packaging/screenshots.py"),
}
LINTERS = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",))


def install(*extras: str) -> None:
    """Installs Sideline with these extras' libraries. Does nothing unless they have changed or the folder has moved."""
    inputs = os.fsencode(ROOT) + PINS.read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    fingerprint = hashlib.sha256(inputs).hexdigest()
    stamps = [ENVIRONMENT / f"installed-{extra or 'app'}" for extra in extras]
    if PYTHON.exists() and all(stamp.exists() and stamp.read_text() == fingerprint for stamp in stamps):
        return
    print(f"Setting Sideline up in {ENVIRONMENT}. This is done once, and needs the network.", file=sys.stderr)
    made = ENVIRONMENT / "made"
    if not (PYTHON.exists() and made.exists()):
        if subprocess.call([sys.executable, "-m", "venv", "--clear", str(ENVIRONMENT)], stdout=sys.stderr):
            sys.exit(
                f"Python could not make an environment in {ENVIRONMENT}. Check that you can write there. "
                "On Debian or Ubuntu, first run:\n\n    sudo apt-get install python3-venv"
            )
        made.touch()
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--constraint", str(PINS)]
    names = ",".join(extras)
    # To standard error, because standard output may be an export.
    if subprocess.call([*pip, "--editable", f".[{names}]" if names else "."], cwd=ROOT, stdout=sys.stderr):
        sys.exit("Sideline's libraries could not be installed. Check the network connection, then run this again.")
    # pip compiles what it copies, but Sideline is installed in place.
    subprocess.call([str(PYTHON), "-m", "compileall", "-qq", "manager", "ui", "resources"], cwd=ROOT)
    for stamp in stamps:
        stamp.write_text(fingerprint)
    (ENVIRONMENT / "installed-app").write_text(fingerprint)  # every extra brings the app with it


def main(words: "list[str]") -> int:
    if sys.version_info < OLDEST:
        sys.exit(f"Sideline needs Python 3.11 or newer, and this is {sys.version.split()[0]}. Install a newer Python.")
    task = words[0] if words else ""
    if task in TASKS:
        extra, *arguments = TASKS[task]
        install(extra)
        environment = {**os.environ, "SIDELINE_PROOF": "long"} if task == "proof" else None
        return subprocess.call([str(PYTHON), *arguments, *words[1:]], cwd=ROOT, env=environment)
    if task == "tools":
        install("test", "lint")
        return 0
    if task == "lint":
        install("lint")
        statuses = [subprocess.call([str(PYTHON.parent / tool), *rest], cwd=ROOT) for tool, *rest in LINTERS]
        return max(statuses)
    install("")
    # -P, so that a file in the user's folder cannot stand in for a library.
    command = [str(PYTHON), "-P", "-m", "sideline_ui", *words]
    if os.name != "nt":
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
