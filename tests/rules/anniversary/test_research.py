"""Research tokens, and the technologies that change prices and income."""

import pytest

from blindplay import catalog
from tests.kit import play, twins

GERMANY = "scenario anniversary-1941\nturn Germany\n"
CHARTS = {
    1: "advanced artillery, rockets, paratroopers, increased production, war bonds, mechanized infantry",
    2: "super subs, jet fighters, improved shipyards, radar, long range, heavy bombers",
}


@pytest.mark.parametrize("chart", CHARTS)
def test_a_six_wins_a_roll_on_the_chart(chart):
    """ANN-TECH-0, ED-TECH-2 (ANN), ED-TECH-5 (ANN)."""
    for die, name in enumerate(CHARTS[chart].split(", "), start=1):
        play(f"""{GERMANY}
            dice 6 {die}
            axis: develop 1 (chart={chart})
            expect technology Germany: {name}
            expect ipcs Germany: 26
            expect allies told nothing
        """)


def test_there_are_no_other_technologies():
    """ED-TECH-6 (ANN), ED-TECH-7 (ANN)."""
    rules = catalog.rules(catalog.setup(catalog.scenario("anniversary-1941"), {}))
    assert ", ".join(rules.technologies) == ", ".join(CHARTS.values())


def test_tokens_roll_every_turn_until_any_six_uses_them_all_for_one_technology():
    """ANN-TECH-0. The chart stays as it was named."""
    play(f"""{GERMANY}
        rules optional.objectives=off
        dice 1 5
        axis: develop 2 (chart=2)
        expect axis told "keeps 2 tokens"
        skip to Germany
        dice 6 2 6 4
        axis: develop 1
        expect technology Germany: radar
        expect ipcs Germany: 47
        skip to Germany
        axis: pass
        expect axis told nothing
    """)


def test_held_tokens_can_turn_to_the_other_chart_and_what_is_owned_is_rolled_again():
    """ANN-TECH-0."""
    play(f"""{GERMANY}
        technology Germany: super subs
        dice 3
        axis: develop 1 (chart=1)
        skip to Germany
        dice 6 1 1 2
        axis: develop 0 (chart=2)
        expect technology Germany: super subs, jet fighters
    """)


def test_research_needs_money_and_one_chart_with_something_left():
    """ANN-TECH-0."""
    play(f"""{GERMANY}
        refused ANN-TECH-0 axis: develop 4; develop 3
        refused ANN-TECH-0 axis: develop 1 (chart=1); develop 1 (chart=2)
        refused ANN-TECH-0 axis: develop 1 (chart=3)
    """)
    play(f"""{GERMANY}
        technology Germany: {CHARTS[1]}
        refused ANN-TECH-0 axis: develop 1 (chart=1)
        dice 6 4
        axis: develop 1
        expect axis told "now has radar"
    """)


def test_research_is_an_option():
    """ANN-TECH-0."""
    play(f"""{GERMANY}
        rules optional.research=off
        expect axis asked "Purchase Units"
    """)


def test_the_enemy_sees_neither_tokens_nor_a_breakthrough():
    """ANN-TECH-0, KNOW-2."""
    twins("allies", GERMANY + "{dice 2 3|dice 6 3}\naxis: develop {2|1} (chart={1|2})\nskip to Soviet Union")


@pytest.mark.parametrize(
    ("ship", "price"),
    [("sub", 5), ("transport", 6), ("destroyer", 7), ("cruiser", 10), ("carrier", 11), ("battleship", 17), ("tank", 5)],
)
def test_improved_shipyards_cut_prices_in_the_turn_that_wins_them(ship, price):
    """ANN-TECH-6, ANN-TECH-0."""
    play(f"""{GERMANY}
        ipcs Germany: {5 + 2 * price}
        dice 6 3
        axis: develop 1 (chart=2)
        refused CORE-BUY-1 axis: buy 3 {ship}
        axis: buy 2 {ship}
        expect ipcs Germany: 0
    """)


@pytest.mark.parametrize(("berlin", "dice", "ipcs"), [("Germany", "dice 4", 31 + 31 + 4), ("UK", "", 31)])
def test_war_bonds_add_a_die_to_each_income(berlin, dice, ipcs):
    """ANN-TECH-4, ERR-9."""
    play(f"""
        scenario anniversary-1941
        rules optional.objectives=off
        turn Germany, Place New Units
        technology Germany: war bonds
        owner Germany: {berlin}
        {dice}
        axis: pass
        expect ipcs Germany: {ipcs}
        expect allies told nothing
    """)
