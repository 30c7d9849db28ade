"""Finds a command by its key. Any command in the services is found, so a new one needs no entry here."""

from collections.abc import Iterator
from importlib import import_module

from sideline import services
from sideline.services.engine.command import Command


def find(key: str) -> type[Command] | None:
    """Returns the command that has this key. The key may come from a file, and is never used to import anything."""
    for command in _commands():
        if command.command_key == key:
            return command
    return None


def all_commands() -> dict[str, type[Command]]:
    return {command.command_key: command for command in _commands()}


def _commands() -> Iterator[type[Command]]:
    """Yields every command, importing the services' modules one at a time."""
    import pkgutil  # here, to keep start-up quick

    for found in pkgutil.walk_packages(services.__path__, f"{services.__name__}."):
        for value in list(vars(import_module(found.name)).values()):
            if isinstance(value, type) and issubclass(value, Command) and "command_key" in vars(value):
                yield value
