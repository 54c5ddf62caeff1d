"""A position, typed or pasted by the moderator."""

import msgspec
import pytest

from blindplay.engine.errors import Malformed
from blindplay.typed.position import read
from tests.desk.kit import Desk

CASE = """
    turn Germany, Purchase Units
    in Germany: 3 infantry
    in Karelia: 1 infantry, 1 aa gun, 1 factory
    in sz5: Germany 1 transport [1 tank]
    axis: pass
"""
KARELIA = "Karelia S.S.R."


def reading(desk, text):
    return read(desk.game.rules, desk.game.rules.truth(desk.game), text)


def entered(text):
    desk = Desk(CASE)
    found = reading(desk, text)
    assert found.problems == []
    desk.correct(*msgspec.to_builtins(found.changes))
    return desk


@pytest.mark.parametrize(
    "text",
    [
        "Karelia: Germany 3 inf, 1 arm",
        "Karelia: 3 German infantry, 1 German tank",
        "Karelia: Germany inf x3, arm x1",
        "| Karelia | Germany | 3 inf | 1 arm |",
        "karelia german 3 infantry 1 tank",
        "Karelia (Germany): 3 inf + 1 armour",
        "Karelia\tGermany\t3 inf\t1 arm\r\n",
        "\ufeff• **Karelia S.S.R.** \u2013 Germany:\u00a03x inf &amp; a tank  # since round 2",
        "## Germany\n\n1. Karelia: 2 inf\n2. Karelia: 1 inf; 1 tank",
        "[b]Germany:[/b]\nKarelia: \uff13 inf and 1 panzer",
    ],
)
def test_a_line_replaces_all_but_the_factory_and_takes_the_territory(text):
    desk = entered(text)
    assert desk.forces(KARELIA) == "3 infantry, 1 tank, 1 factory"
    assert {unit.power for unit in desk.game.referee.at(KARELIA)} == {desk.game.world.owners[KARELIA]} == {"Germany"}


@pytest.mark.parametrize(
    ("text", "owner", "forces"),
    [
        ("Karelia: 2 inf", "Soviet Union", "2 infantry, 1 factory"),
        ("Karelia: UK 1 ftr, USSR 1 aa", "Soviet Union", "1 AA gun, 1 factory, 1 fighter"),
        ("Karelia: Germany 1 aa, 1 ic", "Germany", "1 AA gun, 1 factory"),
        ("Karelia: owner Japan, Germany 1 inf", "Japan", "1 infantry, 1 factory"),
        ("Karelia: Germany 1 inf, owned by Japan", "Japan", "1 infantry, 1 factory"),
        ("Karelia: held by UK, 1 inf", "United Kingdom", "1 infantry, 1 factory"),
        ("Karelia: held by Japan", "Japan", "1 factory"),
        ("Karelia: empty", "Soviet Union", "1 factory"),
        ("Karelia: no factory", "Soviet Union", ""),
    ],
)
def test_owners_and_factories(text, owner, forces):
    desk = entered(text)
    assert (desk.game.world.owners[KARELIA], desk.forces(KARELIA)) == (owner, forces)


def test_land_taken_back_by_an_ally_goes_to_the_power_that_began_with_it():
    desk = entered("Karelia: Germany 1 inf")
    desk.correct(*msgspec.to_builtins(reading(desk, "Karelia: UK 1 inf").changes))
    assert desk.game.world.owners[KARELIA] == "Soviet Union"


def test_fleets_treasuries_the_reserve_and_a_zone_with_a_powers_name():
    desk = entered(
        "SZ 5 Germany 1 trn, 2 inf, UK 1 sub\nGermany: 34 IPCs\nrussia $7\nGermany: 1 arm\n"
        "Japan: tech rockets, jet fighters\nUS: rockets\nGermany reserve: 2 subs"
    )
    treasuries = desk.game.world.treasuries
    assert desk.forces("Sea Zone 5") == "2 infantry, 1 transport, 1 submarine"
    assert (desk.forces("Germany"), desk.forces("")) == ("1 tank", "2 submarines")
    assert (treasuries["Germany"].ipcs, treasuries["Soviet Union"].ipcs) == (34, 7)
    assert [len(treasuries[power].technologies) for power in ("Japan", "United States")] == [2, 1]
    desk.correct(*msgspec.to_builtins(reading(desk, "Germany reserve: empty").changes))
    assert desk.forces("") == ""


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Karellia: 1 inf", "Did you mean Karelia"),
        ("Karelia: 1 inf, 2 zeppelins", "no unit type 'zeppelins'"),
        ("sz5: 1 sub", "Name the power"),
        ("sz5: Germany", "which units"),
        ("Karelia:", "write 'empty'"),
        ("Sahara: Germany 1 inf", "impassable"),
        ("Karelia: 201 inf", "at most 200"),
        ("Japan: 10000 IPCs", "at most 9999"),
        ("Japan: 30 IPCs, 1 inf", "line of its own"),
        ("Japan: tech lasers", "no technology 'lasers'"),
        ("and so on", "Begin with a zone"),
        ("x" * 401, "400 characters"),
    ],
)
def test_a_bad_line_is_named_by_number_and_the_rest_is_read(line, cause):
    found = reading(Desk(CASE), f"\n{line}\nJapan: 1 IPC")
    assert [(problem.line, cause in problem.message) for problem in found.problems] == [(2, True)], found.problems
    assert msgspec.to_builtins(found.changes) == [{"set": "ipcs", "power": "Japan", "ipcs": 1}]


def test_too_many_lines_are_refused():
    with pytest.raises(Malformed, match="300 lines"):
        reading(Desk(CASE), "Japan: 1 IPC\n" * 301)


def test_the_printed_set_up_can_be_typed_onto_a_bare_board():
    printed, desk = Desk("printed set-up\nturn Germany, Purchase Units\naxis: pass").game, Desk(CASE)
    lines = [
        f"{zone}: " + (", ".join(f"{unit.power} 1 {unit.type}" for unit in printed.referee.at(zone)) or "empty")
        for zone in printed.rules.board.zones
        if zone in printed.world.owners or printed.rules.board.is_sea(zone)
    ]
    found = reading(desk, "\n".join(lines).replace("Karelia S.S.R.: ", "Karelia: no factory, "))
    assert found.problems == []
    desk.correct(*msgspec.to_builtins(found.changes))
    boards = [sorted((u.zone, u.power, u.type) for u in game.world.units.values()) for game in (desk.game, printed)]
    assert boards[0] == boards[1]
