"""The clauses of the blind rules that name Anniversary or Classic."""

import pytest

from blindplay.engine import advice
from spy.rules.estimates import Intelligence
from tests.kit import final, play, twins
from tests.rules.blind.positions import entering
from tests.typed.reading import preview

ANNIVERSARY = "scenario anniversary-1941\n"
CLASSIC = "scenario classic\n"


def passing(phase, there="UK 1 transport"):
    """A German cruiser sails through Sea Zone 6."""
    return f"""{ANNIVERSARY}
        turn Germany, {phase}
        in sz5: Germany 1 cruiser
        in sz6: {there}
        axis: move 1 cruiser: sz5 > sz6 > sz7
    """


@pytest.mark.parametrize("phase", ["Combat Movement", "Non-Combat Movement"])
def test_a_fleet_passes_transports_alone_and_both_sides_hear_of_it(phase):
    """MEET-3"""
    play(f"""{passing(phase)}
        expect sz7: Germany 1 cruiser
        expect sz6: UK 1 transport
        expect axis told "An enemy fleet is in Sea Zone 6"
        expect allies sees sz6: good 1-2 cruisers
    """)


def test_the_passing_fleet_learns_neither_the_number_of_transports_nor_their_cargo():
    """MEET-3"""
    twins("axis", passing("Non-Combat Movement", "UK {1 transport|1 transport [1 tank], 2 transports}"))


def test_the_transports_do_not_learn_where_the_fleet_went():
    """MEET-3"""
    twins("allies", passing("Non-Combat Movement").replace("> sz7", "> {sz7|sz3}"))


@pytest.mark.parametrize(
    ("order", "left"), [("", "Germany 1 cruiser, UK 1 transport"), ("; attack 1 cruiser: sz6", "Germany 1 cruiser")]
)
def test_transports_alone_are_attacked_only_by_an_order_that_says_so(order, left):
    """MEET-3"""
    play(f"""{passing("Combat Movement").replace(" > sz7", order)}
        expect sz6: {left}
    """)


def test_an_ambush_beside_transports_alone_is_no_attack_on_them():
    """MEET-3, SUB-7: the sub misses, and so does the cruiser."""
    play(f"""{ANNIVERSARY}
        turn Germany, Combat Movement
        in sz5: Germany 1 cruiser
        in sz6: UK 1 transport, 1 sub
        allies: subs (stance=attack)
        dice 6 6
        axis: move 1 cruiser: sz5 > sz6 > sz7
        expect axis told "Ambush in Sea Zone 6"
        expect sz6: Germany 1 cruiser, UK 1 transport, 1 sub
    """)


@pytest.mark.parametrize(("resident", "told"), [("transport", "not told"), ("destroyer", "told")])
def test_resident_transports_force_nobody_to_attack_or_leave(resident, told):
    """MEET-2, MEET-3"""
    play(f"""{ANNIVERSARY}
        turn Germany, Non-Combat Movement
        in sz5: Germany 1 cruiser, UK 1 {resident}
        skip to Italy
        expect axis {told} "must attack or leave"
    """)


@pytest.mark.parametrize(("there", "told"), [("transport", "told"), ("destroyer", "not told")])
def test_a_spy_is_ferried_beside_transports_but_not_beside_a_warship(there, told):
    """MEET-1, MEET-3, SPY-6: the order is accepted, since the ferry cannot tell which it lies beside."""
    play(f"""{ANNIVERSARY}
        turn Germany, Spying Movement
        in Germany: 1 spy
        in sz5: Germany 1 cruiser, UK 1 {there}
        dice then 6
        axis: spy: Germany > sz5 > Karelia > sz5 (by=cruiser+cruiser)
        expect axis {told} "Good report on Karelia"
    """)


def yard(new, there):
    return f"""{ANNIVERSARY}
        turn Germany, Place New Units
        in Germany: 1 factory
        in reserve: Germany {new}
        in sz5: UK {there}
    """


