"""The window, the printed pages and the command line."""
