"""Sideline's data: courts, suits, name and trait lists, sample leagues and icons."""

from pathlib import Path


def resource(*parts: str) -> Path:
    return Path(__file__).parent.joinpath(*parts)
