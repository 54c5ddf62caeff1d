"""The stories and the luck of positions in the notation. Every figure is worked by hand from the costs and the dice."""

import pytest

from blindplay.engine.game import Game
from blindplay.engine.replay import merge_patch, replay
from blindplay.engine.rewinding import Logged
from blindplay.notation import adjudicate
from tests.desk.kit import Desk
from tests.kit import play


def revealed(case):
    """The replay of a case, which `play` also checks for leaks, after the Allies resign."""
    case += "\nallies: resign"
    play(case)
    log, saves = [], []

    def keep(game, outcome):
        log.extend(Logged(len(saves), event) for event in outcome.events)
        saves.append(Game.load(game.rules, game.save()))

    adjudicate(case, keep)
    return replay(saves[-1].rules, log, saves.__getitem__, saves[-1])


def stories(case, topic):
    return [
        (each.text, each.hidden_from, each.zone, each.weight) for each in revealed(case).stories if each.topic == topic
    ]


def luck(case):
    [chart] = [chart for chart in revealed(case).charts if chart.title == "Luck"]
    return {team: values[-1] for team, values in chart.values.items()}


CONVOY = """
    turn UK, Non-Combat Movement
    in sz2: UK 1 transport [1 tank]
    in sz8: Germany 2 subs
    axis: subs (stance={stance})
    {dice}
    allies: move 1 transport: sz2 > sz8 > sz12
"""


@pytest.mark.parametrize("stance", ["lie low", "report"])
def test_a_fleet_that_passes_over_subs(stance):
    text = "A fleet of United Kingdom sailed right over 2 submarines in Sea Zone 8: 1 transport, with 1 tank aboard."
    assert stories(CONVOY.format(stance=stance, dice=""), "over_a_sub") == [(text, "allies", "Sea Zone 8", 8 + 5)]


def test_a_fleet_that_is_ambushed_has_not_passed():
    assert stories(CONVOY.format(stance="attack", dice="dice then 6"), "over_a_sub") == []


LOOK = """
    turn Soviet Union, Spying Movement
    in Karelia: 1 infantry
    in Norway: 1 infantry, 4 tanks
    dice {dice}
    allies: look 1 infantry: Karelia > Norway
"""


def test_a_type_left_out():
    text = "The report on Norway leaves out every tank. The look missed 4 tanks."
    assert stories(LOOK.format(dice="1 2"), "left_out") == [(text, "allies", "Norway", 4 * 5)]
    assert stories(LOOK.format(dice="6"), "left_out") == []


def test_an_attack_that_trusted_such_a_report_walks_into_it():
    case = LOOK.format(dice="1 2 then 1") + "allies: move 1 infantry: Karelia > Norway"
    text = (
        "Soviet Union attacked Norway, and ran into 1 infantry, 4 tanks. "
        "The Allies had last seen 1-3 infantry (round 1, Soviet Union)."
    )
    assert stories(case, "trap") == [(text, "allies", "Norway", 3 + 4 * 5 - 3 * 3)]
    assert stories(case.replace("1 2 then", "6 then"), "trap") == []


# The Soviets look into Belorussia, where the Germans then leave or stay before the Soviets' next combat move.
FEINT = """
    turn Soviet Union, Spying Movement
    in Karelia: 1 infantry
    in Belorussia: 4 tanks
    dice 6
    allies: look 1 infantry: Karelia > Belorussia
    skip to Germany, Non-Combat Movement
    axis: {germans}
    skip to Soviet Union, Combat Movement
    dice then 1
    allies: {soviets}
"""
AWAY, ATTACK = "move 4 tanks: Belorussia > Ukraine", "move 1 infantry: Karelia > Belorussia"
BELIEF = "The Allies had last seen 4-9 tanks (round 1, Soviet Union)."


def test_a_blow_at_a_force_that_has_left():
    text = f"Soviet Union attacked Belorussia, and found no troops. {BELIEF}"
    assert stories(FEINT.format(germans=AWAY, soviets=ATTACK), "ghost") == [(text, "allies", "Belorussia", 4 * 5)]
    assert stories(FEINT.format(germans="pass", soviets=ATTACK), "ghost") == []


def test_a_bluff_is_told_once_however_long_it_holds():
    case = FEINT.format(germans=AWAY, soviets="pass") + "skip to Germany\nskip to Soviet Union, Non-Combat Movement"
    text = f"Belorussia lay empty, and Soviet Union, next door, left it alone. {BELIEF}"
    assert stories(case, "bluff") == [(text, "allies", "Belorussia", 4 * 5)]
    assert stories(FEINT.format(germans=AWAY, soviets=ATTACK), "bluff") == []


