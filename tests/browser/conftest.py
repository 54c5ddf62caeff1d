"""A real server and a real Chromium for the whole package."""

import pytest
from playwright.sync_api import expect

from tests.browser.launch import chromium, lan_server
from tests.browser.visitors import Visitors

expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    with lan_server(tmp_path_factory.mktemp("browser")) as server:
        yield server


@pytest.fixture
def visitors(browser, server):
    """Fails the test if any of its pages logged an error."""
    visitors = Visitors(browser, server)
    yield visitors
    assert visitors.leave() == []
