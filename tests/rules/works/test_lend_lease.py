"""FW-LL"""

import pytest

from tests.kit import offers, play, twins
from tests.typed.reading import drafted

RULES = "scenario anniversary-1941\nrules fw.lend_lease, fw.cargo_plane, optional.objectives=off\n"
MOVING = f"{RULES}turn UK, Non-Combat Movement\n"


def test_crates_are_made_shipped_and_cashed():
    """Worked case 1 of field-works: FW-LL-1, FW-LL-4, FW-GEN-1."""
    play(f"""{RULES}
        turn UK, Purchase
        in United Kingdom: 1 factory
        in sz3: UK 1 transport
        ipcs Soviet Union: 0
        allies: buy 10 crates, 5 infantry
        expect ipcs UK: 18
        skip to Place
        refused ED-PLACE-1 allies: place 10 crates: United Kingdom; place 5 infantry: United Kingdom
        allies: place 10 crates: United Kingdom; place 4 infantry: United Kingdom
        skip to UK, Non-Combat
        expect ipcs Soviet Union: 30
        allies: load 10 crates: United Kingdom > sz3; move 1 transport: sz3 > sz4; unload 10 crates: sz4 > Archangel
        skip to Germany, Place
        expect Archangel: UK 10 crates
        axis: pass
        expect allies told "Soviet Union turns 10 crates in Archangel into IPCs"
        expect axis told nothing
        expect ipcs Soviet Union: 40
        expect Archangel: nothing
    """)


@pytest.mark.parametrize(("scenario", "most"), [("anniversary-1941", 12), ("revised", 12), ("classic", 9)])
def test_three_crates_use_a_place_and_the_rest_wait_even_in_classic(scenario, most):
    """FW-LL-1, FW-ED-1, FW-GEN-1"""
    play(f"""
        scenario {scenario}
        rules fw.lend_lease
        turn Soviet Union, Place
        in Caucasus: 1 factory
        in reserve: Soviet Union {most + 1} crates
        refused ED-PLACE-1 allies: place {most + 1} crates: Caucasus
        allies: place {most} crates: Caucasus
        expect reserve: Soviet Union 1 crate
    """)


def test_a_crate_still_costs_one_with_industrial_technology():
    play("""
        scenario classic
        rules fw.lend_lease
        turn UK, Purchase
        technology UK: industrial
        allies: buy 5 crates
        expect ipcs UK: 25
    """)


@pytest.mark.parametrize(
    ("rule", "orders"),
    [
        ("ED-TRN-1", "load 11 crates: India > sz35"),
        ("ED-TRN-1", "load 1 crate: India > sz35; load 1 infantry: India > sz35"),
        ("ED-TRN-1", "load 1 infantry: India > sz35; load 1 crate: India > sz35"),
        ("FW-LL-2", "stow 6 crates, 1 tank: India"),
        ("FW-LL-2", "stow 11 crates, 1 cargo plane: India"),
        ("FW-LL-2", "stow 1 crate, 1 infantry: India"),
        ("FW-LL-2", "stow 1 crate: India"),
        ("FW-LL-2", "unstow 1 crate: India"),
        ("FW-LL-2", "move 1 crate: India > Persia"),
        ("FW-LL-2", "stow 1 crate, 1 tank: India; load 1 tank: India > sz35"),
        ("FW-LL-2", "stow 11 crates, 1 tank, 1 cargo plane: India; unload 1 crate: India > Persia"),
        ("FW-LL-2", "move 1 cargo plane: India > sz35 > India; stow 1 crate, 1 cargo: India"),
        ("FW-CAR-2", "stow 1 crate, 1 cargo: India; airlift 1 cargo, 1 infantry: India > Persia"),
    ],
)
def test_what_carries_how_many(rule, orders):
    """FW-LL-2"""
    play(f"""{MOVING}
        in India: 11 crates, 1 infantry, 1 tank, 1 cargo plane
        in sz35: UK 1 transport
        refused {rule} allies: {orders}
    """)


def test_a_tank_picks_up_on_its_way_and_stops_where_it_sets_down():
    """FW-LL-2"""
    there = "move 1 tank: India > Persia; stow 5 crates, 1 tank: Persia"
    play(f"""{MOVING}
        in India: 2 tanks
        in Persia: 5 crates
        refused CORE-TRN-1 allies: {there}; unstow 5 crates: Persia; move 1 tank: Persia > Caucasus
        refused CORE-TRN-2 allies: {there}; unstow 5 crates: Persia; {there}
        allies: {there}; move 1 tank: Persia > Caucasus; unstow 3 crates: Caucasus
        expect Caucasus: UK 1 tank, 5 crates
        skip to Soviet Union
        expect ipcs Soviet Union: 33
        expect Caucasus: UK 1 tank, 2 crates
    """)


