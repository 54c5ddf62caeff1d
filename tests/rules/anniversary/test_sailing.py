"""Moving at sea in Anniversary, under fog."""

import pytest

from tests.kit import play, twins

COMBAT = "scenario anniversary-1941\nturn Germany, Combat Movement\n"
AFTER = "scenario anniversary-1941\nturn Germany, Non-Combat Movement\n"


@pytest.mark.parametrize("phase", [COMBAT, AFTER])
def test_transports_alone_stop_nothing(phase):
    """ED-SEA-1 (ANN), ANN-SEA-1, MEET-3"""
    play(f"""{phase}
        in sz5: Germany 1 cruiser
        in sz6: UK 2 transports
        axis: move 1 cruiser: sz5 > sz6 > sz3
        expect sz3: Germany 1 cruiser
        expect sz6: UK 2 transports
    """)


@pytest.mark.parametrize("ship", ["destroyer", "cruiser", "carrier", "battleship"])
def test_any_surface_warship_stops_a_fleet(ship):
    """ED-SEA-1 (ANN)"""
    play(f"""{AFTER}
        in sz5: Germany 1 cruiser
        in sz6: UK 1 {ship}
        axis: move 1 cruiser: sz5 > sz6 > sz3
        expect sz6: Germany 1 cruiser, UK 1 {ship}
    """)


@pytest.mark.parametrize(
    ("orders", "left"),
    [
        ("move 1 cruiser: sz5 > sz6", "Germany 1 cruiser, UK 1 transport"),
        ("move 1 cruiser: sz5 > sz6; attack 1 cruiser: sz6", "Germany 1 cruiser"),
        ("move 1 fighter: Germany > sz5 > sz6", "Germany 1 fighter"),
    ],
)
def test_transports_alone_are_attacked_only_by_order(orders, left):
    """ANN-SEA-1, MEET-3"""
    play(f"""{COMBAT}
        in Germany: 1 fighter
        in sz5: Germany 1 cruiser
        in sz6: UK 1 transport
        axis: {orders}
        expect sz6: {left}
    """)


LANDING = f"""{COMBAT}
    in sz5: Germany 1 cruiser, 1 transport [1 tank]
    in sz6: UK 1 transport
    in United Kingdom: 1 infantry
"""
LAND = "axis: move 1 cruiser, 1 transport: sz5 > sz6; unload 1 tank: sz6 > United Kingdom"


def test_a_landing_that_ignores_transports_keeps_its_bombardment():
    """ANN-SEA-1: the cruiser misses, the tank hits and the infantry misses."""
    play(f"""{LANDING}
        dice 6 1 6
        {LAND}
        expect owner United Kingdom: Germany
        expect sz6: Germany 1 cruiser, 1 transport, UK 1 transport
    """)


def test_attacking_them_forfeits_it():
    play(f"""{LANDING}
        dice 1 6
        {LAND}; attack 1 cruiser: sz6
        expect owner United Kingdom: Germany
        expect sz6: Germany 1 cruiser, 1 transport
    """)


BRIDGE = "axis: load 1 infantry: Germany > sz5; unload 1 infantry: sz5 > Finland"


@pytest.mark.parametrize(("enemy", "ends"), [("transport", "Finland"), ("destroyer", "Germany")])
def test_only_a_warship_prevents_loading(enemy, ends):
    """ED-TRN-3 (ANN), ANN-SEA-1"""
    play(f"""{AFTER}
        in Germany: 1 infantry
        in sz5: Germany 1 transport, UK 1 {enemy}
        {BRIDGE}
        expect {ends}: 1 infantry
    """)


def test_a_transport_that_could_not_load_sails_empty():
    play(f"""{COMBAT}
        in Germany: 1 infantry
        in sz5: Germany 1 transport, UK 1 destroyer
        axis: load 1 infantry: Germany > sz5; move 1 transport: sz5 > sz6; unload 1 infantry: sz6 > United Kingdom
        expect axis told "is cancelled"
        expect Germany: 1 infantry
        expect sz6: Germany 1 transport
    """)


