"""TURN: the eleven phases, and the two new units."""

import pytest

from tests.kit import final, play, twins

PHASES = [
    "Develop Weapons",
    "Purchase Units",
    "Spying Movement",
    "Spy Combat",
    "Spy Reporting",
    "Combat Movement",
    "Combat",
    "Non-Combat Movement",
    "Place New Units",
    "Shipyard Combat",
    "Collect Income",
]

EVERY_MISSION = """
    turn Germany, Spying Movement
    in West Russia: 1 infantry, 1 spy, 1 spy plane
    in Caucasus: 1 aa gun
    in sz5: Germany 1 destroyer, UK 1 sub
    in sz7: Germany 1 sub
    in sz8: UK 1 battleship

    dice 3 4  1 6  6  6  6
    axis: {}
""".format(
    "look 1 infantry: West Russia > Russia; fly 1 spy plane: West Russia > Caucasus > West Russia;"
    "spy: West Russia > Archangel > West Russia; move 1 sub: sz7 > sz8; search: sz5"
)


def events(verdict):
    return [event for happening in verdict.happenings for event in happening.events]


def test_a_turn_logs_eleven_phases_even_if_nothing_happens_in_them():
    """TURN-1"""
    verdict = play("""
        turn Germany
        skip to UK
    """)
    assert [event.text for event in events(verdict) if event.kind == "phase"] == [*PHASES, "Develop Weapons"]


def test_spy_combat_goes_searches_then_subs_then_spies_then_flights_then_borders():
    """TURN-2, whatever the order of the orders."""
    rolls = [event for event in events(play(EVERY_MISSION)) if event.kind == "roll"]
    zones = list(dict.fromkeys(roll.text.partition(":")[0] for roll in rolls))
    assert zones == ["Sea Zone 5", "Sea Zone 8", "Archangel", "Caucasus", "Russia"]


def test_phase_four_rolls_the_dice_and_phase_five_delivers_the_reports():
    """TURN-2"""
    log = events(play(EVERY_MISSION))
    assert {event.phase for event in log if event.kind == "roll"} == {"Spy Combat"}
    assert [event.phase for event in log if event.kind == "told" and "report on" in event.text] == ["Spy Reporting"] * 3


def test_a_spy_whose_pick_up_fails_is_lost_without_reporting():
    """TURN-2"""
    play("""
        turn Germany, Spying Movement
        in West Russia: 1 spy
        in sz6: Germany 1 transport
        in sz3: UK 1 destroyer
        in sz2: Germany 1 destroyer
        in Norway: 1 spy

        dice then 6
        axis: move 1 transport: sz6 > sz3 > sz4; spy: Norway > Karelia > sz4 (by=transport)
        expect axis told "A spy was not picked up from Karelia S.S.R., and is lost."
        expect axis sees Karelia: nothing
        expect Karelia: nothing
        expect Norway: nothing
        expect sz3: UK 1 destroyer, Germany 1 transport
    """)


def test_a_scout_whose_carrier_is_gone_lands_one_zone_away():
    """TURN-2, ED-CV-1: the carrier ferries a spy into an ambush."""
    play("""
        turn Germany, Spying Movement
        in sz5: Germany 1 carrier [1 spy]
        in sz6: UK 1 sub
        in Germany: 1 spy plane

        allies: subs (stance=attack)
        dice 1
        axis: move 1 carrier: sz5 > sz6; spy: sz6 > United Kingdom > sz6; fly 1 spy plane: Germany > sz5 > sz6
        expect sz6: UK 1 sub
        expect axis told "A spy plane lost its carrier in Sea Zone 6, and landed in"
    """)


def test_each_power_starts_with_a_spy_and_a_spy_plane_in_its_capital():
    """TURN-3"""
    game = final("""
        printed set-up
        expect axis asked "Opening Round"
    """)
    capitals = {
        "Soviet Union": "Russia",
        "Germany": "Germany",
        "United Kingdom": "United Kingdom",
        "Japan": "Japan",
        "United States": "Eastern United States",
    }
    for kind in ("spy", "spy plane"):
        found = [(unit.power, unit.zone) for unit in game.world.units.values() if unit.type == kind]
        assert sorted(found) == sorted(capitals.items())


def test_a_spy_costs_three_and_a_spy_plane_five():
    """TURN-3"""
    play("""
        turn Germany, Purchase Units
        in Germany: 1 factory
        axis: buy 2 spies, 1 spy plane
        expect ipcs Germany: 29
    """)


