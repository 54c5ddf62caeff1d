"""Interception of ships that leave a zone: NAV-INT-1 to 4."""

import pytest

from blindplay.engine import advice
from blindplay.strategic.movement.orders import Move
from tests.kit import final, play, twins

RULES = "rules nav.shared_seas, nav.interception\n"
LIVE = "rules nav.shared_seas, nav.interception, blind.reactions=live\n"
OPEN = "rules nav.shared_seas, nav.interception, fog=off\n"
QUIET = "turn Germany, Non-Combat Movement\n"


def battles(verdict, team):
    notices = (event for each in verdict.happenings for event in each.events)
    return [event.zone for event in notices if (event.kind, event.topic, event.team) == ("told", "battle", team)]


def test_worked_case_1():
    """NAV-INT-1, NAV-INT-2: one round, and the survivor sails on. The transport's die comes before the battleship's."""
    play(f"""
        scenario classic
        {RULES}
        turn UK, Non-Combat Movement
        in East Canada Sea: UK 1 battleship, 1 transport
        in North Sea: Germany 1 battleship
        dice 3
        allies: move 1 battleship, 1 transport: East Canada Sea > North Sea > Karelia Sea
        dice 2 5
        allies: pass
        expect Karelia Sea: UK 1 battleship
        expect North Sea: Germany 1 battleship
        expect axis told "Interception in North Sea Zone: it ends after round 1."
    """)


@pytest.mark.parametrize(
    ("phase", "dice", "ends"), [("Non-Combat", "1 4", "Germany 1 sub"), ("Combat", "1 4 4 6", "nothing")]
)
def test_worked_case_2(phase, dice, ends):
    """NAV-INT-3, NAV-FOG-5: a lone sub is spotted and missed, and is intercepted only in the combat move."""
    play(f"""
        scenario classic
        {RULES}
        turn Germany, {phase} Movement
        in North Sea: Germany 1 sub, UK 1 battleship
        dice {dice}
        axis: move 1 sub: North Sea > Baltic Sea
        expect Baltic Sea: {ends}
    """)


def test_the_interceptor_uses_its_attack_and_the_mover_its_defence():
    """NAV-INT-2: a carrier attacks at 1 and defends at 3."""
    play(f"""{RULES}{QUIET}
        in sz6: Germany 1 carrier, UK 1 carrier
        dice 2 3
        axis: move 1 carrier: sz6 > sz5
        expect sz5: Germany 1 carrier
        expect sz6: nothing
    """)


def test_entering_is_not_intercepted_and_transports_never_intercept():
    """NAV-INT-1"""
    verdict = play(f"""{RULES}{QUIET}
        in sz5: Germany 1 destroyer
        in sz6: UK 3 transports
        in sz7: UK 1 destroyer
        axis: move 1 destroyer: sz5 > sz6 > sz7
    """)
    assert battles(verdict, "axis") == []


def test_in_anniversary_lone_transports_are_rolled_for():
    """NAV-INT-1: one round cannot sink them all without dice."""
    play(f"""
        scenario anniversary-1941
        {RULES}{QUIET}
        in sz6: Germany 3 transports, UK 1 destroyer
        dice 1
        axis: move 3 transports: sz6 > sz5
        axis: pass
        expect sz5: Germany 2 transports
    """)


def test_a_sunk_transport_makes_no_landing():
    """NAV-INT-1"""
    play(f"""{RULES}
        turn Germany, Combat Movement
        in sz6: Germany 1 transport [1 infantry], UK 1 destroyer
        dice 1 6
        axis: move 1 transport: sz6 > sz5; unload 1 infantry: sz5 > Karelia
        expect owner Karelia: Soviet Union
        expect axis told "Lost with the transport"
    """)


def test_a_spys_ferry_is_intercepted():
    """NAV-INT-1"""
    play(f"""{RULES}
        turn Germany, Spying Movement
        in Norway: 1 spy
        in sz5: Germany 1 transport, UK 1 destroyer
        dice 1 6  6
        axis: spy: Norway > sz5 > sz6 > United Kingdom > sz6
        expect axis told "A spy went down with its ship"
        expect sz5: UK 1 destroyer
        expect sz6: nothing
    """)


