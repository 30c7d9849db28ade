"""Publishing the league site from the window."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QCheckBox, QFileDialog, QWidget

from sideline.rules.refusal import require
from sideline.rules.wording import count
from sideline.services.files import folders
from sideline.services.files.site import addresses
from sideline.services.files.site.folder import AnotherSite, is_published
from sideline_ui.bridge import Bridge
from sideline_ui.settings import Settings
from sideline_ui.widgets.background import Stopped, in_background
from sideline_ui.widgets.basics import Label, allow, button, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.fields import TextBox, finish_typing

_ABOUT = (
    "Web pages of every game, team and player, with the standings, leaders and history. "
    "They open from the folder, which you can zip and send, or put on any web host."
)
_PRIVATE = "Roster notes and GM-only notes are never published."


class SiteForm(Form):
    """It stays open after publishing, to offer the result."""

    def __init__(self, parent: QWidget, bridge: Bridge) -> None:
        super().__init__(parent, "League site", "Publish", self._publish)
        store = bridge.store
        self._bridge = bridge
        self._folder_setting = f"site_folders/{store.uid}"  # each campaign has a folder of its own
        self._journal_setting = f"site_journals/{store.uid}"
        settings = Settings()
        suggested = Path.home() / f"{folders.file_stem(store.campaign.name)} site"
        self.folder = TextBox("Folder", text=settings.text(self._folder_setting, str(suggested)))
        self.journal = QCheckBox("Include the players' journal notes")
        self.journal.setChecked(settings.text(self._journal_setting) == "yes")
        self.replace = QCheckBox("Replace the other campaign's site")
        self.outcome = Label(wraps=True)
        self.open_site = button("Open the site", self._open_site)
        self.add("", Label(_ABOUT, wraps=True))
        self.add("Folder", row(self.folder, button("Choose…", self._browse), grows=self.folder))
        self.add("", self.journal)
        self.add("", Label(_PRIVATE, "muted", wraps=True))
        self.add("", self.replace)
        self.add("", row(self.outcome, self.open_site, grows=self.outcome))
        self.folder.textChanged.connect(self._look_at_the_folder)
        self._look_at_the_folder()
        self.setMinimumWidth(620)

    @property
    def _path(self) -> Path:
        return Path.home() / self.folder.text().strip().removeprefix("~/")

    def _look_at_the_folder(self) -> None:
        self.replace.setChecked(False)
        self.fields.setRowVisible(self.replace, False)
        self.outcome.setText("")
        allow(self.open_site, None if is_published(self._path) else "This folder has no site yet.")

    def _browse(self) -> None:
        dialog = QFileDialog(self, "Publish the site in", str(self._path.parent))
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.resize(820, 480)
        if dialog.exec():
            self.folder.setText(dialog.selectedFiles()[0])
        dialog.deleteLater()

    def _publish(self) -> None:
        require(self.folder.text().strip(), "Name a folder for the site.")
        self.notice.say()
        self.outcome.setText("")
        try:
            pages = self._publish_in_background()
        except Stopped:
            self.outcome.setText("Stopped. The folder is as it was.")
            return
        except AnotherSite:
            self.fields.setRowVisible(self.replace, True)
            raise
        settings = Settings()
        settings.keep(self._folder_setting, str(self._path))
        settings.keep(self._journal_setting, "yes" if self.journal.isChecked() else "no")
        self._look_at_the_folder()
        self.outcome.setText(f"Published {count(pages, 'page')}.")
        self._cancel.setText("Close")
        self.open_site.setFocus()

    def _publish_in_background(self) -> int:
        """Returns how many pages there are."""
        campaign = self._bridge.store.path
        assert campaign
        folder = self._path
        with_journal = self.journal.isChecked()
        replaces = self.replace.isChecked()

        def work(tick: Callable[[float], None]) -> int:
            from sideline.services.files.site.publishing import publish  # here, so that the window does not wait

            return publish(campaign, folder, with_journal=with_journal, replaces_another=replaces, tick=tick).pages

        return in_background(self, "Publishing the league site…", work)

    def _open_site(self) -> None:
        front_page = self._path / addresses.FRONT
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(front_page)):
            self.notice.say(f"No browser could be started. Open {front_page} in yours.")


def open_form(window: QWidget, bridge: Bridge) -> None:
    finish_typing()
    form = SiteForm(window, bridge)
    form.open()
    form.ok.setFocus()  # the folder is usually right already
