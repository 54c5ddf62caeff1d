"""FW-NMN, FW-FOG-4"""

import pytest

from blindplay import catalog
from blindplay.engine.errors import Malformed
from tests.kit import offers, play, twins

RULES = "scenario anniversary-1941\nrules fw.naval_mines\n"
FIELD = "between Sea Zone 5 and Sea Zone 6"
LAYING = f"{RULES}turn Germany, Place\nin reserve: Germany 2 naval mines\n"
MINED = f"{RULES}turn UK, Non-Combat Movement\nmines sz5 > sz6: axis\n"


def test_a_mine_is_bought_for_8_and_laid_by_a_cruiser():
    """FW-NMN-1, FW-NMN-2, FW-GEN-1"""
    play(f"""{RULES}
        turn Germany, Purchase
        in sz5: Germany 1 cruiser
        axis: buy 2 naval mines
        expect ipcs Germany: 15
        skip to Place
        refused CORE-PLACE-1 axis: place 1 naval mine: Germany
        axis: lay: sz5 > sz6
        expect axis shown "Minefield of the Axis {FIELD}"
        expect allies not shown "Minefield"
        expect reserve: Germany 1 naval mine
    """)


@pytest.mark.parametrize(
    ("setting", "layer", "other"),
    [
        ("scenario anniversary-1941", "cruiser", "destroyer"),
        ("scenario revised", "destroyer", "battleship"),
    ],
)
def test_each_edition_has_its_minelayer(setting, layer, other):
    """FW-ED-1"""
    play(f"""{LAYING}{setting}
        in sz5: Germany 1 {layer}
        in sz6: Germany 1 {other}
        refused FW-NMN-2 axis: lay: sz6 > sz5
        axis: lay: sz5 > sz6
    """)


def test_classic_needs_a_fleet_and_keeps_an_unlaid_mine():
    """FW-ED-1, FW-GEN-1"""
    with pytest.raises(Malformed, match=r"nav\.fleet"):
        catalog.setup(catalog.scenario("classic"), {"fw.naval_mines": "on"})
    play(f"""{LAYING}
        scenario classic
        rules fw.naval_mines, nav.fleet=full
        in Baltic Sea: Germany 1 light cruiser
        in North Sea: Germany 1 destroyer
        refused FW-NMN-2 axis: lay: North Sea > Karelia Sea
        axis: lay: Baltic Sea > North Sea
        expect reserve: Germany 1 naval mine
    """)


@pytest.mark.parametrize(
    ("rule", "orders"),
    [
        ("FW-NMN-1", "lay: sz6 > Norway"),
        ("FW-NMN-1", "lay: sz6 > sz8"),
        ("FW-NMN-1", "lay: sz6 > sz7"),
        ("FW-NMN-1", "lay: sz6 > sz5; lay: sz5 > sz6"),
        ("FW-NMN-2", "lay: sz6 > sz5; lay: sz6 > sz3"),
        ("FW-NMN-2", "lay: sz3 > sz2"),
        ("FW-NMN-2", "place 1 cruiser: sz7; lay: sz7 > sz8"),
    ],
)
def test_layings_that_are_refused(rule, orders):
    play(f"""{LAYING}
        mines sz7 > sz6: axis
        in reserve: Germany 1 cruiser
        in France: 1 factory
        in sz5: Germany 1 cruiser
        in sz6: Germany 1 cruiser
        in sz3: Italy 1 cruiser
        refused {rule} axis: {orders}
    """)


def test_an_enemy_field_is_no_bar_and_is_not_betrayed():
    """FW-NMN-1, FW-FOG-9"""
    twins("axis", f"{LAYING}{{|mines sz5 > sz6: allies}}\nin sz5: Germany 1 cruiser\naxis: lay: sz5 > sz6")


def test_the_console_offers_each_border_of_the_layer():
    labels = offers(f"{LAYING}in sz6: Germany 1 cruiser\nexpect axis asked", "1 naval mine: reserve > sz6")
    assert labels == [f"Lay between Sea Zone 6 and Sea Zone {other}" for other in (3, 5, 7)]


