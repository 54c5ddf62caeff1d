"""Who gets what from `GET export`."""

import pytest

from tests.web.table import LOSSES, Table, buy, respond

RESIGN = {"kind": "resign"}


def download(player):
    response = respond("GET", player.root + "export", player.token)
    assert response.status_code == 200
    assert response["Content-Disposition"].startswith("attachment;")
    return response.content


def test_a_team_gets_its_own_orders_notices_and_view(table, buying):
    number = buying.question["number"]
    buying.commit(buy(3))
    history = buying.get("export")["content"]
    assert list(history) == ["kind", "name", "team", "view", "commits", "notices", "notes", "messages"]
    assert (history["kind"], history["team"]) == ("history", "allies")
    assert [commit["question"] for commit in history["commits"]] == list(range(1, number + 1))
    assert history["commits"][-1] == {"question": number, "orders": [buy(3) | {"power": None}]}
    assert [notice | {"read": False} for notice in reversed(history["notices"])] == buying.get("notices")["notices"]
    assert history["view"].items() < buying.get("view").items()


@pytest.mark.parametrize("sealed", [False, True])
def test_a_history_shows_nothing_of_the_enemys_commits_or_draft(db, sealed):
    quiet, busy = Table.in_process(sealed), Table.in_process(sealed)
    for table in (quiet, busy):
        table.pass_until("Soviet Union")
    for _ in range(3):
        busy.allies.post("orders", orders=[LOSSES])
    busy.allies.draft([buy(2)])
    for table in (quiet, busy):
        table.axis.post("orders", orders=[LOSSES])
    assert download(quiet.axis) == download(busy.axis)
    assert download(quiet.allies) != download(busy.allies)


def test_the_moderator_gets_the_whole_game(table, buying):
    buying.draft([buy(2)])
    whole = table.moderator.get("export")["content"]
    log = table.moderator.get("log")["entries"]
    assert [entry["events"] for entry in whole["entries"]] == [entry["events"] for entry in reversed(log)]
    assert whole["teams"]["allies"]["draft"]["entries"] == buying.get("draft")["entries"] != []


def test_a_sealed_game_is_given_whole_only_after_the_end(db):
    table = Table.in_process(sealed=True)
    assert [player.get("export")["content"]["kind"] for player in (table.axis, table.allies)] == ["history"] * 2
    assert table.moderator.call("GET", "export")[0] == 404
    table.axis.post("orders", orders=[RESIGN])
    assert table.axis.get("export")["content"]["kind"] == "game"
    assert download(table.axis) == download(table.allies)
