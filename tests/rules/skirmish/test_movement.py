"""Terrain, roads, facing, transports and obstacles."""

from contextlib import suppress

import pytest

from blindplay.engine import advice
from blindplay.engine.errors import Illegal
from blindplay.tactical.orders import Dismount, Mount, Shoot
from tests.rules.skirmish.kit import Field, at, card, move, refused

FAR = "Rifles Q13"
SLOW = [card("Slow")]


def furthest(unit, **more):
    """Down column I from I1, by the map alone."""
    reachable = Field(f"{unit} I1", FAR, cards=SLOW, **more).hints("axis-1").reachable
    return max((int(name[1:]) for name in reachable if name[0] == "I"), default=1) - 1


def test_a_unit_spends_up_to_its_speed_hex_by_hex_and_crosses_enemies():
    """MIN-MOV-1"""
    field = Field("Tank I1", "Truck I3")
    for path, words in [("I2 I3 I4 I5 I6", "cannot get as far as I6"), ("I3", "not next to"), ("Z9", "no hex")]:
        with refused(words):
            field.give(move("axis-1", path))
    assert field.give(move("axis-1", "I2 I3 I4 I5"))["axis-1"].hex == "I5"


@pytest.mark.parametrize(
    ("ground", "soldier", "vehicle"),
    [("clear", 1, 1), ("forest", 1, 2), ("hill", 1, 2), ("town", 1, 1), ("marsh", 1, None), ("water", None, None)],
)
def test_the_cost_of_terrain(ground, soldier, vehicle):
    """MIN-MOV-2"""
    field = Field("Rifles I1, Tank I1", FAR, **{ground: "I2"})
    for unit, cost in (("axis-1", soldier), ("axis-2", vehicle)):
        if cost:
            assert field.preview(move(unit, "I2")).position.units[unit].spent == cost
        else:
            with refused(f"cannot enter the {ground}"):
                field.preview(move(unit, "I2"))


@pytest.mark.parametrize(
    ("unit", "ground", "needs"),
    [
        ("Tank", {"forest": "I2"}, 4),
        ("Tank", {"stream": "I1/I2"}, 4),
        ("Rifles", {"stream": "I1/I2"}, 4),
        ("Rifles", {"hedge": "I1/I2"}, 5),
    ],
)
def test_movement_rolls(unit, ground, needs):
    """MIN-MOV-2, MIN-MOV-3"""
    for face, end in ((needs - 1, "I1"), (needs, "I2")):
        assert Field(f"{unit} I1", FAR, **ground).give(move("axis-1", "I2"), dice=[face])["axis-1"].hex == end


def test_a_failed_roll_ends_the_move_facing_the_hex_tried_and_draws_no_fire():
    """MIN-MOV-3"""
    field = Field("Tank I1, Rifles A1", "Rifles H1", forest="I2").give(move("axis-1", "I2 I3", "NE"), dice=[3])
    assert (field["axis-1"].hex, field["axis-1"].facing, field.preview().ready) == ("I1", "S", ["axis-2"])


def test_a_road_costs_one_with_no_roll_and_a_vehicles_first_step_is_free_in_each_phase():
    """MIN-MOV-4"""
    ground = {"road": " ".join(f"I{n}" for n in range(1, 13)), "forest": "I2", "water": "I3", "stream": "I4/I5"}
    assert (furthest("Tank", **ground), furthest("Rifles", **ground)) == (5, 1)
    field = Field("Tank I1", FAR, **ground).give(move("axis-1", "I2 I3 I4 I5 I6")).skip_to("Assault")
    assert field.give(move("axis-1", "I7 I8 I9 I10 I11"))["axis-1"].hex == "I11"


def test_a_road_helps_only_along_its_links():
    """MIN-MOV-4"""
    field = Field("Tank I1", FAR, road="H1 I2", forest="I2")
    assert field.give(move("axis-1", "I2"), dice=[1])["axis-1"].hex == "I1"


def test_a_vehicle_of_speed_one_may_climb_a_hill_as_its_whole_move():
    """MIN-MOV-5"""
    assert (furthest("Slow", hill="I2"), furthest("Slow", hill="I2", phase="Assault")) == (1, 0)
    assert furthest("Slow", hill="I3", road="I1 I2") == 1
    assert furthest("Slow", hill="I2", road="I2 I3") == 1


def test_relocating_and_damage_change_speed():
    """MIN-CRD-3, MIN-DMG-2"""
    assert (furthest("AT gun"), furthest("AT gun", phase="Assault")) == (0, 2)
    assert Field("Tank I1 damaged", FAR).preview().moves == {"axis-1": 3}


