"""Research, raids, placement and victory."""

import pytest

from blindplay import catalog
from tests.kit import play, twins

TECHNOLOGIES = ["jet fighters", "rockets", "super subs", "long range", "industrial technology", "heavy bombers"]


def german(phase):
    return f"scenario classic\nturn Germany, {phase}\n"


RESEARCH, PLACING = german("Develop Weapons"), german("Place New Units") + "in Germany: 1 factory\n"
RAID = german("Combat Movement") + "in East Europe: 2 bombers, 1 aa gun\nin Karelia S.S.R.: 1 factory\n"


@pytest.mark.parametrize(("die", "name"), list(enumerate(TECHNOLOGIES, start=1)))
def test_a_six_earns_a_roll_on_the_list(die, name):
    """CLA-TECH-0, ED-TECH-2 (CLA), ED-TECH-6 (CLA)."""
    play(f"""{RESEARCH}
        dice 5 6 {die}
        axis: develop 2
        expect technology Germany: {name}
        expect ipcs Germany: 22
        expect allies told nothing
    """)
    assert list(catalog.rules(catalog.setup(catalog.scenario("classic"), {})).technologies) == TECHNOLOGIES


def test_each_six_counts_and_what_is_owned_is_rolled_again():
    """CLA-TECH-0."""
    play(f"""{RESEARCH}
        technology Germany: rockets
        refused CLA-TECH-0 axis: develop 7
        dice 6 6 2 1 1 2 4
        axis: develop 2
        expect technology Germany: rockets, jet fighters, long range
    """)


def test_a_six_with_nothing_left_to_win_is_wasted():
    """CLA-TECH-0."""
    play(f"""{RESEARCH}
        technology Germany: {", ".join(TECHNOLOGIES[1:])}
        dice 6 6 1
        axis: develop 2
        skip to Germany
        refused CLA-TECH-0 axis: develop 1
    """)


def test_failed_dice_are_gone():
    """CLA-TECH-0."""
    play(f"""{RESEARCH}
        dice 1 5
        axis: develop 2
        skip to Germany
        axis: pass
        expect technology Germany: none
    """)


def test_industrial_technology_takes_one_off_every_unit_at_once():
    """ED-TECH-7 (CLA), CLA-TECH-0."""
    play(f"""{RESEARCH}
        ipcs Germany: 100
        dice 6 5
        axis: develop 1
        axis: buy 3 infantry, 1 factory, 1 battleship, 1 spy
        expect ipcs Germany: {95 - 3 * 2 - 14 - 23 - 2}
    """)


@pytest.mark.parametrize(("before", "after"), [(24, 13), (4, 0)])
def test_a_raid_takes_money_with_no_cap(before, after):
    """ED-SBR-1 (CLA), CORE-SBR-2."""
    play(f"""{RAID}
        ipcs Soviet Union: {before}
        dice 6 5
        axis: raid 2 bombers: East Europe > Karelia S.S.R.
        expect ipcs Soviet Union: {after}
        expect damage Karelia S.S.R.: 0
    """)


def test_a_heavy_bomber_raids_with_three_dice_and_a_rocket_adds_its_own():
    """ED-TECH-5 (CLA), ED-TECH-2 (CLA)."""
    play(f"""{RAID}
        technology Germany: heavy bombers, rockets
        dice 2 3 4 5
        axis: raid 1 bomber: East Europe > Karelia S.S.R.; rocket: East Europe > Karelia S.S.R.
        expect ipcs Soviet Union: 10
        expect allies told "Germany has heavy bombers"
    """)


def test_the_raider_does_not_learn_the_treasury():
    """CONTACT-5."""
    twins("axis", RAID + "ipcs Soviet Union: {1|24}\ndice 6\naxis: raid 1 bomber: East Europe > Karelia S.S.R.")


def test_only_a_powers_own_starting_factories_have_no_limit():
    """ED-PLACE-1 (CLA)."""
    play(f"""{PLACING}
        owner Karelia S.S.R.: Germany
        in Karelia S.S.R.: 1 factory
        in Finland Norway: 1 factory
        in reserve: Germany 35 infantry
        refused ED-PLACE-1 axis: place 4 infantry: Karelia S.S.R.
        refused ED-PLACE-1 axis: place 3 infantry: Finland Norway
        axis: place 30 infantry: Germany; place 3 infantry: Karelia S.S.R.; place 2 infantry: Finland Norway
    """)


