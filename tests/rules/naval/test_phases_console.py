"""Separate combats, combat loading and double bridging as a player and the moderator meet them."""

import pytest

from blindplay.engine import advice
from blindplay.engine.game import Game
from tests.desk.kit import Desk, units
from tests.engine.test_offers import click
from tests.kit import final
from tests.odds.test_forecasts import counts, forecaster
from tests.typed.reading import asked, drafted, typed

KARELIA = "Karelia S.S.R."


def at(phase, *lines, rules="nav.phases"):
    return "\n".join([f"rules {rules}", f"turn Germany, {phase}", *lines])


def ready(case):
    rules, view = asked(case)
    return {view.position.units[unit].type for unit in advice.preview(rules, view, []).ready}


@pytest.mark.parametrize(
    ("phase", "types"),
    [
        ("Air", {"fighter", "aa gun"}),
        ("Navy", {"fighter", "infantry", "tank", "transport", "battleship"}),
        ("Army", {"fighter", "infantry", "tank", "transport"}),
        ("Second Armor", {"tank"}),
    ],
)
def test_only_the_units_of_a_combat_are_shown_as_ready(phase, types):
    """NAV-SEQ-1."""
    forces = "in Norway: 1 infantry, 1 tank, 1 fighter, 1 aa gun", "in sz5: Germany 1 transport, 1 battleship"
    case = at(f"{phase} Combat Movement", "technology Germany: rockets", *forces, rules="nav.phases, nav.second_armor")
    assert ready(case) == types


def test_a_flight_is_routed_over_land_where_the_sea_would_be_too_much():
    """NAV-AIR-3."""
    case = at("Air Combat Movement", "in Germany: 1 fighter")
    assert click(case, ["fighter"], "Sea Zone 6")[1] == {
        "Move to Sea Zone 6": ["1 fighter: Germany → Western Europe → Sea Zone 6"]
    }
    seas = {f"Sea Zone {number}" for number in (5, 6, 7, 13, 14, 16)}
    assert set(click(case, ["fighter"])[0].reachable) == {KARELIA, *seas}


def test_a_bomber_is_offered_only_a_raid_at_three_spaces():
    """NAV-AIR-2."""
    hints, offers = click(at("Air Combat Movement", "in Germany: 1 bomber"), ["bomber"], "United Kingdom")
    assert list(offers) == ["Raid any factory in United Kingdom"], hints.refusal


def test_a_task_force_sails_and_then_launches_its_fighters():
    """NAV-AIR-2, NAV-AMP-2."""
    case = at("Navy Combat Movement", "in sz5: Germany 1 transport [1 infantry], 1 carrier [1 fighter]")
    _, offers = click(case, ["transport", "carrier", "fighter"], "Sea Zone 6", "United Kingdom")
    assert offers["Land in United Kingdom from Sea Zone 6"] == [
        "1 transport, 1 carrier: Sea Zone 5 → Sea Zone 6",
        "1 infantry: land in United Kingdom from Sea Zone 6",
        "1 fighter: Sea Zone 6 → United Kingdom",
    ]
    assert click(case, ["carrier", "fighter"], "Sea Zone 7")[1] == {
        "Move to Sea Zone 7": ["1 carrier: Sea Zone 5 → Sea Zone 6 → Sea Zone 7"]
    }


def test_an_army_landing_is_offered_from_a_transport_on_station_and_warned_of_until_it_is_ordered():
    """NAV-AMP-3."""
    case = at(
        "Navy Combat Movement",
        "in sz5: Germany 2 transports",
        "in Germany: 1 tank",
        "in Norway: 1 artillery",
        "axis: load 1 tank: Germany > sz5; move 2 transports: sz5 > sz6",
    )
    label = "Land in United Kingdom from Sea Zone 6"
    assert click(case, ["transport"], "United Kingdom")[1] == {
        label: ["1 tank: land in United Kingdom from Sea Zone 6"]
    }
    assert list(click(case, ["artillery"], "United Kingdom")[1]) == [label]
    assert typed(case, "")[1].warnings == ["Loaded for a landing, and still aboard: 1 tank (NAV-AMP-3)."]
    assert typed(case, "1 tank sz6 -> United Kingdom")[1].warnings == []


def test_a_pasted_turn_is_taken_one_combat_at_a_time():
    """NAV-SEQ-1."""
    case = at("Air Combat Movement", "in Norway: 1 fighter, 1 tank")
    reading, preview = typed(case, "Air Combat:\n1 ftr Norway -> Karelia\nArmy:\n1 tank Norway -> Karelia")
    assert [line.text for line in preview.lines] == [f"1 fighter: Norway → {KARELIA}"]
    assert (reading.problems, reading.waiting) == ([], 1)
    assert drafted(case, "Combat move:\n1 ftr Norway -> Karelia") == [f"1 fighter: Norway → {KARELIA}"]


def test_the_odds_of_a_strike_are_those_of_one_round_by_the_planes_alone():
    """NAV-AIR-1."""
    forces = "in sz5: Germany 1 battleship, 1 sub, UK 1 destroyer", "in Germany: 1 bomber"
    case = at("Air Combat Movement", *forces, rules="nav.phases, fog=off")
    [forecast] = forecaster(case, "move 1 bomber: Germany > sz5").under_way()
    assert counts(forecast.own) == {"bomber": 1}
    assert forecast.worst.win == pytest.approx(4 / 6 * 3 / 6, abs=0.04)  # to the end it would be 0.4


