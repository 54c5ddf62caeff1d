"""SPY: the ships that ferry spies."""

import pytest

from tests.kit import play, twins


@pytest.mark.parametrize(
    "ship", ["transport [1 tank, 1 infantry]", "carrier [2 fighters]", "battleship", "destroyer", "sub"]
)
def test_a_spy_rides_any_ship_and_takes_no_room(ship):
    """SPY-5"""
    play(f"""
        turn Germany, Spying Movement
        in Norway: 1 spy
        in sz5: Germany 1 {ship}
        axis: spy: Norway > sz5
        expect sz5: Germany 1 {ship}, 1 spy
    """)


def test_a_spy_aboard_leaves_the_hold_free():
    """SPY-5"""
    play("""
        turn Germany, Non-Combat Movement
        in Germany: 1 tank, 1 infantry
        in sz5: Germany 1 transport [1 spy]
        axis: load 1 tank, 1 infantry: Germany > sz5
        expect sz5: Germany 1 transport [1 tank, 1 infantry, 1 spy]
    """)


def test_a_ship_carries_one_spy():
    """SPY-5"""
    play("""
        turn Germany, Spying Movement
        in Norway: 1 spy
        in sz5: Germany 1 transport [1 spy]
        refused SPY-5 axis: spy: Norway > sz5
        skip to Non-Combat Movement
        refused illegal axis: load 1 spy: Norway > sz5
    """)


def test_out_and_back_by_ship_costs_two_moves():
    """SPY-5"""
    play("""
        turn Germany, Spying Movement
        in Balkans: 1 spy
        in Germany: 1 spy
        in sz7: Germany 1 sub
        refused illegal axis: spy: Balkans > Germany > Western Europe > sz7 > United Kingdom > sz7 > Western Europe
        dice 2
        axis: spy: Germany > Western Europe > sz7 > United Kingdom > sz7 > Western Europe
        expect Western Europe: 1 spy
        expect axis sees United Kingdom: good no units
    """)


def test_a_spy_may_stay_aboard_and_go_ashore_on_a_later_turn():
    """SPY-5"""
    play("""
        turn Germany, Spying Movement
        in Germany: 1 spy
        in sz5: Germany 1 sub
        axis: spy: Germany > sz5 > sz6 > sz3
        expect sz3: Germany 1 sub [1 spy]
        skip to Germany, Spying Movement
        dice 2
        axis: spy: sz3 > sz4 > Archangel > West Russia
        expect sz4: Germany 1 sub
        expect West Russia: 1 spy
        expect axis sees Archangel: good no units
    """)


def test_an_allys_ship_ferries_a_spy_without_moving():
    """SPY-5"""
    play("""
        turn Germany, Spying Movement
        in Norway: 1 spy
        in sz6: Japan 1 sub
        refused SPY-5 axis: spy: Norway > sz6 > sz7 > Western Europe
        dice 2
        axis: spy: Norway > sz6 > United Kingdom > sz6 > Norway
        expect axis sees United Kingdom: good no units
        skip to Japan, Combat Movement
        axis: move 1 sub: sz6 > sz7; attack 1 sub: sz7
        expect sz7: Japan 1 sub
    """)


def test_a_ship_serves_one_spy_in_a_turn():
    """SPY-5"""
    play("""
        turn Germany, Spying Movement
        in Germany: 2 spies
        in sz5: Germany 1 transport
        refused SPY-5 axis: spy: Germany > sz5 > Norway; spy: Germany > sz5 > Norway
    """)


def test_a_passage_by_sea_leaves_a_spy_two_moves_for_phase_eight():
    """SPY-5, TURN-4"""
    play("""
        turn Germany, Spying Movement
        in Norway: 1 spy
        in sz5: Germany 1 transport
        axis: spy: Norway > sz5 > Germany
        skip to Non-Combat Movement
        refused illegal axis: move 1 spy: Germany > Eastern Europe > Belorussia > West Russia
        axis: move 1 spy: Germany > Eastern Europe > Belorussia
    """)


