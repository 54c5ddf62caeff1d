"""Combat loading."""

import pytest

from tests.kit import play, twins

ASSAULT = "rules nav.combat_loading\nturn Germany, Combat Movement\n"
PAIR = "pair 1 tank: sz5 (by=transport#2)"
SAIL = f"{PAIR}; move 2 transports, 1 destroyer: sz5 > sz6; unload 1 tank: sz6 > United Kingdom"


@pytest.mark.parametrize(
    ("scenario", "sea"), [("revised", "sz5"), ("anniversary-1941", "sz5"), ("classic", "Baltic Sea")]
)
def test_three_transports_land_three_infantry_or_a_tank_and_one(scenario, sea):
    """NAV-LOD-1, and naval-realism worked case 8."""
    position = f"scenario {scenario}\n{ASSAULT}in {sea}: Germany 3 transports\nin Germany: 4 infantry, 1 tank\n"
    board = f"load 1 infantry: Germany > {sea}; "
    tank = f"load 1 tank: Germany > {sea}; pair 1 tank: {sea} (by=transport#2); "
    play(f"""
        {position}
        refused NAV-LOD-1 axis: {board * 4}
        axis: {board * 3} unload 3 infantry: {sea} > Karelia
        expect Karelia: Germany 3 infantry
    """)
    play(f"""
        {position}
        refused NAV-LOD-1 axis: {tank} {board * 2} unload 1 tank, 2 infantry: {sea} > Karelia
        axis: {tank} {board} unload 1 tank, 1 infantry: {sea} > Karelia
        expect Karelia: Germany 1 tank, 1 infantry
    """)


@pytest.mark.parametrize("heavy", ["tank", "artillery"])
def test_any_unit_but_infantry_needs_two_transports(heavy):
    """NAV-LOD-1, NAV-LOD-2."""
    play(f"""
        {ASSAULT}
        in sz5: Germany 1 transport [1 {heavy}], 1 transport
        refused NAV-LOD-1 axis: unload 1 {heavy}: sz5 > Karelia
        axis: pair 1 {heavy}: sz5 (by=transport#2); unload 1 {heavy}: sz5 > Karelia
        expect owner Karelia: Germany
        refused CORE-TRN-1 axis: move 1 transport#2: sz5 > sz6
    """)


def test_other_shipping_is_unchanged():
    """NAV-LOD-1."""
    play("""
        rules nav.combat_loading
        turn Germany, Non-Combat Movement
        in sz5: Germany 1 transport
        in Germany: 1 infantry, 1 tank
        axis: load 1 tank, 1 infantry: Germany > sz5; unload 1 tank, 1 infantry: sz5 > Norway
        expect Norway: 1 tank, 1 infantry
    """)


def test_surplus_cargo_stays_aboard():
    """NAV-LOD-1, NAV-LOD-2."""
    play(f"""
        {ASSAULT}
        in sz5: Germany 1 transport [1 tank], 1 transport [1 artillery], 1 transport [2 infantry]
        refused NAV-LOD-1 axis: unload 2 infantry: sz5 > Karelia
        axis: {PAIR}; unload 1 tank, 1 infantry: sz5 > Karelia
        expect sz5: Germany 3 transports, 1 artillery, 1 infantry
        refused REV-LHTR-8 axis: unload 1 artillery: sz5 > Karelia
    """)


def test_a_pair_has_one_owner_keeps_together_and_lands_nothing_else():
    """NAV-LOD-2."""
    play(f"""
        {ASSAULT}
        in sz5: Germany 1 transport [1 tank], 1 transport [1 infantry], 1 transport [1 artillery], 1 destroyer
        in sz5: Japan 1 transport
        refused NAV-LOD-2 axis: pair 1 tank: sz5 (by=transport#1)
        refused NAV-LOD-2 axis: pair 1 tank: sz5 (by=destroyer)
        refused NAV-LOD-2 axis: pair 1 tank: sz5 (by=Japan transport)
        refused NAV-LOD-2 axis: pair 1 infantry: sz5 (by=transport#1)
        refused NAV-LOD-2 axis: {PAIR}
        refused NAV-LOD-2 axis: {PAIR}; pair 1 artillery: sz5 (by=transport#2); \
            unload 1 tank, 1 artillery: sz5 > Karelia
        refused NAV-LOD-2 axis: {PAIR}; unload 1 tank, 1 infantry: sz5 > Karelia
        refused NAV-LOD-2 axis: unload 1 infantry: sz5 > Karelia; {PAIR}; unload 1 tank: sz5 > Karelia
        refused NAV-LOD-2 axis: {PAIR}; unload 1 tank: sz5 > Karelia; move 1 transport#2: sz5 > sz6
        refused NAV-LOD-2 axis: {PAIR}; move 1 transport: sz5 > sz6; unload 1 tank: sz6 > United Kingdom
    """)


@pytest.mark.parametrize("which", [1, 2])
def test_the_unit_is_lost_with_either_transport(which):
    """NAV-LOD-2."""
    play(f"""
        {ASSAULT}
        in sz5: Germany 1 transport [1 tank], 1 transport, 1 destroyer
        in sz6: UK 1 destroyer
        dice 1 1
        axis: {SAIL}
        axis: lose 1 transport#{which}
        expect axis told "Lost with the transport"
        expect sz6: Germany 1 transport, 1 destroyer
        expect United Kingdom: nothing
    """)


def test_the_usual_order_of_loss_counts_the_unit_as_the_cargo_of_both():
    """NAV-LOD-2, REACT-2."""
    play(f"""
        {ASSAULT}
        in sz5: Germany 1 transport [1 tank], 1 transport, 1 destroyer
        in sz6: UK 1 destroyer
        dice 6 6
        axis: {SAIL}
        dice 1 1
        axis: fight on (until=end)
        expect sz6: Germany 2 transports
        expect United Kingdom: Germany 1 tank
    """)


