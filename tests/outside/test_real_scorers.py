"""Sideline's own scoring of the 2016 season, with the scorers' marks stripped, against what the scorers decided."""

import os
import zipfile
from collections import Counter
from pathlib import Path

import pytest

from helpers import IS_LONG
from sideline.exchange.retrosheet.reading import read_games
from sideline.rules.baseball import official
from sideline.rules.baseball.game import NOBODY

EVENTS = Path(os.environ.get("SIDELINE_OUTSIDE_DATA", "")) / "data" / "2016" / "events.zip"
pytestmark = pytest.mark.skipif("SIDELINE_OUTSIDE_DATA" not in os.environ, reason="SIDELINE_OUTSIDE_DATA is not set")
LEAST_RIGHT = {"earned_runs": 0.98, "win": 0.97, "loss": 0.97, "save": 0.97}


def games():
    """Yields each game without its marks, and the scorer's rulings on it."""
    with zipfile.ZipFile(EVENTS) as archive:
        names = sorted(name for name in archive.namelist() if name.endswith((".EVA", ".EVN")))
        for name in names if IS_LONG else names[:2]:
            data = archive.read(name)
            for bare, marked in zip(read_games(data, name, with_marks=False), read_games(data, name), strict=True):
                yield bare.game, marked.game.rulings


def test_sidelines_own_scoring_agrees_with_the_official_scorers():
    judged = Counter()
    right = Counter()

    def judge(what, ours, theirs):
        judged[what] += 1
        if ours == theirs:
            right[what] += 1

    for game, rulings in games():
        bare = game.rulings
        assert (bare.earned_runs, bare.win, bare.loss, bare.save) == ({}, None, None, None)
        own = official.score_game(game).own
        for pitcher, earned in rulings.earned_runs.items():
            judge("earned_runs", own.earned_runs[pitcher], earned)
        for decision in ("win", "loss", "save"):
            ours = getattr(own, decision)
            theirs = getattr(rulings, decision) or NOBODY
            if ours or theirs:
                judge(decision, ours, theirs)
    print({what: f"{right[what]} of {judged[what]}" for what in judged})
    for what, least in LEAST_RIGHT.items():
        assert right[what] / judged[what] >= least, what
