"""CONTACT: combat moves made in ignorance."""

import pytest

from tests.kit import play, twins


def test_a_tank_stops_and_fights_where_it_meets_the_enemy():
    """CONTACT-1"""
    play("""
        turn Germany, Combat Movement
        in Norway: 1 tank
        in Karelia: 1 infantry
        dice 1 6
        axis: move 1 tank: Norway > Karelia > Archangel
        expect axis told "A tank bound for Archangel was stopped in Karelia S.S.R."
        expect Karelia: Germany 1 tank
        expect owner Archangel: Soviet Union
    """)


@pytest.mark.parametrize("obstacle", ["aa gun", "factory"])
def test_a_lone_gun_or_factory_stops_the_tank_too(obstacle):
    """CONTACT-1"""
    play(f"""
        turn Germany, Combat Movement
        in Norway: 1 tank
        in Karelia: 1 {obstacle}
        axis: move 1 tank: Norway > Karelia > Archangel
        expect Karelia: Germany 1 tank, 1 {obstacle}
        expect owner Archangel: Soviet Union
    """)


def test_every_move_has_an_explicit_path():
    """CONTACT-1"""
    play("""
        turn Germany, Combat Movement
        in Norway: 1 tank
        refused illegal axis: move 1 tank: Norway > Archangel
    """)


def test_ships_stop_at_the_first_fleet_and_what_else_was_sent_fights_without_them():
    """CONTACT-2: the landing is cancelled, and the cargo stays aboard."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 transport [1 tank], 1 battleship
        in sz6: UK 1 transport
        in United Kingdom: 1 infantry
        in Norway: 1 bomber
        dice then 1
        axis: move 1 transport, 1 battleship: sz5 > sz6 > sz7; unload 1 tank: sz7 > United Kingdom; \
move 1 bomber: Norway > sz3 > United Kingdom
        expect axis told "The landing of 1 tank in United Kingdom is cancelled."
        skip to Non-Combat Movement
        expect sz6: Germany 1 transport [1 tank], 1 battleship
        expect United Kingdom: nothing
        expect owner United Kingdom: UK
    """)


def test_a_pick_up_further_on_is_cancelled():
    """CONTACT-2"""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 transport, 1 destroyer
        in sz6: UK 1 transport
        in Western Europe: 1 tank
        dice 1 6
        axis: move 1 transport, 1 destroyer: sz5 > sz6 > sz7; load 1 tank: Western Europe > sz7; \