@pytest.mark.parametrize("ship", ["destroyer", "sub"])
def test_a_ferry_may_not_fight_and_spends_what_is_left_in_phase_eight(ship):
    """SPY-6"""
    play(f"""
        turn Germany, Spying Movement
        in Germany: 1 spy
        in sz5: Germany 1 {ship}
        axis: spy: Germany > sz5 > sz6 > Norway
        refused SPY-6 axis: move 1 {ship}: sz6 > sz7
        refused SPY-6 axis: attack 1 {ship}: sz6
        axis: pass
        refused illegal axis: move 1 {ship}: sz6 > sz7 > sz8
        axis: move 1 {ship}: sz6 > sz7
        expect sz7: Germany 1 {ship}
    """)


def test_a_ferry_does_not_bombard():
    """SPY-6"""
    play("""
        turn Germany, Spying Movement
        in Germany: 1 spy, 1 infantry
        in Karelia: 1 infantry
        in sz5: Germany 1 battleship, 1 transport
        axis: spy: Germany > sz5 > Norway (by=battleship)
        dice 1 6
        axis: load 1 infantry: Germany > sz5; unload 1 infantry: sz5 > Karelia
        expect owner Karelia: Germany
    """)


def test_a_ferry_still_defends():
    """SPY-6"""
    play("""
        turn Germany, Spying Movement
        in Germany: 1 spy
        in sz5: Germany 1 destroyer
        in sz6: UK 1 destroyer
        axis: spy: Germany > sz5 > Norway
        skip to UK, Combat Movement
        dice 6 3
        allies: move 1 destroyer: sz6 > sz5
        expect sz5: Germany 1 destroyer
    """)


def test_an_idle_passenger_bars_nothing():
    """SPY-6"""
    play("""
        turn Germany, Spying Movement
        in sz5: Germany 1 destroyer [1 spy]
        in sz6: UK 1 transport
        axis: pass
        dice 1 6
        axis: move 1 destroyer: sz5 > sz6
        expect sz6: Germany 1 destroyer [1 spy]
    """)


def test_a_surface_ship_moves_in_phase_three_only_to_ferry_or_fetch_a_spy():
    """SPY-6"""
    play("""
        turn Germany, Spying Movement
        in sz5: Germany 1 destroyer
        in sz7: Germany 1 battleship [1 spy]
        in Norway: 1 spy
        refused SPY-6 axis: move 1 destroyer: sz5 > sz6
        refused SPY-6 axis: move 1 battleship: sz7 > sz8
        dice 2
        axis: move 1 destroyer: sz5 > sz6; spy: Norway > sz6 > United Kingdom > sz6
        expect sz6: Germany 1 destroyer [1 spy]
    """)


def test_a_ferry_is_stopped_by_a_fleet_which_cancels_the_landing():
    """SPY-6, MEET-1"""
    twins(
        "axis",
        """
        turn Germany, Spying Movement
        in Germany: 1 spy
        in sz5: Germany 1 destroyer
        in sz6: UK {1 transport|3 battleships}
        axis: spy: Germany > sz5 > sz6 > United Kingdom > sz6
        expect sz6: Germany 1 destroyer [1 spy], UK {1 transport|3 battleships}
        expect axis told "An enemy fleet is in Sea Zone 6."
        expect axis sees United Kingdom: nothing
        expect allies sees sz6: good 1-2 destroyers
    """,
    )


def test_a_stopped_ferry_sits_out_its_powers_battles_and_may_leave_in_phase_eight():
    """SPY-6"""
    play("""
        turn Germany, Spying Movement
        in Germany: 1 spy
        in sz5: Germany 1 destroyer, 1 battleship
        in sz6: UK 1 transport
        axis: spy: Germany > sz5 > sz6 > sz7 > Western Europe (by=destroyer)
        dice 6 6
        axis: move 1 battleship: sz5 > sz6
        axis: retreat: sz5
        expect sz6: Germany 1 destroyer [1 spy], UK 1 transport
        axis: move 1 destroyer: sz6 > sz7
        expect sz7: Germany 1 destroyer [1 spy]
    """)


