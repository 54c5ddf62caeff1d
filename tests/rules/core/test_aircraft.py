"""Range and landing."""

from tests.kit import play


def test_leaving_an_island_costs_a_move():
    """CORE-AIR-1."""
    play("""
        turn Japan, Non-Combat Movement
        in Okinawa: 1 fighter
        refused CORE-AIR-1 axis: move 1 fighter: Okinawa > sz58 > sz50 > sz47 > sz37 > East Indies
        axis: move 1 fighter: Okinawa > sz58 > sz50 > sz47 > New Guinea
        expect New Guinea: 1 fighter
    """)


def test_planes_land_in_the_non_combat_move_with_what_range_is_left():
    """CORE-AIR-1, CORE-AIR-2, REV-LHTR-3."""
    play("""
        turn Germany, Combat Movement
        in Germany: 1 fighter
        in Karelia: 1 infantry
        dice 1 6
        axis: move 1 fighter: Germany > Eastern Europe > Karelia
        expect axis asked "Non-Combat Movement"
        expect Karelia: Germany 1 fighter
        refused CORE-AIR-1 axis: move 1 fighter: Karelia > Eastern Europe > Germany > Western Europe
        axis: move 1 fighter: Karelia > Eastern Europe > Germany
        expect Germany: 1 fighter
    """)


def test_enemy_units_never_block_a_flight():
    """CORE-AIR-1."""
    play("""
        turn Germany, Combat Movement
        in Norway: 1 bomber
        in sz3: UK 1 battleship
        in United Kingdom: 1 fighter, 1 infantry
        axis: move 1 bomber: Norway > sz3 > United Kingdom > sz8
        axis: move 1 bomber: sz8 > United Kingdom > sz3 > Norway
        expect Norway: 1 bomber
    """)


def test_land_taken_this_turn_is_no_landing_place():
    """CORE-AIR-2, CASE-16. Neither for the bomber that fought there nor for a fighter that flies in afterwards."""
    play("""
        turn Germany, Combat Movement
        in Eastern Europe: 1 infantry, 1 bomber, 1 fighter
        axis: move 1 infantry, 1 bomber: Eastern Europe > Karelia
        expect owner Karelia: Germany
        refused CORE-AIR-4 axis: pass
        refused CORE-AIR-2 axis: move 1 bomber: Karelia > Norway; move 1 fighter: Eastern Europe > Karelia
        axis: move 1 bomber: Karelia > Norway
        expect Norway: 1 bomber
    """)


def test_a_plane_lands_on_an_allys_land_but_not_on_the_enemys_or_at_sea():
    """CORE-AIR-2."""
    play("""
        turn UK, Non-Combat Movement
        in United Kingdom: 1 fighter
        refused CORE-AIR-2 allies: move 1 fighter: United Kingdom > sz3 > Norway
        refused CORE-AIR-4 allies: move 1 fighter: United Kingdom > sz3
        allies: move 1 fighter: United Kingdom > sz3 > sz4 > Archangel > Russia
        skip to Japan
        expect Russia: UK 1 fighter
    """)


def test_an_attack_with_no_way_home_is_illegal():
    """CORE-AIR-3. The land under attack does not count, even if it is sure to fall."""
    play("""
        turn Germany, Combat Movement
        in Western Europe: 1 fighter
        in Eastern Europe: 1 infantry
        refused CORE-AIR-3 axis: move 1 fighter: Western Europe > sz7 > sz8 > sz1
        refused CORE-AIR-3 axis: move 1 infantry: Eastern Europe > Karelia; \
            move 1 fighter: Western Europe > Germany > Balkans > Eastern Europe > Karelia
    """)


def test_the_landing_plan_must_hold_all_planes_together():
    """CORE-AIR-3, CASE-14. Eight fighters attack with room for six, and may not count on losing two."""
    play("""
        turn Japan, Combat Movement
        in Japan: 8 fighters
        in sz57: Japan 3 carriers
        refused CORE-AIR-3 axis: move 8 fighters: Japan > sz60 > sz57 > sz56
        refused CORE-AIR-3 axis: move 7 fighters: Japan > sz60 > sz57 > sz56
        axis: move 6 fighters: Japan > sz60 > sz57 > sz56
        axis: move 6 fighters: sz56 > sz57
        expect sz57: Japan 3 carriers, 6 fighters
    """)


