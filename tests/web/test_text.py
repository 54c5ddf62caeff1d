"""Text that users type stays text."""

from html.parser import HTMLParser

import pytest

from moderator import seating
from moderator.models import Game
from tests.web.routes import PROBES, Aim, Visitor
from tests.web.table import Browser

ATTEMPTS = ["</script></title><x-typed>", "\"'><x-typed x-typed='", '" x-typed="', "x\r\nX-Typed: 1\r\n\r\n<x-typed>"]


class Markup(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.names = set()
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.names |= {tag, *(name for name, _ in attributes)}


@pytest.mark.parametrize("text", ATTEMPTS)
def test_typed_text_becomes_no_markup_and_reaches_no_header(db, text):
    """As the name of the game and of each player, and in the fields that errors quote."""
    browser = Browser().become_host()
    lobby = browser.post("/new/", {"name": text}).url
    for link in browser.invitations(lobby):
        assert browser.join(link, text).status_code == 302
    game = Game.objects.get()
    spare, invitation = seating.accept(seating.invite(game, "axis"), text), seating.invite(game, "axis")
    aim, visitor = Aim(game.id, "axis", spare.id, seating.token_of(invitation)), Visitor(browser.cookies)

    responses = [
        probe.send(visitor, aim, {"X-Seat": seat})
        for probe in PROBES
        for seat in ("axis", "moderator")
        if probe.method == "GET" or probe.route == "/join/preview"
    ]
    quoting = [
        browser.post("/new/", {"name": text, "referee": text}),
        browser.post(lobby, {"role": text}),
        browser.post(lobby + "axis/seats/", {"action": "invite", "target": "axis", "powers": text}),
    ]
    assert all("x-typed" in response.text.lower() for response in [*quoting, browser.get(lobby + "axis/")])
    for response in [*responses, *quoting]:
        assert "x-typed" not in str(response.headers).lower()
        if "html" in response["Content-Type"]:
            assert "x-typed" not in Markup(response.text).names
        elif "x-typed" in response.text.lower():
            assert response["Content-Type"] == "application/json"
