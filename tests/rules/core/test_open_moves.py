"""Moving with no fog, where the referee refuses what a team can see to be impossible."""

import pytest

from tests.kit import play

# Three sea zones in a row, and a tank's start with two enemy territories beyond it.
BOARDS = {
    "revised": ("sz5", "sz6", "sz3", "Eastern Europe", "Karelia", "Archangel"),
    "anniversary-1941": ("sz5", "sz6", "sz3", "Poland", "East Poland", "Belorussia"),
    "classic": ("Baltic", "North Sea", "West Spain", "Ukraine", "Caucasus", "Persia"),
}
REVISED, ANNIVERSARY, CLASSIC = BOARDS
COMBAT, AFTER = "Combat Movement", "Non-Combat Movement"


def openly(scenario, phase, case):
    zones = dict(zip(("A", "B", "C", "home", "near", "far"), BOARDS[scenario], strict=True))
    play(f"scenario {scenario}\nrules fog=off\nturn Germany, {phase}\n{case.format(**zones)}")


@pytest.mark.parametrize(
    ("scenario", "ship", "enemy", "rule"),
    [
        (REVISED, "battleship", "sub", "CORE-MOVE-4"),
        (REVISED, "battleship", "transport", "CORE-MOVE-4"),
        (REVISED, "sub", "battleship", None),
        (REVISED, "sub", "destroyer", "ED-SUB-1"),
        (ANNIVERSARY, "battleship", "sub", None),
        (ANNIVERSARY, "battleship", "transport", None),
        (ANNIVERSARY, "battleship", "carrier", "CORE-MOVE-4"),
        (ANNIVERSARY, "sub", "battleship", None),
        (ANNIVERSARY, "sub", "destroyer", "ED-SUB-1"),
        (CLASSIC, "battleship", "sub", "CORE-MOVE-4"),
        (CLASSIC, "sub", "transport", "ED-SUB-1"),
    ],
)
def test_who_passes_whom(scenario, ship, enemy, rule):
    """ED-SEA-1 (REV), ED-SEA-1 (ANN), ED-SEA-1 (CLA), ED-SUB-1 (REV), ED-SUB-1 (ANN), ED-SUB-1 (CLA)"""
    order = f"axis: move 1 {ship}: {{A}} > {{B}} > {{C}}"
    outcome = f"refused {rule} {order}" if rule else f"{order}\nexpect {{C}}: Germany 1 {ship}"
    openly(scenario, AFTER, f"in {{A}}: Germany 1 {ship}\nin {{B}}: UK 1 {enemy}\n{outcome}")


@pytest.mark.parametrize("scenario", BOARDS)
def test_a_sub_ends_its_move_in_a_hostile_zone_only_in_anniversary(scenario):
    refusal = "" if scenario == ANNIVERSARY else "refused ED-SUB-1"
    openly(
        scenario, AFTER, f"in {{A}}: Germany 1 sub\nin {{B}}: UK 1 carrier\n{refusal} axis: move 1 sub: {{A}} > {{B}}"
    )


@pytest.mark.parametrize("scenario", [REVISED, ANNIVERSARY])
def test_a_sub_slips_past_one_fleet_to_attack_another(scenario):
    case = """
        in {A}: Germany 1 sub, 1 battleship
        in {B}: UK 1 battleship
        in {C}: UK 1 carrier
        refused CORE-SEA-1 axis: move 1 battleship: {A} > {B} > {C}
        dice 1
        axis: move 1 sub: {A} > {B} > {C}
        skip to Non-Combat
        expect {C}: Germany 1 sub
    """
    openly(scenario, COMBAT, case)


@pytest.mark.parametrize("scenario", BOARDS)
@pytest.mark.parametrize(
    ("orders", "left"), [("pass", "Germany 1 battleship"), ("move 1 bb: {B} > {C}", "UK 1 carrier")]
)
def test_ships_that_begin_in_a_hostile_zone_fight_or_leave(scenario, orders, left):
    """CORE-SEA-2"""
    case = f"in {{B}}: Germany 1 battleship, UK 1 carrier\ndice {'1 6' * (orders == 'pass')}\naxis: {orders}"
    openly(scenario, COMBAT, f"{case}\nexpect {{B}}: {left}")