def test_a_vehicle_faces_its_way_or_any_side_at_the_end_and_turning_is_a_move():
    """MIN-FAC-1"""
    field = Field("Tank A1, Tank C1, Tank E1, Rifles G1", FAR)
    field.give(move("axis-1", "A2 B2"), move("axis-2", "C2", "NW"), move("axis-3", facing="SW"))
    assert [field[f"axis-{n}"].facing for n in (1, 2, 3)] == ["SE", "NW", "SW"]
    with refused("has had its order"):
        field.give(move("axis-3", "E2"))
    with refused("no facing"):
        field.give(move("axis-4", "G2", "N"))


@pytest.mark.parametrize(("place", "defence"), [((2, -1), 5), ((1, -2), 4), ((0, 0), 4), ((-1, 0), 4), ((0, 1), 5)])
def test_case_5_front_and_rear(place, defence):
    """MIN-FAC-2"""
    field = Field(f"AT gun {at(*place)}", f"Tank {at(0, 0)} SE", phase="Assault")
    assert field.shot("axis-1", at(0, 0)).aim.defence == defence


def test_only_a_vehicle_has_a_rear():
    """MIN-FAC-2"""
    field = Field("Rifles I7", "Odd I7", phase="Assault", cards=[card("Odd", "soldier", front=5, rear=1)])
    assert field.shot("axis-1", "I7").aim.defence == 5


def test_a_soldier_boards_or_dismounts_before_or_after_the_drive_in_place_of_moving():
    """MIN-TRN-1"""
    field = Field("Truck I1, Rifles I1 aboard, Rifles I1, Rifles I3", FAR)
    drive = move("axis-1", "I2 I3")
    for orders, words in [
        ([Mount("axis-3", "axis-1")], "no seat"),
        ([Dismount("axis-2"), Mount("axis-4", "axis-1")], "in the hex of"),
        ([Dismount("axis-2"), move("axis-2", "I2")], "has had its order"),
        ([Dismount("axis-2"), Mount("axis-3", "axis-1"), drive, Dismount("axis-3")], "has had its order"),
        ([move("axis-2", "I2")], "passenger"),
    ]:
        with refused(words):
            field.preview(*orders)
    assert field.preview(Dismount("axis-2"), Mount("axis-3", "axis-1"), drive).position.units["axis-3"].hex == "I3"
    field.end(drive, Dismount("axis-2"), Mount("axis-4", "axis-1"))
    assert [(field[each].hex, field[each].aboard) for each in ("axis-2", "axis-4")] == [("I3", None), ("I3", "axis-1")]
    with refused("in the movement phase"):
        field.skip_to("Assault").give(Dismount("axis-4"))


def test_who_may_ride():
    """MIN-TRN-1, MIN-CRD-3"""
    field = Field("AT gun I1, Truck I1, AT gun I3, Gun tractor I3, Rifles I3 disrupted", FAR)
    with refused("no seat"):
        field.give(Mount("axis-1", "axis-2"))
    with refused("disrupted"):
        field.give(Mount("axis-5", "axis-4"))
    assert field.give(Mount("axis-3", "axis-4"))["axis-3"].aboard == "axis-4"


def test_soldiers_whose_transport_falls_short_are_asked_again():
    """MIN-TRN-1"""
    field = Field("Truck I1, Rifles I1 aboard, Rifles I3", FAR, stream="I2/I3")
    field.end(move("axis-1", "I2 I3"), Dismount("axis-2"), Mount("axis-3", "axis-1"), dice=[1])
    assert (field["axis-2"].aboard, field["axis-3"].aboard) == ("axis-1", None)
    assert field.preview().ready == ["axis-2", "axis-3"]


def test_a_passenger_neither_attacks_nor_is_attacked_and_dies_with_its_transport():
    """MIN-TRN-2"""
    field = Field("Truck I5, Rifles I5 aboard, Rifles A1", "AT gun I7", phase="Assault")
    with refused("passenger"):
        field.give(Shoot("axis-2", "I7/1"))
    with refused("You see no enemy"):
        field.skip_to("Assault (Allies)").give(Shoot("allies-1", "I5/2"))
    field.shoot("allies-1", "I5/1", *[6] * 10).next_turn()
    assert list(field.view("axis").position.units) == ["axis-3"]
    assert field.told("allies", "casualty") == ["The enemy lost in I5: Truck."]


