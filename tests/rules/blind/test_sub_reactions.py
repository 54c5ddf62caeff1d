"""SUB: what subs do when an enemy fleet comes by."""

import pytest

from tests.kit import play, twins


def passing(fleet, orders, dice="", phase="Non-Combat Movement", subs="1 sub"):
    """A British fleet is ordered through Sea Zone 8, where German subs lie with these standing orders."""
    return f"""
        turn UK, {phase}
        in sz2: UK {fleet}
        in sz8: Germany {subs}
        axis: subs ({orders})
        dice {dice}
        allies: move {fleet}: sz2 > sz8 > sz12
    """


def test_a_sub_may_let_a_fleet_pass_and_knows_only_that_it_did():
    """SUB-6, SUB-4"""
    twins("axis", passing("{1 transport|2 battleships}", "stance=lie low") + "expect sz8: Germany 1 sub")


def test_a_sub_may_report_a_passing_fleet():
    """SUB-6"""
    play(f"""
        {passing("2 transports, 1 destroyer", "stance=report")}
        expect axis sees sz8: sub 2 transports, 1 destroyer
        expect sz12: UK 2 transports, 1 destroyer
        expect allies told nothing
    """)


def test_a_sub_that_reports_a_passing_fleet_cannot_ambush_the_next():
    """SUB-5, SUB-6"""
    play(f"""
        in sz9: US 1 transport
        {passing("1 transport", "stance=report")}
        axis: subs (stance=attack)
        skip to US, Non-Combat Movement
        allies: move 1 transport: sz9 > sz8 > sz7
        expect sz7: US 1 transport
    """)


@pytest.mark.parametrize(("stance", "verb"), [("follow", "not sees"), ("report and follow", "sees")])
def test_a_sub_may_follow_with_or_without_reporting(stance, verb):
    """SUB-6"""
    play(f"""
        {passing("1 transport", f"stance={stance}")}
        expect sz12: UK 1 transport, Germany 1 sub
        expect axis {verb} sz8: sub 1 transport
        expect allies told nothing
    """)


@pytest.mark.parametrize(("stance", "zone"), [("attack", "sz8"), ("report", "sz8"), ("report and follow", "sz9")])
def test_a_fleet_that_is_leaving_can_only_be_followed(stance, zone):
    """SUB-6"""
    play(f"""
        turn UK, Non-Combat Movement
        in sz8: UK 1 transport, Germany 1 sub
        axis: subs (stance={stance})
        allies: move 1 transport: sz8 > sz9
        expect {zone}: Germany 1 sub{", UK 1 transport" if zone == "sz9" else ""}
        expect axis not sees sz8: sub 1 transport
    """)


def test_ships_on_one_route_are_one_fleet_however_they_were_ordered():
    """SUB-6"""
    together = "move 1 transport, 1 destroyer: sz2 > sz8 > sz12"
    apart = "move 1 destroyer: sz2 > sz8 > sz12; move 1 transport: sz2 > sz8 > sz12"
    twins(
        "axis",
        f"""
        turn UK, Non-Combat Movement
        in sz2: UK 1 transport, 1 destroyer
        in sz8: Germany 1 sub
        axis: subs (stance=attack)
        dice 6 6 1
        allies: {{{together}|{apart}}}
        expect sz8: UK 1 transport, 1 destroyer
    """,
    )


def test_an_ambush_ends_the_fleets_move_and_by_default_lasts_one_round():
    """SUB-7: outside the combat move it is fought at once, and the subs are the attacker."""
    verdict = play(f"""
        {passing("1 transport", "stance=attack", "3 2")}
        expect sz8: UK 1 transport, Germany 1 sub
        expect allies asked "Place New Units"
    """)
    [battle] = [notice.detail for notice in verdict.happenings[-1].learned["allies"] if notice.kind == "battle"]
    assert battle["attacker"]["team"] == "axis"


def test_ambushing_subs_face_everything_there_planes_included():
    """SUB-7: the sub misses; the fighter aboard, an ally's transport and the carrier answer."""
    play("""
        turn UK, Non-Combat Movement
        in sz2: UK 1 carrier [1 fighter]
        in sz8: US 1 transport, Germany 1 sub
        axis: subs (stance=attack)
        dice 6  4 6 6
        allies: move 1 carrier: sz2 > sz8 > sz12
        expect sz8: UK 1 carrier [1 fighter], US 1 transport
    """)


def test_allied_subs_ambush_together():
    """SUB-7"""
    play(f"""
        {passing("2 transports", "stance=attack", "2 2", subs="1 sub, Japan 1 sub")}
        expect sz8: Germany 1 sub, Japan 1 sub
    """)


def test_subs_fight_the_rounds_named_and_are_then_hidden_again():
    """SUB-7"""
    play(f"""
        in United Kingdom: US 1 bomber
        {passing("1 transport", "stance=attack, rounds=3", "6 6  6 6  6 6")}
        skip to US, Combat Movement
        allies: move 1 bomber: United Kingdom > sz8
        expect allies told "No contact"
    """)


