"""Raids, damage, repair and placement."""

import pytest

from blindplay.engine import advice
from blindplay.engine.errors import Illegal
from blindplay.strategic.changes import Damage, Owner
from blindplay.strategic.corrections import Correct
from tests.kit import final, play, twins

RAID = """
    scenario anniversary-1941
    turn Germany, Combat Movement
    in Finland: 2 bombers, 1 aa gun
    in Karelia: 1 factory
"""
SOVIETS = """
    scenario anniversary-1941
    turn Soviet Union, Purchase Units
    in Russia: 1 factory
    in Caucasus: 1 factory
    in Karelia: 1 factory
"""


@pytest.mark.parametrize(("before", "dice", "after"), [(0, "1 2", 3), (1, "1 1", 3), (0, "6 6", 4), (4, "1 1", 4)])
def test_a_raid_damages_the_factory_up_to_twice_its_value_and_takes_no_money(before, dice, after):
    """ANN-SBR-1, ED-SBR-1 (ANN), CORE-SBR-1."""
    play(f"""{RAID}
        damage Karelia: {before}
        dice {dice}
        axis: raid 2 bombers: Finland > Karelia
        expect damage Karelia: {after}
        expect ipcs Soviet Union: 30
        expect allies told "now has {after} damage"
    """)


def test_a_rocket_damages_it_too_and_once_in_a_turn_with_two_combats():
    """ANN-SBR-1, ED-TECH-2 (ANN), ANN-CHINA-6."""
    play("""
        scenario anniversary-1941
        turn United States, Combat Movement
        technology US: rockets
        in United Kingdom: US 1 aa gun
        in Germany: 1 factory
        dice 5
        allies: rocket: United Kingdom > Germany
        skip to Non-Combat Movement
        expect damage Germany: 5
    """)


@pytest.mark.parametrize("dice", ["6 6 3 3", "1 1"])
def test_the_raider_sees_its_roll_and_not_the_damage(dice):
    """KNOW-2, CONTACT-5."""
    case = f"in Karelia: 1 aa gun\ndamage Karelia: {{0|3}}\ndice {dice}\naxis: raid 2 bombers: Finland > Karelia"
    twins("axis", RAID + case)


def test_a_heavy_bomber_raids_with_the_better_of_two_dice():
    """ED-TECH-5 (ANN)."""
    play(f"""{RAID}
        technology Germany: heavy bombers
        dice 1 3
        axis: raid 1 bomber: Finland > Karelia
        expect damage Karelia: 3
        expect allies told "Germany has heavy bombers"
    """)


def test_radar_hits_raiders_on_two_whichever_ally_has_it():
    """ANN-TECH-7, KNOW-2."""
    play(f"""{RAID}
        technology UK: radar
        in Karelia: 1 aa gun, UK 1 aa gun
        dice 2 3 1
        axis: raid 2 bombers: Finland > Karelia
        expect damage Karelia: 1
        expect axis told "United Kingdom has radar"
    """)


def test_radar_stays_secret_where_the_dice_are_hidden():
    """ANN-TECH-7, KNOW-7."""
    play(f"""{RAID}
        technology Soviet Union: radar
        in Baltic States: 1 aa gun
        dice 2
        axis: raid 1 bomber: Finland > Karelia > Baltic States
        expect axis told "shot down on its way"
        expect axis not told "radar"
    """)


def test_damage_survives_capture():
    """ANN-SBR-1."""
    play(f"""{RAID}
        in Finland: 1 infantry
        damage Karelia: 3
        axis: move 1 infantry: Finland > Karelia
        expect Karelia: Germany 1 infantry, 1 factory
        expect damage Karelia: 3
    """)


@pytest.mark.parametrize(("damage", "repaired", "room"), [(0, 0, 6), (4, 0, 2), (4, 3, 5), (9, 1, 0)])
def test_a_factory_places_its_value_less_its_damage_and_a_repair_counts_at_once(damage, repaired, room):
    """ED-PLACE-1 (ANN), ANN-SBR-1."""
    play(f"""{SOVIETS}
        damage Russia: {damage}
        allies: buy 7 infantry{f"; repair {repaired} Russia" * bool(repaired)}
        expect ipcs Soviet Union: {9 - repaired}
        skip to Place New Units
        refused ED-PLACE-1 allies: place {room + 1} infantry: Russia
        allies: {f"place {room} infantry: Russia" if room else "pass"}
        expect reserve: Soviet Union {7 - room} infantry
    """)


