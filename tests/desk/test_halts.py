"""Pauses, step mode, real dice and the end of a game."""

import pytest

from blindplay.engine import fairness
from blindplay.engine.errors import Illegal, Stale
from tests.desk.kit import Desk
from tests.kit.eyes import difference

QUIET = "turn Germany, Purchase Units\nin Norway: 1 infantry\nin Karelia: 1 infantry\naxis: pass"
FRONT = """
    turn Germany, Spying Movement
    in Eastern Europe: 2 infantry, 1 tank, 1 fighter
    in Karelia: 2 infantry, 1 aa gun
    axis: pass
"""
ATTACK = "move 2 infantry, 1 tank, 1 fighter: Eastern Europe > Karelia"


def finish_turn(desk, spying="pass"):
    halts = []
    desk.order("axis", spying)
    while desk.game.world.moving == "Germany":
        if desk.game.halt:
            halts.append(desk.game.view("axis").halted)
            desk.do("release")
        else:
            desk.order("axis")
    return halts


@pytest.mark.parametrize("spying", ["pass", "look 1 infantry: Norway > Karelia"])
def test_step_mode_halts_before_every_automatic_phase_of_every_turn_and_the_enemy_sees_none_of_it(spying):
    """TURN-1, KNOW-1"""
    stepped, plain = Desk(QUIET), Desk(QUIET)
    for desk, modes in ((stepped, [(True, True), (True, False)]), (plain, [(True, True), (False, False)])):
        for stepping, real_dice in modes:
            desk.do("modes", stepping=stepping, real_dice=real_dice)
        desk.eyes["allies"].seen.clear()
    assert finish_turn(stepped, spying) == ["Spy Combat", "Spy Reporting", "Shipyard Combat", "Collect Income"]
    assert finish_turn(plain, spying) == []
    assert len(stepped.eyes["allies"].seen) == 1
    assert not difference(stepped.eyes["allies"], plain.eyes["allies"])
    assert stepped.game.world == plain.game.world


def test_reports_wait_for_the_release_of_spy_reporting():
    desk = Desk(QUIET)
    desk.do("modes", stepping=True, real_dice=False)
    desk.order("axis", "look 1 infantry: Norway > Karelia")
    desk.do("release")
    assert desk.told["axis"] == []
    desk.do("release")
    assert desk.told["axis"][0].startswith("Unreliable report on Karelia")


def test_a_pause_closes_the_question_until_it_is_lifted():
    desk = Desk(QUIET)
    asked = desk.game.view("axis").question
    desk.do("pause")
    assert [(view.halted, view.question) for view in map(desk.game.view, desk.eyes)] == [("Paused", None)] * 2
    with pytest.raises(Stale):
        desk.game.submit("axis", asked.number, [])
    with pytest.raises(Illegal, match="paused already"):
        desk.do("pause")
    desk.do("release")
    assert desk.game.view("axis").question == asked
    with pytest.raises(Illegal, match="not waiting"):
        desk.do("release")


def test_a_pause_reaches_a_team_whose_view_is_held():
    """REACT-3"""
    desk = Desk("rules blind.reactions=live\n" + QUIET)
    desk.order("axis")
    desk.do("pause")
    assert [(view.halted, view.waiting) for view in map(desk.game.view, desk.eyes)] == [("Paused", [])] * 2


def test_a_battle_is_fought_with_real_dice_which_are_marked_and_left_out_of_the_check():
    """CORE-AA-1, CORE-BAT-2"""
    desk = Desk(FRONT)
    desk.do("modes", stepping=False, real_dice=True)
    desk.order("axis", ATTACK)
    asked = []
    for faces in ([2], [1, 6, 3, 4], []):
        asked.append([(throw.label, throw.count) for throw in desk.game.halt.throws])
        assert desk.game.view("allies").halted == desk.game.halt.title
        if not faces:
            desk.do("modes", stepping=False, real_dice=False)
        desk.do("release", dice=faces)
    assert asked == [
        [("at 1, on 1 fighter", 1)],
        [("2 infantry at 1", 2), ("1 tank at 3", 1), ("1 fighter at 3", 1)],
        [("2 infantry at 2", 2)],
    ]
    if desk.game.world.battle:
        desk.order("axis")
    assert desk.game.world.owners["Karelia S.S.R."] == "Germany"  # the 1 and the 3 hit
    shots = [(event.dice, event.real) for event in desk.events if event.kind == "roll"]
    assert shots[:4] == [((2,), True), ((1, 6), True), ((3,), True), ((4,), True)]
    assert [real for _, real in shots[4:]] == [False]

    desk.do("end", winners=["axis"], reason="It is late.")
    result = desk.game.view("allies").result
    assert (result.winners, result.text) == (["axis"], "The moderator ended the game for the Axis: It is late.")
    assert fairness.verify(desk.events, result, desk.game.state.dice.fingerprint) == 2
    with pytest.raises(Illegal, match="over"):
        desk.do("pause")


@pytest.mark.parametrize(("faces", "cause"), [([1, 1], "takes 1 dice, not 2"), ([7], "1 to 6, not 7"), ([0], "not 0")])
def test_dice_that_cannot_have_been_rolled_are_refused(faces, cause):
    desk = Desk(FRONT)
    desk.do("modes", stepping=False, real_dice=True)
    desk.order("axis", ATTACK)
    with pytest.raises(Illegal, match=cause):
        desk.do("release", dice=faces)


def test_an_ambush_during_movement_does_not_wait_for_real_dice():
    """SUB-7: a wait would show how far the other fleets had come."""
    desk = Desk("""
        turn Germany, Combat Movement
        in sz5: Germany 1 transport
        in sz6: UK 1 sub
        allies: subs (stance=attack)
        axis: pass
    """)
    desk.do("modes", stepping=False, real_dice=True)
    desk.order("axis", "move 1 transport: sz5 > sz6")
    assert any(event.kind == "roll" and not event.hidden for event in desk.events)
    assert desk.game.halt is None
