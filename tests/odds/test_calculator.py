"""The calculator against arithmetic, an independent engine, and our own."""

from fractions import Fraction
from random import Random

import msgspec
import pytest

from blindplay.engine.agenda import Choice, Question
from blindplay.engine.errors import Malformed
from blindplay.engine.packs import Pack, after, replace
from blindplay.engine.prompts import Option, Prompt
from blindplay.strategic.battle import fire, withdrawal
from blindplay.strategic.battle.sides import BattleStep
from blindplay.strategic.odds import exact
from blindplay.strategic.odds.allowance import Allowance
from blindplay.strategic.odds.fight import Fight, Odds
from blindplay.strategic.odds.methods import CALCULATORS, Calculator, odds
from blindplay.strategic.position import Stack
from blindplay.strategic.rulebook import UNIT_TYPES
from blindplay.strategic.units import UnitType
from tests.odds.enumeration import enumerated
from tests.odds.fights import ANNIVERSARY, CLASSIC, REVISED, RULES, TOLERANCE, TRIPLEA, chances, fight, with_pack

BARGES = with_pack(Pack("barges", adds=[UNIT_TYPES.add(UnitType("barge", "sea", 2, 0, 0, 1))]))


def assert_as_the_engine(battle):
    calculated = msgspec.to_builtins(odds(battle))
    assert calculated == pytest.approx({name: float(value) for name, value in enumerated(battle).items()}, abs=1e-9)


@pytest.mark.parametrize(
    ("scenario", "attack", "defend", "expected"), [(name, *row) for name, rows in TRIPLEA.items() for row in rows]
)
def test_it_agrees_with_triplea(scenario, attack, defend, expected):
    found = odds(fight(attack, defend, rules=RULES[scenario]))
    assert chances(found) == pytest.approx(expected, abs=TOLERANCE)
    assert found.sampled is None


@pytest.mark.parametrize(
    ("attack", "defend", "expected"),
    [
        # A round decides with 1/6 * 4/6, 5/6 * 2/6 and 1/6 * 2/6.
        ("1 infantry", "1 infantry", (4, 10, 2)),
        # The sub's hit (2/6) comes first, and the carrier's (3/6) only after a miss.
        ("1 sub", "1 carrier", (1, 1, 0)),
        # A destroyer fires back: 2/6 * 3/6, 4/6 * 3/6 and 2/6 * 3/6.
        ("1 sub", "1 destroyer", (1, 2, 1)),
        ("1 fighter", "3 sub", (1, 0, 0)),
        ("1 bomber", "1 aa gun, 1 factory", (5, 0, 1)),
        ("1 tank", "nothing", (1, 0, 0)),
    ],
)
def test_it_agrees_with_arithmetic(attack, defend, expected):
    """CORE-BAT-2, CORE-SUB-1, CORE-SUB-2, CORE-SUB-3, CORE-AA-1."""
    assert chances(odds(fight(attack, defend))) == pytest.approx([share / sum(expected) for share in expected])


@pytest.mark.parametrize(
    ("attack", "defend", "technologies"),
    [
        ("2 infantry, 1 artillery", "2 infantry", {}),
        ("1 artillery, 2 infantry", "1 fighter, 1 infantry", {}),
        ("1 infantry, 1 fighter, 1 infantry", "1 tank, 1 aa gun", {}),
        ("1 infantry, 2 fighter, 1 bomber", "1 infantry, 2 aa gun", {}),
        ("1 tank, 1 battleship, 1 destroyer", "2 infantry, 1 tank", {"germany": ["combined bombardment"]}),
        ("1 infantry, 1 bomber", "1 bomber, 1 fighter", {"germany": ["heavy bombers"], "uk": ["jet fighters"]}),
        ("2 sub, 1 transport", "1 sub, 1 battleship", {"germany": ["super subs"]}),
        ("1 fighter, 2 sub", "1 fighter, 1 sub, 1 carrier", {}),
        ("1 fighter, 1 destroyer, 1 sub", "1 fighter, 1 sub, 1 destroyer", {}),
        ("1 destroyer, 1 sub, 1 bomber", "2 sub, 1 carrier", {}),
        ("1 battleship, 1 sub", "1 destroyer, 1 sub, 1 battleship", {}),
    ],
)
def test_it_is_exactly_the_engine(attack, defend, technologies):
    assert_as_the_engine(fight(attack, defend, **technologies))


