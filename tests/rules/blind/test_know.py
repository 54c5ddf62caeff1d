"""KNOW: what a team knows."""

import msgspec
import pytest

from blindplay.strategic.position import Account, Stack
from tests.kit import final, play, twins


def test_the_set_up_is_public_as_intelligence_dated_set_up():
    """KNOW-1"""
    view = final("""
        printed set-up
        expect allies sees Algeria: exact 1 infantry, 1 artillery
        expect axis sees Alaska: exact 1 infantry
    """).view("allies")
    assert {sighting.date.label for sighting in view.sightings} == {"set-up"}
    assert "Germany" in view.position.factories


def test_owners_the_round_and_the_turn_are_public_and_the_phase_is_not():
    """KNOW-1"""
    game = final("""
        turn Germany, Combat Movement
        in Norway: 1 infantry
        axis: move 1 infantry: Norway > Karelia
    """)
    for view in map(game.view, ("axis", "allies")):
        assert view.position.owners["Karelia S.S.R."] == "Germany"
        assert (view.date.round, view.position.moving) == (1, "Germany")
    assert game.view("axis").position.phase == "Non-Combat Movement"
    assert game.view("allies").position.phase is None


def test_the_other_team_cannot_tell_how_far_the_turn_has_gone():
    """KNOW-1"""
    twins(
        "allies",
        """
        turn Germany
        expect axis asked "Develop Weapons"
        {skip to Place New Units|}
    """,
    )


def test_money_research_purchases_new_factories_and_cargo_are_secret():
    """KNOW-2"""
    twins(
        "allies",
        """
        turn Germany
        ipcs Germany: {70|0}
        in Germany: 1 factory, 1 infantry
        in sz5: Germany 1 transport
        dice then 2
        axis: {research 1 rockets|pass}
        axis: {buy 1 factory, 2 tanks|pass}
        skip to Non-Combat Movement
        axis: {load 1 infantry: Germany > sz5|pass}
        axis: {place 1 factory: Norway; place 2 tanks: Germany|pass}
        expect allies asked "Develop Weapons"
    """,
    )


def test_what_a_bid_buys_is_secret():
    """KNOW-2"""
    twins(
        "allies",
        """
        rules bid.axis=6, blind.opening=off
        axis: {buy 2 infantry|keep 6 Japan}
        {axis: place 2 infantry: Libya|}
        skip to Soviet Union, Purchase Units
    """,
    )


def test_a_technology_that_changes_a_battle_becomes_known():
    """KNOW-2"""
    game = final("""
        turn Germany, Combat Movement
        technology Soviet Union: jet fighters, long range
        in Norway: 1 infantry
        in Karelia: 1 fighter
        dice 6 5
        axis: move 1 infantry: Norway > Karelia
        expect axis told "Soviet Union has jet fighters."
    """)
    assert game.view("axis").position.enemy_technologies == {"Soviet Union": ["jet fighters"]}


def test_a_technology_that_changes_a_raid_becomes_known():
    """KNOW-2"""
    play("""
        turn Germany, Combat Movement
        technology Germany: heavy bombers
        in Norway: 1 bomber
        in Karelia: 1 factory
        dice 1 1
        axis: raid 1 bomber: Norway > Karelia
        expect allies told "Germany has heavy bombers."
    """)


def test_a_technology_that_changes_nothing_in_a_battle_stays_secret():
    """KNOW-2: jets only defend better."""
    twins(
        "allies",
        """
        turn Germany, Combat Movement
        {technology Germany: jet fighters, long range|}
        in Norway: 1 fighter
        in Karelia: 1 infantry
        dice 1 6
        axis: move 1 fighter: Norway > Karelia
    """,
    )


def test_allies_share_everything():
    """KNOW-3"""
    view = final("""
        turn Germany, Spying Movement
        in Norway: 1 spy
        in Japan: 1 tank
        in Karelia: 1 infantry
        dice 6
        axis: spy: Norway > Karelia > Norway
        skip to Japan
        expect axis sees Karelia: good 1-2 infantry
    """).view("axis")
    assert {unit.power for unit in view.position.units.values()} == {"Germany", "Japan"}
    assert set(view.position.treasuries) == {"Germany", "Japan"}


def test_a_battle_shows_both_sides_the_combatants_dice_losses_and_survivors():
    """KNOW-4"""
    verdict = play("""
        turn Germany, Combat Movement
        in Norway: 2 tanks
        in Karelia: 1 infantry, UK 1 tank
        dice 2 5  1 6
        axis: move 2 tanks: Norway > Karelia
        axis: retreat: Norway
        expect axis sees Karelia: exact 1 tank
    """)
    for notices in verdict.happenings[-1].learned.values():
        [account] = [msgspec.convert(notice.detail, Account) for notice in notices if notice.kind == "battle"]
        assert account.attacker.began == [Stack("Germany", "tank", 2)]
        assert account.defender.began == [Stack("Soviet Union", "infantry", 1), Stack("United Kingdom", "tank", 1)]
        assert [die for volley in account.volleys for shot in volley.shots for die in shot.dice] == [2, 5, 1, 6]
        assert [volley.losses for volley in account.volleys] == [
            [Stack("Soviet Union", "infantry", 1)],
            [Stack("Germany", "tank", 1)],
        ]
        assert account.attacker.left == [Stack("Germany", "tank", 1)]
        assert account.defender.left == [Stack("United Kingdom", "tank", 1)]