def test_new_transports_never_roll_and_are_hit_last():
    """YARD-1, YARD-2: the cruiser misses on 2 and is sunk; then only the destroyer rolls."""
    play(f"""{yard("1 transport, 1 cruiser", "1 destroyer")}
        dice 2 1  1
        axis: place 1 transport, 1 cruiser: sz5
        expect sz5: UK 1 destroyer
    """)


def test_a_launch_beside_transports_alone_is_a_meeting_and_no_fight():
    """MEET-3, YARD-1"""
    play(f"""{yard("1 cruiser", "1 transport")}
        axis: place 1 cruiser: sz5
        expect sz5: Germany 1 cruiser, UK 1 transport
        expect axis told "An enemy fleet is in Sea Zone 5"
        expect allies sees sz5: good 1-2 cruisers
    """)


def test_in_classic_a_launch_beside_the_enemy_is_allowed_and_a_transport_rolls():
    """YARD-2 in the place of ED-PLACE-2 (CLA)"""
    play(f"""{CLASSIC}
        turn Germany, Place New Units
        in Germany: 1 factory
        in reserve: Germany 1 transport
        in Baltic Sea Zone: Germany 1 sub, UK 1 transport
        axis: subs (stance=lie low)
        dice 1 2
        axis: place 1 transport: Baltic Sea Zone
        expect Baltic Sea Zone: Germany 1 transport, 1 sub
    """)


@pytest.mark.parametrize(
    ("dice", "told", "sunk"), [("2", "not told", False), ("1 3", "told", False), ("1 2", "told", True)]
)
def test_a_cruiser_hunts_subs_as_a_battleship_does(dice, told, sunk):
    """SUB-2, SUB-3"""
    play(f"""{ANNIVERSARY}{entering("1 cruiser", dice)}
        expect allies {told} "One or more subs"
        expect sz8: UK 1 cruiser{"" if sunk else ", Germany 1 sub"}
    """)


def test_a_sub_counts_cruisers():
    """SUB-4"""
    play(f"""{ANNIVERSARY}{entering("2 cruisers, 1 transport", "6 6 6", orders="report 1 sub: sz8")}
        expect axis sees sz8: sub 1 transport, 2 cruisers
    """)


def test_a_classic_ambusher_withdraws_after_its_round_and_is_hidden_again():
    """SUB-7, SUB-11: both miss, and it takes a neighbouring zone, which the fleet does not learn."""
    case = f"""{CLASSIC}
        turn Germany, Non-Combat Movement
        in Baltic Sea Zone: Germany 1 transport
        in North Sea Zone: UK 1 sub
        allies: subs (stance=attack)
        dice 6 6
        axis: move 1 transport: Baltic Sea Zone > North Sea Zone
        expect axis told "Ambush in North Sea Zone"
        expect North Sea Zone: Germany 1 transport
    """
    game = final(case)
    [sub] = game.referee.of("United Kingdom")
    assert sub.zone in game.rules.board.seas("North Sea Zone")
    assert not [each for each in game.view("axis").sightings if each.zone == sub.zone]


@pytest.mark.parametrize(("die", "told"), [(1, "1 of 1 did not return"), (2, "1-2 cruisers")])
def test_a_cruiser_fires_at_scouts(die, told):
    """SCOUT-3"""
    play(f"""{ANNIVERSARY}
        turn Germany, Spying Movement
        in Germany: 1 fighter
        in sz5: UK 1 cruiser, 1 destroyer
        dice {die}
        axis: fly 1 fighter: Germany > sz5 > Germany
        expect axis told "{told}"
    """)


def over_a_gun(plane, radar):
    return f"""{ANNIVERSARY}
        turn Germany, Spying Movement
        in Poland: 1 {plane}
        in East Poland: 1 aa gun
        {"technology Soviet Union: radar" if radar else ""}
    """


