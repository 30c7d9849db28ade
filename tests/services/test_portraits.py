import json
from importlib.resources import files

from dicebear import Avatar, Style

from sideline.services.league.face_drawing import OPTIONS, face_svg
from sideline.services.league.portraits import Face, another, portrait_file


def test_a_seed_gives_one_face_and_another_gives_a_new_one():
    face = Face(7)
    seen = set()
    for _ in range(30):
        drawing = portrait_file(face)
        face_svg.cache_clear()
        assert portrait_file(face) == drawing
        seen.add(drawing.data)
        face = another(face)
    assert len(seen) == 30


def test_the_style_and_options_that_are_loaded_unchecked_are_valid_and_draw_the_same():
    definition = json.loads(files("dicebear_styles").joinpath("lorelei.json").read_bytes())
    assert definition["meta"]["license"]["name"] == "CC0 1.0"
    assert Avatar(Style(definition), {**OPTIONS, "seed": "3"}).to_string() == face_svg(3)
