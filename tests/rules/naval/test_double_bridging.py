"""Double bridging."""

import pytest

from tests.kit import play

FERRY = """
    rules nav.double_bridging
    turn Germany, Non-Combat Movement
    in sz5: Germany 1 transport
    in Germany: 6 infantry
    in Western Europe: 2 infantry
"""
BRIDGE = "load 2 infantry: Germany > sz5; unload 2 infantry: sz5 > Norway"
CARRY = "load 2 infantry: Germany > sz5; move 1 transport: sz5 > sz6; unload 2 infantry: sz6 > Norway"
BRIDGE_BEYOND = "load 2 infantry: Western Europe > sz6; unload 2 infantry: sz6 > Norway"


@pytest.mark.parametrize("fog", ["on", "off"])
@pytest.mark.parametrize(
    ("scenario", "sea", "coast", "beyond"),
    [
        ("revised", "sz5", "Norway", "sz6"),
        ("anniversary-1941", "sz5", "Norway", "sz6"),
        ("classic", "Baltic Sea", "Finland Norway", "North Sea"),
    ],
)
def test_a_transport_bridges_twice_and_does_no_more(scenario, sea, coast, beyond, fog):
    """NAV-BRG-1, and naval-realism worked case 9."""
    bridge = f"load 2 infantry: Germany > {sea}; unload 2 infantry: {sea} > {coast}; "
    play(f"""
        scenario {scenario}
        rules nav.double_bridging, fog={fog}
        turn Germany, Non-Combat Movement
        in {sea}: Germany 1 transport
        in Germany: 6 infantry
        refused NAV-BRG-1 axis: {bridge * 3}
        refused NAV-BRG-1 axis: {bridge * 2} move 1 transport: {sea} > {beyond}
        axis: {bridge * 2}
        expect {coast}: 4 infantry
        expect Germany: 2 infantry
    """)


@pytest.mark.parametrize("orders", [f"{BRIDGE}; {CARRY}", f"{CARRY}; {BRIDGE_BEYOND}"])
def test_it_bridges_once_and_carries_a_load_one_zone_in_either_order(orders):
    """NAV-BRG-1."""
    play(f"""
        {FERRY}
        refused NAV-BRG-1 axis: {orders}; move 1 transport: sz6 > sz7
        axis: {orders}
        expect Norway: 4 infantry
        expect sz6: Germany 1 transport
    """)


def test_a_bridging_costs_a_move():
    """NAV-BRG-1."""
    play(f"""
        {FERRY}
        refused NAV-BRG-1 axis: {BRIDGE}; move 1 transport: sz5 > sz6 > sz7
        refused NAV-BRG-1 axis: {BRIDGE}; move 1 transport: sz5 > sz6; {BRIDGE_BEYOND}
        refused NAV-BRG-1 axis: move 1 transport: sz5 > sz6 > sz5; {BRIDGE}
        axis: {BRIDGE}; load 2 infantry: Germany > sz5; move 1 transport: sz5 > sz6
        expect sz6: Germany 1 transport, 2 infantry
    """)


def test_one_of_two_trips_must_be_a_bridging():
    """NAV-BRG-1."""
    play(f"""
        {FERRY}
        refused NAV-BRG-1 axis: {CARRY}; move 1 transport: sz6 > sz7
        refused NAV-BRG-1 axis: {CARRY}; load 2 infantry: Western Europe > sz6
        axis: load 1 infantry: Germany > sz5; move 1 transport: sz5 > sz6 > sz7; \
            load 1 infantry: Western Europe > sz7; unload 2 infantry: sz7 > Western Europe
    """)


def test_each_trip_has_its_own_coast_and_no_unit_rides_twice():
    """NAV-BRG-1."""
    play(f"""
        {FERRY}
        refused CORE-TRN-2 axis: {BRIDGE}; load 2 infantry: Norway > sz5
        refused ED-TRN-1 axis: {BRIDGE}; load 3 infantry: Germany > sz5
        axis: {BRIDGE}; load 2 infantry: Western Europe > sz5; unload 2 infantry: sz5 > Eastern Europe
        expect Norway: 2 infantry
        expect Eastern Europe: 2 infantry
    """)


def test_old_cargo_goes_ashore_before_a_bridging():
    """NAV-BRG-1."""
    play(f"""
        rules nav.double_bridging
        turn Germany, Non-Combat Movement
        in sz5: Germany 1 transport [1 tank, 1 infantry]
        in Germany: 2 infantry
        axis: unload 1 tank, 1 infantry: sz5 > Norway; {BRIDGE}
        expect Norway: 1 tank, 3 infantry
    """)


def test_never_in_a_landing_nor_in_the_opening_round():
    """NAV-BRG-1."""
    landing = "load 2 infantry: Germany > sz5; unload 2 infantry: sz5 > Karelia"
    play(f"{FERRY.replace('Non-Combat', 'Combat')}\nrefused CORE-TRN-1 axis: {landing}; {landing}")
    play("""
        rules nav.double_bridging
        in sz5: Germany 1 transport
        in Norway: 4 infantry
        refused CORE-TRN-1 axis: load 2 infantry: Norway > sz5; unload 2 infantry: sz5 > Germany; \
            load 2 infantry: Norway > sz5
    """)


AMBUSH = f"""
    {FERRY}
    in sz6: UK 1 sub
    allies: subs: sz6 (stance=attack)
    dice 1
"""


def test_troops_already_bridged_are_safe_from_what_befalls_the_ship():
    """NAV-BRG-1, SUB-7."""
    play(f"""
        {AMBUSH}
        axis: {BRIDGE}; {CARRY}
        expect axis told "Lost with the transport in Sea Zone 6: 2 infantry"
        expect Norway: 2 infantry
    """)


def test_troops_yet_to_be_bridged_stay_ashore_if_the_ship_is_sunk():
    """NAV-BRG-1, SUB-7."""
    play(f"""
        {AMBUSH}
        axis: {CARRY}; {BRIDGE_BEYOND}
        expect Norway: nothing
        expect Western Europe: 2 infantry
    """)


def test_a_fleet_in_the_way_cancels_both_trips():
    """NAV-BRG-1, MEET-1."""
    play(f"""
        {FERRY}
        in sz6: UK 1 destroyer
        axis: {CARRY}; {BRIDGE_BEYOND}
        expect axis told "is cancelled"
        expect sz6: Germany 1 transport, 2 infantry, UK 1 destroyer
        expect Western Europe: 2 infantry
    """)


@pytest.mark.parametrize(("fleet", "across"), [("transport", "4 infantry"), ("destroyer", "nothing")])
def test_beside_a_fleet_that_may_block_nothing_the_truth_decides_both_trips(fleet, across):
    """NAV-BRG-1, ANN-SEA-1."""
    play(f"""
        scenario anniversary-1941
        rules nav.double_bridging
        turn Germany, Non-Combat Movement
        in sz5: Germany 1 transport, UK 1 {fleet}
        in Germany: 4 infantry
        axis: {BRIDGE}; {BRIDGE}
        expect Norway: {across}
    """)
