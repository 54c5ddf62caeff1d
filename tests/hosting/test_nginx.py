"""docs/hosting/nginx.conf in a real nginx, with only its ports and paths changed."""

import http.client
import json
import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import closing
from http.cookies import SimpleCookie
from urllib.parse import urlencode

import pytest
from websockets import InvalidStatus
from websockets.sync.client import connect

from tests import servers
from tests.hosting.files import adapted
from tests.servers import Blindplay
from tests.web.live import hear

NAME = "games.example.org"
ORIGIN = f"https://{NAME}"

# In place of the system's nginx.conf. It has an access log, as Debian's does, for our file to turn off.
MAIN = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log access.log;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    include blindplay.conf;
}
"""


class Site:
    """A browser whose connections to NAME go to nginx on loopback."""

    def __init__(self, folder, server):
        self.folder, self.server = folder, server
        self.plain_port, self.port = servers.free_port(), servers.free_port()
        self.tls = ssl.create_default_context(cafile=folder / "fullchain.pem")
        self.cookies = SimpleCookie()

    @property
    def cookie(self):
        return "; ".join(f"{name}={cookie.value}" for name, cookie in self.cookies.items())

    def dial(self):
        return socket.create_connection(("127.0.0.1", self.port), timeout=60)

    def fetch(self, method, path, body=None, headers=None):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.sock = self.tls.wrap_socket(self.dial(), server_hostname=NAME)
            connection.request(method, path, body, {"Host": NAME, "Cookie": self.cookie, **(headers or {})})
            response = connection.getresponse()
            response.text = response.read().decode()
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return response

    def submit(self, path, origin=ORIGIN, **fields):
        csrf = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', self.fetch("GET", path).text)[1]
        headers = {"Content-Type": "application/x-www-form-urlencoded", "Origin": origin}
        return self.fetch("POST", path, urlencode({"csrfmiddlewaretoken": csrf, **fields}), headers)

    def listen(self, path, origin=ORIGIN):
        headers = {"Cookie": self.cookie}
        return connect(f"wss://{NAME}{path}", sock=self.dial(), ssl=self.tls, origin=origin, additional_headers=headers)

    def logs(self):
        return "".join(path.read_text() for path in self.folder.glob("*.log"))


@pytest.fixture
def site(tmp_path):
    path = f"{os.environ['PATH']}:/usr/sbin"
    nginx = shutil.which("nginx", path=path) or servers.missing("nginx is not installed")
    openssl = shutil.which("openssl") or servers.missing("OpenSSL is not installed")
    certify = (
        f"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN={NAME}"
        f" -addext subjectAltName=DNS:{NAME} -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run([openssl, *certify.split()], cwd=tmp_path, check=True, capture_output=True)
    with Blindplay(tmp_path, "--quiet", BLINDPLAY_URL=ORIGIN) as server:
        site = Site(tmp_path, server)
        changes = {
            "listen 80;": f"listen 127.0.0.1:{site.plain_port};",
            "listen 443 ssl;": f"listen 127.0.0.1:{site.port} ssl;",
            "listen [::]": "#listen [::]",  # not every machine has IPv6
            "127.0.0.1:8000": f"127.0.0.1:{server.port}",
            f"/etc/letsencrypt/live/{NAME}": tmp_path,
            "/var/log/nginx": tmp_path,
        }
        (tmp_path / "blindplay.conf").write_text(adapted("nginx.conf", changes))
        (tmp_path / "nginx.conf").write_text(MAIN)
        with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "error.log"]) as process:
            try:
                servers.wait_for(site.port, process)
                yield site
            finally:
                process.kill()


def test_a_game_is_created_joined_and_played_through_nginx(site):
    host_link = site.server.run("hostlink").stdout.strip()
    assert host_link.startswith(f"{ORIGIN}/host/#")
    host_token = host_link.partition("#")[2]
    assert host_token not in site.server.greeting
    assert site.submit("/host/", origin="https://elsewhere.test", token=host_token).status == 403
    assert site.submit("/host/", token=host_token).status == 302

    lobby = site.fetch("GET", site.submit("/new/", name="Friday night").headers["Location"])
    _, axis, _ = re.findall(rf'value="{ORIGIN}/join/#([^"]+)"', lobby.text)
    console = site.fetch("GET", site.submit("/join/", token=axis).headers["Location"])
    config = json.loads(re.search(r'<script id="config"[^>]*>(.*?)</script>', console.text)[1])
    assert (config["name"], config["seat"]) == ("Friday night", "axis")
    assert {cookie["secure"] for cookie in site.cookies.values()} == {True}
    assert "max-age=" in console.headers["Strict-Transport-Security"]

    headers = {"Content-Type": "application/json", "Origin": ORIGIN, "X-CSRFToken": config["csrf"]}
    with site.listen(config["socket"]) as connection:
        start = hear(connection)
        answer = site.fetch("POST", config["api"] + "orders", json.dumps({"question": 1, "orders": []}), headers)
        assert answer.status == 200
        assert hear(connection, start)["revision"] == json.loads(answer.text)["revision"] > start["revision"]
    with pytest.raises(InvalidStatus, match="403"), site.listen(config["socket"], origin="https://elsewhere.test"):
        pass

    too_large = site.fetch("POST", config["api"] + "orders", " " * (2**20 + 1), headers)
    assert (too_large.status, json.loads(too_large.text)["code"]) == (413, "too_large")

    site.server.stop()
    assert site.fetch("GET", config["api"] + "view").status == 502
    site.server.start()
    assert site.fetch("GET", config["api"] + "view").status == 200
    assert site.logs() == ""


def test_plain_http_is_redirected_but_a_health_check_needs_no_tls(site):
    with closing(http.client.HTTPConnection("127.0.0.1", site.plain_port, timeout=60)) as connection:
        connection.request("GET", "/join/", headers={"Host": NAME})
        response = connection.getresponse()
    assert (response.status, response.headers["Location"]) == (301, f"{ORIGIN}/join/")
    assert site.fetch("GET", "/healthz").status == 200
    assert site.server.call("GET", "/healthz") == (200, {"status": "ok"})
    assert site.logs() == ""
