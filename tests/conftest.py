import gc
import hashlib
import os
import shutil
import sys
from datetime import date
from functools import partial
from pathlib import Path

import pytest
from hypothesis import settings

from sideline.services import samples
from sideline.services.files import campaigns

pytest.register_assert_rewrite("state_machine")
# Set SIDELINE_TEST_PLATFORM=xcb to watch the same tests in a real window.
os.environ["QT_QPA_PLATFORM"] = os.environ.get("SIDELINE_TEST_PLATFORM", "offscreen")
if os.name == "nt":  # there, offscreen Qt looks for fonts only in this folder
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))
settings.register_profile("quick", max_examples=60, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


def pytest_collection_finish():
    """Spares the garbage collector from walking through every module and test again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SIDELINE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def made_once(tmp_path_factory, worker_id):
    """Makes a campaign file once for each recipe, and copies it from then on: making them is much of a test's time."""
    folder = tmp_path_factory.getbasetemp()
    if worker_id != "master":
        folder = folder.parent  # which the workers of one run share

    def copy_or_make(recipe, path, make):
        original = folder / f"{hashlib.sha256(recipe.encode()).hexdigest()}.sideline"
        if original.exists() and not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(original, path)
        else:
            make()
            # In two steps, so that another worker never finds half a file.
            part = folder / f"{worker_id}.part"
            shutil.copy(path, part)
            part.replace(original)

    return copy_or_make


@pytest.fixture(autouse=True)
def samples_made_once(made_once, monkeypatch):
    create_sample = samples.create_sample

    def create(path, sport, **options):
        choices = {name: value for name, value in options.items() if value and not callable(value)}
        made_once(repr(("sample", sport, choices)), path, lambda: create_sample(path, sport, **options))

    monkeypatch.setattr(samples, "create_sample", create)


@pytest.fixture
def reopen():
    """Opens campaigns, as a restart would, and closes them afterwards."""
    runners = []

    def open_one(path):
        runners.append(campaigns.open_campaign(path, seed=1))
        if lock := runners[-1].store.lock:
            lock.release()  # so that a test can look on, and lend a hand, while a window has the file
        return runners[-1]

    yield open_one
    for runner in runners:
        runner.store.close()


@pytest.fixture
def new(tmp_path, reopen, made_once):
    """Makes a campaign file that starts on 25 February 2028, and opens it."""

    def make(sport="baseball", **options):
        path = tmp_path / f"campaign {len(list(tmp_path.glob('*.sideline')))}.sideline"
        create = partial(campaigns.create, path, sport, name="Test League", start=date(2028, 2, 25), seed=1, **options)
        # The name is in the recipe so that two campaigns in one test have an identity each.
        made_once(repr((path.name, sport, options)), path, create)
        return reopen(path)

    return make


@pytest.fixture
def herons(new):
    from helpers import HERONS, import_text

    runner = new()
    import_text(runner, HERONS)
    return runner


@pytest.fixture
def jaguars(new):
    from helpers import JAGUARS, import_text

    runner = new("tlachtli")
    import_text(runner, JAGUARS)
    return runner


@pytest.fixture(scope="session")
def qapp():
    from sideline_ui import app

    return app.application()


if sys.platform != "linux":

    @pytest.fixture(autouse=True)
    def like_linux(qapp, monkeypatch):
        """Gives Qt a font as wide as Linux's, and keeps it from the system's print dialog, which no test can work."""
        from PySide6.QtGui import QFont

        families = ["DejaVu Sans", "Verdana"]
        if qapp.font().families() != families:
            qapp.setFont(QFont(families, qapp.font().pointSize()))
        monkeypatch.setattr("sideline_ui.paper.print_buttons.has_print_dialog", lambda printer: False)


@pytest.fixture
def open_window(qtbot):
    """Opens the real window on a campaign's file, or on whatever a plain start would open."""
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    from driver import LEFT, Driver
    from sideline_ui import app
    from sideline_ui.settings import Settings

    drivers = []

    def open_one(runner=None, first_sport="tlachtli"):
        if not runner and not Settings().recent:
            QTimer.singleShot(0, lambda: qtbot.mouseClick(QApplication.activeModalWidget().choices[first_sport], LEFT))
        drivers.append(Driver(qtbot, app.first_window(runner and runner.store.path)))
        return drivers[-1]

    yield open_one
    for driver in drivers:
        driver.quit()


@pytest.fixture
def ballclubs(new):
    from diamond import two_teams

    return two_teams(new())
