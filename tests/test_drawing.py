"""Each drawing shows the board that the rules use: what touches on the screen is adjacent, and nothing else is."""

import json
import re
import runpy
import tomllib
from functools import cache, reduce
from itertools import combinations
from pathlib import Path

import pytest
import shapely
from shapely.affinity import translate

ROOT = Path(__file__).parents[1]
SCENARIOS = ROOT / "blindplay/scenarios"
BOARDS = {file.stem: tomllib.loads(file.read_text()) for file in sorted(SCENARIOS.glob("boards/*.toml"))}


def outline(path):
    rings = [[point.split(",") for point in ring.split()] for ring in re.findall("M(.*?)Z", path)]
    areas = [shapely.make_valid(shapely.Polygon(ring), method="structure", keep_collapsed=False) for ring in rings]
    return reduce(shapely.symmetric_difference, areas)


class Drawing:
    def __init__(self, text):
        drawing = json.loads(text)
        self.width, self.zones, self.canals = drawing["width"], drawing["zones"], drawing["canals"]
        self.outlines = {name: outline(zone["path"]) for name, zone in self.zones.items()}

    def wrapped(self, shape):
        return shapely.union_all([translate(shape, shift) for shift in (-self.width, 0, self.width)])

    def visible(self, seas):
        """Each zone as it appears, with the land drawn over the sea."""
        dry = [shape.buffer(0.1, quad_segs=1) for name, shape in self.outlines.items() if name not in seas]
        land = self.wrapped(shapely.union_all(dry))
        return {name: shape - land if name in seas else shape for name, shape in self.outlines.items()}


@cache
def bundled(name):
    return Drawing((SCENARIOS / f"drawings/{name}.json").read_text())


@cache
def remade(name):
    draw = runpy.run_path(str(ROOT / "scripts/drawing/draw.py"))["draw"]
    return Drawing(draw(tomllib.loads((ROOT / f"scripts/drawing/{name}.toml").read_text())))


@pytest.fixture(scope="module", params=BOARDS)
def board(request):
    return BOARDS[request.param]


@pytest.fixture(scope="module")
def drawing(board):
    return bundled(board["drawing"])


@pytest.fixture(scope="module")
def seas(board):
    return {name for name, zone in board["zones"].items() if zone.get("kind") == "sea"}


@pytest.fixture(scope="module")
def borders(board):
    pairs = {frozenset((name, other)) for name, zone in board["zones"].items() for other in zone["borders"]}
    return pairs - {frozenset(canal["between"]) for canal in board["canals"]}


@pytest.fixture(scope="module")
def shapes(board, drawing, seas):
    visible = drawing.visible(seas)
    return {name: visible[name] for name in board["zones"]}


@pytest.fixture(scope="module")
def contacts(drawing, shapes):
    """The length in pixels of the line that each pair of zones shares, across the seam too."""
    near = {name: drawing.wrapped(shape.buffer(0.3, quad_segs=1)) for name, shape in shapes.items()}
    shapely.prepare(list(near.values()))
    touching = [(one, other) for one, other in combinations(shapes, 2) if near[one].intersects(shapes[other])]
    return {frozenset((one, other)): (near[one] & shapes[other].boundary).length for one, other in touching}


def test_every_border_is_long_enough_to_see(borders, contacts):
    assert [sorted(border) for border in borders if contacts.get(border, 0) < 8] == []


def test_other_zones_meet_at_most_at_a_corner(borders, contacts):
    assert [sorted(pair) for pair, length in contacts.items() if length > 2 and pair not in borders] == []


def test_no_gap_opens_between_seas(drawing, seas):
    ground = drawing.wrapped(shapely.union_all([shape.buffer(0.2, quad_segs=1) for shape in drawing.outlines.values()]))
    holes = [shapely.Polygon(ring) for part in shapely.get_parts(ground) for ring in part.interiors]
    water = shapely.union_all([drawing.outlines[sea] for sea in seas])
    assert [hole.bounds for hole in holes if (hole.buffer(0.5) & water).area > 1] == []


def test_canals_join_their_seas(board, drawing, seas, shapes):
    for canal in board["canals"]:
        line = shapely.LineString(drawing.canals[canal["name"]])
        assert {sea for sea in seas if shapes[sea].dwithin(line, 3)} == set(canal["between"])


def test_forces_stand_in_their_own_zone(drawing, shapes):
    for name, shape in shapes.items():
        x, y, _, _ = drawing.zones[name]["room"]
        assert drawing.wrapped(shape).contains(shapely.Point(x, y)), name


@pytest.mark.slow
def test_the_drawing_is_made_from_its_source(board, seas, shapes):
    made = remade(board["drawing"]).visible(seas)
    # Versions of the geometry library differ in where a ring starts, so compare areas and not text.
    assert [name for name, shape in shapes.items() if (shape ^ made[name]).area > 5] == []
