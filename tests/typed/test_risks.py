"""What the preview says before a commit. The chances are those of the rules, worked by hand."""

import pytest

from tests.typed.reading import asked, drafted, preview, printed, typed


def risks(case, text):
    return [risk for line in preview(case, text).lines for risk in line.risks]


def after_a_report(forces, order, phase="Spying"):
    """Germany's second turn, after a mission in its first that met no luck."""
    return f"""turn Germany, Spying
        {forces}
        dice 6 then 6
        axis: {order}
        skip to Japan
        skip to Germany, {phase}"""


def test_a_spy_survives_two_territories_25_times_in_36():
    case = "turn Germany, Spying\nin Belorussia: 1 spy"
    assert risks(case, "spy Belo -> Karelia -> Archangel good") == ["31% chance that the spy is killed (SPY-2)."]


@pytest.mark.parametrize(
    ("ship", "seen"), [("sub", []), ("destroyer", ["0-75% chance that its ship is seen (SPY-7)."])]
)
def test_only_a_surface_ferry_can_be_seen(ship, seen):
    case = f"turn UK, Spying\nin United Kingdom: 1 spy\nin sz7: UK 1 {ship}"
    assert risks(case, "spy UK -> W Europe good")[1:] == seen


def test_a_ferry_off_a_held_coast_is_rolled_for_at_the_landing_and_the_pick_up():
    assert "75% chance that its ship is seen (SPY-7)." in risks(
        printed("Germany, Spying"), "spy -> UK good by transport"
    )


def test_a_scout_faces_guns_and_fighters_and_a_spy_plane_only_guns():
    case = printed("Germany, Spying")  # Britain has an AA gun and two fighters: 125 in 216 survive
    assert risks(case, "1 ftr W Europe scout UK") == [
        "42% chance that it is shot down, by what was last seen (SCOUT-3)."
    ]
    assert risks(case, "spy plane -> UK good") == ["17% chance that it is shot down, by what was last seen (PLANE-2)."]


def test_a_band_gives_a_range():
    forces = "in Belorussia: 1 fighter\nin Karelia: 4 fighters"  # reported as 3 to 5
    case = after_a_report(forces, "fly 1 fighter: Belorussia > Karelia > Belorussia")
    assert risks(case, "1 ftr Belo scout Karelia")[0].startswith("42-60% chance")


def test_fighters_that_a_sub_saw_are_no_more_than_their_carrier_holds():
    forces = "in sz7: Germany 1 sub\nin W Europe: 1 fighter\nin sz8: UK 1 carrier, 1 fighter"
    case = after_a_report(forces, "move 1 sub: sz7 > sz8 > sz7; report 1 sub")
    assert risks(case, "1 ftr W Europe scout sz8")[0].startswith("31-42% chance")  # two or three shots


def test_what_was_never_seen_changes_nothing():
    case = "turn Germany, Spying\nin Belorussia: 1 fighter\nin Karelia: "
    found = [risks(case + hidden, "1 ftr Belo scout Karelia") for hidden in ("1 infantry", "2 aa guns")]
    assert found == [["No known flak, but no report on Karelia S.S.R. (SCOUT-3)."]] * 2


def test_one_gun_in_each_territory_fires_at_a_combat_flight():
    assert risks(printed("Germany, Combat Movement"), "1 ftr Ukraine -> Russia via Caucasus") == [
        "31% chance for each plane of being shot down over Caucasus, Russia (ED-AA-1)."
    ]


@pytest.mark.parametrize(
    ("fleet", "chances"),
    [
        ("1 destroyer", "50% spotted, 33% sunk"),
        ("1 battleship, 2 transports", "42% spotted, 14% sunk"),
        ("6 transports", "31% spotted, 0% sunk"),
    ],
)
def test_a_sub_entering_a_known_fleets_zone(fleet, chances):
    case = after_a_report(f"in sz7: Germany 1 sub\nin sz8: UK {fleet}", "move 1 sub: sz7 > sz8 > sz7; report 1 sub")
    assert risks(case, "1 sub sz7 -> sz8") == [f"Each sub: {chances}, by the fleet last seen in Sea Zone 8 (SUB-2)."]


def test_idle_spies_are_named_until_they_are_sent():
    case = printed("Germany, Spying")
    assert preview(case, "").warnings == ["No mission yet: 1 spy, 1 spy plane."]
    assert preview(case, "spy -> Karelia good; spy plane -> Karelia good").warnings == []


def test_spending_the_last_ipc_is_warned_of_only_if_a_look_would_need_it():
    case = "turn Germany, Purchase\nipcs Germany: 6\nin Germany: 1 factory\nin West Russia: {} infantry"
    assert preview(case.format(2), "2 inf").warnings == [
        "No IPC is kept for border looks, and the free ones leave 3 enemy neighbours unseen (BORDER-2)."
    ]
    assert preview(case.format(2), "1 inf").warnings == preview(case.format(1), "2 inf").warnings == []


def test_buying_more_than_can_be_placed_is_warned_of():
    case = "turn Germany, Purchase\nin Southern Europe: 1 factory"
    assert preview(case, "6 inf, 1 factory").warnings == []
    assert preview(case, "7 inf").warnings == ["Your factories can place 6 of these 7 units this turn (ED-PLACE-1)."]


def test_unplaced_units_are_named():
    case = "turn Germany, Place\nin Germany: 1 factory\nin reserve: Germany 3 infantry"
    assert preview(case, "1 inf Germany").warnings == [
        "Not placed, and kept for a later turn: 2 infantry (ED-PLACE-4)."
    ]


def test_planes_with_no_landing_are_named_together():
    case = "turn Germany, Non-Combat\nin sz26: Germany 2 fighters"
    assert preview(case, "").warnings == ["2 fighters in Sea Zone 26 cannot land, and will be lost (CORE-AIR-2)."]


def test_the_last_purchase_is_offered_again():
    case = "turn Germany, Purchase\naxis: buy 2 infantry, 1 tank\nskip to Japan\nskip to Germany, Purchase"
    [option] = asked(case)[1].question.prompt.options
    assert (option.label, [(each.type, each.count) for each in option.orders]) == (
        "As last time: 2 infantry, 1 tank",
        [("infantry", 2), ("tank", 1)],
    )


def test_a_transport_that_need_not_sail_asks_nothing():
    case = "turn Germany, Non-Combat\nin Germany: 1 infantry\nin sz5: Germany 1 transport"
    assert drafted(case, "1 inf Germany -> Norway")[-1] == "1 infantry: land in Norway from Sea Zone 5"


def test_a_ships_factory_is_asked_for_only_if_room_is_short():
    case = "turn Germany, Place\nin Norway: 1 factory\nin Eastern Europe: 1 factory\nin reserve: Germany 1 sub"
    assert drafted(case, "1 sub sz5") == ["Place 1 submarine in Sea Zone 5"]
    assert len(typed(case + ", 3 infantry", "1 sub sz5")[0].problems[0].choices) == 2
