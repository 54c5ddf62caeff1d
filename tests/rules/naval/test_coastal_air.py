"""Coastal aircraft: NAV-CST-1 to 3."""

import pytest

from tests.kit import final, play, twins

RULES = "rules nav.shared_seas, nav.interception, nav.invasion_interception, nav.coastal_air\n"
LIVE = RULES + "rules blind.reactions=live\n"
QUIET = "turn Germany, Non-Combat Movement\n"
SCRAMBLE = "allies: scrambling (when=always)\n"


def test_worked_case_3():
    """NAV-CST-1, NAV-CST-2: the transport's die comes before the covering fighter's."""
    play(f"""
        scenario classic
        {RULES}{QUIET}
        in North Sea: Germany 1 transport
        in United Kingdom: 2 fighters
        in West Europe: 1 fighter
        {SCRAMBLE}
        dice 2 6
        axis: move 1 transport: North Sea > Baltic Sea
        dice 3 4
        axis: pass
        expect Baltic Sea: nothing
        expect United Kingdom: 1 fighter
        expect West Europe: 1 fighter
    """)


@pytest.mark.parametrize(("rules", "window"), [(RULES, ""), (LIVE, "allies: confirm")])
@pytest.mark.parametrize("order", ["", "allies: scrambling (when=never)", "allies: scrambling (when=transports)"])
def test_worked_case_12(rules, window, order):
    """NAV-FOG-7, NAV-FOG-8: bombers that stay down are an empty coast."""
    twins(
        "axis",
        f"""
        scenario classic
        {rules}{QUIET}
        in Baltic Sea: Germany 1 battleship
        in United Kingdom: {{3 bombers|nothing}}
        {order}
        axis: move 1 battleship: Baltic Sea > North Sea > West Spain Sea
        {window}
        expect West Spain Sea: Germany 1 battleship
    """,
    )


@pytest.mark.parametrize(("rules", "window"), [(RULES, ""), (LIVE, "allies: confirm")])
def test_planes_that_stay_down_report_nothing_and_are_asked_nothing(rules, window):
    """NAV-FOG-7, NAV-FOG-1"""
    twins(
        "allies",
        f"""{rules}
        turn Germany, Combat Movement
        in sz5: Germany 1 battleship, 1 carrier
        in United Kingdom: 3 bombers
        allies: scrambling (when=transports)
        axis: {{move 1 battleship, 1 carrier: sz5 > sz6 > sz7|pass}}
        {window}
    """,
    )


def test_planes_are_asked_about_a_fleet_that_a_ship_of_theirs_can_see():
    """NAV-FOG-1, NAV-CST-1"""
    play(f"""{LIVE}{QUIET}
        in sz6: Germany 1 destroyer, UK 1 transport
        in United Kingdom: 1 bomber
        axis: move 1 destroyer: sz6 > sz5
        dice 4 6
        allies: intercept 1 bomber (stance=attack)
        expect sz5: nothing
    """)


def test_the_fight_does_not_show_where_planes_are_based():
    """NAV-FOG-7"""
    twins(
        "axis",
        f"""{RULES}{QUIET}
        owner Norway: UK
        in sz6: Germany 1 destroyer
        in {{Norway|United Kingdom}}: 1 fighter
        in United Kingdom: 1 fighter
        {SCRAMBLE}
        dice 6 6 1
        axis: move 1 destroyer: sz6 > sz5
        expect axis told "the Allies lost 1 fighter"
    """,
    )


def test_nor_where_cover_is_based_or_the_ships_are_bound():
    """NAV-FOG-7"""
    twins(
        "allies",
        f"""{RULES}{QUIET}
        in sz6: Germany 1 destroyer
        in {{Norway|Western Europe}}: 1 fighter
        in United Kingdom: 1 fighter
        {SCRAMBLE}
        dice 6 6 6
        axis: move 1 destroyer: sz6 > {{sz5|sz3}}
    """,
    )


def test_cover_that_is_withheld_leaves_no_trace():
    """NAV-FOG-2, NAV-FOG-7"""
    twins(
        "allies",
        f"""{RULES}{QUIET}
        in sz6: Germany 1 destroyer, UK 1 destroyer
        in Norway: {{1 fighter|nothing}}
        axis: scrambling (cover=never)
        dice 6 6
        axis: move 1 destroyer: sz6 > sz5
    """,
    )


@pytest.mark.parametrize(
    ("orders", "dice"),
    [
        ("scrambling: United Kingdom (when=always)", "6 6 6"),
        ("scrambling: sz6 (when=always)", "6 6 6"),
        ("scrambling: sz6 (when=always); scrambling: United Kingdom (when=never)", ""),
        ("scrambling (when=always, power=United States)", "6 6"),
        ("scrambling (when=stronger, ratio=2)", "6 6 6"),
        ("scrambling (when=stronger, ratio=3)", ""),
    ],
)
def test_the_order_can_name_the_base_the_sea_or_the_power(orders, dice):
    """NAV-FOG-1, NAV-FOG-2"""
    play(f"""{RULES}{QUIET}
        in sz6: Germany 1 destroyer
        in United Kingdom: 1 fighter, United States 1 bomber
        in Karelia: 1 spy plane
        allies: {orders}
        {"dice " + dice if dice else ""}
        axis: move 1 destroyer: sz6 > sz5
    """)


