"""The shapes of a board's zones, for a scenario that carries its own."""

from msgspec import Struct


class Shape(Struct, frozen=True, forbid_unknown_fields=True):
    label: str
    room: tuple[float, float, float, float]
    """The centre, width and height of the space for its pieces."""
    path: str


class Drawing(Struct, frozen=True, forbid_unknown_fields=True):
    width: float
    height: float
    zones: dict[str, Shape]
    canals: dict[str, list[tuple[float, float]]] = {}
