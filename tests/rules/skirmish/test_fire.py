"""Attacks, cover, damage and defensive fire."""

from collections import Counter
from itertools import product

import pytest

from blindplay.tactical.orders import DefensiveFire, Shoot
from tests.rules.skirmish.kit import MISS, Field, at, card, move, refused

CASE_4 = [6, 6, 5, 5, 4, 4, 3, 2, 1, 1]
HIT = [6, 5, 4, 4, 3, 2, 1, 1]


def assault(axis, allies, **more):
    return Field(axis, allies, phase="Assault", **more)


def test_range_bands():
    """MIN-ATK-1, MIN-ATK-2"""
    dice = [assault("AT gun I1", f"Tank I{1 + n}").shot("axis-1", f"I{1 + n}").aim.dice for n in range(9)]
    assert dice == [12, 12, 10, 10, 10, 8, 8, 8, 8]
    for field, words in [
        (assault("AT gun I1", "Tank I10"), "long range ends at 8"),
        (assault("Rifles I1", "Tank I3"), "no dice against the Tank at medium range"),
        (assault("AT gun I1, Rifles I5", "Tank I4", hill="I2"), "no line of sight"),
    ]:
        [enemy] = field.view().position.enemies
        assert words in field.hints("axis-1", enemy.hex).refusal
        with refused(words):
            field.give(Shoot("axis-1", enemy.id))


def test_modifiers_and_a_six_always_succeeds():
    """MIN-ATK-2, MIN-CRD-3"""
    assert assault("Sniper I1", "Rifles I5").shoot("axis-1", "I5/1", 3, 3, 3, 3, 2)["allies-1"].hits == 1
    field = assault("Rifles I1 disrupted", "Plane I2, Rifles Q13").shoot("axis-1", "I2/1", 6, 6, 6, 6, 5, 5, 5, 5)
    assert field["allies-1"].hits == 1


@pytest.mark.parametrize(("successes", "hits"), [(4, 0), (5, 1), (6, 2), (9, 2), (10, 3), (12, 3)])
def test_successes_against_defence(successes, hits):
    """MIN-ATK-3"""
    field = assault("AT gun I4", "Tank I5 N").shoot("axis-1", "I5/1", *[4] * successes, *[3] * (12 - successes))
    assert field["allies-1"].hits == hits


def test_case_3_counters_add_up_and_the_doomed_still_fire():
    """MIN-ATK-3, MIN-ATK-4"""
    field = assault("Rifles I2, Rifles I2", "Rifles I5, Rifles Q13")
    assert field.shoot("axis-1", "I5/1", 6, 5, 4, 4, 2)["allies-1"].hits == 1
    assert field.shoot("axis-2", "I5/1", 6, 5, 4, 4, 2)["allies-1"].hits == 2
    assert field.end().shot("allies-1", "I2").aim.needs == 4
    field.shoot("allies-1", "I2/1", 4, 4, 4, 4, 1).next_turn()
    assert "allies-1" not in field
    assert [field["axis-1"].disrupted, field["axis-2"].disrupted].count(True) == 1


def test_two_attacks_of_one_batch_stay_on_their_target():
    field = assault("Rifles I2, Rifles I2", "Rifles I5, Rifles I5")
    field.give(Shoot("axis-1", "I5/1"), Shoot("axis-2", "I5/1"), dice=[6, 5, 4, 4, 2] * 2)
    assert sorted(unit.hits for unit in field.game.referee.of("allies")) == [0, 2]


@pytest.mark.parametrize(
    ("ground", "roll", "damaged"), [({}, [], True), ({"forest": "I5"}, [5], False), ({"forest": "I5"}, [4], True)]
)
def test_case_4_cover_leaves_a_tank_only_disrupted(ground, roll, damaged):
    """MIN-ATK-3, MIN-ATK-4, MIN-ATK-5"""
    tank = assault("AT gun I2", "Tank I5 N", **ground).shoot("axis-1", "I5/1", *CASE_4, *roll).next_turn()["allies-1"]
    assert (tank.disrupted, tank.damaged) == (True, damaged)


