"""Report slips, and the short sheet of rules."""

import re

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


def test_the_short_sheet_has_the_blind_rules_in_force_and_not_the_board_games(table):
    whole, brief = (
        {rule["id"] for section in table.axis.get(path)["sections"] for rule in section["rules"]}
        for path in ("rules", "rules?brief=true")
    )
    assert {"KNOW-1", "SUB-7"} <= brief < whole
    assert "CORE-BAT-2" in whole - brief
    assert "OPEN-4" not in brief