def test_a_detected_sub_is_intercepted_with_a_surface_ship():
    """NAV-INT-3"""
    play(f"""{RULES}{QUIET}
        in sz6: Germany 1 sub, 1 carrier, UK 2 destroyers
        dice 1 1 6 6   6 1 1 6
        axis: move 1 sub: sz6 > sz5; move 1 carrier: sz6 > sz7
        expect sz5: nothing
        expect sz7: nothing
    """)


def test_an_undetected_sub_is_not_intercepted_and_leaves_no_trace():
    """NAV-FOG-5"""
    twins(
        "allies",
        RULES
        + """
        turn Germany, Combat Movement
        in sz6: Germany {1 sub, |}1 carrier, UK 1 destroyer
        dice {6 |}1 6
        axis: move {1 sub, |}1 carrier: sz6 > sz5
        expect sz5: {Germany 1 sub|nothing}
    """,
    )


def test_an_undetected_sub_can_be_ordered_to_defend_its_group():
    """NAV-FOG-5"""
    play(f"""{RULES}{QUIET}
        in sz6: Germany 1 sub, 1 carrier, UK 1 carrier
        axis: joining (when=always)
        dice 6 1
        axis: move 1 sub, 1 carrier: sz6 > sz5
        expect sz6: nothing
    """)


@pytest.mark.parametrize(("phase", "asked"), [("Non-Combat", "not asked"), ("Combat", "asked")])
def test_in_open_play_subs_alone_slip_away_after_combat(phase, asked):
    """NAV-INT-3"""
    attack = "; attack 1 sub: sz5" * (phase == "Combat")
    play(f"""{OPEN}
        turn Germany, {phase} Movement
        in sz6: Germany 1 sub, UK 1 destroyer
        in sz5: UK 1 transport
        axis: move 1 sub: sz6 > sz5{attack}
        expect allies {asked} "Intercept?"
    """)


def test_a_retreat_is_not_intercepted():
    """NAV-INT-3"""
    verdict = play(f"""{RULES}
        turn Germany, Combat Movement
        in sz5: Germany 1 destroyer
        in sz6: UK 1 destroyer
        dice 6 6
        axis: move 1 destroyer: sz5 > sz6; attack 1 destroyer: sz6
        axis: retreat: sz5
        expect sz5: Germany 1 destroyer
    """)
    assert battles(verdict, "axis") == ["Sea Zone 6"]


def test_first_steps_come_before_second_steps_and_interceptors_meet_later_groups():
    """NAV-INT-4"""
    verdict = play(f"""{RULES}{QUIET}
        in sz7: Germany 1 destroyer, UK 1 destroyer
        in sz6: Germany 1 destroyer, UK 1 destroyer
        dice 6 6  6 6  6 6
        axis: move 1 destroyer: sz7 > sz6 > sz5; move 1 destroyer: sz6 > sz3
    """)
    assert battles(verdict, "axis") == ["Sea Zone 6", "Sea Zone 7", "Sea Zone 6"]


def test_only_the_group_defends_against_all_the_willing_with_fighters_on_both_sides():
    """NAV-INT-4"""
    verdict = play(f"""{RULES}{QUIET}
        in sz6: Germany 1 carrier [1 fighter], 1 destroyer, 1 battleship
        in sz6: UK 1 carrier [1 fighter], 1 transport, United States 1 destroyer
        dice 6 6 6  6 6 6
        axis: move 1 carrier: sz6 > sz5; move 1 destroyer: sz6 > sz7
    """)
    [told] = [e.detail for each in verdict.happenings for e in each.events if e.topic == "battle" and e.team == "axis"]
    assert {stack["type"] for stack in told["attacker"]["began"]} == {"fighter", "carrier", "destroyer"}
    assert {stack["type"] for stack in told["defender"]["began"]} == {"fighter", "carrier", "destroyer"}


