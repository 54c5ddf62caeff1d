"""ANN-TECH-2"""

import pytest

from tests.kit import play, twins

START = """
    scenario anniversary-1941
    turn Germany, Combat Movement
    technology Germany: paratroopers
    in Germany: 2 infantry, 1 artillery, 2 bombers
"""
DROP = "drop 1 bomber, 1 infantry: Germany > sz5 > Karelia"


def test_a_paratrooper_takes_empty_land_and_its_bomber_flies_home():
    play(f"""{START}
        axis: {DROP}
        expect owner Karelia: Germany
        refused ANN-TECH-2 axis: move 1 infantry: Karelia > Finland
        axis: move 1 bomber: Karelia > Finland
        expect Karelia: 1 infantry
    """)


def test_it_takes_the_technology():
    play(f"{START.replace('paratroopers', 'radar')}refused ANN-TECH-2 axis: {DROP}")


@pytest.mark.parametrize(
    "orders",
    [
        "drop 1 bomber, 2 infantry: Germany > sz5 > Karelia",
        "drop 1 bomber, 1 artillery: Germany > sz5 > Karelia",
        "drop 1 bomber, 1 infantry: Germany > sz5 > Karelia > Archangel",
        "drop 1 bomber, 1 infantry: Germany > sz5 > Finland",
        "drop 1 bomber, 1 infantry: Germany > sz5",
        "drop 1 bomber: Germany > sz5 > Karelia",
        f"{DROP}; move 1 bomber: Karelia > Archangel",
        f"{DROP}; raid 1 bomber: Karelia",
    ],
)
def test_what_a_drop_cannot_do(orders):
    play(f"{START}refused ANN-TECH-2 axis: {orders}")


def test_the_infantry_must_start_with_the_bomber():
    play(f"""{START}
        in Poland: 1 infantry
        in Baltic States: Germany 1 bomber
        refused ANN-TECH-2 axis: move 1 inf: Poland > Baltic; drop 1 bomber, 1 inf: Baltic > Karelia
    """)


def test_both_fight():
    play(f"""{START}
        in Karelia: 2 infantry
        dice 1 4  6 6
        axis: {DROP}
        expect Karelia: Germany 1 infantry, 1 bomber
    """)


def test_aa_fire_kills_the_paratrooper_with_its_bomber():
    """CASE-24"""
    play(f"""{START}
        in Karelia: 1 aa gun
        dice 1
        axis: {DROP}
        expect axis told "the Axis lost 1 infantry, 1 bomber"
        expect allies told "Germany has paratroopers"
        expect Karelia: 1 aa gun
        expect owner Karelia: Soviet Union
    """)


def test_one_bomber_of_two_gets_through():
    play(f"""{START}
        in Karelia: 1 aa gun
        dice 1 6
        axis: drop 2 bombers, 2 infantry: Germany > sz5 > Karelia
        skip to Non-Combat
        expect Karelia: Germany 1 infantry, 1 bomber, 1 aa gun
    """)


@pytest.mark.parametrize("tank", [False, True])
def test_it_retreats_only_with_units_that_came_overland(tank):
    march, way_back = ("; move 1 tank: Finland > Karelia", "") if tank else ("", "refused CORE-RET-2")
    play(f"""{START}
        in Finland: 1 tank
        in Karelia: 1 infantry
        dice then 6
        axis: {DROP}{march}
        {way_back} axis: retreat: Finland
        expect Finland: 1 tank{", 1 infantry" * tank}
    """)


BLITZ = """
    in Poland: 1 tank
    axis: move 1 tank: Poland > East Pol > Poland; drop 1 bomber, 1 inf: Germany > Poland > East Pol > Belorussia
"""


def test_a_bomber_crosses_land_that_is_blitzed():
    play(f"{START}{BLITZ}expect Belorussia: Germany 1 infantry, 1 bomber")


def test_it_drops_where_a_blitz_has_failed():
    play(f"""{START}
        in East Poland: 1 factory
        {BLITZ}
        expect axis told "was dropped in East Poland"
        expect East Poland: Germany 1 infantry, 1 tank, 1 bomber, 1 factory
        expect owner Belorussia: Soviet Union
    """)


def test_the_defender_does_not_learn_where_it_came_from():
    twins(
        "allies",
        f"""{START}
        in Norway: 1 infantry, 1 bomber
        axis: drop 1 bomber, 1 infantry: {{Germany|Norway}} > sz5 > Karelia
        """,
    )
