"""Every page at both sizes, under axe-core; the weight of a first load; and a network that comes and goes."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.eastern_front import EasternFront
from tests.browser.visitors import DESKTOP, HOST, PHONE, Player

BOTH_SIZES = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])


def check(page, within=None):
    assert serious_faults(page, within) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


@BOTH_SIZES
def test_no_page_has_a_serious_fault_or_is_wider_than_the_screen(server, visitors, device):
    front = EasternFront(server)
    front.spy()
    front.attack()
    page = visitors.join(front.game, "allies", device, guided=True)
    allies, console = Player(page), page.url
    allies.order("Russia", {"tank": 1}, "Archangel")
    check(page)
    for tab in ("Odds", "Powers", "Standing", "Chat", "Game"):
        allies.tab(tab)
        check(page, ".side")
    page.get_by_role("button", name="Help").click()
    check(page, "dialog[open]")

    home, lobby = console.partition("games/")[0], console.removesuffix("allies/")
    page.goto(server.host_link.replace("127.0.0.1", HOST))
    page.wait_for_url(home)
    check(page)
    visitors.foresee("status of 404")
    invitation = front.call("POST", "invitations", {})["link"]
    pages = [f"{console}{name}/" for name in ("inbox", "rules", "pieces", "slips", "doors", "seats")]
    for address in [*pages, home + "new/", lobby, invitation, home + "mail/", home + "x"]:
        page.goto(address, wait_until="networkidle")
        check(page)
    dashboard = visitors.join(front.game, "moderator", device)
    expect(dashboard.get_by_role("region", name="Log")).to_contain_text("Belorussia")
    check(dashboard)

    page.goto(console + "seats/")
    page.locator("[value=open-screen]").click()
    page.goto(page.locator("input[value*='/screen/#']").input_value(), wait_until="load")
    expect(page.locator(".world-map")).to_be_visible()
    check(page)
    front.call("POST", "orders", {"orders": [{"kind": "resign"}]})
    page.goto(console)
    page.get_by_role("link", name="See what really happened").click()
    expect(page.locator(".reveal .world-map").first).to_be_visible()
    check(page)


def test_a_first_load_of_the_console_is_under_300_kb(server, visitors):
    page = visitors.join(server.new_game(), "axis")
    page.wait_for_load_state("networkidle")  # or what is still on its way would reach the cache once that is cleared
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload(wait_until="networkidle")
    Player(page).asked("Opening Round")
    sizes = dict(page.evaluate("performance.getEntries().map(entry => [entry.name, entry.transferSize ?? 0])"))
    sent = page.evaluate("performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)")
    print(f"{sent:,} bytes")
    assert min(size for name, size in sizes.items() if name.endswith("revised.json")) > 10_000, "the cache was used"
    assert sent < 300_000


@BOTH_SIZES
def test_a_lost_connection_is_shown_and_heals_with_the_draft_intact(server, visitors, device):
    visitors.foresee("ERR_INTERNET_DISCONNECTED")
    game = server.new_game()
    axis = Player(visitors.join(game, "axis", device))
    axis.order("Germany", {"tank": 1}, "Southern Europe")
    axis.page.context.set_offline(True)
    expect(axis.page.get_by_text("Connection lost")).to_be_visible()
    expect(axis.entries).to_have_count(1)

    mate = Player(visitors.join(game, "axis", fixed_dice=False))
    mate.order("Germany", {"infantry": 1}, "Balkans")
    axis.page.context.set_offline(False)
    expect(axis.entries).to_contain_text(["1 tank", "1 infantry"])
    expect(axis.page.get_by_text("Connection lost")).to_have_count(0)
    axis.commit("Opening Round")
