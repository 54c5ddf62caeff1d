"""Subs in battle. How they find their way into one is in the blind rules."""

from tests.kit import play


def test_a_subs_victim_does_not_fire_and_the_sub_fires_only_once():
    """CORE-SUB-2, ED-SUB-2 (REV)."""
    play("""
        turn Germany, Combat Movement
        in sz6: Germany 1 sub, UK 2 carriers
        dice 1 6
        axis: attack 1 sub: sz6
        expect sz6: Germany 1 sub, UK 1 carrier
    """)


def test_the_first_strike_comes_again_every_round():
    """CORE-SUB-2."""
    play("""
        turn Germany, Combat Movement
        in sz6: Germany 1 sub, UK 1 carrier
        dice 6 6
        axis: attack 1 sub: sz6
        dice 1
        axis: fight on
        expect sz6: Germany 1 sub
    """)


def test_defending_subs_strike_first_too():
    """ED-SUB-2 (REV)."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 carrier
        in sz6: UK 1 sub, 1 transport
        dice 1
        axis: move 1 carrier: sz5 > sz6
        expect sz6: UK 1 sub, 1 transport
    """)


def test_subs_of_both_sides_strike_in_the_same_step():
    """CORE-SUB-2. Each sinks the other. A transport makes the zone one that can be attacked (SUB-12)."""
    play("""
        turn Germany, Combat Movement
        in sz6: Germany 1 sub, UK 1 sub, 1 transport
        allies: losses (first=sub)
        dice 1 1
        axis: attack 1 sub: sz6
        expect sz6: UK 1 transport
    """)


def test_a_sub_hit_by_a_sub_with_a_destroyer_still_rolls():
    """CORE-SUB-2, CASE-7. A lone sub cannot be attacked (SUB-12), so this one has a transport beside it."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 sub, 1 destroyer
        in sz6: UK 1 sub, 1 transport
        allies: losses (first=sub)
        dice 1 1
        axis: move 1 sub, 1 destroyer: sz5 > sz6
        dice 1 6
        axis: lose 1 destroyer
        expect sz6: Germany 1 sub
    """)


def test_a_destroyer_hit_by_a_sub_still_shoots():
    """CORE-SUB-3, ED-SUB-2 (REV), CASE-6."""
    play("""
        turn Germany, Combat Movement
        in sz6: Germany 1 sub, UK 1 destroyer
        dice 2 3
        axis: attack 1 sub: sz6
        expect sz6: nothing
    """)


def test_one_destroyer_lets_every_victim_fire_back():
    """CORE-SUB-3."""
    play("""
        turn Germany, Combat Movement
        in sz6: Germany 2 subs, UK 2 transports, 1 destroyer
        dice 1 1  1 1 6
        axis: attack 2 subs: sz6
        expect sz6: UK 1 destroyer
    """)


def test_no_sub_submerges_until_the_last_enemy_destroyer_is_gone():
    """CORE-SUB-3, ED-SUB-3 (REV)."""
    play("""
        turn Germany, Combat Movement
        in sz6: Germany 1 sub, UK 1 destroyer, 1 carrier
        dice 6 6 6
        axis: attack 1 sub: sz6
        refused CORE-SUB-4 axis: submerge 1 sub
        dice 1 6 6
        axis: fight on
        axis: submerge 1 sub
        expect sz6: Germany 1 sub, UK 1 carrier
        expect axis asked "Non-Combat Movement"
    """)


def test_a_defending_sub_cannot_submerge_from_a_destroyer():
    """CORE-SUB-3."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 destroyer
        in sz6: UK 1 sub, 1 transport
        allies: submerging (when=always); losses (first=transport)
        dice 6 1 6
        axis: move 1 destroyer: sz5 > sz6
        dice 6 1
        axis: fight on
        expect sz6: Germany 1 destroyer
    """)


def test_a_sub_submerges_only_after_a_round_and_stays_hidden():
    """ED-SUB-3 (REV), ED-SEA-1 (REV). Under SUB-11 it does not surface: it blocks nothing in later turns either."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 battleship, Japan 1 transport
        in sz6: UK 1 sub, 1 transport
        allies: submerging (when=always); losses (first=transport)
        dice 6 1 6
        axis: move 1 battleship: sz5 > sz6
        axis: fight on
        expect sz6: Germany 1 battleship, UK 1 sub
        skip to Japan, Non-Combat Movement
        axis: move 1 transport: sz5 > sz6 > sz7
        expect sz7: Japan 1 transport
    """)


def test_subs_submerge_one_by_one_and_stay_when_their_fleet_retreats():
    """CORE-SUB-4. The one that submerged rolls no die in the second round."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 2 subs, 1 battleship
        in sz6: UK 1 carrier
        dice 6 6 6 6
        axis: move 2 subs, 1 battleship: sz5 > sz6
        dice 6 6 6
        axis: submerge 1 sub
        axis: retreat: sz5
        expect sz5: Germany 1 sub, 1 battleship
        expect sz6: Germany 1 sub, UK 1 carrier
    """)


def test_a_subs_hits_never_fall_on_aircraft():
    """CORE-SUB-1, CORE-BAT-3. The second hit is wasted, and the fighter sinks a sub (ED-SUB-4, REV)."""
    play("""
        turn Germany, Combat Movement
        in sz6: Germany 2 subs, UK 1 carrier [1 fighter]
        dice 1 1 4
        axis: attack 2 subs: sz6
        axis: lose 1 sub
        expect sz6: Germany 1 sub, UK 1 fighter
    """)


def test_the_owner_may_not_give_a_subs_hit_to_a_plane():
    """CORE-SUB-1."""
    play("""
        turn Germany, Combat Movement
        in Norway: 1 fighter
        in sz5: Germany 1 transport, 1 carrier
        in sz6: UK 1 sub, 1 transport
        dice 1
        axis: move 1 transport, 1 carrier: sz5 > sz6; move 1 fighter: Norway > sz6
        refused CORE-BAT-3 axis: lose 1 fighter
    """)


def test_hits_are_assigned_so_that_none_is_wasted():
    """CORE-BAT-3. The sub's hit must take the destroyer, which leaves the battleship's for the fighter."""
    play("""
        turn Germany, Combat Movement
        in Norway: 1 fighter
        in sz5: Germany 1 destroyer
        in sz6: UK 1 sub, 1 battleship
        dice 1  6 6  1
        axis: move 1 destroyer: sz5 > sz6; move 1 fighter: Norway > sz6
        expect sz6: UK 1 sub, 1 battleship
    """)


def test_planes_hit_subs_with_no_destroyer_present():
    """ED-SUB-4 (REV)."""
    play("""
        turn Germany, Combat Movement
        in Norway: 2 fighters
        in sz6: UK 1 sub, 1 transport
        dice 1 1 6
        axis: move 2 fighters: Norway > sz6
        expect sz6: Germany 2 fighters
    """)


def test_a_sub_may_be_told_to_submerge_once_it_is_alone():
    """CORE-SUB-4, REACT-2. It fights while the transport floats."""
    play("""
        turn Germany, Combat Movement
        in Norway: 1 bomber
        in sz5: Germany 1 battleship
        in sz6: UK 1 sub, 1 transport
        allies: submerging (when=alone); losses (first=transport)
        dice 6  6 6  6
        axis: move 1 battleship: sz5 > sz6; move 1 bomber: Norway > sz6
        dice 6  1 6  6
        axis: fight on
        axis: fight on
        expect axis told "the defending subs submerge"
        expect sz6: UK 1 sub, Germany 1 battleship, 1 bomber
    """)
