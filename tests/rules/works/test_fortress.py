"""Fortresses: in battle, under bombs, and in place of a pillbox."""

import pytest

from blindplay.engine import advice
from tests.kit import final, play, twins
from tests.rules.works.fronts import ANNIVERSARY, CLASSIC, REVISED, fog_or_not, last_account, on_every_front, shown

RULE = "fw.fortress"
BOTH = "fw.pillbox, fw.fortress"


@on_every_front
@fog_or_not
def test_it_fires_until_it_has_three_damage_and_absorbs_four_hits(front, fog):
    """FW-FOR-1, FW-FOR-2, worked case 4. The infantry's die comes before the fortress's."""
    lines = """
        in HOME: 3 tank
        in Karelia: 1 infantry, 1 fortress
        dice 1 2 3  6 3
        axis: move 3 tank: HOME > Karelia
        expect damage Karelia: 3 fortress
        expect Karelia: 1 infantry, 1 fortress, Germany 2 tank
        dice 2 3  5
        axis: fight on
        expect Karelia: Germany 2 tank
        expect owner Karelia: Germany
    """
    case = front.case(f"{RULE}, {fog}", lines)
    play(case)
    assert shown(last_account(case, "axis")["defender"]["left"]) == [("fortress", 1, 4)]


@on_every_front
@fog_or_not
def test_it_holds_out_alone_and_keeps_its_damage(front, fog):
    """FW-FOR-3."""
    lines = """
        in HOME: 2 tank
        in Karelia: 1 fortress
        dice 3 4  3
        axis: move 2 tank: HOME > Karelia
        dice 3  3
        axis: fight on
        expect Karelia: 1 fortress
        expect damage Karelia: 2 fortress
        expect axis told "the defender holds"
    """
    play(front.case(f"{RULE}, {fog}", lines))


def test_alone_it_falls_at_three_damage():
    """FW-FOR-2, FW-FOR-3: it still fires in that round."""
    lines = """
        in HOME: 2 tank
        in Karelia: 1 fortress
        damage Karelia: 2 fortress
        dice 3 6  3
        axis: move 2 tank: HOME > Karelia
        expect Karelia: Germany 1 tank
    """
    play(REVISED.case(RULE, lines))


def test_with_no_garrison_its_fourth_hit_falls_on_the_planes():
    """FW-FOR-3, FW-PIL-6."""
    lines = """
        in HOME: 2 tank
        in Karelia: 1 fortress, 1 fighter
        damage Karelia: 2 fortress
        dice 3 3  6 6
        axis: move 2 tank: HOME > Karelia
        expect Karelia: Germany 2 tank
    """
    play(REVISED.case(RULE, lines))


@on_every_front
def test_it_stops_a_blitz_until_it_is_silenced(front):
    """FW-FOR-3."""
    position, blitz = "in HOME: 1 tank\nin Karelia: 1 fortress\n", "axis: move 1 tank: HOME > Karelia > BEYOND\n"
    play(front.case(RULE, f'{position}dice 6 1\n{blitz}expect axis told "was stopped"\nexpect Karelia: 1 fortress'))
    play(front.case(f"{RULE}, fog=off", f"{position}refused ED-MOVE-1 {blitz}"))
    silenced = "in HOME: 1 tank\n{in Karelia: 1 fortress\ndamage Karelia: 3 fortress|}\n"
    twins("axis", front.case(RULE, f"{silenced}{blitz}expect BEYOND: Germany 1 tank\nexpect Karelia: nothing"))


def test_a_bombardment_can_silence_it_before_the_first_round():
    """FW-FOR-2, FW-GEN-3."""
    lines = """
        in SEA_ZONE: Germany 1 transport [1 infantry], 1 battleship
        in Karelia: 1 fortress, 1 infantry
        damage Karelia: 2 fortress
        dice 4  6  2
        axis: unload 1 infantry: SEA_ZONE > Karelia
        expect Karelia: 1 fortress, 1 infantry
    """
    play(ANNIVERSARY.case(RULE, lines))


def test_artillery_does_not_silence_it_in_mid_round():
    """FW-FOR-2, NAV-GUN-1."""
    lines = """
        in HOME: 1 artillery
        in Karelia: 1 fortress
        damage Karelia: 2 fortress
        dice 2  3
        axis: move 1 artillery: HOME > Karelia
        expect Karelia: 1 fortress
        expect damage Karelia: 3 fortress
    """
    play(CLASSIC.case(f"{RULE}, nav.gunnery, nav.targets, nav.artillery", lines))


RAID = "axis: raid 2 bomber: HOME > Karelia (facility=fortress)"


@on_every_front
@fog_or_not
def test_it_fires_at_raiders_and_takes_up_to_four_damage(front, fog):
    """FW-FOR-4, worked case 5."""
    lines = f"""
        in HOME: 2 bomber
        in Karelia: 1 fortress, 1 factory
        ipcs Soviet Union: 9
        dice 1 4  6
        {RAID}
        expect Karelia: 1 fortress, 1 factory, Germany 1 bomber
        expect damage Karelia: 4 fortress
        expect damage Karelia: 0
        expect ipcs Soviet Union: 9
    """
    play(front.case(f"{RULE}, {fog}", lines))


