"""A line is read as it was meant, or handed back. It is never drafted as something else."""

from collections import Counter
from random import Random

import pytest

from tests.typed.reading import asked, drafted, printed, typed

BUYING, RESEARCH = printed("Germany, Purchase"), printed("Germany, Develop")
SPYING, ATTACKING = printed("Germany, Spying"), printed("Germany, Combat Movement")
MOVING = printed("Germany, Non-Combat")
PLACING = printed("Germany, Place") + "\nin reserve: Germany 5 infantry, 5 tanks"


@pytest.mark.parametrize(
    ("case", "text", "plainly"),
    [
        (ATTACKING, "1 tank EE -> Karelia - Archangel", "1 tank EE -> Archangel via Karelia"),
        (ATTACKING, "1 tank EE -> Karelia -- Archangel", "1 tank EE -> Archangel via Karelia"),
        (ATTACKING, "1 bmb Germany -> UK - SBR", "1 bmb Germany raid UK"),
        (ATTACKING, "attack Archangel with 1 fig from Norway via sz4", "1 fig Norway -> sz4 -> Archangel"),
        (ATTACKING, "1 inf Libya -> Egypt by land, 1 tank Libya -> Egypt", "1 inf Libya > Egypt; 1 tank Libya > Egypt"),
        (ATTACKING, "0 fig, 1 bmb raid UK", "1 bmb Germany raid UK"),
        (
            ATTACKING,
            "Karelia:\n3 inf Norway\nCaucasus: 1 fig Ukraine\n1 fig Balkans",
            "3 inf Norway > Karelia; 1 fig Ukraine > Caucasus; 1 fig Balkans > Caucasus",
        ),
        (MOVING, "2 inf Germany <- Balkans", "2 inf Balkans -> Germany"),
        (MOVING, "Germany ← Balkans: 2 inf", "2 inf Balkans -> Germany"),
        (MOVING, "tanks Germany -> Balkans", "2 tanks Germany -> Balkans"),
        (MOVING, "Balkans:\ntanks -> E Europe", "1 tank Balkans -> E Europe"),
        (MOVING, "~~2~~ 1 inf Germany -> Balkans", "1 inf Germany -> Balkans"),
        (MOVING, "[s]2 inf Germany -> Balkans\n1 tank Germany -> Balkans[/s]", ""),
        (MOVING, "".join(f"{each}\u0336" for each in "2 inf Germany -> Balkans"), ""),
        (MOVING, "1 inf Germany -> Norway by transport", "1 inf Germany -> Norway"),
        (MOVING, "load 1 inf Germany onto the transport in sz5", "1 inf Germany -> sz5"),
        (MOVING, "1 inf Germany -> Norway by sea", "1 inf Germany -> Norway"),
        (SPYING, "1 ftr W Europe scout UK and back", "1 ftr W Europe scout UK"),
        (SPYING, "spy plane -> Karelia for a good report", "spy plane -> Karelia good"),
        (BUYING, "buy 3 inf, save 5, 2 tanks", "3 inf, 2 tanks"),
        (BUYING, "save 1, buy 3 inf", "3 inf"),
        (BUYING, "3 inf (for defence)", "3 inf"),
        (RESEARCH, "heavy bombers (2 dice)", "2 heavy bombers"),
        (RESEARCH, "heavy bombers", "1 heavy bombers"),
    ],
    ids=lambda value: ascii(value[-24:]),
)
def test_it_is_read_as_meant(case, text, plainly):
    assert drafted(case, text) == drafted(case, plainly)


@pytest.mark.parametrize(
    ("case", "text", "cause"),
    [
        (ATTACKING, "Norway 2 inf, Belo 1 inf -> Karelia", "which units go with which zone"),
        (ATTACKING, "Norway 2 inf Belo 1 inf -> Karelia", "which units go with which zone"),
        (ATTACKING, "2-3 inf Norway -> Karelia", "which units go with which zone"),
        (ATTACKING, "1 fig Norway, EE -> Karelia", "which units go with which zone"),
        (ATTACKING, "1 inf Libya -> Egypt for 1 round, 1 bmb Germany -> Egypt", "'1 round'"),
        (ATTACKING, "all Norway -> Karelia (except the fighter)", "'except the fighter' may change"),
        (ATTACKING, "all Norway -> Karelia - not the fighter", "'not the fighter' may change"),
        (ATTACKING, "1 tank EE -> Karelia (then to Archangel)", "'then to Archangel' may change"),
        (ATTACKING, "1 tank EE -> Karelia and back", "On offer"),
        (ATTACKING, "1 inf S Europe -> Egypt by land", "On offer"),
        (ATTACKING, "3 inf Norway -> Karelia?", "The sign '?'"),
        (ATTACKING, "~~3 inf Norway -> Karelia", "The sign '~'"),
        (ATTACKING, "1 fig Norway attack Karelia, 1 bmb Germany raid UK", "which units do what"),
        (MOVING, "Germany -> Balkans: 2 inf, W Europe -> S Europe: 1 inf", "which units go with which zone"),
        (MOVING, "2 inf Germany <-> Balkans", "The sign '<'"),
        (SPYING, "spy -> UK good by destroyer", "On offer"),
        (SPYING, "spy -> UK good on a destroyer", "On offer"),
        (MOVING, "Germany 1 inf to Balkans, Balkans 1 tank to EE", "which units go with which zone"),
        (MOVING, "(2) inf Germany -> Balkans", "'2' may change"),
        (SPYING, "spy -> Karelia good by sub", "On offer"),
        (SPYING, "spy plane -> Karelia, purchase report on Japan", "On offer"),
        (PLACING, "Germany 3 inf S Europe 2 tanks", "which units go with which zone"),
        (PLACING, "S Europe", "Name the units"),
        (BUYING, "inf = 3, arm = 2", "a price or a count"),
        (BUYING, "infantry (3), tanks (2)", "Give a number"),
        (BUYING, "Buy (3 inf)", "'3 inf' may change"),
        (BUYING, "3 inf, save 5 for a bomber", "'save'"),
        (RESEARCH, "10 ipcs on heavy bombers", "a price or a count"),
        (RESEARCH, "research rockets for 10", "a price or a count"),
    ],
    ids=lambda value: value[-24:],
)
def test_it_is_handed_back_with_its_cause(case, text, cause):
    reading, _ = typed(case, text)
    [problem] = reading.problems
    assert cause in problem.message
    assert (reading.entries, problem.choices) == ([], [])


