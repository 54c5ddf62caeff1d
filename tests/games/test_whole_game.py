"""A recorded game of each scenario, from the opening round to victory: Revised's through the API."""

import json

import pytest

from tests.games.record import fixture, new_game
from tests.web.table import Table

# REV-WIN-1
CITIES = [
    *("Eastern United States", "Western United States", "United Kingdom", "India", "Russia", "Karelia S.S.R."),
    *("Germany", "Western Europe", "Southern Europe", "Japan", "Kwangtung", "Philippine Islands"),
]


def test_a_whole_game_is_played_to_victory_through_the_api(db):
    table = Table.in_process()
    for number, commit in enumerate(json.loads(fixture("revised").read_text("utf-8"))):
        player = getattr(table, commit["team"])
        player.post("orders", question=commit["question"], orders=commit["orders"], key=str(number))

    for player in (table.axis, table.allies):
        view = player.get("view")
        assert view["result"]["winners"] == ["axis"]
        assert view["question"] is None
        assert view["position"]["moving"] == "United States"
        assert sum(view["position"]["owners"][city] in ("Germany", "Japan") for city in CITIES) >= 9
        assert player.get("notices?limit=1")["notices"][0]["topic"] == "game_over"
    assert table.allies.call("POST", "orders", {"question": None, "orders": [{"kind": "resign"}]})[0] == 409


def replayed(scenario):
    game = new_game(scenario)
    for commit in json.loads(fixture(scenario).read_text("utf-8")):
        game.submit(commit["team"], commit["question"], game.rules.read_orders(commit["orders"]))
    assert game.state.date.label.endswith("United States")  # CORE-WIN-1
    return game


@pytest.mark.parametrize(("scenario", "needed"), [("anniversary-1941", 15), ("anniversary-1942", 13)])
def test_a_whole_game_of_anniversary_is_won_on_cities(scenario, needed):
    """ANN-WIN-1"""
    game = replayed(scenario)
    holders = [game.world.owners[name] for name, zone in game.rules.board.zones.items() if zone.city]
    assert game.state.result.winners == ["allies"]
    assert sum(holder not in ("Germany", "Italy", "Japan") for holder in holders) >= needed


def test_a_whole_game_of_classic_is_won_on_income():
    """CLA-WIN-1"""
    game = replayed("classic")
    land = [game.rules.board.zones[name] for name, owner in game.world.owners.items() if owner in ("Germany", "Japan")]
    assert game.state.result.winners == ["axis"]
    assert sum(zone.value for zone in land) >= 84
