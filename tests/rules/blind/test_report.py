"""REPORT: what the three kinds of report say."""

import pytest

from tests.kit import final, play, twins

SPY_ON_KARELIA = """
    turn Germany, Spying Movement
    in Norway: 1 spy
    dice 6
    axis: spy: Norway > Karelia > Norway
"""


@pytest.mark.parametrize(
    ("least", "most", "band"), [(1, 2, "1-2"), (3, 5, "3-5"), (6, 9, "6-9"), (10, 15, "10-15"), (16, 60, "16+")]
)
def test_a_good_report_gives_the_band_and_nothing_of_the_count(least, most, band):
    """REPORT-1"""
    twins(
        "axis",
        f"""
        in Karelia: {{{least}|{most}}} infantry
        {SPY_ON_KARELIA}
        expect axis sees Karelia: good {band} infantry
    """,
    )


def test_a_good_report_lists_every_type_in_an_order_that_tells_nothing():
    """REPORT-1"""
    twins(
        "axis",
        f"""
        in Karelia: {{1 bomber, 3 tanks, 1 infantry|1 infantry, 3 tanks, 1 bomber}}
        {SPY_ON_KARELIA}
        expect axis sees Karelia: good 1-2 infantry, 3-5 tanks, 1-2 bombers
    """,
    )


def look(units, dice):
    return f"""
        turn Germany, Spying Movement
        in Norway: 1 infantry
        in Karelia: {units}
        dice {dice}
        axis: look 1 infantry: Norway > Karelia
    """


@pytest.mark.parametrize(("least", "most", "band"), [(1, 3, "1-3"), (4, 9, "4-9"), (10, 60, "10+")])
def test_an_unreliable_report_has_wider_bands(least, most, band):
    """REPORT-2"""
    twins("axis", look(f"{{{least}|{most}}} infantry", "4") + f"expect axis sees Karelia: unreliable {band} infantry")


@pytest.mark.parametrize(("pick", "rest"), [(1, "1-3 tanks"), (2, "1-3 infantry")])
def test_on_three_an_unreliable_report_leaves_out_one_type(pick, rest):
    """REPORT-2"""
    play(look("1 infantry, 1 tank", f"3 {pick}") + f"expect axis sees Karelia: unreliable {rest}")


@pytest.mark.parametrize("units", ["1 factory, 1 tank", "1 factory"])
def test_a_factory_is_never_left_out(units):
    """REPORT-2"""
    play(look(units, "then 1") + "expect axis sees Karelia: unreliable 1-3 factories")


def test_a_report_that_leaves_out_the_only_type_is_that_of_an_empty_territory():
    """REPORT-2"""
    twins("axis", look("{12 tanks|nothing}", "then 1"))


def test_a_report_never_shows_whether_something_was_left_out():
    """REPORT-2"""
    twins("axis", look("2 infantry{, 12 tanks|}", "{3 2|4}"))


def test_a_spy_does_not_stand_in_for_the_type_left_out():
    """REPORT-2, REPORT-3"""
    play(look("1 tank, 1 spy", "3") + "expect axis sees Karelia: unreliable no units")


def test_counts_are_summed_over_the_enemy_team_before_banding():
    """REPORT-3"""
    twins(
        "axis",
        f"""
        in Karelia: {{2 infantry, UK 2 infantry, US 2 infantry|6 infantry}}
        {SPY_ON_KARELIA}
        expect axis sees Karelia: good 6-9 infantry
    """,
    )


def test_guns_factories_and_spy_planes_are_listed_and_spies_are_not():
    """REPORT-3, blind.good_reports=visible"""
    twins(
        "axis",
        f"""
        in Karelia: 1 aa gun, 1 factory, 1 spy plane{{, 1 spy|}}
        {SPY_ON_KARELIA}
        expect axis sees Karelia: good 1-2 AA guns, 1-2 factories, 1-2 spy planes
    """,
    )


FLY_OVER_SZ6 = """
    turn Germany, Spying Movement
    in Norway: 1 spy plane
    axis: fly 1 spy plane: Norway > sz6 > Norway
"""


