"""The course of a battle."""

from tests.kit import final, play


def test_casualties_fire_back_and_nobody_takes_land_when_all_fall():
    """CORE-BAT-2, CORE-CAP-1."""
    play("""
        turn Germany, Combat Movement
        in Eastern Europe: 1 tank
        in Karelia: 1 infantry
        dice 3 2
        axis: move 1 tank: Eastern Europe > Karelia
        expect Karelia: nothing
        expect owner Karelia: Soviet Union
    """)


def test_the_order_of_a_round():
    """CORE-BAT-2, CORE-BAT-3, ED-BAT-1 (REV). Each owner picks, once, after the whole volley."""
    play("""
        rules blind.casualties=ask
        turn Germany, Combat Movement
        in Eastern Europe: 1 infantry, 1 tank
        in Karelia: 2 infantry, 1 tank

        dice 1 3
        axis: move 1 infantry, 1 tank: Eastern Europe > Karelia
        expect allies asked "Choose Casualties"
        refused CORE-BAT-3 allies: lose 1 infantry
        refused CORE-BAT-3 allies: lose 2 infantry, 1 tank
        dice 6 6 3
        allies: lose 1 infantry, 1 tank
        expect axis asked "Choose Casualties"
        axis: lose 1 tank
        expect Karelia: 1 infantry, Germany 1 infantry
        expect axis asked "Fight On?"
    """)


def test_a_battle_has_no_round_limit():
    """CORE-BAT-2."""
    play(f"""
        turn Germany, Combat Movement
        in Eastern Europe: 1 infantry
        in Karelia: 1 infantry
        dice {"6 6 " * 40} 1 6
        axis: move 1 infantry: Eastern Europe > Karelia
        axis: fight on (until=end)
        expect owner Karelia: Germany
    """)


def test_each_artillery_lifts_one_attacking_infantry_counted_each_round():
    """CORE-BAT-4."""
    play("""
        turn Germany, Combat Movement
        in Eastern Europe: 2 infantry, 1 artillery
        in Karelia: 3 infantry

        dice 2 2 6  1 6 6
        axis: move 2 infantry, 1 artillery: Eastern Europe > Karelia
        axis: lose 1 artillery
        expect Karelia: 2 infantry, Germany 2 infantry
        dice 2 2  6 6
        axis: fight on
        expect Karelia: 2 infantry, Germany 2 infantry
    """)


def test_support_lifts_an_infantry_to_2_and_no_further():
    """CORE-BAT-4. Spare artillery adds nothing, and neither does the defender's."""
    play("""
        turn Germany, Combat Movement
        in Eastern Europe: 1 infantry, 2 artillery, 1 tank
        in Karelia: 1 infantry, 1 artillery
        dice 3 3 3 4  3 3
        axis: move 1 infantry, 2 artillery, 1 tank: Eastern Europe > Karelia
        expect Karelia: 1 infantry, 1 artillery, Germany 1 infantry, 2 artillery, 1 tank
    """)


def test_guns_and_factories_are_never_casualties_and_hold_nothing():
    """CORE-BAT-5, CORE-CAP-1, ED-UNIT-4, ED-UNIT-5 (REV). They roll no die against land units."""
    play("""
        turn Germany, Combat Movement
        in Eastern Europe: 3 tanks
        in Karelia: 1 infantry, 2 aa guns, 1 factory
        dice 1 1 1 6
        axis: move 3 tanks: Eastern Europe > Karelia
        expect Karelia: Germany 3 tanks, 2 aa guns, 1 factory
    """)


def test_a_battle_goes_on_while_either_side_can_hit():
    """CORE-BAT-5. In Revised one side always can: even a transport defends."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 transport
        in sz6: UK 1 transport
        dice 6 6 1
        axis: move 1 transport: sz5 > sz6
        axis: fight on (until=end)
        expect sz6: UK 1 transport
    """)


def test_a_ship_is_priced_with_its_cargo_in_the_order_of_loss():
    """CORE-BAT-3, REACT-2. With a tank aboard, the transport is dearer than the destroyer."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 destroyer
        in sz6: UK 1 transport [1 tank], 1 destroyer
        dice 1 6 6
        axis: move 1 destroyer: sz5 > sz6
        expect sz6: UK 1 transport [1 tank], Germany 1 destroyer
    """)


def test_a_transport_may_be_lost_at_any_time():
    """ED-TRN-5 (REV)."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 transport, 1 destroyer
        in sz6: UK 1 transport, 1 destroyer
        dice 1 6 1
        axis: move 1 transport, 1 destroyer: sz5 > sz6
        axis: lose 1 transport
        expect sz6: Germany 1 destroyer, UK 1 destroyer
    """)