def test_subs_that_cannot_submerge_fight_on_until_they_can():
    """SUB-7: they sink the destroyer in the second round, and then break off."""
    play("""
        turn UK, Non-Combat Movement
        in sz2: UK 1 destroyer, 1 transport
        in sz8: Germany 1 sub
        axis: subs (stance=attack)
        dice 6 6 6  1 6 6
        allies: move 1 destroyer, 1 transport: sz2 > sz8 > sz12
        allies: lose 1 destroyer
        expect sz8: UK 1 transport, Germany 1 sub
        expect allies asked "Place New Units"
    """)


def test_an_ambush_in_the_combat_move_is_fought_in_phase_seven():
    """SUB-7"""
    verdict = play(passing("1 transport", "stance=attack", "6 6", "Combat Movement") + "expect sz12: nothing")
    assert {event.phase for event in verdict.happenings[-1].events if event.kind == "roll"} == {"Combat"}


@pytest.mark.parametrize(("dice", "owner"), [("6 6", "UK"), ("6 1", "UK"), ("1", "Germany")])
def test_a_landing_from_the_zone_goes_ahead_once_no_sub_is_fighting(dice, owner):
    """SUB-7"""
    play(f"""
        turn UK, Combat Movement
        in sz2: UK 1 transport [1 infantry]
        in sz3: Germany 1 sub
        axis: subs (stance=attack)
        dice {dice}
        allies: move 1 transport: sz2 > sz3; unload 1 infantry: sz3 > Norway
        expect owner Norway: {owner}
    """)


@pytest.mark.parametrize("phase", ["Combat Movement", "Non-Combat Movement"])
def test_an_ambush_cancels_a_landing_further_on(phase):
    """SUB-7, CONTACT-2"""
    play(f"""
        turn UK, {phase}
        owner Algeria: {"Germany" if phase == "Combat Movement" else "UK"}
        in sz2: UK 1 transport [1 infantry]
        in sz8: Germany 1 sub
        axis: subs (stance=attack)
        dice 6 6
        allies: move 1 transport: sz2 > sz8 > sz12; unload 1 infantry: sz12 > Algeria
        expect sz8: UK 1 transport [1 infantry], Germany 1 sub
        expect Algeria: nothing
    """)


def test_if_the_mover_attacks_a_fleet_there_the_subs_join_it_as_defenders():
    """SUB-7: one battle, in which the mover is asked whether to fight on."""
    play("""
        turn UK, Combat Movement
        in sz2: UK 1 destroyer
        in sz8: Germany 1 sub, 1 transport
        axis: subs (stance=attack)
        dice 6 6 6
        allies: move 1 destroyer: sz2 > sz8
        allies: retreat: sz2
        expect sz2: UK 1 destroyer
        expect allies sees sz8: exact 1 transport, 1 submarine
    """)


def test_a_ferry_is_ambushed_at_once_in_phase_three():
    """SUB-7, TURN-4"""
    play("""
        turn UK, Spying Movement
        in United Kingdom: 1 spy
        in sz2: UK 1 transport
        in sz3: Germany 1 sub
        axis: subs (stance=attack)
        dice 1
        allies: spy: United Kingdom > sz2 > sz3 > Norway > sz3
        expect sz3: Germany 1 sub
        expect United Kingdom: nothing
        expect allies sees Norway: nothing
        expect allies asked "Combat Movement"
    """)


def test_a_sub_ambushes_each_fleet_that_comes():
    """SUB-7"""
    play("""
        turn UK, Non-Combat Movement
        in sz2: UK 1 transport
        in sz10: UK 1 transport
        in sz8: Germany 1 sub
        axis: subs (stance=attack)
        dice 1  1
        allies: move 1 transport: sz2 > sz8; move 1 transport: sz10 > sz9 > sz8
        expect sz8: Germany 1 sub
    """)


def test_a_sub_ambushes_a_fleet_only_once_a_turn():
    """SUB-7: the ambush has ended the ferry's move."""
    play("""
        turn UK, Spying Movement
        in sz2: UK 1 transport [1 spy]
        in sz3: Germany 1 sub
        axis: subs (stance=attack)
        dice 6 6 then 6
        allies: spy: sz2 > sz3 > sz6 > United Kingdom
        dice
        skip to Japan
        expect sz3: UK 1 transport [1 spy], Germany 1 sub
    """)


def test_following_costs_a_point_a_zone_and_brings_one_roll_on_each_arrival():
    """SUB-8, SUB-1: it has no point left for the next fleet."""
    play("""
        turn UK, Non-Combat Movement
        in sz8: UK 1 destroyer, Germany 1 sub
        in sz10: US 1 transport
        axis: subs (stance=follow)
        dice 4  2 4
        allies: move 1 destroyer: sz8 > sz9 > sz10
        expect allies told nothing
        skip to US, Non-Combat Movement
        allies: move 1 transport: sz10 > sz11
        expect sz10: UK 1 destroyer, Germany 1 sub
    """)


