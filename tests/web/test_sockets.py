"""Sockets, against a real server. Messages keep their order, so "nothing was sent" needs no waiting."""

import json

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from asgiref.testing import ApplicationCommunicator
from django.db import OperationalError
from django.http import Http404
from websockets import InvalidStatus

from blindplay.asgi import application
from moderator import gateway
from moderator.models import Publication
from teams import beats, socket
from tests.web.live import close_code, hear, hear_whole, listen, sit
from tests.web.table import LOSSES, Table, buy
from tests.web.wires import Wire


@pytest.fixture
def live(server):
    return Table.on(server)


def test_a_socket_hears_of_its_own_teams_changes_and_no_others(server, live):
    allies = live.pass_until("Soviet Union")
    with listen(server, live.allies) as own, listen(server, live.axis) as enemy, listen(server, live.moderator) as all_:
        start, enemy_start, truth = hear(own), hear(enemy), hear(all_)
        assert start["revision"] == allies.get("view")["revision"]
        allies.draft([buy(1)])
        assert hear(own, start) == (drafted := start | {"draft": 1})
        allies.commit(buy(1))
        assert hear(own, drafted)["revision"] == start["revision"] + 1
        assert hear(all_, truth)["revision"] == truth["revision"] + 1
        live.axis.post("orders", orders=[LOSSES])
        assert hear(enemy, enemy_start) == enemy_start | {"revision": enemy_start["revision"] + 1}


def test_a_message_brings_what_has_changed_just_as_the_seat_would_fetch_it(server, live):
    allies = live.pass_until("Soviet Union")
    with listen(server, allies) as own, listen(server, live.moderator) as all_:
        assert "fresh" not in hear_whole(own) | hear_whole(all_)
        allies.draft([buy(1)])
        assert hear_whole(own)["fresh"] == {"draft": allies.get("draft")}
        allies.post("orders", orders=[LOSSES])
        assert hear_whole(own)["fresh"] == {"view": allies.get("view"), "draft": allies.get("draft")}
        views = {team: live.moderator.get(f"teams/{team}/view") for team in ("axis", "allies")}
        log = live.moderator.get("log?limit=3")["entries"]
        assert hear_whole(all_)["fresh"] == {"truth": live.moderator.get("truth"), "views": views, "log": log}
        live.axis.post("orders", orders=[{"kind": "resign"}])
        told, notices = hear_whole(own), allies.get("notices")["notices"]
        assert told["fresh"] == {"view": allies.get("view"), "draft": allies.get("draft"), "notices": notices}
        assert told["notices"] == notices[0]["number"]
        allies.post("notices/read", all=True)
        assert hear_whole(own)["fresh"] == {"view": allies.get("view"), "notices": allies.get("notices")["notices"]}


@pytest.mark.parametrize("limit", ["length", "allowance"])
def test_a_message_past_a_limit_has_only_its_counters(table, monkeypatch, settings, limit):
    caller = gateway.identify(table.id, None, "axis", f"Bearer {table.axis.token}")
    before, _ = beats.take(caller, None)
    table.axis.post("orders", orders=[LOSSES])
    settings.REQUESTS_A_MINUTE = 1 if limit == "allowance" else 100
    _, whole = beats.take(caller, before)
    if limit == "length":
        monkeypatch.setattr(beats, "MOST_BYTES", len(whole.encode()) - 1)
    else:
        monkeypatch.setattr(beats, "_fresh", lambda *_: pytest.fail("Work was done for a team with no allowance."))
    counters = json.loads(whole)
    del counters["fresh"]
    assert json.loads(beats.take(caller, before)[1]) == counters


def test_the_gateway_gives_a_team_no_overview(table):
    with pytest.raises(Http404):
        gateway.overview(gateway.identify(table.id, None, "axis", f"Bearer {table.axis.token}"))


def test_reading_notices_is_heard_on_the_seats_other_screens(server, live):
    live.axis.post("orders", orders=[{"kind": "resign"}])
    with listen(server, live.allies) as connection:
        start = hear(connection)
        assert start["unread"] > 0
        live.allies.post("notices/read", all=True)
        assert hear(connection, start) == start | {"unread": 0}


