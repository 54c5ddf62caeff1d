"""What a game file means to TripleA, where that is not what it seems to say."""

import pytest

from blindplay.engine.errors import Malformed
from tests.scenarios.kit import XML, attaching, convert, isles, placing, setting, zipped

INCOME = '<step name="gullsEndTurn" delegate="end" player="Gulls"/>'
FIRST = '<step name="gullsBuy"'


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ((INCOME, ""), "collect their income like any other (Gulls)"),
        ((INCOME, INCOME * 2), "once a round, at the end of its turn (Gulls)"),
        ((INCOME, "", FIRST, INCOME + FIRST), "once a round, at the end of its turn (Gulls)"),
        ((INCOME, INCOME.replace("/>", ' maxRunCount="1"/>')), "only a few times come every round (Gulls)"),
        ((".Purchase", ".NoPUPurchase", *setting("Production Per Valued Territory Restricted")), "gets free units"),
    ],
)
def test_a_turn_that_pays_differently_is_listed(changes, said):
    [note] = isles(*changes).unsupported
    assert said in note


def test_a_phase_with_a_run_count_of_nought_is_always_played():
    assert isles(FIRST, FIRST + ' maxRunCount="0"') == isles()


def test_production_undoes_the_output_given_before_it():
    before = isles(*attaching("Territory", "Reef", unitProduction=9, productionOnly=7, production=2)).zones["Reef"]
    after = isles(*attaching("Territory", "Reef", production=2, unitProduction=9)).zones["Reef"]
    assert [(zone.value, zone.output) for zone in (before, after)] == [(2, None), (2, 9)]


def test_an_option_that_uses_a_blank_element_is_left_out():
    blank = '<variable name="Bonus"><element name="9"/><element name=""/></variable></variableList>'
    capital = '<option name="capital"'
    bonus = '<option name="production" value="@Bonus@"/>' + capital
    zones = isles("</variableList>", blank, ":$Rulers$", ":$Rulers$:$Bonus$", capital, bonus).zones
    assert (zones["Norhaven"].value, zones["Südport"].value) == (9, 6)


def test_a_property_s_value_element_outranks_its_attribute():
    scenario = isles(
        'South Total Victory VCs" value="3"/>', 'South Total Victory VCs" value="3"><value>2</value></property>'
    )
    assert [way.need for way in scenario.victory] == [3, 2]


def test_units_of_an_undefined_player_are_neutral():
    scenario = isles(*placing("rider", "Moor", 1, "Bandits"))
    assert scenario.zones["Moor"].units == {"Neutral": {"pike man": 2, "rider": 1}}
    assert "are neutral (Bandits)" in scenario.unsupported[0]


def adding(name, zone, **options):
    unit = "</unitList>", f'<unit name="{name}"/></unitList>'
    return *unit, *attaching("Unit", name, **options), *placing(name, zone, 1, "Gulls")


def eel(**options):
    sub = adding("eel", "West Sea", isSea="true", attack=2, canEvade="true", isFirstStrike="true", **options)
    return *sub, *setting("Submersible Subs")


def gun(*flags):
    return adding("gun", "Norhaven", isInfrastructure="true", **dict.fromkeys(flags, "true"))


KITE = adding("kite", "Norhaven", isAir="true", attack=2, movement=4, isStrategicBomber="true")
RAIDS = *KITE, *setting("Territory Turn Limit")


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        (eel(), "[canNotTarget]"),
        (eel(canNotTarget="kite:cog"), "[canNotTarget]"),
        (eel(canNotTarget="kite", canNotBeTargetedBy="cog"), "[canNotBeTargetedBy]"),
        (gun("isAAforBombingThisUnitOnly", "isAAforCombatOnly"), "fire at planes that pass over (gun)"),
        (adding("camp", "Norhaven", canProduceUnits="true"), "can be raided (camp)"),
    ],
)
def test_a_unit_with_only_part_of_a_trait_is_listed(changes, said):
    [note] = isles(*RAIDS, *changes).unsupported
    assert said in note


@pytest.mark.parametrize(("safe_from", "evasive"), [("kite", True), ("cog", False)])
def test_a_sub_is_evasive_only_if_it_is_safe_from_planes(safe_from, evasive):
    scenario = isles(*RAIDS, *eel(canNotTarget="kite", canNotBeTargetedBy=safe_from))
    assert ("evasive" in scenario.unit_types["eel"].traits, not scenario.unsupported) == (evasive, evasive)


def test_a_cap_on_each_bomber_is_listed():
    scenario = isles(*KITE, '"WW2V2"', '"WW2V3"', *setting("Limit SBR Damage To Factory Production"))
    assert any("each bomber takes at most" in note for note in scenario.unsupported)


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        (attaching("Territory", "Reef", isImpassable="true", production=5), "impassable land pays nothing"),
        (setting("neutralCharge", 9999), "planes may not fly over closed neutrals"),
        (('"East Sea" javaClass="Canal', '"West Sea" javaClass="Canal'), "joins no two neighbours is left out"),
        (("<territory ", '<territory name="West  Sea"/><territory '), "only the last is kept (West Sea)"),
    ],
)
def test_what_the_board_loses_is_listed(changes, said):
    assert any(said in note for note in isles(*changes).unsupported)


def test_a_refusal_names_no_fault_that_is_not_there():
    with pytest.raises(Malformed, match=r"has 1 problem:\s+zones.Norhaven.units"):
        isles(*placing("rider", "Norhaven", 1500, "Gulls"))


@pytest.mark.parametrize(
    "index", ["- {game_name: Late War, file_name: b.xml}", "- file_name: b.xml\n  game_name: 'Late War'\n"]
)
@pytest.mark.parametrize(("own", "name"), [("", "Late War"), ("Isles II", "Isles II")])
def test_a_game_is_known_by_its_name_in_the_map_s_index(index, own, name):
    files = {"map.yml": f"games:\n{index}", "map/games/a.xml": XML, "map/games/b.xml": XML.replace("Twin Isles", own)}
    assert convert(zipped(files), "isles.zip", "Late War").name == name


def test_a_zip_may_list_its_own_root():
    assert convert(zipped({"/": "", "games/a.xml": XML}), "isles.zip") == isles()


@pytest.mark.parametrize(("encoding", "name"), [("KOI8-R", "Юг"), ("Cp1251", "Юг"), ("GB2312", "南港")])
def test_a_declared_code_page_is_followed(encoding, name):
    assert name in convert(XML.replace("UTF-8", encoding).replace("Südport", name).encode(encoding)).zones
