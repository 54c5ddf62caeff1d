import pytest
from playwright.sync_api import expect

from tests.browser.eastern_front import EasternFront
from tests.browser.visitors import DESKTOP, PHONE


def open_inbox(visitors, front, team, device=DESKTOP):
    page = visitors.join(front.game, team, device)
    page.get_by_role("link", name="Inbox").click()
    expect(page.get_by_text("No reports yet")).to_be_visible()
    return page


def folder(page, name):
    return page.get_by_role("navigation", name="Kinds of report").get_by_role("button", name=name)


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_reports_arrive_are_filtered_and_read_and_lead_to_the_map(server, visitors, device):
    front = EasternFront(server)
    page = open_inbox(visitors, front, "allies", device)
    letters = page.get_by_role("article")
    front.spy()
    expect(folder(page, "All")).to_have_text("All 2")

    folder(page, "Good").click()
    expect(letters).to_have_count(1)
    expect(letters.get_by_role("listitem")).to_have_text("3\N{EN DASH}5 infantry")
    letters.get_by_role("button", name="Mark read").click()
    expect(folder(page, "Good")).to_have_text("Good")
    expect(folder(page, "Unreliable")).to_have_text("Unreliable 1")

    folder(page, "All").click()
    page.get_by_label("Zone", exact=True).select_option("West Russia")
    expect(letters).to_have_count(1)
    page.get_by_label("Round").select_option("Opening")
    expect(page.get_by_text("No report matches")).to_be_visible()
    page.get_by_label("Round").select_option("Round 1")
    page.reload()
    expect(letters).to_contain_text("Unreliable report")

    letters.get_by_role("link", name="Show on the map").click()
    expect(page.get_by_role("heading", name="West Russia")).to_be_visible()
    expect(page.locator('[data-zone="West Russia"]')).to_be_in_viewport()


def test_the_enemy_hears_of_the_battle_and_not_of_the_spying(server, visitors):
    front = EasternFront(server)
    page = open_inbox(visitors, front, "axis")
    front.spy()
    front.attack()
    letter = page.get_by_role("article")
    expect(letter).to_have_attribute("data-kind", "battle")
    expect(letter.locator(".die").last).to_be_visible()
    page.get_by_role("button", name="Mark all read").click()
    expect(folder(page, "All")).to_have_text("All")
