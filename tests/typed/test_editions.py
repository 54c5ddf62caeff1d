"""Typing and clicking on the boards of Anniversary and Classic."""

import pytest

from blindplay.engine import advice
from blindplay.typed.names import Names
from tests.typed.reading import asked, drafted, preview

ANNIVERSARY = """
    scenario anniversary-1941
    turn Germany, Combat Movement
    technology Germany: paratroopers, mechanized infantry
    in Germany: 2 infantry, 1 bomber
    in Poland: 1 infantry, 1 tank, 1 bomber
    in sz5: Germany 1 cruiser, 1 transport
"""
CLASSIC = """
    scenario classic
    turn Germany, Combat Movement
    technology Germany: rockets
    ipcs Germany: 3
    owner Brazil: Germany
    in Brazil: 1 bomber
    in Germany: 1 aa gun
    in West Europe: 1 infantry, 1 fighter
"""
DROP = "1 bomber: drop 1 infantry, Germany → Sea Zone 5 → Karelia S.S.R."
SAIL = "1 cruiser: Sea Zone 5 → Sea Zone 6"


def hints(case, zone, types, *via):
    rules, view = asked(case)
    here = [unit for unit in view.position.units.values() if unit.zone == zone]
    picked = [next(unit.id for unit in here if unit.type == name) for name in types]
    return advice.hints(rules, view, [], picked, list(via))


def offers(*arguments):
    return [offer.label for offer in hints(*arguments).offers]


@pytest.mark.parametrize(
    ("case", "text", "zone"),
    [
        (ANNIVERSARY, "Egypt", "Egypt"),
        (ANNIVERSARY, "sz5", "Sea Zone 5"),
        (ANNIVERSARY, "Baltic", "Baltic States"),
        (ANNIVERSARY, "East US", "Eastern United States"),
        (ANNIVERSARY, "N.W. Europe", "Northwestern Europe"),
        (CLASSIC, "Egypt", "Anglo Sudan Egypt"),
        (CLASSIC, "Baltic", "Baltic Sea Zone"),
        (CLASSIC, "East US", "East US"),
        (CLASSIC, "E US", "East US"),
        (CLASSIC, "East US sz", "East US Sea Zone"),
        (CLASSIC, "Hawaii", "Hawaiian Islands"),
        (CLASSIC, "Wake Sea", "Wake Island Sea Zone"),
        (CLASSIC, "W. Med.", "West Mediterranean Sea Zone"),
    ],
    ids=lambda text: text.split()[1] if "\n" in text else text,
)
def test_zones_as_players_name_them(case, text, zone):
    assert Names(asked(case)[0]).zones.find(text) == zone


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("1 ca sz5 -> sz6", [SAIL, "1 cruiser: attack any fleet in Sea Zone 6"]),
        ("1 ca sz5 -> sz6 except transports", [SAIL]),
        ("drop 1 inf from Germany in Karelia", [DROP]),
        ("1 bomber 1 paratrooper Germany -> Karelia", [DROP]),
        ("1 inf Poland -> East Poland", ["1 infantry: Poland → East Poland"]),
        ("1 inf 1 tank Poland -> East Poland -> Belo", ["1 infantry, 1 tank: Poland → East Poland → Belorussia"]),
    ],
)
def test_lines_in_anniversary(text, lines):
    assert drafted(ANNIVERSARY, text) == lines


def test_a_drop_is_offered_first_when_a_bomber_is_picked_and_the_infantry_cannot_walk():
    both = ["infantry", "bomber"]
    land, drop = "Land in Karelia S.S.R. from Sea Zone 5", "Attack Karelia S.S.R. with a paratroop drop"
    assert offers(ANNIVERSARY, "Germany", both, "Karelia S.S.R.") == [drop, land]
    assert offers(ANNIVERSARY, "Germany", ["infantry"], "Karelia S.S.R.") == [land, drop]
    assert offers(ANNIVERSARY, "Poland", both, "East Poland")[0] == "Attack East Poland"


def test_a_drop_goes_round_enemy_land_and_needs_no_transport():
    assert "Egypt" in hints(ANNIVERSARY, "Germany", ["infantry"]).reachable
    assert "Russia" not in hints(ANNIVERSARY, "Germany", ["infantry"]).reachable
    [offer] = hints(ANNIVERSARY, "Germany", ["infantry"], "Sea Zone 15", "Egypt").offers
    assert offer.orders[0].path == ("Germany", "Balkans", "Sea Zone 14", "Sea Zone 15", "Egypt")


def test_loading_beside_an_unknown_fleet_carries_a_warning():
    [board, _] = preview(f"{ANNIVERSARY}in sz5: UK 1 transport", "land 1 inf from Germany in Karelia").lines
    assert "transports alone" in board.risks[0]


def test_a_neutral_is_invaded_with_its_price_in_sight():
    assert offers(CLASSIC, "West Europe", ["infantry"], "Spain") == ["Invade Spain"]
    assert preview(CLASSIC, "1 inf W Europe -> Spain").warnings == ["Violating Spain will cost 3 IPCs (CLA-NEUT-1)."]
    assert "Spain" not in hints(CLASSIC.replace("Germany: 3", "Germany: 2"), "West Europe", ["infantry"]).reachable


def test_planes_go_round_neutrals_and_are_offered_a_short_cut():
    assert preview(CLASSIC, "1 ftr W Europe -> Gibraltar").warnings == []
    labels = offers(CLASSIC, "Brazil", ["bomber"], "Panama")
    assert (labels[0], labels[2]) == ("Attack Panama", "Attack Panama over Colombia (3 IPCs)")


def test_a_gun_moves_up_only_if_its_rocket_would_fall_short():
    assert offers(CLASSIC, "Germany", ["aa gun"], "Russia") == ["Fire a rocket at Russia"]
    assert offers(CLASSIC, "Germany", ["aa gun"], "Persia") == ["Move to East Europe and fire a rocket at Persia"]
