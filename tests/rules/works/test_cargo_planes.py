"""FW-CAR"""

import pytest

from tests.kit import final, offers, play, twins

AIRLIFT = """
    scenario anniversary-1941
    rules fw.cargo_plane
    turn UK, Non-Combat Movement
    in United Kingdom: 3 infantry, 2 artillery, 2 tanks, 1 aa gun, 2 cargo planes, United States 1 infantry
"""
SIX = "United Kingdom > sz3 > sz4 > Archangel > Russia > Caucasus > Persia"
THREE = "United Kingdom > sz3 > sz4 > Archangel"


def test_it_costs_12_and_takes_a_place_at_a_factory_or_waits():
    """FW-CAR-1, FW-GEN-1, FW-GEN-2"""
    play("""
        scenario classic
        rules fw.cargo_plane
        turn UK, Purchase
        in Persia: 1 factory
        allies: buy 2 cargo planes
        expect ipcs UK: 6
        skip to Place
        refused CORE-PLACE-1 allies: place 1 cargo plane: India
        refused ED-PLACE-1 allies: place 2 cargo planes: Persia
        allies: place 1 cargo plane: Persia
        expect reserve: UK 1 cargo plane
    """)


def test_a_tank_flies_six_spaces_alone_and_is_not_picked_up_on_the_way():
    """Worked case 7 of field-works: FW-CAR-2."""
    play(f"""{AIRLIFT}
        in Archangel: UK 1 tank
        refused FW-CAR-2 allies: airlift 1 cargo plane, 1 tank, 1 infantry: {SIX}
        refused FW-CAR-2 allies: move 1 cargo plane: {THREE}; airlift 1 cargo plane, 1 tank: Archangel > Russia
        refused CORE-AIR-1 allies: airlift 1 cargo plane, 1 tank: {SIX} > India
        allies: airlift 1 cargo plane, 1 tank: {SIX}
        expect Persia: UK 1 cargo plane, 1 tank
    """)


@pytest.mark.parametrize(
    "load",
    [
        "1 cargo plane, 1 infantry",
        "1 cargo plane, 2 infantry",
        "1 cargo plane, 1 infantry, 1 artillery",
        "2 cargo planes, 3 infantry, 1 artillery",
        "2 cargo planes, 2 infantry, 1 tank",
    ],
)
def test_loads_that_fit(load):
    """FW-CAR-2"""
    play(f"{AIRLIFT}allies: airlift {load}: {THREE}\nexpect Archangel: UK {load}")


@pytest.mark.parametrize(
    ("rule", "orders"),
    [
        ("FW-CAR-2", f"airlift 1 cargo plane, 3 infantry: {THREE}"),
        ("FW-CAR-2", f"airlift 1 cargo plane, 2 artillery: {THREE}"),
        ("FW-CAR-2", f"airlift 2 cargo planes, 2 tanks, 1 infantry: {THREE}"),
        ("FW-CAR-2", f"airlift 1 cargo plane, 1 aa gun: {THREE}"),
        ("FW-CAR-2", f"airlift 1 cargo plane: {THREE}"),
        ("CORE-MULTI-1", f"airlift 1 cargo plane, United States 1 infantry: {THREE}"),
        ("CORE-AIR-2", "airlift 1 cargo plane, 1 tank: United Kingdom > sz3 > Norway"),
        ("CORE-TRN-1", f"airlift 1 cargo plane, 1 tank: {THREE}; move 1 cargo plane: Archangel > Russia"),
        ("CORE-TRN-2", f"airlift 1 cargo plane, 1 tank: {THREE}; move 1 tank: Archangel > Russia"),
        ("CORE-CV-1", "move 1 cargo plane: United Kingdom > sz3"),
    ],
)
def test_flights_that_are_refused(rule, orders):
    """FW-CAR-1, FW-CAR-2"""
    play(f"{AIRLIFT}in sz3: UK 1 carrier\nrefused {rule} allies: {orders}")


@pytest.mark.parametrize("scenario", ["anniversary-1941", "revised"])
def test_long_range_applies(scenario):
    """FW-CAR-1"""
    play(f"""{AIRLIFT}
        scenario {scenario}
        technology UK: long range
        allies: airlift 1 cargo plane, 1 tank: {SIX} > India > Persia
        expect Persia: UK 1 cargo plane, 1 tank
    """)


def test_troops_are_offered_a_flight_where_they_cannot_walk():
    case = f"{AIRLIFT}expect allies asked"
    assert offers(case, "3 infantry: United Kingdom > Russia") == ["Fly to Russia by cargo plane"]


def test_it_joins_no_attack_and_flies_no_mission():
    """FW-CAR-1, FW-CAR-3"""
    play("""
        rules fw.cargo_plane
        turn Germany, Spying Movement
        in Eastern Europe: 1 cargo plane
        refused FW-CAR-1 axis: fly 1 cargo plane: Eastern Europe > Karelia > Eastern Europe
        axis: pass
        refused FW-CAR-3 axis: move 1 cargo plane: Eastern Europe > Karelia
    """)


def test_in_defence_it_never_fires_and_is_lost_last():
    """FW-CAR-1"""
    play("""
        rules fw.cargo_plane
        turn Germany, Combat Movement
        in Eastern Europe: 1 tank
        in Karelia: 1 cargo plane, 1 bomber
        allies: losses (first=cargo plane)
        dice 1 6
        axis: move 1 tank: Eastern Europe > Karelia
        axis: retreat: Eastern Europe
        expect Karelia: 1 cargo plane
    """)


