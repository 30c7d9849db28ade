"""The folder that a site is published in. Nothing in it is touched that Sideline did not write."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from sideline.rules.refusal import Refusal
from sideline.rules.wording import listed
from sideline.services.files.site.addresses import FRONT
from sideline.store import atomic
from sideline.store.lock import InUse, Lock

MANIFEST = "sideline-site.json"
_DRAFT = ".sideline-site.part"
_LOCK = f".{MANIFEST}.lock"
_SUBFOLDER = re.compile(r"assets|crests|portraits|games|teams|players|careers|history|season-\d+")
_ADDRESS = re.compile(rf"index\.html|({_SUBFOLDER.pattern})/[\w-]+\.(html|css|js|svg|png)")
# File managers leave these wherever they have looked.
_LITTER = re.compile(r"\.DS_Store|\._.*|Thumbs\.db|desktop\.ini|\.directory", re.IGNORECASE)
_FOR_HOSTING = {".git", ".gitattributes", ".github", ".gitignore", ".nojekyll", "CNAME"}
_MOST_NAMED = 5


class AnotherSite(Refusal):
    """The folder holds the site of another campaign."""


@dataclass(frozen=True)
class Manifest:
    """Whose site a folder holds, and the files that Sideline wrote there."""

    campaign: str
    sport: str
    uid: str  # empty for a file in format 1, which has none
    files: tuple[str, ...] = ()

    def is_same_campaign(self, other: "Manifest") -> bool:
        if self.uid and other.uid:
            return self.uid == other.uid
        return (self.campaign, self.sport) == (other.campaign, other.sport)


class Draft:
    """A new site. It is written beside the old one, which stands until all of it is ready."""

    def __init__(self, folder: Path, owner: Manifest, old_files: set[str]) -> None:
        self._folder = folder
        self._scratch = folder / _DRAFT
        self._owner = owner
        self._old_files = old_files
        self._written: list[str] = []
        self.addresses: set[str] = set()

    def write(self, address: str, data: bytes) -> None:
        """A file that has not changed is left alone, so that there is less to upload."""
        if not _ADDRESS.fullmatch(address):
            raise ValueError(f"A later publishing would not know {address} as its own.")
        self.addresses.add(address)
        if address in self._old_files and self._is_there(address, data):
            return
        self._scratch_for(address).write_bytes(data)
        self._written.append(address)

    def _is_there(self, address: str, data: bytes) -> bool:
        path = self._folder / address
        return path.is_file() and path.read_bytes() == data

    def _scratch_for(self, address: str) -> Path:
        return self._scratch / address.replace("/", ".")

    def put_in_place(self) -> None:
        """At any moment of this, the manifest lists every file, and the links that can be reached all work."""
        old_files = _own_files(self._folder, _read_manifest(self._folder))  # again, since writing takes a while
        self._save_manifest(old_files | self.addresses)
        for subfolder in {Path(address).parent for address in self._written}:
            (self._folder / subfolder).mkdir(exist_ok=True)
        new_ones_first = sorted(self._written, key=lambda address: (address in old_files, address == FRONT))
        for address in new_ones_first:
            atomic.put_in_place(self._scratch_for(address), self._folder / address)
        stale = old_files - self.addresses
        for address in stale:
            (self._folder / address).unlink()
        for subfolder in {Path(address).parent for address in stale}:
            with suppress(OSError):  # most still hold something
                (self._folder / subfolder).rmdir()
        self._save_manifest(self.addresses)

    def _save_manifest(self, addresses: set[str]) -> None:
        manifest = replace(self._owner, files=tuple(sorted(addresses)))
        with self._scratch_for(MANIFEST).open("wb") as file:
            file.write(msgspec.json.format(msgspec.json.encode(manifest), indent=1))
            file.flush()
            os.fsync(file.fileno())
        atomic.put_in_place(self._scratch_for(MANIFEST), self._folder / MANIFEST)


@contextmanager
def replacing_site(folder: Path, owner: Manifest, *, replaces_another: bool) -> Iterator[Draft]:
    """Yields a draft, which takes the old site's place once it is written. A missing folder is made."""
    try:
        with ExitStack() as afterwards:
            if not os.path.lexists(folder):
                folder.mkdir(parents=True)
                afterwards.callback(_remove_if_empty, folder)
            if not folder.is_dir():
                raise Refusal(f"{folder} is not a folder. Give the name of a new or empty folder for the site.")
            manifest = _read_manifest(folder)
            old_files = _own_files(folder, manifest)
            if manifest and not manifest.is_same_campaign(owner) and not replaces_another:
                raise AnotherSite(f"{folder} holds the site of another campaign, {manifest.campaign}.")
            afterwards.callback(Lock(folder / MANIFEST).release)
            scratch = folder / _DRAFT
            shutil.rmtree(scratch, ignore_errors=True)  # a publishing that was killed leaves one
            scratch.mkdir()
            afterwards.callback(shutil.rmtree, scratch, ignore_errors=True)
            draft = Draft(folder, owner, old_files)
            yield draft
            draft.put_in_place()
    except InUse as error:
        raise Refusal(f"Another Sideline is publishing in {folder}. Wait until it has finished.") from error
    except OSError as error:
        raise Refusal(f"The site cannot be written in {folder}: {atomic.why_failed(error)}.") from error


