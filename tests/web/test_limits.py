"""Each figure in docs/limits.md, from both sides."""

import json
import socket

import pytest
from asgiref.sync import async_to_sync
from django.core.exceptions import ImproperlyConfigured

from blindplay import environment
from blindplay.engine.errors import Malformed
from blindplay.web import limits, rations
from tests.web.routes import IDLE_ORDER, PROBES, Aim, Visitor
from tests.web.table import Table, respond
from tests.web.wires import Wire

MEBIBYTE = 1024 * 1024


@pytest.mark.parametrize(
    ("make", "most", "words"),
    [
        (lambda size: "[" * size + "]" * size, 16, "16 levels"),
        (lambda size: '{"a":' * size + "1" + "}" * size, 16, "16 levels"),
        (lambda size: json.dumps({"orders": [{"units": [0] * size}]}), 1000, "1000 items"),
        (lambda size: json.dumps({"orders": [{"zone": "é" * size}]}), 200, "200 characters"),
        (lambda size: json.dumps({"text": "é" * size}), 20_000, "20000 characters"),
        (lambda size: json.dumps({"x" * size: 1}), 200, "200 characters"),
        (lambda size: json.dumps([[0] * 999] * 49 + [[0] * (size - 49_001)]), 50_000, "50000 values"),
    ],
)
def test_a_body_is_read_up_to_each_limit_and_refused_by_name_past_it(make, most, words):
    assert limits.read_json(make(most).encode()) == json.loads(make(most))
    with pytest.raises(Malformed, match=words):
        limits.read_json(make(most + 1).encode())


def test_every_route_that_reads_json_keeps_to_the_limits(table):
    seat = table.axis.get("seats")["seats"][0]["id"]
    for probe in PROBES:
        if probe.is_api and probe.body:
            token = (table.axis if "own team" in probe.admits else table.moderator).token
            for body, words in [("[" * 40_000, "16 levels"), ([0] * 1001, "1000 items"), (["x" * 201], "200 char")]:
                response = respond(probe.method, probe.path(Aim(table.id, "axis", seat)), token, body)
                assert (response.status_code, words in response.json()["message"]) == (400, True), probe


def test_a_full_batch_is_accepted(table):
    assert table.axis.call("POST", "orders", {"orders": [IDLE_ORDER] * 1000})[0] == 200


def test_a_body_of_a_mebibyte_is_read(server):
    body = '{"invitation": "spent"}'.ljust(MEBIBYTE)
    assert [server.call("POST", "/api/v1/join", body=body + more)[0] for more in ("", " ")] == [409, 413]


@pytest.mark.parametrize(
    "rest",
    [b"Content-Length: 60000000\r\n\r\n", b"Transfer-Encoding: chunked\r\n\r\n200000\r\n" + b"x" * (MEBIBYTE + 1)],
    ids=["declared", "chunked"],
)
def test_a_large_body_is_refused_before_it_has_all_been_sent(server, rest):
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection:
        connection.sendall(b"POST /join/ HTTP/1.1\r\nHost: localhost\r\n" + rest)
        answer = connection.recv(1000)
    assert answer.startswith(b"HTTP/1.1 413")
    assert b"at most 1 MB" in answer


def test_long_headers_are_refused(server):
    halves = [dict.fromkeys("AB", "x" * size) for size in (8000, 8192)]
    assert [server.call("GET", "/healthz", headers=headers)[0] for headers in halves] == [200, 400]


def test_one_teams_unused_invitations_are_limited_and_leave_the_other_its_own(table):
    assert [table.axis.call("POST", "invitations", {})[0] for _ in range(51)] == [200] * 50 + [422]
    assert table.allies.call("POST", "invitations", {})[0] == 200


@pytest.fixture
def clock(settings, monkeypatch):
    """Six requests a minute, and a list whose one item is the time."""
    now = [0]
    settings.REQUESTS_A_MINUTE = 6
    monkeypatch.setattr(rations, "monotonic", lambda: now[0])
    for name in ("teams", "strangers"):
        monkeypatch.setattr(rations, name, rations.Rations())
    return now