def test_the_landing_plan_may_count_on_a_carrier_that_comes_afterwards():
    """CORE-AIR-3, CORE-AIR-4. The carrier then has to come."""
    play("""
        turn Japan, Combat Movement
        in Japan: 1 fighter
        in sz57: Japan 1 carrier
        axis: move 1 fighter: Japan > sz60 > sz57 > sz56 > sz55
        refused CORE-AIR-4 axis: pass
        refused CORE-AIR-4 axis: move 1 carrier: sz57 > sz60
        axis: move 1 carrier: sz57 > sz56 > sz55
        skip to United States
        expect sz55: Japan 1 carrier, 1 fighter
    """)


def test_one_carrier_cannot_be_promised_to_two_places():
    """CORE-AIR-3."""
    play("""
        turn Japan, Combat Movement
        in Japan: 2 fighters
        in sz57: Japan 1 carrier
        refused CORE-AIR-3 axis: move 1 fighter: Japan > sz60 > sz57 > sz56 > sz55; \
            move 1 fighter: Japan > sz60 > sz57 > sz52 > sz53
    """)


def test_the_landing_plan_may_count_on_a_carrier_just_bought():
    """CORE-AIR-3, CORE-AIR-4, ED-PLACE-3 (REV). The carrier then has to be placed there."""
    play("""
        turn Japan, Combat Movement
        in Japan: 1 factory
        in East Indies: 1 fighter
        in reserve: Japan 1 carrier
        axis: move 1 fighter: East Indies > sz37 > sz36 > sz59 > sz61
        axis: pass
        refused CORE-AIR-4 axis: pass
        refused CORE-AIR-4 axis: place 1 carrier: sz60
        axis: place 1 carrier: sz61
        expect sz61: Japan 1 carrier, 1 fighter
    """)


def test_the_landing_plan_may_not_count_on_a_retreat():
    """CORE-AIR-3, CASE-15. The carrier attacks Sea Zone 63, and only by retreating would be back in Sea Zone 56."""
    play("""
        turn Japan, Combat Movement
        in Caroline Islands: 1 fighter
        in sz56: Japan 1 carrier
        in sz63: US 1 destroyer
        refused CORE-AIR-3 axis: move 1 carrier: sz56 > sz63; \
            move 1 fighter: Caroline Islands > sz50 > sz51 > sz57 > sz56
    """)


def test_a_plane_with_nowhere_to_land_is_lost():
    """CORE-AIR-2, CORE-AIR-3. The plan assumed that the carrier would win its battle."""
    play("""
        turn Japan, Combat Movement
        in Japan: 1 fighter
        in sz57: Japan 1 carrier
        in sz56: US 1 destroyer
        dice 1 6 1
        axis: move 1 carrier: sz57 > sz56; move 1 fighter: Japan > sz60 > sz57 > sz56
        axis: lose 1 carrier
        skip to United States
        expect sz56: nothing
    """)


def test_as_many_planes_as_possible_must_land():
    """CORE-AIR-4. One carrier is left for three fighters: it must go to the two, not to the one."""
    play("""
        turn Japan, Combat Movement
        in Japan: 3 fighters
        in sz57: Japan 2 carriers
        in sz55: US 1 destroyer
        dice 1 6 1
        axis: move 1 carrier: sz57 > sz56 > sz55; move 1 fighter: Japan > sz60 > sz57 > sz56 > sz55; \
            move 2 fighters: Japan > sz60 > sz57 > sz52 > sz53
        axis: lose 1 carrier
        refused CORE-AIR-4 axis: move 1 carrier: sz57 > sz56 > sz55
        axis: move 1 carrier: sz57 > sz52 > sz53
        skip to United States
        expect sz53: Japan 1 carrier, 2 fighters
        expect sz55: nothing
    """)
