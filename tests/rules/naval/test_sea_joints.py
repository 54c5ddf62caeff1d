"""Shared seas, interception and breaking off beside the other switches, real dice and the odds."""

from blindplay.engine import advice
from blindplay.notation.orders import OrderReader
from blindplay.strategic.odds.attacks import drafted_attacks
from tests.kit import final, play

SEAS = "rules nav.shared_seas, nav.interception, nav.invasion_interception, nav.coastal_air, nav.break_off\n"
TURN = "turn Germany, Combat Movement\n"


def test_mines_come_after_the_interception():
    """FW-NMN-3, NAV-INT-4: only the survivor draws a mine's die."""
    play(f"""{SEAS}
        rules fw.naval_mines
        turn Germany, Non-Combat Movement
        in sz6: Germany 1 transport, 1 destroyer, UK 1 destroyer
        mines sz6 > sz5: allies
        dice 1
        axis: move 1 transport, 1 destroyer: sz6 > sz5
        dice 6 6  1
        axis: pass
        expect sz5: nothing
    """)


def test_a_defender_retreats_through_mines():
    """FW-NMN-3, NAV-BRK-1"""
    play(f"""{SEAS}{TURN}
        rules fw.naval_mines
        in sz6: Germany 1 destroyer, UK 1 transport, 1 destroyer
        mines sz6 > sz3: axis
        allies: holding (until=rounds, then=retreat, havens=sz3)
        dice 6 6 6
        axis: attack 1 destroyer: sz6
        dice 1 6
        axis: fight on
        expect sz3: UK 1 destroyer
    """)


def test_an_intercepting_gun_ship_fires_first():
    """NAV-INT-2, NAV-GUN-1: its victim never fires."""
    play(f"""
        scenario classic
        {SEAS}
        rules nav.gunnery
        turn Germany, Non-Combat Movement
        in North Sea: Germany 1 carrier, UK 1 battleship
        dice 4
        axis: move 1 carrier: North Sea > Baltic Sea
        expect Baltic Sea: nothing
    """)


def test_the_interception_comes_before_the_shore_battery():
    """FW-GEN-3, NAV-INV-4"""
    play(f"""{SEAS}{TURN}
        rules fw.shore_battery
        in sz5: Germany 1 transport [1 infantry], UK 1 destroyer
        in Karelia: 1 shore battery
        dice 6 1  1
        axis: unload 1 infantry: sz5 > Karelia
        expect sz5: nothing
        expect owner Karelia: Soviet Union
    """)


def test_a_ship_does_not_bombard_from_a_zone_where_it_was_intercepted():
    """NAV-AMP-4: out and back, and then the land battle's two dice."""
    play(f"""
        rules nav.shared_seas, nav.interception
        {TURN}
        in sz5: Germany 1 transport [1 infantry], 1 battleship, UK 1 destroyer
        in Karelia: 1 infantry
        dice 6 6  1 6
        axis: move 1 battleship: sz5 > sz6 > sz5; unload 1 infantry: sz5 > Karelia
        expect owner Karelia: Germany
    """)


def test_the_interception_of_a_landing_waits_for_real_dice():
    """NAV-INV-1"""
    game = final(f"{SEAS}{TURN} in sz5: Germany 1 transport [1 infantry], UK 1 destroyer")
    game.state.real_dice = True
    view = game.view("axis")
    game.submit("axis", view.question.number, OrderReader(game.rules, view).read("unload 1 infantry: sz5 > Karelia"))
    assert [(throw.count, throw.hits_on) for throw in game.halt.throws] == [(1, 3)]


def test_the_odds_show_a_sea_battle_only_where_one_is_ordered():
    """NAV-SEA-1"""
    game = final(f"{SEAS}{TURN} in sz5: Germany 1 destroyer\n in sz6: UK 1 destroyer")
    view = game.view("axis")

    def attacked(text):
        draft, _ = advice.draft(game.rules, view, OrderReader(game.rules, view).read(text))
        return list(drafted_attacks(draft, {"Sea Zone 6"}))

    assert attacked("move 1 destroyer: sz5 > sz6") == []
    assert attacked("move 1 destroyer: sz5 > sz6; attack 1 destroyer: sz6") == ["Sea Zone 6"]


def test_each_form_shows_once_and_its_defaults_are_what_holds_with_no_order():
    """NAV-FOG-2"""
    rules = final(SEAS + TURN).rules
    kinds = [form.kind for form in rules.forms()]
    assert len(kinds) == len(set(kinds))
    defaults = {form.kind: {field.name: field.default for field in form.fields} for form in rules.forms()}
    for kind in ("intercepting", "joining", "scrambling", "holding", "passing", "losses"):
        assert rules.read_orders([{"kind": kind, **defaults[kind]}]) == [rules.kinds[kind]()]
        assert {"zone", "power"} <= defaults[kind].keys()
    assert [defaults[kind]["when"] for kind in ("intercepting", "joining", "scrambling")] == [
        "always",
        "never",
        "never",
    ]
    assert (defaults["scrambling"]["cover"], defaults["passing"]["contact"]) == ("always", "sail on")
    assert (defaults["holding"]["until"], defaults["holding"]["then"]) == ("end", "break off")
