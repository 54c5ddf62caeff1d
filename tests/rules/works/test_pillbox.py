"""Pillboxes, and what all the works share in being bought and placed."""

import pytest

from tests.kit import final, play, twins
from tests.rules.works.fronts import ANNIVERSARY, CLASSIC, REVISED, fog_or_not, last_account, on_every_front, shown

RULE = "fw.pillbox"
DUG_IN = [("fw.pillbox", "pillbox", "FW-PIL-1"), ("fw.fortress", "fortress", "FW-FOR-1")]
DUG_IN += [("fw.land_mines", "land mine", "FW-LMN-1")]

CASE_3 = """
    in HOME: 3 tank
    in Karelia: 2 infantry, 1 pillbox
    dice 1 2 3  4 5
    axis: move 3 tank: HOME > Karelia
    axis: retreat: HOME
    expect Karelia: 1 infantry, 1 pillbox
    expect damage Karelia: 2 pillbox
"""


@on_every_front
@fog_or_not
def test_a_pillbox_takes_two_hits_and_is_repaired_for_two(front, fog):
    """FW-PIL-1, FW-PIL-2, worked case 3."""
    repair = """
        skip to Soviet Union, Purchase Units
        refused FW-PIL-2 allies: repair works 3 Karelia
        refused FW-PIL-2 allies: repair works 1 Russia
        allies: repair works 2 Karelia
        expect damage Karelia: 0 pillbox
        expect ipcs Soviet Union: 8
    """
    play(front.case(f"{RULE}, {fog}", "ipcs Soviet Union: 10\n" + CASE_3 + repair))


def test_a_battle_shows_the_pillbox_and_its_damage():
    """FW-FOG-3."""
    case = REVISED.case(RULE, CASE_3.replace("dice 1 2 3", "damage Karelia: 1 pillbox\ndice 1 2 6"))
    account = last_account(case, "axis")
    assert shown(account["defender"]["began"]) == [("infantry", 2, 0), ("pillbox", 1, 1)]
    assert shown(account["defender"]["left"]) == [("infantry", 1, 0), ("pillbox", 1, 2)]
    assert shown(account["volleys"][0]["losses"]) == [("infantry", 1, 0), ("pillbox", 0, 1)]
    play(case + "expect axis sees Karelia: exact 1 infantry, 1 pillbox")


def test_increased_production_halves_the_turns_bill():
    """FW-PIL-4."""
    lines = """
        in Germany: 1 pillbox
        in Poland: 1 pillbox
        damage Germany: 2 pillbox
        damage Poland: 1 pillbox
        ipcs Germany: 2
        technology Germany: increased production
        axis: repair works 1 Germany; repair works 1 Poland; repair works 1 Germany
        expect ipcs Germany: 0
        expect damage Germany: 0 pillbox
    """
    play(ANNIVERSARY.case(RULE, lines, "Germany, Purchase Units"))


@on_every_front
def test_it_is_destroyed_on_capture(front):
    """FW-PIL-3."""
    lines = """
        in HOME: 3 tank
        in Karelia: 1 infantry, 1 pillbox
        dice 1 1 1  6
        axis: move 3 tank: HOME > Karelia
        expect Karelia: Germany 3 tank
        expect allies told "The pillbox in Karelia S.S.R. was destroyed"
        expect axis told "the Allies lost 1 infantry."
    """
    play(front.case(RULE, lines))


def test_raids_and_rockets_cannot_be_aimed_at_it():
    """FW-PIL-4."""
    lines = """
        in HOME: 1 bomber, 1 aa gun
        in Karelia: 1 pillbox
        technology Germany: rockets
        refused CORE-SBR-1 axis: raid 1 bomber: HOME > Karelia (facility=pillbox)
        refused CORE-SBR-1 axis: rocket: HOME > Karelia (facility=pillbox)
        axis: raid 1 bomber: HOME > Karelia
        expect axis told "found no factory"
        expect damage Karelia: 0 pillbox
    """
    play(REVISED.case(RULE, lines))


def test_it_covers_allies_against_bombardment():
    """FW-PIL-6."""
    lines = """
        in HOME: 1 infantry
        in SEA_ZONE: Germany 1 transport, 1 battleship
        in Karelia: 1 pillbox, UK 1 infantry
        dice 1  1  1
        axis: load 1 infantry: HOME > SEA_ZONE; unload 1 infantry: SEA_ZONE > Karelia
        expect Karelia: 1 pillbox, UK 1 infantry
        expect damage Karelia: 2 pillbox
    """
    play(REVISED.case(RULE, lines))


def test_it_absorbs_picked_hits():
    """FW-PIL-6, NAV-TGT-1."""
    lines = """
        in HOME: 3 fighter
        in Karelia: 1 pillbox, 1 infantry, 1 tank
        dice 1 1 1  6 6
        axis: move 3 fighter: HOME > Karelia
        expect damage Karelia: 2 pillbox
        axis: pick (type=tank)
        expect Karelia: 1 pillbox, 1 infantry, Germany 3 fighter
    """
    play(CLASSIC.case(f"{RULE}, nav.targets", lines))


def test_it_shelters_no_planes_without_a_garrison():
    """FW-PIL-6."""
    lines = """
        in HOME: 1 tank
        in Karelia: 1 pillbox, 1 fighter
        dice 1 6
        axis: move 1 tank: HOME > Karelia
        expect owner Karelia: Germany
    """
    play(REVISED.case(RULE, lines))


