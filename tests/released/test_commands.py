"""A half-finished roll is saved as its command's key and arguments, so both must outlive any change to the code.

`commands.json` holds each key of the release, the names of its arguments, and an example as the release saved it.
"""

import json
from pathlib import Path

import msgspec
import pytest

from released.shapes import assert_holds, shape_of
from sideline.services.engine import catalogue

RELEASED = json.loads(Path(__file__).with_name("commands.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("key", RELEASED)
def test_a_key_finds_a_command_that_takes_the_saved_arguments(key):
    kind = catalogue.find(key)
    assert kind is not None
    assert kind.command_key == key
    assert set(shape_of(kind)) >= set(RELEASED[key]["names"])

    example = RELEASED[key]["example"]
    command = msgspec.convert(example, kind)
    assert_holds(json.loads(msgspec.json.encode(command)), example, key)
