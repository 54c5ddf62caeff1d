"""A newcomer, alone, goes from the host link into a game against the computer."""

from playwright.sync_api import expect

from tests.browser.test_fit import BOTH_SIZES, check
from tests.browser.visitors import HOST, Player
from tests.web.table import Table
from tests.web.test_desk import do

SOVIET_TURN = ["Develop Weapons", "Purchase Units", "Spying Movement", "Combat Movement", "Non-Combat Movement"]
# The computer may be done before a test could look, so the page keeps all that its status has said.
WATCH = """window.said = [];
new MutationObserver(() => said.push(document.querySelector(".turn [role=status]")?.textContent))
    .observe(document.querySelector(".turn"), {subtree: true, childList: true, characterData: true})"""


@BOTH_SIZES
def test_a_newcomer_plays_a_turn_and_hears_what_the_computer_did(server, visitors, device):
    page = visitors.open(server.host_link.replace("127.0.0.1", HOST), device)
    expect(page.get_by_role("heading", name="Play against the computer")).to_be_visible()
    check(page)
    page.get_by_role("button", name="Play the Allies").click()
    allies = Player(page)
    allies.commit("Opening Round", *SOVIET_TURN, "Place New Units")
    expect(allies.turn).to_contain_text("round 1, United Kingdom")
    expect(allies.news).to_contain_text("Battles")
    allies.tab("Powers")
    expect(page.get_by_role("region", name="Axis")).to_contain_text("Played by the computer")


def test_a_team_lets_the_computer_play_watches_and_takes_it_back(server, visitors):
    game = server.new_game("blind.opening=off")
    table = Table(game["game"], game["tokens"], server.call)
    do(table, kind="pause")
    page = visitors.join(game, "allies")
    allies, axis = Player(page), Player(visitors.join(game, "axis"))
    page.get_by_role("link", name="Seats").click()
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Let it play").click()
    expect(page.get_by_role("button", name="Take it back")).to_be_visible()
    page.get_by_role("link", name="Back to the game").click()
    expect(allies.turn).to_contain_text("The computer plays your team.")

    expect(axis.turn).to_contain_text("waiting for the moderator")
    axis.page.evaluate(WATCH)
    do(table, kind="release")
    axis.asked("Develop Weapons")
    assert "The computer is thinking for the Allies" in axis.page.evaluate("said")

    allies.button("Take it back").click()
    expect(allies.turn).not_to_contain_text("computer")
    table.pass_until("United Kingdom", "Develop Weapons")
    allies.asked("Develop Weapons")
