"""The command line: a thin layer over the services. It imports Qt only to draw."""
