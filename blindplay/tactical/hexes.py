"""The geometry of flat-topped hexes, in whole numbers throughout, so that no line is ever decided by rounding."""

from functools import cache
from string import ascii_uppercase
from typing import Literal

Axial = tuple[int, int]
Facing = Literal["N", "NE", "SE", "S", "SW", "NW"]

SIDES: dict[Facing, Axial] = {"N": (0, -1), "NE": (1, -1), "SE": (1, 0), "S": (0, 1), "SW": (-1, 1), "NW": (-1, 0)}
CORNERS = ((-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1))
"""On a lattice where the centre of (q, r) is (3q, 2r + q). Each side runs from its corner to the next."""


def name(column: int, row: int) -> str:
    return f"{ascii_uppercase[column]}{row + 1}"


def axial(column: int, row: int) -> Axial:
    """Every second column, from B on, lies half a hex lower."""
    return column, row - column // 2


def length(offset: Axial) -> int:
    q, r = offset
    return max(abs(q), abs(r), abs(q + r))


def is_ahead(offset: Axial, facing: Facing) -> bool:
    """Exactly abeam is not (MIN-FAC-2)."""
    (q, r), (fq, fr) = offset, SIDES[facing]
    return q * fq + r * fr + (q + r) * (fq + fr) > 0


@cache
def lines(offset: Axial) -> tuple[tuple[Facing, ...], ...]:
    """The sides crossed from centre to centre by a line shifted a hair left, and right if that differs (MIN-LOS-3)."""
    return tuple(dict.fromkeys(_line(offset, hair) for hair in (1, -1)))


def _line(offset: Axial, hair: int) -> tuple[Facing, ...]:
    dx, dy = 3 * offset[0], 2 * offset[1] + offset[0]
    q, r, crossed = 0, 0, []
    while (q, r) != offset:
        right = [(dx * (2 * r + q + y) - dy * (3 * q + x) or hair) > 0 for x, y in CORNERS]
        side = next(side for n, side in enumerate(SIDES) if right[n + 1] and not right[n])
        crossed.append(side)
        q, r = q + SIDES[side][0], r + SIDES[side][1]
    return tuple(crossed)