def test_a_battle_does_not_show_where_the_attackers_came_from_or_went():
    """KNOW-4"""
    twins(
        "allies",
        """
        turn Germany, Combat Movement
        in {Norway|Belorussia}: 1 tank
        in Karelia: 1 infantry
        dice 6 6
        axis: move 1 tank: {Norway|Belorussia} > Karelia
        axis: retreat: {Norway|Belorussia}
    """,
    )


def test_a_battle_shows_no_cargo_spies_or_subs_that_stayed_out():
    """KNOW-4"""
    twins(
        "axis",
        """
        turn Germany, Combat Movement
        in sz5: Germany 1 destroyer
        in sz6: UK 1 transport {[1 tank, 1 spy], 1 sub|}
        allies: subs (stance=lie low)
        dice 1 6
        axis: move 1 destroyer: sz5 > sz6
        expect sz6: Germany 1 destroyer{, UK 1 sub|}
    """,
    )


def test_the_loser_of_an_empty_territory_learns_the_new_owner_and_no_units():
    """KNOW-5"""
    twins(
        "allies",
        """
        turn Germany, Combat Movement
        in Norway: 3 tanks, 1 infantry
        axis: move {3 tanks|1 infantry}: Norway > Karelia
        expect allies told "Karelia S.S.R. has fallen to Germany."
        expect allies sees Karelia: nothing
    """,
    )


def test_being_next_to_a_zone_shows_nothing_of_it():
    """KNOW-6"""
    twins(
        "axis",
        """
        turn Germany
        in Norway: 1 infantry, 1 spy, 1 fighter
        in sz5: Germany 1 destroyer
        {in Karelia: 5 tanks, 1 factory|}
        {in sz6: UK 1 battleship|}
        skip to Japan
    """,
    )


def test_fleets_that_share_a_zone_each_know_that_the_other_is_there_and_no_more():
    """KNOW-6"""
    case = """
        turn Germany, Spying Movement
        in sz6: Germany 1 destroyer, UK {1 transport|2 battleships}
        expect axis asked
    """
    twins("axis", case)
    game = final(case.replace("{1 transport|2 battleships}", "1 transport"))
    assert game.view("axis").position.contacts == game.view("allies").position.contacts == ["Sea Zone 6"]


def test_a_factory_once_seen_stays_on_the_map():
    """KNOW-6"""
    game = final("""
        turn Germany, Spying Movement
        in Norway: 1 spy
        in Karelia: 1 factory
        in Archangel: 1 factory
        dice 6
        axis: spy: Norway > Karelia > Norway
        skip to Germany
    """)
    assert game.view("axis").position.factories == ["Karelia S.S.R."]


@pytest.mark.parametrize(
    "order",
    [
        "fly 1 fighter: Norway > Karelia > Archangel > Karelia > Norway",
        "fly 1 spy plane: Norway > Karelia > Archangel > Karelia > Norway",
    ],
)
def test_flak_that_misses_reads_like_nothing_being_there(order):
    """KNOW-7"""
    twins(
        "axis",
        f"""
        turn Germany, Spying Movement
        in Norway: 1 fighter, 1 spy plane
        in Karelia: {{2 aa guns, 1 fighter|nothing}}
        dice then 2
        axis: {order}
        expect axis sees Archangel: good no units
    """,
    )


def test_aa_fire_that_misses_a_passing_plane_reads_like_nothing_being_there():
    """KNOW-7"""
    twins(
        "axis",
        """
        turn Germany, Combat Movement
        in Norway: 1 bomber
        in Karelia: {1 aa gun|nothing}
        dice {2|}
        axis: move 1 bomber: Norway > Karelia > Archangel
    """,
    )


def test_the_owner_of_a_plane_shot_down_on_its_way_learns_only_the_type():
    """KNOW-7"""
    twins(
        "axis",
        """
        turn Germany, Combat Movement
        in Norway: 1 bomber
        in {Karelia|Archangel}: 1 aa gun
        dice 1
        axis: move 1 bomber: Norway > Karelia > Archangel > Russia
        expect axis told "A bomber was shot down on its way."
        expect allies told "Your AA gun in {Karelia S.S.R.|Archangel} shot down a bomber."
    """,
    )


def test_the_dice_of_phase_four_are_the_moderators_alone():
    """KNOW-7"""
    verdict = play("""
        turn Germany, Spying Movement
        in Norway: 1 infantry, 1 spy, 1 fighter
        in Karelia: 1 aa gun, 1 tank
        in sz6: Germany 1 destroyer, UK 1 sub
        in United Kingdom: 1 infantry
        dice 1 6  6 6 6 6  6  1 1
        axis: search: sz6; spy: Norway > sz6 > United Kingdom > sz6; fly 1 fighter: Norway > Karelia > Norway; \
look 1 infantry: Norway > Karelia
    """)
    rolls = [event for event in verdict.happenings[-1].events if event.kind == "roll"]
    assert rolls
    assert all(roll.hidden for roll in rolls)


def test_income_is_paid_on_the_truth_and_names_no_zone_to_either_team():
    """KNOW-8, KNOW-2: Revised has no objectives, so nothing hidden changes what a power is paid."""
    twins(
        "axis",
        """
        turn Germany, Place New Units
        ipcs Germany: 0
        in sz14: {UK 1 battleship|nothing}
        axis: pass
        expect ipcs Germany: 40
    """,
    )
