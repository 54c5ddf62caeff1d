"""Land mines."""

import pytest

from tests.kit import play, twins
from tests.rules.works.fronts import ANNIVERSARY, CLASSIC, REVISED, fog_or_not, last_account, on_every_front

RULE = "fw.land_mines"


@on_every_front
@fog_or_not
def test_each_land_unit_has_its_own_die_and_dies_unfired(front, fog):
    """FW-LMN-2, FW-LMN-4, worked case 8. They roll once, and are not used up."""
    lines = """
        in HOME: 2 infantry, 1 tank, 1 fighter
        in Karelia: 1 infantry, 1 land mine
        dice 3 1 1  6 6  6
        axis: move 2 infantry, 1 tank, 1 fighter: HOME > Karelia
        expect Karelia: 1 infantry, 1 land mine, Germany 1 infantry, 1 fighter
        dice 6 6  6
        axis: fight on
        axis: retreat: HOME
        expect Karelia: 1 infantry, 1 land mine, Germany 1 fighter
    """
    play(front.case(f"{RULE}, {fog}", lines))


def test_dice_go_by_id_and_are_shown_by_type():
    """FW-GEN-3, FW-FOG-3: the order in which the attackers were built stays their own affair."""
    lines = """
        in HOME: {1 tank, 1 infantry|1 infantry, 1 tank}
        in Karelia: 1 land mine
        dice {1 2|2 1}
        axis: move 1 infantry, 1 tank: HOME > Karelia
        expect Karelia: Germany 1 infantry
    """
    twins("allies", REVISED.case(RULE, lines))


@on_every_front
@pytest.mark.parametrize(("die", "left"), [(1, "1 land mine"), (2, "Germany 1 infantry")])
def test_a_walk_in_takes_nothing_unless_somebody_gets_through(front, die, left):
    """FW-LMN-3, FW-LMN-4, FW-FOG-3."""
    lines = f"""
        in HOME: 1 infantry
        in Karelia: 1 land mine
        dice {die}
        axis: move 1 infantry: HOME > Karelia
        expect Karelia: {left}
    """
    play(front.case(RULE, lines))
    assert last_account(front.case(RULE, lines), "axis")["volleys"][0]["shots"][0]["dice"] == (die,)


def test_mines_that_have_rolled_stay_on_the_attackers_map():
    """FW-FOG-3."""
    lines = """
        in HOME: 1 infantry
        in Karelia: 1 land mine
        dice 1
        axis: move 1 infantry: HOME > Karelia
        expect axis sees Karelia: exact 1 land mine
        expect axis told "no land unit gets through"
    """
    play(REVISED.case(RULE, lines))


@on_every_front
@fog_or_not
@pytest.mark.parametrize(
    ("dice", "karelia", "beyond"),
    [
        ("2 2", "Germany 1 infantry", "Germany 1 tank"),
        ("1 2", "Germany 1 infantry", "nothing"),
        ("2 1", "nothing", "Germany 1 tank"),
        ("1 1", "1 land mine", "nothing"),
    ],
)
def test_a_blitz_and_a_walk_in_are_one_attack(front, fog, dice, karelia, beyond):
    """FW-LMN-4: a tank that is hit gets no further, and takes nothing."""
    lines = f"""
        in HOME: 1 tank, 1 infantry
        in Karelia: 1 land mine
        dice {dice}
        axis: move 1 tank: HOME > Karelia > BEYOND; move 1 infantry: HOME > Karelia
        expect Karelia: {karelia}
        expect BEYOND: {beyond}
        expect owner Karelia: {"Soviet Union" if "mine" in karelia else "Germany"}
        expect owner BEYOND: {"Soviet Union" if beyond == "nothing" else "Germany"}
    """
    play(front.case(f"{RULE}, {fog}", lines))


def test_a_tank_that_is_stopped_there_is_rolled_for_once():
    """FW-LMN-4, ED-MOVE-1."""
    lines = """
        in HOME: 1 tank
        in Karelia: 1 land mine, 1 aa gun
        dice 2
        axis: move 1 tank: HOME > Karelia > BEYOND
        expect Karelia: Germany 1 tank, 1 aa gun
    """
    play(REVISED.case(RULE, lines))


def test_paratroopers_are_rolled_for():
    """FW-LMN-2."""
    lines = """
        technology Germany: paratroopers
        in HOME: 1 bomber, 1 infantry
        in Karelia: 1 land mine
        dice 1
        axis: drop 1 bomber, 1 infantry: HOME > Karelia
        expect Karelia: 1 land mine, Germany 1 bomber
    """
    play(ANNIVERSARY.case(RULE, lines))


