"""Open play: what each team is shown. Its rules of movement are tested with each edition's."""

import pytest

from blindplay import catalog
from blindplay.engine.game import Game
from spy.rules.forecasts import Forecaster
from tests.kit import final, play

OPEN = "rules fog=off\n"


@pytest.mark.parametrize("name", catalog.SCENARIOS)
def test_the_blind_rules_and_their_settings_are_left_out(name):
    rules = catalog.rules(catalog.setup(catalog.scenario(name), {"fog": "off", "blind.reactions": "live"}))
    game = Game.new(rules, "open")
    game.advance()
    facts = rules.describe()
    assert not [setting for setting in rules.settings if setting.startswith("blind.")]
    assert not [phase for phase in facts.phases if "Spy" in phase or "Shipyard" in phase]
    assert (facts.fog, facts.guide, game.state.date.round) == (False, [], 1)
    assert "spy" not in rules.types


def test_a_team_sees_every_unit_as_it_stands_with_cargo_and_subs():
    """KNOW-1"""
    game = final(f"""{OPEN}
        turn Germany, Non-Combat Movement
        in Germany: 2 tanks
        in sz5: Germany 1 transport, 1 sub
        expect allies sees Germany: exact 2 tanks
        axis: load 1 tank: Germany > sz5; move 1 tank: Germany > Balkans
        expect allies sees Germany: exact nothing
        expect allies sees Balkans: exact 1 tank
        expect allies sees sz5: exact 1 tank, 1 transport, 1 submarine
    """)
    picture = game.view("allies").position
    assert picture.enemies == game.world.units
    assert (picture.units, picture.phase) == ({}, "Place New Units")


def test_a_team_sees_the_enemys_money_technology_and_purchase():
    """KNOW-1"""
    game = final(f"""{OPEN}
        turn Germany, Purchase Units
        ipcs Germany: 20
        technology Germany: rockets
        axis: buy 2 infantry, 1 tank
        expect allies told "Germany will place 2 infantry, 1 tank."
    """)
    treasury = game.view("allies").position.treasuries["Germany"]
    assert (treasury.ipcs, treasury.technologies) == (9, ("rockets",))


def test_under_fog_a_view_has_no_enemy_unit():
    """KNOW-2"""
    game = final("turn Germany\nin Germany: 1 tank\nexpect axis asked")
    assert game.view("allies").position.enemies is None


def test_the_defender_picks_its_losses():
    """CORE-BAT-3"""
    play(f"""{OPEN}
        turn Germany, Combat Movement
        in Norway: 1 tank
        in Karelia: 1 infantry, 1 tank
        dice 1
        axis: move 1 tank: Norway > Karelia
        expect allies asked
    """)


def test_the_odds_are_those_of_the_true_forces_with_nothing_to_doubt():
    game = final(f"{OPEN}turn Germany\nin sz5: UK 1 sub, 1 destroyer\nexpect axis asked")
    forecast = Forecaster(game.rules, game.view("axis"), None, []).forecast("Sea Zone 5")
    assert [(seen.type, seen.amount) for seen in forecast.enemy.units] == [("submarine", "1"), ("destroyer", "1")]
    assert forecast.warnings == []