@pytest.mark.parametrize(("unit", "cap"), [("spy", 3), ("spy plane", 2)])
def test_the_caps_count_a_powers_own_units_placed_or_not(unit, cap):
    """TURN-3"""
    play(f"""
        turn Germany, Purchase Units
        in Germany: 1 factory, {cap - 2} {unit}, Japan 2 {unit}
        in reserve: Germany 1 {unit}
        refused TURN-3 axis: buy 2 {unit}
        refused TURN-3 axis: buy 1 {unit}; buy 1 {unit}
        axis: buy 1 {unit}
        expect reserve: Germany 2 {unit}
    """)


def test_a_lost_spy_may_be_replaced():
    """TURN-3"""
    play("""
        turn Germany, Spying Movement
        in Germany: 1 factory, 2 spies
        in Norway: 1 spy
        dice 1
        axis: spy: Norway > Karelia > Norway
        skip to Germany, Purchase Units
        axis: buy 1 spy
        expect reserve: Germany 1 spy
    """)


@pytest.mark.parametrize("unit", ["spy", "spy plane"])
def test_both_are_placed_at_a_factory_and_use_a_slot(unit):
    """TURN-3"""
    play(f"""
        turn Germany, Place New Units
        in Libya: 1 factory
        in reserve: Germany 1 {unit}, 1 infantry
        refused CORE-PLACE-1 axis: place 1 {unit}: Algeria
        refused ED-PLACE-1 axis: place 1 {unit}: Libya; place 1 infantry: Libya
        axis: place 1 {unit}: Libya
        expect Libya: 1 factory, 1 {unit}
    """)


def test_neither_takes_a_hit_and_both_are_lost_with_their_territory():
    """TURN-4"""
    play("""
        rules blind.casualties=ask
        turn Germany, Combat Movement
        in Norway: 1 tank
        in Karelia: 1 infantry, 1 spy, 1 spy plane
        dice 1 6
        axis: move 1 tank: Norway > Karelia
        expect Karelia: Germany 1 tank
        expect allies told "A spy was lost when Karelia S.S.R. fell."
        expect allies told "A spy plane was lost when Karelia S.S.R. fell."
    """)


def test_they_hold_no_ground_and_stop_no_blitz_and_their_captor_is_not_told():
    """TURN-4"""
    twins(
        "axis",
        """
        turn Germany, Combat Movement
        in Norway: 1 tank
        in Karelia: {1 spy, 1 spy plane|nothing}
        axis: move 1 tank: Norway > Karelia > Archangel
        expect Karelia: nothing
        expect Archangel: Germany 1 tank
    """,
    )


def test_both_sink_with_their_ship_and_only_the_owner_is_told():
    """TURN-4"""
    twins(
        "axis",
        """
        turn Germany, Combat Movement
        in sz5: Germany 1 battleship
        in sz6: UK 1 carrier {[1 spy, 1 spy plane]|}
        dice 1 6
        axis: move 1 battleship: sz5 > sz6
        expect sz6: Germany 1 battleship
        {expect allies told "Lost with the carrier in Sea Zone 6: 1 spy, 1 spy plane."|}
    """,
    )


@pytest.mark.parametrize("unit", ["spy", "spy plane"])
def test_neither_makes_a_combat_move(unit):
    """TURN-4"""
    play(f"""
        turn Germany, Combat Movement
        in Norway: 1 {unit}
        refused TURN-4 axis: move 1 {unit}: Norway > Karelia
    """)


def test_a_spy_uses_left_over_movement_in_phase_eight_through_friendly_land():
    """TURN-4"""
    play("""
        turn Germany, Spying Movement
        in Eastern Europe: 1 spy
        dice 6
        axis: spy: Eastern Europe > Karelia > Belorussia
        skip to Non-Combat Movement
        refused illegal axis: move 1 spy: Belorussia > Eastern Europe > Germany
        refused illegal axis: move 1 spy: Belorussia > Karelia
        axis: move 1 spy: Belorussia > West Russia
        expect West Russia: 1 spy
        expect axis told nothing
    """)


def test_a_spy_plane_uses_left_over_movement_over_friendly_land_and_sea():
    """TURN-4"""
    play("""
        turn Germany, Spying Movement
        in Norway: 1 spy plane
        in sz5: UK 1 carrier
        axis: fly 1 spy plane: Norway > Karelia > Archangel > West Russia (target=Karelia)
        skip to Non-Combat Movement
        refused illegal axis: move 1 spy plane: West Russia > Karelia > Norway
        refused illegal axis: move 1 spy plane: West Russia > Belorussia > Eastern Europe > sz5 > Norway
        axis: move 1 spy plane: West Russia > Belorussia > Eastern Europe > Germany
        expect Germany: 1 spy plane
        skip to Germany, Non-Combat Movement
        axis: move 1 spy plane: Germany > sz5 > Norway
        expect Norway: 1 spy plane
        expect axis told nothing
        expect allies told nothing
    """)
