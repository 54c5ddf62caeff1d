"""Breaking off an attack. Retreat from a beach is in test_landings.py."""

from tests.kit import play


def test_only_the_attacker_retreats_and_only_after_a_full_round():
    """CORE-RET-1."""
    play("""
        rules blind.casualties=ask
        turn Germany, Combat Movement
        in Eastern Europe: 1 infantry, 1 tank
        in Karelia: 1 infantry, 1 tank
        dice 1 6
        axis: move 1 infantry, 1 tank: Eastern Europe > Karelia
        refused TURN-1 allies: retreat: Archangel
        dice 1 6
        allies: lose 1 infantry
        refused TURN-1 axis: retreat: Eastern Europe
        axis: lose 1 infantry
        refused stale allies: retreat: Archangel
        axis: retreat: Eastern Europe
        expect Eastern Europe: 1 tank
        expect Karelia: 1 tank
    """)


def test_there_is_no_retreat_from_a_battle_that_is_won():
    """CORE-RET-1."""
    play("""
        turn Germany, Combat Movement
        in Eastern Europe: 1 tank
        in Karelia: 1 infantry
        dice 1 6
        axis: move 1 tank: Eastern Europe > Karelia
        refused TURN-1 axis: retreat: Eastern Europe
        expect Karelia: Germany 1 tank
    """)


def test_land_units_go_back_together_to_where_one_of_them_came_from():
    """CORE-RET-2, CORE-MOVE-2. Where only a plane came from does not count, and the plane lands as usual."""
    play("""
        turn Germany, Combat Movement
        in Germany: 1 tank
        in Norway: 1 infantry
        in Belorussia: 1 fighter
        in Karelia: 1 infantry
        dice 6 6 6 6
        axis: move 1 tank: Germany > Eastern Europe > Karelia; move 1 infantry: Norway > Karelia; \
            move 1 fighter: Belorussia > Karelia
        refused CORE-RET-2 axis: retreat: Germany
        refused CORE-RET-2 axis: retreat: West Russia
        refused CORE-RET-2 axis: retreat: Belorussia
        axis: retreat: Eastern Europe
        expect Eastern Europe: 1 tank, 1 infantry
        refused CORE-MOVE-2 axis: move 1 infantry: Eastern Europe > Germany
        axis: move 1 fighter: Karelia > West Russia
        expect Karelia: 1 infantry
    """)


def test_a_way_back_stays_open_when_the_unit_that_came_by_it_is_lost():
    """CORE-RET-2."""
    play("""
        turn Germany, Combat Movement
        in Eastern Europe: 1 tank
        in Norway: 1 infantry
        in Karelia: 1 infantry
        dice 6 6 1
        axis: move 1 tank: Eastern Europe > Karelia; move 1 infantry: Norway > Karelia
        axis: lose 1 infantry
        axis: retreat: Norway
        expect Norway: 1 tank
    """)


def test_land_just_blitzed_is_a_way_back():
    """CORE-RET-2."""
    play("""
        turn Germany, Combat Movement
        in Eastern Europe: 1 tank
        in Archangel: 1 infantry
        dice 6 6
        axis: move 1 tank: Eastern Europe > Karelia > Archangel
        axis: retreat: Karelia
        expect Karelia: Germany 1 tank
    """)


def test_ships_go_back_together_with_what_they_carry():
    """CORE-RET-2, CORE-CV-2."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 transport [1 tank]
        in sz12: Germany 1 carrier [Japan 1 fighter]
        in sz6: UK 1 transport
        dice 6 6
        axis: move 1 transport: sz5 > sz6; move 1 carrier: sz12 > sz7 > sz6
        refused CORE-RET-2 axis: retreat: sz12
        refused CORE-RET-2 axis: retreat: sz3
        axis: retreat: sz7
        expect sz7: Germany 1 transport [1 tank], 1 carrier [Japan 1 fighter]
    """)