@on_every_front
@pytest.mark.parametrize(("rule", "piece"), [(RULE, "pillbox"), ("fw.shore_battery", "shore battery")])
@pytest.mark.parametrize("move", ["HOME > Karelia", "HOME > Karelia > BEYOND"])
def test_alone_it_stops_nobody_and_is_never_seen(front, rule, piece, move):
    """FW-PIL-6, FW-BAT-4, FW-FOG-9."""
    lines = f"""
        in HOME: 1 tank
        in Karelia: 1 {piece}
        axis: move 1 tank: {move}
        expect owner Karelia: Germany
        expect {move.split("> ")[-1]}: Germany 1 tank
    """
    play(front.case(f"{rule}, fog=off", lines))
    twins("axis", front.case(rule, lines.replace(f"in Karelia: 1 {piece}", f"{{in Karelia: 1 {piece}|}}")))


@pytest.mark.parametrize(("rule", "piece", "limit"), DUG_IN)
def test_works_go_on_any_land_held_all_turn_one_to_a_territory(rule, piece, limit):
    """FW-GEN-1, FW-GEN-2, FW-PIL-1, FW-FOR-1, FW-LMN-1. In Classic, other units that are not placed are lost."""
    lines = f"""
        in reserve: Germany 3 {piece}
        in HOME: 1 tank
        in West Europe: Japan 1 {piece}
        axis: move 1 tank: HOME > Karelia
        skip to Place New Units
        refused CORE-PLACE-1 axis: place 1 {piece}: Karelia
        refused CORE-PLACE-1 axis: place 1 {piece}: Manchuria
        refused {limit} axis: place 1 {piece}: West Europe
        refused {limit} axis: place 2 {piece}: HOME
        axis: place 1 {piece}: HOME; place 1 {piece}: Finland
        expect HOME: 1 {piece}
        expect reserve: Germany 1 {piece}
    """
    play(CLASSIC.case(rule, lines))


@pytest.mark.parametrize(("piece", "cost"), [("pillbox", 5), ("fortress", 12), ("shore battery", 8), ("land mine", 10)])
def test_prices(piece, cost):
    """FW-PIL-1, FW-FOR-1, FW-BAT-1, FW-LMN-1."""
    lines = f"ipcs Germany: 20\naxis: buy 1 {piece}\nexpect ipcs Germany: {20 - cost}"
    play(REVISED.case("fw.pillbox, fw.fortress, fw.shore_battery, fw.land_mines", lines, "Germany, Purchase Units"))


@pytest.mark.parametrize(("rule", "piece", "limit"), DUG_IN)
def test_they_never_move(rule, piece, limit):
    lines = f"""
        in HOME: 1 {piece}
        in SEA_ZONE: Germany 1 transport
        refused CORE-MOVE-5 axis: move 1 {piece}: HOME > Germany
        refused CORE-MOVE-5 axis: load 1 {piece}: HOME > SEA_ZONE
    """
    play(REVISED.case(rule, lines, "Germany, Non-Combat Movement"))


def test_works_go_back_to_an_ally_with_its_land():
    """CORE-CAP-2: or nobody could repair them."""
    lines = """
        owner Russia: Germany
        owner Karelia, Archangel: UK
        in Karelia: UK 1 pillbox
        in Archangel: UK 1 tank
        allies: move 1 tank: Archangel > Russia
        expect Karelia: Soviet Union 1 pillbox
    """
    play(REVISED.case(RULE, lines, "UK, Combat Movement"))


WORKS = "fw.pillbox, fw.fortress, fw.shore_battery, fw.land_mines"


@pytest.mark.parametrize(
    ("mission", "report"),
    [
        ("fly 1 spy plane: HOME > Karelia > HOME", "good 1-2 fortresses, 1-2 shore batteries"),
        ("look 1 infantry: HOME > Karelia", "unreliable 1-3 fortresses, 1-3 shore batteries"),
    ],
)
@pytest.mark.parametrize("listed", ["visible", "all"])
def test_reports_list_works_but_neither_damage_nor_mines(mission, report, listed):
    """FW-FOG-2."""
    lines = f"""
        in HOME: 1 spy plane, 1 infantry
        in Karelia: 1 fortress, 1 shore battery{{, 1 land mine|}}
        damage Karelia: {{3|0}} fortress
        dice then 6
        axis: {mission}
        expect axis sees Karelia: {report}
    """
    twins("axis", REVISED.case(f"{WORKS}, blind.good_reports={listed}", lines, "Germany, Spying Movement"))


def test_a_spy_on_the_ground_finds_mines():
    """FW-FOG-2."""
    lines = """
        in HOME: 1 spy
        in Karelia: 1 pillbox, 1 land mine
        dice 6
        axis: spy: HOME > Karelia > HOME
        expect axis sees Karelia: good 1-2 pillboxes, 1-2 land mines
    """
    play(REVISED.case(WORKS, lines, "Germany, Spying Movement"))


def test_building_and_repair_are_secret():
    """FW-FOG-1."""
    lines = """
        in HOME: 1 pillbox
        damage HOME: 2 pillbox
        ipcs Germany: 30
        axis: {repair works 2 HOME; upgrade 1 HOME; buy 1 land mine|pass}
        skip to Place New Units
        axis: {place 1 land mine: HOME|pass}
    """
    twins("allies", REVISED.case(WORKS, lines, "Germany, Purchase Units"))


def test_the_purchase_screen_offers_repairs_and_upgrades():
    lines = "in HOME: 1 pillbox\nin Norway: 1 fortress\ndamage Norway: 4 fortress\nipcs Germany: 3\naxis: losses"
    prompt = final(REVISED.case(WORKS, lines, "Germany, Purchase Units")).view("axis").question.prompt
    assert [(item.label, item.most) for item in prompt.items[:2]] == [
        ("Repair the fortress in Norway", 3),
        ("Upgrade the pillbox in Eastern Europe", 0),
    ]
