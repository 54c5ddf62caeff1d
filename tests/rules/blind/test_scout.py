"""SCOUT: fighters and bombers as scouts."""

import pytest

from blindplay.engine import advice
from tests.kit import final, play, twins


@pytest.mark.parametrize("plane", ["fighter", "bomber"])
def test_a_scout_makes_a_good_report_and_then_neither_moves_nor_attacks(plane):
    """SCOUT-1"""
    play(f"""
        turn Germany, Spying Movement
        in Eastern Europe: 1 {plane}
        in Karelia: 7 infantry
        axis: fly 1 {plane}: Eastern Europe > Karelia > Eastern Europe
        expect axis told "Good report on Karelia S.S.R.: 6-9 infantry."
        refused SCOUT-1 axis: move 1 {plane}: Eastern Europe > Karelia
        axis: pass
        refused SCOUT-1 axis: move 1 {plane}: Eastern Europe > Germany
        skip to Germany, Non-Combat Movement
        axis: move 1 {plane}: Eastern Europe > Germany
    """)


def test_a_scout_defends_as_usual():
    """SCOUT-1"""
    play("""
        turn Germany, Spying Movement
        in Norway: 1 fighter
        in Karelia: UK 1 tank
        axis: fly 1 fighter: Norway > Karelia > Norway
        skip to UK, Combat Movement
        dice 6 4
        allies: move 1 tank: Karelia > Norway
        expect Norway: 1 fighter
    """)


