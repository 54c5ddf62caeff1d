"""Moving on land and in the air in Anniversary."""

import pytest

from tests.kit import play, twins

GERMANY = "scenario anniversary-1941\nturn Germany, Combat Movement\n"
CHINA = "scenario anniversary-1941\nturn United States, Combat Movement\n"
LATER = "scenario anniversary-1941\nturn United States, Non-Combat Movement\n"


@pytest.mark.parametrize("piece", ["aa gun", "factory"])
def test_a_lone_gun_or_factory_stops_a_blitz(piece):
    """ED-MOVE-1 (ANN)"""
    play(f"""{GERMANY}
        in Poland: 1 tank
        in East Poland: 1 {piece}
        axis: move 1 tank: Poland > East Poland > Belorussia
        expect East Poland: Germany 1 tank, 1 {piece}
        expect owner Belorussia: Soviet Union
    """)


def test_neutrals_are_closed_to_troops_and_planes():
    """ED-MOVE-2 (ANN)"""
    play(f"""{GERMANY}
        in France: 1 tank, 1 bomber
        refused ED-MOVE-2 axis: move 1 tank: France > Spain
        refused ED-MOVE-2 axis: move 1 bomber: France > Spain > Gibraltar
    """)


def test_a_gun_ignores_planes_that_pass_and_fires_at_those_that_attack():
    """ED-AA-1 (ANN)"""
    play(f"""{GERMANY}
        in Poland: 1 bomber
        in East Poland: 1 aa gun
        in Belorussia: 1 aa gun
        dice 1
        axis: move 1 bomber: Poland > East Poland > Belorussia
        expect allies told "Battle in Belorussia"
        expect Belorussia: 1 aa gun
    """)


def test_a_gun_that_is_flown_over_stays_secret():
    twins(
        "axis",
        f"""{GERMANY}
        in Poland: 1 bomber
        {{|in East Poland: 1 aa gun}}
        axis: move 1 bomber: Poland > East Poland > Belorussia
        """,
    )


def test_guns_may_share_a_territory():
    """ED-AA-3 (ANN)"""
    play(f"""{LATER}
        in Mexico: 1 aa gun
        in Panama: 1 aa gun
        allies: move 1 aa gun: Mexico > Panama
        expect Panama: 2 aa guns
    """)


def test_one_rocket_from_each_territory_and_at_each_target():
    """ED-ROCKET-1 (ANN)"""
    play(f"""{GERMANY}
        technology Germany: rockets
        in Poland: 2 aa guns
        in Bulgaria: 1 aa gun
        refused ED-ROCKET-1 axis: rocket: Poland > Karelia; rocket: Poland > Caucasus
        refused ED-ROCKET-1 axis: rocket: Poland > Caucasus; rocket: Bulgaria > Caucasus
        axis: rocket: Poland > Karelia; rocket: Bulgaria > Caucasus
        expect axis told "no factory in Karelia"
        expect axis told "no factory in Caucasus"
    """)


def test_a_rocket_does_not_cross_impassable_land():
    """ED-ROCKET-1 (ANN): French West Africa is two spaces from Libya by the Sahara, and four round it."""
    play("""
        scenario anniversary-1941
        turn Italy, Combat Movement
        technology Italy: rockets
        in Libya: 1 aa gun
        refused CORE-ROCKET-1 axis: rocket: Libya > French West Africa
        axis: rocket: Libya > French Equatorial Africa
    """)


def test_a_gun_that_fires_does_not_move():
    """ED-ROCKET-2 (ANN)"""
    play(f"""{GERMANY}
        technology Germany: rockets
        in Germany: 1 aa gun
        refused ED-ROCKET-2 axis: rocket: Germany > Karelia (site=Poland)
        axis: rocket: Germany > Karelia
        refused ED-ROCKET-2 axis: move 1 aa gun: Germany > Poland
    """)


MECHANIZED = f"{GERMANY}technology Germany: mechanized infantry\nin Poland: 2 infantry, 1 artillery, 1 tank\n"


def test_a_tank_takes_one_infantry_on_a_blitz():
    """ANN-TECH-5"""
    play(f"""{MECHANIZED}
        refused CORE-MOVE-2 axis: move 2 infantry, 1 tank: Poland > East Poland > Belorussia
        refused CORE-MOVE-2 axis: move 1 artillery, 1 tank: Poland > East Poland > Belorussia
        refused CORE-MOVE-2 axis: move 1 tank: Poland > Baltic > Belorussia; move 1 inf: Poland > East Pol > Belorussia
        axis: move 1 infantry, 1 tank: Poland > East Poland > Belorussia
        expect Belorussia: Germany 1 infantry, 1 tank
        expect owner East Poland: Germany
    """)


def test_mechanized_infantry_rides_after_combat_too_and_only_with_the_technology():
    play(f"""{MECHANIZED}
        axis: pass
        axis: move 1 tank: Poland > Germany > France; move 1 infantry: Poland > Germany > France
        expect France: 1 infantry, 1 tank
    """)
    play(f"""{GERMANY}
        in Poland: 1 infantry, 1 tank
        refused CORE-MOVE-2 axis: move 1 infantry, 1 tank: Poland > East Poland > Belorussia
    """)


