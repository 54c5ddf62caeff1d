"""SUB: subs in their own turn, and as hidden units."""

import pytest

from tests.kit import play, twins
from tests.rules.blind.positions import entering


def test_a_sub_spreads_two_points_over_its_turn_and_gets_them_back_at_the_next():
    """SUB-1"""
    play("""
        turn Germany, Spying Movement
        in sz5: Germany 1 sub
        refused illegal axis: move 1 sub: sz5 > sz6 > sz7 > sz8
        axis: move 1 sub: sz5 > sz6
        refused illegal axis: move 1 sub: sz6 > sz7 > sz8
        axis: move 1 sub: sz6 > sz7
        refused illegal axis: move 1 sub: sz7 > sz8
        skip to Germany, Combat Movement
        axis: move 1 sub: sz7 > sz8
        axis: move 1 sub: sz8 > sz9
        expect sz9: Germany 1 sub
    """)


def test_a_sub_starts_the_first_full_round_with_two_points():
    """SUB-1: it follows before its own first turn, though it moved in the opening round."""
    play("""
        in sz7: Germany 1 sub
        in sz6: Soviet Union 1 transport
        axis: move 1 sub: sz7 > sz6
        allies: pass
        axis: subs (stance=follow)
        skip to Non-Combat Movement
        allies: move 1 transport: sz6 > sz3 > sz4
        expect sz4: Soviet Union 1 transport, Germany 1 sub
    """)


def test_a_sub_is_placed_with_two_points():
    """SUB-1"""
    play("""
        turn Germany, Place New Units
        in Germany: 1 factory
        in reserve: Germany 1 sub
        in sz6: UK 1 transport
        in sz3: US 1 transport
        axis: place 1 sub: sz5
        axis: subs (stance=follow)
        skip to UK, Non-Combat Movement
        allies: move 1 transport: sz6 > sz5 > sz6
        skip to US, Non-Combat Movement
        allies: move 1 transport: sz3 > sz6 > sz7
        expect sz7: US 1 transport, Germany 1 sub
    """)


@pytest.mark.parametrize("phase", ["Spying Movement", "Combat Movement", "Non-Combat Movement"])
def test_a_lone_sub_is_never_stopped_may_end_anywhere_and_does_not_attack_unbidden(phase):
    """SUB-1"""
    play(f"""
        turn Germany, {phase}
        in sz5: Germany 1 sub
        in sz6: UK 1 destroyer
        in sz7: UK 1 destroyer
        dice 4 4 4
        axis: move 1 sub: sz5 > sz6 > sz7
        skip to UK
        expect sz7: UK 1 destroyer, Germany 1 sub
    """)


def test_a_sub_that_sails_with_a_fleet_stops_with_it():
    """SUB-1, SUB-12: in the combat move they go straight to battle, with no spotting."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 sub, 1 destroyer
        in sz6: UK 1 battleship
        dice 1 1 6
        axis: move 1 sub, 1 destroyer: sz5 > sz6 > sz7
        expect sz6: Germany 1 sub, 1 destroyer
    """)


def test_a_sub_that_lies_low_still_attacks_where_ordered():
    """SUB-1, SUB-12"""
    play("""
        turn Germany, Combat Movement
        in sz8: UK 1 transport, Germany 1 sub
        axis: subs (stance=lie low)
        dice 1
        axis: attack 1 sub: sz8
        expect sz8: Germany 1 sub
    """)


@pytest.mark.parametrize("dice", ["then 6", "1 then 6"], ids=["unspotted", "spotted"])
def test_a_sub_reports_the_exact_ships_and_whether_any_carrier_holds_fighters(dice):
    """SUB-4: never subs, cargo or the number of fighters."""
    fleet = "3 transports {[1 tank], 2 subs|}, 1 destroyer, 1 carrier [{1|2} fighters], US 2 battleships"
    twins(
        "axis",
        f"""
        {entering(fleet, dice, orders="report 1 sub: sz8")}
        expect axis told "3 transports, 1 destroyer, 1 carrier, 2 battleships"
        expect axis told "fighters"
    """,
    )


def test_a_subs_report_tells_an_empty_deck_from_one_with_fighters():
    """SUB-4: a spy plane is no fighter."""
    report = "report 1 sub: sz8"
    twins("axis", entering("1 carrier {[1 fighter]|}", "6", orders=report), differ=True)
    twins("axis", entering("1 carrier {[1 spy plane]|}", "6", orders=report))


