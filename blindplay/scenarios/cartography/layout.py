"""A drawing from the borders alone. Zones that border touch, or are joined by a line; the rest have a gap between."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from shapely import Polygon
from shapely.affinity import affine_transform

from blindplay.scenarios.cartography import placing
from blindplay.scenarios.cartography.shapes import Area, draw
from blindplay.strategic.drawing import WIDEST, Drawing
from blindplay.strategic.scenario import Scenario

UNIT = 135
"""The drawing's units between neighbours. The lengths below are in such steps."""
REACH = 0.85
GAP = 0.11
SHORTEST_BORDER = 0.16
NEAREST = 12
"""A zone's shape is cut by so many of those around it."""
WORTH_WRAPPING = 0.7
"""A world goes round if that leaves no more than this part of the lines that it needs when flat."""
SMALLEST_WORLD = 40
FEW_LINES = 8


class Sheet(NamedTuple):
    """Zones that are connected, laid out from the top left."""

    cells: dict[str, Polygon]
    width: float
    height: float
    lines: int
    wraps: bool


def drawing_of(scenario: Scenario) -> Drawing:
    borders = {name: zone.borders for name, zone in scenario.zones.items()}
    first, *rest = sorted(_connected(borders), key=len, reverse=True)
    sheets = [_best_sheet(first, borders, may_wrap=len(first) >= SMALLEST_WORLD)]
    sheets += [_best_sheet(zones, borders, may_wrap=False) for zones in rest]
    wraps = sheets[0].wraps and all(sheet.width <= sheets[0].width for sheet in sheets)
    if sheets[0].wraps and not wraps:
        sheets[0] = _best_sheet(first, borders, may_wrap=False)
    square = math.sqrt(sum(sheet.width * sheet.height for sheet in sheets))
    width = sheets[0].width if wraps else max(square, *(sheet.width for sheet in sheets))
    corners, height = _shelved(sheets, width)
    unit = min(UNIT, WIDEST / max(width, height))
    outlines: dict[str, Area] = {
        name: affine_transform(cell, (unit, 0, 0, unit, x * unit, y * unit))
        for sheet, (x, y) in zip(sheets, corners, strict=True)
        for name, cell in sheet.cells.items()
    }
    return draw(scenario, outlines, outlines, (width * unit, height * unit), wraps=wraps)


def _connected(borders: dict[str, tuple[str, ...]]) -> Iterator[list[str]]:
    seen: set[str] = set()
    for start in (name for name in borders if name not in seen):
        found = [start]
        seen.add(start)
        for name in found:
            found += (fresh := [other for other in dict.fromkeys(borders[name]) if other not in seen])
            seen.update(fresh)
        yield found


def _shelved(sheets: list[Sheet], width: float) -> tuple[list[tuple[float, float]], float]:
    """Their corners when set in rows, and the height of all."""
    corners, x, y, bottom = [], 0.0, 0.0, 0.0
    for sheet in sheets:
        if x and x + sheet.width > width:
            x, y = 0, bottom
        corners.append((x, y))
        x, bottom = x + sheet.width, max(bottom, y + sheet.height)
    return corners, bottom


def _best_sheet(zones: list[str], borders: dict[str, tuple[str, ...]], *, may_wrap: bool) -> Sheet:
    numbers = {name: n for n, name in enumerate(zones)}
    apart = placing.distances([[numbers[other] for other in borders[name]] for name in zones])
    flat = _sheet(zones, apart, placing.flat(apart), 0)
    if not may_wrap or flat.lines <= FEW_LINES:
        return flat
    world = _sheet(zones, apart, *placing.round_the_world(apart))
    return world if world.lines <= flat.lines * WORTH_WRAPPING else flat


def _sheet(zones: list[str], apart: placing.Floats, places: placing.Places, width: float) -> Sheet:
    edge = REACH + GAP
    x = places.real % width if width else places.real - places.real.min() + edge
    y = places.imag - places.imag.min() + edge
    towards = -placing.offsets(places, width)
    nearest = np.argsort(np.abs(towards), axis=1)[:, 1 : NEAREST + 1].tolist()
    around = [
        {other: complex(towards[n, other]) for other in others if 0 < abs(towards[n, other]) < 2 * edge}
        for n, others in enumerate(nearest)
    ]
    shared = {(n, other) for n, others in enumerate(around) for other in others if apart[n, other] == 1}
    # A border too short to see becomes a gap with a line across it.
    cells = [_cell(n, others, shared) for n, others in enumerate(around)]
    shared = {(n, other) for n, other in shared if _side(cells[n], around[n][other]) >= SHORTEST_BORDER}
    shared = {pair for pair in shared if pair[::-1] in shared}
    placed = {
        name: Polygon([(x[n] + corner.real, y[n] + corner.imag) for corner in _cell(n, around[n], shared)])
        for n, name in enumerate(zones)
    }
    lines = (int((apart == 1).sum()) - len(shared)) // 2
    return Sheet(placed, width or float(x.max()) + edge, float(y.max()) + edge, lines, bool(width))


def _cell(zone: int, around: dict[int, complex], shared: set[tuple[int, int]]) -> list[complex]:
    """The corners, about its centre, of a disc that is cut off halfway to each zone around it."""
    corners = [REACH * 1j ** (n / 3 + 1 / 6) for n in range(12)]
    for other, offset in around.items():
        limit = abs(offset) / 2 - (0 if (zone, other) in shared else min(GAP / 2, abs(offset) / 4))
        past = [(corner, _along(corner, offset) - limit) for corner in corners]
        corners = []
        for (one, one_past), (two, two_past) in zip(past, past[1:] + past[:1], strict=True):
            if one_past <= 0:
                corners.append(one)
            if one_past * two_past < 0:
                corners.append(one + (two - one) * one_past / (one_past - two_past))
    return corners


def _side(corners: list[complex], offset: complex) -> float:
    """The length of a cell's side that lies halfway to a neighbour."""
    ends = [corner for corner in corners if _along(corner, offset) > abs(offset) / 2 - 1e-6]
    return max((abs(end - ends[0]) for end in ends), default=0)


def _along(point: complex, way: complex) -> float:
    return (point * way.conjugate()).real / abs(way)