@pytest.mark.parametrize(
    ("attacker", "target", "ground", "needs"),
    [
        ("Tank I3", "Rifles", "town", 4),
        ("Tank I3", "Tank", "hill", 5),
        ("Tank I5", "Rifles", "forest", 5),
        ("AT gun I5", "Tank", "town", 6),
        ("Tank I3", "Rifles", "marsh", 4),
        ("Tank I3", "Tank", "marsh", None),
        ("Rifles I5", "Tank", "town", None),  # a close assault
    ],
)
def test_the_cover_roll(attacker, target, ground, needs):
    """MIN-ATK-5, MIN-MOV-2, MIN-CRD-3"""
    assert assault(attacker, f"{target} I5", **{ground: "I5"}).shot("axis-1", "I5").aim.cover == needs


def test_cover_adds_no_second_disrupted_and_is_not_rolled_for_a_miss():
    """MIN-ATK-5"""
    field = assault("Rifles I2, Rifles I2, Rifles I2", "Rifles I5", town="I5").shoot("axis-1", "I5/1", *MISS[:5])
    assert field.shoot("axis-2", "I5/1", *[6] * 5, 4).shoot("axis-3", "I5/1", *[6] * 5, 4)["allies-1"].hits == 1


def test_close_assault_and_no_turret():
    """MIN-CRD-3"""
    assert [assault(f"Rifles {name}", "Tank I5").shot("axis-1", "I5").aim.dice for name in ("I5", "I4")] == [6, 2]
    field = assault("Assault gun I5 N", "Tank I3, Tank I7, Rifles I8, Tank G5")
    assert [offer.zone for offer in field.hints("axis-1").offers if offer.zone] == ["I3", "I8"]


def test_a_disrupted_unit():
    """MIN-DMG-1"""
    field = Field("Tank I2 S disrupted, Rifles I4", "Rifles I5 disrupted")
    for order in (move("axis-1", "I1"), move("axis-1", facing="N")):
        with refused("disrupted"):
            field.give(order)
    aim = field.end(move("axis-2", "H4")).skip_to("Assault").shot("axis-1", "I5").aim
    assert (aim.needs, aim.defence) == (5, 3)


@pytest.mark.parametrize("marks", ["damaged", "damaged disrupted"])
def test_damage_lasts_shares_its_penalties_and_twice_destroys(marks):
    """MIN-DMG-2"""
    field = assault(f"Tank I2 S {marks}", f"Tank I5 N {marks}, Truck I7 S {marks}")
    aim = field.shot("axis-1", "I5").aim
    assert (aim.needs, aim.defence, field.shot("axis-1", "I7").aim.defence) == (5, 4, 1)
    field.shoot("axis-1", "I5/1", *[5] * 5, *[4] * 5).next_turn()
    assert ("allies-1" in field, field["allies-2"].damaged) == (False, True)


@pytest.mark.parametrize(
    ("target", "ground"), [("Odd I5 N", {}), ("Odd I5 N", {"town": "I5"}), ("Odd I5 N damaged", {})]
)
def test_the_chances_shown_are_those_of_every_fall_of_the_dice(target, ground):
    cards = [card("Gun", "soldier", vs_vehicle=(4, 4, 4)), card("Odd", front=2)]
    shown, fates = assault("Gun I3", target, cards=cards, **ground).shot("axis-1", "I5").chances, Counter()
    defence, hurt = (1, True) if "damaged" in target else (2, False)
    for *dice, cover in product(range(1, 7), repeat=5):
        successes = sum(face >= 4 for face in dice)
        if successes >= defence:
            saved, fatal = ground and cover >= 5, successes >= 2 * defence or hurt
            fates["hit"] += 6**-5
            fates["disrupted" if saved or successes == defence else "destroyed" if fatal else "damaged"] += 6**-5
    names = shown.__struct_fields__
    assert [getattr(shown, name) for name in names] == pytest.approx([fates[name] for name in names], abs=1e-4)


def test_case_7_defensive_fire_stops_and_disrupts_until_the_casualty_phase():
    """MIN-DEF-2, MIN-FOG-7"""
    field = Field(f"Rifles {at(1, 0)}", f"Rifles {at(0, 0)}").give(move("axis-1", at(0, 1)), dice=HIT)
    mover = field["axis-1"]
    assert (mover.hex, mover.disrupted, mover.hits) == (at(1, 0), True, 0)
    assert field.skip_to("Assault (Allies)").shot("allies-1", at(1, 0)).aim.defence == 3
    assert not field.next_turn()["axis-1"].disrupted


