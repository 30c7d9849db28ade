"""Marks for the tests that some system cannot run."""

import os
import sys

import pytest

moves_an_open_file = pytest.mark.skipif(os.name == "nt", reason="Windows lets nobody move or delete an open campaign")
needs_links = pytest.mark.skipif(os.name == "nt", reason="a symbolic link needs a privilege, and Wine makes none")
needs_print_dialog = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the print dialog is not Qt's own")