@pytest.mark.parametrize("owner", ["axis", "allies"])
@pytest.mark.parametrize(("obstacle", "hindered", "free"), [("Wire I1/I2", 1, 2), ("Tank trap I2", 2, 1)])
def test_wire_hinders_soldiers_and_traps_vehicles_of_both_sides_even_on_a_road(owner, obstacle, hindered, free):
    """MIN-OBS-1, MIN-OBS-2"""
    for face, end in ((3, "I1"), (4, "I2")):
        armies = {"axis": "Rifles I1, Tank I1", "allies": FAR}
        field = Field(**armies | {owner: f"{armies[owner]}, {obstacle}"}, road="I1 I2")
        field.give(move(f"axis-{free}", "I2")).give(move(f"axis-{hindered}", "I2"), dice=[face])
        assert (field[f"axis-{free}"].hex, field[f"axis-{hindered}"].hex) == ("I2", end)


@pytest.mark.parametrize(
    ("path", "face", "end", "disrupted"),
    [("I2", 3, "I2", True), ("I2", 4, "I2", False), ("I2 I3", 3, "I2", True), ("I2 I3", 4, "I3", False)],
)
def test_a_minefield_takes_a_roll_to_stop_in_or_to_leave(path, face, end, disrupted):
    """MIN-OBS-2"""
    tank = Field("Tank I1", f"{FAR}, Mines I2").give(move("axis-1", path), dice=[face])["axis-1"]
    assert (tank.hex, tank.disrupted) == (end, disrupted)


def test_a_halt_in_a_minefield_rolls_once_whether_the_unit_goes_on_or_stays():
    """MIN-OBS-2, MIN-FOG-6"""
    for orders in ([], [move("axis-1", "I3")], [move("axis-1", facing="N")]):
        field = Field("Tank I1", "Rifles I9, Mines I2", town="I2").give(move("axis-1", "I2 I3", halt=True))
        assert field.view("axis").position.obstacles == []
        assert field.give(*orders, dice=[2])["axis-1"].disrupted


def test_a_pillbox_covers_the_first_soldier_to_come_at_plus_one():
    """MIN-OBS-2"""
    field = Field("Rifles I4, Pillbox I5, Officer I5, Tank I5", "Tank I8").end(move("axis-1", "I5"))
    offers = field.skip_to("Assault (Allies)").hints("allies-1", "I5").offers
    assert [(offer.label.split()[1], offer.aim.cover) for offer in offers[:3]] == [
        ("Officer", 3),
        ("Rifles", None),
        ("Tank", None),
    ]
    assert field.skip_to("Movement").end(move("axis-3", "I4"))["axis-1"].sheltered


def test_the_way_offered_avoids_known_risks_and_a_chosen_one_lists_them():
    field = Field("Tank I1", "Rifles J2", stream="I1/I2")
    [order] = field.hints("axis-1", "I3").offers[0].orders
    assert field.preview(order).lines[0].risks == []
    [order] = field.hints("axis-1", "I2 I3").offers[0].orders
    assert "I2" in order.path
    risks = field.preview(move("axis-1", "I2 I3")).lines[0].risks
    assert risks == ["It needs 4+ for the stream from I1 to I2.", "The Rifles in J2 may fire defensively."]
    assert field.hints("axis-1", "I9").refusal == "The Tank in I1, with speed 4, cannot reach I9."


@pytest.mark.parametrize("unit", ["Scout car G7", "Slow F6", "Rifles H7", "Truck H5 damaged"])
def test_the_hexes_offered_are_just_those_to_which_some_path_is_legal(unit):
    ground = {"road": "E7 F6 G7 H7 I7", "forest": "F5 G6 G8 H6", "marsh": "F7 H8", "water": "I5 I6", "hill": "E6 F8"}
    field, legal = Field(unit, FAR, cards=SLOW, **ground), set()
    view, start = field.view(), field["axis-1"].hex
    paths = [(start,)]
    for path in paths:
        for there in field.rules.board.neighbours[path[-1]].values():
            with suppress(Illegal):
                plan, _ = advice.draft(field.rules, view, [move("axis-1", " ".join([*path[1:], there]))])
                moved = plan.position().units["axis-1"]
                if (state := (there, moved.spent, moved.used_road)) not in legal:
                    legal.add(state)
                    paths.append((*path, there))
    ends = {there for there, *_ in legal} - {start}
    assert set(field.hints("axis-1").reachable) == ends
    offers, _ = advice.draft(field.rules, view, [])
    assert {name for name in field.rules.board.axial if offers.hints(["axis-1"], [name]).offers} - {start} == ends


def test_after_waypoints_the_reachable_hexes_are_those_with_an_offer():
    field = Field("Tank I1", FAR, forest="I2", road="H1 H2 H3")
    for via in ("I2", "H1 H2", "J1 I1"):
        ahead = {name for name in field.rules.board.axial if field.hints("axis-1", f"{via} {name}").offers}
        assert set(field.hints("axis-1", via).reachable) == ahead - {via.split()[-1]}
    assert field.hints("axis-1", "I2 M1").refusal.endswith("cannot reach M1 by way of I2.")
