"""Report slips, and the short sheet of rules."""

import re

import msgspec
import pytest

from blindplay import catalog
from blindplay.engine.knowledge import Date, Notice
from blindplay.strategic.position import Account, Shot, SideAccount, Volley
from spy.letters import BoardWriter
from tests.web.test_desk import do


def slips(browser, address):
    return re.findall(r'<article class="slip">(.*?)</article>', browser.text(address), re.DOTALL)


def test_a_sheet_of_slips_holds_one_turn_of_one_team(table):
    do(table, kind="message", team="axis", text="Early")
    table.pass_until("Germany")
    for team, text in (("axis", "<b>First</b>"), ("axis", "Second"), ("allies", "Theirs")):
        do(table, kind="message", team=team, text=text)
    moderator, page = table.browser("moderator"), f"/games/{table.id}/moderator/slips/"
    assert slips(moderator, page) == []
    first, second = slips(moderator, f"{page}?team=axis")
    assert ("Axis only" in first, "&lt;b&gt;First" in first, "Second" in second) == (True, True, True)
    assert "Early" in "".join(slips(moderator, f"{page}?team=axis&turn=1"))
    assert slips(moderator, f"{page}?team=axis&turn=99") == []
    assert moderator.get(f"{page}?team=moderator").status_code == 404

    axis, page = table.browser("axis"), f"/games/{table.id}/axis/slips/"
    assert slips(axis, page) == [first, second]
    assert [axis.get(f"{page}?team={team}").status_code for team in ("allies", "nobody")] == [404, 404]


@pytest.mark.parametrize(("real", "ending"), [(False, "1 hit."), (True, "1 hit, with real dice.")])
def test_a_copied_battle_says_which_dice_were_real(real, ending):
    volley = Volley(1, "fire", "axis", [Shot("tank", 3, (2,), 1, real)], 1)
    account = Account("India", "Battle", SideAccount("axis", [], []), SideAccount("allies", [], []), [volley])
    detail = msgspec.to_builtins(account)
    notice = Notice(date=Date(1, 1, ""), kind="battle", topic="battle", zone="India", text="", detail=detail)
    writer = BoardWriter(catalog.rules(catalog.setup(catalog.scenario("revised"), {})).describe())
    assert writer.letter(notice).dice == [f"Round 1, Axis: fire (tank on 3: 2), {ending}"]


def test_the_short_sheet_has_the_blind_rules_in_force_and_not_the_board_games(table):
    whole, brief = (
        {rule["id"] for section in table.axis.get(path)["sections"] for rule in section["rules"]}
        for path in ("rules", "rules?brief=true")
    )
    assert {"KNOW-1", "SUB-7"} <= brief < whole
    assert "CORE-BAT-2" in whole - brief
    assert "OPEN-4" not in brief
