"""The general's quick odds, against the exact ones."""

from random import Random
from statistics import mean

import pytest

from blindplay.bots.general.reckoning import Reckoner
from blindplay.strategic.odds.methods import odds
from tests.odds.fights import ANNIVERSARY, REVISED, fight

BATTLES = {
    "armies": (
        {"infantry": 10, "artillery": 3, "tank": 5, "fighter": 3, "bomber": 1},
        {"infantry": 14, "tank": 3, "fighter": 2},
    ),
    "skirmishes": ({"infantry": 3, "tank": 1, "fighter": 2}, {"infantry": 3, "tank": 1}),
    "fleets": (
        {"submarine": 2, "destroyer": 2, "fighter": 3, "bomber": 1, "battleship": 1},
        {"transport": 4, "destroyer": 2, "carrier": 1, "battleship": 1},
    ),
}


@pytest.mark.parametrize("rules", [REVISED, ANNIVERSARY], ids=["revised", "anniversary"])
@pytest.mark.parametrize("kind", BATTLES)
def test_quick_odds_are_near_the_exact_ones(kind, rules):
    chance, reckoner, wins, takes, trades = Random(1), Reckoner(rules), [], [], []
    while len(wins) < 25:
        forces = [{name: n for name, most in side.items() if (n := chance.randint(0, most))} for side in BATTLES[kind]]
        if all(forces):
            by_cost = (sorted(force.items(), key=lambda each: rules.types[each[0]].cost) for force in forces)
            exact = odds(fight(*(", ".join(f"{n} {name}" for name, n in side) for side in by_cost), rules=rules))
            quick = reckoner.outlook(*forces)
            wins.append(abs(quick.win - exact.win))
            takes.append(abs(quick.takes - exact.takes))
            trade = exact.defender_loses - exact.attacker_loses
            trades.append(abs(quick.trade - trade) / sum(map(reckoner.worth, forces)))
    assert max(mean(wins), mean(takes), mean(trades)) < 0.06


def test_planes_alone_win_but_take_nothing():
    outlook = Reckoner(REVISED).outlook({"fighter": 6}, {"infantry": 1})
    assert outlook.win > 0.95
    assert outlook.takes == 0


def test_an_aa_gun_costs_the_planes_a_sixth():
    outlook = Reckoner(REVISED).outlook({"infantry": 1, "fighter": 6}, {"aa gun": 1})
    assert outlook.attacker_loses == pytest.approx(10)


def test_doubt_about_the_enemy_brings_the_odds_nearer_even():
    reckoner, forces = Reckoner(REVISED), ({"tank": 8}, {"infantry": 6})
    assert 0.5 < reckoner.outlook(*forces, doubt=0.4).win < reckoner.outlook(*forces).win
