"""Telling this user's desktop about Sideline: its icon, its place in the menu, and its files."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from argparse import Namespace
from pathlib import Path
from string import Template

from sideline.rules.refusal import Refusal
from sideline.services.files.folders import SUFFIX
from sideline_resources import resource

if sys.platform == "win32":
    import ctypes
    import winreg

_ASSOCIATIONS_CHANGED = 0x08000000  # SHCNE_ASSOCCHANGED


def register(_: Namespace) -> None:
    if sys.platform == "darwin":
        raise Refusal("On macOS, Sideline.app does this by itself once it is in Applications.")
    if "PythonSoftwareFoundation.Python.3" in sys.base_prefix:
        raise Refusal(
            "What Python from the Microsoft Store registers goes to a private copy, which Explorer never sees. "
            "Use Python from python.org, or the standalone folder."
        )
    try:
        if sys.platform == "win32":
            _register_on_windows(_window_program())
        else:
            _register_on_linux(_window_program())
    except OSError as error:
        raise Refusal(f"Sideline could not be registered: {error}.") from error
    print(f"Sideline is in the menu, and {SUFFIX} files now open in it. Run this again if you move it.")


def _window_program() -> Path:
    is_frozen = getattr(sys, "frozen", False)
    folder = Path(sys.executable).parent if is_frozen else Path(sysconfig.get_path("scripts"))
    program = shutil.which("sideline-window", path=folder) or shutil.which("sideline-window")
    if not program:
        raise Refusal(f"The program sideline-window is not in {folder}. Install Sideline again.")
    return Path(program).absolute()


def _quote_for_desktop_entry(program: Path) -> str:
    """The specification escapes an argument once for its quotes, and again as a string."""
    for_quotes = re.sub(r'["`$\\]', r"\\\g<0>", str(program))
    for_string = for_quotes.replace("\\", "\\\\").replace("%", "%%")
    return f'"{for_string}"'


def _register_on_linux(program: Path) -> None:
    share = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share")
    template = Template(resource("desktop", "sideline.desktop").read_text(encoding="utf-8"))
    entry = template.substitute(program=_quote_for_desktop_entry(program))
    for path, content in (
        ("applications/sideline.desktop", entry.encode()),
        ("mime/packages/sideline.xml", resource("desktop", "sideline.xml").read_bytes()),
        ("icons/hicolor/scalable/apps/sideline.svg", resource("icons", "sideline.svg").read_bytes()),
    ):
        (share / path).parent.mkdir(parents=True, exist_ok=True)
        (share / path).write_bytes(content)
    for tool, folder in (("update-mime-database", "mime"), ("update-desktop-database", "applications")):
        if shutil.which(tool):
            subprocess.run([tool, share / folder], capture_output=True, check=False)


def _register_on_windows(program: Path) -> None:
    if sys.platform == "win32":  # this tells mypy that winreg exists
        for key, value in (
            (SUFFIX, "Sideline.Campaign"),
            ("Sideline.Campaign", "Sideline campaign"),
            (r"Sideline.Campaign\DefaultIcon", f'"{program}",0'),
            (r"Sideline.Campaign\shell\open\command", f'"{program}" "%1"'),
        ):
            winreg.SetValue(winreg.HKEY_CURRENT_USER, rf"Software\Classes\{key}", winreg.REG_SZ, value)
        ctypes.windll.shell32.SHChangeNotify(_ASSOCIATIONS_CHANGED, 0, None, None)
        _add_to_start_menu(program)


def _add_to_start_menu(program: Path) -> None:
    from PySide6.QtCore import QFile, QStandardPaths  # here, to keep start-up quick

    menu = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.ApplicationsLocation))
    menu.mkdir(parents=True, exist_ok=True)
    shortcut = menu / "Sideline.lnk"
    shortcut.unlink(missing_ok=True)
    target = QFile(str(program))
    if not target.link(str(shortcut)):  # on Windows, Qt's link is a shortcut
        raise OSError(f"{shortcut} could not be made: {target.errorString()}")
