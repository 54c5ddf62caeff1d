"""The order of the separate combats, the Navy, the Army and their landings."""

import pytest

from blindplay import catalog
from tests.kit import play

NAVY = "rules nav.phases\nturn Germany, Navy Combat Movement\n"
ARMY = "rules nav.phases\nturn Germany, Army Combat Movement\n"
FOG = pytest.mark.parametrize("fog", ["on", "off"])


def phases(scenario, switches):
    return catalog.rules(catalog.setup(catalog.scenario(scenario), catalog.read_switches(switches))).describe().phases


@pytest.mark.parametrize("scenario", ["revised", "anniversary-1941", "classic"])
def test_the_combats_come_in_order_and_non_combat_follows(scenario):
    """NAV-SEQ-1."""
    names = phases(scenario, "nav.phases,nav.second_armor")
    combats = [f"{arm} Combat{part}" for arm in ("Air", "Navy", "Army", "Second Armor") for part in (" Movement", "")]
    assert names[names.index("Spy Reporting") + 1 : names.index("Non-Combat Movement")] == combats
    assert [name for name in names if "Armor" not in name] == phases(scenario, "nav.phases")


def test_each_combat_is_resolved_before_the_next_is_ordered():
    """NAV-SEQ-1."""
    play("""
        rules nav.phases
        turn Germany, Air Combat Movement
        in Norway: 1 bomber, 1 infantry
        in Karelia: 1 infantry
        dice 4 6
        axis: move 1 bomber: Norway > Karelia
        axis: suggested
        expect axis sees Karelia: exact no troops
        axis: pass
        axis: move 1 infantry: Norway > Karelia
        expect owner Karelia: Germany
        expect axis asked "Non-Combat Movement"
    """)


@FOG
def test_ships_sail_in_navy_or_after_combat_and_never_in_both(fog):
    """NAV-SEQ-2."""
    play(f"""
        rules nav.phases, fog={fog}
        turn Germany, Navy Combat Movement
        in sz5: Germany 1 destroyer, 1 battleship, 1 transport
        axis: move 1 destroyer, 1 transport: sz5 > sz6
        refused NAV-SEQ-2 axis: move 1 battleship: sz5 > sz6
        refused NAV-SEQ-2 axis: move 1 transport: sz6 > sz7
        axis: pass
        refused CORE-MOVE-2 axis: move 1 destroyer: sz6 > sz7
        axis: move 1 battleship: sz5 > sz6 > sz7
        expect sz7: Germany 1 battleship
    """)


def test_in_the_open_a_ship_sails_in_navy_only_to_fight_to_take_station_or_to_launch():
    """NAV-SEQ-2, CORE-MOVE-1."""
    play("""
        rules nav.phases, fog=off
        turn Germany, Navy Combat Movement
        in sz5: Germany 1 destroyer, 1 carrier [1 fighter]
        in sz8: UK 1 transport
        refused CORE-MOVE-1 axis: move 1 destroyer: sz5 > sz6
        refused CORE-MOVE-1 axis: move 1 carrier: sz5 > sz6 > sz7
        dice 1 6
        axis: move 1 carrier: sz5 > sz6 > sz7; move 1 fighter: sz7 > sz8
    """)


def test_a_sub_spreads_its_moves_and_a_ferry_keeps_its_own():
    """NAV-SEQ-2, SUB-1, SPY-6."""
    play("""
        rules nav.phases
        turn Germany, Spying Movement
        in sz5: Germany 1 sub, 1 transport
        in Germany: 1 spy, 1 infantry
        dice 6
        axis: spy: Germany > sz5 > Karelia > Norway (by=transport)
        axis: pass
        axis: move 1 sub: sz5 > sz6
        refused SPY-6 axis: load 1 infantry: Germany > sz5
        axis: pass
        axis: move 1 sub: sz6 > sz7; move 1 transport: sz5 > sz6
        expect sz7: Germany 1 sub
    """)


STANDOFF = """
    rules nav.phases
    turn Germany, Non-Combat Movement
    in sz5: Germany 1 destroyer
    in sz6: UK 1 destroyer
    axis: move 1 destroyer: sz5 > sz6
    skip to Germany, Air Combat Movement
"""


