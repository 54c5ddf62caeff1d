"""The order of play, initiative and victory."""

import pytest

from blindplay.tactical.orders import Shoot, Sortie, TakeInitiative
from tests.rules.skirmish.kit import MISS, Field, move, refused


def asked_in_one_turn(field, *, first):
    field.give(TakeInitiative(first))
    asked = []
    while field.game.state.date.turn == 1:
        asked.append((field.view().position.phase, field.asked))
        field.give()
    return asked


def test_every_phase_is_offered_to_both_in_order():
    """MIN-SEQ-1, MIN-FOG-8"""
    field = Field("Rifles A1 disrupted", "AT gun Q13", phase="Initiative")
    phases = ["Movement", "Flight", "Assault", "Airstrike"]
    assert asked_in_one_turn(field, first=False) == [(phase, team) for phase in phases for team in ("allies", "axis")]
    assert field.rules.describe().phases == ["Initiative", *phases, "Casualty"]


def test_a_ban_on_aircraft_drops_their_phases():
    """MIN-FOG-8"""
    field = Field("Rifles A1", "Rifles Q13", phase="Initiative", settings={"aircraft": "off"})
    assert asked_in_one_turn(field, first=True) == [(p, t) for p in ("Movement", "Assault") for t in ("axis", "allies")]


@pytest.mark.parametrize(
    ("allies", "dice", "winner"),
    [
        ("Rifles Q1", [3, 4, 3, 3], "axis"),
        ("Officer Q1", [3, 4, 3, 3], "allies"),
        ("Officer Q1", [4, 4, 3, 3], "allies"),  # a tie, to the higher bonus
        ("Officer Q1, Colonel Q2", [5, 5, 3, 3], "axis"),  # only the best counts
        ("Rifles Q1", [3, 4, 4, 3, 1, 1, 1, 2], "allies"),
    ],
)
def test_initiative(allies, dice, winner):
    """MIN-INI-1, MIN-CRD-3"""
    assert Field("Rifles A1", allies, phase="Airstrike").give().give(dice=dice).asked == winner


def test_a_disrupted_commander_adds_nothing_and_no_die_of_initiative_is_told():
    """MIN-INI-1, MIN-FOG-8"""
    field = Field("Rifles I5", "Officer I8", phase="Assault").shoot("axis-1", "I8/1", 6, 6, 6, 6, 1)
    field.skip_to("Airstrike (Allies)").give(dice=[3, 4, 3, 3]).give(TakeInitiative(first=False))
    assert field.told("allies", "initiative") == ["The Axis won the initiative.", "The Axis chose to go second."]


def test_in_assault_a_unit_moves_again_or_attacks_once():
    """MIN-SEQ-2"""
    field = Field("Rifles I3, Rifles H3", "Rifles I8")
    with refused("attacks in the assault phase"):
        field.preview(Shoot("axis-1", "I8/1"))
    with refused("has had its order"):
        field.preview(move("axis-1", "I4"), move("axis-1", "I5"))
    field.end(move("axis-1", "I4")).skip_to("Assault")
    attack, step = Shoot("axis-1", "I8/1"), move("axis-1", "I5")
    for orders in ([attack, step], [step, attack], [attack, attack]):
        with refused("has had its order"):
            field.preview(*orders)
    field.give(attack, dice=MISS[:5])
    assert field.preview().ready == ["axis-2"]
    assert field.end(move("axis-2", "H4")).phase == "Assault (Allies)"


def test_the_casualty_phase_clears_old_counters_and_turns_up_new_ones():
    """MIN-SEQ-3"""
    field = Field("Rifles I5, Rifles I5", "Rifles I8 disrupted, Rifles H7 disrupted, Militia J7", phase="Assault")
    field.shoot("axis-1", "I8/1", 6, 6, 6, 1, 1).shoot("axis-2", "J7/1", 6, 6, 6, 6, 1).next_turn()
    assert (field["allies-1"].disrupted, field["allies-1"].hits, field["allies-2"].disrupted) == (True, 0, False)
    assert "allies-3" not in field
    assert field.told("axis", "casualty") == ["The enemy lost in J7: Militia."]
    assert not field.next_turn()["allies-1"].disrupted


def winners(axis, allies, number, **more):
    result = Field(axis, allies, phase="Casualty", number=number, **more).game.state.result
    return result.winners if result else "play on"


@pytest.mark.parametrize(
    ("axis", "allies", "number", "expected"),
    [
        ("Rifles I6", "Tank Q1", 6, "play on"),
        ("Rifles I6", "Tank Q1", 7, ["axis"]),
        ("Rifles I5", "Tank I7", 8, ["allies"]),
        ("Rifles I5", "Tank Q1", 9, "play on"),
        ("Rifles I6", "Tank Q1", 10, ["axis"]),
    ],
)
def test_the_objective_wins_from_turn_7(axis, allies, number, expected):
    """MIN-WIN-1"""
    assert winners(axis, allies, number) == expected


@pytest.mark.parametrize(
    ("axis", "allies", "number", "expected"),
    [
        ("Rifles I6", "Tank I8", 10, ["allies"]),
        ("Rifles A1, Plane", "Officer Q1", 10, ["axis"]),
        ("Truck A1, Rifles A1 aboard", "Officer Q1", 11, ["axis"]),
        ("Rifles A1, Mines A2", "Rifles Q1", 10, "play on"),
        ("Rifles A1", "Rifles Q1", 14, "play on"),
        ("Rifles A1", "Rifles Q1", 15, []),
    ],
)
def test_surviving_cost_wins_from_turn_10(axis, allies, number, expected):
    """MIN-WIN-2, MIN-WIN-3"""
    assert winners(axis, allies, number) == expected


def test_aircraft_hold_nothing_and_a_side_with_only_those_loses():
    """MIN-WIN-3"""
    field = Field("Rifles A1, Plane", "Rifles Q1", phase="Flight", number=7).give(Sortie("axis-2", "I7")).next_turn()
    assert field.game.state.result is None
    assert winners("Plane, Mines A1", "Truck Q1", 1) == ["allies"]


def test_both_wiped_out_is_a_draw():
    """MIN-WIN-3"""
    field = Field("Rifles I5", "Rifles I8", phase="Assault")
    field.shoot("axis-1", "I8/1", *[6] * 5).end().shoot("allies-1", "I5/1", *[6] * 5).next_turn()
    assert field.game.state.result.winners == []


def test_case_11_holders_who_cannot_see_each_other_are_told_only_to_play_on():
    """MIN-WIN-1, MIN-FOG-8"""
    field = Field("Rifles I6", "Rifles I8", phase="Casualty", number=7, town="I7")
    for team in ("axis", "allies"):
        assert field.seen(team) == []
        assert field.told(team) == ["Play on.", "The Axis won the initiative."]
