"""PLANE: spy planes."""

import pytest

from tests.kit import play, twins


def test_a_spy_plane_may_land_on_other_friendly_territory():
    """PLANE-1"""
    play("""
        turn Germany, Spying Movement
        owner Archangel: Japan
        in Norway: 1 spy plane
        refused PLANE-1 axis: fly 1 spy plane: Norway > Karelia
        refused PLANE-1 axis: fly 1 spy plane: Norway > Karelia > sz5
        axis: fly 1 spy plane: Norway > Karelia > Archangel
        expect Archangel: Germany 1 spy plane
    """)


def test_a_spy_plane_uses_a_carrier_and_takes_no_room():
    """PLANE-1"""
    play("""
        turn Germany, Spying Movement
        in sz5: Germany 1 carrier [1 spy plane]
        in sz4: Japan 1 carrier [2 fighters]
        in sz6: Germany 1 battleship
        refused PLANE-1 axis: fly 1 spy plane: sz5 > Karelia > Norway > sz6 (target=Karelia)
        axis: fly 1 spy plane: sz5 > Karelia > sz4
        skip to Japan, Non-Combat Movement
        axis: move 1 carrier: sz4 > sz3
        expect sz3: Japan 1 carrier [2 fighters], Germany 1 spy plane
    """)


@pytest.mark.parametrize("technology", ["rockets", "long range"])
def test_a_spy_plane_flies_six_even_with_long_range(technology):
    """PLANE-1, TURN-3"""
    play(f"""
        turn Germany, Spying Movement
        technology Germany: {technology}
        in Norway: 1 spy plane
        refused illegal axis: fly 1 spy plane: Norway > sz3 > sz2 > sz1 > sz8 > sz7 > sz6 > Norway
        axis: fly 1 spy plane: Norway > sz3 > sz2 > sz8 > sz7 > sz6 > Norway
        expect axis sees sz8: good no surface ships
    """)


def test_every_gun_fires_on_every_entry():
    """PLANE-2"""
    play("""
        turn Germany, Spying Movement
        in Norway: 1 spy plane
        in Karelia: 1 aa gun, UK 1 aa gun
        in Archangel: 1 aa gun
        dice 2 2  2  2 2
        axis: fly 1 spy plane: Norway > Karelia > Archangel > Karelia > Norway
        expect axis sees Archangel: good 1-2 AA guns
    """)


def test_a_spy_plane_shot_down_on_the_way_home_reports_nothing_and_both_teams_are_told():
    """PLANE-2"""
    play("""
        turn Germany, Spying Movement
        in Norway: 1 spy plane
        in Karelia: 1 aa gun
        dice 2 1
        axis: fly 1 spy plane: Norway > Karelia > Archangel > Karelia > Norway
        expect axis told "A spy plane of Germany was shot down over Karelia S.S.R."
        expect allies told "A spy plane of Germany was shot down over Karelia S.S.R."
        expect axis sees Archangel: nothing
        expect Norway: nothing
        expect Karelia: 1 aa gun
    """)


@pytest.mark.parametrize("overflights", ["scouts", "all"])
def test_nothing_else_sees_a_spy_plane_or_fires_at_it(overflights):
    """PLANE-2"""
    twins(
        "allies",
        f"""
        rules blind.overflights={overflights}
        turn Germany, Spying Movement
        in Norway: 1 spy plane
        in Karelia: 2 infantry, 1 fighter, 1 aa gun
        in sz4: UK 1 battleship, 1 carrier [1 fighter], 1 transport [1 aa gun]
        dice {{2|}}
        axis: {{fly 1 spy plane: Norway > Karelia > sz4 > sz3 > Norway|pass}}
        skip to Non-Combat Movement
        axis: {{pass|move 1 spy plane: Norway > sz3 > sz4 > sz3 > Norway}}
    """,
    )


@pytest.mark.parametrize("plane", ["spy plane", "fighter"])
@pytest.mark.parametrize(("target", "seen"), [("Archangel", "1-2 tanks"), ("sz4", "1-2 transports")])
def test_a_flight_reports_on_the_one_zone_named(plane, target, seen):
    """PLANE-3, blind.flight_reports=target"""
    play(f"""
        turn Germany, Spying Movement
        in Norway: 1 {plane}
        in Karelia: 1 infantry
        in Archangel: 1 tank
        in sz4: UK 1 transport
        refused PLANE-3 axis: fly 1 {plane}: Norway > Karelia > Norway (target={target})
        axis: fly 1 {plane}: Norway > Karelia > Archangel > sz4 > sz3 > Norway (target={target})
        expect axis sees {target}: good {seen}
        expect axis sees Karelia: nothing
        expect axis sees sz3: nothing
    """)


@pytest.mark.parametrize("plane", ["spy plane", "fighter"])
def test_by_a_setting_a_flight_reports_once_on_every_zone_of_its_path(plane):
    """PLANE-3, blind.flight_reports=path"""
    verdict = play(f"""
        rules blind.flight_reports=path
        turn Germany, Spying Movement
        in Norway: 1 {plane}
        in Karelia: 1 infantry
        in sz4: UK 1 transport
        axis: fly 1 {plane}: Norway > Karelia > Archangel > sz4 > Karelia > Norway
        expect axis sees Karelia: good 1-2 infantry
        expect axis sees Archangel: good no units
        expect axis sees sz4: good 1-2 transports
    """)
    assert len(verdict.happenings[-1].learned["axis"]) == 3


@pytest.mark.parametrize(("setting", "on_the_way"), [("target", "nothing"), ("path", "good no units")])
def test_a_spy_plane_may_bring_a_purchase_report_in_place_of_its_targets(setting, on_the_way):
    """PLANE-3, SPY-4"""
    play(f"""
        rules blind.flight_reports={setting}
        turn Germany, Spying Movement
        in Norway: 1 spy plane, 1 fighter
        refused illegal axis: fly 1 spy plane: Norway > sz3 > Norway (purchase=UK)
        refused illegal axis: fly 1 fighter: Norway > Karelia > Norway (purchase=UK)
        axis: fly 1 spy plane: Norway > Karelia > Archangel > Karelia > Norway (purchase=UK)
        expect axis sees Archangel: nothing
        expect axis sees Karelia: {on_the_way}
        skip to Japan
        expect axis told "Purchase report: United Kingdom"
    """)


def test_a_spy_plane_flies_alone():
    """PLANE-3: each has its own report."""
    play("""
        turn Germany, Spying Movement
        in Norway: 1 spy plane, 1 fighter
        refused PLANE-1 axis: fly 1 spy plane, 1 fighter: Norway > Karelia > Norway
        refused PLANE-1 axis: fly 1 fighter, 1 spy plane: Norway > Karelia > Norway
    """)
