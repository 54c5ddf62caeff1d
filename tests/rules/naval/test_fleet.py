"""The three fleets."""

import pytest

from blindplay import catalog
from blindplay.engine.errors import Malformed
from blindplay.strategic.units import Trait, tally
from tests.kit import final, play, twins
from tests.rules.works.fronts import CLASSIC

SUB, BATTLESHIP = {"submarine": (8, 2, 2, 0)}, {"battleship": (24, 4, 4, 0)}
CARRIER = {"carrier": (18, 1, 3, 2)}
ARMED, UNARMED = {"transport": (8, 1, 1, 0)}, {"transport": (6, 0, 0, 0)}
INTERMEDIATE = {"destroyer": (8, 2, 2, 0), "cruiser": (16, 3, 3, 0)}
FULL = {
    "destroyer": (6, 1, 1, 0),
    "light cruiser": (12, 2, 2, 0),
    "heavy cruiser": (18, 3, 3, 0),
    "escort carrier": (12, 0, 1, 1),
    "regular carrier": (16, 0, 2, 2),
    "large carrier": (20, 0, 3, 3),
}


def rules_of(switches, scenario="classic"):
    return catalog.rules(catalog.setup(catalog.scenario(scenario), catalog.read_switches(switches)))


@pytest.mark.parametrize(
    ("switches", "ships", "guns"),
    [
        ("nav.fleet=basic", ARMED | {"destroyer": (12, 2, 2, 0)} | CARRIER, []),
        ("nav.fleet=intermediate", ARMED | INTERMEDIATE | CARRIER, ["cruiser"]),
        ("nav.fleet=intermediate, nav.transports=B", UNARMED | INTERMEDIATE | CARRIER, ["cruiser"]),
        ("nav.fleet=full", UNARMED | FULL, ["heavy cruiser"]),
    ],
)
def test_the_tables(switches, ships, guns):
    """NAV-FLT-1, NAV-FLT-2, NAV-FLT-3, NAV-FLT-4, NAV-FLT-6."""
    kinds = [kind for kind in rules_of(switches).types.values() if kind.domain == "sea"]
    assert {kind.name: (kind.cost, kind.attack, kind.defence, kind.deck) for kind in kinds} == ships | SUB | BATTLESHIP
    assert {(kind.move, kind.hits) for kind in kinds} == {(2, 1)}
    assert [kind.name for kind in kinds if Trait.BOMBARDS in kind.traits] == [*guns, "battleship"]


@pytest.mark.parametrize(
    ("switches", "scenario"),
    [
        ("nav.fleet=basic", "revised"),
        ("nav.gunnery", "anniversary-1941"),
        ("nav.targets", "revised"),
        ("nav.fleet=full, nav.transports=B", "classic"),
        ("nav.artillery, nav.gunnery", "classic"),
    ],
)
def test_what_cannot_work_is_refused(switches, scenario):
    with pytest.raises(Malformed, match="needs"):
        rules_of(switches, scenario)


def test_the_set_up_gains_no_ship_and_its_carriers_and_guns_change_type():
    """NAV-FLT-6, NAV-ART-1."""

    def pieces(rules):
        return tally(final(CLASSIC.case(rules, "printed set-up\naxis: losses")).world.units.values())

    printed = pieces("fog=on")
    printed["regular carrier"], printed["artillery"] = printed.pop("carrier"), printed.pop("aa gun")
    assert pieces("nav.fleet=full, nav.gunnery, nav.targets, nav.artillery") == printed


def test_an_armed_transport_attacks_only_when_empty():
    """NAV-FLT-2. A spy is no load."""
    lines = """
        in SEA_ZONE: Germany 1 transport [1 spy], 1 transport [1 infantry]
        in North Sea: UK 2 transport
        dice 1  6 6
        axis: move 2 transport: SEA_ZONE > North Sea
        expect North Sea: Germany 2 transport, 1 spy, 1 infantry, UK 1 transport
    """
    play(CLASSIC.case("nav.fleet=intermediate", lines))


def test_an_unarmed_transport_never_fires_and_can_be_lost_first():
    """NAV-FLT-5."""
    lines = """
        in SEA_ZONE: Germany 1 light cruiser
        in North Sea: UK 1 transport, 1 light cruiser
        dice 2  6
        axis: move 1 light cruiser: SEA_ZONE > North Sea
        expect North Sea: Germany 1 light cruiser, UK 1 light cruiser
    """
    play(CLASSIC.case("nav.fleet=full", lines))


