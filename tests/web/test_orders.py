"""The write path."""

import pytest

from blindplay.engine.errors import Illegal
from blindplay.engine.game import Game
from blindplay.strategic.economy.purchase import ChoosePurchase
from moderator import referee
from moderator.models import Entry, Notice
from tests.web.table import LOSSES, Table, buy


def everything(table):
    seen = [player.get(path) for player in (table.axis, table.allies) for path in ("view", "notices")]
    return [*seen, table.moderator.get("truth"), table.moderator.get("log")]


def ipcs(player):
    return player.get("view")["position"]["treasuries"]["Soviet Union"]["ipcs"]


def test_an_order_is_carried_out_and_logged(table, buying):
    before = buying.get("view")
    assert buying.commit(buy(3)) == (200, {"revision": before["revision"] + 1, "paused": False})
    assert ipcs(buying) == 24 - 3 * 3
    assert buying.question["number"] == before["question"]["number"] + 1
    newest = table.moderator.get("log")["entries"][0]
    assert (newest["team"], newest["events"][0]["text"]) == ("allies", "Soviet Union buys 3 infantry")


def test_an_illegal_order_names_its_rule_and_changes_nothing(table, buying):
    before = everything(table)
    status, error = buying.commit(buy(1), buy(8))
    assert (status, error["code"], error["rule"]) == (422, "illegal", "CORE-BUY-1")
    assert "8 infantry" in error["message"]
    assert everything(table) == before


def test_only_the_open_question_of_ones_own_team_can_be_answered(table, buying):
    number, before = buying.question["number"], everything(table)
    for player, question in [(buying, number - 1), (buying, number + 1), (table.axis, number)]:
        status, error = player.call("POST", "orders", {"question": question, "orders": []})
        assert (status, error["code"]) == (409, "stale")
    assert buying.call("POST", "orders", {"question": None, "orders": [buy(1)]})[0] == 422
    assert everything(table) == before


def test_a_repeated_key_gets_the_first_answer_and_does_nothing(table, buying):
    commit = {"question": buying.question["number"], "orders": [buy(1)], "key": "k"}
    first = buying.post("orders", **commit)
    buying.pass_()
    before = everything(table)
    assert buying.post("orders", **commit) == first
    assert everything(table) == before


def test_a_key_cannot_be_used_for_other_orders(buying):
    buying.post("orders", orders=[LOSSES], key="k")
    status, error = buying.commit(buy(1), key="k")
    assert (status, ipcs(buying)) == (409, 24)
    assert "key" in error["message"]


def test_a_refusal_does_not_spend_its_key(buying):
    assert buying.commit(buy(9), key="k")[0] == 422
    assert buying.commit(buy(8), key="k")[0] == 200


def test_keys_are_each_teams_own(table):
    for player in (table.axis, table.allies):
        player.post("orders", orders=[LOSSES], key="k")
        assert [order["kind"] for order in player.get("view")["standing"]] == ["losses"]


def test_a_team_with_nothing_new_keeps_its_revision_and_is_not_pinged(table, buying, pinged):
    before = table.axis.get("view")
    buying.commit(buy(2))
    buying.post("orders", orders=[LOSSES])
    assert table.axis.get("view") == before
    assert set(pinged) == {"allies", "moderator"}


def test_a_notice_alone_moves_the_revision(table, buying, monkeypatch):
    monkeypatch.setattr(
        ChoosePurchase, "resolve", lambda self, referee, plan: referee.game.tell("axis", "news", "Hark")
    )
    before = table.axis.get("view")
    buying.commit()
    assert table.axis.get("view")["revision"] == before["revision"] + 1
    assert table.axis.get("notices")["notices"][0]["text"] == "Hark"


def test_a_commit_that_cannot_be_saved_whole_leaves_no_trace(table, monkeypatch):
    before = everything(table)
    monkeypatch.setattr(Entry, "save", fail(OSError("disk full")))
    with pytest.raises(OSError, match="disk full"):
        table.axis.call("POST", "orders", {"orders": [{"kind": "resign"}]})
    assert everything(table) == before
    assert not Notice.objects.filter(body__contains="resigned").exists()


def test_resigning_ends_the_game_and_shows_the_seed(table):
    table.axis.post("orders", orders=[{"kind": "resign"}])
    result = table.allies.get("view")["result"]
    assert (result["winners"], result["seed"]) == (["allies"], "test")
    assert table.allies.call("POST", "orders", {"orders": [LOSSES]})[0] == 409


def fail(error):
    def raise_it(*arguments, **more):
        raise error

    return raise_it


def spoil_the_state(self, referee, plan):
    referee.world.treasuries["Japan"].ipcs = "many"


@pytest.mark.parametrize(
    "fault",
    [fail(KeyError("Secret Zone")), fail(Illegal("A sub is in Secret Zone.")), spoil_the_state],
    ids=["crash", "late refusal", "unreadable state"],
)
def test_an_engine_failure_keeps_the_order_and_pauses_the_game(table, buying, monkeypatch, fault):
    commit = {"question": buying.question["number"], "orders": [buy(2)], "key": "k"}
    with monkeypatch.context() as broken:
        broken.setattr(ChoosePurchase, "resolve", fault)
        status, answer = buying.call("POST", "orders", commit)
        assert (status, answer["paused"]) == (202, True)
        assert buying.call("POST", "orders", commit) == (status, answer)
        assert table.axis.post("retry")["paused"]

    assert all(player.get("view")["paused"] for player in (table.axis, table.allies))
    assert ipcs(buying) == 24
    assert "Secret Zone" not in str([answer, *everything(table)[:4]])
    assert "The referee failed" in table.moderator.get("log")["entries"][0]["events"][0]["text"]
    for status, error in (buying.commit(buy(1)), table.axis.call("POST", "orders", {"orders": [LOSSES]})):
        assert (status, error["code"]) == (409, "paused")

    assert not table.axis.post("retry")["paused"]
    assert ipcs(buying) == 24 - 2 * 3
    assert buying.call("POST", "orders", commit)[0] == 200


def test_a_retry_rolls_the_dice_that_the_order_would_have_rolled(db, monkeypatch):
    smooth, paused = Table.in_process(), Table.in_process()
    research = {"kind": "research", "technology": "rockets", "count": 4}
    smooth.pass_until("Soviet Union", "Develop Weapons").commit(research)
    paused.pass_until("Soviet Union", "Develop Weapons")
    with monkeypatch.context() as broken:
        broken.setattr(Game, "save", fail(MemoryError()))
        assert paused.allies.commit(research)[0] == 202
    referee.retry_all()
    rolled, again = (table.moderator.get("log")["entries"][0]["events"] for table in (smooth, paused))
    assert [len(event["dice"]) for event in rolled if event["kind"] == "roll"] == [4]
    assert again == rolled


def test_a_retry_does_nothing_to_a_game_in_play(table):
    before = everything(table)
    assert not table.moderator.post("retry")["paused"]
    assert everything(table) == before
