"""Starting: on a system that will not do, from an icon, and by a double click on a Mac."""

import platform
import runpy
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent

from driver import Driver
from sideline.rules.refusal import Refusal
from sideline_ui import app, system
from sideline_ui.cli import alert
from sideline_ui.cli.main import window_main

START = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "start.py"))


@pytest.mark.parametrize(
    ("name", "machine", "version", "lack"),
    [
        ("Darwin", "arm64", "13.7.2", "macOS 14 or newer, and this is macOS 13.7.2"),
        ("Darwin", "arm64", "14.0", ""),
        ("Darwin", "x86_64", "10.16", ""),
        ("Windows", "AMD64", "6.3.9600", "Windows 10 (version 1809) or newer, and this is Windows 6.3.9600"),
        ("Windows", "AMD64", "10.0.26100", ""),
        ("Linux", "x86_64", "2.4", "a Linux with glibc 2.34 or newer, and this one has 2.4"),
        ("Linux", "x86_64", "2.34", ""),
        ("Linux", "aarch64", "2.36", "a Linux with glibc 2.39 or newer, and this one has 2.36"),
        ("Linux", "x86_64", "", "a Linux with glibc 2.34 or newer, and this one has another C library"),
        ("Linux", "riscv64", "2.40", "an x86-64 or ARM64 processor, and this is riscv64"),
    ],
)
def test_a_system_that_qt_is_not_built_for_is_named(monkeypatch, name, machine, version, lack):
    monkeypatch.setattr(platform, "system", lambda: name)
    monkeypatch.setattr(platform, "machine", lambda: machine)
    monkeypatch.setattr(platform, "version", lambda: version)
    monkeypatch.setattr(platform, "mac_ver", lambda: (version, (), machine))
    monkeypatch.setattr(platform, "libc_ver", lambda: ("glibc" if version else "", version))
    assert START["lack_in_system"]() == lack


@pytest.mark.parametrize(
    ("name", "value", "lack"),
    [
        ("version_info", (3, 10, 9), "3.11 to 3.15"),
        ("version_info", (3, 16, 0), "3.11 to 3.15"),
        ("maxsize", 2**31 - 1, "64-bit"),
    ],
)
def test_a_python_that_will_not_do_is_named_before_anything_is_installed(monkeypatch, name, value, lack):
    with pytest.raises(SystemExit, match=lack), monkeypatch.context() as patch:
        patch.setattr(sys, name, value)
        START["main"](["--version"])


@pytest.mark.parametrize(
    ("error", "said"),
    [
        (Refusal("libEGL is missing."), "libEGL is missing."),
        (ImportError("DLL load failed while importing QtCore"), "DLL load failed while importing QtCore"),
        (KeyError("odd"), "errors.log"),
    ],
)
def test_a_failed_start_from_the_icon_is_shown(monkeypatch, error, said):
    def fail():
        raise error

    shown = []
    monkeypatch.setattr(sys, "argv", ["sideline-window"])
    monkeypatch.setattr(system, "prepare_window", fail)
    monkeypatch.setattr(alert, "show_alert", shown.append)
    assert window_main() == 1
    assert shown[0].startswith("Sideline could not start.") and said in shown[0]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has a message box of its own")
@pytest.mark.parametrize(
    ("tool", "text"),
    [
        ("osascript", "<b> & $x"),
        ("zenity", "<b> & $x"),
        ("notify-send", "&lt;b&gt; &amp; $x"),
        ("xmessage", "<b> & $x"),
    ],
)
def test_an_alert_goes_to_the_desktops_own_tool_as_text(tmp_path, monkeypatch, tool, text):
    (tmp_path / tool).write_text('#!/bin/sh\nprintf "%s\\n" "$@" > "$0.said"\n')
    (tmp_path / tool).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    alert.show_alert("<b> & $x")
    assert (tmp_path / f"{tool}.said").read_text().splitlines()[-1] == text


def hand_over(path):
    app.application().sendEvent(app.application(), QFileOpenEvent(str(path)))


@pytest.mark.parametrize("moment", ["at the welcome", "while the sample is made"])
def test_a_campaign_double_clicked_at_first_start_beats_the_sample(herons, qtbot, home, monkeypatch, moment):
    path = herons.store.path
    if moment == "at the welcome":
        QTimer.singleShot(0, lambda: hand_over(path))
    else:
        QTimer.singleShot(0, lambda: app.application().activeModalWidget().accept())
        monkeypatch.setattr("sideline_ui.window.files.make_sample", lambda *_: hand_over(path))
    user = Driver(qtbot, app.first_window(None))
    try:
        assert (user.bridge.store.path, user.dialog, list(home.glob("*.sideline"))) == (path, None, [])
    finally:
        user.quit()


def test_an_open_window_takes_a_campaign_but_not_the_programs_own_script(herons, jaguars, open_window):
    user = open_window(herons)
    hand_over(__file__)
    assert (user.bridge.store.path, user.dialog) == (herons.store.path, None)
    hand_over(jaguars.store.path)
    assert user.bridge.store.path == jaguars.store.path