def test_an_intruder_attacks_in_navy_and_in_no_other_combat():
    """NAV-SEQ-2, MEET-2."""
    play(f"""
        {STANDOFF}
        refused NAV-SEQ-2 axis: exit 1 destroyer: sz6 > sz5
        axis: pass
        dice 1 6
        axis: pass
        expect sz6: Germany 1 destroyer
    """)


def test_an_intruder_that_promised_to_leave_is_left_in_peace_until_it_does():
    """NAV-SEQ-2, MEET-2."""
    play(f"""
        {STANDOFF}
        axis: pass
        axis: exit 1 destroyer: sz6 > sz5
        axis: pass
        expect sz6: Germany 1 destroyer, UK 1 destroyer
        axis: pass
        expect sz5: Germany 1 destroyer
    """)


def test_a_promise_to_leave_is_not_kept_early_as_the_planes_land():
    """NAV-SEQ-3, MEET-2."""
    play(f"""
        in Norway: 1 fighter
        {STANDOFF}
        axis: pass
        axis: exit 1 destroyer: sz6 > sz5; move 1 fighter: Norway > sz3
        axis: suggested
        expect sz6: Germany 1 destroyer, UK 1 destroyer
    """)


def test_in_army_everything_attacks_next_door():
    """NAV-SEQ-4."""
    play(f"""
        {ARMY}
        in Eastern Europe: 2 tanks, 1 fighter
        in Germany: 1 tank, 1 bomber
        in sz5: Germany 1 carrier [1 fighter], UK 1 transport
        refused NAV-SEQ-4 axis: move 1 tank: Eastern Europe > Karelia > Archangel
        refused NAV-SEQ-4 axis: move 1 tank: Eastern Europe > Karelia; move 1 tank: Karelia > Archangel
        refused NAV-SEQ-4 axis: move 1 tank: Germany > Eastern Europe > Karelia
        refused NAV-SEQ-4 axis: move 1 bomber: Germany > Eastern Europe > Karelia
        refused NAV-SEQ-4 axis: move 1 bomber: Germany > sz5
        refused NAV-SEQ-4 axis: attack 1 fighter: sz5
        axis: move 1 tank, 1 fighter: Eastern Europe > Karelia; move 1 fighter: sz5 > Karelia
        refused NAV-AIR-2 axis: move 1 fighter: Karelia > Eastern Europe > Germany
        refused CORE-AIR-2 axis: move 2 fighters: Karelia
        axis: suggested
        axis: move 1 tank: Germany > Eastern Europe > Karelia
        expect Karelia: Germany 2 tanks
        expect Eastern Europe: 1 tank, 1 fighter
    """)


def test_a_landing_in_navy_cannot_be_joined_overland_and_one_in_army_can():
    """NAV-AMP-2, NAV-AMP-3, and naval-realism worked case 10."""
    landing = "axis: unload 1 infantry: sz5 > Karelia; move 1 infantry: Norway > Karelia"
    play(f"""
        {NAVY}
        in sz5: Germany 1 transport [1 infantry]
        in Norway: 1 infantry
        in Karelia: 1 infantry
        refused NAV-AMP-2 {landing}
        axis: pass
        dice 6 1  6
        {landing}
        expect Karelia: Germany 2 infantry
    """)


def test_planes_and_guns_support_a_landing_in_navy():
    """NAV-AMP-2."""
    play(f"""
        {NAVY}
        in sz5: Germany 1 transport [1 infantry], 1 battleship, 1 carrier [1 fighter]
        in Germany: 1 bomber
        in Karelia: 3 infantry
        refused NAV-AMP-2 axis: move 1 bomber: Germany > sz5 > Karelia
        dice 4  6 6 6  6 6
        axis: move 1 bomber: Germany > sz5 > Karelia; move 1 fighter: sz5 > Karelia; unload 1 infantry: sz5 > Karelia
        dice 6 3 4  6 6
        axis: fight on
        expect Karelia: Germany 1 infantry, 1 fighter, 1 bomber
    """)


def test_troops_that_have_landed_attack_no_more_and_nor_does_their_ship_land_again():
    """NAV-AMP-1."""
    play(f"""
        {NAVY}
        in sz3: Germany 1 transport [1 infantry, 1 tank]
        axis: move 1 transport: sz3 > sz4; unload 1 tank: sz4 > Karelia
        refused NAV-AMP-1 axis: move 1 tank: Karelia > Archangel
        refused REV-LHTR-8 axis: unload 1 infantry: sz4 > Archangel
    """)


