"""Play the sample leagues again, for the app to copy on first use. A test says when that is needed."""

import os
import shutil
import tempfile
from pathlib import Path

from sideline.rules.registry import all_sports
from sideline.services import samples
from sideline.services.files import campaigns

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SIDELINE_HOME"] = folder
        for sport in all_sports():
            played = Path(folder, f"{sport.key}.sideline")
            samples.create_sample(played, sport.key, card_to_use=True)
            print(shutil.copyfile(played, campaigns.bundled_sample(sport.key)))
