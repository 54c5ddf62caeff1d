"""Shared seas: NAV-SEA-1 to 3, and what they change under fog."""

import pytest

from blindplay.engine import advice
from tests.kit import final, play, twins

SHARED = "rules nav.shared_seas\n"
EDITIONS = [
    ("revised", "sz5", "sz6", "sz7"),
    ("anniversary-1941", "sz5", "sz6", "sz7"),
    ("classic", "Baltic Sea", "North Sea", "West Spain Sea"),
]
FOGS = ["on", "off"]


def offers(game, team, zone, via=()):
    view = game.view(team)
    units = [unit.id for unit in view.position.units.values() if unit.zone == zone and not unit.aboard]
    return [offer.label for offer in advice.hints(game.rules, view, [], units, list(via)).offers]


@pytest.mark.parametrize("fog", FOGS)
@pytest.mark.parametrize(("scenario", "a", "b", "c"), EDITIONS)
def test_a_fleet_sails_through_another_or_stops_beside_it(scenario, a, b, c, fog):
    """NAV-SEA-2"""
    play(f"""
        scenario {scenario}
        rules nav.shared_seas, fog={fog}
        turn Germany, Non-Combat Movement
        in {a}: Germany 1 battleship, 1 transport
        in {b}: UK 1 battleship
        axis: move 1 battleship: {a} > {b} > {c}; move 1 transport: {a} > {b}
        expect {c}: Germany 1 battleship
        expect {b}: Germany 1 transport, UK 1 battleship
    """)


def test_in_open_play_a_sub_passes_a_destroyer():
    """NAV-SEA-2"""
    play("""
        rules nav.shared_seas, fog=off
        turn Germany, Non-Combat Movement
        in sz5: Germany 1 sub
        in sz6: UK 1 destroyer
        axis: move 1 sub: sz5 > sz6 > sz7
        expect sz7: Germany 1 sub
    """)


@pytest.mark.parametrize("fog", FOGS)
@pytest.mark.parametrize(("scenario", "a", "b", "c"), EDITIONS)
def test_nobody_ever_has_to_attack_or_leave(scenario, a, b, c, fog):
    """NAV-SEA-1, NAV-FOG-4"""
    verdict = play(f"""
        scenario {scenario}
        rules nav.shared_seas, fog={fog}
        turn Germany, Combat Movement
        in {b}: Germany 1 battleship, UK 1 battleship
        skip to United States
        skip to Germany, Non-Combat Movement
        expect {b}: Germany 1 battleship, UK 1 battleship
    """)
    assert "attack or leave" not in verdict.text()
    assert "Sea battle" not in verdict.text()


@pytest.mark.parametrize(("scenario", "a", "b", "c"), EDITIONS)
def test_a_combat_move_attacks_only_where_it_is_ordered_to(scenario, a, b, c):
    """NAV-SEA-1, NAV-SEA-2"""
    play(f"""
        scenario {scenario}
        {SHARED}
        turn Germany, Combat Movement
        in {a}: Germany 2 battleships
        in {b}: UK 1 battleship
        in {c}: UK 1 carrier
        dice 1 6
        axis: move 1 battleship: {a} > {b}; move 1 battleship: {a} > {b} > {c}; attack 1 battleship: {c}
        expect {b}: Germany 1 battleship, UK 1 battleship
        expect {c}: Germany 1 battleship
    """)


def test_planes_bring_on_a_battle_and_every_ship_there_takes_part():
    """NAV-SEA-1, NAV-SEA-3"""
    play(f"""{SHARED}
        turn Germany, Combat Movement
        in Norway: 1 fighter
        in sz6: Germany 1 destroyer, UK 1 destroyer, United States 1 transport
        dice 1 1 6 6
        axis: move 1 fighter: Norway > sz6
        expect sz6: Germany 1 destroyer, 1 fighter
    """)


