"""Writing a season's event files into a folder, in place of nothing but its own earlier export."""

from contextlib import ExitStack
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

import msgspec

from sideline import pulse
from sideline.rules.refusal import Refusal
from sideline.rules.wording import count, first_of, long_date
from sideline.services.engine.command import Store
from sideline.services.files.output import replacing
from sideline.services.league import results
from sideline.services.sports.event_files import Tick, format_for
from sideline.store.atomic import why_failed

RECEIPT = ".sideline-export.json"
_Receipts = dict[str, dict[str, str]]  # by campaign and season: the digest of each file, by its name
_MOST_NAMED = 20


@dataclass(frozen=True)
class Exported:
    headline: str
    left_out: list[str]  # lines about the games that have no plays


def export_games(store: Store, folder: Path, season: int | None = None, tick: Tick = lambda _: None) -> Exported:
    event_format = format_for(store.campaign.sport)
    last = store.campaign.season.number
    number = last if season is None else season
    if not 1 <= number <= last:
        known = "only season 1" if last == 1 else f"seasons 1 to {last}"
        raise Refusal(f"There is no season {number}. This campaign has {known}.")
    written = event_format.write(store, number, tick)
    if not written.games:
        raise Refusal(f"Season {number} has no game whose plays were kept, so there is nothing to write.")
    left_out = [f"{results.title(store, game)}, {long_date(game.day)}" for game in written.without_plays]
    owner = f"{store.uid} season {number}"
    try:
        pulse.aside(lambda: _save(written.files, folder, owner))
    except OSError as error:
        raise Refusal(f"{folder} cannot be written to: {why_failed(error)}.") from error
    games = count(len(written.games), "game")
    headline = f"Wrote {games} of season {number} to {folder}, in {count(len(written.files), 'file')}."
    if left_out:
        left_out.insert(0, f"Left out {count(len(left_out), 'game')} whose plays were not kept:")
    return Exported(headline, left_out)


def _save(files: dict[str, bytes], folder: Path, owner: str) -> None:
    """Writes the files, and a receipt from which the next export knows that they are its own and unchanged."""
    if folder.exists() and not folder.is_dir():
        raise Refusal(f"{folder} is a file. Give the name of a folder.")
    folder.mkdir(parents=True, exist_ok=True)
    receipts = _read_receipts(folder)
    digests = {name: sha256(data).hexdigest() for name, data in files.items()}
    last_digests = receipts.get(owner, {})
    there = {path.name: path for path in sorted(folder.iterdir())}
    ours = {name for name in there.keys() & last_digests.keys() if _digest(there[name]) == last_digests[name]}
    in_the_way = [
        name
        for name, path in there.items()
        # Windows and macOS take names that differ only in case for one file.
        if name.upper() in files and name not in ours and _digest(path) != digests[name.upper()]
    ]
    if in_the_way:
        names = ", ".join(first_of(in_the_way, _MOST_NAMED)).removesuffix(".")
        raise Refusal(
            f"Nothing was written, because {folder} holds files that did not come from this season's last export, "
            f"or have been changed since: {names}. Move them, or choose another folder."
        )
    receipt = msgspec.json.encode(receipts | {owner: digests})
    with ExitStack() as stack:  # so that no file takes its place until all are written
        for name, data in {RECEIPT: receipt, **files}.items():
            stack.enter_context(replacing(folder / name)).write_bytes(data)
    for name in ours - files.keys():  # such as a renamed team's, whose games would be there twice
        there[name].unlink()


def _read_receipts(folder: Path) -> _Receipts:
    try:
        return msgspec.json.decode((folder / RECEIPT).read_bytes(), type=_Receipts)
    except (FileNotFoundError, msgspec.DecodeError):
        return {}


def _digest(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest() if path.is_file() else ""
