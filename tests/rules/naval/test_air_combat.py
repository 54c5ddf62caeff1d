"""Air Combat, and how planes fly and land when combats are separate."""

import pytest

from tests.kit import play

AIR = "rules nav.phases\nturn Germany, Air Combat Movement\n"
NAVY = "rules nav.phases\nturn Germany, Navy Combat Movement\n"


@pytest.mark.parametrize(
    ("scenario", "base"), [("revised", "Norway"), ("anniversary-1941", "Finland"), ("classic", "Finland Norway")]
)
def test_a_strike_lasts_one_round_and_the_defenders_fire(scenario, base):
    """NAV-AIR-1."""
    play(f"""
        scenario {scenario}
        {AIR}
        in Karelia: 3 infantry
        in {base}: 2 fighters
        dice 1 6  1 6 6
        axis: move 2 fighters: {base} > Karelia
        axis: lose 1 fighter
        expect Karelia: Soviet Union 2 infantry, Germany 1 fighter
        expect axis asked "Land the Planes"
    """)


def test_a_strike_captures_nothing():
    """NAV-AIR-1."""
    play(f"""
        {AIR}
        in Karelia: 1 infantry
        in Norway: 1 fighter, 1 tank
        refused NAV-AIR-1 axis: move 1 tank: Norway > Karelia
        dice 1 6
        axis: move 1 fighter: Norway > Karelia
        axis: suggested
        expect Karelia: nothing
        expect owner Karelia: Soviet Union
        expect Norway: 1 fighter, 1 tank
    """)


def test_raids_and_rockets_belong_to_air_and_happen_once():
    """NAV-AIR-1."""
    play(f"""
        {AIR}
        technology Germany: rockets
        in Germany: 2 bombers
        in Eastern Europe: 2 aa guns
        in United Kingdom: 1 factory
        in Caucasus: 1 factory
        dice 2 3
        axis: raid 1 bomber: Germany > sz5 > sz6 > United Kingdom; rocket: Eastern Europe > Caucasus
        axis: suggested
        refused NAV-AIR-1 axis: raid 1 bomber: Germany > sz5 > Karelia
        axis: pass
        refused NAV-AIR-1 axis: rocket: Eastern Europe > Karelia
        axis: pass
        expect ipcs UK: 28
        expect ipcs Soviet Union: 21
        expect Germany: 2 bombers
    """)


@pytest.mark.parametrize("fog", ["on", "off"])
def test_ships_and_unordered_fighters_take_no_part_in_a_strike_on_their_zone(fog):
    """NAV-AIR-1, NAV-SEQ-2."""
    play(f"""
        rules nav.phases, fog={fog}
        turn Germany, Air Combat Movement
        in sz5: Germany 1 battleship, 1 sub, 1 carrier [1 fighter], UK 1 destroyer
        in Germany: 1 bomber
        refused NAV-SEQ-2 axis: attack 1 battleship: sz5
        refused NAV-SEQ-2 axis: move 1 sub: sz5 > sz6
        dice 6 1
        axis: move 1 bomber: Germany > sz5
        expect sz5: Germany 1 battleship, 1 sub, 1 carrier, 1 fighter, UK 1 destroyer
        expect axis asked "Navy Combat Movement"
        dice 6  3 6 6  6
        axis: attack 1 battleship, 1 sub: sz5
        expect sz5: Germany 1 battleship, 1 sub, 1 carrier, 1 fighter
    """)


def test_the_ranges_to_the_target():
    """NAV-AIR-2."""
    play(f"""
        {AIR}
        technology Germany: long range
        in Germany: 1 fighter, 1 bomber
        in sz5: Germany 1 carrier [1 fighter]
        refused NAV-AIR-2 axis: move 1 fighter: sz5 > Karelia > Archangel
        refused NAV-AIR-2 axis: move 1 fighter: Germany > Eastern Europe > Karelia > Archangel
        refused NAV-AIR-2 axis: move 1 bomber: Germany > Eastern Europe > Karelia > Archangel
        refused NAV-AIR-2 axis: move 1 bomber: Germany > Eastern Europe > Karelia > sz4
        refused NAV-AIR-2 axis: raid 1 bomber: Germany > Eastern Europe > Karelia > Archangel > Russia
        refused NAV-AIR-2 axis: move 1 fighter: sz5 > Karelia; move 1 fighter: Karelia > Archangel
        axis: move 1 fighter: sz5 > Karelia; move 1 fighter: Germany > Eastern Europe > Karelia; \
            raid 1 bomber: Germany > Eastern Europe > Karelia > Archangel
        expect Karelia: Germany 2 fighters
    """)


