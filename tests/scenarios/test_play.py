"""The rules that only scenarios bring: more teams, neutrals, prices, capitals and ways to win."""

import pytest

from blindplay import catalog, reference, scenarios
from blindplay.bots import selfplay
from blindplay.engine.errors import Malformed
from tests.scenarios.kit import CROWNS, XML, convert, crowns, edited, play


@pytest.fixture
def isles(tmp_path):
    (tmp_path / "isles.toml").write_text(scenarios.write(convert(XML)), "utf-8")
    return lambda case: play(f"scenario {tmp_path / 'isles.toml'}\n{case}")


@pytest.mark.parametrize("rules", ["fog=on", "fog=off", "blind.casualties=ask"])
def test_a_neutral_garrison_defends_and_nobody_is_asked_for_it(rules):
    game = play(
        crowns(f"""
        rules {rules}
        turn Red, Combat Movement
        in Rust: 2 tank
        in Market: 1 infantry, 1 artillery
        dice 1 6 6 1 1 6
        red: move 2 tank: Rust > Market
        red: fight on
        expect owner Market: Red
        expect Market: Red 1 tank
    """)
    )
    assert "neutral" not in game.rules.teams


def test_a_power_buys_at_its_own_prices():
    play(
        crowns("""
        turn Green, Purchase Units
        refused CORE-BUY-1 green: buy 1 battleship
        refused CORE-BUY-1 green: buy 3 tank
        green: buy 2 tank, 1 infantry
        expect ipcs Green: 3
    """)
    )


def test_a_power_keeps_to_its_bounds():
    play(
        crowns("""
        turn Green, Combat Movement
        owner Market: Green
        in Market: 1 tank
        refused ED-MOVE-2 green: move 1 tank: Market > Rust
        green: move 1 tank: Market > Brook
    """)
    )


def test_a_territory_s_own_output_limits_its_factory():
    play(
        crowns("""
        turn Red, Place New Units
        in Rust: 1 factory
        in reserve: Red 2 infantry
        refused ED-PLACE-1 red: place 2 infantry: Rust
        red: place 1 infantry: Rust
    """)
    )


@pytest.mark.parametrize(("lost", "left"), [("Rust", 20), ("Azure", 0)])
def test_a_treasury_falls_with_the_last_capital(lost, left):
    play(
        crowns(f"""
        turn Red, Combat Movement
        owner {lost}: Red
        in Rust: 1 tank
        red: move 1 tank: Rust > Brook
        expect ipcs Blue: {left}
    """)
    )


@pytest.mark.parametrize(("held", "refused"), [("Rust", "refused CORE-CANAL-1 "), ("Brook", ""), ("Market", "")])
def test_either_of_two_canals_will_do(held, refused):
    play(
        crowns(f"""
        turn Red, Non-Combat Movement
        owner {held}: Red
        in Gulf: Red 1 destroyer
        {refused}red: move 1 destroyer: Gulf > Lagoon
    """)
    )


@pytest.mark.parametrize(
    ("owners", "winner"),
    [
        ("owner Azure, Brook, Grove: Red", "red"),
        ("owner Azure, Grove: Red", "none"),
        ("owner Azure, Brook, Grove: Red\nowner Ember: Blue", "none"),
        ("owner Azure, Grove, Fern: Red", "red"),
    ],
    ids=["all capitals", "one short", "its own is lost", "income"],
)
def test_a_scenario_s_own_goals_are_judged_when_the_round_ends(owners, winner):
    play(crowns(f"turn Green, Place New Units\n{owners}\ngreen: pass\nexpect winner: {winner}"))


def test_a_team_that_resigns_passes_until_one_is_left():
    game = play(crowns("turn Red, Purchase Units\nred: resign\nexpect winner: none"))
    assert game.view("green").waiting == ["blue"]
    play(crowns("turn Red, Purchase Units\nred: resign\ngreen: resign\nexpect winner: blue"))


@pytest.mark.parametrize(
    ("left", "next_to_move"),
    [("", "blue"), ("in reserve: Red 1 tank", "blue"), ("in Gulf: Red 1 submarine", "red"), ("owner Rust: Red", "red")],
)
def test_a_team_with_no_land_and_no_units_is_out_when_the_round_ends(left, next_to_move):
    told = "told" if next_to_move == "blue" else "not told"
    play(
        crowns(f"""
        turn Green, Place New Units
        owner Ember, Rust: Green
        {left}
        green: pass
        expect green {told} "The Reds are out"
        expect {next_to_move} asked
        expect winner: none
    """)
    )


def test_own_types_roll_the_scenario_s_dice(isles):
    isles("""
        turn Gulls, Combat Movement
        in Norhaven: 1 rider
        in Moor: 1 pike man
        dice 5 8
        northleague: move 1 rider: Norhaven > Moor
        expect Moor: Gulls 1 rider
    """)


def test_a_hold_takes_units_by_their_size(isles):
    isles("""
        turn Gulls, Non-Combat Movement
        in Norhaven: 4 pike man, 1 rider
        in West Sea: Gulls 1 cog
        refused ED-TRN-1 northleague: load 1 rider: Norhaven > West Sea
        refused ED-TRN-1 northleague: load 4 pike man: Norhaven > West Sea
        northleague: load 3 pike man: Norhaven > West Sea
    """)


def test_a_house_rule_that_names_the_edition_s_units_says_why_it_is_refused():
    with pytest.raises(Malformed, match="needs the edition's unit types, and this scenario has its own"):
        catalog.setup(convert(XML.replace('"WW2V2"', '"Choose AA Casualties"')), {"nav.fleet": "full"})


@pytest.mark.parametrize("flag", ["WW2V2", "WW2V3", "Choose AA Casualties"])
def test_the_reference_has_the_scenario_s_victory_and_no_research(flag):
    book = reference.of(catalog.rules(catalog.setup(convert(XML.replace("WW2V2", flag)), {})))
    sections = {section.title: [rule.title for rule in section.rules] for section in book.sections}
    assert (sections["Victory"], sections["Research"]) == (["Winning"], ["No research"])


def test_attackers_that_cannot_fight_unarmed_defenders_fall_back(tmp_path):
    unarmed = convert(
        edited(XML, '"attack" value="5"', '"attack" value="0"', '"defense" value="3"', '"defense" value="0"')
    )
    (tmp_path / "isles.toml").write_text(scenarios.write(unarmed), "utf-8")
    play(f"""
        scenario {tmp_path / "isles.toml"}
        turn Gulls, Combat Movement
        in Norhaven: 1 rider
        in Moor: 1 pike man
        northleague: move 1 rider: Norhaven > Moor
        skip to Seals
        expect Moor: Neutral 1 pike man
        expect Norhaven: Gulls 1 rider
    """)


def every_house_rule(scenario):
    """Each that the scenario is offered, at its last value."""
    return {setting.name: list(setting.values)[-1] for setting in catalog.settings(scenario) if setting.help}


@pytest.mark.parametrize(
    "scenario",
    [convert(XML.replace("WW2V2", "WW2V3")), catalog.scenario(str(CROWNS))],
    ids=["own types", "three teams"],
)
def test_the_house_rules_on_offer_play_together(scenario):
    switches = every_house_rule(scenario)
    assert {"nav.shared_seas", "fw.pillbox"} <= switches.keys()
    tally = selfplay.run(catalog.setup(scenario, switches), {}, games=1, rounds=2, seed=1)
    assert (tally.finished, tally.failures) == (1, [])
