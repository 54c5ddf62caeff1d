"""Purchases."""

import pytest

from blindplay.engine.errors import Malformed
from tests.kit import play

COSTS = {
    "infantry": 3,
    "artillery": 4,
    "tank": 5,
    "aa gun": 5,
    "factory": 15,
    "fighter": 10,
    "bomber": 15,
    "transport": 8,
    "submarine": 8,
    "destroyer": 12,
    "carrier": 16,
    "battleship": 24,
}


@pytest.mark.parametrize(("unit", "cost"), COSTS.items())
def test_what_a_unit_costs(unit, cost):
    """ED-UNIT-1, ED-UNIT-2, ED-UNIT-3, ED-UNIT-4, ED-UNIT-5, ED-UNIT-6, ED-UNIT-7, ED-UNIT-8, ED-UNIT-9, ED-UNIT-10,
    ED-UNIT-12, ED-UNIT-13 (REV). One IPC short of the price of two buys only one."""
    play(f"""
        turn Germany, Purchase Units
        in Germany: 1 factory
        ipcs Germany: {2 * cost - 1}

        refused CORE-BUY-1 axis: buy 2 {unit}
        axis: buy 1 {unit}
        expect ipcs Germany: {cost - 1}
        expect reserve: Germany 1 {unit}
    """)


def test_revised_has_no_cruiser():
    """ED-UNIT-11 (REV)."""
    with pytest.raises(Malformed, match="no unit type 'cruiser'"):
        play("""
            turn Germany, Purchase Units
            axis: buy 1 cruiser
        """)


def test_purchases_are_paid_at_once_and_wait_off_the_board():
    """CORE-BUY-1."""
    play("""
        turn Germany, Purchase Units
        in Germany: 1 factory

        axis: buy 2 tanks, 1 infantry
        expect ipcs Germany: 27
        skip to Place New Units
        expect Germany: 1 factory
        expect reserve: Germany 2 tanks, 1 infantry
        axis: place 2 tanks, 1 infantry: Germany
        expect Germany: 1 factory, 2 tanks, 1 infantry
        expect reserve: nothing
    """)


def test_unspent_money_carries_over():
    """CORE-BUY-1."""
    play("""
        turn Germany, Purchase Units
        axis: buy 1 infantry
        skip to Germany, Purchase Units
        expect ipcs Germany: 77
    """)


def test_a_power_may_spend_all_that_it_has_and_nobody_elses():
    """CORE-BUY-1. No loans and no gifts."""
    play("""
        turn Germany, Purchase Units
        refused CORE-BUY-1 axis: buy 8 tanks, 1 infantry
        refused CORE-BUY-1 axis: buy Japan 1 infantry
        refused TURN-1 axis: keep 3 Japan
        axis: buy 8 tanks
        expect ipcs Germany: 0
        expect ipcs Japan: 30
    """)