def test_a_repair_needs_own_damage_and_money():
    """ANN-SBR-1."""
    play(f"""{SOVIETS}
        in India: 1 factory
        damage India: 2
        damage Russia: 4
        refused ANN-SBR-1 allies: repair 1 India
        refused ANN-SBR-1 allies: repair 1 Caucasus
        refused ANN-SBR-1 allies: repair 3 Russia; repair 2 Russia
        refused CORE-BUY-1 allies: buy 9 infantry; repair 4 Russia
    """)


def test_the_enemy_sees_no_repair():
    """KNOW-2."""
    twins("axis", SOVIETS + "damage Russia: 4\nallies: {repair 4 Russia|pass}\nskip to Japan")


@pytest.mark.parametrize(("site", "room"), [("Russia", 8), ("Caucasus", 6), ("Karelia", 2), ("Poland", 5)])
def test_increased_production_adds_two_on_land_worth_three(site, room):
    """ANN-TECH-3, CASE-25."""
    play(f"""{SOVIETS}
        technology Soviet Union: increased production
        owner Poland: Soviet Union
        in Poland: 1 factory
        allies: buy 9 infantry
        skip to Place New Units
        refused ED-PLACE-1 allies: place {room + 1} infantry: {site}
        allies: place {room} infantry: {site}
    """)


@pytest.mark.parametrize(("orders", "bill"), [("repair 3 Russia", 2), ("repair 3 Russia; repair 3 Caucasus", 3)])
def test_increased_production_halves_the_whole_bill_rounded_up(orders, bill):
    """ANN-TECH-3."""
    play(f"""{SOVIETS}
        technology Soviet Union: increased production
        ipcs Soviet Union: 3
        damage Russia: 5
        damage Caucasus: 3
        refused CORE-BUY-1 allies: repair 4 Russia; repair 3 Caucasus
        allies: {orders}
        expect ipcs Soviet Union: {3 - bill}
        expect damage Russia: 2
    """)


def test_the_purchase_screen_offers_what_can_be_repaired():
    """ANN-SBR-1."""
    game = final(SOVIETS + "damage Russia: 5\nipcs Soviet Union: 4\nexpect allies asked")
    view = game.view("allies")
    [item] = [item for item in view.question.prompt.items if not item.type]
    assert (item.label, item.cost, item.most) == ("Repair Russia", 1, 4)
    assert advice.preview(game.rules, view, [item.order]).problem is None


def test_the_moderator_corrects_damage_and_only_its_owner_hears():
    """ANN-SBR-1, KNOW-2."""
    game = final(SOVIETS + "expect allies asked")
    [factory] = game.referee.at("Karelia S.S.R.")
    outcome = game.intervene(Correct((Damage(factory.id, 4),), "a raid was missed"))
    assert "has 4 damage" in outcome.notices["allies"][0].text
    assert outcome.notices["axis"] == []
    game.intervene(Correct((Owner("Karelia S.S.R.", "Germany"),), "and so was a capture"))
    [factory] = game.referee.at("Karelia S.S.R.")
    assert (factory.power, factory.damage) == ("Germany", 4)
    with pytest.raises(Illegal, match="4 damage at most"):
        game.intervene(Correct((Damage(factory.id, 5),), "too much"))


def test_ships_go_into_a_hostile_zone_with_fighters_aboard_and_guns_stack():
    """ED-PLACE-2 (ANN), ED-PLACE-3 (ANN), ED-PLACE-4 (ANN), ED-AA-3 (ANN)."""
    play("""
        scenario anniversary-1941
        rules fog=off
        turn Germany, Non-Combat Movement
        in Germany: 1 factory, 1 aa gun, 1 fighter
        in sz5: UK 1 battleship
        in reserve: Germany 1 carrier, 1 fighter, 1 aa gun, 1 tank
        axis: move 1 fighter: Germany > sz5
        axis: place 1 carrier, 1 fighter: sz5; place 1 aa gun: Germany
        expect sz5: UK 1 battleship, Germany 1 carrier [2 fighters]
        expect Germany: 1 factory, 2 aa guns
        expect reserve: Germany 1 tank
    """)
