"""A team's earlier views."""

import pytest


def drawn(view):
    return {name: view[name] for name in ("team", "date", "position", "sightings")}


def test_a_team_recalls_the_view_that_it_had_as_each_turn_began(table):
    began = {player: [drawn(player.get("view"))] for player in (table.axis, table.allies)}
    for power in ("Soviet Union", "Germany"):
        table.pass_until(power, "Develop Weapons")
        for player, views in began.items():
            views.append(drawn(player.get("view")))
    table.pass_until("Germany", "Combat Movement")
    for player, views in began.items():
        turns = player.get("history")["turns"]
        assert [turn["label"] for turn in turns] == [view["date"]["label"] for view in views]
        assert [player.get(f"history/{turn['turn']}") for turn in turns] == views


@pytest.mark.parametrize("turn", [2, 10**30])
def test_a_turn_that_has_not_come_is_not_found(table, turn):
    assert table.axis.call("GET", f"history/{turn}")[0] == 404
