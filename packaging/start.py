"""Start Sideline from a checkout, installing it into a private environment the first time.

    python3 packaging/start.py [ARGUMENTS]    open the app, or run a `sideline` command
    python3 packaging/start.py test           run the tests
    python3 packaging/start.py proof          run the long tests of reliability
    python3 packaging/start.py bench [NAMES]  run the benchmarks
    python3 packaging/start.py wheel [--git]  build the wheel, and try it in a clean environment
    python3 packaging/start.py freeze         build and try a folder that needs no Python
    python3 packaging/start.py screenshots    make the pictures in the docs again
    python3 packaging/start.py samples        play the bundled sample leagues again
    python3 packaging/start.py lint           run ruff, mypy and import-linter
    python3 packaging/start.py tools          install what test and lint need, and run nothing

No annotation here is evaluated, so that a Python that is too old gets as far as saying so.
"""

import hashlib
import os
import platform
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS = ROOT / "packaging" / "pins.txt"
OLDEST = (3, 11)
# What the pinned Qt is built for.
NEWEST = (3, 15)
OLDEST_MACOS = "14"
OLDEST_WINDOWS = "10.0.17763"
OLDEST_GLIBC = {"x86_64": "2.34", "aarch64": "2.39"}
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
    "samples": ("", "packaging/play_samples.py"),
}
LINTERS = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",))


def is_older(version: str, than: str) -> bool:
    return [int(part) for part in version.split(".")] < [int(part) for part in than.split(".")]


def lack_in_python() -> str:
    """Returns what Sideline needs that this Python is not, if anything."""
    if not OLDEST <= sys.version_info[:2] <= NEWEST:
        return f"Python 3.11 to 3.15, and this is {sys.version.split()[0]}. Install one of those"
    if sys.maxsize < 2**32:
        return "a 64-bit Python on a 64-bit system, and this Python is 32-bit"
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        return "the usual build of Python, and this is the free-threaded one"
    return ""


def lack_in_system() -> str:
    """Returns what Qt needs that this system is not, if anything."""
    system = platform.system()
    if system == "Darwin":
        version = platform.mac_ver()[0]
        # A Python built for an old macOS is told that every later one is 10.16.
        if version and version != "10.16" and is_older(version, OLDEST_MACOS):
            return f"macOS {OLDEST_MACOS} or newer, and this is macOS {version}"
    if system == "Windows" and is_older(platform.version(), OLDEST_WINDOWS):
        return f"Windows 10 (version 1809) or newer, and this is Windows {platform.version()}"
    if system == "Linux":
        oldest = OLDEST_GLIBC.get(platform.machine())
        library, version = platform.libc_ver()
        if not oldest:
            return f"an x86-64 or ARM64 processor, and this is {platform.machine()}"
        if library != "glibc":
            return f"a Linux with glibc {oldest} or newer, and this one has another C library"
        if is_older(version, oldest):
            return f"a Linux with glibc {oldest} or newer, and this one has {version}"
    return ""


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
        sys.exit(
            "Sideline's libraries could not be installed, for the reason that pip gives above. "
            "If it could not connect, check the network, then run this again."
        )
    # pip compiles what it copies, but Sideline is installed in place.
    subprocess.call([str(PYTHON), "-m", "compileall", "-qq", "manager", "ui", "resources"], cwd=ROOT)
    for stamp in stamps:
        stamp.write_text(fingerprint)
    (ENVIRONMENT / "installed-app").write_text(fingerprint)  # every extra brings the app with it


def main(words: "list[str]") -> int:
    lack = lack_in_python() or lack_in_system()
    if lack:
        sys.exit(f"Sideline needs {lack}.")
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
