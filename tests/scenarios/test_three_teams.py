"""Several enemies in one sea zone, and what a third team learns."""

from itertools import islice

import pytest

from blindplay import catalog
from blindplay.engine.errors import Malformed
from tests.kit import twins
from tests.scenarios.kit import CROWNS, crowns, play
from tests.secrecy.pairs import RULES, pairs
from tests.secrecy.secrets import SECRETS, cargo

CROWDED = """
    turn Red, Combat Movement
    in North Bay: Red 2 destroyer
    in Gulf: Blue 1 destroyer, Green 1 battleship
"""


@pytest.mark.parametrize("fog", ["on", "off"])
def test_each_enemy_fleet_is_fought_in_a_battle_of_its_own(fog):
    play(
        crowns(f"""
        rules fog={fog}
        {CROWDED}
        dice 1 6 6  1 1 6
        red: move 2 destroyer: North Bay > Gulf
        expect Gulf: Red 2 destroyer
        expect blue told "the Blues lost 1 destroyer"
        expect green told "the Greens lost 1 battleship"
    """)
    )


def test_an_attacker_that_retreats_from_the_first_does_not_fight_the_second():
    play(
        crowns(f"""
        {CROWDED}
        dice 6 6 6
        red: move 2 destroyer: North Bay > Gulf
        red: retreat: North Bay
        expect Gulf: Blue 1 destroyer, Green 1 battleship
    """)
    )


def test_a_third_team_s_sub_joins_no_battle_and_strikes_afterwards():
    play(
        crowns("""
        turn Red, Combat Movement
        in North Bay: Red 1 carrier
        in Gulf: Blue 1 transport, Green 1 submarine
        green: subs (stance=attack)
        dice 1 6  1
        red: move 1 carrier: North Bay > Gulf
        expect Gulf: Green 1 submarine
    """)
    )


def test_an_ambush_falls_on_the_mover_alone():
    play(
        crowns("""
        turn Red, Non-Combat Movement
        in North Bay: Red 1 transport
        in Gulf: Blue 1 submarine, Green 1 submarine
        blue: subs (stance=attack, rounds=1)
        green: subs (stance=attack, rounds=1)
        dice 6 6  1
        red: move 1 transport: North Bay > Gulf
        expect Gulf: Blue 1 submarine, Green 1 submarine
    """)
    )


def test_each_fleet_hunts_a_passing_sub_for_itself():
    case = crowns("""
        turn Red, Combat Movement
        in North Bay: Red 1 submarine
        in Gulf: Blue 1 destroyer, Green 1 destroyer
        dice {1 6|6} then 6
        red: move 1 submarine: North Bay > Gulf
    """)
    twins("blue", case, differ=True)
    twins("green", case)


def test_new_ships_fight_each_enemy_at_their_yard():
    play(
        crowns("""
        turn Red, Place New Units
        in Ember: 1 factory
        in reserve: Red 1 battleship
        in North Bay: Blue 1 transport, Green 1 destroyer
        dice 1 6  1 6
        red: place 1 battleship: North Bay
        expect North Bay: Red 1 battleship
    """)
    )


def test_a_third_team_learns_nothing_of_a_battle():
    twins(
        "green",
        crowns("""
        rules blind.casualties=ask
        turn Red, Combat Movement
        in Rust: 2 tank
        in Brook: 1 infantry, 1 artillery
        dice {1 6 6 6|}
        red: {move 2 tank: Rust > Brook|pass}
        {blue: lose 1 infantry|}
        {red: retreat: Rust|}
    """),
    )


def test_a_third_team_learns_nothing_of_a_purchase_or_a_report():
    twins(
        "green",
        crowns("""
        turn Red, Purchase Units
        in Rust: 1 infantry
        in Brook: 2 tank
        dice then 6
        red: {buy 2 tank|pass}
        red: {look 1 infantry: Rust > Brook|pass}
        skip to Blue
    """),
    )


@pytest.mark.parametrize("secret", [each for each in SECRETS if each is not cargo])  # it goes by Revised's names
@pytest.mark.parametrize("game", range(len(RULES)))
def test_a_secret_changes_nothing_that_either_enemy_gets(secret, game):
    """KNOW-2"""
    assert [leak for leak, _ in islice(pairs(secret, game, 3, str(CROWNS), "blind.reactions=standing"), 4)] == [
        None
    ] * 4


def test_live_reactions_are_refused_since_their_waits_would_tell():
    with pytest.raises(Malformed, match="needs two teams"):
        catalog.setup(catalog.scenario(str(CROWNS)), {"blind.reactions": "live"})


@pytest.mark.parametrize(
    ("dice", "left"), [("6 1  6 1", "Red 1 destroyer"), ("1 6", "Blue 1 submarine, Green 1 submarine")]
)
def test_each_team_s_detected_subs_are_attacked_in_a_battle_of_their_own(dice, left):
    """NAV-SEA-3"""
    play(
        crowns(f"""
        rules nav.shared_seas
        turn Red, Spying Movement
        in Gulf: Red 1 destroyer, Blue 1 submarine, Green 1 submarine
        blue: subs (stance=lie low)
        green: subs (stance=lie low)
        dice 1 1 6 6
        red: search: Gulf
        dice {dice}
        red: attack 1 destroyer: Gulf
        expect Gulf: {left}
    """)
    )


def test_a_battle_at_sea_tells_only_of_the_team_that_was_fought():
    case = crowns("""
        turn Red, Combat Movement
        in North Bay: Red 1 destroyer
        in Gulf: Blue 1 destroyer{, Green 1 battleship|}
        dice 1 1
        red: move 1 destroyer: North Bay > Gulf
        expect red sees Gulf: exact no surface ships of the Blues
    """)
    twins("red", case)
