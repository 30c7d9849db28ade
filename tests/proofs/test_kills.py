import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from helpers import IS_LONG


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_killed_process_leaves_every_confirmed_action_and_no_half_of_one():
    kills, here = 1000 if IS_LONG else 18, Path(__file__).parent
    environment = os.environ | {"PYTHONPATH": str(here.parent)}
    done = subprocess.run(
        [sys.executable, here / "kills.py", str(kills)], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["kills"] == kills
    print("Killed:", done.stdout)
