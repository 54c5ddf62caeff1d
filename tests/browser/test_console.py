"""The console among teammates, on a phone, and over a bad connection."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import HOST, PHONE, Player


def test_teammates_share_a_draft_split_the_powers_and_can_be_revoked(server, visitors):
    game = server.new_game(rules="blind.opening=off")
    captain = Player(visitors.join(game, "allies"))
    captain.commit("Develop Weapons", "Purchase Units", "Spying Movement")
    captain.order("Archangel", {"infantry": 2}, "West Russia")

    seats = captain.page
    seats.get_by_role("link", name="Seats").click()
    invite = seats.locator("form", has=seats.get_by_role("button", name="Invite"))
    invite.get_by_label("Soviet Union").uncheck()
    invite.get_by_role("button", name="Invite").click()
    mate = Player(visitors.follow(seats.locator(".invitation input[readonly]").input_value()))
    seats.get_by_role("link", name="Back to the game").click()

    expect(captain.entries).to_contain_text(["2 infantry"])
    captain.marker("Caucasus").locator("[data-stack*=tank]").click()
    expect(captain.marker("Ukraine S.S.R.")).to_have_attribute("tabindex", "0")  # lit, and so a stop for the Tab key
    expect(captain.marker("Germany")).to_have_attribute("tabindex", "-1")
    captain.click("Ukraine S.S.R.")
    expect(mate.entries).to_contain_text(["2 infantry", "1 tank"])
    expect(mate.question).to_contain_text("A teammate decides for Soviet Union.")
    expect(mate.page.get_by_role("button", name=re.compile("Commit|Undo"))).to_have_count(0)

    captain.entries.first.get_by_role("button", name="Undo").click()
    expect(mate.entries).to_have_text([re.compile("1 tank")])
    expect(mate.look("Archangel")).to_contain_text("3 infantry")
    expect(captain.entries).to_have_count(1)
    captain.page.keyboard.press("Control+z")
    expect(mate.entries).to_have_count(0)

    visitors.foresee("status of 404")
    seats.on("dialog", lambda dialog: dialog.accept())
    seats.get_by_role("link", name="Seats").click()
    seats.get_by_role("button", name="Revoke").last.click()
    expect(mate.alert).to_contain_text("no longer holds the seat")
    expect(mate.marker("Russia")).to_have_count(0)


@pytest.mark.parametrize("brought", [True, False])
def test_a_console_fetches_only_what_its_socket_does_not_bring(server, visitors, brought):
    def strip(socket):
        def without_fresh(message):
            socket.send(json.dumps({name: value for name, value in json.loads(message).items() if name != "fresh"}))

        socket.connect_to_server().on_message(without_fresh)

    game = server.new_game(rules="blind.opening=off")
    captain, mate = Player(visitors.join(game, "allies")), Player(visitors.join(game, "allies"))
    if not brought:
        mate.page.route_web_socket(re.compile("/ws/"), strip)
        mate.page.reload()
    captain.commit("Develop Weapons", "Purchase Units")
    mate.asked("Spying Movement")
    fetched = set()
    mate.page.on("request", lambda request: fetched.add(request.url.rpartition("/")[2]))
    captain.commit("Spying Movement")
    captain.order("Archangel", {"infantry": 2}, "West Russia")
    mate.asked("Combat Movement")
    expect(mate.entries).to_contain_text(["2 infantry"])
    assert fetched & {"view", "draft"} == (set() if brought else {"view", "draft"})


def test_on_a_phone_a_route_is_steered_a_standing_order_given_and_the_game_resigned(server, visitors):
    axis = Player(visitors.join(server.new_game(), "axis", PHONE, fixed_dice=False))
    axis.select("Germany", {"fighter": 1})
    axis.button("Steer").tap()
    axis.click("Southern Europe")
    expect(axis.page.get_by_role("group", name="Route")).to_contain_text("Germany → Southern Europe")
    axis.click("Balkans")
    axis.button("Move to Balkans").tap()
    expect(axis.entries).to_contain_text(["Germany → Southern Europe → Balkans"])
    expect(axis.button("Commit 1 order")).to_be_in_viewport(ratio=1)

    carrier = axis.look("Sea Zone 37").get_by_role("listitem").filter(has_text="1 carrier").first
    expect(carrier.get_by_role("listitem")).to_contain_text(["2 fighters"])

    axis.tab("Standing")
    subs = axis.page.get_by_role("region", name="Subs", exact=True)
    subs.get_by_role("button", name="New order").tap()
    subs.get_by_role("combobox", name="Where").select_option("Sea Zone 8")
    subs.get_by_role("combobox", name="Do", exact=True).select_option(label="Follow")
    for step in ("+ transport", "+ carrier", "Raise carrier", "Save"):
        subs.get_by_role("button", name=step).tap()
    expect(subs.get_by_role("definition")).to_contain_text(["Sea Zone 8", "Follow", "carrier, transport"])
    subs.get_by_role("button", name="Withdraw").tap()
    expect(subs.get_by_role("definition")).to_have_count(0)

    axis.tab("Game")
    for step in ("Resign…", "Play on"):
        axis.button(step).tap()
    expect(axis.page).to_have_title(re.compile("Your turn"))
    axis.tab("Orders")
    axis.commit("Opening Round")
    axis.tab("Game")
    added = re.search(r"[0-9a-f]{32}", axis.page.get_by_text("Your team added").inner_text())[0]
    for step in ("Resign…", "Resign"):
        axis.button(step).tap()
    expect(axis.turn).to_contain_text("Defeat")
    expect(axis.turn).to_contain_text("The Axis resigned.")
    with axis.page.expect_download() as download:
        axis.button("Download the whole game").tap()
    assert f"Added by 'axis': '{added}'" in server.run("game", "verify", str(download.value.path())).stdout


def test_a_commit_survives_a_restart_and_is_sent_again_with_its_key(server, visitors):
    visitors.foresee("ERR_CONNECTION_(REFUSED|RESET)|ERR_EMPTY_RESPONSE")
    allies = Player(visitors.join(server.new_game(rules="blind.opening=off"), "allies"))
    keys = []
    allies.page.on("request", lambda sent: sent.url.endswith("/orders") and keys.append(sent.post_data_json["key"]))
    allies.asked("Develop Weapons")
    allies.button("Commit no orders").dblclick(delay=100)
    allies.asked("Purchase Units")
    allies.more("tank", 2)
    expect(allies.page.get_by_text("14 of 24 left")).to_be_visible()

    server.stop()
    try:
        expect(allies.page.get_by_text("Connection lost")).to_be_visible()
        allies.button("Commit 1 order").click()
        expect(allies.page.get_by_text("It is safe to try again.")).to_be_visible()
    finally:
        server.start()
    expect(allies.page.get_by_text("Connection lost")).to_have_count(0)
    allies.commit("Purchase Units")

    expect(allies.turn).to_contain_text("14 IPCs")
    research, lost, repeated = keys
    assert lost == repeated != research


def test_the_host_creates_a_game_and_sits_down(server, visitors):
    page = visitors.open(server.host_link.replace("127.0.0.1", HOST))
    page.get_by_role("link", name="New game").first.click()
    page.get_by_role("button", name="Create game").click()
    page.locator("[data-seat=axis]").get_by_text("Sit here").click()
    page.get_by_role("button", name="Take this seat").click()
    Player(page).asked("Opening Round")
    expect(page.get_by_role("heading", level=1)).to_have_text("Axis")