def test_a_subs_report_never_lists_subs_whatever_good_reports_list():
    """SUB-4, blind.good_reports=all"""
    fleet = "1 transport {[1 tank], 1 sub|}"
    twins("axis", "rules blind.good_reports=all" + entering(fleet, "", orders="report 1 sub: sz8"))


def test_a_sub_sunk_on_arrival_reports_nothing():
    """SUB-4"""
    play(entering("1 destroyer", "1 1", orders="report 1 sub: sz8") + 'expect axis not told "destroyer"')


def test_a_report_is_delivered_even_if_the_sub_sinks_later():
    """SUB-4"""
    play("""
        turn Germany, Spying Movement
        in sz7: Germany 1 sub
        in sz8: UK 1 destroyer
        dice 6  1 1
        axis: move 1 sub: sz7 > sz8 > sz9; report 1 sub: sz9
        expect sz8: UK 1 destroyer
        expect sz9: nothing
        expect axis sees sz8: sub 1 destroyer
    """)


def test_a_sub_reports_without_moving_and_without_a_roll():
    """SUB-4, SUB-12"""
    twins(
        "allies",
        """
        turn Germany, Spying Movement
        in sz8: UK 1 destroyer, Germany 1 sub
        axis: {report 1 sub: sz8|pass}
        {expect axis sees sz8: sub 1 destroyer|}
    """,
    )


def test_without_reporting_a_sub_knows_only_that_a_fleet_is_there():
    """SUB-4"""
    twins("axis", entering("{1 transport|3 battleships}", "then 6") + "expect axis sees sz8")


def test_a_sub_that_passes_through_learns_that_a_fleet_is_there():
    """SUB-4"""
    twins(
        "axis",
        """
        turn Germany, Spying Movement
        in sz7: Germany 1 sub
        in sz8: UK {1 transport|3 battleships}
        dice then 6
        axis: move 1 sub: sz7 > sz8 > sz9
        expect axis told "An enemy fleet is in Sea Zone 8."
    """,
    )


def test_a_sub_reports_the_fleet_that_it_slips_away_from():
    """SUB-4"""
    play("""
        turn Germany, Spying Movement
        in sz8: UK 1 destroyer, Germany 1 sub
        dice 4
        axis: move 1 sub: sz8 > sz7; report 1 sub: sz7
        expect axis sees sz8: sub 1 destroyer
    """)


def test_a_sub_that_finds_no_fleet_to_report_says_so_and_may_still_attack():
    """SUB-4, SUB-5"""
    play("""
        turn Germany, Spying Movement
        in sz6: Germany 1 sub
        in sz8: UK 1 transport
        axis: move 1 sub: sz6 > sz7; report 1 sub: sz7
        expect axis sees sz7: sub no surface ships
        dice 1
        axis: move 1 sub: sz7 > sz8; attack 1 sub: sz8
        expect sz8: Germany 1 sub
    """)


def test_a_sub_that_reported_does_not_attack_but_moves_in_phase_eight():
    """SUB-5"""
    play(f"""
        {entering("1 transport", "", orders="report 1 sub: sz8")}
        refused SUB-5 axis: attack 1 sub: sz8
        axis: pass
        axis: move 1 sub: sz8 > sz9
        expect sz9: Germany 1 sub
    """)


def test_a_sub_that_reported_stays_out_of_its_powers_attack():
    """SUB-5"""
    play(f"""
        in sz7: Germany 1 destroyer
        {entering("1 transport", "", orders="report 1 sub: sz8")}
        dice 1 6
        axis: move 1 destroyer: sz7 > sz8
        expect sz8: Germany 1 destroyer, 1 sub
        expect allies sees sz8: exact 1 destroyer
    """)


def test_the_bar_on_attacking_covers_ambushes_and_lasts_until_the_subs_next_turn():
    """SUB-5"""
    play(f"""
        in sz9: US 1 transport
        {entering("1 transport", "", orders="report 1 sub: sz8")}
        axis: subs (stance=attack)
        skip to US, Non-Combat Movement
        allies: move 1 transport: sz9 > sz8 > sz12
        expect sz12: US 1 transport
        skip to Germany, Combat Movement
        dice 1
        axis: attack 1 sub: sz8
        expect sz8: Germany 1 sub
    """)


def test_a_sub_that_reported_still_follows():
    """SUB-5"""
    play(f"""
        {entering("1 transport", "", orders="report 1 sub: sz8")}
        axis: subs (stance=follow)
        skip to UK, Non-Combat Movement
        allies: move 1 transport: sz8 > sz9
        expect sz9: UK 1 transport, Germany 1 sub
    """)