ZONES = {
    "Germany": ["Germany", "Berlin", "GER"],
    "Balkans": ["Balkans", "balk"],
    "Eastern Europe": ["E. Europe", "EE", "Eastern Europe"],
    "Southern Europe": ["S Europe", "SEur"],
    "Western Europe": ["W Europe", "western europe"],
}
NEIGHBOURS = [("Germany", zone) for zone in list(ZONES)[1:]] + [
    ("Balkans", "Eastern Europe"),
    ("Balkans", "Southern Europe"),
    ("Southern Europe", "Western Europe"),
]
CROWDED = "turn Germany, Non-Combat\n" + "\n".join(f"in {zone}: 9 infantry, 9 tanks" for zone in ZONES)
TYPES = {"infantry": ["inf", "infantry"], "tank": ["arm", "tank", "tanks"]}
STACKS = ["{n} {t}"] * 8 + [
    "{n}{t}",
    "{n}x {t}",
    "{t} x{n}",
    "{t} {n}",
    "{t} ({n})",
    "{t}: {n}",
    "{t} = {n}",
    "({n}) {t}",
]
MOVES = [
    *["{u} {a} -> {b}", "{u} from {a} to {b}", "{u} to {b} from {a}", "{u} ({a}) -> {b}", "{u} {a} - {b}"],
    *[
        "{a} -> {b}: {u}",
        "{a} > {b} {u}",
        "{a}: {u} -> {b}",
        "{a} {u} to {b}",
        "{a} to {b} with {u}",
        "{a} -> {b} ({u})",
    ],
    *[
        "{b}: {u} {a}",
        "{b} <- {u} {a}",
        "{u} {b} <- {a}",
        "to {b}: {u} from {a}",
        "from {a}: {u} to {b}",
        "{u} {a}-{b}",
    ],
    *["move {u} in {a} into {b}", "{u} -> {b} ({a})", "{b}:\n{u} {a}", "{a}:\n{u} -> {b}", "{a} -> {b} - {u}"],
    *["{u} {a} -> {b} by land", "{u} {a} -> {b} (should do)", "{u} {a} -> {b} - fine", "{b} ({u} from {a})"],
]
BETWEEN = [", ", ", ", " and ", " + ", " / ", " ", ". ", "; ", "\n", "\n\n"]


def written(chance, units):
    stacks = (chance.choice(STACKS).format(n=count, t=chance.choice(TYPES[name])) for name, count in units.items())
    return chance.choice([", ", " and ", " + ", " "]).join(stacks)


def some_units(chance):
    return {name: chance.randint(1, 3) for name in chance.sample(list(TYPES), chance.randint(1, 2))}


def moves(chance):
    """One or two moves in any styles, and where each unit is meant to go."""
    meant, texts, style = Counter(), [], chance.choice(MOVES)
    for _ in range(chance.randint(1, 2)):
        source, target = chance.sample(chance.choice(NEIGHBOURS), 2)
        units, style = some_units(chance), chance.choice([style, chance.choice(MOVES)])
        meant.update({(name, source, target): count for name, count in units.items()})
        texts.append(
            style.format(u=written(chance, units), a=chance.choice(ZONES[source]), b=chance.choice(ZONES[target]))
        )
    has_lead = any("\n" in text for text in texts)
    return chance.choice(["\n", "\n\n"] if has_lead else BETWEEN).join(texts), meant


def moved(reading):
    units = asked(CROWDED)[1].position.units
    orders = [order for entry in reading.entries for order in entry]
    return Counter((units[unit].type, *order.path) for order in orders for unit in order.units)


def test_moves_in_any_style():
    chance, taken = Random(4), 0
    for _ in range(600):
        text, meant = moves(chance)
        reading, _ = typed(CROWDED, text)
        assert moved(reading) <= meant if reading.problems else moved(reading) == meant, text
        taken += not reading.problems
    assert taken > 150


def test_purchases_in_any_style():
    chance, taken = Random(4), 0
    for _ in range(300):
        meant = some_units(chance)
        parts = [
            written(chance, {name: count}) + chance.choice(["", "", " (9)", " = 9", " for 9 IPCs"])
            for name, count in meant.items()
        ]
        parts.insert(chance.randint(0, 2), chance.choice(["save 5", "saving 2 IPCs", "4 IPCs left", "(40)", ""]))
        text = chance.choice(["", "buy ", "Purchase: "]) + chance.choice(BETWEEN).join(parts)
        reading, _ = typed(BUYING, text)
        bought = Counter({order.type: order.count for entry in reading.entries for order in entry})
        assert bought <= Counter(meant) if reading.problems else bought == Counter(meant), text
        taken += not reading.problems
    assert taken > 100
