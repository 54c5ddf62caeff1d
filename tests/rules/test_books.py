"""Self-play's second set of books, on the money and units that only Anniversary has."""

import pytest

from blindplay.bots.audit import Audit
from blindplay.engine.log import Outcome
from blindplay.notation import adjudicate
from blindplay.strategic.economy import discovery
from blindplay.strategic.economy.purchase import PurchasePlan
from blindplay.strategic.editions.anniversary import china
from blindplay.strategic.goals import Goal
from blindplay.strategic.referee import Referee
from tests.kit import final

TWO_TURNS = """
    scenario anniversary-1941
    turn Italy
    technology Italy: war bonds, improved shipyards
    ipcs Italy: 20
    in Italy: 1 factory
    damage Italy: 5
    dice then 3
    axis: develop 1
    axis: buy 1 cruiser; repair 3 Italy
    skip to Germany
"""


def faults():
    audits, found = [], []

    def watch(game, outcome):
        if audits:
            found.extend(audits[0].faults(game.referee, outcome))
        else:
            audits.append(Audit(game.referee))

    assert not adjudicate(TWO_TURNS, watch).failures
    return " ".join(found)


def test_an_honest_game_balances():
    assert faults() == ""


@pytest.mark.parametrize("lost", [True, False])
def test_damage_that_is_lost_with_its_factory_is_no_repair(lost):
    referee = final("scenario anniversary-1941\nturn Italy\nin Italy: 1 factory\ndamage Italy: 5").referee
    audit, [factory] = Audit(referee), referee.at("Italy")
    factory.damage = 0
    if lost:
        del referee.units[factory.id]
    assert ("repaired 5 damage" in " ".join(audit.faults(referee, Outcome([], {})))) != lost


def collect_more_for_bonds(referee, power, ipcs, purpose, collect=Referee.collect):
    collect(referee, power, ipcs + (purpose == "war bonds"), purpose)


@pytest.mark.parametrize(
    ("target", "name", "value", "cause"),
    [
        (discovery, "DIE_COST", 4, "paid 4 IPCs for research"),
        (PurchasePlan, "model", lambda plan, power, name: plan.rules.types[name], "worth 10 IPCs appeared, and 12"),
        (PurchasePlan, "repair_price", 0.5, "repaired 3 damage for 2 IPCs"),
        (Referee, "collect", collect_more_for_bonds, "got 4 IPCs for war bonds"),
        (Goal, "held", lambda goal, table: 6, "got 5 IPCs for ANN-NO-8, and 0 were due"),
        (Goal, "held", lambda goal, table: 0, "got 0 IPCs for ANN-NO-14, and 5 were due"),
        (china, "TERRITORIES_FOR_A_RECRUIT", 1, "should be {'China': 3}"),
    ],
)
def test_the_audit_catches_a_broken_rule(monkeypatch, target, name, value, cause):
    monkeypatch.setattr(target, name, value)
    assert cause in faults()
