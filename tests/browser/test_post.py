"""Chat, deadlines, alerts and substitutes."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import DESKTOP, PHONE, Player, Visitors
from tests.servers import Blindplay, free_port
from tests.web import stand_ins
from tests.web.table import Table

on_each_device = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])

NOTIFICATIONS = """
window.shown = [];
document.hasFocus = () => false;
window.Notification = class {
  static permission = "granted";
  constructor(title, { body }) { shown.push(`${title}: ${body}`); }
  close() {}
};
"""


def new_table(server, **how):
    game = server.new_game(**how)
    return game, Table(game["game"], game["tokens"], server.call)


def open_tab(page, name):
    Player(page).panel.get_by_role("navigation", name="Panels").get_by_role("button", name=name).click()


@on_each_device
def test_a_team_and_the_moderator_talk_and_the_moderator_sets_a_deadline(server, visitors, device):
    game, table = new_table(server)
    console = visitors.join(game, "axis", device | {"timezone_id": "Asia/Kolkata", "locale": "en-GB"})
    open_tab(console, "Chat")
    chat = console.locator(".chat")
    chat.get_by_label("To your team only").fill("half a plan")
    chat.get_by_role("button", name="Moderator").click()
    chat.get_by_label("To the moderator and your team").press_sequentially("<b>a</b> query\n")
    expect(chat.get_by_role("log")).to_contain_text("<b>a</b> query")
    chat.get_by_role("button", name="Team").click()
    expect(chat.get_by_role("textbox")).to_have_value("half a plan")

    dashboard = visitors.join(game, "moderator", device)
    dashboard.locator(".topbar").get_by_role("button", name="Chat 1").click()
    desk = dashboard.locator(".chat")
    expect(desk).to_contain_text("Choose whom to write to")
    expect(desk.get_by_role("textbox")).to_have_count(0)
    desk.get_by_role("button", name="Axis 1").click()
    desk.get_by_label("To the Axis only").fill("An answer")
    desk.get_by_role("button", name="Send").click()
    chat.get_by_role("button", name="Moderator 1").click()
    expect(chat.get_by_role("log")).to_contain_text("An answer")
    expect(chat.locator(".badge")).to_have_count(0)
    dashboard.locator(".topbar").get_by_role("button", name="Chat", exact=True).click()

    controls = dashboard.locator(".deadline")
    controls.get_by_role("button", name="Change the deadline").click()
    controls.get_by_label("Time for a turn").select_option("2 days a turn")
    controls.get_by_role("button", name="Set").click()
    expect(console.locator(".deadline")).to_contain_text("2 d left")
    due = datetime.fromisoformat(table.axis.get("clock")["due"]).astimezone(ZoneInfo("Asia/Kolkata"))
    local = re.compile(f"Due {due:%a},? 0?{due.hour}:{due:%M}")
    expect(console.locator(".deadline")).to_contain_text(local)
    assert dashboard.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]

    console.goto(re.sub("/games/.*", "/", console.url))
    expect(console.get_by_role("link", name="Your turn")).to_contain_text(local)
    controls.get_by_role("button", name="Pause").click()
    expect(controls).to_contain_text("Clock paused · 2 d left")


@on_each_device
def test_a_sealed_game_agrees_on_a_deadline_and_a_player_hands_over(server, visitors, device):
    game, table = new_table(server, sealed=True)
    page = visitors.join(game, "axis", device)
    table.allies.post("clock", hours=24)
    deadline = page.locator(".deadline")
    deadline.get_by_role("button", name="Proposal").click()
    expect(deadline).to_contain_text("The Allies propose 1 day a turn.")
    deadline.get_by_role("button", name="Agree").click()
    deadline.get_by_role("button", name="Close").click()
    expect(deadline).to_contain_text("1 d left")
    open_tab(page, "Game")
    expect(page.locator(".alerts")).to_contain_text("Notifications need HTTPS")

    page.goto(page.url + "seats/")
    page.locator(".person", has_text="(you)").get_by_role("button", name="Replace").click()
    newcomer = visitors.open(page.get_by_label("Invitation link").input_value(), device)
    expect(newcomer.get_by_text("You take over from Axis 2")).to_be_visible()
    newcomer.get_by_role("button", name="Take this seat").click()
    Player(newcomer).asked("Opening Round")


def test_a_player_is_told_of_their_turn_by_browser_mail_and_webhook(browser, tmp_path):
    with stand_ins.running(stand_ins.Hook) as hook, stand_ins.running(stand_ins.Smtp) as smtp:
        port, origin = free_port(), f"http://127.0.0.1:{hook.port}"
        variables = {"BLINDPLAY_SMTP": f"smtp://127.0.0.1:{smtp.port}", "BLINDPLAY_WEBHOOKS": origin}
        server = Blindplay(tmp_path, BLINDPLAY_URL=f"http://127.0.0.1:{port}", **variables)  # a secure context
        server.port, visitors = port, Visitors(browser, server)
        with server:
            game, table = new_table(server)
            table.axis.pass_()
            page = visitors.join(game, "allies")
            table.pass_until("Germany")
            page.add_init_script(NOTIFICATIONS)
            page.reload()
            open_tab(page, "Game")
            alerts = page.locator(".alerts")
            alerts.get_by_role("textbox", name="Webhook").press_sequentially(f"{origin}/a\n")
            alerts.get_by_role("textbox", name="E-mail").press_sequentially("kim@example.test\n")
            inbox = visitors.open(stand_ins.choices_link(smtp.wait()[1]), PHONE)
            inbox.get_by_role("button", name="Send me alerts").click()
            expect(alerts.get_by_role("status")).to_have_text([re.compile("^On")] * 2)
            hook.wait()

            table.pass_until("United Kingdom")
            assert b"Your turn" in hook.wait()[2]
            assert b"Subject: Your turn" in smtp.wait()[1]
            Player(page).asked("Purchase Units")
            expect(page).to_have_title(re.compile("Your turn"))
            assert page.evaluate("shown") == ["Your turn: Revised: round 1, United Kingdom"]
            assert visitors.leave() == []