def test_in_classic_an_allys_fighter_intercepts_from_a_carrier_once():
    """NAV-INT-4"""
    play(f"""
        scenario classic
        {RULES}{QUIET}
        in North Sea: Germany 1 battleship, UK 1 carrier [United States 1 fighter]
        dice 6 3 6
        axis: move 1 battleship: North Sea > Baltic Sea
        expect Baltic Sea: nothing
    """)


def test_a_fighter_whose_carrier_is_sunk_has_to_land():
    """NAV-INT-4"""
    play(f"""{RULES}{QUIET}
        in sz6: Germany 1 carrier [1 fighter], UK 1 destroyer
        dice 1
        axis: move 1 carrier: sz6 > sz5
        dice 6 6
        axis: lose 1 carrier
        expect axis asked "Land the Planes Again"
    """)


@pytest.mark.parametrize(
    ("order", "fleet", "fights"),
    [
        ("intercepting (when=never)", "1 destroyer", False),
        ("intercepting (when=transports)", "1 destroyer", False),
        ("intercepting (when=transports)", "1 transport", True),
        ("intercepting (when=stronger)", "5 destroyers", True),
        ("intercepting (when=stronger)", "6 destroyers", False),
        ("intercepting (when=stronger, ratio=3)", "2 destroyers", True),
        ("intercepting (when=stronger, ratio=2)", "1 destroyer, 1 carrier", False),
        ("intercepting (when=never, power=United States)", "1 destroyer", True),
        ("intercepting (when=never); intercepting: sz6 (when=always)", "1 destroyer", True),
    ],
)
def test_orders_decide_at_once_on_the_least_that_a_good_report_allows(order, fleet, fights):
    """NAV-FOG-1, NAV-FOG-2, NAV-FOG-3"""
    verdict = play(f"""{RULES}{QUIET}
        in sz6: Germany {fleet}, UK 3 destroyers
        allies: {order}
        dice then 6
        axis: move {fleet}: sz6 > sz5
        expect allies not asked
    """)
    assert bool(battles(verdict, "axis")) == fights


def test_an_order_changed_after_the_commit_waits_for_the_next():
    """NAV-FOG-1"""
    verdict = play(f"""{RULES}{QUIET}
        in sz7: Germany 2 destroyers, UK 1 destroyer
        in sz6: UK 1 destroyer
        dice 1 then 6
        axis: move 2 destroyers: sz7 > sz6 > sz5
        allies: intercepting (when=never)
        axis: lose 1 destroyer
    """)
    assert battles(verdict, "axis") == ["Sea Zone 7", "Sea Zone 6"]


def test_a_condition_cannot_count_within_a_band_or_see_cargo():
    """NAV-FOG-3"""
    twins(
        "allies",
        RULES
        + QUIET
        + """
        in sz5: Germany {3|5} transports {[1 tank]|}
        in sz6: UK 2 destroyers
        allies: intercepting (when=stronger)
        axis: move {3|5} transports: sz5 > sz6 > sz7
    """,
    )


def test_declining_shows_nothing_of_the_order():
    """NAV-FOG-7"""
    twins(
        "axis",
        RULES
        + QUIET
        + """
        in sz5: Germany 1 destroyer
        in sz6: UK 1 destroyer{, 1 sub|}
        allies: intercepting (when={never|transports})
        axis: move 1 destroyer: sz5 > sz6 > sz7
    """,
    )


@pytest.mark.parametrize("rules", [RULES, RULES + "rules blind.casualties=ask\n"])
def test_an_interception_shows_neither_routes_nor_grouping_nor_cargo(rules):
    """NAV-FOG-7, NAV-INT-4"""
    twins(
        "allies",
        rules
        + QUIET
        + """
        in {sz6|sz8}: Germany 1 transport {[1 tank]|}
        in {sz6|sz12}: Germany 1 destroyer
        in sz7: UK 1 destroyer
        dice 1
        axis: move 1 transport: {sz6 > sz7 > sz8|sz8 > sz7 > sz12}; move 1 destroyer: {sz6 > sz7 > sz8|sz12 > sz7 > sz6}
        dice 6 6
        axis: lose 1 destroyer
    """,
    )