def test_the_way_home_is_no_longer_and_need_not_end_where_it_began():
    """NAV-AIR-2, NAV-SEQ-3."""
    play(f"""
        {AIR}
        in Norway: 1 bomber
        in sz5: Germany 1 carrier [1 fighter]
        axis: move 1 bomber: Norway > Karelia; move 1 fighter: sz5 > Karelia
        refused CORE-AIR-4 axis: pass
        refused NAV-AIR-2 axis: move 1 bomber: Karelia > Eastern Europe > Germany > Southern Europe
        refused NAV-AIR-2 axis: move 1 fighter: Karelia > Eastern Europe > Germany
        refused NAV-SEQ-3 axis: move 1 carrier: sz5 > sz6
        axis: move 1 bomber: Karelia > Eastern Europe > Germany; move 1 fighter: Karelia > Belorussia
        expect Germany: 1 bomber
        expect Belorussia: 1 fighter
    """)


def test_a_combat_flight_enters_one_sea_zone_each_way_and_a_raid_any():
    """NAV-AIR-3."""
    play(f"""
        {AIR}
        in Germany: 1 fighter, 1 bomber
        refused NAV-AIR-3 axis: move 1 fighter: Germany > sz5 > sz6
        axis: move 1 fighter: Germany > Western Europe > sz6; raid 1 bomber: Germany > sz5 > sz6 > United Kingdom
        axis: move 1 fighter: sz6 > sz5 > Germany; move 1 bomber: United Kingdom > sz6 > sz5 > Germany
        expect Germany: 1 fighter, 1 bomber
    """)
    play(f"""
        {AIR}
        in Norway: 1 fighter
        in sz5: Germany 1 carrier
        axis: move 1 fighter: Norway > sz6 > United Kingdom
        refused NAV-AIR-3 axis: move 1 fighter: United Kingdom > sz6 > sz5
    """)


def test_a_plane_fights_in_one_combat_and_then_stays_down():
    """NAV-SEQ-3, and naval-realism worked case 10."""
    play(f"""
        {AIR}
        in Norway: 1 fighter
        axis: move 1 fighter: Norway > Karelia
        axis: suggested
        refused NAV-SEQ-3 axis: move 1 fighter: Norway > sz6
        axis: pass
        refused NAV-SEQ-3 axis: move 1 fighter: Norway > Karelia
        axis: pass
        refused NAV-SEQ-3 axis: move 1 fighter: Norway > sz5 > Germany
        skip to Germany, Air Combat Movement
        axis: move 1 fighter: Norway > Karelia
    """)


def test_a_fighter_that_joined_its_carriers_attack_has_had_its_mission():
    """NAV-SEQ-3."""
    play(f"""
        {NAVY}
        in sz6: Germany 1 carrier [1 fighter]
        in sz5: UK 1 transport
        dice 1 6  6
        axis: move 1 carrier: sz6 > sz5
        refused NAV-SEQ-3 axis: move 1 fighter: sz5 > Karelia
    """)


def test_a_fighter_back_from_a_strike_rides_its_carrier_into_battle_as_cargo():
    """NAV-SEQ-3."""
    play(f"""
        {AIR}
        in sz5: Germany 1 carrier [1 fighter]
        in sz6: UK 1 destroyer
        axis: move 1 fighter: sz5 > Karelia
        axis: move 1 fighter: Karelia > sz5
        dice 6 1
        axis: move 1 carrier: sz5 > sz6
        expect sz6: UK 1 destroyer
    """)


