"""From outlines to a drawing: a place for each zone's pieces, and a line for each border that is not seen."""

import re
from collections.abc import Iterator
from typing import TypeAlias

import shapely
from shapely import MultiPolygon, Polygon
from shapely.affinity import scale, translate
from shapely.geometry.base import BaseGeometry

from blindplay.strategic.drawing import Drawing, Link, Point, Shape
from blindplay.strategic.scenario import Scenario

Area: TypeAlias = BaseGeometry
Room = tuple[float, float, float, float]

LEAST_ROOM = 54, 44
"""A name and two counters. The pieces of a smaller zone spill over its edge."""
TOUCHING = 5
LONGEST_CANAL = 80
INSETS = 22, 8
"""How far a line reaches into the zones that it joins, if they are large enough."""
NUMBERED_SEA = re.compile(r"(?:sea ?zone|sea|sz|s)[ _]?(\d+ ?[a-z]?)(?: .*)?|(\d+ ?[a-z]?) sea ?zone", re.IGNORECASE)


def pieces(area: Area) -> list[Polygon]:
    """Without the stray lines and points that clipping leaves."""
    parts = shapely.get_parts(shapely.get_parts(area))
    return [part for part in parts if isinstance(part, Polygon) and not part.is_empty]


def draw(
    scenario: Scenario, outlines: dict[str, Area], homes: dict[str, Area], size: Point, *, wraps: bool = False
) -> Drawing:
    """Each zone's pieces stand in its home, which is its outline or a part of that."""
    rooms = _rooms(scenario, homes)
    labels = _labels(scenario)
    shifts = (0, -size[0], size[0]) if wraps else (0,)
    canal_between = {frozenset(canal.between): canal.name for canal in scenario.canals}
    canals, links = {}, []
    for one, other in borders(scenario):
        here = outlines[one]
        there = min((translate(outlines[other], shift) for shift in shifts), key=here.envelope.distance)
        canal = canal_between.get(frozenset((one, other)))
        if canal and here.dwithin(there, LONGEST_CANAL):
            canals[canal] = _ends(here, there)
        elif not any(here.dwithin(translate(outlines[other], shift), TOUCHING) for shift in shifts):
            links.append(Link((one, other), _ends(here, there)))
    zones = {name: Shape(labels[name], rooms[name], _path(outlines[name])) for name in scenario.zones}
    return Drawing(round(size[0], 1), round(size[1], 1), zones, canals, tuple(links), flat=not wraps)


def borders(scenario: Scenario) -> Iterator[tuple[str, str]]:
    return ((name, other) for name, zone in scenario.zones.items() for other in zone.borders if name < other)


def _labels(scenario: Scenario) -> dict[str, str]:
    """A numbered sea goes by its number alone, unless two have the same."""
    numbers = {
        name: match[1] or match[2]
        for name, zone in scenario.zones.items()
        if zone.kind == "sea" and (match := NUMBERED_SEA.fullmatch(name))
    }
    labels = {name: name.replace("_", " ") for name in scenario.zones}
    return labels | numbers if len(set(numbers.values())) == len(numbers) else labels


def _rooms(scenario: Scenario, homes: dict[str, Area]) -> dict[str, Room]:
    """Land chooses first, and ships keep clear of what spills from an island."""
    rooms = {name: _room(home) for name, home in homes.items() if scenario.zones[name].kind != "sea"}
    taken = shapely.STRtree([shapely.box(x - w / 2, y - h / 2, x + w / 2, y + h / 2) for x, y, w, h in rooms.values()])
    for name, home in homes.items():
        if name not in rooms:
            clear = home - shapely.union_all(taken.geometries[taken.query(home)])
            rooms[name] = _room(clear if clear.area > home.area / 4 else home)
    return rooms


def _room(home: Area) -> Room:
    """About the roomiest ellipse that fits."""
    plain = MultiPolygon(pieces(home.simplify(2)))
    precision = max(1.5, plain.length / 300)

    def ellipse(stretch: float) -> Room:
        radius = shapely.maximum_inscribed_circle(scale(plain, 1 / stretch, origin=(0, 0)), precision)
        x, y = radius.coords[0]
        return x * stretch, y, 2 * radius.length * stretch, 2 * radius.length

    x, y, width, height = max(map(ellipse, (0.7, 1.1, 1.8)), key=lambda room: room[2] * room[3])
    return round(x), round(y), max(round(width), LEAST_ROOM[0]), max(round(height), LEAST_ROOM[1])


def _ends(one: Area, other: Area) -> tuple[Point, Point]:
    (x, y), (to_x, to_y) = shapely.shortest_line(_inside(one, other), _inside(other, one)).coords
    return (round(x), round(y)), (round(to_x), round(to_y))


def _inside(area: Area, towards: Area) -> Area:
    piece = min(pieces(area), key=towards.distance)
    return next(filter(None, (piece.buffer(-inset, quad_segs=1) for inset in INSETS)), piece.point_on_surface())


def _path(area: Area) -> str:
    """A hole winds against its outline, which is how SVG tells them apart."""
    rings = shapely.get_rings(shapely.orient_polygons(pieces(area)))
    points = (shapely.get_coordinates(ring)[:-1].round(1).tolist() for ring in rings)
    return "".join(f"M{' '.join(f'{x:g},{y:g}' for x, y in ring)}Z" for ring in points)