def test_the_landing_is_off_if_the_second_transport_is_stopped_on_its_way():
    """NAV-LOD-2, CONTACT-2."""
    play(f"""
        {ASSAULT}
        in sz5: Germany 1 transport [1 tank]
        in sz7: Germany 1 transport, 1 destroyer
        in sz6: UK 1 transport
        dice 1 6
        axis: move 1 transport, 1 destroyer: sz7 > sz6 > sz5; {PAIR}; unload 1 tank: sz5 > Karelia
        expect axis told "The landing of 1 tank in Karelia S.S.R. is cancelled"
        expect sz5: Germany 1 transport, 1 tank
    """)


def test_a_pair_lasts_only_for_its_landing():
    """NAV-LOD-2."""
    play(f"""
        {ASSAULT}
        in sz5: Germany 1 transport [1 tank], 1 transport, 1 destroyer
        in sz6: UK 1 destroyer
        dice 6 6
        axis: {SAIL}
        axis: retreat: sz5
        skip to UK, Combat Movement
        dice 1  6 6 6
        allies: move 1 destroyer: sz6 > sz5
        expect sz5: Germany 1 transport, 1 tank, 1 destroyer, UK 1 destroyer
    """)


def test_the_pair_for_an_army_landing_is_named_in_army():
    """NAV-LOD-2, NAV-AMP-3."""
    play("""
        rules nav.combat_loading, nav.phases
        turn Germany, Navy Combat Movement
        in sz5: Germany 2 transports
        in Germany: 1 tank, 1 infantry
        in Norway: 1 infantry
        refused NAV-LOD-1 axis: load 1 tank, 1 infantry: Germany > sz5
        axis: load 1 tank: Germany > sz5; move 2 transports: sz5 > sz6
        refused NAV-LOD-1 axis: load 1 infantry: Norway > sz6 (by=transport#1)
        axis: pair 1 tank: sz6 (by=transport#2); unload 1 tank: sz6 > United Kingdom
        expect United Kingdom: Germany 1 tank
    """)


def test_a_pair_does_not_attack_transports_that_it_could_pass():
    """NAV-LOD-2, ANN-SEA-1."""
    play(f"""
        scenario anniversary-1941
        {ASSAULT}
        in sz5: Germany 1 transport [1 tank], 1 transport, 1 destroyer, UK 1 transport
        axis: {PAIR}; unload 1 tank: sz5 > Karelia
        expect sz5: Germany 2 transports, 1 destroyer, UK 1 transport
        expect owner Karelia: Germany
    """)


def test_a_sea_battle_does_not_show_that_transports_are_a_pair():
    """NAV-LOD-2, NAV-FOG-8, KNOW-4."""
    twins(
        "allies",
        f"""
        {ASSAULT}
        in sz5: Germany 1 transport [1 tank], 1 transport, 1 destroyer
        in sz6: UK 1 destroyer
        dice 6 1
        axis: {{{SAIL}|move 2 transports, 1 destroyer: sz5 > sz6}}
        axis: lose 1 transport#2
        axis: retreat: sz5
        """,
    )


def test_a_unit_that_boards_and_is_lost_with_the_second_transport_on_the_way_stays_lost():
    """NAV-LOD-2, NAV-INT-1."""
    play("""
        rules nav.combat_loading, nav.shared_seas, nav.interception
        turn Germany, Combat Movement
        in sz5: Germany 1 transport
        in Germany: 1 tank
        in sz6: Germany 1 transport, UK 1 destroyer
        dice 1 6
        axis: load 1 tank: Germany > sz5; move 1 transport: sz6 > sz5; pair 1 tank: sz5 (by=transport#2); \
            unload 1 tank: sz5 > Karelia
        expect sz5: Germany 1 transport
        expect owner Karelia: Soviet Union
    """)


@pytest.mark.parametrize("lost", ["1 transport#2", "1 transport#3"])
def test_a_coast_that_no_landing_reaches_does_not_show_whether_it_is_held(lost):
    """NAV-LOD-2, NAV-FOG-8, CONTACT-2."""
    twins(
        "axis",
        f"""
        {ASSAULT}
        in sz5: Germany 1 transport [1 tank], 1 transport, 1 destroyer, 1 transport [1 infantry]
        in sz6: UK 1 destroyer
        owner Western Europe: UK
        {{in Western Europe: 1 infantry|}}
        in Norway: 1 infantry
        in Ukraine: 1 infantry
        in Karelia: 1 infantry
        in Caucasus: 1 infantry
        dice 1 1
        axis: {PAIR}; move 3 transports, 1 destroyer: sz5 > sz6; unload 1 tank: sz6 > Western Europe; \
            unload 1 infantry: sz6 > United Kingdom; move 1 infantry: Norway > Karelia; \
            move 1 infantry: Ukraine > Caucasus
        axis: fight: United Kingdom
        axis: lose {lost}
        expect axis asked "Which Battle First?"
        """,
    )


def test_what_an_ally_loaded_in_its_own_turn_is_surplus_cargo():
    """NAV-LOD-1, NAV-LOD-2"""
    play("""
        rules nav.combat_loading
        turn UK, Non-Combat Movement
        in sz7: US 1 transport
        in United Kingdom: UK 1 infantry, US 1 infantry
        allies: load 1 infantry: United Kingdom > sz7
        skip to United States, Combat Movement
        allies: load US 1 infantry: United Kingdom > sz7; unload US 1 infantry: sz7 > Western Europe
        expect owner Western Europe: United States
    """)
