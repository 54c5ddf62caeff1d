"""Places the zones of a connected graph so that neighbours lie about 1 apart. A `width` of 0 is a flat world."""

import math
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Places = NDArray[np.complex64]
"""A place is x + yi."""

ROUNDS = 60
PIVOTS = 60
AXES = 7
CLEAR = 1.8
"""Zones that do not border are pushed this far apart."""


def distances(neighbours: list[list[int]]) -> Floats:
    """The fewest borders between each two zones."""
    rows = []
    for start in range(len(neighbours)):
        row, queue = [-1] * len(neighbours), [start]
        row[start] = 0
        for zone in queue:
            for other in neighbours[zone]:
                if row[other] < 0:
                    row[other] = row[zone] + 1
                    queue.append(other)
        rows.append(row)
    return np.array(rows, np.float32)


def flat(apart: Floats) -> Places:
    x, y, *_ = _main_axes(apart)
    return _relaxed(x + 1j * y, apart, 0)[0]


def round_the_world(apart: Floats) -> tuple[Places, float]:
    """On a cylinder, which is the shape of a world map's graph. Also gives the way round it."""
    axes = _main_axes(apart)
    # Two of the axes make a ring. Height is the most that is left when the angle has explained all that it can.
    ring = min((x + 1j * y for x, y in combinations(axes[:3], 2)), key=lambda ring: abs(ring).std() / abs(ring).mean())
    angle = np.angle(ring)
    waves = np.array([wave(n * angle) for n in range(5) for wave in (np.cos, np.sin)]).T
    left, sizes, _ = np.linalg.svd(axes.T - waves @ np.linalg.lstsq(waves, axes.T)[0], full_matrices=False)
    width = 2 * float(apart.max(1).mean())
    return _relaxed(angle / math.tau * width + 2j * left[:, 0] * sizes[0], apart, width)


def _main_axes(apart: Floats) -> Floats:
    """Classical scaling, from the distances to a few zones that lie far from each other."""
    pivots, nearest = [], apart[0]
    for _ in range(min(PIVOTS, len(apart))):
        pivots.append(int(nearest.argmax()))
        nearest = np.minimum(nearest, apart[pivots[-1]]) if pivots[1:] else apart[pivots[0]]
    squares = apart[:, pivots] ** 2
    centred = squares - squares.mean(0) - squares.mean(1, keepdims=True) + squares.mean()
    vectors, values, _ = np.linalg.svd(centred, full_matrices=False)
    axes = np.zeros((AXES, len(apart)), np.float32)
    axes[: len(values)] = (vectors * np.sqrt(values)).T[:AXES]
    axes *= apart.max() / 2 / max(float(np.abs(axes).max()), 1e-6)
    return axes


def _relaxed(start: Places, apart: Floats, width: float) -> tuple[Places, float]:
    """Stress majorization: every two zones pull or push towards their distance, the near ones hardest."""
    noise = np.random.default_rng(0).normal(0, 0.05, (2, len(start)))
    places = (start + noise[0] + 1j * noise[1]).astype(np.complex64)
    pulls = np.divide(1, apart, out=np.zeros_like(apart), where=apart > 0)
    weights = pulls**2
    total = weights.sum(1) + 1e-6
    for _ in range(ROUNDS):
        between = offsets(places, width)
        pushes = pulls / (np.abs(between) + 1e-4)
        places += 1.2 * ((pushes - weights) * between).sum(1) / total
        if width:
            across = between.real**2
            stretch = float((pushes * across).sum() / (weights * across).sum())
            places.real *= stretch
            width *= stretch
    return _settled(places, apart == 1, width), width


def _settled(places: Places, bordering: NDArray[np.bool_], width: float) -> Places:
    """Evens out the spacing, and parts zones that do not border. Only near pairs matter, so the rest are left out."""
    degrees = bordering.sum(1)
    for n in range(ROUNDS):
        if n % 10 == 0:
            one, other = np.nonzero(bordering | (np.abs(offsets(places, width)) < CLEAR + 0.7))
            joined = bordering[one, other]
            stiffness = joined * 2.5 / np.sqrt(degrees[one] * degrees[other] + 1e-6)
        between = _short_way(places[one] - places[other], width)
        far = np.abs(between) + 1e-4
        push = 2 * np.maximum(1 - far, 0) + ~joined * np.maximum(CLEAR - far, 0) / 2 + stiffness * (0.7 - far)
        step = np.zeros_like(places)
        np.add.at(step, one, (0.15 * push / far * between).astype(np.complex64))
        places += step / np.maximum(np.abs(step) / 0.3, 1)
    return places


def offsets(places: Places, width: float) -> Places:
    """From each to each."""
    return _short_way(places[:, None] - places, width)


def _short_way(steps: Places, width: float) -> Places:
    if width:
        steps.real -= np.round(steps.real / width) * width
    return steps
