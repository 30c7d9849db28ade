"""The campaign as a file: making, opening, backing up, checking, importing and exporting."""
