"""Interception of landings: NAV-INV-1 to 4."""

import pytest

from tests.kit import final, play, twins

RULES = "rules nav.shared_seas, nav.invasion_interception\n"
COASTAL = RULES + "rules nav.coastal_air\n"
LIVE = RULES + "rules blind.reactions=live\n"
TURN = "turn Germany, Combat Movement\n"
BALTIC = f"""{TURN}
    in sz5: Germany 1 transport [1 infantry], 1 destroyer, UK 1 destroyer
"""
LAND = "axis: unload 1 infantry: sz5 > Karelia"

CASE_4 = f"""
    scenario classic
    {COASTAL}
    turn UK, Combat Movement
    in North Sea: UK 1 battleship, 1 transport [1 infantry], 1 transport [1 infantry]
    in West Europe: 1 infantry
    in Finland Norway: 2 fighters
    axis: scrambling (when=always); holding (until=rounds, limit=2)
"""
ROUND_1 = """
    dice 3 5
    allies: unload 2 infantry: North Sea > West Europe
    dice 4 4 6
    allies: pass
    expect North Sea: UK 1 battleship, 1 transport [1 infantry]
"""


def test_worked_case_4():
    """NAV-INV-2, NAV-AMP-4: the last two dice are the land battle's, so nothing bombards."""
    play(f"""{CASE_4}{ROUND_1}
        dice 4 6 5 2  1 6
        allies: fight on
        expect Finland Norway: 1 fighter
        expect West Europe: UK 1 infantry
        expect axis told "the attacker breaks off"
    """)


def test_worked_case_5():
    """NAV-INV-3"""
    play(f"""{CASE_4}
        allies: holding (until=transport)
        {ROUND_1}
        allies: as_ordered
        expect allies told "The landing of 1 infantry in West Europe is cancelled"
        expect North Sea: UK 1 battleship, 1 transport [1 infantry]
        expect allies asked "Non-Combat Movement"
    """)


def test_ships_intercept_as_attackers_with_no_limit_of_rounds():
    """NAV-INV-1, NAV-INV-2: a carrier attacks at 1."""
    play(f"""{RULES}{TURN}
        in sz5: Germany 1 transport [1 infantry], UK 1 carrier
        dice 2 6
        {LAND}
        dice 3 6  3 6  3 1
        axis: as_ordered
        expect sz5: Germany 1 transport
        expect owner Karelia: Germany
    """)


def test_only_a_landing_on_a_hostile_coast_is_intercepted():
    """NAV-INV-1"""
    play(f"""{RULES}{BALTIC}
        axis: pass
        axis: unload 1 infantry: sz5 > Norway
        expect Norway: 1 infantry
    """)


def test_in_anniversary_lone_transports_are_sunk_without_dice():
    """NAV-INV-2"""
    play(f"""
        scenario anniversary-1941
        {RULES}{TURN}
        in sz5: Germany 1 transport [1 infantry], UK 1 destroyer
        {LAND}
        expect sz5: UK 1 destroyer
    """)


def test_the_invader_can_retreat_to_any_zone_next_door():
    """NAV-INV-2, NAV-INV-3"""
    play(f"""{RULES}{BALTIC}
        in sz5: Japan 1 carrier
        dice 6 6 6 6
        {LAND}
        refused NAV-FOG-2 axis: retreat: sz7
        axis: retreat: sz6
        expect sz6: Germany 1 transport [1 infantry], 1 destroyer
        expect sz5: UK 1 destroyer, Japan 1 carrier
        expect owner Karelia: Soviet Union
        expect allies told "the defender retreats"
    """)


def test_a_landing_turned_back_in_navy_combat_is_not_made_in_army_combat():
    """NAV-INV-3"""
    play(f"""{RULES}
        rules nav.phases
        {BALTIC.replace("Combat", "Navy Combat")}
        dice 6 6 6
        {LAND}
        axis: break_off
        expect axis asked "Army Combat Movement"
        refused NAV-INV-3 {LAND}
    """)


def test_an_army_landing_is_intercepted():
    """NAV-INV-1"""
    play(f"""{RULES}
        rules nav.phases
        {BALTIC.replace("Combat", "Army Combat")}
        dice 6 6 1
        {LAND}
        expect sz5: Germany 1 transport, 1 destroyer
        expect owner Karelia: Germany
    """)


def test_an_ordinary_attack_cannot_be_broken_off_without_that_switch():
    """NAV-INV-2"""
    play(f"""{RULES}{BALTIC}
        dice 6 6
        axis: attack 1 destroyer: sz5
        refused CORE-RET-1 axis: break_off
    """)


