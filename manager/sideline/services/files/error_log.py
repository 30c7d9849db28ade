"""Errors that no rule foresaw: what the user is told, and the log that keeps their details."""

import logging
import traceback
from contextlib import closing
from logging.handlers import RotatingFileHandler
from pathlib import Path

from sideline.rules.refusal import Refusal
from sideline.services.files import folders
from sideline.store.errors import Damaged, reason

_LARGEST_LOG = 1_000_000  # bytes


class _Handler(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        raise  # logging would swallow a full disk, and the user would be sent to a log with nothing in it


def explain(error: BaseException) -> Refusal:
    """Returns what to tell the user about an error, and logs the details of an unexpected one."""
    if isinstance(error, Refusal):
        return error
    log = folders.log_file()
    details = "".join(traceback.format_exception(error))
    try:
        _append(log, details)
        where = f"The details are in {log}"
    except OSError:
        where = f"The details could not be written to {log}:\n{details}"
    if why := reason(error):
        return Damaged(f"The campaign could not be read: {why}. {where}")
    return Refusal(
        f"Sideline met an error that it did not expect ({type(error).__name__}). "
        f"No action is left half done, and every finished one is saved. {where}"
    )


def _append(log: Path, details: str) -> None:
    log.parent.mkdir(parents=True, exist_ok=True)
    with closing(_Handler(log, maxBytes=_LARGEST_LOG, backupCount=1, encoding="utf-8", errors="replace")) as handler:
        handler.setFormatter(logging.Formatter("%(asctime)s\n%(message)s"))
        handler.handle(logging.makeLogRecord({"msg": details}))