unload 1 tank: sz7 > United Kingdom
        expect sz6: Germany 1 transport, 1 destroyer
        expect Western Europe: 1 tank
    """)


def test_an_attack_on_an_empty_zone_is_legal():
    """CONTACT-3: land units capture, ships stay, and planes fly home."""
    play("""
        turn Germany, Combat Movement
        in Norway: 1 infantry, 1 fighter
        in sz5: Germany 1 destroyer
        axis: move 1 infantry: Norway > Karelia; move 1 destroyer: sz5 > sz6; move 1 fighter: Norway > sz3
        expect owner Karelia: Germany
        expect axis told "No contact in Sea Zone 3 for 1 fighter."
        refused illegal axis: move 1 destroyer: sz6 > sz5; suggested
        axis: suggested
        expect sz6: Germany 1 destroyer
        expect Norway: 1 fighter
    """)


def test_an_attack_on_an_empty_sea_is_not_noticed():
    """CONTACT-3"""
    twins(
        "allies",
        """
        turn Germany, Combat Movement
        in Norway: 1 fighter
        in sz5: Germany 1 destroyer
        axis: {move 1 destroyer: sz5 > sz6; move 1 fighter: Norway > Karelia|pass}
        skip to UK
    """,
    )


def test_all_contacts_are_shown_together_and_each_is_fought_for_a_round():
    """CONTACT-4"""
    play("""
        turn Germany, Combat Movement
        in West Russia: 1 infantry, 1 tank
        in Karelia: 1 infantry
        in Russia: 2 infantry
        axis: move 1 infantry: West Russia > Karelia; move 1 tank: West Russia > Russia
        expect axis told "Battles to fight: Karelia S.S.R., Russia."
        refused illegal axis: retreat: West Russia
        dice 6 6 6
        axis: fight: Russia
        dice 6 6
        axis: retreat: West Russia
        axis: retreat: West Russia
        expect West Russia: 1 infantry, 1 tank
    """)


@pytest.mark.parametrize("order", ["raid 1 bomber: Norway > Karelia", "rocket: Norway > Karelia"])
def test_any_enemy_territory_may_be_raided_and_the_result_may_be_no_factory(order):
    """CONTACT-5"""
    twins(
        "axis",
        f"""
        turn Germany, Combat Movement
        technology Germany: rockets
        in Norway: 1 bomber, 1 aa gun
        in Karelia: {{5 infantry, 1 fighter|nothing}}
        axis: {order}
        expect axis told "no factory"
        expect ipcs Soviet Union: 24
    """,
    )


@pytest.mark.parametrize("order", ["raid 1 bomber: West Russia > Russia", "rocket: West Russia > Russia"])
def test_the_attacker_sees_the_damage_rolled_and_never_the_money_lost(order):
    """CONTACT-5"""
    twins(
        "axis",
        f"""
        turn Germany, Combat Movement
        technology Germany: rockets
        ipcs Soviet Union: {{24|2}}
        in West Russia: 1 bomber, 1 aa gun
        in Russia: 1 factory
        dice 5
        axis: {order}
        expect axis told "5"
        expect ipcs Soviet Union: {{19|0}}
    """,
    )


def test_a_landing_plan_takes_unknown_sea_as_open_and_the_owner_is_asked_again_if_the_carrier_is_stopped():
    """CONTACT-6"""
    play("""
        turn Germany, Non-Combat Movement
        in sz5: Germany 1 carrier
        in Germany: 1 fighter
        in sz6: UK 1 destroyer
        axis: move 1 carrier: sz5 > sz6 > sz7; move 1 fighter: Germany > Western Europe > sz7
        expect axis asked "Land the Planes Again"
        axis: move 1 fighter: Germany > sz5 > sz6
        expect sz6: Germany 1 carrier [1 fighter], UK 1 destroyer
    """)


def test_an_attack_may_count_on_a_carrier_whose_way_is_in_truth_barred():
    """CONTACT-6"""
    twins(
        "axis",
        """
        turn Germany, Combat Movement
        in sz5: Germany 1 carrier
        in Germany: 1 fighter
        in sz6: {UK 1 destroyer|nothing}
        axis: move 1 fighter: Germany > Western Europe > sz7 > sz8 > sz7
        expect axis asked "Non-Combat Movement"
    """,
    )


def test_ships_that_retreat_into_an_unknown_fleet_arrive_with_no_battle():
    """CONTACT-6, MEET-1: the sub slipped through Sea Zone 6, and its way back lies there."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 sub
        in sz6: UK 1 destroyer
        in sz7: UK 1 transport
        dice 6 6  6 6
        axis: move 1 sub: sz5 > sz6 > sz7; attack 1 sub: sz7
        dice 3 5
        axis: retreat: sz6
        expect sz6: UK 1 destroyer, Germany 1 sub
        expect allies told "One or more subs in Sea Zone 6."
        expect axis asked "Non-Combat Movement"
    """)


def test_a_retreat_draws_no_ambush():
    """CONTACT-6"""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 destroyer, UK 1 sub
        in sz6: UK 1 transport
        allies: subs (stance=attack)
        dice 6 6
        axis: move 1 destroyer: sz5 > sz6
        axis: retreat: sz5
        expect sz5: Germany 1 destroyer, UK 1 sub
        expect axis asked "Non-Combat Movement"
    """)


def test_a_fleet_that_retreats_into_an_enemy_fleet_meets_it_with_no_battle():
    """CONTACT-6, MEET-1: the destroyer goes back the way that the sub came."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 sub
        in sz8: Germany 1 destroyer
        in sz6: UK 1 transport
        in sz7: UK 1 transport
        dice 6 6 6
        axis: move 1 sub: sz5 > sz6 > sz7; attack 1 sub: sz7; move 1 destroyer: sz8 > sz7
        axis: retreat: sz6
        expect sz6: UK 1 transport, Germany 1 sub, 1 destroyer
        expect allies told "Good report on Sea Zone 6: 1-2 destroyers."
        expect axis told "An enemy fleet is in Sea Zone 6."
        expect axis asked "Non-Combat Movement"
    """)


def test_a_coast_whose_transport_was_sunk_does_not_show_whether_it_is_held():
    """CONTACT-2, KNOW-6."""
    twins(
        "axis",
        """
        turn Germany, Combat Movement
        in sz5: Germany 1 transport [1 tank], 1 transport [1 infantry], 1 destroyer
        in sz6: UK 1 destroyer
        owner Western Europe: UK
        {in Western Europe: 1 infantry|}
        in Norway: 1 infantry
        in Ukraine: 1 infantry
        in Karelia: 1 infantry
        in Caucasus: 1 infantry
        dice 1 1
        axis: move 2 transports, 1 destroyer: sz5 > sz6; unload 1 infantry: sz6 > Western Europe; \
            unload 1 tank: sz6 > United Kingdom; move 1 infantry: Norway > Karelia; move 1 infantry: Ukraine > Caucasus
        axis: fight: United Kingdom
        axis: lose 1 transport
        expect axis asked "Which Battle First?"
        """,
    )