@pytest.mark.parametrize(
    ("plane", "radar", "die", "lost"),
    [
        ("spy plane", False, 2, False),
        ("spy plane", True, 2, True),
        ("spy plane", True, 3, False),
        ("fighter", True, 2, False),
    ],
)
def test_radar_hits_a_spy_plane_on_two_and_is_no_help_against_scouts(plane, radar, die, lost):
    """PLANE-2, SCOUT-3, KNOW-7: the die is hidden, so the technology stays so."""
    play(f"""{over_a_gun(plane, radar)}
        dice {die}
        axis: fly 1 {plane}: Poland > East Poland > Poland
        expect Poland: {"nothing" if lost else f"1 {plane}"}
        expect axis not told "radar"
    """)


@pytest.mark.parametrize(("known", "chance"), [([], "17%"), (["radar"], "33%")])
def test_the_risk_of_flak_counts_radar_once_it_has_been_seen(known, chance):
    """PLANE-2, KNOW-2"""
    game = final(f"{over_a_gun('spy plane', radar=True)}\nexpect axis asked")
    game.referee.sight_exactly("axis", "East Poland", game.referee.at("East Poland"), "battle")
    game.world.technologies_seen["axis"] = {"Soviet Union": known}
    [plane] = game.referee.of("Germany")
    fly = {"kind": "fly", "units": [plane.id], "path": ["Poland", "East Poland", "Poland"], "target": "East Poland"}
    [line] = advice.preview(game.rules, game.view("axis"), game.rules.read_orders([fly])).lines
    assert line.risks[0].startswith(f"{chance} chance that it is shot down")


def test_guns_that_do_not_fire_at_passing_planes_are_no_risk():
    """ED-AA-1 (ANN): Karelia begins with a gun."""
    case = f"{ANNIVERSARY}printed set-up\nturn Germany, Combat Movement\nin Finland: 1 bomber"
    [across], [against] = (
        preview(case, f"1 bomber Finland -> Karelia{on} attack").lines for on in (" -> Archangel", "")
    )
    assert across.risks == []
    assert "17% chance" in against.risks[0]


@pytest.mark.parametrize(
    "mission",
    [
        "spy: West Europe > Spain > West Europe",
        "fly 1 spy plane: West Europe > Spain > Gibraltar > Spain > West Europe",
        "fly 1 fighter: West Europe > Spain > Gibraltar > Spain > West Europe",
    ],
)
def test_neutrals_are_closed_to_missions_until_they_are_taken(mission):
    """SPY-1"""
    position = f"{CLASSIC}turn Germany, Spying Movement\nin West Europe: 1 spy, 1 spy plane, 1 fighter\n"
    play(f"{position}refused ED-MOVE-2 axis: {mission}")
    play(f'{position}owner Spain: UK\ndice then 6\naxis: {mission}\nexpect axis told "Good report"')


@pytest.mark.parametrize("scenario", ["anniversary-1941", "anniversary-1942"])
def test_six_powers_begin_with_a_spy_and_a_spy_plane_and_china_with_neither(scenario):
    """TURN-3"""
    game = final(f"scenario {scenario}\nprinted set-up\nexpect axis asked")
    for kind in ("spy", "spy plane"):
        owners = [unit.power for unit in game.world.units.values() if unit.type == kind]
        assert sorted(owners) == ["Germany", "Italy", "Japan", "Soviet Union", "United Kingdom", "United States"]


def test_chinese_troops_look_at_the_expense_of_the_united_states():
    """BORDER-1, BORDER-2"""
    play(f"""{ANNIVERSARY}
        turn US, Spying Movement
        in Fukien: China 2 infantry
        ipcs US: 1
        dice 6 6
        allies: look 1 infantry: Fukien > Kiangsu; look 1 infantry: Fukien > French Indo-China
        expect allies told "Unreliable report on Kiangsu"
        expect ipcs US: 0
    """)


