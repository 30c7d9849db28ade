"""Errors that no rule foresaw."""

import traceback
from contextlib import suppress
from datetime import datetime

from sideline.rules.refusal import Refusal
from sideline.services.files import folders
from sideline.store.errors import Damaged, reason

_LARGEST_LOG = 1_000_000


def explain(error: BaseException) -> Refusal:
    """What to tell the user. Its details go in the log file."""
    if isinstance(error, Refusal):
        return error
    log, details = folders.log_file(), "".join(traceback.format_exception(error))
    where = f"The details could not be written to {log}:\n{details}"
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > _LARGEST_LOG:
            log.replace(log.with_suffix(".old.log"))
        with log.open("a", encoding="utf-8", errors="replace") as file:
            file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{details}\n")
        where = f"The details are in {log}"
    if why := reason(error):
        return Damaged(f"The campaign could not be read: {why}. {where}")
    return Refusal(
        f"Sideline met an error that it did not expect ({type(error).__name__}). "
        f"No action is left half done, and every finished one is saved. {where}"
    )
