"""People at their browsers. They act only by clicking, and see only what is on the screen."""

import re
from contextlib import contextmanager
from urllib.parse import urljoin

from playwright.sync_api import expect

HOST = "table.test"
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}


class Visitors:
    """Gives each visitor a session of their own."""

    def __init__(self, browser, server):
        self.browser = browser
        self.server = server
        self.sessions = []
        self.errors = []
        self.foreseen = []

    def join(self, game, seat, device=DESKTOP, *, fixed_dice=True, guided=False):
        if fixed_dice and seat != "moderator":  # adding nothing leaves the dice to the seed that the test chose
            nothing = {"orders": [{"kind": "stir", "text": ""}]}
            self.server.call("POST", f"/api/v1/games/{game['game']}/orders", game["tokens"][seat], nothing)
        address = f"/api/v1/games/{game['game']}/invitations"
        _, invitation = self.server.call("POST", address, game["tokens"][seat], {"seat": seat})
        return self.follow(invitation["link"], device, guided=guided)

    def follow(self, invitation, device=DESKTOP, *, guided=False):
        page = self.open(invitation, device)
        if not guided:
            page.context.add_cookies([{"name": "guide-all", "value": "read", "url": urljoin(invitation, "/")}])
        page.get_by_role("button", name="Take this seat").click()
        page.wait_for_url("**/games/**")
        return page

    def open(self, url, device=DESKTOP):
        session = self.browser.new_context(reduced_motion="reduce", **device)
        self.sessions.append(session)
        session.on("weberror", lambda failure: self.errors.append(failure.error.stack or failure.error.message))
        session.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        page = session.new_page()
        page.goto(url)
        return page

    def foresee(self, pattern):
        """Chromium logs every failed request, also one that a test provokes."""
        self.foreseen.append(pattern)

    def leave(self):
        """Closes the sessions, and gives the errors that they logged."""
        for session in self.sessions:
            session.close()
        return [error for error in self.errors if not any(re.search(pattern, error) for pattern in self.foreseen)]


class Player:
    """Somebody at a team's console."""

    def __init__(self, page):
        self.page = page
        self.panel = page.locator(".side")  # a search by role is slow if it has to go through the map
        self.turn, self.question, self.zone, self.draft, self.battle = (
            self.panel.get_by_role("region", name=name, exact=True)
            for name in ("Turn", "Question", "Zone", "Draft", "Battle")
        )
        self.news = self.panel.get_by_role("region", name="News")
        self.entries = self.draft.get_by_role("listitem")
        self.alert = page.get_by_role("alert")

    def button(self, name):
        return self.panel.get_by_role("button", name=name, exact=True)

    def marker(self, zone):
        return self.page.locator(f'button[data-zone="{zone}"]')

    def click(self, zone, **how):
        self.marker(zone).click(**how)

    def look(self, zone):
        """Selects a zone with nothing in hand, and gives its panel."""
        self.page.keyboard.press("Escape")
        self.page.keyboard.press("Escape")
        self.page.get_by_label("Go to zone").select_option(zone)
        self.page.get_by_label("Go to zone").blur()
        expect(self.zone.get_by_role("heading", level=2)).to_have_text(zone)
        return self.zone

    def more(self, name, count=1):
        for _ in range(count):
            self.panel.get_by_role("button", name=f"One {name} more").first.click()

    def select(self, zone, units):
        self.look(zone)
        for name, count in units.items():
            self.more(name, count)

    def order(self, source, units, target, offer=None):
        """`units` are counts by type. With no `source` they are taken from those waiting to be placed."""
        before = self.entries.count()
        if source:
            self.select(source, units)
        else:
            self.look(target)
            for name, count in units.items():
                self.more(name, count)
        self.click(target)
        if offer:
            self.page.get_by_role("group", name="Offers").get_by_role("button", name=offer).click()
        expect(self.entries).to_have_count(before + 1)

    def asked(self, title):
        expect(self.question.get_by_role("heading")).to_have_text(title)

    def answer(self, name):
        """Clicks a final button, and waits until its question has gone."""
        with self._answering():
            self.page.locator(".answer").get_by_role("button", name=name).click()

    def press(self, key, then=None):
        """Answers with a key."""
        with self._answering():
            expect(self.page.locator(f'[aria-keyshortcuts="{key}" i]')).to_be_enabled()
            self.page.keyboard.press(key)
        if then:
            self.asked(then)

    def tab_to(self, name):
        for _ in range(30):
            self.page.keyboard.press("Tab")
            if self.button(name).evaluate("button => button === document.activeElement"):
                return
        raise AssertionError(f"Thirty presses of Tab did not reach {name}.")

    @contextmanager
    def _answering(self):
        number = self.question.get_attribute("data-number")
        yield
        expect(self.page.locator(f'[data-number="{number}"]')).to_have_count(0)

    def commit(self, *titles):
        for title in titles:
            self.asked(title)
            self.answer("Commit")

    def tab(self, name):
        self.page.get_by_role("navigation", name="Panels").get_by_role("button", name=name).click()
