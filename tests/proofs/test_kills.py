import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from helpers import IS_LONG, long_size

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")


def kill(what, how_many):
    here = Path(__file__).parent
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(here.parent), *sys.path])}
    done = subprocess.run(
        [sys.executable, here / "kills.py", what, str(how_many)], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    print(f"Killed in {what}:", done.stdout)
    tally = json.loads(done.stdout)
    assert tally["kills"] == how_many
    return tally


def test_a_killed_process_leaves_every_confirmed_action_and_no_half_of_one():
    kill("actions", long_size(1000) if IS_LONG else 11)


def test_a_killed_upgrade_leaves_a_campaign_that_opens_whole_and_its_backup():
    tally = kill("upgrades", long_size(300) if IS_LONG else 2)
    assert tally["as_it_was"] and tally["upgraded"]
