"""The list of pieces, through the API."""

import pytest

from tests.desk.kit import units
from tests.web.table import buy
from tests.web.test_desk import do, rewind


def tick(player, chores=None, since=None, **more):
    listed = player.get(f"pieces?since={'' if since is None else since}")
    chores = list(range(len(listed["chores"]))) if chores is None else chores
    return player.post("pieces", edition=listed["edition"], chores=chores, since=since, **more)


def left(player, since=""):
    listed = player.get(f"pieces?since={since}")
    return [
        (chore["verb"], chore["source"], chore["target"], *(f"{s['count']} {s['type']}" for s in chore["stacks"]))
        if chore["chore"] == "carry"
        else (chore["sort"], chore["subject"], chore["new"])
        for at, chore in enumerate(listed["chores"])
        if at not in listed["done"]
    ]


def test_the_first_list_sets_up_the_board_with_the_enemy_only_as_sighted(table):
    first = left(table.axis)
    assert first == left(table.axis, "empty")
    assert ("add", None, "Libya", "1 infantry", "1 tank") in first
    assert ("ipcs", "Germany", "40") in first
    assert [chore[0] for chore in first if "Russia" in chore] == ["enemy"]
    assert not [chore for chore in first if chore[0] == "control" or chore[1] == "Soviet Union"]


def test_ticks_are_the_whole_teams_and_outlast_a_change_of_the_list(table):
    tick(table.allies)
    assert left(table.allies) == []
    table.allies.commit(buy(3))
    assert left(table.allies) == [("add", None, "", "3 infantry"), ("ipcs", "Soviet Union", "15")]
    assert tick(table.allies, [0, 1])["done"] == [0, 1]
    assert tick(table.allies, [1], done=False)["done"] == [0]
    do(table, kind="correct", reason="A slip", changes=[units("India", "United Kingdom", "tank", 1)])
    assert left(table.invite(table.allies)) == [("add", None, "India", "1 tank"), ("ipcs", "Soviet Union", "15")]
    assert table.axis.get("pieces")["done"] == []


def test_after_a_rewind_the_list_says_what_to_put_back(table):
    table.allies.commit(buy(3))
    table.pass_until("Germany")
    tick(table.allies)
    rewind(table, 1, "Purchase Units")
    bought, money, *looks = left(table.allies)
    assert (bought, money) == (("remove", "", None, "3 infantry"), ("ipcs", "Soviet Union", "24"))
    assert ("unreliable", "West Russia", None) in looks
    assert table.allies.call("GET", "pieces?since=2")[0] == 409


def test_a_room_that_has_fallen_behind_names_the_turn_that_its_board_shows(table):
    table.allies.commit(buy(3))
    assert left(table.allies, 1) == [("add", None, "", "3 infantry"), ("ipcs", "Soviet Union", "15")]
    assert len(left(table.allies)) > 50, "looking changes nothing"
    tick(table.allies, [0], since=1)
    assert left(table.allies) == [("ipcs", "Soviet Union", "15")]


def test_a_tick_on_a_list_that_has_changed_is_refused(table):
    edition = table.allies.get("pieces")["edition"]
    assert table.allies.call("POST", "pieces", {"edition": edition, "chores": [4999]})[0] == 409
    table.allies.commit(buy(3))
    assert table.allies.call("POST", "pieces", {"edition": edition, "chores": [0]})[0] == 409
    assert table.allies.get("pieces")["done"] == []


@pytest.mark.parametrize("since", ["-1", "yesterday", "1.5"])
def test_a_start_that_cannot_be_read_is_named(table, since):
    status, error = table.allies.call("GET", f"pieces?since={since}")
    assert (status, "since" in error["message"]) == (400, True)
