"""Shore batteries."""

import pytest

from tests.desk.kit import Desk
from tests.kit import play, twins
from tests.rules.works.fronts import ANNIVERSARY, CLASSIC, REVISED, fog_or_not, last_account, on_every_front, shown

RULE = "fw.shore_battery"

CASE_6 = """
    in SEA_ZONE: Germany 1 transport [1 tank], 1 transport [1 infantry], 1 battleship
    in Karelia: 1 shore battery, 1 infantry
    dice 1 4 1  4  6
    axis: unload 1 tank, 1 infantry: SEA_ZONE > Karelia
    expect SEA_ZONE: Germany 1 transport, 1 battleship
    expect Karelia: Germany 1 infantry
    expect damage SEA_ZONE: 0 battleship
    expect axis told "the Axis lost 1 transport and"
    expect axis told "Lost with the transport in Sea Zone 5: 1 tank"
"""


@fog_or_not
def test_each_die_is_for_one_ship(fog):
    """FW-BAT-2, FW-BAT-3, FW-GEN-3, worked case 6. The battery is destroyed on capture (FW-BAT-4)."""
    case = ANNIVERSARY.case(f"{RULE}, {fog}", CASE_6)
    play(case)
    transports, battleship, *_ = last_account(case, "allies")["volleys"]
    assert (transports["shots"][0]["dice"], shown(transports["losses"])) == ((1, 4), [("transport", 1, 0)])
    assert shown(battleship["losses"]) == [("battleship", 0, 1)]


def test_the_defender_never_learns_what_a_sunk_transport_held():
    """FW-FOG-3, KNOW-4."""
    case = CASE_6.replace("[1 tank]", "[1 {tank|artillery}]").replace("unload 1 tank", "unload 1 {tank|artillery}")
    twins("allies", ANNIVERSARY.case(RULE, case.replace("5: 1 tank", "5")))


def test_a_sunk_ship_does_not_bombard():
    """FW-BAT-3."""
    lines = """
        in SEA_ZONE: Germany 1 transport [1 infantry], 1 battleship
        in Karelia: 1 shore battery, 1 infantry
        dice 2 1  6 1
        axis: unload 1 infantry: SEA_ZONE > Karelia
        expect SEA_ZONE: Germany 1 transport
    """
    play(CLASSIC.case(RULE, lines))


def test_if_nobody_lands_nothing_bombards_and_the_rest_may_retreat():
    """FW-BAT-3, CORE-AMPH-2, CORE-AMPH-3."""
    lines = """
        in HOME: 1 tank
        in SEA_ZONE: Germany 1 transport [1 infantry], 1 battleship
        in Karelia: 1 shore battery, 1 infantry
        dice 1 2  6 6
        axis: unload 1 infantry: SEA_ZONE > Karelia; move 1 tank: HOME > Karelia
        axis: retreat: HOME
        expect HOME: 1 tank
        expect axis sees Karelia: exact 1 infantry, 1 shore battery
    """
    play(CLASSIC.case(RULE, lines))


@on_every_front
@pytest.mark.parametrize(("die", "owner"), [(1, "Soviet Union"), (2, "Germany")])
def test_it_fires_with_no_garrison_but_holds_nothing(front, die, owner):
    """FW-BAT-4, FW-FOG-3. With nobody to bombard, the battleship draws no die."""
    lines = f"""
        in SEA_ZONE: Germany 1 transport [1 infantry], 1 battleship
        in Karelia: 1 shore battery
        dice {die}
        axis: unload 1 infantry: SEA_ZONE > Karelia
        expect owner Karelia: {owner}
        expect axis told "Battle in Karelia"
    """
    play(front.case(RULE, lines))


def test_radar_hits_on_two_and_shows_itself():
    """FW-BAT-2, FW-ED-1."""
    lines = """
        technology Soviet Union: radar
        in SEA_ZONE: Germany 1 transport [1 infantry]
        in Karelia: 1 shore battery
        dice 2
        axis: unload 1 infantry: SEA_ZONE > Karelia
        expect SEA_ZONE: nothing
        expect axis told "Soviet Union has radar"
    """
    play(ANNIVERSARY.case(RULE, lines))


def test_an_attack_overland_neither_draws_its_fire_nor_sees_it():
    """FW-BAT-4, FW-FOG-9."""
    lines = """
        in HOME: 1 tank, 1 fighter
        in SEA_ZONE: Germany 1 transport, 1 battleship
        in Karelia: 1 infantry{, 1 shore battery|}
        dice 6 6 6
        axis: move 1 tank, 1 fighter: HOME > Karelia
        axis: retreat: HOME
    """
    twins("axis", REVISED.case(RULE, lines))


def test_it_fires_before_the_aa_gun_the_bombardment_and_the_mines():
    """FW-GEN-3."""
    lines = """
        in HOME: 1 fighter
        in SEA_ZONE: Germany 1 transport [1 infantry], 1 battleship
        in Karelia: 1 shore battery, 1 land mine, 1 aa gun, 1 infantry
        dice 6 6  1  6  1
        axis: unload 1 infantry: SEA_ZONE > Karelia; move 1 fighter: HOME > Karelia
    """
    volleys = last_account(REVISED.case(f"{RULE}, fw.land_mines", lines), "axis")["volleys"]
    assert [volley["name"] for volley in volleys] == [
        "Shore battery against 1 transport",
        "Shore battery against 1 battleship",
        "AA fire at fighters",
        "Bombardment",
        "Land mines against 1 infantry",
    ]


