"""China's recruits, land and share of the American turn."""

import pytest

from blindplay import catalog
from blindplay.engine.errors import Illegal
from blindplay.engine.game import Game
from blindplay.strategic.corrections import Begin
from blindplay.strategic.editions.anniversary.china import Lead
from tests.kit import final, play, twins


def american(phase):
    return f"scenario anniversary-1941\nturn United States, {phase}\n"


def test_china_has_no_money_spies_or_bid_and_its_land_pays_only_the_axis():
    """ANN-CHINA-1, ANN-CHINA-7, TURN-3, BID-1."""
    play("""
        scenario anniversary-1941
        printed set-up
        rules bid.allies=10, blind.opening=off, optional.objectives=off
        owner Sikang: Japan
        refused CORE-BUY-1 allies: buy China 1 infantry
        refused CORE-BUY-1 allies: keep 3 China
        allies: keep 10 UK
        expect Yunnan: China 1 infantry, 1 fighter
        skip to United States, Purchase Units
        expect ipcs Japan: 35
        refused CORE-BUY-1 allies: buy China 1 fighter
        skip to Germany
        expect ipcs China: 0
        expect ipcs US: 80
    """)


@pytest.mark.parametrize(
    ("owners", "recruits"),
    [
        ("Fukien: China", 3),
        ("Fukien, Yunnan: Japan", 2),
        ("Manchuria: China", 4),
        ("Kwangtung: China", 3),
        ("Eastern United States: Germany", 3),
    ],
)
def test_china_recruits_one_infantry_for_two_territories(owners, recruits):
    """ANN-CHINA-3, CASE-29."""
    play(f"""{american("Purchase Units")}
        owner {owners}
        expect reserve: China {recruits} infantry
        expect axis told nothing
    """)


@pytest.mark.parametrize("taker", ["Soviet Union", "UK", "US"])
def test_any_ally_liberates_for_china_and_a_factory_there_is_idle(taker):
    """ANN-CHINA-2, CASE-28."""
    play(f"""
        scenario anniversary-1941
        turn {taker}, Combat Movement
        in Buryatia: {taker} 1 infantry
        in Manchuria: 1 factory
        in reserve: {taker} 1 tank
        allies: move 1 infantry: Buryatia > Manchuria
        expect owner Manchuria: China
        expect Manchuria: China 1 factory, {taker} 1 infantry
        skip to {taker}
        skip to Place New Units
        refused CORE-PLACE-1 allies: place {taker} 1 tank: Manchuria
    """)


@pytest.mark.parametrize("london", ["UK", "Germany"])
def test_china_liberates_kwangtung_for_the_uk_and_places_nothing_there(london):
    """ANN-CHINA-5, ANN-CHINA-4."""
    play(f"""{american("Combat Movement")}
        owner Kwangtung: Japan
        owner United Kingdom: {london}
        in Fukien: 1 infantry
        in reserve: China 1 infantry
        allies: pass
        allies: move 1 infantry: Fukien > Kwangtung
        expect owner Kwangtung: UK
        allies: pass
        refused ANN-CHINA-4 allies: place 1 infantry: Kwangtung
    """)


def test_recruits_go_in_any_number_where_there_were_fewer_than_three_and_the_rest_wait():
    """ANN-CHINA-4, ANN-CHINA-6. The fighter counts, and allies do not."""
    play(f"""{american("Combat Movement")}
        in Yunnan: 2 infantry, 1 fighter
        in Hupeh: 2 infantry, US 3 infantry
        in Suiyuan: 1 infantry
        in Mexico: 1 factory
        in reserve: China 6 infantry, US 1 tank
        allies: pass
        allies: move 1 infantry: Suiyuan > Manchuria
        allies: pass
        refused ANN-CHINA-4 allies: place 1 infantry: Yunnan
        refused ANN-CHINA-4 allies: place 1 infantry: Mexico
        allies: place 2 infantry: Hupeh; place 2 infantry: Hupeh; place 1 infantry: Manchuria; place 1 tank: Mexico
        expect Hupeh: China 6 infantry, US 3 infantry
        expect Manchuria: China 2 infantry
        expect reserve: China 1 infantry
    """)


TWO_FRONTS = f"""{american("Spying Movement")}
    in Hupeh: China 1 infantry, US 1 infantry
    in Suiyuan: China 1 infantry, US 1 infantry
"""