def test_mechanized_infantry_stops_with_its_tank():
    play(f"""{MECHANIZED}
        in East Poland: 1 aa gun
        axis: move 1 infantry, 1 tank: Poland > East Poland > Belorussia
        expect axis told "An infantry bound for Belorussia was stopped"
        expect East Poland: Germany 1 infantry, 1 tank, 1 aa gun
    """)


def test_chinese_units_attack_only_within_their_bounds():
    """ANN-CHINA-5"""
    play(f"""{CHINA}
        owner Kwangtung: Japan
        in Fukien: 2 infantry, 1 fighter
        allies: pass
        refused ANN-CHINA-5 allies: move 1 infantry: Fukien > French Indo-China
        refused ANN-CHINA-5 allies: move 1 fighter: Fukien > sz61 > Kiangsu
        allies: move 1 infantry: Fukien > Kwangtung; move 1 infantry: Fukien > Kiangsu
        expect owner Kwangtung: United Kingdom
        expect owner Kiangsu: China
    """)


def test_chinese_units_keep_off_allied_land_and_ships():
    """ANN-CHINA-5, ANN-CHINA-7"""
    play(f"""{LATER}
        in Yunnan: 1 infantry, 1 fighter, US 1 infantry
        in Fukien: 1 infantry
        in sz61: US 1 transport, 1 carrier
        refused ANN-CHINA-5 allies: move China 1 infantry: Yunnan > Burma
        refused ANN-CHINA-5 allies: move 1 fighter: Yunnan > Burma
        refused ANN-CHINA-5 allies: move 1 fighter: Yunnan > Fukien > sz61
        refused ANN-CHINA-5 allies: load 1 infantry: Fukien > sz61
        allies: move US 1 infantry: Yunnan > Burma; move 1 fighter: Yunnan > Fukien > Kwangtung
        expect Kwangtung: China 1 fighter
    """)


def test_the_chinese_fighter_cannot_count_on_landing_abroad():
    """ANN-CHINA-7: Buryatia is one move from Manchuria, and Chinghai three."""
    play(f"""{CHINA}
        owner Ningxia, Suiyuan: Japan
        owner Hupeh, Fukien, Kwangtung: Japan
        in Chinghai: 1 fighter
        allies: pass
        refused CORE-AIR-3 allies: move 1 fighter: Chinghai > Ningxia > Suiyuan > Manchuria
    """)


def test_the_chinese_fighter_does_not_scout_abroad():
    play("""
        scenario anniversary-1941
        turn United States, Spying Movement
        in Fukien: 1 fighter
        refused ANN-CHINA-5 allies: fly 1 fighter: Fukien > sz61 > Fukien
        allies: fly 1 fighter: Fukien > Kiangsu > Fukien
        expect allies sees Kiangsu
    """)


def test_planes_may_not_count_on_losses():
    """CASE-14 (ANN)"""
    play("""
        scenario anniversary-1941
        turn Japan, Combat Movement
        in Japan: 8 fighters
        in sz57: Japan 3 carriers
        refused CORE-AIR-3 axis: move 8 fighters: Japan > sz62 > sz58 > sz57 > sz56
        axis: move 6 fighters: Japan > sz62 > sz58 > sz57 > sz56
    """)


def test_a_fighter_may_not_count_on_a_retreat():
    """CASE-15 (ANN)"""
    play("""
        scenario anniversary-1941
        turn Japan, Combat Movement
        in Japan: 1 fighter
        in sz56: Japan 1 carrier
        refused CORE-AIR-3 axis: move 1 fighter: Japan > sz62 > sz58 > sz57 > sz56; move 1 carrier: sz56 > sz55
        axis: move 1 fighter: Japan > sz62 > sz58 > sz57 > sz56
    """)


def test_a_bomber_does_not_land_where_it_has_just_conquered():
    """CASE-16 (ANN)"""
    play(f"""{GERMANY}
        in Poland: 1 infantry, 1 bomber
        axis: move 1 infantry, 1 bomber: Poland > East Poland
        expect owner East Poland: Germany
        refused CORE-AIR-4 axis: pass
        axis: move 1 bomber: East Poland > Poland
    """)


def test_a_fighter_may_wait_at_sea_for_a_new_carrier_but_does_not_hop_from_land():
    """ED-PLACE-3 (ANN), CASE-17 (ANN)"""
    play("""
        scenario anniversary-1941
        turn UK, Non-Combat Movement
        in United Kingdom: 1 factory
        in Eastern Canada: 2 fighters
        in reserve: UK 1 carrier
        allies: move 1 fighter: E Can > sz9 > sz1 > sz2 > United Kingdom; move 1 fighter: E Can > sz1 > sz2
        allies: place 1 carrier: sz2
        expect sz2: UK 1 carrier, 1 fighter
        expect United Kingdom: 1 factory, 1 fighter
    """)