@pytest.mark.parametrize("fog", FOGS)
def test_a_landing_needs_no_cleared_zone_and_is_bombarded(fog):
    """NAV-SEA-2, NAV-SEA-3"""
    play(f"""
        rules nav.shared_seas, fog={fog}
        turn Germany, Combat Movement
        in Germany: 1 infantry
        in Karelia: 1 infantry
        in sz5: Germany 1 transport, 1 battleship, UK 1 destroyer
        dice 4
        axis: load 1 infantry: Germany > sz5; unload 1 infantry: sz5 > Karelia
        expect owner Karelia: Germany
        expect sz5: Germany 1 transport, 1 battleship, UK 1 destroyer
    """)


def test_attacking_first_is_legal_and_costs_the_bombardment():
    """NAV-SEA-2"""
    play(f"""{SHARED}
        turn Germany, Combat Movement
        in Karelia: 1 infantry
        in sz5: Germany 1 transport [1 infantry], 1 battleship, UK 1 destroyer
        dice 4 6 1 6
        axis: attack 1 battleship: sz5; unload 1 infantry: sz5 > Karelia
        expect sz5: Germany 1 transport, 1 battleship
        expect owner Karelia: Germany
    """)


@pytest.mark.parametrize("fog", FOGS)
def test_cargo_is_worked_beside_the_enemy(fog):
    """NAV-SEA-3"""
    play(f"""
        rules nav.shared_seas, fog={fog}
        turn Germany, Non-Combat Movement
        in Germany: 1 infantry
        in sz5: Germany 1 transport, UK 1 destroyer
        axis: load 1 infantry: Germany > sz5; unload 1 infantry: sz5 > Norway
        expect Norway: 1 infantry
    """)


def test_the_console_offers_to_attack_or_only_to_sail():
    """NAV-SEA-1"""
    game = final(f"{SHARED} turn Germany, Combat Movement\n in sz5: Germany 1 destroyer")
    assert offers(game, "axis", "Sea Zone 5", ["Sea Zone 6"]) == [
        "Attack any fleet in Sea Zone 6",
        "Move to Sea Zone 6",
    ]


def test_fleets_that_pass_both_get_a_good_report_with_no_subs_or_cargo():
    """NAV-FOG-4"""
    play("""
        rules nav.shared_seas, blind.good_reports=all
        turn Germany, Non-Combat Movement
        in sz5: Germany 4 transports [1 infantry], 1 sub
        in sz6: UK 1 transport [1 tank], 1 sub
        allies: subs (stance=lie low)
        axis: move 4 transports, 1 sub: sz5 > sz6 > sz7
        expect allies told "Good report on Sea Zone 6: 3-5 transports."
        expect axis told "Good report on Sea Zone 6: 1-2 transports."
    """)


def test_a_meeting_shows_neither_routes_nor_grouping_nor_cargo():
    """NAV-FOG-4"""
    twins(
        "allies",
        SHARED
        + """
        turn Germany, Non-Combat Movement
        in {sz6|sz13}: Germany 1 transport {[1 tank]|}
        in sz6: Germany 1 destroyer
        in sz7: UK 1 destroyer
        axis: move 1 destroyer: sz6 > sz7{ > sz8|}; move 1 transport: {sz6|sz13 > sz12} > sz7
    """,
    )


def test_fleets_that_share_a_zone_after_the_opening_round_report():
    """NAV-FOG-4"""
    play(f"""{SHARED}
        in sz5: Germany 1 destroyer
        in sz6: UK 3 transports
        allies: pass
        axis: move 1 destroyer: sz5 > sz6
        expect axis told "Good report on Sea Zone 6: 3-5 transports."
        expect allies told "Good report on Sea Zone 6: 1-2 destroyers."
    """)


@pytest.mark.parametrize(("scenario", "a", "b", "c"), EDITIONS)
def test_shipyard_combat_stays_compulsory(scenario, a, b, c):
    """NAV-FOG-4"""
    play(f"""
        scenario {scenario}
        {SHARED}
        turn Germany, Place New Units
        in Germany: 1 factory
        in reserve: Germany 1 carrier
        in {a}: UK 1 carrier
        dice 6 1
        axis: place 1 carrier: {a}
        expect {a}: UK 1 carrier
    """)


