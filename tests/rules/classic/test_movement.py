"""Moving in Classic, under fog."""

import pytest

from tests.kit import play

COMBAT = "scenario classic\nturn Germany, Combat Movement\n"
AFTER = "scenario classic\nturn Germany, Non-Combat Movement\n"


@pytest.mark.parametrize("piece", ["aa gun", "factory"])
def test_a_tank_blitzes_past_a_lone_gun_or_factory_and_captures_it(piece):
    """ED-MOVE-1 (CLA)"""
    play(f"""{COMBAT}
        in Ukraine: 1 tank
        in Caucasus: 1 {piece}
        axis: move 1 tank: Ukraine > Caucasus > Persia
        expect Caucasus: Germany 1 {piece}
        expect owner Caucasus: Germany
        expect Persia: Germany 1 tank
    """)


def test_troops_stop_it():
    play(f"""{COMBAT}
        in Ukraine: 1 tank
        in Caucasus: 1 aa gun, 1 infantry
        dice 6 1
        axis: move 1 tank: Ukraine > Caucasus > Persia
        expect owner Caucasus: Soviet Union
        expect owner Persia: United Kingdom
    """)


@pytest.mark.parametrize("path", ["Caucasus > Persia", "Caucasus"])
def test_a_blitzed_gun_still_fires(path):
    """ED-AA-1 (CLA), CASE-21"""
    play(f"""{COMBAT}
        in Ukraine: 1 tank, 1 bomber
        in Caucasus: 1 aa gun
        dice 1
        axis: move 1 tank: Ukraine > Caucasus > Persia; move 1 bomber: Ukraine > {path}
        expect allies told "Your AA gun in Caucasus shot down a bomber"
        expect Caucasus: Germany 1 aa gun
        expect Persia: Germany 1 tank
    """)


def test_a_territory_holds_one_gun():
    """ED-AA-3 (CLA)"""
    play(f"""{AFTER}
        in Germany: 1 aa gun
        in East Europe: Japan 1 aa gun
        in West Europe: 1 aa gun
        in Baltic: Germany 1 transport [1 aa gun]
        refused ED-AA-3 axis: move 1 aa gun: Germany > East Europe
        refused ED-AA-3 axis: unload 1 aa gun: Baltic > Germany
        axis: move 1 aa gun: Germany > South Europe; move 1 aa gun: West Europe > Germany
        expect Germany: 1 aa gun
    """)


ROCKETS = f"{COMBAT}technology Germany: rockets\nin Germany: 1 aa gun\nin Ukraine: 1 aa gun\n"


def test_one_rocket_a_turn():
    """ED-ROCKET-1 (CLA)"""
    play(f"{ROCKETS}refused ED-ROCKET-1 axis: rocket: Germany > Karelia; rocket: Ukraine > Russia")


def test_a_gun_fires_and_then_moves():
    """ED-ROCKET-2 (CLA)"""
    play(f"""{ROCKETS}
        axis: rocket: Germany > Karelia
        axis: move 1 aa gun: Germany > West Europe
        expect West Europe: 1 aa gun
    """)


def test_or_moves_and_then_fires():
    """ED-ROCKET-2 (CLA): Persia is four spaces from Germany, and three from East Europe."""
    play(f"""{ROCKETS}
        refused CORE-ROCKET-1 axis: rocket: Germany > Persia
        refused CORE-MOVE-5 axis: move 1 aa gun: Germany > East Europe
        refused ED-ROCKET-2 axis: rocket: Ukraine > Russia (site=Caucasus)
        axis: rocket: Germany > Persia (site=East Europe)
        expect axis told "no factory in Persia"
        expect East Europe: 1 aa gun
        refused ED-ROCKET-2 axis: move 1 aa gun: East Europe > Germany
    """)


def test_a_lone_transport_stops_a_fleet():
    """ED-SEA-1 (CLA)"""
    play(f"""{AFTER}
        in Baltic: Germany 1 battleship
        in North Sea: UK 1 transport
        axis: move 1 battleship: Baltic > North Sea > West Spain
        expect North Sea: Germany 1 battleship, UK 1 transport
    """)


def test_a_transport_holds_two_infantry_or_one_other_unit():
    """ED-TRN-1 (CLA)"""
    play(f"""{AFTER}
        in Germany: 3 infantry, 1 tank, 1 aa gun
        in Baltic: Germany 3 transports
        refused ED-TRN-1 axis: load 1 tank, 1 infantry: Germany > Baltic
        refused ED-TRN-1 axis: load 1 infantry, 1 aa gun: Germany > Baltic
        refused ED-TRN-1 axis: load 3 infantry: Germany > Baltic
        axis: load 2 infantry: Germany > Baltic; load 1 tank: Germany > Baltic; load 1 aa gun: Germany > Baltic
        expect Germany: 1 infantry
    """)