def test_the_victims_of_a_bombardment_die_though_the_mines_leave_no_attacker():
    """FW-GEN-3, ED-AMPH-2."""
    lines = """
        in SEA_ZONE: Germany 1 transport [1 infantry], 1 battleship
        in Karelia: 1 land mine, 2 infantry
        dice 1 1
        axis: unload 1 infantry: SEA_ZONE > Karelia
        expect Karelia: 1 land mine, 1 infantry
    """
    play(CLASSIC.case(RULE, lines))


@pytest.mark.parametrize("garrison", ["1 infantry", "1 factory"])
def test_planes_never_find_them(garrison):
    """FW-FOG-3, FW-FOG-9."""
    lines = f"""
        in HOME: 1 fighter
        in Karelia: {garrison}{{, 1 land mine|}}
        dice then 1
        axis: move 1 fighter: HOME > Karelia
    """
    twins("axis", REVISED.case(RULE, lines))


def test_a_mined_walk_in_is_not_among_the_battles_to_choose_from():
    """FW-FOG-9: nor do mines or a battery elsewhere change that question."""
    lines = """
        in HOME: 1 infantry
        in Belorussia: 1 infantry
        in West Russia: 1 infantry
        in Karelia: 1 infantry{, 1 land mine, 1 shore battery|}
        in Russia: 1 infantry
        axis: move 1 infantry: HOME > Karelia; move 1 infantry: West Russia > Russia
        expect axis asked "Which Battle First?"
    """
    twins("axis", REVISED.case(f"{RULE}, fw.shore_battery", lines))
    lone = """
        in HOME: 1 infantry
        in West Russia: 1 infantry
        in Karelia: 1 land mine
        in Russia: 1 infantry
        dice 2  6 6
        axis: move 1 infantry: HOME > Karelia; move 1 infantry: West Russia > Russia
        expect axis told "Battles to fight: Russia."
        expect axis asked "Fight On?"
    """
    play(REVISED.case(RULE, lone))


def test_troops_from_a_cargo_plane_are_rolled_for():
    """FW-LMN-2, FW-CAR-4."""
    lines = """
        in HOME: 1 cargo plane, 2 infantry
        in Karelia: 1 land mine
        dice 1 2
        axis: paradrop 1 cargo plane, 2 infantry: HOME > Karelia
        expect Karelia: Germany 1 cargo plane, 1 infantry
    """
    play(REVISED.case(f"{RULE}, fw.cargo_plane, fw.paradrop", lines))


def test_they_roll_again_in_the_turns_next_attack():
    """FW-LMN-4, NAV-ARM-1."""
    lines = """
        in HOME: 1 infantry, 1 tank
        in Karelia: 1 land mine
        dice 1
        axis: move 1 infantry: HOME > Karelia
        dice 1
        axis: move 1 tank: HOME > Karelia
        expect Karelia: 1 land mine
    """
    play(CLASSIC.case(f"{RULE}, nav.phases, nav.second_armor", lines, "Germany, Army Combat Movement"))


@on_every_front
def test_a_blitz_and_a_paradrop_are_one_attack(front):
    """FW-LMN-2, FW-LMN-4"""
    lines = """
        in HOME: 1 tank, 1 cargo plane, 2 infantry
        in Karelia: 1 land mine
        dice 6 1 6
        axis: move 1 tank: HOME > Karelia > BEYOND; paradrop 1 cargo plane, 2 infantry: HOME > Karelia
        expect Karelia: Germany 1 cargo plane, 1 infantry
    """
    trained = "technology Germany: paratroopers" * (front is ANNIVERSARY)
    play(front.case(f"{RULE}, fw.cargo_plane, fw.paradrop", trained + lines))


@on_every_front
def test_a_tank_stopped_by_a_fortress_that_a_raid_then_silences_is_rolled_for(front):
    """FW-LMN-4, FW-FOR-3"""
    lines = """
        in HOME: 1 tank, 1 bomber
        in Karelia: 1 land mine, 1 fortress
        dice 6 4  1
        axis: move 1 tank: HOME > Karelia > BEYOND; raid 1 bomber: HOME > Karelia (facility=fortress)
        expect owner Karelia: Soviet Union
    """
    play(front.case(f"{RULE}, fw.fortress", lines))
