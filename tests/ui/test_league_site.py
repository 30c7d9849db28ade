"""Publishing the league site from the Share menu."""

import os
import time
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QProgressDialog, QPushButton

from published import crawl, pages_of
from sideline.services.files.site import publishing
from sideline.services.league.notes import AddNote


@pytest.fixture
def app(jaguars, open_window):
    jaguars.run_at_once(AddNote(1, jaguars.store.campaign.today, "Dear diary"))
    return open_window(jaguars)


def form_for(app, folder=None):
    app.choose(app.topbar.share, "League site")
    if folder:
        app.fill(app.dialog.folder, str(folder))
    return app.dialog


def test_it_publishes_opens_the_result_and_remembers_the_folder(app, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(Path(url.toLocalFile())) or True)
    site = tmp_path / ("our &amp; site #1" if os.name == "nt" else "our <b>site #1")  # Windows allows no <
    form = form_for(app, site)
    assert not form.open_site.isEnabled()
    app.click(form.ok)
    assert form.outcome.text() == f"Published {len(pages_of(site))} pages."
    assert "players/1.html" in crawl(site)
    assert "Dear diary" not in pages_of(site)["players/1.html"]
    app.click(form.open_site)
    assert opened == [site / "index.html"]
    form.reject()

    form = form_for(app)
    assert form.folder.text() == str(site)
    assert form.open_site.isEnabled()
    app.click(form.journal)
    app.click(form.ok)
    assert "Dear diary" in pages_of(site)["players/1.html"]


def test_a_refusal_is_shown_beside_the_folder_and_another_site_can_be_replaced(app, new, tmp_path):
    form = form_for(app, tmp_path)
    app.click(form.ok)
    assert "did not write: campaign 0.sideline" in form.notice.text()
    assert not form.replace.isVisible()

    publishing.publish(new().store.path, tmp_path / "site")
    app.fill(form.folder, str(tmp_path / "site"))
    app.click(form.ok)
    assert "another campaign" in form.notice.text()
    app.click(form.replace)
    app.click(form.ok)
    assert not form.notice.isVisible()
    assert "players/1.html" in crawl(tmp_path / "site")


def test_stop_leaves_nothing_behind(app, tmp_path, monkeypatch):
    publish = publishing.publish

    def slowly(*arguments, tick, **options):
        return publish(*arguments, tick=lambda share: (time.sleep(0.05), tick(share)), **options)

    def stop(dialog):
        if isinstance(dialog, QProgressDialog):
            app.click(dialog.findChild(QPushButton))

    monkeypatch.setattr(publishing, "publish", slowly)
    form = form_for(app, tmp_path / "site")
    monkeypatch.setattr("sideline_ui.widgets.background._UNNOTICED_SECONDS", 0)
    QTimer.singleShot(0, lambda: stop(QApplication.activeModalWidget()))
    app.click(form.ok)
    assert form.outcome.text() == "Stopped. The folder is as it was."
    assert not (tmp_path / "site").exists()


def test_a_dialog_stays_open_until_its_work_has_ended(app, tmp_path, monkeypatch):
    publish = publishing.publish

    def slowly(*arguments, **options):
        time.sleep(0.2)
        return publish(*arguments, **options)

    monkeypatch.setattr(publishing, "publish", slowly)
    form = form_for(app, tmp_path / "site")
    QTimer.singleShot(0, form.close)
    app.click(form.ok)
    assert form.isVisible()
    assert form.outcome.text().startswith("Published")
    app.click("Close")
    assert app.dialog is None
