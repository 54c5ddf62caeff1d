"""Twins that differ in where things came from, what ships carry or how they are grouped."""

import pytest

from tests.kit import twins


def test_no_pause_betrays_landings_that_never_happen():
    """KNOW-4, CORE-BAT-1"""
    twins(
        "allies",
        """
        turn Germany, Combat Movement
        owner Norway: UK
        in sz6: Germany 2 transports {|[1 infantry]}
        in sz5: UK 2 destroyers
        dice 1 1
        axis: move 2 transports: sz6 > sz5{|; unload 1 infantry: sz5 > Karelia; unload 1 infantry: sz5 > Norway}
        expect sz5: UK 2 destroyers
    """,
    )


def test_no_pause_shows_that_empty_land_was_taken_from_the_sea():
    """KNOW-5"""
    twins(
        "allies",
        """
        turn Germany, Combat Movement
        owner Norway, Eastern Europe: UK
        in {Germany|sz5}: Germany {1 infantry|1 transport [1 infantry]}
        in sz5: Germany 1 transport [1 infantry]
        axis: {move|unload} 1 infantry: {Germany|sz5} > Eastern Europe; unload 1 infantry: sz5 > Norway
        expect owner Norway: Germany
    """,
    )


def test_the_order_of_losses_to_flak_does_not_count_the_guns():
    """KNOW-7"""
    twins(
        "axis",
        """
        turn Germany, Combat Movement
        owner Eastern Europe, Belorussia, West Russia: Soviet Union
        in Germany: 1 fighter, 1 bomber
        in Eastern Europe: 1 aa gun
        in Belorussia: {1 aa gun|nothing}
        dice {6 1 1|1 1}
        axis: move 1 fighter, 1 bomber: Germany > Eastern Europe > Belorussia > West Russia
    """,
    )


def test_a_retreat_reads_the_same_after_a_landing():
    """KNOW-4"""
    twins(
        "allies",
        """
        turn Germany, Combat Movement
        in Eastern Europe: 1 infantry, 1 fighter
        in sz5: Germany 1 transport [1 infantry]
        in Karelia: 2 infantry
        dice 6 6 1 6
        axis: {move|unload} 1 infantry: {Eastern Europe|sz5} > Karelia; move 1 fighter: Eastern Europe > Karelia
        axis: lose 1 infantry
        axis: retreat
        expect allies told "the attacker retreats"
    """,
    )


def test_the_order_of_notices_in_a_zone_does_not_show_where_ships_came_from():
    """KNOW-4"""
    twins(
        "allies",
        """
        turn Germany, Non-Combat Movement
        in {sz7|sz12}: Germany 1 sub
        in {sz12|sz7}: Germany 1 transport
        in sz8: UK 1 transport, 1 sub
        axis: move 1 sub: {sz7|sz12} > sz8; move 1 transport: {sz12|sz7} > sz8
    """,
    )


def test_notices_of_subs_sunk_do_not_count_their_routes():
    """SUB-3"""
    twins(
        "allies",
        """
        turn Germany, Spying Movement
        in sz7: Germany 1 sub
        in {sz7|sz12}: Germany 1 sub
        in sz8: UK 1 destroyer
        dice 1 1 1 1
        axis: move 1 sub: sz7 > sz8; move 1 sub: {sz7|sz12} > sz8
    """,
    )


@pytest.mark.parametrize(
    ("rules", "enemy"),
    [
        ("fog=on", "sub"),
        ("nav.shared_seas", "sub"),
        ("nav.shared_seas, nav.interception, blind.casualties=ask", "destroyer"),
    ],
)
@pytest.mark.parametrize("watcher", ["transport", "sub"])
def test_a_battle_in_mid_voyage_does_not_show_how_far_other_fleets_have_come(rules, enemy, watcher):
    """KNOW-4, NAV-FOG-7: the battle pauses after every fleet's first step, and before any second."""
    twins(
        "allies",
        f"""
        rules {rules}
        turn Germany, Non-Combat Movement
        in sz5: Germany 1 transport, 1 carrier
        in sz6: UK 1 {enemy}
        in {{sz12|sz13}}: Germany 1 battleship
        in sz8: UK 1 {watcher}
        allies: subs: sz6 (stance=attack)
        dice 1 then 6
        axis: move 1 transport, 1 carrier: sz5 > sz6 > sz3; move 1 battleship: {{sz12|sz13 > sz12}} > sz8
        axis: lose 1 transport
    """,
    )


def test_the_movers_choices_of_losses_do_not_show_which_ambush_came_first():
    """KNOW-4: the fleet that is ambushed first has come the shorter way."""
    twins(
        "allies",
        """
        turn Germany, Non-Combat Movement
        in {sz5|sz4}: Germany 1 transport, 1 carrier
        in {sz15|sz14}: Germany 1 transport, 1 carrier
        in sz6: UK 1 sub
        in sz13: UK 1 sub
        allies: subs (stance=attack)
        dice 1
        axis: move 1 transport, 1 carrier: {sz5|sz4 > sz3} > sz6; move 1 transport, 1 carrier: {sz15 > sz14|sz14} > sz13
        dice 6 1
        axis: lose 1 transport
        dice 6
        axis: lose 1 transport
        expect allies told "Ambush in Sea Zone 13"
    """,
    )
