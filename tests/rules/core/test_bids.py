"""Bids, which are spent before the opening round."""

from tests.kit import play, twins


def test_a_bid_buys_units_and_cash_for_any_power_of_the_team():
    """BID-1."""
    play("""
        rules bid.axis=9, blind.opening=off
        refused CORE-BUY-1 axis: buy Germany 2 tanks
        refused CORE-BUY-1 axis: buy Germany 2 infantry; keep 4 Japan
        axis: buy Germany 1 infantry, Japan 1 artillery; keep 2 Japan
        axis: place Germany 1 infantry: Libya; place Japan 1 artillery: Kwangtung
        expect Libya: 1 infantry
        expect Kwangtung: 1 artillery
        expect ipcs Germany: 40
        expect ipcs Japan: 32
        expect allies asked "Develop Weapons"
    """)


def test_what_is_left_of_a_bid_goes_to_the_teams_first_power():
    """BID-1."""
    play("""
        rules bid.allies=7
        allies: keep 2 UK
        expect ipcs Soviet Union: 29
        expect ipcs UK: 32
    """)


def test_a_bid_is_not_spent_on_the_enemy():
    """BID-1."""
    play("""
        rules bid.axis=9
        refused CORE-BUY-1 axis: buy UK 1 infantry
        refused CORE-BUY-1 axis: keep 3 UK
    """)


def test_bid_units_go_on_their_own_powers_land_and_ships_beside_its_ships():
    """BID-1."""
    play("""
        rules bid.axis=11
        in sz14: Germany 1 battleship
        in sz60: Japan 1 battleship

        axis: buy Germany 1 infantry, 1 transport
        refused BID-1 axis: place 1 infantry: Manchuria; place 1 transport: sz14
        refused BID-1 axis: place 1 infantry: Karelia; place 1 transport: sz14
        refused BID-1 axis: place 1 infantry: Libya; place 1 transport: sz5
        refused BID-1 axis: place 1 infantry: Libya; place 1 transport: sz60
        refused BID-1 axis: place 1 infantry: Libya
        axis: place 1 infantry: Libya; place 1 transport: sz14
        expect sz14: Germany 1 battleship, 1 transport
    """)


def test_bid_units_move_and_fight_in_the_first_turn():
    """BID-1."""
    play("""
        rules bid.allies=3, blind.opening=off
        allies: buy Soviet Union 1 infantry
        allies: place 1 infantry: Karelia
        skip to Combat Movement
        allies: move 1 infantry: Karelia > Norway
        expect owner Norway: Soviet Union
    """)


def test_what_a_bid_buys_is_secret():
    """BID-1, KNOW-2."""
    twins(
        "allies",
        """
        rules bid.axis=6, blind.opening=off
        axis: {buy Germany 2 infantry|keep 6 Japan}
        {axis: place 2 infantry: Libya|}
        expect allies asked "Develop Weapons"
        """,
    )
