"""MEET: fleets that meet outside the combat move."""

from spy.rules.meetings import Intrusions
from tests.kit import final, play, twins

MEETING = """
    turn Germany, Non-Combat Movement
    in sz5: Germany 1 destroyer
    in sz6: UK 1 transport
    axis: move 1 destroyer: sz5 > sz6
"""
RESIDENT_STAYED = MEETING + "skip to Germany, Combat Movement"


def test_a_fleet_stops_at_an_enemy_fleet_and_learns_only_that_it_is_there():
    """MEET-1"""
    twins(
        "axis",
        """
        turn Germany, Non-Combat Movement
        in sz5: Germany 1 destroyer
        in sz6: UK {1 transport|2 battleships, 1 sub}
        axis: move 1 destroyer: sz5 > sz6 > sz7
        expect sz6: Germany 1 destroyer, UK {1 transport|2 battleships, 1 sub}
        expect axis told "An enemy fleet is in Sea Zone 6."
        expect axis asked "Place New Units"
    """,
    )


def test_the_resident_gets_a_good_report_without_subs():
    """MEET-1"""
    twins(
        "allies",
        """
        turn Germany, Non-Combat Movement
        in sz5: Germany {3 transports [1 tank], 1 sub|5 transports}
        in sz6: UK 1 transport
        axis: move {3 transports, 1 sub|5 transports}: sz5 > sz6 {> sz7|}
        expect allies told "Good report on Sea Zone 6: 3-5 transports."
    """,
    )


def test_the_residents_report_is_without_subs_whatever_good_reports_list():
    """MEET-1, blind.good_reports=all"""
    twins(
        "allies",
        """
        rules blind.good_reports=all
        turn Germany, Non-Combat Movement
        in sz5: Germany 1 transport, 1 sub
        in sz6: UK 1 transport
        axis: move 1 transport{, 1 sub|}: sz5 > sz6
    """,
    )


def test_the_residents_report_does_not_show_by_how_many_routes_the_ships_came():
    """MEET-1, REPORT-1"""
    twins(
        "allies",
        """
        turn Germany, Non-Combat Movement
        in sz5: Germany {2|1} destroyers
        in sz12: {nothing|Germany 1 destroyer}
        in sz6: UK 1 transport
        axis: {move 2 destroyers: sz5 > sz6|move 1 destroyer: sz5 > sz6; move 1 destroyer: sz12 > sz7 > sz6}
    """,
    )


def test_the_mover_neither_loads_nor_unloads():
    """MEET-1"""
    play("""
        turn Germany, Non-Combat Movement
        in sz5: Germany 1 transport [1 tank]
        in sz6: UK 1 transport
        in Norway: 1 infantry
        axis: move 1 transport: sz5 > sz6; load 1 infantry: Norway > sz6; unload 1 tank: sz6 > Western Europe
        expect sz6: Germany 1 transport [1 tank], UK 1 transport
        expect Norway: 1 infantry
    """)


def test_the_resident_may_attack():
    """MEET-2"""
    play("""
        turn Germany, Non-Combat Movement
        in sz5: Germany 1 transport
        in sz6: UK 1 destroyer
        axis: move 1 transport: sz5 > sz6
        skip to UK, Combat Movement
        dice 1 6
        allies: attack 1 destroyer: sz6
        expect sz6: UK 1 destroyer
    """)


def test_the_resident_may_leave():
    """MEET-2"""
    play(f"""
        {MEETING}
        skip to UK, Non-Combat Movement
        allies: move 1 transport: sz6 > sz7
        skip to Germany, Place New Units
        expect axis not told "has stayed"
        expect sz6: Germany 1 destroyer
    """)


def test_if_the_resident_stays_an_intruder_with_no_other_orders_attacks():
    """MEET-2"""
    play(f"""
        {RESIDENT_STAYED}
        expect axis told "The enemy fleet in Sea Zone 6 has stayed"
        dice 1 6
        axis: pass
        expect sz6: Germany 1 destroyer
    """)


def test_the_intruder_may_leave_in_the_combat_move():
    """MEET-2"""
    play(f"""
        {RESIDENT_STAYED}
        axis: move 1 destroyer: sz6 > sz5
        expect sz5: Germany 1 destroyer
        expect sz6: UK 1 transport
    """)


def test_the_intruder_may_file_an_exit_for_phase_eight_which_binds_it():
    """MEET-2: it cannot come straight back."""
    play(f"""
        {RESIDENT_STAYED}
        refused MEET-2 axis: exit 1 destroyer: sz6 > sz5 > sz6
        axis: exit 1 destroyer: sz6 > sz5
        expect sz6: UK 1 transport, Germany 1 destroyer
        refused illegal axis: move 1 destroyer: sz5 > sz6
        axis: pass
        expect sz5: Germany 1 destroyer
    """)


def test_an_exit_is_secret_until_it_is_made():
    """MEET-2"""
    twins(
        "allies",
        f"""
        {RESIDENT_STAYED}
        axis: exit 1 destroyer: sz6 > {{sz5|sz7 > sz8}}
        axis: pass
    """,
    )


def test_until_a_resident_has_stayed_the_intruder_may_stay_too():
    """MEET-2: after the opening round, Germany's turn comes before that of the British resident."""
    play("""
        in sz5: Germany 1 destroyer
        in sz6: UK 1 transport
        axis: move 1 destroyer: sz5 > sz6
        allies: pass
        skip to UK
        expect sz6: Germany 1 destroyer, UK 1 transport
    """)


