"""A room joins by its code and keeps its board by the list of pieces, while a projector shows the public screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import DESKTOP, PHONE
from tests.web.table import Table, buy
from tests.web.test_desk import do, rewind

pytestmark = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])


@pytest.fixture
def table(server):
    game = server.new_game("blind.opening=off")
    table = Table(game["game"], game["tokens"], server.call)
    table.pass_until("Soviet Union")
    return table


def sit(visitors, link, device, then):
    """Goes straight on from the console, which is slow to load and not under test."""
    page = visitors.open(link, device)
    page.route("**/teams/console.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.get_by_role("button", name="Take this seat").click()
    page.wait_for_url("**/games/**")
    page.goto(page.url + then)
    return page


def saving(page):
    return page.expect_response(lambda response: response.request.method == "POST")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_room_joins_by_its_code_and_keeps_its_board_through_a_rewind(visitors, table, device):
    first = sit(visitors, table.allies.post("invitations")["link"], device, "seats/")
    first.get_by_role("button", name="Room sheet").click()
    page = sit(visitors, first.locator(".door code").inner_text(), device, "pieces/")
    status, add = page.get_by_role("status"), page.get_by_role("region", name="Add")
    expect(add.get_by_role("checkbox", name="India", exact=True)).to_have_accessible_description(
        "United Kingdom 3 infantry 1 AA gun"
    )
    assert fits(page)
    with saving(page):
        page.get_by_role("button", name="All done").click()
    expect(status).to_have_text("Your board is up to date.")
    page.reload()
    expect(status).to_have_text("Your board is up to date.")

    table.allies.commit(buy(3))
    expect(status).to_have_text("2 of 2 left")
    with saving(page):
        add.get_by_role("checkbox", name="Bought units").press("Space")
    expect(status).to_have_text("1 of 2 left")

    rewind(table, 1, "Purchase Units")
    expect(page.get_by_role("region", name="Remove")).to_contain_text("3 infantry")
    expect(status).to_have_text("1 of 1 left")
    page.get_by_label("Our board shows").select_option(label="the start of round 1, Soviet Union")
    expect(status).to_have_text("Your board is up to date.")


def test_the_public_screen_follows_the_game_until_its_link_is_withdrawn(visitors, table, device):
    seats = sit(visitors, table.axis.post("invitations")["link"], device, "seats/")
    seats.get_by_role("button", name="Make a link").click()
    screen = visitors.open(seats.get_by_label("Link", exact=True).input_value(), device)
    status, axis = screen.locator("header [role=status]"), screen.locator("section[aria-label=Axis]")
    expect(status).to_have_text("Round 1 Soviet Union")
    expect(axis).to_contain_text("6 of 9 victory cities")
    assert fits(screen)

    table.pass_until("Germany")
    deserted = {"set": "units", "zone": "India", "power": "United Kingdom", "type": "infantry", "count": 0}
    do(table, kind="correct", reason="Lost", changes=[deserted, {"set": "owner", "zone": "India", "power": "Japan"}])
    do(table, kind="pause")
    expect(status).to_have_text("Round 1 GermanyPlay is halted")
    expect(axis).to_contain_text("7 of 9 victory cities")
    expect(axis.get_by_role("row", name="Japan")).to_contain_text("33")

    do(table, kind="end", winners=["axis"], reason="It is late")
    table.allies.post("reveal/link")
    expect(status).to_contain_text("for the Axis: It is late")
    expect(screen.get_by_role("link", name="Watch the replay")).to_be_visible()

    visitors.foresee("404")
    seats.get_by_role("button", name="Withdraw the link").click()
    expect(screen.get_by_role("alert")).to_contain_text("withdrawn")
    expect(axis).to_have_count(0)
