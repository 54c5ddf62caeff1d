"""Real servers for tests, each on a free loopback port with data of its own."""

import hashlib
import http.client
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

ROOT = Path(__file__).parent.parent
MANAGE = [sys.executable, str(ROOT / "manage.py")]
OUR_VARIABLES = (
    *("DJANGO_SETTINGS_MODULE", "DATABASE_URL", "REDIS_URL", "BLINDPLAY_URL", "BLINDPLAY_OPEN"),
    *("BLINDPLAY_SMTP", "BLINDPLAY_MAIL_FROM", "BLINDPLAY_WEBHOOKS"),
)


def missing(reason):
    """Skip for want of a program. Under BLINDPLAY_NO_SKIPS=1, conftest.py makes any skip a failure."""
    pytest.skip(reason)


class Blindplay:
    """`manage.py serve` in a process of its own. Two with one folder share their data."""

    program = MANAGE

    def __init__(self, folder, *arguments, **variables):
        inherited = {name: value for name, value in os.environ.items() if name not in OUR_VARIABLES}
        self.environment = {**inherited, "BLINDPLAY_DATA": str(Path(folder, "data")), **variables}
        if "DATABASE_URL" not in variables and (url := os.environ.get("BLINDPLAY_TEST_POSTGRESQL")):
            self.environment["DATABASE_URL"] = _database_for(folder, url)
        self.environment.setdefault("REDIS_URL", os.environ.get("BLINDPLAY_TEST_REDIS", ""))
        self.arguments = arguments
        self.errors = Path(folder, "server.log")
        self.port = 0

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *failure):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        """A second start takes the port of the first."""
        self.port = self.port or free_port()
        with self.errors.open("a") as errors:
            command = [*self.program, "serve", "--port", str(self.port), *self.arguments]
            self.process = subprocess.Popen(
                command, env=self.environment, stdout=subprocess.PIPE, stderr=errors, text=True
            )
        self.greeting = ""
        for line in self.process.stdout:
            self.greeting += line
            if line.startswith("Stop with"):
                return
        self.stop()
        raise AssertionError(f"The server did not start:\n{self.errors.read_text()}")

    def stop(self):
        """With no warning, as a power cut would."""
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    @property
    def host_link(self):
        return self.url + re.search(r"/host/#\S+", self.greeting)[0]

    def run(self, *arguments):
        command = [*self.program, *arguments]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, timeout=120)

    def new_game(self, rules="", seed="test", scenario="revised", sealed=False):
        arguments = ["--scenario", str(scenario), "--rules", rules, "--seed", seed, *(["--sealed"] if sealed else [])]
        return json.loads(self._output("newgame", "--json", *arguments))

    def invitation(self, game, seat):
        game = game["game"] if isinstance(game, dict) else game
        return self.url + re.search(r"/join/#\S+", self._output("invite", game, seat))[0]

    def call(self, method, path, token=None, body=None, headers=None):
        """The status, and the answer's JSON if it is JSON."""
        sent = {"Content-Type": "application/json", **({"Authorization": f"Bearer {token}"} if token else {})}
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request(
                method, path, json.dumps(body) if isinstance(body, dict) else body, sent | (headers or {})
            )
            response = connection.getresponse()
            content = response.read()
        finally:
            connection.close()
        return response.status, json.loads(content) if "json" in response.getheader("Content-Type", "") else content

    def _output(self, *arguments):
        done = self.run(*arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def redis(folder, port=None):
    """Yields its URL, and its process."""
    program = shutil.which("redis-server") or missing("Redis is not installed (no redis-server on the PATH)")
    port = port or free_port()
    command = [program, "--bind", "127.0.0.1", "--port", str(port), "--save", "", "--dir", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            wait_for(port, process)
            yield f"redis://127.0.0.1:{port}/0", process
        finally:
            process.kill()


@contextmanager
def postgresql():
    """Yields its URL."""
    on_path = shutil.which("initdb")
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), *([Path(on_path).resolve()] if on_path else [])]
    programs = found[-1].parent if found else missing("PostgreSQL is not installed (no initdb)")
    user = "nobody" if os.geteuid() == 0 else None  # it will not run as root
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [programs / program, "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--no-sync", "--auth=trust", "--username=blindplay", "--encoding=UTF8", "--locale=C")
        run("pg_ctl", "start", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -k {folder} -F")
        try:
            yield f"postgresql://blindplay@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "stop", "-m", "immediate")


def _database_for(folder, url):
    name = "data_" + hashlib.sha256(str(folder).encode()).hexdigest()[:16]
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("SELECT pg_advisory_lock(1)")  # servers may start together
        if not connection.execute("SELECT 1 FROM pg_database WHERE datname = %s", [name]).fetchone():
            connection.execute(f"CREATE DATABASE {name}")
    return f"{url.rpartition('/')[0]}/{name}"


def wait_for(port, process):
    for _ in range(600):
        assert process.poll() is None, "The server stopped."
        try:
            return socket.create_connection(("127.0.0.1", port)).close()
        except ConnectionError:
            time.sleep(0.05)
    raise AssertionError("The server did not start.")
