"""Where both programs of the frozen folder start."""

import sys
from pathlib import Path

from sideline_ui.cli.main import main, window_main

if Path(sys.executable).stem == "sideline-window":
    sys.exit(window_main())
sys.exit(main())