def test_a_sea_zone_fought_over_this_turn_is_no_way_back():
    """CORE-RET-2."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 2 destroyers, UK 1 transport
        in sz6: UK 1 transport
        axis: move 1 destroyer: sz5 > sz6; attack 1 destroyer: sz5
        dice 1 6  6 6
        axis: fight: sz5
        refused CORE-RET-2 axis: retreat: sz5
    """)


def test_planes_alone_may_break_off():
    """CORE-RET-2."""
    play("""
        turn Germany, Combat Movement
        in Norway: 1 fighter
        in sz6: UK 1 transport
        dice 6 6
        axis: move 1 fighter: Norway > sz6
        axis: retreat
        axis: move 1 fighter: sz6 > Western Europe
        expect sz6: UK 1 transport
        expect Western Europe: 1 fighter
    """)


def test_a_sea_zone_where_a_fight_is_still_to_come_is_no_way_back():
    """CORE-RET-2, CORE-BAT-1. Both zones serve one landing, and a sub has ambushed the ship in the second."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 transport [1 tank]
        in sz6: Germany 1 transport [1 infantry], UK 1 sub
        in sz3: UK 1 destroyer
        allies: subs (stance=attack)
        dice 6
        axis: move 1 transport: sz6 > sz3; unload 1 infantry: sz3 > United Kingdom; move 1 transport: sz5 > sz6; \
            unload 1 tank: sz6 > United Kingdom
        axis: fight
        refused CORE-RET-2 axis: retreat: sz6
    """)


def test_planes_may_break_off_as_the_last_ships_submerge():
    """CORE-RET-2, CORE-SUB-4. The sub began in the zone, so it has no way back."""
    play("""
        turn Germany, Combat Movement
        in Norway: 1 fighter
        in sz6: Germany 1 sub, UK 1 carrier
        dice 6 6 6
        axis: attack 1 sub: sz6; move 1 fighter: Norway > sz6
        axis: retreat
        expect sz6: Germany 1 sub, 1 fighter, UK 1 carrier
        expect axis asked "Non-Combat Movement"
    """)


def test_planes_do_not_leave_ships_that_must_fight_on():
    """CORE-RET-2."""
    play("""
        turn Germany, Combat Movement
        in Norway: 1 fighter
        in sz6: Germany 1 sub, UK 1 destroyer
        dice 6 6 6
        axis: attack 1 sub: sz6; move 1 fighter: Norway > sz6
        refused CORE-RET-2 axis: retreat
    """)


def test_a_zone_with_a_known_enemy_fleet_is_no_way_back():
    """CORE-RET-2, CONTACT-6. The transport that stayed behind knows that the enemy is there."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 destroyer, 1 transport, UK 1 transport
        in sz6: UK 1 transport
        dice 6 6
        axis: move 1 destroyer: sz5 > sz6
        refused CORE-RET-2 axis: retreat: sz5
    """)


def test_a_zone_that_planes_are_yet_to_attack_is_no_way_back():
    """CORE-RET-2, CORE-BAT-1. Retreating there would reinforce them."""
    play("""
        turn Germany, Combat Movement
        in Norway: 1 fighter
        in sz5: Germany 1 destroyer, UK 1 transport
        in sz6: UK 1 transport
        axis: move 1 destroyer: sz5 > sz6; move 1 fighter: Norway > sz5
        dice 6 6
        axis: fight: sz6
        refused CORE-RET-2 axis: retreat: sz5
    """)


def test_a_transport_that_retreated_lands_an_ally_in_a_later_turn():
    """CORE-TRN-3, CORE-TRN-4."""
    play("""
        turn UK, Combat Movement
        in sz7: UK 1 transport [US 1 infantry], 1 destroyer
        in sz6: Germany 1 destroyer
        dice 6 6
        allies: move 1 transport, 1 destroyer: sz7 > sz6
        allies: retreat: sz7
        skip to United States, Combat Movement
        allies: unload US 1 infantry: sz7 > Western Europe
        expect owner Western Europe: United States
    """)
