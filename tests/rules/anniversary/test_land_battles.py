"""Landings, AA fire and new weapons in Anniversary's battles."""

import pytest

from tests.kit import play, twins

TURN = "scenario anniversary-1941\nturn Germany, Combat Movement\n"
LANDING = "unload 1 infantry: sz5 > Baltic States"


@pytest.mark.parametrize(("landed", "dice", "left"), [(1, "4  6  6 6 6", 2), (2, "3 4  6 6  6 6 6", 1)])
def test_one_ship_bombards_for_each_unit_landed(landed, dice, left):
    """ED-AMPH-1 (ANN). The battleship is the first."""
    play(f"""{TURN}
        in sz5: Germany 2 cruisers, 1 battleship, 1 transport [2 infantry]
        in Baltic States: 3 infantry
        dice {dice}
        axis: unload {landed} infantry: sz5 > Baltic States
        expect Baltic States: Germany {landed} infantry, Soviet Union {left} infantry
    """)


def test_a_bombarded_unit_fires_back():
    """ED-AMPH-2 (ANN), CASE-13."""
    play(f"""{TURN}
        in sz5: Germany 1 cruiser, 1 transport [1 infantry]
        in Baltic States: 1 infantry
        dice 3  2
        axis: {LANDING}
        expect Baltic States: nothing
        expect owner Baltic States: Soviet Union
    """)


def test_planes_and_overland_units_retreat_together_and_the_rest_fight_on():
    """ED-AMPH-3 (ANN), CASE-12."""
    play(f"""{TURN}
        in Poland: 2 tanks, 1 fighter
        in sz5: Germany 1 transport [1 infantry]
        in Baltic States: 1 infantry
        dice 6 6 6 6  6
        axis: {LANDING}; move 2 tanks, 1 fighter: Poland > Baltic States
        refused CORE-RET-2 axis: retreat
        dice 6  6
        axis: retreat: Poland
        refused ED-AMPH-3 axis: retreat: Poland
        dice 1  6
        axis: fight on
        expect Poland: 2 tanks
        expect Baltic States: Germany 1 infantry, 1 fighter
    """)


def test_the_defender_cannot_tell_a_landing_from_a_march():
    """ED-AMPH-3 (ANN), KNOW-4."""
    twins(
        "allies",
        TURN
        + """
        in Poland: 1 infantry
        in sz5: Germany 1 transport [1 infantry]
        in Baltic States: 1 infantry
        dice 6 6
        axis: {unload 1 infantry: sz5|move 1 infantry: Poland} > Baltic States
        """,
    )


def test_a_paratrooper_retreats_with_units_that_came_overland():
    """ANN-TECH-2."""
    play(f"""{TURN}
        technology Germany: paratroopers
        in Germany: 1 bomber, 1 infantry
        in Poland: 1 tank
        in Baltic States: 1 infantry
        dice 6 6 6  6
        axis: drop 1 bomber, 1 infantry: Germany > Poland > Baltic States; move 1 tank: Poland > Baltic States
        axis: retreat: Poland
        expect Poland: 1 tank, 1 infantry
    """)


def test_a_paratrooper_stays_when_no_unit_that_came_overland_is_left():
    """ANN-TECH-2."""
    play(f"""{TURN}
        technology Germany: paratroopers
        in Germany: 1 bomber, 1 infantry
        in Poland: 1 tank
        in Baltic States: 1 infantry
        dice 6 6 6  1
        axis: drop 1 bomber, 1 infantry: Germany > Poland > Baltic States; move 1 tank: Poland > Baltic States
        axis: lose 1 tank
        refused CORE-RET-2 axis: retreat: Poland
        dice 6  1
        axis: retreat
        expect Baltic States: Germany 1 bomber, Soviet Union 1 infantry
    """)


def test_a_fighter_cannot_take_the_bombers_hit():
    """ED-AA-2 (ANN), CASE-20."""
    play(f"""{TURN}
        in Poland: 3 fighters, 1 bomber
        in Baltic States: 1 aa gun
        dice 6 6 6  1
        axis: move 3 fighters, 1 bomber: Poland > Baltic States
        expect Baltic States: Germany 3 fighters, Soviet Union 1 aa gun
    """)


def test_the_gun_with_radar_fires_and_hits_on_two():
    """ANN-TECH-7, KNOW-2."""
    play(f"""{TURN}
        technology UK: radar
        in Poland: 1 fighter, 1 bomber
        in Baltic States: 1 aa gun, UK 1 aa gun
        dice 2  3
        axis: move 1 fighter, 1 bomber: Poland > Baltic States
        expect Baltic States: Germany 1 bomber, Soviet Union 1 aa gun, UK 1 aa gun
        expect axis told "United Kingdom has radar"
    """)


def test_advanced_artillery_supports_two_infantry():
    """ANN-TECH-1, KNOW-2."""
    play(f"""{TURN}
        technology Germany: advanced artillery
        in Poland: 3 infantry, 1 artillery
        in Baltic States: 3 infantry
        dice 2 2 2 6  6 6 6
        axis: move 3 infantry, 1 artillery: Poland > Baltic States
        expect Baltic States: Germany 3 infantry, 1 artillery, Soviet Union 1 infantry
        expect allies told "Germany has advanced artillery"
    """)


@pytest.mark.parametrize(
    ("team", "technology"),
    [("allies", "Germany: advanced artillery"), ("axis", "Soviet Union: jet fighters, heavy bombers, radar")],
)
def test_a_technology_that_changes_nothing_stays_secret(team, technology):
    """ANN-TECH-1, ED-TECH-1 (ANN), ED-TECH-5 (ANN), KNOW-2. Jets and heavy bombers defend as usual."""
    twins(
        team,
        f"""{TURN}
        {{technology {technology}|}}
        in Poland: 1 infantry, 1 artillery
        in Baltic States: 1 fighter, 1 bomber, 1 aa gun
        dice 6 6  5 2
        axis: move 1 infantry, 1 artillery: Poland > Baltic States
        """,
    )


@pytest.mark.parametrize(
    ("technology", "plane", "dice"),
    [("jet fighters", "fighter", "4"), ("heavy bombers", "bomber", "6 4"), ("heavy bombers", "bomber", "1 1")],
)
def test_jets_attack_at_four_and_heavy_bombers_keep_the_better_die(technology, plane, dice):
    """ED-TECH-1 (ANN), ED-TECH-5 (ANN)."""
    play(f"""{TURN}
        technology Germany: {technology}
        in Poland: 1 {plane}
        in Baltic States: 2 infantry
        dice {dice}  6 6
        axis: move 1 {plane}: Poland > Baltic States
        expect Baltic States: Germany 1 {plane}, Soviet Union 1 infantry
        expect allies told "Germany has {technology}"
    """)
