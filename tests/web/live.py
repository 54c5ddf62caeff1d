"""Clients for a real server's sockets and sessions."""

import http.client
import json
import re
from http.cookies import SimpleCookie
from urllib.parse import urlencode

import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

from teams.socket import HEARTBEAT_SECONDS


def listen(server, player, *, cookie=None, origin=None, seat=None):
    url = f"ws://127.0.0.1:{server.port}{player.root.replace('/api/v1', '/ws')}" + (f"?seat={seat}" if seat else "")
    headers = {"Cookie": cookie} if cookie else {"Authorization": f"Bearer {player.token}"}
    return connect(url, additional_headers=headers, origin=origin, proxy=None, open_timeout=60)


def hear(connection, last=None):
    """The next counters that are not `last` again."""
    while True:
        counters = hear_whole(connection)
        counters.pop("fresh", None)
        if counters != last:
            return counters


def hear_whole(connection):
    """It gives up before a heartbeat could stand in for a ping."""
    return json.loads(connection.recv(HEARTBEAT_SECONDS * 0.75))


def close_code(connection):
    with pytest.raises(ConnectionClosed) as closed:
        hear(connection)
    return closed.value.rcvd.code


def sit(server, invitation):
    """Take a seat as a browser does, and give its cookies."""
    cookies = SimpleCookie()

    def header():
        return "; ".join(f"{name}={cookie.value}" for name, cookie in cookies.items())

    def fetch(method, form=None):
        connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
        headers = {"Cookie": header(), "Content-Type": "application/x-www-form-urlencoded"}
        connection.request(method, "/join/", form and urlencode(form), headers)
        response = connection.getresponse()
        for cookie in response.headers.get_all("Set-Cookie", []):
            cookies.load(cookie)
        page = response.read().decode()
        connection.close()
        return page

    csrf = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', fetch("GET"))[1]
    fetch("POST", {"csrfmiddlewaretoken": csrf, "token": invitation})
    return header()
