"""Every route and the socket, against every kind of caller, by token and by session."""

from dataclasses import replace

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from django.db import connection, transaction
from django.http import HttpResponse
from django.test.utils import CaptureQueriesContext
from django.urls import clear_url_caches, path

from blindplay import asgi, urls
from blindplay.web.middleware import CONTENT_POLICY
from moderator import access, seating
from moderator.models import Device, Seat
from tests.web.routes import ANYONE, IDLE_FIRE, OWN, PROBES, SEATS, SOCKET, Aim, Visitor, routes, unprobed
from tests.web.table import Browser, Table
from tests.web.wires import Wire

METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]


class Callers:
    """A token and a browser for each kind of caller. The game in question is `table`, and "own team" is its Axis."""

    def __init__(self, scenario="revised"):
        self.table, elsewhere = Table.in_process(scenario=scenario), Table.in_process()
        self.tokens = {"nobody": "guess", "host": access.host_token()}
        self.cookies = {"nobody": {}, "host": Browser().become_host().cookies}
        self.seat("revoked seat", self.table, "axis")
        revoked = Seat.objects.latest("taken")
        self.seat("own team", self.table, "axis")
        self.seat("other team", self.table, "allies")
        self.seat("moderator", self.table, "moderator")
        self.seat("another game's team", elsewhere, "axis")
        self.seat("another game's moderator", elsewhere, "moderator")
        game = self.table.game
        spare = seating.accept(seating.invite(game, "axis"), "")
        seating.revoke(revoked, by=spare)
        self.aim = Aim(game.id, "axis", spare.id, seating.token_of(seating.invite(game, "axis")), question=1)

    def seat(self, kind, table, role):
        self.cookies[kind] = table.browser(role).cookies
        self.tokens[kind] = seating.issue_token(Seat.objects.latest("taken"))

    def send(self, probe, kind, by, aim=None, method=None, **headers):
        """Gives the response and whether it wrote anything, and then undoes it."""
        visitor = Visitor(self.cookies[kind] if by == "session" else ())
        if by == "token":
            headers["Authorization"] = f"Bearer {self.tokens[kind]}"
        with transaction.atomic(), CaptureQueriesContext(connection) as queries:
            response = probe.send(visitor, aim or self.aim, headers, method)
            wrote = any(query["sql"].startswith(("INSERT", "UPDATE", "DELETE")) for query in queries)
            transaction.set_rollback(True)
        return response, wrote


@pytest.fixture
def callers(db):
    return Callers()


def whole(response):
    return response.status_code, dict(response.headers), response.content


def test_the_table_has_every_route_and_method(db):
    assert unprobed() == set()
    assert list(routes(asgi.sockets.routes)) == [SOCKET, "/"], "the last refuses all others"


def test_a_new_route_or_method_is_missed_from_the_table(db, monkeypatch):
    monkeypatch.setattr(urls, "urlpatterns", [*urls.urlpatterns, path("new-route", lambda request: HttpResponse())])
    monkeypatch.setattr(urls.teams.api.OwnView, "delete", lambda *arguments: None, raising=False)
    clear_url_caches()
    try:
        assert unprobed() == {"ANY /new-route", "DELETE /api/v1/games/{game}/view"}
    finally:
        clear_url_caches()


@pytest.mark.parametrize(("by", "family"), [("token", "strategic"), ("session", "strategic"), ("session", "skirmish")])
def test_each_route_admits_only_its_own_callers(db, by, family):
    """A refusal writes nothing, and reads exactly as it would if there were no such game."""
    callers = Callers("revised" if family == "strategic" else "skirmish")
    if family == "skirmish":
        callers.aim.idle = IDLE_FIRE
        while not callers.table.axis.get("view")["date"]["turn"]:
            callers.table.asked().pass_()
    assert callers.tokens.keys() == ANYONE
    for probe in PROBES:
        for kind in sorted(ANYONE):
            response, wrote = callers.send(probe, kind, by)
            case = f"{probe}, {kind}"
            assert response["Cache-Control"] == ("no-cache" if "static" in probe.route else "no-store"), case
            assert response["Content-Security-Policy"] == CONTENT_POLICY, case
            assert response["X-Content-Type-Options"] == "nosniff", case
            assert response["Referrer-Policy"] == "same-origin", case
            # A token opens the API alone: to a page, its bearer is nobody.
            is_token_for_a_page = by == "token" and not probe.is_api
            if ("nobody" if is_token_for_a_page else kind) in probe.admits and probe.family in (None, family):
                assert response.status_code in probe.answers, case
            else:
                assert (response.status_code, wrote) == (403 if probe.route.startswith("/new/") else 404, False), case
                unreal, _ = callers.send(probe, kind, by, replace(callers.aim, game="nosuchgame"))
                assert whole(response) == whole(unreal), case


