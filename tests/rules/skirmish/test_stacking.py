"""The limit of a hex, and backing out."""

from blindplay.tactical.orders import Dismount, Mount, Sortie
from tests.rules.skirmish.kit import Field, move, refused

FAR = "Rifles Q13"


def places(field):
    return " ".join(unit.hex + "*" * bool(unit.aboard) for unit in field.game.referee.of("axis"))


def test_case_8_the_last_to_come_backs_out_when_the_half_ends():
    """MIN-STK-1, MIN-STK-3, MIN-STK-4"""
    field = Field("Rifles I5, Rifles I5, Sniper I6, Officer I4", FAR)
    orders = move("axis-4", "I5"), move("axis-3", "I5")
    assert "I5 is overstacked" in field.preview(*orders).warnings[0]
    assert places(field.give(*orders)) == "I5 I5 I5 I5"
    assert places(field.end()) == "I5 I5 I6 I5"


def test_a_hex_that_is_put_right_in_time_sends_nobody_back():
    """MIN-STK-3"""
    field = Field("Rifles I5, Rifles I5, Rifles I5, Officer I4", FAR, phase="Assault")
    assert places(field.give(move("axis-4", "I5")).end(move("axis-1", "I6"))) == "I6 I5 I5 I5"


def test_each_side_has_its_three_but_there_is_one_vehicle_in_all():
    """MIN-STK-1, MIN-STK-6"""
    field = Field("Tank I4, Rifles I4, Rifles I4, Rifles I6", "Truck I5, Rifles I5 disrupted, Rifles I5 disrupted")
    assert places(field.end(*(move(f"axis-{n}", "I5") for n in (1, 2, 3)))) == "I4 I5 I5 I6"
    assert places(field.skip_to("Assault").end(move("axis-4", "I5"))) == "I4 I5 I5 I5"


def test_passengers_obstacles_and_aircraft_take_no_room_and_aircraft_do_not_share():
    """MIN-STK-2"""
    field = Field("Rifles I5, Rifles I5, Truck I4, Rifles I4 aboard, Plane, Plane, Pillbox I5", FAR)
    field.end(move("axis-3", "I5")).skip_to("Flight").give(Sortie("axis-5", "I5")).give()
    with refused("aircraft in I5 already"):
        field.give(Sortie("axis-6", "I5"))
    assert places(field.give(Sortie("axis-6", "I6")).skip_to("Airstrike")) == "I5 I5 I5 I5* I5 I6"


def test_case_9_a_soldier_that_dismounted_boards_again():
    """MIN-STK-5"""
    field = Field("Rifles I5, Rifles I5, Truck I3, Rifles I3 aboard", FAR)
    assert places(field.end(move("axis-3", "I4 I5"), Dismount("axis-4"))) == "I5 I5 I5 I5*"


def test_with_its_seat_taken_it_goes_back_along_the_transports_path_to_the_first_room():
    """MIN-STK-5"""
    field = Field("Truck I2, Officer I2 aboard, " + ", ".join(["Rifles I5"] * 3 + ["Rifles I4"] * 3), FAR)
    field.end(move("axis-1", "I3 I4 I5"), Dismount("axis-2"), Mount("axis-3", "axis-1"))
    assert places(field) == "I5 I3 I5* I5 I5 I4 I4 I4"


def test_with_no_such_path_it_takes_the_nearest_room_lowest_first():
    """MIN-STK-6"""
    army = "Truck I5, Officer I5 aboard, Rifles I5, Rifles I5, Rifles I4"
    for ground, end in (({}, "H4"), ({"water": "H4"}, "H5")):
        field = Field(army, FAR, **ground).end(move("axis-5", "I5"), Dismount("axis-2"), move("axis-1", "I6"))
        assert field["axis-2"].hex == end


def test_a_unit_keeps_retracing_and_at_its_start_turns_out_the_latest_arrival():
    """MIN-STK-6"""
    field = Field("Tank I2, Tank I3, Tank I4, Truck H1", FAR)
    assert places(field.end(move("axis-4", "I2"), move("axis-1", "I3 I4"))) == "I2 I3 I4 H1"


def test_backing_out_takes_no_roll_draws_no_fire_and_moves_the_disrupted():
    """MIN-STK-6"""
    field = Field("Tank I4, Truck I5", "Rifles H4, Mines I5", stream="I4/I5")
    field.end(move("axis-1", "I5"), dice=[4, 1, 1, 1])  # the stream, the Rifles' two dice, the mines
    assert (field["axis-1"].hex, field["axis-1"].disrupted) == ("I4", True)
