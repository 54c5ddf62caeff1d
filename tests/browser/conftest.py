"""A real server and a real Chromium. Pages come over plain http from a host that is not localhost, as on a LAN."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visitors import HOST, Visitors
from tests.servers import Blindplay, free_port, missing

FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
]

expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
def browser():
    found = filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"]))
    program = next(found, None) or missing("Chromium is not installed (no chromium on the PATH)")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program, args=FLAGS) as browser:
        yield browser


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    port = free_port()
    server = Blindplay(tmp_path_factory.mktemp("browser"), BLINDPLAY_URL=f"http://{HOST}:{port}")
    server.port = port
    with server:
        yield server


@pytest.fixture
def visitors(browser, server):
    """Fails the test if any of its pages logged an error."""
    visitors = Visitors(browser, server)
    yield visitors
    assert visitors.leave() == []
