"""The product as pip installs it, away from the checkout. These tests need a package index."""

import json
import re
import subprocess
import sys
import venv
from urllib.parse import quote, urljoin

import pytest

from tests.servers import ROOT, Blindplay
from tests.web.live import hear, listen, sit
from tests.web.table import Table, buy


def wheel(folder):
    """Built from the source distribution, which is thereby tried too."""
    subprocess.run([sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT], check=True)
    (built,) = folder.glob("*.whl")
    return built


def git_url(folder):
    """The last commit, with the extras."""
    return f"blindplay[postgresql,redis] @ git+file://localhost{quote(str(ROOT))}"


@pytest.fixture(params=[wheel, git_url])
def installed(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    venv.create("clean", with_pip=True, symlinks=True)
    programs = tmp_path / "clean" / "bin"
    subprocess.run([programs / "pip", "install", "--quiet", request.param(tmp_path)], check=True)
    server = Blindplay(tmp_path, DATABASE_URL="", REDIS_URL="")
    server.program = [programs / "blindplay"]
    with server:
        yield server


def test_a_turn_is_played_on_the_installed_server(installed):
    table = Table.on(installed)
    allies = table.pass_until("Soviet Union")
    cookie = {"Cookie": sit(installed, allies.post("invitations", device=True)["invitation"])}

    def fetch(path):
        status, content = installed.call("GET", path, headers=cookie)
        assert status == 200, path
        return content

    page = fetch(f"/games/{table.id}/allies/").decode()
    drawing = fetch(json.loads(re.search(r'<script id="config"[^>]*>(.*?)</script>', page)[1])["drawing"])
    assert drawing == json.loads((ROOT / "blindplay/scenarios/drawings/revised.json").read_bytes())
    wanted, fetched = set(re.findall(r'"(/static/[^"]+\.(?:js|css))"', page)), set()
    while wanted:
        fetched.add(path := wanted.pop())
        imports = re.findall(r'from ?"(\.[^"]+\.js)";', fetch(path).decode())
        wanted |= {urljoin(path, each) for each in imports} - fetched
    assert {"/static/blindplay/theme.css", "/static/blindplay/vendor/preact.js"} <= fetched

    with listen(installed, allies) as connection:
        start = hear(connection)
        assert allies.commit(buy(8))[0] == 200
        assert hear(connection, start)["revision"] > start["revision"]
    assert table.pass_until("Germany") is table.axis
    assert installed.errors.read_text() == ""
