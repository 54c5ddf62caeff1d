"""OPEN: the opening round."""

import pytest

from tests.kit import final, play, twins


def test_the_game_starts_with_a_round_of_movement_and_nothing_else():
    """OPEN-1, blind.opening=on"""
    play("""
        in Germany: 1 infantry, 1 factory
        in Japan: 1 fighter
        expect axis asked "Opening Round"
        refused illegal axis: buy 1 infantry
        axis: move 1 infantry: Germany > Balkans; move 1 fighter: Japan > sz60 > Japan
        allies: pass
        expect Balkans: 1 infantry
        expect ipcs Germany: 40
        expect allies asked "Develop Weapons"
    """)


def test_with_the_opening_off_the_first_turn_starts_at_once():
    """OPEN-1, blind.opening=off"""
    play("""
        rules blind.opening=off
        expect allies asked "Develop Weapons"
        expect axis not asked
    """)


LAND = ["Western Europe", "Germany", "Balkans", "Southern Europe", "Germany"]
SEA = ["sz14", "sz13", "sz12"]


@pytest.mark.parametrize(
    ("unit", "half", "route"),
    [
        ("infantry", 1, LAND),
        ("aa gun", 1, LAND),
        ("tank", 1, LAND),
        ("spy", 2, LAND),
        ("fighter", 2, LAND),
        ("bomber", 3, LAND),
        ("spy plane", 3, LAND),
        ("destroyer", 1, SEA),
        ("submarine", 1, SEA),
    ],
)
def test_units_move_at_half_movement_rounded_up(unit, half, route):
    """OPEN-1"""
    play(f"""
        in {route[0]}: Germany 1 {unit}
        refused OPEN-1 axis: move 1 {unit}: {" > ".join(route[: half + 2])}
        axis: move 1 {unit}: {" > ".join(route[: half + 1])}
        allies: pass
        expect {route[half]}: Germany 1 {unit}
    """)


def test_an_opening_move_costs_nothing_of_the_first_turn():
    """OPEN-1"""
    play("""
        in Yakut: 1 tank
        allies: move 1 tank: Yakut > Evenki
        axis: pass
        skip to Combat Movement
        allies: move 1 tank: Evenki > Russia > West Russia
        expect owner West Russia: Soviet Union
    """)


def test_no_unit_enters_another_powers_land():
    """OPEN-2"""
    play("""
        in Eastern Canada: 1 infantry, 1 fighter
        in Norway: 1 infantry
        refused OPEN-2 allies: move 1 infantry: Eastern Canada > Eastern United States
        refused OPEN-2 allies: move 1 fighter: Eastern Canada > Eastern United States > Eastern Canada
        refused illegal axis: move 1 infantry: Norway > Karelia
    """)


def test_no_unit_enters_land_that_an_ally_occupies():
    """OPEN-2"""
    play("""
        in Eastern Canada: 1 infantry
        in Western Canada: US 1 tank
        in sz55: UK 1 transport [1 infantry]
        refused OPEN-2 allies: move 1 infantry: Eastern Canada > Western Canada
        refused OPEN-2 allies: unload 1 infantry: sz55 > Western Canada
    """)


def test_no_unit_enters_a_sea_zone_with_an_allys_ships():
    """OPEN-2"""
    play("""
        in sz1: UK 1 destroyer
        in sz9: US 1 transport
        in Eastern Canada: 1 infantry
        refused OPEN-2 allies: move 1 destroyer: sz1 > sz9
        refused OPEN-2 allies: load 1 infantry: Eastern Canada > sz9
    """)


def test_two_allies_cannot_both_enter_an_empty_sea_zone():
    """OPEN-2"""
    play("""
        in sz1: UK 1 destroyer
        in sz10: US 1 transport
        refused OPEN-2 allies: move 1 destroyer: sz1 > sz9; move 1 transport: sz10 > sz9
        refused OPEN-2 allies: move 1 transport: sz10 > sz9; move 1 destroyer: sz1 > sz9
    """)


def test_powers_move_in_turn_order():
    """OPEN-1, OPEN-2: the United States may follow the United Kingdom into a zone, but not the other way round."""
    play("""
        in sz9: UK 1 destroyer
        in sz10: US 1 transport
        in sz35: UK 1 carrier
        in sz34: US 1 battleship
        refused OPEN-2 allies: move 1 battleship: sz34 > sz33; move 1 carrier: sz35 > sz34
        allies: move 1 destroyer: sz9 > sz1; move 1 transport: sz10 > sz9
    """)


def test_no_unit_enters_a_territory_that_borders_the_enemy_but_any_may_stay_or_leave():
    """OPEN-3"""
    play("""
        in Germany: 1 infantry, 1 fighter
        in Eastern Europe: 2 tanks
        in sz5: Germany 1 transport [1 artillery]
        refused OPEN-3 axis: move 1 infantry: Germany > Eastern Europe
        refused OPEN-3 axis: move 1 fighter: Germany > Eastern Europe
        refused OPEN-3 axis: move 1 tank: Eastern Europe > Belorussia
        refused OPEN-3 axis: unload 1 artillery: sz5 > Norway
        axis: move 1 tank: Eastern Europe > Germany
        allies: pass
        expect Eastern Europe: 1 tank
        expect Germany: 1 infantry, 1 tank, 1 fighter
    """)


