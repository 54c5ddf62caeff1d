"""FW-AGT, FW-SAB, and what fog hides of them."""

from fractions import Fraction

import pytest

from tests.kit import chance, final, play, twins

RULES = "scenario anniversary-1941\nrules fw.sabotage, fw.espionage\n"
SABOTEUR = f"{RULES}turn UK, Spy Combat\nagent UK: saboteur\n"
STRIKE = "allies: sabotage: Poland (facility=factory)"


def labels(case):
    game = final(case)
    return [option.label for option in game.view(game.questions()[0].team).question.prompt.options]


def test_one_agent_of_each_kind_costs_3_and_acts_from_the_next_turn():
    """FW-AGT-1, FW-AGT-3, and FW-AGT-4: they are no spies."""
    play(f"""{RULES}
        turn UK, Purchase
        in United Kingdom: 3 spies
        refused FW-AGT-1 allies: recruit 2 saboteur
        refused FW-AGT-1 allies: recruit 1 saboteur; recruit 1 saboteur
        refused FW-AGT-1 allies: recruit 1 assassin
        allies: recruit 1 saboteur; recruit 1 espionage agent
        expect ipcs UK: 37
        expect allies shown "Saboteur of United Kingdom"
        allies: pass
        expect allies asked "Combat Movement"
        skip to UK, Purchase
        refused FW-AGT-1 allies: recruit 1 saboteur
        allies: pass
        allies: pass
        expect allies asked "Sabotage"
        allies: pass
        dice 1 1
        allies: infiltrate (power=Japan)
        expect allies asked "Combat Movement"
        expect United Kingdom: 3 spies
    """)


def test_an_agent_succeeds_15_times_in_36():
    """FW-AGT-2"""

    def stays(game, outcome):
        return game.view("allies").position.fixtures

    assert chance(f"{SABOTEUR}expect allies asked", "allies", STRIKE[8:], stays) == [Fraction(15, 36)]


def test_no_agent_acts_without_its_capital():
    """FW-AGT-3"""
    play(f'{SABOTEUR}owner United Kingdom: Germany\nexpect allies asked "Combat Movement"')


def test_in_open_play_agents_act_after_the_purchase_on_facilities_that_are_there():
    """FW-AGT-3"""
    start = f"""{SABOTEUR}
        rules fw.sabotage, fog=off
        turn UK, Purchase
        in Poland: 1 factory
        allies: pass
        expect axis shown "Saboteur of United Kingdom"
    """
    assert labels(start) == ["Lie low", "Sabotage the factory in Poland"]
    play(f"""{start}
        refused FW-SAB-2 allies: sabotage: Germany (facility=factory)
        dice 6 2 3
        {STRIKE}
        expect damage Poland: 3
        expect allies asked "Combat Movement"
    """)


def test_a_saboteur_that_ties_is_captured_and_its_slot_is_free():
    """Worked case 11 of field-works: FW-SAB-1, FW-FOG-6."""
    play(f"""{SABOTEUR}
        in Poland: 1 factory
        dice 4 4
        {STRIKE}
        expect allies told "Your saboteur was captured"
        expect axis told "Germany has captured a saboteur of United Kingdom."
        expect damage Poland: 0
        skip to UK, Purchase
        allies: recruit 1 saboteur
    """)


@pytest.mark.parametrize(
    ("position", "order", "result"),
    [
        ("in Norway: 1 factory", "Norway (facility=factory)", "damage Norway: 4"),
        ("in Norway: 1 factory\ndamage Norway: 5", "Norway (facility=factory)", "damage Norway: 6"),
        ("scenario revised\nin Norway: 1 factory", "Norway (facility=factory)", "ipcs Germany: 37"),
        ("scenario revised\nin Norway: 1 factory\nipcs Germany: 2", "Norway (facility=factory)", "ipcs Germany: 0"),
        ("scenario classic\nin East Europe: 1 factory", "East Europe (facility=factory)", "ipcs Germany: 28"),
        ("in Norway: 1 pillbox, 1 factory", "Norway (facility=pillbox)", "damage Norway: 2 pillbox"),
        ("in Norway: 1 fortress\ndamage Norway: 3 fortress", "Norway (facility=fortress)", "damage Norway: 4 fortress"),
    ],
)
def test_what_a_roll_of_4_comes_to(position, order, result):
    """Worked case 12 of field-works: FW-SAB-2, FW-SAB-3, FW-ED-1."""
    play(f"""{SABOTEUR}
        rules fw.sabotage, fw.pillbox, fw.fortress
        {position}
        dice 6 2 4
        allies: sabotage: {order}
        expect {result}
        expect allies told "4 damage rolled"
        expect allies shown "Saboteur"
    """)