@pytest.mark.parametrize("seed", range(12))
def test_it_is_exactly_the_engine_for_any_small_fleets(seed):
    chance, types = Random(seed), ["sub", "sub", "fighter", "transport", "destroyer", "carrier", "battleship"]
    sides = [", ".join(f"1 {name}" for name in chance.choices(types, k=size)) for size in chance.sample([2, 3], 2)]
    assert_as_the_engine(fight(*sides))


@pytest.mark.parametrize(
    ("rules", "attack", "defend", "technologies"),
    [
        (ANNIVERSARY, "3 infantry, 1 artillery", "1 tank", {"germany": ["advanced artillery"]}),
        (ANNIVERSARY, "1 infantry, 1 fighter, 1 bomber", "1 tank, 1 aa gun", {"uk": ["radar"]}),
        (ANNIVERSARY, "1 bomber", "1 bomber", {"germany": ["heavy bombers"], "uk": ["heavy bombers"]}),
        (ANNIVERSARY, "1 tank, 1 cruiser, 1 battleship", "2 infantry", {}),
        (ANNIVERSARY, "1 sub, 1 fighter", "1 destroyer, 1 sub, 1 fighter", {}),
        (ANNIVERSARY, "1 sub, 1 bomber, 1 cruiser", "1 fighter, 1 destroyer, 1 sub", {}),
        (ANNIVERSARY, "1 destroyer, 1 fighter", "1 transport, 2 sub", {}),
        (ANNIVERSARY, "1 sub, 1 destroyer, 1 transport", "1 sub, 1 fighter, 1 transport", {}),
        (CLASSIC, "1 bomber, 1 fighter, 1 infantry", "1 infantry, 1 aa gun", {"uk": ["jet fighters"]}),
        (CLASSIC, "1 bomber", "2 infantry", {"germany": ["heavy bombers"]}),
        (CLASSIC, "1 infantry, 2 battleship", "1 infantry, 1 fighter", {}),
        (CLASSIC, "1 sub, 1 fighter", "1 transport, 1 sub, 1 carrier", {"germany": ["super subs"]}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_it_is_exactly_the_engine_in_other_editions(rules, attack, defend, technologies):
    assert_as_the_engine(fight(attack, defend, rules=rules, **technologies))


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("scenario", ["anniversary-1941", "classic"])
def test_it_is_exactly_the_engine_for_small_fleets_of_other_editions(scenario, seed):
    chance, rules = Random(seed), RULES[scenario]
    types = [name for name in ("submarine", "fighter", "transport", "destroyer", "carrier") if name in rules.types]
    sides = [", ".join(f"1 {name}" for name in chance.sample(types, size)) for size in chance.sample([2, 3], 2)]
    assert_as_the_engine(fight(*sides, rules=rules))


def test_a_damaged_battleship_has_no_free_hit():
    """ED-BB-1. Both hit on 4, so a round decides with 8, 8 and 16 in 36."""
    sides = ([Stack(power, "battleship", 1, damaged=1)] for power in ("Germany", "United Kingdom"))
    assert chances(odds(Fight(REVISED, *sides, {}))) == pytest.approx((1 / 4, 1 / 4, 1 / 2))


def test_a_stalemate_is_a_draw():
    """CORE-BAT-5."""
    assert chances(odds(fight("1 transport", "1 barge", rules=BARGES))) == (0, 0, 1)
    battle = fight("1 sub, 1 transport", "1 destroyer, 1 barge", rules=BARGES)
    assert_as_the_engine(battle)


def test_the_chances_of_the_largest_battles_add_up():
    found = odds(fight("60 infantry, 15 artillery, 23 tank, 2 fighter", "99 infantry, 1 aa gun"))
    assert sum(chances(found)) == pytest.approx(1)
    assert 0.05 < found.takes <= found.win < 0.95


@pytest.mark.parametrize(
    ("attack", "defend", "why"),
    [
        ("101 infantry", "1 tank", "at most 100 units"),
        ("1 tank", "60 infantry, 41 tank", "at most 100 units"),
        ("50 fighter, 50 sub", "50 fighter, 50 sub", "too many ways"),
        ("34 infantry, 33 fighter, 33 bomber", "1 infantry, 1 aa gun", "too many ways"),
        ("nothing", "1 tank", "without an attacker"),
        ("1 aa gun", "1 tank", "cannot attack"),
        ("1 tank", "1 destroyer", "do not fight each other"),
        ("1 tank, 1 destroyer", "1 tank", "cannot bombard"),
        ("1 fighter, 1 battleship", "1 tank", "only when land units come ashore"),
    ],
)
def test_what_cannot_be_reckoned_is_refused(attack, defend, why):
    with pytest.raises(Malformed, match=why):
        odds(fight(attack, defend))


# House rules


class Mutiny(Question, tag="test.mutiny"):
    def prompt(self, rules, view):
        return Prompt(shape="choose", title="Mutiny", options=[Option("Go on", [withdrawal.FightOn()])])

    def draft(self, rules, view):
        return Choice(self.prompt(rules, view), "")

    def resolve(self, referee, choice, /):
        return None


class Grumble(BattleStep, tag="test.grumble"):
    def fight(self, referee, battle):
        return [Mutiny(battle.attacker.team)]


FIRST_STRIKE = [after("battle_round", fire.AttackerFires, fire.RemoveCasualties)]


def test_a_pack_that_changes_battles_has_them_fought_in_the_engine():
    """With no return fire, a tank wins with 3/6 at once, or goes on after two misses: 3/6 / (1 - 3/6 * 4/6)."""
    battle = fight("1 tank", "1 infantry", rules=with_pack(Pack("first strike", edits=FIRST_STRIKE)))
    found = odds(battle)
    assert found.sampled == 2000
    assert chances(found) == pytest.approx((3 / 4, 1 / 4, 0), abs=0.03)
    assert enumerated(battle)["win"] == Fraction(3, 4)


def test_sampling_is_bounded_answers_questions_and_is_the_same_every_time():
    rules = with_pack(Pack("grumbling", edits=[after("battle_round", fire.AttackerFires, Grumble)]))
    battle = fight("50 infantry, 50 tank", "100 infantry", rules=rules)
    found = odds(battle, share=0.04)
    assert 0 < found.sampled < 20
    assert found == odds(battle, share=0.04)


def test_a_battle_with_no_end_is_given_up():
    truce = [replace("battle_round", step) for step in (fire.AttackerFires, fire.DefenderFires)]
    with pytest.raises(Malformed, match="too long"):
        odds(fight("1 tank", "1 tank", rules=with_pack(Pack("truce", edits=truce))), share=0.004)


def test_a_pack_may_bring_a_calculator_which_serves_only_for_its_own_flows():
    answer = Odds(1, 0, 0, 1, 0, 0)
    flows = with_pack(Pack("first strike", edits=FIRST_STRIKE)).flows
    adds = [CALCULATORS.add(Calculator({"battle_round": flows["battle_round"]}, lambda fight, allowance: answer))]
    assert odds(fight("1 tank", "1 tank", rules=with_pack(Pack("both", edits=FIRST_STRIKE, adds=adds)))) is answer
    battle = fight("1 tank", "1 tank", rules=with_pack(Pack("calculator alone", adds=adds)))
    assert odds(battle) == exact.calculate(battle, Allowance())