@pytest.mark.parametrize("by", ["token", "session"])
def test_naming_a_seat_gains_nothing(callers, by):
    for probe in PROBES:
        if probe.is_api and probe.admits != ANYONE:
            for kind, claim in [("other team", "axis"), ("other team", "moderator"), ("host", "moderator")]:
                assert callers.send(probe, kind, by, x_seat=claim)[0].status_code == 404, (probe, kind)


def test_no_other_method_gets_past_a_route(callers):
    for probe in {probe.route: probe for probe in PROBES}.values():
        taken = [other.method for other in PROBES if other.route == probe.route]
        for method in METHODS:
            if method not in taken:
                response, wrote = callers.send(probe, "other team", "session", method=method)
                if method == "HEAD" and "GET" in taken:
                    assert (
                        response.status_code
                        == callers.send(probe, "other team", "session", method="GET")[0].status_code
                    )
                else:
                    assert (response.status_code in (404, 405), wrote) == (True, False), (method, probe.route)


@pytest.mark.parametrize(
    "forgery",
    [{"X-CSRFToken": ""}, {"X-CSRFToken": "d" * 32}, {"Origin": "http://elsewhere.test"}, {"Origin": "null"}],
    ids=str,
)
def test_another_site_cannot_use_a_session_to_change_anything(callers, forgery):
    skirmish = Callers("skirmish")
    for probe in PROBES:
        if probe.method != "GET" and probe.admits and probe.route != "/api/v1/join":  # which uses no session
            kind = next(each for each in ("own team", "moderator", "host") if each in probe.admits)
            response, wrote = (skirmish if probe.family == "skirmish" else callers).send(
                probe, kind, "session", **forgery
            )
            assert (response.status_code, wrote) == (403, False), probe
            assert "Access-Control-Allow-Origin" not in response


def test_a_made_up_token_does_not_excuse_a_session_from_the_csrf_check(callers):
    for probe in PROBES:
        if probe.method != "GET" and probe.admits & OWN and probe.route != "/api/v1/join":
            response, wrote = callers.send(
                probe, "own team", "session", authorization="Bearer x", **{"X-CSRFToken": ""}
            )
            assert (response.status_code, wrote) == (404 if probe.is_api else 403, False), probe


def wire(callers, kind, by, seat=None, origin="http://testserver"):
    if by == "token":
        return Wire(callers.table.id, seat, authorization=f"Bearer {callers.tokens[kind]}")
    return Wire(callers.table.id, seat, cookie=Visitor(callers.cookies[kind]).cookie, origin=origin)


async def first_word(wire):
    heard = await wire.open()
    await wire.close()
    return "open" if isinstance(heard, str) else heard


def test_the_socket_admits_only_the_games_seats_and_from_this_site(echo):
    callers = Callers()

    async def try_all():
        for kind in ANYONE:
            for by in ("token", "session"):
                for seat, admitted in [(None, SEATS), ("axis", OWN), ("moderator", {"moderator"})]:
                    expected = "open" if kind in admitted else 4404
                    assert await first_word(wire(callers, kind, by, seat)) == expected, (kind, by, seat)
            for origin in (None, "null", "http://elsewhere.test", "http://testserver:1"):
                assert await first_word(wire(callers, kind, "session", origin=origin)) == 403

    async_to_sync(try_all)()


@pytest.mark.parametrize("by", ["token", "session"])
@pytest.mark.parametrize("how", ["revoked", "signed out"])
def test_putting_someone_out_closes_their_open_socket(echo, how, by):
    callers = Callers()
    seat = Device.objects.get(digest=seating.digest(callers.tokens["own team"])).seat

    def put_out():
        if how == "revoked":
            assert callers.table.moderator.call("DELETE", f"seats/{seat.id}")[0] == 204
        else:
            laptop = Browser()
            laptop.join("#" + seating.token_of(seating.invite_device(seat)))
            laptop.post(f"/games/{callers.table.id}/axis/seats/", {"action": "sign-out-others"})

    async def listen():
        socket = wire(callers, "own team", by)
        assert "revision" in await socket.open()
        await sync_to_async(put_out)()
        assert await socket.hear() == 4404
        await socket.close()

    async_to_sync(listen)()
