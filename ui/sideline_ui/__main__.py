import sys

from sideline_ui.cli.main import main

sys.exit(main())
