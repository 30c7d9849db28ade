import zlib
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sideline.rules.colours import WHITE, clash, colour_against, contrast, ink_on, parse_colour, readable_on
from sideline.rules.crest_drawing import TeamLook, crest_svg
from sideline.rules.crests import USUAL_COLOURS, initials_of, new_design, usual_design
from sideline.rules.refusal import Refusal

colours = st.binary(min_size=3, max_size=3).map(lambda channels: f"#{channels.hex()}")


def test_the_usual_designs_all_differ_and_never_change():
    designs = [usual_design(team_id) for team_id in range(1, 201)]
    assert len(set(designs)) == 200
    assert len({design.main for design in designs[:30]}) == 30
    # Upgraded campaigns store no design, so a change here would repaint their teams.
    words = " ".join(f"{design.main} {design.trim} {design.shape} {design.pattern}" for design in designs)
    assert zlib.crc32(words.encode()) == 3547831648


def test_every_usual_trim_shows_on_grey_paper():
    assert [pair.name for pair in USUAL_COLOURS if contrast(pair.main, pair.trim) < 3] == []


def test_a_new_team_passes_over_a_colour_that_is_worn():
    assert new_design(2, [usual_design(1)]) == usual_design(2)
    assert new_design(2, [usual_design(34)]) == usual_design(3)


@given(colours)
def test_any_colour_can_be_read_and_written_on(colour):
    assert contrast(ink_on(colour), colour) >= 4.5
    for ground in (WHITE, "#1e292d"):
        assert contrast(readable_on(ground, colour), ground) >= 4.5


@given(colours, colours, colours)
def test_a_visitor_changes_colour_only_for_a_clash_and_always_escapes_it(home, main, trim):
    worn = colour_against(home, main, trim)
    assert not clash(home, worn)
    assert (worn == main) != clash(home, main)


@pytest.mark.parametrize(
    ("name", "initials"),
    [("Harbor Herons", "HH"), ("The Jaguars", "J"), ("St. Elmo's fire-flies", "SF"), ("“Émus”", "É"), ("!!!", "!")],
)
def test_initials(name, initials):
    assert initials_of(name) == initials


@pytest.mark.parametrize(("name", "letters"), [("<script>", "S"), ("&", "&"), ("<", "<"), ("\uffff", None)])
def test_a_name_stays_text_in_the_drawing(name, letters):
    assert ElementTree.fromstring(crest_svg(TeamLook(name, usual_design(1))))[-1].text == letters


def test_a_colour_is_tidied_or_refused():
    assert parse_colour(" 1F5C99 ") == "#1f5c99"
    with pytest.raises(Refusal, match="is not a colour"):
        parse_colour('red"/>')
