"""Drawings from the borders alone, and the powers' colours."""

from itertools import combinations

import pytest
from msgspec import structs
from shapely import Point
from shapely.affinity import translate

from blindplay import catalog, scenarios
from blindplay.scenarios.cartography import colours, presentable
from blindplay.strategic.scenario import Power
from tests.maps.boards import ISLES, assert_sound, board, shapes


def grid(columns, rows, *, wraps):
    zones = [(x, y) for x in range(columns) for y in range(rows)]
    steps = [
        ((x, y), ((x + dx) % columns if wraps else x + dx, y + dy)) for x, y in zones for dx, dy in ((1, 0), (0, 1))
    ]
    return board([str(zone) for zone in zones], [map(str, step) for step in steps if step[1] in zones])


BOARDS = {
    "isles": ISLES,
    "revised": structs.replace(scenarios.bundled("revised"), drawing=None),
    "all border all": board("ABCDEFGH", combinations("ABCDEFGH", 2)),
    "a star": board("ABCDEFGHIJKLMNOPQRST", [("A", other) for other in "BCDEFGHIJKLMNOPQRST"]),
    "apart": board("ABCDEF", ["AB", "BC", "DE"]),
    "one zone": board("A", []),
}


@pytest.mark.parametrize("name", BOARDS)
def test_zones_border_if_and_only_if_they_touch_or_a_line_joins_them(name):
    scenario = presentable(BOARDS[name])
    assert_sound(scenario)
    drawing, areas = scenario.drawing, shapes(scenario.drawing)
    shifts = [0] if drawing.flat else [-drawing.width, 0, drawing.width]
    copies = {zone: [translate(area, shift) for shift in shifts] for zone, area in areas.items()}
    near = [(a, b, copy) for a, b in combinations(areas, 2) for copy in copies[b] if areas[a].dwithin(copy, 4)]
    touching = {frozenset((a, b)) for a, b, _ in near}
    joined = {frozenset(link.between) for link in drawing.links}
    joined |= {frozenset(canal.between) for canal in scenario.canals if canal.name in drawing.canals}
    borders = {frozenset((zone, other)) for zone in areas for other in scenario.zones[zone].borders}
    assert touching | joined == borders
    for a, b, copy in near:
        assert (areas[a] & copy).area < 20
        assert frozenset((a, b)) in joined or (areas[a].boundary & copy.buffer(1)).length > 8, (a, b)
    for link in drawing.links:
        for zone, end in zip(link.between, link.ends, strict=True):
            assert any(copy.dwithin(Point(end), 1) for copy in copies[zone])


@pytest.mark.parametrize("wraps", [False, True])
def test_a_grid_needs_no_lines_and_goes_round_if_its_borders_do(wraps):
    drawing = presentable(grid(14, 4, wraps=wraps)).drawing
    assert (drawing.flat, drawing.links) == (not wraps, ())


@pytest.mark.parametrize("name", catalog.SCENARIOS)
def test_a_bundled_board_is_left_as_it_is(name):
    assert presentable(scenarios.bundled(name)) == scenarios.bundled(name)


def contrast_with_ink(colour):
    return (colours.luminance(colour) + 0.05) / (colours.luminance("#211d17") + 0.05)


def test_a_dark_colour_is_lightened_until_names_can_be_read_and_keeps_its_hue():
    [navy] = colours.legible([Power("Navy", "a", "#000060")])
    red, green, blue = bytes.fromhex(navy.colour[1:])
    assert red == green < blue
    assert contrast_with_ink(navy.colour) >= 4.5


def test_thirteen_enemies_of_one_colour_are_told_apart_and_allies_may_share_one():
    powers = colours.legible([Power(str(n), f"team{n}", "#000000") for n in range(13)])
    assert min(colours.distance(a.colour, b.colour) for a, b in combinations(powers, 2)) > 0.07
    assert colours.legible(powers) == powers
    allies = (Power("A", "a", "#cccc88"), Power("B", "a", "#cccc88"))
    assert colours.legible(allies) == allies


def test_a_power_with_no_colour_gets_the_one_that_its_name_suggests():
    found = colours.spare(["Vikings", "Blue", "Red", "Redcoats"])
    strongest = {name: max(range(3), key=bytes.fromhex(colour[1:]).__getitem__) for name, colour in found.items()}
    assert (strongest["Red"], strongest["Blue"]) == (0, 2)
    assert len(set(found.values())) == 4