@pytest.mark.parametrize("ship", ["battleship", "transport", "sub"])
def test_in_open_play_no_ship_is_placed_in_a_hostile_zone(ship):
    """ED-PLACE-2 (CLA)."""
    play(f"""{PLACING}
        rules fog=off
        in Baltic Sea Zone: UK 1 {ship}
        in reserve: Germany 1 sub
        refused ED-PLACE-2 axis: place 1 sub: Baltic Sea Zone
    """)


def test_played_blind_it_fights_there():
    """ED-PLACE-2 (CLA), YARD-2."""
    play(f"""{PLACING}
        in Baltic Sea Zone: UK 1 transport
        in reserve: Germany 1 battleship
        dice 2 6
        axis: place 1 battleship: Baltic Sea Zone
        expect Baltic Sea Zone: Germany 1 battleship
    """)


def test_new_fighters_go_on_land():
    """ED-PLACE-3 (CLA)."""
    play(f"""{PLACING}
        in Baltic Sea Zone: Germany 1 carrier
        in reserve: Germany 1 fighter
        refused ED-PLACE-3 axis: place 1 fighter: Baltic Sea Zone
        axis: place 1 fighter: Germany
    """)


def test_a_fighter_left_at_sea_is_not_saved_by_a_new_carrier():
    """ED-PLACE-3 (CLA)."""
    play(f"""{german("Combat Movement")}
        in Germany: 1 factory
        owner Novosibirsk: Germany
        in Novosibirsk: 1 fighter
        in Baltic Sea Zone: Germany 1 carrier, UK 1 battleship
        in reserve: Germany 1 carrier
        dice 6 1 1
        axis: move 1 fighter: Novosibirsk > Kazakh > Russia > Karelia S.S.R. > Baltic Sea Zone
        axis: lose 1 carrier
        axis: pass
        axis: place 1 carrier: Baltic Sea Zone
        expect Baltic Sea Zone: Germany 1 carrier
    """)


def test_a_territory_has_one_gun_and_what_is_not_placed_is_lost():
    """ED-AA-3 (CLA), ED-PLACE-4 (CLA)."""
    play(f"""{PLACING}
        in reserve: Germany 2 aa guns, 1 tank, Japan 1 tank
        refused ED-AA-3 axis: place 2 aa guns: Germany
        axis: place 1 aa gun: Germany
        expect reserve: Japan 1 tank
        expect axis told "lost: 1 tank, 1 AA gun"
        expect allies told nothing
    """)


RICH_LAND = "India, Karelia S.S.R., Caucasus, Australia, Cuba, East Canada, West US, Persia"
"""Worth 26, to the 57 with which the Axis starts."""


@pytest.mark.parametrize(
    ("axis_takes", "allies_take", "winner"),
    [
        ("", "Germany", "none"),
        ("", "Germany, Japan", "allies"),
        ("Russia", "Germany, Japan", "none"),
        ("Russia", "", "none"),
        ("Russia, United Kingdom", "", "axis"),
        ("Russia, East US", "", "axis"),
        ("Russia, United Kingdom", "Japan", "none"),
        (RICH_LAND, "", "none"),
        (f"{RICH_LAND}, Congo", "", "axis"),
    ],
)
def test_a_side_wins_by_capitals_and_the_axis_also_by_income(axis_takes, allies_take, winner):
    """CLA-WIN-1, CORE-WIN-1."""
    play(f"""
        scenario classic
        turn Japan, Place New Units
        owner {axis_takes}: Japan
        owner {allies_take}: UK
        axis: pass
        expect winner: none
        skip to Soviet Union
        expect winner: {winner}
    """)


def test_a_former_neutral_is_liberated_for_nobody():
    """CLA-NEUT-1, CORE-CAP-2. Nor does it go to a power that frees its own capital."""
    play("""
        scenario classic
        turn Soviet Union, Combat Movement
        owner Russia, Turkey: Germany
        owner Spain: UK
        in Caucasus: 2 infantry
        allies: move 1 infantry: Caucasus > Turkey; move 1 infantry: Caucasus > Russia
        expect owner Turkey: Soviet Union
        expect owner Spain: UK
    """)
