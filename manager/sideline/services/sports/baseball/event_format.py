"""Retrosheet's event files, as the shared services see them."""

from sideline.services.sports.baseball import event_export, event_import
from sideline.services.sports.event_files import EventFormat


class Retrosheet(EventFormat):
    read = staticmethod(event_import.read)
    result_of = staticmethod(event_import.result_of)
    player_codes = staticmethod(event_export.player_codes)
    write = staticmethod(event_export.write)