def test_a_sub_that_reported_still_defends():
    """SUB-5, SUB-12"""
    play("""
        turn UK, Combat Movement
        in sz8: Germany 1 sub, 1 transport
        in sz2: UK 1 transport, 1 carrier
        dice 1 then 6
        allies: move 1 carrier: sz2 > sz8
        expect axis sees sz8: sub 1 carrier
        expect sz8: Germany 1 sub, 1 transport
    """)


def test_a_sub_cannot_be_ordered_both_to_report_and_to_attack():
    """SUB-5"""
    play("""
        turn Germany, Combat Movement
        in sz8: UK 1 transport, Germany 1 sub
        refused SUB-5 axis: attack 1 sub: sz8; report 1 sub: sz8
        refused SUB-5 axis: report 1 sub: sz8; attack 1 sub: sz8
    """)


def test_an_attacking_sub_retreats_as_the_edition_says():
    """SUB-11"""
    play("""
        turn Germany, Combat Movement
        in sz7: Germany 1 sub
        in sz8: UK 1 destroyer
        dice 6  6 6
        axis: move 1 sub: sz7 > sz8; attack 1 sub: sz8
        refused illegal axis: submerge 1 sub
        axis: retreat: sz7
        expect sz7: Germany 1 sub
    """)


def test_a_submerged_sub_is_hidden_again():
    """SUB-11"""
    play("""
        turn Germany, Combat Movement
        in sz7: Germany 1 sub
        in sz8: UK 1 transport
        in United Kingdom: 1 bomber
        dice 6 6
        axis: move 1 sub: sz7 > sz8; attack 1 sub: sz8
        axis: submerge 1 sub
        skip to UK, Combat Movement
        allies: move 1 bomber: United Kingdom > sz8
        expect allies told "No contact in Sea Zone 8"
    """)


def test_a_hidden_sub_blocks_neither_loading_nor_landing_nor_bombardment():
    """SUB-12"""
    twins(
        "allies",
        """
        turn UK, Combat Movement
        in United Kingdom: 1 infantry
        in sz6: UK 1 transport, 1 battleship{, Germany 1 sub|}
        in Norway: 1 infantry
        dice 4
        allies: load 1 infantry: United Kingdom > sz6; unload 1 infantry: sz6 > Norway
        expect Norway: UK 1 infantry
    """,
    )


def test_a_hidden_sub_cannot_be_attacked_even_once_it_has_been_announced():
    """SUB-12: the marker makes nobody a resident or an intruder."""
    play("""
        turn Germany, Non-Combat Movement
        in sz7: Germany 1 sub
        in sz8: UK 1 transport
        in United Kingdom: 1 fighter
        axis: move 1 sub: sz7 > sz8
        skip to UK, Combat Movement
        allies: move 1 fighter: United Kingdom > sz8
        expect allies told "No contact in Sea Zone 8"
        skip to Germany, Place New Units
        expect axis not told "has stayed"
        expect sz8: UK 1 transport, Germany 1 sub
    """)


@pytest.mark.parametrize(("stance", "left"), [("report", ""), ("lie low", ", Germany 1 sub")])
def test_subs_join_a_battle_in_their_zone_unless_they_lie_low(stance, left):
    """SUB-12"""
    play(f"""
        turn UK, Combat Movement
        in United Kingdom: 2 bombers
        in sz8: Germany 1 transport, 1 sub
        axis: subs (stance={stance})
        dice 1 1 then 6
        allies: move 2 bombers: United Kingdom > sz8
        expect sz8: UK 2 bombers{left}
    """)


@pytest.mark.parametrize("team", ["axis", "allies"])
def test_subs_do_not_notice_subs(team):
    """SUB-12"""
    theirs, move = ("{UK 1 sub|nothing}", "move 1 sub: sz7 > sz8; attack 1 sub: sz8")
    if team == "allies":
        theirs, move = "UK 1 sub", f"{{{move}|pass}}"
    twins(
        team,
        f"""
        turn Germany, Combat Movement
        in sz7: Germany 1 sub
        in sz8: {theirs}
        allies: subs (stance=attack)
        axis: {move}
        skip to UK
    """,
    )


def test_a_sub_that_lies_low_defends_the_fleet_that_it_sailed_to_battle_with():
    """SUB-12, SUB-7: its shot comes in the same step as the ambusher's."""
    play("""
        turn Germany, Combat Movement
        in sz7: Germany 1 sub, 1 transport
        in sz8: UK 1 sub
        axis: subs (stance=lie low)
        allies: subs (stance=attack)
        dice 6 2 then 6
        axis: move 1 sub, 1 transport: sz7 > sz8
        expect sz8: Germany 1 sub, 1 transport
    """)