def round_trip(length):
    """Out over the Atlantic and back, with a detour by Sea Zone 6 if the length is odd."""
    out = ["Norway", "sz3", "sz2", "sz1", "sz9", "sz10"][: length // 2 + 1]
    return " > ".join([*out, *out[-2:0:-1], *["sz6"] * (length % 2), "Norway"])


@pytest.mark.parametrize(
    ("plane", "technology", "reach"),
    [("fighter", "rockets", 6), ("bomber", "rockets", 8), ("fighter", "long range", 8), ("bomber", "long range", 10)],
)
def test_a_scouts_range(plane, technology, reach):
    """SCOUT-2"""
    play(f"""
        turn Germany, Spying Movement
        technology Germany: {technology}
        in Norway: 1 {plane}
        refused SCOUT-2 axis: fly 1 {plane}: {round_trip(reach + 1)}
        axis: fly 1 {plane}: {round_trip(reach)}
        expect axis told "Good report"
    """)


def test_a_scout_lands_where_it_took_off():
    """SCOUT-2"""
    play("""
        turn Germany, Spying Movement
        in Norway: 1 fighter
        refused SCOUT-2 axis: fly 1 fighter: Norway > Karelia > Belorussia
    """)


def test_a_scout_from_a_carrier_then_rides_it_as_cargo():
    """SCOUT-2: it does not fire, and sinks with the ship."""
    play("""
        turn Germany, Spying Movement
        in sz5: Germany 1 carrier [1 fighter]
        in sz6: UK 1 destroyer
        axis: fly 1 fighter: sz5 > Karelia > sz5
        expect sz5: Germany 1 carrier [1 fighter]
        dice 6 1
        axis: move 1 carrier: sz5 > sz6
        expect sz5: nothing
        expect sz6: UK 1 destroyer
        expect allies not told "fighter"
    """)


def test_a_scout_sails_with_its_carrier_however_far_it_flew():
    """SCOUT-2"""
    play("""
        turn Germany, Spying Movement
        in sz5: Germany 1 carrier [1 fighter]
        axis: fly 1 fighter: sz5 > Karelia > Archangel > Russia > Archangel > Karelia > sz5
        skip to Non-Combat Movement
        axis: move 1 carrier: sz5 > sz6 > sz7
        expect sz7: Germany 1 carrier [1 fighter]
    """)


def test_each_gun_and_fighter_shoots_at_each_plane_on_every_entry():
    """SCOUT-3: three shooters, two planes and two entries; then the turning point, which is one entry."""
    play("""
        turn Germany, Spying Movement
        in Norway: 1 fighter, 1 bomber
        in Karelia: 2 aa guns, 1 fighter, 1 bomber, 1 tank, 1 spy plane
        in Archangel: 1 fighter
        dice 2 2 2 2 2 2  2 2  2 2 2 2 2 2
        axis: fly 1 fighter, 1 bomber: Norway > Karelia > Archangel > Karelia > Norway
        expect Norway: 1 fighter, 1 bomber
    """)


def test_at_sea_battleships_carriers_and_their_fighters_shoot():
    """SCOUT-3"""
    play("""
        turn Germany, Spying Movement
        in Norway: 1 fighter
        in sz6: UK 1 battleship, 1 carrier [2 fighters], 1 destroyer, 1 sub, 1 transport [1 aa gun]
        dice 2 2 2 2
        axis: fly 1 fighter: Norway > sz6 > Norway
        expect Norway: 1 fighter
    """)


def test_a_scout_shot_down_reports_nothing_and_its_owner_learns_only_how_many_were_lost():
    """SCOUT-3: not where, when or by what."""
    twins(
        "axis",
        """
        turn Germany, Spying Movement
        in Norway: 1 fighter
        in {Karelia: 1 aa gun|Archangel: 1 fighter}
        dice {2 1|1}
        axis: fly 1 fighter: Norway > Karelia > Archangel > Karelia > Norway
        expect axis told "1 of 1 did not return"
        expect axis sees Archangel: nothing
        expect Norway: nothing
    """,
    )


@pytest.mark.parametrize(("dice", "left"), [("1 2", 1), ("2 2", 2)])
def test_any_survivors_of_a_flight_give_one_report(dice, left):
    """SCOUT-3"""
    verdict = play(f"""
        turn Germany, Spying Movement
        in Norway: 2 fighters
        in Karelia: 1 aa gun
        dice {dice}
        axis: fly 2 fighters: Norway > Karelia > Norway
        expect Norway: {left} fighters
    """)
    assert [notice.kind for notice in verdict.happenings[-1].learned["axis"]].count("good") == 1


def test_troops_and_fleets_see_the_exact_planes_and_their_direction():
    """SCOUT-4"""
    play("""
        turn Germany, Spying Movement
        in Norway: 2 fighters, 1 bomber
        in Karelia: 1 infantry
        in sz4: UK 1 transport
        axis: fly 2 fighters, 1 bomber: Norway > Karelia > sz4 > sz3 > Norway
        expect allies told "Seen over Karelia S.S.R.: 2 fighters, 1 bomber, from Norway towards Sea Zone 4."
        expect allies told "Seen over Sea Zone 4: 2 fighters, 1 bomber, from Karelia S.S.R. towards Sea Zone 3."
    """)


def test_a_zone_with_no_troops_or_fleet_sees_nothing():
    """SCOUT-4"""
    twins(
        "allies",
        """
        turn Germany, Spying Movement
        in Norway: 1 fighter
        in Karelia: 1 factory, 1 aa gun, 1 spy, 1 spy plane
        in sz4: UK 1 sub
        dice {2|}
        axis: {fly 1 fighter: Norway > Karelia > sz4 > sz3 > Norway|pass}
    """,
    )


def test_a_zone_sees_what_it_shot_down_and_the_next_sees_only_the_survivors():
    """SCOUT-4, KNOW-7"""
    play("""
        turn Germany, Spying Movement
        in Norway: 2 fighters
        in Karelia: 1 aa gun
        in sz4: UK 1 transport
        dice 1 2
        axis: fly 2 fighters: Norway > Karelia > sz4 > sz3 > Norway
        expect allies told "Shot down over Karelia S.S.R.: 1 fighter."
        expect allies told "Seen over Sea Zone 4: 1 fighter,"
    """)


def test_those_below_do_not_learn_a_scouts_target():
    """SCOUT-4"""
    twins(
        "allies",
        """
        turn Germany, Spying Movement
        in Norway: 1 fighter
        in Karelia: 1 infantry
        axis: fly 1 fighter: Norway > Karelia > sz4 > sz3 > Norway (target={Karelia|sz3})
    """,
    )


def test_by_default_only_scouts_are_seen_from_below():
    """SCOUT-4, blind.overflights=scouts"""
    twins(
        "allies",
        """
        turn Germany, Combat Movement
        in Norway: 1 bomber
        in Karelia: 1 infantry
        axis: {move 1 bomber: Norway > Karelia > Archangel|pass}
        axis: {move 1 bomber: Archangel > Karelia > Norway|pass}
    """,
    )


def test_by_a_setting_every_fighter_and_bomber_is_seen_from_below():
    """SCOUT-4, blind.overflights=all: they are seen, and not shot at."""
    play("""
        rules blind.overflights=all
        turn Germany, Combat Movement
        in Norway: 2 bombers
        in Karelia: 1 fighter
        axis: move 1 bomber: Norway > Karelia > Archangel; move 1 bomber: Norway > Karelia > Archangel
        expect allies told "Seen over Karelia S.S.R.: 2 bombers, from Norway towards Archangel."
        axis: move 2 bombers: Archangel > Karelia > Belorussia
        expect allies told "Seen over Karelia S.S.R.: 2 bombers, from Archangel towards Belorussia."
        expect axis told nothing
    """)


def test_those_below_cannot_tell_how_scouts_were_grouped_or_where_they_are_based():
    """SCOUT-4"""
    way = "Karelia > Archangel > West Russia"
    twins(
        "allies",
        f"""
        turn Germany, Spying Movement
        in Belorussia: {{2|1}} bombers
        in Eastern Europe: 1 bomber
        in Archangel: 1 fighter
        dice 1 1
        axis: {{fly 2 bombers: Belorussia > {way} > Belorussia|fly 1 bomber: Belorussia > {way} > Belorussia; \
fly 1 bomber: Eastern Europe > {way} > Belorussia > Eastern Europe (target=Archangel)}}
        expect allies told "Shot down over Archangel: 2 bombers."
    """,
    )


def test_the_console_is_given_a_scouts_range_and_none_for_troops_that_only_look():
    """SCOUT-2, BORDER-2"""
    game = final("""
        turn Germany, Spying Movement
        in Norway: 1 infantry, 1 fighter, 1 bomber, 1 spy, 1 spy plane
        expect axis asked
    """)
    moves = advice.preview(game.rules, game.view("axis"), []).moves
    by_type = {game.world.units[unit].type: left for unit, left in moves.items()}
    assert by_type == {"fighter": 6, "bomber": 8, "spy": 3, "spy plane": 6}


def test_scouts_need_their_decks_to_be_there_when_they_return():
    """SCOUT-2: one of the two carriers may not sail off with a spy."""
    play("""
        turn Germany, Spying Movement
        in sz5: Germany 2 carriers [2 fighters]
        in Germany: 1 spy
        refused illegal axis: fly 4 fighters: sz5 > Karelia > sz5; spy: Germany > sz5 > sz6 > Norway
    """)
