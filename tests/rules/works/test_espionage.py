"""FW-ESP, FW-FOG-7, FW-FOG-8"""

import pytest

from blindplay.engine.errors import Illegal
from blindplay.strategic.changes import Units
from blindplay.strategic.corrections import Correct
from tests.kit import final, offers, play, twins


def tipped(position, rules="", dice="5 3"):
    """The Soviets have spied on Germany, whose combat move it now is."""
    return f"""
        scenario anniversary-1941
        rules fw.espionage, {rules}
        turn Soviet Union, Purchase
        agent Soviet Union: espionage
        in Finland: 3 tanks
        {position}
        {"allies: pass" if "fog=off" in rules else "skip to Spy Combat"}
        {"axis: confirm" * ("live" in rules)}
        dice {dice}
        allies: infiltrate (power=Germany)
        skip to Germany, {"Army " * ("nav.phases" in rules)}Combat Movement
    """


GARRISON = "in Karelia: 3 infantry, 1 tank\n"
RESERVES = f"{GARRISON}in Archangel: 2 infantry, 1 fighter, 1 aa gun, UK 1 tank\nin Belorussia: 1 infantry\n"
WITHDRAW = "allies: special_move: Karelia (move=withdraw, neighbour=Archangel)"
ATTACK = "axis: move 3 tanks: Finland > Karelia"


def test_a_withdrawal_by_plan_leaves_the_cheapest_and_the_attacker_never_waits():
    """Worked case 10 of field-works: FW-ESP-2, FW-ESP-4, FW-ESP-5, FW-FOG-7."""
    play(f"""{tipped(GARRISON)}
        expect allies shown "Special move of Soviet Union against Germany"
        {WITHDRAW}
        dice 1 6 6 6
        {ATTACK}
        expect axis told "the Allies lost 1 infantry"
        expect allies told "Karelia S.S.R. is under attack"
        expect allies not shown "Special move"
        skip to Soviet Union
        expect Archangel: 2 infantry, 1 tank
    """)


def test_the_attacker_cannot_tell_a_special_move_from_a_weak_garrison():
    """FW-FOG-8"""
    twins("axis", f"{tipped('in Karelia: {1 infantry|3 infantry, 1 tank}')}{WITHDRAW}\ndice 1 6 6 6\n{ATTACK}")


def test_the_holder_learns_only_of_the_attack_that_set_it_off():
    """FW-FOG-8"""
    start = tipped(f"{GARRISON}in Archangel: 2 infantry\nowner Urals: Germany\nin Urals: 1 tank\nin Russia: 1 tank")
    play(f"""{start}
        {WITHDRAW}
        {ATTACK}; move 1 tank: Urals > Archangel
        expect allies told "Karelia S.S.R. is under attack"
        expect allies not told "Archangel is"
    """)
    elsewhere = f"{start}{WITHDRAW}\n{ATTACK}; move 1 tank: Urals > {{Archangel|Russia}}\nexpect axis asked Which"
    twins("allies", elsewhere)


def test_failure_has_no_effect_and_the_agent_stays():
    """FW-ESP-1"""
    play(f"""{tipped(GARRISON, dice="3 3")}
        {WITHDRAW}
        dice then 6
        {ATTACK}
        expect Archangel: nothing
        expect allies shown "Espionage agent of Soviet Union"
    """)


def test_it_is_good_against_its_target_alone_and_lapses():
    """FW-ESP-2"""
    start = tipped(GARRISON).replace("skip to Germany", "skip to Italy").replace("Finland: 3", "Finland: Italy 3")
    play(f"""{start}
        {WITHDRAW}
        dice then 6
        {ATTACK}
        expect Archangel: nothing
        axis: retreat: Finland
        skip to Germany, Place
        expect allies shown "Special move"
        axis: pass
        expect allies not shown "Special move"
    """)


@pytest.mark.parametrize(
    ("plans", "karelia"),
    [
        (["neighbour=Archangel"], "5 infantry, 1 tank, 1 fighter, 1 aa gun"),
        (["neighbour=Archangel, counts=1 infantry+4 fighters"], "4 infantry, 1 tank, 1 fighter"),
        (["neighbour=Belorussia, at_least=3"], "4 infantry, 1 tank"),
        (["neighbour=Belorussia, at_least=4"], "3 infantry, 1 tank"),
        (["neighbour=Archangel, rank=2", "neighbour=Belorussia"], "4 infantry, 1 tank"),
        (["neighbour=Baltic States", "neighbour=Belorussia", "neighbour=Archangel"], "4 infantry, 1 tank"),
        (["move=withdraw, neighbour=Finland"], "3 infantry, 1 tank"),
        (["move=withdraw, neighbour=Archangel, counts=9 infantry"], "1 tank"),
        ([], "3 infantry, 1 tank"),
    ],
)
def test_the_first_plan_that_fits_runs_cut_to_what_is_there(plans, karelia):
    """FW-ESP-3, FW-FOG-7"""
    filed = "".join(f"allies: special_move: Karelia ({plan})\n" for plan in plans)
    play(f"{tipped(RESERVES)}{filed}dice then 6\n{ATTACK}\nexpect Karelia: {karelia}, Germany 3 tanks")


