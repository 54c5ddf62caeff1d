"""The replay of a finished game: who may see it, which timeline it follows, and how it is passed on."""

import base64
import gzip
import json
import re
from collections import Counter

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from moderator.models import Game, Reveal
from moderator.reveal import replays, sharing
from tests.desk.kit import units
from tests.web.table import Table, buy, call, respond
from tests.web.test_desk import do, rewind

pytestmark = pytest.mark.django_db

HOSTILE = "</script><img src=x onerror=alert(1)><!--"


def resign(table):
    table.axis.post("orders", question=None, orders=[{"kind": "resign"}])


def patched(target, patch):
    """As RFC 7396 gives it."""
    if not isinstance(patch, dict):
        return patch
    merged = {**target} if isinstance(target, dict) else {}
    for key, value in patch.items():
        merged[key] = patched(merged.get(key), value)
    return {key: value for key, value in merged.items() if value is not None}


def scenes(replay):
    scene = None
    return [scene := patched(scene, turn["scene"]) for turn in replay["turns"]]


def forces(position, zone):
    return Counter(unit["type"] for unit in position["units"].values() if unit["zone"] == zone)


def answers(game, browser, token):
    api = [
        respond(*route, token)
        for route in (("GET", f"/api/v1/games/{game}/reveal"), ("POST", f"/api/v1/games/{game}/reveal/link"))
    ]
    pages = [browser.get(f"/reveal/{game}/{page}") for page in ("", "file")]
    return [(each.status_code, each.content, dict(each.headers)) for each in api + pages]


@pytest.fixture
def table():
    return Table.in_process(**{"blind.opening": "off"})


@pytest.mark.parametrize("role", ["axis", "moderator"])
def test_until_the_end_every_route_reads_as_for_no_game(table, role):
    seat = table.browser(role), getattr(table, role).token
    seat[0].get("/")  # the first request of a day renews the session
    during = answers(table.id, *seat)
    assert during == answers("nosuchgame", *seat)
    assert [status for status, *_ in during] == [404] * 4
    assert not Reveal.objects.exists()
    resign(table)
    assert [status for status, *_ in answers(table.id, *seat)] == [200] * 4


def test_after_the_end_it_is_still_shut_to_strangers_and_other_games(table):
    other = Table.in_process()
    resign(table)
    for seat in ((Client(), None), (other.browser("moderator"), other.moderator.token)):
        assert [status for status, *_ in answers(table.id, *seat)] == [404] * 4


def test_a_sealed_game_is_revealed_to_both_teams():
    table = Table.in_process(sealed=True)
    resign(table)
    assert table.axis.get("reveal") == table.allies.get("reveal")
    assert table.axis.get("reveal")["result"]["winners"] == ["allies"]


def test_a_browser_with_several_seats_need_not_name_one(table):
    resign(table)
    assert table.browser("axis", "moderator").config(f"/reveal/{table.id}/")["seat"] in ("axis", "moderator")


def test_a_game_that_ends_before_its_first_turn_has_its_set_up():
    table = Table.in_process(start="edited")
    do(table, kind="end", winners=[], reason="Nobody came")
    replay = table.allies.get("reveal")
    assert [turn["date"]["label"] for turn in replay["turns"]] == ["set-up"]
    assert replay["stories"] == []


def test_each_turn_has_the_truth_the_beliefs_the_moves_and_the_charts(table):
    soviets = table.pass_until("Soviet Union")
    soviets.commit(buy(4), buy(1, "tank"))
    table.pass_until("Soviet Union", "Non-Combat Movement")
    tank = next(
        u["id"]
        for u in soviets.get("view")["position"]["units"].values()
        if (u["zone"], u["type"]) == ("Archangel", "tank")
    )
    soviets.commit({"kind": "move", "units": [tank], "path": ["Archangel", "Karelia S.S.R."]})
    table.pass_until("Germany")
    resign(table)
    replay = table.axis.get("reveal")

    assert [turn["date"]["label"] for turn in replay["turns"]] == [
        "set-up",
        "round 1, Soviet Union",
        "round 1, Germany",
    ]
    start, moved, _ = scenes(replay)
    assert forces(start["truth"], "Karelia S.S.R.")["tank"] == 0
    assert forces(moved["truth"], "Karelia S.S.R.")["tank"] == 1
    assert forces(moved["beliefs"]["axis"]["position"], "Karelia S.S.R.") == {}
    assert moved["beliefs"]["axis"]["sightings"]["Archangel"][0]["text"] == "3 infantry, 1 tank"
    assert moved["beliefs"]["axis"]["mistakes"]["Archangel"]["kind"] == "phantom"
    marches = [move for move in replay["turns"][1]["moves"] if move["phase"] == "Non-Combat Movement"]
    assert [(move["team"], move["path"]) for move in marches] == [("allies", ["Archangel", "Karelia S.S.R."])]
    income, army, _ = (chart["values"] for chart in replay["charts"])
    assert income == {"axis": [40 + 30] * 3, "allies": [24 + 30 + 42] * 3}
    assert army["allies"][1] - army["allies"][0] == 4 * 3 + 5
    assert army["axis"][1] == army["axis"][0]


