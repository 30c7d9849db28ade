"""A message on the screen without Qt, which may be the very thing that would not start."""

import ctypes
import html
import shutil
import subprocess
import sys
import textwrap

_TITLE = "Sideline"
_ERROR_ICON = 0x10  # MB_ICONERROR


def show_alert(text: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, _ERROR_ICON)
        return
    for command in _commands(text):
        if shutil.which(command[0]):
            subprocess.run(command, capture_output=True, check=False)
            return


def _commands(text: str) -> list[list[str]]:
    """Returns the ways to show it, the best first. No one of them is on every desktop."""
    apple_script = ["-e", "on run argv", "-e", "display alert (item 1 of argv) as critical", "-e", "end run"]
    wrapped = "\n".join(textwrap.fill(line, 100, break_on_hyphens=False) for line in text.split("\n"))
    return [
        ["osascript", *apple_script, text],
        ["zenity", "--error", "--no-markup", "--title", _TITLE, "--text", text],
        ["kdialog", "--title", _TITLE, "--error", text],
        ["notify-send", "--urgency=critical", _TITLE, html.escape(text, quote=False)],
        ["xmessage", "-center", "-title", _TITLE, wrapped],
    ]
