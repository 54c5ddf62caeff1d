import re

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
    return page.locator(".folders").get_by_role("button", name=name)


def pasted(page):
    """Plain http cannot read the clipboard either, so paste it into a box."""
    page.evaluate("document.body.prepend(document.createElement('textarea'))")
    box = page.locator("body > textarea")
    box.press("Control+V")
    text = box.input_value()
    box.evaluate("box => box.remove()")
    return text


def search_and_copy(page, letters):
    main, dialog = page.locator("main"), page.locator("dialog[open]")
    assert page.evaluate("navigator.clipboard") is None

    main.get_by_role("button", name="Copy turn").click()
    dialog.get_by_role("button", name="CSV").click()
    expect(dialog.get_by_role("textbox")).to_have_value(re.compile("^Number,"))
    with page.expect_download() as saved:
        dialog.get_by_role("button", name="Download").click()
    assert saved.value.suggested_filename.endswith("-reports-1-2.csv")
    assert b"Belorussia,spy plane,infantry,3,5," in saved.value.path().read_bytes()
    dialog.get_by_role("button", name="Close").click()

    main.get_by_role("searchbox").fill("BELO spy")
    expect(letters).to_have_count(1)
    letters.get_by_role("button", name="Copy").click()
    dialog.get_by_role("button", name="Forum BBCode").click()
    dialog.get_by_role("button", name="Copy").click()
    expect(dialog.get_by_role("status")).to_have_text("Copied.")
    dialog.get_by_role("button", name="Close").click()
    text = pasted(page)
    assert "[*]Good report on Belorussia: 3-5 infantry. (REPORT-1)" in text
    assert "West Russia" not in text
    main.get_by_role("searchbox").clear()


def look_up_the_rule(page, letters):
    dialog = page.locator("dialog[open]")
    letters.get_by_role("link", name="REPORT-1").click()
    expect(dialog).to_contain_text("1-2, 3-5, 6-9")
    dialog.get_by_role("link", name="REPORT-3").click()
    expect(dialog.get_by_role("heading")).to_have_text("REPORT-3 What reports count")
    with page.expect_popup() as opened:
        dialog.get_by_role("link", name="All the rules").click()
    rules = opened.value
    expect(rules.locator("#REPORT-3")).to_be_in_viewport()
    rules.get_by_role("searchbox").fill("Bombardment destroyers")
    expect(rules.locator(".rule h3 a")).to_have_text(["ED-AMPH-1"])
    expect(rules.get_by_role("rowheader")).to_have_text(["Combined bombardment"])
    rules.get_by_role("searchbox").fill("blitz")
    rules.locator("#CORE-MOVE-1").get_by_role("link", name="CORE-SEA-2").click()
    expect(rules.locator("#CORE-SEA-2")).to_be_in_viewport()
    rules.close()
    dialog.get_by_role("button", name="Close").click()


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_reports_arrive_are_filtered_copied_and_read_and_lead_to_rules_and_map(server, visitors, device):
    front = EasternFront(server)
    page = open_inbox(visitors, front, "allies", device)
    letters = page.locator("main").get_by_role("article")
    front.spy()
    expect(folder(page, "All")).to_have_text("All 2")
    search_and_copy(page, letters)

    folder(page, "Good").click()
    expect(letters).to_have_count(1)
    expect(letters.get_by_role("listitem")).to_have_text("3\N{EN DASH}5 infantry")
    look_up_the_rule(page, letters)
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

    letters.get_by_role("button", name="Show on the map").click()
    expect(page.locator('[data-zone="West Russia"]')).to_be_in_viewport()
    expect(letters).to_be_in_viewport()
    page.locator("aside > header").get_by_role("link", name="Open in the console").click()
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


def test_the_inbox_is_worked_through_by_keyboard_and_prints_on_white(server, visitors):
    front = EasternFront(server)
    page = open_inbox(visitors, front, "allies")
    letters = page.locator("main").get_by_role("article")
    front.spy()
    expect(letters).to_have_count(2)
    page.keyboard.type("jjr")
    expect(letters.last.get_by_role("button", name="Mark unread")).to_be_visible()
    page.keyboard.type("r")
    expect(folder(page, "All")).to_have_text("All 2")

    page.keyboard.type("kc")
    expect(page.locator("dialog textarea")).to_have_value(re.compile("West Russia"))
    page.keyboard.press("Escape")
    expect(letters.first).to_be_focused()

    page.keyboard.type("/")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_text("2 unread, 2 shown")).to_be_attached()
    page.keyboard.type("jr")
    expect(letters).to_have_count(1)
    expect(letters).to_be_focused()

    page.emulate_media(media="print")
    expect(letters).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(letters).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator("button:visible")).to_have_count(0)
