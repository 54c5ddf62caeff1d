"""A real server set up for the internet, spoken to as its proxy would."""

import http.client
import re
import socket
import sqlite3
from contextlib import closing
from http.cookies import SimpleCookie
from urllib.parse import urlencode

import pytest
from websockets import InvalidStatus
from websockets.sync.client import connect

from tests.servers import Blindplay
from tests.web.live import hear

SITE = "https://games.example.org"
PROXY = {"Host": "games.example.org", "X-Forwarded-Proto": "https"}


@pytest.fixture(scope="module")
def production(tmp_path_factory):
    with Blindplay(tmp_path_factory.mktemp("production"), BLINDPLAY_URL=SITE) as running:
        yield running


def fetch(server, method, path, headers, form=None):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
    connection.request(
        method, path, form and urlencode(form), {"Content-Type": "application/x-www-form-urlencoded"} | headers
    )
    response = connection.getresponse()
    response.text = response.read().decode()
    response.cookies = SimpleCookie()
    for cookie in response.headers.get_all("Set-Cookie", []):
        response.cookies.load(cookie)
    connection.close()
    return response


def header(cookies):
    return "; ".join(f"{name}={cookie.value}" for name, cookie in cookies.items())


def test_djangos_deployment_check_has_nothing_to_say(production):
    done = production.run("check", "--deploy", "--fail-level", "DEBUG")
    assert (done.returncode, done.stdout) == (0, "System check identified no issues (0 silenced).\n"), done.stderr


def test_plain_http_is_sent_to_https_but_for_the_health_check(production):
    assert fetch(production, "GET", "/join/", {}).getheader("Location") == f"{SITE}/join/"
    assert fetch(production, "GET", "/healthz", {}).status == 200
    assert "max-age=31536000" in fetch(production, "GET", "/join/", PROXY).getheader("Strict-Transport-Security")


def test_a_caller_cannot_choose_where_links_lead(production):
    assert 'action="/join/"' in fetch(production, "GET", "/join/", PROXY | {"Daphne-Root-Path": "/elsewhere"}).text


def test_a_browser_plays_only_from_the_https_site_and_no_token_is_logged_or_stored(tmp_path):
    with Blindplay(tmp_path, BLINDPLAY_URL=SITE, DATABASE_URL="") as server:
        made = server.new_game()
        game, token, host = made["game"], made["tokens"]["axis"], server.host_link.partition("#")[2]
        api = f"/api/v1/games/{game}/"
        invitation = server.call("POST", api + "invitations", token, {}, PROXY)[1]["invitation"]

        page = fetch(server, "GET", "/join/", PROXY)
        form = {"csrfmiddlewaretoken": re.search(r'token" value="(\w+)"', page.text)[1], "token": invitation}
        browser = PROXY | {"Cookie": header(page.cookies)}
        insecure = SITE.replace("https", "http")
        assert fetch(server, "POST", "/join/", browser | {"Origin": insecure}, form).status == 403
        assert fetch(server, "POST", "/host/", browser | {"Origin": SITE}, form | {"token": host}).status == 302
        cookies = page.cookies | fetch(server, "POST", "/join/", browser | {"Origin": SITE}, form).cookies
        flags = [(name[:7], c["secure"], c["httponly"], c["samesite"]) for name, c in cookies.items()]
        assert flags == [("__Host-", True, True, "Lax")] * 2

        def listen(origin):
            proxied = socket.create_connection(("127.0.0.1", server.port))
            address, sent = f"ws://games.example.org/ws/games/{game}/", {"Cookie": header(cookies)}
            return connect(address, sock=proxied, origin=origin, additional_headers=sent, proxy=None, open_timeout=60)

        with listen(SITE) as connection:
            assert hear(connection)["draft"] == 0
        with pytest.raises(InvalidStatus, match="403"), listen(insecure):
            pass

        # Tokens where they belong and where they do not, in requests that fail in every way.
        secrets = [token, host, invitation.partition(".")[2], *(cookie.value for cookie in cookies.values())]
        for secret in secrets:
            for path in (f"/{secret}", f"/static/../{secret}.js", f"{api}notices?token={secret}", f"/ws/{secret}"):
                assert server.call("GET", path, token, headers=PROXY)[0] in (400, 404)
            assert server.call("POST", api + "orders", token, secret, PROXY)[0] == 400
            assert server.call("GET", "/", token, headers=PROXY | {"Host": secret})[0] == 400
        database = tmp_path / "data" / "blindplay.sqlite3"
        stored = b"".join(file.read_bytes() for file in database.parent.glob("blindplay.sqlite3*"))
        with closing(sqlite3.connect(database)) as direct:
            direct.execute("ALTER TABLE moderator_device RENAME TO broken")
        assert server.call("GET", api + "view", token, headers=PROXY)[0] == 503
        assert fetch(server, "GET", "/", PROXY | {"Cookie": header(cookies)}).status == 503
        assert server.call("POST", "/api/v1/join", body={"invitation": invitation}, headers=PROXY)[0] in (409, 503)

        server.process.kill()
        output = server.process.stdout.read() + server.errors.read_text()
    assert "Traceback" in output
    assert game.encode() in stored
    assert [secret for secret in secrets if secret in output or secret.encode() in stored] == []