@pytest.mark.parametrize(
    ("order", "end"),
    [
        ("passing (contact=halt)", "sz6"),
        ("passing (contact=halt, power=Japan)", "sz7"),
        ("passing: sz3 (contact=halt)", "sz7"),
        ("passing (contact=halt, power=Germany); passing: sz6 (contact=sail on)", "sz7"),
        ("passing (contact=halt, power=Germany); passing (contact=sail on)", "sz6"),
    ],
)
def test_a_fleet_halts_on_contact_by_the_narrowest_order(order, end):
    """NAV-FOG-1, NAV-FOG-2"""
    game = final(f"""{SHARED}
        turn Germany, Non-Combat Movement
        in sz5: Germany 1 destroyer
        in sz6: UK 1 destroyer
        axis: {order}
        axis: move 1 destroyer: sz5 > sz6 > sz7
    """)
    assert [ship.zone for ship in game.referee.of("Germany")] == [end.replace("sz", "Sea Zone ")]


def test_a_fleet_that_halts_short_of_its_target_attacks_nobody():
    """NAV-SEA-1, NAV-FOG-2"""
    play(f"""{SHARED}
        turn Germany, Combat Movement
        in sz5: Germany 1 destroyer
        in sz6: UK 1 destroyer
        axis: passing (contact=halt)
        axis: move 1 destroyer: sz5 > sz6 > sz7; attack 1 destroyer: sz7
        expect axis told "Stopped in Sea Zone 6"
        expect axis asked "Non-Combat Movement"
    """)


def test_an_order_is_for_a_power_of_ones_own_team():
    """NAV-FOG-1"""
    play(f"{SHARED} turn Germany\n refused REACT-2 axis: passing (contact=halt, power=UK)")


def test_each_power_has_its_own_order_of_loss():
    """NAV-FOG-2"""
    play(f"""{SHARED}
        turn Germany, Combat Movement
        in sz6: Germany 1 battleship, UK 1 transport, 1 carrier, United States 1 carrier
        allies: losses (first=carrier, power=United States)
        dice 1 6 6 6
        axis: attack 1 battleship: sz6
        expect sz6: Germany 1 battleship, UK 1 transport, 1 carrier
    """)
    play("turn Germany\n refused REACT-2 allies: losses (first=carrier, power=UK)")


@pytest.mark.parametrize(
    ("orders", "joins"),
    [
        ("joining (when=never)", False),
        ("joining (when=always)", True),
        ("joining (when=transports)", False),
        ("joining (when=stronger, ratio=2)", True),
        ("joining (when=stronger, ratio=3)", False),
        ("joining (when=always); subs (stance=lie low)", False),
    ],
)
def test_an_undetected_sub_joins_a_battle_only_by_order(orders, joins):
    """NAV-FOG-5, NAV-FOG-2"""
    game = final(f"""{SHARED}
        turn Germany, Combat Movement
        in sz6: Germany 1 destroyer, UK 1 destroyer, 1 sub
        allies: {orders}
        dice then 6
        axis: attack 1 destroyer: sz6
    """)
    assert len(game.world.battle.defender.units) == 1 + joins


def test_a_sub_with_no_order_leaves_no_trace_in_a_battle():
    """NAV-FOG-5"""
    twins(
        "axis",
        SHARED
        + """
        turn Germany, Combat Movement
        in sz5: Germany 1 destroyer
        in sz6: UK 1 destroyer{, 1 sub|}
        dice 1 6
        axis: move 1 destroyer: sz5 > sz6; attack 1 destroyer: sz6
    """,
    )


FOUND = """
    turn Germany, Spying Movement
    in sz6: Germany 1 destroyer, UK 1 sub{fleet}
    allies: subs (stance=lie low)
    dice 1 6
    axis: search: sz6
"""


@pytest.mark.parametrize(("fleet", "dice", "left"), [("", "6 1", ""), (", 1 carrier", "6 1 6", ", UK 1 carrier")])
def test_an_attack_engages_a_detected_sub(fleet, dice, left):
    """NAV-SEA-3"""
    play(f"""{SHARED}{FOUND.format(fleet=fleet)}
        dice {dice}
        axis: attack 1 destroyer: sz6
        expect sz6: Germany 1 destroyer{left}
    """)


