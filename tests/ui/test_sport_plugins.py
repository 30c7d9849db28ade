import subprocess
import sys

import pytest
from pypdf import PdfReader

from sideline.rules.refusal import Refusal
from sideline.services.files import campaigns
from sideline_ui.paper import job, kit
from sideline_ui.settings import Settings
from sideline_ui.sports.baseball import plugin
from sideline_ui.sports.protocol import SportPlugin
from sideline_ui.widgets.fixtures import SettleButtons
from sideline_ui.window.display import TableDisplay
from sideline_ui.window.main import MainWindow
from sideline_ui.window.rules_and_keys import RulesAndKeys


@pytest.fixture
def plain(tmp_path, monkeypatch, qapp):
    """A league whose sport's plug-in overrides nothing."""
    monkeypatch.setattr(plugin, "PLUGIN", SportPlugin())
    path = tmp_path / "plain.sideline"
    campaigns.create(path, "baseball", teams=2, games=2, seed=1, name="Plain league")
    runner = campaigns.open_campaign(path, seed=1)
    yield runner
    runner.store.close()


def test_the_defaults_print_every_kind_of_page(plain, tmp_path):
    texts = {}
    for key in kit.kinds(plain.store.campaign.sport):
        job.save_pdf(job.job_of(*kit.choose(kit.Wanted(plain.store, 1, 1), key)), tmp_path / "out.pdf")
        texts[key] = " ".join(PdfReader(tmp_path / "out.pdf").pages[0].extract_text().split())
    assert plain.store.players.get(1).name in texts["lineup"]
    assert "Scoresheet" in texts["blank scoresheet"]
    assert "Ground" not in texts["reference"]


def test_another_sports_pages_are_refused_by_its_name(plain):
    with pytest.raises(Refusal, match="Only a Tlachtli campaign has a court"):
        kit.choose(kit.Wanted(plain.store), "tiled court")


def test_the_defaults_make_a_window_with_no_game_screen(plain, qtbot):
    window = MainWindow(plain, Settings())
    qtbot.addWidget(window)
    workspace = window.workspace
    for key in workspace.keys:
        workspace.show_screen(key)
    assert "diamond" not in workspace.screens
    buttons = SettleButtons(workspace.bridge)
    qtbot.addWidget(buttons)
    assert buttons.play.isHidden()
    display = TableDisplay(workspace.bridge, window)
    display.grab()
    assert display.score == "Plain league"
    keys = RulesAndKeys(window, plain.store.campaign).keys
    assert {line.heading.text() for line in keys.shown} == {"Anywhere", "In the dice tray"}


def test_loading_the_plugins_loads_neither_qt_nor_a_screen():
    code = "import sys; from sideline_ui.sports.registry import all_plugins; all_plugins(); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "sideline_ui.sports.tlachtli.plugin" in modules
    assert not [name for name in modules if name.startswith(("PySide6", "sideline_ui.paper", "sideline_ui.widgets"))]
