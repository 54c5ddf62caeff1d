"""National objectives."""

import pytest

from blindplay import catalog
from blindplay.notation import adjudicate
from tests.kit import play, twins

AXIS = ("Germany", "Japan", "Italy")
OBJECTIVES = {
    "ANN-NO-1": ("Germany", 5, 6, "France, Northwestern Europe, Germany, Czechoslovakia, Bulgaria, Poland"),
    "ANN-NO-2": ("Germany", 5, 3, "Baltic States, East Poland, Ukraine, Eastern Ukraine, Belorussia"),
    "ANN-NO-3": ("Germany", 5, 1, "Karelia, Caucasus"),
    "ANN-NO-4": ("Japan", 5, 3, "Manchuria, Kiangsu, French Indo-China Thailand"),
    "ANN-NO-5": ("Japan", 5, 4, "Kwangtung, East Indies, Borneo, Philippine Islands, New Guinea, Solomon Islands"),
    "ANN-NO-6": ("Japan", 5, 1, "Hawaiian Islands, Australia, India"),
    "ANN-NO-7": ("Italy", 5, 4, "Italy, Balkans, Morocco Algeria, Libya"),
    "ANN-NO-8": ("Italy", 5, 3, "Egypt, Trans-Jordan, France, Gibraltar"),
    "ANN-NO-9": ("Soviet Union", 10, 3, "Norway, Finland, Poland, Bulgaria, Czechoslovakia, Balkans"),
    "ANN-NO-10": ("Soviet Union", 5, 1, "Archangel"),
    "ANN-NO-11": ("UK", 5, 6, "Eastern Canada, Western Canada, Gibraltar, Egypt, Australia, Union of South Africa"),
    "ANN-NO-12": ("UK", 5, 1, "Japan, Okinawa, Iwo Jima, Formosa, Caroline Islands, French Indo-China Thailand"),
    "ANN-NO-13": ("UK", 5, 1, "France, Balkans"),
    "ANN-NO-14": ("US", 5, 3, "Eastern United States, Western United States, Central United States"),
    "ANN-NO-15": ("US", 5, 1, "Philippine Islands"),
    "ANN-NO-16": ("US", 5, 3, "Midway, Wake Island, Hawaiian Islands, Solomon Islands"),
    "ANN-NO-17": ("US", 5, 1, "France"),
}


def ending_a_turn(power, position, scenario="anniversary-1941"):
    team = "axis" if power in AXIS else "allies"
    return f"scenario {scenario}\nturn {power}, Place New Units\n{position}\n{team}: pass\n"


def paid(rule, power, position, scenario="anniversary-1941"):
    events = adjudicate(ending_a_turn(power, position, scenario)).happenings[-1].events
    return sum(int(e.text.split()[-6]) for e in events if e.text.endswith(f"IPCs for the objective {rule}"))


@pytest.mark.parametrize("rule", OBJECTIVES)
def test_an_objective_pays_once_for_enough_of_its_territories_and_not_for_one_fewer(rule):
    """ANN-NO-0. Every name on a list is needed in one of the tries."""
    power, ipcs, need, listed = OBJECTIVES[rule]
    zones, enemy = listed.split(", "), "UK" if power in AXIS else "Japan"

    def holding(held):
        return paid(rule, power, f"owner {listed}: {enemy}\nowner {', '.join(held)}: {power}")

    for start in range(0, len(zones), need):
        assert holding((zones * 2)[start : start + need]) == ipcs
    assert holding(zones) == ipcs
    assert holding(zones[: need - 1]) == 0


def test_the_bonus_joins_the_income_and_an_allys_land_counts():
    """ANN-NO-0, KNOW-8."""
    verdict = play(
        ending_a_turn("Germany", "owner Caucasus: Japan")
        + 'expect ipcs Germany: 72\nexpect axis told "collects 5 IPCs"\nexpect allies told nothing'
    )
    assert [(n.rule, n.zone) for n in verdict.happenings[-1].learned["axis"]] == [
        ("ANN-NO-1", None),
        ("ANN-NO-3", None),
    ]


def test_they_are_an_option_and_the_same_in_1942_and_need_the_capital():
    """ANN-NO-0, ERR-9."""
    assert paid("ANN-NO-2", "Germany", "", "anniversary-1942") == 5
    assert paid("ANN-NO-2", "Germany", "rules optional.objectives=off", "anniversary-1942") == 0
    assert paid("ANN-NO-2", "Germany", "owner Germany: UK", "anniversary-1942") == 0


@pytest.mark.parametrize(
    ("ships", "ipcs"),
    [
        ("sz13: UK 1 destroyer", 0),
        ("sz14: US 1 carrier", 0),
        ("sz15: UK 1 cruiser", 0),
        ("sz12: UK 1 battleship", 5),
        ("sz14: UK 1 sub, 1 transport", 5),
        ("sz14: Germany 1 cruiser", 5),
    ],
)
@pytest.mark.parametrize("fog", ["on", "off"])
def test_italy_needs_the_sea_clear_of_enemy_surface_warships(fog, ships, ipcs):
    """ANN-NO-7, KNOW-8."""
    assert paid("ANN-NO-7", "Italy", f"rules fog={fog}\nin {ships}") == ipcs


def test_italy_does_not_learn_where_the_warship_is():
    """KNOW-8."""
    twins("axis", ending_a_turn("Italy", "in {sz13|sz15}: UK 1 {destroyer|battleship}"))


@pytest.mark.parametrize(
    ("position", "ipcs"),
    [
        ("owner Archangel: UK", 0),
        ("in Yakut: US 1 fighter", 0),
        ("in Caucasus: UK 1 aa gun", 0),
        ("owner Finland: Soviet Union\nin Finland: UK 1 infantry", 0),
        ("in Persia: UK 1 infantry, Soviet Union 1 tank\nin sz4: UK 1 transport", 5),
        ("in Russia: UK 1 spy", 5),
    ],
)
def test_the_soviets_need_archangel_and_no_guests(position, ipcs):
    """ANN-NO-10."""
    assert paid("ANN-NO-10", "Soviet Union", position) == ipcs


def test_consoles_are_given_the_objectives():
    """ANN-NO-0."""

    def shown(switch):
        rules = catalog.rules(catalog.setup(catalog.scenario("anniversary-1942"), {"optional.objectives": switch}))
        return {goal.rule: (goal.ipcs, goal.need, len(goal.zones)) for goal in rules.describe().goals if goal.power}

    assert shown("on") == {rule: (row[1], row[2], row[3].count(",") + 1) for rule, row in OBJECTIVES.items()}
    assert shown("off") == {}
