import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from helpers import tiny_png
from sideline.rules.crests import CrestDesign, usual_design
from sideline.rules.refusal import Refusal
from sideline.services.calendar.joining import AddTeam
from sideline.services.league import crests
from sideline.services.league.teams import EditTeam, RemoveTeam

OURS = CrestDesign("#123456", "#ffeecc", "banner", "dots", "HRN")


def test_teams_keep_their_looks_as_others_come_and_go(new):
    runner = new(teams=3, players=0)
    before = crests.look_of(runner.store, 3)
    runner.run(RemoveTeam(2))
    runner.run(AddTeam("Owls"))
    assert crests.look_of(runner.store, 3) == before
    assert len({team.design.main for team in runner.store.teams.all()}) == 3
    assert crests.look_of(runner.store, 2, "Gone") == ("Gone", usual_design(2), b"")


def test_an_upgraded_campaigns_teams_differ(tmp_path, reopen):
    path = shutil.copy(Path(__file__).parents[1] / "store" / "formats" / "baseball-1.sideline", tmp_path)
    teams = reopen(Path(path)).store.teams.all()
    assert len({team.design.main for team in teams}) == len(teams) > 1


def test_a_picture_is_swapped_undone_and_goes_with_its_team(herons):
    store = herons.store
    herons.run(EditTeam(1, "Herons", True, OURS, tiny_png(2)))
    herons.run(EditTeam(1, "Egrets", True))
    assert crests.look_of(store, 1) == ("Egrets", OURS, tiny_png(2))
    herons.run(EditTeam(1, "Egrets", True, picture=tiny_png(3)))
    assert [picture.png for picture in store.pictures.all()] == [tiny_png(3)]
    herons.undo()
    herons.run(RemoveTeam(1))
    assert store.pictures.all() == []
    herons.undo()
    assert crests.look_of(store, 1).picture == tiny_png(2)


@pytest.mark.parametrize(
    ("crest", "picture", "reason"),
    [
        (replace(OURS, main="blue"), None, "is not a colour"),
        (replace(OURS, initials="ABCD"), None, "can hold 3 characters"),
        (None, b"GIF89a", "not a whole PNG"),
        (None, tiny_png(321), "not been scaled down"),
    ],
)
def test_a_wrong_look_is_refused(herons, crest, picture, reason):
    with pytest.raises(Refusal, match=reason):
        herons.run(EditTeam(1, "Herons", True, crest, picture))


def test_the_visitors_wear_their_trim_for_a_clash(new):
    runner = new(teams=2, players=0)
    runner.run(EditTeam(1, "Herons", True, CrestDesign("#1f5fa8", "#f2c14e", "shield", "star")))
    assert crests.sides(runner.store, (1, 2), home=1).colours == ("#1f5fa8", "#b8480f")
    runner.run(EditTeam(2, "Jays", False, CrestDesign("#2060b0", "#ff7a70", "shield", "star")))
    assert crests.sides(runner.store, (1, 2), home=1).colours == ("#f2c14e", "#2060b0")
    assert crests.sides(runner.store, (1, 2), home=0).colours == ("#1f5fa8", "#ff7a70")
