"""Sharing out carrier decks: as many fighters as can be landed, where each carrier ends in one zone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

SEARCH_LIMIT = 300
"""Branches tried before settling for the best found. Real positions need a handful."""


@dataclass(frozen=True)
class Deck:
    carrier: str
    room: int
    zones: tuple[str, ...]
    """Where it could end its move, likeliest first."""


Berths = dict[str, tuple[str, str]]
"""For each fighter landed, its carrier and the zone where they meet."""


def share_out(reach: Mapping[str, frozenset[str]], decks: Sequence[Deck]) -> Berths:
    """Branch and bound: match as if a carrier could meet each fighter apart, then pin down any that cannot."""
    best: Berths = {}
    branches = [list(decks)]
    for _ in range(SEARCH_LIMIT):
        if not branches:
            break
        branch = branches.pop()
        aboard = _match(reach, branch)
        if sum(map(len, aboard)) <= len(best):
            continue
        berths: Berths = {}
        torn = None
        for index, (deck, fighters) in enumerate(zip(branch, aboard, strict=True)):
            zone = next((zone for zone in deck.zones if all(zone in reach[each] for each in fighters)), None)
            if zone is None:
                torn = index
            else:
                berths |= dict.fromkeys(fighters, (deck.carrier, zone))
        best = max(best, berths, key=len)
        if torn is not None:
            useful = [zone for zone in branch[torn].zones if any(zone in zones for zones in reach.values())]
            pinned = (replace(branch[torn], zones=(zone,)) for zone in reversed(useful))
            branches += [[*branch[:torn], deck, *branch[torn + 1 :]] for deck in pinned]
    return best


def _match(reach: Mapping[str, frozenset[str]], decks: Sequence[Deck]) -> list[list[str]]:
    """A largest matching of fighters to decks, by augmenting paths."""
    aboard: list[list[str]] = [[] for _ in decks]

    def seat(fighter: str, tried: set[int]) -> bool:
        for index, deck in enumerate(decks):
            if index in tried or reach[fighter].isdisjoint(deck.zones):
                continue
            tried.add(index)
            if len(aboard[index]) < deck.room:
                aboard[index].append(fighter)
                return True
            for place, other in enumerate(aboard[index]):
                if seat(other, tried):
                    aboard[index][place] = fighter
                    return True
        return False

    for fighter in reach:
        seat(fighter, set())
    return aboard