def test_a_spy_waits_in_friendly_land_for_a_ship_that_never_comes():
    """SPY-6, TURN-2: it is not lost, and reports what it saw on the way there."""
    play("""
        turn Germany, Spying Movement
        in Belorussia: 1 spy
        in sz7: Germany 1 destroyer
        in sz6: UK 1 transport
        dice 2
        axis: move 1 destroyer: sz7 > sz6 > sz5; spy: Belorussia > Karelia > Norway > sz5
        expect Norway: 1 spy
        expect axis sees Karelia: good no units
    """)


def test_a_surface_ship_ferries_no_spy_beside_an_enemy_fleet():
    """SPY-6, MEET-1"""
    play("""
        turn Germany, Spying Movement
        in sz6: Germany 1 destroyer [1 spy], UK 1 transport
        refused MEET-1 axis: spy: sz6 > Norway
    """)


def test_a_sub_lands_and_collects_a_spy_unseen():
    """SPY-7"""
    twins(
        "allies",
        """
        turn Germany, Spying Movement
        in sz6: Germany 1 sub [1 spy], UK 1 destroyer
        in United Kingdom: 1 infantry
        dice {2|}
        axis: {spy: sz6 > United Kingdom > sz6|pass}
    """,
    )


def test_a_subs_sailing_is_still_rolled_for_and_its_spy_sinks_with_it():
    """SPY-7, SUB-2, TURN-4"""
    twins(
        "allies",
        """
        turn Germany, Spying Movement
        in Germany: 1 spy
        in sz5: Germany 1 sub
        in sz6: UK 1 destroyer
        dice 3 4
        axis: {spy: Germany > sz5 > sz6 > United Kingdom > sz6|move 1 sub: sz5 > sz6}
        expect sz6: UK 1 destroyer
        expect Germany: {nothing|1 spy}
        expect axis sees United Kingdom: nothing
    """,
    )


@pytest.mark.parametrize("watcher", ["United Kingdom: 1 infantry", "United Kingdom: 1 factory", "sz6: UK 1 sub"])
@pytest.mark.parametrize("dice", ["3 2 4", "4 2 3"], ids=["landing", "pick-up"])
def test_any_other_ship_is_seen_on_three_if_any_enemy_unit_is_there(watcher, dice):
    """SPY-7: one roll for the landing, and one for the pick-up."""
    play(f"""
        turn Germany, Spying Movement
        in sz6: Germany 1 destroyer [1 spy]
        in {watcher}
        dice {dice}
        axis: spy: sz6 > United Kingdom > sz6
        expect allies told "An enemy destroyer was seen in Sea Zone 6, off the coast of United Kingdom."
    """)


def test_the_owner_is_not_told_that_its_ferry_was_seen():
    """SPY-7"""
    twins(
        "axis",
        """
        turn Germany, Spying Movement
        in sz6: Germany 1 destroyer [1 spy]
        in United Kingdom: 1 infantry
        dice {3 2 3|4 2 4}
        axis: spy: sz6 > United Kingdom > sz6
        expect allies told {"was seen"|nothing}
    """,
    )


def test_no_roll_is_made_for_a_ferry_with_nobody_to_see_it():
    """SPY-7"""
    play("""
        turn Germany, Spying Movement
        in sz6: Germany 1 destroyer [1 spy]
        dice 2
        axis: spy: sz6 > United Kingdom > sz6
        expect allies told nothing
    """)


def test_a_sub_in_the_sea_zone_may_see_a_pick_up_from_a_friendly_coast():
    """SPY-7"""
    play("""
        turn Germany, Spying Movement
        in Germany: 1 spy
        in sz5: Germany 1 destroyer, UK 1 sub
        dice 3
        axis: spy: Germany > sz5
        expect allies told "An enemy destroyer was seen in Sea Zone 5, off the coast of Germany."
    """)
