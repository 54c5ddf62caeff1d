"""The drawing shows the board that the rules use: what touches on the screen is adjacent, and nothing else is."""

import json
import re
import runpy
import tomllib
from functools import reduce
from itertools import combinations
from pathlib import Path

import pytest
import shapely
from shapely.affinity import translate

ROOT = Path(__file__).parents[1]
BOARD = tomllib.loads((ROOT / "blindplay/scenarios/boards/revised.toml").read_text())
DRAWING = json.loads((ROOT / "blindplay/scenarios/drawings/revised.json").read_text())
SHIFTS = (-DRAWING["width"], 0, DRAWING["width"])
SEAS = {name for name, zone in BOARD["zones"].items() if zone.get("kind") == "sea"}
CANALS = {frozenset(canal["between"]) for canal in BOARD["canals"]}
BORDERS = {frozenset((name, other)) for name, zone in BOARD["zones"].items() for other in zone["borders"]} - CANALS


def outline(path):
    rings = [[point.split(",") for point in ring.split()] for ring in re.findall("M(.*?)Z", path)]
    areas = [shapely.make_valid(shapely.Polygon(ring), method="structure", keep_collapsed=False) for ring in rings]
    return reduce(shapely.symmetric_difference, areas)


def wrapped(shape):
    return shapely.union_all([translate(shape, shift) for shift in SHIFTS])


def visible(drawing):
    """Each zone of the board as it appears, with the land drawn over the sea."""
    drawn = {name: outline(zone["path"]) for name, zone in drawing["zones"].items()}
    land = wrapped(shapely.union_all([shape.buffer(0.1) for name, shape in drawn.items() if name not in SEAS]))
    return {name: drawn[name] - land if name in SEAS else drawn[name] for name in BOARD["zones"]}


@pytest.fixture(scope="module")
def shapes():
    return visible(DRAWING)


@pytest.fixture(scope="module")
def contacts(shapes):
    """The length in pixels of the line that each pair of zones shares, across the seam too."""
    near = {name: wrapped(shape.buffer(0.3, quad_segs=1)) for name, shape in shapes.items()}
    shapely.prepare(list(near.values()))
    touching = [(one, other) for one, other in combinations(shapes, 2) if near[one].intersects(shapes[other])]
    return {frozenset((one, other)): (near[one] & shapes[other].boundary).length for one, other in touching}


def test_every_border_is_long_enough_to_see(contacts):
    assert [sorted(border) for border in BORDERS if contacts.get(border, 0) < 8] == []


def test_other_zones_meet_at_most_at_a_corner(contacts):
    assert [sorted(pair) for pair, length in contacts.items() if length > 2 and pair not in BORDERS] == []


def test_no_gap_opens_between_seas():
    ground = wrapped(shapely.union_all([outline(zone["path"]).buffer(0.2) for zone in DRAWING["zones"].values()]))
    holes = [shapely.Polygon(ring) for part in shapely.get_parts(ground) for ring in part.interiors]
    seas = shapely.union_all([outline(DRAWING["zones"][sea]["path"]) for sea in SEAS])
    assert [hole.bounds for hole in holes if (hole.buffer(0.5) & seas).area > 1] == []


def test_canals_join_their_seas(shapes):
    for canal in BOARD["canals"]:
        line = shapely.LineString(DRAWING["canals"][canal["name"]])
        assert {sea for sea in SEAS if shapes[sea].dwithin(line, 3)} == set(canal["between"])


def test_forces_stand_in_their_own_zone(shapes):
    for name, shape in shapes.items():
        x, y, _, _ = DRAWING["zones"][name]["room"]
        assert wrapped(shape).contains(shapely.Point(x, y)), name


def test_the_drawing_is_made_from_its_source(shapes):
    tool = runpy.run_path(str(ROOT / "scripts/drawing/draw.py"))
    made = json.loads(tool["draw"](tomllib.loads((ROOT / "scripts/drawing/revised.toml").read_text())))
    # Versions of the geometry library differ in where a ring starts, so compare areas and not text.
    assert [name for name, shape in visible(made).items() if (shape ^ shapes[name]).area > 5] == []