@pytest.mark.parametrize(("tanks", "told"), [(5, False), (6, True)])
def test_an_army_next_door_that_was_never_seen(tanks, told):
    case = f"""
        turn Germany, Non-Combat Movement
        in Karelia: 1 infantry
        in Ukraine: {tanks} tanks
        axis: move {tanks} tanks: Ukraine > Belorussia
        skip to Soviet Union, Non-Combat Movement
    """
    assert [each[1:] for each in stories(case, "unseen")] == [("allies", "Belorussia", 30)] * told


SPYING = """
    turn Soviet Union, Spying Movement
    in Karelia: 1 spy
    in Norway: 2 tanks
    dice {die}
    allies: spy: Karelia > Norway > Karelia
"""


def test_a_spy_gets_through_or_is_lost():
    through = "A spy of Soviet Union slipped through Norway, and got away."
    lost = "A spy of Soviet Union was killed in Norway. It never reported the 2 tanks there."
    for die, topics in ((2, {"spy_through": through}), (1, {"spy_lost": lost})):
        assert {story.topic: story.text for story in revealed(SPYING.format(die=die)).stories} == topics


def test_a_secret_weapon_and_a_secret_purchase():
    case = """
        turn Germany
        ipcs Germany: 40
        dice 6
        axis: research 1 heavy bombers
        axis: buy 1 bomber, 2 infantry
        skip to UK
    """
    assert stories(case, "technology") == [
        ("Germany gained heavy bombers. The Allies never found out.", "allies", "Germany", 2)
    ]
    assert stories(case, "purchase") == [("Germany bought 2 infantry, 1 bomber.", "allies", "Germany", 15)]


@pytest.mark.parametrize(("claimed", "false"), [(3, False), (5, False), (6, True)])
def test_a_written_report_is_false_only_if_its_bands_are(claimed, false):
    desk = Desk("turn Germany\nin Russia: 4 tanks\nexpect axis asked")
    desk.do("report", team="axis", zone="Russia", source="spy", units={"tank": claimed})
    assert [event.weight for event in desk.events if event.topic == "false_report"] == [2 * 5] * false


def test_luck_is_hits_less_expected_hits():
    case = """
        turn Germany, Combat Movement
        in Belorussia: 6 tanks
        in Karelia: 3 infantry
        dice 1 1 1 1 1 1  6 6 6
        axis: move 6 tanks: Belorussia > Karelia
    """
    assert luck(case) == {"axis": 6 - 6 * 3 / 6, "allies": 0 - 3 * 2 / 6}
    text = (
        "In Karelia S.S.R. the Axis rolled 6 hits where 3.0 were due, and the Allies rolled 0 hits where 1.0 were due."
    )
    assert stories(case, "fluke") == [(text, None, "Karelia S.S.R.", 40)]
    assert [weight for *_, weight in stories(case, "battle")] == [3 * 3]


def test_a_heavy_bomber_is_one_shot_and_aa_fire_counts():
    case = """
        turn Germany, Combat Movement
        technology Germany: heavy bombers
        in Belorussia: 1 bomber
        in Karelia: 1 infantry, 1 aa gun
        dice 6  6 1  6
        axis: move 1 bomber: Belorussia > Karelia
    """
    # It misses only if both dice are over 4: one time in nine.
    assert luck(case) == {"axis": round(1 / 9, 2), "allies": -(1 + 2) / 6}


def test_real_dice_are_counted_apart():
    desk = Desk("turn Germany, Combat Movement\nin Belorussia: 2 tanks\nin Karelia: 1 infantry\nexpect axis asked")
    start = desk.game
    desk.do("modes", stepping=False, real_dice=True)
    desk.order("axis", "move 2 tanks: Belorussia > Karelia")
    desk.do("release", dice=[1, 6])
    desk.do("release")  # the infantry's die is left to the seed
    desk.do("end", winners=[], reason="Late")
    dice = replay(start.rules, [Logged(1, event) for event in desk.events], lambda entry: start, desk.game).dice
    assert (dice.real, dice.seeded) == (2, 1)


def test_the_best_take_each_topic_before_a_second_of_any():
    told = revealed(LOOK.format(dice="1 2 then 1") + "allies: move 1 infantry: Karelia > Norway").stories
    assert [(story.rank, story.topic) for story in told] == [(1, "trap"), (2, "left_out"), (3, "battle")]


def test_a_merge_patch_holds_only_what_changed():
    old = {"same": [1], "gone": 1, "nulled": 2, "inner": {"same": 0, "list": [1, 2]}}
    new = {"same": [1], "nulled": None, "inner": {"same": 0, "list": [1]}, "empty": {}}
    assert merge_patch(old, new) == {"gone": None, "nulled": None, "inner": {"list": [1]}, "empty": {}}
