"""REACT: choices made in the enemy's turn."""

import pytest

from tests.kit import play, twins


def test_by_default_a_sub_reports_and_stays_and_the_mover_never_waits():
    """REACT-1, blind.reactions=standing"""
    play("""
        turn UK, Non-Combat Movement
        in sz2: UK 1 destroyer
        in sz8: Germany 1 sub
        allies: move 1 destroyer: sz2 > sz8 > sz12
        expect axis sees sz8: sub 1 destroyer
        expect sz8: Germany 1 sub
        expect axis not asked
        expect allies asked "Place New Units"
    """)


@pytest.mark.parametrize(
    ("orders", "attackers"),
    [
        ("subs (stance=attack)", 2),
        ("subs: sz7 (stance=attack)", 0),
        ("subs: sz8 (stance=attack); subs (stance=lie low)", 2),
        ("subs 1 sub#2: sz8 (stance=lie low); subs: sz8 (stance=attack)", 1),
        ("subs 1 sub: sz8 (stance=attack)", 1),
    ],
)
def test_a_subs_own_order_comes_before_its_zones_and_that_before_the_general_one(orders, attackers):
    """REACT-1"""
    play(f"""
        turn UK, Non-Combat Movement
        in sz2: UK 3 transports
        in sz8: Germany 2 subs
        axis: {orders}
        dice {"1 " * attackers} then 6
        allies: move 3 transports: sz2 > sz8
        skip to Japan
        expect sz8: Germany 2 subs, UK {3 - attackers} transports
    """)


@pytest.mark.parametrize(
    ("condition", "meets", "fails"),
    [
        ("condition=no destroyer", "1 battleship", "1 transport, 1 destroyer"),
        ("condition=no warship", "2 transports", "1 transport, 1 carrier"),
        ("condition=no warship", "1 transport, 1 sub", "1 battleship"),
        ("condition=has transports", "1 transport, 1 battleship", "1 battleship"),
        ("most ships=2", "2 transports, 1 sub", "3 transports"),
        ("condition=no warship, most ships=1", "1 transport", "2 transports"),
    ],
)
def test_a_sub_acts_only_if_the_fleet_meets_its_condition(condition, meets, fails):
    """REACT-1"""
    for fleet, beyond in ((meets, "nothing"), (fails, f"UK {fails}")):
        play(f"""
            turn UK, Non-Combat Movement
            in sz2: UK {fleet}
            in sz8: Germany 1 sub
            axis: subs (stance=attack, {condition})
            dice then 6
            allies: move {fleet}: sz2 > sz8 > sz12
            expect sz12: {beyond}
        """)


@pytest.mark.parametrize("stance", ["attack", "report", "report and follow"])
def test_if_the_condition_fails_the_owner_learns_only_that_such_a_fleet_is_there(stance):
    """REACT-1"""
    twins(
        "axis",
        f"""
        turn UK, Non-Combat Movement
        in sz2: UK {{1 destroyer|2 destroyers, 3 transports}}
        in sz8: Germany 1 sub
        axis: subs (stance={stance}, condition=no destroyer)
        allies: move {{1 destroyer|2 destroyers, 3 transports}}: sz2 > sz8 > sz12
        expect axis told "does not meet your sub's conditions"
        expect sz8: Germany 1 sub
    """,
    )


def test_a_sub_whose_condition_fails_lies_low_in_a_battle_too():
    """REACT-1, SUB-12"""
    play("""
        turn UK, Combat Movement
        in sz2: UK 1 destroyer
        in sz8: Germany 1 sub, 1 transport
        axis: subs (stance=attack, condition=no destroyer)
        dice 1 6
        allies: move 1 destroyer: sz2 > sz8
        expect sz8: UK 1 destroyer, Germany 1 sub
    """)


def bombed(defenders, standing="", hits=1):
    """British bombers score this many hits in Sea Zone 8 in the first round, and then go home."""
    return f"""
        turn UK, Combat Movement
        in United Kingdom: {hits} bombers
        in sz8: Germany {defenders}
        {standing}
        dice {"1 " * hits} then 6
        allies: move {hits} bombers: United Kingdom > sz8
        allies: retreat
    """