def test_a_ship_that_fought_neither_lays_nor_sweeps_but_one_that_only_sailed_does():
    """FW-NMN-2, FW-NMN-4"""
    play("""
        rules fw.naval_mines
        turn Germany, Combat Movement
        in reserve: Germany 2 naval mines
        in sz5: Germany 3 destroyers
        in sz6: UK 1 transport
        in sz8: Germany 2 destroyers
        dice 1 1 1 6
        axis: move 3 destroyers: sz5 > sz6; move 2 destroyers: sz8 > sz2
        refused FW-NMN-4 axis: sweep 1 destroyer: sz6 > sz5
        axis: sweep 1 destroyer: sz2 > sz1
        refused FW-NMN-2 axis: lay: sz6 > sz5
        refused FW-NMN-2 axis: lay: sz2 > sz1; lay: sz2 > sz3
        axis: lay: sz2 > sz1
    """)


CROSSING = "in sz6: UK 1 destroyer, 1 submarine\n"
CROSS = "allies: move 1 destroyer, 1 sub: sz6 > sz5\n"


def test_a_hit_tells_both_sides_the_border():
    """Worked case 9 of field-works: FW-NMN-3, FW-FOG-4."""
    play(f"{MINED}{CROSSING}dice 2 6\n{CROSS}expect axis told nothing\nexpect allies told nothing")
    play(f"""{MINED}{CROSSING}
        dice 2 1
        {CROSS}
        expect sz5: UK 1 destroyer
        expect axis told "Mines {FIELD} sank 1 submarine."
        expect allies told "Mines {FIELD} sank 1 submarine."
        expect allies shown "Minefield of the Axis {FIELD}"
        expect axis shown "Minefield of the Axis {FIELD}"
    """)


def test_misses_show_nothing_to_either_side():
    """FW-FOG-4, FW-FOG-9"""
    start = f"{RULES}turn UK, Non-Combat Movement\n{CROSSING}dice then 6\n"
    twins("allies", f"{start}{{|mines sz5 > sz6: axis}}\n{CROSS}")
    twins("axis", f"{start}mines sz5 > sz6: axis\nallies: {{pass|move 1 destroyer: sz6 > sz5}}")


def test_a_hit_shows_neither_direction_nor_company():
    """FW-FOG-4"""
    twins(
        "axis",
        f"""{MINED}
        in {{sz6|sz5}}: UK 1 destroyer, 1 cruiser
        dice 1 then 6
        allies: move 1 destroyer{{: sz6 > sz5|, 1 cruiser: sz5 > sz6 > sz7}}
        """,
    )


def test_every_crossing_is_rolled_for_and_friends_pass_freely():
    """FW-NMN-3"""
    play(f"""{MINED}
        mines sz6 > sz7: allies
        in sz6: UK 1 destroyer, 1 transport [2 infantry], 1 cruiser
        dice 6 6 6 1
        allies: move 1 destroyer, 1 transport: sz6 > sz5 > sz6; move 1 cruiser: sz6 > sz7
        expect sz6: UK 1 destroyer
        expect allies told "Lost with the transport"
        expect axis not told "infantry"
    """)


def test_a_retreat_crosses_the_field_again():
    """FW-NMN-3"""
    play(f"""{MINED}
        turn UK, Combat Movement
        in sz6: UK 1 destroyer
        in sz5: Germany 1 destroyer
        dice 6 6 6
        allies: move 1 destroyer: sz6 > sz5
        dice 1
        allies: retreat: sz6
        expect sz6: nothing
        expect axis told "sank 1 destroyer"
    """)


def test_a_spying_sub_and_a_following_sub_are_rolled_for():
    """FW-NMN-3"""
    play(
        f"{MINED}turn UK, Spying Movement\nin sz6: UK 1 sub\ndice 1\nallies: move 1 sub: sz6 > sz5\nexpect sz5: nothing"
    )
    play(f"""{MINED}
        turn Germany, Non-Combat Movement
        in sz5: Germany 1 transport, UK 1 sub
        allies: subs (stance=follow)
        dice 1
        axis: move 1 transport: sz5 > sz6
        expect sz6: Germany 1 transport
        expect allies told "sank 1 submarine"
    """)