def test_only_a_step_between_two_hexes_beside_the_firer_draws_fire_and_once_a_phase():
    """MIN-DEF-1"""
    field = Field("Rifles I5, Rifles I8, Rifles H6, Rifles J6", "Rifles I7")
    field.give(move("axis-1", "I6"), move("axis-2", "I9")).give(move("axis-3", "I7"), dice=MISS[:8])
    field.end(move("axis-4", "J7")).skip_to("Assault").give(move("axis-4", "J6"), dice=MISS[:8])
    assert len(field.told("axis", "defensive_fire")) == 2


def test_vehicles_fire_only_at_vehicles_and_aircraft_and_passengers_at_nothing():
    """MIN-DEF-1, MIN-TRN-2"""
    field = assault("Rifles I6, Tank I8", "Half-track I7, Rifles I7 aboard, Plane I7")
    field.give(move("axis-1", "J6")).give(move("axis-2", "J7"), dice=MISS[:3])
    assert [text.split(" in ")[0] for text in field.told("axis", "defensive_fire")] == ["Allies Half-track"]


def test_firers_go_in_order_until_one_stops_the_mover_and_cover_cancels_a_hit():
    """MIN-DEF-2"""
    field = Field("Rifles I6", "Officer I7, Rifles I7, Sniper I7", town="I6 J6")
    field.give(move("axis-1", "J6"), dice=[*[6] * 6, 4, *[6] * 8, 3])
    assert [text.split()[1] for text in field.told("axis", "defensive_fire")] == ["Officer", "Rifles"]
    assert (field["axis-1"].disrupted, field["axis-1"].hits) == (True, 0)


@pytest.mark.parametrize(
    ("hex", "ground", "end"),
    [("best", {}, "I6"), ("best", {"town": "I6"}, "J6"), ("left", {"town": "I6"}, "I6"), ("entered", {}, "J6")],
)
def test_the_standing_order_chooses_the_hex(hex, ground, end):
    """MIN-DEF-2, MIN-FOG-7"""
    field = Field("Rifles I6", "Rifles I7", **ground).stand("allies", DefensiveFire(hex=hex))
    dice = [*HIT, 1] if end in ground.values() else HIT
    assert field.give(move("axis-1", "J6"), dice=dice)["axis-1"].hex == end


def test_best_prefers_no_cover_and_then_the_rear_of_a_vehicle_that_faces_its_way():
    """MIN-DEF-2, MIN-FOG-7"""
    for ground, dice, end in (({}, 4, "J6"), ({"town": "J6"}, 5, "I6")):
        field = Field("Tank I6 N", "AT gun I7", **ground)
        tank = field.give(move("axis-1", "J6 J5"), dice=[6] * dice + MISS[: 12 - dice])["axis-1"]
        assert (tank.hex, tank.facing, tank.disrupted) == (end, "SE", True)


@pytest.mark.parametrize(("at", "fires"), [("none", []), ("soldier", [1]), ("vehicle", [2]), ("aircraft", [])])
def test_a_unit_holds_its_fire_as_ordered_and_its_own_order_comes_first(at, fires):
    """MIN-FOG-7"""
    field = Field("Rifles I6, Tank I8", "Rifles I7")
    field.stand("allies", DefensiveFire("allies-1", at), DefensiveFire(at="any"))
    for number, there, dice in ((1, "J6", 8), (2, "J7", 2)):
        field.give(move(f"axis-{number}", there), dice=MISS[:dice] * (number in fires))
    assert len(field.told("axis", "defensive_fire")) == len(fires)


def test_a_pillbox_that_is_left_goes_to_the_next_soldier_that_came_whatever_its_id_or_side():
    """MIN-OBS-2"""
    field = Field("Sniper I4, Rifles I6, Officer I5, Pillbox I5", "Rifles Q13")
    field.give(move("axis-2", "I5"), move("axis-1", "I5"), move("axis-3", "H5"))
    assert (field["axis-1"].sheltered, field["axis-2"].sheltered) == (False, True)
    field = Field("Sniper I4, Officer I5, Pillbox I5", "Rifles I5 disrupted")
    field.give(move("axis-1", "I5"), move("axis-2", "H5"))
    assert (field["axis-1"].sheltered, field["allies-1"].sheltered) == (False, True)
