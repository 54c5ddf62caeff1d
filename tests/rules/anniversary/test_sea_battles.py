"""Subs, destroyers and transports in Anniversary's battles."""

import pytest

from tests.kit import play, twins

TURN = "scenario anniversary-1941\nturn Germany, Combat Movement\n"


def test_a_sub_strikes_first_again_in_the_second_round():
    """ED-SUB-2 (ANN), CASE-4. The cruiser that it sinks does not fire."""
    play(f"""{TURN}
        in sz6: Germany 1 sub, UK 2 cruisers
        axis: attack 1 sub: sz6
        dice 6  6 6
        axis: fight on
        dice 1  6
        axis: fight on
        expect sz6: Germany 1 sub, UK 1 cruiser
    """)


def test_a_sub_that_faces_a_destroyer_rolls_with_its_fleet():
    """ED-SUB-2 (ANN). The defending sub strikes, and the attacking one never fires."""
    play(f"""{TURN}
        in sz6: Germany 1 sub, UK 1 sub, 1 destroyer
        dice 1
        axis: attack 1 sub: sz6
        expect sz6: UK 1 sub, 1 destroyer
    """)


def test_a_sub_strikes_first_once_the_destroyer_is_gone():
    """ED-SUB-2 (ANN). The destroyer fires back, and the carrier does not."""
    play(f"""{TURN}
        in sz6: Germany 1 sub, UK 1 destroyer, 1 carrier
        dice 1  6 6
        axis: attack 1 sub: sz6
        dice 1
        axis: fight on
        expect sz6: Germany 1 sub
    """)


def test_an_attacking_sub_may_submerge_before_the_first_round():
    """ED-SUB-3 (ANN), SUB-11."""
    play(f"""{TURN}
        in sz6: Germany 1 sub, UK 1 cruiser
        axis: attack 1 sub: sz6
        expect axis asked "Submerge or Fight?"
        refused CORE-RET-2 axis: retreat: sz5
        axis: submerge 1 sub
        expect allies told "the attacking subs submerge"
        expect sz6: Germany 1 sub, UK 1 cruiser
    """)


@pytest.mark.parametrize(("rounds", "dice"), [(0, "6 6"), (1, "6 6 6")])
def test_defending_subs_submerge_by_standing_order(rounds, dice):
    """ED-SUB-3 (ANN), REACT-2."""
    play(f"""{TURN}
        in sz5: Germany 1 cruiser
        in sz6: UK 1 sub, 1 carrier
        allies: submerging (when=always, rounds={rounds})
        dice {dice}
        axis: move 1 cruiser: sz5 > sz6
        dice 1 6
        axis: fight on
        expect sz6: Germany 1 cruiser, UK 1 sub
    """)


def test_the_attacker_decides_without_knowing_whether_the_defender_will_submerge():
    """ED-SUB-3 (ANN)."""
    twins(
        "axis",
        TURN
        + """
        in sz6: Germany 1 sub, UK 1 sub, 1 carrier
        allies: submerging (when={always|never})
        axis: attack 1 sub: sz6
        expect axis asked "Submerge or Fight?"
        """,
    )


def test_a_destroyer_keeps_subs_up():
    """ED-SUB-3 (ANN), CORE-SUB-3."""
    play(f"""{TURN}
        in sz5: Germany 1 destroyer
        in sz6: UK 1 sub, 1 carrier
        allies: submerging (when=always)
        dice 1  6 6
        axis: move 1 destroyer: sz5 > sz6
        expect sz6: Germany 1 destroyer, UK 1 carrier
    """)


def test_a_submerged_sub_stays_when_the_rest_retreat():
    """CASE-5, ED-SUB-3 (ANN)."""
    play(f"""{TURN}
        in sz5: Germany 2 subs, 1 cruiser
        in sz6: UK 1 carrier
        axis: move 2 subs, 1 cruiser: sz5 > sz6
        dice 6  6  6
        axis: submerge 1 sub
        refused ED-SUB-3 axis: submerge 1 sub; retreat: sz5
        axis: retreat: sz5
        expect sz6: Germany 1 sub, UK 1 carrier
        expect sz5: Germany 1 sub, 1 cruiser
    """)


def test_subs_in_ambush_fight_their_rounds_before_they_submerge():
    """ED-SUB-3 (ANN), SUB-7."""
    play(f"""{TURN}
        in sz5: Germany 1 cruiser
        in sz6: UK 1 sub
        allies: subs (stance=attack); submerging (when=always)
        dice 6 6
        axis: move 1 cruiser: sz5 > sz6
        expect axis told "the attacking subs submerge"
    """)