def test_a_fighter_whose_carrier_sinks_flies_one_space_or_is_lost_at_once():
    """NAV-SEQ-3."""
    case = f"""
        {NAVY}
        in sz{{0}}: Germany 1 carrier [1 fighter], UK 1 destroyer
        dice 1 6  1
        axis: attack 1 carrier: sz{{0}}
        axis: lose 1 carrier
        axis: suggested
        expect axis asked "Army Combat Movement"
        expect sz{{0}}: nothing
    """
    play(case.format(3) + "expect Norway: 1 fighter")
    play(case.format(8) + 'expect axis told "had nowhere to land"')


def test_in_navy_a_fighter_counts_from_where_its_carrier_stops():
    """NAV-AIR-2."""
    play(f"""
        {NAVY}
        in sz5: Germany 1 carrier [1 fighter]
        in sz8: UK 1 transport
        refused NAV-AIR-2 axis: move 1 fighter: sz5 > sz6; move 1 carrier: sz5 > sz6
        refused CONTACT-1 axis: move 1 carrier: sz5 > sz6 > sz7; move 1 fighter: sz5 > sz6
        dice 1 6
        axis: move 1 carrier: sz5 > sz6 > sz7; move 1 fighter: sz7 > sz8
        expect sz8: Germany 1 fighter
        axis: suggested
        expect sz7: Germany 1 carrier, 1 fighter
    """)


def test_a_fighter_stays_with_a_carrier_that_is_stopped():
    """NAV-AIR-2, CONTACT-2."""
    play(f"""
        {NAVY}
        in sz5: Germany 1 carrier [1 fighter]
        in sz6: UK 1 transport
        in sz8: UK 1 transport
        dice 1 6  6
        axis: move 1 carrier: sz5 > sz6 > sz7; move 1 fighter: sz7 > sz8
        expect axis told "makes no flight to Sea Zone 8"
        expect sz6: Germany 1 carrier, 1 fighter
        expect sz8: UK 1 transport
    """)


def test_guns_fire_at_a_flight_once_and_not_again_in_later_combats():
    """NAV-AIR-1, ED-AA-1."""
    play(f"""
        {AIR}
        in Norway: 1 fighter
        in Karelia: 1 aa gun
        dice 6
        axis: move 1 fighter: Norway > Karelia > Archangel
        axis: move 1 fighter: Archangel > Karelia > Norway
        skip to Non-Combat Movement
        expect Norway: 1 fighter
    """)


def test_each_combat_pays_for_its_own_neutrals():
    """NAV-SEQ-1, CLA-NEUT-1."""
    play(f"""
        scenario classic
        {AIR}
        owner Finland Norway: UK
        in Baltic Sea: Germany 1 transport [1 infantry]
        in West Europe: 1 fighter, 1 tank
        axis: move 1 fighter: West Europe > Spain > Gibraltar
        expect ipcs Germany: 29
        axis: suggested
        axis: unload 1 infantry: Baltic Sea > Sweden
        expect ipcs Germany: 26
        axis: move 1 tank: West Europe > Spain
        expect ipcs Germany: 23
        expect owner Sweden: Germany
        expect owner Spain: Germany
    """)


def test_defenceless_transports_sink_only_to_the_hits_of_the_one_round():
    """NAV-AIR-1, ANN-TRN-1."""
    play(f"""
        scenario anniversary-1941
        {AIR}
        in Germany: 1 bomber
        in sz5: UK 2 transports
        dice 1
        axis: move 1 bomber: Germany > sz5
        expect sz5: Germany 1 bomber, UK 1 transport
    """)


def test_a_strike_does_not_pass_for_all_that_the_attacker_has_in_the_zone():
    """NAV-AIR-1, KNOW-4."""
    play(f"""
        {AIR}
        in Germany: 1 bomber
        in sz5: Germany 1 battleship, UK 1 destroyer
        dice 6 6
        axis: move 1 bomber: Germany > sz5
        expect allies not sees sz5: exact 1 bomber
        expect axis sees sz5: exact 1 destroyer
    """)
