"""Standard output and standard error that never raise, so that a closed or full one cannot stop a change part-way."""

import errno
import io
import os
from contextlib import suppress
from pathlib import Path
from typing import Any, TextIO

# Windows reports a closed pipe as an invalid argument.
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)


class Outlet(io.RawIOBase):
    """Passes bytes on to a stream until a write fails. It then keeps the error, and drops the rest."""

    name = "<output>"

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream  # None if the program was started with it closed
        self.error: OSError | None = None

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return self._stream is not None and self._stream.isatty()

    def write(self, data: Any) -> int:
        if data and not self.error:
            try:
                self._pass_on(bytes(data))
            except OSError as error:
                self.error = error
                self._silence()
        return len(data)

    def as_text(self) -> TextIO:
        # Cards and accents must survive a pipe, and CSV brings its own line ends.
        return io.TextIOWrapper(self, encoding="utf-8", errors="replace", newline="", line_buffering=True)

    @property
    def why_lost(self) -> str:
        """Why the output was lost. A reader that has closed its pipe, as `head` does, has lost nothing it wanted."""
        if not self.error or self.error.errno in _CLOSED_PIPE:
            return ""
        reasons: dict[int | None, str] = {errno.ENOSPC: "the disk is full", errno.EBADF: "standard output is closed"}
        return reasons.get(self.error.errno, str(self.error.strerror))

    def _pass_on(self, data: bytes) -> None:
        if self._stream is None:
            raise OSError(errno.EBADF, os.strerror(errno.EBADF))
        while data:  # an unbuffered stream can take only a part
            data = data[self._stream.buffer.write(data) :]
        self._stream.flush()

    def _silence(self) -> None:
        # Python flushes the stream again at exit, and would change the exit status if that failed.
        if self._stream:
            with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), self._stream.fileno())
