"""Make a drawing from its source: `python scripts/drawing/draw.py revised`. docs/map.md describes both formats."""

import argparse
import json
import math
import random
import tomllib
from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import combinations, pairwise
from pathlib import Path
from typing import Any

import shapely
from shapely import MultiPoint, MultiPolygon, Point, Polygon
from shapely.affinity import scale, translate
from shapely.geometry.base import BaseGeometry as Shape
from shapely.ops import nearest_points

SOURCES = Path(__file__).resolve().parent
DRAWINGS = SOURCES.parents[1] / "blindplay" / "scenarios" / "drawings"
SCRAP = 45
"""A piece of a zone with less area than this is an accident of clipping."""

XY = tuple[float, float]


def read_point(text: str) -> XY:
    x, y = text.split(",")
    return float(x), float(y)


def read_points(text: str) -> list[XY]:
    return [read_point(word) for word in text.split()]


def read_coast() -> Shape:
    paragraphs = (SOURCES / "coast.txt").read_text().split("\n\n")
    rings = [shapely.make_valid(Polygon(read_points(text))) for text in paragraphs if not text.startswith("#")]
    return area_of([reduce(Shape.symmetric_difference, rings)])


def pieces(shape: Shape) -> list[Polygon]:
    parts = shapely.get_parts(shapely.get_parts(shape))
    return [part for part in parts if isinstance(part, Polygon) and not part.is_empty]


def area_of(shapes: Iterable[Shape]) -> Shape:
    """Their union, without the stray lines and points that clipping leaves."""
    return shapely.union_all([piece for shape in shapes for piece in pieces(shape)])


def meander(start: XY, end: XY) -> list[XY]:
    """A natural-looking border from `start` up to `end`: the same one on every run. Level and upright lines stay."""
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    if min(abs(dx), abs(dy)) <= 1 and math.hypot(dx, dy) > 40:
        return [start]

    def bend(a: XY, b: XY) -> list[XY]:
        length = math.dist(a, b)
        if length <= 6:
            return [a]
        swing = chance.uniform(-1, 1) * min(0.17, 4 / length)
        middle = (a[0] + b[0]) / 2 + (b[1] - a[1]) * swing, (a[1] + b[1]) / 2 - (b[0] - a[0]) * swing
        return bend(a, middle) + bend(middle, b)

    chance = random.Random(f"{x},{y}")
    return bend(start, end)


def rough(outline: str) -> Shape:
    corners = read_points(outline)
    border = [point for edge in pairwise([*corners, corners[0]]) for point in meander(*edge)]
    return area_of([shapely.make_valid(Polygon(border))])


def divide_land(outlines: dict[str, str], coast: Shape) -> dict[str, Shape]:
    zones, scraps, unclaimed = {}, [], coast
    for name, outline in outlines.items():
        claim = rough(outline)
        won, unclaimed = pieces(unclaimed & claim), area_of([unclaimed - claim])
        zones[name] = area_of(piece for piece in won if piece.area >= SCRAP)
        scraps += [piece for piece in won if piece.area < SCRAP]
    for scrap in (piece.buffer(0.01, join_style="mitre") for piece in scraps + pieces(unclaimed)):
        shared = {name: (zone & scrap).area for name, zone in zones.items() if zone.intersects(scrap)}
        if shared:
            neighbour = max(shared, key=shared.__getitem__)
            zones[neighbour] |= scrap
    return {name: area_of(Polygon(piece.exterior) for piece in pieces(zone)) for name, zone in zones.items()}


def shore_marks(land: dict[str, Shape], coast: Shape) -> Iterator[Point]:
    """The points where a border between two territories reaches the sea."""
    for one, other in combinations(land.values(), 2):
        if one.dwithin(other, 0.1):
            meeting = one.buffer(0.1) & other.buffer(0.1) & coast.boundary
            yield from (part.centroid for part in shapely.get_parts(meeting) if not part.is_empty)


def wrapped(shape: Shape, width: int) -> Shape:
    return area_of(translate(shape, shift) for shift in (-width, 0, width))


def divide_sea(outlines: dict[str, str], marks: Shape, dry: Shape, width: int) -> dict[str, Shape]:
    """Each zone runs on under the land, which is drawn over it, so that the coast is stored only once."""

    def corner(word: str) -> Point:
        point = Point(read_point(word.removeprefix("@")))
        return nearest_points(marks, point)[0] if word.startswith("@") else point

    zones: dict[str, Shape] = {}
    claimed: Shape = Polygon()
    for name, outline in outlines.items():
        claim = area_of([shapely.make_valid(Polygon([corner(word) for word in outline.split()]))])
        zones[name] = area_of(piece for piece in pieces(claim - claimed) if (piece - dry).area > 3)
        claimed = area_of([claimed, wrapped(claim, width)])
    return zones


def room(shape: Shape) -> list[int]:
    """The centre, width and height of the roomiest ellipse that fits."""

    def ellipse(stretch: float) -> tuple[float, float, float, float]:
        radius = shapely.maximum_inscribed_circle(scale(MultiPolygon(pieces(shape)), 1 / stretch, origin=(0, 0)), 0.5)
        x, y = radius.coords[0]
        return x * stretch, y, 2 * radius.length * stretch, 2 * radius.length

    return [round(number) for number in max(map(ellipse, (0.6, 0.8, 1, 1.4, 2)), key=lambda e: e[2] * e[3])]


def footprint(x: float, y: float, width: float, height: float) -> Polygon:
    return shapely.box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def path(shape: Shape) -> str:
    rings = [ring for piece in pieces(shape.simplify(0.05)) for ring in (piece.exterior, *piece.interiors)]
    return "".join(f"M{' '.join(f'{round(x, 1):g},{round(y, 1):g}' for x, y in ring.coords[:-1])}Z" for ring in rings)


def draw(source: dict[str, Any]) -> str:
    width, given = source["width"], source["rooms"]
    coast = reduce(Shape.union, map(rough, source.get("shores", {}).values()), read_coast())
    land = divide_land(source["land"], coast)
    marks = [translate(mark, shift) for mark in shore_marks(land, coast) for shift in (0, width)]
    dry = wrapped(coast, width)
    sea = divide_sea(source["sea"], MultiPoint(marks), dry, width)
    taken = area_of([dry, *(footprint(*box) for box in given.values())])
    free = land | {name: shape - taken for name, shape in sea.items()}
    rooms = {name: given.get(name) or room(shape) for name, shape in free.items()}

    def entry(name: str) -> str:
        label = source["labels"].get(name, name.removeprefix("Sea Zone "))
        zone = {"label": label, "room": rooms[name], "path": path((land | sea)[name])}
        return f"{json.dumps(name)}: {json.dumps(zone)}"

    canals = {name: read_points(ends) for name, ends in source["canals"].items()}
    head = f'"width": {width}, "height": {source["height"]}, "canals": {json.dumps(canals)}'
    zones = ",\n".join(map(entry, sorted(rooms)))  # one zone a line, for readable diffs
    return f'{{{head}, "zones": {{\n{zones}\n}}}}\n'


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Make a drawing from its source.")
    parser.add_argument("name", choices=sorted(source.stem for source in SOURCES.glob("*.toml")))
    chosen = parser.parse_args().name
    (DRAWINGS / f"{chosen}.json").write_text(draw(tomllib.loads((SOURCES / f"{chosen}.toml").read_text())))