@pytest.mark.parametrize(
    ("rule", "order"),
    [
        ("FW-SAB-2", "sabotage: India (facility=factory)"),
        ("FW-SAB-3", "sabotage: Poland (facility=tank)"),
        ("FW-SAB-3", "sabotage: Poland"),
        ("FW-AGT-3", "sabotage: Poland (facility=factory); sabotage: Germany (facility=factory)"),
    ],
)
def test_tasks_that_are_refused(rule, order):
    play(f"{SABOTEUR}refused {rule} allies: {order}")


def test_known_factories_are_offered_and_any_territory_is_a_click_further():
    """FW-FOG-5"""
    start = f"{SABOTEUR}printed set-up\nin Poland: 1 factory\nexpect allies asked\n"
    known = [f"Sabotage the factory in {zone}" for zone in ("Germany", "Italy", "Japan")]
    assert labels(start) == ["Lie low", *known, "A factory elsewhere…"]
    further = labels(f"{start}allies: sabotage (facility=factory)")
    assert {"Sabotage the factory in Poland", "Sabotage the factory in Norway"} < set(further)


def test_only_a_successful_saboteur_learns_that_there_is_no_facility():
    """FW-FOG-5"""
    twins("allies", f"{SABOTEUR}{{|in Poland: 1 factory}}\ndice 2 5\n{STRIKE}")
    play(f'{SABOTEUR}dice 6 2 4\n{STRIKE}\nexpect allies told "found no factory in Poland"\nexpect axis told nothing')


def test_the_owner_learns_the_roll_and_not_what_it_came_to():
    """FW-FOG-6"""
    twins("allies", f"{SABOTEUR}in Poland: 1 factory\ndamage Poland: {{0|5}}\ndice {{6 1|3 2}} 4\n{STRIKE}")


def test_the_target_learns_the_damage_and_not_the_roll_nor_where_a_captive_was_bound():
    """FW-FOG-6"""
    twins("axis", f"{SABOTEUR}in Poland: 1 factory\ndamage Poland: 5\ndice 6 1 {{1|4}}\n{STRIKE}")
    twins("axis", f"{SABOTEUR}dice 1 1\nallies: sabotage: {{Poland|Norway}} (facility=factory)")
    play(f'{SABOTEUR}in Poland: 1 factory\ndice 6 1 2\n{STRIKE}\nexpect axis not told "United Kingdom"')


@pytest.mark.parametrize("reactions", ["standing", "live"])
def test_the_enemy_cannot_tell_that_there_are_agents(reactions):
    """FW-FOG-1, FW-FOG-6, FW-FOG-9"""
    twins(
        "axis",
        f"""{RULES}
        rules fw.sabotage, fw.espionage, blind.reactions={reactions}
        turn UK, Purchase
        {{|agent UK: saboteur}}
        {{|agent UK: espionage}}
        dice {{|6 1}}
        skip to Japan
        """,
    )


def test_a_purchase_report_says_agent_for_both_kinds_and_names_the_rest():
    """FW-FOG-1"""
    twins(
        "axis",
        f"""{RULES}
        rules fw.sabotage, fw.espionage, fw.lend_lease, fw.naval_mines
        turn Germany, Spying Movement
        in Poland: 1 spy
        dice 6
        axis: spy: Poland > Baltic States > Poland (purchase=Soviet Union)
        skip to Soviet Union, Purchase
        allies: buy 1 crate, 1 naval mine; recruit 1 espionage agent{{|; recruit 1 saboteur}}
        expect axis told "Soviet Union buys crate, naval mine, agent, and"
        """,
    )