def test_the_movers_choice_of_losses_does_not_show_how_far_its_other_ships_have_come():
    """NAV-FOG-7"""
    twins(
        "allies",
        RULES
        + QUIET
        + """
        in sz5: Germany 1 destroyer, 1 carrier
        in sz6: UK 1 destroyer
        in {sz14|sz15}: Germany 1 transport
        in sz13: UK 1 transport, 1 sub
        dice 1
        axis: move 1 destroyer, 1 carrier: sz5 > sz6 > sz3; move 1 transport: {sz14|sz15 > sz14} > sz13
        expect axis asked "Choose Casualties"
        dice 6 6
        axis: lose 1 destroyer
        expect allies told "Interception in Sea Zone 6"
    """,
    )


def test_interceptors_are_not_shown_at_which_step_a_group_left():
    """NAV-FOG-7"""
    twins(
        "allies",
        RULES
        + QUIET
        + """
        rules nav.coastal_air
        in {sz6|sz5}: Germany 1 destroyer
        in {sz14|sz13}: Germany 1 carrier
        in United Kingdom: 1 fighter
        in Gibraltar: 1 bomber
        allies: scrambling (when=always)
        dice then 6
        axis: move 1 destroyer: {sz6|sz5 > sz6} > sz3; move 1 carrier: {sz14 > sz13|sz13} > sz12
        expect allies told "Interception in Sea Zone 13"
    """,
    )


def test_the_movers_choices_of_losses_do_not_show_which_interception_came_first():
    """NAV-FOG-7"""
    twins(
        "allies",
        RULES
        + QUIET
        + """
        rules nav.coastal_air
        in {sz6|sz5}: Germany 1 destroyer, 1 carrier
        in {sz14|sz13}: Germany 1 destroyer, 1 carrier
        in United Kingdom: 1 bomber
        in Gibraltar: 1 bomber
        allies: scrambling (when=always)
        dice 1
        axis: move 1 destroyer, 1 carrier: {sz6|sz5 > sz6} > sz3; move 1 destroyer, 1 carrier: {sz14 > sz13|sz13} > sz12
        expect axis asked "Choose Casualties"
        dice 6 6 1
        axis: lose 1 destroyer
        expect axis asked "Choose Casualties"
        dice 6 6
        axis: lose 1 destroyer
        expect allies told "Interception in Sea Zone 13"
    """,
    )


def test_an_interception_is_not_taken_for_a_count_of_the_zone():
    """NAV-FOG-7"""
    play(f"""{RULES}{QUIET}
        in sz6: Germany 1 destroyer, 1 battleship, UK 1 destroyer, 3 transports
        dice 6 1
        axis: move 1 destroyer: sz6 > sz5
        expect axis sees sz6: good 3-5 transports
        expect allies sees sz6: good 1-2 battleships
        expect allies not sees sz6: exact 1 destroyer
    """)


@pytest.mark.parametrize(
    ("orders", "fights"),
    [
        ("subs (stance=follow)", False),
        ("joining (when=always)", True),
        ("joining (when=always); subs: sz6 (stance=report)", False),
        ("joining (when=always); subs (stance=lie low)", False),
    ],
)
def test_a_sub_intercepts_by_order_unless_it_has_reported(orders, fights):
    """NAV-FOG-2, NAV-FOG-5"""
    verdict = play(f"""{RULES}{QUIET}
        in sz5: Germany 1 transport
        in sz6: UK 1 sub
        allies: {orders}
        dice then 6
        axis: move 1 transport: sz5 > sz6 > sz7
    """)
    assert bool(battles(verdict, "axis")) == fights


def test_subs_alone_do_not_intercept_a_detected_sub():
    """NAV-FOG-5"""
    verdict = play(f"""{RULES}
        turn Germany, Combat Movement
        in sz6: Germany 1 sub, UK 1 sub, 3 transports
        allies: joining (when=always)
        dice 1
        axis: move 1 sub: sz6 > sz5
    """)
    assert battles(verdict, "axis") == []


