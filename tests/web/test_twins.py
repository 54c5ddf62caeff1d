"""The twin test, through HTTP: two games differ only in Axis secrets, and the Allies must receive the same bytes."""

import re

from tests.web.table import LOSSES, Table, buy, respond

PROBES = [
    *[("GET", path, None) for path in ("view", "facts", "draft", "notices", "seats", "truth", "teams/axis/view")],
    ("POST", "orders", {"question": 999, "orders": []}),
    ("POST", "orders", {"orders": [LOSSES], "key": "shared"}),
    ("POST", "retry", None),
]


class Witness:
    """Records all that the Allies can get from the server."""

    def __init__(self, pinged):
        self.table, self.pinged, self.seen = Table.in_process(), pinged, []
        self.browser = self.table.browser("allies")

    def look(self):
        table, allies = self.table, self.table.allies
        responses = [respond(method, allies.root + path, allies.token, body) for method, path, body in PROBES]
        pages = ["/", *(f"/games/{table.id}/allies/{page}" for page in ("", "inbox/", "seats/"))]
        responses += [self.browser.get(page) for page in pages]
        random = [table.id, *(seat["id"] for seat in allies.get("seats")["seats"]), r"\b\w{64}\b(?<![0-9a-f]{64})"]
        texts = [re.sub("|".join(random), "*", response.text) for response in responses]
        heads = [(response.status_code, dict(response.headers)) for response in responses]
        self.seen.append((heads, texts, self.pinged.count("allies")))

    def play_round(self, axis_move):
        """Looks after every commit, and keeps one record of each run of looks that are the same."""
        self.pinged.clear()
        while self.table.allies.get("view")["date"]["round"] < 2:
            player = self.table.asked()
            if player is self.table.axis:
                axis_move(self.table)
            else:
                player.pass_()
            self.look()
        return [seen for index, seen in enumerate(self.seen) if index == 0 or seen != self.seen[index - 1]]


def idle(table):
    table.axis.pass_()


def busy(table):
    """Japan's home island is out of the Allies' sight."""
    axis = table.axis
    prompt = axis.question["prompt"]
    match prompt["power"], prompt["title"]:
        case "Japan", "Develop Weapons":
            table.invite(axis)
            axis.post("orders", orders=[LOSSES], key="shared")
            assert axis.commit({"kind": "research", "technology": "rockets", "count": 2})[0] == 200
        case "Japan", "Purchase Units":
            axis.draft([buy(2, "tank")])
            assert axis.commit(buy(99))[0] == 422
            assert axis.commit(buy(2, "tank"))[0] == 200
        case "Japan", "Place New Units":
            ask = {
                "question": axis.question["number"],
                "units": axis.get("draft")["preview"]["ready"],
                "via": ["Japan"],
            }
            assert axis.commit(*axis.post("hints", **ask)["offers"][0]["orders"])[0] == 200
        case _:
            axis.pass_()


def test_the_allies_cannot_tell_a_busy_axis_from_an_idle_one(db, pinged):
    first, second = Witness(pinged), Witness(pinged)
    assert first.play_round(idle) == second.play_round(busy)

    def japanese_tanks(witness):
        units = witness.table.moderator.get("truth")["position"]["units"].values()
        return sum((unit["type"], unit["zone"]) == ("tank", "Japan") for unit in units)

    assert japanese_tanks(second) == japanese_tanks(first) + 2
