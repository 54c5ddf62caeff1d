"""Breaking off and retreating at sea: NAV-BRK-1 and 2."""

import pytest

from tests.kit import final, play, twins

RULES = "rules nav.shared_seas, nav.break_off\n"
LIVE = RULES + "rules blind.reactions=live\n"
TURN = "turn Germany, Combat Movement\n"
PINCER = f"""{TURN}
    in sz5: Germany 1 destroyer
    in sz7: Germany 1 carrier
    in sz6: UK 1 destroyer, 1 transport
"""
ATTACK = "axis: move 1 destroyer: sz5 > sz6; move 1 carrier: sz7 > sz6; attack 1 destroyer: sz6"
MISSED = f"dice 6 6 6 6\n{ATTACK}"


@pytest.mark.parametrize("fog", ["on", "off"])
@pytest.mark.parametrize(
    ("scenario", "sea"), [("revised", "sz6"), ("anniversary-1941", "sz6"), ("classic", "North Sea")]
)
def test_the_attacker_breaks_off_and_stays(scenario, sea, fog):
    """NAV-BRK-1"""
    play(f"""
        scenario {scenario}
        {RULES}{TURN}
        rules fog={fog}
        in {sea}: Germany 1 battleship, UK 1 battleship
        dice 6 6
        axis: attack 1 battleship: {sea}
        axis: break_off
        expect allies told "the attacker breaks off"
        expect {sea}: Germany 1 battleship, UK 1 battleship
        expect axis asked "Non-Combat Movement"
    """)


def test_not_before_a_full_round():
    """NAV-BRK-2"""
    play(f"""
        scenario anniversary-1941
        {RULES}{TURN}
        in sz6: Germany 1 sub, 1 cruiser, UK 1 cruiser
        allies: holding (until=rounds)
        axis: attack 1 sub, 1 cruiser: sz6
        expect axis asked "Submerge or Fight?"
        refused CORE-RET-1 axis: break_off
    """)


def test_not_on_land():
    """NAV-BRK-2"""
    play(f"""{RULES}{TURN}
        in Norway: 1 infantry
        in Karelia: 1 infantry
        allies: holding (until=rounds)
        dice 6 6
        axis: move 1 infantry: Norway > Karelia
        refused CORE-RET-1 axis: break_off
        dice 1 6
        axis: fight on
        expect owner Karelia: Germany
    """)


def test_the_attacker_splits_among_the_zones_that_it_came_from():
    """NAV-BRK-1, NAV-BRK-2"""
    play(f"""{RULES}{PINCER}{MISSED}
        axis: split
        refused NAV-BRK-2 axis: fall_back 1 carrier: sz3
        refused NAV-BRK-1 axis: fall_back 1 carrier: sz5; fall_back 1 carrier: sz7
        axis: fall_back 1 carrier: sz5
        axis: fall_back: sz7
        expect sz5: Germany 1 carrier
        expect sz7: Germany 1 destroyer
    """)


def test_a_split_shows_neither_where_the_ships_went_nor_how_many_answers_it_took():
    """NAV-FOG-7"""
    twins(
        "allies",
        f"""{RULES}{PINCER}{MISSED}
        axis: {{split|retreat: sz5}}
        {{axis: fall_back 1 carrier: sz5|}}
        {{axis: fall_back: sz7|}}
    """,
    )


@pytest.mark.parametrize(
    ("order", "rounds", "where"),
    [
        (
            "until=rounds, limit=2",
            ["6 6 6 6", "6 6 6 6"],
            "sz6: Germany 1 destroyer, 1 carrier, UK 1 destroyer, 1 transport",
        ),
        ("until=losses, then=retreat, havens=sz8+sz3+sz5", ["6 6 6 6", "1 6 6 6"], "sz3: UK 1 destroyer"),
        ("until=transport, then=retreat, havens=sz5", ["6 6 6 6", "1 6 6 6"], "sz5: UK 1 destroyer"),
        (
            "until=transport, then=retreat, havens=sz8",
            ["1 6 6 6"],
            "sz6: Germany 1 destroyer, 1 carrier, UK 1 destroyer",
        ),
    ],
)
def test_the_defender_goes_by_standing_order(order, rounds, where):
    """NAV-BRK-1, NAV-BRK-2, NAV-FOG-1, NAV-FOG-2"""
    later = "".join(f"dice {dice}\n axis: fight on\n" for dice in rounds[1:])
    play(f"""{RULES}{PINCER}
        allies: holding ({order})
        dice {rounds[0]}
        {ATTACK}
        {later}
        axis: fight on
        expect {where}
        expect axis asked "Non-Combat Movement"
    """)


def test_the_attacker_decides_first():
    """NAV-BRK-2"""
    play(f"""{RULES}{PINCER}
        allies: holding (until=rounds, then=retreat, havens=sz3)
        {MISSED}
        axis: retreat: sz5
        expect sz6: UK 1 destroyer, 1 transport
    """)


def test_the_attacker_can_hand_the_battle_to_its_order():
    """NAV-FOG-1, NAV-FOG-2"""
    ordered = f"{RULES}{PINCER} axis: holding (until=rounds, limit=2, then=retreat, havens=sz3+sz7)\n{MISSED}\n"
    play(ordered + "dice 6 6 6 6\n axis: as_ordered\n expect sz7: Germany 1 destroyer, 1 carrier")
    play(ordered + "dice 6 6 6 6  1 1 6 6\n axis: fight on (until=end)\n expect sz6: Germany 1 destroyer, 1 carrier")


