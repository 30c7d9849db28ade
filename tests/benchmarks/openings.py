"""Times each screen's first opening for window.py, and prints JSON: openings.py CAMPAIGN [idle]."""

import gc
import json
import os
import sqlite3
import statistics
import sys
import time
from functools import partial
from pathlib import Path

from sideline_ui import app

OTHER_PLAYER = 20  # not the one whose page is filled while the window is idle


def to_the_repaint(window, act, clock=time.thread_time):
    began = clock()
    act()
    # Qt leaves an opaque child out of its parent's repaint.
    for part in (window, *window.workspace.screens.values()):
        part.update()
    app.application().processEvents()
    return (clock() - began) * 1000


def committer(path):
    """Returns a function that commits one row to a scratch file beside the campaign."""
    scratch = sqlite3.connect(path.with_suffix(".scratch"))
    scratch.execute("CREATE TABLE IF NOT EXISTS counts (count)")

    def commit():
        with scratch:
            scratch.execute("INSERT INTO counts VALUES (1)")

    return commit


def window_on(path):
    gc.disable()  # the collector is treated as in a real start
    window = app.first_window(path)
    gc.enable()
    gc.freeze()
    assert window.workspace.bridge.store.path == path.resolve(), f"{path} did not open."
    return window


def settle(window):
    """Lets the backup on opening end, and Today fill in its news and starters."""
    window.backup_timer.poll()
    window.workspace.bridge.runner.backup_maker.wait()
    for _ in range(30):
        app.application().processEvents()
        time.sleep(0.01)


def prepare(window):
    """Takes every step that the window takes while it is idle, and returns how long each took."""
    preparer, steps = app.Preparer(window), []
    while not preparer.is_done:
        began = time.thread_time()
        preparer.take_a_step()
        window.layout().activate()
        steps.append((time.thread_time() - began) * 1000)
    return steps


def main(path, was_idle):
    window = window_on(path)
    space, commit = window.workspace, committer(path)
    space.screen_shown.disconnect()  # so that the next run starts on Today too
    settle(window)
    steps = prepare(window) if was_idle else []
    settle(window)
    screens, baselines = {}, []
    for key in (*space.keys[1:], "player"):
        player_id = OTHER_PLAYER if key == "player" else None
        screens[key] = to_the_repaint(window, partial(space.show_screen, key, player_id))
        baselines += [to_the_repaint(window, commit) for _ in range(3)]
    print(json.dumps({"screens": screens, "baseline": statistics.median(baselines), "steps": steps}), flush=True)
    os._exit(0)


if __name__ == "__main__":
    main(Path(sys.argv[1]), was_idle="idle" in sys.argv[2:])
