from teams.models import Draft
from tests.web.table import buy


def test_a_draft_is_shared_by_the_team_and_touches_nothing_else(table, buying, pinged):
    teammate, truth = table.invite(buying), table.moderator.get("truth")
    status, draft = buying.draft([buy(1)], [buy(2, "tank")])
    assert status == 200
    assert [line["text"] for line in draft["preview"]["lines"]] == [
        "Soviet Union buys 1 infantry",
        "Soviet Union buys 2 tanks",
    ]
    assert teammate.get("draft") == draft
    assert table.axis.get("draft") == {"question": None, "revision": 0, "entries": [], "preview": None}
    assert (table.moderator.get("truth"), pinged) == (truth, ["allies"])


def test_the_second_of_two_teammates_is_told_to_look_again(buying):
    change = {"question": buying.question["number"], "revision": 0}
    first = buying.put("draft", **change, entries=[[buy(1)]])
    for order in (buy(2), buy(9)):
        assert buying.call("PUT", "draft", {**change, "entries": [[order]]})[0] == 409
    assert buying.get("draft") == first


def test_an_illegal_entry_leaves_the_draft_as_it_was(buying):
    _, draft = buying.draft([buy(8)])
    status, error = buying.draft([buy(8)], [buy(1)])
    assert (status, error["rule"]) == (422, "CORE-BUY-1")
    assert buying.get("draft") == draft


def test_a_draft_empties_with_its_question(buying):
    _, draft = buying.draft([buy(1)])
    buying.commit(buy(1))
    assert buying.get("draft")["entries"] == []
    late = {"question": draft["question"], "revision": draft["revision"], "entries": []}
    assert buying.call("PUT", "draft", late)[0] == 409


def test_a_draft_loses_the_entries_that_have_become_illegal(buying):
    buying.draft([buy(1)])
    Draft.objects.update(entries=[[buy(1)], [buy(1), buy(8)], [buy(7)]])
    assert buying.get("draft")["entries"] == [[buy(1)], [buy(7)]]


def test_hints_take_account_of_the_draft(table):
    player = table.pass_until("Soviet Union", "Non-Combat Movement")
    units = player.get("view")["position"]["units"].values()
    infantry = next(unit["id"] for unit in units if (unit["type"], unit["zone"]) == ("infantry", "Russia"))
    ask = {"question": player.question["number"], "units": [infantry]}
    assert "Caucasus" in player.post("hints", **ask)["reachable"]
    player.draft(player.post("hints", **ask, via=["Caucasus"])["offers"][0]["orders"])
    assert player.post("hints", **ask)["reachable"] == []
    assert table.axis.call("POST", "hints", ask)[0] == 409
