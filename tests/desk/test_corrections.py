"""Corrections, hand-written reports and edited positions."""

import pytest

from blindplay import catalog
from blindplay.engine.errors import Illegal
from blindplay.engine.game import Game
from tests.desk.kit import Desk, units

CASE = """
    turn Germany, Purchase Units
    in Germany: 3 infantry
    in Karelia: 1 infantry
    in Caucasus: 1 aa gun, 1 factory
    in sz5: Germany 1 transport [1 tank], 1 battleship
    in sz6: UK 1 destroyer
    axis: pass
"""


def test_only_the_team_whose_units_changed_is_told_and_never_the_reason():
    desk = Desk(CASE)
    allies = desk.game.view("allies")
    changes = [units("Germany", "Germany", "infantry", 1), units("Germany", "Germany", "tank", 2)]
    desk.correct(*changes, {"set": "ipcs", "power": "Germany", "ipcs": 7}, reason="They meant tanks")
    assert desk.forces("Germany") == "1 infantry, 2 tanks"
    assert desk.told == {
        "axis": [
            "The moderator made a correction. Germany gains 2 tanks in Germany. Germany loses 2 infantry in Germany. "
            "Germany has 7 IPCs, not 40."
        ],
        "allies": [],
    }
    assert desk.game.view("allies") == allies
    assert desk.events[-1].kind == "intervention"
    assert "They meant tanks" in desk.events[-1].text


def test_a_change_of_owner_is_told_to_all_and_the_new_garrison_to_its_own_team():
    desk = Desk(CASE)
    desk.correct({"set": "owner", "zone": "Caucasus", "power": "Germany"}, units("Caucasus", "Germany", "tank", 4))
    assert {unit.power for unit in desk.game.referee.at("Caucasus")} == {"Germany"}
    assert desk.told["allies"] == [
        "The moderator made a correction. Caucasus now belongs to Germany. "
        "Soviet Union loses 1 AA gun, 1 factory in Caucasus."
    ]
    assert "4 tanks" in desk.told["axis"][0]


def test_a_fleet_put_beside_a_teams_ship_is_a_contact_and_a_sub_is_not():
    desk = Desk(CASE)
    desk.correct(units("Sea Zone 6", "Germany", "submarine", 1))
    assert desk.told["allies"] == []
    desk.correct(units("Sea Zone 6", "Germany", "carrier", 1), units("Sea Zone 6", "Germany", "fighter", 2))
    assert desk.told["allies"] == ["The moderator made a correction."]
    assert desk.game.view("allies").position.contacts == ["Sea Zone 6"]
    assert [bool(unit.aboard) for unit in desk.game.referee.at("Sea Zone 6") if unit.type == "fighter"] == [True] * 2


def test_damage_and_technology_take_effect():
    desk = Desk(CASE)
    [ship] = [unit.id for unit in desk.game.referee.at("Sea Zone 5") if unit.type == "battleship"]
    technology = {"set": "technologies", "power": "Germany", "technologies": ["rockets"]}
    desk.correct({"set": "damage", "unit": ship, "damage": 1}, technology)
    position = desk.game.view("axis").position
    assert (position.units[ship].damage, position.treasuries["Germany"].technologies) == (1, ("rockets",))
    with pytest.raises(Illegal, match="1 damage at most"):
        desk.correct({"set": "damage", "unit": ship, "damage": 2})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (units("Germany", "Germany", "destroyer", 1), "aground"),
        (units("Sea Zone 5", "Germany", "tank", 2), "no friendly ship with room"),
        (units("Sea Zone 5", "Germany", "transport", 0), "tank of Germany in Sea Zone 5 has no friendly ship"),
        (units("Sea Zone 5", "Germany", "bomber", 1), "no friendly ship with room"),
        (units("Russia", "Germany", "tank", 1), "land that its team lacks"),
        (units("Sahara", "Germany", "tank", 1), "land that its team lacks"),
        (units("Caucasus", "United Kingdom", "factory", 1), "only one factory"),
        (units("Atlantis", "Germany", "tank", 1), "no zone 'Atlantis'"),
        (units("Germany", "Italy", "tank", 1), "no power 'Italy'"),
        (units("Germany", "Germany", "cruiser", 1), "no unit type 'cruiser'"),
        (units("Germany", "Germany", "infantry", 3), "changes nothing"),
        ({"set": "owner", "zone": "Karelia S.S.R.", "power": "Germany"}, "infantry of Soviet Union in Karelia"),
        ({"set": "owner", "zone": "Sea Zone 5", "power": "Germany"}, "no territory"),
        ({"set": "technologies", "power": "Japan", "technologies": ["radar"]}, "no technology 'radar'"),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_its_cause(change, cause):
    with pytest.raises(Illegal, match=cause):
        Desk(CASE).correct(change)


@pytest.mark.parametrize(
    ("work", "count", "room"),
    [
        ("pillbox", 2, "pillbox or fortress"),
        ("fortress", 1, "pillbox or fortress"),
        ("land mine", 2, "land mine"),
        ("shore battery", 2, "shore battery"),
    ],
)
def test_a_territory_has_room_for_one_of_each_work(work, count, room):
    case = "rules fw.pillbox, fw.fortress, fw.land_mines, fw.shore_battery\nin Norway: 1 pillbox\n" + CASE
    with pytest.raises(Illegal, match=f"Norway can hold only one {room}"):
        Desk(case).correct(units("Norway", "Germany", work, count))
    desk = Desk(case)
    desk.correct(units("Norway", "Germany", "land mine", 1), units("Norway", "Germany", "shore battery", 1))
    assert len(desk.game.referee.at("Norway")) == 3


