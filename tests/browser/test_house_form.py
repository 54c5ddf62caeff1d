"""Choosing house rules on the new-game page."""

from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.visitors import DESKTOP, PHONE


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_preset_sets_the_switches_and_a_clash_is_named(server, visitors, device):
    page = visitors.open(server.host_link, device)
    page.wait_for_url(lambda url: "/host/" not in url)
    page.goto(urljoin(page.url, "/new/?scenario=classic"))
    preset, shared_seas = page.get_by_role("radio", name="Contested seas"), page.get_by_label("Shared seas")
    preset.check()
    page.get_by_text("Single house rules").click()
    expect(shared_seas).to_be_checked()
    expect(page.get_by_label("Pillboxes", exact=True)).not_to_be_checked()
    assert serious_faults(page) == []

    shared_seas.uncheck()
    expect(preset).not_to_be_checked()
    visitors.foresee("status of 400")
    page.get_by_role("button", name="Create game").click()
    expect(page.get_by_role("alert")).to_contain_text("Interception (nav.interception) needs Shared seas")
    expect(page.get_by_label("Breaking off")).to_be_checked()

    shared_seas.check()
    expect(preset).to_be_checked()
    page.get_by_role("button", name="Create game").click()
    expect(page.get_by_label("Invitation link")).to_have_count(3)
