"""What the general does in positions where any good player would do the same."""

from collections import Counter
from random import Random

from blindplay.bots.general import General
from blindplay.bots.general.enemy import Enemy
from blindplay.bots.general.reckoning import Reckoner
from blindplay.engine import advice
from blindplay.notation import adjudicate

EVENKI = "Evenki National Okrug"


def position(case):
    games = []
    verdict = adjudicate(case + "\nexpect winner: none", lambda game, outcome: games.append(game))
    assert not verdict.failures, verdict.text()
    return games[-1]


def view_of(game):
    return game.view(game.questions()[0].team)


def decided(case, **options):
    """The general's orders, and its draft after them."""
    game = position(case)
    view = view_of(game)
    orders = General(game.rules, Random(1), **options).answer(view)
    return orders, advice.check(game.rules, view, view.question.number, orders)[0]


def ends(case, zone):
    _, plan = decided(case)
    return Counter(unit.type for unit in plan.at(zone))


def bought(case, **options):
    return Counter({order.type: order.count for order in decided(case, **options)[0] if order.kind == "buy"})


def estimate(case, zone):
    game = position(case)
    plan, _ = advice.draft(game.rules, view_of(game), [])
    return Enemy(plan, Reckoner(game.rules)).at(zone)


# The estimate


def test_before_the_enemy_has_moved_the_set_up_is_believed():
    case = "rules blind.opening=off\nprinted set-up\nturn Soviet Union"
    force = estimate(case, "West Russia")
    assert {name: count for name, count in force.items() if count} == {"infantry": 3, "artillery": 1, "tank": 1}


def test_what_was_seen_fades_with_each_turn_of_its_owner():
    case = "printed set-up\nturn Soviet Union\nskip to Germany"
    later = case + "\nskip to Soviet Union\nskip to Germany"
    assert 2 > estimate(case, EVENKI)["infantry"] > estimate(later, EVENKI)["infantry"] > 0


def test_troops_are_expected_where_none_were_seen_and_most_on_the_front():
    case = "turn Soviet Union\nskip to Germany"
    assert estimate(case, "Caucasus")["infantry"] > estimate(case, EVENKI)["infantry"] > 0


def test_a_report_replaces_the_guess():
    case = "in Ukraine: 1 spy plane\nturn Soviet Union\nskip to Germany, Spying Movement\naxis: "
    flight = "fly 1 spy plane: Ukraine > Caucasus > Kazakh > Caucasus > Ukraine"
    assert sum(estimate(case + "pass", "Kazakh S.S.R.").values()) > 0
    assert sum(estimate(case + flight, "Kazakh S.S.R.").values()) == 0


# Spying


SPYING = """
    in Ukraine: 6 infantry, 1 spy
    in Caucasus: 8 infantry
    turn Soviet Union
    skip to Germany, Spying Movement
"""


def test_it_spies_on_what_it_could_attack():
    _, plan = decided(SPYING)
    assert "Caucasus" in {zone for errand in plan.errands for zone in errand.findings.zones}


def test_with_spying_off_it_neither_spies_nor_buys_the_means():
    purchase = "printed set-up\nturn United States, Purchase Units"
    assert bought(purchase)["spy plane"]
    assert not bought(purchase, spies=False).keys() & {"spy", "spy plane"}
    assert decided(SPYING, spies=False)[0] == []


# Attacking


def attack_on_caucasus(defenders):
    return f"""
        rules fog=off
        in Ukraine: 6 infantry, 2 tanks
        in Caucasus: {defenders} infantry
        turn Germany, Combat Movement
    """


def test_it_attacks_at_good_odds_and_not_at_bad():
    assert ends(attack_on_caucasus(2), "Caucasus").total() >= 3
    assert not ends(attack_on_caucasus(12), "Caucasus")


def test_it_retreats_from_a_battle_that_turns_out_hopeless():
    orders, _ = decided(attack_on_caucasus(20) + "dice 6 then 6\naxis: move 6 infantry, 2 tanks: Ukraine > Caucasus")
    assert [order.kind for order in orders] == ["retreat"]


def test_it_fights_on_when_it_is_winning():
    orders, _ = decided(attack_on_caucasus(1) + "dice 6 then 6\naxis: move 6 infantry, 2 tanks: Ukraine > Caucasus")
    assert [order.kind for order in orders] == ["fight_on"]


# The capital


def moscow(germans, phase):
    return f"""
        rules fog=off
        in Russia: 1 factory, 6 infantry
        in Caucasus: 1 factory
        in Archangel: 1 infantry
        in Novosibirsk: 5 infantry
        in West Russia: {germans}
        owner Kazakh: Germany
        ipcs Soviet Union: 24
        turn Soviet Union, {phase}
    """


def test_the_guard_of_a_threatened_capital_is_not_lured_away():
    safe, threatened = (
        moscow(germans, "Combat Movement").replace("in Novosibirsk: 5 infantry", "")
        for germans in ("1 aa gun", "9 tanks")
    )
    assert ends(safe, "Russia")["infantry"] < 6
    assert ends(threatened, "Russia")["infantry"] == 6


def test_a_threatened_capital_is_reinforced():
    assert ends(moscow("9 tanks", "Non-Combat Movement"), "Russia")["infantry"] == 12


def test_a_besieged_capital_buys_the_most_defence():
    assert bought(moscow("16 tanks", "Purchase Units")) == {"infantry": 8}


# Overseas


def test_transports_are_bought_by_an_island_power_and_not_by_one_that_can_march():
    case = "rules fog=off\nin {0}: 1 factory, 8 infantry\nipcs {0}: 40\nturn {0}, Purchase Units"
    assert bought(case.format("Japan"))["transport"]
    assert not bought(case.format("Germany"))["transport"]


def test_transports_within_reach_of_planes_get_an_escort():
    case = """
        rules fog=off
        in United Kingdom: 1 factory, 8 infantry
        in Western Europe: 2 fighters
        in Norway: 1 fighter
        ipcs United Kingdom: 60
        turn United Kingdom, Purchase Units
    """
    units = bought(case)
    assert units["transport"]
    assert units.keys() & {"destroyer", "carrier", "battleship"}


def test_it_ferries_troops_to_the_mainland():
    case = """
        rules fog=off
        in Japan: 1 factory, 4 infantry
        in sz61: Japan 2 transports
        turn Japan, Non-Combat Movement
    """
    _, plan = decided(case)
    assert len(plan.unloads) == 4
    assert {call.coast for call in plan.unloads} <= {"Manchuria", "Kwangtung", "French Indochina"}


def test_it_lands_on_a_weakly_held_coast():
    case = """
        rules fog=off
        in United Kingdom: 1 factory, 2 infantry, 2 tanks
        in sz7: UK 2 transports, 1 battleship
        in Western Europe: 1 infantry
        in Germany: 9 infantry
        turn United Kingdom, Combat Movement
    """
    _, plan = decided(case)
    assert plan.unloads
    assert all(plan.is_hostile(call.coast, "allies") and call.coast != "Germany" for call in plan.unloads)
