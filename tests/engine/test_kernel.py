import zlib
from collections import Counter

import msgspec
import pytest

from blindplay import catalog
from blindplay.engine.agenda import Question, Step
from blindplay.engine.dice import Dice
from blindplay.engine.errors import Illegal, Malformed, Stale
from blindplay.engine.game import Game
from blindplay.engine.knowledge import Record
from blindplay.engine.packs import Pack, after, append, before, compose_flows, replace
from blindplay.strategic.economy.income import CollectIncome
from blindplay.strategic.economy.purchase import PurchaseUnits
from blindplay.strategic.turn import CountCities, SetUp

RULES = catalog.rules(catalog.setup(catalog.scenario("revised"), {}))


def started():
    game = Game.new(RULES, "seed")
    game.advance()
    return game


def test_packs_insert_replace_and_remove_steps():
    base = Pack("base", flows={"turn": [PurchaseUnits, CollectIncome]})
    house = Pack("house", edits=[before("turn", CollectIncome, SetUp), after("turn", SetUp, CountCities)])
    assert compose_flows([base, house])["turn"] == [PurchaseUnits, SetUp, CountCities, CollectIncome]
    lean = Pack("lean", edits=[replace("turn", PurchaseUnits), append("turn", SetUp)])
    assert compose_flows([base, lean])["turn"] == [CollectIncome, SetUp]


def test_packs_that_clash_are_refused_by_name():
    base = Pack("base", flows={"turn": [PurchaseUnits]})
    first, second = (Pack(name, edits=[replace("turn", PurchaseUnits, SetUp)]) for name in ("first", "second"))
    with pytest.raises(Malformed, match=r"second needs the step PurchaseUnits in the flow turn"):
        compose_flows([base, first, second])


@pytest.mark.parametrize(
    ("chosen", "cause"), [({"blind.fog": "on"}, "no setting 'blind.fog'"), ({"victory.cities": "7"}, "9, 8, 10, 12")]
)
def test_a_bad_setting_is_refused_with_the_choices(chosen, cause):
    with pytest.raises(Malformed, match=cause):
        catalog.setup(catalog.scenario("revised"), chosen)


def test_a_roll_depends_on_its_place_and_not_on_other_rolls():
    quiet, busy = Dice("seed"), Dice("seed")
    for _ in range(5):
        busy.roll(1, "hidden flak", 6)
    faces = [quiet.roll(1, "battle", 6) for _ in range(30)]
    assert faces == [busy.roll(1, "battle", 6) for _ in range(30)]
    assert faces != [quiet.roll(2, "battle", 6) for _ in range(30)]
    assert faces != [Dice("other").roll(1, "battle", 6) for _ in range(30)]


def test_the_dice_are_fair():
    dice = Dice("seed")
    counts = Counter(dice.roll(1, "test", 6) for _ in range(12_000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 2000) ** 2 / 2000 for count in counts.values()) < 20.5  # chi-squared, 5 degrees, p = 0.001


def test_the_seed_is_shown_only_at_the_end():
    game = started()
    assert b'"seed"' not in msgspec.json.encode(game.view("axis"))
    game.submit("axis", None, RULES.read_orders([{"kind": "resign"}]))
    assert game.view("allies").result.seed == "seed"
    # The SHA-256 of "seed", as sha256sum gives it.
    assert game.view("allies").dice_fingerprint == "19b25856e1c150ca834cffc8b59b23adbd0ec0389e58eb22b3b64768098d002b"


@pytest.mark.parametrize(
    ("number", "orders", "refusal"),
    [
        (2, [], Stale),
        (None, [], Illegal),
        (1, [{"kind": "resign"}], Illegal),
        (None, [{"kind": "losses"}, {"kind": "buy", "type": "tank", "count": 1}], Illegal),
        (1, [{"kind": "move", "units": ["allies-1"], "path": ["Alaska", "Western Canada"]}], Illegal),
    ],
)
def test_a_refusal_changes_nothing(number, orders, refusal):
    game = started()
    saved = game.save()
    with pytest.raises(refusal):
        game.submit("axis", number, RULES.read_orders(orders))
    assert game.save() == saved


@pytest.mark.parametrize(
    "batch", [{}, [{"kind": "teleport"}], [{"kind": "buy", "type": "tank", "count": -1}], [{"kind": "resign"}] * 1001]
)
def test_unreadable_orders_are_malformed(batch):
    with pytest.raises(Malformed):
        RULES.read_orders(batch)


def test_a_damaged_or_newer_save_is_refused_by_cause():
    saved = started().save()
    with pytest.raises(Malformed, match="damaged"):
        Game.load(RULES, saved[:-20])
    newer = zlib.decompress(saved).replace(b'"format":1', b'"format":2,"novelty":1').replace(b'"round"', b'"era"')
    with pytest.raises(Malformed, match="newer Blindplay"):
        Game.load(RULES, zlib.compress(newer))


def test_whatever_is_saved_has_a_tag_of_its_own_choosing():
    """A tag that fell back on the class's name would break saved games when the class is renamed."""

    def leaves(root):
        children = root.__subclasses__()
        return [leaf for child in children for leaf in leaves(child)] if children else [root]

    saved = [*leaves(Step), *leaves(Question), *leaves(Record), *RULES.orders]
    assert [kind for kind in saved if kind.__struct_config__.tag == kind.__name__] == []
