"""The shapes of a board's zones, for a scenario that carries its own. docs/map.md describes the format."""

from typing import Annotated

from msgspec import Meta, Struct

WIDEST = 100_000

Length = Annotated[float, Meta(ge=1, le=WIDEST)]
Coordinate = Annotated[float, Meta(ge=-WIDEST, le=2 * WIDEST)]
Point = tuple[Coordinate, Coordinate]


class Shape(Struct, frozen=True, forbid_unknown_fields=True):
    label: Annotated[str, Meta(max_length=80)]
    room: tuple[Coordinate, Coordinate, Length, Length]
    """The centre, width and height of the space for its pieces."""
    path: Annotated[str, Meta(pattern=r"^[-+.,\s\dEeMmLlHhVvCcSsQqTtAaZz]+$")]


class Link(Struct, frozen=True, forbid_unknown_fields=True):
    """A border between zones whose shapes do not touch, drawn as a line."""

    between: tuple[str, str]
    ends: tuple[Point, Point]


class Drawing(Struct, frozen=True, forbid_unknown_fields=True):
    width: Length
    height: Length
    zones: dict[str, Shape]
    canals: dict[str, tuple[Point, Point]] = {}
    links: tuple[Link, ...] = ()
    flat: bool = False
    """It has edges. Otherwise its east meets its west."""
