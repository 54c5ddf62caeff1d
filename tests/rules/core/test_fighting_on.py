"""Several rounds for one answer, and the default losses of an attacker."""

import pytest

from tests.kit import final, play, twins

FIVE_AGAINST_THREE = """
    turn Germany, Combat Movement
    in Eastern Europe: 3 infantry, 1 tank, 1 fighter
    in Karelia: 3 infantry
    dice 6 6 6 6 6 6 6 6
    axis: move 3 infantry, 1 tank, 1 fighter: Eastern Europe > Karelia
"""


def offered(case):
    return [option.label for option in final(case).view("axis").question.prompt.options]


def test_the_ready_made_halts_suit_the_force():
    assert offered("""
        turn Germany, Combat Movement
        in Eastern Europe: 7 infantry
        in Karelia: 1 infantry
        dice then 6
        axis: move 7 infantry: Eastern Europe > Karelia
    """) == [
        "Fight on",
        "Fight to the end",
        "Fight until 3 units are left",
        "Fight until 1 land unit is left",
        "Retreat to Eastern Europe",
    ]
    assert offered("""
        turn Germany, Combat Movement
        in sz5: Germany 1 carrier, 1 fighter
        in sz6: UK 1 transport
        dice 6 6 6
        axis: move 1 carrier: sz5 > sz6
    """)[2:] == ["Fight until only planes are left", "Retreat to Sea Zone 5"]


def test_the_attacker_is_asked_again_when_hits_would_bring_it_to_its_halt():
    """CORE-BAT-2, CORE-RET-1. Two rounds take an infantry each unasked, and in the third the player chooses."""
    play(f"""{FIVE_AGAINST_THREE}
        dice 6 6 6 6 6 1 6 6  6 6 6 6 1 6 6  6 6 6 1 6 6
        axis: fight on (until=1, counting=land)
        expect Karelia: 3 infantry, Germany 1 infantry, 1 tank, 1 fighter
        expect axis asked "Choose Casualties"
        axis: lose 1 fighter
        expect axis asked "Fight On?"
        axis: retreat: Eastern Europe
        expect Eastern Europe: 1 infantry, 1 tank
    """)


def test_a_halt_comes_also_where_there_is_no_choice_of_casualties():
    play("""
        turn Germany, Combat Movement
        in Eastern Europe: 4 infantry
        in Karelia: 1 infantry
        dice 6 6 6 6 6  6 6 6 6 1  6 6 6 6  6 6 6 1
        axis: move 4 infantry: Eastern Europe > Karelia
        axis: fight on (until=2)
        expect axis asked "Fight On?"
        expect Karelia: 1 infantry, Germany 2 infantry
    """)


def test_a_battle_that_is_won_first_ends_without_a_halt():
    play(f"""{FIVE_AGAINST_THREE}
        dice 1 1 1 6 6 1 6 6
        axis: fight on (until=2)
        expect Karelia: Germany 2 infantry, 1 tank, 1 fighter
    """)


def test_a_free_hit_brings_no_halt():
    """ED-BB-1."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 destroyer, 1 battleship
        in sz6: UK 1 destroyer
        dice 6 6 6  6 6 1  6 6 1
        axis: move 1 destroyer, 1 battleship: sz5 > sz6
        axis: fight on (until=1)
        axis: lose 1 destroyer
        expect sz6: UK 1 destroyer, Germany 1 battleship
    """)


def test_a_halt_does_not_betray_cargo():
    """KNOW-4. Empty, the transport is first in the order of loss; loaded, the fighter is."""
    twins(
        "allies",
        """
        turn Germany, Combat Movement
        in Germany: 1 fighter
        in sz5: Germany 1 transport {|[1 tank]}
        in sz6: UK 1 destroyer
        dice 6 6  6 6  6 1
        axis: move 1 transport: sz5 > sz6; move 1 fighter: Germany > sz5 > sz6
        axis: fight on (until=0, counting=sea)
        axis: lose 1 fighter
        expect axis asked "Fight On?"
        """,
    )


def test_a_halt_does_not_betray_the_order_of_loss_or_a_way_back():
    """KNOW-4."""
    twins(
        "allies",
        """
        turn Germany, Combat Movement
        in {Eastern Europe|Norway}: 2 infantry
        in Germany: 1 fighter
        in Karelia: 1 infantry
        axis: losses (first={infantry|fighter})
        dice 6 6 6 6  6 6 6 6  6 6 6 1
        axis: move 2 infantry: {Eastern Europe|Norway} > Karelia; move 1 fighter: Germany > sz5 > Karelia
        axis: fight on (until=1, counting=land)
        axis: lose 1 infantry
        expect axis asked "Fight On?"
        """,
    )


@pytest.mark.parametrize(
    ("target", "standing", "left"),
    [
        ("Russia", "submerging", "Germany 1 tank"),
        ("Archangel", "submerging", "Germany 1 fighter"),
        ("Russia", "losses (first=infantry)", "Germany 1 fighter"),
    ],
)
def test_by_default_an_attack_on_a_capital_keeps_a_land_unit_to_take_it(target, standing, left):
    """REACT-2, CORE-CAP-1."""
    play(f"""
        turn Germany, Combat Movement
        in West Russia: 1 infantry, 1 tank, 1 fighter
        in {target}: 2 infantry
        axis: {standing}
        dice 1 1 6 1 1
        axis: move 1 infantry, 1 tank, 1 fighter: West Russia > {target}
        axis: pass
        expect {target}: {left}
    """)
