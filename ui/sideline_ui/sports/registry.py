"""Finds a sport's plug-in, in the folder that is named by the sport's key."""

from importlib import import_module

from sideline.rules.registry import SPORT_KEYS
from sideline_ui.sports.protocol import SportPlugin


def find_plugin(sport_key: str) -> SportPlugin:
    """Takes the key of a `Sport`, never one straight from a file."""
    plugin: SportPlugin = import_module(f"sideline_ui.sports.{sport_key}.plugin").PLUGIN
    return plugin


def all_plugins() -> list[SportPlugin]:
    return [find_plugin(key) for key in SPORT_KEYS]