def test_a_battle_in_which_nobody_can_hit_ends():
    """NAV-FLT-5."""
    lines = """
        in SEA_ZONE: Germany 1 large carrier
        in North Sea: UK 1 transport
        axis: move 1 large carrier: SEA_ZONE > North Sea
        expect axis told "neither side can hit the other"
    """
    play(CLASSIC.case("nav.fleet=full", lines))


@pytest.mark.parametrize(("carrier", "room"), [("escort", 1), ("regular", 2), ("large", 3)])
def test_each_carrier_holds_its_own_number(carrier, room):
    """NAV-FLT-3."""
    lines = f"""
        in SEA_ZONE: Germany 1 {carrier} carrier
        in Germany: 4 fighter
        refused CORE-AIR-4 axis: move {room + 1} fighter: Germany > SEA_ZONE
        axis: move {room} fighter: Germany > SEA_ZONE
    """
    play(CLASSIC.case("nav.fleet=full", lines, "Germany, Non-Combat Movement"))


def test_a_destroyer_does_not_spoil_a_subs_strike():
    """NAV-FLT-4: submarines are unchanged."""
    lines = """
        in SEA_ZONE: Germany 1 sub
        in North Sea: UK 1 destroyer
        dice 2
        axis: move 1 sub: SEA_ZONE > North Sea
        expect North Sea: Germany 1 sub
    """
    play(CLASSIC.case("nav.fleet=basic, fog=off", lines))


@pytest.mark.parametrize(
    ("ship", "spots_on", "sinks_on"),
    [("destroyer", 3, 4), ("light cruiser", 3, 4), ("heavy cruiser", 1, 2), ("escort carrier", 1, 2)],
)
def test_each_ship_hunts_subs_as_its_class_does(ship, spots_on, sinks_on):
    """NAV-FOG-6."""
    for dice, sunk in ((f"{spots_on + 1}", 0), (f"{spots_on} {sinks_on + 1}", 0), (f"{spots_on} {sinks_on}", 1)):
        lines = f"""
            in SEA_ZONE: Germany 1 sub
            in North Sea: UK 1 {ship}
            dice {dice}
            axis: move 1 sub: SEA_ZONE > North Sea; report 1 sub: North Sea
            expect axis {'told "Depth charges sank"' if sunk else f"sees North Sea: sub 1 {ship}"}
        """
        play(CLASSIC.case("nav.fleet=full", lines, "Germany, Spying Movement"))


def test_an_armed_transport_is_still_a_transport_to_subs():
    """NAV-FOG-6, SUB-2: alone, it rolls no die."""
    lines = """
        in SEA_ZONE: Germany 1 sub
        in North Sea: UK 1 transport
        dice then 1
        axis: move 1 sub: SEA_ZONE > North Sea
        expect allies told nothing
    """
    play(CLASSIC.case("nav.fleet=basic", lines, "Germany, Spying Movement"))


def test_gun_ships_and_carriers_fire_at_scouts_and_reports_name_true_types():
    """NAV-FOG-6."""
    lines = """
        in Germany: 1 fighter
        in SEA_ZONE: UK 1 destroyer, {1|2} light cruiser, 1 heavy cruiser, 1 escort carrier
        dice 6 6
        axis: fly 1 fighter: Germany > SEA_ZONE > Germany
        expect axis sees SEA_ZONE: good 1-2 destroyers, 1-2 light cruisers, 1-2 heavy cruisers, 1-2 escort carriers
    """
    twins("axis", CLASSIC.case("nav.fleet=full", lines, "Germany, Spying Movement"))


@pytest.mark.parametrize(("ship", "left"), [("heavy cruiser", "nothing"), ("light cruiser", "UK 1 destroyer")])
def test_at_a_shipyard_a_gun_ship_counts_as_a_battleship_but_does_not_fire_first(ship, left):
    """NAV-FOG-6, NAV-GUN-2, YARD-1."""
    lines = f"""
        in Germany: 1 factory
        in reserve: Germany 1 {ship}
        in SEA_ZONE: UK 1 destroyer
        dice 2 1
        axis: place 1 {ship}: SEA_ZONE
        expect SEA_ZONE: {left}
    """
    play(CLASSIC.case("nav.fleet=full, nav.gunnery", lines, "Germany, Place New Units"))