def test_a_correction_needs_a_reason():
    with pytest.raises(Illegal, match="Give a reason"):
        Desk(CASE).correct(units("Germany", "Germany", "tank", 1), reason=" ")


def test_in_a_battle_only_money_can_be_corrected():
    desk = Desk("""
        turn Germany, Combat Movement
        in Eastern Europe: 2 infantry
        in Karelia: 1 infantry
        dice 6 6 6
        axis: move 2 infantry: Eastern Europe > Karelia
    """)
    desk.correct({"set": "ipcs", "power": "Japan", "ipcs": 1})
    soldier = desk.game.world.battle.attacker.units[0]
    for change in (
        units("Karelia S.S.R.", "Germany", "infantry", 0),
        {"set": "owner", "zone": "Norway", "power": "Japan"},
        {"set": "damage", "unit": soldier, "damage": 0},
        {"set": "technologies", "power": "Germany", "technologies": ["heavy bombers"]},
    ):
        with pytest.raises(Illegal, match="still being carried out"):
            desk.correct(change)


def test_a_correction_past_a_limit_is_refused():
    with pytest.raises(Illegal, match="100 units in Sea Zone 5"):
        Desk(CASE).correct(*(units("Sea Zone 5", "Germany", type, 50) for type in ("transport", "infantry")))
    with pytest.raises(Illegal, match="2,000 units"):
        Desk(CASE).correct(*(units(f"Sea Zone {n}", "Germany", "transport", 200) for n in range(7, 17)))


def test_a_false_report_is_the_very_notice_that_a_true_one_would_be():
    """REPORT-2"""
    case = "turn Germany, Purchase Units\nin Norway: 1 infantry\nin Karelia: {}\naxis: pass"
    true, false = Desk(case.format("5 tanks")), Desk(case.format("1 infantry"))
    true.game.state.dice.seed = "leaves nothing out"
    [seen] = true.order("axis", "look 1 infantry: Norway > Karelia").notices["axis"]
    written = false.do("report", team="axis", zone="Karelia S.S.R.", source="border look", units={"tank": 7})
    assert seen.text == "Unreliable report on Karelia S.S.R.: 4-9 tanks."
    assert written.notices == {"axis": [seen], "allies": []}
    assert false.game.view("axis").sightings == true.game.view("axis").sightings


def test_a_message_goes_to_the_one_team_named():
    desk = Desk(CASE)
    desk.do("message", team="allies", text="A fisherman saw a periscope.", zone="Sea Zone 6")
    assert desk.told == {"axis": [], "allies": ["From the moderator: A fisherman saw a periscope."]}
    with pytest.raises(Illegal, match="no team ''"):
        desk.do("message", team="", text="To whom?")


@pytest.mark.parametrize("shown", [False, True])
def test_a_game_under_way_is_brought_in(shown):
    desk = Desk(CASE)
    desk.game = Game.new(catalog.rules(catalog.setup(catalog.scenario("revised"), {"start": "edited"})), "seed")
    desk.game.advance()
    assert [desk.game.view(team).halted for team in ("axis", "allies")] == ["Set-up"] * 2
    desk.correct(units("Japan", "Japan", "tank", 9), reason="")
    assert desk.told == {"axis": [], "allies": []}
    for slip in ({"kind": "release"}, {"kind": "begin"}):  # either would show the position unasked
        with pytest.raises(Illegal):
            desk.do(**slip)
    desk.do("begin", round=4, power="Japan", shown=shown)

    view = desk.game.view("axis")
    assert (view.date.label, view.question.prompt.title) == ("round 4, Japan", "Develop Weapons")
    assert any("9 tanks" in sighting.text for sighting in desk.game.view("allies").sightings) == shown
    for team in ["axis"] * 6 + ["allies"] * 6:
        desk.order(team)
    assert desk.game.state.date.label == "round 5, Soviet Union"
    with pytest.raises(Illegal, match="begun already"):
        desk.do("begin", round=1, power="Japan")


def test_an_edited_set_up_starts_an_ordinary_game():
    desk = Desk(CASE)
    desk.game = Game.new(catalog.rules(catalog.setup(catalog.scenario("revised"), {"start": "edited"})), "seed")
    desk.game.advance()
    desk.correct(units("Japan", "Japan", "tank", 9), reason="")
    desk.do("begin", shown=True)
    view = desk.game.view("allies")
    assert view.question.prompt.title == "Opening Round"
    assert any("9 tanks" in sighting.text for sighting in view.sightings)


def test_a_true_report_of_a_sub_is_not_remembered_as_a_false_one():
    desk = Desk("turn Germany, Purchase Units\nin sz8: UK 1 sub\naxis: pass")
    for count, false in ((1, False), (4, True)):
        outcome = desk.do("report", team="axis", zone="Sea Zone 8", source="scouts", units={"submarine": count})
        assert any("which held 1 submarine" in event.text for event in outcome.events) == false
