"""Finding the backup to offer when a campaign will not open."""

from contextlib import closing, suppress
from pathlib import Path

from sideline import pulse
from sideline.rules.refusal import Refusal
from sideline.rules.wording import long_date
from sideline.services.files import campaigns, checking, folders
from sideline.services.files.backups import Backup, backups_of, when


def latest_sound(path: Path) -> Backup | None:
    """Returns the newest backup that passes the check, since a fault may have been backed up before it was met."""
    for backup in backups_of(path).all():
        if backup.why == "before a restore":
            continue
        with (
            pulse.stoppable("No backup has been checked to its end."),
            suppress(Refusal),
            closing(campaigns.open_to_check(backup.path)) as store,
        ):
            if not checking.problems(store):
                return backup
    return None


def tell_of_latest(path: Path) -> str:
    """Returns what the command line says about a damaged campaign's backups, if there is anything to say."""
    latest = latest_sound(path)
    contents = latest.contents() if latest else None
    if latest and contents:
        place = f"It is from when the campaign was at {latest.other_place}\n" if latest.other_place else ""
        return (
            f"Its latest sound backup was made on {when(latest)}, at {long_date(contents.today)} in the campaign: "
            f"{latest.path}\n{place}"
            "To restore it, start Sideline and choose the campaign under File ▸ Open recent, or File ▸ Open."
        )
    if folders.backups().is_dir() and not backups_of(path).all() and path.is_file():
        return f"No backup of it is known. If it has had another name or place, look in {folders.backups()}"
    return ""
