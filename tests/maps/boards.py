"""Bare boards to draw, and what must hold of any drawing."""

import msgspec
import shapely

from blindplay.strategic.drawing import Drawing
from blindplay.strategic.scenario import Scenario, Zone
from tests.maps import isles
from tests.test_drawing import outline


def board(zones, borders, seas=()):
    near = {zone: [] for zone in zones}
    for one, other in borders:
        near[one].append(other)
        near[other].append(one)
    drawn = {zone: Zone(tuple(near[zone]), "sea" if zone in seas else "land") for zone in zones}
    return Scenario(1, "Bare", "revised", {}, (), drawn)


ISLES = board(isles.BOXES, isles.BORDERS, isles.SEAS)


def shapes(drawing):
    return {name: outline(zone.path) for name, zone in drawing.zones.items()}


def assert_sound(scenario):
    """It can be stored, and every zone has a shape with the place for its pieces on it."""
    drawing = msgspec.json.decode(msgspec.json.encode(scenario.drawing), type=Drawing)
    assert drawing.zones.keys() == scenario.zones.keys()
    for name, zone in drawing.zones.items():
        corners = [point.split(",") for point in zone.path.replace("M", " ").replace("Z", " ").split()]
        assert shapely.MultiPoint(corners).convex_hull.dwithin(shapely.Point(zone.room[:2]), 4), name