def test_a_battleship_is_only_damaged_and_is_whole_by_the_next_turn():
    """FW-NMN-3"""
    start = f"{MINED}in sz6: UK 1 battleship\n"
    play(f"{start}dice 1 1\nallies: move 1 battleship: sz6 > sz5 > sz6\nexpect sz6: nothing")
    play(f"""{start}
        dice 1
        allies: move 1 battleship: sz6 > sz5
        expect axis told "damaged 1 battleship"
        expect damage sz5: 1 battleship
        allies: pass
        expect damage sz5: 0 battleship
    """)


def test_fighters_outlive_their_carrier():
    """FW-NMN-3"""
    play(f"""{MINED}
        in sz6: UK 1 carrier [1 fighter, United States 1 fighter]
        dice 1
        allies: move 1 carrier: sz6 > sz5
        expect allies asked "Land the Planes Again"
        allies: suggested
        expect United Kingdom: 1 fighter, United States 1 fighter
    """)


@pytest.mark.parametrize("path", ["sz5 > sz6", "sz6 > sz5"])
def test_a_destroyer_sweeps_from_either_side(path):
    """FW-NMN-4, FW-FOG-4"""
    play(f"""{MINED}
        in {path[:3]}: UK 1 destroyer, 1 cruiser
        refused FW-NMN-4 allies: sweep 1 cruiser: {path}
        refused FW-NMN-4 allies: sweep 1 destroyer: {path}; move 1 destroyer: {path}
        refused FW-NMN-4 allies: sweep 1 destroyer: {path}; sweep 1 destroyer: {path}
        dice 1
        allies: sweep 1 destroyer: {path}; move 1 cruiser: {path}
        expect allies told "sank 1 cruiser"
        expect allies told "The sweep {FIELD} cleared a minefield."
        expect axis told "Your minefield {FIELD} is gone."
        expect axis not shown "Minefield"
        expect allies not shown "Minefield"
    """)


def test_any_border_may_be_swept_and_only_the_sweeper_knows():
    """FW-FOG-4"""
    case = f"{MINED}mines sz6 > sz7: allies\nin sz6: UK 1 destroyer\nallies: {{pass|sweep 1 destroyer: sz6 > sz7}}"
    twins("axis", case)
    play(f"""{case.replace("{pass|", "").replace("}", "")}
        expect allies told "found no mines"
        expect allies shown "Minefield of the Allies"
    """)


def test_a_sweeper_that_is_stopped_short_sweeps_nothing():
    """FW-NMN-4"""
    play(f"""{MINED}
        in sz8: UK 1 destroyer
        in sz7: Germany 1 cruiser
        allies: move 1 destroyer: sz8 > sz7 > sz6; sweep 1 destroyer: sz6 > sz5
        expect allies told "No ship was able to sweep"
        expect axis shown "Minefield"
    """)


def test_in_open_play_fields_are_seen_and_only_they_are_offered_for_sweeping():
    case = f"{MINED}rules fw.naval_mines, fog=off\nin sz6: UK 1 destroyer\nexpect allies shown {FIELD}"
    assert offers(case, "1 destroyer: sz6") == ["Sweep between Sea Zone 6 and Sea Zone 5"]


def test_a_sub_that_sinks_as_it_leaves_a_shipyard_fight_is_reported_at_once():
    """FW-NMN-3, FW-FOG-4"""
    play("""
        scenario classic
        rules fw.naval_mines, nav.fleet=basic
        turn Germany, Place
        in Germany: 1 factory
        in reserve: Germany 1 destroyer
        in Baltic Sea: UK 1 submarine, 1 transport
        mines Baltic Sea > North Sea: axis
        allies: withdrawing (when=always, to=North Sea)
        dice 6 6 6  1 1  1
        axis: place 1 destroyer: Baltic Sea
        expect allies told "sank 1 submarine"
        expect axis told "sank 1 submarine"
    """)
