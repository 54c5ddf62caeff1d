from itertools import product
from random import Random

import pytest

from blindplay.strategic.movement.decks import Deck, share_out


def most_by_trying_everything(reach, decks):
    def landed(zones, seats):
        crews = [[fighter for fighter, seat in zip(reach, seats, strict=True) if seat == i] for i in range(len(decks))]
        fits = all(
            len(crew) <= deck.room and all(zone in reach[fighter] for fighter in crew)
            for crew, deck, zone in zip(crews, decks, zones, strict=True)
        )
        return sum(map(len, crews)) if fits else 0

    seatings = list(product(range(-1, len(decks)), repeat=len(reach)))
    return max(landed(zones, seats) for zones in product(*(deck.zones for deck in decks)) for seats in seatings)


@pytest.mark.parametrize("seed", range(40))
def test_as_many_fighters_land_as_any_plan_could_land(seed):
    """CORE-AIR-3, CORE-AIR-4"""
    chance = Random(seed)
    reach = {
        f"fighter {n}": frozenset(chance.sample("abcde", chance.randint(1, 2))) for n in range(chance.randint(2, 5))
    }
    decks = [Deck(f"carrier {n}", chance.randint(1, 2), tuple(chance.sample("abcde", 3))) for n in range(2)]
    berths = share_out(reach, decks)
    assert len(berths) == most_by_trying_everything(reach, decks)
    assert all(zone in reach[fighter] for fighter, (_, zone) in berths.items())
    for deck in decks:
        zones = [zone for carrier, zone in berths.values() if carrier == deck.carrier]
        assert len(zones) <= deck.room
        assert len(set(zones)) <= 1
        assert set(zones) <= set(deck.zones)
