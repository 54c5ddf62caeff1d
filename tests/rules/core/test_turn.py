"""The printed set-up, the order of play, and income."""

import pytest

from tests.kit import play

INCOMES = {"Soviet Union": 24, "Germany": 40, "United Kingdom": 30, "Japan": 30, "United States": 42}


def phases(verdict):
    events = [event for happening in verdict.happenings for event in happening.events]
    return [(event.date.label, event.text) for event in events if event.kind == "phase"]


def test_a_turn_runs_through_its_phases_in_order():
    """CORE-TURN-1. TURN-1 adds the three spying phases and shipyard combat to the printed seven."""
    verdict = play("""
        turn Germany
        skip to United Kingdom
    """)
    assert [phase for date, phase in phases(verdict) if date == "round 1, Germany"] == [
        "Develop Weapons",
        "Purchase Units",
        "Spying Movement",
        "Spy Combat",
        "Spy Reporting",
        "Combat Movement",
        "Combat",
        "Non-Combat Movement",
        "Place New Units",
        "Shipyard Combat",
        "Collect Income",
    ]


def test_a_round_is_one_turn_of_every_power():
    """CORE-TURN-1, REV-ORDER-1."""
    verdict = play("""
        turn Soviet Union
        skip to Soviet Union
    """)
    assert [date for date, phase in phases(verdict) if phase == "Develop Weapons"] == [
        *(f"round 1, {power}" for power in INCOMES),
        "round 2, Soviet Union",
    ]


@pytest.mark.parametrize(("power", "income"), INCOMES.items())
def test_a_power_starts_with_one_turn_of_income(power, income):
    """REV-ORDER-1, CORE-INC-1."""
    play(f"""
        printed set-up
        turn {power}, Place New Units
        expect ipcs {power}: {income}
        skip to Develop Weapons
        expect ipcs {power}: {2 * income}
    """)


def test_the_printed_set_up_has_a_spy_and_a_spy_plane_added_in_each_capital():
    """TURN-3, and a sample of the printed forces."""
    play("""
        printed set-up
        turn Soviet Union
        expect Russia: 3 infantry, 1 artillery, 2 tanks, 1 fighter, 1 aa gun, 1 factory, 1 spy, 1 spy plane
        expect Caucasus: 3 infantry, 1 artillery, 1 tank, 1 aa gun, 1 factory
        expect Ukraine: 3 infantry, 1 artillery, 1 tank, 1 fighter
        expect sz5: Germany 1 transport, 2 subs, 1 destroyer
        expect sz35: UK 1 carrier, 1 transport, 1 fighter, 1 destroyer
        expect sz37: Japan 1 battleship, 1 carrier, 2 fighters
        expect sz52: US 1 carrier, 1 fighter, 1 sub
    """)


def test_income_is_what_a_power_holds_at_the_end_of_its_own_turn():
    """CORE-INC-1. Karelia pays 2 to Germany on the turn it falls, and nothing more to the Soviets."""
    play("""
        turn Germany, Combat Movement
        in Eastern Europe: 1 infantry
        ipcs Germany: 0
        ipcs Soviet Union: 0

        axis: move 1 infantry: Eastern Europe > Karelia
        expect ipcs Germany: 0
        skip to United Kingdom
        expect ipcs Germany: 42
        expect ipcs Soviet Union: 0
        skip to Germany
        expect ipcs Germany: 42
        expect ipcs Soviet Union: 22
    """)


def test_there_is_no_income_without_the_capital():
    """CORE-INC-1."""
    play("""
        turn Soviet Union, Place New Units
        owner Russia: Germany
        ipcs Soviet Union: 0
        skip to Germany
        expect ipcs Soviet Union: 0
    """)


def test_only_the_moving_power_moves():
    """CORE-TURN-1, CORE-MULTI-1."""
    play("""
        turn Germany, Non-Combat Movement
        in Japan: 1 fighter
        refused stale allies: pass
        refused CORE-MULTI-1 axis: move 1 fighter: Japan > sz61 > Manchuria
    """)
