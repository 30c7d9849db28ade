"""What the window remembers between runs. None of it belongs to a campaign."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

from sideline.services.files import folders

MOST_RECENT = 8


class Settings:
    def __init__(self) -> None:
        self._file = QSettings(str(folders.settings_file()), QSettings.Format.IniFormat)

    def text(self, key: str, default: str = "") -> str:
        value = self._file.value(key)
        return value if isinstance(value, str) else default

    def keep(self, key: str, value: str) -> None:
        self._file.setValue(key, value)

    def save(self) -> None:
        """Writes the file now. Qt does so by itself a moment after each change, but not at exit."""
        self._file.sync()

    @property
    def recent(self) -> list[Path]:
        return [Path(line) for line in self.text("recent").split("\n") if line]

    def add_recent(self, path: Path) -> None:
        """Puts a campaign at the top of the recent ones."""
        without_repeats = dict.fromkeys((path, *self.recent))
        paths = list(without_repeats)[:MOST_RECENT]
        self.keep("recent", "\n".join(map(str, paths)))

    @property
    def geometry(self) -> QByteArray:
        return QByteArray.fromBase64(self.text("geometry").encode())

    def keep_geometry(self, geometry: QByteArray) -> None:
        self.keep("geometry", bytes(geometry.toBase64().data()).decode())
