"""Classic's battles, but for the withdrawal of subs."""

import pytest

from tests.desk.kit import Desk
from tests.kit import play

TURN = "scenario classic\nturn Germany, Combat Movement\n"


def test_attacking_subs_strike_first_even_at_subs():
    """ED-SUB-2 (CLA), ED-BB-1 (CLA). Neither victim fires."""
    play(f"""{TURN}
        in North Sea: Germany 2 subs, UK 1 sub, 1 battleship
        dice 2 2
        axis: attack 2 subs: North Sea
        expect North Sea: Germany 2 subs
    """)


def test_defending_subs_roll_with_their_fleet_and_planes_hit_them():
    """ED-SUB-2 (CLA), ED-SUB-4 (CLA), CORE-SUB-1. The sub's hit must sink the battleship, which has fired."""
    play(f"""{TURN}
        in Finland Norway: 1 fighter
        in Baltic Sea: Germany 1 battleship
        in North Sea: UK 1 sub, 1 carrier
        dice 3 6  2 6
        axis: move 1 battleship: Baltic Sea > North Sea; move 1 fighter: Finland Norway > North Sea
        expect North Sea: Germany 1 fighter, UK 1 carrier
    """)


def test_a_transport_fires_and_may_be_lost_first():
    """ED-TRN-5 (CLA)."""
    play(f"""{TURN}
        in Baltic Sea: Germany 1 battleship, 1 transport
        in North Sea: UK 1 transport, 1 carrier
        dice 4  1 6
        axis: move 1 battleship, 1 transport: Baltic Sea > North Sea
        axis: lose 1 transport
        expect North Sea: Germany 1 battleship, UK 1 carrier
    """)


def test_casualties_are_picked_after_each_number_lowest_first():
    """ED-BAT-1 (CLA). The bomber rolls alone, then infantry and tank together, and then the fighter."""
    play(f"""{TURN}
        in East Europe: 2 infantry, 2 tanks
        in Karelia S.S.R.: 1 infantry, 1 tank, 1 fighter, 1 bomber
        dice 6 6 6 6  1
        axis: move 2 infantry, 2 tanks: East Europe > Karelia S.S.R.
        dice 2 2
        axis: lose 1 tank
        dice 6
        axis: lose 2 infantry
        axis: retreat: East Europe
        expect East Europe: 1 tank
    """)


def test_the_owner_picks_any_plane_for_aa_fire():
    """ED-AA-2 (CLA)."""
    play(f"""{TURN}
        in East Europe: 1 fighter, 1 bomber
        in Karelia S.S.R.: 1 aa gun
        dice 6 1
        axis: move 1 fighter, 1 bomber: East Europe > Karelia S.S.R.
        axis: lose 1 fighter
        expect Karelia S.S.R.: Germany 1 bomber, Soviet Union 1 aa gun
    """)


def test_every_battleship_bombards_and_its_victims_fire_back():
    """ED-AMPH-1 (CLA), ED-AMPH-2 (CLA)."""
    play(f"""{TURN}
        in Baltic Sea: Germany 2 battleships, 1 transport [1 infantry]
        in Karelia S.S.R.: 2 infantry
        dice 4 4  6 2
        axis: unload 1 infantry: Baltic Sea > Karelia S.S.R.
        expect Karelia S.S.R.: nothing
    """)


def test_nobody_retreats_once_troops_have_landed():
    """ED-AMPH-3 (CLA), CASE-12."""
    play(f"""{TURN}
        in East Europe: 2 tanks, 1 fighter
        in Baltic Sea: Germany 1 transport [1 infantry]
        in Karelia S.S.R.: 1 infantry
        dice 6  6 6 6  6
        axis: unload 1 infantry: Baltic Sea > Karelia S.S.R.; move 2 tanks, 1 fighter: East Europe > Karelia S.S.R.
        refused ED-AMPH-3 axis: retreat: East Europe
        refused ED-AMPH-3 axis: retreat
    """)


@pytest.mark.parametrize(
    ("sea", "more", "expected"),
    [
        ("Baltic Sea", "in North Sea: UK 1 carrier", 'allies told "had nowhere to land"'),
        ("North Sea", "", "United Kingdom: 1 fighter"),
    ],
)
def test_a_stranded_fighter_reaches_an_island_but_no_mainland_or_other_zone(sea, more, expected):
    """ED-CV-1 (CLA), CASE-19."""
    play(f"""{TURN}
        in {sea}: Germany 1 sub, UK 1 carrier, 1 fighter
        {more}
        dice 1  4
        axis: attack 1 sub: {sea}
        expect {expected}
    """)


@pytest.mark.parametrize(("loss", "left"), [("fighter", "UK 1 carrier, US 1 fighter,"), ("carrier", "")])
def test_an_allys_fighters_take_hits_but_do_not_fire_and_sink_with_their_carrier(loss, left):
    """ED-CV-2 (CLA), CORE-CV-2."""
    play(f"""
        scenario classic
        turn UK, Combat Movement
        in North Sea: UK 1 carrier [US 2 fighters]
        in Baltic Sea: Germany 1 battleship
        dice 6  4
        allies: move 1 carrier: North Sea > Baltic Sea
        allies: lose 1 {loss}
        expect Baltic Sea: {left} Germany 1 battleship
    """)


def test_all_three_dice_of_a_heavy_bomber_count_in_attack():
    """ED-TECH-5 (CLA), ED-TECH-1 (CLA). The defending heavy bomber rolls one die, and the jet hits on 5."""
    play(f"""{TURN}
        technology Germany: heavy bombers
        technology Soviet Union: heavy bombers, jet fighters
        in East Europe: 1 bomber
        in Karelia S.S.R.: 3 infantry, 1 fighter, 1 bomber
        dice 4 4 4  6  6 6 6  5
        axis: move 1 bomber: East Europe > Karelia S.S.R.
        expect Karelia S.S.R.: 1 fighter, 1 bomber
        expect allies told "Germany has heavy bombers"
        expect axis not told "heavy bombers"
    """)


def test_super_subs_are_better_only_in_attack():
    """ED-TECH-3 (CLA)."""
    play(f"""{TURN}
        technology Germany: super subs
        technology UK: super subs
        in North Sea: Germany 1 sub, UK 1 sub, 1 carrier
        allies: losses (first=carrier)
        dice 3  3
        axis: attack 1 sub: North Sea
        expect North Sea: Germany 1 sub, UK 1 sub
    """)


def test_real_dice_are_asked_for_number_by_number():
    """ED-BAT-1 (CLA), ED-TECH-5 (CLA)."""
    desk = Desk(f"""{TURN}
        technology Germany: heavy bombers
        in East Europe: 1 infantry, 1 bomber
        in Karelia S.S.R.: 2 infantry
        axis: losses
    """)
    desk.do("modes", stepping=False, real_dice=True)
    desk.order("axis", "move 1 infantry, 1 bomber: East Europe > Karelia S.S.R.")
    asked = []
    for faces in ([6], [1, 4, 6], [6, 6]):
        asked += [(throw.count, throw.hits_on, throw.best_of) for throw in desk.game.halt.throws]
        desk.do("release", dice=faces)
    assert asked == [(1, 1, 1), (3, 4, 1), (2, 2, 1)]
    assert desk.game.world.owners["Karelia S.S.R."] == "Germany"
