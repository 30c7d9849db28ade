# PyInstaller's recipe, which freeze.py runs.
import re
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

ROOT = Path(SPECPATH).parent
ICON = {"win32": str(ROOT / "build/sideline.ico"), "darwin": str(ROOT / "build/sideline.icns")}.get(sys.platform)
# Qt's parts that Sideline never loads.
UNUSED = re.compile(
    r"Qt6?(Network|Qml|Quick|Pdf|VirtualKeyboard|EglFS|EglFs|WaylandCompositor)|opengl32sw"
    r"|[\\/](translations|generic|egldeviceintegrations|tls|networkinformation|xcbglintegrations|wayland-graphics[\w-]*)[\\/]"
    r"|imageformats[\\/](?!(lib)?q(svg|jpeg|gif|webp))|(lib)?q(eglfs|linuxfb|minimal|minimalegl|vkkhrdisplay|vnc|gtk3|wayland-egl)\.",
)


def is_wanted(name, source, _):
    # Linux's own libraries stay its own: fonts, graphics drivers and printing work only through those.
    is_the_systems = sys.platform == "linux" and str(source).startswith(("/lib", "/usr/lib")) and "python" not in str(source)
    is_ours = not is_the_systems or re.match(r"lib(sqlite3|ffi|bz2|lzma|expat|xcb-(?!glx|dri)|xkbcommon-x11)", name)
    return is_ours and not UNUSED.search(f"/{name}")


found = Analysis(
    [str(ROOT / "packaging/frozen_start.py")],
    pathex=[str(ROOT / each) for each in ("manager", "ui", "resources")],
    datas=[
        *collect_data_files("sideline_resources"),
        *collect_data_files("chardet"),
        *collect_data_files("dicebear_schema"),
        *collect_data_files("dicebear_styles", includes=["lorelei.json"]),
        *copy_metadata("sideline"),
    ],
    hiddenimports=[
        *collect_submodules("sideline"),  # sports and commands load by key
        *collect_submodules("sideline_ui"),
        *collect_submodules("chardet"),  # its compiled modules hide their imports
    ],
    excludes=["PySide6.QtNetwork", "ssl", "_ssl", "_hashlib", "tkinter", "unittest", "pydoc", "readline", "setuptools", "PIL", "numpy", "lxml"],
)
console, window = (
    EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name=name, console=name == "sideline", icon=ICON, strip=False)
    for name in ("sideline", "sideline-window")
)
# The window's program goes last, since that is the one that a macOS bundle starts.
folder = COLLECT(
    console,
    window,
    [each for each in found.binaries if is_wanted(*each)],
    [each for each in found.datas if is_wanted(*each)],
    strip=sys.platform == "linux",
    name="sideline",
)
if sys.platform == "darwin":
    campaign = {"CFBundleTypeName": "Sideline campaign", "CFBundleTypeRole": "Editor", "CFBundleTypeExtensions": ["sideline"]}
    BUNDLE(
        folder,
        name="Sideline.app",
        icon=ICON,
        version=version("sideline"),
        info_plist={"CFBundleExecutable": "sideline-window", "LSBackgroundOnly": False, "CFBundleDocumentTypes": [campaign]},
    )