def test_the_odds_of_an_army_landing_leave_out_guns_that_have_fought():
    """NAV-AMP-4."""
    fleet = "in sz5: Germany 1 battleship, 1 transport [1 infantry]"

    def attackers(*navy):
        case = at("Navy Combat Movement", fleet, "in Karelia: 1 infantry", *navy, rules="nav.phases, fog=off")
        [forecast] = forecaster(case, "unload 1 infantry: sz5 > Karelia").under_way()
        return counts(forecast.own)

    assert attackers("axis: pass") == {"infantry": 1, "battleship": 1}
    assert attackers("in sz5: UK 1 transport", "dice 1 6", "axis: pass") == {"infantry": 1}


def test_the_guide_has_its_lessons_on_attacking_in_the_separate_combats():
    """NAV-SEQ-1."""
    facts = asked(at("Air Combat Movement"))[0].describe()
    taught = {phase: [each.rule for each in facts.guide if phase in each.phases] for phase in facts.phases}
    assert taught["Air Combat Movement"] == ["CONTACT-4", "NAV-SEQ-1"]
    assert taught["Army Combat"] == ["KNOW-4"]


def test_a_rewind_stops_at_the_combat_that_it_names():
    """NAV-SEQ-1."""
    past = final(at("Air Combat Movement", "axis: pass"))
    past = Game.load(past.rules, past.save())
    past.stop_before = "Army Combat Movement"
    past.submit("axis", past.view("axis").question.number, [])
    assert past.halt.title == "Army Combat Movement"


def test_a_strike_takes_real_dice_and_a_ship_added_by_the_moderator_sits_it_out():
    """NAV-AIR-1."""
    desk = Desk(at("Air Combat Movement", "in Germany: 1 bomber", "in sz5: UK 1 destroyer", "axis: submerging"))
    desk.correct(units("Sea Zone 5", "Germany", "battleship", 1))
    desk.game.state.real_dice = True
    desk.order("axis", "move 1 bomber: Germany > sz5")
    assert [throw.label for throw in desk.game.halt.throws] == ["1 bomber at 4"]


LOADING = "nav.combat_loading"


def test_one_click_finds_a_tank_its_two_transports_and_an_infantry_a_third():
    """NAV-LOD-1, NAV-LOD-2."""
    fleets = "in sz5: Germany 2 transports", "in sz7: Germany 1 transport"
    case = at("Combat Movement", "in Germany: 1 tank, 1 infantry", *fleets, rules=LOADING)
    assert drafted(case, "1 tank, 1 inf Germany -> Karelia") == [
        "1 tank: board from Germany in Sea Zone 5",
        "1 infantry: board from Germany in Sea Zone 5",
        "1 transport: Sea Zone 7 → Sea Zone 6 → Sea Zone 5",
        "1 tank: take a second transport in Sea Zone 5",
        f"1 infantry, 1 tank: land in {KARELIA} from Sea Zone 5",
    ]


def test_transports_that_are_picked_land_what_they_can_and_troops_that_are_picked_all_or_none():
    """NAV-LOD-1."""
    fleet = "in sz5: Germany 1 transport [1 tank, 1 infantry], 1 transport [2 infantry], 1 transport [2 infantry]"
    case = at("Combat Movement", fleet, rules=LOADING)
    [lines] = click(case, ["transport"], KARELIA)[1].values()
    assert lines[-1] == f"1 infantry, 1 tank: land in {KARELIA} from Sea Zone 5"
    hints, offers = click(case, ["infantry"], KARELIA)
    assert not offers
    assert "NAV-LOD-1" in hints.refusal


def test_one_click_or_two_make_a_double_bridging():
    """NAV-BRG-1."""
    forces = "in Southern Europe: 5 infantry", "in sz14: Germany 1 transport"
    case = at("Non-Combat Movement", *forces, rules="nav.double_bridging")
    trip = ["2 infantry: board from Southern Europe in Sea Zone 14", "2 infantry: land in Libya from Sea Zone 14"]
    assert drafted(case, "4 inf Southern Europe -> Libya") == trip * 2
    assert drafted(case, "2 inf Southern Europe -> Libya\n2 inf Southern Europe -> Libya") == trip * 2
    assert typed(case, "5 inf Southern Europe -> Libya")[0].problems


def test_crates_are_bridged_twice_too():
    """NAV-BRG-1, FW-LL-2."""
    forces = "in Southern Europe: 20 crates", "in sz14: Germany 1 transport"
    case = at("Non-Combat Movement", *forces, rules="nav.double_bridging, fw.lend_lease")
    trip = ["10 crates: board from Southern Europe in Sea Zone 14", "10 crates: land in Libya from Sea Zone 14"]
    assert drafted(case, "20 crates Southern Europe -> Libya") == trip * 2


def test_the_odds_count_fighters_that_are_launched_after_a_voyage():
    """NAV-AIR-2."""
    case = at("Navy Combat Movement", "in sz5: Germany 1 carrier [1 fighter]")
    orders = "move 1 carrier: sz5 > sz6; move 1 fighter: sz6 > sz7"
    [forecast] = forecaster(case, orders, guesses=[("Sea Zone 7", {"destroyer": 1})]).under_way()
    assert (forecast.zone, counts(forecast.own)) == ("Sea Zone 7", {"fighter": 1})