def test_a_battleship_takes_two_hits_and_fights_fully_when_damaged():
    """ED-BB-1 (REV)."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 destroyer
        in sz6: UK 1 battleship
        dice 1 6
        axis: move 1 destroyer: sz5 > sz6
        expect sz6: Germany 1 destroyer, UK 1 battleship
        dice 1 4
        axis: fight on
        expect sz6: nothing
    """)


def test_only_a_hit_that_is_survived_counts_as_damage():
    """ED-BB-1 (REV). The transport waits to be removed while the attacker picks its own losses."""
    game = final("""
        turn Germany, Combat Movement
        in sz5: Germany 2 destroyers
        in sz6: UK 1 battleship, 1 transport
        dice 1 1  1 6
        axis: move 2 destroyers: sz5 > sz6
        expect axis asked "Choose Casualties"
    """)
    assert [unit.type for unit in game.world.units.values() if unit.damage] == ["battleship"]


def test_a_battleship_is_whole_again_once_the_battle_ends():
    """ED-BB-1 (REV). It is hit in phase 7 and again by a launch in phase 10."""
    play("""
        turn Germany, Combat Movement
        in Germany: 1 factory, 1 fighter
        in reserve: Germany 1 destroyer
        in sz5: UK 1 battleship
        dice 1 1
        axis: move 1 fighter: Germany > sz5
        axis: pass
        dice 1 1
        axis: place 1 destroyer: sz5
        expect sz5: UK 1 battleship
    """)


def test_raids_come_first_then_landings_then_other_battles():
    """CORE-BAT-1. A landing's sea battle comes before its land battle, and each battle ends before the next begins."""
    verdict = play("""
        turn Germany, Combat Movement
        in West Russia: 1 tank, 1 bomber
        in Archangel: 1 infantry
        in Russia: 1 factory
        in sz5: Germany 1 destroyer, 1 transport [1 tank]
        in sz6: UK 1 transport
        in United Kingdom: 1 infantry

        dice 1  6 6  1 6  1 6  1 6
        axis: move 1 tank: West Russia > Archangel; move 1 destroyer, 1 transport: sz5 > sz6; \
            unload 1 tank: sz6 > United Kingdom; raid 1 bomber: West Russia > Russia
        refused CORE-BAT-1 axis: fight: Archangel
        axis: fight
        axis: fight on
    """)
    rolls = [event.text for each in verdict.happenings for event in each.events if event.kind == "roll"]
    zones = dict.fromkeys(roll.partition(":")[0] for roll in rolls)
    assert list(zones) == ["Russia", "Sea Zone 6", "United Kingdom", "Archangel"]


def test_the_attacker_picks_the_order_of_battles():
    """CORE-BAT-1."""
    play("""
        turn Germany, Combat Movement
        in West Russia: 2 tanks
        in Archangel: 1 infantry
        in Karelia: 1 infantry
        axis: move 1 tank: West Russia > Archangel; move 1 tank: West Russia > Karelia
        expect axis asked "Which Battle First?"
        refused CORE-BAT-1 axis: fight: Russia
        dice 1 6  6 1
        axis: fight: Karelia
        expect owner Karelia: Germany
        expect owner Archangel: Soviet Union
    """)


def test_allies_defend_together_and_agree_their_casualties():
    """CORE-MULTI-1. One team answers for all its powers, so the attacker never has to pick for it."""
    play("""
        rules blind.casualties=ask
        turn Germany, Combat Movement
        in Eastern Europe: 2 infantry
        in Karelia: 1 infantry, UK 1 infantry
        dice 1 6 2 2
        axis: move 2 infantry: Eastern Europe > Karelia
        allies: lose UK 1 infantry
        expect Karelia: Soviet Union 1 infantry
    """)


def test_an_allys_ships_sit_out_an_attack():
    """CORE-MULTI-1. The American ships neither fire nor take a hit."""
    play("""
        turn UK, Combat Movement
        in sz2: UK 1 destroyer
        in sz3: US 1 battleship, 1 sub, Germany 2 destroyers
        dice 6 1 1
        allies: move 1 destroyer: sz2 > sz3
        expect sz3: US 1 battleship, 1 sub, Germany 2 destroyers
        expect allies asked "Non-Combat Movement"
    """)


def test_technology_is_not_shared():
    """CORE-MULTI-1. Of two fighters that roll 5, only the jet hits."""
    play("""
        turn Germany, Combat Movement
        technology UK: jet fighters
        in Eastern Europe: 3 infantry
        in Karelia: 1 fighter, UK 1 fighter
        dice 6 6 6 5 5
        axis: move 3 infantry: Eastern Europe > Karelia
        expect Karelia: 1 fighter, UK 1 fighter, Germany 2 infantry
    """)
