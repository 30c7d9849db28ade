from dataclasses import replace
from datetime import date

import pytest

from sideline.rules.season.fixtures import Fixture
from sideline.services.reports.finding import Finder
from sideline.services.reports.links import Link, Names


@pytest.fixture
def finder(ballclubs):
    store = ballclubs.store
    home, away = store.teams.all()
    store.teams.put(replace(home, name="Río Otters"))
    store.teams.put(replace(away, name="Quay Moles"))
    model = store.players.of(home.id)[0]
    free_agent = replace(model, team_id=None, starter=False, released=True)
    store.players.add(replace(model, name="Zoë Ångström", number="77"))
    store.players.add(replace(free_agent, name="Wim O'Quill"))
    store.players.add(replace(free_agent, name="Old Zed", retired=True))
    store.players.add(replace(free_agent, name="???"))
    store.fixtures.add(Fixture(1, date(2028, 5, 12), home.id, away.id, 5, 3, "typed"))
    store.fixtures.add(Fixture(1, date(2028, 6, 1), away.id, home.id))
    return Finder(store)


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("ANGSTROM zoe", ["Zoë Ångström"]),
        ("gström", ["Zoë Ångström"]),
        ("rio 77", ["Zoë Ångström"]),
        ("oquill", ["Wim O'Quill"]),
        ("o’qu", ["Wim O'Quill"]),
        ("retired", ["Old Zed"]),
        ("??", ["???"]),
        ("moles otters", ["Quay Moles 3, Río Otters 5", "Río Otters at Quay Moles"]),
        ("ott 5-3", ["Quay Moles 3, Río Otters 5"]),
        ("1 jun 2028", ["Río Otters at Quay Moles"]),
        ("nobody", []),
    ],
)
def test_what_is_found(finder, typed, names):
    assert [found.link.name for found in finder.find(typed)] == names


def test_a_sentence_links_whole_names_and_never_guesses_between_namesakes():
    names = Names(Link("player", *each) for each in enumerate(["Al Fox", "Al Fox Jr.", "Bo Ash", "Bo Ash"], 1))
    assert [link.id for link in names.within("Al Fox Jr. hits Al Fox's pitch past Al Foxglove and Bo Ash.")] == [2, 1]
    assert [link.id for link in names.within("Bo Ash is hurt.", player_id=4)] == [4]
