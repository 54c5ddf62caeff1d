"""Taking land, liberating it, and capitals."""

from tests.kit import play


def test_planes_take_nothing():
    """CORE-CAP-1."""
    play("""
        turn Germany, Combat Movement
        in Eastern Europe: 1 infantry, 1 fighter
        in Karelia: 1 infantry, 1 factory
        dice 6 1 1
        axis: move 1 infantry, 1 fighter: Eastern Europe > Karelia
        axis: lose 1 infantry
        expect owner Karelia: Soviet Union
        expect Karelia: 1 factory, Germany 1 fighter
    """)


def test_the_factory_and_every_enemy_gun_pass_to_the_taker():
    """CORE-CAP-1."""
    play("""
        turn Germany, Combat Movement
        in Ukraine: 1 infantry
        in Caucasus: 1 factory, 1 aa gun, UK 1 aa gun
        axis: move 1 infantry: Ukraine > Caucasus
        expect Caucasus: Germany 1 infantry, 1 factory, 2 aa guns
    """)


def test_an_allys_land_is_liberated_with_its_factory_and_guns():
    """CORE-CAP-1, CORE-CAP-2. It pays the ally, not the liberator."""
    play("""
        turn UK, Combat Movement
        owner Caucasus: Germany
        in Persia: 1 infantry
        in Caucasus: 1 factory, 1 aa gun
        allies: move 1 infantry: Persia > Caucasus
        expect owner Caucasus: Soviet Union
        expect Caucasus: 1 factory, 1 aa gun, UK 1 infantry
        skip to Japan
        expect ipcs UK: 60
    """)


def test_enemy_land_goes_to_whoever_takes_it_last():
    """CORE-CAP-2. Only the original owner is liberated for."""
    play("""
        turn Germany, Combat Movement
        owner Norway: Soviet Union
        in Eastern Europe: 1 tank
        in sz3: UK 1 transport [1 infantry]
        axis: move 1 tank: Eastern Europe > Karelia > Norway
        skip to UK, Combat Movement
        dice 1 6
        allies: unload 1 infantry: sz3 > Norway
        expect owner Norway: UK
    """)


def test_while_an_allys_capital_is_held_the_taker_keeps_its_land():
    """CORE-CAP-2. It collects for it and builds there."""
    play("""
        turn UK, Combat Movement
        owner Russia, Caucasus: Germany
        in Persia: 1 infantry
        in Caucasus: 1 factory
        in reserve: UK 1 tank
        allies: move 1 infantry: Persia > Caucasus
        expect owner Caucasus: UK
        skip to Japan
        expect ipcs UK: 64
        skip to UK, Place New Units
        allies: place 1 tank: Caucasus
        expect Caucasus: UK 1 factory, 1 infantry, 1 tank
    """)


def test_freeing_a_capital_returns_its_land_at_once_but_no_money():
    """CORE-CAP-2, CORE-CAP-3, CORE-CAP-4. Land that the enemy still holds, or that was the enemy's, does not revert."""
    play("""
        turn UK, Combat Movement
        owner Russia, Archangel: Germany
        owner Caucasus, Ukraine: UK
        owner Yakut: US
        ipcs Soviet Union: 0
        in Caucasus: 1 factory, 1 aa gun, 2 infantry

        allies: move 1 infantry: Caucasus > Russia
        expect owner Russia: Soviet Union
        expect owner Caucasus: Soviet Union
        expect Caucasus: Soviet Union 1 factory, UK 1 infantry, 1 aa gun
        expect owner Yakut: Soviet Union
        expect allies told "Caucasus has gone back to Soviet Union"
        expect owner Ukraine: UK
        expect owner Archangel: Germany
        expect ipcs Soviet Union: 0
        expect ipcs UK: 30
        expect ipcs Germany: 40
    """)


def test_a_power_that_frees_its_own_capital_collects_that_turn():
    """CORE-CAP-2, CORE-CAP-3, CORE-INC-1."""
    play("""
        turn Soviet Union, Combat Movement
        owner Russia: Germany
        owner Caucasus: UK
        ipcs Soviet Union: 0
        in Archangel: 1 infantry
        allies: move 1 infantry: Archangel > Russia
        skip to Germany
        expect ipcs Soviet Union: 24
    """)


def test_taking_a_capital_seizes_its_money_and_no_other_land():
    """CORE-CAP-3, CORE-CAP-4. An ally's troops do not inherit what they stand on."""
    play("""
        turn Germany, Combat Movement
        in West Russia: 1 infantry
        in Karelia: UK 1 infantry
        axis: move 1 infantry: West Russia > Russia
        expect ipcs Germany: 64
        expect ipcs Soviet Union: 0
        skip to Japan
        expect owner Karelia: Soviet Union
        expect ipcs UK: 60
    """)


def test_a_blitz_through_a_capital_seizes_its_money_too():
    """CORE-CAP-3, CORE-MOVE-3."""
    play("""
        turn Germany, Combat Movement
        in West Russia: 1 tank
        axis: move 1 tank: West Russia > Russia > West Russia
        expect ipcs Germany: 64
    """)


def test_only_a_powers_own_capital_holds_its_money():
    """CORE-CAP-3. Berlin is retaken from the British, who lose nothing."""
    play("""
        turn Germany, Combat Movement
        owner Germany: UK
        ipcs Germany: 0
        in Balkans: 1 infantry
        axis: move 1 infantry: Balkans > Germany
        expect ipcs Germany: 0
        expect ipcs UK: 30
    """)


def test_without_its_capital_a_power_fights_on_but_neither_researches_nor_buys():
    """CORE-CAP-3."""
    play("""
        turn Soviet Union
        owner Russia: Germany
        in Karelia: 1 tank
        in Norway: 1 infantry
        expect allies asked "Spying Movement"
        allies: pass
        dice 1 6
        allies: move 1 tank: Karelia > Norway
        expect owner Norway: Soviet Union
    """)
