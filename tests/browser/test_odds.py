"""The odds of a drafted attack, of holding a territory, and of fighting on."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.eastern_front import EasternFront
from tests.browser.visitors import DESKTOP, PHONE, Player


def figures(panel, label):
    return panel.get_by_role("row", name=label).get_by_role("cell")


def draft(front, target, *stacks):
    """Each stack is a zone, a type and a count."""
    moves = [{"kind": "move", "units": front.units(zone, kind)[:n], "path": [zone, target]} for zone, kind, n in stacks]
    old = front.call("GET", "draft")
    front.call("PUT", "draft", {"question": old["question"], "revision": old["revision"], "entries": [moves]})


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_an_attack_is_weighed_from_a_report_and_fought_until_a_halt(server, visitors, device):
    front = EasternFront(server)
    front.spy()  # Belorussia has 3 infantry, which a Good report gives as 3-5
    allies = Player(visitors.join(front.game, "allies", device))
    draft(front, "Belorussia", ("Karelia S.S.R.", "infantry", 1))
    attacks = allies.panel.get_by_role("region", name="Odds of your attacks")
    expect(attacks).to_contain_text(re.compile(r"Belorussia.*we take it.*<1%"))

    allies.look("Belorussia")
    allies.tab("Odds")
    odds = allies.panel.get_by_role("region", name="Odds", exact=True)
    theirs = odds.get_by_role("group", name="Theirs")
    expect(theirs).to_contain_text(re.compile("Good report.*infantry.*3\N{EN DASH}5"))
    expect(odds.get_by_role("columnheader")).to_contain_text(["Worst case", "Best case"])
    for _ in range(3):  # to the band's low end, and on down to 1
        theirs.get_by_role("button", name="One infantry fewer").click()
    expect(figures(odds, "We take it")).to_have_text(["25%"])
    odds.get_by_role("button", name="Reset").click()
    expect(theirs).to_contain_text("3\N{EN DASH}5")

    allies.tab("Orders")
    allies.look("Caucasus")
    allies.tab("Odds")
    expect(odds.get_by_role("button", name="We defend")).to_have_attribute("aria-pressed", "true")
    expect(theirs).to_contain_text("Ukraine S.S.R.")
    expect(odds).to_contain_text("An Unreliable report may lack a whole type of unit")
    expect(figures(odds, "We hold it").first).to_contain_text("%")

    allies.tab("Orders")
    allies.entries.get_by_role("button", name="Undo").click()
    expect(attacks).to_have_count(0)
    draft(front, "West Russia", ("Russia", "infantry", 3), ("Russia", "artillery", 1), ("Archangel", "infantry", 3))
    expect(attacks).to_contain_text("West Russia")
    allies.commit("Combat Movement")
    allies.answer("Take these losses")
    allies.asked("Fight On?")
    expect(attacks).to_contain_text(re.compile(r"West Russia.*\d%"))
    allies.answer("Fight until 1 land unit is left")
    expect(allies.panel).to_contain_text(re.compile("Round [3-9]|Battle in West Russia"))