def test_a_plane_flies_ten():
    play(f"""{MOVING}
        in United Kingdom: 10 crates, 1 cargo plane
        allies: stow 10 crates, 1 cargo: United Kingdom; move 1 cargo: United Kingdom > sz3 > sz4 > Archangel
        expect Archangel: UK 1 cargo plane, 10 crates
    """)


def test_the_console_delivers_in_one_click():
    case = f"{MOVING}in Persia: 7 crates, 3 tanks, 1 cargo plane\nexpect allies asked"
    assert offers(case, "7 crates: Persia > Caucasus") == [
        "Deliver 7 crates to Caucasus by 2 tanks",
        "Take 7 crates to Caucasus by 2 tanks, and keep them loaded",
        "Deliver 7 crates to Caucasus by 1 cargo plane",
        "Take 7 crates to Caucasus by 1 cargo plane, and keep them loaded",
    ]
    assert offers(case, "5 crates, 1 tank: Persia > India") == ["Deliver 5 crates to India by 1 tank"]
    assert offers(case, "5 crates, 1 tank: Persia") == ["Load 5 crates on 1 tank"]


def test_a_loaded_tank_cannot_attack():
    """FW-LL-3"""
    play(f"""{RULES}
        turn Germany, Combat Movement
        in Poland: 1 tank [1 crate], 1 tank
        refused FW-LL-3 axis: move 1 tank: Poland > Baltic States
        axis: move 1 tank#2: Poland > Baltic States
        expect owner Baltic States: Germany
    """)


def test_a_dead_tank_drops_its_crates_for_the_captor():
    """Worked case 2 of field-works: FW-LL-5, and FW-LL-3 in defence. The captor learns of them (FW-FOG-3)."""
    play(f"""{RULES}
        turn Germany, Combat Movement
        in Poland: 2 tanks
        in Baltic States: 1 tank [5 crates]
        dice 1 6 3
        axis: move 2 tanks: Poland > Baltic States
        expect Baltic States: Germany 1 tank, 5 crates
        expect ipcs Germany: 31
    """)


def test_crates_are_lost_with_a_ship_or_a_plane():
    """FW-LL-5"""
    play(f"""{RULES}
        turn Germany, Combat Movement
        in Poland: 1 tank
        in sz5: Germany 1 destroyer
        in Baltic States: 1 cargo plane [5 crates]
        in sz6: UK 1 transport [5 crates]
        axis: move 1 tank: Poland > Baltic States; move 1 destroyer: sz5 > sz6; attack 1 destroyer: sz6
        dice 1
        axis: fight
        expect Baltic States: Germany 1 tank
        expect sz6: Germany 1 destroyer
    """)


@pytest.mark.parametrize("fog", ["on", "off"])
def test_crates_stop_no_blitz(fog):
    """FW-LL-5"""
    play(f"""
        rules fw.lend_lease, fog={fog}
        turn Germany, Combat Movement
        in Eastern Europe: 1 tank
        in Karelia: 2 crates
        axis: move 1 tank: Eastern Europe > Karelia > Archangel
        expect Karelia: Germany 2 crates
        expect owner Archangel: Germany
    """)


def test_crates_wait_until_their_receiver_holds_its_capital():
    """FW-LL-4"""
    play(f"""{RULES}
        turn Soviet Union
        owner Russia: Germany
        in Archangel: UK 4 crates
        expect Archangel: UK 4 crates
        expect ipcs Soviet Union: 30
    """)


def test_a_power_may_cash_its_own_crates_at_its_own_factory_only():
    """FW-LL-4"""
    play(f"""{RULES}
        turn UK
        in United Kingdom: 1 factory, 5 crates
        in India: 2 crates
        expect allies asked "Cash Crates?"
        refused FW-LL-4 allies: cash 6 crates
        allies: cash 3 crates
        expect ipcs UK: 46
        expect United Kingdom: 1 factory, 2 crates
        expect India: 2 crates
    """)


@pytest.mark.parametrize("reports", ["visible", "all"])
def test_no_report_shows_crates(reports):
    """FW-FOG-1, FW-FOG-2"""
    twins(
        "axis",
        f"""
        rules fw.lend_lease, blind.good_reports={reports}
        turn Germany, Spying Movement
        in Eastern Europe: 1 spy, 1 infantry
        in Karelia: 1 tank {{|[5 crates], 3 crates}}
        dice then 6
        axis: spy: Eastern Europe > Karelia > Eastern Europe; look 1 infantry: Eastern Europe > Karelia
        expect axis sees Karelia: good 1-2 tanks
        """,
    )


def test_the_enemy_cannot_tell_that_crates_are_cashed():
    """FW-FOG-1, FW-FOG-9"""
    twins(
        "axis",
        f"""{RULES}
        turn Germany, Place
        in Russia: 1 factory {{|, 3 crates, UK 2 crates}}
        skip to Japan
        """,
    )


def test_a_delivery_can_be_typed():
    case = f"{MOVING}in India: 5 crates, 1 tank"
    assert drafted(case, "5 crates India -> Persia")[-1] == "5 crates: set down in Persia"
