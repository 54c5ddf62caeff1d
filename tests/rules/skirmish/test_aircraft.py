"""The flight and airstrike phases, and fire at aircraft."""

from blindplay.tactical.orders import DefensiveFire, Shoot, Sortie
from tests.rules.skirmish.kit import MISS, Field, refused

HIT = [6, 5, 4, 4, 3, 2, 1, 1]


def flight(axis, allies, **more):
    return Field(axis, allies, phase="Flight", **more)


def test_the_players_alternate_until_all_are_placed():
    """MIN-AIR-1"""
    field, placed = flight("Rifles A1, Plane, Plane, Plane", "Rifles Q1, Plane"), []
    for orders, words in (([], "Place one"), ([Sortie("axis-2", "C1"), Sortie("axis-3", "C2")], "one at a time")):
        with refused(words):
            field.give(*orders)
    while field.phase == "Flight":
        placed.append(field.asked)
        field.give(*field.preview().suggestion.orders)
    assert placed == ["axis", "allies", "axis", "axis"]


def test_an_aircraft_strikes_once_over_any_terrain_has_no_cover_and_leaves():
    """MIN-AIR-2"""
    field = flight("Rifles A1, Plane", "Rifles I5", forest="I2 I3", hedge="I4/I5").give(Sortie("axis-2", "I2")).give()
    with refused("attacks in the airstrike phase"):
        field.give(Shoot("axis-2", "I5/1"))
    assert field.give().shot("allies-1", "I2").aim.cover is None
    with refused("has had its order"):
        field.give().give(Shoot("axis-2", "I5/1"), Shoot("axis-2", "I5/1"))
    field.shoot("axis-2", "I5/1", 4, 4, 4, 4, 1).next_turn()
    assert (field["allies-1"].disrupted, field["axis-2"].hex) == (True, "")
    assert (field.seen("allies"), field.markers("allies")) == (["Rifles A1"], [])


def test_case_10_who_can_hit_a_plane():
    """MIN-AIR-2, MIN-AIR-3"""
    field = flight("AT gun I5, Sniper I5, Flak I5", "Rifles Q13, Plane").give().give(Sortie("allies-2", "I7"))
    with refused("artillery"):
        field.give(Shoot("axis-1", "I7/1"))
    field.shoot("axis-2", "I7/1", 6, 5, 4, 4, 4)
    assert (field.notices["axis"][-1].detail.successes, field["allies-2"].hits) == (2, 0)
    field.shoot("axis-3", "I7/1", *HIT).next_turn().skip_to("Flight").give()
    with refused("undisrupted"):
        field.give(Sortie("allies-2", "I7"))
    assert field.next_turn().skip_to("Flight").give().preview().ready == ["allies-2"]


def test_flak_at_a_plane_placed_beside_it_spoils_its_strike_and_its_next_turn():
    """MIN-AIR-4"""
    field = flight("Rifles A1, Plane", "Flak I5, Rifles I5")
    assert field.preview(Sortie("axis-2", "I7")).lines[0].risks == []
    field.give(Sortie("axis-2", "I6"), dice=HIT)
    assert field.skip_to("Airstrike").shot("axis-2", "I5").aim.needs == 5
    assert field.next_turn().skip_to("Flight").preview().ready == []
    assert field.next_turn().skip_to("Flight").preview().ready == ["axis-2"]


def test_flak_fires_within_one_hex_once_a_phase_and_as_ordered():
    """MIN-AIR-4, MIN-FOG-7"""
    field = flight("Rifles A1, Plane, Plane, Plane", "Flak I5").give(Sortie("axis-2", "I7")).give()
    field.give(Sortie("axis-3", "I6"), dice=MISS[:8]).give(Sortie("axis-4", "I5"))
    assert len(field.told("axis", "defensive_fire")) == 1
    field = flight("Rifles A1, Plane", "Flak I5").stand("allies", DefensiveFire(at="vehicle"))
    assert field.give(Sortie("axis-2", "I6")).told("axis", "defensive_fire") == []
