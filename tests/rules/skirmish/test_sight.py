"""Lines of sight, against the rules' cases and against a slower way of drawing them."""

from itertools import combinations, pairwise
from math import dist, sqrt
from random import Random

import pytest

from blindplay import catalog
from blindplay.tactical.board import Board, Map, hexside
from tests.rules.skirmish.kit import Field, at, drawn


def sees(start, end, **ground):
    return end in Board(drawn(**ground)).sight(start)


@pytest.mark.parametrize(
    ("ground", "blocks"), [("forest", True), ("hill", True), ("town", True), ("marsh", False), ("water", False)]
)
def test_only_a_blocking_hex_in_between_stops_sight(ground, blocks):
    """MIN-LOS-1, MIN-MOV-2"""
    assert sees("I3", "I5", **{ground: "I4"}) != blocks
    assert sees("I3", "I5", **{ground: "I3 I5"})


def test_units_block_nothing_and_hills_give_no_height():
    """MIN-LOS-1, MIN-LOS-3"""
    assert Field("Rifles I1", "Tank I2, Tank I13").seen("axis") == ["Tank I13", "Tank I2"]
    assert not sees("I3", "I5", hill="I3 I5", forest="I4")


def test_case_6_a_line_along_an_edge_needs_one_clear_side():
    """MIN-LOS-1, MIN-LOS-3"""
    assert [sees(at(0, 0), at(*end), forest=at(1, 0)) for end in ((2, 0), (1, 0), (1, 1))] == [False, True, True]
    assert sees(at(0, 0), at(1, 1), forest=at(0, 1))
    assert not sees(at(0, 0), at(1, 1), forest=f"{at(1, 0)} {at(0, 1)}")


def test_the_whole_line_is_shifted_to_one_side():
    """MIN-LOS-3"""
    assert sees(at(0, 0), at(2, 2), forest=f"{at(1, 0)} {at(2, 1)}")
    assert not sees(at(0, 0), at(2, 2), forest=f"{at(1, 0)} {at(1, 2)}")


def test_a_hedge_blocks_but_on_an_end_hex_and_covers_the_target_behind_it():
    """MIN-LOS-2"""
    assert not sees("I3", "I6", hedge="I4/I5")
    for hedge, cover in (("I3/I4", None), ("I5/I6", 4), ("I6/I7", None)):
        assert Field("Rifles I3", "Rifles I6", phase="Assault", hedge=hedge).shot("axis-1", "I6").aim.cover == cover
    one, both = "H6/I7", "H6/I7 H7/I7"
    assert [Board(drawn(hedge=hedge)).is_behind_hedge("G7", "I7") for hedge in (one, both)] == [False, True]


def random_board(seed):
    chance = Random(seed)
    rows = tuple("".join(chance.choices(".FHTMW", [18, 2, 1, 1, 1, 1], k=9)) for _ in range(7))
    plain = Board(Map("", rows, "A1"))
    sides = sorted({hexside(name, other) for name in plain.axial for other in plain.neighbours[name].values()})
    return Board(Map("", rows, "A1", hedges=tuple(chance.sample(sides, chance.randrange(30)))))


@pytest.mark.parametrize("source", [*range(15), *catalog.SKIRMISHES])
def test_sight_is_symmetric(source):
    """MIN-LOS-3"""
    board = random_board(source) if isinstance(source, int) else Board(catalog.scenario(source))
    answers = {(b in board.sight(a), a in board.sight(b)) for a, b in combinations(board.axial, 2)}
    assert answers == {(True, True), (False, False)}


def centre(q, r):
    return 1.5 * q, sqrt(3) * (r + q / 2)


def ruled_line(board, start, end, hair):
    """The hexes under a ruler, found as the nearest centre to many points along it."""
    names, (a, b) = (
        {place: name for name, place in board.axial.items()},
        (centre(*board.axial[n]) for n in (start, end)),
    )
    dx, dy, length = b[0] - a[0], b[1] - a[1], dist(a, b)

    def under(t):
        x, y = a[0] + t * dx - hair * dy / length, a[1] + t * dy + hair * dx / length
        q, r = round(x / 1.5), round(y / sqrt(3) - x / 3)
        return min(
            ((q + i, r + j) for i in (-1, 0, 1) for j in (-1, 0, 1)), key=lambda each: dist(centre(*each), (x, y))
        )

    def between(t, here, u, there):
        """A hex is convex, so only a stretch whose ends differ can hide another."""
        if here == there or u - t < 1e-8:
            return [there] * (here != there)
        middle = under((t + u) / 2)
        return between(t, here, (t + u) / 2, middle) + between((t + u) / 2, middle, u, there)

    return [start, *(names.get(place, "") for place in between(0, under(0), 1, under(1)))]


@pytest.mark.parametrize("seed", range(4))
def test_sight_agrees_with_a_ruler(seed):
    """MIN-LOS-1, MIN-LOS-2, MIN-LOS-3"""
    board = random_board(seed)

    def is_clear(line):
        inner = line[1:-1]
        hedged = any(hexside(*pair) in board.hedges for pair in pairwise(inner))
        return not hedged and not any(board.ground.get(name) in ("forest", "hill", "town") for name in inner)

    for start, end in Random(seed).sample(list(combinations(board.axial, 2)), 60):
        ruled = any(is_clear(ruled_line(board, start, end, hair)) for hair in (1e-4, -1e-4))
        assert (end in board.sight(start)) == ruled, (start, end)