@pytest.mark.parametrize("plan", ["special_move (neighbour=Russia)", "special_move: Karelia (neighbour=Russia)"])
def test_a_plan_names_a_space_and_its_neighbour(plan):
    play(f"rules fw.espionage\nrefused FW-ESP-2 allies: {plan}")


def test_a_raid_is_no_attack_and_a_landing_is():
    """FW-ESP-6"""
    start = tipped(f"{GARRISON}in Karelia: 1 factory\nin Germany: 1 bomber\nin sz5: Germany 1 transport [1 tank]")
    start += f"{WITHDRAW}\ndice then 6\n"
    play(f"{start}axis: raid 1 bomber: Germany > sz5 > Karelia\nexpect Archangel: nothing")
    play(f"{start}axis: unload 1 tank: sz5 > Karelia\nexpect Archangel: 2 infantry, 1 tank")


def test_holders_act_in_turn_order_each_with_its_own_units():
    """FW-ESP-6"""
    start = tipped(f"{GARRISON}in Karelia: UK 2 tanks\nagent UK: espionage", dice="5 3 5 3")
    start = start.replace(
        "skip to Germany", "skip to UK, Spy Combat\nallies: infiltrate (power=Germany)\nskip to Germany"
    )
    verdict = play(f"{start}{WITHDRAW}\ndice then 6\n{ATTACK}\nexpect Archangel: 2 infantry, 1 tank, UK 1 tank")
    told = [notice.text for notice in verdict.happenings[-1].learned["allies"]]
    assert ["Soviet Union" in told[0], "United Kingdom" in told[1]] == [True, True]


FLEETS = "in sz3: Soviet Union 1 carrier [1 fighter], 1 cruiser\nin sz6: Germany 1 cruiser\n"


def test_ships_reinforce_with_what_they_carry_and_cross_mines():
    """FW-ESP-3, FW-ESP-6, FW-NMN-3"""
    position = f"{FLEETS}in sz2: Soviet Union 1 carrier [2 fighters], 1 cruiser\nmines sz2 > sz3: axis"
    play(f"""{tipped(position, "fw.naval_mines")}
        allies: special_move: sz3 (neighbour=sz2)
        dice 6 1 then 6
        axis: move 1 cruiser: sz6 > sz3
        expect sz3: Soviet Union 2 carriers, 3 fighters, 1 cruiser, Germany 1 cruiser
        expect axis told "sank 1 cruiser"
    """)


def test_planes_go_to_sea_only_where_a_deck_has_room():
    """FW-ESP-6"""
    play(f"""{tipped(f"{FLEETS}in United Kingdom: Soviet Union 2 fighters, 1 bomber, 1 infantry")}
        allies: special_move: sz3 (neighbour=United Kingdom)
        dice then 6
        axis: move 1 cruiser: sz6 > sz3
        expect United Kingdom: Soviet Union 1 fighter, 1 bomber, 1 infantry
    """)


def test_ships_withdraw_into_a_fleet_that_they_did_not_know_of():
    """FW-FOG-8"""
    play(f"""{tipped(f"{FLEETS}in sz2: Italy 1 destroyer")}
        allies: special_move: sz3 (move=withdraw, neighbour=sz2)
        dice then 6
        axis: move 1 cruiser: sz6 > sz3
        expect sz2: Italy 1 destroyer, Soviet Union 1 carrier, 1 fighter
    """)


@pytest.mark.parametrize("rules", ["fog=off", "blind.reactions=live"])
def test_where_that_gives_nothing_away_the_holder_is_asked(rules):
    """FW-ESP-3, FW-ESP-4, FW-ESP-6, FW-FOG-7"""
    start = f"""{tipped(f"{RESERVES}in sz4: Soviet Union 1 transport", rules)}
        {WITHDRAW}
        {ATTACK}
        expect allies asked "Special Move"
    """
    assert offers(start, "2 infantry: Archangel > Karelia") == ["Reinforce Karelia S.S.R."]
    play(f"""{start}
        refused FW-ESP-4 allies: move 3 infantry, 1 tank: Karelia > Archangel
        refused FW-ESP-3 allies: move 1 infantry: Archangel > Karelia; move 1 infantry: Belorussia > Karelia
        refused FW-ESP-2 allies: move 1 infantry: Archangel > Russia
        refused FW-ESP-6 allies: move 1 tank: Karelia > Archangel > Russia
        refused FW-ESP-6 allies: load 1 tank: Karelia > sz4
        refused CORE-MOVE-4 allies: move 1 tank: Karelia > Finland
        refused CORE-MULTI-1 allies: move UK 1 tank: Archangel > Karelia
        dice then 6
        allies: suggested
        expect Karelia: 1 infantry, Germany 3 tanks
    """)


def test_the_live_question_is_hidden_in_the_window():
    """FW-FOG-9"""
    start = tipped(GARRISON, "blind.reactions=live", dice="{3 3|5 3}")
    twins("axis", f"{start}{ATTACK}\n{{|allies: pass}}\ndice then 6\nallies: confirm\nexpect axis asked Fight On")


