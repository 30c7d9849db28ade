"""Loads a sport's plug-in when it is first needed, so that a start need not wait for any game's rules."""

from importlib import import_module

from sideline.rules.sports import Sport
from sideline.services.sports.protocol import SportPlugin


def plugin_for(sport: Sport) -> SportPlugin:
    plugin: SportPlugin = import_module(f"sideline.services.sports.{sport.key}.plugin").PLUGIN
    return plugin