def test_the_largest_power_speaks_for_allies_and_fighters_go_with_their_carrier():
    """NAV-FOG-2, NAV-BRK-2"""
    play(f"""{RULES}{TURN}
        in sz6: Germany 1 destroyer, UK 1 destroyer, United States 1 carrier [1 fighter]
        allies: holding (until=rounds, then=retreat, havens=sz3, power=United States)
        dice 6 6 6 6
        axis: attack 1 destroyer: sz6
        axis: fight on
        expect sz3: UK 1 destroyer, United States 1 carrier [1 fighter]
        expect axis sees sz6: exact no surface ships
    """)


def test_a_closed_canal_bars_a_retreat():
    """NAV-BRK-2"""
    play(f"""{RULES}{TURN}
        owner Anglo-Egypt: Germany
        in sz15: Germany 1 destroyer, UK 1 destroyer
        allies: holding (until=rounds, then=retreat, havens=sz34+sz14)
        dice 6 6
        axis: attack 1 destroyer: sz15
        axis: fight on
        expect sz14: UK 1 destroyer
    """)


def test_an_order_to_retreat_needs_sea_zones():
    """NAV-FOG-2"""
    play(f"""{RULES}{TURN}
        refused NAV-FOG-2 allies: holding (until=rounds, then=retreat)
        refused NAV-FOG-2 allies: holding (until=rounds, then=retreat, havens=Norway)
    """)


def test_a_defender_that_retreats_into_a_fleet_meets_it_and_is_not_intercepted():
    """NAV-INT-3, NAV-FOG-4"""
    play(f"""{RULES}{PINCER}
        rules nav.interception
        in sz3: Japan 3 destroyers
        allies: holding (until=rounds, then=retreat, havens=sz3)
        {MISSED}
        axis: fight on
        expect sz3: Japan 3 destroyers, UK 1 destroyer, 1 transport
        expect allies told "Good report on Sea Zone 3: 3-5 destroyers."
        expect axis told "Good report on Sea Zone 3: 1-2 transports, 1-2 destroyers."
    """)


def test_the_attacker_learns_neither_the_order_nor_the_haven():
    """NAV-FOG-7"""
    twins(
        "axis",
        f"""{RULES}{PINCER}
        allies: holding (until={{rounds, limit=2|losses}}, then=retreat, havens={{sz3|sz7}})
        {MISSED}
        dice 1 6 6 6
        axis: fight on
        axis: fight on
        expect axis told "the defender retreats"
    """,
    )


def test_ambushes_and_shipyard_fights_cannot_be_broken_off():
    """NAV-FOG-4, NAV-FOG-5"""
    play(f"""{RULES}
        turn Germany, Non-Combat Movement
        in sz7: Germany 1 destroyer
        in sz6: UK 1 sub
        in sz5: UK 1 destroyer
        in Germany: 1 factory
        in reserve: Germany 1 destroyer
        allies: subs (stance=attack); holding (until=rounds)
        axis: holding (until=rounds)
        dice 6 6 6 1
        axis: move 1 destroyer: sz7 > sz6
        dice 6 6 6 1
        axis: place 1 destroyer: sz5
        expect sz5: UK 1 destroyer
    """)


def test_a_landing_goes_ahead_after_the_attack_is_broken_off():
    """NAV-BRK-1, NAV-SEA-2"""
    play(f"""{RULES}{TURN}
        in sz5: Germany 1 transport [1 infantry], 1 destroyer, UK 1 destroyer
        dice 6 6
        axis: attack 1 destroyer: sz5; unload 1 infantry: sz5 > Karelia
        axis: break_off
        expect owner Karelia: Germany
    """)


LIVE_ROUND = f"{LIVE}{PINCER}{ATTACK}\n dice 6 6 6 6\n allies: confirm\n axis: fight on\n"


def test_a_live_defender_is_asked_and_can_split():
    """NAV-FOG-1, NAV-BRK-1"""
    play(f"""{LIVE_ROUND}
        allies: split
        allies: fall_back 1 destroyer: sz3; fall_back 1 transport: sz5
        expect sz3: UK 1 destroyer
        expect sz5: UK 1 transport
    """)


def test_a_live_defender_is_asked_after_every_round_whatever_it_answered():
    """NAV-FOG-1, NAV-FOG-7"""
    twins(
        "axis",
        f"""{LIVE_ROUND}
        dice 6 6 6 6
        allies: {{as_ordered|fight on}}
        axis: fight on
        expect allies asked "Fight On?"
    """,
    )


def test_the_defenders_choices_show_nothing_of_the_attackers_other_plans():
    """NAV-FOG-7"""
    case = LIVE_ROUND.replace(ATTACK, f"in sz2: Germany 1 sub\n in sz3: UK 1 transport\n in Norway: 1 bomber\n{ATTACK}")
    asked = final(
        case.replace(ATTACK, ATTACK + "; move 1 bomber: Norway > sz3").replace("confirm", "confirm\n axis: fight: sz6")
    )
    assert asked.view("allies").question.step.routes == ["Sea Zone 3", "Sea Zone 5", "Sea Zone 7"]


def test_an_air_strike_is_over_before_anybody_can_break_off():
    """NAV-BRK-1, NAV-AIR-1"""
    play(f"""{RULES}
        rules nav.phases
        turn Germany, Air Combat Movement
        in Norway: 1 fighter
        in sz6: UK 1 destroyer
        allies: holding (until=rounds, then=retreat, havens=sz3)
        dice 6 6
        axis: move 1 fighter: Norway > sz6
        expect sz6: Germany 1 fighter, UK 1 destroyer
    """)
