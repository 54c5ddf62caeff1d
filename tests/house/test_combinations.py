"""Which house rules go together, and a quick, seeded share of self-play and the twin test under them."""

from collections import Counter
from random import Random

import pytest

from blindplay import catalog, reference
from blindplay.engine.errors import Malformed
from tests.house import combinations

ANY_EDITION = """
    nav.phases nav.second_armor nav.shared_seas nav.interception nav.invasion_interception nav.coastal_air
    nav.break_off nav.combat_loading nav.double_bridging fw.lend_lease fw.pillbox fw.fortress fw.shore_battery
    fw.cargo_plane fw.paradrop fw.land_mines fw.naval_mines fw.espionage fw.sabotage
"""
CLASSIC_ONLY = "nav.fleet nav.transports nav.gunnery nav.targets nav.artillery"


def rules(scenario, switches):
    return catalog.rules(catalog.setup(catalog.scenario(scenario), catalog.read_switches(switches)))


@pytest.mark.parametrize("scenario", combinations.BOARDS)
def test_each_edition_offers_its_switches_and_each_works_with_only_what_it_needs(scenario):
    offered = {*ANY_EDITION.split(), *(CLASSIC_ONLY.split() if scenario == "classic" else ())}
    assert combinations.switches_of(scenario).keys() == offered
    alone = combinations.alone(scenario)
    assert {next(iter(switches)) for switches in alone} == offered
    assert all(combinations.is_legal(scenario, switches) for switches in [*alone, *combinations.presets(scenario)])


@pytest.mark.parametrize(
    ("scenario", "switches", "clash"),
    [
        ("revised", "nav.second_armor", r"\(nav.second_armor\) needs .*\(nav.phases\)"),
        ("revised", "nav.interception", r"\(nav.interception\) needs .*\(nav.shared_seas\)"),
        ("revised", "nav.invasion_interception", r"\(nav.invasion_interception\) needs .*\(nav.shared_seas\)"),
        ("revised", "nav.break_off", r"\(nav.break_off\) needs .*\(nav.shared_seas\)"),
        ("revised", "nav.shared_seas,nav.coastal_air", r"needs .*\(nav.interception\) or .*\(nav.invasion_"),
        ("revised", "fw.paradrop", r"\(fw.paradrop\) needs .*\(fw.cargo_plane\)"),
        ("revised", "nav.fleet=full", r"\(nav.fleet\) needs the Classic edition"),
        ("anniversary-1942", "nav.gunnery", r"\(nav.gunnery\) needs the Classic edition"),
        ("anniversary-1941", "nav.targets", r"\(nav.targets\) needs the Classic edition"),
        ("classic", "nav.fleet=full,nav.transports=B", r"\(nav.transports\) needs the intermediate fleet"),
        ("classic", "nav.artillery,nav.gunnery", r"\(nav.artillery\) needs .*\(nav.targets\)"),
        ("classic", "fw.naval_mines", r"\(fw.naval_mines\) needs .*nav.fleet"),
    ],
)
def test_a_combination_that_cannot_work_is_refused_by_name(scenario, switches, clash):
    with pytest.raises(Malformed, match=clash):
        rules(scenario, switches)


def test_a_game_shows_the_house_rules_in_force_and_no_others():
    def shown(switches):
        game = rules("revised", switches)
        ids = {rule.id for section in reference.of(game).sections for rule in section.rules}
        settings = {setting.name for setting in game.describe().settings if setting.name[:3] in ("nav", "fw.")}
        return settings, {id.rpartition("-")[0] for id in ids if id.startswith(("NAV-", "FW-"))}

    assert shown("") == (set(), set())
    assert shown("fw.land_mines") == ({"fw.land_mines"}, {"FW-LMN", "FW-GEN", "FW-FOG"})
    assert shown("fw.land_mines,fog=off") == ({"fw.land_mines"}, {"FW-LMN", "FW-GEN"})
    assert shown("nav.double_bridging") == ({"nav.double_bridging"}, {"NAV-BRG"})


@pytest.mark.parametrize(("number", "scenario"), list(enumerate(["classic", "revised", "anniversary-1941"])))
def test_a_random_combination_is_played_with_sound_books_and_no_leak(number, scenario):
    switches, counts = combinations.at_random(scenario, Random(number)), Counter()
    assert list(combinations.try_out(scenario, switches, number, counts, rounds=1)) == []
    assert counts["orders"] and counts["pairs"]
