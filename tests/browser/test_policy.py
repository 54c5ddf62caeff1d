"""The content security policy. Every other test here runs under it too, and fails on any breach that Chromium logs."""

import json

import pytest
from playwright.sync_api import Error, expect

NAME = '"></title></script><img src=x id=injected>'


@pytest.mark.smoke
def test_every_screen_shows_a_typed_name_as_text_and_can_run_no_other_code(server, visitors):
    game = json.loads(server.run("newgame", "--json", "--name", NAME).stdout)
    page = visitors.open(server.host_link.replace(server.url, server.environment["BLINDPLAY_URL"]))
    expect(page.get_by_text(NAME)).to_be_visible()
    for seat in ("axis", "moderator"):
        _, invitation = server.call("POST", f"/api/v1/games/{game['game']}/invitations", game["tokens"][seat], {})
        page.goto(invitation["link"])
        expect(page.get_by_text(NAME)).to_be_visible()
        page.get_by_label("Your name").fill(NAME)
        page.get_by_role("button", name="Take this seat").click()
        page.wait_for_url("**/games/**")
    lobby = page.url.removesuffix("moderator/")
    for screen in ("axis/", "axis/inbox/", "moderator/", "axis/seats/", ""):
        page.goto(lobby + screen)
        expect(page.locator("body")).to_contain_text(NAME)
        assert NAME in page.title()
        expect(page.locator("#injected")).to_have_count(0)
    assert visitors.errors == []

    visitors.foresee("TrustedHTML|Content Security Policy")
    with pytest.raises(Error, match="TrustedHTML"):
        page.evaluate("document.body.innerHTML = '<b></b>'")
    # Another origin, though the same server.
    with pytest.raises(Error, match="Failed to fetch"):
        page.evaluate("url => fetch(url, {mode: 'no-cors'})", server.url + "/healthz")
