"""A drawing from a TripleA map's `polygons.txt`, `centers.txt` and `map.properties`."""

import math
import re
from collections.abc import Iterable
from statistics import median

import numpy as np
import shapely
from msgspec import structs
from shapely import LineString, Point
from shapely.affinity import affine_transform

from blindplay.engine.errors import Malformed
from blindplay.scenarios.cartography.outlines import areas, unstacked
from blindplay.scenarios.cartography.shapes import Area, borders, draw, pieces
from blindplay.strategic.scenario import Scenario

MOST_POINTS = 2_000_000
MOST_OUTLINES = 5000
USUAL_AREA = 12_000
"""The drawing is scaled so that its middling territory has this much room."""
WIDEST = 20_000
SEAM = 12
SPARE = 110
"""The space for a zone that has no outline."""

NUMBER = r"\s{0,9}(-?\d{1,6})(?:\.\d{0,20})?\s{0,9}"
POINT = re.compile(rf"\({NUMBER},{NUMBER}\)")
NO_WRAP = re.compile(r"^[ \t]*map\.scrollWrapX[ \t=:]+false", re.IGNORECASE | re.MULTILINE)


def traced(scenario: Scenario, polygons: str, centers: str = "", properties: str = "") -> Scenario:
    """The scenario with its drawing, or else with a line among the unsupported that says why it has none."""
    try:
        parts = _read_outlines(polygons, scenario.zones)
        outlines, homes = _fit(scenario, parts, _read_centres(centers, scenario.zones))
        wraps = not NO_WRAP.search(properties) and _goes_round(scenario, outlines)
        spares = _spares([name for name in scenario.zones if name not in outlines], outlines)
        size = shapely.total_bounds([*outlines.values(), *spares.values()])[2:].tolist()
        return structs.replace(scenario, drawing=draw(scenario, outlines | spares, homes | spares, size, wraps=wraps))
    except (Malformed, shapely.errors.GEOSException) as error:
        cause = error if isinstance(error, Malformed) else "has outlines that cannot be drawn"
        line = f"Drawing: the zones are laid out by their borders, because polygons.txt {cause}."
        return structs.replace(scenario, unsupported=(*scenario.unsupported, line))


class _Names:
    """Finds a zone by its name, even in another case, spacing or code page."""

    def __init__(self, zones: Iterable[str]) -> None:
        self.zones = {self.plain(name): name for name in zones} | {name: name for name in zones}

    @staticmethod
    def plain(name: str) -> str:
        return re.sub(r"[^!-~]|_", "", name).lower() or name

    def find(self, name: str) -> str | None:
        return self.zones.get(name.strip()) or self.zones.get(self.plain(name))


def _read_outlines(text: str, zones: Iterable[str]) -> dict[str, list[LineString]]:
    """A line is `Name < (x,y) (x,y) ... > < ... >`. One with no name carries on the line before it."""
    if text.count("(") > MOST_POINTS or text.count("<") > MOST_OUTLINES:
        raise Malformed(f"is past the limit of {MOST_OUTLINES:,} outlines or {MOST_POINTS:,} points")
    names, written = _Names(zones), dict[str | None, list[str]]()
    zone = None
    for line in text.splitlines():
        name, mark, rest = line.partition("<")
        if mark and name.strip() and not POINT.search(name):
            zone, line = names.find(name), mark + rest
        written.setdefault(zone, []).append(line)
    found = {
        zone: [_closed(ring) for ring in map(POINT.findall, " ".join(lines).split("<")) if len(ring) > 2]
        for zone, lines in written.items()
        if zone
    }
    return {zone: rings for zone, rings in found.items() if rings}


def _closed(ring: list[tuple[str, str]]) -> LineString:
    return LineString(np.array([*ring, ring[0]], float))


def _read_centres(text: str, zones: Iterable[str]) -> dict[str, Point]:
    """A line is `Name (x,y)`, and a name may have brackets of its own."""
    names, found = _Names(zones), {}
    for line in text.splitlines():
        name, mark, rest = line.rpartition("(")
        if (point := POINT.match(mark + rest)) and (zone := names.find(name)):
            found[zone] = Point(int(point[1]), int(point[2]))
    return found


def _fit(
    scenario: Scenario, rings: dict[str, list[LineString]], centres: dict[str, Point]
) -> tuple[dict[str, Area], dict[str, Area]]:
    """Each zone's outline and home, in the drawing's units."""
    if len(rings) * 2 < len(scenario.zones):
        raise Malformed(f"has only {len(rings)} of the {len(scenario.zones)} zones")
    outlines = unstacked(areas(rings, borders(scenario)))
    left, top, right, bottom = shapely.total_bounds(list(outlines.values()))
    land = [area for name, area in outlines.items() if scenario.zones[name].kind != "sea"]
    usual = median(area.area for area in land or outlines.values())
    factor = min(math.sqrt(USUAL_AREA / usual), WIDEST / max(right - left, bottom - top))

    def moved(area: Area) -> Area:
        return affine_transform(area, (factor, 0, 0, factor, -left * factor, -top * factor))

    homes = {name: moved(_home(area, centres.get(name))) for name, area in outlines.items()}
    return {name: moved(area) for name, area in outlines.items()}, homes


def _home(area: Area, centre: Point | None) -> Area:
    """The part that the map's maker chose, unless that is a speck beside the largest."""
    largest = max(pieces(area), key=lambda piece: piece.area)
    chosen = min(pieces(area), key=centre.distance) if centre else largest
    return chosen if chosen.area * 4 > largest.area else largest


def _goes_round(scenario: Scenario, outlines: dict[str, Area]) -> bool:
    """Many flat maps do not say that they are, so a world is one with a zone or a border across the seam."""
    width = shapely.total_bounds(list(outlines.values()))[2]
    west = {name for name, area in outlines.items() if area.bounds[0] < SEAM}
    east = {name for name, area in outlines.items() if area.bounds[2] > width - SEAM}
    split = any(
        all(piece.bounds[2] - piece.bounds[0] < width / 2 for piece in pieces(outlines[name])) for name in west & east
    )
    return split or any(east.intersection(scenario.zones[name].borders) - west for name in west - east)


def _spares(names: list[str], outlines: dict[str, Area]) -> dict[str, Area]:
    """Rows of boxes under the map."""
    _, _, width, height = shapely.total_bounds(list(outlines.values()))
    places = (divmod(n, max(int(width // SPARE), 1)) for n in range(len(names)))
    corners = ((column * SPARE, height + row * SPARE) for row, column in places)
    return {
        name: shapely.box(x + 15, y + 15, x + SPARE, y + SPARE) for name, (x, y) in zip(names, corners, strict=True)
    }