def test_under_separate_phases_it_is_kept_until_used():
    """FW-ESP-6"""
    play(f"{tipped(GARRISON, 'nav.phases')}{WITHDRAW}\ndice then 6\n{ATTACK}\nexpect Archangel: 2 infantry, 1 tank")


def test_the_board_cannot_be_corrected_in_the_middle_of_the_move():
    game = final(f"{tipped(GARRISON, 'fog=off')}{ATTACK}")
    with pytest.raises(Illegal, match="still being carried out"):
        game.intervene(Correct((Units("Russia", "Soviet Union", "tank", 1),), "a tank was forgotten"))


def test_units_that_moved_in_their_own_turn_may_still_go():
    """FW-ESP-5"""
    march = "skip to Non-Combat\nallies: move 1 infantry: Russia > Archangel\nskip to Germany"
    play(f"""{tipped(f"{GARRISON}in Russia: 1 infantry").replace("skip to Germany", march)}
        allies: special_move: Karelia (neighbour=Archangel)
        dice then 6
        {ATTACK}
        expect Karelia: 4 infantry, 1 tank, Germany 3 tanks
    """)


BEHIND_THE_LINE = "in Archangel: 3 infantry, 1 tank\nin Russia: 1 infantry\n"
BLITZ = "axis: move 3 tanks: Finland > Karelia > Archangel"


@pytest.mark.parametrize("mines", ["", "in Karelia: 1 land mine"])
def test_no_plan_withdraws_into_land_that_a_tank_has_blitzed(mines):
    """FW-ESP-4, FW-ESP-6, FW-FOG-7: the next plan runs instead."""
    play(f"""{tipped(BEHIND_THE_LINE + mines, "fw.land_mines")}
        allies: special_move: Archangel (move=withdraw, neighbour=Karelia)
        allies: special_move: Archangel (move=withdraw, neighbour=Russia, rank=2)
        dice then 6
        {BLITZ}
        expect Karelia: nothing
        expect owner Karelia: Germany
        expect Russia: 3 infantry, 1 tank
    """)


def test_blitzed_land_is_not_reinforced_against_those_who_walk_in():
    """FW-ESP-3, FW-ESP-6"""
    play(f"""{tipped(BEHIND_THE_LINE)}
        allies: special_move: Karelia (neighbour=Archangel)
        axis: move 1 tank: Finland > Karelia > Finland; move 2 tanks: Finland > Karelia
        expect Karelia: Germany 2 tanks
        expect Archangel: 3 infantry, 1 tank
    """)


@pytest.mark.parametrize("rules", ["fog=off", "blind.reactions=live"])
def test_a_holder_that_is_asked_is_refused_blitzed_land(rules):
    """FW-ESP-4, FW-ESP-6"""
    play(f"""{tipped(BEHIND_THE_LINE, rules)}
        {BLITZ}
        refused FW-ESP-6 allies: move 1 tank: Archangel > Karelia
    """)


def test_a_fleet_does_not_vanish_by_leaving_a_hidden_sub_behind():
    """FW-ESP-4, FW-FOG-8: the attacker would be stopped by a fleet, and then find no contact."""
    fleet = "in sz3: Soviet Union 1 cruiser, 1 submarine, 1 battleship\nin sz6: Germany 1 cruiser"
    play(f"""{tipped(fleet)}
        allies: special_move: sz3 (move=withdraw, neighbour=sz4)
        dice then 6
        axis: move 1 cruiser: sz6 > sz3 > sz2
        expect sz3: Soviet Union 1 cruiser, Germany 1 cruiser
        expect sz4: Soviet Union 1 submarine, 1 battleship
    """)


def test_ships_that_are_bound_to_attack_where_they_lie_set_it_off():
    """FW-ESP-2, MEET-2"""
    start = tipped("in sz3: Germany 1 cruiser, Soviet Union 1 cruiser, 1 destroyer")
    start = start.replace("turn Soviet Union, Purchase", "turn Germany, Place")  # so that it is the intruder
    start = start.replace("skip to Spy Combat", "skip to Soviet Union, Spy Combat")
    play(f"""{start}
        allies: special_move: sz3 (move=withdraw, neighbour=sz4)
        dice then 6
        axis: pass
        expect sz4: Soviet Union 1 cruiser
    """)


def test_a_sub_that_has_sprung_an_ambush_stays_to_fight_it():
    """FW-ESP-5, SUB-7"""
    position = """
        in sz6: Germany 1 cruiser
        in sz1: Germany 1 cruiser
        in sz3: Soviet Union 1 submarine
        in sz2: Soviet Union 1 destroyer
    """
    play(f"""{tipped(position)}
        allies: special_move: sz2 (neighbour=sz3); subs: sz3 (stance=attack)
        axis: move 1 cruiser: sz6 > sz3; move 1 cruiser: sz1 > sz2
        expect sz3: Germany 1 cruiser, Soviet Union 1 submarine
    """)