@pytest.mark.parametrize(("first", "second"), [("US", "China"), ("China", "US")])
def test_either_power_attacks_first_and_alone_and_they_move_together_afterwards(first, second):
    """ANN-CHINA-6, TURN-1, CORE-MULTI-1."""
    play(f"""{TWO_FRONTS}
        in Kiangsu: 1 infantry
        allies: pass
        allies: lead (power={first})
        refused CORE-MULTI-1 allies: move {second} 1 infantry: Hupeh > Kiangsu
        dice 6 1
        allies: move {first} 1 infantry: Hupeh > Kiangsu
        refused CORE-MULTI-1 allies: move {first} 1 infantry: Suiyuan > Kiangsu
        dice 1 6
        allies: move {second} 1 infantry: Hupeh > Kiangsu
        expect Kiangsu: {second} 1 infantry
        expect allies asked "Non-Combat Movement"
        allies: move China 1 infantry, US 1 infantry: Suiyuan > Ningxia
        expect Ningxia: China 1 infantry, US 1 infantry
    """)


@pytest.mark.parametrize("reactions", ["standing", "live"])
def test_the_enemy_learns_neither_the_order_nor_whether_china_has_units(reactions):
    """ANN-CHINA-6, KNOW-1."""
    confirm = "axis: confirm\n" * (reactions == "live")
    twins(
        "axis",
        f"""{american("Spying Movement")}
        rules blind.reactions={reactions}
        in Sikang: {{China 1 infantry|nothing}}
        allies: pass
        {confirm}allies: lead (power={{China|US}})
        skip to Germany
        """,
    )


def test_american_planes_stay_aloft_while_china_fights():
    """ANN-CHINA-6, CORE-AIR-2."""
    play(f"""{american("Combat Movement")}
        in Philippine Islands: 1 fighter
        allies: move 1 fighter: Philippine Islands > sz50 > sz61
        allies: pass
        expect sz61: US 1 fighter
        allies: move 1 fighter: sz61 > Fukien
        expect Fukien: US 1 fighter
    """)


def test_the_fighter_is_chinese_and_flies_again_each_turn():
    """ANN-CHINA-7. With American jets, its 4 would hit."""
    play(f"""{american("Combat Movement")}
        technology US: jet fighters
        in Yunnan: 1 fighter
        in Manchuria: 1 infantry
        refused CORE-MULTI-1 allies: move 1 fighter: Yunnan > Hupeh > Suiyuan > Manchuria
        allies: pass
        dice 4 6
        allies: move 1 fighter: Yunnan > Hupeh > Suiyuan > Manchuria
        expect allies asked
        dice 3 6
        allies: fight on
        allies: move 1 fighter: Manchuria > Suiyuan
        skip to United States, Non-Combat Movement
        allies: move 1 fighter: Suiyuan > Hupeh > Yunnan
    """)


def test_chinese_troops_look_across_borders_and_the_fighter_scouts_only_over_china():
    """ANN-CHINA-5, ANN-CHINA-6, BORDER-1."""
    play(f"""{american("Spying Movement")}
        in Hupeh: 1 infantry
        in Kiangsu: 2 tanks
        in Fukien: 1 fighter
        refused ANN-CHINA-5 allies: fly 1 fighter: Fukien > sz61 > Fukien
        dice 6
        allies: look 1 infantry: Hupeh > Kiangsu
        expect allies sees Kiangsu: unreliable 1-3 tanks
    """)


@pytest.mark.parametrize(("phase", "acting"), [("Combat Movement (China)", "China"), ("Combat Movement", None)])
def test_a_rewind_tells_the_two_combat_moves_apart(phase, acting):
    """ANN-CHINA-6, TURN-1."""
    present = final(TWO_FRONTS + "allies: pass")
    past = Game.load(present.rules, present.save())
    past.stop_before = phase
    for orders in [Lead("China")], []:
        if question := past.view("allies").question:
            past.submit("allies", question.number, orders)
    past.stop_before = None
    assert past.halt.title == phase
    past.go_on(())
    past.advance()
    assert (past.view("allies").position.acting, past.view("axis").position.acting) == (acting, None)
    assert past.view("allies").question.prompt.power == "United States"


def test_an_edited_game_cannot_begin_with_china():
    """ANN-CHINA-1."""
    game = Game.new(catalog.rules(catalog.setup(catalog.scenario("anniversary-1941"), {"start": "edited"})), "seed")
    game.advance()
    with pytest.raises(Illegal, match="Begin with United States"):
        game.intervene(Begin(power="China"))