def test_at_sea_planes_on_carriers_are_listed_and_cargo_and_subs_are_not():
    """REPORT-3, blind.good_reports=visible"""
    twins(
        "axis",
        f"""
        in sz6: Germany 1 sub, UK 1 carrier [1 fighter, 1 spy plane], 1 transport {{[1 aa gun, 1 spy], 1 sub|}}
        {FLY_OVER_SZ6}
        expect axis sees sz6: good 1-2 fighters, 1-2 transports, 1-2 carriers, 1-2 spy planes
    """,
    )


def test_an_empty_sea_reads_no_surface_ships():
    """REPORT-3"""
    twins(
        "axis",
        f"""
        in sz6: {{UK 4 subs|nothing}}
        {FLY_OVER_SZ6}
        expect axis told "Good report on Sea Zone 6: no surface ships."
    """,
    )


def test_by_a_setting_good_reports_list_subs_spies_and_cargo_too():
    """REPORT-3, blind.good_reports=all"""
    play(f"""
        rules blind.good_reports=all
        in sz6: UK 1 transport [1 tank, 1 spy], 3 subs
        {FLY_OVER_SZ6}
        expect axis sees sz6: good 1-2 tanks, 1-2 transports, 3-5 submarines, 1-2 spies
    """)


def test_a_vague_report_does_not_erase_a_good_one():
    """REPORT-4"""
    play(f"""
        in Karelia: 4 tanks
        in Norway: 1 infantry
        {SPY_ON_KARELIA}
        skip to Germany, Spying Movement
        dice 1
        axis: look 1 infantry: Norway > Karelia
        expect axis sees Karelia: unreliable no units
        expect axis sees Karelia: good 3-5 tanks
    """)


def test_a_report_is_dated_and_frozen():
    """REPORT-4: it stays as it was when the units move away."""
    game = final(f"""
        in Karelia: UK 4 tanks
        {SPY_ON_KARELIA}
        skip to UK, Non-Combat Movement
        allies: move 4 tanks: Karelia > Archangel
        skip to Germany
        expect axis sees Karelia: good 3-5 tanks
    """)
    view = game.view("axis")
    assert (view.date.round, [sighting.date.round for sighting in view.sightings]) == (2, [1])


INFORMANT = """
    turn Germany, Spying Movement
    in Norway: 1 spy
    in United Kingdom: 1 factory
    dice then 6
    axis: spy: Norway > Karelia > Norway (purchase=UK)
"""


def test_a_purchase_report_gives_the_types_bought_and_no_counts():
    """REPORT-5"""
    twins(
        "axis",
        f"""
        {INFORMANT}
        expect axis not told "Purchase report:"
        skip to UK, Purchase Units
        allies: buy {{1 infantry, 1 tank|2 tanks, 5 infantry}}
        expect axis told "Purchase report: United Kingdom buys infantry, tank, and spends nothing on research."
    """,
    )


def test_a_purchase_report_says_whether_the_power_spends_on_research_and_not_on_what():
    """REPORT-5"""
    twins(
        "axis",
        f"""
        {INFORMANT}
        skip to UK
        allies: research {{1 rockets|3 heavy bombers}}
        allies: pass
        expect axis told "Purchase report: United Kingdom buys no units, and spends on research."
    """,
    )


def test_a_purchase_report_covers_one_turn_of_one_power():
    """REPORT-5"""
    play(f"""
        {INFORMANT}
        skip to Japan
        skip to Japan
        expect axis not told "Purchase report"
    """)


def test_a_purchase_report_arrives_even_if_the_spy_has_died_since():
    """REPORT-5"""
    play("""
        turn Germany, Spying Movement
        in Norway: 1 spy
        in Karelia: UK 1 tank
        dice 6
        axis: spy: Norway > Karelia > Norway (purchase=US)
        skip to UK, Combat Movement
        allies: move 1 tank: Karelia > Norway
        expect Norway: UK 1 tank
        skip to US, Spying Movement
        expect axis told "Purchase report: United States"
    """)


def test_the_target_of_a_purchase_report_is_not_told():
    """REPORT-5"""
    twins(
        "allies",
        """
        turn Germany, Spying Movement
        in Norway: 1 spy
        dice 6
        axis: spy: Norway > Karelia > Norway {(purchase=UK)|}
        skip to Japan
    """,
    )