def test_the_interceptor_decides_first_and_the_landing_then_goes_ahead():
    """NAV-INV-4"""
    play(f"""{RULES}{BALTIC}
        allies: holding (until=rounds, then=retreat, havens=sz6)
        axis: holding (until=rounds)
        dice 6 6 6
        {LAND}
        expect owner Karelia: Germany
        expect sz5: Germany 1 transport, 1 destroyer, UK 1 destroyer
    """)


def test_it_follows_the_attack_and_knows_what_that_showed():
    """NAV-INV-4, NAV-FOG-3: by the bands alone, both fleets would count as two ships."""
    case = f"""{RULES}{TURN}
        rules nav.break_off
        in sz5: Germany 1 transport [1 infantry], {{}} destroyers, UK 2 destroyers
        allies: intercepting (when=stronger)
        dice then 6
        axis: attack 1 destroyer: sz5; unload 1 infantry: sz5 > Karelia
        axis: break_off
    """
    assert final(case.format(1)).world.battle.title == "Interception of a landing"
    play(case.format(2) + "expect owner Karelia: Germany")


def test_fighters_sent_ashore_do_not_defend():
    """NAV-INV-4"""
    game = final(f"""{RULES}{TURN}
        in sz5: Germany 1 transport [1 infantry], 1 carrier [2 fighters], UK 1 destroyer
        dice 6 6 6 6
        {LAND}; move 1 fighter: sz5 > Karelia
    """)
    began = game.world.battle.defender.began
    assert {stack.type: stack.count for stack in began} == {"fighter": 1, "transport": 1, "carrier": 1}


def test_overland_attackers_fight_on_with_their_planes():
    """NAV-INV-4"""
    play(f"""{RULES}{BALTIC}
        in Norway: 1 infantry, 1 fighter
        in Karelia: 1 infantry
        dice 6 6 6
        {LAND}; move 1 infantry, 1 fighter: Norway > Karelia
        dice 6 3 6
        axis: break_off
        expect Karelia: Germany 1 infantry, 1 fighter
    """)


@pytest.mark.parametrize(
    "ending", ["dice 6 6 6\n {}\n axis: break_off", "dice 1\n {}\n dice 6 1\n axis: lose 1 transport"]
)
def test_air_support_alone_flies_home_and_learns_nothing(ending):
    """NAV-INV-4, NAV-FOG-7"""
    twins(
        "axis",
        f"{RULES}{BALTIC} in Norway: 1 fighter\n in Karelia: {{3 infantry|nothing}}\n"
        + ending.format(LAND + "; move 1 fighter: Norway > Karelia")
        + '\n expect axis told "1 fighter will fly home"\n expect axis asked "Non-Combat Movement"',
    )


def test_a_landing_cancelled_at_sea_shows_neither_its_coast_nor_its_troops():
    """NAV-FOG-7"""
    twins(
        "allies",
        RULES
        + TURN
        + """
        owner Eastern Europe: Soviet Union
        in Karelia: 1 infantry
        in sz5: Germany 2 transports [1 {infantry|tank}], UK 1 destroyer
        in Ukraine: Germany 1 tank
        in Caucasus: 1 infantry
        in Germany: 1 fighter
        dice 6 6 6
        axis: move 1 tank: Ukraine > Caucasus; {move 1 fighter: Germany > sz5 > Karelia;|} \
            unload 2 {infantry|tanks}: sz5 > {Karelia|Eastern Europe}
        dice 1 6
        axis: break_off
        expect owner Caucasus: Germany
    """,
    )


def test_the_order_of_sea_battles_does_not_betray_a_landing():
    """NAV-FOG-7"""
    twins(
        "allies",
        RULES
        + TURN
        + """
        in sz13: Germany 1 destroyer, UK 1 destroyer
        in sz5: Germany 1 transport [1 infantry], 1 destroyer, UK 2 destroyers
        dice 1 6  6 1 1
        axis: attack 1 destroyer: sz13; attack 1 destroyer: sz5{; unload 1 infantry: sz5 > Karelia|}
        expect sz5: UK 2 destroyers
    """,
    )


def test_a_sub_that_ambushed_the_fleet_does_not_also_intercept_its_landing():
    """NAV-FOG-5"""
    play(f"""{RULES}{TURN}
        in sz6: Germany 1 transport [1 infantry]
        in sz5: UK 1 sub
        allies: subs (stance=attack); joining (when=always)
        dice 6 6
        axis: move 1 transport: sz6 > sz5; unload 1 infantry: sz5 > Karelia
        expect owner Karelia: Germany
    """)


