"""The powers' colours: light enough to carry dark names, and far enough apart to tell enemies by."""

import colorsys
import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from msgspec import structs

from blindplay.strategic.scenario import Power

DARKEST = 0.3
"""In relative luminance. Names must still be read on it when the fog has dimmed it."""
NEAREST = 0.045
"""In Oklab."""
UNPLAYED = "#cfc6ae"
FAMILIAR = {
    ("russia", "soviet", "ussr"): "#b86b59",
    ("german",): "#92989c",
    ("brit", "united kingdom"): "#c9ab76",
    ("japan",): "#d99750",
    ("america", "united states", "usa"): "#869a62",
    ("ital",): "#a98bb0",
    ("chin",): "#a9c4a0",
    ("fren", "france", "blue"): "#6f9fe0",
    ("red",): "#e0685c",
    ("green",): "#62b26b",
    ("yellow",): "#e6d25a",
    ("orange",): "#f09a3e",
    ("purple",): "#b384dc",
    ("neutral",): UNPLAYED,
}
PALETTE = [
    "#{:02x}{:02x}{:02x}".format(*(round(255 * part) for part in colorsys.hls_to_rgb(hue / 18, light, strength)))
    for light, strength in ((0.62, 0.5), (0.76, 0.55), (0.56, 0.24))
    for hue in range(18)
]


def spare(names: Iterable[str]) -> dict[str, str]:
    """A colour for each: the one that its name suggests, or else the least like the others."""
    names, found = list(names), dict[str, str]()
    for starts, colour in FAMILIAR.items():
        if name := next((name for name in names if name.lower().startswith(starts) and name not in found), None):
            found[name] = colour
    for name in names:
        found[name] = found.get(name) or _least_like([UNPLAYED, *found.values()])
    return found


def legible(powers: Sequence[Power]) -> tuple[Power, ...]:
    """Allies that were given one colour keep it, as a power and its puppet often are."""
    done: list[Power] = []
    for power in powers:
        colour = _lightened(power.colour)
        near = [first for first, other in zip(powers, done, strict=False) if distance(colour, other.colour) < NEAREST]
        if any(other.team != power.team or distance(power.colour, other.colour) >= NEAREST for other in near):
            colour = _least_like([_lightened(other.colour) for other in (*done, *powers)])
        done.append(structs.replace(power, colour=colour))
    return tuple(done)


def luminance(colour: str) -> float:
    red, green, blue = _linear(colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def distance(one: str, other: str) -> float:
    return math.dist(_oklab(one), _oklab(other))


def _least_like(taken: list[str]) -> str:
    return max(map(_lightened, PALETTE), key=lambda colour: min(distance(colour, other) for other in taken))


def _lightened(colour: str) -> str:
    hue, light, strength = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(colour[1:])))
    while luminance(colour) < DARKEST:
        light += 0.01
        parts = colorsys.hls_to_rgb(hue, light, min(strength, 0.6))
        colour = "#" + bytes(round(255 * part) for part in parts).hex()
    return colour


def _linear(colour: str) -> list[float]:
    parts = (part / 255 for part in bytes.fromhex(colour[1:]))
    return [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]


@lru_cache(maxsize=1024)
def _oklab(colour: str) -> tuple[float, ...]:
    cones = np.array([[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]])
    axes = np.array([[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]])
    return tuple(axes @ np.cbrt(cones @ _linear(colour)))