def is_published(folder: Path) -> bool:
    # Path.is_file raises where a name is too long.
    return all(os.path.isfile(folder / name) for name in (MANIFEST, FRONT))  # noqa: PTH113


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _read_manifest(folder: Path) -> Manifest | None:
    path = folder / MANIFEST
    if path.is_symlink() or not path.is_file():
        return None
    try:
        return msgspec.json.decode(path.read_bytes(), type=Manifest)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Refusal(
            f"{path} is damaged, so Sideline cannot tell which files there are its own. "
            "Empty the folder, or choose another."
        ) from None


def _own_files(folder: Path, manifest: Manifest | None) -> set[str]:
    """Returns the site's files, and refuses a folder that holds anything else.

    They are found by looking, and the manifest only confirms them, so it cannot lead outside the folder.
    """
    written = {address for address in manifest.files if _ADDRESS.fullmatch(address)} if manifest else set()
    own = set()
    others = []
    for address, entry in _contents(folder, is_a_site=manifest is not None):
        is_file = entry.is_file(follow_symlinks=False)
        if address in written and is_file:
            own.add(address)
        elif not _may_stay(address, entry):
            others.append(address if is_file or entry.is_symlink() else f"{address}/")
    if others:
        raise Refusal(
            f"{folder} holds things that Sideline did not write: {_some_of(others)}. "
            "Move them, or choose a new or empty folder."
        )
    return own


def _some_of(names: list[str]) -> str:
    named = sorted(names, key=lambda name: (name.startswith("."), name))[:_MOST_NAMED]
    if len(names) > _MOST_NAMED:
        named.append(f"{len(names) - _MOST_NAMED:,} more")
    return listed(named)


def _contents(folder: Path, *, is_a_site: bool) -> Iterator[tuple[str, os.DirEntry[str]]]:
    """Yields what is in a folder, and in a site's own subfolders. It follows no link."""
    for entry in list(os.scandir(folder)):
        if is_a_site and _SUBFOLDER.fullmatch(entry.name) and entry.is_dir(follow_symlinks=False):
            for inner in list(os.scandir(entry.path)):
                yield f"{entry.name}/{inner.name}", inner
        else:
            yield entry.name, entry


def _may_stay(address: str, entry: os.DirEntry[str]) -> bool:
    if address == _DRAFT:
        return entry.is_dir(follow_symlinks=False)
    if address in (MANIFEST, _LOCK):
        return entry.is_file(follow_symlinks=False)
    return address in _FOR_HOSTING or bool(_LITTER.fullmatch(entry.name))
