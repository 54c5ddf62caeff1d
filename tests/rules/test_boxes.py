"""Anniversary and Classic as they come out of the box: boards, turn orders, units and technologies."""

from collections import Counter

import pytest

from blindplay import catalog, scenarios
from blindplay.engine.errors import Malformed
from blindplay.engine.game import Game
from blindplay.strategic import goals
from tests.kit import play

USSR, UK, US = "Soviet Union", "United Kingdom", "United States"
ORDERS = {
    "anniversary-1941": {"Germany": 31, USSR: 30, "Japan": 17, UK: 43, "Italy": 10, US: 40},
    "anniversary-1942": {"Japan": 31, USSR: 24, "Germany": 37, UK: 31, "Italy": 10, US: 38},
    "classic": {USSR: 24, "Germany": 32, UK: 30, "Japan": 25, US: 36},
}
CITIES = {
    "Eastern United States": "Washington",
    "United Kingdom": "London",
    "India": "Calcutta",
    "Russia": "Moscow",
    "Karelia S.S.R.": "Leningrad",
    "Germany": "Berlin",
    "Japan": "Tokyo",
    "Philippine Islands": "Manila",
    "Western United States": "San Francisco",
    "Hawaiian Islands": "Honolulu",
    "Eastern Canada": "Ottawa",
    "Australia": "Sydney",
    "Kwangtung": "Hong Kong",
    "Caucasus": "Stalingrad",
    "France": "Paris",
    "Poland": "Warsaw",
    "Italy": "Rome",
    "Kiangsu": "Shanghai",
}


def start(scenario):
    game = Game.new(catalog.rules(catalog.setup(catalog.scenario(scenario), {"fog": "off"})), "seed")
    game.advance()
    return game.referee


@pytest.mark.parametrize("scenario", ORDERS)
def test_each_power_starts_with_its_income(scenario):
    """ANN-ORDER-1, ANN-ORDER-2, CLA-ORDER-1, ERR-1, ERR-5."""
    referee = start(scenario)
    for power, ipcs in ORDERS[scenario].items():
        assert referee.world.treasuries[power].ipcs == referee.income(power) == ipcs
    assert set(referee.rules.powers_of("axis")) == {"Germany", "Japan", "Italy"} & set(ORDERS[scenario])


@pytest.mark.parametrize("scenario", ORDERS)
def test_the_powers_play_in_the_printed_order(scenario):
    """ANN-ORDER-1, ANN-ORDER-2, CLA-ORDER-1, ERR-2."""
    first = next(iter(ORDERS[scenario]))
    verdict = play(f"scenario {scenario}\nrules blind.opening=off\nskip to {first}")
    dates = dict.fromkeys(e.date.label for each in verdict.happenings for e in each.events if e.kind == "phase")
    assert list(dates) == [*(f"round 1, {power}" for power in ORDERS[scenario]), f"round 2, {first}"]


@pytest.mark.parametrize(("scenario", "axis", "japan"), [("anniversary-1941", 6, 2), ("anniversary-1942", 8, 4)])
def test_anniversary_has_eighteen_cities(scenario, axis, japan):
    """ANN-WIN-1, ERR-3."""
    referee = start(scenario)
    assert {name: zone.city for name, zone in referee.board.zones.items() if zone.city} == CITIES
    assert (referee.cities("axis"), referee.cities("allies")) == (axis, 18 - axis)
    assert [referee.world.owners[zone] for zone in CITIES].count("Japan") == japan


def test_classic_has_no_cities_and_tells_consoles_what_wins():
    """CLA-WIN-1."""
    referee = start("classic")
    assert not any(zone.city for zone in referee.board.zones.values())
    assert "victory.cities" not in referee.rules.settings
    standing = [(goal.team, goal.held(referee), goal.need) for goal in goals.of(referee.rules)]
    assert standing == [("axis", 0, 2), ("allies", 0, 2), ("axis", 32 + 25, 84)]


ANNIVERSARY_ZONES = {"land": 82, "sea": 65, "impassable": 15}


