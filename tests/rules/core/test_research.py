"""Developing weapons, and what each does. Rockets are in test_raids.py."""

import pytest

from blindplay.engine.errors import Malformed
from tests.kit import play

NUMBERS = {
    "jet fighters": 1,
    "rockets": 2,
    "super subs": 3,
    "long range": 4,
    "combined bombardment": 5,
    "heavy bombers": 6,
}


@pytest.mark.parametrize(("technology", "number"), NUMBERS.items())
def test_only_its_own_number_wins_a_technology(technology, number):
    """REV-TECH-0; ED-TECH-1, ED-TECH-2, ED-TECH-3, ED-TECH-4, ED-TECH-5, ED-TECH-6 (REV). Failed dice are gone."""
    others = " ".join(str(face) for face in range(1, 7) if face != number)
    play(f"""
        turn Germany
        dice {others}
        axis: research 5 {technology}
        expect ipcs Germany: 15
        skip to Germany
        expect technology Germany: none
        dice {number} {others[0]}
        axis: research 2 {technology}
        expect ipcs Germany: 45
        skip to Germany
        expect technology Germany: {technology}
        expect technology Japan: none
    """)


def test_research_is_paid_in_advance_for_one_new_technology_a_turn():
    """REV-TECH-0."""
    play("""
        turn Germany
        technology Germany: super subs
        refused REV-TECH-0 axis: research 9 rockets
        refused REV-TECH-0 axis: research 1 rockets; research 1 jet fighters
        refused REV-TECH-0 axis: research 1 super subs
        dice 2 2 2 2 2 2 2 2
        axis: research 8 rockets
        expect ipcs Germany: 0
        skip to United Kingdom
        expect technology Germany: super subs, rockets
    """)


def test_a_technology_starts_at_the_end_of_the_turn():
    """REV-LHTR-1."""
    play("""
        turn Germany
        in Western Europe: 1 fighter
        dice 4
        axis: research 1 long range
        skip to Non-Combat Movement
        refused CORE-AIR-1 axis: move 1 fighter: Western Europe > Germany > Balkans > Ukraine > Belorussia > West Russia
        skip to United Kingdom
        expect technology Germany: long range
    """)


@pytest.mark.parametrize(("die", "left"), [(5, 1), (6, 2)])
def test_jets_defend_at_5(die, left):
    """ED-TECH-1 (REV)."""
    play(f"""
        turn Germany, Combat Movement
        technology Soviet Union: jet fighters
        in Eastern Europe: 2 infantry
        in Karelia: 1 fighter
        dice 6 6 {die}
        axis: move 2 infantry: Eastern Europe > Karelia
        expect Karelia: 1 fighter, Germany {left} infantry
    """)


def test_jets_still_face_aa_fire_and_attack_at_3():
    """ED-TECH-1 (REV)."""
    play("""
        turn Germany, Combat Movement
        technology Germany: jet fighters
        in Eastern Europe: 1 fighter
        in Karelia: 1 infantry, 1 aa gun
        dice 6  4 6
        axis: move 1 fighter: Eastern Europe > Karelia
        expect Karelia: 1 infantry, 1 aa gun, Germany 1 fighter
    """)


def test_super_subs_attack_and_defend_at_3():
    """ED-TECH-3 (REV), REV-LHTR-6. Each side rolls a 3 and a 4."""
    play("""
        turn Germany, Combat Movement
        technology Germany: super subs
        technology UK: super subs
        in sz6: Germany 2 subs, UK 2 subs, 1 carrier
        dice 3 4  3 4  6
        axis: attack 2 subs: sz6
        axis: lose 1 sub
        expect sz6: Germany 1 sub, UK 1 sub, 1 carrier
    """)


@pytest.mark.parametrize(("plane", "reach"), [("fighter", 6), ("bomber", 8)])
def test_long_range(plane, reach):
    """ED-TECH-4 (REV)."""
    way = ["Germany", "Balkans"] * 5
    play(f"""
        turn Germany, Non-Combat Movement
        technology Germany: long range
        in Germany: 1 {plane}
        refused CORE-AIR-1 axis: move 1 {plane}: {" > ".join(way[: reach + 2])}
        axis: move 1 {plane}: {" > ".join(way[: reach + 1])}
    """)


@pytest.mark.parametrize(("dice", "left"), [("4 5", 2), ("5 4", 2), ("1 1", 2), ("5 5", 3)])
def test_a_heavy_bomber_keeps_the_better_of_two_dice(dice, left):
    """ED-TECH-5 (REV), REV-LHTR-5."""
    play(f"""
        turn Germany, Combat Movement
        technology Germany: heavy bombers
        in Eastern Europe: 1 bomber
        in Karelia: 3 infantry
        dice {dice}  6 6 6
        axis: move 1 bomber: Eastern Europe > Karelia
        expect Karelia: {left} infantry, Germany 1 bomber
    """)


def test_a_heavy_bomber_rolls_two_dice_in_defence_too():
    """ED-TECH-5 (REV)."""
    play("""
        turn Germany, Combat Movement
        technology Soviet Union: heavy bombers
        in Eastern Europe: 1 infantry
        in Karelia: 1 bomber
        dice 6  6 1
        axis: move 1 infantry: Eastern Europe > Karelia
        expect Karelia: 1 bomber
    """)


def test_a_heavy_bomber_raids_with_the_better_die_plus_1():
    """ED-TECH-5 (REV), REV-LHTR-5. That is 3 + 1 and 2 + 1."""
    play("""
        turn Germany, Combat Movement
        technology Germany: heavy bombers
        in West Russia: 2 bombers
        in Russia: 1 factory
        dice 3 2  1 2
        axis: raid 2 bombers: West Russia > Russia
        expect ipcs Soviet Union: 17
    """)


def test_with_combined_bombardment_destroyers_bombard_at_3():
    """ED-TECH-6 (REV)."""
    play("""
        turn Germany, Combat Movement
        technology Germany: combined bombardment
        in sz5: Germany 2 destroyers, 1 transport [1 infantry]
        in Karelia: 2 infantry
        dice 3 4  6 6
        axis: unload 1 infantry: sz5 > Karelia
        expect Karelia: 1 infantry, Germany 1 infantry
    """)


def test_revised_has_no_industrial_technology():
    """ED-TECH-7 (REV)."""
    with pytest.raises(Malformed, match="no technology 'industrial'"):
        play("""
            turn Germany
            axis: research 1 industrial
        """)
