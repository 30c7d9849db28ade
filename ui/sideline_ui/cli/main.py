"""The `sideline` command: the window, or one of the commands."""

import gc
import sys
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING

from sideline.rules.refusal import Refusal
from sideline_ui.cli.streams import Outlet

if TYPE_CHECKING:
    from argparse import Namespace


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    output = Outlet(sys.stdout)
    with redirect_stdout(output.as_text()), redirect_stderr(Outlet(sys.stderr).as_text()):
        return _run(words, output)


def _run(words: list[str], output: Outlet) -> int:
    path = None
    try:
        if not words or (len(words) == 1 and _is_a_file(words[0])):
            path = Path(words[0]) if words else None
            return _open_window(path)
        arguments = _parse(words, output)
        path = getattr(arguments, "file", None)
        arguments.run(arguments)
        _check_output(output, is_the_job=arguments.only_prints)
    except KeyboardInterrupt:
        print("Stopped. Whatever had finished is saved.", file=sys.stderr)
        return 130
    except Exception as error:
        print(_explain(error, path), file=sys.stderr)
        return 1
    return 0


def _parse(words: list[str], output: Outlet) -> "Namespace":
    from sideline_ui.cli import parser  # here, to keep start-up quick

    try:
        return parser.build().parse_args(words)
    except SystemExit:
        _check_output(output, is_the_job=True)  # the help, or the version
        raise


def _check_output(output: Outlet, *, is_the_job: bool) -> None:
    """Refuses if the output was the command's job and is lost. The loss of a mere report is only a warning."""
    sys.stdout.flush()
    if output.why_lost and is_the_job:
        raise Refusal(f"The output could not be written: {output.why_lost}.")
    if output.why_lost:
        print(f"The command is done, but its report could not be written: {output.why_lost}.", file=sys.stderr)


def _explain(error: Exception, path: Path | None) -> str:
    from sideline.services.files import backups, error_log, recovery  # here, to keep start-up quick

    refusal = error_log.explain(error)
    latest = recovery.tell_of_latest(path) if path and isinstance(refusal, backups.Damaged) else ""
    return f"{refusal}\n{latest}".strip()


def _is_a_file(word: str) -> bool:
    """Whether an argument names a file. A command is one plain word, so anything else but a flag does."""
    if word.startswith("-"):
        return False
    return not word.isalpha() or Path(word).is_file()


def window_main() -> int:
    """Starts the window from a desktop icon. There is no terminal, so every error is shown on the screen."""
    path = Path(sys.argv[1]) if len(sys.argv) > 1 else None
    try:
        return _open_window(path, errors_in_window=True)
    except Exception as error:
        from sideline_ui.cli.alert import show_alert  # here, to keep start-up quick

        if isinstance(error, ImportError):  # and explaining it might need the same library
            reason = f"A part of it would not load: {error}\nInstall Sideline again."
        else:
            reason = _explain(error, None)
        print(reason, file=sys.stderr)
        show_alert(f"Sideline could not start.\n\n{reason}")
        return 1


def _open_window(path: Path | None, *, errors_in_window: bool = False) -> int:
    gc.disable()  # starting makes many objects and no garbage
    try:
        from sideline.services.files import campaigns  # here, to keep start-up quick: the collector is off
        from sideline_ui import system  # here, to keep start-up quick

        runner = None
        if path and not errors_in_window and not campaigns.needs_upgrade(path):
            runner = campaigns.open_campaign(path, defer_check=True)
        try:
            system.prepare_window()
        except Refusal:
            if runner:
                runner.store.close()
            raise
        from sideline_ui import app  # here, to keep start-up quick, and to load Qt only after its libraries' check

        if path and not errors_in_window and not runner:  # an upgrade waits for Qt, to show its progress
            runner = app.open_first(path)
        window = app.first_window(path, runner)
    finally:
        gc.enable()
    gc.freeze()
    return app.run(window)