@pytest.mark.parametrize(
    ("scenario", "zones", "borders", "pieces"),
    [
        ("anniversary-1941", ANNIVERSARY_ZONES, 407, [44, 47, 46, 43, 15, 29, 5]),
        ("anniversary-1942", ANNIVERSARY_ZONES, 407, [43, 41, 61, 46, 17, 33, 10]),
        ("classic", {"land": 56, "sea": 58, "neutral": 14}, 309, [31, 45, 25, 34, 26]),
    ],
)
def test_the_board_and_its_pieces_are_all_there(scenario, zones, borders, pieces):
    referee = start(scenario)
    assert Counter(zone.kind for zone in referee.board.zones.values()) == zones
    assert sum(len(zone.borders) for zone in referee.board.zones.values()) == 2 * borders
    assert [len(referee.of(power)) for power in referee.rules.powers] == pieces
    assert all(unit.aboard for unit in referee.units.values() if not referee.is_ship(unit) and "Sea Zone" in unit.zone)


UNITS = [
    ("ED-UNIT-1", "infantry", "3/1/2/1", "3/1/2/1"),
    ("ED-UNIT-2", "artillery", "4/2/2/1", None),
    ("ED-UNIT-3", "tank", "5/3/3/2", "5/3/2/2"),
    ("ED-UNIT-4", "aa gun", "6/0/0/1", "5/0/0/1"),
    ("ED-UNIT-5", "factory", "15/0/0/0", "15/0/0/0"),
    ("ED-UNIT-6", "fighter", "10/3/4/4", "12/3/4/4"),
    ("ED-UNIT-7", "bomber", "12/4/1/6", "15/4/1/6"),
    ("ED-UNIT-8", "transport", "7/0/0/2", "8/0/1/2"),
    ("ED-UNIT-9", "submarine", "6/2/1/2", "8/2/2/2"),
    ("ED-UNIT-10", "destroyer", "8/2/2/2", None),
    ("ED-UNIT-11", "cruiser", "12/3/3/2", None),
    ("ED-UNIT-12", "carrier", "14/1/2/2", "18/1/3/2"),
    ("ED-UNIT-13", "battleship", "20/4/4/2", "24/4/4/2"),
]


def figures(kind):
    return f"{kind.cost}/{kind.attack}/{kind.defence}/{kind.move}"


@pytest.mark.parametrize(("scenario", "column"), [("anniversary-1941", 2), ("classic", 3)])
def test_the_units_have_their_printed_figures(scenario, column):
    """Every row in both editions, from ED-UNIT-1 (ANN), ED-UNIT-1 (CLA) on."""
    types = start(scenario).rules.types
    assert {name: figures(kind) for name, kind in types.items()} == {r[1]: r[column] for r in UNITS if r[column]}


@pytest.mark.parametrize(
    ("rule", "scenario", "technology", "changed"),
    [
        ("ED-TECH-1 (ANN)", "anniversary-1941", "jet fighters", {"fighter": "10/4/4/4"}),
        ("ED-TECH-1 (CLA)", "classic", "jet fighters", {"fighter": "12/3/5/4"}),
        ("ED-TECH-3 (ANN)", "anniversary-1941", "super subs", {"submarine": "6/3/1/2"}),
        ("ED-TECH-3 (CLA)", "classic", "super subs", {"submarine": "8/3/2/2"}),
        ("ED-TECH-4 (ANN)", "anniversary-1941", "long range", {"fighter": "10/3/4/6", "bomber": "12/4/1/8"}),
        ("ED-TECH-4 (CLA)", "classic", "long range", {"fighter": "12/3/4/6", "bomber": "15/4/1/8"}),
    ],
)
def test_a_technology_changes_these_figures_and_no_others(rule, scenario, technology, changed):
    rules = start(scenario).rules
    improved = {name: figures(rules.improved(name, (technology,))) for name in rules.types}
    assert improved == {name: figures(kind) for name, kind in rules.types.items()} | changed


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('led_by = "United States"', 'led_by = "Japan"', "not an ally with a turn of its own"),
        ('led_by = "United States"', 'led_by = "China"', "not an ally with a turn of its own"),
        ("ipcs = 0", "ipcs = 3", "can have no capital or IPCs"),
        ("transport = 2, infantry = 3", "transport = 1, infantry = 3", "without transports of their power"),
    ],
)
def test_a_faulty_scenario_is_refused(tmp_path, old, new, cause):
    text = scenarios.read_text(f"{scenarios.__path__[0]}/boards/anniversary-1941.toml")
    (tmp_path / "faulty.toml").write_text(text.replace(old, new))
    with pytest.raises(Malformed, match=cause):
        catalog.scenario(str(tmp_path / "faulty.toml"))