def test_a_sub_that_ambushed_a_ship_does_not_also_intercept_it():
    """NAV-FOG-5"""
    verdict = play(f"""{RULES}
        turn Germany, Spying Movement
        in Norway: 1 spy
        in sz5: Germany 1 transport
        in sz6: UK 1 sub
        allies: subs (stance=attack); joining (when=always)
        dice then 6
        axis: spy: Norway > sz5 > sz6 > United Kingdom > sz6
        axis: pass
        axis: move 1 transport: sz6 > sz5
    """)
    assert battles(verdict, "axis") == ["Sea Zone 6"]


def test_a_draft_is_warned_of_a_known_fleet():
    """NAV-INT-1"""
    game = final(f"{RULES}{QUIET} in sz6: Germany 1 destroyer, UK 1 destroyer\n in sz5: Germany 1 destroyer")
    view = game.view("axis")
    orders = [
        Move((ship.id,), (ship.zone, "Sea Zone 3" if "6" in ship.zone else "Sea Zone 6"))
        for ship in view.position.units.values()
    ]
    assert [line.risks for line in advice.preview(game.rules, view, orders).lines] == [
        ["Enemy warships may intercept on leaving Sea Zone 6 (NAV-INT-1)."],
        [],
    ]


PASSING = """
    in sz5: Germany 1 carrier
    in sz6: UK 1 destroyer, 1 battleship, 1 transport
"""


@pytest.mark.parametrize("rules", [LIVE, OPEN])
def test_the_interceptor_can_be_asked_and_picks_its_ships(rules):
    """NAV-FOG-1, NAV-INT-1"""
    play(f"""{rules}{QUIET}{PASSING}
        allies: intercepting (when=never)
        axis: move 1 carrier: sz5 > sz6 > sz7
        expect allies asked "Intercept?"
        refused NAV-INT-1 allies: intercept 1 transport (stance=attack)
        refused NAV-FOG-1 allies: intercept; intercept
        dice 3 6
        allies: intercept 1 destroyer (stance=attack)
        expect sz7: nothing
    """)


def test_a_live_question_gives_a_good_report_and_an_empty_answer_follows_the_orders():
    """NAV-FOG-1, NAV-FOG-3"""
    asked = f"{LIVE}{QUIET}{PASSING} axis: move 1 carrier: sz5 > sz6 > sz7\n"
    assert "(1-2 carriers) are leaving Sea Zone 6" in final(asked).view("allies").question.prompt.text
    play(asked + 'dice 1 1 6\n allies: pass\n expect sz7: nothing\n expect allies asked "Reaction Window"')


def test_the_mover_cannot_tell_a_question_declined_from_none():
    """NAV-FOG-1, NAV-FOG-7"""
    twins(
        "axis",
        f"""{LIVE}{QUIET}
        in sz6: Germany 1 carrier, UK 1 transport{{, 1 sub|}}
        axis: move 1 carrier: sz6 > sz7
        {{allies: intercept (stance=let pass)|}}
        {{allies: react (stance=lie low)|}}
        allies: confirm
        expect axis asked
    """,
    )


def test_a_live_question_shows_neither_routes_nor_grouping_nor_hidden_subs():
    """NAV-FOG-7, NAV-FOG-5"""
    twins(
        "allies",
        LIVE
        + QUIET
        + """
        in {sz6|sz8}: Germany {1|2} transports
        in {sz6|sz12}: Germany 1 destroyer{, 1 sub|}
        in sz7: UK 1 destroyer
        dice then 6
        axis: move {1|2} transports: {sz6 > sz7 > sz8|sz8 > sz7 > sz6}; \
            move 1 destroyer{, 1 sub|}: {sz6|sz12} > sz7 > sz8
        allies: intercept (stance=let pass)
        allies: confirm
    """,
    )


def test_a_sub_that_is_asked_is_not_told_what_the_fleet_is():
    """NAV-FOG-4, SUB-4"""
    twins(
        "allies",
        LIVE
        + QUIET
        + """
        in sz6: Germany {1 transport|6 destroyers}, UK 1 sub
        axis: move {1 transport|6 destroyers}: sz6 > sz5
        expect allies asked "Intercept?"
    """,
    )
