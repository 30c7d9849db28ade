"""Which campaign a file holds, and which saved state of it."""

import os
import re
import sqlite3
import zlib
from typing import NamedTuple

# A revision is its number, the file that it was saved in, and a random part. Its width never changes.
FIRST_REVISION = "0000000000-00000000-0000000000000000"
_ROW = re.compile(rb"([0-9a-f]{32})(\d{10})-([0-9a-f]{8})-([0-9a-f]{16})")


class Identity(NamedTuple):
    uid: str
    number: int  # of actions saved
    saved_in: str  # the `file_key` of the file that the last one was saved in
    nonce: str

    def next(self, saved_in: str) -> "Identity":
        return Identity(self.uid, self.number + 1, saved_in, os.urandom(8).hex())

    @property
    def revision(self) -> str:
        return f"{self.number:010}-{self.saved_in}-{self.nonce}"


def new_uid() -> str:
    return os.urandom(16).hex()


def file_key(status: os.stat_result) -> str:
    """Returns what tells a file from its copies. A rename does not change it."""
    return f"{zlib.crc32(f'{status.st_dev} {status.st_ino}'.encode()):08x}"


def read(connection: sqlite3.Connection) -> Identity | None:
    """Returns a campaign's identity, or None if it has none, as in format 1."""
    if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'identity' AND type = 'table'").fetchall():
        return None
    rows = connection.execute("SELECT CAST(uid || revision AS BLOB) FROM identity").fetchall()
    return find_in(rows[0][0] or b"") if rows else None


def find_in(data: bytes) -> Identity | None:
    """Returns the latest identity in raw pages, where SQLite keeps a row's texts one after the other."""
    identities = [
        Identity(uid.decode(), int(number), saved_in.decode(), nonce.decode())
        for uid, number, saved_in, nonce in _ROW.findall(data)
    ]
    return max(identities, key=lambda identity: identity.number, default=None)
