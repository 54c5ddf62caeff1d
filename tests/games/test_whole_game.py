"""A recorded game of Revised, played from the opening round to victory through the API."""

import json

from tests.games.record import FIXTURE
from tests.web.table import Table

# REV-WIN-1
CITIES = [
    *("Eastern United States", "Western United States", "United Kingdom", "India", "Russia", "Karelia S.S.R."),
    *("Germany", "Western Europe", "Southern Europe", "Japan", "Kwangtung", "Philippine Islands"),
]


def test_a_whole_game_is_played_to_victory_through_the_api(db):
    table = Table.in_process()
    for number, commit in enumerate(json.loads(FIXTURE.read_text("utf-8"))):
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