def test_planes_may_cross_their_own_border_territories_and_spies_may_not():
    """OPEN-3"""
    play("""
        in Belorussia: 1 fighter, 1 spy
        refused OPEN-3 axis: move 1 spy: Belorussia > Eastern Europe > Germany
        axis: move 1 fighter: Belorussia > Eastern Europe > Germany
        allies: pass
        expect Germany: 1 fighter
    """)


def test_the_screen_shows_the_seventeen_closed_territories():
    """OPEN-3"""
    game = final("expect allies asked")
    for team in ("axis", "allies"):
        prompt = game.view(team).question.prompt
        assert len(prompt.closed) == 17
        assert "Russia" in prompt.closed
        assert "17 territories" in prompt.text


@pytest.mark.parametrize("team", ["axis", "allies"])
def test_at_the_end_both_teams_are_told_each_shared_zone_and_no_more(team):
    """OPEN-4: no die is rolled, and no sub reacts."""
    germany, uk = ("1 destroyer", "{1 transport|2 destroyers, 1 sub}")
    if team == "allies":
        germany, uk = "{1 destroyer|1 destroyer, 2 battleships}", "1 destroyer, 1 sub"
    twins(
        team,
        f"""
        in sz5: Germany {germany}
        in sz6: UK {uk}
        allies: subs (stance=attack)
        axis: move 1 destroyer: sz5 > sz6
        expect axis told nothing
        expect allies told nothing
        allies: pass
        expect {team} told "Enemy ships share Sea Zone 6 with yours."
    """,
    )


def test_a_zone_is_announced_even_if_only_subs_share_it():
    """OPEN-4"""
    play("""
        in sz5: Germany 1 sub
        in sz6: UK 1 sub
        axis: move 1 sub: sz5 > sz6
        allies: pass
        expect axis told "Enemy ships share Sea Zone 6 with yours."
        expect allies told "Enemy ships share Sea Zone 6 with yours."
    """)


def test_a_sub_enters_a_fleets_zone_with_no_roll():
    """OPEN-4"""
    play("""
        in sz5: Germany 1 sub
        in sz6: UK 1 destroyer
        axis: move 1 sub: sz5 > sz6
        allies: pass
        expect sz6: UK 1 destroyer, Germany 1 sub
        expect allies not told "One or more subs"
    """)


def test_fleets_that_swap_zones_never_know():
    """OPEN-4"""
    twins(
        "axis",
        """
        in sz5: Germany 1 destroyer
        in sz6: {UK 1 battleship|nothing}
        axis: move 1 destroyer: sz5 > sz6
        allies: {move 1 battleship: sz6 > sz5|pass}
        expect axis told nothing
    """,
    )


def test_hidden_ships_do_not_hinder_a_transport_in_the_opening_round():
    """OPEN-4, OPEN-5"""
    play("""
        in sz5: Germany 1 transport
        in Germany: 1 infantry
        in sz6: UK 1 battleship
        axis: load 1 infantry: Germany > sz5; move 1 transport: sz5 > sz6; unload 1 infantry: sz6 > Western Europe
        allies: pass
        expect Western Europe: 1 infantry
    """)


def test_both_teams_give_their_orders_at_once_and_neither_sees_the_others():
    """OPEN-5"""
    twins(
        "allies",
        """
        in sz5: Germany 1 destroyer
        in sz6: UK 1 destroyer
        expect axis asked "Opening Round"
        expect allies asked "Opening Round"
        axis: {move 1 destroyer: sz5 > sz6|pass}
        expect allies asked "Opening Round"
    """,
    )


@pytest.mark.parametrize("first", ["axis", "allies"])
@pytest.mark.parametrize(
    ("zone", "german_move", "british_move", "intruder", "when"),
    [
        ("sz6", "move 1 destroyer: sz5 > sz6", "pass", "axis", "UK"),
        ("sz5", "pass", "move 1 destroyer: sz6 > sz5", "allies", "Germany"),
    ],
)
def test_the_power_that_was_there_first_is_the_resident(first, zone, german_move, british_move, intruder, when):
    """OPEN-5, MEET-2: the intruder hears that the resident has stayed."""
    commits = sorted([f"axis: {german_move}", f"allies: {british_move}"], key=lambda line: first not in line)
    play(f"""
        in sz5: Germany 1 destroyer
        in sz6: UK 1 destroyer
        {commits[0]}
        {commits[1]}
        skip to {when}, Place New Units
        expect {zone}: Germany 1 destroyer, UK 1 destroyer
        {"allies" if intruder == "axis" else "axis"}: pass
        expect {intruder} told "has stayed"
    """)


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_of_two_that_arrive_the_earlier_in_turn_order_is_the_resident(order):
    """OPEN-5, MEET-2, whichever team commits first."""
    commits = ["axis: move 1 destroyer: sz5 > sz6", "allies: move 1 destroyer: sz7 > sz6"]
    play(f"""
        in sz5: Germany 1 destroyer
        in sz7: UK 1 destroyer
        {commits[order[0]]}
        {commits[order[1]]}
        skip to UK
        expect allies told "has stayed"
    """)