@pytest.mark.parametrize("dice", ["1 6", "6 1"])
def test_a_tank_is_lost_with_either_of_its_two_transports(dice):
    """FW-BAT-3, NAV-LOD-2."""
    lines = f"""
        in SEA_ZONE: Germany 1 transport [1 tank], 1 transport
        in Karelia: 1 shore battery
        dice {dice}
        axis: pair 1 tank: SEA_ZONE (by=transport#2); unload 1 tank: SEA_ZONE > Karelia
        expect SEA_ZONE: Germany 1 transport
        expect Karelia: 1 shore battery
    """
    play(CLASSIC.case(f"{RULE}, nav.combat_loading", lines))


def test_it_comes_from_a_factory_one_to_a_territory():
    """FW-BAT-1, FW-GEN-2."""
    lines = """
        in Norway: 1 factory
        in reserve: Germany 2 shore battery, 3 infantry
        refused CORE-PLACE-1 axis: place 1 shore battery: HOME
        refused FW-BAT-1 axis: place 2 shore battery: Norway
        refused ED-PLACE-1 axis: place 1 shore battery, 3 infantry: Norway
        axis: place 1 shore battery: Norway
    """
    play(REVISED.case(RULE, lines, "Germany, Place New Units"))


def test_it_moves_after_combat_alone_and_ships_as_an_aa_gun():
    """FW-BAT-1, FW-BAT-4."""
    lines = """
        in HOME: 1 shore battery, 1 tank, 1 infantry
        in Germany: Japan 1 shore battery
        in SEA_ZONE: Germany 1 transport
        refused CORE-MOVE-5 axis: move 1 shore battery: HOME > Karelia
        axis: pass
        refused FW-BAT-1 axis: move 1 shore battery: HOME > Germany
        refused FW-BAT-1 axis: load 1 shore battery: HOME > SEA_ZONE; unload 1 shore battery: SEA_ZONE > Germany
        refused ED-TRN-1 axis: load 1 shore battery, 1 tank: HOME > SEA_ZONE
        axis: load 1 shore battery, 1 infantry: HOME > SEA_ZONE; unload 1 shore battery: SEA_ZONE > Norway
        expect Norway: 1 shore battery
    """
    play(REVISED.case(RULE, lines))


def test_real_dice_are_asked_for_before_the_defender_sees_any_troops():
    """FW-FOG-3."""
    position = "in SEA_ZONE: Germany 1 transport [1 tank], 1 battleship\nin Karelia: 1 shore battery, 1 infantry"
    desk = Desk(REVISED.case(RULE, position + "\naxis: losses"))
    desk.do("modes", stepping=False, real_dice=True)
    desk.order("axis", "unload 1 tank: sz5 > Karelia")
    assert [throw.label for throw in desk.game.halt.throws] == ["at 1, on 1 transport", "at 1, on 1 battleship"]
    assert desk.game.view("allies").position.battle.attacker.left == []
    desk.do("release", dice=[1, 6])
    assert desk.forces("Sea Zone 5") == "1 battleship"


def test_a_drop_is_no_landing():
    """FW-BAT-4, FW-FOG-9."""
    lines = """
        in HOME: 1 cargo plane, 1 infantry
        {in Karelia: 1 shore battery|}
        axis: paradrop 1 cargo plane, 1 infantry: HOME > Karelia
        expect owner Karelia: Germany
    """
    twins("axis", REVISED.case(f"{RULE}, fw.cargo_plane, fw.paradrop", lines))


def test_a_battleship_that_a_mine_has_damaged_is_sunk():
    """FW-BAT-3, FW-NMN-3: two hits, and it does not bombard."""
    lines = """
        in sz6: Germany 1 battleship
        in sz5: Germany 1 transport [1 infantry]
        in Karelia: 1 shore battery, 1 infantry
        mines sz5 > sz6: allies
        dice 1  1 6  6 6
        axis: move 1 battleship: sz6 > sz5; unload 1 infantry: sz5 > Karelia
        expect sz5: Germany 1 transport
    """
    play(REVISED.case(f"{RULE}, fw.naval_mines", lines))


@pytest.mark.parametrize(("work", "dice"), [("pillbox", "6  6 1"), ("fortress", "6  6 1 6")])
def test_beside_a_shelter_it_is_not_counted_as_lost(work, dice):
    """FW-BAT-4, KNOW-4"""
    lines = f"""
        in sz5: Germany 1 transport [1 infantry]
        in Karelia: 1 shore battery, 1 infantry, 1 {work}
        dice {dice}
        axis: unload 1 infantry: sz5 > Karelia
        expect axis told "the Allies lost nothing"
    """
    play(REVISED.case(f"{RULE}, fw.{work}", lines))