@pytest.mark.parametrize("scenario", [REVISED, ANNIVERSARY])
def test_a_ship_launched_beside_a_fleet_is_fought_on_that_fleets_turn(scenario):
    """ED-PLACE-2 (REV), ED-PLACE-2 (ANN), ED-TRN-3 (REV), ED-TRN-3 (ANN)"""
    case = """
        owner Norway: UK
        in Norway: 1 infantry
        in Germany: 1 factory
        in reserve: Germany 1 destroyer
        in {A}: UK 1 battleship, 1 transport
        axis: place 1 destroyer: {A}
        skip to UK, Combat Movement
        expect {A}: Germany 1 destroyer, UK 1 battleship, 1 transport
        refused ED-TRN-3 allies: load 1 infantry: Norway > {A}; unload 1 infantry: {A} > Germany
        dice 1 6
        allies: pass
        expect {A}: UK 1 battleship, 1 transport
    """
    openly(scenario, "Place New Units", case)


@pytest.mark.parametrize(("attack", "left"), [("", ", UK 1 transport"), ("; attack 1 cruiser: {B}", "")])
def test_a_landing_may_ignore_subs_and_transports_or_attack_them(attack, left):
    """ANN-SEA-1"""
    case = f"""
        in {{A}}: Germany 1 cruiser, 1 transport [1 tank]
        in {{B}}: UK 1 transport
        axis: move 1 cruiser, 1 transport: {{A}} > {{B}}; unload 1 tank: {{B}} > United Kingdom{attack}
        expect owner United Kingdom: Germany
        expect {{B}}: Germany 1 cruiser, 1 transport{left}
    """
    openly(ANNIVERSARY, COMBAT, case)


def test_ships_beside_a_sub_in_anniversary_need_not_fight():
    case = """
        in {B}: Germany 1 cruiser, UK 1 sub
        axis: pass
        axis: move 1 cruiser: {B} > {C}
        expect {B}: UK 1 sub
    """
    openly(ANNIVERSARY, COMBAT, case)


@pytest.mark.parametrize("scenario", BOARDS)
def test_a_combat_move_must_attack_something(scenario):
    """CORE-MOVE-1"""
    case = """
        technology Germany: rockets
        in Germany: 1 fighter
        in {home}: 1 bomber, 1 aa gun
        in {A}: Germany 1 battleship
        refused CORE-MOVE-1 axis: move 1 battleship: {A} > {B}
        refused CORE-MOVE-1 axis: move 1 fighter: Germany > {A}
        refused CORE-SBR-1 axis: raid 1 bomber: {home} > {near}
        refused CORE-ROCKET-1 axis: rocket: {home} > {near}
    """
    openly(scenario, COMBAT, case)


@pytest.mark.parametrize("scenario", BOARDS)
@pytest.mark.parametrize(("piece", "rule"), [("infantry", "CORE-MOVE-3"), ("factory", "ED-MOVE-1")])
def test_no_blitz_through_land_that_is_held(scenario, piece, rule):
    refusal = "" if (scenario, piece) == (CLASSIC, "factory") else f"refused {rule}"
    case = f"in {{home}}: 1 tank\nin {{near}}: 1 {piece}\n{refusal} axis: move 1 tank: {{home}} > {{near}} > {{far}}"
    openly(scenario, COMBAT, case)


def test_a_fighter_cannot_count_on_a_carrier_that_would_have_to_enter_a_hostile_zone():
    """CORE-AIR-3"""
    case = """
        in Japan: Germany 1 fighter
        in sz55: Germany 1 carrier
        in sz57: UK 1 transport
    """
    order = "axis: move 1 fighter: Japan > sz62 > sz58 > sz57"
    openly(ANNIVERSARY, COMBAT, f"{case}{order}")
    openly(ANNIVERSARY, COMBAT, f"{case}in sz53: UK 1 cruiser\nin sz56: UK 1 cruiser\nrefused CORE-AIR-3 {order}")
