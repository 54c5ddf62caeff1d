"""Drawings from `polygons.txt`."""

import math
from random import Random

import pytest
from msgspec import structs
from shapely import Point

from blindplay.scenarios.cartography import outlines, traced, tracing
from blindplay.strategic.scenario import Canal
from tests.maps import fuzz, isles
from tests.maps.boards import ISLES, assert_sound, board, shapes

CLEAN = isles.polygons()
RING = {"West": [(0, 0, 100, 100)], "Middle": [(102, 0, 200, 100)], "East": [(202, 0, 300, 100)]}
IN_A_ROW = [("West", "Middle"), ("Middle", "East")]


def drawn(polygons=CLEAN, centers=isles.CENTERS, scenario=ISLES, properties=""):
    found = traced(scenario, polygons, centers, properties)
    assert found.unsupported == ()
    assert_sound(found)
    return found.drawing


def at(drawing, x, y):
    """A point of the isles' own picture."""
    return Point(x * drawing.width / 600, y * drawing.width / 600)


def under(drawing, point):
    return [name for name, shape in shapes(drawing).items() if shape.contains(point)]


def test_a_lake_and_each_part_of_an_island_are_cut_out_of_what_surrounds_them():
    drawing = drawn()
    places = {(300, 150): "Mere", (300, 50): "Marches", (340, 300): "Plum Isle", (460, 300): "Plum Isle"}
    for (x, y), zone in (places | {(400, 300): "Sea Zone 1"}).items():
        assert under(drawing, at(drawing, x, y)) == [zone]
    for name, zone in drawing.zones.items():
        assert under(drawing, Point(zone.room[:2])) == [name]


def test_pieces_stand_on_the_part_that_has_the_centre_or_else_on_the_largest():
    for centers, x in ((isles.CENTERS, 340), ("", 460)):
        drawing = drawn(centers=centers)
        assert at(drawing, x, 300).distance(Point(drawing.zones["Plum Isle"].room[:2])) < 10


def test_only_the_border_that_cannot_be_seen_gets_a_line():
    drawing = drawn()
    [ferry] = drawing.links
    assert [under(drawing, Point(end)) for end in ferry.ends] == [["Plum Isle"], ["Tealhold"]]
    assert ferry.between == ("Plum Isle", "Tealhold")


def test_a_canal_is_drawn_as_one():
    boxes = isles.BOXES
    scenario = board(boxes, [*isles.BORDERS, isles.SEAS], isles.SEAS)
    drawing = drawn(scenario=structs.replace(scenario, canals=(Canal("Cut", isles.SEAS, ("Marches",)),)))
    assert [under(drawing, Point(end)) for end in drawing.canals["Cut"]] == [["Mere"], ["Sea Zone 1"]]
    assert len(drawing.links) == 1


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\n", "\r\n\r\n"),
        CLEAN.replace(",", " , ").replace("  ", "\t"),
        CLEAN.replace(") (", ")("),
        CLEAN.replace(")", ".0)"),
        CLEAN.replace("> <", ">\n<").replace(") (", ")\n("),
        CLEAN.replace("> <", ">\nPlum Isle <"),
        CLEAN.replace("Sea Zone 1", "sea_zone  1"),
        CLEAN.replace(">\n", "\n"),
        "# Traced on Tuesday\n" + CLEAN + "Atlantis < (0,0) (900,0) (900,900) >\nMere < (1,1) (2,2) >",
    ],
)
def test_a_file_as_people_write_it_reads_the_same(text):
    assert drawn(text) == drawn()


def test_a_name_may_have_brackets_and_be_in_another_code_page():
    scenario = board(["Côte (north)"], [])
    polygons = isles.polygons({"Côte (north)".encode().decode("cp1252"): [(0, 0, 90, 90), (200, 0, 300, 100)]})
    drawing = drawn(polygons, "C\ufffdte (north)  (40,40)", scenario)
    assert drawing.zones["Côte (north)"].room[0] < drawing.width / 3


@pytest.mark.parametrize(
    ("borders", "properties", "flat", "lines"),
    [
        (IN_A_ROW, "map.scrollWrapX=true", True, 0),
        ([*IN_A_ROW, ("East", "West")], "", False, 0),
        ([*IN_A_ROW, ("East", "West")], "map.width=300\r\nmap.scrollWrapX = False ", True, 1),
    ],
)
def test_a_world_goes_round_if_a_border_crosses_its_seam(borders, properties, flat, lines):
    drawing = drawn(isles.polygons(RING), "", board(RING, borders), properties)
    assert (drawing.flat, len(drawing.links)) == (flat, lines)


def test_a_zone_with_no_outline_gets_a_box_under_the_map_and_lines_to_its_neighbours():
    drawing = drawn(CLEAN.replace("Amberhold", "Old Name"))
    assert shapes(drawing)["Amberhold"].bounds[1] > shapes(drawing)["Sea Zone 1"].bounds[3]
    assert {("Amberhold", "Marches"), ("Amberhold", "Sea Zone 1")} < {link.between for link in drawing.links}


def test_numbered_seas_are_labelled_by_number_unless_two_would_be_alike():
    for seas, labels in ((["12 Sea Zone", "SZ 7 Pacific", "Red_Sea"], ["12", "7", "Red Sea"]), (["s1", "sz1"], None)):
        polygons = isles.polygons(dict(zip(seas, RING.values(), strict=False)))
        drawing = drawn(polygons, "", board(seas, [], seas))
        assert [zone.label for zone in drawing.zones.values()] == (labels or seas)


def test_an_outline_traced_pixel_by_pixel_keeps_its_shape_with_few_points():
    turns = (n * math.tau / 4000 for n in range(4000))
    circle = "".join(f"({round(500 * math.cos(turn))},{round(500 * math.sin(turn))})" for turn in turns)
    drawing = drawn(f"Disc <{circle}>", "", board(["Disc"], []))
    assert drawing.zones["Disc"].path.count(",") < 100
    assert shapes(drawing)["Disc"].area == pytest.approx(math.pi * (drawing.width / 2) ** 2, rel=0.02)


def scribble(points, reach):
    chance = Random(0)
    return "Mere <" + "".join(f"({chance.randrange(reach)},{chance.randrange(reach)})" for _ in range(points))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "has only 0 of the 6 zones"),
        ("(" * (tracing.MOST_POINTS + 1), "past the limit"),
        (CLEAN + scribble(100, 999_999), f"limit of {outlines.LONGEST:,} pixels"),
        (CLEAN + scribble(3000, 300), "cross each other too often"),
    ],
    ids=["empty", "points", "length", "crossings"],
)
def test_a_file_that_cannot_be_used_is_listed_with_its_cause(text, cause):
    scenario = traced(ISLES, text)
    assert scenario.drawing is None
    assert [cause in line for line in scenario.unsupported] == [True]


def test_spoilt_files_and_odd_graphs_give_sound_drawings():
    for seed in range(25):
        fuzz.trial(seed)