def test_a_detected_sub_is_offered_as_a_target_and_left_alone_without_an_order():
    """NAV-SEA-1, NAV-SEA-3"""
    found = SHARED + FOUND.format(fleet="")
    assert offers(final(found), "axis", "Sea Zone 6") == ["Attack the subs found here"]
    play(found + 'axis: pass\n expect axis asked "Non-Combat Movement"')


def test_detection_ends_with_the_turn():
    """NAV-FOG-5"""
    play(f"""{SHARED}{FOUND.format(fleet="")}
        skip to Japan
        skip to Germany, Combat Movement
        axis: attack 1 destroyer: sz6
        expect axis told "No contact in Sea Zone 6"
    """)


def test_subs_with_a_passing_fleet_face_the_lookouts():
    """NAV-FOG-5"""
    play(f"""{SHARED}
        turn Germany, Combat Movement
        in sz5: Germany 1 destroyer, 1 sub
        in sz6: UK 1 destroyer
        dice 1 1
        axis: move 1 destroyer, 1 sub: sz5 > sz6
        expect sz6: Germany 1 destroyer, UK 1 destroyer
    """)


def test_an_ambush_still_stops_a_fleet_and_does_not_draw_in_the_ships_there():
    """NAV-FOG-5, NAV-SEA-1"""
    play(f"""{SHARED}
        turn Germany, Combat Movement
        in sz5: Germany 1 carrier
        in sz6: UK 1 destroyer, 1 sub
        allies: subs (stance=attack)
        dice 6 6
        axis: move 1 carrier: sz5 > sz6 > sz7; attack 1 carrier: sz7
        expect axis told "Ambush in Sea Zone 6"
        expect sz6: Germany 1 carrier, UK 1 destroyer, 1 sub
    """)


@pytest.mark.parametrize(
    ("rules", "phase", "then"),
    [("", "Combat", "Non-Combat"), ("rules nav.phases", "Navy Combat", "Army Combat")],
    ids=["alone", "in Navy"],
)
def test_a_fighter_whose_carrier_halts_short_attacks_nobody(rules, phase, then):
    """NAV-SEA-1, NAV-FOG-2"""
    play(f"""{SHARED}{rules}
        turn Germany, {phase} Movement
        in sz5: Germany 1 carrier [1 fighter]
        in sz6: UK 1 destroyer
        axis: passing (contact=halt)
        axis: move 1 carrier: sz5 > sz6 > sz7; attack 1 carrier, 1 fighter: sz7
        expect sz6: Germany 1 carrier [1 fighter], UK 1 destroyer
        expect axis asked "{then} Movement"
    """)


def test_a_fighter_whose_carrier_is_sunk_on_the_way_attacks_nobody():
    """NAV-SEA-1, NAV-INT-1: the interception is one round, and all."""
    play(f"""{SHARED}
        rules nav.interception
        turn Germany, Combat Movement
        in sz5: Germany 1 carrier [1 fighter], UK 1 destroyer
        dice 1
        axis: move 1 carrier: sz5 > sz6; attack 1 carrier, 1 fighter: sz6
        dice 6 6
        axis: lose 1 carrier
        expect axis asked "Non-Combat Movement"
        axis: move 1 fighter: sz5 > Germany
        expect Germany: 1 fighter
    """)


def test_a_fleet_that_halts_loads_nothing_even_in_classic():
    """NAV-FOG-2"""
    voyage = "move 1 transport: Baltic Sea > North Sea; load 1 infantry: West Europe > North Sea"
    play(f"""
        scenario classic
        {SHARED}
        turn Germany, Combat Movement
        in Baltic Sea: Germany 1 transport
        in North Sea: UK 1 transport
        in West Europe: 1 infantry
        axis: passing (contact=halt)
        axis: {voyage}; move 1 transport: North Sea > Karelia Sea; unload 1 infantry: Karelia Sea > Karelia S.S.R.
        expect West Europe: 1 infantry
    """)
