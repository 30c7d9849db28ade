"""Where both programs of the frozen folder start."""

import sys
from multiprocessing import freeze_support
from pathlib import Path

from sideline_ui.cli.main import main, window_main

freeze_support()  # a long advance starts this program again, to play its games
if Path(sys.executable).stem == "sideline-window":
    sys.exit(window_main())
sys.exit(main())
