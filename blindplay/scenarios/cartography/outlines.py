"""Makes sound areas of outlines that were traced pixel by pixel, or clicked by hand."""

from collections.abc import Iterable
from itertools import islice
from statistics import median

import numpy as np
import shapely
from shapely import LineString, MultiPolygon, Polygon

from blindplay.engine.errors import Malformed
from blindplay.scenarios.cartography.shapes import Area, pieces

DRAWN_POINTS = 40_000
THICKEST_LINE = 8
SAMPLED_BORDERS, SAMPLED_CORNERS = 100, 200
CELL = 8
LONGEST = 5_000_000
MOST_CROWDING = 3_000_000
"""The pairs of lines that share a cell. Mending them costs in proportion, and World at War has a tenth of this."""
MOST_OVERLAPS = 40_000


def areas(rings: dict[str, list[LineString]], borders: Iterable[tuple[str, str]]) -> dict[str, Area]:
    found: dict[str, list[Area]] = {name: [] for name in rings}
    owners = (name for name, some in rings.items() for _ in some)
    for name, ring in zip(owners, _simplified([ring for some in rings.values() for ring in some]), strict=True):
        found[name].append(shapely.make_valid(Polygon(ring), method="structure"))
    growth = _gap(found, borders) / 2 + 0.5
    grown = {
        name: shapely.buffer(parts, growth, cap_style="square", join_style="mitre", mitre_limit=2)
        for name, parts in found.items()
    }
    return {name: shapely.union_all(parts).simplify(0.4) for name, parts in grown.items()}


def _gap(parts: dict[str, list[Area]], borders: Iterable[tuple[str, str]]) -> float:
    """Outlines are traced inside the black lines of a picture. This is how thick those usually are."""
    drawn = (pair for pair in borders if pair[0] in parts and pair[1] in parts)
    gaps = []
    for one, other in islice(drawn, SAMPLED_BORDERS):
        corners = shapely.points(shapely.get_coordinates(parts[one])[:SAMPLED_CORNERS])
        distances = shapely.distance(corners, shapely.GeometryCollection(list(shapely.boundary(parts[other]))))
        gaps += distances[distances < THICKEST_LINE].tolist()
    return float(median(gaps or [1]))


def _simplified(rings: list[LineString]) -> list[LineString]:
    """As lightly as will leave no more than `DRAWN_POINTS`."""
    if shapely.length(rings).sum() > LONGEST:
        raise Malformed(f"has outlines longer than the limit of {LONGEST:,} pixels in all")
    tolerance = 1.2
    while shapely.get_num_coordinates(plain := _without_detail(rings, tolerance)).sum() > DRAWN_POINTS:
        tolerance *= 1.5
    cells = shapely.get_coordinates(shapely.segmentize(plain, CELL)) // CELL
    if (np.unique(cells @ (1, 1j), return_counts=True)[1] ** 2).sum() > MOST_CROWDING:
        raise Malformed("has outlines that cross each other too often")
    return plain


def _without_detail(rings: list[LineString], tolerance: float) -> list[LineString]:
    """A ring that would shrink to nothing keeps its box."""
    plain = shapely.simplify(rings, tolerance, preserve_topology=False)
    boxes = shapely.get_exterior_ring(shapely.box(*(shapely.bounds(rings) + np.array([0, 0, 1, 1])).T))
    return list(np.where(shapely.get_num_coordinates(plain) > 3, plain, boxes))


def unstacked(zones: dict[str, Area]) -> dict[str, Area]:
    """The files have no holes: an island, a lake or an enclave simply lies on what surrounds it. This cuts them."""
    named = [(name, piece) for name, area in zones.items() for piece in pieces(area)]
    tree = shapely.STRtree([piece for _, piece in named])
    cut: dict[str, list[Polygon]] = {name: [] for name in zones}
    overlaps = 0
    for name, part in named:
        near = tree.geometries[tree.query(part)]
        if (overlaps := overlaps + len(near)) > MOST_OVERLAPS:
            raise Malformed("has too many outlines that lie on each other")
        shapely.prepare(part)
        above = [piece for piece in near if piece.area < part.area and part.contains(piece.point_on_surface())]
        cut[name] += pieces(part - shapely.union_all(above)) if above else [part]
    return {name: MultiPolygon(kept) if kept else zones[name] for name, kept in cut.items()}