def test_reports_list_it():
    """FW-FOG-2"""
    play("""
        rules fw.cargo_plane
        turn Germany, Spying Movement
        in Eastern Europe: 1 spy
        in Karelia: 1 cargo plane
        dice 6
        axis: spy: Eastern Europe > Karelia > Eastern Europe
        expect axis sees Karelia: good 1-2 cargo planes
    """)


def test_an_airlift_is_unseen():
    """FW-FOG-9"""
    twins("axis", f"{AIRLIFT}allies: {{pass|airlift 1 cargo plane, 1 tank: {SIX}}}\nskip to Italy")


DROPS = """
    rules fw.cargo_plane, fw.paradrop
    turn Germany, Combat Movement
    in Germany: 4 infantry, 1 tank, 2 cargo planes
"""
DROP = "paradrop 1 cargo plane, 2 infantry: Germany > sz5 > Karelia"


@pytest.mark.parametrize("fog", ["on", "off"])
def test_paratroopers_take_empty_land_and_the_plane_flies_home(fog):
    """FW-CAR-4, and FW-ED-1: Revised needs only the switch."""
    play(f"""{DROPS}
        rules fw.cargo_plane, fw.paradrop, fog={fog}
        axis: {DROP}
        expect owner Karelia: Germany
        refused CORE-AIR-4 axis: pass
        axis: move 1 cargo plane: Karelia > Norway
        expect Karelia: 2 infantry
    """)


def test_in_anniversary_it_takes_the_technology_which_the_defender_then_knows():
    """FW-ED-1"""
    start = f"{DROPS}scenario anniversary-1941\n"
    play(f"{start}refused FW-CAR-4 axis: {DROP}")
    play(f"""{start}
        technology Germany: paratroopers
        in Karelia: 1 infantry
        dice 1 6 6
        axis: {DROP}
        expect allies told "Germany has paratroopers"
        expect owner Karelia: Germany
    """)


@pytest.mark.parametrize(
    ("rule", "orders"),
    [
        ("FW-CAR-4", "paradrop 1 cargo plane, 3 infantry: Germany > sz5 > Karelia"),
        ("FW-CAR-4", "paradrop 1 cargo plane, 1 tank: Germany > sz5 > Karelia"),
        ("FW-CAR-4", "paradrop 1 cargo plane, 1 infantry: Germany > Balkans"),
        ("FW-CAR-3", "paradrop 2 cargo planes, 1 infantry: Germany > sz5 > Karelia"),
        ("FW-CAR-3", f"{DROP}; move 1 cargo plane: Karelia > Archangel"),
        ("CORE-AIR-3", f"{DROP} > Archangel > Russia > Novosibirsk"),
    ],
)
def test_drops_that_are_refused(rule, orders):
    play(f"{DROPS}refused {rule} axis: {orders}")


def test_a_plane_shot_down_over_the_target_takes_its_own_troops():
    """FW-CAR-2, FW-CAR-4, FW-GEN-3: they drop after AA fire."""
    play(f"""{DROPS}
        in Karelia: 1 aa gun, 1 infantry
        dice 1 6
        axis: paradrop 2 cargo planes, 3 infantry: Germany > sz5 > Karelia
        dice 1 6
        axis: lose 1 cargo plane
        expect Karelia: Germany 1 cargo plane, 1 infantry, 1 aa gun
    """)


def test_a_plane_shot_down_on_its_way_loses_its_load():
    """FW-CAR-2"""
    play(f"""{DROPS}
        in Karelia: 1 aa gun
        dice 1
        axis: {DROP} > Archangel
        expect owner Archangel: Soviet Union
        expect Archangel: nothing
        expect Germany: 2 infantry, 1 tank, 1 cargo plane
        expect allies not told "infantry"
    """)


def test_the_plane_can_be_a_casualty_before_its_troops():
    """FW-CAR-3"""
    play(f"""{DROPS}
        in Karelia: 1 infantry
        dice 1 6 1
        axis: {DROP}
        axis: lose 1 cargo plane
        expect Karelia: Germany 2 infantry
    """)


def test_they_retreat_only_along_with_overland_attackers():
    """FW-CAR-4"""
    start = f"{DROPS}in Eastern Europe: 1 tank\nin Karelia: 1 infantry\n"
    attack = f"axis: {DROP}; move 1 tank: Eastern Europe > Karelia"
    play(f"{start}dice 6 6 6 6\n{attack}\naxis: retreat: Eastern Europe\nexpect Eastern Europe: 1 tank, 2 infantry")
    game = final(f"{start}dice 6 6 6 1\n{attack}\naxis: lose 1 tank")
    labels = [option.label for option in game.view("axis").question.prompt.options]
    assert [label for label in labels if not label.startswith("Fight")] == ["Break off with the planes"]


def test_the_console_offers_the_drop():
    case = f"{DROPS}expect axis asked"
    assert offers(case, "2 infantry: Germany > Karelia") == ["Attack Karelia S.S.R. with a paradrop"]


def test_under_separate_phases_a_drop_is_a_landing():
    start = f"{DROPS}rules fw.cargo_plane, fw.paradrop, nav.phases\n"
    play(f"{start}turn Germany, Air Combat Movement\nrefused NAV-AIR-1 axis: {DROP}")
    play(f"{start}turn Germany, Navy Combat Movement\naxis: {DROP}\nexpect owner Karelia: Germany")


def test_land_mines_roll_against_paratroopers():
    """FW-GEN-3, FW-LMN-2"""
    play(f"""{DROPS}
        rules fw.cargo_plane, fw.paradrop, fw.land_mines
        in Karelia: 1 land mine
        dice 1 1
        axis: {DROP}
        expect Karelia: 1 land mine, Germany 1 cargo plane
    """)
