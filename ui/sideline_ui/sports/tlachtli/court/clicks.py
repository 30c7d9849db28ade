"""Carrying out what a click on the court means."""

from sideline.services.engine.command import Command
from sideline.services.sports.tlachtli.clicks import Answer, PickTarget, Refused, Tip
from sideline_ui.bridge import Bridge


def carry_out(bridge: Bridge, click: Command | PickTarget | Answer | Tip | Refused | None) -> None:
    if isinstance(click, Answer):
        bridge.answered.emit(click.text)
    elif isinstance(click, Tip):
        bridge.told.emit(click.text)
    elif isinstance(click, Refused):
        bridge.refused.emit(click.reason)
    elif isinstance(click, Command):
        bridge.send(click)