@FOG
@pytest.mark.parametrize("scenario", ["revised", "anniversary-1941"])
def test_ships_take_station_in_navy_and_land_and_bombard_in_army(scenario, fog):
    """NAV-AMP-3, NAV-SEQ-2."""
    play(f"""
        scenario {scenario}
        rules nav.phases, fog={fog}
        turn Germany, Navy Combat Movement
        in sz5: Germany 2 transports, 1 battleship
        in Germany: 1 tank
        in Norway: 1 infantry
        in United Kingdom: 1 infantry
        axis: load 1 tank: Germany > sz5; move 2 transports, 1 battleship: sz5 > sz6
        dice 4 then 6
        axis: load 1 infantry: Norway > sz6 (by=transport#2); unload 1 tank, 1 infantry: sz6 > United Kingdom
        expect United Kingdom: Germany 1 infantry, 1 tank
    """)


def test_what_is_loaded_in_navy_ends_off_a_hostile_coast_and_may_stay_aboard():
    """NAV-AMP-3, CORE-TRN-3."""
    play(f"""
        {NAVY}
        owner Karelia: Germany
        in sz5: Germany 1 transport
        in Germany: 1 tank
        refused CORE-TRN-3 axis: load 1 tank: Germany > sz5
        axis: load 1 tank: Germany > sz5; move 1 transport: sz5 > sz6
        axis: pass
        refused CORE-MOVE-2 axis: unload 1 tank: sz6 > Norway
    """)


@FOG
def test_an_army_landing_needs_a_zone_that_is_clear(fog):
    """NAV-AMP-3."""
    play(f"""
        rules nav.phases, fog={fog}
        turn Germany, Army Combat Movement
        in sz5: Germany 1 transport [1 infantry], 1 battleship, UK 1 destroyer
        refused NAV-AMP-3 axis: unload 1 infantry: sz5 > Karelia
        axis: pass
        expect axis asked "Non-Combat Movement"
    """)


@pytest.mark.parametrize(("fleet", "holder"), [("transport", "Germany"), ("destroyer", "Soviet Union")])
def test_where_the_fleet_alongside_may_block_nothing_the_truth_decides(fleet, holder):
    """NAV-AMP-3, NAV-FOG-8, ANN-SEA-1."""
    play(f"""
        scenario anniversary-1941
        {ARMY}
        in sz5: Germany 1 transport [1 infantry], 1 battleship, UK 1 {fleet}
        axis: unload 1 infantry: sz5 > Karelia
        expect owner Karelia: {holder}
        expect axis asked "Non-Combat Movement"
    """)


def test_a_transport_that_retreated_lands_nothing_in_army():
    """NAV-AMP-3, CORE-TRN-3."""
    play(f"""
        {NAVY}
        in sz5: Germany 1 transport [1 infantry], 1 destroyer
        in sz6: UK 1 destroyer
        dice 6 6
        axis: move 1 transport, 1 destroyer: sz5 > sz6
        axis: retreat: sz5
        refused CORE-TRN-3 axis: unload 1 infantry: sz5 > Karelia
    """)


def test_a_ship_bombards_once_a_turn():
    """NAV-AMP-4."""
    play(f"""
        {NAVY}
        in sz4: Germany 1 battleship, 1 transport [1 tank], 1 transport [1 infantry]
        in Karelia: 1 infantry
        in Archangel: 1 infantry
        dice 4
        axis: unload 1 tank: sz4 > Karelia
        dice 1 6
        axis: unload 1 infantry: sz4 > Archangel
        expect allies not told "Bombardment"
        expect Archangel: Germany 1 infantry
    """)


def test_a_ship_that_cleared_its_zone_does_not_bombard():
    """NAV-AMP-4."""
    play(f"""
        {NAVY}
        in sz5: Germany 1 battleship, 1 transport [1 infantry], UK 1 transport
        in Karelia: 1 infantry
        dice 1 6
        axis: attack 1 battleship: sz5
        dice 1 6
        axis: unload 1 infantry: sz5 > Karelia
        expect Karelia: Germany 1 infantry
    """)