def statuses(count, player):
    return [player.call("GET", "seats")[0] for _ in range(count)]


def test_an_allowance_runs_out_says_so_and_comes_back_evenly(table, clock):
    assert statuses(7, table.axis) == [200] * 6 + [429]
    refusal = respond("POST", table.axis.root + "orders", table.axis.token, {"orders": [IDLE_ORDER]})
    assert (refusal.json()["code"], refusal["Retry-After"]) == ("throttled", "10")
    assert "6 a minute" in refusal.json()["message"]
    assert len(table.moderator.get("log")["entries"]) == 1
    clock[0] = 20
    assert statuses(3, table.axis) == [200, 200, 429]
    clock[0] = 3600
    assert statuses(7, table.axis) == [200] * 6 + [429]


def test_nothing_that_a_team_asks_for_is_taken_from_anyone_elses_allowance(table, request):
    """All of them come from one address."""
    browser, elsewhere = Visitor(table.browser("axis").cookies), Table.in_process()
    request.getfixturevalue("clock")
    answers = [
        probe.send(browser, Aim(table.id, "allies"), headers).status_code
        for probe in PROBES
        for headers in ({"X-Seat": "allies"}, {"Authorization": f"Bearer {table.axis.token}"})
    ]
    assert answers.count(429) == len(answers) - 6 - 4, "all but its allowance, /healthz and the static file"
    for player in (table.allies, table.moderator, elsewhere.axis):
        assert statuses(7, player) == [200] * 6 + [429]
    assert [respond("GET", "/").status_code for _ in range(7)] == [200] * 6 + [429]


def test_a_browser_with_both_teams_spends_the_allowance_of_the_one_that_it_names(table, request):
    browser = table.browser("axis", "allies")
    request.getfixturevalue("clock")
    for _ in range(3):
        browser.get(table.axis.root + "seats", headers={"X-Seat": "axis"})
        browser.get(f"/games/{table.id}/axis/")
    assert statuses(1, table.axis) + statuses(6, table.allies) == [429] + [200] * 6


@pytest.mark.parametrize("behind_tls", [False, True])
def test_strangers_are_told_apart_only_by_an_address_that_they_cannot_choose(table, clock, settings, behind_tls):
    def status(forwarded):
        return Visitor().get("/", headers={"X-Forwarded-For": forwarded}).status_code

    settings.BEHIND_TLS = behind_tls
    assert [status(f"192.0.2.{n}, 198.51.100.1") for n in range(7)] == [200] * 6 + [429]
    assert status("198.51.100.2") == (200 if behind_tls else 429)
    assert statuses(6, table.axis) == [200] * 6


def test_only_so_many_callers_are_remembered(clock):
    for caller in range(rations.MOST_CALLERS + 5):
        rations.strangers.spend(caller)
    assert len(rations.strangers._left) == rations.MOST_CALLERS


@pytest.mark.parametrize("value", ["0", "-1", "many", "1.5", "9" * 5000])
def test_a_bad_rate_is_refused_by_name(value, monkeypatch):
    monkeypatch.setenv("BLINDPLAY_RATE", value)
    with pytest.raises(ImproperlyConfigured, match="BLINDPLAY_RATE"):
        environment.count("BLINDPLAY_RATE", 1)


def test_a_teams_sockets_are_limited_and_leave_the_other_its_own(echo, clock, monkeypatch):
    monkeypatch.setattr("teams.socket.MOST_SOCKETS", 2)
    table, wires = Table.in_process(), []

    async def opens(player):
        wires.append(Wire(table.id, authorization=f"Bearer {player.token}"))
        heard = await wires[-1].open()
        return isinstance(heard, str) or heard

    async def connect():
        assert [await opens(player) for player in (*[table.axis] * 3, table.allies)] == [True, True, 4429, True]
        await wires.pop(0).close()
        for _ in range(3):
            assert await opens(table.axis) is True
            await wires.pop().close()
        assert await opens(table.axis) == 4429, "each try was a request"
        for wire in wires:
            await wire.close()

    async_to_sync(connect)()