def test_it_follows_the_timeline_that_stands_and_lists_every_intervention(table):
    table.pass_until("Soviet Union").commit(buy(2, "tank"))
    do(table, kind="correct", reason="Undone", changes=[units("Japan", "Japan", "tank", 9)])
    do(table, kind="report", team="axis", zone="Russia", source="spy", units={"bomber": 7})
    table.pass_until("Germany").commit(buy(1, "bomber"))
    rewind(table, 1, "Purchase Units")
    do(table, kind="release")
    table.pass_until("Soviet Union").commit(buy(1, "fighter"))
    do(table, kind="report", team="axis", zone="Greenland", source="spy", units={"tank": 3})
    do(table, kind="end", winners=[], reason="Bedtime")
    replay = table.allies.get("reveal")

    assert [turn["date"]["turn"] for turn in replay["turns"]] == [0, 1]
    assert forces(scenes(replay)[-1]["truth"], "Japan")["tank"] == 1
    assert [story["text"] for story in replay["stories"]] == [
        "The moderator sent the Axis a report of 3 tanks in Greenland, which held nothing.",
        "Soviet Union bought 1 fighter.",
    ]
    listed = [(deed["text"].split()[0], deed["undone"]) for deed in replay["interventions"]]
    assert listed[1:] == [("Wrote", True), ("Rewound", False), ("Wrote", False), ("Ended", False)]
    first = replay["interventions"][0]
    assert ("Undone" in first["text"], first["undone"], first["date"]["label"]) == (True, True, "round 1, Soviet Union")
    assert replay["result"]["seed"] == "test"


def test_a_link_opens_its_replay_and_nothing_else(table, monkeypatch):
    other = Table.in_process()
    table.axis.post("chat/all", text="A word in the chat")
    table.axis.post("notes", zone="Russia", text="A word in a note")
    resign(table)
    resign(other)
    other.axis.post("reveal/link")
    assert sharing.shared_path(table.id) is None
    link = table.axis.post("reveal/link")["link"]
    assert link == table.allies.post("reveal/link")["link"] == f"http://testserver{sharing.shared_path(table.id)}"
    path, token = link.removeprefix("http://testserver").split("#")
    assert table.id not in Client().get(path).text

    monkeypatch.setattr(replays, "_make", None)  # it is kept, and never made again
    status, replay = call("GET", f"/api/v1/games/{table.id}/reveal", token)
    assert (status, replay) == (200, table.axis.get("reveal"))
    assert "A word" not in json.dumps(replay)
    shut = [("GET", f"{table.id}/{route}") for route in ("view", "facts", "export", "chat/all", "log", "seats")]
    for method, route in [*shut, ("POST", f"{table.id}/reveal/link"), ("GET", f"{other.id}/reveal")]:
        assert call(method, f"/api/v1/games/{route}", token)[0] == 404, route
    for wrong in (token[:-1], f"{table.id}.", f"{table.id}.None", "é"):
        assert call("GET", f"/api/v1/games/{table.id}/reveal", wrong)[0] == 404


def test_a_replay_in_an_old_format_is_made_again_and_keeps_its_link(table):
    resign(table)
    token = sharing.share(table.id).partition("#")[2]
    Reveal.objects.update(format=0, replay=b"old")
    headers = {"Authorization": f"Bearer {token}", "Accept-Encoding": "gzip"}
    response = Client().get(f"/api/v1/games/{table.id}/reveal", headers=headers)
    assert response["Content-Encoding"] == "gzip"
    assert json.loads(gzip.decompress(response.content))["name"] == "Test"


def test_the_command_saves_the_file_that_a_seat_gets_with_no_text_as_markup(table, tmp_path):
    Game.objects.update(name=HOSTILE)
    file = tmp_path / "reveal.html"
    with pytest.raises(CommandError, match="not over"):
        call_command("game", "reveal", table.id, str(file))
    do(table, kind="end", winners=[], reason=HOSTILE)
    call_command("game", "reveal", table.id, str(file))

    page = file.read_text("utf-8")
    assert page == table.browser("axis").text(f"/reveal/{table.id}/file")
    assert "<img" not in page
    assert {address[:5] for address in re.findall(r'(?:src|href)="([^"]*)', page)} == {"data:"}
    assert all(name in page for name in ("The MIT License", "Apache License", "SIL OPEN FONT LICENSE"))
    packed = re.search(r'<script id="replay"[^>]*>([^<]*)', page)[1]
    assert json.loads(gzip.decompress(base64.b64decode(packed))) == table.axis.get("reveal")
