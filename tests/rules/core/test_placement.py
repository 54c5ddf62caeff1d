"""Placing new units."""

from tests.kit import play


def test_units_go_at_an_own_factory_and_ships_beside_one():
    """CORE-PLACE-1."""
    play("""
        turn UK, Place New Units
        in United Kingdom: 1 factory
        in Russia: 1 factory
        in reserve: UK 1 infantry, 1 destroyer, 1 bomber
        refused CORE-PLACE-1 allies: place 1 infantry: India
        refused CORE-PLACE-1 allies: place 1 infantry: Russia
        refused CORE-PLACE-1 allies: place 1 infantry: sz2
        refused CORE-PLACE-1 allies: place 1 bomber: sz2
        refused CORE-PLACE-1 allies: place 1 destroyer: United Kingdom
        refused CORE-PLACE-1 allies: place 1 destroyer: sz1
        allies: place 1 infantry, 1 bomber: United Kingdom; place 1 destroyer: sz2
        expect United Kingdom: 1 factory, 1 infantry, 1 bomber
        expect sz2: UK 1 destroyer
    """)


def test_a_captured_factory_works_from_the_next_turn():
    """CORE-PLACE-1, ED-PLACE-4 (REV). What was not placed is kept."""
    play("""
        turn Germany, Combat Movement
        in Ukraine: 1 infantry
        in Caucasus: 1 factory
        in reserve: Germany 1 tank, 1 transport
        axis: move 1 infantry: Ukraine > Caucasus
        skip to Place New Units
        refused CORE-PLACE-1 axis: place 1 tank: Caucasus
        refused CORE-PLACE-1 axis: place 1 transport: sz16
        skip to Germany, Place New Units
        axis: place 1 tank: Caucasus; place 1 transport: sz16
        expect Caucasus: 1 infantry, 1 factory, 1 tank
    """)


def test_a_factory_that_reverts_to_an_ally_is_lost_for_that_turn_too():
    """CORE-PLACE-1, CORE-CAP-2."""
    play("""
        turn UK, Combat Movement
        owner Russia: Germany
        owner Caucasus: UK
        in Caucasus: 1 factory, 1 infantry
        in reserve: UK 1 tank
        allies: move 1 infantry: Caucasus > Russia
        skip to Place New Units
        refused CORE-PLACE-1 allies: place 1 tank: Caucasus
    """)


def test_a_new_factory_works_from_the_next_turn():
    """CORE-PLACE-1, CORE-PLACE-2."""
    play("""
        turn Germany, Place New Units
        in reserve: Germany 1 factory, 1 infantry
        refused CORE-PLACE-1 axis: place 1 factory: Libya; place 1 infantry: Libya
        axis: place 1 factory: Libya
        skip to Germany, Place New Units
        axis: place 1 infantry: Libya
        expect Libya: 1 factory, 1 infantry
    """)


def test_a_factory_builds_as_many_units_as_its_land_is_worth():
    """CORE-PLACE-1, ED-PLACE-1 (REV). Ships and guns count. Caucasus is worth 4."""
    play("""
        turn Soviet Union, Place New Units
        in Caucasus: 1 factory
        in reserve: Soviet Union 3 infantry, 1 aa gun, 1 transport
        refused ED-PLACE-1 allies: place 3 infantry, 1 aa gun: Caucasus; place 1 transport: sz16
        refused ED-PLACE-1 allies: place 1 transport: sz16; place 3 infantry, 1 aa gun: Caucasus
        allies: place 2 infantry, 1 aa gun: Caucasus; place 1 transport: sz16
        expect reserve: Soviet Union 1 infantry
    """)


def test_two_factories_may_share_a_sea_zone():
    """CORE-PLACE-1, ED-PLACE-1 (REV). Libya builds 1 and Southern Europe 6."""
    play("""
        turn Germany, Place New Units
        in Libya: 1 factory
        in Southern Europe: 1 factory
        in reserve: Germany 8 transports
        refused ED-PLACE-1 axis: place 8 transports: sz14
        refused ED-PLACE-1 axis: place 2 transports: sz14 (factory=Libya)
        axis: place 7 transports: sz14
        expect sz14: Germany 7 transports
    """)


def test_where_a_new_factory_may_go():
    """CORE-PLACE-2."""
    play("""
        turn Japan, Combat Movement
        in Japan: 1 factory
        in Manchuria: 1 infantry
        in reserve: Japan 2 factories
        axis: move 1 infantry: Manchuria > China
        skip to Place New Units
        refused CORE-PLACE-2 axis: place 1 factory: China
        refused CORE-PLACE-2 axis: place 1 factory: Wake Island
        refused CORE-PLACE-2 axis: place 1 factory: Japan
        refused CORE-PLACE-2 axis: place 1 factory: Libya
        refused CORE-PLACE-2 axis: place 1 factory: India
        refused CORE-PLACE-1 axis: place 1 factory: sz60
        refused CORE-PLACE-2 axis: place 2 factories: Okinawa
        axis: place 1 factory: Okinawa; place 1 factory: Manchuria
        expect Okinawa: 1 factory
    """)


def test_ships_may_be_placed_beside_an_enemy_fleet():
    """ED-PLACE-2 (REV). YARD-1 replaces the truce: they fight at once, attacking at 1."""
    play("""
        turn Germany, Place New Units
        in Germany: 1 factory
        in sz5: UK 1 transport
        in reserve: Germany 1 destroyer
        dice 2 6  1 6
        axis: place 1 destroyer: sz5
        expect sz5: Germany 1 destroyer
    """)


def test_new_fighters_go_on_own_carriers_new_or_old():
    """ED-PLACE-3 (REV), REV-LHTR-7."""
    play("""
        turn UK, Place New Units
        in United Kingdom: 1 factory
        in sz2: UK 1 carrier [US 1 fighter]
        in sz3: US 1 carrier
        in sz1: UK 1 carrier
        in reserve: UK 1 carrier, 3 fighters
        refused ED-PLACE-3 allies: place 1 fighter: sz8
        refused ED-PLACE-3 allies: place 1 fighter: sz3
        refused ED-PLACE-3 allies: place 2 fighters: sz2
        refused CORE-PLACE-1 allies: place 1 fighter: sz1
        allies: place 1 fighter: sz2; place 1 carrier: sz8; place 2 fighters: sz8
        expect sz2: UK 1 carrier, 1 fighter, US 1 fighter
        expect sz8: UK 1 carrier, 2 fighters
    """)


def test_an_old_fighter_may_wait_at_sea_for_a_new_carrier_but_not_hop_on_from_land():
    """ED-PLACE-3 (REV), REV-LHTR-7, CASE-17."""
    play("""
        turn UK, Non-Combat Movement
        in United Kingdom: 1 factory, 1 fighter
        in Russia: UK 1 fighter
        in reserve: UK 1 carrier, 2 fighters
        allies: move 1 fighter: United Kingdom > sz8; move 1 fighter: Russia > Archangel > sz4 > sz3 > United Kingdom
        refused ED-PLACE-3 allies: place 1 carrier: sz8; place 2 fighters: sz8
        allies: place 1 carrier: sz8
        expect sz8: UK 1 carrier, 1 fighter
        expect United Kingdom: 1 factory, 1 fighter
    """)
