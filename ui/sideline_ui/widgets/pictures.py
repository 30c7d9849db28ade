"""Choosing a picture file, and scaling it down to what a campaign keeps."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter
from PySide6.QtWidgets import QWidget

from sideline.rules.pictures import LONGEST_SIDE
from sideline.rules.refusal import Refusal, require
from sideline_ui.settings import Settings
from sideline_ui.widgets.dialogs import ask_to_open

MOST_BYTES = 20_000_000
MOST_PIXELS = 50_000_000
_FORMATS = (b"png", b"jpeg", b"gif", b"webp", b"bmp")
_JPEG_START = b"\xff\xd8"
_JPEG_END = b"\xff\xd9"
_KINDS = "Pictures (*.png *.PNG *.jpg *.JPG *.jpeg *.JPEG *.gif *.GIF *.webp *.WEBP *.bmp *.BMP)"


def ask_for_picture(parent: QWidget, title: str) -> bytes | None:
    """Returns the chosen file as `read_picture` does, or None if the user cancels."""
    settings = Settings()
    path = ask_to_open(parent, title, Path(settings.text("picture_folder", str(Path.home()))), _KINDS)
    if not path:
        return None
    settings.keep("picture_folder", str(path.parent))
    return read_picture(path)


def read_picture(path: Path) -> bytes:
    """Returns a picture as a small PNG, the right way up. One that is too large is refused before it is decoded."""
    data = _read_file(path)
    source = QBuffer()
    source.setData(QByteArray(data))
    reader = QImageReader(source)
    require(reader.format().data() in _FORMATS, f"{path.name} is not a PNG, JPEG, GIF, WebP or BMP picture.")
    size = reader.size()
    if size.width() * size.height() > MOST_PIXELS:
        limit = f"the limit for a picture is {MOST_PIXELS // 1_000_000} megapixels"
        raise Refusal(f"{path.name} is {size.width():,} by {size.height():,} pixels, and {limit}.")
    reader.setAutoTransform(True)
    image = reader.read()
    if image.isNull() or _is_half_a_jpeg(data):
        raise Refusal(f"{path.name} is damaged or cut short, so it cannot be read as a picture.")
    return _as_png(_scaled_down(image))


def _read_file(path: Path) -> bytes:
    try:
        require(path.is_file(), f"There is no picture file at {path}.")
        if path.stat().st_size > MOST_BYTES:
            raise Refusal(f"{path.name} is larger than {MOST_BYTES // 1_000_000} MB, which is the limit for a picture.")
        return path.read_bytes()
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from error


def _is_half_a_jpeg(data: bytes) -> bool:
    """Qt would fill the rest with grey, and say nothing."""
    if not data.startswith(_JPEG_START):
        return False
    at = len(_JPEG_START)
    while data[at : at + 1] == b"\xff" and data[at + 1 : at + 2] != b"\xda":  # past the notes, to the pixels
        at += 2 + int.from_bytes(data[at + 2 : at + 4])
    return _JPEG_END not in data[at:]


def _scaled_down(image: QImage) -> QImage:
    if max(image.width(), image.height()) > LONGEST_SIDE:
        keep_shape = Qt.AspectRatioMode.KeepAspectRatio
        image = image.scaled(LONGEST_SIDE, LONGEST_SIDE, keep_shape, Qt.TransformationMode.SmoothTransformation)
    image = image.convertToFormat(QImage.Format.Format_ARGB32)
    # Only the pixels are kept: a campaign is shared, and a photograph's notes may say where it was taken.
    return QImage(image.constBits(), image.width(), image.height(), image.format()).copy()


def _as_png(image: QImage) -> bytes:
    png = QBuffer()
    QImageWriter(png, QByteArray(b"png")).write(image)
    return bytes(png.data().data())
