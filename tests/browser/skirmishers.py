"""Somebody at a hex console."""

from playwright.sync_api import expect

from tests.browser.visitors import Player


class Commander(Player):
    def __init__(self, page):
        super().__init__(page)
        self.touch = page.evaluate("matchMedia('(pointer: coarse)').matches")
        self.unit = self.panel.get_by_role("region", name="Unit", exact=True)
        self.problems = self.panel.get_by_role("list", name="Problems").get_by_role("listitem")
        self.offers = page.get_by_role("group", name="Offers")

    def counter(self, hex):
        return self.page.locator(f'.piece[data-hex="{hex}"]')

    def dot(self, hex):
        return self.page.locator(f'[data-reach="{hex}"]')

    def middle(self, thing):
        """Of something on the map, once the camera has come to rest."""
        thing.wait_for()
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        box = thing.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def hit(self, thing):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*self.middle(thing))

    def place(self, card, hex, offer=None):
        self.panel.get_by_role("group", name="To place").get_by_role("button", name=card).click()
        expect(self.unit).to_contain_text(card)
        self.send(hex, offer)

    def take(self, hex):
        self.hit(self.counter(hex).last.locator(".plate"))
        expect(self.unit).to_contain_text(hex)

    def send(self, hex, offer=None):
        before = self.entries.count()
        self.hit(self.dot(hex))
        if offer:
            self.offers.get_by_role("button", name=offer).click()
        expect(self.entries).to_have_count(before + 1)

    def upload(self, label, content):
        self.page.get_by_label(label).set_input_files({"name": "mine.csv", "mimeType": "text/csv", "buffer": content})