def test_a_plane_flies_one_sortie_a_phase():
    """NAV-CST-3: the fighter's coast is on both zones, and it flies again after combat."""
    play(f"""{RULES}
        turn Germany, Combat Movement
        in sz6: Germany 2 destroyers
        in United Kingdom: 1 fighter
        {SCRAMBLE}
        dice 6 6
        axis: move 1 destroyer: sz6 > sz7 > sz12
        dice 6 6
        axis: move 1 destroyer: sz6 > sz5
    """)


def test_cover_flies_one_sortie_too():
    """NAV-CST-3"""
    play(f"""{RULES}{QUIET}
        in sz6: Germany 1 destroyer, UK 1 destroyer
        in sz7: UK 1 destroyer
        in Western Europe: 1 fighter
        dice 6 6 6  6 6
        axis: move 1 destroyer: sz6 > sz7 > sz12
    """)


def test_a_plane_that_intercepted_defends_its_base():
    """NAV-CST-3"""
    play(f"""{RULES}
        turn Germany, Combat Movement
        in sz5: Germany 1 destroyer
        in Karelia: 1 fighter
        in Norway: 1 infantry
        {SCRAMBLE}
        dice 6 6  6 4
        axis: move 1 destroyer: sz5 > sz6; move 1 infantry: Norway > Karelia
        expect Karelia: 1 fighter
    """)


@pytest.mark.parametrize(
    "mission",
    [
        "turn Germany, Non-Combat Movement\n dice 6 6\n axis: move 1 fighter: Norway > sz6 > Western Europe;",
        "turn Germany, Spying Movement\n axis: fly 1 fighter: Norway > sz3 > Norway\n axis: pass\n dice 6 6\n axis:",
    ],
)
def test_a_plane_with_a_mission_gives_no_cover(mission):
    """NAV-CST-3"""
    play(f"""{RULES}
        in sz6: Germany 1 destroyer, UK 1 destroyer
        in Norway: 1 fighter
        {mission} move 1 destroyer: sz6 > sz5
    """)


def test_an_allys_plane_covers_whatever_it_did_in_its_own_turn():
    """NAV-CST-2"""
    play(f"""{RULES}
        turn Japan, Non-Combat Movement
        in sz6: Germany 1 destroyer, UK 1 destroyer
        in Germany: Japan 1 fighter
        axis: move 1 fighter: Germany > Western Europe
        skip to Germany, Non-Combat Movement
        dice 6 4 6
        axis: move 1 destroyer: sz6 > sz5
        expect sz6: nothing
    """)


def test_under_separate_combats_a_plane_that_has_not_flown_gives_cover():
    """NAV-CST-2"""
    play(f"""{RULES}
        rules nav.phases
        turn Germany, Army Combat Movement
        in sz5: Germany 1 transport [1 infantry], UK 1 destroyer
        in Germany: 1 fighter
        dice 6 4 6
        axis: unload 1 infantry: sz5 > Karelia
        expect owner Karelia: Germany
    """)


def test_cover_is_for_interceptions_only():
    """NAV-CST-3"""
    game = final(f"""{RULES}
        turn Germany, Combat Movement
        in sz6: Germany 1 destroyer, UK 1 destroyer
        in United Kingdom: 1 fighter
        in Norway: 1 fighter
        {SCRAMBLE}
        dice 6 6
        axis: attack 1 destroyer: sz6
    """)
    assert (len(game.world.battle.attacker.units), len(game.world.battle.defender.units)) == (1, 1)


@pytest.mark.parametrize(("ships", "dice"), [("never", "1 6"), ("always", "1 6  6 6 6")])
def test_planes_alone_cannot_intercept_subs_alone(ships, dice):
    """NAV-CST-3"""
    play(f"""{RULES}
        turn Germany, Combat Movement
        in sz6: Germany 1 sub, UK 1 destroyer
        in United Kingdom: 1 fighter
        allies: scrambling (when=always); intercepting (when={ships})
        dice {dice}
        axis: move 1 sub: sz6 > sz5
    """)


def test_chinas_fighter_stays_ashore():
    """NAV-CST-3, ANN-CHINA-5"""
    play(f"""
        scenario anniversary-1941
        {RULES}
        turn Japan, Non-Combat Movement
        owner Kiangsu: China
        in Kiangsu: China 1 fighter, United States 1 fighter
        in sz61: Japan 1 destroyer
        {SCRAMBLE}
        dice 6 6
        axis: move 1 destroyer: sz61 > sz36
    """)


def test_planes_make_only_the_interceptions_that_are_in_force():
    """NAV-CST-1"""
    play(f"""
        rules nav.shared_seas, nav.invasion_interception, nav.coastal_air
        {QUIET}
        in sz6: Germany 1 destroyer
        in United Kingdom: 1 fighter
        {SCRAMBLE}
        axis: move 1 destroyer: sz6 > sz5
        expect axis told nothing
    """)


@pytest.mark.parametrize(("stance", "dice"), [("attack", "6 6 6"), ("let pass", "6 6")])
def test_in_open_play_the_mover_is_asked_for_cover(stance, dice):
    """NAV-CST-2"""
    play(f"""{RULES}{QUIET}
        rules fog=off
        in sz6: Germany 1 destroyer, UK 1 destroyer
        in Norway: 1 fighter
        axis: move 1 destroyer: sz6 > sz5
        allies: intercept
        expect axis asked "Call for Cover?"
        dice {dice}
        axis: intercept (stance={stance})
    """)