def test_a_transport_unloads_on_two_coasts_only_after_combat():
    """ED-TRN-2 (CLA)"""
    play(f"""{COMBAT}
        owner Finland: UK
        in Baltic: Germany 1 transport [2 infantry]
        refused ED-TRN-2 axis: unload 1 infantry: Baltic > Karelia; unload 1 infantry: Baltic > Finland
        axis: pass
        axis: unload 1 infantry: Baltic > Germany; unload 1 infantry: Baltic > East Europe
        expect Germany: 1 infantry
        expect East Europe: 1 infantry
    """)


@pytest.mark.parametrize(("start", "sail"), [("Baltic", ""), ("North Sea", "move 1 trn, 1 bb: North Sea > Baltic;")])
def test_a_transport_loads_in_a_hostile_zone_before_the_battle(start, sail):
    """ED-TRN-3 (CLA)"""
    play(f"""{COMBAT}
        in Germany: 1 tank
        in {start}: Germany 1 transport, 1 battleship
        in Baltic: UK 1 transport
        dice 1 6
        axis: {sail} load 1 tank: Germany > Baltic; unload 1 tank: Baltic > Karelia
        expect Karelia: Germany 1 tank
    """)


def test_but_not_after_combat():
    play(f"""{AFTER}
        in Germany: 1 tank
        in Baltic: Germany 1 transport, UK 1 transport
        refused ED-TRN-3 axis: load 1 tank: Germany > Baltic
    """)


def test_a_transport_that_was_stopped_and_won_may_unload_what_it_took_aboard():
    """ED-TRN-4 (CLA)"""
    voyage = "move 1 transport, 1 battleship: Baltic > North Sea > Karelia sz"
    play(f"""{COMBAT}
        in Germany: 1 infantry
        in Finland: 1 infantry
        in Baltic: Germany 1 transport, 1 battleship
        in North Sea: UK 1 transport
        dice 1 6
        axis: load 1 inf: Germany > Baltic; {voyage}; unload 1 inf: Karelia sz > Karelia
        refused CORE-MOVE-2 axis: load 1 infantry: Finland > North Sea
        axis: unload 1 infantry: North Sea > Finland
        expect Finland: 2 infantry
    """)


def test_suez_opens_only_on_the_turn_after_its_second_bank_falls():
    """CORE-CANAL-1 (CLA), CASE-9 (CLA)"""
    play(f"""{COMBAT}
        owner Egypt: Germany
        in Egypt: 1 infantry
        in East Med: Germany 1 battleship, Japan 1 battleship
        axis: move 1 infantry: Egypt > Syria
        refused CORE-CANAL-1 axis: move Germany 1 battleship: East Med > Red Sea
        skip to Japan, Non-Combat
        axis: move Japan 1 battleship: East Med > Red Sea
        expect Red Sea: Japan 1 battleship
    """)


def test_panama_is_for_the_side_that_holds_it():
    position, order = f"{AFTER}in Caribbean: Germany 1 battleship\n", "axis: move 1 bb: Caribbean > West Panama"
    play(f"{position}refused CORE-CANAL-1 {order}")
    play(f"{position}owner Panama: Japan\n{order}\nexpect West Panama: Germany 1 battleship")


JAPAN = "scenario classic\nturn Japan, Combat Movement\n"
FAR = "Japan > Japan sz > North Pacific > Midway sz > West US sz"


def test_planes_may_not_count_on_losses():
    """CASE-14 (CLA)"""
    play(f"""{JAPAN}
        in Japan: 8 fighters
        in Midway sz: Japan 3 carriers
        refused CORE-AIR-3 axis: move 8 fighters: {FAR}
        axis: move 6 fighters: {FAR}
    """)


def test_a_fighter_may_not_count_on_a_retreat():
    """CASE-15 (CLA)"""
    play(f"""{JAPAN}
        in Japan: 1 fighter
        in West US sz: Japan 1 carrier
        refused CORE-AIR-3 axis: move 1 fighter: {FAR}; move 1 carrier: West US sz > Mexico sz
        axis: move 1 fighter: {FAR}
    """)


def test_a_bomber_does_not_land_where_it_has_just_conquered():
    """CASE-16 (CLA)"""
    play(f"""{COMBAT}
        in Ukraine: 1 infantry, 1 bomber
        axis: move 1 infantry, 1 bomber: Ukraine > Caucasus
        refused CORE-AIR-4 axis: pass
        axis: move 1 bomber: Caucasus > Ukraine
    """)


def test_no_fighter_waits_for_a_new_carrier():
    """ED-PLACE-3 (CLA)"""
    play(f"""{COMBAT}
        in Germany: 1 factory
        in Libya: 1 fighter
        in reserve: Germany 1 carrier
        refused CORE-AIR-3 axis: move 1 fighter: Libya > Algeria > West Spain > North Sea > Baltic
        axis: pass
        refused CORE-AIR-4 axis: move 1 fighter: Libya > Algeria > West Spain > North Sea > Baltic
    """)