def test_in_open_play_a_submerged_sub_surfaces_after_the_non_combat_move():
    """ED-SUB-3 (REV)."""
    play("""
        rules fog=off
        turn Germany, Combat Movement
        in sz5: Germany 1 carrier, 1 transport, Japan 1 transport
        in sz6: US 1 sub
        allies: submerging (when=always)
        dice 6 6
        axis: move 1 carrier: sz5 > sz6
        axis: fight on
        axis: move 1 transport: sz5 > sz6 > sz7
        skip to Japan, Non-Combat Movement
        refused CORE-MOVE-4 axis: move 1 transport: sz5 > sz6 > sz7
    """)


@pytest.mark.parametrize(
    ("escort", "dice", "left"), [("destroyer", "1 6  6 6", "1 carrier"), ("cruiser", "6  1 6  6", "1 sub")]
)
def test_planes_hit_subs_only_beside_a_destroyer(escort, dice, left):
    """ED-SUB-4 (ANN)."""
    play(f"""{TURN}
        in Norway: 1 fighter
        in sz5: Germany 1 {escort}
        in sz6: UK 1 sub, 1 carrier
        dice {dice}
        axis: move 1 {escort}: sz5 > sz6; move 1 fighter: Norway > sz6
        expect sz6: Germany 1 {escort}, 1 fighter, UK {left}
    """)


def test_hits_fall_so_that_as_many_as_possible_count():
    """CASE-1, CORE-BAT-3, ED-BAT-1 (ANN). The order of loss would have given the cruiser's hit to the cruiser."""
    play(f"""{TURN}
        in Norway: 2 bombers
        in sz5: Germany 1 cruiser
        in sz6: UK 2 subs, 1 cruiser
        allies: losses (first=cruiser)
        dice 6 6  1 1 1  6
        axis: move 1 cruiser: sz5 > sz6; move 2 bombers: Norway > sz6
        expect sz6: Germany 1 cruiser, 2 bombers, UK 1 sub
    """)


def test_a_choice_of_casualties_must_fit_the_hits():
    """CASE-1, CORE-BAT-3, REACT-4."""
    play(f"""{TURN}
        rules blind.casualties=ask
        in Norway: 2 bombers
        in sz5: Germany 1 cruiser
        in sz6: UK 2 subs, 1 cruiser
        dice 6 6  1 1 1
        axis: move 1 cruiser: sz5 > sz6; move 2 bombers: Norway > sz6
        refused CORE-BAT-3 allies: lose 2 subs
        refused CORE-BAT-3 allies: lose 1 cruiser
        dice 6
        allies: lose 1 sub, 1 cruiser
        expect sz6: Germany 1 cruiser, 2 bombers, UK 1 sub
    """)


def test_the_hits_of_subs_and_of_planes_are_shared_out_together():
    """CORE-BAT-3, CORE-SUB-1, ED-SUB-4 (ANN). The sub's hit leaves the destroyer to the fighter's."""
    play(f"""{TURN}
        in Norway: 1 fighter
        in sz6: Germany 1 sub, UK 1 sub, 1 destroyer
        allies: losses (first=destroyer)
        dice 6  1 1  6
        axis: attack 1 sub: sz6; move 1 fighter: Norway > sz6
        expect sz6: Germany 1 sub, 1 fighter
    """)


def test_a_transport_never_fires_and_is_the_last_casualty():
    """ED-TRN-5 (ANN), ANN-TRN-1."""
    play(f"""{TURN}
        in sz5: Germany 1 cruiser, 1 destroyer, 1 transport
        in sz6: UK 2 cruisers, 1 transport
        allies: losses (first=transport)
        dice 1 6  1 6
        axis: move 1 cruiser, 1 destroyer, 1 transport: sz5 > sz6
        refused CORE-BAT-3 axis: lose 1 transport
        axis: lose 1 cruiser
        expect sz6: Germany 1 destroyer, 1 transport, UK 1 cruiser, 1 transport
    """)


def test_a_transport_takes_the_hit_that_no_other_unit_can():
    """ANN-TRN-1. The sub can fire at the cruiser, so the dice are rolled."""
    play(f"""{TURN}
        in Norway: 1 fighter
        in sz5: Germany 1 cruiser
        in sz6: UK 1 sub, 2 transports
        dice 6  1 6
        axis: move 1 cruiser: sz5 > sz6; attack 1 cruiser: sz6; move 1 fighter: Norway > sz6
        expect sz6: Germany 1 cruiser, 1 fighter, UK 1 sub, 1 transport
    """)


def test_a_fighter_sinks_a_transport_beside_a_sub_without_dice():
    """CASE-2, ANN-TRN-1."""
    play(f"""{TURN}
        in Norway: 1 fighter
        in sz6: UK 1 sub, 1 transport [1 tank]
        axis: move 1 fighter: Norway > sz6
        expect sz6: Germany 1 fighter, UK 1 sub
        expect axis asked "Non-Combat"
    """)


def test_a_transport_sinks_with_its_last_escort():
    """CASE-3, ANN-TRN-1. Not even a standing order takes the subs down first."""
    play(f"""{TURN}
        in sz6: Germany 3 subs, UK 1 cruiser, 1 transport
        axis: submerging (when=always)
        axis: attack 3 subs: sz6
        dice 1 6 6
        axis: fight on (until=end)
        expect sz6: Germany 3 subs
        expect axis asked "Non-Combat"
    """)