def test_a_ship_bombards_from_a_zone_that_planes_have_cleared():
    """NAV-AMP-4."""
    play("""
        rules nav.phases
        turn Germany, Air Combat Movement
        in sz5: Germany 1 battleship, 1 transport [1 infantry], UK 1 transport
        in Germany: 1 bomber
        in Karelia: 1 infantry
        dice 1 6
        axis: move 1 bomber: Germany > sz5
        axis: suggested
        dice 4
        axis: unload 1 infantry: sz5 > Karelia
        expect Karelia: Germany 1 infantry
    """)


def test_a_drop_counts_as_a_landing():
    """NAV-AMP-2, ANN-TECH-2."""
    drop = "axis: drop 1 bomber, 1 infantry: Germany > sz5 > Karelia"
    play(f"""
        scenario anniversary-1941
        rules nav.phases
        turn Germany, Air Combat Movement
        technology Germany: paratroopers
        in Germany: 2 bombers, 2 infantry
        refused NAV-AIR-1 {drop}
        axis: pass
        refused NAV-AIR-2 axis: drop 1 bomber, 1 infantry: Germany > sz5 > sz6 > United Kingdom
        {drop}
        expect owner Karelia: Germany
        axis: suggested
        refused ANN-TECH-2 axis: move 1 infantry: Karelia > Archangel
        refused NAV-SEQ-4 axis: drop 1 bomber, 1 infantry: Germany > Poland > East Poland
    """)


@pytest.mark.parametrize("first", ["China", "United States"])
def test_china_has_air_and_army_before_or_after_all_of_its_leaders_combats(first):
    """NAV-SEQ-1, ANN-CHINA-6."""
    chinese = """
        allies: move 1 fighter: Hupeh > Kiangsu
        allies: suggested
        allies: move 1 infantry: Hupeh > Kiangsu
    """
    american = "refused CORE-MULTI-1 allies: move China 1 infantry: Yunnan > Fukien\n" + "allies: pass\n" * 4
    verdict = play(f"""
        scenario anniversary-1941
        rules nav.phases, nav.second_armor
        turn United States, Spying Movement
        in Hupeh: China 1 fighter, 1 infantry
        in Yunnan: China 1 infantry
        allies: pass
        allies: lead (power={first})
        {chinese + american if first == "China" else american + chinese}
        expect owner Kiangsu: China
        expect allies asked "Non-Combat Movement"
    """)
    names = [event.text for each in verdict.happenings for event in each.events if event.kind == "phase"]
    assert len(names) == len(set(names)), "a rewind finds a phase by its name"
    assert [name for name in names if "China" in name] == [
        f"{arm} Combat{part} (China)" for arm in ("Air", "Army") for part in (" Movement", "")
    ]


def test_in_shared_seas_an_army_landing_needs_no_clear_zone():
    """NAV-AMP-3, NAV-SEA-2."""
    play("""
        rules nav.phases, nav.shared_seas
        turn Germany, Navy Combat Movement
        in sz5: Germany 1 transport [1 infantry], 1 battleship
        in sz6: UK 1 destroyer
        in United Kingdom: 1 infantry
        axis: move 1 transport, 1 battleship: sz5 > sz6
        dice 4
        axis: unload 1 infantry: sz6 > United Kingdom
        expect United Kingdom: Germany 1 infantry
        expect sz6: Germany 1 transport, 1 battleship, UK 1 destroyer
    """)


@pytest.mark.parametrize(
    ("rules", "phase"), [("", "Combat Movement"), (", nav.phases", "Army Combat Movement")], ids=["alone", "in Army"]
)
def test_a_ship_that_has_fought_off_an_interception_does_not_bombard(rules, phase):
    """NAV-AMP-4, NAV-INV-1."""
    play(f"""
        rules nav.shared_seas, nav.invasion_interception{rules}
        turn Germany, {phase}
        in sz5: Germany 1 transport [1 infantry], 1 battleship, UK 1 destroyer
        in Karelia: 1 infantry
        dice 6  6 1  1 6
        axis: unload 1 infantry: sz5 > Karelia
        expect sz5: Germany 1 transport, 1 battleship
        expect Karelia: Germany 1 infantry
    """)