def test_the_chinese_fighter_scouts_only_within_its_bounds():
    """SCOUT-1, ANN-CHINA-5"""
    play(f"""{ANNIVERSARY}
        turn US, Spying Movement
        in Fukien: China 1 fighter
        refused ANN-CHINA-5 allies: fly 1 fighter: Fukien > French Indo-China > Fukien
        allies: fly 1 fighter: Fukien > Kiangsu > Fukien
        expect allies told "Good report on Kiangsu"
    """)


def test_china_moves_in_the_opening_round_and_the_front_is_closed_to_it():
    """OPEN-1, OPEN-3: Hupeh borders Kiangsu, which Japan holds."""
    play(f"""{ANNIVERSARY}
        in Sikang: China 1 infantry
        refused OPEN-3 allies: move 1 infantry: Sikang > Hupeh
        allies: move 1 infantry: Sikang > Chinghai
        axis: pass
        expect Chinghai: China 1 infantry
    """)


def test_a_neutral_makes_no_front_and_is_closed_in_the_opening_round():
    """OPEN-2, OPEN-3: Gibraltar borders only Spain."""
    game = final(f"{CLASSIC}in West Europe: 1 tank\nrefused ED-MOVE-2 axis: move 1 tank: West Europe > Spain")
    closed = game.view("axis").question.prompt.closed
    assert "East Europe" in closed
    assert not {"Gibraltar", "West Europe", "Spain"} & set(closed)


INFORMED = f"""{ANNIVERSARY}
    turn Germany, Spying Movement
    in Poland: 1 spy
    dice 6 then 5
"""


def test_a_purchase_report_tells_of_new_tokens_and_not_of_those_kept():
    """REPORT-5"""
    errand = "axis: spy: Poland > East Poland > Poland (purchase=Soviet Union)"
    play(f"""{INFORMED}
        {errand}
        skip to Soviet Union
        allies: develop 1
        allies: pass
        expect axis told "buys no units, and spends on research"
        skip to Germany, Spying Movement
        {errand}
        skip to Soviet Union, Spying Movement
        expect axis told "buys no units, and spends nothing on research"
    """)


def test_there_is_no_purchase_report_on_china_and_that_on_its_leader_leaves_out_its_recruits():
    """SPY-4, REPORT-5"""
    play(f"""{INFORMED}
        refused SPY-4 axis: spy: Poland > East Poland > Poland (purchase=China)
        axis: spy: Poland > East Poland > Poland (purchase=US)
        skip to US, Spying Movement
        expect axis told "United States buys no units"
    """)


def test_an_objective_is_judged_on_the_truth_and_the_enemy_hears_nothing():
    """KNOW-8: a British destroyer that Italy has not seen costs it 5 IPCs, and Italy is not told where it lies."""
    turn = f"{ANNIVERSARY}turn Italy, Place New Units\nowner Morocco Algeria, Libya: Italy\nipcs Italy: 0\n"
    paid, spoiled = (
        final(f"{turn}{ship}axis: pass").world.treasuries["Italy"].ipcs for ship in ("", "in sz13: UK 1 destroyer\n")
    )
    assert paid - spoiled == 5
    twins("axis", f"{turn}in {{sz13|sz15}}: UK 1 destroyer\naxis: pass")
    allied = f"{ANNIVERSARY}turn Soviet Union, Place New Units\nin Russia: {{UK|Soviet Union}} 1 tank\nallies: pass"
    twins("axis", allied)


@pytest.mark.parametrize(("there", "obstacles"), [("transport", set()), ("cruiser", {"Sea Zone 6"})])
def test_the_odds_take_transports_alone_for_no_obstacle(there, obstacles):
    """MEET-3"""
    game = final(f"""{ANNIVERSARY}
        turn Germany, Spying Movement
        in Norway: 1 spy plane
        in sz6: UK 1 {there}
        axis: fly 1 spy plane: Norway > sz6 > Norway
    """)
    known = Intelligence(game.rules, game.view("axis"), [])
    assert (known.occupied(), known.obstacles()) == ({"Sea Zone 6"}, obstacles)