def test_a_sub_follows_only_on_the_points_left_from_its_own_turn():
    """SUB-1, SUB-8"""
    play("""
        turn Germany, Spying Movement
        in sz7: Germany 1 sub
        in sz8: UK 1 transport
        axis: move 1 sub: sz7 > sz8
        axis: subs (stance=follow)
        skip to UK, Non-Combat Movement
        allies: move 1 transport: sz8 > sz9 > sz10
        expect sz9: Germany 1 sub
    """)


def test_a_follower_may_be_spotted_and_sunk():
    """SUB-8"""
    play(f"""
        {passing("1 destroyer", "stance=follow", "3 4")}
        expect allies told "Depth charges sank 1 submarine in Sea Zone 12."
        expect sz12: UK 1 destroyer
    """)


def test_a_fleet_does_not_know_that_it_is_followed():
    """SUB-8, KNOW-7"""
    twins("allies", passing("1 destroyer", "stance={follow|lie low}", "{4|}"))


@pytest.mark.parametrize(
    ("types", "zone"), [("carrier+transport", "sz9"), ("battleship+transport", "sz7"), ("destroyer+carrier", "sz8")]
)
def test_if_the_fleet_splits_a_sub_follows_the_type_of_its_choice(types, zone):
    """SUB-8, REACT-1"""
    ship = {"sz9": "1 carrier", "sz7": "2 transports", "sz8": "1 destroyer"}[zone]
    play(f"""
        turn UK, Non-Combat Movement
        in sz8: UK 1 carrier, 2 transports, 1 destroyer, Germany 1 sub
        axis: subs (stance=follow, follow={types})
        dice then 6
        allies: move 2 transports: sz8 > sz7; move 1 carrier: sz8 > sz9
        expect {zone}: UK {ship}, Germany 1 sub
    """)


def test_a_closed_canal_ends_the_following():
    """SUB-8"""
    play("""
        turn UK, Non-Combat Movement
        in sz14: UK 1 transport, Germany 1 sub
        axis: subs (stance=follow)
        allies: move 1 transport: sz14 > sz15 > sz34
        expect sz15: Germany 1 sub
        expect sz34: UK 1 transport
    """)


def test_fighters_whose_carrier_is_sunk_in_an_ambush_after_combat_are_ordered_again():
    """SUB-7, CONTACT-6"""
    play("""
        turn UK, Non-Combat Movement
        in sz2: UK 1 carrier [1 fighter]
        in sz8: Germany 1 sub
        axis: subs (stance=attack)
        dice 1 6
        allies: move 1 carrier: sz2 > sz8 > sz12
        expect allies asked "Land the Planes Again"
        allies: move 1 fighter: sz8 > United Kingdom
        expect United Kingdom: 1 fighter
    """)


def test_a_follower_stays_out_of_an_ambush_that_another_sub_springs():
    """SUB-7, SUB-8"""
    play("""
        turn UK, Non-Combat Movement
        in sz2: UK 1 transport, Germany 1 sub
        in sz8: Japan 1 sub
        axis: subs (stance=attack); subs: sz2 (stance=follow)
        dice 1
        allies: move 1 transport: sz2 > sz8 > sz12
        expect sz8: Germany 1 sub, Japan 1 sub
        expect allies sees sz8: exact 1 submarine
    """)


def test_a_sub_that_reports_and_follows_reports_again_on_each_arrival():
    """SUB-6, SUB-8"""
    play(passing("1 transport", "stance=report and follow") + "expect axis sees sz12: sub 1 transport")


@pytest.mark.parametrize("follow", ["", ", follow=transport"])
def test_a_sub_follows_the_larger_of_two_groups(follow):
    """SUB-8"""
    play(f"""
        turn UK, Non-Combat Movement
        in sz8: UK 3 transports, Germany 1 sub
        axis: subs (stance=follow{follow})
        allies: move 1 transport: sz8 > sz1; move 2 transports: sz8 > sz9
        expect sz9: UK 2 transports, Germany 1 sub
    """)


def test_a_sub_decides_afresh_at_each_commit_whether_to_follow():
    """SUB-8, REACT-2"""
    play("""
        turn UK, Combat Movement
        in sz2: UK 1 transport, Germany 1 sub
        in sz8: UK 1 transport
        axis: subs (stance=follow)
        allies: move 1 transport: sz2 > sz8
        axis: subs (stance=lie low)
        allies: move 1 transport: sz8 > sz9
        expect sz8: UK 1 transport, Germany 1 sub
    """)


def test_a_sub_that_has_sprung_its_ambush_fights_whatever_comes_after():
    """SUB-7, REACT-1: the destroyer arrives a move later than the transport."""
    play("""
        turn UK, Combat Movement
        in sz2: UK 1 transport
        in sz10: UK 1 destroyer
        in sz8: Germany 1 sub, 1 transport
        axis: subs (stance=attack, condition=no destroyer)
        dice then 6
        allies: move 1 transport: sz2 > sz8; move 1 destroyer: sz10 > sz9 > sz8
        allies: retreat: sz2
        expect allies sees sz8: exact 1 transport, 1 submarine
    """)
