"""AA fire in the combat phase."""

import pytest

from tests.kit import play


@pytest.mark.parametrize(("dice", "left"), [("1 2  6 6", 1), ("2 2  6 6 6", 2)])
def test_one_gun_fires_once_at_each_plane_and_hits_on_1(dice, left):
    """CORE-AA-1, CORE-BAT-2. A plane that is hit never fires, and the gun is silent in the second round."""
    play(f"""
        turn Germany, Combat Movement
        in Eastern Europe: 2 fighters
        in Karelia: 1 infantry, 2 aa guns
        dice {dice}
        axis: move 2 fighters: Eastern Europe > Karelia
        {"axis: lose 1 fighter" * (left == 1)}
        expect Karelia: 1 infantry, 2 aa guns, Germany {left} fighters
        dice {"6 " * left} 6
        axis: fight on
    """)


def test_fighters_and_bombers_are_rolled_for_separately():
    """ED-AA-2 (REV), CASE-20. The fourth die is the bomber's, and no fighter can take its hit."""
    play("""
        turn Germany, Combat Movement
        in Eastern Europe: 3 fighters, 1 bomber
        in Karelia: 1 infantry, 1 aa gun
        dice 6 6 6 1  6 6 6 6
        axis: move 3 fighters, 1 bomber: Eastern Europe > Karelia
        expect Karelia: 1 infantry, 1 aa gun, Germany 3 fighters
    """)


def test_the_owner_picks_the_loss_within_the_type():
    """ED-AA-2 (REV). It keeps the fighter with less range, which its order of loss would give up."""
    play("""
        turn Germany, Combat Movement
        in Eastern Europe: 1 fighter, 1 bomber
        in Western Europe: 1 fighter
        in Karelia: 1 infantry, 1 aa gun
        dice 1 6
        axis: move 1 fighter, 1 bomber: Eastern Europe > Karelia; move 1 fighter: Western Europe > sz5 > Karelia
        refused CORE-BAT-3 axis: lose 1 bomber
        dice 6  1 6 6
        axis: lose 1 fighter#2
        refused CORE-AIR-1 axis: move 1 fighter: Karelia > Eastern Europe > Germany > Southern Europe
    """)


def test_a_lone_gun_fires_at_planes_that_attack_it():
    """CORE-AA-1, CORE-CAP-1."""
    play("""
        turn Germany, Combat Movement
        in Eastern Europe: 1 infantry, 1 fighter
        in Karelia: 1 aa gun
        dice 1
        axis: move 1 infantry, 1 fighter: Eastern Europe > Karelia
        expect Karelia: Germany 1 infantry, 1 aa gun
    """)


def test_a_gun_fires_at_planes_that_cross_it_in_the_combat_move():
    """ED-AA-1 (REV), CORE-AA-1, REV-LHTR-2. The dice fall in the combat phase."""
    verdict = play("""
        turn Germany, Combat Movement
        in Eastern Europe: 2 fighters
        in Karelia: 2 aa guns
        in Archangel: 1 infantry
        dice 1 2  6 6
        axis: move 2 fighters: Eastern Europe > Karelia > Archangel
        expect Archangel: 1 infantry, Germany 1 fighter
    """)
    assert {event.phase for event in verdict.happenings[-1].events if event.kind == "roll"} == {"Combat"}


def test_no_gun_fires_on_the_way_home_or_at_any_non_combat_flight():
    """ED-AA-1 (REV), REV-LHTR-2."""
    play("""
        turn Germany, Combat Movement
        in West Russia: 1 fighter, 1 bomber
        in Karelia: 1 aa gun
        axis: move 1 fighter: West Russia > Archangel
        axis: move 1 fighter: Archangel > Karelia > Norway; move 1 bomber: West Russia > Karelia > Norway
        expect Norway: 1 fighter, 1 bomber
    """)


def test_an_allys_gun_holds_its_fire():
    """CORE-AA-1."""
    play("""
        turn Germany, Combat Movement
        in Germany: 1 fighter
        in Eastern Europe: Japan 1 aa gun
        axis: move 1 fighter: Germany > Eastern Europe > Karelia
        expect Karelia: Germany 1 fighter
    """)
