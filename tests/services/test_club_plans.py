from dataclasses import replace
from datetime import timedelta

import pytest

from helpers import DAY, start_a_game, tamper
from sideline.rules.baseball import plan_edits
from sideline.rules.baseball.game import Spot
from sideline.rules.baseball.scorecard import Scorecard
from sideline.rules.refusal import Refusal
from sideline.rules.season.fixtures import Line
from sideline.services.calendar import days
from sideline.services.files import checking
from sideline.services.league import results
from sideline.services.league.players import TradePlayer
from sideline.services.reports import game_day, week
from sideline.services.reports.probables import probable_starters
from sideline.services.sports import depth_chart
from sideline.services.sports.baseball import ballpark, bench, clubs, lineups, scoring
from sideline.services.sports.baseball.plans import SavePlan
from sideline.services.sports.tlachtli import match_setup
