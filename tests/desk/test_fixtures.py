"""Correcting what is not a unit: minefields, agents and research tokens."""

import pytest

from blindplay.engine.errors import Illegal
from tests.desk.kit import Desk
from tests.kit.eyes import difference

START = """
    rules fw.naval_mines, fw.sabotage
    turn Germany, Non-Combat Movement
    in sz5: Germany 1 destroyer
"""
FIELD = "Minefield of the Allies between Sea Zone 5 and Sea Zone 6"


def mines(present, between=("Sea Zone 6", "Sea Zone 5")):
    return {"set": "fixture", "type": "naval mine", "power": "United Kingdom", "between": between, "present": present}


def fixtures(desk, team):
    return [fixture.text for fixture in desk.game.view(team).position.fixtures]


def test_a_minefield_is_laid_and_lifted_and_only_its_side_is_told():
    desk = Desk(START)
    desk.correct(mines(True))
    assert desk.told == {"axis": [], "allies": [f"The moderator made a correction. Added: {FIELD}."]}
    assert (fixtures(desk, "allies"), fixtures(desk, "axis")) == ([FIELD], [])
    desk.correct(mines(False))
    assert desk.told == {"axis": [], "allies": [f"The moderator made a correction. Removed: {FIELD}."]}
    assert fixtures(desk, "allies") == []


@pytest.mark.parametrize(
    "change",
    [
        mines(True),
        {"set": "fixture", "type": "saboteur", "power": "United States", "present": True},
        {"set": "tokens", "power": "United States", "tokens": 2},
    ],
)
def test_the_other_team_cannot_tell_such_a_correction_from_none(change):
    plain, secret = (Desk(f"scenario anniversary-1941\n{START}") for _ in range(2))
    for desk in (plain, secret):
        desk.order("axis")
    secret.correct(change)
    for desk in (plain, secret):
        desk.order("axis")
    assert not difference(plain.eyes["axis"], secret.eyes["axis"])
    assert difference(plain.eyes["allies"], secret.eyes["allies"])


def test_an_agent_is_supplied_and_can_act_at_once():
    desk = Desk(START.replace("Non-Combat", "Spying"))
    desk.correct({"set": "fixture", "type": "saboteur", "power": "Germany", "present": True})
    assert desk.told["allies"] == []
    desk.order("axis")
    assert desk.game.view("axis").question.prompt.title == "Sabotage"


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (mines(True, ("Sea Zone 5", "Sea Zone 14")), "two sea zones that touch"),
        (mines(True, ("Sea Zone 5", "Germany")), "two sea zones that touch"),
        (mines(True, None), "between two zones"),
        (mines(False), "changes nothing"),
        ({**mines(True), "type": "saboteur"}, "off the board"),
        ({**mines(True, None), "type": "espionage agent"}, "no fixture"),
        ({"set": "tokens", "power": "Germany", "tokens": 1}, "no research tokens"),
    ],
)
def test_what_cannot_be_is_refused(change, why):
    with pytest.raises(Illegal, match=why):
        Desk(START).correct(change)


def test_research_tokens_are_corrected_in_secret():
    desk = Desk("scenario anniversary-1941\nturn Germany, Purchase Units")
    desk.correct({"set": "tokens", "power": "Japan", "tokens": 2})
    assert desk.game.world.treasuries["Japan"].tokens == 2
    assert desk.told == {"axis": ["The moderator made a correction. Japan has 2 research tokens, not 0."], "allies": []}
