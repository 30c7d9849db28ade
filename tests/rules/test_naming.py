import codecs
from random import Random

import pytest

from sideline.rules.naming import Names, made_up_name, player_name
from sideline.services.league import bundled

# In ROT13, so that nobody has to read them.
RUDE = codecs.decode(
    "shpx fuvg phag pbpx qvpx cvff gjng fyhg juber nefr nany nahf encr anmv avtt snt pbba jnax gheq cbea frk sneg",
    "rot13",
)


@pytest.fixture(params=["baseball", "tlachtli"])
def names(request):
    return bundled.names(request.param)


def test_there_are_plenty_and_none_is_rude(names):
    assert len(names.first) >= 200
    assert len({*names.last, *names.joined}) > 2500
    words = (*names.first, *names.last, *names.joined)
    assert [word for word in words for rude in RUDE.split() if rude in word.lower()] == []


def test_a_league_of_thirty_has_no_surname_twice_and_twenty_years_of_rookies_no_name_twice(names):
    luck = Random(1)
    league = set()
    for _ in range(750):
        league.add(player_name(luck, names, league))
    assert len({name.split()[1] for name in league}) == 750
    league |= {f"{first} {last}" for first in names.first[:20] for last in names.joined[:200]}
    before = len(league)
    for _ in range(3000):
        league.add(player_name(luck, names, league))
    assert len(league) == before + 3000
    assert {len(name.split()) for name in league} == {2}


def test_forty_teams_share_no_word(names):
    luck = Random(1)
    teams = set()
    for _ in range(40):
        teams.add(made_up_name(luck, names.places, names.mascots, teams))
    assert len({word for team in teams for word in team.split()}) == 80


def test_names_that_run_out_are_numbered():
    luck = Random(1)
    league = set()
    for _ in range(3):
        league.add(player_name(luck, Names(("Pip",), ("Alley", "Ninepin"), (), ()), league))
    assert sorted(len(name.split()) for name in league) == [2, 2, 3]
