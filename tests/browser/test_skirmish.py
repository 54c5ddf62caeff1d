"""A skirmish in the browser: the Axis at a desk, and the Allies on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.skirmishers import Commander
from tests.browser.test_fit import BOTH_SIZES, check
from tests.browser.visitors import HOST, PHONE
from tests.web.routes import CARDS
from tests.web.skirmishes import DONE, WOODS_TEXT, army, attack, deploy, move
from tests.web.table import Table


@pytest.fixture
def game(server, tmp_path):
    (file := tmp_path / "woods.txt").write_text(WOODS_TEXT)
    return server.new_game(scenario=file)


def build_from_files(axis, visitors):
    visitors.foresee("status of 400")
    axis.upload("Upload cards", CARDS.replace(b"1943", b"1066"))
    expect(axis.problems).to_contain_text(["mine.csv was not taken", "year"])
    axis.upload(
        "Upload an army", "Count;Name\r\n1;panther\r\n1;Officer\r\n1;Truck\r\n1;Rifles\r\n6;Mines".encode("utf-16")
    )
    expect(axis.problems).to_contain_text(["no card 'panther'", "Obstacles cost 12"])
    expect(axis.button("Commit the army")).to_be_disabled()
    check(axis.page)
    axis.upload("Upload cards", CARDS)
    expect(axis.problems).to_have_count(1)
    for _ in range(5):
        axis.button("One Mines fewer").click()
    axis.page.get_by_role("region", name="Cards").get_by_role("button", name="One Wire more").click()
    expect(axis.panel).to_contain_text("45.5 of 100 points")
    with axis.page.expect_download() as download:
        axis.button("Download the army").click()
    assert "Panther,1" in download.value.path().read_text(encoding="utf-8-sig")
    axis.answer("Commit the army")


def build_from_cards(allies):
    allies.upload("Upload an army", b"name,count\n" + b"Rifles,many\n" * 20)
    expect(allies.problems).to_have_count(21)
    expect(allies.button("Commit the army")).to_be_in_viewport(ratio=1)
    allies.button("Dug in").click()
    expect(allies.panel).to_contain_text("100 of 100 points")
    allies.button("Clear").click()
    allies.button("Bring back the earlier army").click()
    expect(allies.panel).to_contain_text("100 of 100 points")
    allies.button("Clear").click()
    for card in ("Heavy tank", "Rifles", "Plane"):
        allies.page.get_by_label("Search the cards").fill(card)
        allies.page.get_by_role("region", name="Cards").get_by_role("button", name=f"One {card} more", exact=True).tap()
    expect(allies.panel).to_contain_text("62 of 100 points")
    check(allies.page)
    allies.answer("Commit the army")


def go_first(first, second):
    """Whoever wins the initiative."""
    for side in (first, second):
        expect(side.turn).to_contain_text("Initiative")
    winner = first if first.question.count() else second
    winner.answer("first" if winner is first else "second")


def test_two_armies_are_built_and_deployed_and_play_two_turns(game, visitors):
    axis, allies = Commander(visitors.join(game, "axis")), Commander(visitors.join(game, "allies", PHONE))
    build_from_files(axis, visitors)
    build_from_cards(allies)

    axis.place("Mines", "E1")
    axis.place("Wire", "E4", "Between E4 and E3")
    axis.place("Panther", "E2")
    axis.hit(axis.page.locator('[data-facing="NE"]'))
    expect(axis.entries.last).to_contain_text("Panther in E2, facing NE")
    axis.place("Truck", "B3")
    axis.place("Rifles", "B3", "Aboard the Truck")
    axis.place("Officer", "D4")
    axis.answer("Commit")
    allies.place("Heavy tank", "I2")
    allies.button("Face NW").tap()
    allies.place("Rifles", "H4")
    expect(allies.entries).to_contain_text(["facing NW", "Rifles in H4"])
    check(allies.page)
    allies.answer("Commit")

    # The Truck, its passenger and the mines are not to be seen.
    expect(allies.page.locator('.chit[data-seat="axis"]')).to_have_count(2)
    expect(allies.page.locator(".obstacle")).to_have_count(1)
    go_first(axis, allies)
    axis.asked("Movement")
    axis.take("D4")
    axis.page.mouse.move(*axis.middle(axis.dot("C4")))
    expect(axis.page.locator(".hex-arrow.proposed")).to_have_count(1)
    axis.send("C4")
    axis.press("C", then="Movement")
    expect(allies.page.locator(".chit.stale")).to_have_text("T1")
    axis.page.mouse.move(*axis.middle(axis.counter("B3").locator(".plate")))
    axis.page.mouse.down()
    axis.page.mouse.move(*axis.middle(axis.counter("C4")), steps=3)
    axis.page.mouse.move(*axis.middle(axis.dot("A2")), steps=3)
    axis.page.mouse.up()
    axis.offers.get_by_role("button", name="Move to A2 and unload").click()
    axis.answer("Carry out and end")

    allies.asked("Movement")
    allies.take("H4")
    allies.send("G4")
    allies.answer("Carry out and end")
    axis.asked("Flight")
    axis.press("N")
    allies.place("Plane", "K5")
    allies.answer("Commit")

    # 13 dice score 7 or more exactly half the time.
    axis.asked("Assault")
    axis.take("E2")
    shot = axis.unit.get_by_role("button", name="Attack Heavy tank in I2")
    expect(shot).to_contain_text("Range 4 (medium) · 13 dice at 4+ · defence 7")
    expect(shot.locator(".chance")).to_contain_text("50%")
    check(axis.page)
    shot.click()
    axis.press("Control+Enter")
    expect(allies.news).to_contain_text("Attack by enemy Panther in E2 on your Heavy tank in I2")
    expect(allies.news.locator(".die")).to_have_count(13)
    allies.asked("Assault")
    check(allies.page)
    for side, phase in ((allies, "Assault"), (axis, "Airstrike"), (allies, "Airstrike")):
        side.asked(phase)
        side.answer("End the phase")

    # The Axis play the second turn by keyboard.
    go_first(axis, allies)
    axis.asked("Movement")
    axis.take("E2")
    for key in ("M", "ArrowDown", "Enter"):
        axis.page.keyboard.press(key)
    expect(axis.entries).to_contain_text(["Panther in E2 moves to E3, facing S"])
    axis.page.keyboard.press("[")
    expect(axis.entries).to_contain_text(["facing SE"])
    axis.press("Control+Enter")
    allies.asked("Movement")
    allies.take("G4")
    allies.unit.get_by_label("Fire", exact=True).select_option("Hold fire")
    expect(allies.button("Do as the others")).to_be_visible()
    allies.answer("End the phase")
    axis.asked("Flight")
    axis.press("N")
    allies.place("Plane", "F3")
    allies.answer("Commit")
    axis.asked("Assault")
    axis.page.keyboard.press("U")
    expect(axis.unit.get_by_role("button", name="Attack").first).to_be_visible()
    axis.page.keyboard.press("1")
    expect(axis.entries).to_contain_text(["attacks"])
    axis.press("Control+Enter")
    allies.asked("Assault")
    allies.answer("End the phase")
    axis.asked("Airstrike")
    axis.press("N")
    allies.asked("Airstrike")
    allies.take("F3")
    allies.hit(allies.counter("E3").locator(".plate"))
    expect(allies.entries).to_contain_text(["Plane in F3 attacks Panther in E3"])
    allies.answer("Carry out and end")
    for side in (axis, allies):
        expect(side.turn).to_contain_text("turn 3")

    axis.page.keyboard.press("L")
    axis.page.mouse.move(*axis.middle(axis.counter("C4")))
    expect(axis.page.locator(".sight text").first).to_be_visible()
    axis.page.keyboard.press("H")
    axis.page.get_by_role("button", name="A turn earlier").click()
    expect(axis.page.get_by_role("region", name="The past")).to_contain_text("turn 2")
    expect(axis.counter("E2")).to_have_count(1)


def line_up(server, game, phase):
    """By the API, until the Axis are asked about this phase."""
    table = Table(game["game"], game["tokens"], server.call)
    places = {table.axis: {"Tank": "E3", "Officer": "D4"}, table.allies: {"Rifles": "G3"}}
    for side, own in places.items():
        side.commit(army(own))
    ids = {unit["card"]: id for side in places for id, unit in side.get("view")["position"]["units"].items()}
    for side, own in places.items():
        side.commit(*deploy(ids, own))
    while (table.axis.question or {}).get("prompt", {}).get("title") != phase:
        table.asked().pass_()
    return table, ids


def fight(server, game):
    """By the API: an Axis Officer slips into the woods, and a Tank fires."""
    table, ids = line_up(server, game, "Assault")
    assert table.axis.commit(move(ids["Officer"], "C4"), attack(ids["Tank"], "G3/1"), DONE)[0] == 200
    return table


@BOTH_SIZES
def test_the_other_screens_show_it_with_no_serious_fault(server, game, visitors, device):
    table = fight(server, game)
    page = visitors.join(game, "allies", device, fixed_dice=False)
    console = page.url
    Commander(page).tab("Forces")
    expect(page.get_by_role("region", name="The enemy")).to_contain_text("last seen in turn 1")
    check(page)
    page.goto(console + "inbox/")
    page.get_by_role("button", name="Attacks").click()
    expect(page.locator(".letter .die")).to_have_count(7)
    check(page)
    page.goto(console + "rules/")
    expect(page.locator("#MIN-LOS-1")).to_be_visible()
    check(page)
    page.goto(console + "seats/")
    page.locator("[value=open-screen]").click()
    page.goto(page.locator("input[value*='/screen/#']").input_value())
    expect(page.locator(".headline")).to_contain_text("Assault: Allies")
    expect(page.locator(".ground")).to_be_visible()
    expect(page.locator(".chit")).to_have_count(0)
    check(page)

    desk = visitors.join(game, "moderator", device)
    desk.get_by_role("button", name="Allies", exact=True).click()
    desk.get_by_role("switch", name="Mistakes").click()
    expect(desk.locator(".mistake.unknown, .mistake.phantom")).to_have_count(2)
    desk.get_by_role("region", name="True board").locator('[data-hex="E3"] .plate').click()
    expect(desk.get_by_role("region", name="Hex")).to_contain_text("In sight of the Allies")
    check(desk)
    desk.get_by_role("button", name="Correct").click()
    desk.get_by_role("group", name="Tank").get_by_label("Hex").select_option("A1")
    desk.get_by_label("Reason").fill("Misplaced")
    check(desk)
    desk.get_by_role("button", name="Make the correction").click()
    expect(desk.get_by_role("region", name="True board").locator('[data-hex="A1"]')).to_have_count(1)

    table.allies.post("orders", orders=[{"kind": "resign"}])
    desk.get_by_role("link", name="Watch the replay").click()
    expect(desk.get_by_role("region", name="The truth").locator(".chit")).to_have_count(3)
    check(desk)
    saved = desk.evaluate("async () => (await fetch(location.pathname + 'file')).text()")
    (file := server.errors.with_name("skirmish.html")).write_text(saved, encoding="utf-8")
    desk.goto(file.as_uri())
    expect(desk.get_by_role("region", name="The truth").locator(".chit")).to_have_count(3)
    expect(desk.get_by_role("region", name="The truth").locator(".hex-arrow.attack")).to_have_count(1)


def test_a_host_draws_a_map_from_a_file_and_plays_on_it(server, visitors):
    page = visitors.open(server.host_link.replace("127.0.0.1", HOST), PHONE)
    page.wait_for_url(lambda url: "/host/" not in url)
    page.goto(f"http://{HOST}:{server.port}/new/")
    page.get_by_role("link", name="Crossroads").click()
    page.get_by_text("Edit this map").click()
    page.get_by_label("A map file").set_input_files(
        {"name": "m.txt", "mimeType": "text/plain", "buffer": WOODS_TEXT.encode()}
    )
    expect(page.locator("figcaption")).to_contain_text("Behind the woods")
    expect(page.locator(".forest .pattern")).to_have_count(10)
    check(page)
    page.get_by_label("Name", exact=True).press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Behind the woods")


@BOTH_SIZES
def test_a_route_is_chosen_hex_by_hex_and_nothing_loses_it(server, game, visitors, device):
    line_up(server, game, "Movement")
    axis = Commander(visitors.join(game, "axis", device, fixed_dice=False))
    axis.take("E3")
    axis.unit.get_by_label("Halt on sighting").uncheck()
    axis.page.keyboard.press("V")
    for hex in ("E2", "F1", "G1"):
        axis.hit(axis.dot(hex))
        expect(axis.button(f"End the route at {hex}")).to_be_visible()
    expect(axis.dot("E4")).to_have_count(0)
    expect(axis.button("End the phase")).to_have_count(0)
    axis.hit(axis.counter("D4").locator(".plate"))
    expect(axis.page.locator(".cue")).to_contain_text("cannot reach D4 by way of E2, F1, G1")
    check(axis.page)
    axis.button("Undo").click()
    axis.button("End the route at F1").click()
    expect(axis.entries).to_contain_text(["Tank in E3 moves to F1"])


@BOTH_SIZES
def test_real_dice_are_typed_and_a_rewind_takes_their_attack_back(server, game, visitors, device):
    table, ids = line_up(server, game, "Assault")
    desk = visitors.join(game, "moderator", device)
    desk.get_by_role("switch", name="Real dice").click()
    expect(desk.get_by_role("switch", name="Real dice")).to_be_checked()
    table.axis.commit(attack(ids["Tank"], "G3/1"))
    desk.get_by_label("Dice", exact=True).fill("6666611")
    expect(desk.locator(".lot .die").last).to_be_in_viewport(ratio=1)
    desk.get_by_role("button", name="Send the dice").click()
    axis = Commander(visitors.join(game, "axis", device, fixed_dice=False))
    expect(axis.news).to_contain_text("2 hits")
    expect(axis.news).to_contain_text("It will be destroyed.")
    expect(axis.page.locator(".hex-arrow.fired")).to_have_count(1)

    desk.get_by_role("button", name="Rewind", exact=True).click()
    desk.get_by_label("Go back to the start of").select_option("turn 1: Assault (Axis)")
    desk.get_by_label("Reason").fill("A cocked die")
    desk.get_by_role("button", name="Rewind the game").click()
    desk.get_by_role("button", name="Go on").click()
    axis.asked("Assault")
    expect(axis.news.get_by_role("listitem")).to_have_count(1)
    expect(axis.page.locator(".hex-arrow.fired")).to_have_count(0)