@pytest.mark.parametrize(
    ("defenders", "left"),
    [
        ("1 transport, 1 battleship", "1 transport, 1 battleship"),
        ("1 destroyer, 1 transport", "1 destroyer"),
        ("1 destroyer, 1 transport [1 tank]", "1 transport [1 tank]"),
        ("1 destroyer, Japan 1 transport", "1 destroyer"),
    ],
)
def test_by_default_a_battleships_free_hit_goes_first_and_then_the_cheapest_with_its_cargo(defenders, left):
    """REACT-2, blind.casualties=standing"""
    play(bombed(defenders) + f"expect sz8: UK 1 bomber, Germany {left}")


@pytest.mark.parametrize(
    ("orders", "left"),
    [
        ("losses (first=destroyer)", "Germany 1 transport, 1 carrier"),
        ("losses: sz8 (first=carrier); losses (first=destroyer)", "Germany 1 transport, Japan 1 destroyer"),
        ("losses: sz7 (first=carrier)", "Germany 1 carrier, Japan 1 destroyer"),
    ],
)
def test_the_order_of_loss_is_the_teams_with_overrides_by_zone(orders, left):
    """REACT-2"""
    play(bombed("1 transport, 1 carrier, Japan 1 destroyer", f"axis: {orders}") + f"expect sz8: UK 1 bomber, {left}")


@pytest.mark.parametrize(("standing", "left"), [("", ""), ("axis: submerging (when=always)", ", Germany 1 sub")])
def test_defending_subs_submerge_only_if_so_ordered(standing, left):
    """REACT-2"""
    play(f"""
        turn UK, Combat Movement
        in United Kingdom: 2 bombers
        in sz8: Germany 1 transport, 1 sub
        {standing}
        dice 6 6 6
        allies: move 2 bombers: United Kingdom > sz8
        dice 1 1 6
        allies: fight on
        expect sz8: UK 2 bombers{left}
    """)


@pytest.mark.parametrize(
    ("standing", "zone"), [("", "Norway: 1"), ("axis: diverting: sz3 (to=sz6)", "sz6: Germany 1 carrier, 1")]
)
def test_a_stranded_fighter_lands_by_standing_order(standing, zone):
    """REACT-2"""
    play(f"""
        turn UK, Combat Movement
        in sz2: UK 1 sub
        in sz3: Germany 1 carrier [1 fighter]
        in sz6: Germany 1 carrier
        {standing}
        dice 6  1 6
        allies: move 1 sub: sz2 > sz3; attack 1 sub: sz3
        allies: submerge 1 sub
        expect {zone} fighter
    """)


def test_standing_orders_may_change_at_any_time_unseen_and_apply_as_they_stood_at_the_commit():
    """REACT-2"""
    twins(
        "allies",
        """
        turn UK, Combat Movement
        in United Kingdom: 1 bomber
        in sz8: Germany 1 transport, 1 destroyer
        axis: losses (first=destroyer)
        dice 6 6 6
        allies: move 1 bomber: United Kingdom > sz8
        {axis: losses (first=transport)|}
        dice 1 6 6
        allies: fight on
        expect sz8: UK 1 bomber, Germany 1 transport
    """,
    )


def test_by_a_setting_the_defender_is_asked_for_casualties():
    """REACT-4, blind.casualties=ask"""
    play("""
        rules blind.casualties=ask
        turn UK, Combat Movement
        in United Kingdom: 1 bomber
        in sz8: Germany 1 transport, 1 destroyer
        dice 1
        allies: move 1 bomber: United Kingdom > sz8
        expect axis asked "Choose Casualties"
        expect allies not asked
        dice 6 6
        axis: lose 1 destroyer
        expect sz8: UK 1 bomber, Germany 1 transport
    """)


def test_being_asked_for_casualties_shows_nothing_of_the_cargo():
    """REACT-4"""
    twins(
        "allies",
        """
        rules blind.casualties=ask
        turn UK, Combat Movement
        in United Kingdom: 1 bomber
        in sz8: Germany 1 transport {[1 tank]|}, 1 transport
        dice 1 then 6
        allies: move 1 bomber: United Kingdom > sz8
        axis: lose 1 transport
    """,
    )


def test_a_condition_does_not_keep_a_sub_out_of_its_own_powers_attack():
    """REACT-1, SUB-12"""
    play("""
        turn Germany, Combat Movement
        in sz8: Germany 1 sub, UK 1 carrier
        in Western Europe: 1 bomber
        axis: subs (condition=has transports)
        dice 1
        axis: move 1 bomber: Western Europe > sz7 > sz8
        expect sz8: Germany 1 sub, 1 bomber
    """)