def test_chat_the_clock_and_a_change_of_powers_are_heard(server, live):
    with listen(server, live.axis) as connection:
        start = hear(connection)
        live.allies.post("chat/team-allies", text="Not for the Axis")
        live.allies.post("chat/all", text="Hello")
        assert (told := hear(connection, start)) == start | {"chat": 1, "messages": 1}
        live.axis.call("PATCH", f"seats/{live.axis.get('seats')['seats'][0]['id']}", {"powers": ["Japan"]})
        assert (split := hear(connection, told)) == told | {"powers": ["Japan"]}
        live.moderator.post("clock", hours=24)
        assert hear(connection, split)["clock"] == 1


def test_revoking_closes_that_seats_socket_alone(server, live):
    guest = live.invite(live.axis)
    with listen(server, guest) as revoked, listen(server, live.axis) as kept:
        start = hear(kept)
        hear(revoked)
        live.axis.call("DELETE", f"seats/{guest.get('seats')['seats'][1]['id']}")
        assert close_code(revoked) == 4404
        live.axis.post("orders", orders=[LOSSES])
        assert hear(kept, start)["revision"] == start["revision"] + 1
    with listen(server, guest) as again:
        assert close_code(again) == 4404


def test_a_cookie_opens_a_socket_only_from_this_site_and_for_its_own_seat(server, live):
    cookie = sit(server, live.axis.post("invitations")["invitation"])
    with listen(server, live.axis, cookie=cookie, origin=server.url, seat="axis") as connection:
        assert hear(connection)["draft"] == 0
    with listen(server, live.axis, cookie=cookie, origin=server.url, seat="allies") as connection:
        assert close_code(connection) == 4404
    for origin in (None, "null", "http://elsewhere.test", f"http://127.0.0.1:{server.port + 1}"):
        with pytest.raises(InvalidStatus, match="403"), listen(server, live.axis, cookie=cookie, origin=origin):
            pass


def test_a_client_that_speaks_is_hung_up_on(server, live):
    with listen(server, live.axis) as connection:
        hear(connection)
        connection.send("hello")
        assert close_code(connection) == 4400


@pytest.mark.parametrize("failure", [OperationalError, KeyError])
def test_the_heartbeat_outlasts_a_failure(echo, monkeypatch, failure):
    table, failures, honest = Table.in_process(), [failure(), failure()], beats.take

    def take(caller, last):
        if failures:
            raise failures.pop()
        return honest(caller, last)

    async def listen_once():
        wire = Wire(table.id, authorization=f"Bearer {table.axis.token}")
        assert json.loads(await wire.open())["revision"] == 1
        await wire.close()

    monkeypatch.setattr(beats, "take", take)
    monkeypatch.setattr(socket, "HEARTBEAT_SECONDS", 0.01)
    async_to_sync(listen_once)()


def test_the_heartbeat_makes_up_for_a_lost_ping(transactional_db, table, monkeypatch):
    monkeypatch.setattr(socket, "HEARTBEAT_SECONDS", 0.01)
    headers = [(b"host", b"localhost"), (b"authorization", f"Bearer {table.axis.token}".encode())]
    scope = {"type": "websocket", "path": f"/ws/games/{table.id}/", "query_string": b"", "headers": headers}

    async def listen_for_a_while():
        connection = ApplicationCommunicator(application, scope)

        async def revisions(count):
            return [json.loads((await connection.receive_output(60))["text"])["revision"] for _ in range(count)]

        await connection.send_input({"type": "websocket.connect"})
        assert (await connection.receive_output(60))["type"] == "websocket.accept"
        assert await revisions(2) == [1, 1]
        await sync_to_async(Publication.objects.update)(revision=7)
        assert (await revisions(connection.output_queue.qsize() + 2))[-1] == 7
        await connection.send_input({"type": "websocket.disconnect", "code": 1000})
        await connection.wait(60)

    async_to_sync(listen_for_a_while)()
