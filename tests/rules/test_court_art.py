import itertools
import random
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from sideline.rules.colours import contrast
from sideline.rules.suits import Attack, Suit
from sideline.rules.tlachtli.art import geometry, kits, names, picture, pieces, silhouettes, stone, svg
from sideline.rules.tlachtli.art.rows import Token
from sideline.rules.tlachtli.board import Board, Piece
from sideline.rules.tlachtli.court import DIRECTIONS, Hex
from sideline.services.league import bundled
from sideline.services.sports.tlachtli import bundled_courts

KITS = kits.side_kits(("#b04a19", "#2758a8"))
TEMPLE = bundled_courts.court("temple")


def board_with(*spots, **states):
    suits = tuple(Piece(index + 1, index % 2, spot, **states) for index, spot in enumerate(spots))
    return Board("temple", (1, 2), TEMPLE.centre, suits)


def words_in(drawing):
    return [element.text for element in ElementTree.fromstring(drawing).iter("{http://www.w3.org/2000/svg}text")]


def test_every_preset_has_a_figure_of_its_own():
    presets = bundled.read(list[Suit], "tlachtli", "suits.json")
    drawings = {pieces.suit_svg(silhouettes.silhouette_of(suit), KITS[0]) for suit in [*presets, None]}
    assert len(drawings) == len(presets) + 1


@pytest.mark.parametrize(
    ("name", "ma", "frame", "reach", "chosen", "figure"),
    [
        ("Old Caiman II", 8, 5, 1, "", "caiman"),
        ("Dart", 8, 5, 1, "", "hummingbird"),
        ("Wall", 3, 20, 1, "", "armadillo"),
        ("Sniper", 5, 7, 14, "", "heron"),
        ("Mine", 5, 8, 6, "", "warrior"),
        ("Ocelot", 5, 8, 6, "heron", "heron"),
    ],
)
def test_a_custom_suit_is_drawn_as_chosen_or_by_its_name_or_figures(name, ma, frame, reach, chosen, figure):
    suit = Suit(name, ma, 0, frame, (Attack("Gun", "ranged", 2, range=reach),), silhouette=chosen)
    assert silhouettes.silhouette_of(suit) == figure


def test_eight_pilots_differ_in_colour_and_in_shape():
    looks = [kits.pilot_kit(index) for index in range(8)]
    assert len({kit.main for kit in looks}) == len({kit.outline for kit in looks}) == 8
    assert all(contrast(kit.main, kit.trim) >= 1.8 for kit in [*looks, kits.kit_of("#ffffff", 0, "#ffffff")])


def test_each_state_and_injury_changes_the_drawing():
    token = Token("7", "Coatl", frame=8)
    spot = Hex(10, 8)
    shown = [(board_with(spot, **{state: True}), token) for state in ("aiming", "guarding", "tripped")]
    changes = ({}, {"injury": "nagging"}, {"injury": "serious"}, {"damage": 1})
    shown += [(board_with(spot), token._replace(**change)) for change in changes]
    assert len({picture.board_svg(TEMPLE, board, {1: each}, KITS) for board, each in shown}) == 7


def test_a_name_stays_text_and_every_hex_is_numbered():
    tokens = {1: Token("<&", "<b>\x00&amp;")}
    words = words_in(picture.board_svg(TEMPLE, board_with(Hex(10, 8)), tokens, KITS, heading="A & B"))
    assert {"<&", "<b>&amp;", "A & B", *map(str, TEMPLE.hexes)} <= set(words)


@pytest.mark.parametrize("key", bundled_courts.COURTS)
def test_a_court_lies_inside_its_bounds_and_a_point_finds_its_hex(key):
    court = bundled_courts.court(key)
    for spot in court.hexes:
        assert all(map(stone.bounds_of(court).holds, geometry.corners_of(spot)))
        assert geometry.hex_at(geometry.centre_of(spot)) == spot


def test_a_border_runs_between_a_hex_and_its_missing_neighbour():
    spot = Hex(5, 5)
    for direction in DIRECTIONS:
        region = frozenset(spot.step(other) for other in DIRECTIONS if other != direction)
        [(start, end)] = geometry.border_of([spot], region)
        here = geometry.centre_of(spot)
        there = geometry.centre_of(spot.step(direction))
        assert (start.x + end.x, start.y + end.y) == pytest.approx((here.x + there.x, here.y + there.y))


def test_names_in_a_crowd_cover_neither_each_other_nor_a_suit():
    luck = random.Random(1)
    near = [spot for spot, away in TEMPLE.distances(TEMPLE.centre).items() if away <= 2]
    for _ in range(100):
        board = board_with(*luck.sample(near, 6))
        boxes = names.place_names(TEMPLE, board, stone.bounds_of(TEMPLE), lambda _: (45, 13)).values()
        assert len(boxes) >= 3
        assert not any(one.overlap(other) for one, other in itertools.combinations(boxes, 2))
        assert not any(box.grown(12).holds(geometry.centre_of(piece.hex)) for box in boxes for piece in board.pieces)


def test_pilots_who_share_a_first_name_gain_an_initial():
    tokens = {1: Token("", "Coatl Reed"), 2: Token("", "Coatl Flint"), 3: Token("", "Xochiquetzalli Rain")}
    assert names.short_names(tokens) == {1: "Coatl R.", 2: "Coatl F.", 3: "Xochiquet…"}


def test_a_ring_is_marked_for_whoever_scores_in_it():
    suits = board_with(Hex(5, 5), Hex(7, 5), Hex(9, 5)).pieces
    first, second = TEMPLE.hoops
    own = [kits.pilot_kit(index) for index in range(3)]
    tokens = {index + 1: Token("", "", kit=kit) for index, kit in enumerate(own)}
    shared = replace(TEMPLE, hoops=(first, first))
    assert picture.ring_owners(TEMPLE, KITS) == {first: KITS[:1], second: KITS[1:]}
    assert picture.ring_owners(shared, KITS) == {first: KITS}
    assert picture.ring_owners(shared, KITS, suits, tokens) == {first: ()}
    assert picture.ring_owners(TEMPLE, KITS, suits, tokens) == {first: (own[0], own[2]), second: (own[1],)}


def test_the_drawings_stand_alone_and_can_share_a_page():
    token = svg.document(pieces.TOKEN_BOX, pieces.token_art(Token("", "Coatl Reed"), KITS[1]))
    empty = picture.board_svg(TEMPLE, Board("temple", (1, 2), TEMPLE.centre, ()), {}, KITS, stone.NIGHT)
    assert words_in(token) == ["CR"]
    assert len(words_in(empty)) == len(TEMPLE.hexes) + len(DIRECTIONS)
    for drawing in (token, empty, pieces.ball_svg()):
        assert not any({"id", "href", "style"} & set(part.attrib) for part in ElementTree.fromstring(drawing).iter())
