"""The moderator's corrections, step mode and real dice."""

import pytest

from blindplay.engine import rewinding
from blindplay.engine.game import Game
from blindplay.tactical.orders import DefensiveFire, Shoot
from tests.rules.skirmish.kit import Field, move, refused
from tests.rules.skirmish.test_fog import WALL


def correct(field, *changes, reason="A slip"):
    return field.intervene(kind="skirmish.correct", changes=list(changes), reason=reason)


def test_a_correction_is_told_only_to_a_side_whose_picture_changed():
    field = Field("Rifles I1", "Tank I9", hill=WALL)
    before = field.view("axis")
    correct(field, {"set": "unit", "unit": "allies-1", "hex": "I10", "damaged": True})
    assert (field.view("axis"), field.told("axis")) == (before, [])
    assert field.told("allies") == [
        "The moderator made a correction. The Allies Tank in I9 is now in I10, facing N, damaged."
    ]
    correct(field, {"set": "added", "team": "allies", "card": "sniper", "hex": "I3"})
    assert field.told("axis") == ["Sighted in I3: Sniper.", "The moderator made a correction."]
    assert field.events[-1].text == "Corrected the game: A slip. The Allies gain the Sniper in I3."


def test_removing_a_transport_leaves_its_passenger_and_the_half_goes_on():
    field = Field("Truck I1, Rifles I1 aboard, Rifles A1", "Rifles I9").give(move("axis-1", "I2"))
    correct(field, {"set": "removed", "unit": "axis-1"})
    assert (field.seen("allies"), field.markers("allies")) == (["Rifles A1", "Rifles I2"], [])
    assert field.end(move("axis-2", "I3")).asked == "allies"


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"set": "unit", "unit": "axis-9", "hits": 1}, "no unit"),
        ({"set": "unit", "unit": "axis-1", "hex": "I9"}, "overstacked"),
        ({"set": "unit", "unit": "axis-1", "hex": "A1"}, "water"),
        ({"set": "unit", "unit": "axis-1", "hex": "I1"}, "changes nothing"),
        ({"set": "unit", "unit": "axis-2", "damaged": True}, "no vehicle"),
        ({"set": "unit", "unit": "axis-3", "hex": "I2"}, "only while it is on the map"),
        ({"set": "added", "team": "axis", "card": "Mines", "hex": "I2"}, "no card"),
        ({"set": "added", "team": "axis", "card": "Rifles"}, "no hex"),
    ],
)
def test_a_correction_that_breaks_the_rules_is_refused(change, words):
    with refused(words):
        correct(Field("Tank I1, Rifles I1, Plane", "Tank I9", water="A1"), change)


def test_nothing_is_corrected_during_the_set_up():
    with refused("setting up"):
        correct(Field(), {"set": "added", "team": "axis", "card": "Rifles", "hex": "A1"})


def test_step_mode_halts_before_casualties_and_initiative():
    field = Field("Rifles A1", "Rifles Q1", phase="Airstrike").intervene(kind="modes", stepping=True, real_dice=False)
    assert field.give().give().view("axis").halted == "Casualty"
    assert field.intervene(kind="release").view("allies").halted == "Initiative"
    assert field.intervene(kind="release").asked == "axis"


def test_real_dice_are_asked_for_an_attack_and_its_cover_roll():
    field = Field("Rifles I2", "Rifles I5", phase="Assault", town="I5")
    field.intervene(kind="modes", stepping=False, real_dice=True).give(Shoot("axis-1", "I5/1"))
    assert [throw.count for throw in field.game.halt.throws] == [5]
    with refused("still to be rolled"):
        correct(field, {"set": "removed", "unit": "allies-1"})
    field.intervene(kind="release", dice=[6] * 5).intervene(kind="release", dice=[3])
    assert [notice.detail.real for notice in field.notices["allies"] if notice.topic == "attack"] == [True]
    assert (field["allies-1"].hits, field.end().asked) == (2, "allies")


def test_a_passenger_that_is_given_its_transports_hex_dismounts_there():
    field = correct(Field("Truck I1, Rifles I1 aboard", "Rifles I9"), {"set": "unit", "unit": "axis-2", "hex": "I1"})
    assert field.seen("allies") == ["Rifles I1", "Truck I1"]


@pytest.mark.parametrize("name", ["I4", "I5"])
def test_a_correction_may_not_crowd_a_hex_beyond_what_backing_out_can_mend(name):
    field = Field("Tank I4, Tank I5", "Rifles Q13").give(move("axis-1", "I5"))
    with refused(f"{name} would be overstacked"):
        correct(field, {"set": "added", "team": "axis", "card": "Truck", "hex": name})
    assert correct(field, {"set": "added", "team": "axis", "card": "Truck", "hex": "I3"}).end()["axis-1"].hex == "I4"


def test_a_unit_that_a_rewind_brings_back_still_holds_its_fire():
    lost, withdrawn = DefensiveFire("allies-1", "none"), DefensiveFire("allies-2", "none")
    field = Field("Rifles I2", "Rifles I3, Rifles Q13", phase="Assault").stand("allies", lost, withdrawn)
    past = Game.load(field.rules, field.game.save())
    past.stop_before = "Assault (Allies)"
    past.submit("axis", field.view().question.number, [])
    field.shoot("axis-1", "I3/1", *[6] * 8).next_turn().stand("allies", DefensiveFire("allies-2", clear=True))
    assert field.view("allies").standing == []
    rewinding.rewind(field.game, past, "A slip")
    assert past.view("allies").standing == [lost]