def test_the_window_asks_ahead_whether_or_not_there_is_a_landing():
    """NAV-FOG-1, NAV-FOG-7"""
    twins(
        "allies",
        LIVE + BALTIC + 'axis: {unload 1 infantry: sz5 > Karelia|pass}\n expect allies asked "Intercept a Landing?"\n'
        "allies: intercept (stance=let pass)",
    )


def test_the_windows_answer_stands_in_place_of_the_order():
    """NAV-FOG-1"""
    play(f"""{LIVE}{BALTIC}
        {LAND}
        allies: intercept (stance=let pass)
        allies: confirm
        expect owner Karelia: Germany
    """)
    play(f"""{LIVE}{BALTIC}
        allies: intercepting (when=never)
        {LAND}
        allies: intercept (stance=attack)
        dice 6 6 6
        allies: confirm
        expect allies asked "Fight On?"
        allies: break_off
        expect owner Karelia: Germany
    """)


def test_an_answer_lapses_with_its_commit():
    """NAV-FOG-1"""
    play(f"""{LIVE}{BALTIC}
        rules nav.interception
        axis: pass
        allies: intercept (stance=let pass)
        allies: confirm
        axis: move 1 transport: sz5 > sz6
        dice 1 6
        allies: intercept
        expect sz6: nothing
    """)


def test_in_open_play_the_question_comes_with_the_landing():
    """NAV-INV-1"""
    play(f"""{RULES}{BALTIC}
        rules fog=off
        {LAND}
        expect allies asked "Intercept a Landing?"
        dice 6 6 6
        allies: intercept
        allies: fight on
        expect axis asked "Fight On?"
    """)


@pytest.mark.parametrize("ships", ["1 destroyer", "1 carrier [1 fighter]"])
def test_ships_that_retreat_attack_nobody_where_they_arrive(ships):
    """CONTACT-6, NAV-SEA-1"""
    ship = ships.partition(" [")[0]
    play(f"""{RULES}{TURN}
        in sz5: Germany {ships}, UK 1 destroyer
        in sz6: UK 1 destroyer
        dice 6 then 6
        axis: move {ship}: sz5 > sz6; attack {ship}: sz6
        axis: retreat: sz5
        expect axis asked "Non-Combat Movement"
    """)


@pytest.mark.parametrize("rules", ["rules nav.shared_seas\n", RULES])
def test_an_attack_on_empty_sea_is_over_before_a_defender_retreats_there(rules):
    """CONTACT-3, NAV-BRK-2"""
    play(f"""{rules}{TURN}
        rules nav.break_off
        in sz5: Germany 1 destroyer
        in sz6: Germany 1 destroyer, UK 1 destroyer
        allies: holding (until=rounds, then=retreat, havens=sz5)
        dice 6 6
        axis: attack 1 destroyer: sz5; attack 1 destroyer: sz6
        expect axis told "No contact in Sea Zone 5"
        axis: fight on
        expect sz5: Germany 1 destroyer, UK 1 destroyer
        expect axis asked "Non-Combat Movement"
    """)


def test_planes_fly_home_when_a_battle_and_an_interception_end_a_landing_between_them():
    """NAV-INV-4, NAV-FOG-7: one transport is sunk in the attack, and the other is turned back."""
    twins(
        "allies",
        RULES
        + TURN
        + """
        rules nav.break_off
        in sz5: Germany 2 transports [1 infantry], 1 destroyer, UK 1 destroyer
        in Norway: 1 fighter
        in Karelia: 2 infantry
        dice 6 1
        axis: unload 2 infantry: sz5 > Karelia; attack 1 destroyer: sz5{; move 1 fighter: Norway > Karelia|}
        axis: lose 1 transport
        dice 6 6 6
        axis: break_off
        axis: break_off
        {expect axis told "will fly home"|}
        expect axis asked "Non-Combat Movement"
    """,
    )


def test_a_transport_that_was_turned_back_lands_an_ally_in_a_later_turn():
    """NAV-INV-3 holds for the turn."""
    play(f"""{RULES}
        turn UK, Combat Movement
        in sz7: UK 1 transport [1 infantry, US 1 infantry], Germany 1 destroyer
        dice 6 6
        allies: unload 1 infantry: sz7 > Western Europe
        allies: break_off
        axis: intercepting (when=never)
        skip to United States, Combat Movement
        allies: unload US 1 infantry: sz7 > Western Europe
        expect owner Western Europe: United States
    """)
