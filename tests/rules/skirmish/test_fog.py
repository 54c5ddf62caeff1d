"""What a side is shown, and when."""

import msgspec

from blindplay.tactical.orders import Dismount, Mount, Shoot, Sortie
from tests.rules.skirmish.kit import MISS, Field, card, move, refused

WALL = " ".join(f"{column}5" for column in "ABCDEFGHIJKLMNOPQ")
"""From north of it, nothing to the south is seen."""
GAP = WALL.replace("I5 ", "")


def received(field, team):
    return msgspec.json.encode([field.view(team), field.notices[team]]).decode()


def test_a_side_sees_exactly_what_its_soldiers_and_vehicles_have_sight_of():
    """MIN-FOG-1"""
    field = Field("Rifles I4", "Secret I13, Rifles A1", hill=WALL, cards=[card("Secret", speed=6)])
    assert field.seen("axis") == ["Rifles A1"]
    assert "Secret" not in received(field, "axis")
    field.give(move("axis-1", "I5"))
    assert "Secret I13" in field.seen("axis")
    assert field.view("axis").position.cards["allies"]["Secret"].speed == 6


def test_sight_is_lost_with_the_unit_that_had_it():
    """MIN-FOG-1"""
    field = Field("Rifles I5, Rifles I1", "Rifles I8", hill=WALL, phase="Assault").give()
    field.shoot("allies-1", "I5/1", *[6] * 5, 1).next_turn()
    assert (field.seen("axis"), field.markers("axis")) == ([], ["Rifles I8, turn 1"])


def test_seeing_shows_card_hex_facing_and_counters_but_no_passenger_or_id():
    """MIN-FOG-2"""
    field = Field("Rifles I1", "Rifles I9, Truck I9 SW damaged, Sniper I9 aboard")
    _, truck = field.view("axis").position.enemies
    assert (truck.id, truck.card, truck.facing, truck.damaged) == ("I9/2", "Truck", "SW", True)
    assert "Sniper" not in received(field, "axis")
    assert "allies-" not in received(field, "axis")


def test_a_soldier_that_boards_is_lost_to_view_and_one_that_dismounts_is_sighted():
    """MIN-FOG-2"""
    field = Field("Truck I1, Sniper I1 aboard, Rifles I1", "Rifles I9").give(
        Dismount("axis-2"), Mount("axis-3", "axis-1")
    )
    assert (field.seen("allies"), field.markers("allies")) == (["Sniper I1", "Truck I1"], ["Rifles I1, turn 1"])


def test_a_marker_stays_whatever_the_unit_does_until_its_hex_is_seen_again():
    """MIN-FOG-2"""
    field = Field("Rifles I5", "Tank I8", hill=WALL).end(move("axis-1", "I4")).give(move("allies-1", "I9 I10"))
    assert field.next_turn().next_turn().next_turn().markers("axis") == ["Tank I8, turn 1"]
    field.skip_to("Movement").give(move("axis-1", "I5"))
    assert (field.seen("axis"), field.markers("axis")) == (["Tank I10"], [])


def test_a_marker_in_plain_sight_lasts_through_the_next_turn():
    """MIN-FOG-2"""
    field = Field("Rifles I5", "Rifles I1", hill=WALL).give(move("axis-1", "I6"))
    assert field.next_turn().markers("allies") == ["Rifles I5, turn 1"]
    assert field.next_turn().markers("allies") == []


def test_an_aircraft_is_seen_by_all_and_sees_four_hexes_but_one_into_forest_or_town():
    """MIN-FOG-3"""
    allies = "Rifles I7, Officer I6, Sniper I10, Militia I9, Truck I12, Tank J10"
    field = Field("Rifles A1, Plane", allies, phase="Flight", hill=f"{WALL} I12", forest="I10 I9", town="J10")
    assert field.give(Sortie("axis-2", "I11")).seen("axis") == ["Sniper I10", "Truck I12", "Rifles I7", "Tank J10"]
    assert field.seen("allies") == ["Plane I11"]
    field = Field("Rifles A1, Plane", "Rifles Q13", phase="Flight", hill=WALL)
    assert field.give(Sortie("axis-2", "B1")).seen("allies") == ["Plane B1"]