@pytest.mark.parametrize(
    ("also", "dice", "left"),
    [
        ("damage Karelia: 4 fortress", "1 2  6", 1),
        ("technology Soviet Union: radar", "2 3  6", 1),
        ("in Karelia: 1 aa gun", "6 6  1 1", 2),
    ],
)
def test_its_fire_at_raiders(also, dice, left):
    """FW-FOR-4, FW-ED-1: whatever its damage, on 2 with radar, and not after an AA gun's."""
    game = final(ANNIVERSARY.case(RULE, f"in HOME: 2 bomber\nin Karelia: 1 fortress\n{also}\ndice {dice}\n{RAID}"))
    assert len(game.referee.of("Germany")) == left


def test_it_fires_at_no_other_plane():
    """FW-FOR-4."""
    lines = """
        in HOME: 2 bomber
        in Karelia: 1 fortress, 1 factory
        in BEYOND: 1 factory
        dice 1 1
        axis: raid 1 bomber: HOME > Karelia; raid 1 bomber: HOME > Karelia > BEYOND
        expect Karelia: 1 fortress, 1 factory, Germany 1 bomber
        expect damage Karelia: 0 fortress
    """
    play(REVISED.case(RULE, lines))


ROCKETS = "in HOME: 1 aa gun\ntechnology Germany: rockets\n"
ROCKET = "axis: rocket: HOME > Karelia (facility=fortress)\n"


@fog_or_not
@pytest.mark.parametrize(("flak", "damage"), [(1, 0), (2, 3)])
def test_it_can_stop_a_rocket(fog, flak, damage):
    """FW-FOR-4."""
    lines = f"{ROCKETS}in Karelia: 1 fortress\ndice 3 {flak}\n{ROCKET}expect damage Karelia: {damage} fortress"
    play(REVISED.case(f"{RULE}, {fog}", lines))


@pytest.mark.parametrize(
    ("there", "dice", "order"),
    [("fortress", "3 1", ROCKET), ("fortress", "3 2", ROCKET), ("factory", "3", "axis: rocket: HOME > Karelia")],
)
def test_a_rocket_tells_nothing_of_its_target(there, dice, order):
    """FW-FOG-5."""
    lines = f'{ROCKETS}{{in Karelia: 1 {there}|}}\ndice {{{dice}|3}}\n{order}\nexpect axis told "rolled 3"'
    twins("axis", REVISED.case(RULE, lines))


def test_an_arriving_bomber_learns_whether_there_is_one_but_not_its_damage():
    """FW-FOG-5, FW-FOG-1."""
    position = "in HOME: 2 bomber\nin Karelia: 1 factory\n"
    play(REVISED.case(RULE, f'{position}{RAID}\nexpect axis told "found no fortress"\nexpect allies told nothing'))
    play(REVISED.case(f"{RULE}, fog=off", f"{position}refused CORE-SBR-1 {RAID}"))
    lines = f"""
        in Karelia: 1 fortress
        damage Karelia: {{0|4}} fortress
        dice 6 6  1 2
        {RAID}
        expect axis sees Karelia: contact A raid found a fortress.
    """
    twins("axis", REVISED.case(RULE, position + lines))


def test_the_console_offers_both_targets():
    game = final(REVISED.case(RULE, f"{ROCKETS}in HOME: 1 bomber\naxis: losses"))
    draft, _ = advice.draft(game.rules, game.view("axis"), [])
    gun, bomber = (draft.hints([unit.id], ["Karelia S.S.R."]).offers for unit in game.referee.of("Germany"))
    assert [offer.label for offer in gun][1:] == ["Fire a rocket at any fortress in Karelia S.S.R."]
    assert [offer.label for offer in bomber][1:] == [
        "Raid any factory in Karelia S.S.R.",
        "Raid any fortress in Karelia S.S.R.",
    ]
    assert gun[1].orders[0].facility == bomber[2].orders[0].facility == "fortress"


def test_a_pillbox_is_upgraded_with_its_damage():
    """FW-PIL-5."""
    lines = """
        in HOME: 1 pillbox
        in Norway: 1 pillbox
        in Manchuria: 1 pillbox
        damage HOME: 2 pillbox
        ipcs Germany: 19
        refused FW-PIL-5 axis: upgrade 1 Manchuria
        refused FW-PIL-5 axis: upgrade 2 HOME
        refused FW-PIL-5 axis: upgrade 1 HOME; upgrade 1 HOME
        refused CORE-BUY-1 axis: upgrade 1 HOME; upgrade 1 Norway
        axis: upgrade 1 HOME; upgrade 0 Norway
        expect HOME: 1 fortress
        expect Norway: 1 pillbox
        expect damage HOME: 2 fortress
        expect ipcs Germany: 9
    """
    play(REVISED.case(BOTH, lines, "Germany, Purchase Units"))


def test_a_new_fortress_replaces_a_pillbox():
    """FW-FOR-1."""
    lines = """
        in HOME: 1 pillbox
        damage HOME: 2 pillbox
        in reserve: Germany 1 fortress, 1 pillbox
        refused FW-FOR-1 axis: place 1 fortress: Norway; place 1 pillbox: Norway
        refused FW-FOR-1 axis: place 1 pillbox: Norway; place 1 fortress: Norway
        axis: place 1 fortress: HOME
        expect HOME: 1 fortress
        expect damage HOME: 0 fortress
    """
    play(REVISED.case(BOTH, lines, "Germany, Place New Units"))