@pytest.mark.parametrize(("enemy", "ashore"), [("transport", "1 tank"), ("destroyer", "nothing")])
def test_only_a_warship_prevents_unloading(enemy, ashore):
    play(f"""{AFTER}
        in sz5: Germany 1 transport [1 tank], UK 1 {enemy}
        axis: unload 1 tank: sz5 > Finland
        expect Finland: {ashore}
    """)


def test_a_fleet_alongside_does_not_show_what_it_is_until_an_order_is_committed():
    twins(
        "axis",
        f"""{AFTER}
        in Germany: 1 infantry
        in sz5: Germany 1 transport, UK 1 {{transport|destroyer}}
        expect axis asked
        """,
    )


def test_a_transport_holds_one_unit_and_an_infantry_for_one_coast():
    """ED-TRN-1 (ANN), ED-TRN-2 (ANN)"""
    play(f"""{AFTER}
        in Germany: 2 infantry, 1 artillery, 1 tank
        in sz5: Germany 1 transport
        refused ED-TRN-1 axis: load 1 tank, 1 artillery: Germany > sz5
        refused ED-TRN-1 axis: load 1 tank, 2 infantry: Germany > sz5
        refused ED-TRN-2 axis: load 1 tank, 1 inf: Germany > sz5; unload 1 tank: sz5 > Norway; unload 1 inf: sz5 > Fin
        axis: load 1 tank, 1 infantry: Germany > sz5; unload 1 tank, 1 infantry: sz5 > Norway
        expect Norway: 1 tank, 1 infantry
    """)


def test_a_transport_does_nothing_after_a_battle_in_its_zone():
    """ED-TRN-4 (ANN), CASE-8"""
    play("""
        scenario anniversary-1941
        turn United States, Combat Movement
        owner Okinawa: United States
        in Okinawa: 1 infantry
        in sz60: US 1 battleship, 1 transport [1 tank], Japan 1 destroyer
        dice 1 6
        allies: attack 1 battleship: sz60
        skip to Non-Combat
        expect sz60: US 1 battleship, 1 transport [1 tank]
        refused CORE-MOVE-2 allies: load 1 infantry: Okinawa > sz60
        refused CORE-MOVE-2 allies: move 1 transport: sz60 > sz52
        refused ED-TRN-4 allies: unload 1 tank: sz60 > Okinawa
    """)


def test_cargo_kept_aboard_in_a_landing_stays_there():
    play(f"""{COMBAT}
        in sz5: Germany 1 transport [1 infantry, 1 aa gun]
        axis: unload 1 infantry: sz5 > Karelia
        refused CORE-TRN-1 axis: unload 1 aa gun: sz5 > Karelia
    """)


def test_suez_opens_only_on_the_turn_after_its_second_bank_falls():
    """CORE-CANAL-1 (ANN), CASE-9 (ANN)"""
    play("""
        scenario anniversary-1941
        turn Italy, Combat Movement
        owner Egypt: Italy
        in Egypt: 1 infantry
        in sz15: Italy 1 cruiser, Germany 1 cruiser
        axis: move 1 infantry: Egypt > Trans-Jordan
        refused CORE-CANAL-1 axis: move Italy 1 cruiser: sz15 > sz34
        skip to Germany, Non-Combat
        axis: move Germany 1 cruiser: sz15 > sz34
        expect sz34: Germany 1 cruiser
    """)


def test_panama_is_for_the_side_that_holds_it():
    position = f"{AFTER}in sz19: Germany 1 cruiser\n"
    play(f"{position}refused CORE-CANAL-1 axis: move 1 cruiser: sz19 > sz20")
    play(f"{position}owner Panama: Japan\naxis: move 1 cruiser: sz19 > sz20\nexpect sz20: Germany 1 cruiser")