def test_only_the_seen_are_attacked_and_an_attacker_is_shown_with_the_dice():
    """MIN-FOG-4"""
    field = Field("Rifles A1, Plane", "Flak I9", phase="Flight", hill=WALL, forest="I9").give(Sortie("axis-2", "I7"))
    field.skip_to("Assault (Allies)").shoot("allies-1", "I7/1", 5, *MISS[:7])
    assert field.told("axis", "attack") == field.told("allies", "attack")
    assert "Flak in I9 attacked Plane in I7" in field.told("axis", "attack")[0]
    assert "Rolled 5 1 1 1 1 1 1 1" in field.told("axis", "attack")[0]
    assert (field.seen("axis"), field.markers("axis")) == ([], ["Flak I9, turn 1"])
    field.end()
    for guess in ("I9/1", "allies-1", "I8/1"):
        with refused("You see no enemy"):
            field.give(Shoot("axis-2", guess))


def test_an_attacker_that_already_has_a_marker_gets_no_second():
    """MIN-FOG-4"""
    field = Field("Rifles I5, Plane", "Flak I9", hill=WALL, forest="I9").give(move("axis-1", "I4")).skip_to("Flight")
    field.give(Sortie("axis-2", "I7")).skip_to("Assault (Allies)").shoot("allies-1", "I7/1", *MISS[:8])
    assert field.markers("axis") == ["Flak I9, turn 1"]


def test_obstacles_are_remembered_and_a_minefield_shows_only_by_a_roll_in_sight():
    """MIN-FOG-5"""

    def known():
        return [f"{each.card} {each.place}" for each in field.view("axis").position.obstacles]

    field = Field("Rifles I4", "Rifles I9, Mines I3, Mines I8, Pillbox I12, Wire I6/I7", hill=WALL)
    assert known() == []
    field.give(move("axis-1", "I5")).skip_to("Assault").end(move("axis-1", "I4")).give(move("allies-1", "I8"), dice=[6])
    assert known() == ["Pillbox I12", "Wire I6/I7"]
    field.skip_to("Movement").give(move("axis-1", "I3"), dice=[6])
    assert known() == ["Pillbox I12", "Mines I3", "Wire I6/I7"]


def test_a_move_halts_at_a_new_enemy_and_goes_on_with_what_is_left():
    """MIN-FOG-6"""
    field = Field("Tank I3, Rifles A1", "Rifles I13", town=WALL)
    field.end(move("axis-1", "I4 I5 I6 I7", halt=True), move("axis-2", "A2"))
    assert (field["axis-1"].hex, field["axis-2"].hex, field.preview().moves) == ("I5", "A2", {"axis-1": 2})
    with refused("cannot get as far"):
        field.give(move("axis-1", "I4 I3 I2"))
    assert field.end(move("axis-1", "I4 I5", halt=True)).asked == "allies"


def test_an_enemy_seen_earlier_in_the_half_is_no_news_and_a_unit_may_be_told_not_to_halt():
    """MIN-FOG-6"""
    field = Field("Tank I4, Tank H4", "Rifles I13", town=WALL)
    field.give(move("axis-1", "I5 I4 I3"), move("axis-2", "I5 I6 I7", halt=True))
    assert (field["axis-1"].hex, field["axis-2"].hex) == ("I3", "I7")


def test_a_unit_that_halted_in_the_assault_phase_cannot_attack():
    """MIN-SEQ-2, MIN-FOG-6"""
    field = Field("Tank I4", "Rifles I9", town=WALL, phase="Assault").give(move("axis-1", "I5 I6", halt=True))
    with refused("has had its order"):
        field.give(Shoot("axis-1", "I9/1"))


def test_the_enemy_sees_only_the_steps_in_his_sight_backing_out_included():
    """MIN-FOG-6"""
    field = Field("Tank G8, Truck J8", "Rifles I1", hill=GAP).give(move("axis-1", "H8 I8 I9 J8"))
    assert field.told("allies") == ["Enemy Tank moved: into sight → I8 → I9 → out of sight."]
    assert (field.seen("allies"), field.markers("allies")) == ([], ["Tank I9, turn 1"])
    field.end()
    assert field.told("allies")[1:] == ["Enemy Tank moved: into sight → I9."]
    assert (field.seen("allies"), field.markers("allies")) == (["Tank I9"], [])


def test_who_is_waited_for_betrays_no_hidden_unit_and_no_passenger():
    """MIN-FOG-8"""
    twins = [Field(f"Truck I6{more}", "Rifles I9", hill=WALL) for more in ("", ", Sniper A1", ", Sniper I6 aboard")]
    assert len({received(field.give(move("axis-1", "I7")), "allies") for field in twins}) == 1
    assert len({received(field.end(), "allies") for field in twins}) == 1
