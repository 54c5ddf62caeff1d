"""Whether an army is legal (MIN-ARM). It needs no game."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from importlib import resources

from msgspec import Struct

from blindplay.tactical import card_files, nations
from blindplay.tactical.cards import Card, key

USUAL_LIMIT = 100
OBSTACLE_SHARE = 10
"""In percent of the limit."""
MOST_GUESSES = 10

READY_MADE = {
    "Combined arms": "combined-arms",
    "Armoured thrust": "armoured-thrust",
    "Dug in": "dug-in",
    "Motorised infantry": "motorised-infantry",
    "Air support": "air-support",
    "Patrol": "patrol",
}


class Verdict(Struct):
    legal: bool
    cost: int | float
    problems: list[str]


def _bundled(name: str) -> bytes:
    return resources.files(__package__).joinpath("data", name).read_bytes()


@cache
def standard_cards() -> tuple[Card, ...]:
    return tuple(card_files.read_cards(_bundled("cards.csv")))


@cache
def ready_made() -> dict[str, dict[str, int]]:
    return {title: card_files.read_army(_bundled(f"armies/{name}.csv")) for title, name in READY_MADE.items()}


def roster(units: Mapping[str, int], cards: Iterable[Card]) -> tuple[Counter[Card], list[str]]:
    """The army by its cards, a later card taking the place of an earlier of its name; and the names that have none."""
    by_key = {key(card.name): card for card in cards}
    army, unknown = Counter[Card](), []
    for name, count in units.items():
        if card := by_key.get(key(name)):
            army[card] += count
        else:
            unknown.append(name)
    return +army, unknown


def cost(army: Mapping[Card, int]) -> int | float:
    total = sum(card.cost * count for card, count in army.items())
    return total if total % 1 else int(total)


def check(units: Mapping[str, int], cards: Sequence[Card], limit: int, *, aircraft: bool = True) -> Verdict:
    """Lists every problem at once."""
    army, unknown = roster(units, cards)
    problems = [*_unknown(unknown, cards), *_costs(army, limit), *_nations(army)]
    if not aircraft and (planes := [card.name for card in army if card.type == "aircraft"]):
        problems.append(f"This game has no aircraft, so leave out: {', '.join(planes)}.")
    if not unknown and not any(card.is_ground for card in army):
        problems.append("The army has no soldier or vehicle, and would lose at once (MIN-WIN-3).")
    return Verdict(not problems, cost(army), problems)


def _unknown(names: list[str], cards: Sequence[Card]) -> Iterator[str]:
    known = {key(card.name): card.name for card in cards}
    for number, name in enumerate(names):
        guesses = get_close_matches(key(name), known, n=1) if number < MOST_GUESSES else []
        yield f"There is no card {name!r}." + "".join(f" Is it {known[guess]}?" for guess in guesses)


def _costs(army: Counter[Card], limit: int) -> Iterator[str]:
    if (total := cost(army)) > limit:
        yield f"The army costs {total}, which is {total - limit} over the limit of {limit} (MIN-ARM-1)."
    obstacles = cost({card: count for card, count in army.items() if card.type == "obstacle"})
    if obstacles > (most := limit * OBSTACLE_SHARE / 100):
        yield f"Obstacles cost {obstacles}, and may cost {most:g} at most: {OBSTACLE_SHARE}% of the limit (MIN-ARM-2)."


def _nations(army: Counter[Card]) -> Iterator[str]:
    by_nation: dict[str, list[str]] = {}
    for card in army:
        by_nation.setdefault(nations.of(card), []).append(card.name)
    by_nation.pop(nations.ANY, None)
    if not nations.may_combine(by_nation):
        listed = "; ".join(f"{nation} ({', '.join(names)})" for nation, names in by_nation.items())
        yield f"These nations do not fit one group, and cannot fight in one army: {listed} (MIN-ARM-3)."
