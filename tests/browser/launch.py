"""Chromium and a server for it. Pages come over plain http from a host that is not localhost, as on a LAN."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.browser.visitors import HOST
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


@contextmanager
def chromium():
    found = filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"]))
    program = next(found, None) or missing("Chromium is not installed (no chromium on the PATH)")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program, args=FLAGS) as browser:
        yield browser


def lan_server(folder):
    port = free_port()
    server = Blindplay(folder, BLINDPLAY_URL=f"http://{HOST}:{port}")
    server.port = port
    return server