def test_a_resident_is_never_forced_to_attack():
    """MEET-2, in place of CORE-SEA-2: each resident power chooses on its own turn."""
    play(f"""
        in sz6: US 1 destroyer
        {MEETING}
        skip to US, Combat Movement
        expect sz6: Germany 1 destroyer, UK 1 transport, US 1 destroyer
        dice 1 6
        allies: attack 1 destroyer: sz6
        expect sz6: UK 1 transport, US 1 destroyer
    """)


def test_a_resident_that_attacked_has_not_stayed():
    """MEET-2: the attack is beaten off, and the intruder may lie beside the ally that sat it out."""
    play("""
        turn Germany, Non-Combat Movement
        in sz5: Germany 1 destroyer
        in sz6: UK 1 destroyer, Soviet Union 1 transport
        axis: move 1 destroyer: sz5 > sz6
        skip to UK, Combat Movement
        dice 6 1
        allies: attack 1 destroyer: sz6
        skip to US
        expect axis not told "has stayed"
        skip to Germany
        expect axis told "has stayed"
    """)


def test_a_standoff_ends_when_the_fleets_part():
    """MEET-2: when they meet again, the one that came back is the intruder."""
    play(f"""
        {RESIDENT_STAYED}
        axis: move 1 destroyer: sz6 > sz5
        skip to UK, Non-Combat Movement
        allies: move 1 transport: sz6 > sz5
        skip to UK
        expect allies told "The enemy fleet in Sea Zone 5 has stayed"
    """)


def test_where_good_reports_list_everything_the_resident_sees_cargo_but_no_spy_on_a_sub():
    """MEET-1, blind.good_reports=all"""
    play("""
        rules blind.good_reports=all
        turn Germany, Non-Combat Movement
        in sz5: Germany 1 transport [1 tank], 1 sub [1 spy]
        in sz6: UK 1 transport
        axis: move 1 transport, 1 sub: sz5 > sz6
        expect allies sees sz6: good 1-2 tanks, 1-2 transports
    """)


def test_a_transport_may_unload_at_the_end_of_its_exit():
    """MEET-2"""
    play("""
        turn Germany, Non-Combat Movement
        in sz5: Germany 1 transport [1 tank]
        in sz6: UK 1 transport
        axis: move 1 transport: sz5 > sz6
        skip to Germany, Combat Movement
        axis: exit 1 transport: sz6 > sz5
        axis: unload 1 tank: sz5 > Germany
        expect Germany: 1 tank
    """)


def test_ships_bound_to_leave_are_released_if_their_power_starts_a_battle_there():
    """MEET-2"""
    play(f"""
        in Norway: 1 fighter
        {RESIDENT_STAYED}
        dice 6 1 6
        axis: exit 1 destroyer: sz6 > sz5; move 1 fighter: Norway > sz6
        skip to UK
        expect sz6: Germany 1 destroyer
    """)


def test_each_intruding_power_faces_the_choice_on_its_own_turn():
    """MEET-2"""
    play("""
        turn Germany, Non-Combat Movement
        in sz6: UK 1 transport, Germany 1 destroyer, Japan 1 destroyer
        skip to Japan, Combat Movement
        dice 1 6
        axis: pass
        expect sz6: Germany 1 destroyer, Japan 1 destroyer
    """)


def test_a_resident_that_is_relieved_by_another_ship_has_not_stayed():
    """MEET-2"""
    play(f"""
        in sz7: UK 1 destroyer
        {MEETING}
        skip to UK, Non-Combat Movement
        allies: move 1 transport: sz6 > sz3; move 1 destroyer: sz7 > sz6
        skip to UK
        expect axis not told "has stayed"
        expect sz6: Germany 1 destroyer, UK 1 destroyer
    """)


def test_an_exit_binds_for_one_turn():
    """MEET-2: the ship is back in that zone a round later, and stays."""
    play(f"""
        {RESIDENT_STAYED}
        axis: exit 1 destroyer: sz6 > sz5
        skip to UK, Non-Combat Movement
        allies: move 1 transport: sz6 > sz3
        skip to Germany, Non-Combat Movement
        axis: move 1 destroyer: sz5 > sz6
        skip to Germany, Non-Combat Movement
        axis: pass
        expect sz6: Germany 1 destroyer
    """)


def test_the_duty_to_attack_or_leave_ends_with_the_enemy_fleet():
    """MEET-2"""
    game = final(f"""
        {RESIDENT_STAYED}
        dice 1 6
        axis: pass
    """)
    assert game.record(Intrusions, "axis").attack_or_leave == []


def test_a_fighter_must_plan_to_meet_a_leaving_carrier_where_it_is_going():
    """MEET-2, CORE-AIR-3"""
    play("""
        turn Germany, Non-Combat Movement
        in sz7: Germany 1 carrier
        in Germany: 1 fighter
        in sz8: UK 1 transport
        axis: move 1 carrier: sz7 > sz8
        skip to Germany, Combat Movement
        refused CORE-AIR-3 axis: exit 1 carrier: sz8 > sz12; move 1 fighter: Germany > Western Europe > sz7 > sz8 > sz9
        axis: exit 1 carrier: sz8 > sz9; move 1 fighter: Germany > Western Europe > sz7 > sz8 > sz9
        axis: pass
        expect sz9: Germany 1 carrier [1 fighter]
    """)
