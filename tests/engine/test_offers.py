"""What a click on the map is turned into."""

from blindplay.engine import advice
from tests.kit import final, play


def click(case, types, *via):
    """Select the moving power's units of these types and click on zones. Returns the hints, and each offer in words."""
    game = final(case + "\nexpect winner: none")
    view = game.view(game.questions()[0].team)
    units = [unit.id for unit in view.position.units.values() if unit.type in types]
    hints = advice.hints(game.rules, view, [], units, list(via))
    lines = {o.label: [line.text for line in advice.draft(game.rules, view, o.orders)[1]] for o in hints.offers}
    return hints, lines


def test_troops_sent_overseas_are_fetched_shipped_and_landed():
    case = "turn UK, Combat Movement\nin United Kingdom: 1 infantry, 1 tank\nin sz1: UK 1 transport"
    _, offers = click(case, ["infantry", "tank"], "Norway")
    assert offers == {
        "Land in Norway from Sea Zone 3": [
            "1 transport: Sea Zone 1 → Sea Zone 2",
            "1 infantry, 1 tank: board from United Kingdom in Sea Zone 2",
            "1 transport: Sea Zone 2 → Sea Zone 3",
            "1 infantry, 1 tank: land in Norway from Sea Zone 3",
        ]
    }


def test_a_tank_goes_through_friendly_land_unless_steered():
    case = "turn Germany, Combat Movement\nin Belorussia: 1 tank"
    assert click(case, ["tank"], "Archangel")[1] == {
        "Attack Archangel": ["1 tank: Belorussia → West Russia → Archangel"]
    }
    steered = click(case, ["tank"], "Karelia S.S.R.", "Archangel")[1]
    assert steered == {"Attack Archangel": ["1 tank: Belorussia → Karelia S.S.R. → Archangel"]}


def test_the_reachable_zones_are_those_with_an_offer():
    hints, _ = click("turn Germany, Combat Movement\nin West Russia: 1 infantry", ["infantry"])
    assert sorted(hints.reachable) == ["Archangel", "Caucasus", "Karelia S.S.R.", "Russia"]


def test_a_click_out_of_reach_says_why():
    hints, _ = click("turn Germany, Combat Movement\nin Germany: 1 tank", ["tank"], "Russia")
    assert hints.offers == []
    assert hints.refusal == "The tank in Germany can move 2 more, and Russia is 4 away. (CORE-MOVE-2)"


def test_a_bomber_may_attack_or_raid():
    _, offers = click("turn Germany, Combat Movement\nin Belorussia: 1 bomber", ["bomber"], "Russia")
    assert list(offers) == ["Attack Russia", "Raid any factory in Russia"]


def test_a_spy_is_taken_across_the_sea_and_back_by_a_sub_for_choice():
    case = "turn UK, Spying Movement\nin United Kingdom: 1 spy\nin sz7: UK 1 destroyer, 1 sub"
    _, offers = click(case, ["spy"], "Western Europe")
    assert next(iter(offers.items())) == (
        "Good report on Western Europe by submarine",
        ["Spy: United Kingdom → Sea Zone 7 → Western Europe → Sea Zone 7 → United Kingdom"],
    )
    assert "Purchase report on Japan by destroyer" in offers


def test_the_suggestion_lands_each_plane_where_it_took_off_or_else_brings_a_carrier():
    play("""
        turn Japan, Combat Movement
        in Japan: 2 fighters
        in sz51: Japan 1 carrier
        axis: move 1 fighter: Japan > sz60 > Buryatia; move 1 fighter: Japan > sz60 > sz57 > sz56 > sz52
        axis: suggested
        skip to US
        expect Japan: 1 fighter
        expect sz52: Japan 1 carrier, 1 fighter
    """)