def test_transports_sink_when_their_subs_submerge():
    """ANN-TRN-1."""
    play(f"""{TURN}
        in sz5: Germany 1 cruiser
        in sz6: UK 1 sub, 1 transport
        allies: submerging (when=always)
        axis: move 1 cruiser: sz5 > sz6; attack 1 cruiser: sz6
        expect sz6: Germany 1 cruiser, UK 1 sub
    """)


def test_attacking_transports_that_are_left_alone_may_retreat():
    """ANN-TRN-1."""
    play(f"""{TURN}
        in sz5: Germany 1 destroyer, 1 transport
        in sz6: UK 1 cruiser
        dice 6 1
        axis: move 1 destroyer, 1 transport: sz5 > sz6
        axis: retreat: sz5
        expect sz5: Germany 1 transport
    """)


def test_the_ways_back_do_not_show_what_a_fleet_alongside_is_made_of():
    """ANN-SEA-1, CONTACT-6."""
    twins(
        "axis",
        TURN
        + """
        in sz5: Germany 1 cruiser, 1 sub, UK 1 {transport|destroyer}
        in sz6: UK 1 cruiser
        dice 6 6
        axis: move 1 cruiser: sz5 > sz6
        """,
    )


@pytest.mark.parametrize(("order", "left"), [("fight on", "Germany 1 transport,"), ("retreat: sz5", "")])
def test_transports_that_face_only_transports_stay_or_retreat(order, left):
    """ANN-TRN-2."""
    play(f"""{TURN}
        in sz5: Germany 1 destroyer, 1 transport
        in sz6: UK 1 destroyer, 1 transport
        dice 1 1
        axis: move 1 destroyer, 1 transport: sz5 > sz6
        expect axis asked "Stay or Retreat?"
        axis: {order}
        expect sz6: {left} UK 1 transport
        expect axis asked "Non-Combat"
    """)


def test_fighting_on_halts_before_the_planes_since_transports_shield_nothing():
    """ED-TRN-5 (ANN)."""
    play(f"""{TURN}
        in Norway: 1 fighter
        in sz5: Germany 1 destroyer, 1 transport
        in sz6: UK 1 cruiser
        dice 6 6  6
        axis: move 1 destroyer, 1 transport: sz5 > sz6; move 1 fighter: Norway > sz6
        dice 6 6  1
        axis: fight on (until=0, counting=sea)
        expect axis asked "Choose Casualties"
    """)


def test_new_transports_do_not_fire_in_a_shipyard_fight():
    """ED-TRN-5 (ANN), YARD-2."""
    play("""
        scenario anniversary-1941
        turn Germany, Place New Units
        in Germany: 1 factory
        in reserve: Germany 1 transport
        in sz5: UK 1 cruiser
        dice 1
        axis: place 1 transport: sz5
        expect sz5: UK 1 cruiser
    """)


def test_a_battleship_takes_two_hits_and_is_whole_after_the_battle():
    """ED-BB-1 (ANN)."""
    play(f"""{TURN}
        in sz5: Germany 1 cruiser
        in sz6: UK 1 battleship, Italy 1 cruiser
        dice 1 4
        axis: move 1 cruiser: sz5 > sz6
        skip to Italy, Combat Movement
        dice 1 4
        axis: attack 1 cruiser: sz6
        expect sz6: UK 1 battleship
    """)


def test_a_fighter_whose_carrier_sinks_flies_to_the_mainland():
    """ED-CV-1 (ANN), CASE-19."""
    play(f"""{TURN}
        in sz5: Germany 1 sub, UK 1 carrier, 1 fighter
        allies: diverting: sz5 (to=Karelia)
        axis: attack 1 sub: sz5
        dice 1
        axis: fight on
        expect Karelia: UK 1 fighter
    """)


def test_an_allys_fighter_sinks_with_an_attacking_carrier():
    """ED-CV-2 (ANN), CASE-18."""
    play("""
        scenario anniversary-1941
        turn UK, Combat Movement
        in sz6: UK 1 carrier [US 1 fighter]
        in sz5: Germany 1 cruiser
        dice 6 1
        allies: move 1 carrier: sz6 > sz5
        expect sz5: Germany 1 cruiser
        expect allies told "Lost with the carrier"
    """)


def test_super_subs_are_better_only_in_attack():
    """ED-TECH-3 (ANN)."""
    play(f"""{TURN}
        technology Germany: super subs
        technology UK: super subs
        in sz6: Germany 1 sub, UK 1 sub, 1 carrier
        allies: losses (first=carrier)
        axis: attack 1 sub: sz6
        dice 3 2
        axis: fight on
        expect sz6: Germany 1 sub, UK 1 sub
        expect axis not told "super subs"
    """)
