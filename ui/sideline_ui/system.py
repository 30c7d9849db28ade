"""Checks that Qt can start, before it tries. Left to itself, Qt aborts and often blames the wrong library."""

import ctypes
import os
import shutil
import sys
from pathlib import Path

from sideline.rules.refusal import Refusal
from sideline.rules.wording import listed

# A library, and the package that holds it for apt-get and for pacman. dnf and zypper install by the library's name.
_TO_DRAW = {
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libX11.so.6": ("libx11-6", "libx11"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype2"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libzstd.so.1": ("libzstd1", "zstd"),
}
_FOR_X11 = {
    "libX11-xcb.so.1": ("libx11-xcb1", "libx11"),
    "libxcb.so.1": ("libxcb1", "libxcb"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render.so.0": ("libxcb-render0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-shm.so.0": ("libxcb-shm0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
}
_FOR_WAYLAND = {
    "libwayland-client.so.0": ("libwayland-client0", "wayland"),
    "libwayland-cursor.so.0": ("libwayland-cursor0", "wayland"),
}
_NO_DISPLAY = (
    "Start Sideline from your desktop (or connect with ssh -X). "
    "The commands that `sideline --help` lists work without a display."
)


def prepare_drawing() -> None:
    """Sets Qt up to draw a PDF or a picture, which needs no display."""
    if sys.platform == "linux":
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        if os.environ.get("LC_ALL") in ("C", "POSIX"):  # common in scripts; Qt would switch to UTF-8, with a warning
            os.environ["LC_ALL"] = "C.UTF-8"
        _check_libraries(_TO_DRAW)


def prepare_window() -> None:
    """Raises a Refusal if the window cannot open, for lack of a display or of a system library."""
    if sys.platform != "linux":
        return
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if platform and not platform.startswith(("xcb", "wayland")):
        _check_libraries(_TO_DRAW)
    elif not platform.startswith("xcb") and _has_wayland():
        _check_libraries(_TO_DRAW | _FOR_WAYLAND)
    else:
        _prepare_x11()


def _prepare_x11() -> None:
    display = os.environ.get("DISPLAY")
    if not display:
        raise Refusal(f"There is no display to open the window on. {_NO_DISPLAY}")
    _check_libraries(_TO_DRAW | _FOR_X11)
    if not _x11_answers():
        raise Refusal(f"The display {display} does not answer, so the window cannot open. {_NO_DISPLAY}")
    os.environ["QT_QPA_PLATFORM"] = "xcb"


def install_command(missing: dict[str, tuple[str, str]]) -> str | None:
    """Returns the command that installs these libraries, or None if this system's package manager is unknown."""
    by_name = " ".join(f"'{library}()(64bit)'" for library in missing)
    apt_packages = " ".join(dict.fromkeys(apt for apt, _ in missing.values()))
    pacman_packages = " ".join(dict.fromkeys(pacman for _, pacman in missing.values()))
    arguments_by_tool = {
        "apt-get": f"install {apt_packages}",
        "dnf": f"install {by_name}",
        "zypper": f"install {by_name}",
        "pacman": f"-S {pacman_packages}",
    }
    for tool, arguments in arguments_by_tool.items():
        if shutil.which(tool):
            return f"sudo {tool} {arguments}"
    return None


def _check_libraries(needed: dict[str, tuple[str, str]]) -> None:
    missing = {library: packages for library, packages in needed.items() if not _loads(library)}
    if not missing:
        return
    command = install_command(missing)
    advice = f"Run this, then start Sideline again:\n\n    {command}" if command else "Install them and try again."
    raise Refusal(f"Sideline needs system libraries that are not installed: {listed(missing)}. {advice}")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _has_wayland() -> bool:
    name = os.environ.get("WAYLAND_DISPLAY")
    if not name:
        return False
    return Path(os.environ.get("XDG_RUNTIME_DIR", ""), name).is_socket()


def _x11_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: a bare X server resets when its last client leaves, and would then turn Qt away.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)
